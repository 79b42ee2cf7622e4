package suits

import (
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Entries about checks, contests and turning undead.

// spokenAbility is an ability as it stands in the middle of a sentence.
func spokenAbility(ability string) string { return strings.ToLower(content.AbilityName(ability)) }

func (call *Call) difficultyText() engine.Text {
	difficulty := engine.Say("difficulty %v", engine.Strong(call.Difficulty))
	if call.Hidden {
		return engine.Secret(engine.Say("hidden %v", difficulty), "a hidden difficulty", engine.GM)
	}
	return difficulty
}

func (s *State) logCall(env *engine.Env) {
	call := &s.Action.Call
	head := engine.Say("%v calls for %v from %v, against %v", theGM, spokenAbility(call.Ability),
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
	a := &s.Action
	ability := spokenAbility(a.Call.Ability)
	if len(a.Offence.Cards) == 0 {
		env.Log(c.event(engine.Say("%v gives up on the %v check", c.strong(), ability), verdict(false), "S5"))
		return
	}
	head := "%v fails the %v check"
	if success {
		head = "%v passes the %v check"
	}
	env.Log(c.event(engine.Say(head, c.strong(), ability), verdict(success), "S5"))
	line := "%v against %v"
	if !a.Call.Hidden && s.totalOf(&a.Offence) == a.Call.Difficulty {
		line = "%v against %v: a tie is not enough"
	}
	s.addLine(line, s.arithmetic(&a.Offence), a.Call.difficultyText())
	s.citeRulesOf(&a.Offence)
	s.logHiding(c, a.Call.Ability)
	s.showCheck(c, difficultySide("Difficulty", s.difficultyBadge(engine.Viewer{}).Value), success, "")
}

func (s *State) logHiding(c *Character, ability string) {
	if c.Hidden && content.SameName(ability, content.Stealth) {
		s.addLine("%v is hidden, and can backstab.", c.name())
		s.addRule("S26", true)
	}
}

func (s *State) logNoLongerHidden(c *Character, found bool) {
	if found {
		s.addLine("%v is no longer hidden.", c.name())
	}
}

func (s *State) logContest(success bool, env *engine.Env) {
	a := &s.Action
	starter := s.actor()
	other := s.target()
	head := "%v fails against %v"
	if success {
		head = "%v gets the better of %v"
	}
	env.Log(starter.event(engine.Say(head, starter.strong(), other.strong()), verdict(success), "S8"))
	s.showResult(s.comparison(engine.Viewer{}).Sides, success, "")
	s.logContestant(starter, a.Call.Ability, &a.Offence)
	s.logContestant(other, a.Call.Against, &a.Defence)
	if s.totalOf(&a.Offence) == s.totalOf(&a.Defence) {
		s.addLine("A tie goes against the one who started it.")
	}
}

func (s *State) logContestant(c *Character, ability string, t *Total) {
	if len(t.Cards) == 0 {
		s.addLine("%v, %v: gives up", c.name(), spokenAbility(ability))
	} else {
		s.addLine("%v, %v: %v", c.name(), spokenAbility(ability), s.arithmetic(t))
	}
	s.citeRulesOf(t)
	s.logHiding(c, ability)
}

func (s *State) logTurning(success bool, env *engine.Env) {
	c := s.actor()
	head := "%v fails to turn the undead"
	if success {
		head = "%v turns the undead"
	}
	env.Log(notable(c.event(engine.Say(head, c.strong()), verdict(success), "S32"), success))
	shown := strconv.Itoa(s.toughestUndead())
	toughest := engine.Say("%v", shown)
	if s.anyone(func(c *Character) bool { return c.ToughnessHidden && c.isUndeadPresent() }) {
		shown = unknown
		toughest = engine.Secret(toughest, unknown, engine.GM)
	}
	s.addLine("%v against toughness %v", s.arithmetic(&s.Action.Offence), toughest)
	s.citeRulesOf(&s.Action.Offence)
	s.showCheck(c, difficultySide("Toughest undead", shown), success, "")
	if success {
		s.logFlight()
	}
}

// logFlight names the undead who are about to flee.
func (s *State) logFlight() {
	switch undead := s.idsWhere((*Character).isUndeadPresent); {
	case len(undead) == 1:
		s.addLine("%v flees.", s.names(undead))
	case len(undead) > 1:
		s.addLine("%v flee.", s.names(undead))
	}
}
