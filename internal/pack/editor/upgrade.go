package editor

import (
	"encoding/json"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// packFormat numbers the shape of a stored pack. Each of packUpgrades leads to the next number.
const packFormat = 2

var packUpgrades = []func(pack engine.Object){toPackFormat2}

// toPackFormat2 gives the GM an opponent's text, which held the notes too.
func toPackFormat2(pack engine.Object) {
	for _, list := range []string{"monsters", "rivals", "opponents"} {
		for _, opponent := range pack.Object("content").Objects(list) {
			opponent.Rename("text", "notes")
		}
	}
}

// upgradePack gives a stored pack in today's format. Format 1 stored no number.
func upgradePack(body []byte) ([]byte, error) {
	var head struct {
		Format int `json:"format"`
	}
	if err := json.Unmarshal(body, &head); err != nil {
		return nil, errDamagedPack
	}
	if head.Format > packFormat {
		const format = "it was saved by a newer Deckhand (format %d; this one reads up to %d)"
		return nil, fmt.Errorf(format, head.Format, packFormat)
	}
	if head.Format == packFormat {
		return body, nil
	}
	var pack engine.Object
	if err := json.Unmarshal(body, &pack); err != nil {
		return nil, errDamagedPack
	}
	for _, next := range packUpgrades[max(head.Format, 1)-1:] {
		next(pack)
	}
	return json.Marshal(pack)
}
