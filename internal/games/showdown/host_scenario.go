// This file implements engine.ScenarioRules: the position that a scenario starts from, and the values that it can
// expect.

package showdown

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Setup is the position that a scenario starts from. Nothing is dealt.
type Setup struct {
	Trump  card.Suit        `json:"trump,omitempty"`
	GMHand card.Pile        `json:"gm-hand,omitempty"`
	Cast   []SetupCharacter `json:"cast,omitempty"`
	rules  *Rules
}

// SetupCharacter is a character in a Setup.
type SetupCharacter struct {
	Name  string `json:"name"`
	Class string `json:"class,omitempty"`
	// Side is "heroes" or "opponents". If it is left out, those with a class are heroes.
	Side        string    `json:"side,omitempty"`
	Hand        card.Pile `json:"hand,omitempty"`
	Other       card.Pile `json:"other,omitempty"`
	Predictions card.Pile `json:"predictions,omitempty"`
	Health      card.Pile `json:"health,omitempty"`
	FaceUp      card.Pile `json:"face-up,omitempty"`
	Wounds      card.Pile `json:"wounds,omitempty"`
	// Powers are added to those of the class, and the row and the reach replace the class's (W30, W31).
	Powers []power.Power `json:"powers,omitempty"`
	power.Position
}

func (r *Rules) NewSetup() engine.Setup { return &Setup{rules: r} }

func (setup *Setup) Arrange(with engine.Arrangement, env *engine.Env) (engine.State, error) {
	s, err := setup.rules.newState(with.Options)
	if err != nil {
		return nil, err
	}
	s.Scripted = true
	s.Trump = setup.Trump
	s.GM.Hand = slices.Clone(setup.GMHand)
	s.GM.HandSize = len(setup.GMHand)
	for i := range setup.Cast {
		if err := s.addFromSetup(&setup.Cast[i]); err != nil {
			return nil, fmt.Errorf("%q in the cast: %w", setup.Cast[i].Name, err)
		}
	}
	s.surveyPowers()
	if err := with.Deal(s); err != nil {
		return nil, err
	}
	if s.Trump == card.NoSuit {
		s.flipForTrump(env)
	}
	return s, nil
}

func (s *State) addFromSetup(p *SetupCharacter) error {
	if r := engine.CheckNewcomer(s.Roster(), p.Name); r != nil {
		return r
	}
	c := Character{
		ID: s.NewID(), HandSize: len(p.Hand),
		Hand: p.Hand, Other: p.Other, Predictions: p.Predictions,
		FaceDown: p.Health, FaceUp: p.FaceUp, Wounds: p.Wounds,
	}
	switch p.Side {
	case "":
		c.Foe = p.Class == ""
	case "heroes", "opponents":
		c.Foe = p.Side == "opponents"
	default:
		return fmt.Errorf("the side is heroes or opponents, not %q", p.Side)
	}
	profile := Profile{Name: p.Name}
	if p.Class != "" {
		class, err := s.rules.pack.ClassByID(p.Class)
		if err != nil {
			return err
		}
		profile.Class = class
		c.HandSize = class.SizeUnder(s.Settings.classSizes()).Hand
	}
	own, err := s.readOwnPowers(p, c.Foe)
	if err != nil {
		return err
	}
	profile.Class = profile.Class.With(own, p.Position)
	c.Back = profile.Class.StartsBack()
	profile.Face = cmp.Or(profile.Class.Face, content.DefaultFoeFace)
	c.Profile = engine.NewDoc(profile)
	if len(p.Other) > 0 && !c.has(content.TwoHands) {
		return checkHasPower(&c, content.TwoHands)
	}
	if len(p.Predictions) > 0 && !c.has(content.Foresee) {
		return checkHasPower(&c, content.Foresee)
	}
	engine.Extend(&s.Cast).copyFrom(&c)
	return nil
}

// readOwnPowers checks the powers and the position that a scenario gives a character.
func (s *State) readOwnPowers(p *SetupCharacter, isOpponent bool) ([]power.Power, error) {
	context := content.ClassContext
	if isOpponent {
		context = content.OpponentContext
	}
	own, err := content.NormalizePowers(context, p.Powers)
	if err != nil {
		return nil, err
	}
	hasOpponent := func(name string) bool { return content.IndexOf(s.rules.pack.Opponents, name) >= 0 }
	badReference := power.CheckAllReferences("powers", own, hasOpponent, tableOptions.Offered())
	return own, cmp.Or(p.NormalizePosition(), badReference)
}

func (s *State) Observe(who engine.ID, key string) (any, error) {
	if who == engine.Nobody {
		return s.observeTable(key)
	}
	c := s.characterOrGM(who)
	if c == nil {
		c = &Character{} // those who have left hold nothing
	}
	piles := map[string]card.Pile{
		engine.HandZone: c.Hand, zoneOther: c.Other, zonePredictions: c.Predictions, zoneSetAside: c.SetAside,
		zoneStudy: c.Unleashed, "face-up": c.FaceUp, "wounds": c.Wounds,
	}
	if pile, ok := piles[key]; ok {
		return slices.Clone(pile), nil
	}
	if value, ok := c.ObserveStatus(key); ok {
		return value, nil
	}
	switch key {
	case "face-down":
		return len(c.FaceDown), nil
	case "dead":
		return c.Dead, nil
	case "bleeding":
		return c.Bleeding, nil
	case "row":
		return power.RowName(c.Back), nil
	case "held":
		return s.isHeld(c), nil
	case "fled":
		return c.Fled, nil
	case "bonuses":
		return append([]string{}, lists.Map(c.Bonuses, func(b power.Bonus) string { return b.Name })...), nil
	}
	for _, kind := range effectKinds {
		if key == kind.scenarioKey {
			_, rounds := s.effectOn(who, kind.power)
			return rounds, nil
		}
	}
	return nil, fmt.Errorf("a character has no %q: the keys are hand, other, predictions, set-aside, study, "+
		"face-down, face-up, wounds, dead, bleeding, poisoned, shielded, absent, conditions, "+
		"bonuses, held, fled and row", key)
}

func (s *State) observeTable(key string) (any, error) {
	if value, ok := s.ObserveShared(key); ok {
		return value, nil
	}
	switch key {
	case "trump":
		return s.Trump.String(), nil
	case "turn":
		if c := s.current(); c != nil {
			return c.name(), nil
		}
		return "", nil
	case "round":
		return s.Fight.Round, nil
	case "gm-hand":
		return slices.Clone(s.GM.Hand), nil
	}
	return nil, fmt.Errorf(
		"%q is neither a character nor one of result, trump, turn, round, gm-hand, deck, discards and packs", key,
	)
}
