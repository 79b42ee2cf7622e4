package table

import (
	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
)

// story is the game, if it is in a tutorial, an adventure or a delve. Otherwise it is nil.
func (p *snapshot) story() *adventure.State {
	story, wrapped := realdeck.Unwrap(p.game).(*adventure.State)
	if !wrapped || story.Adventure.Value == nil {
		return nil
	}
	return story
}

// lacksBestScore reports whether the room was stored without the game's best score, as one that was imported is.
func (p *snapshot) lacksBestScore() bool {
	story := p.story()
	return story != nil && story.Best != p.room.BestScore
}

// followStory copies to the room what the list of tables shows of a story. A table that bears the name of its story
// takes that of the next one.
func (s *step) followStory() {
	r := s.room
	story := s.story()
	if story == nil {
		return
	}
	r.BestScore = story.Best
	name := story.Adventure.Value.Name
	if name == r.Story || engine.CheckName(name) != nil {
		return
	}
	if r.Settings.Name == s.lastStoryName() {
		r.Settings.Name = name
	}
	r.Story = name
}

// lastStoryName is that of the table's first story, if the room has noted none.
func (s *step) lastStoryName() string {
	if s.room.Story != "" {
		return s.room.Story
	}
	mode, _ := modeOf(s.rules(), s.game, s.Mode)
	return mode.Label
}
