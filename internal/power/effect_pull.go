package power

// KindPull brings the target to the front row. A power that has it reaches any row. It does nothing at a table
// without rows.
const KindPull = "pull"

func init() {
	addKind(&kind{
		word: KindPull, order: 170, label: "Pull forward", hint: "To the front row, at a table that plays with range.",
		meantFor: enemies,
		describe: func(w wording) string { return w.selfOr("go to the front row", "pull %s to the front row") },
		isIdle:   func(c call) bool { return !c.wouldMove(false) },
		apply:    func(c call) { c.moveTo(false) },
		worth:    func(c call) float64 { return c.moveWorth(false) },
		reason:   "%[1]s brings %[2]s to the front row.",
	})
}
