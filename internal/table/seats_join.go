package table

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var (
	errClosed       = fault.Refuse("This table is closed to newcomers. Ask its host to open it.")
	errHeroAndClaim = fault.Refuse("Make a new hero or claim one, not both.")
)

func (r *room) checkInvite(invite string) error {
	// The time that it takes to compare hashes says nothing about the invite.
	if secrets.Hash(invite) != secrets.Hash(r.Invite) {
		return fault.New(fault.Denied, "This invite no longer works. Ask for a new one.")
	}
	return nil
}

// Join seats someone who has the invite. A secret that already has a seat takes no second one.
func (h *Hub) Join(ctx context.Context, id string, join *wire.Join) (wire.Pass, error) {
	if err := secrets.CheckSeat(join.Secret); err != nil {
		return wire.Pass{}, err
	}
	err := h.withTable(ctx, id, func(t *table) error {
		return t.apply(ctx, "", func(s *step) error { return s.join(join) })
	})
	return wire.Pass{Table: id, Secret: join.Secret}, err
}

func (s *step) join(join *wire.Join) error {
	r := s.room
	st := r.openedBy(secrets.Hash(join.Secret))
	if st != nil && !join.Again {
		return nil
	}
	if err := r.checkInvite(join.Invite); err != nil {
		return err
	}
	if st != nil {
		return s.joinAgain(st, join)
	}
	if join.Again {
		return errShutOut()
	}
	return s.seatNewcomer(nil, join)
}

// joinAgain makes or claims a hero for a seat that is at the table already. A retry does nothing.
func (s *step) joinAgain(st *seat, join *wire.Join) error {
	r := s.room
	switch {
	case st.isDisplay():
		return errDisplay
	case join.Hero != nil && join.Claim != engine.Nobody:
		return errHeroAndClaim
	case join.Hero != nil:
		namesake, found := engine.Named(r.heroes(), join.Hero.Name)
		if found && r.holder(namesake.ID) == st {
			return nil
		}
		return s.addHero(st, st, join.Hero)
	case join.Claim != engine.Nobody && r.runner(join.Claim) != st:
		return s.claim(st, join.Claim)
	}
	return nil
}

func (r *room) checkFreeSeat() error {
	if len(r.Seats) >= MaxSeats {
		return fault.Refuse("This table has all the %d seats it can hold. Ask its host to remove one.", MaxSeats)
	}
	return nil
}

// seatNewcomer seats someone who has the invite. For a guest, friend is the seat that brings them instead.
func (s *step) seatNewcomer(friend *seat, join *wire.Join) error {
	if err := refuseInTryout(s.Header); err != nil {
		return err
	}
	r := s.room
	if err := r.checkFreeSeat(); err != nil {
		return err
	}
	st := r.addSeat(join.Secret)
	switch {
	case join.Hero != nil && join.Claim != engine.Nobody:
		return errHeroAndClaim
	case join.Hero != nil:
		return s.addHero(friend, st, join.Hero)
	case join.Claim != engine.Nobody:
		return s.claim(st, join.Claim)
	case r.Settings.Closed:
		return errClosed
	}
	s.announce("A spectator sits down")
	return nil
}

// seatGuest gives a seat of their own to someone who shares a friend's device.
func (s *step) seatGuest(friend *seat, ask *wire.Ask) error {
	if err := secrets.CheckSeat(ask.Secret); err != nil {
		return err
	}
	if s.room.openedBy(secrets.Hash(ask.Secret)) != nil {
		return nil
	}
	if ask.Hero == nil && ask.Character == engine.Nobody {
		return fault.Refuse("A guest needs a hero: a new one, or one to claim.")
	}
	return s.seatNewcomer(friend, &wire.Join{Secret: ask.Secret, Hero: ask.Hero, Claim: ask.Character})
}

var errDisplay = fault.Refuse("A display can only show the table.")

func (r *room) display() *seat { return r.find((*seat).isDisplay) }

func (s *step) addDisplay(*seat, *wire.Ask) error {
	if err := refuseInTryout(s.Header); err != nil {
		return err
	}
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

// askHero adds a hero for the seat, or with On for a bot, perhaps in place of a companion.
func (s *step) askHero(st *seat, ask *wire.Ask) error {
	if ask.On && ask.Character != engine.Nobody {
		return s.replaceCompanion(st, ask.Character, ask.Hero)
	}
	if ask.On {
		return s.addBotHero(st, ask.Hero)
	}
	return s.addHero(st, st, ask.Hero)
}

// addHero makes a hero for a seat. The asker is that seat, a friend's, or nil for someone who has the invite.
func (s *step) addHero(asker, st *seat, hero *wire.NewHero) error {
	r := s.room
	if hero == nil {
		return fault.Refuse("That needs a hero: a name and a class.")
	}
	// A player whose hero has gone, as after an undo, is no newcomer.
	lostTheirHero := len(st.Has) > 0 && len(r.runs(st)) == 0
	if r.Settings.Closed && asker != r.host() && !lostTheirHero {
		return errClosed
	}
	if err := r.checkHeroLimit(st); err != nil {
		return err
	}
	cmd := engine.Command{
		Actor: engine.GM, Verb: engine.VerbJoin, Name: strings.TrimSpace(hero.Name),
		Args: map[string]string{"class": hero.Class},
	}
	if hero.Face != "" {
		cmd.Args["face"] = hero.Face
	}
	if refusal := s.play(&cmd); refusal != nil {
		return fault.FromRefusal(refusal)
	}
	r.give(s.game.Shared().LastID, st)
	return nil
}
