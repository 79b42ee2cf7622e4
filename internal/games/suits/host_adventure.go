package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// What an adventure needs of the game: see engine.AdventureHost.

func (s *State) Vocabulary() (abilities, magic, items, sizes []string) {
	abilities = engine.Values(content.AbilityChoices())
	magic = lists.Map(slices.Concat(s.rules.Spells, s.rules.Miracles), content.Power.Title)
	items = lists.Map(s.rules.Items, content.Item.Title)
	return abilities, magic, items, []string{"toughness", "hits", "level"}
}

func (s *State) CheckCommand(hero engine.ID, ability string, difficulty int) engine.Command {
	return engine.Command{Verb: verbCheck, Targets: []engine.ID{hero}, Name: ability, Number: difficulty}
}

func (s *State) Trained(hero engine.ID, ability string) bool {
	return s.character(hero).trainingIn(ability) != card.NoSuit
}

func (s *State) Has(hero engine.ID, name string) bool { return s.character(hero).profile().has(name) }

func (s *State) Unenforced(hero engine.ID, name string) bool {
	p := s.character(hero).profile()
	known := content.Find(slices.Concat(p.Spells, p.Miracles), name)
	return known != nil && known.IsLeftToGM()
}

func (s *State) StartFightCommand(ambushed bool) engine.Command { return fightCommand(ambushed) }

func (s *State) AdvanceCommand(hero engine.ID) engine.Command {
	return engine.Command{Verb: verbAdvance, Targets: []engine.ID{hero}, Name: forLevel}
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
		if c.shouldPrayFor(m) {
			return true
		}
	}
	return c.canUse(content.Healing) && s.patientOf(c, s.barredPatients(c)) != nil
}
