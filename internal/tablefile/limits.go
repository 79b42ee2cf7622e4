package tablefile

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// A table can be as large as its server allows, so its file has no fixed limit. What is limited is the work that
// each byte of a file can cause. The Writer and the Reader count that work in the same way, and the Writer pads a
// file that compresses too well.
const (
	// MaxRecord limits one line. That of a document, which may be a whole pack, or of a picture has maxDocument.
	MaxRecord   = 1 << 20
	maxDocument = 32 << 20
	// maxDocumentsInMemory limits the bytes of one state's documents, and of those that no state has used yet.
	maxDocumentsInMemory = 2 * maxDocument

	// A file may decompress to freeDecompressed bytes, and to decompressedPerByte more for each byte of its size.
	freeDecompressed    = 256 << 20
	decompressedPerByte = 100
	// minRecord is the least that a record counts as.
	minRecord = 512
	// Loading states is limited in the same way. A document counts each time that a state uses it.
	freeLoaded    = 512 << 20
	loadedPerByte = 200
	// packDiscount is how many times less a pack counts, since loading a state does not decode its packs.
	packDiscount = 16
)

var errCompressedTooWell = fault.Refuse(
	"That file is too large: it unpacks to far more than an export of its size does.")

// A readCost is the work of reading a file, in bytes.
type readCost struct{ decompressed, loaded int64 }

func (c *readCost) addRecord(size int) { c.decompressed += int64(max(size, minRecord)) }

func (c *readCost) addState(saved engine.Saved, isPack func(id string) bool) {
	c.loaded += int64(len(saved.State))
	for id, body := range saved.Content {
		if isPack(id) {
			c.loaded += int64(len(body) / packDiscount)
		} else {
			c.loaded += int64(len(body))
		}
	}
}

// addPicture counts each pixel as a byte that is loaded.
func (c *readCost) addPicture(pixels int64) { c.loaded += pixels }

// minFileSize is the size of the smallest file that is allowed to cost this much.
func (c *readCost) minFileSize() int64 {
	return max((c.decompressed-freeDecompressed)/decompressedPerByte, (c.loaded-freeLoaded)/loadedPerByte)
}
