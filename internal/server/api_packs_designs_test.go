package server

import (
	"encoding/json"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/sim"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const marshPack = `system: suits
classes: [{name: Reeve, trump: clubs, abilities: [melee]}]
monsters: [{name: Mire Hound, toughness: 6, hits: 3, notes: It is the miller}]`

func TestTheLabUsesALibrarysPacks(t *testing.T) {
	f := startWithEditor(t, Config{})
	file := packFile("marsh", wire.Permit{}, marshPack)
	f.wantResponse(f.postJSON("packs/load", file), 200, "stamp")
	lineup := sim.Lineup{Party: []string{"reeve"}, Foes: []string{"mire hound"}}
	f.wantResponse(f.postJSON("lab/suits/fights", wire.LabFights{Lineup: lineup, Fights: 2}), 422, "reeve")
	for _, homebrew := range []wire.LabHomebrew{{Owner: owner}, {Packs: []wire.PackKey{file.PackKey}}} {
		fights := wire.LabFights{LabHomebrew: homebrew, Lineup: lineup, Fights: 2}
		f.wantResponse(f.postJSON("lab/suits/fights", fights), 200, "Reeve")
		replay := wire.LabReplay{LabHomebrew: homebrew, Lineup: lineup, Fight: 1}
		f.wantResponse(f.postJSON("lab/suits/replay", replay), 200, "Mire Hound")
		duels := wire.LabDuels{LabHomebrew: homebrew, Classes: []string{"warrior", "Reeve"}, Fights: 2}
		f.wantResponse(f.postJSON("lab/suits/duels", duels), 200, `"classes":["warrior","reeve"]`)
		f.wantResponse(f.postJSON("lab/suits/catalog", homebrew), 200, "Mire Hound")
	}
	strangers := wire.LabHomebrew{Packs: []wire.PackKey{{Owner: "a stranger's own long key", ID: "marsh"}}}
	f.wantResponse(f.postJSON("lab/suits/catalog", strangers), 404, "not in your library")
}

func TestADesignIsTestedUnderAPreset(t *testing.T) {
	f := startWithEditor(t, Config{})
	text := schema.Design{Kind: "spells", Values: schema.Answers{"name": "Glow", "effect": "text"}}
	trial := wire.PackTrial{PackDesign: wire.PackDesign{Design: text}, Preset: "tuned"}
	f.wantResponse(f.postJSON("lab/suits/trial", trial), 200, "left out")
	trial.Preset = "gentle"
	f.wantResponse(f.postJSON("lab/suits/trial", trial), 422, "no preset")
}

func TestAPlayerMayTryADesignButGetsNoTableByIt(t *testing.T) {
	f := startWithEditor(t, Config{HostKey: "the host's own long key"})
	const designer = "the designer's own long key"
	var request wire.PackTryout
	request.Owner = designer
	request.Design = newt
	f.wantResponse(f.postJSON("packs/suits/try", request), 403, "host link")
	request.Seat = new(f.host("").guest("Ann", 0).pass)
	var passes [2]wire.Pass
	for i := range passes {
		f.check(json.Unmarshal(f.postJSON("packs/suits/try", request).Body.Bytes(), &passes[i]))
	}
	key := wire.OwnerKey{Owner: designer}
	f.wantResponse(f.postJSON("tables/"+passes[0].Table+"/host", key), 404, "table")
	f.wantResponse(f.postJSON("tables/"+passes[1].Table+"/export", key), 422, "only for trying")
}
