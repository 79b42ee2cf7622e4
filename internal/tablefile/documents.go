package tablefile

import (
	"encoding/json"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/spool"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

var errTooManyDocuments = fault.Refuse(
	"That file is too large: one state of its game uses over %d MiB of content.", maxDocumentsInMemory>>20)

// A documentSet holds a file's documents. Each comes once, and any later state may use it.
type documentSet struct {
	// unused has those that no state has used yet.
	unused      map[string]json.RawMessage
	unusedBytes int
	// used has the rest, which may be too many for memory. places says where each one is in it.
	used   spool.Buffer
	places map[string]place
}

type place struct {
	offset int64
	size   int
}

func (d *documentSet) add(doc *document) error {
	if d.unused == nil {
		d.unused = map[string]json.RawMessage{}
		d.places = map[string]place{}
	}
	_, used := d.places[doc.ID]
	repeated := used || d.unused[doc.ID] != nil
	if repeated || !validToken(doc.ID) || !validNumbers(doc.Body) {
		return Damaged("content %.40q is repeated or malformed", doc.ID)
	}
	d.unused[doc.ID] = doc.Body
	d.unusedBytes += max(len(doc.Body), minRecord)
	if d.unusedBytes > maxDocumentsInMemory {
		return errTooManyDocuments
	}
	return nil
}

// fill gives a state its documents. It shares most of them with the previous state.
func (d *documentSet) fill(game *store.Game, ids []string, previous map[string]json.RawMessage) error {
	size := 0
	for _, id := range ids {
		if d.unused[id] != nil {
			game.NewContent = append(game.NewContent, id)
		}
		body, err := d.take(id, previous)
		if err != nil {
			return err
		}
		size += len(body)
		if size > maxDocumentsInMemory {
			return errTooManyDocuments
		}
		game.Saved.Content[id] = body
	}
	return nil
}

func (d *documentSet) take(id string, previous map[string]json.RawMessage) (json.RawMessage, error) {
	if body := previous[id]; body != nil {
		return body, nil
	}
	if body := d.unused[id]; body != nil {
		delete(d.unused, id)
		d.unusedBytes -= max(len(body), minRecord)
		d.places[id] = place{d.used.Size(), len(body)}
		_, err := d.used.Write(body)
		return body, err
	}
	at, known := d.places[id]
	if !known {
		return nil, Damaged("content %.40q is missing", id)
	}
	body := make([]byte, at.size)
	_, err := d.used.ReadAt(body, at.offset)
	return body, err
}
