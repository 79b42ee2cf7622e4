// This file holds skill tests and opposed tests (W15 to W18), and the GM's call for a contest (W5).

package showdown

import (
	"math"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

const maxModifier = 20

// routineTarget is the target of an everyday task (W16).
const routineTarget = 15

// usualTarget is the chart's target that is nearest to that of an everyday task.
func (r *Rules) usualTarget() int {
	if len(r.pack.Chart) == 0 {
		return routineTarget
	}
	distance := func(entry content.ChartEntry) int { return max(entry.Target-routineTarget, routineTarget-entry.Target) }
	nearest := slices.MinFunc(r.pack.Chart, func(a, b content.ChartEntry) int { return distance(a) - distance(b) })
	return nearest.Target
}

func readModifier(cmd *engine.Command) (int, *engine.Refusal) {
	return cmd.Int("modifier", -maxModifier, maxModifier, 0)
}

func checkTargetAndModifier(cmd *engine.Command) *engine.Refusal {
	if cmd.Number < 1 || cmd.Number > content.MaxTarget {
		return engine.Refuse("W15", "Choose a target to beat, from 1 to %d.", content.MaxTarget)
	}
	_, r := readModifier(cmd)
	return r
}

func (s *State) checkTest(_ *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkStanding(cmd.Target()); r != nil {
		return r
	}
	return checkTargetAndModifier(cmd)
}

func (s *State) doTest(gm *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.start(actionTest, cmd.Target(), false)
	s.doTarget(gm, cmd, env)
}

func (s *State) checkTry(c *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case s.Duel:
		return engine.Refuse("W15", "A duel has no GM to set a test.")
	case s.fighting():
		return s.checkMainAction(c, cmd)
	case s.Asking == questionRuling && s.Action.actor().Who == c.ID:
		return engine.Refuse("W15", "You have already asked the GM.")
	}
	return nil
}

// doTry asks the GM to set a test for something that a character wants to do.
func (s *State) doTry(c *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.start(actionTest, c.ID, s.fighting())
	s.Action.setDescription(strings.TrimSpace(cmd.Text))
	s.logTry(env)
	s.ask(questionRuling)
}

// checkDecline lets the GM turn a try down, or its player take it back.
func (s *State) checkDecline(c *Character, _ *engine.Command) *engine.Refusal {
	if s.Asking == questionRuling && (c.ID == engine.GM || c == s.actor()) {
		return nil
	}
	return engine.Refuse("W15", "There is no request of yours to call off.")
}

func (s *State) doDecline(c *Character, _ *engine.Command, env *engine.Env) {
	s.logPlain(c, "decides against a test", "W15", env)
	s.cancelAction(env)
}

func (s *State) checkTarget(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.Asking != questionRuling {
		return engine.Refuse("W15", "Nobody has asked to try anything.")
	}
	return checkTargetAndModifier(cmd)
}

// doTarget sets the target of the test in progress, and calls for the card.
func (s *State) doTarget(_ *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.Target = cmd.Number
	s.Action.Modifier, _ = readModifier(cmd)
	s.Action.setDescription(strings.TrimSpace(cmd.Text))
	s.logCall(env)
	s.callForCards()
}

// argAnswer marks an oppose or contest that names only the others, since its actor is whoever asked to try.
const argAnswer = "answer"

// readSides is who acts in an opposed test or a contest, and who stands against them.
func (s *State) readSides(cmd *engine.Command) (actor engine.ID, others []engine.ID) {
	switch {
	case s.Asking == questionRuling && cmd.Flag(argAnswer):
		return s.Action.actor().Who, cmd.Targets
	case len(cmd.Targets) == 0 || cmd.Flag(argAnswer):
		return engine.Nobody, nil
	}
	return cmd.Targets[0], cmd.Targets[1:]
}

