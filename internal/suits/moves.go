package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// moves lists what a creature can do now. While they are being asked something, that is only its answers.
func (ad *adviser) moves() []engine.Move {
	var moves []engine.Move
	if slices.Contains(ad.Action.Asked, ad.c.ID) {
		moves = ad.answers()
	} else if !ad.c.isOut() {
		moves = ad.actions()
	}
	if ad.c.Visions > 0 {
		ask := ad.move("ask", engine.GroupAside, "Ask the GM", "Your Scrying worked. Ask one simple question, and the answer will be true.", "S27")
		ask.Fields = []engine.Field{engine.TextField("Your question", "About something you could see or hear, or a plain fact such as someone’s mood.")}
		ask.Fields[0].Required = true
		moves = engine.AppendOffer(moves, ad.State, ask)
	}
	return moves
}

func (ad *adviser) move(verb, group, label, hint, rule string) engine.Move {
	return engine.Move{Command: engine.Command{Actor: ad.c.ID, Verb: verb}, Group: group, Label: label, Hint: hint, Rule: rule}
}

// offer narrows a move to what is legal, and says what each card of the hand would do.
func (ad *adviser) offer(m engine.Move) engine.Move {
	m = engine.Offer(ad.State, m)
	if m.Cards != nil && m.Cards.Zone == engine.HandZone && (m.Possible() || m.Refusal.Rule == "S7") {
		cmd := m.Default()
		for i, option := range ad.cardOptions(&cmd) {
			option.Why = m.Cards.Options[i].Why
			m.Cards.Options[i] = option
		}
	}
	return m
}

func (ad *adviser) fromHand(most int) *engine.CardChoice {
	return engine.From(engine.HandZone, ad.sorted(ad.c.Hand), 1, most)
}

func (ad *adviser) attackCards() *engine.CardChoice {
	most := max(len(ad.c.Hand), 1)
	return ad.fromHand(either(ad.Settings.TwoAttackCards, min(most, 2), most))
}

func (ad *adviser) answers() []engine.Move {
	a := &ad.Action
	answer := func(verb, label, rule string, cards *engine.CardChoice, suggested ...card.Card) engine.Move {
		m := ad.move(verb, engine.GroupAnswer, label, "", rule)
		if m.Cards = cards; cards != nil {
			cards.Suggested = suggested
		}
		m = ad.offer(m)
		m.Primary = m.Possible()
		return m
	}
	decline := func(verb, label, hint, rule string) engine.Move {
		m := ad.move(verb, engine.GroupAnswer, label, hint, rule)
		m.Decline = true
		return ad.offer(m)
	}
	switch a.Asking {
	case askCheck:
		return []engine.Move{answer("play", "Play", "S5", ad.fromHand(1)), decline("give-up", "Give up", "You fail, but keep your cards.", "S5")}
	case askAttack:
		return []engine.Move{answer("play", "Attack", "S16", ad.attackCards())}
	case askDefence:
		return []engine.Move{answer("defend", "Defend", "S18", ad.fromHand(1), ad.bestDefence(ad.c))}
	case askPayment:
		cheapest, cards := ad.sorted(ad.cheapestPayment(ad.c, a.Blow)), ad.fromHand(1)
		if len(cheapest) > 1 {
			cards.Min, cards.Max, cards.Together = len(cheapest), len(ad.c.Hand), true
		}
		return []engine.Move{answer("lose", "Pay", "S21", cards, cheapest...)}
	case askSwap:
		return []engine.Move{answer("swap", "Swap", "S25", ad.fromHand(1)), decline("keep", "Keep my hand", "The filched card is discarded.", "S25")}
	case askProtect:
		return []engine.Move{answer("protect", "Protect", "S31", ad.fromHand(1)), decline("pass", "Not now", "You can still use it later.", "S11")}
	case askBerserk:
		return []engine.Move{answer("berserk", "Go berserk", "S24", nil), decline("pass", "Save it", "You can still use it later.", "S11")}
	}
	flips := ad.openFlips()
	alter := answer("alter", "Alter", "S28", engine.From("", flips, 1, 1), either(len(flips) == 1, flips, nil)...)
	return []engine.Move{alter, decline("pass", "Let it stand", "You can still use it later.", "S11")}
}

// targets offers everyone, with the likelier side first. Offer drops those who do not fit.
func (ad *adviser) targets(label string, hostile bool) *engine.TargetChoice {
	likely := func(c *Creature) bool { return (c.Foe != ad.c.Foe) == hostile }
	choice := engine.OneOf(label, append(ad.those(likely), ad.those(func(c *Creature) bool { return !likely(c) })...)...)
	if victim := ad.suggestedVictim(ad.c); hostile && ad.c.isMonster() && victim != engine.Nobody {
		choice.Suggested = []engine.ID{victim}
	}
	return choice
}

func (ad *adviser) effectTargets(e Effect) *engine.TargetChoice {
	switch e.Kind {
	case effectText:
		return nil
	case effectAttack:
		return ad.targets("Attack whom?", true)
	case effectHeal:
		return ad.targets("Heal whom?", false)
	}
	return ad.targets("On whom?", e.Kind == effectWeaken || e.Kind == effectHold)
}

// action is a move that may be listed. A lead is one that could be the round's attack.
type action struct {
	engine.Move
	lead bool
}

