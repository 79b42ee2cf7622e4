package suits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func prompt(title string, text engine.Text, seal *engine.NumberBadge) *engine.Prompt {
	return &engine.Prompt{Title: title, Text: text, Badge: seal}
}

func quoted(words string) string { return either(words == "", "", "“"+words+"”") }

// difficultyBadge shows the difficulty to those who may know it.
func (s *State) difficultyBadge(viewer engine.Viewer) *engine.NumberBadge {
	switch call := &s.Action.Call; {
	case call.Difficulty == 0:
		return nil
	case call.Hidden && !viewer.CanSee(engine.GM):
		return &engine.NumberBadge{Label: "Beat", Value: "?"}
	default:
		return numberBadge("Beat", call.Difficulty)
	}
}

func (s *State) blowBadge() *engine.NumberBadge {
	pay := numberBadge("Pay", s.Action.Blow)
	pay.Tone = engine.Harm
	return pay
}

func (s *State) onlookerPrompt(viewer engine.Viewer) engine.Prompt {
	a, wait := &s.Action, s.Waiting()
	waiting := engine.Say("Waiting for %v to %v.", engine.Strong(s.names(wait.Who)), wait.What)
	switch {
	case a.Asking == askCheck:
		words := either(a.Call.Words == "", "", quoted(a.Call.Words)+" ")
		return *prompt(abilityName(a.Call.Ability)+either(a.Kind == kindContest, " contest", " check"), engine.Say("%v%v", words, waiting), s.difficultyBadge(viewer))
	case a.Asking == askPayment:
		return *prompt(s.attackHead("hits").String(), waiting, s.blowBadge())
	case a.Kind != "":
		head, _ := s.headline()
		return *prompt(head.String(), waiting, nil)
	case !s.inRounds():
		return *prompt("The story goes on", engine.Say("Say what you do. The GM calls for cards when it matters."), nil)
	case s.anyone(s.hasTurn):
		return *prompt("The "+sideName(s.FoesHalf)+" act", waiting, nil)
	}
	return *prompt("The "+sideName(s.FoesHalf)+" have acted", waiting, nil)
}

func (s *State) promptFor(c *Character, viewer engine.Viewer) *engine.Prompt {
	a := &s.Action
	if a.Kind == "" && s.hasTurn(c) {
		return s.turnPrompt(c)
	}
	if !slices.Contains(a.Asked, c.ID) {
		return nil
	}
	switch a.Asking {
	case askCheck:
		return s.checkPrompt(c, viewer)
	case askAttack:
		words := engine.Say("Play %v to attack %v. Any card will do, and they add up.", s.attackCardsNote(), s.target().strong())
		return prompt(a.Power+" is ready", words, either(s.target().isMonster(), s.target().badge("Beat", s.target().toughnessToBeat()), nil))
	case askDefence:
		return s.defencePrompt()
	case askPayment:
		return s.paymentPrompt(c)
	case askSwap:
		return prompt("You filch a look", engine.Say("The top card is %v. Swap one of yours for it, or keep your hand.", a.Peek), nil)
	case askProtect:
		words := engine.Say("%v. Lay down a card to add it to every defence on your side %v.",
			s.attackHead("attacks"), either(s.Settings.ProtectOneRound, "this round", "for the rest of the encounter"))
		return prompt("Raise Protection?", words, nil)
	case askBerserk:
		stands := ""
		if monster := s.target(); monster.isMonster() && !monster.redacted {
			stands = ", which takes " + text.Count(s.hitsOn(monster, s.attackTotal()), "hit")
		}
		text := engine.Say("Your attack is %v%v. Once per battle you can add the top card of the deck.", engine.Strong(s.attackTotal()), stands)
		return prompt("Go berserk?", text, nil)
	}
	head, _ := s.headline()
	text := engine.Say("%v, and the GM flips %v. %v Once per encounter you can have a flip replaced, for better or worse.", head, s.openFlips(), s.currentOutcome())
	return prompt("Alter the flip?", text, nil)
}

func (s *State) openFlips() card.Pile {
	var open card.Pile
	for _, flip := range s.Action.Flips[s.Action.ClosedFlips:] {
		if flip.Was == card.None {
			open.Add(flip.Card)
		}
	}
	return open
}

// currentOutcome says how the action will go if the flips stay as they are.
func (s *State) currentOutcome() engine.Text {
	a := &s.Action
	words := either(s.actorBeatsFlip(s.gmValue()), "As it stands, that succeeds.", "As it stands, that fails.")
	switch gap := s.attackTotal() - s.totalOf(&a.Defence); {
	case a.Kind == kindCast:
		words = either(s.actorBeatsFlip(s.gmValue()), "As it stands, the card is safe.", "As it stands, the card burns.")
	case a.Kind != kindMonsterAttack:
	case s.actor().redacted:
		words = "The toughness that it adds is unknown."
	case s.awaitsMonsterTrump():
		words = fmt.Sprintf("The attack is %d, and its trump adds another flip.", s.attackTotal())
	case a.Tactics || a.Defence.awaitsTrump():
		words = fmt.Sprintf("The attack is %d.", s.attackTotal())
	default:
		words = either(gap > 0, fmt.Sprintf("As it stands, it hits by %d.", gap), "As it stands, it misses.")
	}
	return engine.Strong(words)
}

