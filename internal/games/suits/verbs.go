package suits

import "github.com/deckhand-rpg/deckhand/internal/engine"

// A verb is one kind of command. Its functions get the actor, which is nil for the GM.
type verb struct {
	by actors
	// starts is set on a verb that must wait for the action in progress (S11).
	starts   bool
	notation string
	check    func(*State, *Character, *engine.Command) *engine.Refusal
	do       func(*State, *Character, *engine.Command, *engine.Env)
}

type actors int

const (
	byGM actors = iota + 1
	byCharacter
	byCreature
	// byOverride is the GM, after whom the action in progress is mended.
	byOverride
)

const (
	starts  = true
	anyTime = false
)

func verbOf(name string) verb {
	switch name {
	// What a character or a monster may start.
	case "attack":
		return verb{byCreature, starts, "target cards", (*State).checkAttack, (*State).doAttack}
	case "backstab":
		return verb{byCharacter, starts, "target cards", (*State).checkBackstab, (*State).doBackstab}
	case "try":
		return verb{byCharacter, starts, "name", (*State).checkTry, (*State).doTry}
	case "discard":
		return verb{byCharacter, starts, "cards", (*State).checkDiscard, (*State).doDiscard}
	case "filch":
		return verb{byCharacter, starts, "cards", (*State).checkFilch, (*State).doFilch}
	case "scry":
		return verb{byCharacter, starts, "cards", (*State).checkScry, (*State).doScry}
	case "heal":
		return verb{byCharacter, starts, "target cards", (*State).checkHeal, (*State).doHeal}
	case "turn":
		return verb{byCharacter, starts, "cards", (*State).checkTurn, (*State).doTurn}
	case "cast":
		return verb{byCharacter, starts, "name cards target", (*State).checkCast, (*State).doCast}
	case "pray":
		return verb{byCharacter, starts, "name cards", (*State).checkPray, (*State).doPray}
	case "invoke":
		return verb{byCharacter, starts, "name target", (*State).checkInvoke, (*State).doInvoke}
	case "use":
		return verb{byCreature, starts, "name target", (*State).checkUse, (*State).doUse}
	case "done":
		return verb{byCreature, starts, "", (*State).checkDone, (*State).doDone}

	// Answers and reactions.
	case "play":
		return verb{byCharacter, anyTime, "cards", (*State).checkPlay, (*State).doPlay}
	case "give-up":
		return verb{byCharacter, anyTime, "", (*State).checkGiveUp, (*State).doGiveUp}
	case "defend":
		return verb{byCharacter, anyTime, "cards", (*State).checkDefend, (*State).doDefend}
	case "lose":
		return verb{byCharacter, anyTime, "cards", (*State).checkLose, (*State).doLose}
	case "swap":
		return verb{byCharacter, anyTime, "cards", (*State).checkSwap, (*State).doSwap}
	case "keep":
		return verb{byCharacter, anyTime, "", (*State).checkKeep, (*State).doKeep}
	case "berserk":
		return verb{byCharacter, anyTime, "", (*State).checkBerserk, (*State).doBerserk}
	case "alter":
		return verb{byCharacter, anyTime, "cards", (*State).checkAlter, (*State).doAlter}
	case "protect":
		return verb{byCharacter, anyTime, "cards", (*State).checkProtect, (*State).doProtect}
	case "pass":
		return verb{byCharacter, anyTime, "", (*State).checkPass, (*State).doPass}
	case "difficulty":
		return verb{byGM, anyTime, "number", (*State).checkDifficulty, (*State).doDifficulty}
	case "decline":
		return verb{byGM, anyTime, "", (*State).checkDecline, (*State).doDecline}
	case "ask":
		return verb{byCharacter, anyTime, "text", (*State).checkAsk, (*State).doAsk}
	case "reply":
		return verb{byGM, anyTime, "target text", (*State).checkReply, (*State).doReply}

	// The GM runs the game.
	case "check":
		return verb{byGM, starts, "target name number targets", (*State).checkCheck, (*State).doCheck}
	case "contest":
		return verb{byGM, starts, "target name targets", (*State).checkContest, (*State).doContest}
	case engine.VerbFight:
		return verb{byGM, starts, "name", (*State).checkFight, (*State).doFight}
	case "opponents":
		return verb{byGM, starts, "", (*State).checkOpponents, (*State).doOpponents}
	case "round":
		return verb{byGM, starts, "", (*State).checkRound, (*State).doRound}
	case "end":
		return verb{byGM, starts, "", (*State).checkNothing, (*State).doEnd}
	case "day", "adventure":
		return verb{byGM, starts, "", (*State).checkOutsideRounds, (*State).doDay}
	case "session":
		return verb{byGM, starts, "", (*State).checkOutsideRounds, (*State).doSession}
	case "advance":
		return verb{byGM, starts, "target name", (*State).checkAdvance, (*State).doAdvance}
	case "add":
		return verb{byGM, starts, "name", (*State).checkAdd, (*State).doAdd}
	case engine.VerbJoin:
		return verb{byGM, anyTime, "name", (*State).checkJoin, (*State).doJoin}
	case engine.VerbLeave:
		return verb{byGM, anyTime, "target", (*State).checkLeave, (*State).doLeave}
	case engine.VerbOptions:
		return verb{byGM, anyTime, "", (*State).checkOptions, (*State).doOptions}

	// Changes to a character's sheet.
	case "choose":
		return verb{byCharacter, starts, "name", (*State).checkChoose, (*State).doChoose}
	case "equip", "unequip":
		return verb{byCharacter, starts, "name", (*State).checkEquip, (*State).doEquip}
	case "invent":
		return verb{byGM, starts, "target name", (*State).checkInvent, (*State).doInvent}
	case "class":
		return verb{byGM, starts, "target name", (*State).checkClass, (*State).doClass}
	case "give":
		return verb{byGM, starts, "target name", (*State).checkGive, (*State).doGive}
	case "take":
		return verb{byGM, starts, "target name", (*State).checkTake, (*State).doTake}
	case "hand-over":
		return verb{byCharacter, starts, "target name", (*State).checkHandOver, (*State).doHandOver}

	// The GM's last word.
	case "hurt":
		return verb{byOverride, anyTime, "target number", (*State).checkHurt, (*State).doHurt}
	case "cure":
		return verb{byOverride, anyTime, "target number", (*State).checkCure, (*State).doCure}
	case "kill":
		return verb{byOverride, anyTime, "target", (*State).checkKill, (*State).doKill}
	case "revive":
		return verb{byOverride, anyTime, "target", (*State).checkRevive, (*State).doRevive}
	case "resize":
		return verb{byOverride, anyTime, "target", (*State).checkResize, (*State).doResize}
	case "trump":
		return verb{byOverride, anyTime, "target name", (*State).checkTrump, (*State).doTrump}
	case "restore", "add-effect", "end-effect":
		return verb{byOverride, anyTime, "target name", (*State).checkToggle, (*State).doToggle}
	case "hide-toughness", "reveal-toughness":
		return verb{byOverride, anyTime, "target", (*State).checkHideToughness, (*State).doHideToughness}
	case "skip":
		return verb{byOverride, anyTime, "target", (*State).checkSkip, (*State).doSkip}
	case "reorder":
		return verb{byOverride, anyTime, "", (*State).checkReorder, (*State).doReorder}
	case "cancel":
		return verb{byOverride, anyTime, "", (*State).checkCancel, (*State).doCancel}
	}
	return verb{}
}

