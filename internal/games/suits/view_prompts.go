package suits

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// What each seat is told to do next.

func prompt(title string, words engine.Text, badge *engine.NumberBadge) *engine.Prompt {
	return &engine.Prompt{Title: title, Text: words, Badge: badge}
}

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

// outcomeWords say how a fight has gone, to the table and to the GM.
var outcomeWords = map[outcome]struct{ title, toAll, toGM string }{
	won: {
		"The fight is won", "No opponent is left standing.",
		"End it, and the heroes get their cards back. Or add more opponents.",
	},
	lost: {
		"The fight is lost", "No hero is left standing.",
		"End it and say what becomes of the heroes. A new day heals one damage each.",
	},
	standOff: {
		"The fight is a stand-off", "Neither side can beat the other.",
		"Neither side can beat the other. End it and say how they part, or change something and play on.",
	},
}

// onlookerPrompt is for a seat that has nothing to do.
func (s *State) onlookerPrompt() engine.Prompt {
	a := &s.Action
	wait := s.Waiting()
	waiting := engine.Say("Waiting for %v to %v.", engine.Strong(s.names(wait.Who)), wait.What)
	switch {
	case a.Asking == askCheck:
		title := content.AbilityName(a.Call.Ability) + " check"
		if a.Kind == kindContest {
			title = content.AbilityName(a.Call.Ability) + " contest"
		}
		if a.Call.Words != "" {
			waiting = engine.Say("%v %v", quoted(a.Call.Words), waiting)
		}
		return *prompt(title, waiting, nil)
	case a.Asking == askPayment:
		return *prompt(s.attackHead("hits").String(), waiting, s.blowBadge())
	case a.Asking.isForPowers():
		return s.powers(nil).Onlooker()
	case a.Kind != "":
		head, _ := s.headline()
		return *prompt(head.String(), waiting, nil)
	case !s.inRounds():
		words := engine.Say("Say what you do. The GM calls for cards when it matters.")
		return *prompt("The story goes on", words, nil)
	case s.outcome() != undecided:
		told := outcomeWords[s.outcome()]
		return *prompt(told.title, engine.Say("%v %v", told.toAll, waiting), nil)
	case s.anyone(s.hasTurn):
		return *prompt("The "+sideName(s.FoesHalf)+" act", waiting, nil)
	}
	return *prompt("The "+sideName(s.FoesHalf)+" have acted", waiting, nil)
}

// promptFor is nil for a character who has nothing to do.
func (s *State) promptFor(c *Character, viewer engine.Viewer) *engine.Prompt {
	a := &s.Action
	if a.Kind == "" && s.hasTurn(c) && s.outcome() == undecided {
		return s.turnPrompt(c)
	}
	if !slices.Contains(a.Asked, c.ID) {
		return nil
	}
	switch a.Asking {
	case askCheck:
		return s.checkPrompt(c, viewer)
	case askTest:
		return s.testPrompt()
	case askPower, askTrade:
		return s.powers(nil).Prompt(c.ID)
	case askAttack:
		return s.attackCardsPrompt()
	case askDefence:
		return s.defencePrompt()
	case askPayment:
		return s.paymentPrompt(c)
	case askSwap:
		if a.Peek.Has(card.Unnamed) {
			return plainPrompt("You filch a look", "Look at the top card. Swap one of yours for it, or keep your hand.")
		}
		words := engine.Say("The top card is %v. Swap one of yours for it, or keep your hand.", a.Peek)
		return prompt("You filch a look", words, nil)
	case askProtect:
		return s.protectionPrompt()
	case askBerserk:
		return s.berserkPrompt()
	}
	return s.alterPrompt()
}

func (s *State) attackCardsPrompt() *engine.Prompt {
	target := s.target()
	words := engine.Say("Play %v to attack %v. Any card will do, and they add up.", s.attackCardsNote(), target.strong())
	var badge *engine.NumberBadge
	if target.isMonster() {
		badge = target.badge("Beat", target.toughnessToBeat())
	}
	return prompt(s.Action.Power+" is ready", words, badge)
}

