package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file is what an adventure needs of the game: see engine.AdventureHost.

func (s *State) Vocabulary() (abilityNames, magic, items, sizes []string) {
	return engine.Values(abilityChoices()), each(slices.Concat(s.rules.Spells, s.rules.Miracles), Power.title),
		each(s.rules.Items, Item.title), []string{"toughness", "hits", "level"}
}

func (s *State) CheckCommand(hero engine.ID, ability string, difficulty int) engine.Command {
	return engine.Command{Verb: "check", Targets: []engine.ID{hero}, Name: ability, Number: difficulty}
}

func (s *State) Trained(hero engine.ID, ability string) bool {
	return s.character(hero).training(key(ability)) != card.NoSuit
}

func (s *State) Has(hero engine.ID, name string) bool { return s.character(hero).profile().has(name) }

func (s *State) Unenforced(hero engine.ID, name string) bool {
	p := s.character(hero).profile()
	power := named(slices.Concat(p.Spells, p.Miracles), name)
	return power != nil && power.Effect.Kind == effectText
}

func (s *State) StartFightCommand(ambushed bool) engine.Command {
	return engine.Command{Verb: engine.VerbFight, Name: either(ambushed, ambush, "")}
}

func (s *State) AdvanceCommand(hero engine.ID) engine.Command {
	return engine.Command{Verb: "advance", Targets: []engine.ID{hero}, Name: forLevel}
}

func (s *State) Ruling(plan *engine.Plan) bool {
	return s.isAsked(engine.GM, askDifficulty) && s.planAnswer(nil, plan)
}

func (s *State) AwaitingAnswer() engine.ID {
	for c := range s.everyone {
		if c.ScryingQuestion != "" {
			return c.ID
		}
	}
	return engine.Nobody
}

func (s *State) HasUpkeep(hero engine.ID) bool {
	c := s.character(hero)
	if c.isOut() {
		return false
	}
	for m := range c.allMiracles {
		if m.Effect.Kind != effectText && !slices.Contains(c.Prayed, m.Name) {
			return true
		}
	}
	return c.canUse(Healing) && s.patientOf(c, either(s.Settings.HealUntilFailure, c.FailedPatients, nil)) != nil
}
