package power

// KindFlee has an opponent leave the fight. That is not a fall, and sets nothing off.
const KindFlee = "flee"

func init() {
	addKind(&kind{
		word: KindFlee, order: 150, label: "Put to flight", hint: "An opponent leaves the fight.",
		meantFor: enemies,
		senseless: func(w wording) string {
			isOnOtherSide := w.target == Foe || w.target == Foes
			if w.Bearer.isOpponent() && isOnOtherSide {
				return "only an opponent can flee, and an opponent’s foes are heroes"
			}
			if !w.Bearer.isOpponent() && (w.target.isOwnSide() || w.isOnBearer()) {
				return "only an opponent can flee, so this needs a target such as foe"
			}
			return ""
		},
		describe: func(w wording) string { return w.selfOr("flee the fight", "drive %s from the fight") },
		unfit: func(c call) string {
			if !c.target.IsOpponent {
				return "Only an opponent can flee, and %s is not one."
			}
			return ""
		},
		apply: func(c call) {
			if c.env.Logging() {
				c.report("%v flees")
			}
			c.host.Flee(c.target.ID, c.env)
		},
		worth: func(c call) float64 {
			// Someone on their last legs gains a little by living to fight another day.
			if c.isOnAlly() && c.target.Life == 1 && c.target.Damage > 0 {
				return 0.2
			}
			return c.forTarget(-c.harm(c.target.Life))
		},
		reason: "%[1]s takes %[2]s out of the fight.",
	})
}
