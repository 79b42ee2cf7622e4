package table

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// MaxPackHistory bounds the bytes of every version of every pack that a table has taken, since it keeps them all.
	MaxPackHistory = 64 << 20
	// maxProposal bounds a design that waits in the room, which goes to the GM with each update.
	maxProposal = 16 << 10
	// maxPackCopies keeps one table from filling the server with libraries.
	maxPackCopies = 2 * editor.MaxTablePacks
)

func (p *snapshot) packsInUse() (packs []wire.TablePack) {
	used := p.game.Shared().Homebrew
	for _, pack := range used {
		packs = append(packs, wire.TablePack{ID: pack.ID, Name: pack.Name, Stamp: pack.Body.ID()})
	}
	// The host's own packs are listed first.
	if editor.HasServerCopy(used) {
		return append(packs[1:], packs[0])
	}
	return packs
}

// rulesWithPacks is a table's game with its packs, and why any of those is left out.
func (h *Hub) rulesWithPacks(p *snapshot) (rules engine.Rules, unfit error) {
	return h.rulesOf(p.Game).WithHomebrew(p.game.Shared().Homebrew)
}

// newGame starts with the server's packs, and with the owner's that are not disabled, as far as they fit.
// A tutorial's script needs the built-in content, so it takes none of the owner's.
func (s *step) newGame(shop *editor.Game, mode engine.Mode, options engine.Options) (err error) {
	packs, _ := shop.Supplemented(nil)
	if mode.Solo != "tutorial" {
		packs, err = s.addOwnersPacks(shop, packs)
		if err != nil {
			return err
		}
	}
	rules, _ := shop.WithHomebrew(packs)
	if s.game, err = rules.New(mode.ID, options, &s.env); err == nil {
		s.game.Shared().Homebrew = packs
	}
	return err
}

func (s *step) addOwnersPacks(shop *editor.Game, packs []engine.Homebrew) ([]engine.Homebrew, error) {
	owned, err := s.table.hub.library.ForNewTable(s.ctx, s.Game, s.Owner)
	for _, pack := range owned {
		more := append(slices.Clip(packs), pack)
		if _, unfit := shop.WithHomebrew(more); unfit != nil {
			s.announce("The pack %v is left out: %v", engine.Strong(pack.Name), unfit.Error())
			continue
		}
		packs = more
		s.room.PackBytes += len(pack.Body.Bytes())
	}
	return packs, err
}

func (s *step) askPack(st *seat, ask *wire.Ask) error {
	if ask.Pack != nil {
		return s.takePack(st, *ask.Pack)
	}
	if ask.On && ask.Ref == editor.ServerPacks {
		return s.updateServerPacks(st)
	}
	packs := s.game.Shared().Homebrew
	i := slices.IndexFunc(packs, func(pack engine.Homebrew) bool { return pack.ID == ask.Ref })
	if i < 0 || ask.Ref == editor.ServerPacks {
		return errPackNotHere
	}
	return s.usePacks(st, slices.Delete(slices.Clone(packs), i, i+1), "puts away", packs[i].Name)
}

var errPackNotHere = fault.Refuse("This table is not using that pack.")

func (s *step) takePack(st *seat, key wire.PackKey) error {
	hub := s.table.hub
	pack, err := hub.library.CopyForTable(s.ctx, s.Game, key)
	if err != nil {
		return err
	}
	packs, deed := slices.Clone(s.game.Shared().Homebrew), "updates"
	switch i := slices.IndexFunc(packs, func(old engine.Homebrew) bool { return old.ID == pack.ID }); {
	case i < 0:
		packs, deed = append(packs, pack), "brings in"
	case packs[i].Body.ID() == pack.Body.ID():
		return nil
	default:
		packs[i] = pack
	}
	if s.room.PackBytes += len(pack.Body.Bytes()); s.room.PackBytes > MaxPackHistory {
		return fault.Refuse("This table has taken all the %d MB of packs and updates that it can keep.", MaxPackHistory>>20)
	}
	if err := hub.CheckRoom(s.ctx); err != nil {
		return err
	}
	return s.usePacks(st, packs, deed, pack.Name)
}

