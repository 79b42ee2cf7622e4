package table

import (
	"errors"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/spool"
)

// A table can be as large as its server allows, so its file has no fixed size. What is bounded is the work that
// each byte of a file can cause. Export and import count that work alike, and export pads a file that packs too well.
const (
	// MaxRecord and maxDocument bound one line: of content, which may be whole packs, or of anything else.
	MaxRecord   = 1 << 20
	maxDocument = 32 << 20
	// maxContent bounds the documents that are in memory at once: one state's, and those that no state has used yet.
	maxContent = 2 * maxDocument

	// A file may unpack to freeUnpacked, and to unpackedPerByte more for each of its bytes. No record counts less than minRecord.
	freeUnpacked    = 256 << 20
	unpackedPerByte = 100
	minRecord       = 512
	// The same goes for loading its states, with a document counted each time that a state uses it.
	freeLoaded    = 512 << 20
	loadedPerByte = 200
	// packDiscount is how much less a pack counts, since loading a state does not decode it.
	packDiscount = 16

	// baseFile is the size of file that any server takes.
	baseFile = 64 << 20
)

var errPackedTooWell = refuse("That file is too large: it unpacks to far more than an export of its size does.")

// An effort is the work of reading a file, in bytes.
type effort struct{ unpacked, loaded int64 }

func (e *effort) addRecord(size int) { e.unpacked += int64(max(size, minRecord)) }

func (e *effort) addState(saved engine.Saved, isPack func(id string) bool) {
	e.loaded += int64(len(saved.State))
	for id, body := range saved.Content {
		if isPack(id) {
			e.loaded += int64(len(body) / packDiscount)
		} else {
			e.loaded += int64(len(body))
		}
	}
}

// leastFile is the size of the smallest file that may cause this effort.
func (e *effort) leastFile() int64 {
	return max((e.unpacked-freeUnpacked)/unpackedPerByte, (e.loaded-freeLoaded)/loadedPerByte)
}

// withoutPacks gives rules that load a state without building its packs.
func withoutPacks(rules engine.Rules) engine.Rules {
	if shop, has := rules.(*editor.Game); has {
		rules, _ = shop.WithHomebrew(nil)
	}
	return rules
}

func usesPack(game engine.State, id string) bool {
	return slices.ContainsFunc(game.Shared().Homebrew, func(pack engine.Homebrew) bool { return pack.Body.ID() == id })
}

// MaxFile is the size of the largest file that the hub imports. A table that fits its quota exports to less.
func (h *Hub) MaxFile() int64 {
	most := h.cfg.Quota.TableBytes
	if most == 0 || most > math.MaxInt64/4 {
		return math.MaxInt64
	}
	return baseFile + 2*most
}

// FileTooLarge refuses a file beyond MaxFile.
func (h *Hub) FileTooLarge() error {
	return refuse("That file is too large: this server allows each table %s. Whoever runs it can raise --max-table-storage.",
		humanize.Bytes(uint64(h.cfg.Quota.TableBytes)))
}

// explainSpool words the failure of a temporary file. It leaves any other error as it is.
func (h *Hub) explainSpool(err error) error {
	if !errors.Is(err, spool.ErrNoRoom) {
		return err
	}
	h.cfg.Log.Error("a large table has no room in the temporary folder", "error", err)
	return fault(Failed, "A table this large needs a temporary file, and Deckhand could not write one. Set TMPDIR to a folder with room.")
}
