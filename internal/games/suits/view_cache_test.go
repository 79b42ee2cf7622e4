package suits_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestViewsShareAClassesSkillsUntilAnItemAddsOne(t *testing.T) {
	tb := newTable(t, nil, bran)
	skills := func() []engine.Choice { return tb.View(seat()).Cast[0].Skills }
	before := skills()
	equal(t, "the same skills", &skills()[0], &before[0])
	equal(t, "the same form", &tb.move(1, "try").Fields[0], &tb.move(1, "try").Fields[0])

	tb.play(override("give", 1, "Picks", map[string]string{"ability": "locks"}), "")
	equal(t, "the new skill", skills()[len(before)].Value, "locks")
	equal(t, "its choice", tb.move(1, "try").Fields[0].Choices[len(before)].Label, "Locks")
}
