package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestOnlyTheGMReadsTheSheetOfAnOpponentToCome(t *testing.T) {
	f := kennelTable(t)
	player := f.join(f.newcomer("Ann", 0))
	hounds := f.host.foeFromCatalog("Hound", "hits", "8", "count", "3")
	ask := wire.Ask{Type: wire.AskFoeSheet, Command: &hounds}
	version := f.host.version()

	var traits []engine.Trait
	for _, section := range f.host.do(ask).Sheet.Sections {
		traits = append(traits, section.Traits...)
	}
	named := text.List(lists.Map(traits, func(trait engine.Trait) string { return trait.Name }))
	f.equal("the traits", named, "Toughness 6, 8 of 8 hits left, Howl and GM’s notes")
	f.equal("the ability's card", *traits[2].Card, engine.PowerCard{Kind: "Power", Cost: "An action"})
	f.equal("the version", f.host.version(), version)

	player.refused(ask, "Only the GM")
	f.host.refused(wire.Ask{Type: wire.AskFoeSheet}, "adds an opponent")
}
