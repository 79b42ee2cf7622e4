package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/paging"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Types of Ask about homebrew.
const (
	// AskCatalog gives the table's Catalog, with its packs, or a page of the list of one Kind. Only the host gets
	// the foes.
	AskCatalog = "catalog"
	// AskPack has the table take Pack as it now stands in its owner's library. The one with the ID in Ref is
	// dropped, and Pack, if there is one, takes its place.
	AskPack = "pack"
	// AskKeepPack puts the table's copy of Pack in that owner's library. With Ref, it copies the pack of that ID.
	AskKeepPack = "keep-pack"
	// AskProposeDesign sends the GM a Design from the player of Character, with what it needs from Pack.
	AskProposeDesign = "propose-design"
)

// RequestDesign is a Request with a Design. Approving it takes the Pack that it was saved in, and the Design as it was
// saved.
const RequestDesign = "design"

// HeaderNotice is the header that says what an exported list leaves out.
const HeaderNotice = "Deckhand-Notice"

// ModeTryout is the mode of a table that POST api/packs/{game}/try made.
const ModeTryout = "tryout"

// TablePack is a pack that a table uses.
type TablePack struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Stamp changes whenever the pack's content does. If the library's stamp differs, there is an update.
	Stamp string `json:"stamp"`
}

// PackKey names a pack in a library. The client makes the ID, and a pack that was never saved is empty.
type PackKey struct {
	Owner string `json:"owner,omitempty"`
	ID    string `json:"id,omitempty"`
}

// PackDetails is what an owner can set about a pack, besides its entries.
type PackDetails struct {
	Name    string `json:"name"`
	Author  string `json:"author,omitempty"`
	Licence string `json:"licence,omitempty"`
	About   string `json:"about,omitempty"`
	// Disabled keeps it from the owner's new tables.
	Disabled bool `json:"resting,omitempty"`
}

// LibraryPack is a pack as a library lists it.
type LibraryPack struct {
	PackDetails
	ID    string `json:"id"`
	Game  string `json:"game"`
	Stamp string `json:"stamp"`
	// Contents counts its entries, in words.
	Contents string `json:"contents,omitempty"`
	// Changed says what was last done to it.
	Changed string `json:"changed,omitempty"`
	// Notice is set only in the answer to loading a file that was not Unicode. It says which encoding was taken.
	// For an adventure it also lists any faults.
	Notice string `json:"notice,omitempty"`
	// Adventure is set if it is one, and not a pack of homebrew.
	Adventure *AdventureListing `json:"adventure,omitempty"`
}

// LibraryChange is a change that can still be undone.
type LibraryChange struct {
	ID string `json:"id"`
	// Pack is the ID of the pack, which may since have been deleted, and Name is what it was called.
	Pack string `json:"pack"`
	Name string `json:"name"`
	Game string `json:"game"`
	Text string `json:"text"`
	At   int64  `json:"at"`
	// Next marks the change that an undo of its pack would take back first.
	Next bool `json:"next,omitempty"`
	// Made is set if undoing it removes the pack, and Undid if it took back another change.
	Made  bool `json:"made,omitempty"`
	Undid bool `json:"undid,omitempty"`
}

// PackUndo puts a pack back as it was before a change, which must be the Next unless Back is set.
type PackUndo struct {
	PackKey
	Change string `json:"change"`
	Back   bool   `json:"back,omitempty"`
}

// PackComparison is what loading a file in place of a pack would do.
type PackComparison struct {
	Differences []editor.Difference `json:"differences,omitempty"`
	// Unreadable is set if the pack that would be replaced cannot be opened.
	Unreadable bool `json:"unreadable,omitempty"`
}

// Library answers POST api/packs, the latest saved first.
type Library struct {
	Packs      []LibraryPack `json:"packs,omitempty"`
	Adventures []LibraryPack `json:"adventures,omitempty"`
	// Changes come the latest first.
	Changes []LibraryChange `json:"changes,omitempty"`
}

// Permit allows saving a pack on a server that has a host key. It holds that key, or a seat at any table.
type Permit struct {
	HostKey string `json:"hostKey,omitempty"`
	Seat    *Pass  `json:"seat,omitempty"`
	// Guest is set by the server for someone who may not make tables, and so may not read the notes of its own opponents.
	Guest bool `json:"-"`
}

