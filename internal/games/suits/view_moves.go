package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The moves that a character is offered.

// movesOf lists what a character can do now. While they are being asked something, that is only its answers.
func (s *State) movesOf(c *Character, viewer engine.Viewer) []engine.Move {
	var moves []engine.Move
	mayStart := !s.inRounds() || s.isHalfOf(c)
	switch {
	case slices.Contains(s.Action.Asked, c.ID):
		moves = s.forecaster(c, viewer).answers()
	case mayStart && !c.isOut():
		moves = s.forecaster(c, viewer).actions()
	}
	if c.Visions > 0 {
		moves = engine.AppendOffer(moves, s, c.askMove())
	}
	return moves
}

// askMove puts the question that Scrying has won.
func (c *Character) askMove() engine.Move {
	question := engine.TextField("Your question",
		"About something you could see or hear, or a plain fact such as someone’s mood.")
	question.Required = true
	ask := c.move(verbAsk, engine.GroupAside, "Ask the GM",
		"Your Scrying worked. Ask one simple question, and the answer will be true.", "S27")
	ask.Fields = []engine.Field{question}
	return ask
}

func (c *Character) move(verb, group, label, hint, rule string) engine.Move {
	cmd := engine.Command{Actor: c.ID, Verb: verb}
	return engine.Move{Command: cmd, Group: group, Label: label, Hint: hint, Rule: rule}
}

// offer narrows a move to what is legal, and says what each card of the hand would do.
func (f *forecaster) offer(m engine.Move) engine.Move {
	m = engine.Offer(f.State, m)
	usesHand := m.Cards != nil && m.Cards.Zone == engine.HandZone
	usesHand = usesHand && !f.c.hasRealHand()
	// A hand that is too high to play untrained is captioned too, so that its holder sees why.
	if usesHand && (m.Possible() || m.Refusal.Rule == "S7") {
		cmd := m.Command
		if m.Targets != nil {
			cmd.Targets = m.Targets.Suggested
		}
		f.caption(&cmd, m.Cards.Options)
	}
	return m
}

// offerPower is offer for a move that package power has described. It puts the hand in the order that it is shown in.
func (f *forecaster) offerPower(m engine.Move) engine.Move {
	if m.Cards != nil && m.Cards.Zone == engine.HandZone {
		slices.SortStableFunc(m.Cards.Options, func(a, b engine.CardOption) int { return f.compareCards(a.Card, b.Card) })
	}
	return engine.Offer(f.State, m)
}

func (f *forecaster) fromHand(most int) *engine.CardChoice {
	return engine.From(engine.HandZone, f.hand, 1, most)
}

func (f *forecaster) attackCards() *engine.CardChoice {
	most := max(len(f.c.Hand), 1)
	if f.Settings.TwoAttackCards {
		most = min(most, 2)
	}
	return f.fromHand(most)
}

// An answerMenu gathers the answers to a question.
type answerMenu struct {
	*forecaster
	moves []engine.Move
}

func (m *answerMenu) answer(verb, label, rule string, cards *engine.CardChoice, suggested ...card.Card) {
	move := m.c.move(verb, engine.GroupAnswer, label, "", rule)
	if cards != nil {
		cards.Suggested = suggested
		move.Cards = cards
	}
	m.moves = append(m.moves, m.offer(move))
}

func (m *answerMenu) decline(verb, label, hint, rule string) {
	move := m.c.move(verb, engine.GroupAnswer, label, hint, rule)
	move.Decline = true
	m.moves = append(m.moves, m.offer(move))
}

func (f *forecaster) answers() []engine.Move {
	a := &f.Action
	list := &answerMenu{forecaster: f, moves: make([]engine.Move, 0, 2)} // an answer, and a way to decline
	switch a.Asking {
	case askPower, askTrade:
		for _, move := range f.powers(nil).AnswerMoves(f.c.ID) {
			list.moves = append(list.moves, f.offerPower(move))
		}
	case askCheck, askTest:
		list.answer(verbPlay, "Play", "S5", f.fromHand(1))
		list.decline(verbGiveUp, "Give up", "You fail, but keep your cards.", "S5")
	case askAttack:
		list.answer(verbPlay, "Attack", "S16", f.attackCards())
	case askDefence:
		list.answer(verbDefend, "Defend", "S18", f.fromHand(1), f.bestDefence(f.c))
	case askPayment:
		if f.c.hasRealHand() {
			list.realPayments()
			break
		}
		cheapest := f.sorted(f.cheapestPayment(f.c, a.Blow))
		cards := f.fromHand(1)
		if len(cheapest) > 1 {
			cards.Min = len(cheapest)
			cards.Max = len(f.c.Hand)
			cards.Together = true
		}
		list.answer(verbLose, "Pay", "S21", cards, cheapest...)
	case askSwap:
		list.answer(verbSwap, "Swap", "S25", f.fromHand(1))
		list.decline(verbKeep, "Keep my hand", "The filched card is discarded.", "S25")
	case askProtect:
		list.answer(verbProtect, "Protect", "S31", f.fromHand(1))
		list.decline(verbPass, "Not now", "You can still use it later.", "S11")
	case askBerserk:
		list.answer(verbBerserk, "Go berserk", "S24", nil)
		list.decline(verbPass, "Save it", "You can still use it later.", "S11")
	default:
		flips := f.openFlips()
		var suggested card.Pile
		if len(flips) == 1 {
			suggested = flips
		}
		list.answer(verbAlter, "Alter", "S28", engine.From("", flips, 1, 1), suggested...)
		list.decline(verbPass, "Let it stand", "You can still use it later.", "S11")
	}
	return list.moves
}

