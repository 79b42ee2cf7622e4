package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/workshop"
	"github.com/deckhand-rpg/deckhand/internal/workshop/craft"
)

// Types of Ask about homebrew.
const (
	// AskCatalog gives the table's Catalog, with its packs. Only the host gets the foes.
	AskCatalog = "catalog"
	// AskPack has the table take Pack as it now stands in its owner's library. With no Pack, it drops the one with the ID in Ref.
	AskPack = "pack"
	// AskKeepPack puts the table's copy of Pack in that owner's library.
	AskKeepPack = "keep-pack"
	// AskProposeDesign sends the GM a Design from the player of Character.
	AskProposeDesign = "propose-design"
)

// RequestDesign is a Request with a Design. Approving it takes the Pack that it was saved in, and the Design as it was saved.
const RequestDesign = "design"

// TablePack is a pack that a table uses.
type TablePack struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Stamp changes with what is in the pack, so a library's other stamp means that there is an update.
	Stamp string `json:"stamp"`
}

// PackKey names a pack in a library. The client makes the ID, and a pack that was never saved is empty.
type PackKey struct {
	Owner string `json:"owner,omitempty"`
	ID    string `json:"id,omitempty"`
}

// PackDetails is what its owner says of a pack.
type PackDetails struct {
	Name    string `json:"name"`
	Author  string `json:"author,omitempty"`
	Licence string `json:"licence,omitempty"`
	About   string `json:"about,omitempty"`
	// Resting keeps it from the owner's new tables.
	Resting bool `json:"resting,omitempty"`
}

// LibraryPack is a pack as a library lists it.
type LibraryPack struct {
	PackDetails
	ID    string `json:"id"`
	Game  string `json:"game"`
	Stamp string `json:"stamp"`
	// Contents counts its entries, in words.
	Contents string `json:"contents,omitempty"`
}

// Library answers POST api/packs, the latest saved first.
type Library struct {
	Packs []LibraryPack `json:"packs,omitempty"`
}

// Permit is what saving a pack takes where making a table takes the host key: that key, or a seat at any table.
type Permit struct {
	HostKey string `json:"hostKey,omitempty"`
	Seat    *Pass  `json:"seat,omitempty"`
}

// Racks is a pack's lists.
type Racks struct {
	Racks []workshop.Rack `json:"racks"`
}

// PackEntry names an entry, or with no name a list.
type PackEntry struct {
	PackKey
	workshop.Piece
}

// PackDesign is a design, and the pack that it is meant for.
type PackDesign struct {
	PackKey
	Design craft.Design `json:"design"`
}

// PackChange makes the pack if need be, and does each of Details, Drop and Put that is given.
type PackChange struct {
	PackKey
	Permit
	// Name is for a pack that is made by this change.
	Name    string          `json:"name,omitempty"`
	Resting bool            `json:"resting,omitempty"`
	Details *PackDetails    `json:"details,omitempty"`
	Drop    *workshop.Piece `json:"drop,omitempty"`
	Put     *craft.Design   `json:"put,omitempty"`
}

// PackFile is a file's name and bytes.
type PackFile struct {
	PackKey
	Permit
	Name string `json:"name"`
	File []byte `json:"file"`
}

// PackSheet is a spreadsheet to preview or, with Keep, to add to a pack.
type PackSheet struct {
	PackFile
	workshop.Sheet
	Keep bool `json:"keep,omitempty"`
}

// PackOrders is the body that each route under api/packs/{game} takes.
type PackOrders struct {
	Racks  PackKey    `json:"racks"`
	Design PackEntry  `json:"design"`
	Proof  PackDesign `json:"proof"`
	Change PackChange `json:"change"`
	Sheet  PackSheet  `json:"sheet"`
}

// PackAnswers is what each of those routes answers with.
type PackAnswers struct {
	Racks  Racks            `json:"racks"`
	Design craft.Design     `json:"design"`
	Proof  workshop.Proof   `json:"proof"`
	Change LibraryPack      `json:"change"`
	Sheet  workshop.Reading `json:"sheet"`
}

func packRoots() []any { return []any{Library{}, PackFile{}, PackOrders{}, PackAnswers{}} }
