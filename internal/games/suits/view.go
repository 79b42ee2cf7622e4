package suits

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) View(viewer engine.Viewer) engine.View {
	s = s.knownTo(viewer)
	view := engine.NewView(s)
	view.Round, view.Phase = s.Round, "Free play"
	if s.inRounds() {
		view.Phase = "Round " + strconv.Itoa(s.Round) + " · " + sideName(s.FoesHalf) + " act"
	}
	view.Cast = make([]engine.CharacterView, len(s.Cast))
	for i := range s.Cast {
		view.Cast[i] = s.characterView(&s.Cast[i], viewer)
	}
	view.Prompt = s.onlookerPrompt(viewer)
	view.Comparison = s.comparison(viewer)
	for _, id := range viewer.Runs {
		if id == engine.GM {
			view.Roles = append(view.Roles, s.gmRole())
		} else if c := s.character(id); c != nil {
			view.Roles = append(view.Roles, engine.Role{Actor: id, Prompt: s.promptFor(c, viewer), Moves: s.movesOf(c, viewer)})
		}
	}
	return view
}

func (s *State) characterView(c *Character, viewer engine.Viewer) engine.CharacterView {
	a := &s.Action
	figure := engine.CharacterView{
		Member: c.member(), Suit: c.trump(), Out: c.isOut(), Status: s.statusTags(c),
		Involved: c.ID == a.Actor || c.ID == a.Target || slices.Contains(a.Asked, c.ID),
	}
	if c.isMonster() {
		figure.Badge, figure.Counters = c.badge("Toughness", c.toughness()), &engine.Counters{Left: c.Hits, Of: c.FullHits}
	} else {
		figure.Slots, figure.Zones = c.slots(), s.zones(c, viewer.CanSee(c.ID))
		figure.Skills = c.skills()
	}
	return figure
}

// zones lists the hand, and every other pile that has cards.
func (s *State) zones(c *Character, seesHand bool) []engine.Zone {
	var zones []engine.Zone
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
	add("filched", "Filched", either(c.ID == s.Action.Actor, s.Action.Peek, nil), seesHand)
	add("spent", "Spent", c.Spent, true)
	add("protection", "Protection", c.Protection, true)
	return zones
}

// slots is S2's sum. A card that is on the table for the action in progress looks spent.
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

var knownAbilities = abilityChoices()

// skills lists what a character is trained in, by class or by item.
func (c *Character) skills() []engine.Choice {
	trained := slices.Clip(c.profile().Class.Abilities)
	for _, item := range c.profile().Items {
		if item.Ability != "" && !item.Stowed {
			trained = appendNew(trained, item.Ability)
		}
	}
	return each(trained, func(ability string) engine.Choice {
		if i := slices.IndexFunc(knownAbilities, func(choice engine.Choice) bool { return choice.Value == ability }); i >= 0 {
			return knownAbilities[i]
		}
		return engine.Choice{Value: ability, Label: abilityName(ability)}
	})
}

func (s *State) statusTags(c *Character) []engine.Tag {
	if c.Absent() {
		return c.Tags()
	}
	if c.isOut() {
		return append([]engine.Tag{*either(c.isDown(), tag("Down", engine.Harm), tag(either(c.Fled, "Fled", "Defeated"), engine.Off))}, c.Tags()...)
	}
	var tags []engine.Tag
	add := func(applies bool, words, tone string) {
		if applies {
			tags = append(tags, engine.Tag{Text: words, Tone: tone})
		}
	}
	a := &s.Action
	attacking := c.ID == a.Actor && a.isAttack()
	if attacking {
		add(true, "Attacking "+s.names([]engine.ID{a.Target}), engine.Gold)
	}
	tags = append(tags, c.Tags()...)
	add(c.ToughnessHidden && !c.redacted, "Toughness hidden", "")
	add(c.Held || c.HeldNext, "Held", engine.Harm)
	add(c.Hidden, "Hidden", engine.Good)
	if bonus := s.protectionFrom(c); bonus > 0 {
		add(true, "Protection "+text.Signed(bonus)+" to all", engine.Gold)
	}
	done := s.isHalfOf(c) && c.Actions >= actionsPerRound && !c.isMonster()
	add(done && !attacking, "Done this round", engine.Off)
	add(s.isHalfOf(c) && c.Attacked && !attacking && !done, "Has attacked", engine.Off)
	for _, charm := range c.MagicBonuses {
		add(true, charm.Name+" "+charm.describe(), either(charm.Amount > 0, engine.Good, engine.Harm))
	}
	add(c.profile().Undead, "Undead", "")
	for _, sp := range specials {
		if c.canUse(sp) && (sp.isOnce() && (sp != Scrying || !s.inRounds()) || slices.Contains(c.GrantedSpecials, sp)) {
			add(true, sp.about().name+" ready", "")
		}
	}
	return tags
}

func (s *State) Sheet(about engine.ID, viewer engine.Viewer) (engine.Sheet, bool) {
	s = s.knownTo(viewer)
	sheet, c := engine.Sheet{About: about}, s.character(about)
	if c == nil {
		if about == engine.GM {
			sheet.Moves = s.tableMoves(viewer)
		}
		return sheet, about == engine.GM
	}
	sections := s.characterSections
	if c.isMonster() {
		sections = monsterSections
	}
	affected := engine.Section{Title: "Affected by", Traits: append(c.Traits(), effectTraits(c)...)}
	for _, section := range append(sections(c), affected, engine.NotesSection(c.profile().Notes, viewer)) {
		if len(section.Traits) > 0 {
			sheet.Sections = append(sheet.Sections, section)
		}
	}
	sheet.Moves = s.sheetMoves(c, viewer)
	return sheet, true
}

