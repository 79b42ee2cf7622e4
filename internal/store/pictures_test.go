package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
)

func addPicture(t *testing.T, s Store, holder string) string {
	t.Helper()
	id := pictureid.New()
	check(t, s.AddPicture(Picture{ID: id, Uploader: Uploader{Holder: holder}, Large: make([]byte, 1000)}))
	return id
}

// wantAfterADay looks for unused pictures twice, a day apart, and checks whether one is still there.
func wantAfterADay(t *testing.T, s Store, what, id string, want bool) {
	t.Helper()
	check(t, s.DeleteUnusedPictures(100, -1))
	check(t, s.DeleteUnusedPictures(200, 100))
	_, err := s.PictureFile(t.Context(), id, SmallPicture)
	if kept := !errors.Is(err, ErrNotFound); kept != want {
		t.Errorf("%s: kept is %v, want %v", what, kept, want)
	}
}

func TestAPictureIsKeptWhileAnyPartOfATableNamesIt(t *testing.T) {
	uses := map[string]func(s *Step, id string){
		"page":  func(s *Step, id string) { s.Pages = []Page{{ID: 1, Body: []byte(id)}} },
		"room":  func(s *Step, id string) { s.Room = []byte(id) },
		"log":   func(s *Step, id string) { s.Entries[0].Face = pictureid.FacePrefix + id },
		"state": func(s *Step, id string) { s.Game.Saved.State = []byte(id) },
		"content": func(s *Step, id string) {
			s.Game.Saved.Content = map[string]json.RawMessage{"hash": []byte(id)}
			s.Game.NewContent = []string{"hash"}
		},
	}
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		for name, use := range uses {
			id := addPicture(t, s, name)
			for _, table := range []string{name, "another"} {
				first := step(table, 1)
				use(first, id)
				check(t, s.Commit(first))
			}
			check(t, s.Delete(name))
			wantAfterADay(t, s, "another table's "+name, id, true)
			next := step("another", 2)
			next.Pages = []Page{{ID: 1}}
			next.Room = []byte("later room")
			check(t, s.Commit(next))
			wantAfterADay(t, s, "an earlier "+name, id, name != "page" && name != "room")
			check(t, s.Delete("another"))
			wantAfterADay(t, s, "a deleted table's "+name, id, false)
		}
	})
}

func TestAPictureIsKeptWhileALibraryCanUndoBackToIt(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		id := addPicture(t, s, "owner")
		save := func(revision, historyBytes int64, body string) {
			change := &Change{ID: fmt.Sprint(revision), Note: []byte("note"), MaxBytes: historyBytes}
			pack := Pack{Owner: "owner", ID: "p", Revision: revision, About: []byte("{}"), Body: []byte(body), Change: change}
			check(t, s.SavePack(t.Context(), pack))
		}
		save(1, 1000, id)
		wantAfterADay(t, s, "a pack", id, true)
		save(2, 1000, "none")
		wantAfterADay(t, s, "its history", id, true)
		save(3, 0, "still none")
		wantAfterADay(t, s, "history that is forgotten", id, false)

		id = addPicture(t, s, "")
		check(t, s.KeepServerPictures(t.Context(), []string{id}))
		wantAfterADay(t, s, "the server's pack", id, true)
		check(t, s.KeepServerPictures(t.Context(), nil))
		wantAfterADay(t, s, "a pack that the server had", id, false)
	})
}

func TestPicturesCountUntilNodesDeleteThem(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		other := open()
		commitSteps(t, s, "t", 1)
		sizes := func() [2]int64 {
			usage, err := s.Usage(t.Context(), "")
			check(t, err)
			heads, err := s.Heads(t.Context(), "t")
			check(t, err)
			return [2]int64{usage.Bytes, heads["t"].Bytes}
		}
		before := sizes()
		addPicture(t, s, "t")
		if got := sizes(); got != [2]int64{before[0] + 1000, before[1] + 1000} {
			t.Errorf("the sizes went from %v to %v", before, got)
		}
		var nodes sync.WaitGroup
		for _, node := range []Store{s, other} {
			nodes.Go(func() { wantError(t, "deleting", node.DeleteUnusedPictures(1, 0), nil) })
		}
		nodes.Wait()
		if got := sizes(); got != before {
			t.Errorf("the sizes are %v, want %v", got, before)
		}
	})
}

func TestPicturesAreMovedAndBackedUp(t *testing.T) {
	from := open(t, t.TempDir())
	id := addPicture(t, from, "t")
	first := step("t", 1)
	first.Pages = []Page{{ID: 1, Body: []byte(id)}}
	check(t, from.Commit(first))
	moved := openPostgres(t, newDatabase(t))
	check(t, moved.CopyFromSQLite(t.Context(), from))
	wantAfterADay(t, moved, "a move", id, true)
	dir := t.TempDir()
	check(t, moved.Backup(t.Context(), dir+"/"+File))
	wantAfterADay(t, open(t, dir), "a backup", id, true)
}
