package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func dismissal(id engine.ID) wire.Ask { return wire.Ask{Type: wire.AskDismiss, Character: id} }

func TestACompanionIsDismissedBetweenFights(t *testing.T) {
	f, host, friend := gathering(t)
	host.do(botHero("Cy", "mage"))
	host.do(botHero("Di", "priest"))
	friend.refused(dismissal(3), "Only the host")
	host.refused(dismissal(bob), "not a companion")
	host.refused(dismissal(9), "not at this table")
	host.do(dismissal(3))
	f.equal("bots", host.sees().Room.Bots, []engine.ID{engine.GM, 4})
	for host.waitForBots().Game.Round == 0 {
		f.equal("someone can move", host.takeHint() || friend.takeHint(), true)
	}
	host.refused(dismissal(4), "once this fight")
}

func TestADuelsBotIsChangedBetweenDuels(t *testing.T) {
	f, host := botDuel(t)
	change := botHero("Bob", "wizard")
	change.Character = bob
	host.refused(change, "between duels")
	for host.waitForBots().Game.Round > 0 {
		f.equal("the host can move", host.takeHint(), true)
	}
	change.Hero.Class = "juggler"
	host.refused(change, "juggler")
	change.Hero.Class = "wizard"
	host.do(change)
	update := host.sees()
	f.equal("the bots", update.Room.Bots, []engine.ID{3})
	f.equal("the new duel", []any{update.Game.Round, update.Game.Cast[1].Class}, []any{1, "Wizard"})
	f.equal("suggestions are hidden", update.Room.Settings.HideSuggestions, false)
}
