package showdown

import (
	"errors"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// ModeDuel is two players and no GM.
const ModeDuel = "duel"

// Game is Showdown before any content is loaded.
var Game engine.Game = game{}

type game struct{}

func (game) NewPack() any { return &content.Pack{} }

func (game) Rules(packs ...any) (engine.Rules, error) {
	merged, err := content.Merge(packs...)
	if err != nil {
		return nil, err
	}
	if err := merged.CheckReferences(tableOptions.Offered()); err != nil {
		return nil, err
	}
	return &Rules{pack: merged}, nil
}

func (game) Info() engine.Info {
	return engine.Info{
		ID:    "showdown",
		Title: "Showdown",
		Pitch: "Put a card face down, bluff, and turn them up together.",
		Facts: "Seven classes · a trump that moves · duels need no GM",
		Modes: []engine.Mode{
			{ID: engine.ModeTable, Label: "Host a table", Hint: "You are the GM, and friends join as heroes."},
			{ID: engine.ModeSample, Label: "Try a fight", Hint: "Run both sides of a ready-made fight."},
			{
				ID:    ModeDuel,
				Label: "Duel a friend",
				Hint:  "Two players pick a class each and fight. No GM is needed.",
				NoGM:  true,
			},
		},
		Options: tableOptions.Offered(),
		Lab:     labSetup,
		Presets: []engine.Preset{
			{ID: "as-written", Label: "As written", Hint: "The original game. Classes are uneven, and heroes die."},
			{
				ID: "tuned", Label: "Recommended",
				Hint: "Quicker fights, even classes with powers, and a fallen hero can be saved.",
				Options: engine.Options{
					"hits": "heavy", "second-wind": "draw", "classes": string(content.LeanSizes), "collapse": "bleeding",
					"powers": "on",
				},
			},
		},
	}
}

// Rules is Showdown with its classes, opponents and chart.
type Rules struct {
	game
	pack content.Pack
}

func (r *Rules) Content() any { return &r.pack }

func (r *Rules) With(packs ...any) (engine.Rules, error) {
	return r.Rules(append([]any{&r.pack}, packs...)...)
}

// New starts a game with the flip for trump (W2).
func (r *Rules) New(mode string, options engine.Options, env *engine.Env) (engine.State, error) {
	if mode != engine.ModeTable && mode != engine.ModeSample && mode != ModeDuel {
		return nil, fmt.Errorf("there is no mode %q: the modes are table, sample and duel", mode)
	}
	s, err := r.newState(options)
	if err != nil {
		return nil, err
	}
	s.Deck.Reset()
	s.Duel = mode == ModeDuel
	if s.Duel {
		return s, nil
	}
	s.flipForTrump(env)
	s.GM.HandSize = gmHandSize
	s.refillGM(env)
	if mode == engine.ModeSample {
		if len(r.pack.Sample.Heroes) == 0 {
			return nil, errors.New("none of these packs has a sample fight")
		}
		s.startSampleFight(env)
	}
	return s, nil
}

// newState is a state with its options, and no cards or characters yet.
func (r *Rules) newState(options engine.Options) (*State, error) {
	resolved, err := r.Info().Resolve(options)
	if err != nil {
		return nil, err
	}
	s := &State{rules: r, Settings: settingsOf(resolved)}
	s.GM = Character{ID: engine.GM, Foe: true, Profile: engine.NewDoc(Profile{Name: theGM, Face: "gm"})}
	s.NextTurn()
	return s, nil
}

func (r *Rules) Load(saved engine.Saved) (engine.State, error) {
	s := &State{rules: r}
	if err := engine.Load(s, format, saved, upgrades...); err != nil {
		return nil, err
	}
	return s, nil
}
