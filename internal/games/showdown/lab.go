package showdown

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

var sizeSpec = regexp.MustCompile(`^(\d+)\s*[xX×/]\s*(\d+)$`)

// SetUpFight reads a hero as a class, and a foe as a class, a pack's opponent or hand x health. A name may end in ":4x3".
func (r *Rules) SetUpFight(party, foes []string, options engine.Options) (engine.State, error) {
	env := &engine.Env{Chance: engine.NewSeeded(0)}
	state, err := r.New(engine.ModeTable, options, env)
	if err != nil {
		return nil, err
	}
	s := state.(*State)
	for _, spec := range party {
		if err := s.stage(spec, false, env); err != nil {
			return nil, fmt.Errorf("the hero %q: %w", spec, err)
		}
	}
	for _, spec := range foes {
		if err := s.stage(spec, true, env); err != nil {
			return nil, fmt.Errorf("the foe %q: %w", spec, err)
		}
	}
	return s, nil
}

// stage adds heroes as opponents too, which is the one move that takes a size, and then sets their side.
func (s *State) stage(spec string, foe bool, env *engine.Env) error {
	name, size, sized := strings.Cut(spec, ":")
	if foe && sizeSpec.MatchString(spec) {
		name, size, sized = "", spec, true
	}
	cmd := engine.Command{Actor: engine.GM, Verb: "add", Name: "Foe " + size, Args: map[string]string{}}
	class, noClass := s.rules.content.class(name)
	opponent, known := find(s.rules.content.Opponents, name)
	switch {
	case foe && name == "" && sized:
	case foe && known:
		cmd.Name, cmd.Args["foe"] = opponent.Name, opponent.Name
	case noClass == nil:
		cmd.Name, cmd.Args["class"] = class.Name, class.ID
	case foe:
		return errors.New("write hand x health, such as 3x2, or the name of a class or of an opponent in a pack")
	default:
		return noClass
	}
	if numbers := sizeSpec.FindStringSubmatch(size); numbers != nil {
		cmd.Args["hand"], cmd.Args["health"] = numbers[1], numbers[2]
	} else if sized {
		return fmt.Errorf("write its size as hand x health, such as %s:4x3", name)
	}
	if r := engine.Play(s, &cmd, env); r != nil {
		return r
	}
	s.Cast[len(s.Cast)-1].Foe = foe
	return nil
}

func (s *State) Restart(foesFirst bool, env *engine.Env) {
	s.Deck.Gather()
	s.GM.Hand = s.GM.Hand[:0]
	s.flipForTrump(env)
	s.refillGM(env)
	for i := range s.Cast {
		c := &s.Cast[i]
		size := c.size()
		for _, pile := range c.piles() {
			*pile = (*pile)[:0]
		}
		s.deal(c, size, env)
		if env.Logging() {
			env.Log(engine.Event{Actor: c.ID, Face: c.face(), Head: engine.Say("%v is dealt %v", engine.Strong(c.name()), slices.Concat(c.Hand, c.Other))})
		}
	}
	order := s.Fight.Order[:0]
	for _, foe := range [...]bool{foesFirst, !foesFirst} {
		for i := range s.Cast {
			if s.Cast[i].Foe == foe {
				order = append(order, s.Cast[i].ID)
			}
		}
	}
	s.startFight(order, env)
	s.settle(env)
}

// Curve is W15. With no trump given, each suit is as likely.
func (r *Rules) Curve(a engine.Attempt) (engine.Curve, error) {
	curve := engine.Curve{Kind: "test", Scale: "target"}
	s, err := r.newState(a.Options)
	if err == nil {
		err = s.fitAttempt(&a)
	}
	if err != nil {
		return curve, err
	}
	pool, err := a.Pool()
	if err != nil {
		return curve, err
	}
	trumps, trump := card.Suits[:], "any suit"
	if a.Trump != card.NoSuit {
		trumps, trump = []card.Suit{a.Trump}, a.Trump.Name()
	}
	curve.About = fmt.Sprintf("A skill test with the best of %s, and %s as trump", a.Cards(), trump)
	first, last := 3, 2*topValue-1
	if a.Against != nil {
		first, last = *a.Against, *a.Against
	}
	for target := first; target <= last; target++ {
		chance := new(big.Rat)
		for _, s.Trump = range trumps {
			chance.Add(chance, a.Chance(pool, func(held, flip card.Card) bool { return s.sumValue(held)+s.sumValue(flip)+a.Modifier > target }))
		}
		point := engine.CurvePointOf(target, chance.Quo(chance, big.NewRat(int64(len(trumps)), 1)))
		for _, rung := range r.content.Chart {
			if rung.Target == target {
				point.Label = rung.Name
			}
		}
		curve.Points = append(curve.Points, point)
	}
	return curve, nil
}

// fitAttempt fills in the size of the hand, and refuses what Showdown has no rule for.
func (s *State) fitAttempt(a *engine.Attempt) error {
	usual := 0
	if a.Class != "" {
		class, err := s.rules.content.class(a.Class)
		if err != nil {
			return err
		}
		usual = class.size(s.Settings).Hand
	}
	switch a.Size = cmp.Or(a.Size, len(a.Hand), usual); {
	case a.Untrained:
		return errors.New("in Showdown nobody is untrained")
	case a.Size == 0:
		return errors.New("give a hand size, a class or a hand")
	case a.Size < 1 || a.Size > handLimit:
		return fmt.Errorf("the hand size must be from 1 to %d, not %d (W7)", handLimit, a.Size)
	case a.Modifier < -maxModifier || a.Modifier > maxModifier:
		return fmt.Errorf("the modifier must be from %d to %d, not %d", -maxModifier, maxModifier, a.Modifier)
	case a.Against != nil && (*a.Against < 1 || *a.Against > maxTarget):
		return fmt.Errorf("the target must be from 1 to %d, not %d (W15)", maxTarget, *a.Against)
	}
	return nil
}

var labSetup = engine.LabSetup{
	Party:      []string{"Fighter", "Thief", "Priest", "Gunslinger"},
	Foes:       []string{"Captain Rusk", "Deputy", "Deputy", "Deputy", "Bandit"},
	HeroHint:   "Class, hand x health: thief:4x3",
	FoeHint:    "3 bandits, or hand x health: 3x2",
	ChartAbout: "Chance to pass a skill test by target, playing the best card of a fresh hand.",
	ChartRule:  "W16",
	ChartLines: []engine.ChartLine{
		{Label: "Hand of", Attempt: engine.Attempt{Size: 5}},
		{Label: "Hand of", Attempt: engine.Attempt{Size: 3}},
		{Label: "Hand of", Attempt: engine.Attempt{Size: 2}},
	},
	LargestHand: 12,
}
