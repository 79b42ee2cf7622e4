package spreadsheet

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

const (
	// maxChecked bounds how many entries the game is asked about in all, counting those of the other packs each time.
	maxChecked = 100_000
	leastBatch = 32
)

// decode makes the game's own pack of some entries.
func decode(game engine.Game, kind string, entries []entry) (any, error) {
	objects := make([]object, len(entries))
	for i, e := range entries {
		objects[i] = e.object
	}
	data, err := json.Marshal(object{kind: objects})
	if err != nil {
		return nil, err
	}
	pack := game.NewPack()
	return pack, json.Unmarshal(data, pack)
}

// askGame returns the game's complaints about some entries, laid over the other packs.
func (im *importer) askGame(entries []entry) error {
	pack, err := decode(im.game, im.list.Kind, entries)
	if err == nil {
		_, err = im.game.Rules(append(slices.Clip(im.beside), pack)...)
	}
	return err
}

// checkRules gives the entries that the game accepts. A game may stop at its first complaint, so it is asked again
// from there on.
func (im *importer) checkRules(entries []entry) (valid []entry) {
	others := len(im.existing.byIdentity) + leastBatch
	size := others
	for checked := 0; len(entries) > 0; {
		if checked > maxChecked {
			im.fault(0, "so many rows break the game’s rules that those from row %d on were not checked", entries[0].row)
			return valid
		}
		batch := entries[:min(size, len(entries))]
		checked += others + len(batch)
		err := im.askGame(batch)
		if err == nil {
			valid = append(valid, batch...)
			entries = entries[len(batch):]
			size *= 2
			continue
		}
		passed, last := im.blame(batch, err)
		if last < 0 {
			im.fault(0, "the rows do not fit with the rest of the pack: %v", err)
			return valid
		}
		valid = append(valid, passed...)
		entries = entries[last+1:]
		size = others
	}
	return valid
}

var quotation = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// blame records each of a game's complaints at the entry that it quotes first.
// It gives the place of the last such entry, or -1, and the others before it.
func (im *importer) blame(batch []entry, err error) (passed []entry, last int) {
	complaints := map[string]string{}
	for complaint := range strings.SplitSeq(err.Error(), "\n") {
		quoted := quotation.FindString(complaint)
		name, _ := strconv.Unquote(quoted) // the games quote with %q
		// The name may be the very thing that is too long, and a list of choices may have no end.
		complaints[name] = fmt.Sprintf("%.500s", strings.Replace(complaint, quoted, yamlfile.Excerpt(name), 1))
	}
	last = -1
	for i, e := range batch {
		if complaint, blamed := complaints[im.existing.nameOf(e.object)]; blamed {
			im.rowFault(e.row, "%s", complaint)
			passed = append(passed, batch[last+1:i]...)
			last = i
		}
	}
	return passed, last
}
