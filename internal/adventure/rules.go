package adventure

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// ModeJournal is free solo play. It is also that mode's Solo.
const ModeJournal = "journal"

// modePrefix starts the ID of each story's mode.
const modePrefix = "solo-"

// format numbers the shape of a saved Story.
const format = 1

// storyRules is a game's rules with adventures.
type storyRules struct {
	engine.Rules
	// stories is in the order of the menu.
	stories []engine.Doc[Adventure]
	tables  []Table
	catalog engine.Catalog
}

// Wrap adds a mode for each adventure, and one for free solo play. An adventure replaces an earlier one with its ID.
// The game's own modes, and their states, are left as they are.
func Wrap(rules engine.Rules, adventures ...*Adventure) engine.Rules {
	r := &storyRules{Rules: rules, catalog: rules.Catalog()}
	for _, a := range adventures {
		if a.Kind == KindOracle {
			r.tables = append(r.tables, a.Tables...)
			continue
		}
		r.stories = slices.DeleteFunc(r.stories, func(d engine.Doc[Adventure]) bool { return d.Value.ID == a.ID })
		r.stories = append(r.stories, engine.NewDoc(*a))
	}
	slices.SortStableFunc(r.stories, func(x, y engine.Doc[Adventure]) int {
		return slices.Index(kinds, x.Value.Kind) - slices.Index(kinds, y.Value.Kind)
	})
	return r
}

// Mode is the ID of the mode that Wrap gives an adventure.
func (a *Adventure) Mode() string { return modePrefix + a.ID }

// AsMode describes the adventure as the mode with an ID.
func (a *Adventure) AsMode(id string) engine.Mode {
	return engine.Mode{ID: id, Label: a.Name, Hint: a.summary(), NoGM: true, Solo: a.Kind}
}

// ModeOf describes a story's mode from a game's own copy of the story that it is in.
func ModeOf(game engine.State, id string) (engine.Mode, bool) {
	s, wrapped := game.(*State)
	if !wrapped || s.story() == nil || !strings.HasPrefix(id, modePrefix) {
		return engine.Mode{}, false
	}
	mode := s.story().AsMode(id)
	if mode.Solo != KindTutorial && mode.Solo != KindDelve {
		mode.Solo = KindAdventure
	}
	return mode, true
}

func (a *Adventure) summary() string {
	if a.Length == "" {
		return a.About
	}
	return strings.TrimSpace(a.About + " " + text.Capital(strings.TrimSuffix(a.Length, ".")) + ".")
}

func (r *storyRules) Info() engine.Info {
	info := r.Rules.Info()
	info.Modes = slices.Clone(info.Modes)
	for _, doc := range r.stories {
		a := doc.Value
		info.Modes = append(info.Modes, a.AsMode(a.Mode()))
	}
	info.Modes = append(info.Modes, engine.Mode{
		ID: ModeJournal, Label: "Tell your own story", Solo: ModeJournal,
		Hint: "Be your own GM, with a yes-or-no oracle, prompts and a journal. As long as you like.",
	})
	return info
}

func (r *storyRules) story(mode string) (engine.Doc[Adventure], bool) {
	for _, doc := range r.stories {
		if doc.Value.Mode() == mode {
			return doc, true
		}
	}
	return engine.Doc[Adventure]{}, false
}

// everyClass includes those that only some rule options offer.
func (r *storyRules) everyClass() []engine.Class {
	return slices.Concat(r.catalog.Classes, r.catalog.OptionalClasses)
}

// foe is nil for a name that no pack has.
func (r *storyRules) foe(name string) *engine.Foe {
	i := names.Index(r.catalog.Foes, name, func(foe engine.Foe) string { return foe.Name })
	if i < 0 {
		return nil
	}
	return &r.catalog.Foes[i]
}

// scratchEnv is for trying commands in a state that is then thrown away.
func scratchEnv() *engine.Env { return &engine.Env{Chance: engine.NewSeeded(0)} }

func newGame(rules engine.Rules, options engine.Options, env *engine.Env) (engine.State, error) {
	return rules.New(engine.ModeTable, options, env)
}

// optionsFor is the options that were chosen. With none at all, it is the adventure's own preset.
func (r *storyRules) optionsFor(a *Adventure, chosen engine.Options) engine.Options {
	if len(chosen) > 0 {
		return chosen
	}
	for _, preset := range r.Rules.Info().Presets {
		if preset.ID == a.Preset {
			return preset.Options
		}
	}
	return nil
}

func (r *storyRules) New(mode string, options engine.Options, env *engine.Env) (engine.State, error) {
	doc, found := r.story(mode)
	if found {
		options = r.optionsFor(doc.Value, options)
	} else if mode != ModeJournal {
		return r.Rules.New(mode, options, env)
	}
	game, err := newGame(r.Rules, options, env)
	if err != nil {
		return nil, err
	}
	s := &State{State: game, rules: r}
	if found {
		s.open(doc, "", env)
	} else {
		s.openJournal(env)
	}
	return s, nil
}

// Start begins an adventure that some rules from Wrap need not list, at its first scene unless another is named.
func Start(
	rules engine.Rules, a *Adventure, scene string, options engine.Options, env *engine.Env,
) (engine.State, error) {
	r := rules.(*storyRules)
	game, err := newGame(r.Rules, r.optionsFor(a, options), env)
	if err != nil {
		return nil, err
	}
	s := &State{State: game, rules: r}
	s.open(engine.NewDoc(*a), scene, env)
	return s, nil
}

// savedPair is a stored State. A game's own has neither key.
type savedPair struct {
	Story json.RawMessage `json:"story"`
	Game  json.RawMessage `json:"game"`
}

func (s *State) Docs(visit func(engine.AnyDoc)) { visit(&s.Adventure) }

func (s *State) Save() (engine.Saved, error) {
	game, badGame := s.State.Save()
	saved, badStory := engine.Save(s, format)
	if err := cmp.Or(badGame, badStory); err != nil {
		return engine.Saved{}, err
	}
	maps.Copy(saved.Content, game.Content)
	saved.State = fmt.Appendf(nil, `{"story":%s,"game":%s}`, saved.State, game.State)
	return saved, nil
}

func (r *storyRules) Load(saved engine.Saved) (engine.State, error) {
	var pair savedPair
	if json.Unmarshal(saved.State, &pair) != nil || pair.Story == nil {
		return r.Rules.Load(saved)
	}
	game, err := r.Rules.Load(engine.Saved{State: pair.Game, Content: saved.Content})
	if err != nil {
		return nil, err
	}
	s := &State{State: game, rules: r}
	if err := engine.Load(s, format, engine.Saved{State: pair.Story, Content: saved.Content}); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *State) Validate() error {
	if !s.isValid() {
		return errors.New("its place in the story is lost")
	}
	return nil
}
