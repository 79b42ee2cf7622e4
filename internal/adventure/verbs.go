package adventure

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// The story's verbs.
const (
	// VerbSeated, from the GM, says which heroes people play. SeatedCommand makes it.
	VerbSeated = "seated"
	// VerbProceed is the GM's next step, whatever that is.
	VerbProceed = "proceed"
	// VerbVote picks the option whose key is in Name. The GM's vote decides at once.
	VerbVote = "vote"
	// VerbReady is a companion with nothing more to do in this scene.
	VerbReady = "ready"
	// VerbJump is the GM turning to the scene in Name.
	VerbJump = "jump"
	// VerbOracle asks the question in Text, at the likelihood in Name. VerbPrompt draws on the table in Name.
	VerbOracle = "oracle"
	VerbPrompt = "prompt"
)

func (s *State) Check(cmd *engine.Command) *engine.Refusal {
	switch cmd.Verb {
	case VerbSeated, VerbProceed, VerbJump:
		if cmd.Actor != engine.GM {
			return engine.Refuse("", "Only the GM can do that.")
		}
	}
	switch cmd.Verb {
	case VerbSeated:
		return nil
	case VerbProceed:
		if s.pendingGMStep() == "" {
			return engine.Refuse("", "The story is not waiting for the GM.")
		}
		return nil
	case VerbJump:
		return s.checkJump(cmd)
	case VerbVote:
		return s.checkVote(cmd)
	case VerbReady:
		if !slices.Contains(s.botsWithUpkeep(), cmd.Actor) {
			return engine.Refuse("", "Nobody is waiting for that.")
		}
		return nil
	case VerbOracle, VerbPrompt:
		return s.checkOracle(cmd)
	case engine.VerbOverrule:
		if s.isTooLateToOverrule() {
			return engine.Refuse("", "The story has gone on from that check. Undo it, or turn to another scene.")
		}
	}
	return s.State.Check(cmd)
}

func (s *State) Do(cmd *engine.Command, env *engine.Env) {
	switch cmd.Verb {
	case VerbSeated:
		s.seat(cmd)
	case VerbProceed:
		s.proceed(env)
	case VerbJump:
		env.Log(engine.Override("turns to another scene"))
		s.startScene(cmd.Name, env)
	case VerbVote:
		s.vote(cmd, env)
	case VerbReady:
		s.Ready = with(s.Ready, cmd.Actor)
	case VerbOracle:
		s.askOracle(cmd, env)
	case VerbPrompt:
		s.drawPrompt(cmd, env)
	default:
		s.doInGame(cmd, env)
	}
	if s.Phase == phaseCheck && !s.fightStatus().Answer {
		s.finishCheck(env)
	}
	if len(s.Votes) > 0 {
		s.countVotes(env)
	}
}

// doInGame hands a command on to the game, and lets the story follow what the GM has ruled.
func (s *State) doInGame(cmd *engine.Command, env *engine.Env) {
	if cmd.Verb == engine.VerbEndFight && s.Phase == phaseFight && s.isStandOff() {
		s.endFight(env)
		return
	}
	s.State.Do(cmd, s.withArrangedDraws(env))
	if cmd.Verb == engine.VerbOverrule && s.canReroute() {
		s.finishCheck(env)
	} else if cmd.Actor != engine.GM {
		s.CheckIsLatest = false
	}
}

func (s *State) isStandOff() bool {
	return s.pendingGMStep() == stepEndFight && outcomeOf(s.fightStatus()) == fightStandOff
}

func (s *State) Waiting() engine.Wait {
	wait := s.State.Waiting()
	if s.Phase == phaseFree || wait.Answer {
		return wait
	}
	if s.pendingGMStep() != "" {
		return engine.Wait{Who: []engine.ID{engine.GM}, What: "go on with the story"}
	}
	if len(s.party()) == 0 {
		return engine.Wait{}
	}
	if s.fightStatus().Round > 0 {
		return wait
	}
	if who := append(s.botsWithUpkeep(), s.undecided()...); len(who) > 0 {
		return engine.Wait{Who: who, What: "choose"}
	}
	return engine.Wait{}
}

func (s *State) Fallback(actor engine.ID) (engine.Command, bool) {
	cmd := engine.Command{Actor: actor, Decision: s.Shared().Turn}
	switch {
	case actor == engine.GM && s.pendingGMStep() != "":
		cmd.Verb = VerbProceed
	case slices.Contains(s.botsWithUpkeep(), actor):
		cmd.Verb = VerbReady
	case s.mustChoose(actor):
		cmd.Verb = VerbVote
		cmd.Name = s.cautiousVote(actor)
	default:
		return s.State.Fallback(actor)
	}
	return cmd, true
}
