package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Types of Ask for undo, pages, scenes, the log and shared devices.
const (
	// AskUndo goes back to Version. A player's is done at once, or becomes a request, as Room.Undo says.
	AskUndo = "undo"
	// AskPoints lists the Points that the GM can go back to, the latest first.
	AskPoints = "points"

	// AskPages lists the Pages that this seat may read: all, or those of one Kind, Of one adventure, or that hold Text.
	// With Brief it gives a few without their writing, after it Skips some. With Ref it gives that one page.
	AskPages = "pages"
	// AskWrite stores Page: a new one if it has no ID. AskErase deletes page Ref, which with Version must be at that
	// revision.
	AskWrite = "write"
	AskErase = "erase"
	// AskStage puts scene Ref into play, with its opponents. With no Ref it ends the scene.
	AskStage = "stage"
	// AskBring copies the adventure that Pack names, or the built-in one Ref, into the binder. With On, Deckhand runs it
	// instead.
	AskBring = "bring"
	// AskRun has Deckhand run the binder's scenes Of one adventure while On.
	AskRun = "run"
	// AskKeepBinder saves them to a library as Pack, under the name in Text. With Stamp it replaces that version.
	AskKeepBinder = "keep-binder"

	// AskSearch gives the latest Entries Before a number that hold Text, or the notable ones of Character.
	AskSearch = "search"
	// AskChapters gives as Entries the starts of every play session and scene.
	AskChapters = "chapters"
	// AskRecap gives as Entries the scenes and notable events of the latest play session in which there were any.
	AskRecap = "recap"

	// AskGuest seats a friend who shares this device, under Secret: as a new Hero, or claiming Character.
	AskGuest = "guest"
	// AskDisplay gives the host a Link to a seat that sees only what is public.
	AskDisplay = "display"
	// AskHandOver makes Seat the host's, and the GM's. The owner's seat may name itself.
	AskHandOver = "hand-over"
)

// Kinds of Entry that tell the story.
const (
	// KindScene divides the log. Its Head is the scene's title.
	KindScene = "scene"
	// KindPost is a piece of the story: the speaker in Head, and a paragraph in each of Lines.
	KindPost = "post"
	// KindUndo takes back the entries that it Undoes.
	KindUndo = "undo"
)

// RequestUndo is a player's request to undo the step that its Text names.
const RequestUndo = "undo"

// UndoPoint is an earlier state of the game that an undo can restore.
type UndoPoint struct {
	Version int64 `json:"version"`
	// Text names the step that followed it, which is the first to be undone: "Sailor attacks Odo".
	Text engine.Text `json:"text"`
	// Steps is how many would be undone.
	Steps int `json:"steps"`
	// Landmark is set at the start of an encounter, which Text then names.
	Landmark bool `json:"landmark,omitempty"`
	// Request is set when the host must approve.
	Request bool `json:"request,omitempty"`
}

// Range is a run of entries, by number, both ends included.
type Range struct {
	From int64 `json:"from"`
	To   int64 `json:"to"`
}

// Kinds of Page.
const (
	// PageNote can be read only by the seat that wrote it, even if its Character or the GM's role changes hands.
	PageNote = "note"
	// PageHandout can be read only by the GM until it is Shared.
	PageHandout = "handout"
	// PageScene can be read only by the GM, except that everyone gets its Title and Body while it is in play.
	PageScene = "scene"
	// PageAdventure stands for an adventure that was brought to the binder. Erasing it erases its scenes.
	PageAdventure = "adventure"
)

const (
	// PresentScene is the Ref of the scene in play, as a page to read and not to edit.
	PresentScene = "now"
	// OwnScenes is the Of that asks for the scenes which belong to no adventure.
	OwnScenes = "own"
)

