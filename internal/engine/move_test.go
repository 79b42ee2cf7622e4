package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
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

func TestPlayRefusesStaleAndMisshapenCommands(t *testing.T) {
	s := newToy(t, "Ah", "", "", "")
	s.Core.Ask()
	stale := s.Core.Question
	s.Core.Ask()
	heart := pile(t, "Ah")
	for reason, cmd := range map[string]Command{
		"moved on":    {Targets: []ID{2}, Cards: heart, Decision: stale},
		"named twice": {Targets: []ID{2, 2}, Cards: heart},
		"not a card":  {Targets: []ID{2}, Cards: card.Pile{200}},
		"at most 60":  {Targets: []ID{2}, Cards: heart, Name: strings.Repeat("é", MaxName+1)},
		"most 2000":   {Targets: []ID{2}, Cards: heart, Args: map[string]string{"a": strings.Repeat("x", MaxText+1)}},
	} {
		if r := Play(s, &cmd, &Env{}); r == nil || !strings.Contains(r.Reason, reason) || len(s.Hands[0]) != 1 {
			t.Errorf("want %q, got %v with the hand %v", reason, r, s.Hands[0])
		}
	}
	if r := Play(s, &Command{Targets: []ID{2}, Cards: heart, Decision: s.Core.Question}, &Env{}); r != nil || len(s.Hands[0]) != 0 {
		t.Errorf("a legal command got %v and left %v", r, s.Hands[0])
	}
}

func TestOddsNeverRoundToCertainty(t *testing.T) {
	for want, odds := range map[string]Odds{
		"0% off": OddsOf(0, 46), "<1% harm": OddsOf(1, 300), "50% even": OddsOf(23, 46),
		"74% even": OddsOf(34, 46), ">99% good": OddsOf(299, 300), "100% good": OddsOf(46, 46), "58% even": OddsOf(23, 40),
	} {
		if got := odds.Text + " " + odds.Tone; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestResolve(t *testing.T) {
	offered := []Option{{ID: "ace", Choices: []Choice{{Value: "low"}, {Value: "high"}}}}
	for want, chosen := range map[string]Options{"low": nil, "high": {"ace": "high"}} {
		if got, err := Resolve(offered, chosen); err != nil || got["ace"] != want {
			t.Errorf("%v gave %v, %v", chosen, got, err)
		}
	}
	for want, chosen := range map[string]Options{"low and high": {"ace": "wild"}, `no option "king"`: {"king": "low"}} {
		if _, err := Resolve(offered, chosen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v", chosen, err)
		}
	}
}

func TestNames(t *testing.T) {
	roster := []Member{{Name: "Ogre"}, {Name: "Ogre 2"}}
	got := []string{FreeName(roster, "Rat", false), FreeName(roster, "Rat", true), FreeName(roster, "ogre", false)}
	if !slices.Equal(got, []string{"Rat", "Rat 1", "ogre 3"}) {
		t.Errorf("got %q", got)
	}
	for _, name := range []string{" OGRE ", "GM", " ", "a\nb"} {
		if CheckNewcomer(roster, name) == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}
