// This file holds the Gunslinger's Reload (W25).

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// fullReloadCards is the least that each hand gets under the option "reload: full".
const fullReloadCards = 3

var reloadPower = powerRules{
	describe: describeReload,
	drawAction: &drawAction{
		available:     (*State).canReload,
		promising:     (*State).reloadMayPay,
		offer:         (*menu).offerReload,
		plan:          (*State).planReload,
		addCandidates: (*State).addReloadCandidates,
	},
}

func describeReload(settings Settings) engine.Trait {
	trait := engine.Trait{Name: "Reload", Rule: "W25"}
	trait.Text = "Instead of drawing, swap every card you hold for a new one."
	if settings.FullReload {
		trait.Text = "Instead of drawing, swap every card you hold for a new one, and fill each hand to three."
	}
	return trait
}

func (s *State) checkReload(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, content.Reload); r != nil {
		return r
	}
	if len(c.Hand)+len(c.Other) == 0 && !s.Settings.FullReload {
		return engine.Refuse("W25", "You have no cards to swap.")
	}
	return nil
}

// doReload discards the old cards only after all the new ones are drawn.
func (s *State) doReload(c *Character, _ *engine.Command, env *engine.Env) {
	old := [2]int{len(c.Hand), len(c.Other)}
	for i, hand := range c.hands() {
		if hand != nil {
			s.Deck.Draw(hand, s.cardsReloaded(old[i]), env)
		}
	}
	for range old[0] {
		s.Deck.Discards.Add(c.Hand.Take(0))
	}
	for range old[1] {
		s.Deck.Discards.Add(c.Other.Take(0))
	}
	s.logReload(c, old[0]+old[1], env)
	s.Fight.Step = stepMain
}

// cardsReloaded is how many new cards a hand gets for those that it held.
func (s *State) cardsReloaded(held int) int {
	if s.Settings.FullReload {
		return max(held, fullReloadCards)
	}
	return held
}

func (s *State) logReload(c *Character, discarded int, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.event("W25", "%v reloads, drawing %v", s.secretCards(c, slices.Concat(c.Hand, c.Other)))
	if discarded > 0 {
		event.Lines = []engine.Text{say("Discarded: %v", s.sorted(s.Deck.Discards[len(s.Deck.Discards)-discarded:]))}
	}
	env.Log(event)
}

func (s *State) canReload(c *Character) bool { return s.checkReload(c, nil) == nil }

// reloadMayPay is false of a few cards, since one more card is worth more than changing them.
func (s *State) reloadMayPay(c *Character) bool {
	return s.Settings.FullReload || len(c.Hand)+len(c.Other) >= smallHand
}

func (m *menu) offerReload() { m.offer(verbReload, m.powerMove(content.Reload)) }

// planReload reloads when that gains more than a drawn card would.
func (s *State) planReload(c *Character, plan *engine.Plan) {
	if s.reloadGain(c) > middleCard {
		plan.Start(c.ID, verbReload)
	}
}

// reloadGain is how much more both hands would be worth after a Reload, on average.
func (s *State) reloadGain(c *Character) int {
	gain := 0
	for _, hand := range c.hands() {
		if hand == nil {
			continue
		}
		gain += middleCard * s.cardsReloaded(len(*hand))
		for _, held := range *hand {
			if !c.blocked(held) {
				gain -= s.value(held)
			}
		}
	}
	return gain
}

func (s *State) addReloadCandidates(c *Character, _ []engine.ID, plans *engine.Plans) {
	plans.Add(c.ID, verbReload)
}
