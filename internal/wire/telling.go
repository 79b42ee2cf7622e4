package wire

import "github.com/deckhand-rpg/deckhand/internal/engine"

// SeatUpdate is what an Update has besides the shared room. What is at the same address in two of them is encoded once.
type SeatUpdate struct {
	// Room has no orders. They seldom change, and come encoded.
	Room    OwnRoom
	Orders  []string
	Game    engine.Sight
	Entries []*Entry
	Gap     bool
}

// Tell encodes one moment of a table: for each seat, the Message that holds its Update.
func Tell(room *SharedRoom, updates []SeatUpdate) ([]*Spliced, error) {
	s, messages := sheets.Get().(*sheet), make([]*Spliced, len(updates))
	for i := range updates {
		messages[i] = s.message(func() { s.update(room, &updates[i]) })
	}
	if s.err != nil {
		return nil, s.err
	}
	return messages, nil
}

func (s *sheet) update(room *SharedRoom, u *SeatUpdate) {
	s.share(room, func() {
		s.write(`{"update":{"room":`)
		s.unclosed(room)
	})
	start := s.text.Len()
	if s.unclosed(&u.Room); s.err == nil {
		s.text.Bytes()[start] = ',' // its fields go on from the shared ones
	}
	for i, orders := range u.Orders {
		s.item(i, `,"orders":[`)
		s.splice(orders)
	}
	s.endList(len(u.Orders))
	s.write(`},"game":`)
	s.game(&u.Game)
	for i, entry := range u.Entries {
		s.item(i, `,"entries":[`)
		s.share(entry, func() { s.value(entry) })
	}
	if s.endList(len(u.Entries)); u.Gap {
		s.write(`,"gap":true`)
	}
	s.write("}}")
}

func (s *sheet) game(sight *engine.Sight) {
	s.share(sight.Base, func() {
		s.bare.view, s.bare.view.Cast = *sight.Base, nil
		s.unclosed(&s.bare.view)
	})
	cast := sight.Base.Cast
	for i := range cast {
		s.item(i, `,"cast":[`)
		if own := sight.Own(cast[i].ID); own != nil {
			s.figure(own)
		} else {
			s.share(&cast[i], func() { s.figure(&cast[i]) })
		}
	}
	s.endList(len(cast))
	for i := range sight.Roles {
		s.item(i, `,"roles":[`)
		s.role(&sight.Roles[i])
	}
	s.endList(len(sight.Roles))
	s.write("}")
}

func (s *sheet) figure(f *engine.Figure) {
	if skills := f.EncodedSkills(); skills != "" {
		s.bare.figure, s.bare.figure.Skills = *f, nil
		s.valueWith(&s.bare.figure, `,"skills":`, skills)
	} else {
		s.value(f)
	}
}

func (s *sheet) role(role *engine.Role) {
	s.bare.role, s.bare.role.Moves = *role, nil
	s.unclosed(&s.bare.role)
	for i := range role.Moves {
		s.item(i, `,"moves":[`)
		s.move(&role.Moves[i])
	}
	s.endList(len(role.Moves))
	s.write("}")
}

func (s *sheet) move(m *engine.Move) {
	if fields := m.EncodedFields(); fields != "" {
		s.bare.move, s.bare.move.Fields = *m, nil
		s.valueWith(&s.bare.move, `,"fields":`, fields)
	} else {
		s.value(m)
	}
}

// valueWith writes an object with one more field, which is encoded already.
func (s *sheet) valueWith(object any, key, encoded string) {
	s.unclosed(object)
	s.write(key)
	s.splice(encoded)
	s.write("}")
}
