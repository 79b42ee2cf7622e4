package suits

import (
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// headline says what the action in progress is, and gives its rule.
func (s *State) headline() (engine.Text, string) {
	a, c := &s.Action, s.actor()
	ability := strings.ToLower(abilityName(a.Call.Ability))
	if c == nil {
		return engine.Say("%v calls for %v from %v", theGM, ability, engine.Strong(s.names(a.Asked))), "S8"
	}
	var target engine.Text
	if a.Target != engine.Nobody {
		target = s.target().strong()
	}
	switch a.Kind {
	case kindCheck:
		return engine.Say("%v asks to try %v", c.strong(), ability), "S8"
	case kindContest:
		return engine.Say("%v tries %v against %v", c.strong(), ability, target), "S8"
	case kindCast:
		return engine.Say("%v casts %v%v", c.strong(), a.Power, onTarget(s.target())), "S33"
	case kindFilch:
		return engine.Say("%v tries to filch a card", c.strong()), "S25"
	case kindScry:
		return engine.Say("%v scries", c.strong()), "S27"
	case kindHeal:
		return engine.Say("%v tends to %v", c.strong(), either(a.Target == c.ID, engine.Say("their own wounds"), target)), "S30"
	case kindPray:
		return engine.Say("%v prays for %v", c.strong(), a.Power), "S34"
	case kindAdvance:
		return engine.Say("%v tries for %v", c.strong(), either(a.Learning, "new magic", "a new Level")), "S39"
	}
	rule := either(a.Kind == kindAttackOnMonster, "S16", either(a.Kind == kindAttackOnCharacter, "S22", "S18"))
	return s.attackHead(either(a.Offence.Doubled, "backstabs", "attacks")), rule
}

func onTarget(target *Character) engine.Text {
	if target == nil {
		return nil
	}
	return engine.Say(" on %v", target.strong())
}

func (s *State) attackHead(verb string) engine.Text {
	head := engine.Say("%v %v %v", s.actor().strong(), verb, s.target().strong())
	if s.Action.Power != "" {
		return engine.Say("%v with %v", head, s.Action.Power)
	}
	return head
}

// logDeclared announces an action that the table must now wait on.
func (s *State) logDeclared(env *engine.Env) {
	a := &s.Action
	head, rule := s.headline()
	switch {
	case a.Kind == kindCheck && a.Asking == askCheck:
		s.logCall(env)
	case a.Asking.isWindow() && a.Kind != kindMonsterAttack && a.Kind != kindAttackOnCharacter:
		// The result follows as soon as the window closes, which standing orders usually do at once.
	default:
		env.Log(s.actor().event(head, nil, rule))
		s.addQuote(a.Call.Words)
	}
}

func (call *Call) difficultyText() engine.Text {
	text := engine.Say("difficulty %v", engine.Strong(call.Difficulty))
	if call.Hidden {
		return engine.Secret(engine.Say("hidden %v", text), "a hidden difficulty", engine.GM)
	}
	return text
}

func (s *State) logCall(env *engine.Env) {
	call := &s.Action.Call
	head := engine.Say("%v calls for %v from %v, against %v", theGM, strings.ToLower(abilityName(call.Ability)),
		engine.Strong(s.names(s.Action.Asked)), call.difficultyText())
	env.Log(gmEvent(head, "S8", "S5"))
	s.addQuote(call.Words)
	if call.Training == ruledTrained || call.Training == ruledUntrained {
		s.addLine("It counts as %v, whatever the class.", call.Training)
	}
	if call.Modifier != 0 {
		s.addLine("%v to the total.", text.Signed(call.Modifier))
	}
}

func (s *State) logDeclined(env *engine.Env) {
	env.Log(gmEvent(engine.Say("%v calls for no check from %v", theGM, s.actor().strong()), "S8"))
	if s.inRounds() {
		s.addLine("The action is given back.")
	}
}

func (s *State) logCheck(c *Character, success bool, env *engine.Env) {
	a, ability := &s.Action, strings.ToLower(abilityName(s.Action.Call.Ability))
	if len(a.Offence.Cards) == 0 {
		env.Log(c.event(engine.Say("%v gives up on the %v check", c.strong(), ability), verdict(false), "S5"))
		return
	}
	env.Log(c.event(engine.Say("%v %v the %v check", c.strong(), either(success, "passes", "fails"), ability), verdict(success), "S5"))
	tied := !a.Call.Hidden && s.totalOf(&a.Offence) == a.Call.Difficulty
	s.addLine("%v against %v%v", s.arithmetic(&a.Offence), a.Call.difficultyText(), either(tied, ": a tie is not enough", ""))
	s.citeRulesOf(&a.Offence)
	s.logHiding(c, a.Call.Ability)
}

func (s *State) logHiding(c *Character, ability string) {
	if c.Hidden && sameName(ability, stealth) {
		s.addLine("%v is hidden, and can backstab.", c.name())
		s.addRule("S26", true)
	}
}

func (s *State) logContest(success bool, env *engine.Env) {
	a, starter, other := &s.Action, s.actor(), s.target()
	event := starter.event(engine.Say("%v %v %v", starter.strong(), either(success, "gets the better of", "fails against"), other.strong()), verdict(success), "S8")
	event.Comparison = s.comparison(engine.Viewer{})
	env.Log(event)
	line := func(c *Character, ability string, t *Total) {
		s.addLine("%v, %v: %v", c.name(), strings.ToLower(abilityName(ability)), either(len(t.Cards) == 0, engine.Say("gives up"), s.arithmetic(t)))
		s.citeRulesOf(t)
		s.logHiding(c, ability)
	}
	line(starter, a.Call.Ability, &a.Offence)
	line(other, a.Call.Against, &a.Defence)
	if s.totalOf(&a.Offence) == s.totalOf(&a.Defence) {
		s.addLine("A tie goes against the one who started it.")
	}
}

func (s *State) logAttackOnMonster(hits int, env *engine.Env) {
	a, monster := &s.Action, s.target()
	verb, result := either(a.Offence.Doubled, "backstabs", "strikes"), tag(text.Count(hits, "hit"), engine.Good)
	switch {
	case hits == 0:
		verb, result = "fails to hurt", tag("No hits", engine.Off)
	case monster.Hits == 0:
		verb, result = "fells", tag("Defeated", engine.Good)
	}
	env.Log(notable(s.actor().event(s.attackHead(verb), result, "S17", "S16"), monster.Hits == 0))
	outcome := text.Count(hits, "hit") + either(monster.Hits > 0, ", "+strconv.Itoa(monster.Hits)+" left", "")
	if hits == 0 {
		outcome = either(!monster.ToughnessHidden && s.totalOf(&a.Offence) == monster.toughnessToBeat(), "a tie is not enough", "not enough")
	}
	s.addLine("%v against toughness %v%v: %v", s.arithmetic(&a.Offence), monster.secretNumber(monster.toughness()), monster.BonusWords(toDefences), outcome)
	s.citeRulesOf(&a.Offence)
}

// attackArithmetic is the attacker's arithmetic, for a monster or a character.
func (s *State) attackArithmetic() engine.Text {
	a := &s.Action
	if a.Kind != kindMonsterAttack {
		return s.arithmetic(&a.Offence)
	}
	text := engine.Say("%v + toughness %v", engine.Cards(s.flipCards(), " + trump flip "), s.actor().secretNumber(s.actor().toughness()))
	if a.Offence.Magic != 0 {
		text = engine.Say("%v + bonus %v", text, a.Offence.Magic)
	}
	return engine.Say("%v%v = %v", text, s.actor().BonusWords(toAttacks), s.actor().secretText(engine.Strong(s.attackTotal()), unknown))
}

// logBlow ends an attack on a character. Nothing is lost when the defence held.
func (s *State) logBlow(lost *loss, env *engine.Env) {
	a, defender := &s.Action, s.target()
	event := s.actor().event(s.attackHead("misses"), tag("No damage", engine.Off), either(a.Kind == kindAttackOnCharacter, "S22", "S18"), "S19")
	if lost != nil {
		event.Head, event.Tag = s.attackHead("hits"), tag(strconv.Itoa(lost.damage())+" damage", engine.Harm)
		event.Rules = append([]string{"S21"}, event.Rules...)
	}
	env.Log(notable(event, defender.isDown() && defender.Foe))
	s.addLine("%v against %v", s.attackArithmetic(), s.arithmetic(&a.Defence))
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
	env.Log(c.event(engine.Say("%v raises Protection", c.strong()), tag(text.Signed(s.value(laid)), engine.Good), "S31"))
	s.addLine("%v adds to every defence of the %v %v", laid, sideName(c.Foe), either(s.Settings.ProtectOneRound, "this round", "this encounter"))
	if best := s.protection(c.Foe); best > s.value(laid) {
		s.addLine("Only the highest Protection counts, which is %v.", text.Signed(best))
	}
}

func (s *State) logTurning(success bool, env *engine.Env) {
	c, undead := s.actor(), s.idsWhere((*Character).isUndeadPresent)
	env.Log(notable(c.event(engine.Say("%v %v the undead", c.strong(), either(success, "turns", "fails to turn")), verdict(success), "S32"), success))
	toughest := engine.Say("%v", s.toughestUndead())
	if s.anyone(func(c *Character) bool { return c.ToughnessHidden && c.isUndeadPresent() }) {
		toughest = engine.Secret(toughest, unknown, engine.GM)
	}
	s.addLine("%v against toughness %v", s.arithmetic(&s.Action.Offence), toughest)
	s.citeRulesOf(&s.Action.Offence)
	if success {
		s.addLine("%v %v.", s.names(undead), either(len(undead) == 1, "flees", "flee"))
	}
}

func (s *State) logAgainstFlip(success bool, env *engine.Env) {
	a, c := &s.Action, s.actor()
	head, rule := s.headline()
	env.Log(notable(c.event(head, verdict(success), rule), success && a.Kind == kindAdvance))
	if a.Kind == kindHeal || a.Kind == kindPray {
		gm := engine.Say(either(len(a.Flips) > 1, "the higher of the GM’s %v", "the GM’s %v"), engine.Cards(s.flipCards(), " and "))
		s.addLine("%v is %v than %v", a.Offence.Cards, either(success, "lower", "not lower"), gm)
		s.addRule("S29", true)
	} else {
		s.addLine("%v against the GM’s %v", s.arithmetic(&a.Offence), s.flipCards())
		s.citeRulesOf(&a.Offence)
	}
	switch {
	case !success:
	case a.Kind == kindHeal:
		s.addLine("%v heals one damage.", s.target().name())
	case a.Kind == kindPray:
		s.addLine("%v is granted for the day.", a.Power)
	case a.Kind == kindScry:
		s.addLine("%v may ask the GM one question.", c.name())
	case a.Kind == kindFilch:
		s.addLine("%v looks at the top card.", c.name())
	case a.Learning:
		s.addLine("%v can add a spell or miracle to their sheet.", c.name())
	default:
		s.addLine("%v reaches Level %v.", c.name(), engine.Strong(c.Level+1))
	}
}

func (s *State) logSpell(spell magic, success, burned bool, env *engine.Env) {
	a := &s.Action
	head, rule := s.headline()
	env.Log(s.actor().event(head, either(success, tag("It works", engine.Good), tag("It fizzles", engine.Harm)), rule))
	s.addLine("%v against difficulty %v", s.arithmetic(&a.Offence), spell.Difficulty)
	s.addLine(either(burned, "The GM’s %v is higher, so %v burns until the encounter ends", "The GM’s %v does not burn %v"), s.flipCards(), a.Offence.Cards)
	s.addRule("S37", spell.item != nil)
	s.citeRulesOf(&a.Offence)
}

func (s *State) logPowerUse(c *Character, m magic, target *Character, env *engine.Env) {
	head := engine.Say("%v %v %v%v", c.strong(), either(c.isMonster(), "uses", "invokes"), m.Name, onTarget(target))
	env.Log(c.event(head, nil, either(c.isMonster(), "S15", "S34")))
	s.addRule("S37", m.item != nil)
}

func (s *State) logEffect(power *Power, target *Character) {
	s.addRule("S35", true)
	if power.Text != "" {
		s.addLine("%v", power.Text)
	}
	switch e := power.Effect; e.Kind {
	case effectHeal:
		s.addLine("%v heals %v damage.", target.name(), min(e.Amount, target.Damage))
	case effectBoost:
		s.addLine("%v has %v", target.name(), e.describe())
	case effectWeaken:
		s.addLine("%v has %v to %v %v.", target.name(), text.Signed(-e.Amount), either(target.isMonster(), "toughness", "attacks, defences and checks"), lasting(e.Rounds))
	case effectHold:
		s.addLine("%v cannot attack in the %v’ next half.", target.name(), sideName(target.Foe))
	case effectSpecial:
		s.addLine("%v gains one use of %v.", target.name(), e.Special.about().name)
	case effectText:
		s.addLine("%v", e.describe())
	}
}
