package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// A file is a stranger's data. These bounds are far beyond what play reaches, and well within what a page can draw.
const (
	maxEntryBytes = 256 << 10
	maxSpans      = 20_000
	maxCount      = 1 << 30
	maxGameNumber = 1_000_000
	// maxTime is the end of the year 9999.
	maxTime = 253402300799999
)

// A token can go in a class name or an address as it is.
var token = regexp.MustCompile(`^[A-Za-z0-9-]{0,32}$`)

func soundTime(at int64) bool { return at >= 0 && at <= maxTime }

func checkSeats(head *fileTable) error {
	sound := len(head.Seats) > 0 && len(head.Seats) <= MaxSeats+engine.MaxCast+1 && head.Serial <= maxCount && len(head.Bots) <= maxSpans
	ids, taken := map[string]bool{}, map[engine.ID]bool{}
	for _, st := range head.Seats {
		digits, isSeat := strings.CutPrefix(st.ID, "s")
		n, err := strconv.Atoi(digits)
		sound = sound && isSeat && err == nil && n > 0 && n <= head.Serial && !ids[st.ID] && token.MatchString(st.ID)
		ids[st.ID] = true
		for _, id := range slices.Concat(st.Has, st.Lent) {
			sound = sound && id > 0 && !taken[id] && len(taken) < maxSpans
			taken[id] = true
		}
	}
	if !sound || !token.MatchString(head.Owner) {
		return damagedFile("its seats are malformed")
	}
	return nil
}

func soundEntry(e *store.Entry, seq int64) bool {
	tokens := append([]string{e.Kind, e.Face}, e.Rules...)
	if e.Tag != nil {
		tokens = append(tokens, e.Tag.Tone)
	}
	body, err := json.Marshal(e)
	from, to := e.Undoes[0], e.Undoes[1]
	return err == nil && len(body) < maxEntryBytes && len(e.Head)+len(e.Lines)+len(slices.Concat(e.Lines...))+len(tokens) <= maxSpans &&
		!slices.ContainsFunc(tokens, func(t string) bool { return !token.MatchString(t) }) &&
		(e.Undoes == [2]int64{} || (from > 0 && from <= to && to < seq))
}

func soundMark(m *store.StateInfo, lastEntry int64) bool {
	body, err := json.Marshal(m)
	return err == nil && len(body) < maxEntryBytes/4 && m.Depth <= maxCount && soundTime(m.At) &&
		m.FirstEntry > 0 && m.LastEntry >= m.FirstEntry-1 && m.LastEntry <= lastEntry
}

// runningCounts name the numbers that play does not bound, and that nothing draws or counts through.
var runningCounts = []json.Token{"serial", "question", "turn", "round", "score", "best"}

// soundNumbers refuses JSON with a count so large that drawing it, or counting through it, would hang a table.
func soundNumbers(body []byte) bool {
	tokens := json.NewDecoder(bytes.NewReader(body))
	var key json.Token
	for {
		next, err := tokens.Token()
		if err != nil {
			return errors.Is(err, io.EOF) && len(body) > 0
		}
		most := float64(maxGameNumber)
		if slices.Contains(runningCounts, key) {
			most = maxCount
		}
		if n, isNumber := next.(float64); isNumber && math.Abs(n) > most {
			return false
		}
		key = next
	}
}

// loadForeign loads a state and shows it to everyone, so that one which would fail later fails now.
func loadForeign(rules engine.Rules, saved engine.Saved) (engine.State, error) {
	game, err := rules.Load(saved)
	if err != nil {
		return nil, err
	}
	everyone := engine.Viewer{Runs: []engine.ID{engine.GM}}
	for _, m := range game.Roster() {
		if m.ID < 1 || m.ID > game.Shared().LastID || everyone.CanRun(m.ID) || len(everyone.Runs) > engine.MaxCast ||
			engine.CheckName(m.Name) != nil || engine.CheckFace(m.Face) != nil {
			return nil, errors.New("its characters are damaged")
		}
		everyone.Runs = append(everyone.Runs, m.ID)
	}
	packs := game.Shared().Homebrew
	for i, pack := range packs {
		twice := slices.ContainsFunc(packs[:i], func(other engine.Homebrew) bool { return other.ID == pack.ID })
		if twice || i > editor.MaxTablePacks || !token.MatchString(pack.ID) || engine.CheckName(pack.Name) != nil {
			return nil, errors.New("its packs are damaged")
		}
	}
	for _, id := range game.Waiting().Who {
		if !everyone.CanRun(id) {
			return nil, errors.New("its game waits for someone who is not there")
		}
	}
	_, err = json.Marshal(game.View(everyone))
	return game, err
}