func (*Rules) Notation(name string) (string, bool) {
	if v := verbOf(name); v.check != nil {
		return v.notation, true
	}
	return engine.CommonNotation(name)
}

func (s *State) Check(cmd *engine.Command) *engine.Refusal {
	v, actor := verbOf(cmd.Verb), s.character(cmd.Actor)
	switch gmOnly := v.by == byGM || v.by == byOverride; {
	case v.check == nil:
		return engine.CheckCommon(s, cmd)
	case actor == nil && cmd.Actor != engine.GM:
		return engine.Refuse("", "That character is not at the table.")
	case gmOnly && actor != nil:
		return engine.Refuse("", "Only the GM can do that.")
	case !gmOnly && actor == nil:
		return engine.Refuse("", "That is a character’s move, not the GM’s.")
	case v.by == byCharacter && actor.isMonster():
		return engine.Refuse("S15", "%s is a monster, which can only attack and use its abilities.", actor.name())
	}
	if r := v.check(s, actor, cmd); r != nil || !v.starts {
		return r
	}
	return s.checkIdle()
}

func (s *State) Do(cmd *engine.Command, env *engine.Env) {
	if env.Logging() {
		s.narrate(env, func(env *engine.Env) { s.do(cmd, env) })
	} else {
		s.do(cmd, env)
	}
}

func (s *State) do(cmd *engine.Command, env *engine.Env) {
	idle := s.Action.Kind == ""
	v := verbOf(cmd.Verb)
	if v.do == nil {
		engine.DoCommon(s, cmd, env)
	} else {
		v.do(s, s.character(cmd.Actor), cmd, env)
	}
	if v.do == nil || v.by == byOverride {
		s.RepairAction(env)
	}
	s.playAutomatic(env)
	if env.Logging() && idle && s.Action.Kind != "" && s.lastEvent() == nil {
		s.logDeclared(env)
	}
}

func (*State) checkNothing(*Character, *engine.Command) *engine.Refusal { return nil }
