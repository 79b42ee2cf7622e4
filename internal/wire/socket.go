package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// Types of Ask, each with the fields it uses.
const (
	// AskHello comes first: Secret, After, the last entry that the client has, Brief, for brief updates, and Announce,
	// to be told when a long message is Coming.
	AskHello = "hello"
	AskPing  = "ping"

	// AskMove plays Command, or holds it while another's answer is awaited. With More it plays them in one step, until
	// one is refused.
	AskMove = "move"
	// AskCancel withdraws the seat's own held move or request, Ref.
	AskCancel = "cancel"
	// AskPreview describes Command; AskSheet opens Character; AskHistory reads the entries Before one, or After one.
	AskPreview = "preview"
	AskSheet   = "sheet"
	AskHistory = "history"

	// AskChat says Text, to everyone or in a whisper To those who run some characters or the GM.
	AskChat = "chat"
	// AskIdea sends the GM what Character would like to do, in Text.
	AskIdea = "idea"
	// AskPropose sends the GM the Command of a proposal move on Character's sheet.
	AskPropose = "propose"
	// AskResolve settles request Ref: Approve or not, with an optional Text, and the Command to play for it.
	AskResolve = "resolve"
	// AskOrders sets Orders for Character.
	AskOrders = "orders"
	// AskHero adds Hero, run by this seat, or with On by a bot.
	AskHero = "hero"
	// AskSkip has bots make their moves with no pause, until none is left to make.
	AskSkip = "skip"

	// The rest are for the host's seat.

	// AskAnswerFor plays the standing answer for Character.
	AskAnswerFor = "answer-for"
	// AskAutoplay keeps doing so while On, until their player is back.
	AskAutoplay = "autoplay"
	// AskAssign hands Character to Seat.
	AskAssign = "assign"
	// AskSettings replaces Settings.
	AskSettings = "settings"
	// AskPause stops whatever happens by itself while On.
	AskPause = "pause"
	// AskInvite gives the invite's Link; with On it first makes a new one, and the old stops working.
	AskInvite = "invite"
	// AskRelink gives a new Link to Seat; the old one stops working. Any seat may ask for its own.
	AskRelink = "relink"
	// AskRemove takes Seat away. Its characters pass to the GM.
	AskRemove = "remove"
)

// Ask is a message from a client.
type Ask struct {
	Type string `json:"type"`
	// ID is made by the client and comes back in the Reply. An Ask that is sent again with it applies once.
	ID        string           `json:"id,omitempty"`
	Secret    string           `json:"secret,omitempty"`
	After     int64            `json:"after,omitempty"`
	Brief     bool             `json:"brief,omitempty"`
	Announce  bool             `json:"announce,omitempty"`
	Before    int64            `json:"before,omitempty"`
	Command   *engine.Command  `json:"command,omitempty"`
	More      []engine.Command `json:"more,omitempty"`
	Character engine.ID        `json:"character,omitempty"`
	Seat      string           `json:"seat,omitempty"`
	Ref       string           `json:"ref,omitempty"`
	Text      string           `json:"text,omitempty"`
	To        []engine.ID      `json:"to,omitempty"`
	Approve   bool             `json:"approve,omitempty"`
	On        bool             `json:"on,omitempty"`
	Orders    engine.Options   `json:"orders,omitempty"`
	Hero      *NewHero         `json:"hero,omitempty"`
	Settings  *Settings        `json:"settings,omitempty"`
	Foes      []engine.Command `json:"foes,omitempty"`
	Version   int64            `json:"version,omitempty"`
	Page      *Page            `json:"page,omitempty"`
	Show      *Shown           `json:"show,omitempty"`
	// Kind, Of and Skip choose among pages. Stamp is that of the adventure which AskKeepBinder is to replace.
	Kind  string `json:"kind,omitempty"`
	Of    string `json:"of,omitempty"`
	Skip  int    `json:"skip,omitempty"`
	Stamp string `json:"stamp,omitempty"`
	// Names and Limit are those of a paging.Search, as Brief, Text and Skip may be.
	Names []string `json:"names,omitempty"`
	Limit int      `json:"limit,omitempty"`
	// Post makes a chat a piece of the story, which the GM may speak As someone.
	Post   bool           `json:"post,omitempty"`
	As     *Speaker       `json:"as,omitempty"`
	Pack   *PackKey       `json:"pack,omitempty"`
	Design *schema.Design `json:"design,omitempty"`
	// URL, Push and Group are for AskNotify.
	URL   string            `json:"url,omitempty"`
	Push  *PushSubscription `json:"push,omitempty"`
	Group bool              `json:"group,omitempty"`
}

