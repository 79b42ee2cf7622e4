package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// The parts that entries of the log are built from.

var theGM = engine.Strong("The GM")

// narrate holds back the events of one command until it is over, so that draws can join the entry that caused them.
func (s *State) narrate(env *engine.Env, play func(*engine.Env)) {
	held := *env
	held.OnEvent = func(event engine.Event) { s.pendingEvents = append(s.pendingEvents, event) }
	play(&held)
	events := s.pendingEvents
	s.pendingEvents = nil
	for _, event := range events {
		env.Log(event)
	}
}

// lastEvent is this command's latest entry, not counting those about the deck, such as a reshuffle.
func (s *State) lastEvent() *engine.Event {
	for i := range slices.Backward(s.pendingEvents) {
		if s.pendingEvents[i].Actor != engine.Nobody {
			return &s.pendingEvents[i]
		}
	}
	return nil
}

// addLine adds a line to this command's latest entry, if there is one.
func (s *State) addLine(format string, args ...any) {
	line := engine.Say(format, args...)
	if event := s.lastEvent(); event != nil {
		event.Lines = append(event.Lines, line)
	}
}

func (s *State) addQuote(words string) {
	if words != "" {
		s.addLine("“%v”", words)
	}
}

// addRule cites a rule if it came into play.
func (s *State) addRule(rule string, applied bool) {
	if event := s.lastEvent(); event != nil && applied {
		event.Rules = lists.AppendNew(event.Rules, rule)
	}
}

// strong is a character's name in bold.
func (c *Character) strong() engine.Text { return engine.Strong(c.name()) }

func (c *Character) event(head engine.Text, tag *engine.Tag, rules ...string) engine.Event {
	return engine.Event{Actor: c.ID, Face: c.profile().Face, Head: head, Tag: tag, Rules: rules}
}

func gmEvent(head engine.Text, rules ...string) engine.Event {
	return engine.Event{Actor: engine.GM, Face: "gm", Head: head, Rules: rules}
}

// divider is a heading in the log, such as the start of a round.
func divider(kind, title string, rules ...string) engine.Event {
	return engine.Event{Kind: kind, Head: engine.Say("%v", title), Rules: rules}
}

// notable marks an entry for the recap of the story so far.
func notable(event engine.Event, worthRecalling bool) engine.Event {
	event.Notable = worthRecalling
	return event
}

// whisper keeps words between a character and the GM.
func whisper(c *Character, event engine.Event, words string) engine.Event {
	event.Only = []engine.ID{c.ID, engine.GM}
	event.Lines = []engine.Text{engine.Say("“%v”", words)}
	return event
}

func tag(words, tone string) *engine.Tag { return &engine.Tag{Text: words, Tone: tone} }

func verdict(success bool) *engine.Tag {
	if success {
		return tag("Success", engine.Good)
	}
	return tag("Failure", engine.Harm)
}

// arithmetic spells out a total: "(4♠ + trump flip 3♣) × 2 + items 2 = 16".
func (s *State) arithmetic(t *Total) engine.Text {
	sum := s.playedCardsText(t)
	if t.Trump != card.None {
		sum = engine.Say("%v + trump flip %v", sum, t.Trump)
	}
	switch {
	case t.Doubled && len(sum) > 1:
		sum = engine.Say("(%v) × 2", sum)
	case t.Doubled:
		sum = engine.Say("%v × 2", sum)
	}
	if t.Berserk != card.None {
		sum = engine.Say("%v + Berserk %v", sum, t.Berserk)
	}
	for _, b := range t.bonuses() {
		sum = engine.Say("%v %v %v %v", sum, b.op(), b.label, b.size())
	}
	return engine.Say("%v = %v", sum, engine.Strong(s.totalOf(t)))
}

func (s *State) playedCardsText(t *Total) engine.Text {
	cards := engine.Cards(t.Cards, " + ")
	capped := t.Untrained && s.value(s.highest(t.Cards)) > untrainedLimit
	switch {
	case len(t.Cards) == 0:
		return engine.Say("no card")
	case capped && len(t.Cards) > 1:
		return engine.Say("%v (untrained, so %v at most each)", cards, untrainedLimit)
	case capped:
		return engine.Say("%v (untrained, so %v at most)", cards, untrainedLimit)
	}
	return cards
}

// citeRulesOf adds the rules that shaped a total.
func (s *State) citeRulesOf(t *Total) {
	s.addRule("S26", t.Doubled)
	s.addRule("S6", t.Trump != card.None)
	s.addRule("S7", t.Untrained)
	s.addRule("S24", t.Berserk != card.None)
	s.addRule("S31", t.Protection != 0)
	s.addRule("S33", t.Casting != 0)
	s.addRule("S35", t.Magic != 0)
	s.addRule("S36", t.Items != 0)
}

func (s *State) flipCards() card.Pile {
	return lists.Map(s.Action.Flips, func(flip Flip) card.Card { return flip.Card })
}
