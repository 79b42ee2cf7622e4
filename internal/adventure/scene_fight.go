package adventure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// addFoeCommand adds several of one foe, with its numbers sized for a party.
func (r *storyRules) addFoeCommand(foe *Foe, party partySize, count int) engine.Command {
	cmd := engine.Command{Verb: engine.VerbAddFoe, Args: map[string]string{}}
	if listed := r.foe(foe.Foe); listed != nil {
		for key, value := range listed.Values {
			_ = cmd.Set(key, value) // the catalogue's numbers are numbers
		}
	}
	for _, key := range slices.Sorted(maps.Keys(foe.With)) {
		_ = cmd.Set(key, foe.With[key]) // Validate reports a value that will not do
	}
	cmd.Args["count"] = strconv.Itoa(count)
	cmd.Name = cmp.Or(foe.Name, cmd.Name, foe.Foe)
	if foe.Face != "" {
		cmd.Args["face"] = foe.Face
	}
	for key := range foe.Size {
		cmd.Args[names.Key(key)] = strconv.Itoa(foe.size(key, party))
	}
	return cmd
}

// canMake is whether a foe is in a pack, or needs none.
func (r *storyRules) canMake(foe *Foe) bool {
	if foe.Foe == "" {
		return foe.Name != ""
	}
	return r.foe(foe.Foe) != nil
}

// Command is the GM's command that adds the foe for so many heroes. It is false if such a party meets none.
func (f *Foe) Command(rules engine.Rules, heroes int) (engine.Command, bool) {
	party := partySize(heroes)
	cmd := (&storyRules{catalog: rules.Catalog()}).addFoeCommand(f, party, f.count(party))
	cmd.Actor = engine.GM
	return cmd, f.count(party) > 0
}

// addFoes adds the scene's foes, or says which cannot come. Of each kind, as many come as the table has room for.
func (s *State) addFoes(env *engine.Env) (why string) {
	party := s.partyToFit()
	foes := without(s.scene().Fight.Foes, func(foe Foe) bool { return foe.count(party) <= 0 })
	for i := range foes {
		foe := &foes[i]
		firstID := s.Shared().LastID + 1
		if !s.rules.canMake(foe) {
			return fmt.Sprintf("%s is left out, because no pack at this table has such a foe.", cmp.Or(foe.Foe, "A foe"))
		}
		sizedFor := s.largestSizeAllowed(foe, party)
		if r := s.checkAsGM(s.rules.addFoeCommand(foe, sizedFor, 1)); r != nil {
			return fmt.Sprintf("%s is left out. %s", cmp.Or(foe.Foe, foe.Name), r.Reason)
		}
		kindsToCome := len(foes) - i - 1
		count := max(min(foe.count(party), engine.MaxCast-len(s.Roster())-kindsToCome), 1)
		for ; count > 0; count-- {
			r := s.playAsGM(s.rules.addFoeCommand(foe, sizedFor, count), env)
			if r == nil {
				break
			}
		}
		s.arrangeHand(firstID, foe.Cards)
	}
	return ""
}

// largestSizeAllowed is the party that a foe is sized for, which is less than the real one if the game would refuse
// numbers so large.
func (s *State) largestSizeAllowed(foe *Foe, party partySize) partySize {
	for party > largestListedParty && s.checkAsGM(s.rules.addFoeCommand(foe, party, 1)) != nil {
		party = max(party-1, largestListedParty)
	}
	return party
}

func (s *State) startFight(env *engine.Env) {
	scene := s.scene()
	if why := s.whyNoFight(); why != "" {
		why = "The fight cannot be played, so it is not won. " + why
		s.halt(Halt{Why: why, Resume: phaseStartFight, Exits: Words{scene.Fight.Lose}}, env)
		return
	}
	s.addFoes(env)
	s.putOnGuard(env)
	s.arrangeDraws(scene, env)
	s.await(phaseFight)
	// whyNoFight lets one refusal through: that of a party which is down already, and so loses without a fight.
	_ = s.playAsGM(s.StartFightCommand(scene.Fight.Ambush), env)
}

