package table

import (
	"context"
	"reflect"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Lobby is what an invite shows to a device that holds some secrets, with a page of the classes if it asks for one.
func (h *Hub) Lobby(ctx context.Context, id string, query *wire.LobbyQuery) (wire.LobbyPage, error) {
	var page wire.LobbyPage
	if len(query.Secrets) > MaxPasses {
		return page, fault.Refuse("At most %d secrets can be looked up at once.", MaxPasses)
	}
	if err := query.Check(); err != nil {
		return page, library.PackError(err)
	}
	err := h.withTable(ctx, id, func(t *table) error {
		if err := t.room.checkInvite(query.Invite); err != nil {
			return err
		}
		page.Lobby = t.lobby()
		page.Seats = t.room.seatsOpenedBy(query.Secrets)
		classes, areOwn := t.offeredClasses()
		if query.WantsPage() {
			page.Classes, page.Extent = wire.FindClasses(classes, query.Search)
		} else if areOwn {
			page.Classes = classes
		}
		return nil
	})
	return page, err
}

func (t *table) lobby() wire.Lobby {
	r := t.room
	lobby := wire.Lobby{
		Name: r.Settings.Name, Game: t.Game, Mode: t.Mode, Heroes: r.heroes(), Closed: r.Settings.Closed,
		Full: r.isDuel() && len(r.Cast) >= 2,
	}
	for _, hero := range lobby.Heroes {
		if t.offersHero(hero.ID) {
			lobby.Claimable = append(lobby.Claimable, hero.ID)
		}
		if r.isCompanion(hero.ID) {
			lobby.Companions = append(lobby.Companions, hero.ID)
		}
	}
	return lobby
}

// offeredClasses is what a new hero can be, and whether the table's packs or options make that other than usual.
func (t *table) offeredClasses() (classes []engine.Class, areOwn bool) {
	rules, _ := t.hub.rulesWithPacks(&t.snapshot)
	catalog := rules.Catalog()
	classes = catalog.ClassesUnder(t.game.Options())
	return classes, len(t.game.Shared().Homebrew) > 0 || !reflect.DeepEqual(classes, catalog.Classes)
}

// offersHero keeps the host's own heroes from newcomers. The exception is the host of a duel who is away, since
// their rival can let them back in.
func (t *table) offersHero(id engine.ID) bool {
	r := t.room
	host := r.host()
	if r.holder(id) != host {
		return true
	}
	return r.isDuel() && !t.isPresent(host.ID) && r.duelClaimJudge(id) != host
}

// seatsOpenedBy lists each seat once, and leaves out a display.
func (r *room) seatsOpenedBy(held []string) []wire.OwnSeat {
	var seen []*seat
	var seats []wire.OwnSeat
	for _, secret := range held {
		st := r.openedBy(secrets.Hash(secret))
		if st == nil || st.isDisplay() || slices.Contains(seen, st) {
			continue
		}
		seen = append(seen, st)
		own := wire.OwnSeat{Secret: secret, Name: r.name(st), Host: st == r.host()}
		for _, hero := range r.heroes() {
			if slices.Contains(st.Has, hero.ID) || slices.Contains(st.Lent, hero.ID) {
				own.Heroes = append(own.Heroes, hero)
			}
		}
		seats = append(seats, own)
	}
	return seats
}
