package enginetest

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// checkAwaited makes sure that the table is not stuck, given the view of someone who runs at least the awaited.
func (g *game) checkAwaited(s engine.State, view engine.View) {
	wait := s.Waiting()
	if wait.Answer && len(wait.Who) == 0 {
		failf("an answer is awaited from nobody")
	}
	for _, actor := range slices.Clone(wait.Who) {
		canPlayNow := func(m engine.Move) bool { return m.Command.Actor == actor && m.Refusal == nil }
		if !slices.ContainsFunc(Moves(view), canPlayNow) {
			failf("%d is awaited to %s, but has no possible move", actor, wait.What)
		}
		cmd, found := s.Fallback(actor)
		if !found {
			failf("%d is awaited to %s, but has no Fallback", actor, wait.What)
		}
		mustAccept(s, "the Fallback", &cmd)
		if cmd, found := s.Forced(actor); found {
			mustAccept(s, "the Forced answer", &cmd)
		}
		for _, orders := range []engine.Options{nil, RandomOptions(s.Orders(actor), g.rng)} {
			if cmd, found := s.Standing(actor, orders); found {
				mustAccept(s, "the Standing answer under "+encode(orders), &cmd)
			}
		}
	}
}

func mustAccept(s engine.State, what string, cmd *engine.Command) {
	if r := engine.Check(s, cmd); r != nil {
		failf("%s, %s, is refused: %v", what, encode(cmd), r)
	}
}

// checkOnClone plays a legal command on a clone, which must stay sound and leave the game alone.
func (g *game) checkOnClone(cmd *engine.Command) {
	g.trying = cmd
	clone := g.state.Clone()
	mustPlay(clone, cmd, newEnv(g.newSeed(), new([]engine.Event)))
	checkCardsConserved(clone)
	g.checkAwaited(clone, clone.View(engine.Viewer{Runs: slices.Clone(clone.Waiting().Who)}))
	engine.Redeal(clone, func(engine.ID) bool { return false }, g.rng)
	g.checkUnchanged("playing on a clone")
	g.trying = nil
}

// checkAutomaticAnswers makes sure that standing and forced answers come to an end, and that anyone can leave now.
func (g *game) checkAutomaticAnswers([]engine.Move) {
	orders := map[engine.ID]engine.Options{}
	g.checkComesToRest("Standing", func(s engine.State, actor engine.ID) (engine.Command, bool) {
		if orders[actor] == nil {
			orders[actor] = RandomOptions(s.Orders(actor), g.rng)
		}
		return s.Standing(actor, orders[actor])
	})
	g.checkComesToRest("Forced", engine.State.Forced)
	if roster := g.state.Roster(); len(roster) > 0 {
		cmd := leave(pickOne(roster, g.rng).ID)
		g.checkOnClone(&cmd)
	}
}

func (g *game) checkComesToRest(what string, answer func(engine.State, engine.ID) (engine.Command, bool)) {
	s := g.state.Clone()
	env := newEnv(g.newSeed(), nil)
	next := func() (engine.Command, bool) {
		for _, actor := range slices.Clone(s.Waiting().Who) {
			if cmd, found := answer(s, actor); found {
				return cmd, true
			}
		}
		return engine.Command{}, false
	}
	for range 2000 {
		cmd, found := next()
		if !found {
			return
		}
		mustPlay(s, &cmd, env)
	}
	failf("following %s alone never comes to rest", what)
}

// checkListed makes sure that every possible move is accepted as it is described.
func (g *game) checkListed(moves []engine.Move) {
	viewer := Everyone(g.state)
	viewer.Odds = true
	for i := range moves {
		m := &moves[i]
		if m.Label == "" || m.Group == "" {
			failf("a move lacks its label or group: %s", encode(m))
		}
		if m.Possible() {
			g.checkMove(m)
		}
		if oneIn(len(moves)/8+1, g.rng) {
			cmd := Fill(m, g.rng)
			g.trying = &cmd
			encode(engine.PreviewOf(g.state, &cmd, viewer))
			g.trying = nil
		}
	}
}

func (g *game) checkMove(m *engine.Move) {
	base := m.Default()
	selections := []card.Pile{base.Cards}
	accepted := func(targets []engine.ID, cards card.Pile) bool {
		cmd := base
		cmd.Targets = targets
		cmd.Cards = cards
		r := engine.Check(g.state, &cmd)
		return r == nil || r.Busy && m.Refusal != nil
	}
	if c := m.Cards; c != nil && len(c.Suggested) > 0 && !accepted(base.Targets, c.Suggested) {
		failf("the suggested cards are refused: %v\n%s", engine.Check(g.state, &base), encode(m))
	}
	if c := m.Cards; c != nil && c.Min <= 1 && !c.Together {
		for _, option := range c.Options {
			alone := card.Pile{option.Card}
			if option.Why != "" {
				continue
			}
			selections = append(selections, alone)
			if !accepted(base.Targets, alone) {
				failf("%s is listed without a Why, but refused: %s", alone, encode(m))
			}
		}
	}
	choices := [][]engine.ID{base.Targets}
	if m.Targets != nil && m.Targets.Max == 1 {
		for _, id := range m.Targets.Options {
			choices = append(choices, []engine.ID{id})
		}
	}
	for _, targets := range choices {
		if !slices.ContainsFunc(selections, func(cards card.Pile) bool { return accepted(targets, cards) }) {
			base.Targets = targets
			failf("a listed move is refused with the targets %v: %v\n%s", targets, engine.Check(g.state, &base), encode(m))
		}
	}
}

// checkZones makes sure that a choice from a zone lists that zone card for card, since the page pairs them by position.
func checkZones(view engine.View) {
	for _, role := range view.Roles {
		zones := slices.Clone(role.Zones)
		for _, character := range view.Cast {
			if character.ID == role.Actor {
				zones = append(zones, character.Zones...)
			}
		}
		for _, m := range role.Moves {
			if m.Cards == nil || m.Cards.Zone == "" {
				continue
			}
			if !slices.ContainsFunc(zones, func(zone engine.Zone) bool { return listsZone(m.Cards, zone) }) {
				failf("a move does not list its zone card for card: %s\nthe zones are %s", encode(m), encode(zones))
			}
		}
	}
}

func listsZone(choice *engine.CardChoice, zone engine.Zone) bool {
	sameCard := func(shown engine.ShownCard, option engine.CardOption) bool { return shown.Card == option.Card }
	return zone.ID == choice.Zone && slices.EqualFunc(zone.Cards, choice.Options, sameCard)
}