func (s *State) putOnGuard(env *engine.Env) {
	guard := onGuard(s.guard())
	if guard.Bonus == 0 {
		return
	}
	for _, m := range s.party() {
		s.playOrReport(guard.on(m.ID), env)
	}
}

type fightOutcome int

const (
	fightWon fightOutcome = iota
	fightLost
	fightStandOff
)

// outcomeOf is what a fight would count as if it ended now.
func outcomeOf(status *engine.FightStatus) fightOutcome {
	switch {
	case status.Life[engine.Heroes] == 0:
		return fightLost
	case status.Life[engine.Foes] == 0:
		return fightWon
	case status.Round == 0:
		// A human GM who has already ended the fight is taken to have let those standing win.
		return fightWon
	}
	return fightStandOff
}

func (s *State) endFight(env *engine.Env) {
	outcome := outcomeOf(s.fightStatus())
	if s.fightStatus().Round > 0 {
		s.playOrReport(engine.Command{Verb: engine.VerbEndFight}, env)
	}
	if s.Phase != phaseFight {
		s.reviveFallen(env)
		return
	}
	if outcome == fightStandOff {
		s.reviveFallen(env)
		s.leaveStandOff(env)
		return
	}
	next := s.scene().Fight.Win
	if outcome == fightLost {
		next = s.scene().Fight.Lose
		s.LostFight = s.Scene
	}
	if scene := s.story().scene(next); scene == nil || scene.Ending != Lost {
		s.reviveFallen(env)
	}
	// The last blow stays on the page until someone turns it.
	s.Unread = true
	s.goTo(next, env)
}

// leaveStandOff goes on from a fight that nobody could win, without its reward.
func (s *State) leaveStandOff(env *engine.Env) {
	fight := s.scene().Fight
	if slices.Contains(s.StandOffs, s.Scene) {
		why := fmt.Sprintf("The fight in %s is a stand-off again.", s.titleOf(s.Scene))
		s.halt(Halt{Why: why, Resume: phaseBeforeFight, Exits: s.exitsBeyond(s.Scene)}, env)
		return
	}
	s.StandOffs = with(s.StandOffs, s.Scene)
	const opening = "**It is a stand-off.** Neither side can get the better of the other"
	switch {
	case fight.StandOff != "":
		s.narrate(env, opening+", so you break away with nothing to show for it.")
		s.goTo(fight.StandOff, env)
	case s.Room != card.None:
		s.narrate(env, opening+", so you back out of the room. It scores nothing.")
		s.Room = card.None
		s.leaveRoom(env)
	default:
		s.narrate(env, opening+". In the end you tire first, and the day is theirs.")
		s.goTo(fight.Lose, env)
	}
}

// reviveFallen gets each fallen hero up, with lifeAfterFalling.
func (s *State) reviveFallen(env *engine.Env) {
	for _, m := range s.party() {
		if s.life(m.ID) > 0 {
			continue
		}
		if r := s.playAsGM(commandOn(engine.VerbRevive, m.ID, 0), withoutLog(env)); r != nil {
			continue // the game does not count them as fallen
		}
		var r *engine.Refusal
		if life := s.life(m.ID); life > lifeAfterFalling {
			r = s.playAsGM(commandOn(engine.VerbHurt, m.ID, life-lifeAfterFalling), withoutLog(env))
		} else if life < lifeAfterFalling {
			r = s.playAsGM(commandOn(engine.VerbCure, m.ID, lifeAfterFalling-life), withoutLog(env))
		}
		if r != nil {
			reportRefusal(r, env)
		}
		env.Log(m.Event("%v gets up, badly hurt"))
	}
}

// whyNoFight tries the scene's fight in a copy of the game, and says what stands in its way, if anything.
func (s *State) whyNoFight() string {
	trial := s.Clone().(*State)
	env := scratchEnv()
	trial.Draws = nil
	if why := trial.addFoes(env); why != "" {
		return why
	}
	status := trial.fightStatus()
	if status.Life[engine.Foes] == 0 {
		return "It has nobody to fight."
	}
	// A party that is down already loses without a fight.
	r := trial.checkAsGM(trial.StartFightCommand(s.scene().Fight.Ambush))
	if r != nil && status.Life[engine.Heroes] > 0 {
		return r.Reason
	}
	return ""
}
