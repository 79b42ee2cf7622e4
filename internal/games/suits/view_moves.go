package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// movesOf lists what a creature can do now. While they are being asked something, that is only its answers.
func (s *State) movesOf(c *Character, viewer engine.Viewer) []engine.Move {
	var moves []engine.Move
	if slices.Contains(s.Action.Asked, c.ID) {
		moves = s.forecaster(c, viewer).answers()
	} else if !c.isOut() && (!s.inRounds() || s.isHalfOf(c)) {
		moves = s.forecaster(c, viewer).actions()
	}
	if c.Visions > 0 {
		ask := c.move("ask", engine.GroupAside, "Ask the GM", "Your Scrying worked. Ask one simple question, and the answer will be true.", "S27")
		ask.Fields = []engine.Field{engine.TextField("Your question", "About something you could see or hear, or a plain fact such as someone’s mood.")}
		ask.Fields[0].Required = true
		moves = engine.AppendOffer(moves, s, ask)
	}
	return moves
}

func (c *Character) move(verb, group, label, hint, rule string) engine.Move {
	return engine.Move{Command: engine.Command{Actor: c.ID, Verb: verb}, Group: group, Label: label, Hint: hint, Rule: rule}
}

// offer narrows a move to what is legal, and says what each card of the hand would do.
func (f *forecaster) offer(m engine.Move) engine.Move {
	m = engine.Offer(f.State, m)
	if m.Cards != nil && m.Cards.Zone == engine.HandZone && (m.Possible() || m.Refusal.Rule == "S7") {
		cmd := m.Command
		if m.Targets != nil {
			cmd.Targets = m.Targets.Suggested
		}
		f.caption(&cmd, m.Cards.Options)
	}
	return m
}

func (f *forecaster) fromHand(most int) *engine.CardChoice {
	return engine.From(engine.HandZone, f.hand, 1, most)
}

func (f *forecaster) attackCards() *engine.CardChoice {
	most := max(len(f.c.Hand), 1)
	return f.fromHand(either(f.Settings.TwoAttackCards, min(most, 2), most))
}

// answerMenu gathers the answers to a question.
type answerMenu struct {
	*forecaster
	moves []engine.Move
}

func (f *answerMenu) answer(verb, label, rule string, cards *engine.CardChoice, suggested ...card.Card) {
	m := f.c.move(verb, engine.GroupAnswer, label, "", rule)
	if m.Cards = cards; cards != nil {
		cards.Suggested = suggested
	}
	m = f.offer(m)
	m.Primary = m.Possible()
	f.moves = append(f.moves, m)
}

func (f *answerMenu) decline(verb, label, hint, rule string) {
	m := f.c.move(verb, engine.GroupAnswer, label, hint, rule)
	m.Decline = true
	f.moves = append(f.moves, f.offer(m))
}

func (f *forecaster) answers() []engine.Move {
	a, list := &f.Action, &answerMenu{forecaster: f}
	switch a.Asking {
	case askCheck:
		list.answer("play", "Play", "S5", f.fromHand(1))
		list.decline("give-up", "Give up", "You fail, but keep your cards.", "S5")
	case askAttack:
		list.answer("play", "Attack", "S16", f.attackCards())
	case askDefence:
		list.answer("defend", "Defend", "S18", f.fromHand(1), f.bestDefence(f.c))
	case askPayment:
		cheapest, cards := f.sorted(f.cheapestPayment(f.c, a.Blow)), f.fromHand(1)
		if len(cheapest) > 1 {
			cards.Min, cards.Max, cards.Together = len(cheapest), len(f.c.Hand), true
		}
		list.answer("lose", "Pay", "S21", cards, cheapest...)
	case askSwap:
		list.answer("swap", "Swap", "S25", f.fromHand(1))
		list.decline("keep", "Keep my hand", "The filched card is discarded.", "S25")
	case askProtect:
		list.answer("protect", "Protect", "S31", f.fromHand(1))
		list.decline("pass", "Not now", "You can still use it later.", "S11")
	case askBerserk:
		list.answer("berserk", "Go berserk", "S24", nil)
		list.decline("pass", "Save it", "You can still use it later.", "S11")
	default:
		flips := f.openFlips()
		list.answer("alter", "Alter", "S28", engine.From("", flips, 1, 1), either(len(flips) == 1, flips, nil)...)
		list.decline("pass", "Let it stand", "You can still use it later.", "S11")
	}
	return list.moves
}

