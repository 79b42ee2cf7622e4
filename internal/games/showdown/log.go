// This file holds the parts that log entries are made of, and the entries about the table and its turns. Every log
// function returns at once when nobody listens, so that a simulation builds no sentence.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// event is a log entry about a character. Their name fills the first %v of the format.
func (c *Character) event(rule, format string, args ...any) engine.Event {
	args = append([]any{engine.Strong(c.name())}, args...)
	event := engine.Event{Actor: c.ID, Face: c.face(), Head: say(format, args...)}
	if rule != "" {
		event.Rules = []string{rule}
	}
	return event
}

// secretCards shows cards to their holder, and their number to everyone else.
func (s *State) secretCards(c *Character, cards card.Pile) engine.Text {
	if len(cards) == 0 {
		return engine.Say("nothing")
	}
	return engine.Secret(engine.Cards(s.sorted(cards), " "), text.SomeCards(len(cards)), c.ID)
}

// logDivider logs a heading that belongs to no character.
func logDivider(kind, head, rule string, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := engine.Event{Kind: kind, Head: say("%v", head)}
	if rule != "" {
		event.Rules = []string{rule}
	}
	env.Log(event)
}

// logPlain logs a character's name and the rest of a sentence.
func (s *State) logPlain(c *Character, predicate, rule string, env *engine.Env) {
	if env.Logging() {
		env.Log(c.event(rule, "%v %v", predicate))
	}
}

// logNotable is like logPlain, for something that belongs in a recap.
func (s *State) logNotable(c *Character, predicate string, env *engine.Env) {
	if env.Logging() {
		event := c.event("", "%v %v", predicate)
		event.Notable = true
		env.Log(event)
	}
}

// logCards logs cards that everyone sees, if there are any. The format takes the character's name, and then the cards.
func (s *State) logCards(c *Character, format string, cards card.Pile, rule string, env *engine.Env) {
	if env.Logging() && len(cards) > 0 {
		env.Log(c.event(rule, format, s.sorted(cards)))
	}
}

// logOverride logs "The GM" and the rest of a sentence, marked as an override.
func logOverride(env *engine.Env, format string, args ...any) {
	env.Log(engine.Override(format, args...))
}

func (s *State) logDraw(c *Character, drawn card.Pile, rule string, env *engine.Env) {
	if env.Logging() && len(drawn) > 0 {
		env.Log(c.event(rule, "%v draws %v", s.secretCards(c, drawn)))
	}
}

func (s *State) logRest(c *Character, drawn card.Pile, env *engine.Env) {
	if env.Logging() {
		env.Log(c.event("W6", "%v rests and draws %v", s.secretCards(c, drawn)))
	}
}

func (s *State) logTrump(by card.Card, rule string, env *engine.Env) {
	if !env.Logging() {
		return
	}
	cause := "The flip for trump is %v."
	if rule == "W4" {
		cause = "%v broke the tie."
	}
	env.Log(engine.Event{
		Kind:  engine.KindNews,
		Head:  say("%v are now trump", engine.Strong(text.Capital(s.Trump.Name()))),
		Rules: []string{rule, "W1"},
		Lines: []engine.Text{say(cause+" The 2 and 3 of %v beat every ace.", by, s.Trump.Name())},
	})
}

func (s *State) logArrival(c *Character, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.event("", "%v the %v joins", c.class().Name)
	if c.Foe {
		event = c.event("W8", "%v appears, with %v", c.size())
	}
	if c.isSummoned() {
		event = c.event("W30", "%v answers %v’s call, with %v", s.strongName(c.Summoner), c.size())
	}
	event.Notable = !c.Foe && !c.isSummoned()
	if s.fighting() {
		event.Lines = []engine.Text{say("%v takes the last place in the order.", c.name())}
	}
	env.Log(event)
}

func (s *State) logSize(c *Character, size content.Size, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.event("W14", "%v now has a hand size of %v and %v", size.Hand, text.Count(size.Health, "health card"))
	event.Notable = !c.Foe && c.cardsToGrow(size) > 0
	env.Log(event)
}

// fightName is words such as "fight with Bandit ×2 and Ogre". It names the opponents who pass a test.
func (s *State) fightName(include func(*Character) bool) string {
	var foes []string
	for _, id := range s.ids(include) {
		if c := s.character(id); c.Foe {
			foes = append(foes, c.name())
		}
	}
	if len(foes) == 0 {
		return "fight"
	}
	return "fight with " + text.Crowd(foes)
}

func (s *State) logFight(env *engine.Env) {
	if !env.Logging() {
		return
	}
	head := say("A %v begins", s.fightName((*Character).alive))
	if s.Duel {
		head = say("A duel between %v begins", s.names(s.Fight.Order))
	}
	env.Log(engine.Event{
		Kind: engine.KindEncounter, Head: head, Rules: []string{"W6"}, Notable: true,
		Lines: []engine.Text{say("The order is %v.", s.names(s.Fight.Order))},
	})
	s.logRound(env)
}

func (s *State) logRound(env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := engine.Event{Kind: engine.KindRound, Head: say("Round %v", s.Fight.Round), Rules: []string{"W6"}}
	for i := range s.Cast {
		if c := &s.Cast[i]; s.Fight.Round > 1 && c.alive() && c.has(content.TwoHands) {
			event.Lines = append(event.Lines, say("%v switches hands.", c.name()))
		}
	}
	env.Log(event)
}

func (s *State) logEnd(env *engine.Env) {
	if env.Logging() {
		name := s.fightName(func(*Character) bool { return true })
		env.Log(engine.Event{
			Kind:    engine.KindEncounter,
			Head:    say("The %v is over", name),
			Rules:   []string{"W9"},
			Notable: true,
		})
	}
}

func (s *State) logDuelDrawn(env *engine.Env) {
	if env.Logging() {
		env.Log(engine.Event{
			Kind: engine.KindNews, Head: say("The duel is a draw"), Rules: []string{"W9"}, Notable: true,
			Lines: []engine.Text{say("%v", s.drawReason())},
		})
	}
}

func (s *State) logDuelWon(winner *Character, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := winner.event("W13", "%v wins the duel")
	event.Kind = engine.KindNews
	event.Notable = true
	event.Lines = []engine.Text{say("The score is %v.", s.score())}
	env.Log(event)
}
