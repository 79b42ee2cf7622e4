package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/paging"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

// LabHomebrew is the packs that a run uses besides the server's.
type LabHomebrew struct {
	// Owner brings the packs with which that owner's new table would start.
	Owner string `json:"owner,omitempty"`
	// Packs come after those, and a later one's entries win.
	Packs []PackKey `json:"packs,omitempty"`
}

// Homebrew gives the part of a request that names its packs.
func (h LabHomebrew) Homebrew() LabHomebrew { return h }

// LabCatalogQuery is the body of POST api/lab/{game}/catalog. Its search is among the opponents.
type LabCatalogQuery struct {
	LabHomebrew
	paging.Search
}

// LabCatalog answers a LabCatalogQuery. Its first page also has the outline of each class.
type LabCatalog struct {
	engine.Catalog
	paging.Extent
}

// LabDuels is the body of POST api/lab/{game}/duels, which answers with a sim.Matrix.
type LabDuels struct {
	LabHomebrew
	// Classes limits the duels to those with these IDs.
	Classes []string       `json:"classes,omitempty"`
	Options engine.Options `json:"options,omitempty"`
	// Fights is the number for each pair of classes.
	Fights int    `json:"fights"`
	Seed   uint64 `json:"seed"`
}

// LabFights is the body of POST api/lab/{game}/fights, which answers with a sim.Result.
type LabFights struct {
	LabHomebrew
	sim.Lineup
	Fights int    `json:"fights"`
	Seed   uint64 `json:"seed"`
}

// LabReplay is the body of POST api/lab/{game}/replay, which answers with a sim.Replay.
type LabReplay struct {
	LabHomebrew
	sim.Lineup
	// Fight counts from 1, and is the same fight in a run of any length with this lineup and seed.
	Fight int    `json:"fight"`
	Seed  uint64 `json:"seed"`
}

// LabAttempts is the body of POST api/lab/{game}/curves.
type LabAttempts struct {
	LabHomebrew
	Attempts []engine.Attempt `json:"attempts"`
}

// LabCurves has a curve for each attempt, in order.
type LabCurves struct {
	Curves []LabCurve `json:"curves"`
}

// LabCurve is success by difficulty. Scale is the game's word for the number to beat.
type LabCurve struct {
	Scale  string     `json:"scale"`
	About  string     `json:"about"`
	Points []LabPoint `json:"points"`
}

// LabPoint has a name of its own, which the page's generated types use.
type LabPoint engine.CurvePoint

// LabProgress is a line that comes ahead of the answer, for a client that accepts application/x-ndjson.
type LabProgress struct {
	Played int `json:"played"`
	Of     int `json:"of"`
}

// LabResponses is what each route under api/lab/{game} answers with.
type LabResponses struct {
	Catalog   LabCatalog           `json:"catalog"`
	Duels     sim.Matrix           `json:"duels"`
	Fights    sim.Result           `json:"fights"`
	Replay    sim.Replay           `json:"replay"`
	Curves    LabCurves            `json:"curves"`
	Trial     editor.BalanceReport `json:"trial"`
	Adventure adventure.Report     `json:"adventure"`
	Grade     FightGrades          `json:"grade"`
}

// LabRequests is the body that each of those routes takes.
type LabRequests struct {
	Catalog   LabCatalogQuery `json:"catalog"`
	Duels     LabDuels        `json:"duels"`
	Fights    LabFights       `json:"fights"`
	Replay    LabReplay       `json:"replay"`
	Curves    LabAttempts     `json:"curves"`
	Trial     PackTrial       `json:"trial"`
	Adventure LabAdventure    `json:"adventure"`
	Grade     LabGrade        `json:"grade"`
}
