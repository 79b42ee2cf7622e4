// This file implements engine.LabRules and engine.Simulable: setting fights up, restarting them, and the chance of a
// test.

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
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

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
	LargestHand: content.HandLimit,
}

// sizePattern matches a size written as hand x health.
var sizePattern = regexp.MustCompile(`^(\d+)\s*[xX×/]\s*(\d+)$`)

// SetUpFight reads a hero as a class, and a foe as a class, a pack's opponent or a size such as "3x2". A name may end
// in a size, as in "thief:4x3".
func (r *Rules) SetUpFight(party, foes []string, options engine.Options) (engine.State, error) {
	env := &engine.Env{Chance: engine.NewSeeded(0)}
	state, err := r.New(engine.ModeTable, options, env)
	if err != nil {
		return nil, err
	}
	s := state.(*State)
	for _, spec := range party {
		if err := s.addFighter(spec, false, env); err != nil {
			return nil, fmt.Errorf("the hero %q: %w", spec, err)
		}
	}
	for _, spec := range foes {
		if err := s.addFighter(spec, true, env); err != nil {
			return nil, fmt.Errorf("the foe %q: %w", spec, err)
		}
	}
	s.Duel = len(party) == 1 && len(foes) == 1 && r.namesClass(foes[0])
	return s, nil
}

// namesClass is whether a foe is written as a class. One such foe against one hero is a duel, in which both sides play
// alike.
func (r *Rules) namesClass(spec string) bool {
	name, _, _ := strings.Cut(spec, ":")
	_, isOpponent := content.Find(r.pack.Opponents, name)
	_, err := r.pack.ClassByID(name)
	return err == nil && !isOpponent
}

