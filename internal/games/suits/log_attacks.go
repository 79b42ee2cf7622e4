package suits

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Entries about attacks, blows and Protection.

// attackHead is "Bran strikes Ogre", and names the power if there is one.
func (s *State) attackHead(verb string) engine.Text {
	head := engine.Say("%v %v %v", s.actor().strong(), verb, s.target().strong())
	if s.Action.Power != "" {
		return engine.Say("%v with %v", head, s.Action.Power)
	}
	return head
}

func (s *State) logAttackOnMonster(hits int, env *engine.Env) {
	a := &s.Action
	monster := s.target()
	verb := "strikes"
	result := tag(text.Count(hits, "hit"), engine.Good)
	switch {
	case hits == 0:
		verb = "fails to hurt"
		result = tag("No hits", engine.Off)
	case monster.Hits == 0:
		verb = "fells"
		result = tag("Defeated", engine.Good)
	case a.Offence.Doubled:
		verb = "backstabs"
	}
	env.Log(notable(s.actor().event(s.attackHead(verb), result, "S17", "S16"), monster.Hits == 0))
	s.addLine("%v against toughness %v%v%v: %v", s.attackArithmetic(), monster.secretNumber(monster.toughness()),
		monster.boostWords(), monster.BonusWords(toDefences), s.hitsOutcome(hits))
	s.showAttackOnMonster(hits)
	s.citeRulesOf(&a.Offence)
}

// boostWords continues the sum for a monster's toughness: " + 2 for Shell", or nothing.
func (c *Character) boostWords() string {
	boost := c.defenceBoost()
	if boost.amount == 0 {
		return ""
	}
	return text.Plus(boost.amount) + " for " + boost.label
}

// hitsOutcome says what an attack on a monster came to. A tie is not pointed out if that would show the toughness.
func (s *State) hitsOutcome(hits int) string {
	monster := s.target()
	switch {
	case hits > 0 && monster.Hits > 0:
		return fmt.Sprintf("%s, %d left", text.Count(hits, "hit"), monster.Hits)
	case hits > 0:
		return text.Count(hits, "hit")
	case !monster.ToughnessHidden && !s.actor().ToughnessHidden && s.attackTotal() == monster.toughnessToBeat():
		return "a tie is not enough"
	}
	return "not enough"
}

// attackArithmetic spells out the attacker's total, for a monster or a character.
func (s *State) attackArithmetic() engine.Text {
	a := &s.Action
	if !a.isByMonster() {
		return s.arithmetic(&a.Offence)
	}
	monster := s.actor()
	flips := engine.Cards(s.flipCards(), " + trump flip ")
	sum := engine.Say("%v + toughness %v", flips, monster.secretNumber(monster.toughness()))
	if a.Offence.Magic != 0 {
		sum = engine.Say("%v + %v %v", sum, cmp.Or(a.Offence.MagicName, "bonus"), a.Offence.Magic)
	}
	total := monster.secretText(engine.Strong(s.attackTotal()))
	return engine.Say("%v%v = %v", sum, monster.BonusWords(toAttacks), total)
}

// attackRule is the rule for the kind of attack in progress.
func (a *Action) attackRule() string {
	switch a.Kind {
	case kindAttackOnMonster:
		return "S16"
	case kindAttackOnCharacter:
		return "S22"
	}
	return "S18"
}

// logBlow logs the result of an attack on a character. The loss is nil if the defence held.
func (s *State) logBlow(lost *loss, env *engine.Env) {
	a := &s.Action
	defender := s.target()
	event := s.actor().event(s.attackHead("misses"), tag("No damage", engine.Off), a.attackRule(), "S19")
	if lost != nil {
		event.Head = s.attackHead("hits")
		event.Tag = tag(strconv.Itoa(lost.damage())+" damage", engine.Harm)
		event.Rules = append([]string{"S21"}, event.Rules...)
	}
	env.Log(notable(event, defender.isDown() && defender.Foe))
	s.addLine("%v against %v", s.attackArithmetic(), s.arithmetic(&a.Defence))
	s.showBlow(lost)
	s.addRule("S20", len(a.Flips) > 1)
	s.addRule("S23", a.Tactics)
	s.citeRulesOf(&a.Offence)
	s.citeRulesOf(&a.Defence)
	if lost != nil {
		s.addLine("The defence is short by %v, so %v loses %v", a.Blow, defender.name(), lost.text())
	}
	if defender.isDown() {
		s.logFallen(defender, env)
	}
}

func (l *loss) text() engine.Text {
	switch {
	case l.burned > 0:
		return engine.Say("a burned slot")
	case len(l.protection) > 0:
		return engine.Say("the Protection card %v", l.protection)
	case len(l.spent) == 0:
		return engine.Say("%v", l.hand)
	case len(l.hand) == 0:
		return engine.Say("the spent %v", l.spent)
	}
	return engine.Say("%v and the spent %v", l.hand, l.spent)
}

func (s *State) logProtection(c *Character, laid card.Card, env *engine.Env) {
	bonus := s.protectionBonus(laid)
	env.Log(c.event(engine.Say("%v raises Protection", c.strong()), tag(text.Signed(bonus), engine.Good), "S31"))
	s.addLine("%v adds %v to every defence of the %v %v", laid, bonus, sideName(c.Foe), s.protectionLasts())
	s.showProtection(c, laid)
	if best := s.protection(c.Foe); best > bonus {
		s.addLine("Only the highest Protection counts, which is %v.", text.Signed(best))
	}
}
