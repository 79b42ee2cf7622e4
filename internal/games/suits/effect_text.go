package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

const textDescription = "The GM says what happens."

// Text puts a power's description in the log, and the GM decides what comes of it (S35). Bots never choose it.
func init() {
	addEffectKind(&effectKind{
		EffectSpec: content.EffectSpec{
			Kind: "text", Order: 1000, Label: "The GM decides",
			Hint:     "The description goes in the log, and the GM says what happens.",
			LeftToGM: true,
			Describe: func(content.Effect) string { return textDescription },
		},
		targets: func(*menu, *effectKind) *engine.TargetChoice { return nil },
		check:   checkTextTarget,
		log:     func(s *State, _ powerUse) { s.addLine(textDescription) },
		reason:  "The GM may let it help %s.",
	})
}

// checkTextTarget needs no target, and accepts one who is down.
func checkTextTarget(_ *State, _, target *Character, cmd *engine.Command) *engine.Refusal {
	isDownButHere := target != nil && target.isDown() && !target.Absent()
	if len(cmd.Targets) == 0 || isDownButHere {
		return nil
	}
	return target.checkNotOut()
}
