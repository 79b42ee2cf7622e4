package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The verbs of Four Suits, in the groups of the table below. The engine names those that other packages send.
const (
	verbAttack   = "attack"
	verbBackstab = "backstab"
	verbDiscard  = "discard"
	verbFilch    = "filch"
	verbScry     = "scry"
	verbHeal     = "heal"
	verbTurn     = "turn"
	verbCast     = "cast"
	verbPray     = "pray"
	verbInvoke   = "invoke"
	verbUse      = power.VerbUse
	verbDone     = "done"

	verbPlay       = "play"
	verbGiveUp     = "give-up"
	verbDefend     = "defend"
	verbLose       = "lose"
	verbSwap       = "swap"
	verbKeep       = "keep"
	verbBerserk    = "berserk"
	verbAlter      = "alter"
	verbProtect    = "protect"
	verbPass       = "pass"
	verbAsk        = "ask"
	verbDifficulty = "difficulty"
	verbDecline    = "decline"

	verbCheck     = "check"
	verbContest   = "contest"
	verbOpponents = "opponents"
	verbRound     = "round"
	verbAdvance   = "advance"

	verbChoose   = "choose"
	verbEquip    = "equip"
	verbUnequip  = "unequip"
	verbHandOver = "hand-over"
	verbInvent   = "invent"

	verbKill            = "kill"
	verbResize          = "resize"
	verbRestore         = "restore"
	verbAddEffect       = "add-effect"
	verbEndEffect       = "end-effect"
	verbHideToughness   = "hide-toughness"
	verbRevealToughness = "reveal-toughness"
	verbSkip            = "skip"
	verbReorder         = "reorder"
	verbCancel          = "cancel"
	verbOverrule        = "overrule"
)

// A verb's functions get the actor, which is nil for the GM.
type (
	checkFunc = func(*State, *Character, *engine.Command) *engine.Refusal
	doFunc    = func(*State, *Character, *engine.Command, *engine.Env)
)

// verbs is filled in init, because some verbs give commands themselves, which Go would take for a cycle.
var verbs = engine.Verbs[*State, *Character]{}

// verbGroup gives a function that adds verbs which share who may use them and when.
func verbGroup(by engine.Mover, when engine.Timing) func(name, notation string, check checkFunc, do doFunc) {
	return func(name, notation string, check checkFunc, do doFunc) {
		verbs[name] = &engine.Verb[*State, *Character]{By: by, When: when, Notation: notation, Check: check, Do: do}
	}
}

