package showdown

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func prompt(title, format string, args ...any) *engine.Prompt {
	return &engine.Prompt{Title: opening(title), Text: say(format, args...)}
}

func sealed(p *engine.Prompt, label string, value int, tone string) *engine.Prompt {
	p.Badge = &engine.NumberBadge{Label: label, Value: strconv.Itoa(value), Tone: tone}
	return p
}

// tablePrompt tells onlookers what is going on.
func (s *State) tablePrompt() engine.Prompt {
	a := &s.Action
	if len(s.Awaited) == 0 {
		return *s.idlePrompt()
	}
	title := s.name(s.Awaited[0]) + "’s turn"
	switch {
	case s.Stage == stageDamage:
		title = s.name(s.Hurt) + " is hit"
	case s.Stage == stagePoison:
		title = s.name(s.Awaited[0]) + " is poisoned"
	case s.Stage == stageRuling:
		title = s.actor().name() + " wants to try something"
	case a.Kind == kindAttack:
		title = s.actor().name() + " attacks " + s.name(a.defender().Who)
	case a.Kind == kindTest:
		title = s.actor().name() + " takes a test"
	case a.Kind != "":
		title = s.actor().name() + " against " + s.names(a.others())
	}
	p := prompt(title, "%vWaiting for %v to %v.", a.quoted(), engine.Strong(s.names(s.Awaited)), s.Waiting().What)
	if a.Target > 0 {
		sealed(p, "Beat", a.Target, "")
	}
	return *p
}

func (s *State) idlePrompt() *engine.Prompt {
	switch {
	case s.duelOver():
		winner, _ := s.duelResult()
		return prompt(winner.name()+" wins", "The score is %v. A rematch starts once both have asked for it.", s.score())
	case s.Duel:
		return prompt("Waiting for a challenger", "Share the invite. The duel starts as soon as two have joined.")
	case s.fighting():
		return prompt("Nobody is left standing", "Waiting for the GM to end the fight.")
	}
	return prompt("The story goes on", "Say what you do. The GM calls for a test when it could go wrong.")
}

func (v *sight) promptFor(c *Character) *engine.Prompt {
	switch {
	case slices.Contains(v.Awaited, c.ID):
		return v.question(c)
	case c.ID == engine.GM && !v.Duel && v.Stage == stageNone:
		return v.gmPrompt()
	case c.ID != engine.GM && v.duelOver():
		return v.rematchPrompt(c)
	}
	return nil
}

func (v *sight) question(c *Character) *engine.Prompt {
	switch a := &v.Action; v.Stage {
	case stageRuling:
		return prompt(v.actor().name()+" wants to try something", "%vSay how hard it is, or who stands in the way.", a.quoted())
	case stageCommit:
		return v.commitPrompt(c)
	case stagePray:
		return v.prayPrompt(c)
	case stageDamage:
		return damagePrompt(c)
	case stagePoison:
		threshold := v.threshold(c.ID, Poison)
		return sealed(prompt("The Poison bites", "Discard a card worth more than %v to resist, or else %v.", threshold, v.suffering(c)),
			"Beat", threshold, engine.Harm)
	case stageDiscard:
		return prompt("Too many cards", "You can keep %v. Discard %v.", handLimit, text.SomeCards(len(c.Hand)-handLimit))
	}
	return v.turnPrompt(c)
}

func (s *State) suffering(c *Character) string {
	if s.poisonDamages(c) {
		return "take one damage"
	}
	return "lose a random card"
}

func (v *sight) commitPrompt(c *Character) *engine.Prompt {
	a := &v.Action
	var title, text string
	switch actor := a.actor().Who == c.ID; {
	case a.Kind == kindAttack:
		title, text = v.actor().name()+" attacks you", "Pick a card to defend with. Both are turned up together, and the higher wins."
		if shield := v.threshold(c.ID, Shield); shield > 0 {
			text += fmt.Sprintf(" Your Shield stops any attack below %d.", shield)
		}
	case a.Aiding != engine.Nobody:
		title, text = "Stop "+v.name(a.Aiding)+"’s bleeding", fmt.Sprintf("Play a card. With a flip added, it must beat %d.", a.Target)
	case a.Kind == kindTest:
		title, text = "Take a test", fmt.Sprintf("Play a card. With a flip added%s, it must beat %d.", withModifier(a.Modifier), a.Target)
		if name := v.targetName(a.Target); name != "" {
			title = name + " test"
		}
	case a.Kind == kindOpposed && actor:
		title = "Outdo " + v.names(a.others())
		text = fmt.Sprintf("Play a card face down. With a flip added%s, you need the highest total.", withModifier(a.Modifier))
	case a.Kind == kindOpposed:
		title, text = "Oppose "+v.actor().name(), "Play a card face down. Everyone adds a flip, and you need only match the total."
	default:
		rivals := slices.DeleteFunc(append([]engine.ID{a.actor().Who}, a.others()...), func(id engine.ID) bool { return id == c.ID })
		title, text = "A contest with "+v.names(rivals), "Play a card face down. The highest wins, and nobody is hurt."
	}
	if !c.canPlay() {
		text = "You have no card that you can play."
		if v.canBeDesperate(c) {
			text += " Desperate Action would turn up a health card and draw you four."
		}
	}
	p := prompt(title, "%v%v", a.quoted(), text)
	if a.Kind == kindTest {
		sealed(p, "Beat", a.Target, "")
	}
	return p
}

