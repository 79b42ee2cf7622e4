package table

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func withRealCards(t *testing.T, game schema.Game, mode, flow string) *fixture {
	t.Parallel()
	f := realTable(t, game, engine.ModeTable, 1)
	request := wire.NewTable{Owner: owner, Game: game.Info().ID, Mode: mode, Flow: flow, Deck: wire.DeckReal}
	pass, err := f.hub.Create(&request)
	f.check(err)
	f.clients = nil
	f.sit(pass)
	return f
}

func withCards(actor engine.ID, verb, cards string, targets ...engine.ID) wire.Ask {
	pile, _ := card.ParsePile(cards)
	return wire.Ask{Type: wire.AskMove, Command: &engine.Command{Actor: actor, Verb: verb, Cards: pile, Targets: targets}}
}

func (c *client) isTold(lines ...string) {
	c.f.Helper()
	told := lists.Map(c.sees().Game.Instructions, engine.Text.String)
	c.f.equal("the instructions", strings.Join(told, " / "), strings.Join(lines, " / "))
}

func (c *client) isPrompted(title string) {
	c.f.Helper()
	c.f.equal("the prompt", c.sees().Game.Prompt.Title, title)
}

// annAgainstOgre has a Warrior, whose trump is clubs, in a fight with a monster.
func annAgainstOgre(t *testing.T) (f *fixture, player *client, ogre engine.ID) {
	f = withRealCards(t, games.Suits, engine.ModeTable, wire.FlowAuto)
	player = f.join(wire.Join{Hero: &wire.NewHero{Name: "Ann", Class: "warrior"}})
	player.isTold("Shuffle one pack, with no jokers", "Ann: draw 4")
	add := engine.Command{Actor: engine.GM, Verb: engine.VerbAddFoe, Name: "Ogre"}
	add.Args = map[string]string{"toughness": "9", "hits": "9"}
	f.host.do(wire.Ask{Type: wire.AskMove, Command: &add})
	f.host.do(move(engine.GM, engine.VerbFight))
	player.do(wire.Ask{Type: wire.AskOrders, Character: ann, Orders: engine.Options{"berserk": "never"}})
	return f, player, ann + 1
}

func TestOnlyKnownDecksAndNoTutorialWithRealCards(t *testing.T) {
	f := withRealCards(t, games.Suits, engine.ModeSample, "")
	f.equal("the deck", f.host.sees().Room.Deck, wire.DeckReal)
	f.equal("a hand", len(f.host.hand(ann)), 0)
	_, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "suits", Deck: "tarot"})
	f.fails(err, fault.Refused, "dealt and real")
	modes := f.rules.Info().Modes
	tutorial := modes[slices.IndexFunc(modes, func(m engine.Mode) bool { return m.Solo == "tutorial" })]
	_, err = f.hub.Create(&wire.NewTable{Owner: owner, Game: "suits", Mode: tutorial.ID, Deck: wire.DeckReal})
	f.fails(err, fault.Refused, "arranges its cards")
}

func TestAQuestionOutlastsARestartAndAnExport(t *testing.T) {
	f, player, ogre := annAgainstOgre(t)
	player.do(withCards(ann, "attack", "9c", ogre))
	f.restart(0)
	player.isPrompted("Ann: flip the top card")
	player.refused(wire.Ask{Type: wire.AskHint, Character: ann}, "cannot see")
	f.equal("there is an estimate", f.host.do(wire.Ask{Type: wire.AskEstimate}).Estimate != nil, true)

	copied := f.imported(compressed(f.decompressed(f.export())))
	for _, host := range []*client{f.host, copied.host} {
		host.do(withCards(ann, "name", "10h"))
		host.reads(1, "9♣ + trump flip 10♥")
		host.isTold("Discard 10♥")
	}
}

func TestASlipIsPutRightWithoutARequest(t *testing.T) {
	f, player, ogre := annAgainstOgre(t)
	player.do(withCards(ann, "attack", "8c", ogre))
	player.do(move(ann, "back"))
	player.do(withCards(ann, "attack", "9c", ogre))
	player.do(withCards(ann, "name", "2h"))
	f.equal("a request", player.sees().Room.Undo.Request, false)
	player.do(player.undo())
	player.isPrompted("Ann: flip the top card")
	player.do(withCards(ann, "name", "3h"))
	f.equal("the discards", player.sees().Game.Discards.String(), "3h")
}

func TestACardThatWasSeenElsewhereGetsAQuestion(t *testing.T) {
	for verb, deck := range map[string]int{"here": 46, "shuffled": 47} {
		t.Run(verb, func(t *testing.T) {
			f, player, ogre := annAgainstOgre(t)
			f.host.do(move(engine.GM, engine.VerbFlipCard))
			f.host.do(withCards(engine.GM, "name", "5d"))
			player.do(withCards(ann, "attack", "9c", ogre))
			player.do(withCards(ann, "name", "5d"))
			player.isPrompted("Ann: is it really 5♦?")
			player.do(move(ann, verb))
			view := player.sees().Game
			f.equal("the piles", []any{view.Deck, view.Discards.String(), view.UnnamedDiscards}, []any{deck, "5d", 47 - deck})
		})
	}
}

