package enginetest

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// seats lists a spectator, the GM with the opponents, and each hero.
func seats(s engine.State) []engine.Viewer {
	all := []engine.Viewer{{Odds: true}, {Runs: []engine.ID{engine.GM}, Odds: true}}
	for _, m := range s.Roster() {
		if m.Foe {
			all[1].Runs = append(all[1].Runs, m.ID)
		} else {
			all = append(all, engine.Viewer{Runs: []engine.ID{m.ID}, Odds: true})
		}
	}
	return all
}

func (g *game) randomSeat() engine.Viewer { return pickOne(seats(g.state), g.rng) }

// viewAfterWatcher is a view whose public part was first made for someone who sees everything.
func viewAfterWatcher(s engine.State, viewer engine.Viewer) engine.View {
	viewer.Public = new(engine.PublicView)
	s.View(engine.Viewer{Watches: Everyone(s).Runs, Public: viewer.Public})
	return s.View(viewer)
}

// checkSecrets deals afresh what one seat cannot see. Nothing that reaches the seat may change.
func (g *game) checkSecrets(moves []engine.Move) {
	viewer := g.randomSeat()
	other := g.state.Clone()
	engine.Redeal(other, viewer.CanSee, g.rng)
	agree := func(what string, ask func(engine.State) any) {
		mustEqual("cards hidden from the seat that runs "+encode(viewer.Runs)+" show in "+what, ask(g.state), ask(other))
	}
	agree("its view", func(s engine.State) any { return s.View(viewer) })
	mustEqual("another seat's view shows in that of the seat that runs "+encode(viewer.Runs),
		g.state.View(viewer), viewAfterWatcher(g.state, viewer))
	agree("who is awaited", func(s engine.State) any { return s.Waiting() })
	for _, about := range pickSome(Everyone(g.state).Runs, 2, 2, g.rng) {
		agree("a sheet", func(s engine.State) any {
			sheet, _ := s.Sheet(about, viewer)
			return sheet
		})
	}
	for _, actor := range slices.Clone(g.state.Waiting().Who) {
		for _, orders := range []engine.Options{nil, RandomOptions(g.state.Orders(actor), g.rng)} {
			agree("whether the standing orders "+encode(orders)+" answer", func(s engine.State) any {
				cmd, found := s.Standing(actor, orders)
				if viewer.CanRun(actor) {
					return cmd
				}
				return found
			})
		}
		if viewer.CanRun(actor) {
			agree("its Fallback", func(s engine.State) any {
				cmd, _ := s.Fallback(actor)
				return cmd
			})
		}
	}
	if len(viewer.Runs) == 0 {
		return
	}
	own := slices.DeleteFunc(slices.Clone(moves), func(m engine.Move) bool { return !viewer.CanRun(m.Command.Actor) })
	for i := range 8 {
		// Others' moves name cards that they really hold, which is the likeliest way to learn of them.
		cmd := g.malformedCommand(moves)
		if i%2 == 0 && len(own) > 0 {
			cmd = Fill(&own[g.rng.IntN(len(own))], g.rng)
		}
		if !viewer.CanRun(cmd.Actor) {
			cmd.Actor = pickOne(viewer.Runs, g.rng)
		}
		g.trying = &cmd
		agree("a preview or refusal", func(s engine.State) any { return engine.PreviewOf(s, &cmd, viewer) })
	}
	g.trying = nil
}

// checkEvents makes sure that no seat reads of a card that it could see neither before nor after a command.
func (g *game) checkEvents(before engine.State, cmd *engine.Command, events []engine.Event) {
	for _, event := range events {
		if len(event.Head) == 0 {
			failf("an event has no head: %s", encode(event))
		}
	}
	// A reshuffle hides cards that were shown and discarded a moment ago.
	if before.Shared().Deck.Shuffles != g.state.Shared().Deck.Shuffles {
		return
	}
	var shown card.Pile
	if g.Shown != nil {
		shown = g.Shown(before, cmd)
	}
	for _, viewer := range seats(g.state) {
		hiddenBefore := hiddenFrom(before, viewer)
		hiddenAfter := hiddenFrom(g.state, viewer)
		for _, event := range events {
			event = withoutPeeks(event)
			if g.Peeks {
				event = withoutSecrets(event)
			}
			event, _ = event.For(viewer)
			for _, c := range cardsIn(event) {
				shownOnPurpose := shown.Has(c) || shownTo(viewer, cmd).Has(c)
				if hiddenBefore(c) && hiddenAfter(c) && !shownOnPurpose {
					failf("an event shows the hidden %s to the seat that runs %v: %s", c, viewer.Runs, encode(event))
				}
			}
		}
	}
}

// withoutPeeks leaves out the cards that a peek shows to its bearer. Any that it shows to everyone are still there.
func withoutPeeks(event engine.Event) engine.Event {
	event.Lines = lists.Map(event.Lines, func(line engine.Text) engine.Text {
		if strings.Contains(line.String(), " sees ") {
			return line.For(engine.Viewer{})
		}
		return line
	})
	return event
}

func withoutSecrets(event engine.Event) engine.Event {
	public := func(text engine.Text) engine.Text { return text.For(engine.Viewer{}) }
	event.Head = public(event.Head)
	event.Lines = lists.Map(event.Lines, public)
	return event
}

// shownTo is the card that a command shows to a viewer on purpose, if any.
func shownTo(viewer engine.Viewer, cmd *engine.Command) card.Pile {
	if cmd.Verb == engine.VerbShow && (len(cmd.Targets) == 0 || viewer.CanSee(cmd.Target())) {
		return cmd.Cards
	}
	return nil
}

// hiddenFrom tells whether a viewer can see no copy of a card.
func hiddenFrom(s engine.State, viewer engine.Viewer) func(card.Card) bool {
	unseen := engine.Unseen(s, viewer)
	packs := s.Shared().Deck.Packs
	return func(c card.Card) bool { return unseen[c] == packs }
}

func cardsIn(event engine.Event) card.Pile {
	var pile card.Pile
	for _, span := range slices.Concat(event.Head, slices.Concat(event.Lines...)) {
		pile.Add(span.Card)
	}
	if event.Comparison != nil {
		for _, side := range event.Comparison.Sides {
			for _, term := range side.Terms {
				if term.Card != nil {
					pile.Add(term.Card.Card)
				}
			}
		}
	}
	return slices.DeleteFunc(pile, func(c card.Card) bool { return c == card.None })
}
