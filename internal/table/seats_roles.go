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

var errDisplay = fault.Refuse("A display can only show the table.")

// SeatLink is the fragment of a link that opens a seat.
func SeatLink(pass wire.Pass) string { return "#/seat/" + pass.Table + "/" + pass.Secret }

func (s *step) seatGuest(friend *seat, ask *wire.Ask) error {
	if err := secrets.Check("secret", ask.Secret); err != nil || s.room.openedBy(secrets.Hash(ask.Secret)) != nil {
		return err
	}
	if ask.Hero == nil && ask.Character == engine.Nobody {
		return fault.Refuse("A guest needs a hero: a new one, or one to claim.")
	}
	return s.seatNewcomer(friend, &wire.Join{Secret: ask.Secret, Hero: ask.Hero, Claim: ask.Character})
}

func (r *room) display() *seat { return r.find(func(st *seat) bool { return st.Display != "" }) }

func (s *step) addDisplay(*seat, *wire.Ask) error {
	if s.room.display() != nil {
		return nil
	}
	if err := s.room.checkFreeSeat(); err != nil {
		return err
	}
	secret := rand.Text()
	s.room.addSeat(secret).Display = secret
	return nil
}

// handOver moves the host's role, with the handouts, the scenes and whoever the GM runs. Each seat keeps its own heroes and notes.
func (s *step) handOver(asker *seat, ask *wire.Ask) error {
	r := s.room
	to, role := r.seat(ask.Seat), either(r.NoGM, "the host", "the GM")
	reclaiming := to == asker && asker.ID == r.Owner
	if err := r.mayHost(asker); err != nil && !reclaiming {
		return err
	}
	switch {
	case to == nil:
		return errNoSeat
	case to == r.host():
		return nil
	case to.Display != "":
		return errDisplay
	case reclaiming:
		s.announce("%v is %v again", engine.Strong("The table’s owner"), role)
		s.notify(r.host().ID, engine.Say("The table’s owner has taken over as %v", role))
	default:
		s.announceOfHost("hands over to %v, who is now %v", r.describePerson(to), role)
		s.notify(to.ID, engine.Say("You are now %v", role))
	}
	s.endAutoplay(to)
	r.Seats = slices.Insert(copyWithout(r.Seats, to), 0, to)
	r.countEdit(engine.Everyone)
	return nil
}

// HostLink opens the host's seat for whoever has the data folder. The seat's other links keep working.
func (h *Hub) HostLink(ctx context.Context, id string) (wire.Pass, error) {
	pass := wire.Pass{Table: id, Secret: rand.Text()}
	err := h.withTable(ctx, id, func(t *table) error {
		return t.apply(ctx, "", func(s *step) error {
			host := s.room.host()
			host.Keys = append(host.Keys[max(0, len(host.Keys)+1-maxKeys):], secrets.Hash(pass.Secret))
			s.announceOfHost("gets a new link to their seat, from the command line")
			return nil
		})
	})
	return pass, err
}
