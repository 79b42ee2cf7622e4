package adventure

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

const (
	// maxRounds is how long a fight may last before it counts as lost.
	maxRounds = 40
	// barely is the life with which the fallen get up.
	barely = 2
	// plainTruth answers Scrying where a scene has no secret.
	plainTruth = "Nothing here is hidden from you: it is just as it seems."
)

// The GM's duties that are no beat's.
const (
	dutyReply = "Give the true answer"
	dutyEnd   = "End the fight"
)

var duties = map[beat]string{
	beatBegin: "Begin the story", beatTell: "Read the next scene", beatAdvance: "Advance the next hero",
	beatCall: "Call for the card", beatMuster: "Bring on the foes", beatDeal: "Deal the next room", beatFight: dutyEnd,
}

// duty is the words for the GM's next step in the story, if there is one to take now.
func (s *State) duty() string {
	if s.Beat == beatFree {
		return ""
	}
	switch now := s.survey(); {
	case now.Answer:
		return ""
	case s.AwaitingAnswer() != engine.Nobody:
		return dutyReply
	case now.Round > 0 && !now.Over() && now.Round <= maxRounds, len(s.party()) == 0:
		return ""
	case now.Round > 0:
		return dutyEnd
	}
	return duties[s.Beat]
}

func (s *State) proceed(env *engine.Env) {
	switch duty := s.duty(); {
	case duty == dutyReply:
		s.order(engine.Command{Verb: "reply", Targets: []engine.ID{s.AwaitingAnswer()}, Text: s.truth()}, env)
	case duty == dutyEnd:
		s.endFight(env)
	case s.haltIfEndless(env):
	case s.Beat == beatBegin:
		s.begin(env)
	case s.Beat == beatTell:
		s.tell(s.Next, env)
	case s.Beat == beatAdvance:
		s.advance(env)
	case s.Beat == beatCall:
		s.call(env)
	case s.Beat == beatMuster:
		s.muster(env)
	case s.Beat == beatDeal:
		s.dealRoom(env)
	}
}

func (s *State) truth() string {
	if scene := s.story().scene(s.Truth); scene != nil {
		return strings.Join(paragraphs(s.fill(scene.Truth)), " ")
	}
	return plainTruth
}

func (s *State) refusal(cmd engine.Command) *engine.Refusal {
	cmd.Actor = engine.GM
	return engine.Check(s.State, &cmd)
}

// order gives a command as the GM, unless the game refuses it: there may be nothing to heal, or no room in a pack.
// What the story ordains is no overruling of it, so it loses that tag.
func (s *State) order(cmd engine.Command, env *engine.Env) bool {
	cmd.Actor = engine.GM
	told := *s.scripted(env)
	if env.Logging() {
		told.OnEvent = func(event engine.Event) {
			if event.Tag != nil && event.Tag.Text == engine.TagOverride {
				event.Tag = nil
			}
			env.Log(event)
		}
	}
	return engine.Play(s.State, &cmd, &told) == nil
}

// retitled gives the next event another head, where the game's own would not fit the story.
func retitled(env *engine.Env, head string) *engine.Env {
	if !env.Logging() {
		return env
	}
	return &engine.Env{Chance: env.Chance, OnEvent: func(event engine.Event) {
		if head != "" {
			event.Head, event.Notable, head = engine.Say("%v", head), false, ""
		}
		env.Log(event)
	}}
}

func quietly(env *engine.Env) *engine.Env { return &engine.Env{Chance: env.Chance} }

func upon(verb string, id engine.ID, number int) engine.Command {
	return engine.Command{Verb: verb, Targets: []engine.ID{id}, Number: number}
}

// await moves the story to a beat, so that taps meant for the last one are refused.
func (s *State) await(next beat) {
	s.Beat, s.Votes = next, nil
	if s.survey().Round == 0 {
		s.Shared().NextTurn()
	}
}

// check is the one being made.
func (s *State) check() *Check {
	if s.Trying == 0 {
		return s.scene().Check
	}
	return s.scene().Choices[s.Trying-1].Check
}

// callTo is a check as it is put to a hero, as much harder in a delve as the game allows.
func (s *State) callTo(hero engine.ID, check *Check) engine.Command {
	for harder := s.peril(); ; harder-- {
		if cmd := s.CheckCommand(hero, check.Ability, check.Difficulty+harder); harder == 0 || s.refusal(cmd) == nil {
			return cmd
		}
	}
}

// fittest is who makes a check: someone trained, then whoever is keen, then a person before a bot. It may be Nobody.
func (s *State) fittest(check *Check, keen engine.ID) engine.ID {
	fittest, most := engine.Nobody, -1
	for _, m := range s.party() {
		merit := 0
		for _, holds := range []bool{s.Trained(m.ID, check.Ability), m.ID == keen, slices.Contains(s.Seated, m.ID)} {
			if merit *= 2; holds {
				merit++
			}
		}
		if r := s.refusal(s.CheckCommand(m.ID, check.Ability, check.Difficulty)); merit > most && (r == nil || r.Busy) {
			fittest, most = m.ID, merit
		}
	}
	return fittest
}

