package power

import "github.com/deckhand-rpg/deckhand/internal/engine"

// KindSpecial gives a character one use of a named special, good for the encounter.
const KindSpecial = "special"

func init() {
	addKind(&kind{
		word: KindSpecial, order: 60, label: "Grant a special", hint: "One use of a class’s special in this encounter.",
		onlyIn: Suits,
		params: []param{{
			key: specialKey, field: engine.ChoiceField("special", "Which special", nil), noun: "a special",
			choices: func(c Context) []engine.Choice { return c.Specials },
		}},
		defaults:         Effect{Special: "berserk"},
		meantFor:         friends,
		defaultsToBearer: true,
		senseless:        needsTargetWithHand,
		describe: func(w wording) string {
			use := "one use of " + w.specialName(w.effect.Special)
			return w.selfOr("gain "+use, "give %s "+use)
		},
		unfit: needsHand,
		apply: func(c call) {
			c.host.(SuitsHost).GrantSpecial(c.target.ID, c.effect.Special)
			if c.env.Logging() {
				c.report("%v gains one use of %v", c.host.ContextOf(c.bearer.ID).specialName(c.effect.Special))
			}
		},
		worth: func(c call) float64 {
			if c.host.(SuitsHost).CanUseSpecial(c.target.ID, c.effect.Special) {
				return 0
			}
			return c.forTarget(c.host.Threat(c.target.ID) / 3)
		},
		reason: "%[1]s would make %[2]s stronger.",
	})
}

func (c Context) specialName(special string) string {
	for _, choice := range c.Specials {
		if choice.Value == special {
			return choice.Label
		}
	}
	return special
}
