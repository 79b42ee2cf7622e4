package server

import (
	"encoding/json"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/sim"
	"github.com/deckhand-rpg/deckhand/internal/sim/queue"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (f *fixture) labURL(route string) string {
	return f.base + "api/lab/" + f.rules.Info().ID + "/" + route
}

func TestLabAnswersAsTheSimulatorDoes(t *testing.T) {
	eachGame(t, func(f *fixture) {
		catalog := f.rules.Catalog()
		options := f.rules.Info().Presets[1].Options
		lineup := sim.Lineup{
			Party: []string{catalog.Classes[0].ID}, Foes: []string{catalog.Classes[1].ID, "3x2"}, Options: options,
		}
		arena, err := sim.NewArena(f.rules, lineup)
		f.check(err)
		want, err := arena.Run(f.Context(), sim.Config{Fights: 100, Seed: 3})
		f.check(err)
		got, err := servertest.Post[sim.Result](f.labURL("fights"), wire.LabFights{Lineup: lineup, Fights: 100, Seed: 3})
		if err != nil || got.Wins != want.Wins || got.Decisions != want.Decisions || got.Losses == 0 {
			f.Fatalf("got %+v (%v), want %+v with some losses", got, err, want)
		}
		worst, err := servertest.Post[sim.Replay](f.labURL("replay"),
			wire.LabReplay{Lineup: lineup, Fight: got.Worst, Seed: 3})
		if err != nil || worst.Outcome != sim.Lost || len(worst.Events) < worst.Rounds {
			f.Errorf("the worst fight was %s, in %d entries (%v)", worst.Outcome, len(worst.Events), err)
		}
		duels, err := sim.RunMatrix(f.Context(), f.rules, sim.Duels{Options: options}, sim.Config{Fights: 4, Seed: 3})
		f.check(err)
		matrix, err := servertest.Post[sim.Matrix](f.labURL("duels"), wire.LabDuels{Options: options, Fights: 4, Seed: 3})
		if err != nil || matrix.Decisions != duels.Decisions {
			f.Errorf("the duels took %d decisions (%v), want %d", matrix.Decisions, err, duels.Decisions)
		}
	})
}

func TestLabCurvesAreExact(t *testing.T) {
	f := start(t, Config{})
	got, err := servertest.Post[wire.LabCurves](f.labURL("curves"), wire.LabAttempts{
		Attempts: []engine.Attempt{{Size: 4, Against: new(13)}},
	})
	if err != nil || got.Curves[0].Points[0].Fraction != "65847/154700" {
		t.Errorf("got %+v (%v)", got, err)
	}
}

var labLineup = sim.Lineup{Party: []string{"warrior"}, Foes: []string{"9x4"}}

func TestLabNamesWhatItRefuses(t *testing.T) {
	f := start(t, Config{})
	for _, c := range []struct {
		url     string
		request any
		want    string
	}{
		{f.base + "api/lab/chess/duels", wire.LabDuels{Fights: 1}, `404: There is no game called "chess".`},
		{f.labURL("duels"), wire.LabDuels{Fights: 200_000}, "422: A run here plays at most 1000000 fights, not 2000000"},
		{f.labURL("duels"), wire.LabDuels{Fights: math.MaxInt}, "422: A run here plays at most"},
		{f.labURL("duels"), wire.LabDuels{Fights: 1, Options: engine.Options{"ace": "wild"}}, `cannot be "wild"`},
		{f.labURL("fights"), wire.LabFights{Lineup: labLineup, Fights: -1}, "422: The number of fights must be"},
		{f.labURL("fights"), wire.LabFights{Fights: 1}, "422: A fight needs at least one hero and one foe."},
		{
			f.labURL("replay"), wire.LabReplay{
				Lineup: sim.Lineup{Party: labLineup.Party, Foes: []string{"teapot"}}, Fight: 1,
			}, `422: The foe "teapot"`,
		},
		{f.labURL("replay"), wire.LabReplay{Lineup: labLineup}, "422: There is no fight 0"},
		{f.labURL("curves"), wire.LabAttempts{Attempts: make([]engine.Attempt, 9)}, "422: Ask for 1 to 8 attempts"},
	} {
		_, err := servertest.Post[wire.Problem](c.url, c.request)
		f.wantError(err, c.want)
	}
}

// startLab serves a lab with one slot for each size of job, and gives a function that says the server is stopping.
func startLab(t *testing.T, limit time.Duration) (url string, stop func()) {
	mux := http.NewServeMux()
	closing := make(chan struct{})
	runner := queue.New(queue.Limits{Cores: 2, Running: 1, Waiting: 1, Fights: sim.MaxFights, Time: limit})
	labAPI{start(t, Config{}).server.cfg.Library, runner, closing}.route(mux)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL + "/api/lab/suits/fights", func() { close(closing) }
}

// watch starts a run and returns once it has reported its first step.
func watch(t *testing.T, url string, fights int) (lines *json.Decoder, leave func() error) {
	t.Helper()
	body, _ := json.Marshal(wire.LabFights{Lineup: labLineup, Fights: fights})
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(string(body)))
	request.Header.Set("Accept", ndjsonType)
	response, err := http.DefaultClient.Do(request)
	if err != nil || response.Header.Get("Content-Type") != ndjsonType {
		t.Fatalf("got %+v (%v)", response, err)
	}
	t.Cleanup(func() { response.Body.Close() })
	return json.NewDecoder(response.Body), response.Body.Close
}

type labLine struct {
	wire.LabProgress
	wire.Problem
	Fights int `json:"fights"`
}

func lastLine(t *testing.T, lines *json.Decoder) (last labLine, played int) {
	t.Helper()
	for lines.More() {
		played, last = last.Played, labLine{}
		if err := lines.Decode(&last); err != nil || last.Of > 0 && last.Played <= played {
			t.Fatalf("after %d fights came %+v (%v)", played, last, err)
		}
	}
	return last, played
}

func TestLabReportsProgressAndStopsWithItsClientOrServer(t *testing.T) {
	url, stop := startLab(t, time.Hour)
	lines, _ := watch(t, url, 500)
	if last, played := lastLine(t, lines); last.Fights != 500 || played != 500 {
		t.Errorf("after %d fights came %+v", played, last)
	}
	// The second long run cannot report until the first has given up the only slot.
	const long = 1_000_000
	_, leave := watch(t, url, long)
	if err := leave(); err != nil {
		t.Fatal(err)
	}
	lines, _ = watch(t, url, long)
	stop()
	if last, _ := lastLine(t, lines); !strings.Contains(last.Error, "The run was stopped") {
		t.Errorf("a stopping server sent %+v", last)
	}
}

func TestLabGivesWhatItHasWhenTimeIsUp(t *testing.T) {
	url, _ := startLab(t, 300*time.Millisecond)
	got, err := servertest.Post[sim.Result](url, wire.LabFights{Lineup: labLineup, Fights: sim.MaxFights})
	if err != nil || !got.Interrupted || got.Fights == 0 {
		t.Errorf("got %+v (%v)", got, err)
	}
}

func TestABusyLabIsUnavailableNotWrong(t *testing.T) {
	answer := httptest.NewRecorder()
	busy := post(func(*http.Request, *wire.LabDuels) (sim.Matrix, error) { return sim.Matrix{}, labFault(queue.ErrBusy) })
	busy.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/", strings.NewReader("{}")))
	if answer.Code != http.StatusServiceUnavailable || !strings.Contains(answer.Body.String(), "The lab is busy") {
		t.Errorf("got %d %s", answer.Code, answer.Body)
	}
}
