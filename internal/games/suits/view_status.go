package suits

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The labels beside a character's portrait. A small tile shows only those in the tones of harm, good and gold.

type tagList []engine.Tag

func (tags *tagList) add(words, tone string) {
	*tags = append(*tags, engine.Tag{Text: words, Tone: tone})
}

// statusTags has the most important first.
func (s *State) statusTags(c *Character) []engine.Tag {
	if c.Absent() {
		return c.Tags()
	}
	if c.isOut() {
		tags := append(tagList{c.outTag()}, c.Tags()...)
		s.addFailedHealing(&tags, c)
		return tags
	}
	var tags tagList
	attacking := c.ID == s.Action.Actor && s.Action.isAttack()
	if attacking {
		tags.add("Attacking "+s.target().name(), engine.Gold)
	}
	tags = append(tags, c.Tags()...)
	if c.ToughnessHidden && !c.redacted {
		tags.add("Toughness hidden", "")
	}
	if c.Held || c.HeldNext {
		tags.add("Held", engine.Harm)
	}
	if c.Hidden {
		tags.add("Hidden", engine.Good)
	}
	if bonus := s.protectionFrom(c); bonus > 0 {
		tags.add("Protection "+text.Signed(bonus)+" to all", engine.Gold)
	}
	if !c.isMonster() {
		s.addHandTags(&tags, c)
	}
	if s.isHalfOf(c) && !attacking {
		tags.addProgress(c)
	}
	tags.addMagicBonuses(c)
	if c.profile().Undead {
		tags.add("Undead", engine.Gold)
	}
	if c.hasPowers() {
		s.addPowers(&tags, c)
	}
	tags.addItemBonuses(c)
	tags.addMiracles(c)
	for _, sp := range content.Specials {
		if s.isWorthReminding(c, sp) {
			tags.add(sp.Title()+" ready", "")
		}
	}
	return tags
}

func (c *Character) outTag() engine.Tag {
	switch {
	case c.isDown():
		return engine.Tag{Text: "Down", Tone: engine.Harm}
	case c.Fled:
		return engine.Tag{Text: "Fled", Tone: engine.Off}
	}
	return engine.Tag{Text: "Defeated", Tone: engine.Off}
}

// addHandTags says what a character lacks, besides the damage that their slots show.
func (s *State) addHandTags(tags *tagList, c *Character) {
	if len(c.Hand) == 0 && !s.Action.involves(c.ID) {
		tags.add("No cards", engine.Harm)
	}
	if c.Burned > 0 {
		tags.add(strconv.Itoa(c.Burned)+" burned", engine.Harm)
	}
	s.addFailedHealing(tags, c)
}

// addFailedHealing marks a patient whom a healer may not try again (S30).
func (s *State) addFailedHealing(tags *tagList, patient *Character) {
	hasFailed := func(healer *Character) bool { return slices.Contains(s.barredPatients(healer), patient.ID) }
	if patient.Damage > 0 && s.anyone(hasFailed) {
		tags.add("Healing failed", engine.Harm)
	}
}

func (tags *tagList) addItemBonuses(c *Character) {
	attack, defence := c.itemBonuses()
	if attack != 0 {
		tags.add("Attack "+text.Signed(attack), "")
	}
	if defence != 0 {
		tags.add("Defence "+text.Signed(defence), "")
	}
}

// addMiracles says which miracles can be invoked, and how many have yet to be prayed for (S34).
func (tags *tagList) addMiracles(c *Character) {
	unprayed := 0
	for m := range c.allMiracles {
		switch {
		case slices.Contains(c.Granted, m.Name):
			tags.add(m.Name+" granted", "")
		case !slices.Contains(c.Prayed, m.Name):
			unprayed++
		}
	}
	if unprayed > 0 {
		tags.add(text.Count(unprayed, "prayer")+" to say", engine.Gold)
	}
}

// addProgress says how far a character has got in their side's half.
func (tags *tagList) addProgress(c *Character) {
	switch {
	case c.Actions >= actionsPerRound && !c.isMonster():
		tags.add("Done this round", engine.Off)
	case c.Attacked:
		tags.add("Has attacked", engine.Off)
	}
}

func (tags *tagList) addMagicBonuses(c *Character) {
	for _, bonus := range c.MagicBonuses {
		*tags = append(*tags, bonus.Tag())
	}
}

// addPowers names a monster's powers that nobody chooses to use, since they change how to fight it, and a character's
// that have a use left.
func (s *State) addPowers(tags *tagList, c *Character) {
	for _, p := range s.powers(nil).Powers(c.ID) {
		isReady := p.Per != "" && s.Powers.UsesLeft(c.ID, p) > 0
		isSetOff := p.When != power.AsAction && p.When != power.Always
		if c.isMonster() && isSetOff && (isReady || p.Per == "") {
			tags.add(p.Name, engine.Gold)
		} else if isReady {
			tags.add(p.Name+" ready", "")
		}
	}
}

// isWorthReminding is whether a character has a single use of a special left. Scrying is little help in a fight.
func (s *State) isWorthReminding(c *Character, sp content.Special) bool {
	switch {
	case slices.Contains(c.GrantedSpecials, sp):
		return true
	case sp == content.Scrying && s.inRounds():
		return false
	}
	return sp.HasOneUse() && c.canUse(sp)
}
