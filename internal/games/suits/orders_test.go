package suits_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestAlterAsksByDefaultOnlyWhenItCouldHelp(t *testing.T) {
	for flip, asks := range map[string]bool{"2d": false, "4d": false, "5d": true, "2c": true} {
		tb := newTable(t, nil, ilyra+","+ogre)
		tb.play(ambush, "")
		tb.play(command(2, "attack", "", 1), "")
		tb.play(command(1, "defend", "10d"), flip)
		_, byDefault := tb.Standing(1, nil)
		_, always := tb.Standing(1, engine.Options{"alter": "ask"})
		_, never := tb.Standing(1, engine.Options{"alter": "never"})
		equal(t, "answers by itself after "+flip, [3]bool{byDefault, always, never}, [3]bool{!asks, false, true})
	}
}
