package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (f *fixture) lobbyFor(held ...string) wire.Lobby {
	lobby, err := f.hub.Lobby(f.Context(), f.id, lobbyQuery(f.invite, held...))
	f.check(err)
	return lobby.Lobby
}

func (c *client) seatNames() (names []string) {
	for _, st := range c.sees().Room.Seats {
		names = append(names, st.Name)
	}
	return names
}

func TestTheLobbyOffersNobodyTheHostsHero(t *testing.T) {
	f, host, friend := gathering(t)
	host.do(botHero("Cy", "mage"))
	host.leave()
	lobby := f.lobbyFor("a secret that opens nothing", friend.secret, friend.secret)
	f.equal("claimable", lobby.Claimable, []engine.ID{bob, 3})
	f.equal("companions", lobby.Companions, []engine.ID{3})
	f.equal("own seats", lobby.Seats, []wire.OwnSeat{{Secret: friend.secret, Name: "Bob", Heroes: lobby.Heroes[1:2]}})
}

func TestTheLobbyOfAFullDuel(t *testing.T) {
	f, host, _ := friendsDuel(t)
	f.equal("full", f.lobbyFor().Full, true)
	f.equal("claimable", f.lobbyFor().Claimable, []engine.ID{bob})
	host.leave()
	f.equal("claimable with the host away", f.lobbyFor().Claimable, []engine.ID{ann, bob})
}

func TestJoiningAgainKeepsTheSeat(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	watcher := f.join(wire.Join{})
	for range 2 {
		_, err := f.tryJoin(wire.Join{Secret: annPlayer.secret, Again: true, Hero: &wire.NewHero{Name: "Cy"}})
		f.check(err)
		_, err = f.tryJoin(wire.Join{Secret: watcher.secret, Again: true, Claim: bob})
		f.check(err)
	}
	f.equal("seats", gm.seatNames(), []string{"GM", "Ann and Cy", "Bob", "Spectator (asks for Bob)"})
	f.equal("requests", len(gm.sees().Room.Requests), 1)
	_, err := f.tryJoin(wire.Join{Again: true})
	f.fails(err, fault.Denied, "no longer opens")
}

func TestSpectatorsAreToldApart(t *testing.T) {
	f, gm, _, bobPlayer := seated(t)
	f.join(wire.Join{})
	f.join(wire.Join{})
	gm.do(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: bobPlayer.seat()})
	f.equal("seats", gm.seatNames(), []string{"GM", "Spectator 1 (was Ann)", "Bob and Ann", "Spectator 2", "Spectator 3"})
}

func lobbyQuery(invite string, held ...string) *wire.LobbyQuery {
	return &wire.LobbyQuery{InviteKey: wire.InviteKey{Invite: invite, Secrets: held}}
}
