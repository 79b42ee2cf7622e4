package wire

import "github.com/deckhand-rpg/deckhand/internal/engine"

// Moment is a SharedRoom whose Company, which seldom changes, comes encoded.
type Moment struct {
	Company            string
	Version, Countdown int64
}

// Encoded is a company's fields, for a Moment.
func (c *Company) Encoded() (string, error) {
	object, err := Encode(c)
	if err != nil {
		return "", err
	}
	return string(object[len("{") : len(object)-len("}")]), nil
}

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
func Tell(room Moment, updates []SeatUpdate) ([]Spliced, error) {
	s, messages := sheets.Get().(*sheet), make([]Spliced, len(updates))
	s.untaken.Store(int32(len(messages)))
	for i := range updates {
		messages[i] = Spliced{s, s.written(func() { s.update(room, &updates[i]) })}
	}
	if s.err != nil {
		return nil, s.err
	}
	return messages, nil
}

func (s *sheet) update(room Moment, u *SeatUpdate) {
	s.number(`{"update":{"room":{"version":`, room.Version)
	s.optionalNumber(`,"countdown":`, room.Countdown)
	s.write(",")
	s.write(room.Company)
	s.ownRoomFields(&u.Room)
	for i, orders := range u.Orders {
		s.splice(item(i, `,"orders":[`), orders)
	}
	s.endList(len(u.Orders))
	s.write(`},"game":{`)
	s.game(&u.Game)
	for i, entry := range u.Entries {
		s.write(item(i, `,"entries":[`))
		s.share(entry, func() { s.entry("", entry) })
	}
	s.endList(len(u.Entries))
	s.flag(`,"gap":`, u.Gap)
	s.write("}}")
}

func (s *sheet) game(sight *engine.Sight) {
	s.share(sight.Base, func() { s.viewFields(sight.Base) })
	cast := sight.Base.Cast
	for i := range cast {
		s.write(item(i, `,"cast":[`))
		if own := sight.Own(cast[i].ID); own != nil {
			s.figure(own)
		} else {
			s.share(&cast[i], func() { s.figure(&cast[i]) })
		}
	}
	s.endList(len(cast))
	for i := range sight.Roles {
		s.write(item(i, `,"roles":[`))
		s.role(&sight.Roles[i])
	}
	s.endList(len(sight.Roles))
	s.write("}")
}

func (s *sheet) figure(f *engine.Figure) {
	s.write("{")
	s.figureFields(f)
	if skills := f.EncodedSkills(); skills != "" {
		s.splice(`,"skills":`, skills)
	} else if len(f.Skills) > 0 {
		s.rare(`,"skills":`, f.Skills)
	}
	s.write("}")
}

func (s *sheet) role(role *engine.Role) {
	s.id(`{"actor":`, &role.Actor)
	s.prompt(`,"prompt":`, role.Prompt)
	optionalList(&s.buffer, `,"zones":`, role.Zones, (*buffer).zone)
	for i := range role.Moves {
		s.write(item(i, `,"moves":[`))
		s.move(&role.Moves[i])
	}
	s.endList(len(role.Moves))
	s.write("}")
}

func (s *sheet) move(m *engine.Move) {
	s.write("{")
	s.moveFields(m)
	if fields := m.EncodedFields(); fields != "" {
		s.splice(`,"fields":`, fields)
	} else if len(m.Fields) > 0 {
		s.rare(`,"fields":`, m.Fields)
	}
	s.write("}")
}

// item is what goes before the item of a list at some index. The first opens the list.
func item(i int, opening string) string {
	if i == 0 {
		return opening
	}
	return ","
}

// endList closes a list of so many items, if there were any to open it.
func (s *sheet) endList(items int) {
	if items > 0 {
		s.write("]")
	}
}