func (s *State) call(env *engine.Env) {
	check := s.check()
	hero := s.fittest(check, s.Keen)
	if hero == engine.Nobody {
		s.narrate(env, "Nobody here has the art for that.")
		s.goTo(check.Fail, env)
		return
	}
	s.Hero, s.Unread, s.Shared().Result = hero, false, ""
	cmd := s.callTo(hero, check)
	if cmd.Text = s.fill(check.Text); engine.CheckText(cmd.Text) != nil {
		cmd.Text = check.Text
	}
	s.await(beatCheck)
	s.order(cmd, env)
}

// settleCheck calls a check again if it was called off.
func (s *State) settleCheck(env *engine.Env) {
	switch s.Shared().Result {
	case "success":
		s.goTo(s.check().Pass, env)
	case "failure":
		s.goTo(s.check().Fail, env)
	default:
		s.await(beatCall)
	}
}

// summons adds some of a foe, sized for a party.
func (s *State) summons(foe *Foe, party, count int) engine.Command {
	cmd := engine.Command{Verb: "add", Args: map[string]string{"count": strconv.Itoa(count)}}
	if listed := s.rules.foe(foe.Foe); listed != nil {
		for key, value := range listed.Values {
			_ = cmd.Set(key, value) // the catalogue's numbers are numbers
		}
	}
	if cmd.Name = cmp.Or(foe.Name, cmd.Name, foe.Foe); foe.Face != "" {
		cmd.Args["face"] = foe.Face
	}
	for key, size := range foe.Size {
		cmd.Args[names.Key(key)] = strconv.Itoa(size.at(party))
	}
	return cmd
}

// bringFoes adds the scene's foes, or says which cannot come. Of each kind, as many come as the table has room for.
func (s *State) bringFoes(env *engine.Env) (why string) {
	party := len(s.party()) + s.peril()
	foes := without(s.scene().Fight.Foes, func(foe Foe) bool { return foe.count(party) <= 0 })
	for i := range foes {
		foe, first := &foes[i], s.Shared().LastID+1
		if s.rules.foe(foe.Foe) == nil {
			return fmt.Sprintf("%s is left out, because no pack at this table has such a foe.", foe.Foe)
		}
		if r := s.refusal(s.summons(foe, party, 1)); r != nil {
			return fmt.Sprintf("%s is left out. %s", foe.Foe, r.Reason)
		}
		kindsToCome := len(foes) - i - 1
		count := max(min(foe.count(party), engine.MaxCast-len(s.Roster())-kindsToCome), 1)
		for count > 0 && !s.order(s.summons(foe, party, count), env) {
			count--
		}
		s.arrangeHand(first, foe.Cards)
	}
	return ""
}

func (s *State) muster(env *engine.Env) {
	scene := s.scene()
	if why := s.whyNoFight(); why != "" {
		s.halt(Halt{Why: "The fight cannot be played, so it is not won. " + why, Resume: beatMuster, Exits: Words{scene.Fight.Lose}}, env)
		return
	}
	s.bringFoes(env)
	s.arrangeDraws(scene, env)
	s.await(beatFight)
	s.order(s.StartFightCommand(scene.Fight.Ambush), env)
}

func (s *State) endFight(env *engine.Env) {
	now := s.survey()
	// A human GM who has already ended the fight is taken to have let those standing win.
	won := now.Life[engine.Heroes] > 0 && (now.Life[engine.Foes] == 0 || now.Round == 0)
	if now.Round > 0 {
		s.order(engine.Command{Verb: "end"}, env)
	}
	if s.Beat != beatFight {
		s.liftFallen(env)
		return
	}
	next := s.scene().Fight.Win
	if !won {
		next, s.Fell = s.scene().Fight.Lose, s.Scene
	}
	if scene := s.story().scene(next); scene == nil || scene.Ending != Lost {
		s.liftFallen(env)
	}
	// The last blow stays on the page until someone turns it.
	s.Unread = true
	s.goTo(next, env)
}

func (s *State) liftFallen(env *engine.Env) {
	for _, m := range s.party() {
		if s.life(m.ID) > 0 || !s.order(upon("revive", m.ID, 0), quietly(env)) {
			continue
		}
		if life := s.life(m.ID); life > barely {
			s.order(upon("hurt", m.ID, life-barely), quietly(env))
		} else if life < barely {
			s.order(upon("cure", m.ID, barely-life), quietly(env))
		}
		env.Log(m.Event("%v gets up, badly hurt"))
	}
}

func (s *State) checkJump(cmd *engine.Command) *engine.Refusal {
	switch now := s.survey(); {
	case s.story() == nil || s.story().scene(cmd.Name) == nil:
		return engine.Refuse("", "Choose one of the story’s scenes.")
	case len(s.party()) == 0:
		return engine.Refuse("", "The story needs a hero first.")
	case now.Answer || now.Round > 0:
		return engine.Refuse("", "Finish the fight or the action in progress first.")
	}
	return nil
}
