package power

import "github.com/deckhand-rpg/deckhand/internal/engine"

// KindText leaves it to the GM what comes of the power. Bots never choose a power for it.
const KindText = "text"

func init() {
	addKind(&kind{
		word: KindText, order: 1000, label: "The GM decides",
		hint:             "The description goes in the log, and the GM says what happens.",
		meantFor:         friends,
		defaultsToBearer: true,
		reachesFallen:    true,
		describe:         func(wording) string { return "the GM says what happens" },
		apply: func(c call) {
			// The entry for any other power has its card text, which says this already.
			if c.env.Logging() && c.use.IsMagic && c.use.Targets[len(c.use.Targets)-1] == c.target.ID {
				c.host.Report(c.bearer.ID, c.power.Name, engine.Say("The GM says what happens"), c.env)
			}
		},
		worth:  func(call) float64 { return 0 },
		reason: "The GM says what %[1]s does for %[2]s.",
	})
}
