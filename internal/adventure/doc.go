// Package adventure stands in for the GM. It reads adventure files (docs/adventures.md) and wraps a game's rules,
// so that to a table a story is only more moves and events.
//
//   - The file: format*.go, read.go and validate*.go. vocabulary.go has the names that it takes from packs.
//   - The wrapped game: rules.go, state.go, verbs.go, view*.go and bot.go.
//   - Playing a story: gm_*.go take the GM's steps, scene*.go play a scene, vote*.go let the players choose,
//     party_size.go fits fights to the party, counters.go keeps the story's numbers, and narration.go writes the page.
//   - Stories that cannot go on: graph*.go find loops, and halt.go stops the story and offers ways out.
//   - The other kinds of file: tutorial.go with coach.go, delve.go and oracle.go.
//   - simulate*.go play a story many times with bots.
package adventure
