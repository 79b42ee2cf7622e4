package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestTheGMsOrdersNameNoRealCard(t *testing.T) {
	f, _, ogre := annAgainstOgre(t)
	settings := f.host.sees().Room.Settings
	settings.Flow = wire.FlowPost
	f.host.do(wire.Ask{Type: wire.AskSettings, Settings: &settings})
	f.host.do(move(engine.GM, engine.VerbFlipCard))
	f.host.play(engine.Command{Actor: engine.GM, Verb: engine.VerbHurt, Targets: []engine.ID{ogre}, Number: 9})
	f.host.isPrompted("GM: flip the top card")
	f.host.do(withCards(engine.GM, "name", "5d"))
	f.equal("the round", f.host.sees().Game.Round, 0)
}