// targets offers everyone, with the likelier side first. Offer drops those who do not fit.
func (f *forecaster) targets(label string, hostile bool) *engine.TargetChoice {
	return f.targetsThat(func(c *Character) bool { return !hostile || !c.isOut() }, label, hostile)
}

func (f *forecaster) victims(label string) *engine.TargetChoice {
	return f.targetsThat(func(c *Character) bool { return c != f.c && !c.isOut() && (!c.isMonster() || !f.c.isMonster()) }, label, true)
}

// targetsThat leaves out some who plainly do not fit, for each of whom Offer would word a refusal.
func (f *forecaster) targetsThat(fits func(*Character) bool, label string, hostile bool) *engine.TargetChoice {
	choice := engine.OneOf(label, make([]engine.ID, 0, len(f.Cast))...)
	for _, foes := range [...]bool{hostile, !hostile} {
		for c := range f.everyone {
			if (c.Foe != f.c.Foe) == foes && fits(c) {
				choice.Options = append(choice.Options, c.ID)
			}
		}
	}
	if hostile && f.c.isMonster() {
		if victim := f.suggestedVictim(f.c); victim != engine.Nobody {
			choice.Suggested = []engine.ID{victim}
		}
	}
	return choice
}

func (f *forecaster) effectTargets(e Effect) *engine.TargetChoice {
	switch e.Kind {
	case effectText:
		return nil
	case effectAttack:
		return f.victims("Attack whom?")
	case effectHeal:
		return f.targets("Heal whom?", false)
	}
	return f.targets("On whom?", e.Kind == effectWeaken || e.Kind == effectHold)
}

// A menu gathers a creature's actions. It does not try those that are plainly out of reach, since Offer would word
// a refusal for every pairing of a target and a card.
type menu struct {
	*forecaster
	moves             []engine.Move
	mayAct, mayAttack bool
	// primaryChosen is set once the move that leads the round is chosen, or if there can be none.
	primaryChosen bool
}

func (f *forecaster) actions() []engine.Move {
	m := &menu{forecaster: f, mayAct: f.checkAction(f.c) == nil, mayAttack: f.inRounds() && !f.c.Attacked && f.checkMayAttack(f.c) == nil}
	m.primaryChosen = !m.mayAttack || !f.anyone(func(c *Character) bool { return c.Foe != f.c.Foe && !c.isOut() })
	if f.c.isMonster() {
		m.addMonsterActions()
	} else {
		m.addCharacterActions()
	}
	if f.hasTurn(f.c) {
		done := f.c.move("done", engine.GroupAction, either(f.c.isMonster(), "Skip", "Done"), "Give up the rest of this round’s actions.", "S10")
		done.Decline = true
		m.add(done, false)
	}
	return m.moves
}

// add lists a move if it is possible. A lead is one that could be the round's attack.
func (m *menu) add(move engine.Move, lead bool) {
	move = m.offer(move)
	move.Primary = lead && !m.primaryChosen && move.Possible()
	m.primaryChosen = m.primaryChosen || move.Primary
	if move.Possible() {
		m.moves = append(m.moves, move)
	} else if move.Command.Verb == "attack" && move.Refusal.Rule == "S7" {
		move.Refusal = engine.Refuse("S7", "%s Use Discard to change a card.", move.Refusal.Reason)
		m.moves = append(m.moves, move)
	}
}

func (m *menu) action(verb, label, hint, rule string, targets *engine.TargetChoice, cards *engine.CardChoice) engine.Move {
	move := m.c.move(verb, engine.GroupAction, label, hint, rule)
	move.Targets, move.Cards = targets, cards
	return move
}

func (m *menu) addPower(verb, rule string, p *Power, cards *engine.CardChoice) {
	if attacks := p.Effect.Kind == effectAttack; m.mayAct && (m.mayAttack || !attacks) {
		move := m.action(verb, p.Name, p.describe(), rule, m.effectTargets(p.Effect), cards)
		move.Command.Name = p.Name
		m.add(move, attacks)
	}
}

func (m *menu) addMonsterActions() {
	if m.mayAttack {
		m.add(m.action("attack", "Attack", "The GM flips a card and adds the toughness.", "S18", m.victims("Attack whom?"), nil), true)
	}
	for i := range m.c.profile().Abilities {
		m.addPower("use", "S15", &m.c.profile().Abilities[i], nil)
	}
}

