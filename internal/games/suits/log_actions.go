package suits

import "github.com/deckhand-rpg/deckhand/internal/engine"

// Entries that announce an action, and those about cards set against a GM flip and about magic.

// headline says what the action in progress is, and gives its rule.
func (s *State) headline() (engine.Text, string) {
	a := &s.Action
	c := s.actor()
	ability := spokenAbility(a.Call.Ability)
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
	case kindPower, kindBeatTest, kindFlipTest, kindPietyTest:
		return engine.Say("%v uses %v", c.strong(), a.Power), "S40"
	case kindFilch:
		return engine.Say("%v tries to filch a card", c.strong()), "S25"
	case kindScry:
		return engine.Say("%v scries", c.strong()), "S27"
	case kindHeal:
		if a.Target == c.ID {
			return engine.Say("%v tends to their own wounds", c.strong()), "S30"
		}
		return engine.Say("%v tends to %v", c.strong(), target), "S30"
	case kindPray:
		return engine.Say("%v prays for %v", c.strong(), a.Power), "S34"
	case kindAdvance:
		if a.Learning {
			return engine.Say("%v tries for new magic", c.strong()), "S39"
		}
		return engine.Say("%v tries for a new Level", c.strong()), "S39"
	}
	if a.Offence.Doubled {
		return s.attackHead("backstabs"), a.attackRule()
	}
	return s.attackHead("attacks"), a.attackRule()
}

func onTarget(target *Character) engine.Text {
	if target == nil {
		return nil
	}
	return engine.Say(" on %v", target.strong())
}

// logDeclared announces an action that the table must now wait on.
func (s *State) logDeclared(env *engine.Env) {
	a := &s.Action
	head, rule := s.headline()
	switch {
	case a.Kind == kindCheck && a.Asking == askCheck:
		s.logCall(env)
	case a.Asking.isWindow() && !a.isByMonster() && a.Kind != kindAttackOnCharacter:
		// The result follows as soon as the window closes, which standing orders usually do at once.
	default:
		env.Log(s.actor().event(head, nil, rule))
		s.addQuote(a.Call.Words)
	}
}

func (s *State) logAgainstFlip(success bool, env *engine.Env) {
	a := &s.Action
	head, rule := s.headline()
	if a.isTest() {
		head = s.testHead(success)
	}
	event := notable(s.actor().event(head, verdict(success), rule), success && a.Kind == kindAdvance)
	event.Routine = a.Kind.isPiety() && !s.inRounds()
	if a.Score != nil {
		logScored(event, env)
	} else {
		env.Log(event)
		s.logCardsAgainstFlip(success)
	}
	if success {
		s.logReward()
	}
}

func (s *State) logCardsAgainstFlip(success bool) {
	a := &s.Action
	s.showAgainstFlip(success)
	if a.Kind.isPiety() {
		s.logPiety(success)
	} else {
		s.addLine("%v against the GM’s %v", s.arithmetic(&a.Offence), s.flipCards())
		s.citeRulesOf(&a.Offence)
	}
}

func (s *State) logPiety(success bool) {
	flips := "the GM’s %v"
	if len(s.Action.Flips) > 1 {
		flips = "the higher of the GM’s %v"
	}
	line := "%v is not lower than %v"
	if success {
		line = "%v is lower than %v"
	}
	s.addLine(line, s.Action.Offence.Cards, engine.Say(flips, engine.Cards(s.flipCards(), " and ")))
	s.addRule("S29", true)
}

// logReward says what the actor has won by beating a GM flip.
func (s *State) logReward() {
	a := &s.Action
	c := s.actor()
	switch {
	case a.Kind == kindHeal:
		s.addLine("%v heals one damage.", s.target().name())
	case a.Kind == kindPray:
		s.addLine("%v is granted for the day.", a.Power)
	case a.Kind == kindScry:
		s.addLine("%v may ask the GM one question.", c.name())
	case a.isTest():
		s.addLine("%v works.", a.Power)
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
	result := tag("It fizzles", engine.Harm)
	if success {
		result = tag("It works", engine.Good)
	}
	event := s.actor().event(head, result, rule)
	if a.Score != nil {
		logScored(event, env)
		if burned {
			s.addLine("The card burns until the encounter ends.")
		}
		return
	}
	env.Log(event)
	s.addLine("%v against difficulty %v", s.arithmetic(&a.Offence), spell.Difficulty)
	burning := "The GM’s %v does not burn %v"
	if burned {
		burning = "The GM’s %v is higher, so %v burns until the encounter ends"
	}
	s.addLine(burning, s.flipCards(), a.Offence.Cards)
	s.showSpell(spell, success, burned)
	s.addRule("S37", spell.item != nil)
	s.citeRulesOf(&a.Offence)
}

func (s *State) logInvocation(miracle magic, env *engine.Env) {
	c := s.actor()
	env.Log(c.event(engine.Say("%v invokes %v%v", c.strong(), miracle.Name, onTarget(s.target())), nil, "S34"))
	s.addRule("S37", miracle.item != nil)
	s.logMagicWorks(miracle)
}

// logMagicWorks adds a spell's or a miracle's own words to its entry.
func (s *State) logMagicWorks(m magic) {
	s.addRule("S35", true)
	if m.Text != "" {
		s.addLine("%v", m.Text)
	}
}
