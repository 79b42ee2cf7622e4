// Package power is the vocabulary in which packs write powers, spells and miracles, and the rules that both games
// share for them. The rule books have it as S35, S40 and S41, and as W30 and W31.
//
// # Writing a power
//
// power.go, trigger.go, cost.go and effect.go are the types. A Context says which game and which kind of bearer a
// power is for, and its methods validate it (validate*.go), write its card text (describe.go), ask for it (form*.go)
// and make up some for tests (random.go). Each effect_KIND.go holds all there is to one kind of effect: its keys,
// where it makes sense, its words, its rule and its worth to a bot.
//
// # How a game plugs in
//
// The game keeps a Queue in its state, and implements Host. A Runner joins the two, and costs nothing to make.
//
//   - It calls Survey whenever the cast, anyone's powers or the options have changed.
//   - It hands on the verbs VerbUse, VerbSwap and Game.PassVerb (commands.go), and lets the fallen use them too.
//   - It names each moment as it comes (moments.go): BeginFight and BeginRound; Announce, Reveal, Land, NextDefender
//     and EndAttack in an attack; Fall for a fall that no attack or power caused; and Renew as each period ends.
//   - It calls Run after each command and each step of an action, unless a question of its own is open. While
//     Queue.Asking is set it takes no step. After Run, an attack that has yet to land goes on only if AttackGoesOn.
//   - It ends whatever Host.BeginTest and Host.BeginAttack began by calling EndTest or EndAttack, or else Cancel.
//   - It counts each character's Bonuses, and AlwaysBonuses, in their totals.
//   - It takes moves, prompts and sheets from view*.go, standing orders from orders.go, and bots' moves from bot.go.
//   - It uses score.go when an action is settled by its outcome, with no cards named.
//
// No primitive of the Host touches the action in progress or calls the Runner back. An effect that fells the attacker
// only fells them, and the game finds that out from AttackGoesOn.
package power
