package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestANewTableHasTheFlowThatWasAskedFor(t *testing.T) {
	f := newTable(t, engine.ModeTable)
	request := wire.NewTable{Owner: owner, Game: f.rules.Info().ID}
	for asked, want := range map[string]string{"": "manual", "manual": "manual", "auto": "auto"} {
		request.Flow = asked
		pass, err := f.hub.Create(&request)
		f.check(err)
		f.sit(pass)
		f.equal("the flow", f.host.sees().Room.Settings.Flow, want)
		f.equal("suggestions are hidden", f.host.sees().Room.Settings.HideSuggestions, false)
	}
	request.Flow = "quick"
	_, err := f.hub.Create(&request)
	f.fails(err, fault.Refused, "manual, auto and post")
}

func botHero(name, class string) wire.Ask {
	ask := newHero(name, class)
	ask.On = true
	return ask
}

func TestADuelHasSuggestionsOnlyAgainstABot(t *testing.T) {
	t.Parallel()
	f := realTable(t, games.Showdown, showdown.ModeDuel, 1)
	hidden := func() bool { return f.host.sees().Room.Settings.HideSuggestions }
	f.host.do(newHero("Ann", "fighter"))
	f.equal("hidden at first", hidden(), true)
	f.host.do(botHero("Bob", "thief"))
	f.equal("hidden against a bot", hidden(), false)

	friend := f.join(wire.Join{Claim: bob})
	f.host.do(wire.Ask{Type: wire.AskResolve, Ref: f.host.sees().Room.Requests[0].Ref, Approve: true})
	f.equal("hidden once a person has taken over", hidden(), true)
	friend.do(toBot(bob, true))
	f.equal("hidden once the bot is back", hidden(), false)

	f.host.do(settings(wire.Settings{HideSuggestions: true}))
	f.host.do(say("Hello"))
	f.equal("hidden by the host", hidden(), true)
}
