// This file holds the Thief's Steal (W19), and its contested form (W20).

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

var stealPower = powerRules{
	describe: describeSteal,
	drawAction: &drawAction{
		available:     (*State).canSteal,
		offer:         (*menu).offerSteal,
		plan:          (*State).planSteal,
		addCandidates: (*State).addStealCandidates,
	},
}

func describeSteal(settings Settings) engine.Trait {
	trait := engine.Trait{Name: "Steal", Rule: "W19"}
	trait.Text = "Instead of drawing, take a random card from someone’s hand."
	if settings.ContestedSteal {
		trait.Rule = "W20"
		trait.Text = "Instead of drawing, stake a card and add a flip. " +
			"Beat a random card of your victim’s to take it; fall short and they take yours."
	}
	if settings.StealFromLatest {
		trait.Text += " You can rob only whoever played a card last."
	}
	return trait
}

func (s *State) checkSteal(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkDrawAction(c, content.Steal); r != nil {
		return r
	}
	if r := s.checkVictim(c, cmd.Target()); r != nil {
		return r
	}
	switch {
	case s.Settings.ContestedSteal:
		return checkPlayable(c, cmd.Cards)
	case len(cmd.Cards) > 0:
		return engine.Refuse("W19", "You steal blind, so name no card.")
	}
	return nil
}

func (s *State) checkVictim(thief *Character, id engine.ID) *engine.Refusal {
	switch victim := s.characterOrGM(id); {
	case !victim.alive():
		return s.checkLiving(id)
	case victim == thief:
		return engine.Refuse("W19", "You cannot steal from yourself.")
	case s.Settings.StealFromLatest && id != s.lastToPlayBesides(thief):
		return engine.Refuse("W19", "You can steal only from whoever last played a card in this fight.")
	case len(*victim.handToStealFrom()) == 0:
		return engine.Refuse("W19", "The hand that %s last played from is empty.", victim.name())
	}
	return nil
}

// handToStealFrom is the hand that a Thief takes from: the one last played from (W19).
func (c *Character) handToStealFrom() *card.Pile {
	if c.LastPlayed == zoneOther {
		return &c.Other
	}
	return &c.Hand
}

// lastToPlayBesides is who most recently played a card in this fight, not counting the Thief.
func (s *State) lastToPlayBesides(thief *Character) engine.ID {
	if s.Fight.Latest[0] == thief.ID {
		return s.Fight.Latest[1]
	}
	return s.Fight.Latest[0]
}

func (s *State) doSteal(c *Character, cmd *engine.Command, env *engine.Env) {
	victim := s.characterOrGM(cmd.Target())
	hand := victim.handToStealFrom()
	held := len(*hand)
	if s.Settings.ContestedSteal {
		s.contestSteal(c, victim, cmd.Cards[0], env)
	} else {
		stolen := env.TakeAny(hand)
		c.Hand.Add(stolen)
		s.logSteal(c, victim, stolen, env)
	}
	if victim == &s.GM && len(*hand) < held {
		s.refillGM(env)
	}
	s.Fight.Step = stepMain
}

// contestSteal sets a stake and a flip against a random card of the victim's. The higher side takes the other's card
// (W20).
func (s *State) contestSteal(thief, victim *Character, stake card.Card, env *engine.Env) {
	hand := victim.handToStealFrom()
	place := env.Chance.Pick(*hand)
	nameCards(victim, (*hand)[place:place+1], "show a card at random", "A Thief is trying to steal it.", env)
	prize := (*hand)[place]
	flipped := s.flipFor(thief.ID, "It adds to the stake.", env)
	s.Deck.Discards.Add(flipped)
	switch sum := s.sumValue(stake) + s.sumValue(flipped); {
	case sum > s.sumValue(prize):
		hand.Move(&thief.Hand, prize)
	case sum < s.sumValue(prize):
		thief.Hand.Move(hand, stake)
	}
	s.logContestedSteal(thief, victim, stake, flipped, prize, env)
}

func (s *State) logSteal(thief, victim *Character, stolen card.Card, env *engine.Env) {
	if env.Logging() {
		what := engine.Secret(engine.Say("%v", stolen), "a card", thief.ID, victim.ID)
		env.Log(thief.event("W19", "%v steals %v from %v", what, s.strongName(victim.ID)))
	}
}

