// This file lists a character's moves: answers to a question, and the choices of a turn.

package showdown

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// menu gathers the moves of one actor, c. Each move joins the group that is set when it is offered.
type menu struct {
	*forecaster
	c     *Character
	group string
	moves []engine.Move
}

// complete fills in a move's actor, verb and group.
func (m *menu) complete(verb string, move engine.Move) engine.Move {
	move.Command.Actor = m.c.ID
	move.Command.Verb = verb
	move.Group = m.group
	return move
}

// offer lists a move if it is possible.
func (m *menu) offer(verb string, move engine.Move) {
	m.moves = engine.AppendOffer(m.moves, m.State, m.complete(verb, move))
}

// offerWithReasons lists a move that takes a card even if no card will do, so that each card can say why not.
func (m *menu) offerWithReasons(verb string, move engine.Move) {
	if len(move.Cards.Options) > 0 {
		move = engine.Offer(m.State, m.complete(verb, move))
		m.moves = append(m.moves, move)
	}
}

// cardChoice is a choice of one card, each with what it would do.
func (m *menu) cardChoice(zone string, pile card.Pile, verb string, target engine.ID) *engine.CardChoice {
	return &engine.CardChoice{Zone: zone, Min: 1, Max: 1, Options: m.cardOptions(m.c, pile, verb, target)}
}

// handChoice is a choice of one card from the hand in use, for a verb that has no target.
func (m *menu) handChoice(verb string) *engine.CardChoice {
	return m.cardChoice(engine.HandZone, m.c.Hand, verb, engine.Nobody)
}

// powerMove is a move with a power's name, text and rule.
func (m *menu) powerMove(classPower content.Power) engine.Move {
	trait := powerTrait(classPower, m.Settings)
	return engine.Move{Label: trait.Name, Hint: trait.Text, Rule: trait.Rule}
}

// answerMoves is what a character, or the GM, can do about the open question.
func (v *forecaster) answerMoves(c *Character) []engine.Move {
	m := &menu{forecaster: v, c: c, group: engine.GroupAnswer}
	if slices.Contains(v.Awaited, c.ID) {
		m.offerAnswers()
	} else {
		m.offerSecondThoughts()
	}
	return m.moves
}

func (m *menu) offerAnswers() {
	switch m.Asking {
	case questionRuling:
		m.offerRulings()
	case questionCard:
		m.offerCards()
	case questionPray:
		m.offerPrayer()
	case questionDamage:
		m.offerDamage()
	case questionPoison:
		m.offerResistOrSuffer()
	case questionDiscard:
		m.offerDiscard()
	case questionPower:
		m.offerEach(m.powers().AnswerMoves(m.c.ID))
	}
}

// offerSecondThoughts lets someone who is no longer awaited take back a try, or change a card that is down.
func (m *menu) offerSecondThoughts() {
	switch m.Asking {
	case questionRuling:
		m.offer(verbDecline, engine.Move{Label: "Never mind", Rule: "W15", Decline: true})
	case questionCard:
		if m.c.Hand.Has(card.Unnamed) {
			return // a real card is changed by hand
		}
		m.offer(verbChange, engine.Move{
			Label: "Change card", Hint: "You can swap your card until the last one is down.", Rule: "W3",
			Cards: m.handChoice(verbChange),
		})
	}
}

func (m *menu) offerCards() {
	a := &m.Action
	verb := m.playVerb()
	label := text.Capital(verb)
	if a.Step == attackDeclared {
		label = "Attack"
	}
	m.offerWithReasons(verb, engine.Move{
		Label: label,
		Rule:  a.rule(),
		Cards: m.handChoice(verb),
	})
	m.offer(verbDesperate, m.powerMove(content.Desperate))
	label = "Drop out"
	if a.isDefending() {
		label = "No defence"
	} else if a.isSum() && a.actor().Who == m.c.ID {
		label = "Flip without a card"
	}
	m.offer(verbNoCard, engine.Move{Label: label, Rule: a.rule(), Decline: true})
}

func (m *menu) offerDamage() {
	c := m.c
	m.offer(verbFlip, engine.Move{
		Label: "Turn up a health card",
		Hint:  "It blocks nothing until it becomes a wound.",
		Rule:  "W11",
	})
	if len(c.FaceUp) > 0 {
		cards := m.cardChoice("", c.FaceUp, verbWound, engine.Nobody)
		cards.Suggested = card.Pile{m.mildestWound(c)}
		m.offer(verbWound, engine.Move{
			Label: "Take a wound", Hint: "You cannot play cards of its rank until it heals.", Rule: "W12",
			Cards: cards,
		})
	}
}

func (m *menu) offerDiscard() {
	cards := m.handChoice(verbDiscard)
	cards.Suggested = m.cardsOverLimit(m.c)
	cards.Min = len(cards.Suggested)
	cards.Max = len(cards.Suggested)
	m.offer(verbDiscard, engine.Move{Label: "Discard", Rule: "W7", Cards: cards})
}

