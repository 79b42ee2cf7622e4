package adventure

import (
	"context"
	"errors"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

// FightGrade is how hard a scene's fight is for one party, who come to it unhurt.
type FightGrade struct {
	Heroes int    `json:"heroes"`
	Grade  string `json:"grade"`
	// Win is how often the party wins, and Down how often a hero goes down. Rounds is the median.
	Win    float64 `json:"win"`
	Down   float64 `json:"down"`
	Rounds int     `json:"rounds"`
}

// GradedParties is the parties that a fight is graded for when none is named: one of each size that a file lists.
// A tutorial has only its own hero.
func (a *Adventure) GradedParties(rules engine.Rules) [][]string {
	if a.Hero != nil {
		return [][]string{{a.Hero.Class}}
	}
	classes := rules.Catalog().Classes
	var parties [][]string
	var party []string
	for i := range largestListedParty {
		party = with(party, classes[i%len(classes)].ID)
		parties = append(parties, party)
	}
	return parties
}

// GradeFight plays one scene's fight many times, fitted to a party as the story would fit it.
func GradeFight(
	ctx context.Context, rules engine.Rules, a *Adventure, scene string, party []string, config sim.Config,
) (FightGrade, error) {
	if found := a.scene(scene); found == nil || found.Fight == nil {
		return FightGrade{}, fmt.Errorf("there is no fight in a scene called %s", yamlfile.Excerpt(scene))
	}
	s, err := partyAtScene(rules, a, scene, party)
	if err != nil {
		return FightGrade{}, err
	}
	if why := s.whyNoFight(); why != "" {
		return FightGrade{}, errors.New(why)
	}
	s.addFoes(scratchEnv())
	s.putOnGuard(scratchEnv())
	arena, err := sim.NewOpeningArena(s.State, s.StartFightCommand(s.scene().Fight.Ambush))
	if err != nil {
		return FightGrade{}, err
	}
	result, err := arena.Run(ctx, config)
	return FightGrade{
		Heroes: len(s.party()), Grade: string(result.Grade),
		Win: result.WinRate, Down: result.DownRate, Rounds: result.Rounds.Median,
	}, err
}

func partyAtScene(rules engine.Rules, a *Adventure, scene string, classIDs []string) (*State, error) {
	wrapped := Wrap(rules).(*storyRules)
	env := scratchEnv()
	game, err := newGame(rules, wrapped.optionsFor(a, nil), env)
	if err != nil {
		return nil, err
	}
	party, err := wrapped.classes(a, classIDs, game.Options())
	if err != nil {
		return nil, err
	}
	s := &State{State: game, rules: wrapped}
	s.Adventure.Value = a
	s.Scene = scene
	for _, class := range party {
		s.recruit(class, env)
	}
	return s, nil
}