// addFighter adds one character of a lab fight. Heroes too are added as opponents, since only that command takes a
// size, and then change sides.
func (s *State) addFighter(spec string, foe bool, env *engine.Env) error {
	name, size, sized := strings.Cut(spec, ":")
	if foe && sizePattern.MatchString(spec) {
		name = ""
		size = spec
		sized = true
	}
	cmd := engine.Command{Actor: engine.GM, Verb: verbAdd, Name: "Foe " + size, Args: map[string]string{}}
	class, unknownClass := s.rules.pack.ClassByID(name)
	opponent, known := content.Find(s.rules.pack.Opponents, name)
	switch {
	case foe && name == "" && sized: // a size is all that it needs
	case foe && known:
		cmd.Name = opponent.Name
		cmd.Args["foe"] = opponent.Name
	case unknownClass == nil:
		cmd.Name = class.Name
		cmd.Args["class"] = class.ID
	case foe:
		return errors.New("write hand x health, such as 3x2, or the name of a class or of an opponent in a pack")
	default:
		return unknownClass
	}
	if numbers := sizePattern.FindStringSubmatch(size); numbers != nil {
		cmd.Args["hand"] = numbers[1]
		cmd.Args["health"] = numbers[2]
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
			head := engine.Say("%v is dealt %v", engine.Strong(c.name()), slices.Concat(c.Hand, c.Other))
			env.Log(engine.Event{Actor: c.ID, Face: c.face(), Head: head})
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
	s.playAutomatic(env)
}

// KnownTo keeps the opponents' plans from a hero, and from anyone what others have peeked at or have named for a
// power. Nothing else is hidden but cards.
func (s *State) KnownTo(actor engine.ID) engine.State {
	hasPlan := func(c *Character) bool { return c.Plan != engine.Nobody }
	c := s.character(actor)
	hidesPlans := c != nil && !c.Foe && s.count(hasPlan) > 0
	if !hidesPlans && len(s.Powers.Glimpses) == 0 && !s.Powers.IsBusy() {
		return s
	}
	known := &State{}
	known.copyFrom(s)
	for i := range known.Cast {
		if hidesPlans {
			known.Cast[i].Plan = engine.Nobody
		}
	}
	queue := &known.Powers
	queue.Glimpses = slices.DeleteFunc(queue.Glimpses, func(g power.Glimpse) bool { return g.By != actor })
	for _, use := range []*power.Use{&queue.Main, &queue.Reaction} {
		if use.Bearer != actor {
			use.Named = nil
		}
	}
	return known
}

// FitHiddenChoices takes a card that another player put face down to be the best that they held.
func (s *State) FitHiddenChoices(actor engine.ID) {
	for i := range s.Action.Participants {
		p := &s.Action.Participants[i]
		c := s.characterOrGM(p.Who)
		if p.Who == actor || len(p.Played) == 0 || !p.isFaceDown() || s.unleashing(c) {
			continue
		}
		played := p.Played[0]
		best := s.playable(c, c.Hand).high
		better := s.strength(best) > s.strength(played) || c.blocked(played)
		if best != card.None && better {
			c.Hand[slices.Index(c.Hand, best)] = played
			p.Played[0] = best
		}
	}
}

func (s *State) ReadFightStatus(into *engine.FightStatus) {
	into.Round = s.Fight.Round
	into.Next = engine.Nobody
	into.Answer = s.Asking != questionNone
	if len(s.Awaited) > 0 {
		into.Next = s.Awaited[0]
	}
	if into.Answer && len(into.Fighters) > 0 {
		return // the fighters are counted again once the question is closed
	}
	into.Clear()
	for i := range s.Cast {
		c := &s.Cast[i]
		isFoe := s.sideOf(i) == engine.Foes
		if c.isSummoned() {
			into.AddSummoned(c.ID, isFoe, c.life(), c.Summoner)
		} else {
			into.Add(c.ID, isFoe, c.life(), c.Dead)
		}
	}
	drawn := s.duelOver() && s.duelWinner() == nil
	bothStand := into.Life[engine.Heroes] > 0 && into.Life[engine.Foes] > 0
	into.StandOff = bothStand && (drawn || s.isStandOff())
}

// Curve is the chance of a skill test at each target (W15). With no trump given, each suit is as likely.
func (r *Rules) Curve(a engine.Attempt) (engine.Curve, error) {
	curve := engine.Curve{Kind: "test", Scale: "target"}
	s, err := r.newState(a.Options)
	if err != nil {
		return curve, err
	}
	if err := s.completeAttempt(&a); err != nil {
		return curve, err
	}
	pool, err := a.Pool()
	if err != nil {
		return curve, err
	}
	trumps := card.Suits[:]
	trumpName := "any suit"
	if a.Trump != card.NoSuit {
		trumps = []card.Suit{a.Trump}
		trumpName = a.Trump.Name()
	}
	curve.About = fmt.Sprintf("A skill test with the best of %s, and %s as trump", a.Cards(), trumpName)
	first := 3
	last := 2*topValue - 1
	if a.Against != nil {
		first = *a.Against
		last = *a.Against
	}
	for target := first; target <= last; target++ {
		passes := func(held, flip card.Card) bool { return s.sumValue(held)+s.sumValue(flip)+a.Modifier > target }
		sum := new(big.Rat)
		for _, trump := range trumps {
			s.Trump = trump
			sum.Add(sum, a.Chance(pool, passes))
		}
		mean := sum.Quo(sum, big.NewRat(int64(len(trumps)), 1))
		point := engine.CurvePointOf(target, mean)
		point.Label = r.pack.TargetName(target)
		curve.Points = append(curve.Points, point)
	}
	return curve, nil
}

// completeAttempt fills in the size of the hand, and refuses what Showdown has no rule for.
func (s *State) completeAttempt(a *engine.Attempt) error {
	usual := 0
	if a.Class != "" {
		class, err := s.rules.pack.ClassByID(a.Class)
		if err != nil {
			return err
		}
		usual = class.SizeUnder(s.Settings.classSizes()).Hand
	}
	a.Size = cmp.Or(a.Size, len(a.Hand), usual)
	switch {
	case a.Untrained:
		return errors.New("in Showdown nobody is untrained")
	case a.Size == 0:
		return errors.New("give a hand size, a class or a hand")
	case a.Size < 1 || a.Size > content.HandLimit:
		return fmt.Errorf("the hand size must be from 1 to %d, not %d (W7)", content.HandLimit, a.Size)
	case a.Modifier < -maxModifier || a.Modifier > maxModifier:
		return fmt.Errorf("the modifier must be from %d to %d, not %d", -maxModifier, maxModifier, a.Modifier)
	case a.Against != nil && (*a.Against < 1 || *a.Against > content.MaxTarget):
		return fmt.Errorf("the target must be from 1 to %d, not %d (W15)", content.MaxTarget, *a.Against)
	}
	return nil
}