// LibraryQuery is the body of POST api/packs.
type LibraryQuery struct {
	OwnerKey
	// Brief keeps, of each pack's changes, only the latest and the next to be undone.
	Brief bool `json:"brief,omitempty"`
}

// EntryListsQuery asks for a pack's lists. If it is Brief, each has only its first page, as do long lists of choices.
type EntryListsQuery struct {
	PackKey
	Brief bool `json:"brief,omitempty"`
}

// EntryLists is a pack's lists.
type EntryLists struct {
	Racks []editor.EntryList `json:"racks"`
}

// EntryQuery searches one of a pack's lists, or of the server's.
type EntryQuery struct {
	PackKey
	Kind    string `json:"kind"`
	BuiltIn bool   `json:"builtIn,omitempty"`
	paging.Search
}

// EntryPage answers an EntryQuery.
type EntryPage struct {
	Entries []editor.Listing `json:"entries,omitempty"`
	paging.Extent
}

// ChoiceQuery searches the choices of the field whose Rest is Ref, in a form of a pack.
type ChoiceQuery struct {
	PackKey
	Ref string `json:"ref"`
	paging.Search
}

// PackEntry names an entry, or with no name a list.
type PackEntry struct {
	PackKey
	Permit
	editor.EntryRef
}

// PackDesign is a design, and the pack that it is meant for.
type PackDesign struct {
	PackKey
	Design schema.Design `json:"design"`
}

// PackSentence is a power of a design, and the pack that it is meant for.
type PackSentence struct {
	PackKey
	editor.SentenceRequest
}

// PackTrial is a design to be played under one of its game's presets, which by default is the first.
type PackTrial struct {
	PackDesign
	Preset string `json:"preset,omitempty"`
}

// PackTryout starts a fight with a design. Owner is needed even with no pack, since it owns the table.
type PackTryout struct {
	PackTrial
	Permit
}

// PackChange makes the pack if need be, and does each of Details, Drop and Put that is given.
type PackChange struct {
	PackKey
	Permit
	// Name is for a pack that is made by this change.
	Name     string           `json:"name,omitempty"`
	Disabled bool             `json:"resting,omitempty"`
	Details  *PackDetails     `json:"details,omitempty"`
	Drop     *editor.EntryRef `json:"drop,omitempty"`
	Put      *schema.Design   `json:"put,omitempty"`
}

// PackFile is a file's name and bytes.
type PackFile struct {
	PackKey
	Permit
	Name string `json:"name"`
	File []byte `json:"file"`
}

// SpreadsheetImport is a spreadsheet to preview or, with Keep, to add to a pack.
type SpreadsheetImport struct {
	PackFile
	editor.ImportOptions
	Keep bool `json:"keep,omitempty"`
}

// PackRequests is the body that each route under api/packs/{game} takes.
type PackRequests struct {
	Racks    EntryListsQuery   `json:"racks"`
	Entries  EntryQuery        `json:"entries"`
	Choices  ChoiceQuery       `json:"choices"`
	Design   PackEntry         `json:"design"`
	Proof    PackDesign        `json:"proof"`
	Change   PackChange        `json:"change"`
	Sheet    SpreadsheetImport `json:"sheet"`
	Sentence PackSentence      `json:"sentence"`
	Try      PackTryout        `json:"try"`
}

// PackResponses is what each of those routes answers with.
type PackResponses struct {
	Racks    EntryLists          `json:"racks"`
	Entries  EntryPage           `json:"entries"`
	Choices  ChoicePage          `json:"choices"`
	Design   schema.Design       `json:"design"`
	Proof    editor.EntryPreview `json:"proof"`
	Change   LibraryPack         `json:"change"`
	Sheet    editor.ImportResult `json:"sheet"`
	Sentence power.Sentence      `json:"sentence"`
	Try      Pass                `json:"try"`
}

func packRoots() []any {
	return []any{Library{}, PackFile{}, PackUndo{}, PackComparison{}, PackRequests{}, PackResponses{}}
}
