package realdeck

import (
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// nameThoseAsked rewords the prompts of a device that several heroes share, where "you" could be any of them.
func (s *State) nameThoseAsked(roles []engine.Role) {
	heroes := 0
	for _, role := range roles {
		if person, found := s.Person(role.Actor); found && role.Actor != engine.GM && !person.Foe {
			heroes++
		}
	}
	if heroes == 0 || len(roles) < 2 {
		return
	}
	for _, role := range roles {
		if role.Prompt != nil && role.Actor != engine.GM {
			role.Prompt.Title = titleFor(nameOf(s.Roster(), role.Actor), role.Prompt.Title)
		}
	}
}

// titleFor is a prompt's title with the name of whoever it is for.
func titleFor(name, title string) string {
	deed, isDoneToThem := strings.CutSuffix(title, " you")
	switch {
	case title == "Your turn":
		return name + "’s turn"
	case isDoneToThem:
		return deed + " " + name
	case strings.HasPrefix(title, name):
		return title
	}
	return name + ": " + title
}
