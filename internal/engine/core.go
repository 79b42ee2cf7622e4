package engine

// Core is the part of a state that every game has. A game's state embeds it.
type Core struct {
	Deck   Deck `json:"deck"`
	LastID ID   `json:"lastId"`
	// Serial numbers the decisions. Question is the open question's number, or zero; Turn is the current turn's.
	Serial   int `json:"serial"`
	Question int `json:"question,omitempty"`
	Turn     int `json:"turn,omitempty"`
	// Result is how the latest attempt went for its actor: "success", "failure" or empty.
	Result string `json:"result,omitempty"`
	// Progress is that of the fight being fought.
	Progress Progress `json:"progress,omitzero"`
	// Real is set at a table that plays with real cards. Copies of a state share it, so it is replaced and never
	// changed in place.
	Real *RealCards `json:"real,omitempty"`
	// Homebrew is shared by copies of a state, so it is replaced and never changed in place.
	Homebrew []Homebrew `json:"homebrew,omitempty"`
}

func (c *Core) Shared() *Core { return c }

// CopyCore makes c equal to another, reusing its own memory.
func (c *Core) CopyCore(from *Core) {
	cards, discards := c.Deck.Cards[:0], c.Deck.Discards[:0]
	cards.Add(from.Deck.Cards...)
	discards.Add(from.Deck.Discards...)
	*c = *from
	c.Deck.Cards, c.Deck.Discards = cards, discards
}

func (c *Core) NewID() ID {
	c.LastID++
	return c.LastID
}

// Ask opens a new question, so that late answers to the last are refused.
func (c *Core) Ask() {
	c.Serial++
	c.Question = c.Serial
}

// Answered closes the question.
func (c *Core) Answered() { c.Question = 0 }

// NextTurn makes moves that were chosen for the last turn stale.
func (c *Core) NextTurn() {
	c.Serial++
	c.Turn = c.Serial
}

// isCurrent is whether a decision is the open question or the present turn.
func (c *Core) isCurrent(decision int) bool {
	asksForCard := c.Real != nil && c.Real.Question != nil && decision == c.Real.Question.Decision
	return decision == c.Question || decision == c.Turn || asksForCard
}

func (c *Core) SetResult(success bool) {
	c.Result = "failure"
	if success {
		c.Result = "success"
	}
}

// ObserveShared gives the table-wide values that a scenario's expect can name in every game.
func (c *Core) ObserveShared(key string) (any, bool) {
	switch key {
	case "result":
		return c.Result, true
	case "deck":
		return len(c.Deck.Cards), true
	case "discards":
		return len(c.Deck.Discards), true
	case "packs":
		return c.Deck.Packs, true
	}
	return nil, false
}
