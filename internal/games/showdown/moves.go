package showdown

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// menu gathers one actor's moves.
type menu struct {
	*sight
	c     *Character
	group string
	moves []engine.Move
}

func (m *menu) fill(verb string, move engine.Move) engine.Move {
	move.Command.Actor, move.Command.Verb, move.Group = m.c.ID, verb, m.group
	return move
}

// offer lists a move if it is possible.
func (m *menu) offer(verb string, move engine.Move) {
	m.moves = engine.AppendOffer(m.moves, m.State, m.fill(verb, move))
}

// show lists a card move even if no card will do, so that each can say why not.
func (m *menu) show(verb string, move engine.Move) {
	if len(move.Cards.Options) > 0 {
		move = engine.Offer(m.State, m.fill(verb, move))
		move.Primary = move.Primary && move.Possible()
		m.moves = append(m.moves, move)
	}
}

// pick is a choice of one card, each with what it would do.
func (m *menu) pick(zone string, pile card.Pile, verb string, target engine.ID) *engine.CardChoice {
	return &engine.CardChoice{Zone: zone, Min: 1, Max: 1, Options: m.cardOptions(m.c, pile, verb, target)}
}

func (m *menu) power(power Power) engine.Move {
	trait := power.trait(m.Settings)
	return engine.Move{Label: trait.Name, Hint: trait.Text, Rule: trait.Rule}
}

func (v *sight) answerMoves(c *Character) []engine.Move {
	m := &menu{sight: v, c: c, group: engine.GroupAnswer}
	switch asked := slices.Contains(v.Awaited, c.ID); {
	case v.Stage == stageRuling && asked:
		m.rulings()
	case v.Stage == stageRuling:
		m.offer("decline", engine.Move{Label: "Never mind", Rule: "W15", Decline: true})
	case v.Stage == stageCommit && !asked:
		m.offer("change", engine.Move{
			Label: "Change card", Hint: "You can swap your card until the last one is down.", Rule: "W3",
			Cards: m.pick(engine.HandZone, c.Hand, "change", engine.Nobody),
		})
	case !asked:
	case v.Stage == stageCommit:
		m.commitments()
	case v.Stage == stagePray:
		m.prayers()
	case v.Stage == stageDamage:
		m.damages()
	case v.Stage == stagePoison:
		resist := engine.Move{Label: "Resist", Rule: "W22", Primary: true, Cards: m.pick(engine.HandZone, c.Hand, "resist", engine.Nobody)}
		if cheapest := v.cheapestResistance(c); cheapest != card.None {
			resist.Cards.Suggested = card.Pile{cheapest}
		}
		m.show("resist", resist)
		m.offer("suffer", engine.Move{Label: text.Capital(v.suffering(c)), Rule: "W22", Decline: true})
	case v.Stage == stageDiscard:
		cards := m.pick(engine.HandZone, c.Hand, "discard", engine.Nobody)
		cards.Suggested = v.excess(c)
		cards.Min, cards.Max = len(cards.Suggested), len(cards.Suggested)
		m.offer("discard", engine.Move{Label: "Discard", Rule: "W7", Primary: true, Cards: cards})
	}
	return m.moves
}

func (m *menu) commitments() {
	a, verb := &m.Action, m.playVerb()
	m.show(verb, engine.Move{Label: text.Capital(verb), Rule: a.rule(), Primary: true, Cards: m.pick(engine.HandZone, m.c.Hand, verb, engine.Nobody)})
	desperate := m.power(Desperate)
	desperate.Primary = !m.c.canPlay()
	m.offer("desperate", desperate)
	label := "Drop out"
	if a.Kind == kindAttack {
		label = "No defence"
	} else if a.isSum() && a.actor().Who == m.c.ID {
		label = "Flip without a card"
	}
	m.offer("no-card", engine.Move{Label: label, Rule: a.rule(), Decline: true})
}

func (m *menu) prayers() {
	a := &m.Action
	p, helps := m.prayerFor(m.c)
	pray := m.power(Pray)
	pray.Primary, pray.Targets = helps, engine.OneOf("Pray on whose card?", append([]engine.ID{a.actor().Who}, a.others()...)...)
	pray.Targets.Suggested = []engine.ID{p.Who}
	m.offer("pray", pray)
	label := "Let it stand"
	if _, tied := m.leader(0); helps && tied == 1 && a.Kind == kindAttack && a.defender().Who == m.c.ID {
		label = "Take the hit"
	}
	m.offer("no-prayer", engine.Move{Label: label, Rule: "W24", Decline: true})
}

func (m *menu) damages() {
	c := m.c
	m.offer("flip", engine.Move{Label: "Turn up a health card", Hint: "It blocks nothing until it becomes a wound.", Rule: "W11", Primary: true})
	if len(c.FaceUp) > 0 {
		cards := m.pick("", c.FaceUp, "wound", engine.Nobody)
		cards.Suggested = card.Pile{m.mildestWound(c)}
		m.offer("wound", engine.Move{
			Label: "Take a wound", Hint: "You cannot play cards of its rank until it heals.", Rule: "W12",
			Primary: len(c.FaceDown) == 0, Cards: cards,
		})
	}
}

func (v *sight) actionMoves(c *Character) []engine.Move {
	m := &menu{sight: v, c: c, group: engine.GroupAction}
	switch {
	case v.duelOver():
		label := "Rematch"
		if c.Rematch != "" {
			label = "Change class"
		}
		m.offer("rematch", engine.Move{Label: label, Primary: c.Rematch == "", Fields: []engine.Field{m.rematchField()}})
	case !v.fighting():
		m.offerTry()
		m.offerFeats()
	case v.checkTurn(c) != nil || v.Stage != stageNone && slices.Contains(v.Awaited, c.ID):
	case v.Fight.Step == stepDraw:
		m.drawStep()
	case v.Fight.Step == stepVolley:
		m.offerAttack(zoneStudy, c.Unleashed)
	default:
		m.mainActions()
	}
	return m.moves
}

