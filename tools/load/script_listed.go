//go:build linux

package main

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// These scripts know few rules. They play from the moves that updates list, as someone who taps the gold button.

var addBandits = engine.Command{
	Actor: engine.GM, Verb: "add", Name: "Bandit", Args: map[string]string{"count": "3", "hand": "3", "health": "2"},
}

// showdownScript plays one Showdown fight after another, against three opponents.
type showdownScript struct{}

func newShowdownScript() script { return showdownScript{} }

func (showdownScript) next(t *table) (step, error) {
	b := &t.board
	if b.round == 0 {
		return setUpStep(addBandits, byGM(engine.VerbFight)), nil
	}
	if b.answering || !b.fightIsOver() {
		return listedMove(t, b.awaited)
	}
	commands := []engine.Command{byGM("end")}
	for _, hero := range b.heroes {
		if hero.out {
			commands = append(commands, engine.Command{Actor: engine.GM, Verb: "revive", Targets: []engine.ID{hero.id}})
		}
	}
	commands = append(commands, byGM("adventure"), addBandits, byGM(engine.VerbFight))
	return setUpStep(commands...), nil
}

// storyScript plays an adventure to its end, with its votes, checks and fights, and then again.
type storyScript struct{}

func newStoryScript() script { return storyScript{} }

func (storyScript) next(t *table) (step, error) {
	if t.board.awaited != engine.Nobody {
		return listedMove(t, t.board.awaited)
	}
	// Nobody is awaited at an ending, where the last choice is to play the story again.
	moves, err := t.seatOf(engine.GM).movesOf(engine.GM)
	if err != nil {
		return step{}, err
	}
	choices := inGroup(moves, engine.GroupChoice)
	if len(choices) == 0 {
		return step{}, fmt.Errorf("the story waits for nobody and has no choices: %s", t.seatOf(engine.GM).view)
	}
	return setUpStep(choices[len(choices)-1].Default()), nil
}

// listedMove is an actor's primary move, or else one of the story's choices, or else a pass or any answer.
func listedMove(t *table, actor engine.ID) (step, error) {
	moves, err := t.seatOf(actor).movesOf(actor)
	if err != nil {
		return step{}, err
	}
	moves = slices.DeleteFunc(moves, func(m engine.Move) bool { return m.Refusal != nil })
	if i := slices.IndexFunc(moves, func(m engine.Move) bool { return m.Primary }); i >= 0 {
		return moveStep(fillIn(&moves[i])), nil
	}
	// The version varies the choice, so that no table goes round the same scenes for ever.
	if choices := inGroup(moves, engine.GroupChoice); len(choices) > 0 {
		return moveStep(fillIn(&choices[t.version%len(choices)])), nil
	}
	if i := slices.IndexFunc(moves, func(m engine.Move) bool { return m.Decline }); i >= 0 {
		return moveStep(fillIn(&moves[i])), nil
	}
	if others := inGroup(moves, engine.GroupAnswer, engine.GroupAction); len(others) > 0 {
		return moveStep(fillIn(&others[0])), nil
	}
	return step{}, fmt.Errorf("%d is awaited, but has no move: %s", actor, t.seatOf(actor).roles)
}

func inGroup(moves []engine.Move, groups ...string) []engine.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m engine.Move) bool { return !slices.Contains(groups, m.Group) })
}

// fillIn takes a move's suggestions. If it needs a card and suggests none, it takes the highest that is legal.
func fillIn(m *engine.Move) engine.Command {
	cmd := m.Default()
	if m.Cards == nil || len(cmd.Cards) >= m.Cards.Min {
		return cmd
	}
	highest := card.None
	for _, option := range m.Cards.Options {
		isHigher := highest == card.None || option.Card.Rank() > highest.Rank()
		if option.Why == "" && isHigher {
			highest = option.Card
		}
	}
	cmd.Cards = card.Pile{highest}
	return cmd
}
