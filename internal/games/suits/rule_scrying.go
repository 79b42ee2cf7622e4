package suits

import (
	"cmp"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Scrying: S27.

// Vision is a question won by Scrying, with its answer.
type Vision struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
}

var scrySteps = []step{
	{"trump-flip", (*State).trumpFlip},
	{stepGMFlip, (*State).gmFlip},
	{"vision", (*State).winQuestion},
}

func (s *State) checkScry(c *Character, cmd *engine.Command) *engine.Refusal {
	return cmp.Or(c.checkSpecial(content.Scrying), s.checkAction(c), c.checkOneCard(cmd.Cards, "S27"))
}

func (s *State) doScry(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.beginAgainstFlip(kindScry, c, engine.Nobody, c.baseSpecial(content.Scrying), cmd.Cards)
	s.spendSpecial(c, content.Scrying, card.None)
}

func (s *State) winQuestion(env *engine.Env) {
	if s.resolveAgainstFlip(env) {
		s.actor().Visions++
	}
}

func (s *State) checkAsk(c *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case c.Visions == 0:
		return engine.Refuse("S27", "A question is won by Scrying.")
	case c.ScryingQuestion != "":
		return engine.Refuse("S27", "The GM has yet to answer the last question.")
	case strings.TrimSpace(cmd.Text) == "":
		return engine.Refuse("S27", "Write the question.")
	}
	return nil
}

func (s *State) doAsk(c *Character, cmd *engine.Command, env *engine.Env) {
	c.Visions--
	c.ScryingQuestion = strings.TrimSpace(cmd.Text)
	if env.Logging() {
		env.Log(whisper(c, c.event(engine.Say("%v asks the GM", c.strong()), nil, "S27"), c.ScryingQuestion))
	}
}

func (s *State) checkReply(_ *Character, cmd *engine.Command) *engine.Refusal {
	switch c := s.character(cmd.Target()); {
	case c == nil || c.ScryingQuestion == "":
		return engine.Refuse("S27", "There is no such question to answer.")
	case strings.TrimSpace(cmd.Text) == "":
		return engine.Refuse("S27", "Write the answer.")
	}
	return nil
}

func (s *State) doReply(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	c.Vision = Vision{Question: c.ScryingQuestion, Answer: strings.TrimSpace(cmd.Text)}
	c.ScryingQuestion = ""
	if env.Logging() {
		event := gmEvent(engine.Say("%v answers %v truly", theGM, c.strong()), "S27")
		event.Kind = engine.KindAnswer
		event.Tag = tag("True answer", engine.Gold)
		env.Log(whisper(c, event, c.Vision.Answer))
	}
}
