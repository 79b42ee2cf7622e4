package table

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A tryout is a table at which a designer plays one fight with a design, and bots play everyone else. Someone who may
// not make tables may still make a tryout. So it seats nobody else, has no GM's seat to take, and cannot be exported.
var tryoutMode = engine.Mode{ID: wire.ModeTryout, NoGM: true, Solo: wire.ModeTryout}

// refuseInTryout refuses at a tryout whatever only a real table can do.
func refuseInTryout(header store.Header) error {
	if header.Mode == wire.ModeTryout {
		return fault.Refuse("This fight is only for trying a design. Save the design, and use it at a table of your own.")
	}
	return nil
}

// CreateTryout starts a fight with a design for a pack, and gives its one seat. It replaces the owner's last tryout.
func (h *Hub) CreateTryout(ctx context.Context, pack *editor.Pack, request *wire.PackTryout) (wire.Pass, error) {
	if err := secrets.Check("owner key", request.Owner); err != nil {
		return wire.Pass{}, err
	}
	options, err := editor.PresetOptions(h.rulesOf(pack.System).Info(), request.Preset)
	if err != nil {
		return wire.Pass{}, library.PackError(err)
	}
	owner, err := h.library.Owner(ctx, request.Owner)
	if err != nil {
		return wire.Pass{}, err
	}
	const reason = "A newer fight with a design has taken this one’s place."
	if err := h.deleteOwned(ctx, owner, wire.ModeTryout, reason); err != nil {
		return wire.Pass{}, err
	}
	t := h.acquire(newTableID())
	defer h.release(t)
	pass := wire.Pass{Table: t.id}
	err = t.locked(func() error {
		t.Header = store.Header{Owner: owner, Game: pack.System, Mode: tryoutMode.ID}
		t.room = &room{Format: roomFormat, Settings: wire.Settings{Flow: wire.FlowAuto}, Invite: rand.Text(), Invites: 1}
		t.room.setMode(tryoutMode)
		pass.Secret = t.room.admitOwner(t.id, request.Owner)
		s := t.begin(context.WithoutCancel(ctx))
		tryout, err := pack.SetUpTryout(request.Design, options, s)
		if err != nil {
			return library.PackError(err)
		}
		if err := s.startTryout(tryout); err != nil {
			return err
		}
		return t.finish(s, "")
	})
	return pass, err
}

func (s *step) startTryout(tryout editor.Tryout) error {
	r := s.room
	r.Settings.Name = tryout.Name
	if engine.CheckName(tryout.Name) != nil {
		r.Settings.Name = randomTableName()
	}
	s.setGame(tryout.Game)
	r.Cast = slices.Clone(tryout.Game.Roster())
	r.give(tryout.Player, r.host())
	// Each order's first choice is to be asked, so that nothing of the design is played unseen.
	orders := engine.Options{}
	for _, order := range tryout.Game.Orders(tryout.Player) {
		orders[order.ID] = order.Choices[0].Value
	}
	r.setOrders(tryout.Player, orders)
	start := tryout.Game.StartFightCommand(tryout.FoesFirst)
	start.Actor = engine.GM
	return fault.FromRefusal(s.play(&start))
}

// deleteOwned deletes an owner's tables of one mode, and tells whoever is at them the reason.
func (h *Hub) deleteOwned(ctx context.Context, ownerHash, mode, reason string) error {
	owned, err := h.cfg.Store.List(ctx, ownerHash, nil)
	if err != nil {
		return h.logError("", err)
	}
	for _, row := range owned {
		if row.Mode != mode {
			continue
		}
		if err := h.delete(row.ID, reason); err != nil {
			return err
		}
	}
	return nil
}
