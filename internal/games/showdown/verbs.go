package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// verb is a kind of command. Its functions get the actor, who is State.GM for the GM.
type verb struct {
	by       speaker
	when     moment
	notation string
	check    func(*State, *Character, *engine.Command) *engine.Refusal
	do       func(*State, *Character, *engine.Command, *engine.Env)
}

type speaker uint8

const (
	// byHost is the GM, or the table itself in a duel.
	byHost speaker = iota
	byGM
	byCharacter
	byEither
)

type moment uint8

const (
	// whenFree waits until no question is open.
	whenFree moment = iota
	// whenever leaves the moment to the verb's own check.
	whenever
	// overriding never waits, and mends the action in progress afterwards.
	overriding
)

// verbNamed is a switch rather than a map because a simulation asks it twice for every decision.
func verbNamed(name string) verb {
	switch name {
	case "draw":
		return verb{byCharacter, whenFree, "", (*State).checkDrawStep, (*State).draw}
	case "steal":
		return verb{byCharacter, whenFree, "target cards", (*State).checkSteal, (*State).steal}
	case "reload":
		return verb{byCharacter, whenFree, "", (*State).checkReload, (*State).reload}
	case "study":
		return verb{byCharacter, whenFree, "", (*State).checkStudy, (*State).study}
	case "unleash":
		return verb{byCharacter, whenFree, "", (*State).checkUnleash, (*State).unleash}
	case "riposte":
		return verb{byCharacter, whenFree, "cards", (*State).checkRiposte, (*State).riposte}
	case "foresee":
		return verb{byCharacter, whenFree, "cards", (*State).checkForesee, (*State).foresee}

	case "attack":
		return verb{byCharacter, whenFree, "target cards", (*State).checkAttack, (*State).attack}
	case "rest":
		return verb{byCharacter, whenFree, "", (*State).checkMainAction, (*State).rest}
	case "pass":
		return verb{byCharacter, whenFree, "", (*State).checkMainAction, (*State).pass}
	case "set-aside":
		return verb{byCharacter, whenFree, "cards", (*State).checkSetAside, (*State).setAside}
	case "apply":
		return verb{byCharacter, whenFree, "target name", (*State).checkApply, (*State).apply}
	case "aid":
		return verb{byCharacter, whenFree, "target", (*State).checkAid, (*State).aid}
	case "try":
		return verb{byCharacter, whenFree, "text", (*State).checkTry, (*State).try}
	case "power":
		return verb{byCharacter, whenFree, "name cards", (*State).checkFeat, (*State).useFeat}
	case "rematch":
		return verb{byCharacter, whenFree, "", (*State).checkRematch, (*State).rematch}
	case "desperate":
		return verb{byCharacter, whenever, "", (*State).checkDesperate, (*State).desperate}

	case "defend", "play":
		return verb{byEither, whenever, "cards", (*State).checkPlay, (*State).play}
	case "change":
		return verb{byEither, whenever, "cards", (*State).checkChange, (*State).play}
	case "no-card":
		return verb{byEither, whenever, "", (*State).checkNoCard, (*State).noCard}
	case "pray":
		return verb{byCharacter, whenever, "target", (*State).checkPray, (*State).pray}
	case "no-prayer":
		return verb{byCharacter, whenever, "", (*State).checkPrayWindow, (*State).noPrayer}
	case "flip":
		return verb{byCharacter, whenever, "", (*State).checkFlip, (*State).flip}
	case "wound":
		return verb{byCharacter, whenever, "cards", (*State).checkWound, (*State).wound}
	case "resist":
		return verb{byCharacter, whenever, "cards", (*State).checkResist, (*State).resist}
	case "suffer":
		return verb{byCharacter, whenever, "", (*State).checkPoisoned, (*State).suffer}
	case "discard":
		return verb{byCharacter, whenever, "cards", (*State).checkDiscard, (*State).discard}
	case "decline":
		return verb{byEither, whenever, "", (*State).checkDecline, (*State).decline}

	case "fight":
		return verb{byGM, whenFree, "targets", (*State).checkFight, (*State).fight}
	case "end":
		return verb{byGM, whenFree, "", (*State).checkEnd, (*State).end}
	case "day", "adventure":
		return verb{byGM, whenFree, "", (*State).checkTime, (*State).passTime}
	case "session":
		return verb{byGM, whenFree, "", (*State).checkTime, (*State).session}
	case "test":
		return verb{byGM, whenFree, "target number", (*State).checkTest, (*State).test}
	case "target":
		return verb{byGM, whenever, "number", (*State).checkTarget, (*State).target}
	case "oppose", "contest":
		return verb{byGM, whenever, "targets", (*State).checkCall, (*State).call}
	case "add":
		return verb{byGM, whenever, "name", (*State).checkAdd, (*State).add}
	case "class":
		return verb{byGM, whenFree, "target name", (*State).checkChangeClass, (*State).changeClass}
	case engine.VerbJoin:
		return verb{byHost, whenever, "name", (*State).checkJoin, (*State).join}
	case engine.VerbLeave:
		return verb{byHost, whenever, "target", (*State).checkLeave, (*State).leave}
	case engine.VerbOptions:
		return verb{byHost, whenFree, "", (*State).checkOptions, (*State).setOptions}

	case "hurt":
		return verb{byGM, overriding, "target number", (*State).checkOnLiving, (*State).hurt}
	case "cure":
		return verb{byGM, overriding, "target number", (*State).checkCure, (*State).cure}
	case "kill":
		return verb{byGM, overriding, "target", (*State).checkSlay, (*State).slay}
	case "revive":
		return verb{byGM, overriding, "target", (*State).checkRaise, (*State).raise}
	case "resize":
		return verb{byGM, overriding, "target", (*State).checkResize, (*State).resize}
	case "restore":
		return verb{byGM, overriding, "target name", (*State).checkRestore, (*State).restore}
	case "add-effect":
		return verb{byGM, overriding, "target name", (*State).checkAddEffect, (*State).addEffect}
	case "end-effect":
		return verb{byGM, overriding, "target name", (*State).checkEndEffect, (*State).dispel}
	case "trump":
		return verb{byGM, overriding, "name", (*State).checkTrump, (*State).setTrump}
	case "skip":
		return verb{byGM, overriding, "target", (*State).checkSkip, (*State).skip}
	case "reorder":
		return verb{byGM, overriding, "targets", (*State).checkReorder, (*State).reorder}
	case "cancel":
		return verb{byGM, overriding, "", (*State).checkCancel, (*State).cancel}
	}
	return verb{}
}

