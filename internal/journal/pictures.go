package journal

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
)

// maxPictureBytes limits the pictures in one journal.
const maxPictureBytes = 32 << 20

// An Illustration is a picture that is not in the log, such as a handout's or a hero's.
type Illustration struct{ Title, Picture string }

// picture shows an uploaded picture. A built-in drawing has no file, and is left out.
func (d *document) picture(title, id string) {
	if !pictureid.Valid(id) {
		return
	}
	if !slices.Contains(d.pictures, id) {
		d.pictures = append(d.pictures, id)
	}
	d.block(fmt.Sprintf("![%s][picture-%d]", escape(title), slices.Index(d.pictures, id)+1))
}

// endWithPictures adds the illustrations, and then the bytes of every picture, so that the journal is one file that
// needs no server.
func (d *document) endWithPictures(about About) {
	if len(about.Illustrations) > 0 {
		d.block("## Pictures")
	}
	for _, illustration := range about.Illustrations {
		d.block("**" + escape(illustration.Title) + "**")
		d.picture(illustration.Title, illustration.Picture)
	}
	size := 0
	for i, id := range d.pictures {
		file := about.PictureFile(id)
		size += len(file)
		if size > maxPictureBytes {
			d.block(fmt.Sprintf("*A journal holds %d MB of pictures, so the later ones are left out.*", maxPictureBytes>>20))
			return
		}
		if file != nil {
			encoded := base64.StdEncoding.EncodeToString(file)
			d.block(fmt.Sprintf("[picture-%d]: data:%s;base64,%s", i+1, http.DetectContentType(file), encoded))
		}
	}
}
