package adventure

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A voteSuggestion is the option that a hero is advised to choose. Its key is empty where there is no advice.
type voteSuggestion struct{ key, reason string }

// suggestedVote is what a hero's primary move and their bot both choose, going by what a viewer knows.
func (s *State) suggestedVote(chooser engine.ID, viewer engine.Viewer) voteSuggestion {
	switch s.Phase {
	case phaseGather:
		return voteSuggestion{keyOn, "The foes are fitted to the party."}
	case phaseContinue:
		return voteSuggestion{keyOn, "The story goes on."}
	case phaseBeforeFight:
		return voteSuggestion{keyOn, "There is no way round it now."}
	case phaseBetweenRooms:
		return s.deeperOrBack()
	case phaseChoose:
		return s.bestChoice(chooser, viewer)
	}
	return voteSuggestion{}
}

// These rate a choice that needs no card, on the same scale as the chance of passing a check.
const (
	meritOfSafety = 1
	meritOfHarm   = 0.4
	meritOfFight  = 0.3
	meritOfRuin   = -1
)

// A ratedChoice is one of a scene's choices, with what speaks for it.
type ratedChoice struct {
	voteSuggestion
	timesChosen int
	merit       float64
	// special is set for a choice that is open only to some parties, or only once.
	special bool
}

// bestChoice is the likeliest to go well, among the choices that have been taken least often. Because of that limit,
// a party that always follows it tries every way out of a loop.
func (s *State) bestChoice(chooser engine.ID, viewer engine.Viewer) voteSuggestion {
	var rated []ratedChoice
	for _, option := range s.choiceOptions() {
		rated = append(rated, s.rate(option, chooser, viewer))
	}
	if len(rated) == 0 {
		return voteSuggestion{}
	}
	best := slices.MinFunc(rated, compareChoices)
	if slices.ContainsFunc(rated, func(other ratedChoice) bool { return other.timesChosen > 0 }) {
		best.reason = "It is the best of the ways that are left."
	}
	return best.voteSuggestion
}

// compareChoices puts the better choice first.
func compareChoices(a, b ratedChoice) int {
	order := cmp.Or(cmp.Compare(a.timesChosen, b.timesChosen), cmp.Compare(b.merit, a.merit))
	switch {
	case order != 0 || a.special == b.special:
		return order
	case a.special:
		return -1
	}
	return 1
}

func (s *State) rate(option voteOption, chooser engine.ID, viewer engine.Viewer) ratedChoice {
	choice := option.choice
	rated := ratedChoice{timesChosen: s.TimesChosen[option.key], special: choice.Once || !choice.none()}
	rated.key = option.key
	if odds := s.oddsOf(choice, chooser, viewer); odds != nil {
		rated.merit = odds.Chance
		rated.reason = "It has the best odds."
		if viewer.Odds {
			rated.reason = fmt.Sprintf("It has the best odds: %s.", odds.Text)
		}
	} else {
		rated.merit = s.meritOf(choice.To)
		rated.reason = "It needs no card."
		if rated.merit < meritOfSafety {
			rated.reason = "No other way looks better."
		}
	}
	return rated
}

// meritOf rates what happens in a scene, and in those that follow it with no choice or check between.
func (s *State) meritOf(id string) float64 {
	merit := float64(meritOfSafety)
	for range s.story().Scenes {
		scene := s.story().scene(id)
		switch {
		case scene == nil:
			return merit
		case scene.Ending == Lost:
			return meritOfRuin
		case scene.Fight != nil:
			return meritOfFight
		case scene.Hurt > 0, scene.Boon != nil && scene.Boon.Bonus < 0:
			merit = meritOfHarm
		}
		// What lies beyond a new title comes whichever way the party goes, as a rule.
		id = cmp.Or(scene.Next, s.branchOf(scene))
		if next := s.story().scene(id); next != nil && next.Title != "" && next.Ending == "" {
			return merit
		}
	}
	return merit
}

// oddsOf is the chance of passing a choice's check, or nil if it has none.
func (s *State) oddsOf(choice *Choice, chooser engine.ID, viewer engine.Viewer) *engine.Odds {
	if choice == nil || choice.Check == nil {
		return nil
	}
	hero := s.bestHeroFor(choice.Check, s.heroWhoMeets(&choice.Needs, chooser))
	if hero == engine.Nobody {
		return new(engine.OddsOf(0, 1))
	}
	call := s.checkCommandFor(hero, choice.Check)
	return new(s.CheckOdds(&call, viewer))
}
