package power

// KindPush sends the target to the back row. It does nothing at a table without rows.
const KindPush = "push"

func init() {
	addKind(&kind{
		word: KindPush, order: 160, label: "Push back", hint: "To the back row, at a table that plays with range.",
		meantFor: enemies,
		describe: func(w wording) string { return w.selfOr("go to the back row", "push %s to the back row") },
		isIdle:   func(c call) bool { return !c.wouldMove(true) },
		apply:    func(c call) { c.moveTo(true) },
		worth:    func(c call) float64 { return c.moveWorth(true) },
		reason:   "%[1]s puts %[2]s in the back row.",
	})
}

func (c *call) wouldMove(toBack bool) bool {
	return c.target.Back != toBack && c.host.HasOption("range", Rows)
}

func (c *call) moveTo(toBack bool) {
	if !c.wouldMove(toBack) {
		return
	}
	c.host.SetRow(c.target.ID, toBack)
	if c.env.Logging() {
		c.report("%v goes to the %v row", RowName(toBack))
	}
}

// moveWorth takes the back row to be a shelter for those who reach far, and a hindrance to anyone else.
func (c *call) moveWorth(toBack bool) float64 {
	if !c.wouldMove(toBack) {
		return 0
	}
	stake := 0.3 * c.host.Threat(c.target.ID)
	if c.target.Far == toBack {
		return c.forTarget(stake)
	}
	return c.forTarget(-stake)
}
