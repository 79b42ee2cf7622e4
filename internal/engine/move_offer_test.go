package engine

import (
	"slices"
	"testing"
)

func hit(s *toy) Move {
	return Move{
		Command: Command{Actor: 1, Verb: "hit"}, Group: GroupAction,
		Targets: OneOf("Whom?", 1, 2, 3), Cards: From(HandZone, s.Hands[0], 1, 1),
	}
}

func TestOfferNarrowsAMoveToWhatIsLegal(t *testing.T) {
	for _, busy := range []bool{false, true} {
		s := newToy(t, "9c Ah", "", "", "")
		s.Core.NextTurn()
		s.Busy = busy
		m := Offer(s, hit(s))
		if !m.Possible() || (m.Refusal != nil) != busy || m.Command.Decision != s.Core.Turn {
			t.Errorf("busy %v: refusal %v, decision %d", busy, m.Refusal, m.Command.Decision)
		}
		if !slices.Equal(m.Targets.Options, []ID{2}) || !slices.Equal(m.Targets.Suggested, []ID{2}) {
			t.Errorf("busy %v: targets %+v", busy, m.Targets)
		}
		if options := m.Cards.Options; options[0].Why != "Play a heart." || options[1].Why != "" {
			t.Errorf("busy %v: cards %+v", busy, options)
		}
	}
}

func TestAnImpossibleMoveIsNotListed(t *testing.T) {
	s := newToy(t, "9c", "", "", "")
	if moves := AppendOffer(nil, s, hit(s)); len(moves) != 0 {
		t.Errorf("listed %+v", moves)
	}
}