func (m *menu) rematchField() engine.Field {
	field := engine.Field{Key: "class", Kind: engine.FieldChoice, Label: "Play as", Choices: m.rules.classChoices()}
	for _, id := range []string{m.c.class().ID, m.c.Rematch} {
		if class, ok := find(m.rules.content.Classes, id); ok {
			field.Default = class.ID
		}
	}
	return field
}

func (r *Rules) classChoices() []engine.Choice {
	var choices []engine.Choice
	for _, class := range r.content.Classes {
		choices = append(choices, choice(class.ID, class.Name, class.Tagline))
	}
	return choices
}

func (m *menu) offerTry() {
	m.offer("try", engine.Move{
		Label: "Try something", Hint: "Say what you want to do, and the GM sets a test.", Rule: "W15",
		Fields: []engine.Field{{Key: "text", Kind: engine.FieldLine, Label: "What do you try?"}},
	})
}

func (m *menu) drawStep() {
	c := m.c
	m.offer("unleash", engine.Move{Label: "Unleash", Hint: "Draw three cards to attack with now.", Rule: "W26", Primary: true})
	m.offer("draw", engine.Move{Label: "Draw a card", Rule: "W6", Primary: !c.Studied})
	power := c.class().DrawAction
	move := m.power(power)
	switch power {
	case Steal:
		move.Targets = engine.OneOf("Steal from whom?", m.victims()...)
		if m.Settings.ContestedSteal {
			move.Cards = m.pick(engine.HandZone, c.Hand, "steal", engine.Nobody)
		}
	case Riposte:
		move.Cards = m.pick(engine.HandZone, c.Hand, "riposte", engine.Nobody)
		if taken := m.riposteFor(c, card.NoSuit); taken != card.None {
			move.Hint = fmt.Sprintf("Instead of drawing, swap one of your cards for %s.", taken.Pretty())
		}
	case Foresee:
		move.Cards = m.pick(zonePredictions, c.Predictions, "foresee", engine.Nobody)
		if best := m.bestPlayable(c, c.Predictions); best != card.None {
			move.Cards.Suggested = card.Pile{best}
		}
	}
	if power != "" && power != Pray {
		m.offer(string(power), move)
	}
	m.offer("desperate", m.power(Desperate))
}

// victims puts the GM's hand after the enemies, so that an ally is never suggested while there is another choice.
func (m *menu) victims() []engine.ID {
	return slices.Insert(m.targetsFor(m.c), m.enemiesOf(m.c), engine.GM)
}

func (m *menu) offerAttack(zone string, pile card.Pile) {
	if targets := m.targetsFor(m.c); len(targets) > 0 {
		m.show("attack", engine.Move{
			Label: "Attack", Hint: "You both play a card face down. If yours is higher, you do one damage.", Rule: "W3",
			Primary: m.enemiesOf(m.c) > 0 || zone == zoneStudy,
			Targets: engine.OneOf("Attack whom?", targets...), Cards: m.pick(zone, pile, "attack", targets[0]),
		})
	}
}

func (m *menu) mainActions() {
	c := m.c
	m.offerAttack(engine.HandZone, c.Hand)
	attackLeads := c.canPlay() && m.enemiesOf(c) > 0
	canAid := slices.ContainsFunc(m.targetsFor(c), func(id engine.ID) bool { return m.needsAid(m.character(id), c) })
	m.offer("rest", engine.Move{
		Label: "Rest", Hint: "Draw two cards, and swap any that your wounds block.", Rule: "W6", Primary: !attackLeads && !canAid,
	})
	m.offer("aid", engine.Move{
		Label: "Stop the bleeding", Hint: fmt.Sprintf("Pass a test against %d to get a fallen ally up.", aidTarget), Rule: "W13",
		Primary: !attackLeads, Targets: engine.OneOf("Help whom?", m.targetsFor(c)...),
	})
	m.brewing()
	m.offer("desperate", m.power(Desperate))
	m.offerFeats()
	m.offerTry()
	m.offer("pass", engine.Move{Label: "Pass", Hint: "End your turn without acting.", Rule: "W6", Decline: true})
}

func (m *menu) brewing() {
	c := m.c
	for _, kind := range []Power{Poison, Shield} {
		if !c.has(kind) {
			continue
		}
		targets := m.targetsFor(c)
		if kind == Shield {
			enemies := m.enemiesOf(c)
			targets = slices.Concat(targets[enemies:], targets[:enemies])
		}
		m.offer("apply", engine.Move{
			Command: engine.Command{Name: string(kind)}, Label: kind.name(), Rule: kind.rule(),
			Hint:    m.effectText(kind, "your target", m.lowestValue(c.SetAside), len(c.SetAside)),
			Targets: engine.OneOf(kind.name()+" whom?", targets...),
		})
	}
	if kind := c.brews(""); c.has(kind) {
		cards := m.pick(engine.HandZone, c.Hand, "set-aside", engine.Nobody)
		cards.Max = min(len(c.Hand), maxSetAside-len(c.SetAside))
		m.offer("set-aside", engine.Move{Label: "Set aside for " + kind.name(), Hint: kind.trait(m.Settings).Text, Rule: "W21", Cards: cards})
	}
}