// The check of an opposed test (W17) or a contest (W5) is the same, whether the GM calls it or answers a try with it.
func (s *State) checkOpposeOrContest(gm *Character, cmd *engine.Command) *engine.Refusal {
	actor, others := s.readSides(cmd)
	if len(others) == 0 || slices.Contains(others, actor) {
		return engine.Refuse("W5", "Choose who acts, and then at least one other to stand against them.")
	}
	if actor == engine.GM && cmd.Verb == verbOppose {
		return engine.Refuse("W17", "The first one chosen takes the test, so it must be a character.")
	}
	for _, id := range cmd.Targets {
		if id != engine.GM && !s.character(id).standing() {
			return s.checkStanding(id)
		}
	}
	modifier, r := readModifier(cmd)
	if r != nil {
		return r
	}
	if modifier != 0 && cmd.Verb == verbContest {
		return engine.Refuse("W5", "A contest has no sum to add a modifier to.")
	}
	if s.Asking != questionRuling {
		return s.CheckIdle(gm)
	}
	if asker := s.Action.actor().Who; actor != asker {
		return engine.Refuse("W15", "%s is waiting for your answer, and so must be named first.", s.name(asker))
	}
	return nil
}

func (s *State) doOpposeOrContest(_ *Character, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	kind := actionContest
	if cmd.Verb == verbOppose {
		kind = actionOpposedTest
	}
	actor, others := s.readSides(cmd)
	if s.Asking != questionRuling {
		a.start(kind, actor, false)
	}
	a.Kind = kind
	a.Modifier, _ = readModifier(cmd)
	a.setDescription(strings.TrimSpace(cmd.Text))
	// The others take part in cast order, and the GM last (W3).
	for i := range s.Cast {
		if slices.Contains(others, s.Cast[i].ID) {
			a.addParticipant(s.Cast[i].ID)
		}
	}
	if slices.Contains(others, engine.GM) {
		a.addParticipant(engine.GM)
	}
	s.logCall(env)
	s.callForCards()
}

func (s *State) resolveTest(env *engine.Env) {
	a := &s.Action
	for i := range a.Participants {
		if p := &a.Participants[i]; a.addsFlip(p) {
			p.Drawn.Add(s.flipFor(p.Who, "It adds to the card of the test.", env))
		}
	}
	passed := !a.addsFlip(a.actor()) || s.sum(a.actor()) > s.toBeat()
	s.settleCheck(passed)
	s.logTest(passed, env)
	s.recordPlays()
	if passed && a.Aiding != engine.Nobody {
		s.getUp(s.character(a.Aiding), env)
	}
	s.finishAction(env)
}

// addsFlip is whether a participant adds a flip: the actor unless unopposed, and each opposer who played (W15, W17).
func (a *Action) addsFlip(p *Participant) bool {
	if p == a.actor() {
		return a.Kind == actionTest || a.opposed()
	}
	return len(p.Played) > 0
}

// sum is a participant's total in a test: their card, their flip and any bonus.
func (s *State) sum(p *Participant) int {
	return s.sumValue(p.Effective) + s.sumValue(p.cardAfter(1)) + s.Action.totalBonus(p)
}

// toBeat is the target, or the highest opposing sum.
func (s *State) toBeat() int {
	highest := s.Action.Target
	if s.Action.opposed() {
		highest = math.MinInt
	}
	for i := 1; i < len(s.Action.Participants); i++ {
		if p := &s.Action.Participants[i]; !p.NoCard {
			highest = max(highest, s.sum(p))
		}
	}
	return highest
}

// drawAfterTest replaces the cards played outside a fight (W18), in cast order (D6). A Gunslinger then changes hands
// (W25).
func (s *State) drawAfterTest(env *engine.Env) {
	for i := range s.Cast {
		c := &s.Cast[i]
		if p := s.Action.participant(c.ID); p == nil || p.Effective == card.None {
			continue
		}
		if len(c.Hand) < c.HandSize {
			drawn := s.drawInto(&c.Hand, 1, env)
			s.logDraw(c, drawn, "W18", env)
		}
		c.switchHandsAloud(env)
	}
}
