package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/rulebook"
)

// Site answers GET api/site.
type Site struct {
	Games []engine.Info `json:"games"`
	Hosting
}

// GameData answers GET api/games/{game}.
type GameData struct {
	Info    engine.Info     `json:"info"`
	Catalog engine.Catalog  `json:"catalog"`
	Rules   []rulebook.Rule `json:"rules"`
}

// NewTable is the body of POST api/tables, which answers with a Pass for the host's seat.
type NewTable struct {
	// Owner is a secret made by the client, which later lists its tables and grants their host's seat.
	Owner   string `json:"owner"`
	HostKey string `json:"hostKey,omitempty"`
	Game    string `json:"game"`
	Mode    string `json:"mode,omitempty"`
	// Name, if left out, is that of the story, or is made up.
	Name   string `json:"name,omitempty"`
	Preset string `json:"preset,omitempty"`
	// Flow is FlowManual if left out.
	Flow string `json:"flow,omitempty"`
	// Deadline is the first value of Settings.Deadline.
	Deadline int `json:"deadline,omitempty"`
	// Deck is DeckDealt if left out.
	Deck string `json:"deck,omitempty"`
	// Adventure is the ID of one in the owner's library, and Link that of one which is shared. With either, Game and Mode
	// may be left out.
	Adventure string `json:"adventure,omitempty"`
	Link      string `json:"link,omitempty"`
	// Scene starts the Adventure there, for its author to try. The table replaces the owner's last one of that kind.
	Scene string `json:"scene,omitempty"`
}

// Values of NewTable.Deck.
const (
	// DeckDealt has Deckhand deal the cards.
	DeckDealt = "dealt"
	// DeckReal leaves the cards in people's hands. They name those that turn face up.
	DeckReal = "real"
)

// Pass opens one seat.
type Pass struct {
	Table  string `json:"table"`
	Secret string `json:"secret"`
}

// TableListQuery is the body of POST api/shelf: the tables of an owner, and those that the passes open.
type TableListQuery struct {
	Owner  string `json:"owner,omitempty"`
	Passes []Pass `json:"passes,omitempty"`
}

// TableList lists tables, the latest played first.
type TableList struct {
	Tables []ListedTable `json:"tables,omitempty"`
}

type ListedTable struct {
	ID       string          `json:"id"`
	Name     string          `json:"name"`
	Game     string          `json:"game"`
	Mode     string          `json:"mode"`
	Heroes   []engine.Member `json:"heroes,omitempty"`
	Owned    bool            `json:"owned,omitempty"`
	Archived bool            `json:"archived,omitempty"`
	// ByPost is set if people come and go: the flow is post, or there is a deadline.
	ByPost bool `json:"byPost,omitempty"`
	// BestScore is the table's best in a delve.
	BestScore int `json:"bestScore,omitempty"`
	// As is the name of the seat that the query's pass opens.
	As string `json:"as,omitempty"`
	// YourMove is set if the table waits for that seat, or with no pass for the owner's. Due is its deadline, if any.
	YourMove bool  `json:"yourMove,omitempty"`
	Due      int64 `json:"due,omitempty"`
	// Here counts the seats that are connected.
	Here int `json:"here,omitempty"`
	// Played is in Unix milliseconds, like every time on the wire.
	Played int64 `json:"played"`
}

// OwnerKey is the body of POST api/tables/{table}/host, which answers with a Pass for the owner's own seat.
type OwnerKey struct {
	Owner string `json:"owner"`
}

// InviteKey is the body of POST api/tables/{table}/lobby.
type InviteKey struct {
	Invite string `json:"invite"`
	// Secrets are those that the device holds for this table.
	Secrets []string `json:"secrets,omitempty"`
}

// Lobby is what an invite shows before joining.
type Lobby struct {
	Name   string          `json:"name"`
	Game   string          `json:"game"`
	Mode   string          `json:"mode"`
	Heroes []engine.Member `json:"heroes,omitempty"`
	// Classes is set when the table's packs make them other than the game's own.
	Classes []engine.Class `json:"classes,omitempty"`
	// Closed means that no new hero or spectator is let in. A returning player can still ask for their hero.
	Closed bool `json:"closed,omitempty"`
	// Full is set for a duel that has both its players.
	Full bool `json:"full,omitempty"`
	// Claimable lists the heroes to offer to a newcomer, and Companions those of them who belong to no person.
	Claimable  []engine.ID `json:"claimable,omitempty"`
	Companions []engine.ID `json:"companions,omitempty"`
	// Seats are those that the query's secrets open, in their order.
	Seats []OwnSeat `json:"seats,omitempty"`
}

// OwnSeat is a seat that a device has already.
type OwnSeat struct {
	Secret string `json:"secret"`
	Name   string `json:"name"`
	Host   bool   `json:"host,omitempty"`
	// Heroes are its own, even while a bot or the GM plays them.
	Heroes []engine.Member `json:"heroes,omitempty"`
}

// Join is the body of POST api/tables/{table}/seats, which answers with a Pass.
// It makes a Hero, or asks to Claim one, or with neither seats a spectator.
type Join struct {
	Invite string `json:"invite"`
	// Secret is made by the client, so that a retry takes no second seat.
	Secret string    `json:"secret"`
	Hero   *NewHero  `json:"hero,omitempty"`
	Claim  engine.ID `json:"claim,omitempty"`
	// Again makes or claims the hero for the seat that Secret opens already.
	Again bool `json:"again,omitempty"`
}

type NewHero struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Face  string `json:"face,omitempty"`
}

// Problem is the body of every HTTP error.
type Problem struct {
	Error string `json:"error"`
}
