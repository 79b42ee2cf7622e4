// This file words what each seat is asked to do next.

package showdown

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func prompt(title, format string, args ...any) *engine.Prompt {
	return &engine.Prompt{Title: capitalizeGM(title), Text: say(format, args...)}
}

func withBadge(p *engine.Prompt, label string, value int, tone string) *engine.Prompt {
	p.Badge = &engine.NumberBadge{Label: label, Value: strconv.Itoa(value), Tone: tone}
	return p
}

// tablePrompt tells onlookers what is going on.
func (s *State) tablePrompt() engine.Prompt {
	a := &s.Action
	if outcome := s.outcomePrompt(); outcome != nil {
		return *outcome
	}
	if len(s.Awaited) == 0 {
		return *s.idlePrompt()
	}
	if s.Asking == questionPower {
		return s.powers().Onlooker()
	}
	title := s.name(s.Awaited[0]) + "’s turn"
	switch {
	case s.Asking == questionDamage:
		title = s.name(s.Victim) + " is hit"
	case s.Asking == questionPoison:
		title = s.name(s.Awaited[0]) + " is poisoned"
	case s.Asking == questionRuling:
		title = s.actor().name() + " wants to try something"
	case a.Kind == actionAttack:
		title = s.actor().name() + " attacks " + s.name(a.defender().Who)
	case a.Kind == actionTest:
		title = s.actor().name() + " takes a test"
	case a.Kind != "":
		title = s.actor().name() + " against " + s.names(a.others())
	}
	awaited := engine.Strong(s.names(s.Awaited))
	p := prompt(title, "%vWaiting for %v to %v.", a.quotedDescription(), awaited, s.awaitedMove())
	if a.Target > 0 {
		withBadge(p, "Beat", a.Target, "")
	}
	return *p
}

func (s *State) idlePrompt() *engine.Prompt {
	switch {
	case s.duelOver():
		return prompt(s.duelTitle(), "%v A rematch starts once both have asked for it.", s.standings())
	case s.Duel:
		return prompt("Waiting for a challenger", "Share the invite. The duel starts as soon as two have joined.")
	}
	return prompt("The story goes on", "Say what you do. The GM calls for a test when it could go wrong.")
}

// promptFor is nil for a character who has nothing to be told but the table's prompt.
func (v *forecaster) promptFor(c *Character) *engine.Prompt {
	switch {
	case v.isAsked(c):
		return v.questionPrompt(c)
	case c.ID == engine.GM && !v.Duel && v.Asking == questionNone:
		return v.gmPrompt()
	case c.ID != engine.GM && v.duelOver():
		return v.rematchPrompt(c)
	}
	return nil
}

// questionPrompt is for a character who is awaited.
func (v *forecaster) questionPrompt(c *Character) *engine.Prompt {
	switch v.Asking {
	case questionRuling:
		title := v.actor().name() + " wants to try something"
		return prompt(title, "%vSay how hard it is, or who stands in the way.", v.Action.quotedDescription())
	case questionCard:
		return v.cardPrompt(c)
	case questionPray:
		return v.prayPrompt(c)
	case questionDamage:
		return v.damagePrompt(c)
	case questionPoison:
		return v.poisonPrompt(c)
	case questionPower:
		return v.powers().Prompt(c.ID)
	case questionDiscard:
		excess := text.SomeCards(len(c.Hand) - content.HandLimit)
		return prompt("Too many cards", "You can keep %v. Discard %v.", content.HandLimit, excess)
	}
	return v.turnPrompt(c)
}

func (s *State) cardPrompt(c *Character) *engine.Prompt {
	a := &s.Action
	title, advice := s.cardPromptWords(c)
	if !c.canPlay() {
		advice = "You have no card that you can play."
		if s.canBeDesperate(c) {
			advice += " Desperate Action would turn up a health card and draw you four."
		}
	}
	p := prompt(title, "%v%v", a.quotedDescription(), advice)
	if a.Kind == actionTest {
		return withBadge(p, "Beat", a.Target, "")
	}
	return p
}

// cardPromptWords says what a participant's card is for.
func (s *State) cardPromptWords(c *Character) (title, advice string) {
	switch a := &s.Action; {
	case a.Step == attackDeclared:
		title = a.Power
		advice = fmt.Sprintf("Pick the card to attack %s with. It goes face down.", s.name(a.defender().Who))
	case a.isPowerTest():
		title = "A test for " + a.Power
		advice = fmt.Sprintf("Play a card. With a flip added, it must beat %d.", a.Target)
	case a.Kind == actionAttack && !a.actor().isFaceDown():
		title = s.actor().name() + " attacks you"
		advice = fmt.Sprintf("Pick a card to defend with. The attack is worth %d.", s.valueWithBonus(a.actor()))
		advice += s.shieldReminder(c)
	case a.Kind == actionAttack:
		title = s.actor().name() + " attacks you"
		advice = "Pick a card to defend with. Both are turned up together, and the higher wins." + s.shieldReminder(c)
	case a.Aiding != engine.Nobody:
		title = "Stop " + s.name(a.Aiding) + "’s bleeding"
		advice = fmt.Sprintf("Play a card. With a flip added, it must beat %d.", a.Target)
	case a.Kind == actionTest:
		title = cmp.Or(s.rules.pack.TargetName(a.Target), "Take a") + " test"
		advice = fmt.Sprintf("Play a card. With a flip added%s, it must beat %d.", withModifier(a.Modifier), a.Target)
	case a.Kind == actionOpposedTest && c == s.actor():
		title = "Outdo " + s.names(a.others())
		advice = fmt.Sprintf(
			"Play a card face down. With a flip added%s, you need the highest total.", withModifier(a.Modifier),
		)
	case a.Kind == actionOpposedTest:
		title = "Oppose " + s.actor().name()
		advice = "Play a card face down. Everyone adds a flip, and you need only match the total."
	default:
		rivals := slices.DeleteFunc(a.everyone(), func(id engine.ID) bool { return id == c.ID })
		title = "A contest with " + s.names(rivals)
		advice = "Play a card face down. The highest wins, and nobody is hurt."
	}
	return title, advice
}