func (*Rules) Notation(name string) (string, bool) {
	if v := verbNamed(name); v.do != nil {
		return v.notation, true
	}
	return engine.CommonNotation(name)
}

func (s *State) Check(cmd *engine.Command) *engine.Refusal {
	v, c := verbNamed(cmd.Verb), s.holder(cmd.Actor)
	switch gm := cmd.Actor == engine.GM; {
	case v.do == nil:
		return engine.CheckCommon(s, cmd)
	case c == nil:
		return engine.Refuse("", "That character is not at this table.")
	case gm && v.by == byCharacter:
		return engine.Refuse("", "That is a move for a character, not for the GM.")
	case !gm && (v.by == byGM || v.by == byHost):
		return engine.Refuse("", "Only the GM can do that.")
	case s.Duel && v.by == byGM:
		return engine.Refuse("", "A duel has no GM.")
	case !c.standing() && cmd.Verb != "rematch":
		return s.checkStanding(c.ID)
	}
	if r := v.check(s, c, cmd); r != nil || v.when != whenFree {
		return r
	}
	return s.checkFree(c)
}

// checkFree refuses a move that must wait for the open question.
func (s *State) checkFree(c *Character) *engine.Refusal {
	if s.Stage == stageNone {
		return nil
	}
	r := engine.Refuse("", "The table is waiting for %s to %s.", s.names(s.Awaited), s.Waiting().What)
	r.Busy = !slices.Contains(s.Awaited, c.ID)
	return r
}

func (s *State) Do(cmd *engine.Command, env *engine.Env) {
	v := verbNamed(cmd.Verb)
	if v.do == nil {
		engine.DoCommon(s, cmd, env)
	} else {
		v.do(s, s.holder(cmd.Actor), cmd, env)
	}
	if v.do == nil || v.when == overriding {
		s.mend(env)
	}
	s.settle(env)
}

// settle plays out everything automatic, until somebody must choose.
func (s *State) settle(env *engine.Env) {
	for {
		s.listAwaited()
		switch {
		case s.Stage == stageCommit && len(s.Awaited) == 0:
			s.reveal(env)
		case s.Stage == stagePray && len(s.Awaited) == 0:
			s.resolve(env)
		case s.Stage == stageNone && s.fighting() && s.advanceFight(env):
		default:
			s.forgetIfShuffled()
			return
		}
	}
}

// checkLiving refuses an ID that names no living character.
func (s *State) checkLiving(id engine.ID) *engine.Refusal {
	switch c := s.character(id); {
	case c == nil:
		return engine.Refuse("", "Choose one of the characters at the table.")
	case c.Dead:
		return engine.Refuse("W13", "%s is dead.", c.name())
	case c.Absent():
		return c.CheckHere(c.name())
	}
	return nil
}

func (s *State) checkStanding(id engine.ID) *engine.Refusal {
	if c := s.character(id); c.alive() && !c.standing() {
		return engine.Refuse("W13", "%s has collapsed, and can do nothing until an ally helps.", c.name())
	}
	return s.checkLiving(id)
}

// checkOne refuses anything but one card of a pile. The place completes "… is not".
func checkOne(pile, cards card.Pile, place string) *engine.Refusal {
	if len(cards) != 1 {
		return engine.Refuse("", "Choose one card.")
	}
	if !pile.Has(cards[0]) {
		return engine.Refuse("", "%s is not %s.", cards[0].Pretty(), place)
	}
	return nil
}

const inHand = "in your hand"

func checkHeld(c *Character, cards card.Pile) *engine.Refusal {
	if missing := c.Hand.Missing(cards); missing != card.None {
		return engine.Refuse("", "%s is not %s.", missing.Pretty(), inHand)
	}
	return nil
}

func checkPower(c *Character, power Power) *engine.Refusal {
	if !c.has(power) {
		return engine.Refuse(power.rule(), "%s does not have %s.", c.name(), power.name())
	}
	return nil
}
