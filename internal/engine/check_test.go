package engine

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

func TestPlayRefusesStaleAndMalformedCommands(t *testing.T) {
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
	legal := Command{Targets: []ID{2}, Cards: heart, Decision: s.Core.Question}
	if r := Play(s, &legal, &Env{}); r != nil || len(s.Hands[0]) != 0 {
		t.Errorf("a legal command got %v and left %v", r, s.Hands[0])
	}
}
