package table

import (
	"regexp"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
)

func TestAFileWithDamagedRealCardsIsRefused(t *testing.T) {
	f, player, ogre := annAgainstOgre(t)
	player.do(withCards(ann, "attack", "9c", ogre))
	records := f.decompressed(f.export())
	edited := func(fromAndTo ...string) string {
		changed := strings.NewReplacer(fromAndTo...).Replace(records)
		f.equal("records with "+fromAndTo[0], changed != records, true)
		return changed
	}
	const start = `"real":{`
	files := map[string]string{
		edited(`"packs":1`, `"packs":10001`, start, start+`"surplus":-520000,`):  "count of real cards",
		edited(`["unnamed",`, `[null,`):                                          "that no pack has",
		edited(`"pending":[{`, `"pending":[{"answers":[{"cards":["unnamed"]}],`): "that no pack has",
		edited(`"cards":["9c"]`, `"cards":[null]`):                               "waits for a card is malformed",
	}
	for file, cause := range files {
		_, err := f.hub.Import(f.Context(), owner, strings.NewReader(compressed(file)))
		f.fails(err, fault.Refused, cause)
	}
}

func TestAFileThatMixesDealtAndRealCardsIsRefused(t *testing.T) {
	f := postFight(t, "suits", "warrior")
	f.host.do(move(engine.GM, engine.VerbFlipCard))
	records := f.decompressed(f.export())
	states := regexp.MustCompile(`"format":\d+,"state":\{`).FindAllStringIndex(records, -1)
	last := states[len(states)-1][1]
	mixed := records[:last] + `"real":{},` + records[last:]
	_, err := f.hub.Import(f.Context(), owner, strings.NewReader(compressed(mixed)))
	f.fails(err, fault.Refused, "only some states")
}