func (s *State) testPrompt() *engine.Prompt {
	a := &s.Action
	switch a.Kind {
	case kindFlipTest:
		return plainPrompt(a.Power, "Play one card, and beat the GM’s flip. The card is replaced at once.")
	case kindPietyTest:
		return plainPrompt(a.Power, "Play one card that is lower than the GM’s flip. It is replaced at once.")
	}
	return prompt(a.Power, engine.Say("Play one card. You count as trained."), numberBadge("Beat", a.Call.Difficulty))
}

func (s *State) protectionPrompt() *engine.Prompt {
	words := engine.Say("%v. %v", s.attackHead("attacks"), s.protectionText())
	return prompt("Raise Protection?", words, nil)
}

func (s *State) berserkPrompt() *engine.Prompt {
	hits := ""
	if monster := s.target(); monster.isMonster() && !monster.redacted {
		hits = ", which takes " + text.Count(s.hitsOn(monster, s.attackTotal()), "hit")
	}
	const words = "Your attack is %v%v. Once per battle you can add the top card of the deck."
	return prompt("Go berserk?", engine.Say(words, engine.Strong(s.attackTotal()), hits), nil)
}

func (s *State) alterPrompt() *engine.Prompt {
	head, _ := s.headline()
	const words = "%v, and the GM flips %v. %v Once per encounter you can have a flip replaced, for better or worse."
	return prompt("Alter the flip?", engine.Say(words, head, s.openFlips(), engine.Strong(s.currentOutcome())), nil)
}

// openFlips are the GM flips that can still be altered.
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
func (s *State) currentOutcome() string {
	if s.Action.isByMonster() {
		return s.currentMonsterAttack()
	}
	casting := s.Action.Kind == kindCast
	beatsFlip := s.actorBeatsFlip(s.gmValue())
	switch {
	case casting && beatsFlip:
		return "As it stands, the card is safe."
	case casting:
		return "As it stands, the card burns."
	case beatsFlip:
		return "As it stands, that succeeds."
	}
	return "As it stands, that fails."
}

func (s *State) currentMonsterAttack() string {
	a := &s.Action
	blow := s.attackTotal() - s.totalOf(&a.Defence)
	switch {
	case s.actor().redacted:
		return "The toughness that it adds is unknown."
	case s.awaitsMonsterTrump():
		return fmt.Sprintf("The attack is %d, and its trump adds another flip.", s.attackTotal())
	case a.Tactics || a.Defence.awaitsTrump() || a.Kind == kindMonsterOnMonster:
		return fmt.Sprintf("The attack is %d.", s.attackTotal())
	case blow > 0:
		return fmt.Sprintf("As it stands, it hits by %d.", blow)
	}
	return "As it stands, it misses."
}

func (s *State) turnPrompt(c *Character) *engine.Prompt {
	if c.isMonster() && s.suggestedVictim(c) == nil {
		return plainPrompt(c.name()+" is in the back row", "It must step forward before it can attack.")
	}
	if c.isMonster() {
		words := engine.Say("Choose a target. The attack is a flip plus toughness %v.", c.toughness())
		return prompt(c.name()+" can attack", words, nil)
	}
	left := actionsPerRound - c.Actions
	var words string
	switch {
	case c.Attacked:
		words = "You have attacked. Use your other action, or say that you are done."
	case c.Held:
		words = "You are held and cannot attack, but you have " + text.Count(left, "action") + " for anything else."
	case left == 1:
		words = "You have one action left, which can be an attack. Keep a good card back to defend with."
	default:
		words = "You have two actions, and one can be an attack. Keep a good card back to defend with."
	}
	return prompt("Your turn", engine.Say("%v", words), numberBadge("Actions", left))
}

