package adventure

import (
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// maxAmount bounds damage and healing, maxScore the points of one scene, and maxGuard the bonus of a guard.
const (
	maxAmount = 20
	maxScore  = 1000
	maxGuard  = 20
)

// link checks the scene that a key names, and records the link to it.
func (v *validator) link(from string, at place, key, to string) {
	at = at.key(key)
	switch {
	case to == "":
		v.requireElse(emptyLink, false, at, "dead end: %q must name a scene", key)
	case v.isScene[to] || to == onward && v.Kind == KindDelve:
		v.links[from] = append(v.links[from], to)
		return
	default:
		v.reportUnknown("scene", to, v.scenes, at)
	}
	// One mistyped name is not also reported as a dead end of every scene before it.
	v.links[from] = append(v.links[from], "")
}

func (v *validator) scene(scene *Scene, at place) {
	for i := range scene.Also {
		v.needs(&scene.Also[i].Needs, at.key("also").item(i))
		v.namedCounters(scene.Also[i].Text, at.key("also").item(i).key("text"))
	}
	v.namedCounters(scene.Title, at.key("title"))
	v.namedCounters(scene.Text, at.key("text"))
	v.picture(scene.Picture, at)
	v.aids(scene, at)
	v.requireAllowed(engine.CheckText(scene.Truth), at.key("truth"))
	v.effects(scene, at)
	v.tutorialKeys(scene, at)
	exits := 0
	for _, given := range []bool{
		len(scene.Choices) > 0,
		scene.Check != nil,
		scene.Fight != nil,
		scene.Next != "",
		len(scene.Branch) > 0,
		scene.Ending != "",
	} {
		if given {
			exits++
		}
	}
	const list = "choices, check, fight, next, branch or ending"
	v.requireElse(noWayOn, exits > 0, at, "dead end: scene %s needs one of %s", yamlfile.Excerpt(scene.ID), list)
	v.requireElse(severalWaysOn, exits < 2, at, "scene %s must have only one of %s", yamlfile.Excerpt(scene.ID), list)
	if exits == 0 || scene.Ending != "" {
		v.links[scene.ID] = []string{""}
	}
	v.requireOneOf(at, "ending", scene.Ending, Won, Lost)
	v.require(scene.Ending == "" || scene.Title != "", at.key("title"), "an ending needs a title")
	v.choices(scene, at.key("choices"))
	v.check(scene.ID, scene.Check, at.key("check"))
	v.fight(scene, at.key("fight"))
	if scene.Next != "" {
		v.link(scene.ID, at, "next", scene.Next)
	}
	for i := range scene.Branch {
		branch := &scene.Branch[i]
		at := at.key("branch").item(i)
		v.needs(&branch.Needs, at)
		v.link(scene.ID, at, "to", branch.To)
		last := i == len(scene.Branch)-1
		v.require(branch.none() == last, at, "the last branch, and only the last, must have no condition")
	}
}

func (v *validator) needs(n *Needs, at place) {
	v.requireKnown("class", v.classes, at.key("class"), n.Class...)
	v.requireKnown("item", v.items, at.key("item"), n.Item...)
	v.requireKnown("deed", v.deeds, at.key("deed"), n.Deed...)
	v.requireKnown("deed or item", v.deedsAndItems, at.key("unless"), n.Unless...)
	v.counterNeeds(n, at)
	if n.Spell != "" {
		v.requireKnown("spell", v.magic, at.key("spell"), n.Spell)
	}
}

func (v *validator) effects(scene *Scene, at place) {
	v.amounts(scene.Set, at.key("set"))
	v.amounts(scene.Change, at.key("change"))
	v.requireKnown("item", v.items, at.key("give"), scene.Give...)
	v.requireKnown("item", v.items, at.key("take"), scene.Take...)
	v.requireOneOf(at, "rest", scene.Rest, "day", "full")
	v.require(scene.Hurt >= 0 && scene.Hurt <= maxAmount, at.key("hurt"), "hurt runs from 0 to %d", maxAmount)
	v.require(scene.Heal >= 0 && scene.Heal <= maxAmount, at.key("heal"), "heal runs from 0 to %d", maxAmount)
	scoreFits := scene.Score >= -maxScore && scene.Score <= maxScore
	v.require(scoreFits, at.key("score"), "score runs from %d to %d", -maxScore, maxScore)
	if scene.Boon != nil {
		v.requireAllowed(v.trial.checkAsGM(scene.Boon.on(v.trial.Shared().LastID)), at.key("boon"))
	}
}

func (v *validator) tutorialKeys(scene *Scene, at place) {
	scripted := len(scene.Coach)+len(scene.Draws)+len(scene.placed()) > 0 || scene.Trump != card.NoSuit
	v.require(!scripted || v.Kind == KindTutorial, at, "only a tutorial has hand, draws, cards, trump or coach")
	v.require(!scene.Draws.Has(card.Unnamed) && !scene.placed().Has(card.Unnamed), at, "a card needs a rank and a suit")
	for i, advice := range scene.Coach {
		_, known := v.rules.Notation(advice.When)
		line := at.key("coach").item(i)
		isMoment := slices.Contains([]string{whenSuggested, whenChoosing, whenWaiting}, advice.When)
		v.require(known || isMoment, line, "unknown moment %s: it is a verb of the game, %s, %s or %s",
			yamlfile.Excerpt(advice.When), whenSuggested, whenChoosing, whenWaiting)
		v.require(!isMoment || len(advice.Cards) == 0, line, "a line with cards needs a verb as its moment")
	}
	placed := scene.placed()
	for i, c := range placed {
		v.require(!placed[:i].Has(c), at.key("hand"), "%s is dealt twice", c)
	}
}

func (v *validator) choices(scene *Scene, list place) {
	always := len(scene.Choices) == 0
	for i := range scene.Choices {
		choice := &scene.Choices[i]
		at := list.item(i)
		if choice.none() && !choice.Once {
			always = true
		}
		v.needs(&choice.Needs, at)
		v.require(strings.TrimSpace(choice.Text) != "", at.key("text"), "a choice needs text")
		v.namedCounters(choice.Text, at.key("text"))
		v.require(choice.To == "" || choice.Check == nil, at, "a choice has either to or check, not both")
		v.check(scene.ID, choice.Check, at.key("check"))
		if choice.Check == nil {
			v.link(scene.ID, at, "to", choice.To)
		}
	}
	v.requireElse(noOpenChoice, always, list,
		"dead end for some parties: one choice must have no condition and no once")
}

func (v *validator) check(from string, check *Check, at place) {
	if check == nil {
		return
	}
	v.link(from, at, "pass", check.Pass)
	v.link(from, at, "fail", check.Fail)
	v.requireAllowed(engine.CheckText(check.Text), at.key("text"))
	check.Ability = v.attempt(check.Ability, check.Difficulty, at)
}

// attempt checks the ability and the difficulty of a check, and gives the ability as the game spells it.
func (v *validator) attempt(ability string, difficulty int, at place) string {
	anyAbility := ""
	if len(v.abilities) > 0 {
		v.requireKnown("ability", v.abilities, at.key("ability"), ability)
		anyAbility = v.abilities[0]
	}
	v.require(anyAbility != "" || ability == "", at.key("ability"), "%s has no abilities", v.rules.Info().Title)
	call := v.trial.CheckCommand(v.trial.Shared().LastID, anyAbility, difficulty)
	v.requireAllowed(v.trial.checkAsGM(call), at.key("difficulty"))
	return v.abilities.spelling(ability)
}

func (v *validator) fight(scene *Scene, at place) {
	fight := scene.Fight
	if fight == nil {
		return
	}
	v.link(scene.ID, at, "win", fight.Win)
	v.link(scene.ID, at, "lose", fight.Lose)
	if fight.StandOff != "" {
		v.link(scene.ID, at, "stand-off", fight.StandOff)
	}
	for _, bonus := range fight.Guard {
		v.guard(bonus, at.key("guard"))
	}
	v.partyNumbers(fight.Guard, at, "guard")
	var foes [largestListedParty + 1]int
	for i := range fight.Foes {
		foe := &fight.Foes[i]
		at := at.key("foes").item(i)
		v.foeName(foe, at)
		v.requireKnown("size", v.sizes, at.key("size"), slices.Sorted(maps.Keys(foe.Size))...)
		v.partyNumbers(foe.Count, at, "count")
		for _, key := range slices.Sorted(maps.Keys(foe.Size)) {
			v.require(foe.Size[key].isValid(), at.key("size").key(key), "%s: %v", key, errPartyNumbers)
		}
		isKnown := v.trial.rules.canMake(foe)
		for party := 1; party <= largestListedParty; party++ {
			count := foe.count(partySize(party))
			foes[party] += count
			if count > 0 && isKnown {
				v.requireAllowed(v.trial.checkAsGM(v.trial.rules.addFoeCommand(foe, partySize(party), count)), at)
			}
		}
	}
	empty := slices.Index(foes[1:], 0)
	v.requireElse(noFoes, empty < 0, at.key("foes"), "a party of %d would meet no foes", empty+1)
}

func (v *validator) foeName(foe *Foe, at place) {
	switch {
	case foe.Foe != "":
		v.requireKnown("foe", v.foes, at.key("foe"), foe.Foe)
	case foe.Name == "":
		v.report(at.key("foe"), "a foe must be one from a pack, or have a name of its own")
	}
	for _, key := range slices.Sorted(maps.Keys(foe.With)) {
		if err := new(engine.Command).Set(key, foe.With[key]); err != nil {
			v.report(at.key("with").key(key), "%v", err)
		}
	}
}

func (v *validator) partyNumbers(numbers ByPartySize, at place, key string) {
	v.require(len(numbers) == 0 || numbers.isValid(), at.key(key), "%s: %v", key, errPartyNumbers)
}

func (v *validator) guard(bonus int, at place) {
	v.require(bonus >= 0 && bonus <= maxGuard, at, "a guard runs from 0 to %d", maxGuard)
}
