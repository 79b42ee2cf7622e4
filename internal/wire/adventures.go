package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/paging"
)

// AdventureListing is what a library lists of an adventure, besides what it lists of any pack.
type AdventureListing struct {
	Kind   string `json:"kind"`
	Length string `json:"length,omitempty"`
	// Picture is that of its first scene.
	Picture string `json:"picture,omitempty"`
	Scenes  int    `json:"scenes"`
	// Faults counts those that it had when it was saved. Deckhand runs it only if there are none.
	Faults int `json:"faults,omitempty"`
	// Link is set while it is shared.
	Link string `json:"link,omitempty"`
}

// AdventureRef names an adventure in a library, or with BuiltIn one of a Game's own.
type AdventureRef struct {
	PackKey
	Game    string `json:"game,omitempty"`
	BuiltIn string `json:"builtIn,omitempty"`
}

// AdventureDraft is an adventure as its author left it.
type AdventureDraft struct {
	Adventure adventure.Adventure `json:"adventure"`
	// Stamp is for the next AdventureSave. A built-in adventure has none.
	Stamp  string            `json:"stamp,omitempty"`
	Faults []adventure.Fault `json:"faults,omitempty"`
	Link   string            `json:"link,omitempty"`
}

// AdventureSave stores a draft, whatever its faults.
type AdventureSave struct {
	PackKey
	Permit
	Adventure adventure.Adventure `json:"adventure"`
	// Stamp is that of the version which was edited. If another has been stored since, the answer is 409.
	Stamp string `json:"stamp,omitempty"`
	// Session is made by the client for each sitting. Saves that follow one another in a session never conflict, and
	// are one change in the library's history for ten minutes.
	Session string `json:"session,omitempty"`
}

// AdventureSaved answers an AdventureSave.
type AdventureSaved struct {
	Listing LibraryPack       `json:"listing"`
	Faults  []adventure.Fault `json:"faults,omitempty"`
}

// AdventureWordsQuery asks what the forms can offer. ID adds the homebrew that an adventure carries.
type AdventureWordsQuery struct {
	PackKey
	Game string `json:"game"`
	// Kind is the one list to search. With none, a search is in each of the opponents, spells and items.
	Kind string `json:"kind,omitempty"`
	paging.Search
}

// AdventureWords is the names that an adventure may use, and the adventures that can be copied.
type AdventureWords struct {
	adventure.Vocabulary
	BuiltIn []BuiltInAdventure `json:"builtIn"`
	// Partial lists the kinds of which a search has left some out, and Totals says how many it found of each.
	Partial []string       `json:"partial,omitempty"`
	Totals  map[string]int `json:"totals,omitempty"`
}

type BuiltInAdventure struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Kind  string `json:"kind"`
	About string `json:"about,omitempty"`
}

// AdventureExport asks for an adventure's file. Only with the host key does that have the notes of the server's own
// opponents.
type AdventureExport struct {
	PackKey
	Permit
}

// AdventureShare makes an adventure's link, or without On withdraws it.
type AdventureShare struct {
	PackKey
	HostKey string `json:"hostKey,omitempty"`
	On      bool   `json:"on,omitempty"`
}

// AdventureLink lets whoever has it start an adventure, as NewTable.Link.
type AdventureLink struct {
	Link string `json:"link,omitempty"`
}

// SharedAdventure is all that a link shows before play.
type SharedAdventure struct {
	Name   string `json:"name"`
	Game   string `json:"game"`
	About  string `json:"about,omitempty"`
	Author string `json:"author,omitempty"`
	Length string `json:"length,omitempty"`
}

// LabAdventure is the body of POST api/lab/{game}/adventure, which answers with an adventure.Report.
type LabAdventure struct {
	PackKey
	// Party is class IDs, and is the game's first four if left out.
	Party     []string `json:"party,omitempty"`
	Runs      int      `json:"runs"`
	Seed      uint64   `json:"seed"`
	Suggested bool     `json:"suggested,omitempty"`
}

// LabGrade is the body of POST api/lab/{game}/grade, which answers with FightGrades.
type LabGrade struct {
	PackKey
	Scene string `json:"scene"`
	// Party is class IDs. If it is left out, the fight is graded for parties of one to five.
	Party []string `json:"party,omitempty"`
}

// FightGrades has a grade for each party.
type FightGrades struct {
	Grades []adventure.FightGrade `json:"grades"`
}

// AdventureRequests is the body that each route under api/adventures takes. Export answers with a file.
type AdventureRequests struct {
	Get    AdventureRef        `json:"get"`
	Save   AdventureSave       `json:"save"`
	Words  AdventureWordsQuery `json:"words"`
	Share  AdventureShare      `json:"share"`
	Shared AdventureLink       `json:"shared"`
	Export AdventureExport     `json:"export"`
}

// AdventureResponses is what each of those routes answers with.
type AdventureResponses struct {
	Get    AdventureDraft  `json:"get"`
	Save   AdventureSaved  `json:"save"`
	Words  AdventureWords  `json:"words"`
	Share  AdventureLink   `json:"share"`
	Shared SharedAdventure `json:"shared"`
}

func adventureRoots() []any { return []any{AdventureRequests{}, AdventureResponses{}} }
