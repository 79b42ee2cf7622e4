package showdown

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) actor() *Character { return s.holder(s.Action.actor().Who) }

func (a *Action) rule() string {
	return map[Kind]string{kindAttack: "W3", kindContest: "W5", kindTest: "W15", kindOpposed: "W17"}[a.Kind]
}

func (s *State) tellAttack(env *engine.Env) {
	if env.Logging() {
		c := s.actor()
		env.Log(c.entry("W3", "%v attacks %v with %v, face down", s.strong(s.Action.defender().Who), s.secretly(c, s.Action.actor().Played)))
	}
}

func (s *State) tellTry(env *engine.Env) {
	if env.Logging() {
		s.tellWithWords(s.actor().entry("W15", "%v asks to try something"), env)
	}
}

func (s *State) tellWithWords(event engine.Event, env *engine.Env) {
	if words := s.Action.Words; !words.IsZero() {
		event.Lines = append(event.Lines, say("“%v”", *words.Value))
	}
	env.Log(event)
}

func (s *State) tellCall(env *engine.Env) {
	if !env.Logging() {
		return
	}
	a, c := &s.Action, s.actor()
	var event engine.Event
	switch rivals := engine.Strong(s.names(a.others())); {
	case a.Aiding != engine.Nobody:
		event = c.entry("W13", "%v tries to stop %v’s bleeding, and must beat %v", s.strong(a.Aiding), a.Target)
	case a.Kind == kindTest && s.targetName(a.Target) != "":
		event = c.entry("W15", "%v must beat %v (%v)", engine.Strong(a.Target), s.targetName(a.Target))
	case a.Kind == kindTest:
		event = c.entry("W15", "%v must beat %v", engine.Strong(a.Target))
	case a.Kind == kindOpposed:
		event = c.entry("W17", "%v takes a test opposed by %v", rivals)
	default:
		event = c.entry("W5", "%v enters a contest with %v", rivals)
	}
	if a.Modifier != 0 {
		event.Lines = []engine.Text{say("The modifier is %v.", fmt.Sprintf("%+d", a.Modifier))}
	}
	s.tellWithWords(event, env)
}

func (s *State) tellPrayer(priest *Character, p *Party, prayer card.Card, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := priest.entry("W24", "%v prays on %v’s %v and draws %v", s.strong(p.Who), p.Counts, prayer)
	if p.Who == priest.ID {
		event = priest.entry("W24", "%v prays on %v and draws %v", p.Counts, prayer)
	}
	event.Tag = tag("Not higher", engine.Off)
	if s.higher(p.Counts, prayer) != p.Counts {
		event.Tag = tag("Answered", engine.Gold)
	}
	env.Log(event)
}

func (s *State) tellForfeit(env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := s.actor().entry("W5", "%v has no card to play, and loses the contest")
	event.Tag = tag("Lost", toneFor(s.actor(), false))
	event.Comparison = &engine.Comparison{Duel: true, Note: "Nobody plays", Tag: event.Tag}
	for i, p := range s.Action.Parties {
		c := s.holder(p.Who)
		event.Comparison.Sides = append(event.Comparison.Sides, engine.Side{
			Who: c.ID, Label: opening(c.name()), Face: c.face(), Terms: noCardTerms(), Won: i > 0,
		})
	}
	env.Log(event)
}

func (s *State) tellConflict(out outcome, env *engine.Env) {
	if !env.Logging() {
		return
	}
	a, c := &s.Action, s.actor()
	won := out.winner == a.actor()
	var event engine.Event
	switch rivals := engine.Strong(s.names(a.others())); {
	case a.Kind == kindContest && won:
		event = c.entry("W5", "%v wins the contest against %v", rivals)
		event.Tag = tag("Won", "")
	case a.Kind == kindContest:
		event = c.entry("W5", "%v loses the contest to %v", s.strong(out.winner.Who))
		event.Tag = tag("Lost", "")
	case out.shielded:
		event = c.entry("W23", "%v’s attack breaks on %v’s Shield", rivals)
		event.Tag = tag("Shielded", "")
	case won:
		event = c.entry("W3", "%v hits %v", rivals)
		event.Tag = tag("Hit", "")
	default:
		event = c.entry("W3", "%v’s attack is stopped by %v", rivals)
		event.Tag = tag("Defended", "")
	}
	event.Tag.Tone = toneFor(c, won)
	if s.Duel {
		event.Tag.Tone = engine.Gold
	}
	clash := s.layOut(engine.Viewer{})
	clash.Verdict, clash.Note = s.verdict(out.shielded)
	clash.Tag = event.Tag
	for i := range a.Parties {
		clash.Sides[i].Won = &a.Parties[i] == out.winner
	}
	event.Comparison, event.Lines = clash, []engine.Text{s.conflictLine(clash)}
	if len(out.winner.Drawn) > 0 {
		clash.Note = "A draw breaks the tie"
		event.Lines = append(event.Lines, s.tieBreakLine(out))
	}
	if first, second := s.topTwo(); !out.shielded && s.level(&first, &second) {
		event.Rules = slices.Insert(event.Rules, 0, "W4")
	} else if a.Kind == kindAttack && !a.opposed() {
		event.Rules = append(event.Rules, "W5")
	}
	env.Log(event)
}