func withModifier(modifier int) string {
	if modifier == 0 {
		return ""
	}
	return fmt.Sprintf(" and a modifier of %+d", modifier)
}

// prayerFor is whose card a Priest would most likely pray on.
func (s *State) prayerFor(priest *Character) (p *Party, helps bool) {
	if p := s.worthPrayingFor(priest); p != nil {
		return p, true
	}
	for i := range s.Action.Parties {
		if other := &s.Action.Parties[i]; other.Counts != card.None && (p == nil || s.rootsFor(priest, other)) {
			p = other
		}
	}
	return p, false
}

func (v *sight) prayPrompt(c *Character) *engine.Prompt {
	p, helps := v.prayerFor(c)
	whose := v.name(p.Who) + "’s"
	if p.Who == c.ID {
		whose = "yours"
	}
	question := prompt("Will you pray?", "Draw a card: if higher, it replaces %v. You skip your next draw.", whose)
	if helps && v.viewer.Odds {
		odds := oddsOf(v.chanceAfterPrayer(p, v.supply()))
		question.Badge = &engine.NumberBadge{Label: "wins", Value: odds.Text}
		if v.Action.Kind == kindAttack && p == v.Action.defender() {
			question.Badge.Label = "saves"
		}
	}
	return question
}

func damagePrompt(c *Character) *engine.Prompt {
	text := "Turn up a new health card, or make a face-up one a wound. A wound stops you playing cards of its rank."
	if len(c.FaceUp) == 0 {
		text = "Turn up a health card. It does no harm until it becomes a wound."
	} else if len(c.FaceDown) == 0 {
		text = "Choose a health card to become a wound. It stops you playing cards of its rank."
	}
	return sealed(prompt("You are hit", text), "Damage", 1, engine.Harm)
}

func (v *sight) turnPrompt(c *Character) *engine.Prompt {
	title, text := "Your turn", "Attack with a card, face down, or rest to draw two more."
	switch {
	case v.Fight.Step == stepVolley && v.Settings.StudyBest:
		title, text = "Unleash your Study", "Attack with one of these cards. The others are discarded."
	case v.Fight.Step == stepVolley:
		title, text = "Unleash your Study", "Each of these cards is an attack. Pick a card and a target."
	case v.Fight.Step == stepDraw && c.Studied:
		text = "Your Study is ready. Unleash it now, or draw a card and lose it."
	case v.Fight.Step == stepDraw && v.drawActionOpen(c):
		text = "Draw a card, or " + c.class().DrawAction.name() + " instead."
	case v.Fight.Step == stepDraw:
		text = "Start by drawing a card."
	case v.enemiesOf(c) == 0:
		text = "No enemy is left. Rest, or wait for the GM to end the fight."
	case !c.canPlay():
		text = "You have no card to attack with. Rest to draw more."
	}
	if poison := v.threshold(c.ID, Poison); poison > 0 && v.Fight.Step != stepDraw {
		text += fmt.Sprintf(" You are poisoned: playing a card worth more than %d holds it off.", poison)
	}
	return prompt(title, "%v", text)
}

func (v *sight) rematchPrompt(c *Character) *engine.Prompt {
	winner, loser := v.duelResult()
	title, rival := "You win", loser
	if c == loser {
		title, rival = winner.name()+" wins", winner
	}
	switch {
	case c.Rematch != "":
		return prompt(title, "The score is %v. Waiting for %v to agree to a rematch.", v.score(), rival.name())
	case rival.Rematch != "":
		return prompt(title, "The score is %v. %v wants a rematch.", v.score(), rival.name())
	}
	return prompt(title, "The score is %v. In a rematch the loser goes first.", v.score())
}

// sides counts the heroes and the opponents who are on their feet.
func (s *State) sides() (heroes, foes int) {
	foes = s.count(func(c *Character) bool { return c.standing() && c.Foe })
	return s.count((*Character).standing) - foes, foes
}

func (v *sight) gmPrompt() *engine.Prompt {
	switch heroes, foes := v.sides(); {
	case v.fighting() && foes == 0:
		return prompt("No opponent is left", "End the fight, and the heroes refill their hands. Or add more opponents.")
	case v.fighting() && heroes == 0:
		return prompt("No hero is left standing", "End the fight when you are ready.")
	case v.fighting() && v.viewer.CanRun(v.current().ID):
		return nil // that character's own prompt is the next thing to do
	case v.fighting():
		return prompt(v.current().name()+"’s turn", "Turns pass by themselves. You can call for a test, add opponents or end the fight.")
	case heroes == 0:
		return prompt("Invite your players", "Share the invite. Each friend picks a class and is dealt in.")
	case foes == 0:
		return prompt("Tell the story", "Call for a test when something could go wrong, or add opponents for a fight.")
	}
	return prompt("Ready to fight", "Set the order of turns and start the fight.")
}
