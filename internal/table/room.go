package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const roomFormat = 2

// A room is everything at a table but the game. It is stored apart, so that an undo in the game leaves it alone.
type room struct {
	Format   int           `json:"format"`
	NoGM     bool          `json:"noGm,omitempty"`
	Settings wire.Settings `json:"settings"`
	// Invite is the secret in the invite link. Invites counts how many there have been.
	Invite  string `json:"invite"`
	Invites int    `json:"invites"`
	// Serial numbers seats, held moves and requests.
	Serial int `json:"serial"`
	// Seats starts with the host's.
	Seats []*seat `json:"seats"`
	// Cast is the game's roster, so that a table can be listed without loading its game.
	Cast []engine.Member `json:"cast,omitempty"`
	// Orders has those that people have chosen. The rest follow the table's flow.
	Orders   map[engine.ID]engine.Options `json:"orders,omitempty"`
	Autoplay []engine.ID                  `json:"autoplay,omitempty"`
	Held     []heldMove                   `json:"held,omitempty"`
	Requests []wire.Request               `json:"requests,omitempty"`
	// Countdown is stored under the key that it had in format 1.
	Countdown countdown `json:"deadline,omitzero"`
	// Notices says whom to tell of their move.
	Notices *notices `json:"notices,omitempty"`
	// Turns has one for each seat whose move it is, if the table keepsTurns.
	Turns []turn `json:"turns,omitempty"`
	// FightEndedWithoutGM is set, by post, from when a fight ends in the GM's absence until they go on from it.
	FightEndedWithoutGM bool `json:"fightEndedWithoutGm,omitempty"`
	// Resting is set while deadlines and bots wait for somebody to look in. Unwatched is what leads to that.
	Resting   bool      `json:"resting,omitempty"`
	Unwatched unwatched `json:"unwatched,omitzero"`
	// Paused is set while the GM keeps anything from happening by itself.
	Paused bool `json:"paused,omitempty"`
	// AutomaticStopped is set from when a step reaches its limit of automatic moves until somebody moves.
	AutomaticStopped bool `json:"automaticStopped,omitempty"`
	// Owner is the seat that the owner's key opens.
	Owner    string `json:"owner"`
	Archived bool   `json:"archived,omitempty"`

	// Scene is the number of the page in play, and LastPage the highest number that a page has had.
	Scene    int `json:"scene,omitempty"`
	LastPage int `json:"lastPage,omitempty"`
	// Passage is the page that last continued that scene, and Memory is what the adventure in the binder remembers.
	Passage int               `json:"passage,omitempty"`
	Memory  *adventure.Memory `json:"memory,omitempty"`
	// PageWrites counts the steps that have changed a page.
	PageWrites int `json:"pageWrites,omitempty"`
	// Shown is the picture that is on every screen.
	Shown *wire.Shown `json:"shown,omitempty"`
	// Edits counts changes to handouts and scenes by who could see them: the GM, or everyone.
	Edits map[engine.ID]int `json:"edits,omitempty"`
	// Format1Writers gives the seat that owns each character's notes, and the GM's, for notes stored with no writer.
	Format1Writers map[engine.ID]string `json:"format1Writers,omitempty"`
	// LastPostAt is when the story was last added to.
	LastPostAt int64 `json:"posted,omitempty"`
	// PackBytes adds up every pack and update that the table has taken.
	PackBytes int `json:"packBytes,omitempty"`

	// Solo is set in a solo mode.
	Solo bool `json:"solo,omitempty"`
	// Guided is set in a solo mode in which Deckhand can be the GM. There NoGM is false while the host takes that role.
	Guided bool `json:"guided,omitempty"`
	// HandedToDeckhand is set while a table that was made for a GM is Guided.
	HandedToDeckhand bool `json:"handedToDeckhand,omitempty"`
	// Seated is the actors that people play, as the game was last told. It is nil if the game has yet to be told.
	Seated []engine.ID `json:"seated,omitzero"`
	// Bots lists those handed to a bot by name, some of whom may have left the game.
	Bots     []engine.ID  `json:"bots,omitempty"`
	BotFoes  bool         `json:"botFoes,omitempty"`
	StandIns []botStandIn `json:"errands,omitempty"`
	// BotsUntilBack lists the heroes whom a bot plays only until their player is back.
	BotsUntilBack []engine.ID `json:"botsUntilBack,omitempty"`
	// Story names the story being played, and BestScore is the best in a delve, as the game last gave them.
	Story     string `json:"story,omitempty"`
	BestScore int    `json:"bestScore,omitempty"`
	// VolunteeredMoves counts the moves that bots have made, without being awaited, since a person last moved.
	VolunteeredMoves int `json:"unasked,omitempty"`

	// StoppedBatches is the latest batches that were played only in part.
	StoppedBatches []stoppedBatch `json:"stopped,omitempty"`
	// UndoFloor is the depth of the latest step that cannot be undone, because someone else has since seen its cards.
	UndoFloor int64 `json:"undoFloor,omitempty"`

	// TakenFromPlayers lists the heroes that have been taken from a player's seat, or whose player was removed.
	TakenFromPlayers []engine.ID `json:"takenFromPlayers,omitempty"`
	// Reassigned lists those of them that went on to another player. A claim on one does not show who is claiming.
	Reassigned []engine.ID `json:"reassigned,omitempty"`
}

