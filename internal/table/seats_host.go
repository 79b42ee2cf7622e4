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
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Whatever the host does to another's seat is logged for all, since some of it could show them a hand.

var errNoSeat = fault.Refuse("That seat is not at this table.")

func (s *step) answerFor(host *seat, ask *wire.Ask) error {
	if s.room.runner(ask.Character) == nil {
		return errNoCharacter
	}
	if err := s.mayActFor(host, ask.Character); err != nil {
		return err
	}
	if !s.playFallback(ask.Character, s.room.hostTitle()+" gives the standing answer for %v") {
		return fault.Refuse("The table is not waiting for %s.", s.room.actor(ask.Character).Name)
	}
	return nil
}

func (s *step) setAutoplay(host *seat, ask *wire.Ask) error {
	r, id := s.room, ask.Character
	name := r.actor(id).Name
	switch runner := r.runner(id); {
	case runner == nil:
		return errNoCharacter
	case ask.On == slices.Contains(r.Autoplay, id):
	case runner == host:
		return fault.Refuse("You play %s yourself. Autoplay is for a player who is away.", name)
	case ask.On:
		if err := s.mayActFor(host, id); err != nil {
			return err
		}
		r.Autoplay, s.resumed = append(r.Autoplay, id), true
		s.announceOfHost("puts %v on autoplay", engine.Strong(name))
	default:
		r.Autoplay = copyWithout(r.Autoplay, id)
		s.announceOfHost("takes %v off autoplay", engine.Strong(name))
	}
	return nil
}

func (s *step) assign(gm *seat, ask *wire.Ask) error {
	r, id := s.room, ask.Character
	character, here := r.member(id)
	from, to, name := r.runner(id), r.seat(ask.Seat), engine.Strong(character.Name)
	switch {
	case r.NoGM:
		return fault.Refuse("With no GM, a hero stays with their player.")
	case !here:
		return errNoCharacter
	case to == nil:
		return errNoSeat
	case to.Display != "":
		return errDisplay
	case to == from:
		return nil
	case to == gm:
		s.announceOfHost("takes over %v, and can see their cards", name)
	case len(r.runs(to)) >= MaxHeroes:
		return fault.Refuse("One player can run at most %d characters.", MaxHeroes)
	case slices.Contains(to.Lent, id):
		s.announceOfHost("hands %v back to their player", name)
	default:
		s.announceOfHost("hands %v to %v", name, r.describePerson(to))
	}
	r.give(id, to)
	if to == gm {
		from.Lent = append(from.Lent, id)
	}
	return nil
}

// describePerson names the person in a seat, within a sentence.
func (r *room) describePerson(st *seat) engine.Text {
	if st.Display != "" {
		return engine.Say("the display")
	}
	if r.names(st.Has)+r.names(st.Lent) == "" {
		return engine.Say("a spectator")
	}
	return engine.Say("the player of %v", engine.Strong(r.name(st)))
}

func (r *room) checkSettings(settings wire.Settings) error {
	switch {
	case settings.Countdown < 0 || settings.Countdown > MaxCountdown:
		return fault.Refuse("A countdown lasts from 1 to %d seconds, or 0 for none.", MaxCountdown)
	case paces[settings.Pace] == 0:
		return fault.Refuse("The bots’ pace cannot be %.40q: it is slow, fast, or left out.", settings.Pace)
	case settings.OpenHands && r.NoGM:
		return fault.Refuse("With no GM, nobody sees another player’s hand.")
	}
	return fault.FromRefusal(engine.CheckName(settings.Name))
}

func (s *step) changeSettings(_ *seat, ask *wire.Ask) error {
	if ask.Settings == nil {
		return fault.Refuse("That needs the settings.")
	}
	was, now := s.room.Settings, *ask.Settings
	now.Name = strings.TrimSpace(now.Name)
	if err := s.room.checkSettings(now); err != nil {
		return err
	}
	s.room.Settings = now
	if now.Name != was.Name {
		s.announceOfHost("renames the table %v", engine.Strong(now.Name))
	}
	toggled := func(was, now bool, on, off string) {
		if now && !was {
			s.announceOfHost(on)
		} else if was && !now {
			s.announceOfHost(off)
		}
	}
	toggled(was.Closed, now.Closed, "closes the table to newcomers", "opens the table to newcomers")
	toggled(was.OpenHands, now.OpenHands, "can now see the players’ hands", "can no longer see the players’ hands")
	toggled(was.HideOdds, now.HideOdds, "hides the odds", "shows the odds")
	toggled(was.StrongBots, now.StrongBots, "brings in the strong bots", "goes back to the quick bots")
	if now.Pace != was.Pace {
		s.announceOfHost("sets the bots to a %v pace", cmp.Or(now.Pace, "steady"))
	}
	if now.Countdown != was.Countdown {
		s.room.Deadline = deadline{}
		if now.Countdown == 0 {
			s.announceOfHost("turns the countdown off")
		} else {
			s.announceOfHost("sets a countdown of %v on reactions", text.Count(now.Countdown, "second"))
		}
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

func (c *Conn) relink(ctx context.Context, ask *wire.Ask) (*wire.Link, error) {
	t := c.table
	// A resend must give the same link, though only its digest was stored.
	secret := func() string { return secrets.Derive(c.secret, t.id, ask.Seat, ask.ID) }
	err := c.change(ctx, ask, ask.Seat != c.seat, func(s *step, asker *seat, ask *wire.Ask) error {
		st := s.room.seat(ask.Seat)
		if st == nil {
			return errNoSeat
		}
		if st.Display != "" {
			return fault.Refuse("A display has one link. To replace it, remove the display and add it again.")
		}
		if s.room.isDuel() && st != asker {
			return fault.Refuse("In a duel nobody gets a link to another’s seat. Its player can open the invite and claim their hero.")
		}
		st.Keys = []string{secrets.Hash(secret())}
		st.Relinks++
		s.byeReason = s.room.title(asker) + " has made a new link to this seat, so this one no longer works."
		if st == asker {
			st.Keys = append(st.Keys, c.key)
			s.announce("%v makes a new link to their own seat", engine.Strong(s.room.title(st)))
		} else {
			s.announceOfHost("makes a new link for %v, which opens that seat, its cards and its private notes", s.room.describePerson(st))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if t.room.openedBy(secrets.Hash(secret())) == nil {
		return nil, fault.Refuse("That link has since been replaced.")
	}
	return &wire.Link{URL: SeatLink(wire.Pass{Table: t.id, Secret: secret()})}, nil
}

func (s *step) removeSeat(host *seat, ask *wire.Ask) error {
	r := s.room
	st := r.seat(ask.Seat)
	switch st {
	case nil:
		return errNoSeat
	case host:
		return fault.Refuse("You cannot remove your own seat.")
	}
	characters := r.runs(st)
	switch {
	case r.Guided && len(characters) > 0:
		s.announceOfHost("removes %v from the table, and a bot takes over", r.describePerson(st))
		characters = nil
	case r.NoGM || len(characters) == 0:
		s.announceOfHost("removes %v from the table", r.describePerson(st))
	default:
		s.announceOfHost("removes %v from the table, and takes over", r.describePerson(st))
	}
	for _, id := range characters {
		if !r.NoGM {
			r.give(id, host)
		} else if refusal := s.play(&engine.Command{Actor: engine.GM, Verb: engine.VerbLeave, Targets: []engine.ID{id}}); refusal != nil {
			return fault.FromRefusal(refusal)
		}
	}
	r.Seats = copyWithout(r.Seats, st)
	s.byeReason = r.hostTitle() + " has removed you from the table."
	return nil
}
