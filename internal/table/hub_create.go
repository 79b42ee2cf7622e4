package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Create makes a table, and gives the host's seat. Whether the caller may is for the server to say.
func (h *Hub) Create(request *wire.NewTable) (wire.Pass, error) {
	if err := secrets.Check("owner key", request.Owner); err != nil {
		return wire.Pass{}, err
	}
	rules := h.rulesOf(request.Game)
	if rules == nil {
		return wire.Pass{}, fault.Refuse("There is no game called %.40q.", request.Game)
	}
	mode, err := findMode(rules.Info(), request.Mode)
	if err != nil {
		return wire.Pass{}, err
	}
	return h.create(request, rules, mode, func(s *step, options engine.Options) error { return s.newGame(mode, options) })
}

// create makes a table whose first step calls start, with the rule options that were asked for.
func (h *Hub) create(
	request *wire.NewTable, rules engine.Rules, mode engine.Mode, start func(*step, engine.Options) error,
) (wire.Pass, error) {
	options, err := presetOptions(rules.Info(), mode, request.Preset)
	if err != nil {
		return wire.Pass{}, err
	}
	if err := checkDeck(request.Deck, mode); err != nil {
		return wire.Pass{}, err
	}
	settings, err := firstSettings(request, mode)
	if err != nil {
		return wire.Pass{}, err
	}
	owner, err := h.library.Owner(context.Background(), request.Owner)
	if err != nil {
		return wire.Pass{}, err
	}

	t := h.acquire(newTableID())
	defer h.release(t)
	pass := wire.Pass{Table: t.id}
	err = t.locked(func() error {
		t.Header = store.Header{Owner: owner, Game: rules.Info().ID, Mode: mode.ID}
		t.room = &room{Format: roomFormat, Settings: settings, Invite: rand.Text(), Invites: 1}
		t.room.setMode(mode)
		t.room.Settings.HideSuggestions = t.room.isDuel()
		pass.Secret = t.room.admitOwner(t.id, request.Owner)
		s := t.begin(context.Background())
		makeGame := func() error {
			err := start(s, options)
			s.room.giveHostFirstHero()
			return err
		}
		if err := s.startWithDeck(request.Deck, makeGame); err != nil {
			return err
		}
		return t.finish(s, "")
	})
	return pass, err
}

func firstSettings(request *wire.NewTable, mode engine.Mode) (wire.Settings, error) {
	name := randomTableName()
	isStory := mode.Solo != "" && mode.NoGM
	if isStory && engine.CheckName(mode.Label) == nil {
		name = mode.Label
	}
	settings := wire.Settings{
		Name:     cmp.Or(strings.TrimSpace(request.Name), name),
		Flow:     cmp.Or(request.Flow, wire.FlowManual),
		Deadline: request.Deadline,
	}
	return settings, new(room).checkSettings(settings)
}

func newTableID() string { return strings.ToLower(rand.Text()[:12]) }

func findMode(info engine.Info, id string) (engine.Mode, error) {
	for _, mode := range info.Modes {
		if mode.ID == cmp.Or(id, engine.ModeTable) {
			return mode, nil
		}
	}
	return engine.Mode{}, fault.Refuse("%s has no mode called %.40q.", info.Title, id)
}

// presetOptions gives the rule options of a preset. With none named, a story uses its own, and other modes the first.
func presetOptions(info engine.Info, mode engine.Mode, id string) (engine.Options, error) {
	if id == "" && mode.Solo != "" {
		return nil, nil
	}
	for _, preset := range info.Presets {
		if id == "" || preset.ID == id {
			return info.Resolve(preset.Options)
		}
	}
	return nil, fault.Refuse("%s has no preset called %.40q.", info.Title, id)
}

func (s *step) newGame(mode engine.Mode, options engine.Options) error {
	packs, err := s.firstPacks(mode.Solo, nil)
	if err != nil {
		return err
	}
	rules, _ := s.rules().WithHomebrew(packs)
	game, err := rules.New(mode.ID, options, &s.env)
	if err != nil {
		return err
	}
	s.setFirstGame(game, packs)
	return nil
}

func (s *step) setFirstGame(game engine.State, packs []engine.Homebrew) {
	game.Shared().Homebrew = packs
	s.setGame(game)
	s.room.Cast = slices.Clone(game.Roster())
}

// firstPacks is the server's packs, as many of the owner's as fit, and then some that must come last.
func (s *step) firstPacks(solo string, last []engine.Homebrew) ([]engine.Homebrew, error) {
	packs, _ := s.rules().Supplemented(nil)
	// A tutorial's script needs the content that it was written for, so it takes none of the owner's packs.
	if solo == adventure.KindTutorial {
		return append(packs, last...), nil
	}
	owned, err := s.table.hub.library.ForNewTable(s.ctx, s.Game, s.Owner)
	if err != nil {
		return nil, err
	}
	for _, pack := range owned {
		withPack := append(slices.Clip(packs), pack)
		if _, err := s.rules().WithHomebrew(slices.Concat(withPack, last)); err != nil {
			s.announce("The pack %v is left out: %v", engine.Strong(pack.Name), err.Error())
			continue
		}
		packs = withPack
		s.room.PackBytes += len(pack.Body.Bytes())
	}
	return slices.Concat(packs, last), nil
}
