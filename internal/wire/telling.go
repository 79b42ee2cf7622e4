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
	d, messages := drafts.Get().(*draft), make([]Spliced, len(updates))
	defer d.recycle()
	for i := range updates {
		messages[i].stretch = d.written(func() { d.update(room, &updates[i]) })
	}
	if d.err != nil {
		return nil, d.err
	}
	d.issue(messages)
	return messages, nil
}

// theMoment stands in for an address, since all the updates are of one.
type theMoment struct{}

func (d *draft) update(room Moment, u *SeatUpdate) {
	d.share(theMoment{}, func() {
		d.number(`{"update":{"room":{"version":`, room.Version)
		d.optionalNumber(`,"countdown":`, room.Countdown)
		d.write(",")
		d.write(room.Company)
	})
	d.ownRoomFields(&u.Room)
	for i, orders := range u.Orders {
		d.splice(item(i, `,"orders":[`), orders)
	}
	d.endList(len(u.Orders))
	d.write(`},"game":{`)
	d.game(&u.Game)
	for i, entry := range u.Entries {
		d.write(item(i, `,"entries":[`))
		d.share(entry, func() { d.entry("", entry) })
	}
	d.endList(len(u.Entries))
	d.flag(`,"gap":`, u.Gap)
	d.write("}}")
}

func (d *draft) game(sight *engine.Sight) {
	d.share(sight.Base, func() { d.viewFields(sight.Base) })
	cast := sight.Base.Cast
	for i := range cast {
		key := item(i, `,"cast":[`)
		if own := sight.Own(cast[i].ID); own != nil {
			d.figure(key, own)
		} else {
			d.share(&cast[i], func() { d.figure(key, &cast[i]) })
		}
	}
	d.endList(len(cast))
	for i := range sight.Roles {
		d.write(item(i, `,"roles":[`))
		d.role(&sight.Roles[i])
	}
	d.endList(len(sight.Roles))
	d.write("}")
}

func (d *draft) figure(key string, f *engine.Figure) {
	d.write(key)
	d.write("{")
	d.figureFields(f)
	if skills := f.EncodedSkills(); skills != "" {
		d.splice(`,"skills":`, skills)
	} else if len(f.Skills) > 0 {
		d.rare(`,"skills":`, f.Skills)
	}
	d.write("}")
}

func (d *draft) role(role *engine.Role) {
	d.id(`{"actor":`, &role.Actor)
	d.prompt(`,"prompt":`, role.Prompt)
	optionalList(&d.buffer, `,"zones":`, role.Zones, (*buffer).zone)
	for i := range role.Moves {
		d.write(item(i, `,"moves":[`))
		d.move(&role.Moves[i])
	}
	d.endList(len(role.Moves))
	d.write("}")
}

func (d *draft) move(m *engine.Move) {
	d.write("{")
	d.moveFields(m)
	if fields := m.EncodedFields(); fields != "" {
		d.splice(`,"fields":`, fields)
	} else if len(m.Fields) > 0 {
		d.rare(`,"fields":`, m.Fields)
	}
	d.write("}")
}

// item is what goes before the item of a list at some index. The first opens the list.
func item(i int, opening string) string {
	if i == 0 {
		return opening
	}
	return ","
}

// endList closes a list of so many items, if there were any to open it.
func (d *draft) endList(items int) {
	if items > 0 {
		d.write("]")
	}
}