// Message is from the server. One of its fields is set.
type Message struct {
	Update *Update `json:"update,omitempty"`
	Reply  *Reply  `json:"reply,omitempty"`
	// Bye says why this seat cannot connect again. The socket then closes.
	Bye string `json:"bye,omitempty"`
	// Coming is the length in bytes of the next message. A browser cannot otherwise tell that one is arriving.
	Coming int `json:"coming,omitempty"`
}

// LongMessage is the length above which a message is announced, to a client that asked for that.
const LongMessage = 8 << 10

// Coming makes the Message that announces a long one.
func Coming(length int) []byte {
	body, _ := Encode(Message{Coming: length}) // a number always encodes
	return body
}

// Update is the table as one seat knows it. The update that a change causes comes before the reply to it.
type Update struct {
	Room Room        `json:"room"`
	Game engine.View `json:"game"`
	// Entries are new to this connection, oldest first.
	Entries []Entry `json:"entries,omitempty"`
	// Gap is set when there are entries before these that the client may lack.
	Gap bool `json:"gap,omitempty"`
}

// Reply answers one Ask. Without a Refusal the Ask is done, and on disk.
type Reply struct {
	ID      string          `json:"id"`
	Refusal *engine.Refusal `json:"refusal,omitempty"`
	// Unsure comes with a Refusal when the database could not be reached. The Ask may or may not have been stored, so
	// the client sends it again with the same ID.
	Unsure bool `json:"unsure,omitempty"`
	// Stood comes with the Refusal of a later command in a move with More. It counts the commands before that one,
	// which were played and stored.
	Stood   int             `json:"stood,omitempty"`
	Held    bool            `json:"held,omitempty"`
	Preview *engine.Preview `json:"preview,omitempty"`
	Sheet   *engine.Sheet   `json:"sheet,omitempty"`
	Entries []Entry         `json:"entries,omitempty"`
	// More is set when there are entries beyond these. A search that has more goes on from Before, even if it found
	// nothing yet.
	More     bool            `json:"more,omitempty"`
	Before   int64           `json:"before,omitempty"`
	Link     *Link           `json:"link,omitempty"`
	Hint     *Hint           `json:"hint,omitempty"`
	Estimate *Estimate       `json:"estimate,omitempty"`
	Points   []UndoPoint     `json:"points,omitempty"`
	Pages    []Page          `json:"pages,omitempty"`
	Choices  []engine.Choice `json:"choices,omitempty"`
	// A page of any list says how many it Skipped of the Total.
	Skipped int             `json:"skipped,omitempty"`
	Total   int             `json:"total,omitempty"`
	Saved   *AdventureSaved `json:"saved,omitempty"`
	// Unfit comes with a Catalog that leaves one of the table's packs out, and says why.
	Catalog *engine.Catalog `json:"catalog,omitempty"`
	Unfit   string          `json:"unfit,omitempty"`
	// ServerUpdate comes with a Catalog if the server's own packs differ from the table's copy of them.
	ServerUpdate bool `json:"serverUpdate,omitempty"`
	// PushKey answers AskPushKey.
	PushKey string `json:"pushKey,omitempty"`
}

// Kinds of Entry, besides those of the engine's events.
const (
	// KindChat and KindWhisper have the speaker in Head and the words in Lines.
	KindChat    = "chat"
	KindWhisper = "whisper"
	// KindTable is about the seats and settings, not the game.
	KindTable = "table"
	// KindNotice is for one seat, which should see it at once: its held move was dropped, its idea was answered.
	KindNotice = "notice"
)

// Entry is an event in the log. Numbers rise, with gaps where a seat may not read.
type Entry struct {
	engine.Event
	Seq int64 `json:"seq"`
	At  int64 `json:"at"`
	// Undoes is set on a KindUndo. The game's entries in that range have Undone set whenever they are sent again.
	Undoes *Range `json:"undoes,omitempty"`
	Undone bool   `json:"undone,omitempty"`
	// Lasting is set on an entry that is not part of the game, such as chat. No undo takes it back.
	Lasting bool `json:"lasting,omitempty"`
}

type Link struct {
	URL string `json:"url"`
	// Local is set when the link would work only on the server's own computer.
	Local bool `json:"local,omitempty"`
	// QR is the code's rows, with "1" for a dark square.
	QR []string `json:"qr"`
}
