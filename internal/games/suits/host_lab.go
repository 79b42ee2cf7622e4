package suits

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// What the lab and the simulator need of the game: see engine.LabRules and engine.Simulable.

var labSetup = engine.LabSetup{
	Party:      []string{"Warrior", "Rogue", "Mage", "Priest"},
	Foes:       []string{"Troll", "Troll", "Orc", "Orc", "Orc"},
	HeroHint:   "Class and Level, as in warrior:6",
	FoeHint:    "3 goblins, or toughness x hits: 9x4",
	ChartAbout: "Chance to pass a check by difficulty, playing the best card of a fresh hand.",
	ChartRule:  "S5",
	ChartLines: []engine.ChartLine{
		{Label: "Trained, Level", Attempt: engine.Attempt{Size: 8}},
		{Label: "Trained, Level", Attempt: engine.Attempt{Size: 4}},
		{Label: "Untrained, Level", Attempt: engine.Attempt{Size: 4, Untrained: true}},
	},
	LargestHand: 20,
}

var monsterSpec = regexp.MustCompile(`^(\d+)\s*[xX×]\s*(\d+)(?::(\w+))?$`)

// SetUpFight reads a hero as a class or a ready-made hero. A foe may also be a pack's monster or rival, or toughness x
// hits. A character may end in a Level, as in "warrior:6", and toughness x hits in a trump, as in "6x4:clubs".
// Like the heroes of the sample fight, everyone has been granted their miracles.
func (rules *Rules) SetUpFight(party, foes []string, chosen engine.Options) (engine.State, error) {
	s, err := rules.newState(chosen)
	if err != nil {
		return nil, err
	}
	env := &engine.Env{Chance: engine.NewSeeded(0)}
	for _, spec := range party {
		if err := s.addLabCharacter(strings.TrimSpace(spec), false, env); err != nil {
			return nil, fmt.Errorf("the hero %q: %w", spec, err)
		}
	}
	for _, spec := range foes {
		if err := s.addLabFoe(strings.TrimSpace(spec), env); err != nil {
			return nil, fmt.Errorf("the foe %q: %w", spec, err)
		}
	}
	s.surveyPowers()
	return s, nil
}

func (s *State) addLabFoe(spec string, env *engine.Env) error {
	cmd := engine.Command{Actor: engine.GM, Verb: engine.VerbAddFoe, Args: map[string]string{"from": spec}}
	if parts := monsterSpec.FindStringSubmatch(spec); parts != nil {
		cmd.Name = "Foe " + parts[1] + "x" + parts[2]
		cmd.Args = map[string]string{"toughness": parts[1], "hits": parts[2], "trump": parts[3]}
	} else if content.Find(s.rules.Monsters, spec) == nil {
		return s.addLabCharacter(spec, true, env)
	}
	if r := engine.Play(s, &cmd, env); r != nil {
		return r
	}
	return nil
}

func (s *State) addLabCharacter(spec string, foe bool, env *engine.Env) error {
	name, level, levelled := strings.Cut(spec, ":")
	ready := cmp.Or(content.Find(s.rules.Heroes, name), content.Find(s.rules.Rivals, name))
	var who content.ReadyMade
	switch class := content.Find(s.rules.Classes, name); {
	case class != nil:
		who = content.ReadyMade{Name: class.Name, Class: class.Name}
	case ready != nil:
		who = *ready
	case foe:
		return errors.New("write toughness x hits, such as 9x4, or the name of a class or of an opponent in a pack")
	default:
		return s.checkClassName(name)
	}
	if levelled {
		var err error
		who.Level, err = strconv.Atoi(level)
		if err != nil || who.Level < 1 || who.Level > content.MaxLevel {
			return fmt.Errorf("the Level must be a whole number from 1 to %d", content.MaxLevel)
		}
	}
	if r := s.Deck.CheckDeal(who.StartingLevel()); r != nil {
		return r
	}
	who.Name = s.freeName(who.Name, 1)
	c := s.addCharacter(s.rules.profileOf(who), foe, who.StartingLevel(), env)
	for m := range c.allMiracles {
		c.grantWithoutPrayer(m.Name)
	}
	return nil
}

func (s *State) Restart(foesFirst bool, env *engine.Env) {
	if env.Logging() {
		s.narrate(env, func(env *engine.Env) { s.restart(foesFirst, env) })
	} else {
		s.restart(foesFirst, env)
	}
}

func (s *State) restart(foesFirst bool, env *engine.Env) {
	s.Deck.Gather()
	if env.Logging() {
		env.Log(gmEvent(engine.Say("The hands are dealt"), "S2"))
	}
	for i := range s.Cast {
		if c := &s.Cast[i]; !c.isMonster() {
			c.Hand = c.Hand[:0]
			s.draw(c, c.Level, env)
		}
	}
	fight := fightCommand(foesFirst)
	s.doFight(nil, &fight, env)
	s.playAutomatic(env)
	s.keepAlwaysBonuses()
}

// guessedToughness is what a bot takes a hidden toughness to be.
const guessedToughness = 7

func (s *State) KnownTo(actor engine.ID) engine.State { return s.knownToActor(actor) }

func (s *State) knownToActor(actor engine.ID) *State {
	viewer := engine.Viewer{Runs: []engine.ID{actor}}
	if c := s.character(actor); c != nil && c.Foe {
		viewer.Watches = []engine.ID{engine.GM}
	}
	return s.guessedBy(viewer)
}

