// This file holds the Seer's Foresee and predictions (W29).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

var foreseePower = powerRules{
	describe: describeForesee,
	drawAction: &drawAction{
		available:     (*State).canForesee,
		offer:         (*menu).offerForesee,
		plan:          (*State).planForesee,
		addCandidates: (*State).addForeseeCandidates,
	},
}

func describeForesee(Settings) engine.Trait {
	return engine.Trait{
		Name: "Foresee",
		Rule: "W29",
		Text: "Instead of drawing, pick one of your predictions, which only you see.",
	}
}

func (s *State) checkForesee(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, content.Foresee); r != nil {
		return r
	}
	return checkOneCard(c.Predictions, cmd.Cards, "one of your predictions")
}

// doForesee moves a prediction to the hand, and draws a new one.
func (s *State) doForesee(c *Character, cmd *engine.Command, env *engine.Env) {
	taken := cmd.Cards[0]
	c.Predictions.Move(&c.Hand, taken)
	drawn := s.drawInto(&c.Predictions, 1, env)
	s.logForesee(c, taken, drawn, env)
	s.Fight.Step = stepMain
}

// renewPredictions replaces every Seer's predictions, at a new session.
func (s *State) renewPredictions(env *engine.Env) {
	for i := range s.Cast {
		if c := &s.Cast[i]; c.alive() && c.has(content.Foresee) {
			s.Deck.Discard(&c.Predictions)
			drawn := s.drawInto(&c.Predictions, c.class().Predictions, env)
			s.logPredictions(c, drawn, env)
		}
	}
}

func (s *State) logForesee(c *Character, taken card.Card, drawn card.Pile, env *engine.Env) {
	if env.Logging() {
		moved := s.secretCards(c, card.Only(taken))
		env.Log(c.event("W29", "%v takes %v from the predictions, and foresees %v", moved, s.secretCards(c, drawn)))
	}
}

func (s *State) logPredictions(c *Character, drawn card.Pile, env *engine.Env) {
	if env.Logging() {
		env.Log(c.event("W29", "%v draws %v as new predictions", s.secretCards(c, drawn)))
	}
}

func (s *State) canForesee(c *Character) bool { return len(c.Predictions) > 0 }

func (m *menu) offerForesee() {
	move := m.powerMove(content.Foresee)
	move.Cards = m.cardChoice(zonePredictions, m.c.Predictions, verbForesee, engine.Nobody)
	if best := m.bestCard(m.c, m.c.Predictions); best != card.None {
		move.Cards.Suggested = card.Pile{best}
	}
	m.offer(verbForesee, move)
}

// planForesee takes the best prediction. With cards to spare it takes even a poor one, to make room for a better.
func (s *State) planForesee(c *Character, plan *engine.Plan) {
	best := s.playable(c, c.Predictions).high
	if best == card.None {
		return
	}
	if s.value(best) > poorCard || len(c.Hand) > smallHand {
		plan.Start(c.ID, verbForesee).With(best)
	}
}

func (s *State) addForeseeCandidates(c *Character, _ []engine.ID, plans *engine.Plans) {
	predictions := s.playable(c, c.Predictions)
	plans.Add(c.ID, verbForesee).With(predictions.high)
	plans.Add(c.ID, verbForesee).With(predictions.low)
}
