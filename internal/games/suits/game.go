// Package suits is Four Suits, in which a hand of cards is both ability and health.
//
// Each section of the rule book has a file, in which a verb's checkX says when it is legal and its doX carries it out.
// The tell files write the log, and the view, moves and preview files say what each seat sees.
package suits

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Game is Four Suits before any content is loaded.
var Game engine.Game = game{}

type game struct{}

func (game) Info() engine.Info {
	return engine.Info{
		ID:    "suits",
		Title: "Four Suits",
		Pitch: "Fantasy adventure in which your hand is both your skill and your health.",
		Facts: "A GM and 1 to 8 heroes · 4 classes · learn it in one fight",
		Modes: []engine.Mode{
			{ID: engine.ModeTable, Label: "Host a table", Hint: "You are the GM. Friends join from their phones."},
			{ID: engine.ModeSample, Label: "Try a fight", Hint: "Ready-made heroes and monsters, all played from this tab."},
		},
		Options: options.Offered(),
		Lab:     labSetup,
		Presets: presets,
	}
}

func (game) NewPack() any { return &Pack{} }

func (game) Rules(packs ...any) (engine.Rules, error) {
	return (&Rules{}).With(packs...)
}

func (*Rules) Info() engine.Info { return Game.Info() }

func (rules *Rules) New(mode string, chosen engine.Options, env *engine.Env) (engine.State, error) {
	s, err := rules.newState(chosen)
	if err != nil {
		return nil, err
	}
	switch mode {
	case engine.ModeTable:
	case engine.ModeSample:
		s.narrate(env, s.setUpSample)
	default:
		return nil, fmt.Errorf("there is no mode %q in Four Suits", mode)
	}
	return s, nil
}

func (rules *Rules) newState(chosen engine.Options) (*State, error) {
	resolved, err := engine.Resolve(options.Offered(), chosen)
	if err != nil {
		return nil, err
	}
	s := &State{rules: rules}
	s.Settings = options.Read(resolved)
	s.Deck.Reset()
	s.NextTurn()
	return s, nil
}

func (rules *Rules) Load(saved engine.Saved) (engine.State, error) {
	s := &State{rules: rules}
	if err := engine.Load(s, format, saved, upgrades...); err != nil {
		return nil, err
	}
	return s, nil
}

// setUpSample seats the ready-made heroes, who said their prayers this morning, and starts a fight.
func (s *State) setUpSample(env *engine.Env) {
	for _, hero := range s.rules.Heroes {
		hero.Name = s.freeName(hero.Name, 1)
		c := s.addCharacter(s.rules.profileOf(hero), false, hero.level(), env)
		for _, miracle := range c.profile().Miracles {
			c.Prayed, c.Granted = append(c.Prayed, miracle.Name), append(c.Granted, miracle.Name)
		}
	}
	for _, group := range s.rules.Sample {
		s.addMonsters(*named(s.rules.Monsters, group.Monster), max(group.Count, 1), true, false, env)
	}
	s.doFight(nil, &engine.Command{}, env)
}
