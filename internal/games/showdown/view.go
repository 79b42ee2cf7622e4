// This file builds what one seat sees of the table and of each character.

package showdown

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// forecaster is a state as one viewer knows it. It builds that viewer's prompts and moves, with a forecast for each
// card.
type forecaster struct {
	*State
	viewer engine.Viewer
	// unseen counts the cards whose place the viewer does not know.
	unseen card.Counts
	// proposed holds the target suggested for each opponent's plan, once one has been asked for.
	proposed map[engine.ID]engine.ID
}

func (s *State) forecasterFor(viewer engine.Viewer) *forecaster {
	return &forecaster{State: s, viewer: viewer, unseen: engine.Unseen(s, viewer)}
}

func (s *State) View(viewer engine.Viewer) engine.View {
	v := s.forecasterFor(viewer)
	view := viewer.Public.Of(s, s.publicView)
	if v.turnsStop() {
		view.Phase = fmt.Sprintf("Round %d", s.Fight.Round)
		view.Waiting = []engine.ID{engine.GM}
	}
	view.Comparison = s.comparison(viewer)
	for i := range view.Cast {
		v.showSecrets(&view.Cast[i])
	}
	for _, id := range viewer.Runs {
		if c := s.characterOrGM(id); c != nil {
			view.Roles = append(view.Roles, v.role(c))
		}
	}
	return view
}

