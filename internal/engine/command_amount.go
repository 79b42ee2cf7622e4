package engine

import (
	"bytes"
	"cmp"
	"encoding/json"
)

// Amount reads how many of something an override is for, from Number. Left out, it is one. A written 0 is refused.
func (c *Command) Amount(most int) (int, *Refusal) {
	isWrittenZero := c.Number == 0 && c.zeroGiven
	if c.Number < 0 || c.Number > most || isWrittenZero {
		return 1, Refuse("", "Choose a number from 1 to %d.", most)
	}
	return cmp.Or(c.Number, 1), nil
}

// UnmarshalJSON notes whether a number of 0 was written out.
func (c *Command) UnmarshalJSON(data []byte) error {
	type fields Command
	err := json.Unmarshal(data, (*fields)(c))
	mayBeWrittenZero := c.Number == 0 && bytes.ContainsRune(data, '0')
	if err != nil || !mayBeWrittenZero {
		return err
	}
	var written struct {
		Number *int `json:"number"`
	}
	err = json.Unmarshal(data, &written)
	c.zeroGiven = written.Number != nil
	return err
}
