package showdown

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// weighedTargets is how many enemies a search considers.
const weighedTargets = 3

func (s *State) Candidates(actor engine.ID, plans *engine.Plans) {
	c := s.awaited(actor)
	if c == nil {
		return
	}
	each := func(verb string, pile card.Pile) {
		for _, held := range pile {
			plans.Add(actor, verb).With(held)
		}
	}
	if s.canBeDesperate(c) && len(c.Hand) < thinHand {
		plans.Add(actor, "desperate")
	}
	switch s.Stage {
	case stageCommit:
		each(s.playVerb(), s.spread(c, c.Hand))
		plans.Add(actor, "no-card").Routine = true
	case stagePray:
		plans.Add(actor, "no-prayer").Routine = true
		for i := range s.Action.Parties {
			if p := &s.Action.Parties[i]; s.rootsFor(c, p) {
				plans.Add(actor, "pray").On(p.Who)
			}
		}
	case stageDamage:
		plans.Add(actor, "flip")
		each("wound", c.FaceUp)
	case stagePoison:
		plans.Add(actor, "suffer")
		each("resist", only(s.cheapestResistance(c)))
	case stageNone:
		s.turnCandidates(c, plans)
	}
}

// spread is the lowest, the middle and the two highest of the playable cards.
func (s *State) spread(c *Character, pile card.Pile) card.Pile {
	cards := slices.DeleteFunc(s.sorted(pile), c.blocked)
	if n := len(cards); n > 4 {
		return card.Pile{cards[0], cards[(n-1)/2], cards[n-2], cards[n-1]}
	}
	return cards
}

func (s *State) turnCandidates(c *Character, plans *engine.Plans) {
	enemies := slices.DeleteFunc(s.targetsFor(c), func(id engine.ID) bool { return s.allies(c, s.character(id)) })
	enemies = enemies[:min(len(enemies), weighedTargets)]
	if s.Fight.Step == stepDraw {
		s.drawCandidates(c, enemies, plans)
		return
	}
	cards := c.Unleashed
	if !s.volleying(c) {
		cards = c.Hand
		plans.Add(c.ID, "rest")
	}
	for _, enemy := range enemies {
		for _, held := range s.spread(c, cards) {
			plans.Add(c.ID, "attack").On(enemy).With(held)
		}
	}
	for _, kind := range [...]Power{Poison, Shield} {
		if c.has(kind) && !s.brew(c, kind, plans.Add(c.ID, "set-aside")) {
			*plans = (*plans)[:len(*plans)-1]
		}
	}
	for i := range s.Cast {
		switch other := &s.Cast[i]; {
		case other.Bleeding > 0:
			plans.Add(c.ID, "aid").On(other.ID)
		case len(c.SetAside) == 0:
		case s.allies(c, other):
			plans.Add(c.ID, "apply").On(other.ID).Called(string(Shield))
		default:
			plans.Add(c.ID, "apply").On(other.ID).Called(string(Poison))
		}
	}
}

func (s *State) drawCandidates(c *Character, enemies []engine.ID, plans *engine.Plans) {
	plans.Add(c.ID, "draw")
	switch c.class().DrawAction {
	case Steal:
		for _, enemy := range enemies {
			if plan := plans.Add(c.ID, "steal").On(enemy); s.Settings.ContestedSteal {
				plan.With(s.spanOf(c, c.Hand).high)
			}
		}
	case Reload:
		plans.Add(c.ID, "reload")
	case Study:
		plans.Add(c.ID, "study")
		plans.Add(c.ID, "unleash")
	case Riposte:
		plans.Add(c.ID, "riposte").With(s.worstCard(c))
	case Foresee:
		predictions := s.spanOf(c, c.Predictions)
		plans.Add(c.ID, "foresee").With(predictions.high)
		plans.Add(c.ID, "foresee").With(predictions.low)
	}
}

var plainReasons = map[string]string{
	"draw":      "One more card is worth more than anything else you can do now.",
	"reload":    "Fresh cards should be better than the ones you hold.",
	"study":     "Giving up one draw buys attacks next turn that cost nothing from your hand.",
	"unleash":   "Your Study is ready, and it lapses if you wait.",
	"rest":      "More cards now make for better attacks and defences later.",
	"pass":      "There is nobody left to fight.",
	"set-aside": "The lowest of these cards is the threshold, and it is high enough to matter.",
	"desperate": "Four new cards are worth turning a health card up for.",
	"no-card":   "You have no card that you can play.",
	"no-prayer": "A prayer is unlikely to help enough to be worth your next draw.",
	"flip":      "Turning a health card up blocks nothing in your hand.",
	"resist":    "This card is enough to hold the Poison off.",
	"suffer":    "You have no card to spare that is high enough to resist with.",
	"discard":   "These are the cards that you will miss least.",
	"target":    "That is the target for an everyday task.",
	"end":       "One side has nobody left standing.",
	"rematch":   "Your rival wants another duel.",
}

func (s *State) Reason(cmd *engine.Command) string {
	c, target := s.holder(cmd.Actor), s.holder(cmd.Target())
	switch cmd.Verb {
	case "attack":
		return s.attackReason(c, target, cmd.Cards[0])
	case "defend", "play":
		return s.cardReason(c, cmd.Cards[0])
	case "steal":
		return fmt.Sprintf("A stolen card is one more for you and one fewer for %s.", target.name())
	case "riposte":
		return fmt.Sprintf("Swapping %s for %s does more for your hand than a draw.", cmd.Cards.Pretty(), s.riposteFor(c, cmd.Cards[0].Suit()).Pretty())
	case "foresee":
		return fmt.Sprintf("You know what %s is worth, and a new prediction takes its place.", cmd.Cards.Pretty())
	case "pray":
		return fmt.Sprintf("A prayer could turn this round for %s.", target.name())
	case "aid":
		return fmt.Sprintf("%s will die unless someone helps.", target.name())
	case "apply":
		return fmt.Sprintf("The %s stays on %s for %s.", c.brews(cmd.Name).name(), target.name(), text.Count(len(c.SetAside), "round"))
	case "wound":
		return fmt.Sprintf("A wound on %s blocks %s that you hold.", cmd.Cards.Pretty(), text.Count(c.wouldBlock(cmd.Cards[0]), "card"))
	}
	if reason, known := plainReasons[cmd.Verb]; known {
		return reason
	}
	return "It is the safe choice."
}

func (s *State) attackReason(c, target *Character, played card.Card) string {
	chance := s.attackChance(played, target, s.supplyFor(engine.Viewer{Runs: []engine.ID{c.ID}}))
	switch {
	case len(target.Hand) == 0:
		return fmt.Sprintf("%s has no card in hand, so %s should be enough.", target.name(), played.Pretty())
	case chance < 0.25:
		return fmt.Sprintf("%s must spend a card to answer, and you will not miss %s.", target.name(), played.Pretty())
	}
	return fmt.Sprintf("%s beats %s’s best card %s of the time.", played.Pretty(), target.name(), oddsOf(chance).Text)
}

func (s *State) cardReason(c *Character, played card.Card) string {
	switch hand := s.spanOf(c, c.Hand); {
	case hand.n == 1:
		return fmt.Sprintf("%s is the only card that you can play.", played.Pretty())
	case played == s.bestPlayable(c, c.Hand):
		return fmt.Sprintf("%s is your best chance.", played.Pretty())
	case played == hand.low && s.Action.Kind == kindAttack:
		return fmt.Sprintf("Giving up %s saves your better cards for when they are likelier to win.", played.Pretty())
	}
	return fmt.Sprintf("%s should be enough, and saves your best card.", played.Pretty())
}
