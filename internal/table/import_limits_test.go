package table

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/tablefile"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// addPosts lengthens the log of a table that nobody is connected to, in steps of the given size.
func (f *fixture) addPosts(steps, each int, text func() string) {
	f.Helper()
	for range steps {
		f.check(f.hub.withTable(f.Context(), f.id, func(t *table) error {
			return t.apply(f.Context(), "", func(s *step) error {
				for range each {
					lines := []engine.Text{engine.Say("%v", text())}
					s.log(engine.Event{Kind: wire.KindPost, Head: engine.Say("The GM"), Lines: lines})
				}
				return nil
			})
		}))
	}
}

// exportAndImport exports and imports a table, and gives the size of its file.
func (f *fixture) exportAndImport() int64 {
	f.Helper()
	file, err := os.Create(filepath.Join(f.TempDir(), "table"))
	f.check(err)
	defer file.Close()
	f.check(f.hub.Export(f.Context(), f.id, file))
	size, err := file.Seek(0, io.SeekCurrent)
	f.check(err)
	pass, err := f.hub.Import(f.Context(), owner, io.NewSectionReader(file, 0, size))
	f.check(err)
	from, err := f.store.Load(f.Context(), f.id)
	f.check(err)
	to, err := f.store.Load(f.Context(), pass.Table)
	f.check(err)
	f.equal("entries", to.LastEntry, from.LastEntry+1)
	return size
}

// noise gives posts that do not compress.
func noise(seed uint64) func() string {
	random := rand.New(rand.NewPCG(seed, 0))
	return func() string {
		letters := make([]rune, MaxPost)
		for i := range letters {
			letters[i] = 0x4e00 + random.Int32N(20000)
		}
		return string(letters)
	}
}

// escaped gives a post that grows sixfold as JSON, and compresses very well.
func escaped() string { return strings.Repeat("<", MaxPost) }

func TestAFullTableImportsUnderTheSameQuota(t *testing.T) {
	f := newTable(t, "")
	f.host.leave()
	f.addPosts(1, 64, escaped)
	f.addPosts(4, 1, noise(1))
	heads, err := f.store.Heads(f.Context(), f.id)
	f.check(err)
	f.restartWithQuota(Quota{TableBytes: heads[f.id].Bytes - 1000})
	f.exportAndImport()
}

func TestTablesOfHundredsOfMegabytesMove(t *testing.T) {
	if os.Getenv("DECKHAND_SOAK") == "" {
		t.Skip("it takes a minute: set DECKHAND_SOAK=1")
	}
	for name, text := range map[string]func() string{"packs badly": noise(2), "packs too well": escaped} {
		f := tableOf(t, toyGame(), "", engine.Fair{})
		f.host.leave()
		f.restartWithQuota(Quota{TableBytes: 500e6})
		f.addPosts(140, 50, text)
		t.Logf("a table that %s has a file of %d MiB", name, f.exportAndImport()>>20)
	}
}

func TestAnImportThatFailsAfterABatchLeavesNothing(t *testing.T) {
	f := newTable(t, "")
	before, err := f.store.Usage(f.Context(), "")
	f.check(err)
	var progress int64
	steps := func(yield func(*store.Step, error) bool) {
		progress = importBatchBytes
		if yield(&store.Step{Table: "new", Number: 1}, nil) {
			yield(nil, fault.Refuse("That file is cut short."))
		}
	}
	f.fails(f.hub.storeImport(f.Context(), "new", "", steps, func() int64 { return progress }), fault.Refused, "cut short")
	after, err := f.store.Usage(f.Context(), "")
	f.check(err)
	f.equal("what is stored", after, before)
}

func TestAHeroWithoutASeatCanBeClaimedAfterAnImport(t *testing.T) {
	f := newTable(t, "duel")
	f.host.do(newHero("Ann", ""))
	f.join(hero("Bob"))
	records := f.decompressed(f.export())
	const bobsSeat = `,{"id":"s2","has":[2]}`
	f.equal("Bob's seat in the file", strings.Contains(records, bobsSeat), true)
	for _, file := range []string{records, strings.Replace(records, bobsSeat, "", 1)} {
		moved := f.imported(compressed(file))
		rival := moved.claimAndApprove(bob)
		f.equal("whom the host plays", rival.seatOf(moved.host).Runs, []engine.ID{ann})
		f.equal("whom the rival plays", rival.seatOf(rival).Runs, []engine.ID{bob})
	}
}

func TestAnOwnersFileNeverHoldsADuelThatBeganAfterItWasAnnounced(t *testing.T) {
	f, _, _ := friendsDuel(t)
	_, err := f.hub.export(f.Context(), f.id, ownersShare, io.Discard)
	f.fails(err, fault.Refused, "once it is over")
}

func TestAFileMayHoldAsManySeatsAsATable(t *testing.T) {
	if most := MaxSeats + engine.MaxCast + 1; tablefile.MaxSeats < most {
		t.Errorf("a file may hold %d seats, and a table can have %d", tablefile.MaxSeats, most)
	}
}
