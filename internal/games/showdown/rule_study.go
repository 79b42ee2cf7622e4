// This file holds the Wizard's Study (W26). The attacks made with its cards are called a volley.

package showdown

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

const studyCards = 3

var studyPower = powerRules{
	describe: describeStudy,
	sheetTag: studyTag,
	drawAction: &drawAction{
		available:     func(*State, *Character) bool { return true },
		offer:         (*menu).offerStudy,
		plan:          (*State).planStudy,
		addCandidates: (*State).addStudyCandidates,
	},
}

func describeStudy(settings Settings) engine.Trait {
	trait := engine.Trait{Name: "Study", Rule: "W26"}
	trait.Text = "Skip your draw now. Next turn, draw three cards and attack with each."
	if settings.StudyBest {
		trait.Text = "Skip your draw now. Next turn, draw three cards and attack with one of them."
	}
	return trait
}

func studyTag(_ *State, c *Character) *engine.Tag {
	if c.Studied {
		return readyTag()
	}
	return nil
}

func (s *State) checkStudy(c *Character, _ *engine.Command) *engine.Refusal {
	return s.checkDrawAction(c, content.Study)
}

// doStudy gives up this turn's draw, so that the next turn can unleash.
func (s *State) doStudy(c *Character, _ *engine.Command, env *engine.Env) {
	c.Studied = true
	s.logPlain(c, "studies instead of drawing", "W26", env)
	s.Fight.Step = stepMain
}

func (s *State) checkUnleash(c *Character, _ *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, content.Study); r != nil {
		return r
	}
	if !c.Studied {
		return engine.Refuse("W26", "You can unleash only on the turn after you Study.")
	}
	return s.checkNotHeld(c)
}

func (s *State) doUnleash(c *Character, _ *engine.Command, env *engine.Env) {
	c.Studied = false
	for range studyCards {
		s.Deck.Deal(&c.Unleashed, env)
	}
	s.logUnleash(c, env)
	s.discardBlocked(c, &c.Unleashed, env)
	s.Fight.Step = stepVolley
}

func (s *State) logUnleash(c *Character, env *engine.Env) {
	if env.Logging() {
		env.Log(c.event("W26", "%v unleashes a Study, drawing %v", s.secretCards(c, c.Unleashed)))
	}
}

// unleashing is whether a character is in the middle of a volley.
func (s *State) unleashing(c *Character) bool { return s.Fight.Step == stepVolley && s.current() == c }

// volleyGoesOn is whether a Wizard has a card left, and someone to attack with it.
func (s *State) volleyGoesOn(c *Character) bool { return len(c.Unleashed) > 0 && s.countAlive() >= 2 }

// afterVolleyAttack ends the volley if it has finished off the other side, or if the option "study: best" allows only
// one attack.
func (s *State) afterVolleyAttack(env *engine.Env) {
	wizard := s.current()
	target := s.character(s.Action.defender().Who)
	if wizard == nil {
		return
	}
	enemy := func(c *Character) bool { return s.isStandingEnemy(wizard, c) }
	finishedOff := target != nil && !s.allies(wizard, target) && s.count(enemy) == 0
	if finishedOff || s.Settings.StudyBest {
		s.endVolley(wizard, env)
	}
}

func (s *State) endVolley(c *Character, env *engine.Env) {
	s.logCards(c, "%v discards %v, left over from the Study", c.Unleashed, "W26", env)
	s.Deck.Discard(&c.Unleashed)
	s.endTurn()
}

func (m *menu) offerStudy() { m.offer(verbStudy, m.powerMove(content.Study)) }

func (m *menu) offerUnleash() {
	m.offer(verbUnleash, engine.Move{
		Label: "Unleash",
		Hint:  "Draw three cards to attack with now.",
		Rule:  "W26",
	})
}

func (s *State) volleyAdvice() string {
	if s.Settings.StudyBest {
		return "Attack with one of these cards. The others are discarded."
	}
	return "Each of these cards is an attack. Pick a card and a target."
}

// planStudy studies and unleashes by turns, and never draws.
func (s *State) planStudy(c *Character, plan *engine.Plan) {
	if c.Studied && !s.Fight.Held {
		plan.Start(c.ID, verbUnleash)
	} else {
		plan.Start(c.ID, verbStudy)
	}
}

// planVolley leads with the lowest card, to draw out the defences. With only one attack it plays the highest.
func (s *State) planVolley(c *Character, plan *engine.Plan) {
	cards := s.playable(c, c.Unleashed)
	chosen := cards.low
	if s.Settings.StudyBest {
		chosen = cards.high
	}
	plan.Start(c.ID, verbAttack).With(cmp.Or(chosen, c.Unleashed[0]))
	if target := s.bestTarget(c); target != nil {
		plan.On(target.ID)
	} else {
		plan.On(s.targetsFor(c)[0]) // the cards must be played on someone
	}
}

func (s *State) addStudyCandidates(c *Character, _ []engine.ID, plans *engine.Plans) {
	plans.Add(c.ID, verbStudy)
	plans.Add(c.ID, verbUnleash)
}
