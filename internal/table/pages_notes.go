package table

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A private note belongs to the seat that wrote it. It moves only when the same person gets a new seat in place of
// that one.

// moveNotes gives a person the notes of the seat that they had before, which may be gone already.
func (s *step) moveNotes(from string, to *seat) error {
	notes, err := s.notesOf(from)
	if err != nil {
		return err
	}
	for _, note := range notes {
		note.Writer = to.ID
		row, err := note.encode()
		if err != nil {
			return err
		}
		s.changedPages = append(s.changedPages, row)
		to.NoteEdits++
	}
	return nil
}

func (s *step) notesOf(seatID string) ([]page, error) {
	if s.room.LastPage == 0 {
		return nil, nil
	}
	pages, err := s.pages()
	return slices.DeleteFunc(pages, func(p page) bool { return p.Kind != wire.PageNote || p.Writer != seatID }), err
}

// format1Writers says whose notes were whose in format 1, where they followed a character or the GM's role.
func (r *room) format1Writers() map[engine.ID]string {
	writers := map[engine.ID]string{engine.GM: r.host().ID}
	for _, st := range r.Seats {
		for _, id := range slices.Concat(st.Has, st.Lent) {
			writers[id] = st.ID
		}
	}
	return writers
}

// upgrade gives a page of format 1 its writer and its first revision.
func (p *page) upgrade(writers map[engine.ID]string) {
	p.Revision = 1
	if p.Kind == wire.PageNote {
		p.Writer = writers[cmp.Or(p.Character, engine.GM)]
	}
}