// A seat is one person's place at the table, on however many devices.
type seat struct {
	ID string `json:"id"`
	// Keys are the hashes of the secrets that open it. Relinks counts the times that they were replaced.
	Keys    []string `json:"keys"`
	Relinks int      `json:"relinks,omitempty"`
	// Has lists the characters given to it, some of whom may have left the game. The GM's seat needs none.
	Has []engine.ID `json:"has,omitempty"`
	// Had names the heroes that it last ran, once it runs none.
	Had string `json:"had,omitempty"`
	// Lent lists those that the GM has taken over.
	Lent []engine.ID `json:"lent,omitempty"`
	// Display is the secret of a television's seat. It opens nothing hidden, and is kept so that it can be given again.
	Display string `json:"display,omitempty"`
	// NoteEdits counts changes to its private notes, and to what it can read of the GM's pages.
	NoteEdits int `json:"noteEdits,omitempty"`
	// SecretsFrom is the first log entry whose hidden cards it may read. It is set when a duellist changes seats.
	SecretsFrom int64 `json:"secretsFrom,omitempty"`
	// Borrowed lists the duellists that it took from a bot. They leave the seat when they are handed back.
	Borrowed []engine.ID `json:"borrowed,omitempty"`
	// Kept has the card that each of its heroes keeps for defence. It is replaced, and never changed in place.
	Kept map[engine.ID]card.Card `json:"kept,omitempty"`
}

func (st *seat) isDisplay() bool { return st.Display != "" }

func decodeRoom(body []byte) (*room, error) {
	r := &room{}
	err := json.Unmarshal(body, r)
	if r.Format > roomFormat {
		return nil, fmt.Errorf("it was saved by a newer Deckhand (format %d; this one reads up to %d)",
			r.Format, roomFormat)
	}
	if err != nil || len(r.Seats) == 0 || slices.Contains(r.Seats, nil) {
		return nil, errors.New("its saved seats are damaged")
	}
	if r.Format < 2 {
		r.Format1Writers = r.format1Writers()
	}
	r.Format = roomFormat
	return r, nil
}

// clone copies a room for a step to change. Lists that are only replaced or appended to are shared with the original,
// and clipped so that an append copies them.
func (r *room) clone() *room {
	c := *r
	c.Seats = make([]*seat, len(r.Seats))
	for i, st := range r.Seats {
		c.Seats[i] = st.clone()
	}
	c.Edits = maps.Clone(r.Edits)
	c.Autoplay = slices.Clone(r.Autoplay)
	c.Held = slices.Clone(r.Held)
	c.Turns = slices.Clone(r.Turns)
	c.Requests = slices.Clone(r.Requests)
	c.Bots = slices.Clone(r.Bots)
	c.StandIns = slices.Clone(r.StandIns)
	c.StoppedBatches = slices.Clip(r.StoppedBatches)
	c.TakenFromPlayers = slices.Clip(r.TakenFromPlayers)
	c.Reassigned = slices.Clip(r.Reassigned)
	return &c
}

func (st *seat) clone() *seat {
	c := *st
	c.Keys = slices.Clip(st.Keys)
	c.Has = slices.Clip(st.Has)
	c.Lent = slices.Clip(st.Lent)
	c.Borrowed = slices.Clip(st.Borrowed)
	return &c
}

func (r *room) newID(prefix string) string {
	r.Serial++
	return prefix + strconv.Itoa(r.Serial)
}

// copyWithout gives a list without an item. It never changes the list that it is given.
func copyWithout[T comparable](list []T, item T) []T {
	if !slices.Contains(list, item) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == item })
}
