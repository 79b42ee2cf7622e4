package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const roomFormat = 2

// A room is everything at a table but the game. It is stored apart, so that going back in the game leaves it alone.
type room struct {
	Format   int           `json:"format"`
	NoGM     bool          `json:"noGm,omitempty"`
	Settings wire.Settings `json:"settings"`
	Invite   string        `json:"invite"`
	Invites  int           `json:"invites"`
	// Serial numbers seats, held moves and requests.
	Serial int `json:"serial"`
	// Seats starts with the host's.
	Seats []*seat `json:"seats"`
	// Cast is the game's roster, so that a table can be listed without loading its game.
	Cast     []engine.Member              `json:"cast,omitempty"`
	Orders   map[engine.ID]engine.Options `json:"orders,omitempty"`
	Autoplay []engine.ID                  `json:"autoplay,omitempty"`
	Held     []heldMove                   `json:"held,omitempty"`
	Requests []wire.Request               `json:"requests,omitempty"`
	Deadline deadline                     `json:"deadline,omitzero"`
	// Owner is the seat that the owner's key opens.
	Owner    string `json:"owner"`
	Archived bool   `json:"archived,omitempty"`
	// Scene is the page in play. Edits counts changes to handouts and scenes by who could see them: the GM, or everyone.
	Scene    int               `json:"scene,omitempty"`
	LastPage int               `json:"lastPage,omitempty"`
	Edits    map[engine.ID]int `json:"edits,omitempty"`
	// Format1Writers is the seat that owns each character's notes, and the GM's, of those stored without a writer.
	Format1Writers map[engine.ID]string `json:"format1Writers,omitempty"`
	// LastPostAt is when the story was last added to.
	LastPostAt int64 `json:"posted,omitempty"`

	// PackBytes adds up every pack and update that the table has taken.
	PackBytes int `json:"packBytes,omitempty"`

	// Solo is set in a solo mode, and Guided in one that Deckhand can run: there NoGM changes as the host takes that seat.
	Solo   bool `json:"solo,omitempty"`
	Guided bool `json:"guided,omitempty"`
	// Seated is whom the game was last told that people play. It is nil if the game has yet to hear.
	Seated []engine.ID `json:"seated,omitzero"`
	// Bots lists those handed to a bot by name, some of whom may have left the game.
	Bots     []engine.ID  `json:"bots,omitempty"`
	BotFoes  bool         `json:"botFoes,omitempty"`
	StandIns []botStandIn `json:"errands,omitempty"`
	// VolunteeredMoves counts the moves that bots have volunteered since a person last moved.
	VolunteeredMoves int `json:"unasked,omitempty"`

	// StoppedBatches is the latest batches that were played only in part.
	StoppedBatches []stoppedBatch `json:"stopped,omitempty"`
	// UndoFloor is the depth of the latest step that cannot be undone, because its cards have since been seen by someone else.
	UndoFloor int64 `json:"undoFloor,omitempty"`
}

type seat struct {
	ID string `json:"id"`
	// Keys are the digests of the secrets that open it. Relinks counts the times they were replaced.
	Keys    []string `json:"keys"`
	Relinks int      `json:"relinks,omitempty"`
	// Has lists the characters given to it, some of whom may have left the game. The GM's seat needs none.
	Has []engine.ID `json:"has,omitempty"`
	// Lent lists those that the GM has taken over.
	Lent []engine.ID `json:"lent,omitempty"`
	// Display is the secret of a television's seat. It opens nothing hidden, and is kept so that it can be given again.
	Display string `json:"display,omitempty"`
	// NoteEdits counts changes to its private notes.
	NoteEdits int `json:"noteEdits,omitempty"`
	// SecretsFrom is the first log entry whose hidden cards it may read. It is set when a duellist's seat changes hands.
	SecretsFrom int64 `json:"secretsFrom,omitempty"`
	// Borrowed lists the duellists that it took from a bot, who leave it when handed back.
	Borrowed []engine.ID `json:"borrowed,omitempty"`
}

func decodeRoom(body []byte) (*room, error) {
	r := &room{}
	err := json.Unmarshal(body, r)
	switch {
	case r.Format > roomFormat:
		return nil, fmt.Errorf("it was saved by a newer Deckhand (format %d; this one reads up to %d)", r.Format, roomFormat)
	case err != nil || len(r.Seats) == 0 || slices.Contains(r.Seats, nil):
		return nil, errors.New("its saved seats are damaged")
	}
	if r.Format < 2 {
		r.Format1Writers = r.format1Writers()
	}
	r.Format = roomFormat
	return r, nil
}