func init() {
	// What anyone in the cast may start, monsters included.
	add := verbGroup(engine.ByCharacter, engine.WhenIdle)
	add(verbAttack, "target cards", (*State).checkAttack, (*State).doAttack)
	add(power.VerbRow, "", (*State).checkRow, (*State).doRow)
	add(verbDone, "", (*State).checkDone, (*State).doDone)

	// What a character with a hand may start, or change on their sheet.
	add = verbGroup(engine.ByCardHolder, engine.WhenIdle)
	add(verbBackstab, "target cards", (*State).checkBackstab, (*State).doBackstab)
	add(engine.VerbTry, "name", (*State).checkTry, (*State).doTry)
	add(verbDiscard, "cards", (*State).checkDiscard, (*State).doDiscard)
	add(verbFilch, "cards", (*State).checkFilch, (*State).doFilch)
	add(verbScry, "cards", (*State).checkScry, (*State).doScry)
	add(verbHeal, "target cards", (*State).checkHeal, (*State).doHeal)
	add(verbTurn, "cards", (*State).checkTurn, (*State).doTurn)
	add(verbCast, "name cards targets", (*State).checkCast, (*State).doCast)
	add(verbPray, "name cards", (*State).checkPray, (*State).doPray)
	add(verbInvoke, "name targets", (*State).checkInvoke, (*State).doInvoke)
	add(verbChoose, "name", (*State).checkChoose, (*State).doChoose)
	add(verbEquip, "name", (*State).checkEquip, (*State).doEquip)
	add(verbUnequip, "name", (*State).checkEquip, (*State).doEquip)
	add(verbHandOver, "target name", (*State).checkHandOver, (*State).doHandOver)

	// A character's answers and reactions.
	add = verbGroup(engine.ByCardHolder, engine.AnyTime)
	add(verbPlay, "cards", (*State).checkPlay, (*State).doPlay)
	add(verbGiveUp, "", (*State).checkGiveUp, (*State).doGiveUp)
	add(verbDefend, "cards", (*State).checkDefend, (*State).doDefend)
	add(verbLose, "cards", (*State).checkLose, (*State).doLose)
	add(verbSwap, "cards", (*State).checkSwap, (*State).doSwap)
	add(verbKeep, "", (*State).checkKeep, (*State).doKeep)
	add(verbBerserk, "", (*State).checkBerserk, (*State).doBerserk)
	add(verbAlter, "cards", (*State).checkAlter, (*State).doAlter)
	add(verbProtect, "cards", (*State).checkProtect, (*State).doProtect)
	add(verbAsk, "text", (*State).checkAsk, (*State).doAsk)

	// A power is an action or a reaction, and a monster's may open a window too.
	add = verbGroup(engine.ByCharacter, engine.AnyTime)
	add(verbUse, power.UseNotation, (*State).checkUse, (*State).doUse)
	add(verbPass, "", (*State).checkPass, (*State).doPass)

	// An outcome is given by someone who has a part in the action, or by the GM for them.
	add = verbGroup(engine.ByAnyone, engine.AnyTime)
	add(engine.VerbSettle, "name targets", (*State).checkSettle, (*State).doSettle)

	// The GM's answers, and changes to the table that need not wait.
	add = verbGroup(engine.ByGM, engine.AnyTime)
	add(verbDifficulty, "number", (*State).checkDifficulty, (*State).doDifficulty)
	add(verbDecline, "", (*State).checkDecline, (*State).doDecline)
	add(engine.VerbReply, "target text", (*State).checkReply, (*State).doReply)
	add(engine.VerbJoin, "name", (*State).checkJoin, (*State).doJoin)
	add(engine.VerbLeave, "target", (*State).checkLeave, (*State).doLeave)
	add(engine.VerbOptions, "", (*State).checkOptions, (*State).doOptions)

	// The GM runs the game, and changes a character's sheet.
	add = verbGroup(engine.ByGM, engine.WhenIdle)
	add(verbCheck, "target name number targets", (*State).checkCheck, (*State).doCheck)
	add(verbContest, "target name targets", (*State).checkContest, (*State).doContest)
	add(engine.VerbFight, "name", (*State).checkFight, (*State).doFight)
	add(verbOpponents, "", (*State).checkOpponents, (*State).doOpponents)
	add(verbRound, "", (*State).checkRound, (*State).doRound)
	add(engine.VerbEndFight, "", (*State).checkEnd, (*State).doEnd)
	add(engine.VerbNewDay, "", (*State).checkTime, (*State).doDay)
	add(engine.VerbNewAdventure, "", (*State).checkTime, (*State).doAdventure)
	add(engine.VerbNewSession, "", (*State).checkTime, (*State).doSession)
	add(verbAdvance, "target name", (*State).checkAdvance, (*State).doAdvance)
	add(engine.VerbAddFoe, "name", (*State).checkAdd, (*State).doAdd)
	add(verbInvent, "target name", (*State).checkInvent, (*State).doInvent)
	add(content.VerbClass, "target name", (*State).checkClass, (*State).doClass)
	add(engine.VerbGiveItem, "target name", (*State).checkGive, (*State).doGive)
	add(engine.VerbTakeItem, "target name", (*State).checkTake, (*State).doTake)

	// The GM's last word.
	add = verbGroup(engine.ByGM, engine.Overriding)
	add(engine.VerbHurt, "target number", (*State).checkHurt, (*State).doHurt)
	add(engine.VerbCure, "target number", (*State).checkCure, (*State).doCure)
	add(verbKill, "target", (*State).checkKill, (*State).doKill)
	add(engine.VerbRevive, "target", (*State).checkRevive, (*State).doRevive)
	add(verbResize, "target", (*State).checkResize, (*State).doResize)
	add(engine.VerbSetTrump, "target name", (*State).checkTrump, (*State).doTrump)
	add(verbRestore, "target name", (*State).checkToggle, (*State).doToggle)
	add(verbAddEffect, "target name", (*State).checkToggle, (*State).doToggle)
	add(verbEndEffect, "target name", (*State).checkToggle, (*State).doToggle)
	add(verbHideToughness, "target", (*State).checkHideToughness, (*State).doHideToughness)
	add(verbRevealToughness, "target", (*State).checkHideToughness, (*State).doHideToughness)
	add(verbSkip, "target", (*State).checkSkip, (*State).doSkip)
	add(verbReorder, "", (*State).checkReorder, (*State).doReorder)
	add(verbCancel, "", (*State).checkCancel, (*State).doCancel)
	add(verbOverrule, "name targets", (*State).checkOverrule, (*State).doOverrule)
}

func (*Rules) Notation(name string) (string, bool) { return verbs.Notation(name) }

func (s *State) Check(cmd *engine.Command) *engine.Refusal { return verbs.Check(s, cmd) }

func (s *State) Do(cmd *engine.Command, env *engine.Env) {
	if env.Logging() {
		s.narrate(env, func(env *engine.Env) { s.do(cmd, env) })
	} else {
		s.do(cmd, env)
	}
}

// do carries out a command and whatever follows it by itself.
func (s *State) do(cmd *engine.Command, env *engine.Env) {
	wasIdle := s.isIdle()
	if wasIdle {
		s.forgetCheck(cmd.Verb)
	}
	verbs.Do(s, cmd, env)
	if c := s.character(cmd.Actor); c != nil && (wasIdle || cmd.Verb == verbPlay) {
		s.noteMove(c, cmd)
	}
	if mayChangePowers(cmd) {
		s.surveyPowers()
	}
	s.playAutomatic(env)
	s.keepAlwaysBonuses()
	leftActionWaiting := wasIdle && !s.isIdle() && s.Action.Kind != kindPower
	if env.Logging() && leftActionWaiting && s.lastEvent() == nil {
		s.logDeclared(env)
	}
}

// noteMove follows a move that a character has made of their own accord, which a defence or a pass may not be.
func (s *State) noteMove(c *Character, cmd *engine.Command) {
	if c.Vision.Answer != "" {
		c.Vision = Vision{}
	}
	if len(cmd.Args) > 0 && cmd.Flag(argDone) {
		s.endTurnAfterMove(c)
	}
}

// Actor is nil for the GM.
func (s *State) Actor(id engine.ID) (*Character, bool) {
	c := s.character(id)
	return c, c != nil || id == engine.GM
}

func (*State) CheckActor(c *Character, by engine.Mover, _ *engine.Command) *engine.Refusal {
	if by == engine.ByCardHolder && c.isMonster() {
		return engine.Refuse("S15", "%s is a monster, which can only attack and use its abilities.", c.name())
	}
	return nil
}

// CheckIdle refuses to start anything while an action is in progress (S11).
func (s *State) CheckIdle(*Character) *engine.Refusal {
	if s.isIdle() {
		return nil
	}
	r := engine.Refuse("S11", "One thing at a time: the table is waiting for %s to %s.",
		s.names(s.Action.Asked), s.task())
	r.Busy = true
	return r
}
