package power

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// KindSummon has monsters join the bearer's side until the encounter ends, as far as the table has room.
const KindSummon = "summon"

func init() {
	monster := param{
		key: monsterKey, noun: "a monster",
		field: engine.Field{Key: "monster", Kind: engine.FieldChoice, Label: "What to summon", Open: true, Required: true},
		choices: func(c Context) []engine.Choice {
			return choicesOf(c.Monsters, func(name string) string { return name })
		},
	}
	addKind(&kind{
		word: KindSummon, order: 140, label: "Summon", hint: "They join the bearer’s side until the encounter ends.",
		params:   []param{amountParam(MaxCost, "×"), monster},
		defaults: Effect{Amount: 1},
		describe: func(w wording) string {
			if w.effect.Amount == 1 {
				return "summon one " + w.effect.Monster
			}
			return fmt.Sprintf("summon %s ×%d", w.effect.Monster, w.effect.Amount)
		},
		unfit: func(c call) string {
			if c.summonable() == 0 {
				return "There is no room for anyone else to join %s."
			}
			return ""
		},
		apply: func(c call) {
			c.host.Summon(c.bearer.ID, c.effect.Monster, c.summonable(), c.env)
			c.Survey()
		},
		worth:  func(c call) float64 { return float64(c.summonable()) * c.host.SummonWorth(c.effect.Monster) },
		reason: "%[1]s brings help to %[2]s.",
	})
}

func (c *call) summonable() int {
	return min(c.effect.Amount, c.host.RoomFor(c.bearer.ID, c.effect.Monster))
}
