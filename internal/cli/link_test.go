package cli

import (
	"bytes"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var printedOwner = regexp.MustCompile(`#/owner/(\S+)`)

// send posts a body with an owner key in its header, and wants it accepted.
func (p *process) send(t *testing.T, route, ownerKey string, body []byte) []byte {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, p.base+"api/"+route, bytes.NewReader(body))
	check(t, err)
	request.Header.Set(wire.HeaderOwner, ownerKey)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer response.Body.Close()
	var answer bytes.Buffer
	_, err = answer.ReadFrom(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: got %d, %q, %v", route, response.StatusCode, &answer, err)
	}
	return answer.Bytes()
}

func TestLinkRestoresAnOwnerAndLeavesTheOldKeyWorking(t *testing.T) {
	dir := t.TempDir()
	p := startServer(t, "--data", dir)
	pass, err := p.newTable("")
	check(t, err)
	game := games.All[0].Info().ID
	packFile := []byte("system: " + game + "\nname: Lost and found\n")
	_, err = servertest.Post[any](p.base+"api/packs/load",
		map[string]any{"owner": owner, "id": "mine", "game": game, "name": "mine.yaml", "file": packFile})
	check(t, err)

	printed := wantRun(t, 0, "owner again", "link", "--data", dir)
	sitByLink(t, printed)
	key := printedOwner.FindStringSubmatch(printed)[1]
	if printedSeat.FindStringSubmatch(printed)[3] != key {
		t.Errorf("the seat's link does not carry the owner key:\n%s", printed)
	}
	asOwner := []byte(`{"owner":"` + key + `","game":"` + game + `"}`)
	p.send(t, "tables/"+pass.Table+"/host", key, asOwner)
	p.send(t, "tables/"+pass.Table+"/keep", key, asOwner)
	p.send(t, "import", key, p.send(t, "tables/"+pass.Table+"/export", key, asOwner))
	p.send(t, "tables", key, asOwner)

	for who, want := range map[string]int{owner: 3, key: 3, key + "x": 0} {
		list, err := servertest.Post[wire.TableList](p.base+"api/shelf", wire.TableListQuery{Owner: who})
		check(t, err)
		library, err := servertest.Post[wire.Library](p.base+"api/packs", wire.OwnerKey{Owner: who})
		check(t, err)
		if len(list.Tables) != want || len(library.Packs) != min(want, 1) {
			t.Errorf("%s has %d tables and %d packs", who, len(list.Tables), len(library.Packs))
		}
	}

	seatOnly := wantRun(t, 0, "#/seat/", "link", pass.Table, "--seat-only", "--data", dir)
	if strings.Contains(seatOnly, "owner") || strings.Contains(seatOnly, "restored-") {
		t.Errorf("--seat-only printed:\n%s", seatOnly)
	}
}

func TestTheLinkToASeatThatWasHandedOverOwnsNothing(t *testing.T) {
	dir := t.TempDir()
	p := startServer(t, "--data", dir)
	pass, err := p.newTable("")
	check(t, err)
	gm, err := servertest.Sit(p.base, pass)
	check(t, err)
	defer gm.Close()
	reply, err := gm.Do(wire.Ask{Type: wire.AskInvite})
	check(t, err)
	invite := reply.Link.URL[strings.LastIndex(reply.Link.URL, "/")+1:]
	join := wire.Join{Invite: invite, Secret: "a friend's own long secret"}
	_, err = servertest.Post[wire.Pass](p.base+"api/tables/"+pass.Table+"/seats", join)
	check(t, err)
	_, err = gm.Do(wire.Ask{Type: wire.AskPing})
	check(t, err)
	_, err = gm.Do(wire.Ask{Type: wire.AskHandOver, Seat: gm.Update.Room.Seats[1].ID})
	check(t, err)

	printed := wantRun(t, 0, "handed that seat over", "link", "--data", dir)
	seatSecret := printedSeat.FindStringSubmatch(printed)[3]
	for key, want := range map[string]int{seatSecret: 0, printedOwner.FindStringSubmatch(printed)[1]: 1} {
		list, err := servertest.Post[wire.TableList](p.base+"api/shelf", wire.TableListQuery{Owner: key})
		if err != nil || len(list.Tables) != want {
			t.Errorf("%s owns %d tables, %v", key, len(list.Tables), err)
		}
	}
}
