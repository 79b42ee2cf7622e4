package power

// KindHold stops the target from attacking in their next half of a round, or on their next turn.
const KindHold = "hold"

func init() {
	addKind(&kind{
		word: KindHold, order: 50, label: "Hold", hint: "The target misses their next chance to attack.",
		meantFor: enemies,
		describe: func(w wording) string {
			return w.selfOr(w.voice("miss your next attack", "miss its next attack"), "make %s miss their next attack")
		},
		isIdle: func(c call) bool { return c.target.Held },
		apply: func(c call) {
			c.host.Hold(c.target.ID)
			if c.env.Logging() {
				c.report(choose(c.game(), "%v cannot attack in their side’s next half", "%v cannot attack on their next turn"))
			}
		},
		worth: func(c call) float64 {
			if c.target.Held {
				return 0
			}
			return c.forTarget(-c.host.Threat(c.target.ID))
		},
		reason: "%[1]s would stop the next attack by %[2]s.",
	})
}
