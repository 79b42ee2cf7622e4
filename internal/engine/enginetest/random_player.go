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
func Pick(moves []engine.Move, rng *engine.Seeded) (engine.Command, bool) {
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
			total += w
			if rng.IntN(total) < w {
				chosen = &moves[i]
			}
		}
	}
	if chosen == nil {
		return engine.Command{}, false
	}
	return Fill(chosen, rng), true
}

// PickLegal is Pick for someone who has the state, and so can try again until a command is legal.
func PickLegal(s engine.State, moves []engine.Move, rng *engine.Seeded) (engine.Command, bool) {
	for range 50 {
		if cmd, found := Pick(moves, rng); !found || engine.Check(s, &cmd) == nil {
			return cmd, found
		}
	}
	return engine.Command{}, false
}

// Fill chooses a move's targets, cards and fields.
func Fill(m *engine.Move, rng *engine.Seeded) engine.Command {
	cmd := m.Default()
	if c := m.Targets; c != nil && (len(c.Suggested) < c.Min || oneIn(2, rng)) {
		cmd.Targets = pickSome(c.Options, c.Min, c.Max, rng)
	}
	if c := m.Cards; c != nil && (len(c.Suggested) == 0 || oneIn(2, rng)) {
		cmd.Cards = pickSome(choosable(c), c.Min, c.Max, rng)
	}
	values := map[string]string{}
	for _, f := range m.Fields {
		values[f.Key] = f.Default
		isShown := f.When == "" || slices.Contains(f.Is, values[f.When])
		if isShown && (oneIn(3, rng) || f.Kind == engine.FieldLadder) {
			values[f.Key] = fieldValue(&f, rng)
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

func fieldValue(f *engine.Field, rng *engine.Seeded) string {
	switch {
	case f.Kind == engine.FieldNumber && oneIn(12, rng):
		return strconv.Itoa(f.Max)
	case f.Kind == engine.FieldNumber:
		return strconv.Itoa(between(f.Min, min(f.Max, max(f.Min, 0)+6), rng))
	case f.Kind == engine.FieldToggle:
		return pickOne([]string{"true", ""}, rng)
	case f.Kind == engine.FieldChoices:
		return strings.Join(pickSome(engine.Values(f.Choices), f.Min, f.Max, rng), ",")
	case f.Kind == engine.FieldFace:
		return pickOne([]string{"goblin", "knight"}, rng)
	case len(f.Choices) > 0 && (!f.Open || !oneIn(8, rng)):
		return pickOne(f.Choices, rng).Value
	}
	return pickOne(words, rng)
}

// RandomOptions picks a value for each table option or standing order, the default as often as all the others.
func RandomOptions(offered []engine.Option, rng *engine.Seeded) engine.Options {
	chosen := engine.Options{}
	for _, option := range offered {
		chosen[option.ID] = option.Choices[0].Value
		if len(option.Choices) > 1 && oneIn(2, rng) {
			chosen[option.ID] = pickOne(option.Choices[1:], rng).Value
		}
	}
	return chosen
}

func oneIn(n int, rng *engine.Seeded) bool { return rng.IntN(n) == 0 }

func between(least, most int, rng *engine.Seeded) int {
	return least + rng.IntN(max(most-least, 0)+1)
}

func pickOne[T any](items []T, rng *engine.Seeded) T { return items[rng.IntN(len(items))] }

// pickSome is from least to most of the items, usually few, in any order.
func pickSome[T any](items []T, least, most int, rng *engine.Seeded) []T {
	n := between(least, min(most, len(items)), rng)
	if oneIn(2, rng) {
		n = between(least, n, rng)
	}
	left := slices.Clone(items)
	var chosen []T
	for len(chosen) < n && len(left) > 0 {
		i := rng.IntN(len(left))
		chosen = append(chosen, left[i])
		left = slices.Delete(left, i, i+1)
	}
	return chosen
}
