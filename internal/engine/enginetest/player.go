package enginetest

import (
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Everyone is a viewer who runs the GM and every character.
func Everyone(s engine.State) engine.Viewer {
	viewer := engine.Viewer{Runs: []engine.ID{engine.GM}}
	for _, m := range s.Roster() {
		viewer.Runs = append(viewer.Runs, m.ID)
	}
	return viewer
}

// Moves lists the moves of all of a view's roles.
func Moves(view engine.View) []engine.Move {
	var moves []engine.Move
	for _, role := range view.Roles {
		moves = append(moves, role.Moves...)
	}
	return moves
}

// weight favours the moves that take a fight somewhere over those that end or interrupt it.
func weight(m *engine.Move) int {
	switch {
	case m.Refusal != nil:
		return 0
	case m.Group == engine.GroupAnswer && m.Decline:
		return 150
	case m.Group == engine.GroupAnswer:
		return 400
	case m.Group == engine.GroupAction && m.Primary:
		return 80
	case m.Group == engine.GroupAction && !m.Decline, m.Group == engine.GroupAside:
		return 30
	case m.Primary:
		return 25
	case m.Decline:
		return 10
	case m.Command.Verb == engine.VerbReturn:
		return 100
	case m.Command.Verb == engine.VerbRetire, m.Command.Verb == engine.VerbSitOut:
		return 1
	case m.Group == engine.GroupFlow, m.Group == engine.GroupCheck, m.Group == engine.GroupSheet:
		return 3
	}
	return 1
}

// Pick chooses one of the moves that can be played now and fills it in at random. The command fits the move's
// description, but a set of cards or a field's value may still be refused.
func Pick(moves []engine.Move, dice *engine.Seeded) (engine.Command, bool) {
	// A verb weighs the same however many characters have it, so that a crowd does not drown the GM out.
	sharing := map[string]int{}
	for _, m := range moves {
		if m.Refusal == nil {
			sharing[m.Command.Verb]++
		}
	}
	const scale = 1000
	var chosen *engine.Move
	total := 0
	for i := range moves {
		if w := weight(&moves[i]); w > 0 {
			w = w*scale/sharing[moves[i].Command.Verb] + 1
			if total += w; dice.IntN(total) < w {
				chosen = &moves[i]
			}
		}
	}
	if chosen == nil {
		return engine.Command{}, false
	}
	return Fill(chosen, dice), true
}

// PickLegal is Pick for someone who has the state, and so can try again until a command is legal.
func PickLegal(s engine.State, moves []engine.Move, dice *engine.Seeded) (engine.Command, bool) {
	for range 50 {
		if cmd, found := Pick(moves, dice); !found || engine.Check(s, &cmd) == nil {
			return cmd, found
		}
	}
	return engine.Command{}, false
}

// Fill chooses a move's targets, cards and fields.
func Fill(m *engine.Move, dice *engine.Seeded) engine.Command {
	cmd := m.Default()
	if c := m.Targets; c != nil && (len(c.Suggested) < c.Min || oneIn(2, dice)) {
		cmd.Targets = some(c.Options, c.Min, c.Max, dice)
	}
	if c := m.Cards; c != nil && (len(c.Suggested) == 0 || oneIn(2, dice)) {
		cmd.Cards = some(choosable(c), c.Min, c.Max, dice)
	}
	values := map[string]string{}
	for _, f := range m.Fields {
		values[f.Key] = f.Default
		if (f.When == "" || slices.Contains(f.Is, values[f.When])) && (oneIn(3, dice) || f.Kind == engine.FieldLadder) {
			values[f.Key] = fieldValue(&f, dice)
			_ = cmd.Set(f.Key, values[f.Key]) // a number that does not parse leaves the default
		}
	}
	return cmd
}

func choosable(choice *engine.CardChoice) card.Pile {
	var pile card.Pile
	for _, option := range choice.Options {
		if option.Why == "" {
			pile.Add(option.Card)
		}
	}
	return pile
}

var words = []string{"Grub", "Old Nan", "Zoë", "O'Hara", "<b>%v %s</b>", "影"}

func fieldValue(f *engine.Field, dice *engine.Seeded) string {
	switch {
	case f.Kind == engine.FieldNumber && oneIn(12, dice):
		return strconv.Itoa(f.Max)
	case f.Kind == engine.FieldNumber:
		return strconv.Itoa(between(f.Min, min(f.Max, max(f.Min, 0)+6), dice))
	case f.Kind == engine.FieldToggle:
		return one([]string{"true", ""}, dice)
	case f.Kind == engine.FieldChoices:
		return strings.Join(some(engine.Values(f.Choices), f.Min, f.Max, dice), ",")
	case f.Kind == engine.FieldFace:
		return one([]string{"goblin", "knight"}, dice)
	case len(f.Choices) > 0 && (!f.Open || !oneIn(8, dice)):
		return one(f.Choices, dice).Value
	}
	return one(words, dice)
}

// RandomOptions picks a value for each table option or standing order, the default as often as all the others.
func RandomOptions(offered []engine.Option, dice *engine.Seeded) engine.Options {
	chosen := engine.Options{}
	for _, option := range offered {
		if chosen[option.ID] = option.Choices[0].Value; len(option.Choices) > 1 && oneIn(2, dice) {
			chosen[option.ID] = one(option.Choices[1:], dice).Value
		}
	}
	return chosen
}

func oneIn(n int, dice *engine.Seeded) bool { return dice.IntN(n) == 0 }

func between(least, most int, dice *engine.Seeded) int {
	return least + dice.IntN(max(most-least, 0)+1)
}

func one[T any](items []T, dice *engine.Seeded) T { return items[dice.IntN(len(items))] }

// some is from least to most of the items, usually few, in any order.
func some[T any](items []T, least, most int, dice *engine.Seeded) []T {
	n := between(least, min(most, len(items)), dice)
	if oneIn(2, dice) {
		n = between(least, n, dice)
	}
	left := slices.Clone(items)
	var chosen []T
	for len(chosen) < n && len(left) > 0 {
		i := dice.IntN(len(left))
		chosen, left = append(chosen, left[i]), slices.Delete(left, i, i+1)
	}
	return chosen
}
