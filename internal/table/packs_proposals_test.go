package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func witchProposal(pack *wire.PackKey, with ...schema.Design) wire.Ask {
	witch := schema.Answers{"name": "Witch", "trump": "d", "abilities": "wizardry", "spells": "hex,ember-dart"}
	design := schema.Design{Kind: "classes", Values: witch, With: with}
	return wire.Ask{Type: wire.AskProposeDesign, Character: ann, Design: &design, Pack: pack}
}

func TestAClassIsProposedWithItsOwnSpells(t *testing.T) {
	f := gameTable(t, "suits")
	player := f.join(wire.Join{Hero: &wire.NewHero{Name: "Ann", Class: "rogue"}})
	player.refused(witchProposal(nil), "no spell called")
	hex := schema.Design{Kind: "spells", Values: schema.Answers{"name": "Hex", "effect": "hold", "difficulty": "9"}}
	unused := schema.Design{Kind: "spells", Values: schema.Answers{"name": "Spare"}}
	library := wire.PackKey{Owner: "the player's own long key", ID: "coven"}
	f.loadPack(library, "system: suits\nspells: [{name: Hex, difficulty: 9, effect: hold}, {name: Spare, difficulty: 2}]")
	// The spell comes with the design, then from her library, and last from the table, which has it by then.
	for _, proposal := range []wire.Ask{witchProposal(nil, hex, unused), witchProposal(&library), witchProposal(nil)} {
		player.do(proposal)
		request := f.host.sees().Room.Requests[0]
		f.equal("how much comes with it", len(request.Design.With), 1)
		f.equal("what comes with it", request.Design.With[0].Values["effect"], "hold")
		key := wire.PackKey{Owner: owner, ID: "at-the-table"}
		f.check(f.hub.Library().Delete(f.Context(), key))
		_, err := f.hub.Library().Change(f.Context(), "suits", &wire.PackChange{PackKey: key, Put: request.Design})
		f.check(err)
		f.host.do(wire.Ask{Type: wire.AskResolve, Ref: request.Ref, Approve: true, Pack: &key})
		f.equal("her class", player.classOf(ann), "Witch")
	}
}

func TestACopyOfATablesPackCanTakeItsPlace(t *testing.T) {
	f := gameTable(t, "suits")
	f.loadPack(marshKey, marsh)
	f.host.do(takePack(marshKey))
	copied := wire.PackKey{Owner: "a second device's long key", ID: "copy"}
	f.host.do(wire.Ask{Type: wire.AskKeepPack, Pack: &copied, Ref: marshKey.ID})
	f.host.do(wire.Ask{Type: wire.AskPack, Pack: &copied, Ref: marshKey.ID})
	packs := f.host.sees().Room.Packs
	f.equal("the packs", []any{len(packs), packs[0].ID}, []any{1, "copy"})
	f.equal("has the hound", f.host.foe("Mire Hound") != "", true)
}