func (s *State) logContestedSteal(thief, victim *Character, stake, flipped, prize card.Card, env *engine.Env) {
	if !env.Logging() {
		return
	}
	sum := s.sumValue(stake) + s.sumValue(flipped)
	against := s.sumValue(prize)
	robbed := s.strongName(victim.ID)
	var event engine.Event
	switch {
	case sum > against:
		event = thief.event("W20", "%v steals %v from %v", prize, robbed)
		event.Tag = tag("Stolen", toneFor(thief, true))
	case sum < against:
		event = thief.event("W20", "%v is caught, and loses %v to %v", stake, robbed)
		event.Tag = tag("Caught", toneFor(thief, false))
	default:
		event = thief.event("W20", "%v tries to rob %v, and nothing changes hands", robbed)
		event.Tag = tag("Even", engine.Even)
	}
	event.Lines = []engine.Text{say("%v + flip %v = %v, against %v", stake, flipped, engine.Strong(sum), prize)}
	event.Comparison = &engine.Comparison{Verdict: comparisonText(sum, against), Tag: event.Tag, Sides: []engine.Side{
		{
			Who: thief.ID, Label: thief.name() + " steals", Face: thief.face(),
			Terms: []engine.Term{s.term("", stake, "Stake"), s.term("+", flipped, "Flip")},
			Total: totalBadge(sum), Won: sum > against,
		},
		{
			Who: victim.ID, Label: capitalizeGM(victim.name()), Face: victim.face(),
			Terms: []engine.Term{s.term("", prize, "")},
			Total: totalBadge(against), Won: sum < against,
		},
	}}
	env.Log(event)
}

func (s *State) canSteal(c *Character) bool {
	if s.Settings.ContestedSteal && len(c.Hand) == 0 {
		return false
	}
	robbable := func(victim *Character) bool { return s.checkVictim(c, victim.ID) == nil }
	return robbable(&s.GM) || s.count(robbable) > 0
}

func (m *menu) offerSteal() {
	// The GM's hand comes after the enemies, so that an ally is never suggested while there is another choice.
	victims := slices.Insert(m.targetsFor(m.c), m.countEnemies(m.c), engine.GM)
	move := m.powerMove(content.Steal)
	move.Targets = engine.OneOf("Steal from whom?", victims...)
	if m.Settings.ContestedSteal {
		move.Cards = m.handChoice(verbSteal)
	}
	m.offer(verbSteal, move)
}

// stealChance is how often a stake and a flip beat an unseen card (W20).
func (s *State) stealChance(stake card.Card, supply *engine.Supply) float64 {
	return average(supply.Unseen(), func(prize card.Card) float64 {
		return s.flipAbove(s.sumValue(prize)-s.sumValue(stake), supply)
	})
}

func (v *forecaster) forecastSteal(thief *Character, stake card.Card, victim engine.ID) forecast {
	return forecast{
		chance:   new(v.stealChance(stake, v.supplyFacing(thief, victim))),
		headline: "With a flip added, it must beat a random card of theirs.",
		assumed:  "Taking that to be any card you have not seen.",
	}
}

// leastStake is the lowest value that the quick bot stakes in a contested Steal.
const leastStake = 5

func (s *State) planSteal(c *Character, plan *engine.Plan) {
	victim := s.bestVictim(c)
	if victim == nil {
		return
	}
	if !s.Settings.ContestedSteal {
		plan.Start(c.ID, verbSteal).On(victim.ID)
	} else if stake := s.lowestFrom(c, c.Hand, leastStake); stake != card.None {
		plan.Start(c.ID, verbSteal).On(victim.ID).With(stake)
	}
}

// bestVictim is the enemy with the fewest cards to lose, who is the easiest to leave defenceless. It may be nil.
func (s *State) bestVictim(thief *Character) *Character {
	var victim *Character
	for i := range s.Cast {
		other := &s.Cast[i]
		held := len(*other.handToStealFrom())
		allowed := !s.Settings.StealFromLatest || other.ID == s.lastToPlayBesides(thief)
		if held == 0 || !allowed || !s.isStandingEnemy(thief, other) {
			continue
		}
		if victim == nil || held < len(*victim.handToStealFrom()) {
			victim = other
		}
	}
	return victim
}

func (s *State) addStealCandidates(c *Character, enemies []engine.ID, plans *engine.Plans) {
	for _, enemy := range enemies {
		plan := plans.Add(c.ID, verbSteal).On(enemy)
		if s.Settings.ContestedSteal {
			plan.With(s.playable(c, c.Hand).high)
		}
	}
}
