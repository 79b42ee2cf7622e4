package power

import (
	"cmp"
	"slices"
)

// Effect is one thing that a power does. In a file it may be just its kind.
type Effect struct {
	Kind string `json:"kind"`
	// Target takes the place of the power's own.
	Target Target `json:"target,omitempty"`
	// Amount is how strong it is, such as an attack's bonus or the points healed.
	Amount int `json:"amount,omitempty"`
	// To is what a boost adds to: "attacks", "defences" or "checks".
	To string `json:"to,omitempty"`
	// Rounds is how long it lasts, where zero is the encounter. Once ends it with the action in progress.
	Rounds  int    `json:"rounds,omitempty"`
	Once    bool   `json:"once,omitempty"`
	Special string `json:"special,omitempty"`
	Monster string `json:"monster,omitempty"`

	// zeroAmount tells an amount that was written as 0 from one that was left out. Encoding never writes a 0.
	zeroAmount bool
}

func (e *Effect) UnmarshalJSON(data []byte) error {
	type mapping Effect
	written := struct {
		*mapping
		Amount *int `json:"amount"`
	}{mapping: (*mapping)(e)}
	err := decodeShortForm(data, &e.Kind, nil, &written)
	if written.Amount != nil {
		e.Amount = *written.Amount
		e.zeroAmount = e.Amount == 0
	}
	return err
}

// withDefaults fills in what the effect leaves out. An effect that names no kind is text.
func (e Effect) withDefaults() Effect {
	e.Kind = cmp.Or(lower(e.Kind), KindText)
	defaults := e.kind().defaults
	e.Target = lower(e.Target)
	e.Amount = cmp.Or(e.Amount, defaults.Amount)
	e.To = cmp.Or(lower(e.To), defaults.To)
	e.Special = cmp.Or(lower(e.Special), defaults.Special)
	return e
}

// A side is whom a kind of effect is usually for, which menus and bots try first.
type side uint8

const (
	// nobody is for a kind that takes no target.
	nobody side = iota
	friends
	enemies
)

// A kind is everything about one kind of effect. Each effect_KIND.go adds one to the table.
type kind struct {
	// word is its name in a pack, and order its place in lists, lowest first.
	word  string
	order int
	// label and hint offer it in a form.
	label, hint string
	// onlyIn is set for a kind that one game lacks.
	onlyIn Game
	// params are the keys that it takes. Any other is refused.
	params   []param
	defaults Effect

	meantFor side
	// defaultsToBearer is set if it falls on the bearer when a command leaves out a target of "any".
	defaultsToBearer bool
	// reachesFallen is set if its target need not be standing.
	reachesFallen bool

	// senseless says why the effect makes no sense in its power, or gives nothing. It may be nil.
	senseless func(w wording) string
	// describe completes a card's sentence, as an order to the bearer: "draw 2 cards".
	describe func(w wording) string

	// unfit says why the effect cannot be used on a target, as a format for their name, or gives nothing.
	// isIdle is whether it would be allowed, but change nothing. Both go by public facts, and may be nil.
	unfit  func(c call) string
	isIdle func(c call) bool
	// apply carries the effect out on one target. If it asks a question, it is called again after the answer.
	apply func(c call)

	// worth is the good that it would do the bearer's side, in damage. It goes by public facts, except for an attack.
	worth func(c call) float64
	// reason is why a bot chose it, as a format in which %[1]s is the power's name and %[2]s the target's.
	reason string
}

var (
	kinds []*kind
	// textKind stands in for a kind that this version does not know.
	textKind *kind
)

// addKind is called from the init function of each kind's file.
func addKind(k *kind) {
	kinds = append(kinds, k)
	slices.SortFunc(kinds, func(a, b *kind) int { return a.order - b.order })
	if k.word == KindText {
		textKind = k
	}
}

func (e *Effect) kind() *kind {
	for _, k := range kinds {
		if k.word == e.Kind {
			return k
		}
	}
	return textKind
}

// gameKinds is the kinds that the game has.
func (c Context) gameKinds() []*kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(k *kind) bool { return k.onlyIn != 0 && k.onlyIn != c.Game })
}
