package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The game's own verbs. Those that every game has are in package engine.
const (
	verbDraw    = "draw"
	verbSteal   = "steal"
	verbReload  = "reload"
	verbStudy   = "study"
	verbUnleash = "unleash"
	verbRiposte = "riposte"
	verbForesee = "foresee"
	verbRow     = power.VerbRow

	verbAttack    = "attack"
	verbRest      = "rest"
	verbPass      = "pass"
	verbSetAside  = "set-aside"
	verbApply     = "apply"
	verbAid       = "aid"
	verbTry       = "try"
	verbRematch   = "rematch"
	verbDesperate = "desperate"
	verbPlan      = "plan"
	verbConcede   = "concede"

	verbUse = power.VerbUse
	// verbPower is verbUse for a power that takes no target.
	verbPower   = "power"
	verbNoPower = "no-power"
	verbSwap    = power.VerbSwap

	verbDefend   = "defend"
	verbPlay     = "play"
	verbChange   = "change"
	verbNoCard   = "no-card"
	verbPray     = "pray"
	verbNoPrayer = "no-prayer"
	verbFlip     = "flip"
	verbWound    = "wound"
	verbResist   = "resist"
	verbSuffer   = "suffer"
	verbDiscard  = "discard"
	verbDecline  = "decline"

	verbEnd       = "end"
	verbFightOn   = "fight-on"
	verbDay       = "day"
	verbAdventure = "adventure"
	verbSession   = "session"
	verbTest      = "test"
	verbTarget    = "target"
	verbOppose    = "oppose"
	verbContest   = "contest"
	verbAdd       = "add"
	verbClass     = "class"

	verbHurt      = "hurt"
	verbCure      = "cure"
	verbKill      = "kill"
	verbRevive    = "revive"
	verbResize    = "resize"
	verbRestore   = "restore"
	verbAddEffect = "add-effect"
	verbEndEffect = "end-effect"
	verbTrump     = "trump"
	verbSkip      = "skip"
	verbReorder   = "reorder"
	verbCancel    = "cancel"
	verbOverrule  = "overrule"
)

// verbs is the table of commands. A verb's functions get the actor, who is State.GM for the GM.
// It is filled in init because some of those functions refer back to it.
var verbs engine.Verbs[*State, *Character]

