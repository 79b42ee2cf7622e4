package showdown

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// sight is a state as one viewer knows it.
type sight struct {
	*State
	viewer engine.Viewer
	unseen card.Counts
}

func (s *State) sightOf(viewer engine.Viewer) *sight {
	return &sight{State: s, viewer: viewer, unseen: engine.Unseen(s, viewer)}
}

func (s *State) View(viewer engine.Viewer) engine.View {
	v, view := s.sightOf(viewer), engine.NewView(s)
	view.Phase, view.Round = s.phase(), s.Fight.Round
	if s.Trump != card.NoSuit {
		view.Suit, view.SuitLabel = s.Trump, "Trump"
	}
	view.Prompt, view.Comparison = s.tablePrompt(), s.clash(viewer)
	for _, c := range s.inOrderOfPlay() {
		view.Cast = append(view.Cast, v.figure(c))
	}
	for _, id := range viewer.Runs {
		if c := s.holder(id); c != nil {
			view.Roles = append(view.Roles, v.role(c))
		}
	}
	return view
}

func (s *State) phase() string {
	switch c := s.current(); {
	case c != nil:
		return fmt.Sprintf("Round %d · %s’s turn", s.Fight.Round, c.name())
	case s.fighting():
		return fmt.Sprintf("Round %d", s.Fight.Round)
	case s.duelOver():
		return "Duel · " + s.score()
	case s.Duel:
		return "Duel · waiting for players"
	}
	return "Between fights"
}

func (s *State) inOrderOfPlay() []*Character {
	var cast []*Character
	for _, id := range s.Fight.Order {
		if c := s.character(id); c != nil {
			cast = append(cast, c)
		}
	}
	for i := range s.Cast {
		if !slices.Contains(s.Fight.Order, s.Cast[i].ID) {
			cast = append(cast, &s.Cast[i])
		}
	}
	return cast
}

func (v *sight) role(c *Character) engine.Role {
	role := engine.Role{Actor: c.ID, Prompt: v.promptFor(c), Moves: v.answerMoves(c)}
	if c.ID != engine.GM {
		role.Moves = append(role.Moves, v.actionMoves(c)...)
	} else if !v.Duel {
		role.Moves = append(role.Moves, v.gmMoves()...)
		hand := v.heldZone(c, engine.HandZone, "The GM’s hand", c.Hand)
		hand.Note = "For storms, traps and other forces."
		role.Zones = []engine.Zone{hand}
	}
	return role
}

func (v *sight) figure(c *Character) engine.CharacterView {
	figure := engine.CharacterView{
		Member: c.member(), Out: !c.standing(), Status: v.status(c),
		Involved: v.Action.party(c.ID) != nil || v.Action.Aiding == c.ID,
		Zones:    []engine.Zone{v.heldZone(c, engine.HandZone, "Hand", c.Hand), v.healthZone(c)},
	}
	if v.Duel {
		// Both are heroes to the table, and each is the other's foe.
		figure.Foe = !v.viewer.CanRun(c.ID) && v.count(func(other *Character) bool { return v.viewer.CanRun(other.ID) }) > 0
	}
	add := func(id, label, note string, pile card.Pile) {
		zone := v.heldZone(c, id, label, pile)
		zone.Note = note
		figure.Zones = append(figure.Zones, zone)
	}
	if len(c.Unleashed) > 0 {
		add(zoneStudy, "Study", "To attack with this turn.", c.Unleashed)
	}
	if c.has(TwoHands) && c.alive() && v.fighting() {
		add(zoneOther, "Other hand", "In use next round.", c.Other)
	} else if c.has(TwoHands) && c.alive() {
		add(zoneOther, "Other hand", "In use after the next test.", c.Other)
	}
	if c.has(Foresee) && c.alive() {
		add(zonePredictions, "Predictions", "Foresee moves one to the hand.", c.Predictions)
	}
	if kind := c.brews(""); len(c.SetAside) > 0 {
		add(zoneSetAside, "Set aside", fmt.Sprintf("A %s takes %d or more.", kind.name(), leastCards(kind)), c.SetAside)
	}
	return figure
}

