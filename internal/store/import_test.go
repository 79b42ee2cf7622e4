package store

import (
	"encoding/json"
	"slices"
	"testing"
	"time"
)

// importStep stores one step of an import, with a row in each of tableParts. The last step creates the table.
func importStep(s Store, table string, number int64, last bool) error {
	st := step(table, number)
	st.Header, st.Room = nil, nil
	if last {
		st.Header = &Header{Owner: "owner"}
		st.Room = []byte("room")
	}
	st.Entries[0].Chapter = true
	st.Pages = []Page{{ID: 1, Body: []byte("page")}}
	st.Game.Saved.Content = map[string]json.RawMessage{"a": []byte("1")}
	st.Game.NewContent = []string{"a"}
	return s.Import(func(yield func(*Step, error) bool) { yield(st, nil) })
}

func databaseOf(s Store) *database {
	if p, ok := s.(*Postgres); ok {
		return &p.database
	}
	return &s.(*SQLite).database
}

func TestAKilledImportLeavesNoRows(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		importer := open()
		commitSteps(t, importer, "played", 2)
		server := databaseOf(open())
		before := dump(t, server)
		check(t, importStep(importer, "killed", 1, false))

		stop := server.startImportCleanup(time.Millisecond)
		defer stop()
		eventually(t, "only the played table's rows are left", func() bool { return slices.Equal(dump(t, server), before) })

		wantError(t, "resuming the import", importStep(importer, "killed", 2, true), ErrConflict)
		if after := dump(t, server); !slices.Equal(after, before) {
			t.Errorf("resuming left %v", after)
		}
	})
}

func TestAnImportOnAnotherNodeIsLeftToFinish(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		importer := open()
		server := databaseOf(open())
		var seen []unfinishedImport
		for number := int64(1); number <= 3; number++ {
			check(t, importStep(importer, "t", number, false))
			var err error
			seen, err = server.deleteStalledImports(t.Context(), seen)
			check(t, err)
		}

		// The import finishes after the clean-up has chosen to delete it.
		check(t, importStep(importer, "t", 4, true))
		finished := dump(t, server)
		check(t, server.deleteImport(seen[0]))
		if after := dump(t, server); !slices.Equal(after, finished) {
			t.Errorf("of %d rows, %d are left", len(finished), len(after))
		}
		if seqs := seqsOf(t, importer, Query{}); len(seqs) != 8 {
			t.Errorf("the log has the entries %v", seqs)
		}
	})
}
