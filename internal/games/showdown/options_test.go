package showdown_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestEachValueOfClassesHasItsOwnSizes(t *testing.T) {
	g := start(t, engine.ModeTable, engine.Options{"classes": "even"})
	g.play("gm join name=Ann class=priest")
	for _, step := range []struct {
		change, classes string
		size            [2]int
	}{
		{"sums=plain", "even", [2]int{6, 4}},
		{"classes=tuned", "tuned", [2]int{5, 4}},
		{"classes=written", "written", [2]int{4, 3}},
		{"classes=even", "even", [2]int{6, 4}},
	} {
		g.play("gm options " + step.change)
		equal(t, "classes after "+step.change, g.Options()["classes"], step.classes)
		equal(t, "size after "+step.change, [2]int{g.Cast[0].HandSize, len(g.Cast[0].FaceDown)}, step.size)
	}
}

func TestTunedClassesResizeThoseAlreadyThere(t *testing.T) {
	g := start(t, engine.ModeTable, nil)
	g.play(
		"gm join name=Ann class=priest", "gm join name=Bo class=priest", "gm resize Bo hand=6",
		"gm options classes=tuned",
	)
	equal(t, "Ann", [2]int{len(g.Cast[0].Hand), len(g.Cast[0].FaceDown)}, [2]int{5, 4})
	equal(t, "Bo", [2]int{len(g.Cast[1].Hand), len(g.Cast[1].FaceDown)}, [2]int{6, 3})
}
