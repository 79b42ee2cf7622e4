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
	// Name is made up if left out.
	Name   string `json:"name,omitempty"`
	Preset string `json:"preset,omitempty"`
	// Flow is FlowManual if left out.
	Flow string `json:"flow,omitempty"`
}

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
	// As is the name of the seat that the query's pass opens.
	As string `json:"as,omitempty"`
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
}

// Join is the body of POST api/tables/{table}/seats, which answers with a Pass.
// It makes a Hero, or asks to Claim one, or with neither seats a spectator.
type Join struct {
	Invite string `json:"invite"`
	// Secret is made by the client, so that a retry takes no second seat.
	Secret string    `json:"secret"`
	Hero   *NewHero  `json:"hero,omitempty"`
	Claim  engine.ID `json:"claim,omitempty"`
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
