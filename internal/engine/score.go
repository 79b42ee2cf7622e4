package engine

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// This file reads the command that settles an attack or a check by its outcome alone. Each game carries it out.

// VerbSettle has the Name "success" or "failure". For an attack that succeeds, Number is the hits or the damage.
// It settles the action in progress, unless it has targets or an ArgMove: then it first makes that move.
// The GM gives it for someone else, who is named in ArgFor or as the first target.
const VerbSettle = "settle"

// The arguments of VerbSettle.
const (
	// ArgMove is the verb of the move to make, which is "attack" if it is left out. ArgPower is that move's Name.
	ArgMove  = "move"
	ArgPower = "power"
	ArgFor   = "for"
	// ArgCards is how many cards an attack was made with.
	ArgCards = "cards"
	// argOn, followed by a character's number, is what an attack on several did to them, if that was different.
	argOn = "on-"
)

// ArgUnnamed marks a VerbHurt or a VerbCure for which no real card is named.
const ArgUnnamed = "unnamed"

const (
	nameSuccess = "success"
	nameFailure = "failure"
	defaultMove = "attack"
)

// NamesNoCards is whether a command leaves unnamed the real cards that it turns up or uses up.
func NamesNoCards(cmd *Command) bool {
	changesHealth := cmd.Verb == VerbHurt || cmd.Verb == VerbCure
	return cmd.Verb == VerbSettle || changesHealth && cmd.Flag(ArgUnnamed)
}

// Score is the outcome of an attack or a check, as the players give it. It is never changed once it is read.
type Score struct {
	Success bool `json:"success,omitempty"`
	// Harm is the hits or the damage that an attack did to each of its targets, except those in HarmByTarget.
	Harm         int        `json:"harm,omitempty"`
	HarmByTarget map[ID]int `json:"harmByTarget,omitempty"`
}

func (s *Score) HarmTo(target ID) int {
	if harm, differs := s.HarmByTarget[target]; differs {
		return harm
	}
	return s.Harm
}

// Settlement is what a VerbSettle says.
type Settlement struct {
	Score
	// Move is the move to make first, without its cards. It has no Verb if the action in progress is meant.
	// Its Actor is whom the outcome is for, which is the GM if the GM has named nobody.
	Move Command
}

// ReadSettlement refuses a player at a table with dealt cards, and an attack that does more than mostHarm.
func ReadSettlement(s State, cmd *Command, mostHarm int, rule string) (Settlement, *Refusal) {
	move, badMove := SettledMove(cmd)
	score, badScore := readScore(s, cmd, mostHarm)
	settlement := Settlement{Score: score, Move: move}
	switch {
	case s.Shared().Real == nil && cmd.Actor != GM:
		return settlement, Refuse(rule, "Deckhand deals the cards at this table, so only the GM can give an outcome.")
	case cmd.Name != nameSuccess && cmd.Name != nameFailure:
		return settlement, Refuse(rule, "Say what the outcome is: %s or %s.", nameSuccess, nameFailure)
	case len(cmd.Cards) > 0:
		return settlement, Refuse(rule, "An outcome names no cards.")
	}
	return settlement, cmp.Or(badMove, badScore)
}

// SettledMove is the Move of a Settlement.
func SettledMove(cmd *Command) (Command, *Refusal) {
	move := Command{Actor: cmd.Actor, Verb: cmd.Args[ArgMove], Name: cmd.Args[ArgPower], Targets: cmd.Targets}
	switch {
	case cmd.Args[ArgFor] != "":
		who, err := strconv.Atoi(cmd.Args[ArgFor])
		if err != nil || cmd.Actor != GM {
			return move, Refuse("", "Only the GM gives an outcome for someone else, who is named by their number.")
		}
		move.Actor = ID(who)
	case cmd.Actor == GM && len(cmd.Targets) > 0:
		move.Actor = cmd.Targets[0]
		move.Targets = cmd.Targets[1:]
	}
	if len(move.Targets) > 0 {
		move.Verb = cmp.Or(move.Verb, defaultMove)
	}
	return move, nil
}

func readScore(s State, cmd *Command, mostHarm int) (Score, *Refusal) {
	score := Score{Success: cmd.Name == nameSuccess}
	var r *Refusal
	if score.Success {
		score.Harm, r = cmd.Amount(mostHarm)
	}
	for _, member := range s.Roster() {
		key := ArgAbout(argOn, member.ID)
		if cmd.Args[key] == "" {
			continue
		}
		harm, badHarm := cmd.Int(key, 0, mostHarm, 0)
		if badHarm != nil {
			return score, Refuse("", "The number for %s must be from 0 to %d.", member.Name, mostHarm)
		}
		if score.HarmByTarget == nil {
			score.HarmByTarget = map[ID]int{}
		}
		score.HarmByTarget[member.ID] = harm
	}
	return score, r
}

// ArgAbout is the key of an argument that there is one of for each character.
func ArgAbout(prefix string, id ID) string { return prefix + strconv.Itoa(int(id)) }

// PickUnnamed chooses the cards of a pile that stand for those which nobody has named, and leaves them there.
// Dealt cards are picked by chance. Real ones have been chosen by their holder, and are all alike to Deckhand.
func PickUnnamed(from card.Pile, n int, env *Env) card.Pile {
	n = min(n, len(from))
	if from.Has(card.Unnamed) {
		return slices.Clone(from[:n])
	}
	var picked card.Pile
	left := slices.Clone(from)
	for range n {
		picked.Add(env.TakeAny(&left))
	}
	return picked
}

// SettledByOutcome is the line that marks a log entry as one with no cards behind it.
func SettledByOutcome() Text { return Say("Settled by outcome, with no cards named.") }

// LogSettledByGM marks an outcome that the GM has given as an override.
func LogSettledByGM(cmd *Command, env *Env) {
	if cmd.Actor == GM {
		env.Log(Override("says how it turns out"))
	}
}