func TestTheGMOverridesAndRecountsDuringAQuestion(t *testing.T) {
	f, player, ogre := annAgainstOgre(t)
	player.do(withCards(ann, "attack", "9c", ogre))
	recount := wire.Ask{Type: wire.AskMove, Command: &engine.Command{Actor: engine.GM, Verb: "count", Name: "deck"}}
	player.refused(recount, "Only the GM")
	f.host.do(recount)
	player.isPrompted("Ann: flip the top card")
	player.isTold("Shuffle the discards")
	f.host.do(move(engine.GM, "cancel"))
	f.equal("the discards", player.sees().Game.UnnamedDiscards, 48)

	player.do(withCards(ann, "attack", "9c", ogre))
	f.host.do(wire.Ask{Type: wire.AskAnswerFor, Character: ann})
	player.reads(1, "Deckhand cannot see the cards, so it picks")
}

func TestOneDeviceRunsADuel(t *testing.T) {
	f := withRealCards(t, games.Showdown, "duel", wire.FlowAuto)
	host := f.host
	host.do(newHero("Ann", "seer"))
	host.do(newHero("Bob", "duelist"))
	host.isPrompted("Ann: flip the top card")
	host.do(withCards(ann, "name", "4s"))
	host.do(move(ann, "draw"))
	host.isTold("Ann: draw 1")
	host.do(withCards(ann, "attack", "", bob))
	host.isPrompted("Ann: turn up your card")
	host.do(withCards(ann, "name", "9h"))
	host.do(withCards(bob, "name", "8h"))
	host.isPrompted("Bob: turn up a health card")
	host.do(withCards(bob, "name", "Kd"))
	host.reads(1, "Bob turns up a health card, K♦")
}

func TestABotPlaysFromAPackOfItsOwn(t *testing.T) {
	f := withRealCards(t, games.Suits, engine.ModeTable, "")
	f.host.do(newHero("Ann", "warrior"))
	f.host.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Bob", Class: "rogue"}, On: true})
	f.equal("the deck and the bot’s hand", []int{f.host.sees().Game.Deck, len(f.host.hand(bob))}, []int{48, 4})
	f.host.do(wire.Ask{Type: wire.AskBot, Character: bob})
	view := f.host.sees().Game
	f.equal("the same, with no bot", []int{view.Deck, len(f.host.hand(bob)), len(view.Discards)}, []int{44, 0, 0})
	f.host.do(wire.Ask{Type: wire.AskBot, Character: ann, On: true})
	f.equal("the real discards", f.host.sees().Game.UnnamedDiscards, 4)
}

func TestAGroupWithOnePackCanSaySo(t *testing.T) {
	f := withRealCards(t, games.Showdown, engine.ModeSample, "")
	before := f.host.sees().Game.Deck
	onePack := engine.Command{Actor: engine.GM, Verb: "count", Name: "packs", Number: 1}
	f.host.do(wire.Ask{Type: wire.AskMove, Command: &onePack})
	f.equal("the deck", f.host.sees().Game.Deck, max(before-card.PackSize, 0))
}

func TestNoMixOfMovesBreaksATableWithRealCards(t *testing.T) {
	seeds, length := 1, 40
	if os.Getenv("DECKHAND_SOAK") != "" {
		seeds, length = 3, 500
	}
	for _, game := range games.All {
		for _, mode := range game.Info().Modes[1:] {
			for seed := range uint64(seeds) {
				t.Run(fmt.Sprint(game.Info().ID, "/", mode.ID, "/", seed), func(t *testing.T) {
					f := withRealCards(t, game, mode.ID, "")
					rng := engine.NewSeeded(seed)
					for n := range length {
						f.actAtRandom(rng, n)
						f.checkPlayable()
					}
					g := f.imported(compressed(f.decompressed(f.export())))
					f.equal("the imported game", g.host.sees().Game, f.host.sees().Game)
				})
			}
		}
	}
}

// nameSomething takes the suggested move, with the highest cards that its pad allows.
func (c *client) nameSomething() bool {
	for _, role := range c.waitForBots().Game.Roles {
		for _, m := range role.Moves {
			if !m.Primary || m.Refusal != nil {
				continue
			}
			cmd := m.Default()
			if m.Cards != nil && m.Cards.Pad {
				legal := slices.DeleteFunc(slices.Clone(m.Cards.Options), func(o engine.CardOption) bool { return o.Why != "" })
				slices.SortFunc(legal, func(a, b engine.CardOption) int { return b.Card.Rank() - a.Card.Rank() })
				cmd.Cards = lists.Map(legal[:m.Cards.Min], func(o engine.CardOption) card.Card { return o.Card })
			}
			c.do(wire.Ask{Type: wire.AskMove, Command: &cmd})
			return true
		}
	}
	return false
}

func TestOnePersonPlaysAStoryWithRealCards(t *testing.T) {
	for _, game := range games.All {
		t.Run(game.Info().ID, func(t *testing.T) {
			modes := realTable(t, game, engine.ModeTable, 1).rules.Info().Modes
			story := modes[slices.IndexFunc(modes, func(m engine.Mode) bool { return m.Solo == "adventure" })]
			f := withRealCards(t, game, story.ID, wire.FlowAuto)
			f.host.do(wire.Ask{Type: wire.AskHero, Hero: f.newcomer("Ann", 0).Hero})
			f.host.do(wire.Ask{Type: wire.AskHero, Hero: f.newcomer("Bob", 1).Hero, On: true})
			for range 400 {
				hasMoved := f.host.nameSomething()
				if !hasMoved {
					break
				}
			}
			f.equal("the last prompt", f.host.sees().Game.Prompt.Title, "The end")
		})
	}
}