func (s *State) checkPrompt(c *Character, viewer engine.Viewer) *engine.Prompt {
	a := &s.Action
	ability := content.AbilityName(s.callFor(c).Ability)
	title, task := ability+" check", "Play one card."
	switch {
	case a.Kind == kindContest && c.ID == a.Actor:
		title = ability + " against " + s.target().name()
		task = "Play one card face down. The higher total wins, and a tie goes to " + s.target().name() + "."
	case a.Kind == kindContest:
		title = ability + " against " + s.actor().name()
		task = "Play one card face down. The higher total wins, and a tie goes to you."
	}
	t := s.baseCheck(c)
	switch {
	case len(c.Hand) == 0:
		task = "You have no card to play."
	case s.bestCard(c, &t) == card.None && !c.hasRealHand():
		task = "You are untrained and hold nothing worth 5 or less, so you must give up."
	case t.Untrained:
		task += " You are untrained, so " + s.limitNote() + "."
	}
	return prompt(title, engine.Say("%v", content.Sentences(quoted(a.Call.Words), task)), s.difficultyBadge(viewer))
}

func (s *State) defencePrompt() *engine.Prompt {
	a := &s.Action
	attacker := s.actor()
	total := engine.Strong(s.attackTotal())
	var attack engine.Text
	var badge *engine.NumberBadge
	switch {
	case attacker.redacted:
		attack = engine.Say("The attack is a flip plus a toughness that you do not know yet.")
	case a.Kind == kindMonsterAttack && len(a.Flips) == 0:
		attack = engine.Say("The attack will be %v plus a flip.", total)
	case a.Offence.awaitsTrump():
		attack = engine.Say("The attack is %v, with a trump flip to come.", total)
	default:
		attack = engine.Say("The attack is %v.", total)
		badge = numberBadge("Match", s.attackTotal())
	}
	words := engine.Say("%v Defend with any one card. You get it back.", attack)
	return prompt(attacker.name()+" attacks you", words, badge)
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
	if c.hasRealHand() {
		task = s.realPaymentTask()
	}
	words := engine.Say("%v against %v leaves you %v short. %v",
		s.attackTotal(), s.totalOf(&a.Defence), a.Blow, engine.Strong(task))
	return prompt(s.actor().name()+" hits you", words, s.blowBadge())
}

// gmPrompt says what the GM should do next, and gives the verb for it if there is one.
func (s *State) gmPrompt() (*engine.Prompt, string) {
	say := func(title, words, verb string) (*engine.Prompt, string) {
		return plainPrompt(title, words), verb
	}
	present := func(foes bool) bool {
		return s.anyone(func(c *Character) bool { return c.Foe == foes && !c.Absent() })
	}
	standing := func(foes bool) bool {
		return s.anyone(func(c *Character) bool { return c.Foe == foes && !c.isOut() })
	}
	switch a := &s.Action; {
	case a.Asking == askDifficulty:
		words := content.Sentences(quoted(a.Call.Words), "How hard is it? The total must beat your number.")
		return say(s.actor().name()+" tries "+spokenAbility(a.Call.Ability), words, s.rulingVerb())
	case a.Kind != "":
		return nil, ""
	case s.outcome() != undecided:
		told := outcomeWords[s.outcome()]
		return say(told.title, told.toGM, engine.VerbEndFight)
	case !s.inRounds() && !present(false):
		return say("Invite your players",
			"Share the link or the QR code. Each player picks a class and is dealt in at once.", "")
	case !s.inRounds() && standing(true):
		return say("Ready for a fight",
			"Start it when the talking stops. In an ambush the opponents go first.", engine.VerbFight)
	case !s.inRounds():
		return say("Set the scene",
			"Tell the story, call a check when something is risky, or add opponents for a fight.", "")
	case s.anyone(s.hasTurn):
		return say("The "+sideName(s.FoesHalf)+" act",
			"Still to act: "+s.names(s.idsWhere(s.hasTurn))+". You can move on at any time.", "")
	case s.verbToEndHalf() == verbOpponents:
		return say("The heroes have acted", "Now the opponents strike back.", verbOpponents)
	}
	return say("The round is over", "Start the next one, and everyone replaces their spent cards.", verbRound)
}