func (s *State) publicView() engine.View {
	view := engine.NewView(s)
	view.Phase = s.phase()
	view.Round = s.Fight.Round
	if s.Trump != card.NoSuit {
		view.Suit = s.Trump
		view.SuitLabel = "Trump"
	}
	view.Prompt = s.tablePrompt()
	spectator := &forecaster{State: s}
	view.Cast = lists.Map(s.inOrderOfPlay(), spectator.characterView)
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

// inOrderOfPlay lists those in the order of turns first, and then the rest of the cast.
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

// role is the prompt and the moves for one character whom the viewer runs, or for the GM.
func (v *forecaster) role(c *Character) engine.Role {
	role := engine.Role{Actor: c.ID, Prompt: v.promptFor(c), Notice: v.notice(c), Moves: v.answerMoves(c)}
	if c.ID != engine.GM {
		role.Moves = append(role.Moves, v.actionMoves(c)...)
		role.Moves = append(role.Moves, v.planMoves(c)...)
	} else if !v.Duel {
		role.Moves = append(role.Moves, v.gmMoves()...)
		hand := v.heldZone(c, engine.HandZone, "The GM’s hand", c.Hand)
		hand.Note = "For storms, traps and other forces."
		role.Zones = []engine.Zone{hand}
	}
	if v.isAsked(c) {
		engine.Suggest(v.State, &role)
		role.Prompt.Always = v.orderOffer(c)
	}
	role.Moves = append(role.Moves, v.scoreMoves(c, role.Moves)...)
	return role
}

// isAsked is whether the viewer's table wants a move from a character now.
func (v *forecaster) isAsked(c *Character) bool {
	return slices.Contains(v.Awaited, c.ID) && !v.turnsStop()
}

func (v *forecaster) characterView(c *Character) engine.CharacterView {
	view := engine.CharacterView{
		Member:   c.member(),
		Out:      !c.standing(),
		Status:   append(v.statusTags(c), v.ownPowerTags(c)...),
		Involved: v.isInvolved(c),
		Zones:    v.zones(c),
	}
	if v.Settings.Rows {
		view.Row = power.RowName(c.Back)
	}
	return view
}

// showSecrets adds to a character's public view what only this viewer sees.
func (v *forecaster) showSecrets(view *engine.CharacterView) {
	c := v.character(view.ID)
	view.Status = slices.Clip(view.Status)
	if c.alive() {
		view.Status = append(view.Status, v.powers().GlimpseTags(c.ID, v.viewer)...)
	}
	if v.viewer.CanSee(c.ID) {
		view.Zones = v.zones(c)
		if target := v.plannedTarget(c); target != nil && c.standing() {
			view.Status = append(view.Status, statusTag(engine.Gold, "Will attack %s", target.name()))
		}
	}
	if v.Duel {
		// Both are heroes to an onlooker, and each player sees the other as a foe.
		isPlayer := v.count(func(other *Character) bool { return v.viewer.CanRun(other.ID) }) > 0
		view.Foe = isPlayer && !v.viewer.CanRun(c.master())
	}
}

// isInvolved is whether a character takes part in the action in progress, or in a power that is being used.
func (s *State) isInvolved(c *Character) bool {
	playsCard := s.Action.participant(c.ID) != nil || s.Suspended.participant(c.ID) != nil
	return playsCard || s.Action.Aiding == c.ID || s.Powers.Involves(c.ID)
}

// zones is a character's hand and health, and any other piles that their powers give them.
func (v *forecaster) zones(c *Character) []engine.Zone {
	zones := []engine.Zone{v.heldZone(c, engine.HandZone, "Hand", c.Hand), v.healthZone(c)}
	add := func(id, label, note string, pile card.Pile) {
		zone := v.heldZone(c, id, label, pile)
		zone.Note = note
		zones = append(zones, zone)
	}
	if len(c.Unleashed) > 0 {
		add(zoneStudy, "Study", "To attack with this turn.", c.Unleashed)
	}
	if c.has(content.TwoHands) && c.alive() {
		zones = append(zones, v.otherHandZone(c))
	}
	if c.has(content.Foresee) && c.alive() {
		add(zonePredictions, "Predictions", "Foresee moves one to the hand.", c.Predictions)
	}
	if kind := c.usualEffect(); kind != nil && len(c.SetAside) > 0 {
		add(zoneSetAside, "Set aside", fmt.Sprintf("A %s takes %d or more.", kind.name(), kind.leastCards), c.SetAside)
	}
	return zones
}

// heldZone shows a secret pile: its cards to those who may see them, and only their number to others (D5).
func (v *forecaster) heldZone(c *Character, id, label string, pile card.Pile) engine.Zone {
	zone := engine.Zone{ID: id, Label: label, Count: len(pile)}
	if !v.viewer.CanSee(c.ID) {
		return zone
	}
	for _, held := range v.sorted(pile) {
		shown := v.shownInHand(c, held)
		if id == zoneSetAside {
			shown = v.shownCard(held) // wounds do not weaken a Poison or Shield
		}
		zone.Cards = append(zone.Cards, shown)
	}
	return zone
}

// shownCard marks a card if it is a trump.
func (s *State) shownCard(c card.Card) engine.ShownCard {
	if c != card.None && c.Suit() == s.Trump {
		return engine.ShownCard{Card: c, Look: engine.LookTrump}
	}
	return engine.ShownCard{Card: c}
}

// shownInHand also marks a card if one of its holder's wounds blocks it.
func (s *State) shownInHand(c *Character, held card.Card) engine.ShownCard {
	if wound := c.blockingWound(held); wound != card.None {
		return engine.ShownCard{Card: held, Look: engine.LookBlocked, Note: "Wound " + wound.Pretty()}
	}
	return s.shownCard(held)
}

func (v *forecaster) healthZone(c *Character) engine.Zone {
	zone := engine.Zone{ID: zoneHealth, Label: "Health", Count: c.size().Health, OnTile: true}
	var ranks []string
	for _, wound := range c.Wounds {
		zone.Cards = append(zone.Cards, engine.ShownCard{Card: wound, Look: engine.LookSideways, Note: "Wound"})
		if wound != card.Unnamed {
			ranks = lists.AppendNew(ranks, rankWord(wound))
		}
	}
	for _, up := range c.FaceUp {
		zone.Cards = append(zone.Cards, engine.ShownCard{Card: up, Note: "Up"})
	}
	for range c.FaceDown {
		zone.Cards = append(zone.Cards, engine.ShownCard{Note: "Down"})
	}
	betweenDuels := v.Duel && !v.fighting()
	if !c.alive() || betweenDuels {
		return zone
	}
	who := c.name()
	whose := "The"
	if isYou(v.viewer, c.ID) {
		who, whose = "You", "Your"
	}
	zone.Note = who + " " + v.survivalText(c) + "."
	if len(c.Wounds) == 1 && len(ranks) == 1 {
		zone.Note += fmt.Sprintf(" %s wound blocks every %s.", whose, ranks[0])
	} else if len(ranks) > 0 {
		zone.Note += fmt.Sprintf(" %s wounds block every %s.", whose, text.List(ranks))
	}
	return zone
}

// statusTags is the short labels that everyone sees on a character.
func (s *State) statusTags(c *Character) []engine.Tag {
	var tags []engine.Tag
	if c.Dead {
		tags = append(tags, statusTag(engine.Off, "Dead"))
	}
	if c.Bleeding > 0 && !c.Absent() {
		tags = append(tags, statusTag(engine.Harm, "Bleeding · dies in %s", text.Count(c.Bleeding, "turn")))
	}
	if c.Fled {
		tags = append(tags, statusTag(engine.Off, "Fled"))
	}
	if c.Conceded {
		tags = append(tags, statusTag(engine.Off, "Conceded"))
	}
	if p := s.Action.participant(c.ID); p != nil && p.isFaceDown() && len(p.Played) > 0 {
		tags = append(tags, statusTag(engine.Gold, "Card down"))
	}
	for _, e := range s.Effects {
		if e.On == c.ID {
			rounds := text.Count(e.Rounds, "round")
			tags = append(tags, statusTag(e.kind().tone(), "%s %d · %s", e.kind().name(), s.thresholdOf(&e), rounds))
		}
	}
	tags = append(tags, c.Tags()...)
	if c.Skips {
		tags = append(tags, statusTag(engine.Harm, "Misses a turn"))
	}
	tags = append(tags, s.powerStatusTags(c)...)
	if c.wantsRematch() {
		tags = append(tags, statusTag(engine.Gold, "Wants a rematch"))
	}
	if c.Wins > 0 {
		tags = append(tags, statusTag(engine.Even, "%s", text.Count(c.Wins, "win")))
	}
	return tags
}

func (s *State) powerStatusTags(c *Character) []engine.Tag {
	var tags []engine.Tag
	if c.Studied {
		tags = append(tags, statusTag(engine.Gold, "Study ready"))
	}
	if c.Debt {
		tags = append(tags, statusTag(engine.Gold, "Prayed · skips a draw"))
	}
	if len(c.SetAside) > 0 {
		tags = append(tags, statusTag(engine.Gold, "%d set aside", len(c.SetAside)))
	}
	ripostesLoss := c.has(content.Riposte) && !s.Settings.RiposteBySuit
	if ripostesLoss && s.riposteCard(c, card.NoSuit) != card.None {
		tags = append(tags, statusTag(engine.Gold, "Riposte for %s", c.LostTo.Pretty()))
	}
	return tags
}

func statusTag(tone, format string, args ...any) engine.Tag {
	return engine.Tag{Text: fmt.Sprintf(format, args...), Tone: tone}
}