func (v *sight) heldZone(c *Character, id, label string, pile card.Pile) engine.Zone {
	zone := engine.Zone{ID: id, Label: label, Count: len(pile)}
	if !v.viewer.CanSee(c.ID) {
		return zone
	}
	for _, held := range v.sorted(pile) {
		shown := v.held(c, held)
		if id == zoneSetAside {
			shown = v.shown(held) // wounds do not weaken a Poison or Shield
		}
		zone.Cards = append(zone.Cards, shown)
	}
	return zone
}

func (s *State) held(c *Character, held card.Card) engine.ShownCard {
	if wound := c.blocker(held); wound != card.None {
		return engine.ShownCard{Card: held, Look: engine.LookBlocked, Note: "Wound " + wound.Pretty()}
	}
	return s.shown(held)
}

func (v *sight) healthZone(c *Character) engine.Zone {
	zone := engine.Zone{ID: zoneHealth, Label: "Health", Count: c.size().Health, OnTile: true}
	var ranks []string
	for _, wound := range c.Wounds {
		zone.Cards = append(zone.Cards, engine.ShownCard{Card: wound, Look: engine.LookSideways, Note: "Wound"})
		if !slices.Contains(ranks, rankWord(wound)) {
			ranks = append(ranks, rankWord(wound))
		}
	}
	for _, up := range c.FaceUp {
		zone.Cards = append(zone.Cards, engine.ShownCard{Card: up, Note: "Up"})
	}
	for range c.FaceDown {
		zone.Cards = append(zone.Cards, engine.ShownCard{Note: "Down"})
	}
	if !c.alive() || v.Duel && !v.fighting() {
		return zone
	}
	who, whose := c.name(), "The"
	if isYou(v.viewer, c.ID) {
		who, whose = "You", "Your"
	}
	zone.Note = who + " " + survival(c) + "."
	if len(c.Wounds) == 1 {
		zone.Note += fmt.Sprintf(" %s wound blocks every %s.", whose, ranks[0])
	} else if len(c.Wounds) > 1 {
		zone.Note += fmt.Sprintf(" %s wounds block every %s.", whose, text.List(ranks))
	}
	return zone
}

func (s *State) status(c *Character) []engine.Tag {
	var tags []engine.Tag
	note := func(applies bool, tone, format string, args ...any) {
		if applies {
			tags = append(tags, engine.Tag{Text: fmt.Sprintf(format, args...), Tone: tone})
		}
	}
	note(c.Dead, engine.Off, "Dead")
	note(c.Bleeding > 0 && !c.Absent(), engine.Harm, "Bleeding · dies in %s", text.Count(c.Bleeding, "turn"))
	if p := s.Action.party(c.ID); p != nil && s.Stage == stageCommit {
		note(len(p.Played) > 0, engine.Gold, "Card down")
	}
	for _, e := range s.Effects {
		tone := engine.Good
		if e.Kind == Poison {
			tone = engine.Harm
		}
		note(e.On == c.ID, tone, "%s %d · %s", e.Kind.name(), s.thresholdOf(&e), text.Count(e.Rounds, "round"))
	}
	tags = append(tags, c.Tags()...)
	note(c.Skips, engine.Off, "Misses a turn")
	note(c.Studied, engine.Gold, "Study ready")
	note(c.Debt, engine.Off, "Prayed · skips a draw")
	note(len(c.SetAside) > 0, engine.Even, "%d set aside", len(c.SetAside))
	if c.has(Riposte) && !s.Settings.RiposteBySuit {
		note(s.riposteFor(c, card.NoSuit) != card.None, engine.Gold, "Riposte for %s", c.LostTo.Pretty())
	}
	note(c.Rematch != "", engine.Gold, "Wants a rematch")
	note(c.Wins > 0, engine.Even, "%s", text.Count(c.Wins, "win"))
	return tags
}
