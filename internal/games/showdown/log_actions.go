// This file holds the log entries for attacks, contests and tests.

package showdown

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) logAttack(env *engine.Env) {
	if !env.Logging() {
		return
	}
	c := s.actor()
	attack := s.Action.actor()
	defender := s.strongName(s.Action.defender().Who)
	if attack.isFaceDown() {
		env.Log(c.event("W3", "%v attacks %v with %v, face down", defender, s.secretCards(c, attack.Played)))
	} else {
		env.Log(c.event("W30", "%v attacks %v with the same %v", defender, attack.Effective))
	}
}

// logStopped logs an attack that a power has ended before its cards were compared.
func (s *State) logStopped(env *engine.Env) {
	if !env.Logging() {
		return
	}
	a := &s.Action
	event := s.actor().event("W30", "%v’s %v never reaches %v", a.actor().Effective, s.strongName(a.defender().Who))
	event.Tag = tag("Stopped", toneFor(s.actor(), false))
	event.Comparison = s.layOutCards(engine.Viewer{})
	event.Comparison.Note = "A power ends the attack"
	event.Comparison.Tag = event.Tag
	event.Comparison.Sides[1].Won = true
	env.Log(event)
}

func (s *State) logTry(env *engine.Env) {
	if env.Logging() {
		s.logWithDescription(s.actor().event("W15", "%v asks to try something"), env)
	}
}

// logWithDescription adds what the action is for, if anyone has said.
func (s *State) logWithDescription(event engine.Event, env *engine.Env) {
	if words := s.Action.Description; !words.IsZero() {
		event.Lines = append(event.Lines, say("“%v”", *words.Value))
	}
	env.Log(event)
}

// logCall logs the start of a test or contest.
func (s *State) logCall(env *engine.Env) {
	if !env.Logging() {
		return
	}
	a := &s.Action
	c := s.actor()
	var event engine.Event
	switch rivals := engine.Strong(s.names(a.others())); {
	case a.Aiding != engine.Nobody:
		event = c.event("W13", "%v tries to stop %v’s bleeding, and must beat %v", s.strongName(a.Aiding), a.Target)
	case a.Power != "":
		event = c.event("W30", "%v must beat %v for %v to work", engine.Strong(a.Target), a.Power)
	case a.Kind == actionTest && s.rules.pack.TargetName(a.Target) != "":
		event = c.event("W15", "%v must beat %v (%v)", engine.Strong(a.Target), s.rules.pack.TargetName(a.Target))
	case a.Kind == actionTest:
		event = c.event("W15", "%v must beat %v", engine.Strong(a.Target))
	case a.Kind == actionOpposedTest:
		event = c.event("W17", "%v takes a test opposed by %v", rivals)
	default:
		event = c.event("W5", "%v enters a contest with %v", rivals)
	}
	if a.Modifier != 0 {
		event.Lines = []engine.Text{say("The modifier is %v.", fmt.Sprintf("%+d", a.Modifier))}
	}
	s.logWithDescription(event, env)
}

// logForfeit logs a contest whose actor has no card (W5).
func (s *State) logForfeit(env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := s.actor().event("W5", "%v has no card to play, and loses the contest")
	event.Tag = tag("Lost", toneFor(s.actor(), false))
	event.Comparison = &engine.Comparison{Duel: true, Note: "Nobody plays", Tag: event.Tag}
	for i, p := range s.Action.Participants {
		c := s.characterOrGM(p.Who)
		event.Comparison.Sides = append(event.Comparison.Sides, engine.Side{
			Who: c.ID, Label: capitalizeGM(c.name()), Face: c.face(), Terms: noCardTerms(), Won: i > 0,
		})
	}
	env.Log(event)
}

func (s *State) logConflict(out conflictOutcome, env *engine.Env) {
	if !env.Logging() {
		return
	}
	a := &s.Action
	event := s.conflictEvent(out)
	comparison := s.layOutCards(engine.Viewer{})
	comparison.Verdict, comparison.Note = s.verdict(out.shielded)
	if a.Heavy {
		comparison.Note = heavyHitNote()
	}
	comparison.Tag = event.Tag
	for i := range a.Participants {
		comparison.Sides[i].Won = &a.Participants[i] == out.winner
	}
	event.Comparison = comparison
	event.Lines = []engine.Text{s.conflictLine(comparison)}
	if len(out.winner.Drawn) > 0 {
		comparison.Note = "A draw breaks the tie"
		event.Lines = append(event.Lines, s.tieBreakLine(out))
	}
	if first, second := s.topTwo(); !out.shielded && s.equalInValue(&first, &second) {
		event.Rules = slices.Insert(event.Rules, 0, "W4")
	} else if a.Kind == actionAttack && !a.opposed() {
		event.Rules = append(event.Rules, "W5")
	}
	env.Log(event)
}

