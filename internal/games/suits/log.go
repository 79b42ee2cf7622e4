package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

var theGM = engine.Strong("The GM")

// narrate holds back the events of one command until it is over, so that draws can join the entry that caused them.
func (s *State) narrate(env *engine.Env, play func(*engine.Env)) {
	held := *env
	held.OnEvent = func(event engine.Event) { s.pendingEvents = append(s.pendingEvents, event) }
	play(&held)
	story := s.pendingEvents
	s.pendingEvents = nil
	for _, event := range story {
		env.Log(event)
	}
}

// lastEvent is this command's latest entry, not counting the deck's own news.
func (s *State) lastEvent() *engine.Event {
	for i := range slices.Backward(s.pendingEvents) {
		if s.pendingEvents[i].Actor != engine.Nobody {
			return &s.pendingEvents[i]
		}
	}
	return nil
}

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
		event.Rules = appendNew(event.Rules, rule)
	}
}

func (c *Character) strong() engine.Text { return engine.Strong(c.name()) }

func (c *Character) event(head engine.Text, tag *engine.Tag, rules ...string) engine.Event {
	return engine.Event{Actor: c.ID, Face: c.profile().Face, Head: head, Tag: tag, Rules: rules}
}

func gmEvent(head engine.Text, rules ...string) engine.Event {
	return engine.Event{Actor: engine.GM, Face: "gm", Head: head, Rules: rules}
}

func divider(kind, title string, rules ...string) engine.Event {
	return engine.Event{Kind: kind, Head: engine.Say("%v", title), Rules: rules}
}

func notable(event engine.Event, worthRecalling bool) engine.Event {
	event.Notable = worthRecalling
	return event
}

// whisper keeps words between a character and the GM.
func whisper(c *Character, event engine.Event, words string) engine.Event {
	event.Only, event.Lines = []engine.ID{c.ID, engine.GM}, []engine.Text{engine.Say("“%v”", words)}
	return event
}

func tag(text, tone string) *engine.Tag { return &engine.Tag{Text: text, Tone: tone} }

func verdict(success bool) *engine.Tag {
	return either(success, tag("Success", engine.Good), tag("Failure", engine.Harm))
}

func (s *State) logDraw(c *Character, drawn card.Pile) {
	if s.lastEvent() == nil {
		s.pendingEvents = append(s.pendingEvents, c.event(engine.Say("%v draws", c.strong()), nil, "S12"))
	}
	s.addLine("%v draws %v", c.name(), engine.Secret(engine.Say("%v", s.sorted(drawn)), text.Count(len(drawn), "card"), c.ID))
}

func (s *State) logHalf(env *engine.Env) {
	env.Log(divider(engine.KindRound, engine.Say("Round %v · %v", s.Round, sideName(s.FoesHalf)).String(), "S10"))
	for c := range s.everyone {
		if c.Held && !c.isOut() {
			env.Log(c.event(engine.Say("%v is held, and cannot attack", c.strong()), nil, "S35"))
		}
	}
}

func (s *State) logEnd(env *engine.Env) {
	fight := engine.Say("The fight%v is over", s.opponentsPhrase(" with ", func(*Character) bool { return true }))
	env.Log(notable(gmEvent(either(s.inRounds(), fight, engine.Say("The encounter ends")), "S14"), s.inRounds()))
	s.addLine("Heroes refill their hands and get back their once-per-encounter specials. Damage stays.")
}

func (s *State) logDay(adventure bool, env *engine.Env) {
	env.Log(notable(gmEvent(engine.Say(either(adventure, "A new adventure begins", "A new day dawns")), "S38"), adventure))
	s.addLine("%v Miracles must be prayed for again.", either(adventure, "All damage heals.", "Each injured hero heals one damage."))
}

