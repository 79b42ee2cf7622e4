// Package playthroughs holds whole seeded games as golden text. It is not in the program.
//
// Its test plays each game again and compares it with the file in testdata, so any change to a rule, a bot, the log,
// a prompt or the order of the moves shows as a difference. After a change that is meant, record the games again and
// read the diff:
//
//	go test ./internal/playthroughs -update
package playthroughs
