package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A Telling encodes one moment of a table for its seats, and only once what is the same for several.
// It knows the same thing by its address, so nothing that it is given may change while it is in use.
type Telling struct {
	Room SharedRoom

	room    string
	bases   pieces[engine.View]
	figures pieces[engine.Figure]
	entries pieces[Entry]
}

// SeatUpdate is what an Update has besides the shared room.
type SeatUpdate struct {
	// Room has no orders. They seldom change, and come encoded.
	Room    OwnRoom
	Orders  []string
	Game    engine.Sight
	Entries []*Entry
	Gap     bool
}

// Encode makes the Message that holds one seat's Update.
func (t *Telling) Encode(u *SeatUpdate) (*Spliced, error) {
	return splice(func(s *splicer) {
		s.share(&t.room, func() {
			s.text(`{"update":{"room":`)
			s.unclosed(&t.Room)
		})
		t.ownRoom(s, u)
		t.game(s, &u.Game)
		for i, entry := range u.Entries {
			s.item(i, `,"entries":[`)
			s.share(t.entries.of(entry), func() { s.value(entry) })
		}
		if s.endList(len(u.Entries)); u.Gap {
			s.text(`,"gap":true`)
		}
		s.text("}}")
	})
}

func (t *Telling) ownRoom(s *splicer, u *SeatUpdate) {
	start := s.own.Len()
	if s.unclosed(&u.Room); s.err == nil {
		s.own.Bytes()[start] = ',' // its fields go on from the shared ones
	}
	for i, orders := range u.Orders {
		s.item(i, `,"orders":[`)
		s.add(orders)
	}
	s.endList(len(u.Orders))
	s.text(`},"game":`)
}

func (t *Telling) game(s *splicer, sight *engine.Sight) {
	s.share(t.bases.of(sight.Base), func() {
		bare := *sight.Base
		bare.Cast = nil
		s.unclosed(&bare)
	})
	cast := sight.Base.Cast
	for i := range cast {
		write := func(figure *engine.Figure) {
			s.item(i, `,"cast":[`)
			s.value(figure)
		}
		if own := sight.Own(cast[i].ID); own != nil {
			write(own)
		} else {
			s.share(t.figures.of(&cast[i]), func() { write(&cast[i]) })
		}
	}
	s.endList(len(cast))
	for i := range sight.Roles {
		s.item(i, `,"roles":[`)
		s.role(&sight.Roles[i])
	}
	s.endList(len(sight.Roles))
	s.text("}")
}

func (s *splicer) role(role *engine.Role) {
	s.bareRole = *role
	s.bareRole.Moves = nil
	s.unclosed(&s.bareRole)
	for i := range role.Moves {
		s.item(i, `,"moves":[`)
		s.move(&role.Moves[i])
	}
	s.endList(len(role.Moves))
	s.text("}")
}

func (s *splicer) move(m *engine.Move) {
	form := m.Form()
	if form == nil {
		s.value(m)
		return
	}
	s.bareMove = *m
	s.bareMove.Fields = nil
	s.unclosed(&s.bareMove)
	s.text(`,"fields":`)
	s.add(form.JSON())
	s.text("}")
}

// pieces holds what each of a few values was encoded as.
type pieces[T any] []struct {
	value   *T
	encoded string
}

// of is where a value's piece is kept, until the next call.
func (p *pieces[T]) of(value *T) *string {
	i := 0
	for i < len(*p) && (*p)[i].value != value {
		i++
	}
	if i == len(*p) {
		*p = append(*p, pieces[T]{{value: value}}...)
	}
	return &(*p)[i].encoded
}
