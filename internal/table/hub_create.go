package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"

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
	options, err := presetOptions(rules.Info(), mode, request.Preset)
	if err != nil {
		return wire.Pass{}, err
	}
	settings, err := firstSettings(request, mode)
	if err != nil {
		return wire.Pass{}, err
	}

	t := h.acquire(newTableID())
	defer h.release(t)
	pass := wire.Pass{Table: t.id}
	err = t.locked(func() error {
		t.Header = store.Header{Owner: secrets.Hash(request.Owner), Game: request.Game, Mode: mode.ID}
		t.room = &room{Format: roomFormat, Settings: settings, Invite: rand.Text(), Invites: 1}
		t.room.setMode(mode)
		t.room.Settings.HideSuggestions = t.room.isDuel()
		pass.Secret = t.room.admitOwner(t.id, request.Owner)
		s := t.begin(context.Background())
		if err := s.newGame(mode, options); err != nil {
			return err
		}
		s.room.giveHostFirstHero()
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
		Name: cmp.Or(strings.TrimSpace(request.Name), name),
		Flow: cmp.Or(request.Flow, wire.FlowManual),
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

// newGame starts with the server's packs, and with as many of the owner's as fit.
func (s *step) newGame(mode engine.Mode, options engine.Options) error {
	packs, _ := s.rules().Supplemented(nil)
	// A tutorial's script needs the built-in content, so it takes none of the owner's packs.
	if mode.Solo != "tutorial" {
		owned, err := s.table.hub.library.ForNewTable(s.ctx, s.Game, s.Owner)
		if err != nil {
			return err
		}
		packs = s.addPacksThatFit(packs, owned)
	}
	rules, _ := s.rules().WithHomebrew(packs)
	game, err := rules.New(mode.ID, options, &s.env)
	if err != nil {
		return err
	}
	game.Shared().Homebrew = packs
	s.setGame(game)
	s.room.Cast = slices.Clone(game.Roster())
	return nil
}

func (s *step) addPacksThatFit(packs, more []engine.Homebrew) []engine.Homebrew {
	for _, pack := range more {
		withPack := append(slices.Clip(packs), pack)
		if _, err := s.rules().WithHomebrew(withPack); err != nil {
			s.announce("The pack %v is left out: %v", engine.Strong(pack.Name), err.Error())
			continue
		}
		packs = withPack
		s.room.PackBytes += len(pack.Body.Bytes())
	}
	return packs
}
