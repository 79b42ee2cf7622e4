package tablefile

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
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// These limits are far beyond what play reaches, and well within what a page can draw.
const (
	// MaxSeats allows for a full table, a seat for each hero who had none, and one for the owner.
	MaxSeats      = 64 + engine.MaxCast + 1
	maxEntryBytes = 256 << 10
	maxInfoBytes  = 64 << 10
	maxListLength = 20_000
	maxCounter    = 1 << 30
	maxGameNumber = 1_000_000
	// maxTime is the end of the year 9999, in Unix milliseconds.
	maxTime = 253402300799999
)

// tokenPattern matches what can go in a CSS class name or a URL as it is.
var tokenPattern = regexp.MustCompile(`^[A-Za-z0-9-]{0,32}$`)

func validToken(token string) bool { return tokenPattern.MatchString(token) }

func validTime(at int64) bool { return at >= 0 && at <= maxTime }

func checkSeats(table *Table) error {
	longestList := max(len(table.Bots), len(table.TakenFromPlayers), len(table.Reassigned))
	validCounts := table.Serial <= maxCounter && longestList <= maxListLength
	if !validCounts || !validToken(table.Owner) || !validSeats(table.Seats, table.Serial) {
		return Damaged("its seats are malformed")
	}
	return nil
}

// validSeats reports whether each seat has an ID of its own, and no character has two seats.
func validSeats(seats []Seat, serial int) bool {
	if len(seats) == 0 || len(seats) > MaxSeats {
		return false
	}
	seatIDs := map[string]bool{}
	characters := map[engine.ID]bool{}
	for _, seat := range seats {
		if seatIDs[seat.ID] || !validSeatID(seat.ID, serial) {
			return false
		}
		seatIDs[seat.ID] = true
		for _, id := range slices.Concat(seat.Has, seat.Lent) {
			if id <= 0 || characters[id] || len(characters) == maxListLength {
				return false
			}
			characters[id] = true
		}
	}
	return true
}

// validSeatID accepts "s" followed by a number that the table has given out.
func validSeatID(id string, serial int) bool {
	digits, hasPrefix := strings.CutPrefix(id, "s")
	number, err := strconv.Atoi(digits)
	if !hasPrefix || err != nil {
		return false
	}
	return number > 0 && number <= serial && validToken(id)
}

func validEntry(entry *store.Entry, seq int64) bool {
	body, err := json.Marshal(entry)
	if err != nil || len(body) >= maxEntryBytes {
		return false
	}
	validFace := validToken(entry.Face) || pictureid.OfFace(entry.Face) != ""
	validPicture := entry.Picture == "" || pictureid.ValidName(entry.Picture)
	if !validFace || !validPicture {
		return false
	}
	tokens := append([]string{entry.Kind}, entry.Rules...)
	if entry.Tag != nil {
		tokens = append(tokens, entry.Tag.Tone)
	}
	for _, token := range tokens {
		if !validToken(token) {
			return false
		}
	}
	parts := len(entry.Head) + len(entry.Lines) + len(slices.Concat(entry.Lines...)) + len(tokens)
	return parts <= maxListLength && validUndoRange(entry.Undoes, seq)
}

// validUndoRange accepts no range, or one of earlier entries.
func validUndoRange(undoes [2]int64, seq int64) bool {
	if undoes == [2]int64{} {
		return true
	}
	from, to := undoes[0], undoes[1]
	return from > 0 && from <= to && to < seq
}

func validStateInfo(info *store.StateInfo, lastEntry int64) bool {
	body, err := json.Marshal(info)
	if err != nil || len(body) >= maxInfoBytes {
		return false
	}
	validEntries := info.FirstEntry > 0 && info.LastEntry >= info.FirstEntry-1 && info.LastEntry <= lastEntry
	return validEntries && info.Depth <= maxCounter && validTime(info.At)
}

// counterKeys are the JSON keys of numbers that grow without limit in play. Nothing draws them or loops over them.
var counterKeys = []json.Token{"serial", "question", "turn", "round", "score", "best"}

// validNumbers refuses JSON with a number so large that drawing it, or looping up to it, would hang a table.
func validNumbers(body []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(body))
	var previous json.Token
	for {
		token, err := decoder.Token()
		if err != nil {
			return errors.Is(err, io.EOF) && len(body) > 0
		}
		limit := float64(maxGameNumber)
		if slices.Contains(counterKeys, previous) {
			limit = maxCounter
		}
		if number, isNumber := token.(float64); isNumber && math.Abs(number) > limit {
			return false
		}
		previous = token
	}
}

// LoadGame loads a state from a file and builds a view of all of it, so that one which would fail later fails now.
func LoadGame(rules engine.Rules, stored *store.Game) (engine.State, error) {
	var game engine.State
	var invalid error
	panicked := fault.CatchPanic(func() error {
		game, invalid = loadAndCheck(rules, stored.Saved)
		return nil
	})
	if panicked != nil {
		return nil, Damaged("state %d of its game cannot be played", stored.Version)
	}
	if invalid != nil {
		return nil, fault.Refuse("That file cannot be imported: %.300v.", invalid)
	}
	return game, nil
}

func loadAndCheck(rules engine.Rules, saved engine.Saved) (engine.State, error) {
	game, err := rules.Load(saved)
	if err != nil {
		return nil, err
	}
	everyone := engine.Viewer{Runs: []engine.ID{engine.GM}}
	for _, member := range game.Roster() {
		repeated := everyone.CanRun(member.ID)
		tooMany := len(everyone.Runs) > engine.MaxCast
		if repeated || tooMany || !validMember(member, game.Shared().LastID) {
			return nil, errors.New("its characters are damaged")
		}
		everyone.Runs = append(everyone.Runs, member.ID)
	}
	if !validPacks(game.Shared().Homebrew) {
		return nil, errors.New("its packs are damaged")
	}
	for _, id := range game.Waiting().Who {
		if !everyone.CanRun(id) {
			return nil, errors.New("its game waits for someone who is not there")
		}
	}
	_, err = json.Marshal(game.View(everyone))
	return game, err
}

func validMember(member engine.Member, lastID engine.ID) bool {
	validID := member.ID >= 1 && member.ID <= lastID
	return validID && engine.CheckName(member.Name) == nil && engine.CheckFace(member.Face) == nil
}

func validPacks(packs []engine.Homebrew) bool {
	// The one more is the table's copy of the server's packs.
	if len(packs) > editor.MaxTablePacks+1 {
		return false
	}
	seen := map[string]bool{}
	for _, pack := range packs {
		if seen[pack.ID] || !validToken(pack.ID) || engine.CheckName(pack.Name) != nil {
			return false
		}
		seen[pack.ID] = true
	}
	return true
}