func (s *State) conflictLine(clash *engine.Comparison) engine.Text {
	var line engine.Text
	for i, p := range s.Action.Parties {
		if i > 0 {
			line = engine.Say("%v, ", line)
		}
		if p.Counts == card.None {
			line = say("%v%v has no card", line, s.name(p.Who))
		} else {
			line = say("%v%v %v%v", line, s.name(p.Who), p.Counts, s.bonusOf(&s.Action.Parties[i]))
		}
	}
	for _, remark := range []string{clash.Verdict, clash.Note} {
		if remark != "" {
			line = engine.Say("%v · %v", line, remark)
		}
	}
	return line
}

func (s *State) tieBreakLine(out outcome) engine.Text {
	line, separator := say("Drawn: "), ""
	for _, p := range s.Action.Parties {
		if len(p.Drawn) > 0 {
			line, separator = engine.Say("%v%v%v %v", line, separator, s.name(p.Who), p.Drawn), ", "
		}
	}
	if out.decider == card.None {
		return engine.Say("%v · Still tied after %v draws, so the actor loses", line, maxTieBreaks)
	}
	return line
}

func (s *State) tellTest(passed bool, env *engine.Env) {
	if !env.Logging() {
		return
	}
	a, c := &s.Action, s.actor()
	event := c.entry(a.rule(), "%v fails the test")
	event.Tag = tag("Failure", toneFor(c, passed))
	if passed {
		event.Head, event.Tag.Text = say("%v passes the test", s.strong(c.ID)), "Success"
	}
	clash := s.layOut(engine.Viewer{})
	clash.Tag, clash.Note = event.Tag, "Nobody has a card to oppose it"
	if sum := s.sum(a.actor()); a.flips(a.actor()) {
		clash.Verdict, clash.Note = comparison(sum, s.toBeat()), ""
		if sum == s.toBeat() {
			clash.Note = "A tie is not enough"
		}
	}
	for i := range a.Parties {
		p := &a.Parties[i]
		event.Lines = append(event.Lines, s.sumLine(p))
		clash.Sides[i].Won = i > 0 && !passed && !p.NoCard && s.sum(p) == s.toBeat()
	}
	clash.Sides[0].Won = passed
	if a.Kind == kindTest {
		clash.Sides[1].Won = !passed
		event.Lines[0] = engine.Say("%v, against %v", event.Lines[0], a.Target)
	}
	event.Comparison = clash
	env.Log(event)
}

func (s *State) sumLine(p *Party) engine.Text {
	name, modifier := s.name(p.Who), s.bonusOf(p)
	if p == s.Action.actor() {
		modifier += text.Plus(s.Action.Modifier)
	}
	switch total := engine.Strong(s.sum(p)); {
	case len(p.Drawn) == 0 && p.Counts == card.None:
		return say("%v has no card to play", name)
	case len(p.Drawn) == 0:
		return say("%v: %v, with no need to flip", name, p.Counts)
	case p.Counts == card.None:
		return say("%v: no card, flip %v%v = %v", name, p.Drawn, modifier, total)
	default:
		return say("%v: %v + flip %v%v = %v", name, p.Counts, p.Drawn, modifier, total)
	}
}

func (s *State) tellContestedSteal(thief, victim *Character, stake, flipped, prize card.Card, env *engine.Env) {
	if !env.Logging() {
		return
	}
	sum, against, robbed := s.sumValue(stake)+s.sumValue(flipped), s.sumValue(prize), s.strong(victim.ID)
	event := thief.entry("W20", "%v tries to rob %v, and nothing changes hands", robbed)
	event.Tag = tag("Even", engine.Even)
	if sum > against {
		event.Head, event.Tag = say("%v steals %v from %v", s.strong(thief.ID), prize, robbed), tag("Stolen", toneFor(thief, true))
	} else if sum < against {
		event.Head, event.Tag = say("%v is caught, and loses %v to %v", s.strong(thief.ID), stake, robbed), tag("Caught", toneFor(thief, false))
	}
	event.Lines = []engine.Text{say("%v + flip %v = %v, against %v", stake, flipped, engine.Strong(sum), prize)}
	event.Comparison = &engine.Comparison{Verdict: comparison(sum, against), Tag: event.Tag, Sides: []engine.Side{
		{
			Who: thief.ID, Label: thief.name() + " steals", Face: thief.face(), Total: total(sum), Won: sum > against,
			Terms: []engine.Term{s.term("", stake, "Stake"), s.term("+", flipped, "Flip")},
		},
		{
			Who: victim.ID, Label: opening(victim.name()), Face: victim.face(), Total: total(against), Won: sum < against,
			Terms: []engine.Term{s.term("", prize, "")},
		},
	}}
	env.Log(event)
}
