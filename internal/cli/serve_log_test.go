package cli

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func wantText(t *testing.T, text string, kept, hidden []string) {
	t.Helper()
	for _, words := range kept {
		if !strings.Contains(text, words) {
			t.Errorf("%q is missing from:\n%s", words, text)
		}
	}
	for _, words := range hidden {
		if strings.Contains(text, words) {
			t.Errorf("%q is in:\n%s", words, text)
		}
	}
}

func newLog(t *testing.T, format string) (*slog.Logger, *strings.Builder) {
	var written strings.Builder
	log, err := (&logOptions{format, "debug"}).open(&written)
	check(t, err)
	return log, &written
}

// A panickingChance panics with a message that lists the deck.
type panickingChance struct{}

func (panickingChance) Pick(from card.Pile) int {
	panic(fmt.Sprintf("the deck is %v, or as numbers %d; top secret", from, from))
}

func TestAPanicIsLoggedByItsPlaceAlone(t *testing.T) {
	log, written := newLog(t, "json")
	db, err := store.Open(t.Context(), t.TempDir())
	check(t, err)
	defer db.Close()
	rules, err := (&homebrew{}).load()
	check(t, err)
	hub := table.NewHub(table.Config{Store: db, Games: rules, Log: log, Chance: panickingChance{}})
	defer hub.Close()
	if _, err := hub.Create(&wire.NewTable{Owner: owner, Game: rules[0].Info().ID, Mode: "sample"}); err == nil {
		t.Fatal("nothing was drawn")
	}
	wantText(t, written.String(), []string{
		"panic", "panickingChance.Pick", "serve_log_test.go:",
	}, []string{"the deck is", "top secret", "(0x", "{0x"})

	written.Reset()
	site := httptest.NewUnstartedServer(nil)
	site.Config = newHTTPServer(log)
	site.Config.Handler = http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_ = r.URL.Path[len(r.URL.Path)+4710]
	})
	site.Start()
	if response, err := http.Get(site.URL); err == nil {
		t.Errorf("a panic was answered: %v", response.Body.Close())
	}
	site.Close()
	wantText(t, written.String(), []string{"index out of range", "serve_log_test.go:"}, []string{"[4711]"})
}

func TestAnErrorIsLoggedWithoutItsCardsAndKeys(t *testing.T) {
	for _, format := range []string{"text", "json"} {
		log, written := newLog(t, format)
		key := rand.Text()
		refusal := engine.Refuse("S14", "Ann has no trump left.")
		log.Error("a table failed", "table", "k3vq7hx2m5ad", "error", fmt.Errorf("the bot cannot play: %w", refusal))
		const unreachable = "cannot reach postgres://gm:op@n-sesame@db/tables with password=letmein: "
		log.Error("a table failed", "error", errors.New(unreachable+key+" 0123456789abcdef0123456789abcdef"))
		log.Error("a table failed", "error", errors.New("database or disk is full"))
		hidden := []string{"no trump", "sesame", "letmein", key, "0123456789", "of Spades"}
		for c := card.Card(1); c <= card.PackSize; c++ {
			err := fmt.Errorf("the table has 2 of the card %q: [%s] %s, the Queen of Spades", c, c, c.Pretty())
			log.With("error", err).Error("a table cannot be opened")
			hidden = append(hidden, `"`+c.String(), "["+c.String(), c.Pretty())
		}
		kept := []string{"k3vq7hx2m5ad", "the bot cannot play", "S14", "db/tables", "database or disk is full"}
		wantText(t, written.String(), kept, hidden)
	}
}

func TestASessionLeavesNoSecretInTheOutput(t *testing.T) {
	hostKey, guest := "a-host-key-in-plain-words", "a-guest-secret-in-plain-words"
	t.Setenv("DECKHAND_HOST_KEY", hostKey)
	p := startServer(t, "--data", t.TempDir(), "--log-level", "debug", "--log-format", "json", "--address-tables", "1")
	if _, err := p.newTable(""); err == nil {
		t.Error("a table was made without the key")
	}
	pass, err := servertest.Post[wire.Pass](p.base+"api/tables", wire.NewTable{
		Owner: owner, HostKey: hostKey, Game: games.All[0].Info().ID, Mode: "sample",
	})
	check(t, err)
	if _, err := p.newTable(hostKey); err == nil {
		t.Error("a second table was made")
	}
	gm, err := servertest.Sit(p.base, pass)
	check(t, err)
	reply, err := gm.Do(wire.Ask{Type: wire.AskInvite})
	check(t, err)
	invite := path.Base(reply.Link.URL)
	_, err = servertest.Post[wire.Pass](p.base+"api/tables/"+pass.Table+"/seats", wire.Join{Invite: invite, Secret: guest})
	check(t, err)
	_, err = gm.Do(wire.Ask{Type: wire.AskChat, Text: "The butler did it"})
	check(t, err)
	// Some chat programs escape a link's #, which sends its secret to the server.
	mangled, err := http.Get(p.base + "%23/seat/" + pass.Table + "/" + guest + "?" + hostKey)
	check(t, errors.Join(err, mangled.Body.Close()))
	gm.Close()
	p.kill()

	log := p.log.String()
	for line := range strings.Lines(log) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
	kept := []string{"your host key", `"route":"POST /api/tables/{table}/seats"`, `"limit":"address-tables"`}
	wantText(t, p.banner+log, kept, []string{hostKey, guest, owner, pass.Secret, invite, "butler"})
	dealt := cardName.FindString(gm.Received.String())
	if dealt == "" || cardName.MatchString(strings.ReplaceAll(log, pass.Table, "")) {
		t.Errorf("the seat saw %q, and the log is:\n%s", dealt, log)
	}
}
