// Package notify tells people that it is their move, by Web Push or by a webhook of Discord, Slack or ntfy.
//
// A table writes notices to the store's outbox as part of a step. A Sender claims those that are due, asks the table
// whether each still holds, and sends it.
//
//   - target.go and guard.go decide which URLs are allowed, and client.go which addresses are dialled.
//   - message.go, webhook.go and push.go write a notice in each service's form, and outcome.go reads the answer.
//   - sender.go works through the outbox, within the bounds of limits.go.
//
// A target's URL is a secret. No error or log line here holds one.
package notify