// clone shares what is replaced or added to, and never edited: the cast, the orders and the seats' lists.
func (r *room) clone() *room {
	c := *r
	c.Seats = make([]*seat, len(r.Seats))
	seats := make([]seat, len(r.Seats))
	for i, st := range r.Seats {
		own := &seats[i]
		*own, c.Seats[i] = *st, own
		own.Keys, own.Has, own.Lent = slices.Clip(st.Keys), slices.Clip(st.Has), slices.Clip(st.Lent)
		own.Borrowed = slices.Clip(st.Borrowed)
	}
	c.Edits, c.Autoplay = maps.Clone(r.Edits), slices.Clone(r.Autoplay)
	c.Held, c.Requests = slices.Clone(r.Held), slices.Clone(r.Requests)
	c.StoppedBatches = slices.Clip(r.StoppedBatches)
	c.Bots, c.StandIns = slices.Clone(r.Bots), slices.Clone(r.StandIns)
	return &c
}

// equal is whether two rooms would be stored alike. It is asked at every step, so only the rare lists are left to reflection.
func (r *room) equal(o *room) bool {
	return r.Format == o.Format && r.NoGM == o.NoGM && r.Settings == o.Settings && r.Invite == o.Invite && r.Invites == o.Invites &&
		r.Serial == o.Serial && r.Deadline == o.Deadline && r.Owner == o.Owner && r.Archived == o.Archived && r.Scene == o.Scene &&
		r.LastPage == o.LastPage && r.LastPostAt == o.LastPostAt && r.PackBytes == o.PackBytes && r.Solo == o.Solo && r.Guided == o.Guided &&
		r.BotFoes == o.BotFoes && r.VolunteeredMoves == o.VolunteeredMoves && r.UndoFloor == o.UndoFloor && slices.Equal(r.StoppedBatches, o.StoppedBatches) &&
		slices.EqualFunc(r.Seats, o.Seats, (*seat).equal) && slices.Equal(r.Cast, o.Cast) && (sameMap(r.Orders, o.Orders) || maps.EqualFunc(r.Orders, o.Orders, sameOrders)) &&
		slices.Equal(r.Autoplay, o.Autoplay) && maps.Equal(r.Edits, o.Edits) && slices.Equal(r.Bots, o.Bots) && slices.Equal(r.StandIns, o.StandIns) &&
		maps.Equal(r.Format1Writers, o.Format1Writers) &&
		slices.Equal(r.Seated, o.Seated) && (r.Seated == nil) == (o.Seated == nil) &&
		slices.EqualFunc(r.Held, o.Held, deepEqual) && slices.EqualFunc(r.Requests, o.Requests, deepEqual)
}

func deepEqual[T any](a, b T) bool { return reflect.DeepEqual(a, b) }

func sameMap[M any](a, b M) bool {
	return reflect.ValueOf(a).UnsafePointer() == reflect.ValueOf(b).UnsafePointer()
}

func sameOrders(a, b engine.Options) bool { return sameMap(a, b) || maps.Equal(a, b) }

// setOrders replaces a character's orders, or with nil drops them.
func (r *room) setOrders(id engine.ID, orders engine.Options) {
	all := map[engine.ID]engine.Options{}
	maps.Copy(all, r.Orders)
	if all[id], r.Orders = orders, all; orders == nil {
		delete(all, id)
	}
}

func (st *seat) equal(other *seat) bool {
	return st.ID == other.ID && st.Relinks == other.Relinks && st.Display == other.Display &&
		st.NoteEdits == other.NoteEdits && st.SecretsFrom == other.SecretsFrom && slices.Equal(st.Borrowed, other.Borrowed) &&
		slices.Equal(st.Keys, other.Keys) && slices.Equal(st.Has, other.Has) && slices.Equal(st.Lent, other.Lent)
}

func (r *room) newID(prefix string) string {
	r.Serial++
	return prefix + strconv.Itoa(r.Serial)
}

func (r *room) addSeat(secret string) *seat {
	st := &seat{ID: r.newID("s"), Keys: []string{secrets.Hash(secret)}}
	r.Seats = append(r.Seats, st)
	return st
}

