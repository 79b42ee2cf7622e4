package engine

import (
	"slices"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Check says why a command is illegal now, or nil.
func Check(s State, cmd *Command) *Refusal {
	if r := checkShape(s, cmd); r != nil {
		return r
	}
	if cmd.Decision != 0 && !s.Shared().isCurrent(cmd.Decision) {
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

// checkShape refuses a command that no game could accept, so that games need not look for these faults.
func checkShape(s State, cmd *Command) *Refusal {
	if len(cmd.Targets) > MaxCast+1 || len(cmd.Cards) > MaxPacks*card.PackSize || len(cmd.Args) > maxArgs {
		return Refuse("", "That move names too many things.")
	}
	for i, id := range cmd.Targets {
		if slices.Contains(cmd.Targets[:i], id) {
			return Refuse("", "Someone is named twice.")
		}
	}
	for _, c := range cmd.Cards {
		if !isCard(s, c) {
			return Refuse("", "That is not a card.")
		}
	}
	// Even an empty map takes time to range over, and a simulation checks millions of commands.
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

// isCard counts an unnamed card only at a table with real cards.
func isCard(s State, c card.Card) bool {
	return c != card.None && c <= card.PackSize || c == card.Unnamed && s.Shared().Real != nil
}

// CheckText refuses prose that is too long.
func CheckText(text string) *Refusal {
	if len(text) > MaxText && utf8.RuneCountInString(text) > MaxText {
		return Refuse("", "Text can have at most %d characters.", MaxText)
	}
	return nil
}
