// This file holds Poison (W22).

package showdown

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

var poisonKind = effectKind{
	power:           content.Poison,
	leastCards:      3,
	losesRound:      poisonLosesRound,
	hostile:         true,
	describe:        describePoison,
	describeApplied: describeAppliedPoison,
	scenarioKey:     "poisoned",
	bestTarget:      (*State).bestTarget,
}

func describePoison(settings Settings) engine.Trait {
	trait := engine.Trait{Name: "Poison", Rule: "W22"}
	trait.Text = "Set aside 3 or more cards. Each turn a foe must beat the lowest or lose a card."
	if settings.PoisonDamages {
		trait.Text = "Set aside 3 or more cards. Each turn a foe must beat the lowest or take damage."
	}
	return trait
}

func describeAppliedPoison(settings Settings, bearer string, threshold, rounds int) string {
	sentence := "For %s, %s must play or discard a card worth more than %d each turn, or lose a card."
	if settings.PoisonDamages {
		sentence = "For %s, %s must play or discard a card worth more than %d each turn, or take damage."
	}
	return fmt.Sprintf(sentence, text.Count(rounds, "round"), bearer, threshold)
}

// poisonLosesRound is true at the end of each of its bearer's turns.
func poisonLosesRound(e *Effect, moment turnMoment, whose engine.ID) bool {
	return moment == turnEnd && whose == e.On
}

// poisonThreshold is zero for a character who is not poisoned.
func (s *State) poisonThreshold(id engine.ID) int { return s.threshold(id, content.Poison) }

// askIfPoisoned asks a poisoned character to resist or suffer, unless their main action beat it or the fight is
// won (W22).
func (s *State) askIfPoisoned(c *Character) {
	threshold := s.poisonThreshold(c.ID)
	if threshold == 0 || s.opponentsAreBeaten() {
		return
	}
	for _, played := range s.Fight.Played {
		if s.value(played) > threshold {
			return
		}
	}
	s.ask(questionPoison)
}

func (s *State) checkSuffer(c *Character, _ *engine.Command) *engine.Refusal {
	if !s.asks(questionPoison, c) {
		return engine.Refuse("W22", "No Poison is troubling you right now.")
	}
	return nil
}

// doSuffer costs a random card, or one damage.
func (s *State) doSuffer(c *Character, _ *engine.Command, env *engine.Env) {
	if s.poisonDamages(c) {
		s.logPlain(c, "is hurt by the Poison", "W22", env)
		s.damage(c, env)
		return
	}
	lost := env.TakeAny(&c.Hand)
	s.Deck.Discards.Add(lost)
	s.logSuffering(c, lost, env)
	s.closeQuestion()
}

// poisonDamages is whether suffering would do damage instead of costing a card.
func (s *State) poisonDamages(c *Character) bool { return s.Settings.PoisonDamages || len(c.Hand) == 0 }

func (s *State) checkResist(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkSuffer(c, cmd); r != nil {
		return r
	}
	if r := checkPlayable(c, cmd.Cards); r != nil {
		return r
	}
	threshold := s.poisonThreshold(c.ID)
	value := s.value(cmd.Cards[0])
	if cmd.Cards[0] == card.Unnamed {
		value = topValue
	}
	if value <= threshold {
		return engine.Refuse("W22", "It takes a card worth more than %d to resist this Poison.", threshold)
	}
	return nil
}

func (s *State) doResist(c *Character, cmd *engine.Command, env *engine.Env) {
	s.logResistance(c, cmd.Cards[0], env)
	c.Hand.Move(&s.Deck.Discards, cmd.Cards[0])
	s.closeQuestion()
}

func (s *State) logSuffering(c *Character, lost card.Card, env *engine.Env) {
	if env.Logging() {
		event := c.event("W22", "%v loses %v to the Poison", lost)
		event.Tag = tag("Poisoned", engine.Harm)
		env.Log(event)
	}
}

func (s *State) logResistance(c *Character, spent card.Card, env *engine.Env) {
	if !env.Logging() {
		return
	}
	threshold := s.poisonThreshold(c.ID)
	event := c.event("W22", "%v resists the Poison by discarding %v", spent)
	event.Tag = tag("Resisted", toneFor(c, true))
	event.Comparison = &engine.Comparison{
		Verdict: comparisonText(s.value(spent), threshold),
		Tag:     event.Tag,
		Sides: []engine.Side{
			{
				Who: c.ID, Label: c.name() + " resists", Face: c.face(),
				Terms: []engine.Term{s.term("", spent, "")}, Total: totalBadge(s.value(spent)), Won: true,
			},
			s.targetSide("Poison", threshold),
		},
	}
	env.Log(event)
}

// cheapestResistance is the lowest card with which a character could resist, or None.
func (s *State) cheapestResistance(c *Character) card.Card {
	cheapest := card.None
	threshold := s.poisonThreshold(c.ID)
	for _, held := range c.Hand {
		resists := !c.blocked(held) && s.value(held) > threshold
		if resists && (cheapest == card.None || s.compareCards(held, cheapest) < 0) {
			cheapest = held
		}
	}
	return cheapest
}

func (s *State) poisonPrompt(c *Character) *engine.Prompt {
	threshold := s.poisonThreshold(c.ID)
	cost := s.sufferingText(c)
	p := prompt("The Poison bites", "Discard a card worth more than %v to resist, or else %v.", threshold, cost)
	return withBadge(p, "Beat", threshold, engine.Harm)
}

func (s *State) sufferingText(c *Character) string {
	if s.poisonDamages(c) {
		return "take one damage"
	}
	return "lose a random card"
}

// poisonReminder is a sentence to add to the prompt for a main action, or empty.
func (s *State) poisonReminder(c *Character) string {
	threshold := s.poisonThreshold(c.ID)
	if threshold == 0 {
		return ""
	}
	return fmt.Sprintf(" You are poisoned: playing a card worth more than %d holds it off.", threshold)
}

func (m *menu) offerResistOrSuffer() {
	resist := engine.Move{Label: "Resist", Rule: "W22", Cards: m.handChoice(verbResist)}
	if cheapest := m.cheapestResistance(m.c); cheapest != card.None {
		resist.Cards.Suggested = card.Pile{cheapest}
	}
	m.offerWithReasons(verbResist, resist)
	m.offer(verbSuffer, engine.Move{Label: text.Capital(m.sufferingText(m.c)), Rule: "W22", Decline: true})
}

func (s *State) forecastResist(f *forecast, c *Character, held card.Card) {
	f.badge = "Too low"
	f.tone = engine.Off
	if s.value(held) > s.poisonThreshold(c.ID) {
		f.badge = "Resists"
		f.tone = engine.Good
	}
}

// planPoison resists to avoid damage, or when that costs no more than a random card of the hand would.
func (s *State) planPoison(c *Character, plan *engine.Plan) {
	cheapest := s.cheapestResistance(c)
	total := 0
	for _, held := range c.Hand {
		total += s.value(held)
	}
	isCheap := s.value(cheapest)*len(c.Hand) <= total
	if cheapest != card.None && (s.poisonDamages(c) || isCheap) {
		plan.Start(c.ID, verbResist).With(cheapest)
	} else {
		plan.Start(c.ID, verbSuffer)
		plan.Routine = cheapest == card.None
	}
}