// conflictEvent is the heading and tag for the result of an attack or a contest.
func (s *State) conflictEvent(out conflictOutcome) engine.Event {
	a := &s.Action
	c := s.actor()
	won := out.winner == a.actor()
	tone := toneFor(c, won)
	if s.Duel {
		tone = engine.Gold // the two players read the same log, so neither result is good or bad
	}
	var event engine.Event
	switch rivals := engine.Strong(s.names(a.others())); {
	case a.Kind == actionContest && won:
		event = c.event("W5", "%v wins the contest against %v", rivals)
		event.Tag = tag("Won", tone)
	case a.Kind == actionContest:
		event = c.event("W5", "%v loses the contest to %v", s.strongName(out.winner.Who))
		event.Tag = tag("Lost", tone)
	case out.shielded:
		event = c.event("W23", "%v’s attack breaks on %v’s Shield", rivals)
		event.Tag = tag("Shielded", tone)
	case won:
		event = c.event("W3", "%v hits %v", rivals)
		event.Tag = tag("Hit", tone)
	default:
		event = c.event("W3", "%v’s attack is stopped by %v", rivals)
		event.Tag = tag("Defended", tone)
	}
	return event
}

// conflictLine is a line such as "Rusk 10♥, Maren Q♦ · 10 < 12".
func (s *State) conflictLine(comparison *engine.Comparison) engine.Text {
	var line engine.Text
	for i, p := range s.Action.Participants {
		if i > 0 {
			line = engine.Say("%v, ", line)
		}
		if p.Effective == card.None {
			line = say("%v%v has no card", line, s.name(p.Who))
		} else {
			line = say("%v%v %v%v", line, s.name(p.Who), p.Effective, s.bonusText(&s.Action.Participants[i]))
		}
	}
	for _, remark := range []string{comparison.Verdict, comparison.Note} {
		if remark != "" {
			line = engine.Say("%v · %v", line, remark)
		}
	}
	return line
}

func (s *State) tieBreakLine(out conflictOutcome) engine.Text {
	line := say("Drawn: ")
	separator := ""
	for _, p := range s.Action.Participants {
		if len(p.Drawn) > 0 {
			line = engine.Say("%v%v%v %v", line, separator, s.name(p.Who), p.Drawn)
			separator = ", "
		}
	}
	if out.decider == card.None {
		return engine.Say("%v · Still tied after %v draws, so the actor loses", line, maxTieBreaks)
	}
	return line
}

func (s *State) logTest(passed bool, env *engine.Env) {
	if !env.Logging() {
		return
	}
	a := &s.Action
	c := s.actor()
	event := c.event(a.rule(), "%v fails the test")
	event.Tag = tag("Failure", toneFor(c, passed))
	if passed {
		event.Head = say("%v passes the test", s.strongName(c.ID))
		event.Tag.Text = "Success"
	}
	comparison := s.layOutCards(engine.Viewer{})
	comparison.Tag = event.Tag
	comparison.Note = "Nobody has a card to oppose it"
	if sum := s.sum(a.actor()); a.addsFlip(a.actor()) {
		comparison.Verdict = comparisonText(sum, s.toBeat())
		comparison.Note = ""
		if sum == s.toBeat() {
			comparison.Note = "A tie is not enough"
		}
	}
	for i := range a.Participants {
		p := &a.Participants[i]
		event.Lines = append(event.Lines, s.sumLine(p))
		bestOpposer := i > 0 && !p.NoCard && s.sum(p) == s.toBeat()
		comparison.Sides[i].Won = bestOpposer && !passed
	}
	comparison.Sides[0].Won = passed
	if a.Kind == actionTest {
		comparison.Sides[1].Won = !passed
		event.Lines[0] = engine.Say("%v, against %v", event.Lines[0], a.Target)
	}
	event.Comparison = comparison
	env.Log(event)
}

// sumLine is a line such as "Nix: 10♠ + flip 5♥ = 15".
func (s *State) sumLine(p *Participant) engine.Text {
	name := s.name(p.Who)
	modifier := s.bonusText(p)
	if p == s.Action.actor() {
		modifier += text.Plus(s.Action.Modifier)
	}
	switch total := engine.Strong(s.sum(p)); {
	case len(p.Drawn) == 0 && p.Effective == card.None:
		return say("%v has no card to play", name)
	case len(p.Drawn) == 0:
		return say("%v: %v, with no need to flip", name, p.Effective)
	case p.Effective == card.None:
		return say("%v: no card, flip %v%v = %v", name, p.Drawn, modifier, total)
	default:
		return say("%v: %v + flip %v%v = %v", name, p.Effective, p.Drawn, modifier, total)
	}
}
