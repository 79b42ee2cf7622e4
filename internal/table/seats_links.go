package table

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// SeatLink is the fragment of a link that opens a seat.
func SeatLink(pass wire.Pass) string { return "#/seat/" + pass.Table + "/" + pass.Secret }

// OwnerPass gives a table's owner their own seat, which is the host's unless they have handed that over.
// Their other devices stay signed in.
func (h *Hub) OwnerPass(ctx context.Context, id, owner string) (wire.Pass, error) {
	pass := wire.Pass{Table: id}
	err := h.withTable(ctx, id, func(t *table) error {
		if err := h.checkOwner(ctx, owner, t.Owner); err != nil {
			return err
		}
		return t.apply(ctx, "", func(s *step) error {
			formerSeat := s.room.Owner
			pass.Secret = s.room.admitOwner(id, owner)
			if formerSeat == s.room.Owner {
				return nil
			}
			s.announce("The table’s owner sits down")
			return s.moveNotes(formerSeat, s.room.seat(s.room.Owner))
		})
	})
	return pass, err
}

// admitOwner gives the secret of the owner's seat. It makes that seat if they have none.
func (r *room) admitOwner(tableID, owner string) string {
	st := r.seat(r.Owner)
	if st == nil {
		st = &seat{ID: r.newID("s")}
		r.Seats = append(r.Seats, st)
		r.Owner = st.ID
	}
	secret := secrets.Derive(owner, tableID, st.ID, st.Relinks)
	if key := secrets.Hash(secret); !slices.Contains(st.Keys, key) {
		st.Keys = append(st.Keys, key)
	}
	return secret
}

// HostLink opens the host's seat for whoever has the data folder. The seat's other links keep working.
func (h *Hub) HostLink(ctx context.Context, id string) (wire.Pass, error) {
	pass := wire.Pass{Table: id, Secret: rand.Text()}
	err := h.withTable(ctx, id, func(t *table) error {
		return t.apply(ctx, "", func(s *step) error {
			s.addHostLink(pass.Secret)
			return nil
		})
	})
	return pass, err
}

// Restored is what a GM who has lost their keys is given.
type Restored struct {
	// Pass opens the host's seat. If that is the owner's own, its secret is the OwnerKey, so that one link gives both.
	Pass     wire.Pass
	OwnerKey string
}

// RestoreOwner is HostLink with a new key for the table's owner.
func (h *Hub) RestoreOwner(ctx context.Context, id string) (Restored, error) {
	var restored Restored
	err := h.withTable(ctx, id, func(t *table) error {
		key, err := h.library.NewOwnerKey(ctx, t.Owner)
		if err != nil {
			return err
		}
		return t.apply(ctx, "", func(s *step) error {
			restored = Restored{Pass: wire.Pass{Table: id, Secret: key}, OwnerKey: key}
			if s.room.host().ID != s.room.Owner {
				restored.Pass.Secret = rand.Text()
			}
			s.addHostLink(restored.Pass.Secret)
			return nil
		})
	})
	return restored, err
}

func (s *step) addHostLink(secret string) {
	host := s.room.host()
	host.Keys = append(host.Keys[max(0, len(host.Keys)+1-maxKeys):], secrets.Hash(secret))
	s.announceOfHost("gets a new link to their seat, from the command line")
}

// IsSeated reports whether a pass opens a player's or a host's seat.
func (h *Hub) IsSeated(ctx context.Context, pass wire.Pass) bool {
	err := h.withTable(ctx, pass.Table, func(t *table) error {
		if st := t.room.openedBy(secrets.Hash(pass.Secret)); st == nil || st.isDisplay() {
			return errShutOut()
		}
		return nil
	})
	return err == nil
}

// relink replaces the links to a seat. Any seat may ask for its own, and the host for any.
func (c *Conn) relink(ctx context.Context, ask *wire.Ask) (*wire.Link, error) {
	t := c.table
	// Only its hash is stored, so the secret is derived for a resend to get the same one.
	// It is derived late because change gives an ID to an ask that has none.
	newSecret := func() string { return secrets.Derive(c.secret, t.id, ask.Seat, ask.ID) }
	hostOnly := ask.Seat != c.seat
	err := c.change(ctx, ask, hostOnly, func(s *step, asker *seat, ask *wire.Ask) error {
		return s.replaceKeys(s.room.seat(ask.Seat), secrets.Hash(newSecret()), asker, c.key)
	})
	if err != nil {
		return nil, err
	}
	if t.room.openedBy(secrets.Hash(newSecret())) == nil {
		return nil, fault.Refuse("That link has since been replaced.")
	}
	return &wire.Link{URL: SeatLink(wire.Pass{Table: t.id, Secret: newSecret()})}, nil
}

// replaceKeys gives a seat a new key in place of its others. Someone who asks for their own seat keeps the one in use.
func (s *step) replaceKeys(st *seat, newKey string, asker *seat, askerKey string) error {
	r := s.room
	switch {
	case st == nil:
		return errNoSeat
	case st.isDisplay():
		return fault.Refuse("A display has one link. To replace it, remove the display and add it again.")
	case r.isDuel() && st != asker:
		return fault.Refuse(
			"In a duel nobody gets a link to another’s seat. Its player can open the invite and claim their hero.")
	}
	st.Keys = []string{newKey}
	st.Relinks++
	s.byeReason = r.title(asker) + " has made a new link to this seat, so this one no longer works."
	if st == asker {
		st.Keys = append(st.Keys, askerKey)
		s.announce("%v makes a new link to their own seat", engine.Strong(r.title(st)))
	} else {
		s.announceOfHost("makes a new link for %v, which opens that seat, its cards and its private notes",
			r.describePerson(st))
	}
	return nil
}

// mayInvite lets either duellist have the invite, so that the host can be let back in from another device.
func (r *room) mayInvite(st *seat) error {
	if st != nil && r.isDuellist(st) {
		return nil
	}
	return r.mayHost(st)
}

// renewInvite replaces the invite if the ask says On. Otherwise it only checks that the seat may see the present one.
func (s *step) renewInvite(st *seat, ask *wire.Ask) error {
	if !ask.On {
		return s.room.mayInvite(st)
	}
	if err := s.room.mayHost(st); err != nil {
		return err
	}
	s.room.Invite = rand.Text()
	s.room.Invites++
	s.announceOfHost("makes a new invite, and the old one stops working")
	return nil
}

func (t *table) inviteLink(asker *seat) (*wire.Link, error) {
	if err := t.room.mayInvite(asker); err != nil {
		return nil, err
	}
	return &wire.Link{URL: "#/join/" + t.id + "/" + t.room.Invite}, nil
}

// displayLink is nil if the display has been removed.
func (t *table) displayLink(asker *seat) (*wire.Link, error) {
	if err := t.room.mayHost(asker); err != nil {
		return nil, err
	}
	display := t.room.display()
	if display == nil {
		return nil, nil
	}
	return &wire.Link{URL: SeatLink(wire.Pass{Table: t.id, Secret: display.Display})}, nil
}
