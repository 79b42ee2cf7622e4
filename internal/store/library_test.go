package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"testing"
)

func change(id string) *Change { return &Change{ID: id, Note: []byte(id), MaxBytes: 1 << 20} }

func changesOf(t *testing.T, s Store, owner string) (ids []string, bytes int64) {
	t.Helper()
	changes, err := s.Changes(t.Context(), owner)
	check(t, err)
	for _, c := range changes {
		ids = append(ids, c.ID)
		bytes += c.Bytes
	}
	return ids, bytes
}

func TestAChangeKeepsWhatItReplaced(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		ctx := t.Context()
		for i, body := range [][]byte{[]byte("first"), []byte("second"), nil} {
			pack := Pack{Owner: "ann", ID: "p", Revision: int64(i + 1), About: body, Body: body}
			pack.Change = change(fmt.Sprint(i))
			check(t, s.SavePack(ctx, pack))
		}
		s = open()
		for i, want := range []string{"", "first", "second"} {
			got, err := s.PackBefore(ctx, "ann", fmt.Sprint(i))
			if err != nil || string(got.Body) != want || string(got.About) != want || (got.Body == nil) != (i == 0) {
				t.Errorf("before change %d: %+v, %v", i, got, err)
			}
		}
		_, err := s.PackBefore(ctx, "bob", "1")
		wantError(t, "another's change", err, ErrNotFound)
		ids, bytes := changesOf(t, s, "ann")
		used, err := s.Usage(ctx, "")
		if fmt.Sprint(ids) != "[2 1 0]" || bytes == 0 || used.Bytes != bytes || err != nil {
			t.Errorf("changes %v of %d bytes, and usage %+v, %v", ids, bytes, used, err)
		}
	})
}

func TestTheOldestChangesGiveWay(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		revisions := map[string]int64{}
		save := func(owner, id string, room int64) string {
			revisions[owner+id]++
			c := &Change{ID: rand.Text(), Note: []byte("note"), MaxBytes: room}
			check(t, s.SavePack(t.Context(), Pack{
				Owner: owner, ID: id, Revision: revisions[owner+id], About: []byte("{}"), Body: []byte("body"), Change: c,
			}))
			return c.ID
		}
		save("bob", "busy", 1<<20)
		quiet := save("ann", "quiet", 1<<20)
		for range KeptPackChanges + 2 {
			save("ann", "busy", 1<<20)
		}
		ids, bytes := changesOf(t, s, "ann")
		if len(ids) != KeptPackChanges+1 || ids[KeptPackChanges] != quiet {
			t.Errorf("%d changes are kept, or a busy pack has crowded out a quiet one", len(ids))
		}
		save("ann", "busy", bytes/2)
		if ids, left := changesOf(t, s, "ann"); left > bytes/2 || len(ids) != KeptPackChanges/2 {
			t.Errorf("in half the room, %d changes take %d of %d bytes", len(ids), left, bytes)
		}
		latest := save("ann", "busy", 0)
		anns, _ := changesOf(t, s, "ann")
		bobs, _ := changesOf(t, s, "bob")
		if len(anns) != 1 || anns[0] != latest || len(bobs) != 1 {
			t.Errorf("with no room, Ann has %v and Bob %v", anns, bobs)
		}
	})
}

func TestOfRivalSavesOnlyTheWinnerIsKept(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		stores := []testStore{open(), open()}
		for revision := range int64(3) {
			var rivals sync.WaitGroup
			for i := range 4 {
				rivals.Go(func() {
					p := Pack{Owner: "o", ID: "p", Revision: revision + 1, About: []byte("{}"), Body: []byte("body")}
					p.Change = change(rand.Text())
					if err := stores[i%2].SavePack(t.Context(), p); err != nil {
						wantError(t, "a rival", err, ErrConflict)
					}
				})
			}
			rivals.Wait()
		}
		if ids, _ := changesOf(t, stores[0], "o"); len(ids) != 3 {
			t.Errorf("%d changes are kept", len(ids))
		}
	})
}

func TestAPackIsItsOwnersAndKeepsItsRevisionsInOrder(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		ctx := t.Context()
		for i, save := range []struct {
			owner    string
			revision int64
			want     error
		}{{"ann", 1, nil}, {"ann", 1, ErrConflict}, {"ann", 3, ErrConflict}, {"bob", 2, ErrConflict}, {"ann", 2, nil}} {
			pack := Pack{
				Owner: save.owner, ID: "p", Revision: save.revision, Saved: int64(i),
				About: []byte("about"), Body: fmt.Append(nil, "body ", i),
			}
			if err := s.SavePack(ctx, pack); !errors.Is(err, save.want) {
				t.Errorf("save %d gave %v", i, err)
			}
		}
		wantError(t, "deleting another's pack", s.SavePack(ctx, Pack{Owner: "bob", ID: "p", Revision: 3}), ErrConflict)
		pack, err := s.Pack(ctx, "ann", "p")
		listed, listErr := s.Packs(ctx, "ann")
		check(t, errors.Join(err, listErr, s.SavePack(ctx, Pack{Owner: "ann", ID: "p", Revision: 3})))
		if string(pack.Body) != "body 4" || len(listed) != 1 || listed[0].Size != 6 || listed[0].Revision != 2 {
			t.Errorf("got %+v and %+v", pack, listed)
		}
		if _, err := s.Pack(ctx, "ann", "p"); !errors.Is(err, ErrNotFound) {
			t.Errorf("a deleted pack gave %v", err)
		}
	})
}
