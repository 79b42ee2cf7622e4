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

var errClosed = fault.Refuse("This table is closed to newcomers. Ask its host to open it.")

// Create makes a table, and gives the host's seat. Whether the caller may is for the server to say.
func (h *Hub) Create(order *wire.NewTable) (wire.Pass, error) {
	if err := secrets.Check("owner key", order.Owner); err != nil {
		return wire.Pass{}, err
	}
	rules := h.rulesOf(order.Game)
	if rules == nil {
		return wire.Pass{}, fault.Refuse("There is no game called %.40q.", order.Game)
	}
	mode, options, err := choose(rules.Info(), order)
	if err != nil {
		return wire.Pass{}, err
	}
	name := cmp.Or(strings.TrimSpace(order.Name), randomTableName())
	if r := engine.CheckName(name); r != nil {
		return wire.Pass{}, fault.FromRefusal(r)
	}

	t := h.acquire(newTableID())
	defer h.release(t)
	pass := wire.Pass{Table: t.id}
	err = t.locked(func() error {
		t.Header = store.Header{Owner: secrets.Hash(order.Owner), Game: order.Game, Mode: mode.ID}
		t.room = &room{Format: roomFormat, Settings: wire.Settings{Name: name}, Invite: rand.Text(), Invites: 1}
		t.room.setMode(mode)
		pass.Secret = t.room.admitOwner(t.id, order.Owner)
		s := t.begin(context.Background())
		if err := s.newGame(rules, mode, options); err != nil {
			return err
		}
		s.gameChanged, s.room.Cast = true, slices.Clone(s.game.Roster())
		s.room.giveHostFirstHero()
		return t.finish(s, "")
	})
	return pass, err
}

func choose(info engine.Info, order *wire.NewTable) (engine.Mode, engine.Options, error) {
	mode := slices.IndexFunc(info.Modes, func(m engine.Mode) bool { return m.ID == cmp.Or(order.Mode, engine.ModeTable) })
	if mode < 0 {
		return engine.Mode{}, nil, fault.Refuse("%s has no mode called %.40q.", info.Title, order.Mode)
	}
	// With no preset named, a story has its own.
	if order.Preset == "" && info.Modes[mode].Solo != "" {
		return info.Modes[mode], nil, nil
	}
	preset := slices.IndexFunc(info.Presets, func(p engine.Preset) bool { return order.Preset == "" || p.ID == order.Preset })
	if preset < 0 {
		return engine.Mode{}, nil, fault.Refuse("%s has no preset called %.40q.", info.Title, order.Preset)
	}
	options, err := info.Resolve(info.Presets[preset].Options)
	return info.Modes[mode], options, err
}

// OwnerPass gives a table's owner their own seat, which is the host's unless they have handed that over.
// Their other devices stay signed in.
func (h *Hub) OwnerPass(ctx context.Context, id, owner string) (wire.Pass, error) {
	pass := wire.Pass{Table: id}
	err := h.withTable(ctx, id, func(t *table) error {
		if secrets.Hash(owner) != t.Owner {
			return errNotOwner
		}
		return t.apply(ctx, "", func(s *step) error {
			former := s.room.Owner
			pass.Secret = s.room.admitOwner(id, owner)
			if former == s.room.Owner {
				return nil
			}
			s.announce("The table’s owner sits down")
			return s.moveNotes(former, s.room.seat(s.room.Owner))
		})
	})
	return pass, err
}

// admitOwner gives the secret of the owner's seat, making one if they have none.
func (r *room) admitOwner(table, owner string) string {
	st := r.seat(r.Owner)
	if st == nil {
		st = &seat{ID: r.newID("s")}
		r.Seats, r.Owner = append(r.Seats, st), st.ID
	}
	secret := secrets.Derive(owner, table, st.ID, st.Relinks)
	if key := secrets.Hash(secret); !slices.Contains(st.Keys, key) {
		st.Keys = append(st.Keys, key)
	}
	return secret
}

func newTableID() string { return strings.ToLower(rand.Text()[:12]) }

func (r *room) checkInvite(invite string) error {
	// Comparing digests takes a time that says nothing of the invite.
	if secrets.Hash(invite) != secrets.Hash(r.Invite) {
		return fault.New(fault.Denied, "This invite no longer works. Ask for a new one.")
	}
	return nil
}

// Lobby is what an invite shows.
func (h *Hub) Lobby(ctx context.Context, id, invite string) (wire.Lobby, error) {
	var lobby wire.Lobby
	err := h.withTable(ctx, id, func(t *table) error {
		if err := t.room.checkInvite(invite); err != nil {
			return err
		}
		lobby = wire.Lobby{Name: t.room.Settings.Name, Game: t.Game, Mode: t.Mode, Heroes: t.room.heroes(), Closed: t.room.Settings.Closed}
		if len(t.game.Shared().Homebrew) > 0 {
			rules, _ := h.rulesWithPacks(&t.snapshot)
			lobby.Classes = rules.Catalog().Classes
		}
		return nil
	})
	return lobby, err
}

// Join seats someone who has the invite. With a secret that already has a seat, it does nothing.
func (h *Hub) Join(ctx context.Context, id string, join *wire.Join) (wire.Pass, error) {
	if err := secrets.Check("secret", join.Secret); err != nil {
		return wire.Pass{}, err
	}
	err := h.withTable(ctx, id, func(t *table) error {
		return t.apply(ctx, "", func(s *step) error { return s.join(join) })
	})
	return wire.Pass{Table: id, Secret: join.Secret}, err
}

func (s *step) join(join *wire.Join) error {
	r := s.room
	if r.openedBy(secrets.Hash(join.Secret)) != nil {
		return nil
	}
	if err := r.checkInvite(join.Invite); err != nil {
		return err
	}
	return s.seatNewcomer(nil, join)
}

func (r *room) checkFreeSeat() error {
	if len(r.Seats) >= MaxSeats {
		return fault.Refuse("This table has all the %d seats it can hold. Ask its host to remove one.", MaxSeats)
	}
	return nil
}

// seatNewcomer seats someone who has the invite, or whom a seat has brought along.
func (s *step) seatNewcomer(friend *seat, join *wire.Join) error {
	r := s.room
	if err := r.checkFreeSeat(); err != nil {
		return err
	}
	st := r.addSeat(join.Secret)
	switch {
	case join.Hero != nil && join.Claim != engine.Nobody:
		return fault.Refuse("Make a new hero or claim one, not both.")
	case join.Hero != nil:
		return s.addHero(friend, st, join.Hero)
	case join.Claim != engine.Nobody:
		hero, here := r.member(join.Claim)
		if !here || hero.Foe {
			return fault.Refuse("That hero is not at this table.")
		}
		if r.isDuel() {
			return s.claimDuellist(st, hero.ID)
		}
		if r.isCompanion(hero.ID) {
			return s.takeCompanion(st, hero.ID)
		}
		s.announce("Someone asks to return as %v", engine.Strong(hero.Name))
		return s.addRequest(st, wire.Request{Kind: wire.RequestClaim, Character: hero.ID})
	case r.Settings.Closed:
		return errClosed
	}
	s.announce("A spectator sits down")
	return nil
}

// IsSeated reports whether a pass opens a player's or a host's seat.
func (h *Hub) IsSeated(ctx context.Context, pass wire.Pass) bool {
	err := h.withTable(ctx, pass.Table, func(t *table) error {
		if st := t.room.openedBy(secrets.Hash(pass.Secret)); st == nil || st.Display != "" {
			return errShutOut()
		}
		return nil
	})
	return err == nil
}
