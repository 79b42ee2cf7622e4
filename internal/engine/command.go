package engine

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/card"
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
		c.Number, c.zeroGiven = n, n == 0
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
		if item = strings.TrimSpace(item); item != "" {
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

// Refusal says why a command is illegal, in a sentence for the one who made it.
type Refusal struct {
	Rule   string `json:"rule,omitempty"`
	Reason string `json:"reason"`
	// Busy means that nothing is wrong but the moment: another's answer is awaited. A table may hold the command.
	Busy bool `json:"busy,omitempty"`
}

func Refuse(rule, format string, args ...any) *Refusal {
	return &Refusal{Rule: rule, Reason: fmt.Sprintf(format, args...)}
}

func (r *Refusal) Error() string {
	if r.Rule == "" {
		return r.Reason
	}
	return r.Reason + " (" + r.Rule + ")"
}

// CheckName refuses a name that is blank, too long or unprintable.
func CheckName(name string) *Refusal {
	switch {
	case strings.TrimSpace(name) == "":
		return Refuse("", "A name is needed.")
	case utf8.RuneCountInString(name) > MaxName:
		return Refuse("", "A name can have at most %d characters.", MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return Refuse("", "A name must be one line of ordinary text.")
	}
	return nil
}

// CheckText refuses prose that is too long.
func CheckText(text string) *Refusal {
	if len(text) > MaxText && utf8.RuneCountInString(text) > MaxText {
		return Refuse("", "Text can have at most %d characters.", MaxText)
	}
	return nil
}

// Check says why a command is illegal now, or nil.
func Check(s State, cmd *Command) *Refusal {
	if r := checkShape(cmd); r != nil {
		return r
	}
	if core := s.Shared(); cmd.Decision != 0 && cmd.Decision != core.Question && cmd.Decision != core.Turn {
		return Refuse("", "The table has moved on since that was chosen.")
	}
	return s.Check(cmd)
}

// Play carries out a command, or refuses it and changes nothing.
func Play(s State, cmd *Command, env *Env) *Refusal {
	if r := Check(s, cmd); r != nil {
		return r
	}
	s.Do(cmd, env)
	return nil
}

func checkShape(cmd *Command) *Refusal {
	if len(cmd.Targets) > MaxCast+1 || len(cmd.Cards) > MaxPacks*card.PackSize || len(cmd.Args) > maxArgs {
		return Refuse("", "That move names too many things.")
	}
	for i, id := range cmd.Targets {
		for _, earlier := range cmd.Targets[:i] {
			if id == earlier {
				return Refuse("", "Someone is named twice.")
			}
		}
	}
	for _, c := range cmd.Cards {
		if c == card.None || c > card.PackSize {
			return Refuse("", "That is not a card.")
		}
	}
	if len(cmd.Args) > 0 {
		for _, value := range cmd.Args {
			if r := CheckText(value); r != nil {
				return r
			}
		}
	}
	if len(cmd.Name) > MaxName {
		if r := CheckName(cmd.Name); r != nil {
			return r
		}
	}
	return CheckText(cmd.Text)
}
