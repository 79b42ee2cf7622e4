package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// Room is what one seat knows of a table besides the game: its seats, settings and requests.
type Room struct {
	SharedRoom
	OwnRoom
}

// SharedRoom is the same for every seat.
type SharedRoom struct {
	// Version counts the changes to the game.
	Version int64 `json:"version"`
	// Countdown is the milliseconds left until the open window passes by itself.
	Countdown int64 `json:"countdown,omitempty"`
	// Due is the next deadline: when the suggested move will be made for whoever is late.
	Due int64 `json:"due,omitempty"`
	RoomInfo
}

// RoomInfo is the part of a SharedRoom that most moves leave alone.
type RoomInfo struct {
	ID       string         `json:"id"`
	Game     string         `json:"game"`
	Mode     string         `json:"mode"`
	Seats    []Seat         `json:"seats"`
	Settings Settings       `json:"settings"`
	Options  engine.Options `json:"options"`
	// Deck is DeckReal at a table with real cards, and is otherwise left out.
	Deck string `json:"deck,omitempty"`
	// Resting is set while deadlines wait for somebody to look in.
	Resting bool `json:"resting,omitempty"`
	// Bots lists whom bots are playing, which in solo play can include the GM. They are in no seat's View.Roles.
	Bots    []engine.ID `json:"bots,omitempty"`
	BotFoes bool        `json:"botFoes,omitempty"`
	// Paused is set while automatic moves, the opponents' orders, countdowns and bots wait for the GM.
	Paused bool `json:"paused,omitempty"`
	// Scene is the ID of the page in play.
	Scene string `json:"scene,omitempty"`
	// HandedToDeckhand is set while a GM's table is in a story. Its Mode is then that story's.
	HandedToDeckhand bool `json:"handedToDeckhand,omitempty"`
	// Shown is the picture that the host has put on every screen.
	Shown *Shown `json:"shown,omitempty"`
}

// OwnRoom differs from seat to seat.
type OwnRoom struct {
	// You is this seat's ID.
	You string `json:"you"`
	// Orders are those of the characters that this seat runs.
	Orders []Orders `json:"orders,omitempty"`
	Held   []Held   `json:"held,omitempty"`
	// Requests are this seat's own, and those that it can answer.
	Requests []Request `json:"requests,omitempty"`
	// Invites counts the invites made, so that the host's page knows when to fetch the link again.
	Invites int `json:"invites,omitempty"`
	// Undo is the step that this seat would take back: the latest for the GM, their own latest for a player.
	Undo *UndoPoint `json:"undo,omitempty"`
	// Pages changes whenever what AskPages would give does.
	Pages int         `json:"pages,omitempty"`
	Packs []TablePack `json:"packs,omitempty"`
	// YourDue is this seat's own deadline, while it is awaited.
	YourDue int64 `json:"yourDue,omitempty"`
	// LastLook comes only with a connection's first update, if the seat has been here before and was away until now.
	LastLook *LastLook `json:"lastLook,omitempty"`
	// Notices says where this seat is told of its move.
	Notices *Notices `json:"notices,omitempty"`
}

// LastLook says how far a seat had got when its last connection closed.
type LastLook struct {
	// Seq is the number of the log's latest entry then.
	Seq int64 `json:"seq"`
	// Away is the milliseconds since.
	Away int64 `json:"away"`
}

// Seat is one person's place. With no characters and no GM it is a spectator's.
type Seat struct {
	ID string `json:"id"`
	// Name is "GM", its heroes' names, or "Spectator".
	Name string `json:"name"`
	// Host is set for the seat that manages the table; GM if it is also the game master's.
	Host bool `json:"host,omitempty"`
	GM   bool `json:"gm,omitempty"`
	// Runs lists the characters that the seat moves for.
	Runs []engine.ID `json:"runs,omitempty"`
	// Autoplay lists those of them whose standing answers are being given.
	Autoplay []engine.ID `json:"autoplay,omitempty"`
	Away     bool        `json:"away,omitempty"`
	// Display is set for a television's seat, which can only look.
	Display bool `json:"display,omitempty"`
	// Owner is set for the seat of the table's owner, which can take the host's role back with AskHandOver.
	Owner bool `json:"owner,omitempty"`
}

type Settings struct {
	Name string `json:"name"`
	// Closed keeps new heroes and spectators out.
	Closed bool `json:"closed,omitempty"`
	// OpenHands lets the GM see the players' hands.
	OpenHands bool `json:"openHands,omitempty"`
	HideOdds  bool `json:"hideOdds,omitempty"`
	// HideSuggestions leaves people to choose their moves with no advice.
	HideSuggestions bool `json:"hideSuggestions,omitempty"`
	// Flow is FlowManual, FlowAuto or FlowPost. In an ask it may be left out, to keep it as it is.
	Flow string `json:"flow,omitempty"`
	// Pace is how fast bots move: "slow", "fast", or empty for a pace that is easy to follow.
	Pace string `json:"pace,omitempty"`
	// StrongBots makes them search instead of using heuristics.
	StrongBots bool `json:"strongBots,omitempty"`
	// Countdown is the seconds after which a reaction window passes by itself, or zero for never.
	Countdown int `json:"countdown,omitempty"`
	// Deadline is the seconds after which the suggested move is made for whoever is late, or zero for never.
	Deadline int `json:"deadline,omitempty"`
}

// Values of Settings.Flow.
const (
	// FlowManual leaves it to the GM to move play on.
	FlowManual = "manual"
	// FlowAuto moves play on whenever nobody has anything to decide.
	FlowAuto = "auto"
	// FlowPost does so too, and lets a player do a whole round in one visit.
	FlowPost = "post"
)

// Orders is a character's standing orders: what is on offer, and the value in force for each.
type Orders struct {
	Character engine.ID       `json:"character"`
	Offered   []engine.Option `json:"offered"`
	Chosen    engine.Options  `json:"chosen"`
}

// Held is a move that waits for another's answer. Only its own seat gets Ref and Text.
type Held struct {
	Actor engine.ID   `json:"actor"`
	Ref   string      `json:"ref,omitempty"`
	Text  engine.Text `json:"text,omitempty"`
	// Ahead is set for turns that are laid out ahead of time. They keep nobody from making other moves.
	Ahead bool `json:"ahead,omitempty"`
}

// Kinds of Request.
const (
	RequestClaim    = "claim"
	RequestIdea     = "idea"
	RequestProposal = "proposal"
)

// Request is something that a player asks of the host. Play goes on while it waits.
type Request struct {
	Ref       string    `json:"ref"`
	Kind      string    `json:"kind"`
	Seat      string    `json:"seat"`
	Character engine.ID `json:"character"`
	Text      string    `json:"text,omitempty"`
	// Move and Command are a proposal's form and its values, for the GM to edit.
	Move    *engine.Move    `json:"move,omitempty"`
	Command *engine.Command `json:"command,omitempty"`
	Design  *schema.Design  `json:"design,omitempty"`
	// Version is what a RequestUndo would go back to.
	Version int64 `json:"version,omitempty"`
}