// addCharacterActions puts the strongest attack first: a backstab, then a trained attack, then magic.
func (m *menu) addCharacterActions() {
	if !m.mayAct {
		m.addSpecial("protect", Protection, nil)
		return
	}
	m.moves = make([]engine.Move, 0, usualActions)
	if about := Backstab.about(); m.mayAttack && m.c.Hidden {
		m.add(m.action("backstab", about.name, about.text, about.rule, m.victims("Backstab whom?"), m.attackCards()), true)
	}
	if m.c.baseAttack().Untrained {
		m.addMagic()
		m.addAttack(" You are untrained, so " + m.limitNote() + ".")
	} else {
		m.addAttack("")
		m.addMagic()
	}
	m.addHide()
	if hurt := func(c *Character) bool { return c.Damage > 0 }; m.c.canUse(Healing) && m.anyone(hurt) {
		m.addSpecial("heal", Healing, m.targetsThat(hurt, "Heal whom?", false))
	}
	m.addSpecial("protect", Protection, nil)
	m.addSpecial("filch", Filch, nil)
	m.addSpecial("scry", Scrying, nil)
	if m.c.training(turnUndead) != card.NoSuit && m.toughestUndead() > 0 {
		m.add(m.action("turn", "Turn undead", "Beat the toughest undead’s toughness and they all flee. One try per encounter.", "S32", nil, m.fromHand(1)), false)
	}
	m.addTry()
	if m.inRounds() {
		m.addDiscard()
	}
}

const usualActions = 7

// addDiscard leads when nothing could attack, since a hand of high cards never changes by itself (S13).
// The last card is left to defend with.
func (m *menu) addDiscard() {
	cards, lead := m.fromHand(1), !m.primaryChosen && len(m.hand) > 1
	if lead {
		cards.Suggested = card.Pile{m.hand[0]}
	}
	m.add(m.action("discard", "Discard", "Spend a card that you cannot use, and draw another when the round ends.", "S13", nil, cards), lead)
}

func (m *menu) addAttack(caveat string) {
	if m.mayAttack {
		hint := "Add up " + m.attackCardsNote() + " and beat the target’s toughness." + caveat
		m.add(m.action("attack", "Attack", hint, "S16", m.victims("Attack whom?"), m.attackCards()), true)
	}
}

func (m *menu) addSpecial(verb string, sp Special, targets *engine.TargetChoice) {
	if about := sp.about(); m.c.canUse(sp) {
		m.add(m.action(verb, about.name, about.text, about.rule, targets, m.fromHand(1)), false)
	}
}

func (m *menu) addMagic() {
	p := m.c.profile()
	spells, miracles := slices.Clip(p.Spells), slices.Clip(p.Miracles)
	for _, item := range p.Items {
		if item.Spell != nil {
			spells = append(spells, *item.Spell)
		} else if item.Miracle != nil {
			miracles = append(miracles, *item.Miracle)
		}
	}
	for i := range spells {
		m.addPower("cast", "S33", &spells[i], m.fromHand(1))
	}
	for i := range miracles {
		if slices.Contains(m.c.Granted, miracles[i].Name) {
			m.addPower("invoke", "S34", &miracles[i], nil)
		}
	}
	for _, miracle := range miracles {
		if !slices.Contains(m.c.Prayed, miracle.Name) {
			hint := miracle.describe() + " One try a day: play a card lower than a GM flip."
			prayer := m.action("pray", "Pray for "+miracle.Name, hint, "S34", nil, m.fromHand(1))
			prayer.Command.Name = miracle.Name
			m.add(prayer, miracle.Effect.Kind == effectAttack && m.c.Actions == 0)
		}
	}
}

// addHide offers a try at stealth under its own name, since nobody would guess that it leads to a backstab.
func (m *menu) addHide() {
	if m.c.canUse(Backstab) && !m.c.Hidden {
		hide := m.action("try", "Hide", "Ask for a stealth check. Pass it and you can backstab, for double.", "S26", nil, nil)
		hide.Command.Name = stealth
		m.add(hide, false)
	}
}

func (m *menu) addTry() {
	try := m.action("try", "Try an ability", "Ask the GM for a check, then play a card to beat the difficulty.", "S8", nil, nil)
	choices := m.c.skills()
	for _, other := range knownAbilities {
		if m.c.training(other.Value) == card.NoSuit && !slices.Contains(magicalAbilities, other.Value) {
			other.Label += " (untrained)"
			choices = append(choices, other)
		}
	}
	ability := engine.ChoiceField("name", "Ability", choices)
	ability.Open, ability.Required = true, true
	try.Fields = []engine.Field{ability, engine.TextField("What are you trying?", "")}
	m.add(try, false)
}
