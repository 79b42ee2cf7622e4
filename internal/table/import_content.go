package table

import (
	"encoding/json"

	"github.com/deckhand-rpg/deckhand/internal/spool"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

var errTooMuchContent = refuse("That file is too large: one state of its game uses over %d MiB of content.", maxContent>>20)

// importedContent is a file's documents. Each comes once, and any later state may use it.
type importedContent struct {
	// waiting is those that no state has used yet.
	waiting      map[string]json.RawMessage
	waitingBytes int
	used         spool.Buffer
	places       map[string]contentPlace
}

type contentPlace struct {
	offset int64
	size   int
}

func (c *importedContent) add(doc *fileContent) error {
	if c.waiting == nil {
		c.waiting, c.places = map[string]json.RawMessage{}, map[string]contentPlace{}
	}
	_, used := c.places[doc.ID]
	if used || c.waiting[doc.ID] != nil || !token.MatchString(doc.ID) || !soundNumbers(doc.Body) {
		return damagedFile("content %.40q is repeated or malformed", doc.ID)
	}
	c.waiting[doc.ID] = doc.Body
	c.waitingBytes += max(len(doc.Body), minRecord)
	if c.waitingBytes > maxContent {
		return errTooMuchContent
	}
	return nil
}

// fill gives a state its documents, most of which it shares with the state before.
func (c *importedContent) fill(game *store.Game, uses []string, before map[string]json.RawMessage) error {
	size := 0
	for _, id := range uses {
		if c.waiting[id] != nil {
			game.NewContent = append(game.NewContent, id)
		}
		body, err := c.take(id, before)
		if err != nil {
			return err
		}
		size += len(body)
		if size > maxContent {
			return errTooMuchContent
		}
		game.Saved.Content[id] = body
	}
	return nil
}

func (c *importedContent) take(id string, before map[string]json.RawMessage) (json.RawMessage, error) {
	if body := before[id]; body != nil {
		return body, nil
	}
	if body := c.waiting[id]; body != nil {
		delete(c.waiting, id)
		c.waitingBytes -= max(len(body), minRecord)
		c.places[id] = contentPlace{c.used.Size(), len(body)}
		_, err := c.used.Write(body)
		return body, err
	}
	place, known := c.places[id]
	if !known {
		return nil, damagedFile("content %.40q is missing", id)
	}
	body := make([]byte, place.size)
	_, err := c.used.ReadAt(body, place.offset)
	return body, err
}