// victims offers those who could be attacked.
func (f *forecaster) victims(label string) *engine.TargetChoice {
	mayBeAttacked := func(other *Character) bool {
		alliedMonsters := other.isMonster() && f.c.isMonster() && other.Foe == f.c.Foe
		return other != f.c && !other.isOut() && !alliedMonsters
	}
	return f.targetsThat(mayBeAttacked, label, true)
}

// targetsThat leaves out those who plainly do not fit, which saves Offer from writing a refusal for each.
func (f *forecaster) targetsThat(fits func(*Character) bool, label string, hostile bool) *engine.TargetChoice {
	choice := engine.OneOf(label, make([]engine.ID, 0, len(f.Cast))...)
	for _, enemies := range [...]bool{hostile, !hostile} {
		for c := range f.everyone {
			if (c.Foe != f.c.Foe) == enemies && fits(c) {
				choice.Options = append(choice.Options, c.ID)
			}
		}
	}
	if hostile && f.c.spreadsAttacks() {
		if victim := f.suggestedVictim(f.c); victim != nil {
			choice.Suggested = []engine.ID{victim.ID}
		}
	}
	return choice
}

// A menu gathers a character's actions. It does not try those that are plainly out of reach, since Offer would write
// a refusal for every pairing of a target and a card.
type menu struct {
	*forecaster
	moves             []engine.Move
	mayAct, mayAttack bool
}

func (f *forecaster) actions() []engine.Move {
	c := f.c
	m := &menu{forecaster: f, mayAct: f.checkAction(c) == nil}
	m.mayAttack = f.inRounds() && !c.Attacked && f.checkMayAttack(c) == nil
	if c.isMonster() {
		m.addMonsterActions()
	} else {
		m.addCharacterActions()
	}
	if f.Settings.Rows && m.mayAct {
		m.addRow()
	}
	if f.hasTurn(c) {
		m.addDone()
	}
	return m.moves
}

// add lists a move if it is possible.
func (m *menu) add(move engine.Move) {
	move = m.offer(move)
	if move.Possible() {
		m.moves = append(m.moves, move)
	} else if move.Command.Verb == verbAttack && move.Refusal.Rule == "S7" {
		move.Refusal = engine.Refuse("S7", "%s Use Discard to change a card.", move.Refusal.Reason)
		m.moves = append(m.moves, move)
	}
}

func (m *menu) action(
	verb, label, hint, rule string, targets *engine.TargetChoice, cards *engine.CardChoice,
) engine.Move {
	move := m.c.move(verb, engine.GroupAction, label, hint, rule)
	move.Targets, move.Cards = targets, cards
	return move
}

func (m *menu) addDone() {
	done := m.action(verbDone, "Done", "Give up the rest of this round’s actions.", "S10", nil, nil)
	if m.c.isMonster() {
		done.Label = "Skip"
	}
	done.Decline = true
	m.add(done)
}

func (m *menu) addSpellOrMiracle(verb, rule string, p describedMagic) {
	if p.IsAttack() && !m.mayAttack {
		return
	}
	move := m.action(verb, p.Name, p.hint, rule, m.powers(nil).TargetChoice(m.c.ID, p.Power), nil)
	move.Command.Name = p.Name
	if verb == verbCast {
		move.Cards = m.fromHand(1)
	}
	m.add(move)
}

// addPowers lists the powers that are actions. One that only lacks its cards is listed too, to say what it takes.
func (m *menu) addPowers() {
	if !m.mayAct || !m.c.hasPowers() {
		return
	}
	for _, move := range m.powers(nil).Actions(m.c.ID, power.AsAction) {
		lacksCards := move.Cards != nil && len(move.Cards.Suggested) == 0
		isAttack := m.powers(nil).Find(m.c.ID, move.Command.Name).IsAttack()
		if isAttack && !m.mayAttack {
			continue
		}
		if offered := m.offerPower(move); offered.Possible() || lacksCards && m.inRounds() {
			m.moves = append(m.moves, offered)
		}
	}
}

func (m *menu) addRow() {
	price := "It is free until the fight begins."
	if m.inRounds() {
		price = "It takes one action."
	}
	m.add(m.powers(nil).RowMove(m.c.ID, price))
}

