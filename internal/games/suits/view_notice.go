package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// What a character is told of their own state, whether or not it is their turn.

// noticeFor is nil for someone who can play as usual and has no vision to read.
func (s *State) noticeFor(c *Character) *engine.Prompt {
	if c.isMonster() {
		return nil
	}
	hindrance := s.hindranceNotice(c)
	vision := c.visionNotice()
	switch {
	case hindrance == nil:
		return vision
	case vision != nil:
		hindrance.Text = engine.Say("%v %v", hindrance.Text, vision.Text)
	}
	return hindrance
}

func plainPrompt(title, words string) *engine.Prompt {
	return prompt(title, engine.Say("%v", words), nil)
}

func (s *State) hindranceNotice(c *Character) *engine.Prompt {
	isFighting := s.inRounds() && s.outcome() == undecided
	switch {
	case c.Away == engine.Retired:
		return plainPrompt("You have retired", "Only the GM can bring this hero back. You can also join with a new one.")
	case c.Absent() && s.inRounds():
		return plainPrompt("You are sitting out",
			"Nobody waits for you. After this fight, choose Return to play on your sheet. Only a GM can deal you in sooner.")
	case c.Absent():
		return plainPrompt("You are sitting out", "Nobody waits for you. Choose Return to play on your sheet to rejoin.")
	case c.isDown():
		return plainPrompt("You are down",
			"You are not dead, but cannot act until you are healed. Healing, magic or a new day will get you up.")
	case c.Held && isFighting:
		return plainPrompt("You are held", "You cannot attack this round. You can still defend, and do anything else.")
	case c.HeldNext && isFighting:
		return plainPrompt("You are held", "You cannot attack on your next turn. You can still defend, and do anything else.")
	case len(c.Hand) > 0 || s.Action.involves(c.ID):
		return nil
	case len(c.Spent) == 0:
		return plainPrompt("You are out of cards",
			"Burned slots and a Protection card come back when the encounter ends. Being healed draws you a card sooner.")
	case isFighting:
		return plainPrompt("You are out of cards", "You have none to defend with. New ones come when the round ends.")
	}
	return nil
}

// visionNotice shows the question that Scrying won, and then its answer (S27).
func (c *Character) visionNotice() *engine.Prompt {
	switch {
	case c.ScryingQuestion != "":
		return prompt("You are scrying", engine.Say("You asked %v The answer is on its way.", quoted(c.ScryingQuestion)), nil)
	case c.Vision.Answer != "":
		words := engine.Say("You asked %v The true answer: %v", quoted(c.Vision.Question), engine.Strong(c.Vision.Answer))
		return prompt("Your vision", words, nil)
	}
	return nil
}