func (s *State) attackCardsNote() string {
	return either(s.Settings.TwoAttackCards, "one or two cards", "one or more cards")
}

func (s *State) turnPrompt(c *Character) *engine.Prompt {
	if c.isMonster() {
		return prompt(c.name()+" can attack", engine.Say("Choose a target. The attack is a flip plus toughness %v.", c.toughness()), nil)
	}
	left := actionsPerRound - c.Actions
	words := either(left == 1, "You have one action left, which can be an attack.", "You have two actions, and one can be an attack.")
	switch {
	case c.Attacked:
		words = "You have attacked. Use your other action, or say that you are done."
	case c.Held:
		words = "You are held and cannot attack, but you have " + text.Count(left, "action") + " for anything else."
	default:
		words += " Keep a good card back to defend with."
	}
	return prompt("Your turn", engine.Say("%v", words), numberBadge("Actions", left))
}

func (s *State) checkPrompt(c *Character, viewer engine.Viewer) *engine.Prompt {
	a, call, t := &s.Action, s.callFor(c), s.baseCheck(c)
	title, task := abilityName(call.Ability)+" check", "Play one card."
	if a.Kind == kindContest {
		other := either(c.ID == a.Actor, s.target(), s.actor())
		title = abilityName(call.Ability) + " against " + other.name()
		task = "Play one card face down. The higher total wins, and a tie goes to " + either(c.ID == a.Actor, other.name(), "you") + "."
	}
	switch {
	case s.bestCard(c, &t) == card.None:
		task = either(len(c.Hand) == 0, "You have no card to play.", "You are untrained and hold nothing worth 5 or less, so you must give up.")
	case t.Untrained:
		task += " You are untrained, so " + s.limitNote() + "."
	}
	return prompt(title, engine.Say("%v", sentences(quoted(a.Call.Words), task)), s.difficultyBadge(viewer))
}

func (s *State) defencePrompt() *engine.Prompt {
	a, attacker := &s.Action, s.actor()
	title, task := attacker.name()+" attacks you", "Defend with any one card. You get it back."
	switch {
	case attacker.redacted:
		return prompt(title, engine.Say("The attack is a flip plus a toughness that you do not know yet. %v", task), nil)
	case a.Kind == kindMonsterAttack && !a.Tactics:
		return prompt(title, engine.Say("The attack will be %v plus a flip. %v", engine.Strong(s.attackTotal()), task), nil)
	case a.Offence.awaitsTrump():
		return prompt(title, engine.Say("The attack is %v, with a trump flip to come. %v", engine.Strong(s.attackTotal()), task), nil)
	}
	return prompt(title, engine.Say("The attack is %v. %v", engine.Strong(s.attackTotal()), task), numberBadge("Match", s.attackTotal()))
}

func (s *State) paymentPrompt(c *Character) *engine.Prompt {
	a := &s.Action
	task := fmt.Sprintf("Lose one card worth %d or more.", a.Blow)
	switch s.paymentFor(c.Hand, a.Blow) {
	case payHighest:
		task = "No card covers that, so lose your highest."
	case paySeveral:
		task = fmt.Sprintf("No one card covers that, so lose several that add up to %d.", a.Blow)
	case payAll:
		task = "It takes your whole hand."
	}
	text := engine.Say("%v against %v leaves you %v short. %v", s.attackTotal(), s.totalOf(&a.Defence), a.Blow, engine.Strong(task))
	return prompt(s.actor().name()+" hits you", text, s.blowBadge())
}

// gmPrompt says what the GM should do next, and gives the verb for it if there is one.
func (s *State) gmPrompt() (*engine.Prompt, string) {
	say := func(title, text, verb string) (*engine.Prompt, string) {
		return prompt(title, engine.Say("%v", text), nil), verb
	}
	present := func(foes bool) bool { return s.anyone(func(c *Character) bool { return c.Foe == foes && !c.Absent() }) }
	standing := func(foes bool) bool { return s.anyone(func(c *Character) bool { return c.Foe == foes && !c.isOut() }) }
	switch a := &s.Action; {
	case a.Asking == askDifficulty:
		return say(s.actor().name()+" tries "+strings.ToLower(abilityName(a.Call.Ability)), sentences(quoted(a.Call.Words), "How hard is it? The total must beat your number."), "")
	case a.Kind != "":
		return nil, ""
	case !present(false):
		return say("Invite your players", "Share the link or the QR code. Each player picks a class and is dealt in at once.", "")
	case !s.inRounds() && standing(true):
		return say("Ready for a fight", "Start it when the talking stops. In an ambush the opponents go first.", engine.VerbFight)
	case !s.inRounds():
		return say("Set the scene", "Tell the story, call a check when something is risky, or add opponents for a fight.", "")
	case !standing(false):
		return say("The heroes are down", "End the fight and say what becomes of them. A new day heals one damage each.", "end")
	case present(true) && !standing(true):
		return say("The opponents are beaten", "End the fight, and the heroes get their cards back. Or add more opponents.", "end")
	case s.anyone(s.hasTurn):
		return say("The "+sideName(s.FoesHalf)+" act", "Still to act: "+s.names(s.idsWhere(s.hasTurn))+". You can move on at any time.", "")
	case !s.FoesHalf && standing(true):
		return say("The heroes have acted", "Now the opponents strike back.", "opponents")
	}
	return say("The round is over", "Start the next one, and everyone replaces their spent cards.", "round")
}
