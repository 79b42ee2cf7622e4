package table

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A reader is a seat as the log knows it. The game's secrets follow characters; whispers and notices stay with seats.
type reader struct {
	seat   string
	viewer engine.Viewer
}

func (r reader) mayRead(entry store.Entry) bool {
	return (entry.Seats == nil || slices.Contains(entry.Seats, r.seat)) &&
		(entry.Only == nil || slices.ContainsFunc(entry.Only, r.viewer.CanSee))
}

func (r reader) read(entries []store.Entry) []wire.Entry {
	var seen []wire.Entry
	for _, entry := range entries {
		if event, ok := entry.For(r.viewer); ok && r.mayRead(entry) {
			seen = append(seen, wire.Entry{Event: event, Seq: entry.Seq, At: entry.At})
		}
	}
	return seen
}

// readLog gives the latest wanted entries between two numbers, oldest first, and says whether it left any out.
func (h *Hub) readLog(ctx context.Context, id string, after, before int64, limit int, wanted func(store.Entry) bool) ([]store.Entry, bool, error) {
	var found []store.Entry
	for before > after+1 && len(found) <= limit {
		page, err := h.cfg.Store.Entries(ctx, id, before, int(min(before-after-1, PageSize+1)))
		if err != nil {
			return nil, false, err
		}
		if len(page) == 0 {
			break
		}
		before = page[len(page)-1].Seq
		found = append(found, slices.DeleteFunc(page, func(e store.Entry) bool { return e.Seq <= after || !wanted(e) })...)
	}
	more := len(found) > limit
	found = found[:min(len(found), limit)]
	slices.Reverse(found)
	return found, more, nil
}

// prose makes a person's words the lines of an event: none if they are blank. It refuses too many.
func prose(text string) ([]engine.Text, error) {
	if r := engine.CheckText(text); r != nil {
		return nil, refused(r)
	}
	if text = strings.TrimSpace(strings.Map(blankControl, text)); text == "" {
		return nil, nil
	}
	return []engine.Text{engine.Say("%v", text)}, nil
}

func blankControl(r rune) rune {
	if r != '\n' && unicode.IsControl(r) {
		return ' '
	}
	return r
}

func (s *step) chat(st *seat, ask *wire.Ask) error {
	r := s.room
	lines, err := prose(ask.Text)
	if err != nil {
		return err
	}
	if len(lines) == 0 {
		return refuse("Type something to say.")
	}
	speaker := engine.Member{Name: r.name(st)}
	switch runs := r.runs(st); {
	case ask.Character != engine.Nobody && ask.Character != engine.GM:
		if err := r.mayRun(st, ask.Character); err != nil {
			return err
		}
		speaker = r.actor(ask.Character)
	case r.isGM(st):
		speaker.ID, speaker.Face = engine.GM, "gm"
	case len(runs) > 0:
		speaker.ID, speaker.Face = runs[0], r.actor(runs[0]).Face
	}
	event := engine.Event{Kind: wire.KindChat, Actor: speaker.ID, Face: speaker.Face, Head: engine.Strong(speaker.Name), Lines: lines}
	if len(ask.To) == 0 {
		s.log(event)
		return nil
	}
	to, seats := slices.Compact(slices.Sorted(slices.Values(ask.To))), []string{st.ID}
	for _, id := range to {
		hearer := r.runner(id)
		if hearer == nil {
			return refuse("That whisper is for someone who is not at this table.")
		}
		seats = append(without(seats, hearer.ID), hearer.ID)
	}
	event.Kind, event.Head = wire.KindWhisper, engine.Say("%v to %v", event.Head, r.names(to))
	s.log(event, seats...)
	return nil
}
