package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Every tell function returns at once when nobody listens, so that a simulation builds no sentence.

// entry is an event whose head starts with a character's name.
func (c *Character) entry(rule, format string, args ...any) engine.Event {
	event := engine.Event{Actor: c.ID, Face: c.face(), Head: say(format, append([]any{engine.Strong(c.name())}, args...)...)}
	if rule != "" {
		event.Rules = []string{rule}
	}
	return event
}

// secretly shows cards to their holder, and their number to everyone else.
func (s *State) secretly(c *Character, cards card.Pile) engine.Text {
	if len(cards) == 0 {
		return engine.Say("nothing")
	}
	return engine.Secret(engine.Cards(s.sorted(cards), " "), text.SomeCards(len(cards)), c.ID)
}

func tellDivider(kind, head, rule string, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := engine.Event{Kind: kind, Head: say("%v", head)}
	if rule != "" {
		event.Rules = []string{rule}
	}
	env.Log(event)
}

func (s *State) tellPlain(c *Character, deed, rule string, env *engine.Env) {
	if env.Logging() {
		env.Log(c.entry(rule, "%v %v", deed))
	}
}

// tellCards names cards that everyone sees, if there are any.
func (s *State) tellCards(c *Character, format string, cards card.Pile, rule string, env *engine.Env) {
	if env.Logging() && len(cards) > 0 {
		env.Log(c.entry(rule, format, s.sorted(cards)))
	}
}

func (s *State) tellDraw(c *Character, drawn card.Pile, rule string, env *engine.Env) {
	if env.Logging() && len(drawn) > 0 {
		env.Log(c.entry(rule, "%v draws %v", s.secretly(c, drawn)))
	}
}

func (s *State) tellTrump(by card.Card, rule string, env *engine.Env) {
	if !env.Logging() {
		return
	}
	cause := "The flip for trump is %v."
	if rule == "W4" {
		cause = "%v broke the tie."
	}
	env.Log(engine.Event{
		Kind: engine.KindNews, Head: say("%v are now trump", engine.Strong(text.Capital(s.Trump.Name()))), Rules: []string{rule, "W1"},
		Lines: []engine.Text{say(cause+" The 2 and 3 of %v beat every ace.", by, s.Trump.Name())},
	})
}

func (s *State) tellArrival(c *Character, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.entry("", "%v the %v joins", c.class().Name)
	if c.Foe {
		event = c.entry("W8", "%v appears, with %v", c.size())
	}
	event.Notable = !c.Foe
	if s.fighting() {
		event.Lines = []engine.Text{say("%v takes the last place in the order.", c.name())}
	}
	env.Log(event)
}

func (s *State) tellNotable(c *Character, deed string, env *engine.Env) {
	if env.Logging() {
		event := c.entry("", "%v %v", deed)
		event.Notable = true
		env.Log(event)
	}
}

func (s *State) tellSize(c *Character, size Size, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.entry("W14", "%v now has a hand size of %v and %v", size.Hand, text.Count(size.Health, "health card"))
	event.Notable = !c.Foe && c.growth(size) > 0
	env.Log(event)
}

// fightName is "fight with Bandit ×2 and Ogre".
func (s *State) fightName(counts func(*Character) bool) string {
	var foes []string
	for _, id := range s.ids(counts) {
		if c := s.character(id); c.Foe {
			foes = append(foes, c.name())
		}
	}
	if len(foes) == 0 {
		return "fight"
	}
	return "fight with " + text.Crowd(foes)
}

func (s *State) tellEnd(env *engine.Env) {
	if env.Logging() {
		name := s.fightName(func(*Character) bool { return true })
		env.Log(engine.Event{Kind: engine.KindEncounter, Head: say("The %v is over", name), Rules: []string{"W9"}, Notable: true})
	}
}

func (s *State) tellFight(env *engine.Env) {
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
	s.tellRound(env)
}

func (s *State) tellRound(env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := engine.Event{Kind: engine.KindRound, Head: say("Round %v", s.Fight.Round), Rules: []string{"W6"}}
	for i := range s.Cast {
		if c := &s.Cast[i]; s.Fight.Round > 1 && c.alive() && c.has(TwoHands) {
			event.Lines = append(event.Lines, say("%v switches hands.", c.name()))
		}
	}
	env.Log(event)
}

func (s *State) tellDuelWon(winner *Character, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := winner.entry("W13", "%v wins the duel")
	event.Kind, event.Notable, event.Lines = engine.KindNews, true, []engine.Text{say("The score is %v.", s.score())}
	env.Log(event)
}

func (s *State) tellRest(c *Character, drawn card.Pile, env *engine.Env) {
	if env.Logging() {
		env.Log(c.entry("W6", "%v rests and draws %v", s.secretly(c, drawn)))
	}
}

