package library

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
	"github.com/deckhand-rpg/deckhand/internal/picture/picturetest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// loadZip loads a zip of some files, each a name followed by its content.
func (f *fixture) loadZip(files ...string) error {
	var body bytes.Buffer
	archive := zip.NewWriter(&body)
	for i := 0; i < len(files); i += 2 {
		entry, err := archive.Create(files[i])
		f.check(err)
		_, err = entry.Write([]byte(files[i+1]))
		f.check(err)
	}
	f.check(archive.Close())
	_, err := f.lib.Load(f.Context(), &wire.PackFile{PackKey: marshKey, Name: "marsh.zip", File: body.Bytes()})
	return err
}

func (f *fixture) hasPicture(id string) bool {
	_, err := f.lib.Pictures().File(f.Context(), id, store.LargePicture)
	return err == nil
}

func marshWith(id string) string {
	return strings.Replace(marsh, "hits: 3", "hits: 3, face: 'picture:"+id+"'", 1)
}

func TestAPackTravelsInAZipWithItsPictures(t *testing.T) {
	f := newFixture(t)
	id := pictureid.New()
	stray := pictureid.New()
	small := string(picturetest.Small())
	f.check(f.loadZip("Marsh/marsh.YAML", marshWith(id), `Marsh\pictures\`+id+".png", small,
		"__MACOSX/Marsh/._marsh.yaml", "", stray+".png", small))
	f.equal("a picture that the pack does not use is kept", f.hasPicture(stray), false)
	file, err := f.lib.Export(t.Context(), "suits", &wire.PackEntry{PackKey: marshKey})
	f.check(err)
	f.equal("the name", file.Name, "deckhand-Marsh.zip")
	t.Run("on another server", func(t *testing.T) {
		other := newFixture(t)
		_, err := other.lib.Load(t.Context(), &wire.PackFile{PackKey: marshKey, Name: file.Name, File: file.Body})
		other.check(err)
		other.equal("the picture has come", other.hasPicture(id), true)
	})
}

func TestAFaultyZipLeavesNothing(t *testing.T) {
	f := newFixture(t)
	id := pictureid.New()
	name := picture.Folder + id + ".png"
	small := string(picturetest.Small())
	f.fails(f.loadZip(name, small), fault.Refused, "must hold one YAML file")
	f.fails(f.loadZip("m.yaml", marshWith(id), name, "<svg/>"), fault.Refused, "SVG")
	f.fails(f.loadZip("m.yaml", marshWith(id), name, small[:60]), fault.Refused, "cut short")
	f.fails(f.loadZip("m.yaml", strings.Repeat(" ", 8<<20+1)), fault.Refused, "too large")
	f.fails(f.loadZip("m.yaml", marshWith(id)+"oops: 1", name, small), fault.Refused, "oops")
	f.equal("the picture is kept", f.hasPicture(id), false)
	f.serverIsFull = true
	f.fails(f.loadZip("m.yaml", marshWith(id), name, small), fault.Refused, "full")
}