// actionMoves is what a character can start: on their turn, between fights, or after a duel.
func (v *forecaster) actionMoves(c *Character) []engine.Move {
	m := &menu{forecaster: v, c: c, group: engine.GroupAction}
	mustAnswer := v.Asking != questionNone && slices.Contains(v.Awaited, c.ID)
	switch {
	case v.duelOver():
		m.offerRematch()
	case !v.fighting():
		m.offerTry()
		m.offerPowers(power.AsAction)
		m.offerRow()
	case mustAnswer || v.turnsStop() || v.checkTurn(c) != nil:
		return nil
	case v.Fight.Step == stepDraw:
		m.offerDrawStep()
	case v.Fight.Step == stepVolley:
		m.offerAttack(zoneStudy, c.Unleashed)
	default:
		m.offerMainActions()
	}
	return m.moves
}

func (m *menu) offerRematch() {
	move := engine.Move{Label: "Rematch", Primary: true, Fields: []engine.Field{m.rematchField()}}
	if m.c.wantsRematch() {
		move.Label = "Change class"
		move.Primary = false
	}
	m.offer(verbRematch, move)
}

// rematchField suggests the class already asked for, or else the present one.
func (m *menu) rematchField() engine.Field {
	field := engine.Field{Key: "class", Kind: engine.FieldChoice, Label: "Play as", Choices: m.rules.pack.ClassChoices()}
	for _, id := range []string{m.c.class().ID, m.c.Rematch} {
		if class, ok := content.Find(m.rules.pack.Classes, id); ok {
			field.Default = class.ID
		}
	}
	return field
}

func (m *menu) offerTry() {
	m.offer(verbTry, engine.Move{
		Label: "Try something", Hint: "Say what you want to do, and the GM sets a test.", Rule: "W15",
		Fields: []engine.Field{{Key: "text", Kind: engine.FieldLine, Label: "What do you try?"}},
	})
}

func (m *menu) offerDrawStep() {
	m.offerUnleash()
	m.offer(verbDraw, engine.Move{Label: "Draw a card", Rule: "W6"})
	if action := m.c.drawAction(); action != nil {
		action.offer(m)
	}
	m.offerPowers(power.AsDraw)
	m.offerRow()
	m.offer(verbDesperate, m.powerMove(content.Desperate))
}

func (m *menu) offerMainActions() {
	c := m.c
	m.offerAttack(engine.HandZone, c.Hand)
	m.offerPowers(power.AsAction)
	m.offer(verbRest, engine.Move{
		Label: "Rest",
		Hint:  "Draw two cards, and swap any that your wounds block.",
		Rule:  "W6",
	})
	m.offer(verbAid, engine.Move{
		Label:   "Stop the bleeding",
		Hint:    fmt.Sprintf("Pass a test against %d to get a fallen ally up.", aidTarget),
		Rule:    "W13",
		Targets: engine.OneOf("Help whom?", m.targetsFor(c)...),
	})
	m.offerEffects()
	m.offer(verbDesperate, m.powerMove(content.Desperate))
	m.offerTry()
	m.offer(verbPass, engine.Move{Label: "Pass", Hint: "End your turn without acting.", Rule: "W6", Decline: true})
}

func (m *menu) offerAttack(zone string, pile card.Pile) {
	if targets := m.targetsFor(m.c); len(targets) > 0 && !m.Fight.Held {
		m.offerWithReasons(verbAttack, engine.Move{
			Label: "Attack", Hint: m.attackHint(), Rule: "W3",
			Targets: engine.OneOf("Attack whom?", targets...), Cards: m.cardChoice(zone, pile, verbAttack, targets[0]),
		})
	}
}

// offerEffects offers to apply each kind of effect that the character has, and to set cards aside for one (W21).
func (m *menu) offerEffects() {
	c := m.c
	usual := c.usualEffect()
	if usual == nil {
		return
	}
	for _, kind := range effectKinds {
		if c.has(kind.power) {
			m.offerApply(kind)
		}
	}
	cards := m.handChoice(verbSetAside)
	cards.Max = min(len(c.Hand), maxSetAside-len(c.SetAside))
	m.offer(verbSetAside, engine.Move{
		Label: "Set aside for " + usual.name(),
		Hint:  usual.describe(m.Settings).Text,
		Rule:  "W21",
		Cards: cards,
	})
}

func (m *menu) offerApply(kind *effectKind) {
	targets := m.targetsFor(m.c)
	if !kind.hostile { // the allies come first
		isAlly := func(id engine.ID) bool { return m.allies(m.c, m.character(id)) }
		slices.SortStableFunc(targets, func(a, b engine.ID) int { return trueFirst(isAlly(a), isAlly(b)) })
	}
	m.offer(verbApply, engine.Move{
		Command: engine.Command{Name: string(kind.power)},
		Label:   kind.name(),
		Hint:    m.describeSetAside(m.c, kind, "your target"),
		Rule:    kind.rule(),
		Targets: engine.OneOf(kind.name()+" whom?", targets...),
	})
}

// describeSetAside is a sentence about the effect that a character's set-aside cards would have on a bearer.
func (s *State) describeSetAside(c *Character, kind *effectKind, bearer string) string {
	if c.SetAside.Has(card.Unnamed) {
		return "The cards that you set aside are turned up. It lasts a round for each."
	}
	return kind.describeApplied(s.Settings, bearer, s.lowestValue(c.SetAside), len(c.SetAside))
}