func (m *menu) addMonsterActions() {
	if m.mayAct {
		m.moves = make([]engine.Move, 0, 2+len(m.c.profile().Abilities)) // Attack, Skip and the abilities
	}
	if m.mayAttack {
		const hint = "The GM flips a card and adds the toughness."
		m.add(m.action(verbAttack, "Attack", hint, "S18", m.victims("Attack whom?"), nil))
	}
	m.addPowers()
}

// addCharacterActions puts the strongest attack first: a backstab, then a trained attack, then magic.
func (m *menu) addCharacterActions() {
	if !m.mayAct {
		m.addProtection()
		return
	}
	m.moves = make([]engine.Move, 0, usualActions+len(m.c.profile().Spells)+len(m.c.profile().Miracles))
	if about := content.Backstab.About(); m.mayAttack && m.c.Hidden {
		victims := m.victims("Backstab whom?")
		m.add(m.action(verbBackstab, about.Name, about.Text, about.Rule, victims, m.attackCards()))
	}
	if m.c.baseAttack().Untrained {
		m.addMagic()
		m.addAttack(" You are untrained, so " + m.limitNote() + ".")
	} else {
		m.addAttack("")
		m.addMagic()
	}
	m.addPowers()
	m.addHide()
	hurt := func(c *Character) bool { return c.Damage > 0 }
	if m.c.canUse(content.Healing) && m.anyone(hurt) {
		m.addSpecial(verbHeal, content.Healing, m.targetsThat(hurt, "Heal whom?", false))
	}
	m.addProtection()
	m.addSpecial(verbFilch, content.Filch, nil)
	m.addSpecial(verbScry, content.Scrying, nil)
	if m.c.training(content.TurnUndead) != card.NoSuit && m.toughestUndead() > 0 {
		const hint = "Beat the toughest undead’s toughness and they all flee. One try per encounter."
		m.add(m.action(verbTurn, "Turn undead", hint, "S32", nil, m.fromHand(1)))
	}
	m.addTry()
	if m.inRounds() {
		m.addDiscard()
	}
}

// usualActions is how many moves a character's menu has room for at first, besides magic.
const usualActions = 6

func (m *menu) addProtection() {
	if m.inRounds() {
		m.addSpecial(verbProtect, content.Protection, nil)
	}
}

func (m *menu) addDiscard() {
	const hint = "Spend a card that you cannot use, and draw another when the round ends."
	m.add(m.action(verbDiscard, "Discard", hint, "S13", nil, m.fromHand(1)))
}

func (m *menu) addAttack(caveat string) {
	if m.mayAttack {
		hint := "Add up " + m.attackCardsNote() + " and beat the target’s toughness." + caveat
		m.add(m.action(verbAttack, "Attack", hint, "S16", m.victims("Attack whom?"), m.attackCards()))
	}
}

func (m *menu) addSpecial(verb string, sp content.Special, targets *engine.TargetChoice) {
	if about := sp.About(); m.c.canUse(sp) {
		m.add(m.action(verb, about.Name, m.specialText(sp), about.Rule, targets, m.fromHand(1)))
	}
}

func (m *menu) addMagic() {
	known := engine.Derive(&m.c.Profile, describeMagic)
	for _, spell := range known.spells {
		m.addSpellOrMiracle(verbCast, "S33", spell)
	}
	for _, miracle := range known.miracles {
		if slices.Contains(m.c.Granted, miracle.Name) {
			m.addSpellOrMiracle(verbInvoke, "S34", miracle)
		}
	}
	for _, miracle := range known.miracles {
		if !slices.Contains(m.c.Prayed, miracle.Name) {
			hint := miracle.hint + " One try a day: play a card lower than a GM flip."
			prayer := m.action(verbPray, "Pray for "+miracle.Name, hint, "S34", nil, m.fromHand(1))
			prayer.Command.Name = miracle.Name
			m.add(prayer)
		}
	}
}

// tryFields is the form for trying an ability. Those that the character is trained in come first.
func (c *Character) tryFields() []engine.Field {
	choices := c.skills()
	for _, other := range knownAbilities {
		if c.training(other.Value) == card.NoSuit && !slices.Contains(content.MagicalAbilities, other.Value) {
			other.Label += " (untrained)"
			choices = append(choices, other)
		}
	}
	ability := engine.ChoiceField("name", "Ability", choices)
	ability.Open = true
	ability.Required = true
	return []engine.Field{ability, engine.TextField("What are you trying?", "")}
}

// addHide offers a try at stealth under its own name, since nobody would guess that it leads to a backstab.
func (m *menu) addHide() {
	if m.c.canUse(content.Backstab) && !m.c.Hidden {
		const hint = "Ask for a stealth check. Pass it and you can backstab, for double."
		hide := m.action(engine.VerbTry, "Hide", hint, "S26", nil, nil)
		hide.Command.Name = content.Stealth
		m.add(hide)
	}
}

func (m *menu) addTry() {
	const hint = "Ask the GM for a check, then play a card to beat the difficulty."
	try := m.action(engine.VerbTry, "Try an ability", hint, "S8", nil, nil)
	try.Fields = m.rules.tryFieldsOf(m.c)
	m.add(try)
}