func init() {
	const (
		character = engine.ByCharacter
		anyone    = engine.ByAnyone
		gm        = engine.ByGM
		host      = engine.ByHost

		whenIdle   = engine.WhenIdle
		anyTime    = engine.AnyTime
		overriding = engine.Overriding
	)
	verbs = engine.Verbs[*State, *Character]{
		// The draw step.
		verbDraw:    verb(character, whenIdle, "", (*State).checkDrawStep, (*State).doDraw),
		verbSteal:   verb(character, whenIdle, "target cards", (*State).checkSteal, (*State).doSteal),
		verbReload:  verb(character, whenIdle, "", (*State).checkReload, (*State).doReload),
		verbStudy:   verb(character, whenIdle, "", (*State).checkStudy, (*State).doStudy),
		verbUnleash: verb(character, whenIdle, "", (*State).checkUnleash, (*State).doUnleash),
		verbRiposte: verb(character, whenIdle, "cards", (*State).checkRiposte, (*State).doRiposte),
		verbForesee: verb(character, whenIdle, "cards", (*State).checkForesee, (*State).doForesee),
		verbRow:     verb(character, whenIdle, "", (*State).checkRow, (*State).doRow),

		// Main actions, and other moves that a character starts.
		verbAttack:    verb(character, whenIdle, "target cards", (*State).checkAttack, (*State).doAttack),
		verbRest:      verb(character, whenIdle, "", (*State).checkMainAction, (*State).doRest),
		verbPass:      verb(character, whenIdle, "", (*State).checkMainAction, (*State).doPass),
		verbSetAside:  verb(character, whenIdle, "cards", (*State).checkSetAside, (*State).doSetAside),
		verbApply:     verb(character, whenIdle, "target name", (*State).checkApply, (*State).doApply),
		verbAid:       verb(character, whenIdle, "target", (*State).checkAid, (*State).doAid),
		verbTry:       verb(character, whenIdle, "text", (*State).checkTry, (*State).doTry),
		verbRematch:   verb(character, whenIdle, "", (*State).checkRematch, (*State).doRematch),
		verbDesperate: verb(character, anyTime, "", (*State).checkDesperate, (*State).doDesperate),
		verbPlan:      verb(character, anyTime, "target", (*State).checkPlan, (*State).doPlan),
		verbConcede:   verb(character, anyTime, "", (*State).checkConcede, (*State).doConcede),

		// The powers that packs write, whether as actions or as answers.
		verbUse:     verb(character, anyTime, power.UseNotation, (*State).checkUse, (*State).doUse),
		verbPower:   verb(character, anyTime, "name cards", (*State).checkUse, (*State).doUse),
		verbNoPower: verb(character, anyTime, "", (*State).checkNoPower, (*State).doNoPower),
		verbSwap:    verb(character, anyTime, "cards", (*State).checkSwap, (*State).doSwap),

		// Answers.
		verbDefend:   verb(anyone, anyTime, "cards", (*State).checkPlay, (*State).doPlay),
		verbPlay:     verb(anyone, anyTime, "cards", (*State).checkPlay, (*State).doPlay),
		verbChange:   verb(anyone, anyTime, "cards", (*State).checkChange, (*State).doPlay),
		verbNoCard:   verb(anyone, anyTime, "", (*State).checkNoCard, (*State).doNoCard),
		verbPray:     verb(character, anyTime, "target", (*State).checkPray, (*State).doPray),
		verbNoPrayer: verb(character, anyTime, "", (*State).checkNoPrayer, (*State).doNoPrayer),
		verbFlip:     verb(character, anyTime, "", (*State).checkFlip, (*State).doFlip),
		verbWound:    verb(character, anyTime, "cards", (*State).checkWound, (*State).doWound),
		verbResist:   verb(character, anyTime, "cards", (*State).checkResist, (*State).doResist),
		verbSuffer:   verb(character, anyTime, "", (*State).checkSuffer, (*State).doSuffer),
		verbDiscard:  verb(character, anyTime, "cards", (*State).checkDiscard, (*State).doDiscard),
		verbDecline:  verb(anyone, anyTime, "", (*State).checkDecline, (*State).doDecline),

		// An outcome, in place of the cards.
		engine.VerbSettle: verb(anyone, anyTime, "name targets", (*State).checkSettle, (*State).doSettle),

		// The GM runs the game.
		engine.VerbFight:   verb(gm, whenIdle, "targets", (*State).checkFight, (*State).doFight),
		verbEnd:            verb(gm, whenIdle, "", (*State).checkEnd, (*State).doEnd),
		verbFightOn:        verb(gm, whenIdle, "", (*State).checkFightOn, (*State).doFightOn),
		verbDay:            verb(gm, whenIdle, "", (*State).checkNoFight, (*State).doDay),
		verbAdventure:      verb(gm, whenIdle, "", (*State).checkNoFight, (*State).doAdventure),
		verbSession:        verb(gm, whenIdle, "", (*State).checkNoFight, (*State).doSession),
		verbTest:           verb(gm, whenIdle, "target number", (*State).checkTest, (*State).doTest),
		verbTarget:         verb(gm, anyTime, "number", (*State).checkTarget, (*State).doTarget),
		verbOppose:         verb(gm, anyTime, "targets", (*State).checkOpposeOrContest, (*State).doOpposeOrContest),
		verbContest:        verb(gm, anyTime, "targets", (*State).checkOpposeOrContest, (*State).doOpposeOrContest),
		verbAdd:            verb(gm, anyTime, "name", (*State).checkAdd, (*State).doAdd),
		verbClass:          verb(gm, whenIdle, "target name", (*State).checkClass, (*State).doClass),
		engine.VerbJoin:    verb(host, anyTime, "name", (*State).checkJoin, (*State).doJoin),
		engine.VerbLeave:   verb(host, anyTime, "target", (*State).checkLeave, (*State).doLeave),
		engine.VerbOptions: verb(host, whenIdle, "", (*State).checkOptions, (*State).doOptions),

		// The GM overrides the rules.
		verbHurt:      verb(gm, overriding, "target number", (*State).checkHurt, (*State).doHurt),
		verbCure:      verb(gm, overriding, "target number", (*State).checkCure, (*State).doCure),
		verbKill:      verb(gm, overriding, "target", (*State).checkKill, (*State).doKill),
		verbRevive:    verb(gm, overriding, "target", (*State).checkRevive, (*State).doRevive),
		verbResize:    verb(gm, overriding, "target", (*State).checkResize, (*State).doResize),
		verbRestore:   verb(gm, overriding, "target name", (*State).checkRestore, (*State).doRestore),
		verbAddEffect: verb(gm, overriding, "target name", (*State).checkAddEffect, (*State).doAddEffect),
		verbEndEffect: verb(gm, overriding, "target name", (*State).checkEndEffect, (*State).doEndEffect),
		verbTrump:     verb(gm, overriding, "name", (*State).checkTrump, (*State).doTrump),
		verbSkip:      verb(gm, overriding, "target", (*State).checkSkip, (*State).doSkip),
		verbReorder:   verb(gm, overriding, "targets", (*State).checkReorder, (*State).doReorder),
		verbCancel:    verb(gm, overriding, "", (*State).checkCancel, (*State).doCancel),
		verbOverrule:  verb(gm, overriding, "name", (*State).checkOverrule, (*State).doOverrule),
	}
}

