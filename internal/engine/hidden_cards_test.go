package engine

import (
	"slices"
	"testing"
)

func TestUnseenLeavesOutWhatTheSeatSees(t *testing.T) {
	s := newToy(t, "Ah 2h", "3h", "4h", "5h")
	for want, viewer := range map[int]Viewer{50: {}, 48: {Runs: []ID{1}}, 47: {Runs: []ID{1}, Watches: []ID{2}}} {
		if unseen := Unseen(s, viewer); unseen.Total() != want {
			t.Errorf("%+v has not seen %d cards, want %d", viewer, unseen.Total(), want)
		}
	}
}

func TestRedealForgetsHiddenCards(t *testing.T) {
	a := newToy(t, "Ah", "2h 3h", "4h", "5h")
	b := newToy(t, "Ah", "Ks Qs", "4h", "5h")
	for _, s := range []*toy{a, b} {
		Redeal(s, Viewer{Runs: []ID{1}}.CanSee, NewSeeded(3))
		if s.Hands[0].String() != "Ah" || s.Shown.String() != "4h" || len(s.Hands[1]) != 2 || CheckCards(s) != nil {
			t.Errorf("dealt %v and %v: %v", s.Hands, s.Shown, CheckCards(s))
		}
	}
	if !slices.Equal(sorted(a.Hands[1]), sorted(b.Hands[1])) {
		t.Errorf("one seed dealt %v and %v", a.Hands[1], b.Hands[1])
	}
}
