package suits_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/scenario/scenariotest"
)

func TestScenarios(t *testing.T) { scenariotest.Run(t, builtin(t), "../../../scenarios/suits") }

func TestRandomPlay(t *testing.T) {
	enginetest.Run(t, enginetest.Config{
		Rules: builtin(t),
		// A defence card is shown, and then goes back to the hand.
		Shown: func(before engine.State, cmd *engine.Command) card.Pile {
			if cmd.Verb == "defend" {
				return cmd.Cards
			}
			return before.(*suits.State).Action.Defence.Cards
		},
		Verbs: append([]string{
			"attack", "try", "discard", "filch", "scry", "heal", "cast", "pray", "invoke", "use", "done",
			"play", "give-up", "defend", "lose", "berserk", "alter", "protect", "pass", "difficulty", "decline",
			"check", "contest", "advance", "add", "choose", "invent", "class", "give", "take", "hand-over",
			"hurt", "cure", "kill", "revive", "resize", "trump", "restore", "add-effect", "end-effect",
			"hide-toughness", "reveal-toughness", "skip", "reorder", "cancel", "overrule", "settle",
		}, enginetest.CommonVerbs...),
	})
}