func withModifier(modifier int) string {
	if modifier == 0 {
		return ""
	}
	return fmt.Sprintf(" and a modifier of %+d", modifier)
}

func (s *State) damagePrompt(c *Character) *engine.Prompt {
	advice := "Turn up a new health card, or make a face-up one a wound. A wound stops you playing cards of its rank."
	if len(c.FaceUp) == 0 {
		advice = "Turn up a health card. It does no harm until it becomes a wound."
	} else if !s.mayTurnUp(c) {
		advice = "Choose a health card to become a wound. It stops you playing cards of its rank."
	}
	if s.Action.Heavy {
		return withBadge(prompt("You are hit hard", advice), "Damage", 2, engine.Harm)
	}
	return withBadge(prompt("You are hit", advice), "Damage", 1, engine.Harm)
}

func (s *State) turnPrompt(c *Character) *engine.Prompt {
	switch s.Fight.Step {
	case stepDraw:
		return prompt("Your turn", "%v", s.drawAdvice(c))
	case stepVolley:
		return prompt("Unleash your Study", "%v", s.volleyAdvice()+s.poisonReminder(c))
	}
	return prompt("Your turn", "%v", s.mainActionAdvice(c)+s.poisonReminder(c))
}

func (s *State) drawAdvice(c *Character) string {
	switch {
	case c.Studied && !s.Fight.Held:
		return "Your Study is ready. Unleash it now, or draw a card and lose it."
	case s.drawActionAvailable(c):
		return fmt.Sprintf("Draw a card, or %s instead.", listWithOr(s.drawActionNames(c)))
	}
	return "Start by drawing a card."
}

func (s *State) mainActionAdvice(c *Character) string {
	switch {
	case s.countEnemies(c) == 0:
		return "No enemy is left. Rest, or wait for the GM to end the fight."
	case s.Fight.Held:
		return "You are held, and cannot attack this turn. Rest to draw two more."
	case s.Settings.Rows && s.bestTarget(c) == nil:
		return "You can reach nobody from the back row. Rest now, and step forward in place of your next draw."
	case !c.canPlay():
		return "You have no card to attack with. Rest to draw more."
	}
	return "Attack with a card, face down, or rest to draw two more."
}

// duelTitle says how a duel ended.
func (s *State) duelTitle() string {
	if winner := s.duelWinner(); winner != nil {
		return winner.name() + " wins"
	}
	return "The duel is a draw"
}

func (v *forecaster) rematchPrompt(c *Character) *engine.Prompt {
	title := v.duelTitle()
	if c == v.duelWinner() {
		title = "You win"
	}
	rival := v.rivalOf(c)
	switch {
	case c.wantsRematch():
		return prompt(title, "%v Waiting for %v to agree to a rematch.", v.standings(), rival.name())
	case rival.wantsRematch():
		return prompt(title, "%v %v wants a rematch.", v.standings(), rival.name())
	case v.duelWinner() == nil:
		return prompt(title, "%v The score is still %v.", v.drawReason(), v.score())
	}
	return prompt(title, "%v In a rematch the loser goes first.", v.standings())
}

func (v *forecaster) gmPrompt() *engine.Prompt {
	outcome := v.fightOutcome()
	switch heroes, foes := v.countSides(); {
	case outcome == fightWon:
		return prompt("The fight is won", "End the fight, and the heroes refill their hands. Or add more opponents.")
	case outcome == fightLost:
		return prompt("The fight is lost", "No hero is left standing. End the fight when you are ready.")
	case outcome == fightStandOff:
		return prompt("A stand-off", "Nobody has been hurt for %v rounds. End the fight, or fight on.", engine.StandOffRounds)
	case v.fighting() && v.viewer.CanRun(v.current().ID):
		return nil // that character's own prompt is the next thing to do
	case v.fighting():
		return prompt(
			v.current().name()+"’s turn",
			"Turns pass by themselves. You can call for a test, add opponents or end the fight.",
		)
	case heroes == 0:
		return prompt("Invite your players", "Share the invite. Each friend picks a class and is dealt in.")
	case foes == 0:
		return prompt("Tell the story", "Call for a test when something could go wrong, or add opponents for a fight.")
	}
	return prompt("Ready to fight", "Set the order of turns and start the fight.")
}
