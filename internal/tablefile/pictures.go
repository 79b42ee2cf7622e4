package tablefile

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
)

// Picture is the large size of a picture that the table uses. It keeps its ID, by which other records name it.
type Picture struct {
	ID   string `json:"id"`
	File []byte `json:"file"`
}

// NamedPictures gives the IDs that occur in what has been written, so that a file brings only the pictures of what
// is in it.
func (w *Writer) NamedPictures() []string { return slices.Sorted(maps.Keys(w.namedPictures)) }

// WritePicture takes pictures in the order of their IDs.
func (w *Writer) WritePicture(p *Picture) error {
	pixels, err := picture.Pixels(p.File)
	if err != nil {
		return err
	}
	w.cost.addPicture(pixels)
	return w.write(Record{longRecord: longRecord{Picture: p}})
}

// acceptPicture checks only the header. Whoever stores the picture decodes it.
func (r *Reader) acceptPicture(p *Picture) error {
	if !pictureid.Valid(p.ID) || p.ID <= r.lastPicture {
		return Damaged("its pictures are misnamed")
	}
	r.lastPicture = p.ID
	pixels, err := picture.Pixels(p.File)
	if err != nil {
		return Damaged("one of its pictures cannot be read")
	}
	r.cost.addPicture(pixels)
	if r.cost.minFileSize() > r.file.Size() {
		return errCompressedTooWell
	}
	return nil
}
