package suits

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

func (s *State) View(viewer engine.Viewer) engine.View {
	s = s.knownTo(viewer)
	view := viewer.Public.Of(s, s.publicView)
	for i := range s.Cast {
		s.showSecrets(&view.Cast[i], &s.Cast[i], viewer)
	}
	if s.Action.Asking == askCheck {
		view.Prompt.Badge = s.difficultyBadge(viewer)
	}
	view.Comparison = s.comparison(viewer)
	for _, id := range viewer.Runs {
		if id == engine.GM {
			view.Roles = append(view.Roles, s.gmRole())
		} else if c := s.character(id); c != nil {
			view.Roles = append(view.Roles, s.roleOf(c, viewer))
		}
	}
	return view
}

func (s *State) publicView() engine.View {
	view := engine.NewView(s)
	view.Round, view.Phase = s.Round, "Free play"
	if s.inRounds() {
		view.Phase = "Round " + strconv.Itoa(s.Round) + " · " + sideName(s.FoesHalf) + " act"
	}
	view.Cast = make([]engine.CharacterView, len(s.Cast))
	for i := range s.Cast {
		view.Cast[i] = s.characterView(&s.Cast[i])
	}
	view.Prompt = s.onlookerPrompt()
	return view
}

// showSecrets adds to a character's public view those of their cards that a viewer sees.
func (s *State) showSecrets(view *engine.CharacterView, c *Character, viewer engine.Viewer) {
	view.Status = append(slices.Clip(view.Status), s.powers(nil).GlimpseTags(c.ID, viewer)...)
	if !c.isMonster() && viewer.CanSee(c.ID) {
		view.Zones = s.zones(c, true)
	}
}

func (s *State) roleOf(c *Character, viewer engine.Viewer) engine.Role {
	role := engine.Role{Actor: c.ID, Prompt: s.promptFor(c, viewer), Notice: s.noticeFor(c), Moves: s.movesOf(c, viewer)}
	if role.Prompt != nil && role.Prompt.Always == nil {
		role.Prompt.Always = s.Action.Asking.orderOffer()
	}
	s.suggest(c, &role, viewer)
	role.Moves = append(role.Moves, s.scoreMoves(c, role.Moves)...)
	return role
}

func (s *State) characterView(c *Character) engine.CharacterView {
	view := engine.CharacterView{
		Member: c.member(), Suit: c.trump(), Out: c.isOut(), Status: s.statusTags(c),
		Involved: s.Action.involves(c.ID) || s.outerAction().involves(c.ID) || s.Powers.Involves(c.ID),
	}
	if s.Settings.Rows {
		view.Row = power.RowName(c.Back)
	}
	if c.isMonster() {
		view.Badge = c.badge("Toughness", c.toughness())
		view.Counters = &engine.Counters{Left: c.Hits, Of: c.FullHits}
	} else {
		view.Slots = c.slots()
		view.Zones = s.zones(c, false)
		view.Skills = s.rules.skillsOf(c)
	}
	return view
}

// zones lists the hand, and every other pile that has cards.
func (s *State) zones(c *Character, seesHand bool) []engine.Zone {
	zones := make([]engine.Zone, 0, 2) // most have only a hand and spent cards
	add := func(id, label string, pile card.Pile, seen bool) {
		zone := engine.Zone{ID: id, Label: label, Count: len(pile)}
		if seen && len(pile) > 0 {
			zone.Cards = make([]engine.ShownCard, len(pile))
			for i, c := range s.sorted(pile) {
				zone.Cards[i].Card = c
			}
		}
		if len(pile) > 0 || id == engine.HandZone {
			zones = append(zones, zone)
		}
	}
	add(engine.HandZone, "Hand", c.Hand, seesHand)
	add("chosen", "Face down", c.FaceDown, seesHand)
	if c.ID == s.Action.Actor {
		add("filched", "Filched", s.Action.Peek, seesHand)
	}
	add("spent", "Spent", c.Spent, true)
	add("protection", "Protection", c.Protection, true)
	return zones
}

// slots says what each slot holds (S2). A card that is on the table for the action in progress looks spent.
func (c *Character) slots() []string {
	slots := make([]string, 0, c.Level)
	pips := func(look string, n int) {
		for range n {
			slots = append(slots, look)
		}
	}
	pips("hand", len(c.Hand))
	pips("spent", c.Level-len(c.Hand)-c.Burned-len(c.Protection)-c.Damage)
	pips("protection", len(c.Protection))
	pips("burned", c.Burned)
	pips("damage", c.Damage)
	return slots
}

var knownAbilities = content.AbilityChoices()

// skills lists what a character is trained in, by class or by item.
func (c *Character) skills() []engine.Choice {
	trained := slices.Clip(c.profile().Class.Abilities)
	for _, item := range c.profile().Items {
		if item.Ability != "" && !item.Stowed {
			trained = lists.AppendNew(trained, item.Ability)
		}
	}
	return lists.Map(trained, func(ability string) engine.Choice {
		i := slices.IndexFunc(knownAbilities, func(choice engine.Choice) bool { return choice.Value == ability })
		if i >= 0 {
			return knownAbilities[i]
		}
		return engine.Choice{Value: ability, Label: content.AbilityName(ability)}
	})
}