func (s *State) logMonsters(monsters []Character, env *engine.Env) {
	first := &monsters[0]
	names := text.List(each(monsters, func(c Character) string { return c.name() }))
	env.Log(first.event(engine.Say("%v %v", engine.Strong(names), either(len(monsters) == 1, "appears", "appear")), nil, "S15"))
	s.addLine("Toughness %v, %v", first.secretNumber(first.Toughness), monsterHits(first.Hits, first.profile().Undead))
}

func (s *State) logFallen(c *Character, env *engine.Env) {
	head, rule := engine.Say("%v is %v", c.strong(), either(c.isMonster(), "defeated", "down")), either(c.isMonster(), "S15", "S2")
	env.Log(notable(c.event(head, nil, rule), !c.Foe))
}

// opponentsPhrase continues a sentence with those who pass a test, if there are any.
func (s *State) opponentsPhrase(joiner string, test func(*Character) bool) string {
	foes := s.idsWhere(func(c *Character) bool { return c.Foe && test(c) })
	return either(len(foes) == 0, "", joiner+text.Crowd(each(foes, func(id engine.ID) string { return s.character(id).name() })))
}

func (s *State) logFight(ambushed bool, env *engine.Env) {
	standing := func(c *Character) bool { return !c.isOut() }
	title := either(ambushed, "An ambush"+s.opponentsPhrase(" by ", standing), "A fight"+s.opponentsPhrase(" with ", standing)+" begins")
	env.Log(notable(divider(engine.KindEncounter, title, "S9", "S10"), true))
}

func (s *State) logLeaving(c *Character, calledOff bool, env *engine.Env) {
	env.Log(notable(c.event(engine.Say("%v leaves the table", c.strong()), nil), !c.Foe))
	if calledOff {
		s.addLine("The action in progress is called off.")
	}
}

func (s *State) logClass(c *Character, env *engine.Env) {
	class := &c.profile().Class
	env.Log(notable(c.event(engine.Say("%v takes the class %v", c.strong(), engine.Strong(class.Name)), nil, "S4"), true))
	for _, trait := range callingTraits(class) {
		s.addLine("%v: %v", trait.Name, trait.Text)
	}
	if len(class.Specials) > 0 {
		s.addLine("Specials: %v", text.List(each(class.Specials, func(sp Special) string { return sp.about().name })))
	}
}

// arithmetic is a tally's arithmetic: "(4♠ + trump flip 3♣) × 2 + items 2 = 16".
func (s *State) arithmetic(t *Total) engine.Text {
	text := engine.Cards(t.Cards, " + ")
	if len(t.Cards) == 0 {
		text = engine.Say("no card")
	}
	if t.Untrained && s.value(s.highest(t.Cards)) > untrainedLimit {
		text = engine.Say("%v (untrained, so %v at most%v)", text, untrainedLimit, either(len(t.Cards) > 1, " each", ""))
	}
	if t.Trump != card.None {
		text = engine.Say("%v + trump flip %v", text, t.Trump)
	}
	if t.Doubled {
		text = engine.Say(either(len(text) > 1, "(%v) × 2", "%v × 2"), text)
	}
	if t.Berserk != card.None {
		text = engine.Say("%v + Berserk %v", text, t.Berserk)
	}
	for _, b := range t.bonuses() {
		text = engine.Say("%v %v %v %v", text, b.op(), b.label, b.size())
	}
	return engine.Say("%v = %v", text, engine.Strong(s.totalOf(t)))
}

// citeRulesOf adds the rules that shaped a sum.
func (s *State) citeRulesOf(t *Total) {
	s.addRule("S26", t.Doubled)
	s.addRule("S6", t.Trump != card.None)
	s.addRule("S7", t.Untrained)
	s.addRule("S24", t.Berserk != card.None)
	s.addRule("S31", t.Protection != 0)
	s.addRule("S35", t.Magic != 0)
	s.addRule("S36", t.Items != 0)
}

func (s *State) flipCards() card.Pile {
	return each(s.Action.Flips, func(flip Flip) card.Card { return flip.Card })
}