func (s *State) tellDamage(c *Character, health card.Card, wound bool, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.entry("W11", "%v turns up a health card, %v", health)
	line := say("%v %v.", c.name(), survival(c))
	if wound {
		event = c.entry("W12", "%v takes %v as a wound", health)
		event.Rules, event.Tag = append(event.Rules, "W11"), tag("Wounded", engine.Harm)
		line = say("It blocks every %v. %v", rankWord(health), line)
	}
	event.Lines = []engine.Text{line}
	env.Log(event)
}

// tellDeath puts a hero's death in their own history, and an opponent's in that of whoever struck the blow.
func (s *State) tellDeath(c, by *Character, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.entry("W13", "%v dies")
	if c.Foe && by != nil {
		event = by.entry("W13", "%v kills %v", s.strong(c.ID))
	}
	event.Tag, event.Notable = tag("Dead", toneFor(c, false)), true
	env.Log(event)
}

func (s *State) tellBleeding(c *Character, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.entry("W13", "%v lies bleeding")
	if c.Bleeding == bleedingTurns {
		event = c.entry("W13", "%v collapses")
		event.Notable = true
	}
	event.Tag = tag("Bleeding", engine.Harm)
	event.Lines = []engine.Text{say("%v", bleedingText(c))}
	env.Log(event)
}

func (s *State) tellHealing(c *Character, wounds int, rule string, env *engine.Env) {
	if !env.Logging() || wounds+len(c.FaceUp) == 0 {
		return
	}
	event := c.entry(rule, "%v recovers")
	event.Lines = []engine.Text{say("New face-down health replaces %v.", slices.Concat(c.Wounds[:wounds], c.FaceUp))}
	if wounds > 0 {
		event.Tag = tag(text.Count(wounds, "wound")+" healed", engine.Good)
	}
	env.Log(event)
}

func (s *State) tellSteal(thief, victim *Character, stolen card.Card, env *engine.Env) {
	if env.Logging() {
		what := engine.Secret(engine.Say("%v", stolen), "a card", thief.ID, victim.ID)
		env.Log(thief.entry("W19", "%v steals %v from %v", what, s.strong(victim.ID)))
	}
}

func (s *State) tellSetAside(c *Character, cards card.Pile, env *engine.Env) {
	if env.Logging() {
		env.Log(c.entry("W21", "%v sets %v aside", s.secretly(c, cards)))
	}
}

func (s *State) tellApplied(e *Effect, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := s.character(e.By).entry(e.Kind.rule(), "%v %vs %v with %v", e.Kind, s.strong(e.On), s.sorted(e.Cards))
	event.Rules = append(event.Rules, "W21")
	event.Lines = []engine.Text{say("%v", s.effectText(e.Kind, s.name(e.On), s.thresholdOf(e), e.Rounds))}
	env.Log(event)
}

func (s *State) tellWornOff(e *Effect, env *engine.Env) {
	if env.Logging() {
		env.Log(s.character(e.On).entry(e.Kind.rule(), "%v’s %v wears off", e.Kind.name()))
	}
}

func (s *State) tellReload(c *Character, discarded int, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.entry("W25", "%v reloads, drawing %v", s.secretly(c, slices.Concat(c.Hand, c.Other)))
	if discarded > 0 {
		event.Lines = []engine.Text{say("Discarded: %v", s.sorted(s.Deck.Discards[len(s.Deck.Discards)-discarded:]))}
	}
	env.Log(event)
}

func (s *State) tellUnleash(c *Character, env *engine.Env) {
	if env.Logging() {
		env.Log(c.entry("W26", "%v unleashes a Study, drawing %v", s.secretly(c, c.Unleashed)))
	}
}

func (s *State) tellDesperate(c *Character, turned card.Card, drawn card.Pile, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.entry("W27", "%v takes Desperate Action and draws %v", s.secretly(c, drawn))
	event.Lines = []engine.Text{say("The health card %v is turned up. %v %v.", turned, c.name(), survival(c))}
	env.Log(event)
}

func (s *State) tellRiposte(c *Character, given, taken card.Card, env *engine.Env) {
	if env.Logging() {
		env.Log(c.entry("W28", "%v ripostes, discarding %v to take %v", given, taken))
	}
}

func (s *State) tellForesee(c *Character, taken card.Card, drawn card.Pile, env *engine.Env) {
	if env.Logging() {
		env.Log(c.entry("W29", "%v takes %v from the predictions, and foresees %v", s.secretly(c, only(taken)), s.secretly(c, drawn)))
	}
}

func (s *State) tellPredictions(c *Character, drawn card.Pile, env *engine.Env) {
	if env.Logging() {
		env.Log(c.entry("W29", "%v draws %v as new predictions", s.secretly(c, drawn)))
	}
}