func (ad *adviser) actions() []engine.Move {
	var moves []engine.Move
	led := !ad.anyone(func(c *Creature) bool { return c.Foe != ad.c.Foe && !c.isOut() }) || ad.checkMayAttack(ad.c) != nil
	candidates := ad.characterActions
	if ad.c.isMonster() {
		candidates = ad.monsterActions
	}
	for _, candidate := range candidates() {
		m := ad.offer(candidate.Move)
		m.Primary = candidate.lead && !led && m.Possible()
		led = led || m.Primary
		if m.Possible() || m.Command.Verb == "attack" && m.Refusal.Rule == "S7" {
			moves = append(moves, m)
		}
	}
	done := ad.move("done", engine.GroupAction, either(ad.c.isMonster(), "Skip", "Done"), "Give up the rest of this round’s actions.", "S10")
	if done.Decline = true; ad.hasTurn(ad.c) {
		moves = engine.AppendOffer(moves, ad.State, done)
	}
	return moves
}

func (ad *adviser) action(verb, label, hint, rule string, targets *engine.TargetChoice, cards *engine.CardChoice) action {
	m := ad.move(verb, engine.GroupAction, label, hint, rule)
	m.Targets, m.Cards = targets, cards
	return action{Move: m, lead: verb == "attack" || verb == "backstab"}
}

func (ad *adviser) powerAction(verb, label, rule string, p *Power, cards *engine.CardChoice) action {
	a := ad.action(verb, label, p.describe(), rule, ad.effectTargets(p.Effect), cards)
	a.Command.Name, a.lead = p.Name, p.Effect.Kind == effectAttack
	return a
}

func (ad *adviser) monsterActions() []action {
	list := []action{ad.action("attack", "Attack", "The GM flips a card and adds the toughness.", "S18", ad.targets("Attack whom?", true), nil)}
	for _, ability := range ad.c.profile().Abilities {
		list = append(list, ad.powerAction("use", ability.Name, "S15", &ability, nil))
	}
	return list
}

// characterActions puts the strongest attack first: a backstab, then a trained attack, then magic.
func (ad *adviser) characterActions() []action {
	special := func(verb string, sp Special, targets *engine.TargetChoice, cards *engine.CardChoice) []action {
		about := sp.about()
		return either(ad.c.canUse(sp), []action{ad.action(verb, about.name, about.text, about.rule, targets, cards)}, nil)
	}
	untrained := ad.c.attackTally().Untrained
	hint := sentences("Add up "+ad.attackCardsNote()+" and beat the target’s toughness.", either(untrained, "You are untrained, so "+ad.limitNote()+".", ""))
	attack := []action{ad.action("attack", "Attack", hint, "S16", ad.targets("Attack whom?", true), ad.attackCards())}
	return slices.Concat(
		special("backstab", Backstab, ad.targets("Backstab whom?", true), ad.attackCards()),
		either(untrained, slices.Concat(ad.magicActions(), attack), slices.Concat(attack, ad.magicActions())),
		ad.hideAction(),
		special("heal", Healing, ad.targets("Heal whom?", false), ad.fromHand(1)),
		special("protect", Protection, nil, ad.fromHand(1)),
		special("filch", Filch, nil, ad.fromHand(1)),
		special("scry", Scrying, nil, ad.fromHand(1)),
		[]action{
			ad.action("turn", "Turn undead", "Beat the toughest undead’s toughness and they all flee. One try per encounter.", "S32", nil, ad.fromHand(1)),
			ad.tryAction(),
			ad.action("discard", "Discard", "Spend a card that you cannot use, and draw another when the round ends.", "S13", nil, ad.fromHand(1)),
		},
	)
}

func (ad *adviser) magicActions() []action {
	p := ad.c.profile()
	spells, miracles := slices.Clone(p.Spells), slices.Clone(p.Miracles)
	for _, item := range p.Items {
		if item.Spell != nil {
			spells = append(spells, *item.Spell)
		} else if item.Miracle != nil {
			miracles = append(miracles, *item.Miracle)
		}
	}
	var list, prayers []action
	for _, spell := range spells {
		list = append(list, ad.powerAction("cast", spell.Name, "S33", &spell, ad.fromHand(1)))
	}
	for _, miracle := range miracles {
		prayer := ad.powerAction("pray", "Pray for "+miracle.Name, "S34", &miracle, ad.fromHand(1))
		prayer.Targets, prayer.Hint = nil, sentences(prayer.Hint, "One try a day: play a card lower than a GM flip.")
		prayer.lead = prayer.lead && ad.c.Actions == 0
		list, prayers = append(list, ad.powerAction("invoke", miracle.Name, "S34", &miracle, nil)), append(prayers, prayer)
	}
	return append(list, prayers...)
}

// hideAction is a try at stealth under its own name, since nobody would guess that it leads to a backstab.
func (ad *adviser) hideAction() []action {
	hide := ad.action("try", "Hide", "Ask for a stealth check. Pass it and you can backstab, for double.", "S26", nil, nil)
	hide.Command.Name = stealth
	return either(ad.c.canUse(Backstab) && !ad.c.Hidden, []action{hide}, nil)
}

func (ad *adviser) tryAction() action {
	choices := ad.c.skills()
	for _, other := range abilityChoices() {
		if ad.c.training(other.Value) == card.NoSuit && !slices.Contains(magicalAbilities, other.Value) {
			other.Label += " (untrained)"
			choices = append(choices, other)
		}
	}
	ability := engine.ChoiceField("name", "Ability", choices)
	ability.Open, ability.Required = true, true
	try := ad.action("try", "Try an ability", "Ask the GM for a check, then play a card to beat the difficulty.", "S8", nil, nil)
	try.Fields = []engine.Field{ability, engine.TextField("What are you trying?", "")}
	return try
}
