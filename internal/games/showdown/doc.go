// Package showdown is the game of face-down cards under a trump that moves.
// Comments name the rules of docs/rules/showdown.md by number.
//
// A file's prefix says its topic:
//
//   - no prefix: the game, its state, the table of verbs, the action in progress and who is awaited
//   - rule_: a section of the rule book, or one class power with its log entries, moves and bot
//   - effect: the table of effect kinds, and a file each for Poison and Shield
//   - power_: what package power asks of the game, to run the powers that packs write
//   - gm_: the GM's overrides and plans, and characters joining and leaving
//   - orders: standing orders
//   - log: the entries of the log
//   - view: what a seat sees, and the moves that it is offered
//   - odds: the chances that are shown
//   - bot: engine.Policy
//   - host_: what adventures, scenarios, scenes, the lab and the editor ask of the game
//
// A verb X is checked by checkX and carried out by doX. The types of a pack are in package content,
// and its forms in package editor.
package showdown
