package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Verbs that every game accepts from the GM, whatever is in progress.
const (
	// VerbJoin adds a hero: Name, and the args "class" and "face". Core.LastID is then the newcomer.
	VerbJoin = "join"
	// VerbLeave removes the target and discards their cards.
	VerbLeave = "leave"
	// VerbOptions sets the options in Args. A game may refuse it in mid-fight.
	VerbOptions = "options"
)

// VerbFight, from the GM and with no arguments, starts a fight in every game.
const VerbFight = "fight"

// Limits on what a command carries. Lengths are in characters.
const (
	MaxCast = 48
	MaxName = 60
	MaxText = 2000
	maxArgs = 32
)

// Command is one move by a character or the GM.
type Command struct {
	Actor ID     `json:"actor"`
	Verb  string `json:"verb"`
	// Decision names the question or turn that the move was made for. Zero means whichever is current.
	Decision int               `json:"decision,omitempty"`
	Targets  []ID              `json:"targets,omitempty"`
	Cards    card.Pile         `json:"cards,omitempty"`
	Name     string            `json:"name,omitempty"`
	Number   int               `json:"number,omitempty"`
	Text     string            `json:"text,omitempty"`
	Args     map[string]string `json:"args,omitempty"`

	// zeroGiven tells a Number of 0 that was written out from one that was left out.
	zeroGiven bool
}

// Target is the only target, or Nobody when there are none or several.
func (c *Command) Target() ID {
	if len(c.Targets) != 1 {
		return Nobody
	}
	return c.Targets[0]
}

// Set stores the value of a Field: "name", "number" and "text" in their own places, any other key in Args.
func (c *Command) Set(key, value string) error {
	switch key {
	case "name":
		c.Name = value
	case "text":
		c.Text = value
	case "number":
		n, err := strconv.Atoi(value)
		if err != nil {
			return fmt.Errorf("%q is not a whole number", value)
		}
		c.Number = n
		c.zeroGiven = n == 0
	default:
		if c.Args == nil {
			c.Args = map[string]string{}
		}
		c.Args[key] = value
	}
	return nil
}

// Flag reads a toggle from Args.
func (c *Command) Flag(key string) bool { return c.Args[key] == "true" }

// List reads several choices from Args, where they are separated by commas.
func (c *Command) List(key string) []string {
	var list []string
	for item := range strings.SplitSeq(c.Args[key], ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			list = append(list, item)
		}
	}
	return list
}

// Int reads a whole number within bounds from Args, or gives absent when there is none.
func (c *Command) Int(key string, least, most, absent int) (int, *Refusal) {
	if c.Args[key] == "" {
		return absent, nil
	}
	n, err := strconv.Atoi(c.Args[key])
	if err != nil || n < least || n > most {
		return absent, Refuse("", "The %s must be a whole number from %d to %d.", key, least, most)
	}
	return n, nil
}

// Choice reads one of some values from Args, or gives the first when there is none.
func (c *Command) Choice(key string, values ...string) (string, *Refusal) {
	switch value := c.Args[key]; {
	case value == "":
		return values[0], nil
	case slices.Contains(values, value):
		return value, nil
	}
	return values[0], Refuse("", "The choices for %q are %s.", key, text.List(values))
}
