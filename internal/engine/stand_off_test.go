package engine_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestWoundsThatAreHealedAgainAreAStandOff(t *testing.T) {
	var progress engine.Progress
	progress.NoteRound([2]int{8, 5}, 3)
	progress.NoteRound([2]int{7, 5}, 3)
	for round := range engine.StandOffRounds {
		if progress.IsStandOff() {
			t.Fatalf("it is a stand-off after %d idle rounds", round)
		}
		progress.NoteRound([2]int{8 - round%2, 5}, 3)
	}
	if !progress.IsStandOff() {
		t.Fatal("it is no stand-off")
	}

	hurt, reinforced := progress, progress
	hurt.NoteRound([2]int{8, 4}, 3)
	reinforced.NoteRound([2]int{8, 20}, 4)
	if hurt.IsStandOff() || reinforced.IsStandOff() {
		t.Errorf("a new wound gives %+v, and a new foe %+v", hurt, reinforced)
	}
}