// guessedBy is the state with a guess in place of each toughness that a viewer may not know.
func (s *State) guessedBy(viewer engine.Viewer) *State {
	known := s.knownTo(viewer)
	for c := range known.everyone {
		if c.redacted {
			c.Toughness = guessedToughness
		}
	}
	return known
}

// FitHiddenChoices has nothing to do: no choice in Four Suits depends on cards that a new deal would change.
func (*State) FitHiddenChoices(engine.ID) {}

func (s *State) ReadFightStatus(into *engine.FightStatus) {
	into.Round = s.Round
	into.Next = engine.Nobody
	into.Answer = len(s.Action.Asked) > 0
	if into.Answer {
		into.Next = s.Action.Asked[0]
		// Life is counted again once the action is over.
		if len(into.Fighters) > 0 {
			return
		}
	}
	into.Clear()
	var t tally
	for i := range s.Cast {
		c := &s.Cast[i]
		life := c.life()
		t.add(c, life)
		if c.Summoner == engine.Nobody {
			into.Add(c.ID, c.Foe, life, false) // nobody dies in Four Suits
		} else {
			into.AddSummoned(c.ID, c.Foe, life, c.Summoner)
		}
	}
	result := s.outcomeOf(&t)
	into.StandOff = result == standOff
	switch {
	case into.Answer || !s.inRounds():
	case result == undecided:
		into.Next = s.nextToAct()
	default:
		into.Next = engine.GM
	}
}

// nextToAct is the first in the cast who has a turn left, or else the GM.
func (s *State) nextToAct() engine.ID {
	for i := range s.Cast {
		if c := &s.Cast[i]; c.Foe == s.FoesHalf && c.Actions < actionsPerRound && s.hasTurn(c) {
			return c.ID
		}
	}
	return engine.GM
}

// life is how many hits or how much damage it would take to put a character out.
func (c *Character) life() int {
	if c.Fled || c.Absent() {
		return 0
	}
	return c.Hits + c.Level - c.Damage // a monster has only hits, and a character none
}

// LeftOut names the powers and abilities that the GM rules on. Bots weigh all the others.
func (s *State) LeftOut() (names []string) {
	for c := range s.everyone {
		names = s.powers(nil).LeftOut(c.ID, names)
	}
	return names
}

// Curve is the chance to pass a check at each difficulty (S5 to S7).
func (rules *Rules) Curve(a engine.Attempt) (engine.Curve, error) {
	curve := engine.Curve{Kind: "check", Scale: "difficulty"}
	s, err := rules.newState(a.Options)
	if err != nil {
		return curve, err
	}
	t, who, err := s.readAttempt(&a)
	if err != nil {
		return curve, err
	}
	unseen, err := a.Pool()
	if err != nil {
		return curve, err
	}
	curve.About = fmt.Sprintf("%s, with the best of %s", who, a.Cards())
	first, last := content.MinDifficulty, content.MaxDifficulty
	if a.Against != nil {
		first, last = *a.Against, *a.Against
	}
	for difficulty := first; difficulty <= last; difficulty++ {
		chance := s.poolOf(unseen).randomHandToExceed(&t, a.Size, difficulty)
		if len(a.Hand) > 0 {
			chance = a.Chance(unseen, func(held, flip card.Card) bool {
				return s.passes(&t, held, flip, difficulty)
			})
		}
		curve.Points = append(curve.Points, engine.CurvePointOf(difficulty, chance))
	}
	return curve, nil
}

// passes is whether a card passes a check, given the card that would be flipped for trump.
func (s *State) passes(t *Total, played, flip card.Card, difficulty int) bool {
	if !t.isTrump(played) {
		flip = card.None
	}
	return s.mayPlay(t, played) && s.totalWithFlip(t.with(played), s.value(flip)) > difficulty
}

// readAttempt fills in the Level, and gives the check's total before its card, and a name for the check.
func (s *State) readAttempt(a *engine.Attempt) (t Total, about string, err error) {
	a.Size = cmp.Or(a.Size, len(a.Hand), content.StartingLevel)
	t = Total{Suit: a.Trump, Modifier: a.Modifier}
	about = "A trained check with " + a.Trump.Name() + " as trump"
	if a.Class != "" {
		class := content.Find(s.rules.Classes, a.Class)
		if class == nil {
			return t, "", s.checkClassName(a.Class)
		}
		if a.Trump != card.NoSuit && a.Trump != class.Trump {
			return t, "", fmt.Errorf("a %s’s trump is %s, not %s (S3)", class.Name, class.Trump.Name(), a.Trump.Name())
		}
		t.Suit, about = class.Trump, "A "+class.Name+"’s trained check"
	}
	switch {
	case a.Untrained:
		t.Suit = card.NoSuit
		t.Untrained = true
		about = "An untrained check"
	case t.Suit != card.NoSuit:
	case len(a.Hand)+len(a.Seen) > 0:
		return t, "", errors.New("give a class, since its trump suit matters with these cards")
	default:
		t.Suit, about = card.Clubs, "A trained check" // with whole packs, any suit gives the same
	}
	err = cmp.Or(
		content.ValidateRange("Level", a.Size, 1, content.MaxLevel),
		content.ValidateRange("modifier", a.Modifier, -content.MaxBonus, content.MaxBonus),
	)
	if a.Against != nil {
		err = cmp.Or(err, content.ValidateRange("difficulty", *a.Against, content.MinDifficulty, content.MaxDifficulty))
	}
	return t, about, err
}
