package engine

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Kinds of event that divide the log. An ordinary event has no kind.
const (
	KindSession   = "session"
	KindEncounter = "encounter"
	KindRound     = "round"
	// KindOracle is an oracle's answer. Its Head is the question, its first line the cards, and its last the answer.
	KindOracle = "oracle"
	// KindNews is a change that a page announces, besides logging it.
	KindNews = "news"
	// KindAnswer is the GM's true answer to a character, which a page keeps in sight until it has been read.
	KindAnswer = "answer"
)

// Tones colour a Tag, a NumberBadge or a card's badge.
const (
	Good = "good"
	Even = "even"
	Harm = "harm"
	Gold = "gold"
	Off  = "off"
)

// Event is one entry of the log.
type Event struct {
	Kind  string `json:"kind,omitempty"`
	Actor ID     `json:"actor,omitempty"`
	Face  string `json:"face,omitempty"`
	// Picture is that of the scene which the event starts.
	Picture string `json:"picture,omitempty"`
	// Head says what happened, with no full stop. Lines give the cards and arithmetic.
	Head  Text     `json:"head"`
	Lines []Text   `json:"lines,omitempty"`
	Tag   *Tag     `json:"tag,omitempty"`
	Rules []string `json:"rules,omitempty"`
	// Notable marks a public event that belongs in a recap, and in its actor's history.
	Notable bool `json:"notable,omitempty"`
	// Routine marks a result of the upkeep between fights, such as a prayer. It takes nobody's eye from the story.
	Routine bool `json:"routine,omitempty"`
	// Comparison is a public result that is worth showing on the board.
	Comparison *Comparison `json:"clash,omitempty"`
	// Only keeps the whole event to those who see these characters. Nil is everyone; empty is nobody, in JSON too.
	Only []ID `json:"only,omitzero"`
}

// Tag is a word or two of status.
type Tag struct {
	Text string `json:"text"`
	Tone string `json:"tone,omitempty"`
}

// Public is whether every viewer reads the whole event.
func (e *Event) Public() bool {
	return e.Only == nil && !e.Head.hasSecret() && !slices.ContainsFunc(e.Lines, Text.hasSecret)
}

// For is the event as a viewer may read it, if at all.
func (e Event) For(viewer Viewer) (Event, bool) {
	if e.Only != nil && !viewer.seesAny(e.Only) {
		return Event{}, false
	}
	seen := Event{
		Kind: e.Kind, Actor: e.Actor, Face: e.Face, Picture: e.Picture, Head: e.Head.For(viewer),
		Tag: e.Tag, Rules: e.Rules, Comparison: e.Comparison, Notable: e.Notable, Routine: e.Routine,
	}
	if !slices.ContainsFunc(e.Lines, func(line Text) bool { return !line.isReadyToSend() }) {
		seen.Lines = slices.Clip(e.Lines)
		return seen, true
	}
	for _, line := range e.Lines {
		if readable := line.For(viewer); len(readable) > 0 {
			seen.Lines = append(seen.Lines, readable)
		}
	}
	return seen, true
}

// Event is an entry whose head starts with the member's name.
func (m Member) Event(format string, args ...any) Event {
	return Event{Actor: m.ID, Face: m.Face, Head: Say(format, append([]any{Strong(m.Name)}, args...)...)}
}

// Ended is the log's entry for conditions or effects that have run out.
func (m Member) Ended(effects ...string) Event {
	return m.Event("%v is no longer affected by %v", text.List(effects))
}

// Override is the log's entry for the GM overruling the rules. The format completes "The GM …".
func Override(format string, args ...any) Event {
	head := Say("%v %v", Strong("The GM"), Say(format, args...))
	return Event{Actor: GM, Face: "gm", Head: head, Tag: &Tag{Text: TagOverride, Tone: Gold}}
}

const TagOverride = "Override"