func verb(
	by engine.Mover,
	when engine.Timing,
	notation string,
	check func(*State, *Character, *engine.Command) *engine.Refusal,
	do func(*State, *Character, *engine.Command, *engine.Env),
) *engine.Verb[*State, *Character] {
	return &engine.Verb[*State, *Character]{By: by, When: when, Notation: notation, Check: check, Do: do}
}

func (*Rules) Notation(name string) (string, bool) { return verbs.Notation(name) }

func (s *State) Check(cmd *engine.Command) *engine.Refusal { return verbs.Check(s, cmd) }

func (s *State) Do(cmd *engine.Command, env *engine.Env) {
	verbs.Do(s, cmd, env)
	if s.Action.Kind != "" {
		s.LastCheck = FinishedCheck{}
	}
	s.playAutomatic(env)
}

func (s *State) Actor(id engine.ID) (*Character, bool) {
	c := s.characterOrGM(id)
	return c, c != nil
}

// CheckActor refuses the GM's moves in a duel, and any move by someone who is not standing, but for a rematch or the
// answer for a power that their fall has set off.
func (s *State) CheckActor(c *Character, by engine.Mover, cmd *engine.Command) *engine.Refusal {
	// With real cards the duellists may keep score by taking hits off (W32).
	keepsScore := s.Real != nil && s.fighting() && engine.NamesNoCards(cmd)
	if s.Duel && by == engine.ByGM && !keepsScore {
		return engine.Refuse("", "A duel has no GM.")
	}
	if c.standing() || cmd.Verb == verbRematch {
		return nil
	}
	isAboutPower := slices.Contains([]string{verbUse, verbPower, verbNoPower, engine.VerbSettle}, cmd.Verb)
	if isAboutPower && s.Powers.IsAsked(c.ID) {
		return nil
	}
	return s.checkStanding(c.ID)
}

// CheckIdle refuses a move that must wait for the open question.
func (s *State) CheckIdle(c *Character) *engine.Refusal {
	if s.Asking == questionNone {
		return nil
	}
	r := engine.Refuse("", "The table is waiting for %s to %s.", s.names(s.Awaited), s.Waiting().What)
	r.Busy = !slices.Contains(s.Awaited, c.ID)
	return r
}

// playAutomatic plays out everything that follows a command by itself, until somebody must choose.
func (s *State) playAutomatic(env *engine.Env) {
	if s.Asking == questionPower {
		s.Asking = questionNone // runPowers asks it again, if it still stands
	}
	for stepped := true; stepped; {
		stepped = s.playAutomaticStep(env)
	}
	if s.Asking == questionNone {
		s.listAwaited()
	}
	s.forgetIfShuffled()
}

// playAutomaticStep takes one step that needs no choice, and says whether there was one.
func (s *State) playAutomaticStep(env *engine.Env) bool {
	if s.Action.Score != nil && s.answerForScore(env) {
		return true
	}
	if s.Asking != questionNone {
		return s.goOnIfAnswered(env)
	}
	if !s.Powers.IsDormant() {
		s.runPowers(env)
	}
	if s.Asking != questionNone {
		return true
	}
	if s.Action.Step != "" {
		s.advanceAttack(env)
		return true
	}
	return s.fighting() && s.advanceFight(env)
}

// goOnIfAnswered takes the step that follows a question which everyone has answered, and says whether it did.
func (s *State) goOnIfAnswered(env *engine.Env) bool {
	s.listAwaited()
	switch {
	case len(s.Awaited) > 0:
		return false
	case s.Asking == questionCard:
		s.reveal(env)
	default:
		s.resolve(env)
	}
	return true
}