// Page is a piece of writing kept with a table.
type Page struct {
	ID    string `json:"id,omitempty"`
	Kind  string `json:"kind"`
	Title string `json:"title"`
	// Picture is an uploaded picture's ID, or art:NAME. It goes to whoever gets the Body.
	Picture string `json:"picture,omitempty"`
	// Revision goes to those who may edit it. A write that names an older one is refused, unless its text is the same.
	Revision int64 `json:"revision,omitempty"`
	// Text is Markdown, and goes only to those who may edit it. Body is the same text as the server has parsed it.
	Text      string    `json:"text,omitempty"`
	Body      []Node    `json:"body,omitempty"`
	Shared    bool      `json:"shared,omitempty"`
	Character engine.ID `json:"character,omitempty"`
	// To keeps a Shared handout to the players of some characters.
	To []engine.ID `json:"to,omitempty"`
	// These are a scene's, and only the GM gets them: reminders, the commands that add its opponents, and whether those
	// attack at once.
	Notes string           `json:"notes,omitempty"`
	Foes  []engine.Command `json:"foes,omitempty"`
	Fight bool             `json:"fight,omitempty"`
	// Played is set once the scene has been in play.
	Played bool `json:"played,omitempty"`
	// Checks and People are a scene's, as in an adventure, and only the GM gets them.
	Checks []adventure.PreparedCheck `json:"checks,omitempty"`
	People []adventure.Person        `json:"people,omitempty"`
	// Script is the rest of an adventure's scene, such as its choices. A write without one leaves it as it is.
	Script *adventure.Scene `json:"script,omitempty"`
	// Continues makes a scene go under the one in play, as one with no title does. Its Title is then for the GM alone.
	Continues bool `json:"continues,omitempty"`
	// Of is the ID of the PageAdventure that the page belongs to.
	Of string `json:"of,omitempty"`
	// Adventure is a PageAdventure's keys, without its scenes. Pack is the ID of its homebrew among the table's packs.
	Adventure *adventure.Adventure `json:"adventure,omitempty"`
	Pack      string               `json:"pack,omitempty"`

	// The server works out the rest. Summary is a scene's opponents or first words, in a brief list. Guide is for the
	// GM, with a page that is asked for by itself, and Counters comes with the PresentScene.
	Summary  string                `json:"summary,omitempty"`
	Guide    *adventure.Guide      `json:"guide,omitempty"`
	Counters []engine.StoryCounter `json:"counters,omitempty"`
}

// Node is parsed Markdown: words, or an element. It is never HTML.
type Node struct {
	// Tag is empty for words, or one of: p h3 h4 ul ol li blockquote pre code em strong del a hr br table thead tbody
	// tr th td img.
	Tag  string `json:"tag,omitempty"`
	Text string `json:"text,omitempty"`
	// Href is an http, https or mailto address.
	Href string `json:"href,omitempty"`
	// Picture is what an img shows. Its Text describes it.
	Picture string `json:"picture,omitempty"`
	// Start is the first number of an ol, unless that is 1.
	Start    *int   `json:"start,omitempty"`
	Children []Node `json:"children,omitempty"`
}

// Speaker is someone in the story whom the GM speaks as.
type Speaker struct {
	Name string `json:"name"`
	Face string `json:"face,omitempty"`
}

// ManageRequest is the body of POST api/tables/{table}/keep, by which an owner looks after a table. It answers with {}.
type ManageRequest struct {
	Owner    string `json:"owner"`
	Name     string `json:"name,omitempty"`
	Archived *bool  `json:"archived,omitempty"`
	Delete   bool   `json:"delete,omitempty"`
}

// Files do not travel as JSON:
//   - POST api/tables/{table}/export takes an OwnerKey, and answers with the table's file.
//   - POST api/tables/{table}/journal takes a Pass, and answers with the log as Markdown.
//   - POST api/tables/{table}/lonelog does the same in Lonelog notation.
//   - POST api/import takes a table's file, with these headers, and answers with a Pass for the host's seat.
const (
	HeaderOwner   = "Deckhand-Owner"
	HeaderHostKey = "Deckhand-Host-Key"
)
