package realdeck

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Instructions pile up while play goes on by itself, and are cleared when a person next moves.

const (
	// maxLines is how many are kept, and maxListed how many discards are spelled out.
	maxLines  = 12
	maxListed = 8
)

// ClearInstructions is for when someone has moved, and so has read them.
func ClearInstructions(game engine.State) {
	game.Shared().EditReal().Instructions = engine.Instructions{}
}

// KeepsInstructions is whether a command only prepares the table, so that its cards may not have been dealt yet.
// Heroes and opponents who come one after another are dealt in together.
func KeepsInstructions(game engine.State, cmd *engine.Command) bool {
	if cmd.Verb == engine.VerbAddFoe {
		return slices.ContainsFunc(game.Shared().Real.Instructions.Draws, func(draw engine.Draw) bool { return draw.First })
	}
	return cmd.Verb == engine.VerbJoin || cmd.Verb == engine.VerbOptions
}

// addDraw adds to any like draw of the same character's.
func addDraw(to *engine.Instructions, draw engine.Draw) {
	to.Draws = slices.Clone(to.Draws)
	for i := range to.Draws {
		if like := &to.Draws[i]; like.Name == draw.Name && like.Purpose == draw.Purpose {
			like.Count += draw.Count
			return
		}
	}
	to.Draws = append(to.Draws, draw)
}

func addDiscards(to *engine.Instructions, cards ...card.Card) {
	if to.Shuffles {
		to.DiscardLast = slices.Concat(to.DiscardLast, cards)
	} else {
		to.Discard = slices.Concat(to.Discard, cards)
	}
}

func joined(earlier, later engine.Instructions) engine.Instructions {
	all := earlier
	addDiscards(&all, later.Discard...)
	all.Shuffles = earlier.Shuffles || later.Shuffles
	addDiscards(&all, later.DiscardLast...)
	all.Lines = slices.Concat(earlier.Lines, later.Lines)
	all.AfterDraws = slices.Concat(earlier.AfterDraws, later.AfterDraws)
	all.Discard = all.Discard[:min(len(all.Discard), maxListed+1)]
	all.DiscardLast = all.DiscardLast[:min(len(all.DiscardLast), maxListed+1)]
	all.Lines = all.Lines[max(len(all.Lines)-maxLines, 0):]
	all.AfterDraws = all.AfterDraws[max(len(all.AfterDraws)-maxLines, 0):]
	for _, draw := range later.Draws {
		addDraw(&all, draw)
	}
	return all
}

// linesOf words instructions, in the order in which to follow them.
func linesOf(instructions engine.Instructions) []engine.Text {
	var lines []engine.Text
	if len(instructions.Discard) > maxListed {
		lines = append(lines, engine.Say("Discard the cards that have been used"))
	} else if len(instructions.Discard) > 0 {
		lines = append(lines, engine.Say("Discard %v", instructions.Discard))
	}
	lines = append(lines, instructions.Lines...)
	if len(instructions.Draws) > 0 {
		lines = append(lines, drawLine(instructions.Draws))
	}
	if len(instructions.DiscardLast) > maxListed {
		lines = append(lines, engine.Say("Then discard the other cards that have been used"))
	} else if len(instructions.DiscardLast) > 0 {
		lines = append(lines, engine.Say("Then discard %v", instructions.DiscardLast))
	}
	return append(lines, instructions.AfterDraws...)
}

// plus joins one character's draws, as in "3, plus 4 face down for health".
const plus = ", plus "

// drawLine is "Bran: draw 2", or "Everyone: draw back up. Bran 2, Mira 1".
func drawLine(draws []engine.Draw) engine.Text {
	var names []string
	amounts := map[string][]string{}
	for _, draw := range draws {
		names = lists.AppendNew(names, draw.Name)
		amount := strings.TrimSpace(fmt.Sprintf("%d %s", draw.Count, draw.Purpose))
		amounts[draw.Name] = append(amounts[draw.Name], amount)
	}
	if len(names) == 1 {
		return engine.Say("%v: draw %v", engine.Strong(names[0]), strings.Join(amounts[names[0]], plus))
	}
	shares := sharesOf(names, amounts)
	if slices.ContainsFunc(draws, func(draw engine.Draw) bool { return draw.First }) {
		return engine.Say("%v: draw your cards. %v", engine.Strong("Everyone"), shares)
	}
	return engine.Say("%v: draw back up. %v", engine.Strong("Everyone"), shares)
}

// sharesOf is "Bran 2, Mira 1". Where numbers would run together it is "Bandit 1 and Bandit 2: 2 each; Mira: 1".
func sharesOf(names []string, amounts map[string][]string) string {
	var plain, kinds []string
	namesByAmount := map[string][]string{}
	isPlain := true
	for _, name := range names {
		amount := strings.Join(amounts[name], plus)
		plain = append(plain, name+" "+amount)
		kinds = lists.AppendNew(kinds, amount)
		namesByAmount[amount] = append(namesByAmount[amount], name)
		isPlain = isPlain && !strings.Contains(amount, " ") && !strings.ContainsFunc(name, unicode.IsDigit)
	}
	if isPlain {
		return strings.Join(plain, ", ")
	}
	grouped := lists.Map(kinds, func(amount string) string {
		if alike := namesByAmount[amount]; len(alike) > 1 {
			each := slices.Clone(amounts[alike[0]])
			each[0] += " each"
			return fmt.Sprintf("%s: %s", text.List(alike), strings.Join(each, plus))
		}
		return fmt.Sprintf("%s: %s", namesByAmount[amount][0], amount)
	})
	return strings.Join(grouped, "; ")
}

// AfterUndo fits a restored game to the one that it replaces: its question gets a new number, and its instructions say
// how to put the cards back.
func AfterUndo(restored, undone engine.State) {
	core := restored.Shared()
	if core.Real.Question != nil {
		core.AskForCard(*core.Real.Question)
	}
	ClearInstructions(restored)
	var sizes []string
	for _, id := range append(lists.Map(restored.Roster(), func(m engine.Member) engine.ID { return m.ID }), engine.GM) {
		if held := heldCounts(restored, id); held != heldCounts(undone, id) && held != "" {
			sizes = append(sizes, fmt.Sprintf("%s has %s", nameOf(restored.Roster(), id), held))
		}
	}
	if len(core.Deck.Cards) != len(undone.Shared().Deck.Cards) && core.Real.Question == nil {
		sizes = append(sizes, fmt.Sprintf("the deck has %d", len(core.Deck.Cards)))
	}
	if len(sizes) == 0 {
		return
	}
	line := engine.Say("Put the cards back as they were, so that %v", text.List(sizes))
	if core.Real.Question != nil {
		line = engine.Say("If any cards have moved since this one was named, put them back")
	}
	core.Real.Instructions.Lines = []engine.Text{line}
}

// heldCounts is the size of each of someone's hidden piles of real cards: "4 in “Hand”".
func heldCounts(game engine.State, id engine.ID) string {
	var counts []string
	for _, pile := range countables(Unwrap(game), id) {
		if pile.zone == engine.HandZone {
			counts = append(counts, fmt.Sprintf("%d in hand", pile.count))
		} else if pile.count > 0 {
			counts = append(counts, fmt.Sprintf("%d in “%s”", pile.count, pile.label))
		}
	}
	return strings.Join(counts, " and ")
}
