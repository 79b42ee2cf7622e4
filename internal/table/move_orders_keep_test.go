package table

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (c *client) kept() string { return c.sees().Room.Orders[0].Chosen[orderKeep] }

func TestAKeptCardIsSparedAndSecret(t *testing.T) {
	for game, class := range map[string]string{"suits": "warrior", "showdown": "fighter"} {
		t.Run(game, func(t *testing.T) {
			pt := postFight(t, game, class, class)
			pt.host.do(flow(wire.FlowAuto))
			annPlayer, bobPlayer := pt.players[0], pt.players[1]
			kept := annPlayer.findMove(isPrimary).Default().Cards[0]
			othersHave := pt.host.log() + bobPlayer.log()
			annPlayer.order(ann, orderKeep, kept.String())
			pt.restart(0)
			pt.equal("kept", annPlayer.kept(), kept.String())
			pt.equal("suggested", annPlayer.findMove(isPrimary).Default().Cards.Has(kept), false)
			pt.equal("what others read", pt.host.log()+bobPlayer.log(), othersHave)
			pt.equal("sent to others", strings.Contains(pt.host.received+bobPlayer.received, "Keeps "+kept.Pretty()), false)
			pt.equal("shown", strings.Contains(annPlayer.received, "Keeps "+kept.Pretty()), true)
			pt.equal("in a file", strings.Contains(pt.decompressed(pt.export()), `"keep"`), false)

			others := engine.Options{orderKeep: bobPlayer.hand(bob)[0].String()}
			annPlayer.refused(wire.Ask{Type: wire.AskOrders, Character: ann, Orders: others}, "do not fit")

			attack := annPlayer.findMove(func(m engine.Move) bool { return m.Command.Verb == "attack" }).Default()
			attack.Cards = card.Pile{kept}
			annPlayer.play(attack)
			pt.equal("kept once it is played", annPlayer.kept(), "")
		})
	}
}

func TestAHintSparesAKeptCard(t *testing.T) {
	player := postFight(t, "suits", "warrior").players[0]
	hint := func() *wire.Hint { return player.do(wire.Ask{Type: wire.AskHint, Character: ann}).Hint }
	kept := hint().Command.Cards[0]
	player.order(ann, orderKeep, kept.String())
	spared := hint()
	player.f.equal("hinted", spared.Command.Cards.Has(kept), false)
	player.f.equal("the reason", spared.Reason, "It spares the card that you keep for defence.")
	player.play(spared.Command)
}

func TestAKeptCardDefendsAndIsSparedInAPayment(t *testing.T) {
	pt := postFight(t, "suits", "warrior")
	player := pt.players[0]
	hand := player.hand(ann)
	player.order(ann, orderKeep, hand[0].String())
	player.order(ann, "defence", orderAsk)
	player.order(ann, "paying", orderAsk)
	player.play(engine.Command{Actor: ann, Verb: "done"})
	defence := player.findMove(isPrimary).Default()
	pt.equal("the suggested defence", defence.Cards, hand[:1])

	player.order(ann, "defence", "best")
	for player.findMove(func(m engine.Move) bool { return m.Command.Verb == "lose" }) == nil {
		player.play(engine.Command{Actor: ann, Verb: "done"})
	}
	pt.equal("kept after defending", player.kept(), hand[0].String())
	cheapest := player.findMove(isPrimary).Default().Cards[0]
	player.order(ann, orderKeep, cheapest.String())
	pt.equal("suggested", player.findMove(isPrimary).Default().Cards.Has(cheapest), false)
	player.order(ann, "defence", orderAsk)
	player.order(ann, "paying", "cheapest")
	pt.equal("still in the hand", player.hand(ann).Has(cheapest), true)
	pt.equal("cards lost", len(player.hand(ann)), len(hand)-1)
}
