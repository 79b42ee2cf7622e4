package table

import (
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAJournalHasTheReadersDatesAndTheWritersLines(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	annPlayer.do(move(ann, "feat"))
	evening := time.Date(f.clock.now.Year()+1, time.March, 5, 20, 0, 0, 0, time.UTC)
	f.restart(evening.Sub(f.clock.now))
	gm.do(post("One\r\ntwo\u202e\n\nThree", nil))
	query := &wire.JournalQuery{Pass: wire.Pass{Secret: annPlayer.secret}}
	holds := func(file download.File, err error) func(string) {
		f.check(err)
		return func(want string) {
			if !strings.Contains(string(file.Body), want) {
				t.Errorf("in %s, %q is not in:\n%s", query.Zone, want, file.Body)
			}
		}
	}
	for zone, day := range map[string]time.Time{"America/Los_Angeles": evening, "Asia/Tokyo": evening.AddDate(0, 0, 1)} {
		query.Zone = zone
		markdown := holds(f.hub.MarkdownJournal(f.Context(), f.id, query))
		markdown("## " + day.Format("Monday 2 January 2006") + "\n")
		markdown("> One  \n> two\n\n> Three\n")
		lonelog := holds(f.hub.LonelogJournal(f.Context(), f.id, query))
		lonelog("## Session 2\n*Date: " + day.Format(time.DateOnly) + "*\n")
		lonelog("\n@ Ann does a feat\n")
		lonelog("\nOne  \ntwo\n\nThree\n")
	}
	query.Zone = "Mars/Olympus"
	_, err := f.hub.MarkdownJournal(f.Context(), f.id, query)
	f.fails(err, fault.Refused, "no time zone")
}
