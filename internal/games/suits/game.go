// Package suits is Four Suits, in which a hand of cards is both ability and health. Its rule book is
// docs/rules/suits.md, and comments cite the rules by number, as in S17.
//
// state.go and character.go are the data, verbs.go is the table of commands, and action.go runs the action in
// progress. For a verb X, checkX says when it is legal and doX carries it out. The other files go by their prefix:
//
//   - rule_ files each hold one part of the rule book.
//   - power_ files plug in package power, which has the effects of magic and the rules of powers (S35, S40).
//   - gm_ files are the GM's last word, and joining and leaving.
//   - log files write the log, and view files say what each seat sees.
//   - odds files count exact chances, and bot files play and suggest.
//   - orders files are the standing orders, and automatic.go is what a table with automatic flow plays by itself.
//   - host_ files are what adventures, scenarios, the lab and the engine's common verbs ask of the game.
//
// Package content has the types of a pack, and package editor describes them to the homebrew editor.
package suits

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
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

func (game) NewPack() any { return &content.Pack{} }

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
		c := s.addCharacter(s.rules.profileOf(hero), false, hero.StartingLevel(), env)
		for _, miracle := range c.profile().Miracles {
			c.grantWithoutPrayer(miracle.Name)
		}
	}
	for _, group := range s.rules.Sample {
		s.addMonsters(*content.Find(s.rules.Monsters, group.Monster), max(group.Count, 1), true, false, env)
	}
	s.surveyPowers()
	s.do(&engine.Command{Actor: engine.GM, Verb: engine.VerbFight}, env)
}