func monsterSections(c *Character) []engine.Section {
	p := c.profile()
	traits := append(aboutTraits(p),
		engine.Trait{Name: "Toughness " + c.visibleNumber(c.toughness()), Rule: "S17",
			Text: "Beat it to take a hit; each multiple takes another. It is also added to the monster’s attacks."},
		engine.Trait{Name: fmt.Sprintf("%d of %s left", c.Hits, text.Count(c.FullHits, "hit")), Text: "With none left it is defeated.", Rule: "S15"})
	if suit := c.trump(); suit != card.NoSuit {
		traits = append(traits, engine.Trait{Name: "Trump " + suit.Symbol(), Rule: "S20",
			Text: "When its attack flips a " + strings.TrimSuffix(suit.Name(), "s") + ", it adds another flip."})
	}
	if p.Undead {
		traits = append(traits, engine.Trait{Name: "Undead", Text: "A Priest can try to make it flee.", Rule: "S32"})
	}
	return []engine.Section{{Title: "Monster", Traits: traits}, {Title: "Abilities", Traits: powerTraits(p.Abilities, "S15", nil)}}
}

func aboutTraits(p *Profile) []engine.Trait {
	return either(p.Text == "", nil, []engine.Trait{{Name: "About", Text: p.Text}})
}

func (s *State) characterSections(c *Character) []engine.Section {
	p := c.profile()
	class := append(aboutTraits(p), engine.Trait{
		Name: fmt.Sprint("Level ", c.Level), Rule: "S2", Tag: either(c.Damage > 0, tag(fmt.Sprint(c.Damage, " damage"), engine.Harm), nil),
		Text: "A full hand is " + text.Count(c.Level, "card") + ". Each damage takes one away until it is healed, and with none left you are down.",
	})
	class = append(append(class, callingTraits(&p.Class)...), engine.Trait{Name: "Untrained", Text: "At anything else, " + s.limitNote(), Rule: "S7"})
	var powers []engine.Trait
	for _, sp := range specials {
		if about := sp.about(); c.owns(sp) || c.canUse(sp) {
			state := either(c.canUse(sp), tag("Ready", engine.Good), tag("Used", engine.Off))
			powers = append(powers, engine.Trait{Name: about.name, Text: about.text, Rule: about.rule, Tag: either(sp.isOnce() || !c.owns(sp), state, nil)})
		}
	}
	items := each(p.Items, func(item Item) engine.Trait {
		state := either(item.Miracle == nil, tag("Equipped", engine.Good), c.prayerTag(item.Name))
		plain := item.Spell == nil && item.Miracle == nil && item.Ability == "" && item.Special == ""
		return engine.Trait{Name: item.Name, Text: item.describe(), Rule: either(plain, "S36", "S37"), Tag: either(item.Stowed, tag("Put away", engine.Off), state)}
	})
	return []engine.Section{
		{Title: p.Class.Name, Traits: class},
		{Title: "Specials", Traits: powers},
		{Title: "Spells", Traits: append(powerTraits(p.Spells, "S33", nil), roomTraits(c, arcane)...)},
		{Title: "Miracles", Traits: append(powerTraits(p.Miracles, "S34", c.prayerTag), roomTraits(c, divine)...)},
		{Title: "Items", Traits: items},
	}
}

func (c *Character) prayerTag(name string) *engine.Tag {
	switch {
	case slices.Contains(c.Granted, name):
		return tag("Granted today", engine.Good)
	case slices.Contains(c.Prayed, name):
		return tag("Refused today", engine.Off)
	}
	return tag("Needs a prayer", engine.Even)
}

func powerTraits(powers []Power, rule string, state func(name string) *engine.Tag) []engine.Trait {
	return each(powers, func(p Power) engine.Trait {
		trait := engine.Trait{Name: p.Name, Text: p.describe(), Rule: rule}
		if state != nil {
			trait.Tag = state(p.Name)
		}
		return trait
	})
}

func roomTraits(c *Character, sc school) []engine.Trait {
	free := sc.room(c) - len(*sc.known(c.profile()))
	if free <= 0 || !c.profile().Class.trains(sc.ability) {
		return nil
	}
	return []engine.Trait{{Name: "Room for " + text.Count(free, "more "+sc.noun), Text: "Choose from the list, or invent your own.", Rule: sc.rule}}
}

func effectTraits(c *Character) []engine.Trait {
	traits := each(c.MagicBonuses, func(charm MagicBonus) engine.Trait {
		to := either(charm.To != toEverything, charm.To, either(c.isMonster(), "toughness", "attacks, defences and checks"))
		return engine.Trait{Name: charm.Name, Text: fmt.Sprintf("%s to %s %s.", text.Signed(charm.Amount), to, lasting(charm.Rounds)), Rule: "S35"}
	})
	if c.Held || c.HeldNext {
		traits = append(traits, engine.Trait{Name: "Held", Text: "Cannot attack in " + either(c.Held, "this half.", "the side’s next half."), Rule: "S35"})
	}
	if c.Hidden {
		traits = append(traits, engine.Trait{Name: "Hidden", Text: "Can backstab. Any attack or a failed stealth check ends it.", Rule: "S26"})
	}
	return traits
}
