package suits_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
)

func TestAHiddenToughnessReachesOnlyTheGM(t *testing.T) {
	// Nothing here hits the ghoul, and its one attack misses.
	seen := func(toughness int, viewer engine.Viewer) string {
		ghoul := fmt.Sprintf(`{"name": "Ghoul", "toughness": %d, "hits": 3, "undead": true}`, toughness)
		tb := newTable(t, nil, strings.Join([]string{bran, odo, ilyra, ghoul}, ","))
		var all []any
		for _, step := range []struct {
			cmd  *engine.Command
			next string
		}{
			{override("hide-toughness", 4, "", nil), ""},
			{override("resize", 4, "", map[string]string{"hits": "4"}), ""},
			{command(engine.GM, "fight", ""), ""},
			{command(1, "attack", "4d", 4), ""},
			{command(1, "pass", ""), ""},
			{command(2, "turn", "3d"), ""},
			{command(engine.GM, "opponents", ""), ""},
			{command(4, "attack", "", 1), ""},
			{command(2, "pass", ""), "Ad"},
			{command(3, "pass", ""), ""},
			{command(1, "defend", "Kh"), ""},
		} {
			tb.play(step.cmd, step.next)
			view := tb.View(viewer)
			sheet, _ := tb.Sheet(4, viewer)
			all = append(all, view, sheet)
			for _, m := range enginetest.Moves(view) {
				cmd := enginetest.Fill(&m, engine.NewSeeded(1))
				all = append(all, engine.PreviewOf(tb, &cmd, viewer))
			}
			for _, awaited := range view.Waiting {
				standing, _ := tb.Standing(awaited, nil)
				fallback, _ := tb.Fallback(awaited)
				all = append(all, standing, fallback)
			}
		}
		for _, event := range tb.events {
			event, _ = event.For(viewer)
			all = append(all, event)
		}
		return encode(t, all)
	}
	equal(t, "the players", seen(4, seat(1, 2, 3)), seen(12, seat(1, 2, 3)))
	if seen(4, seat(engine.GM)) == seen(12, seat(engine.GM)) {
		t.Error("the GM cannot see the toughness")
	}
}