func (r *room) host() *seat { return r.Seats[0] }

func (r *room) isGM(st *seat) bool { return st == r.host() && !r.NoGM }

func (r *room) find(match func(*seat) bool) *seat {
	if i := slices.IndexFunc(r.Seats, match); i >= 0 {
		return r.Seats[i]
	}
	return nil
}

func (r *room) seat(id string) *seat {
	return r.find(func(st *seat) bool { return st.ID == id })
}

func (r *room) openedBy(key string) *seat {
	return r.find(func(st *seat) bool { return slices.Contains(st.Keys, key) })
}

func (r *room) member(id engine.ID) (engine.Member, bool) {
	for _, m := range r.Cast {
		if m.ID == id {
			return m, true
		}
	}
	return engine.Member{}, false
}

// actor is a character, or the GM in the shape of one.
func (r *room) actor(id engine.ID) engine.Member {
	if id == engine.GM {
		return engine.Member{ID: id, Name: "the GM", Face: "gm"}
	}
	m, _ := r.member(id)
	return m
}

func (r *room) heroes() []engine.Member {
	return slices.DeleteFunc(slices.Clone(r.Cast), func(m engine.Member) bool { return m.Foe })
}

// runner is the seat that moves for an actor, or nil. The GM's seat runs whoever no other seat does.
func (r *room) runner(id engine.ID) *seat {
	if _, here := r.member(id); !here && id != engine.GM {
		return nil
	}
	if st := r.find(func(st *seat) bool { return slices.Contains(st.Has, id) }); st != nil || r.NoGM {
		return st
	}
	return r.host()
}

// runs lists a seat's characters in cast order.
func (r *room) runs(st *seat) []engine.ID {
	var ids []engine.ID
	for _, m := range r.Cast {
		if slices.Contains(st.Has, m.ID) || (r.isGM(st) && r.runner(m.ID) == st) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// give hands a character to a seat, and takes them from any other.
func (r *room) give(id engine.ID, to *seat) {
	for _, st := range r.Seats {
		st.Has, st.Lent = copyWithout(st.Has, id), copyWithout(st.Lent, id)
	}
	if !r.isGM(to) || (r.Guided && !r.actor(id).Foe) {
		to.Has = append(to.Has, id)
	}
	r.Autoplay, r.Bots = copyWithout(r.Autoplay, id), copyWithout(r.Bots, id)
	r.endStandIn(id)
}

func (r *room) viewer(st *seat) engine.Viewer {
	v, own := engine.Viewer{Odds: !r.Settings.HideOdds}, r.runs(st)
	if r.isGM(st) {
		own = append([]engine.ID{engine.GM}, own...)
	}
	for _, id := range own {
		if r.isBot(id) {
			v.Watches = append(v.Watches, id)
		} else {
			v.Runs = append(v.Runs, id)
		}
	}
	if r.isGM(st) && r.Settings.OpenHands {
		for _, other := range r.Seats[1:] {
			v.Watches = append(v.Watches, r.runs(other)...)
		}
	}
	return v
}

func (r *room) names(ids []engine.ID) string {
	var names []string
	for _, id := range ids {
		if name := r.actor(id).Name; name != "" {
			names = append(names, name)
		}
	}
	return text.List(names)
}

func (r *room) name(st *seat) string {
	if r.isGM(st) {
		return "GM"
	}
	for _, ids := range [][]engine.ID{st.Has, st.Lent} {
		if name := r.names(ids); name != "" {
			return name
		}
	}
	if st == r.host() {
		return "Host"
	}
	if st.Display != "" {
		return "Display"
	}
	return "Spectator"
}

// hostTitle starts a sentence about what the host's seat did.
func (r *room) hostTitle() string {
	if r.NoGM {
		return "The host"
	}
	return "The GM"
}

// title starts a sentence about what any seat did.
func (r *room) title(st *seat) string {
	if r.isGM(st) || (st == r.host() && len(r.runs(st)) == 0) {
		return r.hostTitle()
	}
	if name := r.names(r.runs(st)); name != "" {
		return name
	}
	return "A spectator"
}

// copyWithout leaves the list itself as it is.
func copyWithout[T comparable](list []T, item T) []T {
	if !slices.Contains(list, item) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == item })
}
