package table

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A GM can hand their table to Deckhand for one story. Until the host ends that, it is as if it had been made for it.

// runBinder has Deckhand run scenes of the binder if the ask says On, and otherwise ends the story that it is running.
func (s *step) runBinder(host *seat, ask *wire.Ask) error {
	if !ask.On {
		return s.endStory()
	}
	if err := s.room.mayRun(host, engine.GM); err != nil {
		return err
	}
	story, err := s.table.storyOfBinder(s.ctx, &s.snapshot, host, ask.Of)
	if err != nil {
		return err
	}
	return s.startStory(story.Adventure)
}

func (s *step) startStory(a adventure.Adventure) error {
	hasFoes := slices.ContainsFunc(s.room.Cast, func(m engine.Member) bool { return m.Foe })
	switch {
	case s.room.HandedToDeckhand:
		return fault.Refuse("End the story that is being played first.")
	case s.room.Solo:
		return fault.Refuse("A solo table keeps its own story. Start this one from Play solo.")
	case a.Hero != nil:
		return fault.Refuse("A tutorial has its own hero and its own table. Start it from Play solo.")
	case hasFoes || s.isFighting() || s.game.Waiting().Answer:
		return fault.Refuse("Finish the fight or the action in progress first, and remove any opponents.")
	}
	a.ID = cmp.Or(a.ID, "binder")
	a.Kind = cmp.Or(a.Kind, adventure.KindAdventure)
	// The table has the homebrew as a pack already, and only a person gives handouts.
	a.Homebrew = nil
	a.Handouts = nil
	a.Scenes = slices.Clone(a.Scenes)
	a.LinkInOrder(func(int) bool { return true })
	s.announceOfHost("leaves the GM’s seat to Deckhand, to run %v", engine.Strong(a.Name))
	s.setScene(0, 0)
	rules, _ := s.table.hub.rulesWithPacks(&s.snapshot)
	s.setGame(adventure.StartIn(rules, realdeck.Unwrap(s.game), &a, &s.env))
	s.room.matchStory(true)
	return nil
}

// endStory leaves the heroes, and any fight, as they are.
func (s *step) endStory() error {
	if !s.room.HandedToDeckhand {
		return fault.Refuse("Deckhand is not running a story for this table’s GM.")
	}
	s.announceOfHost("ends the story, and is the GM again")
	s.setGame(s.story().WithoutStory())
	s.room.matchStory(false)
	s.endScene()
	return nil
}

// matchStory makes a GM's table a guided one while its game is in a story, and only then.
func (r *room) matchStory(inStory bool) {
	madeForSolo := r.Solo && !r.HandedToDeckhand
	if madeForSolo || inStory == r.HandedToDeckhand {
		return
	}
	r.HandedToDeckhand = inStory
	r.Solo = inStory
	r.Guided = inStory
	r.NoGM = inStory
	r.Seated = nil
	r.Story = ""
	r.countEdit(engine.Everyone)
	if !inStory {
		return
	}
	r.clearGMsSeat()
	r.Paused = false
	// The host goes on playing the heroes that they ran as the GM. Those whom they had taken over go to bots.
	for _, hero := range r.heroes() {
		isLent := r.find(func(st *seat) bool { return slices.Contains(st.Lent, hero.ID) }) != nil
		if r.holder(hero.ID) == nil && !isLent && !slices.Contains(r.Bots, hero.ID) {
			r.give(hero.ID, r.host())
		}
	}
}

// modeInPlay is the mode that clients are told.
func (p *snapshot) modeInPlay() string {
	if story := p.story(); story != nil && p.room.HandedToDeckhand {
		return story.Adventure.Value.Mode()
	}
	return p.Mode
}
