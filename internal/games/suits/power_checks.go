package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The test that a power may have: S40. It is an action of its own, for which the one in progress is set aside.

var (
	beatTestSteps = []step{
		{"card", (*State).askTestCard},
		{"test-trump-flip", (*State).testTrumpFlip},
		{"result", (*State).resolveTest},
	}
	flipTestSteps = []step{
		{"card", (*State).askTestCard},
		{"test-trump-flip", (*State).testTrumpFlip},
		{stepGMFlip, (*State).gmFlip},
		{"result", (*State).resolveTest},
	}
	pietyTestSteps = []step{
		{"card", (*State).askTestCard},
		{"piety", (*State).testPietyFlips},
		{"result", (*State).resolveTest},
	}
)

func (a *Action) isTest() bool {
	return a.Kind == kindBeatTest || a.Kind == kindFlipTest || a.Kind == kindPietyTest
}

// outerAction is the action that a test has interrupted, or else the one in progress.
func (s *State) outerAction() *Action {
	if len(s.SetAside) > 0 {
		return &s.SetAside[0]
	}
	return &s.Action
}

func (s *State) beginTest(c *Character, p *content.Power, played card.Card) {
	outer := engine.Extend(&s.SetAside)
	outer.clear()
	*outer, s.Action = s.Action, *outer
	base := Total{Suit: c.trump()}
	k := kindBeatTest
	switch p.Test.Kind {
	case power.TestFlip:
		k = kindFlipTest
	case power.TestPiety:
		k = kindPietyTest
	default:
		base = base.forCheck(c)
	}
	a := s.begin(k, c.ID, engine.Nobody)
	a.Power = p.Name
	a.Call.Difficulty = p.Test.Beat
	a.Offence.start(base)
	if played != card.None {
		s.playTestCard(c, played)
	}
}

func (s *State) askTestCard(*engine.Env) {
	if len(s.Action.Offence.Cards) == 0 && len(s.actor().Hand) > 0 {
		s.ask(askTest, s.Action.Actor)
	}
}

func (s *State) playTestCard(c *Character, played card.Card) {
	a := &s.Action
	a.Offence.Cards.Add(played)
	if a.Kind == kindBeatTest {
		s.countSituation(&a.Offence, c, toChecks, engine.Nobody)
	}
	c.Hand.Move(&c.Spent, played)
	s.markAnswered(c.ID)
}

// testTrumpFlip and testPietyFlips fail a test for which no card was found.
func (s *State) testTrumpFlip(env *engine.Env) {
	if len(s.Action.Offence.Cards) == 0 {
		s.giveUpTest(s.actor(), env)
	} else {
		s.trumpFlip(env)
	}
}

func (s *State) testPietyFlips(env *engine.Env) {
	if len(s.Action.Offence.Cards) == 0 {
		s.giveUpTest(s.actor(), env)
	} else {
		s.pietyFlips(env)
	}
}

func (s *State) giveUpTest(c *Character, env *engine.Env) {
	s.SetResult(false)
	if env.Logging() {
		env.Log(c.event(engine.Say("%v gives up on %v", c.strong(), s.Action.Power), verdict(false), "S40"))
	}
	s.endTest(false, env)
}

// resolveTest replaces at once a card that was set against the GM's flip, as Filch and piety do (S25, S29).
func (s *State) resolveTest(env *engine.Env) {
	a := &s.Action
	c := s.actor()
	if a.Kind == kindBeatTest {
		passed := a.succeeds(s.totalOf(&a.Offence) > a.Call.Difficulty)
		s.SetResult(passed)
		if env.Logging() {
			s.logBeatTest(passed, env)
		}
		s.endTest(passed, env)
		return
	}
	passed := s.resolveAgainstFlip(env)
	s.Deck.Discard(&a.InPlay)
	if played := a.Offence.Cards[0]; c.Spent.Has(played) { // unless the GM has since taken it
		c.Spent.Move(&s.Deck.Discards, played)
		s.draw(c, 1, env)
	}
	s.endTest(passed, env)
}

// endTest goes back to the action that was set aside.
func (s *State) endTest(passed bool, env *engine.Env) {
	s.resumeOuterAction()
	s.powers(env).EndTest(passed)
}

func (s *State) resumeOuterAction() {
	a := &s.Action
	outer := &s.SetAside[0]
	s.Deck.Discard(&a.InPlay)
	outer.EndsTurn = outer.EndsTurn || a.EndsTurn && a.Actor == outer.Actor
	a.clear()
	*outer, *a = *a, *outer
	s.SetAside = s.SetAside[:0]
	s.Answered()
}

// abandonTest calls off any test in progress, and gives its card back. The power is left waiting for its result.
func (s *State) abandonTest() {
	if a := &s.Action; a.isTest() {
		c := s.actor()
		c.Spent.Move(&c.Hand, a.Offence.Cards...)
		s.resumeOuterAction()
	}
}

// abandonTestOf calls off a test if someone who is about to fall or leave has a part in it, or in the action that it
// has interrupted. A reaction then fails. The power that was the action is left to be called off with that.
func (s *State) abandonTestOf(id engine.ID, env *engine.Env) {
	outer := s.outerAction()
	hasPart := id == s.Action.Actor || id == outer.Actor || id == outer.Target
	if !s.Action.isTest() || !hasPart {
		return
	}
	s.abandonTest()
	if s.Powers.Reaction.IsActive() {
		s.powers(env).EndTest(false)
	}
}

// testHead is the head of the log's entry for a test.
func (s *State) testHead(passed bool) engine.Text {
	if passed {
		return engine.Say("%v passes the test for %v", s.actor().strong(), s.Action.Power)
	}
	return engine.Say("%v fails the test for %v", s.actor().strong(), s.Action.Power)
}

func (s *State) logBeatTest(passed bool, env *engine.Env) {
	a := &s.Action
	c := s.actor()
	event := c.event(s.testHead(passed), verdict(passed), "S40", "S5")
	if a.Score != nil {
		logScored(event, env)
		return
	}
	env.Log(event)
	s.addLine("%v against %v", s.arithmetic(&a.Offence), a.Call.difficultyText())
	s.citeRulesOf(&a.Offence)
	s.showCheck(c, difficultySide("Difficulty", s.difficultyBadge(engine.Viewer{}).Value), passed, "")
}