// usePacks is a step of the game's, so undo takes it back.
func (s *step) usePacks(st *seat, packs []engine.Homebrew, deed, name string) error {
	shop := s.table.hub.rulesOf(s.Game)
	game, err := shop.Use(s.game, packs)
	if err != nil {
		return library.PackError(err)
	}
	if err := s.updateSceneFoes(shop, packs); err != nil {
		return err
	}
	s.game, s.gameChanged = game, true
	s.log(engine.Event{Actor: engine.GM, Face: "gm", Head: engine.Say("%v %v the pack %v", engine.Strong(s.room.title(st)), deed, engine.Strong(name))})
	return nil
}

func (v *seatQuery) catalog(_ context.Context, _ *wire.Ask, reply *wire.Reply) error {
	rules, unfit := v.table.hub.rulesWithPacks(&v.snapshot)
	reply.Catalog = new(rules.Catalog())
	// The GM's bestiary is theirs to reveal.
	if v.seat != v.room.host() {
		reply.Catalog.Foes = []engine.Foe{}
		return nil
	}
	if !v.room.isGM(v.seat) {
		*reply.Catalog = reply.Catalog.WithoutNotes()
	}
	if unfit != nil {
		reply.Unfit = editor.Sentence(unfit)
	}
	_, reply.ServerUpdate = v.table.hub.rulesOf(v.Game).Updated(v.game.Shared().Homebrew)
	return nil
}

func (v *seatQuery) copyPackToLibrary(ctx context.Context, ask *wire.Ask, _ *wire.Reply) error {
	hub, key, packs := v.table.hub, cmp.Or(ask.Pack, &wire.PackKey{}), v.game.Shared().Homebrew
	if err := v.room.mayHost(v.seat); err != nil {
		return err
	}
	i := slices.IndexFunc(packs, func(pack engine.Homebrew) bool { return pack.ID == key.ID })
	if i < 0 || key.ID == editor.ServerPacks {
		return errPackNotHere
	}
	// What the library has already may be newer.
	if has, err := hub.library.Has(ctx, *key); has || err != nil {
		return err
	}
	if v.table.packCopies.Add(1) > maxPackCopies {
		return fault.Refuse("This table has given out %d copies of its packs, which is all that it can in one sitting.", maxPackCopies)
	}
	return hub.runExclusive(ctx, v.table.id, func() error {
		return hub.library.AddFromTable(ctx, v.Game, *key, packs[i])
	})
}

func (s *step) proposeDesign(st *seat, ask *wire.Ask) error {
	if _, err := s.wordsForGM(st, ask); err != nil {
		return err
	}
	shop := s.table.hub.rulesOf(s.Game)
	if ask.Design == nil {
		return fault.Refuse("That needs a design.")
	}
	design, noun, err := shop.Proposal(*ask.Design)
	if err != nil {
		return library.PackError(err)
	}
	if body, _ := json.Marshal(design); len(body) > maxProposal { // it is only strings
		return fault.Refuse("That is too long to propose: the limit is %d KiB.", maxProposal>>10)
	}
	text := "the " + noun + " “" + design.Values["name"] + "”"
	return s.addRequest(st, wire.Request{Kind: wire.RequestDesign, Character: ask.Character, Text: text, Design: &design})
}

func (s *step) resolveDesign(gm *seat, request wire.Request, ask *wire.Ask, words []engine.Text) error {
	if !ask.Approve {
		s.notify(request.Seat, engine.Say("The GM turns down %v", request.Text), words...)
		return nil
	}
	shop := s.table.hub.rulesOf(s.Game)
	if ask.Pack == nil {
		return fault.Refuse("Approving that needs the pack that it was saved in.")
	}
	if err := s.takePack(gm, *ask.Pack); err != nil {
		return err
	}
	grant, next, err := shop.Grant(s.game, *cmp.Or(ask.Design, request.Design), request.Character)
	if err != nil {
		return library.PackError(err)
	}
	if grant != nil {
		if err := s.playOrHold(gm, grant, ask.ID); err != nil {
			next = "It is at the table, but not yet yours. " + fault.Of(err).Reason
			s.notify(gm.ID, engine.Say("%v cannot take it up now, so give it from their sheet later. %v", s.room.actor(request.Character).Name, fault.Of(err).Reason))
		}
	}
	s.notify(request.Seat, engine.Say("The GM approves %v. %v", request.Text, next), words...)
	return nil
}
