package showdown

import (
	"math"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const maxModifier = 20

func modifierIn(cmd *engine.Command) (int, *engine.Refusal) {
	return cmd.Int("modifier", -maxModifier, maxModifier, 0)
}

func checkNumbers(cmd *engine.Command) *engine.Refusal {
	if cmd.Number < 1 || cmd.Number > maxTarget {
		return engine.Refuse("W15", "Choose a target to beat, from 1 to %d.", maxTarget)
	}
	_, r := modifierIn(cmd)
	return r
}

func (s *State) checkTest(_ *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkStanding(cmd.Target()); r != nil {
		return r
	}
	return checkNumbers(cmd)
}

func (s *State) test(gm *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.open(kindTest, cmd.Target(), false)
	s.target(gm, cmd, env)
}

func (s *State) checkTry(c *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case s.Duel:
		return engine.Refuse("W15", "A duel has no GM to set a test.")
	case s.fighting():
		return s.checkMainAction(c, cmd)
	case s.Stage == stageRuling && s.Action.actor().Who == c.ID:
		return engine.Refuse("W15", "You have already asked the GM.")
	}
	return nil
}

func (s *State) try(c *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.open(kindTest, c.ID, s.fighting())
	s.Action.describe(strings.TrimSpace(cmd.Text))
	s.tellTry(env)
	s.ask(stageRuling)
}

// checkDecline lets the GM turn a try down, or its player take it back.
func (s *State) checkDecline(c *Character, _ *engine.Command) *engine.Refusal {
	if s.Stage != stageRuling || c.ID != engine.GM && c.ID != s.Action.actor().Who {
		return engine.Refuse("W15", "There is no request of yours to call off.")
	}
	return nil
}

func (s *State) decline(c *Character, _ *engine.Command, env *engine.Env) {
	s.tellPlain(c, "decides against a test", "W15", env)
	s.abandon()
}

func (s *State) checkTarget(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.Stage != stageRuling {
		return engine.Refuse("W15", "Nobody has asked to try anything.")
	}
	return checkNumbers(cmd)
}

func (s *State) target(_ *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.Target = cmd.Number
	s.Action.Modifier, _ = modifierIn(cmd)
	s.Action.describe(strings.TrimSpace(cmd.Text))
	s.tellCall(env)
	s.callForCards()
}

// argAnswer marks an oppose or contest that names only the others, since its actor is whoever asked to try.
const argAnswer = "answer"

func (s *State) sidesIn(cmd *engine.Command) (actor engine.ID, others []engine.ID) {
	switch {
	case s.Stage == stageRuling && cmd.Flag(argAnswer):
		return s.Action.actor().Who, cmd.Targets
	case len(cmd.Targets) == 0 || cmd.Flag(argAnswer):
		return engine.Nobody, nil
	}
	return cmd.Targets[0], cmd.Targets[1:]
}

// checkCall is for contests and opposed tests (W5, W17).
func (s *State) checkCall(gm *Character, cmd *engine.Command) *engine.Refusal {
	actor, others := s.sidesIn(cmd)
	if len(others) == 0 || slices.Contains(others, actor) {
		return engine.Refuse("W5", "Choose who acts, and then at least one other to stand against them.")
	}
	if actor == engine.GM && cmd.Verb == "oppose" {
		return engine.Refuse("W17", "The first one chosen takes the test, so it must be a character.")
	}
	for _, id := range cmd.Targets {
		if id != engine.GM && !s.character(id).standing() {
			return s.checkStanding(id)
		}
	}
	if modifier, r := modifierIn(cmd); r != nil {
		return r
	} else if modifier != 0 && cmd.Verb == "contest" {
		return engine.Refuse("W5", "A contest has no sum to add a modifier to.")
	}
	if s.Stage != stageRuling {
		return s.checkFree(gm)
	}
	if asker := s.Action.actor().Who; actor != asker {
		return engine.Refuse("W15", "%s is waiting for your answer, and so must be named first.", s.name(asker))
	}
	return nil
}

func (s *State) call(_ *Character, cmd *engine.Command, env *engine.Env) {
	a, kind := &s.Action, kindContest
	if cmd.Verb == "oppose" {
		kind = kindOpposed
	}
	actor, others := s.sidesIn(cmd)
	if s.Stage != stageRuling {
		a.open(kind, actor, false)
	}
	a.Kind = kind
	a.Modifier, _ = modifierIn(cmd)
	a.describe(strings.TrimSpace(cmd.Text))
	for i := range s.Cast {
		if slices.Contains(others, s.Cast[i].ID) {
			a.include(s.Cast[i].ID)
		}
	}
	if slices.Contains(others, engine.GM) {
		a.include(engine.GM)
	}
	s.tellCall(env)
	s.callForCards()
}

// flips is whether a party adds a flip: the actor unless unopposed, and each opposer who played (W15, W17).
func (a *Action) flips(p *Party) bool {
	if p == a.actor() {
		return a.Kind == kindTest || a.opposed()
	}
	return len(p.Played) > 0
}

func (s *State) sum(p *Party) int {
	return s.sumValue(p.Counts) + s.sumValue(p.cardAfter(1)) + s.Action.added(p)
}

// toBeat is the target, or the highest opposing sum.
func (s *State) toBeat() int {
	highest := s.Action.Target
	if s.Action.opposed() {
		highest = math.MinInt
	}
	for i := 1; i < len(s.Action.Parties); i++ {
		if p := &s.Action.Parties[i]; !p.NoCard {
			highest = max(highest, s.sum(p))
		}
	}
	return highest
}

func (s *State) resolveTest(env *engine.Env) {
	a := &s.Action
	for i := range a.Parties {
		if p := &a.Parties[i]; a.flips(p) {
			p.Drawn.Add(s.Deck.Flip(env))
		}
	}
	passed := !a.flips(a.actor()) || s.sum(a.actor()) > s.toBeat()
	s.SetResult(passed)
	s.tellTest(passed, env)
	s.notePlays()
	if passed && a.Aiding != engine.Nobody {
		s.revive(s.character(a.Aiding), env)
	}
	s.finish(env)
}

// drawAfterTest is W18, in cast order (D6). A Gunslinger then changes hands (W25).
func (s *State) drawAfterTest(env *engine.Env) {
	for i := range s.Cast {
		c := &s.Cast[i]
		if p := s.Action.party(c.ID); p == nil || p.Counts == card.None {
			continue
		}
		if len(c.Hand) < c.HandSize {
			s.tellDraw(c, s.drawInto(&c.Hand, 1, env), "W18", env)
		}
		c.switchHands()
	}
}
