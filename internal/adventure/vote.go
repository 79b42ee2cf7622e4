package adventure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Vote is one person's pick among the ways on.
type Vote struct {
	By  engine.ID `json:"by"`
	For string    `json:"for"`
}

// Keys of the ways on that no file writes.
const (
	keyOn   = "on"
	keyBack = "back"
)

// A way is something that the heroes can choose.
type way struct {
	key, label string
	// hint is worked out only for a view.
	hint func(chooser engine.ID) string
	take func(chooser engine.ID, env *engine.Env)
	// atOnce needs no vote.
	atOnce bool
}

func says(hint string) func(engine.ID) string { return func(engine.ID) string { return hint } }

func (s *State) wayTo(next beat, label, hint string) way {
	return way{key: keyOn, label: label, hint: says(hint), take: func(chooser engine.ID, _ *engine.Env) {
		s.Keen = chooser
		s.await(next)
	}}
}

func (s *State) choosing() bool {
	switch s.Beat {
	case beatGather, beatChoose, beatContinue, beatBrace, beatFork, beatEnded, beatHalted:
		return s.survey().Round == 0 && len(s.party()) > 0
	}
	return false
}

// ways lists what can be chosen now. While the story waits for a choice there is at least one.
func (s *State) ways() []way {
	if s.Beat == beatFree && len(s.party()) == 0 {
		return s.recruits("Play a", "You move for them, and for the world as well.")
	}
	if !s.choosing() {
		return nil
	}
	switch s.Beat {
	case beatGather:
		begin := s.wayTo(beatBegin, "Set out alone", "")
		if n := len(s.party()); n > 1 {
			begin.label = fmt.Sprintf("Set out as a party of %d", n)
		}
		return append([]way{begin}, s.recruits("Take a", "A companion, whom Deckhand plays.")...)
	case beatContinue:
		return []way{s.wayTo(beatTell, "Continue", "")}
	case beatBrace:
		return []way{s.wayTo(beatMuster, "Fight", "")}
	case beatFork:
		return s.forks()
	case beatEnded:
		return s.sequels()
	case beatHalted:
		return s.waysFromHalt()
	}
	return s.choices()
}

func (s *State) recruits(verb, hint string) []way {
	var ways []way
	party := s.party()
	for _, class := range s.rules.catalog.Classes {
		if len(party) < largestFit && !slices.ContainsFunc(party, func(m engine.Member) bool { return m.Class == class.Name }) && s.refusal(s.joining(class)) == nil {
			ways = append(ways, way{
				key: "add-" + class.ID, label: verb + " " + class.Name, atOnce: true,
				hint: says(strings.TrimLeft(strings.TrimSuffix(class.Tagline, ".")+". ", ". ") + hint),
				take: func(_ engine.ID, env *engine.Env) { s.recruit(class, env) },
			})
		}
	}
	return ways
}

func (s *State) joining(class engine.Class) engine.Command {
	roster := s.Roster()
	name := engine.FreeName(roster, class.Name, false)
	for _, suggested := range slices.Backward(class.Names) {
		if _, taken := engine.Named(roster, suggested); !taken {
			name = suggested
		}
	}
	return engine.Command{Verb: engine.VerbJoin, Name: name, Args: map[string]string{"class": class.ID}}
}

func (s *State) recruit(class engine.Class, env *engine.Env) {
	if join := s.joining(class); s.order(join, env) && env.Logging() {
		post(env, engine.Say("%v the %v comes with you.", engine.Strong(join.Name), class.Name))
	}
}

func choiceKey(scene *Scene, i int) string { return fmt.Sprintf("%d-%.40s", i+1, scene.ID) }

func (s *State) choices() []way {
	var ways []way
	scene := s.scene()
	for i := range scene.Choices {
		choice, key := &scene.Choices[i], choiceKey(scene, i)
		if slices.Contains(s.Taken, key) || !s.holds(&choice.Needs) {
			continue
		}
		label := s.fill(choice.Text)
		hint := func(chooser engine.ID) string { return s.hintFor(choice, chooser) }
		ways = append(ways, way{key: key, label: label, hint: hint, take: func(chooser engine.ID, env *engine.Env) {
			s.Keen = s.suited(&choice.Needs, chooser)
			s.Hero = s.Keen
			if choice.Once {
				s.Taken = with(s.Taken, key)
			}
			env.Log(s.hero().Event("%v chooses: %v", strings.TrimSuffix(label, ".")))
			if choice.Check == nil {
				s.goTo(choice.To, env)
				return
			}
			s.Trying = i + 1
			s.await(beatCall)
		}})
	}
	return ways
}

// hintFor says what a choice rests on, and who would make its check.
func (s *State) hintFor(choice *Choice, chooser engine.ID) string {
	var parts []string
	hero, _ := s.member(s.suited(&choice.Needs, chooser))
	if choice.Spell != "" {
		parts = append(parts, hero.Name+"’s "+choice.Spell)
	} else if len(choice.Class) > 0 {
		parts = append(parts, hero.Name+" the "+hero.Class)
	}
	parts = append(parts, choice.Item...)
	if prize := s.prize(choice, hero.ID); prize != "" {
		parts = append(parts, prize)
	}
	if check := choice.Check; check != nil {
		ability := text.Capital(strings.ReplaceAll(check.Ability, "-", " "))
		if m, found := s.member(s.fittest(check, hero.ID)); !found {
			parts = append(parts, ability+": nobody can, so it will fail")
		} else if ability != "" && !s.Trained(m.ID, check.Ability) {
			parts = append(parts, fmt.Sprintf("%s: %s, untrained, must beat %d", ability, m.Name, s.callTo(m.ID, check).Number))
		} else {
			parts = append(parts, fmt.Sprintf("%s: %s must beat %d", cmp.Or(ability, "Test"), m.Name, s.callTo(m.ID, check).Number))
		}
	}
	return strings.Join(parts, " · ")
}

// sequels lead from an ending to the other stories, and to this one again.
func (s *State) sequels() []way {
	var ways, again []way
	stories := s.rules.stories
	if _, listed := s.rules.story(s.story().Mode()); !listed {
		stories = with(stories, s.Adventure)
	}
	for _, doc := range stories {
		a := doc.Value
		next := way{key: fmt.Sprintf("%.50s", a.Mode()), label: "Go on to " + a.Name, hint: says(a.blurb()), take: func(_ engine.ID, env *engine.Env) { s.open(doc, env) }}
		if a.ID == s.story().ID && a.Kind != KindTutorial {
			next.label, next.hint = "Play it again", says("With the same heroes, healed.")
			again = append(again, next)
		} else if a.Kind != KindTutorial {
			ways = append(ways, next)
		}
	}
	return append(ways, again...)
}

// voters is the people in the party.
func (s *State) voters() []engine.ID {
	var voters []engine.ID
	for _, m := range s.party() {
		if slices.Contains(s.Seated, m.ID) {
			voters = append(voters, m.ID)
		}
	}
	return voters
}

func (s *State) mayVote(actor engine.ID) bool {
	_, present := s.member(actor)
	return actor == engine.GM || present && (slices.Contains(s.Seated, actor) || len(s.voters()) == 0)
}

// tending is the bots who have healing or prayers to see to. No vote waits for them.
func (s *State) tending() []engine.ID {
	if s.Beat == beatGather || s.isOver() || !s.choosing() || s.survey().Answer {
		return nil
	}
	var ids []engine.ID
	for _, m := range s.party() {
		if !slices.Contains(s.Seated, m.ID) && !slices.Contains(s.Ready, m.ID) && s.HasUpkeep(m.ID) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// undecided is who a choice waits for. With no people a bot chooses, but never starts a story.
// At an ending nobody is waited for, since stopping is a fine choice too.
func (s *State) undecided() []engine.ID {
	if !s.choosing() || s.isOver() {
		return nil
	}
	voters := s.voters()
	if len(voters) == 0 && s.Beat != beatGather && len(s.tending()) == 0 {
		return []engine.ID{s.party()[0].ID}
	}
	return slices.DeleteFunc(voters, func(id engine.ID) bool {
		return slices.ContainsFunc(s.Votes, func(v Vote) bool { return v.By == id })
	})
}

func (s *State) mustChoose(actor engine.ID) bool {
	return slices.Contains(s.undecided(), actor) && !s.survey().Answer
}

func (s *State) way(key string) (way, bool) {
	for _, w := range s.ways() {
		if w.key == key {
			return w, true
		}
	}
	return way{}, false
}

func (s *State) checkVote(cmd *engine.Command) *engine.Refusal {
	if _, found := s.way(cmd.Name); !found {
		return engine.Refuse("", "That is not one of the choices now.")
	}
	if !s.mayVote(cmd.Actor) {
		return engine.Refuse("", "Only the heroes that people play have a vote.")
	}
	return nil
}

func (s *State) vote(cmd *engine.Command, env *engine.Env) {
	if w, _ := s.way(cmd.Name); w.atOnce {
		w.take(cmd.Actor, env)
	} else if cmd.Actor == engine.GM || len(s.voters()) == 0 {
		s.follow(w, cmd.Actor, env)
	} else {
		s.Votes = append(without(s.Votes, func(v Vote) bool { return v.By == cmd.Actor }), Vote{cmd.Actor, cmd.Name})
	}
}

func (s *State) follow(w way, chooser engine.ID, env *engine.Env) {
	byPerson := chooser == engine.GM || slices.Contains(s.Seated, chooser)
	if byPerson && s.Beat != beatContinue && s.Beat != beatBrace {
		s.Unasked = 0
	}
	s.Unread = false
	w.take(chooser, env)
}

func (s *State) backers(key string) []engine.ID {
	var ids []engine.ID
	for _, v := range s.Votes {
		if v.For == key {
			ids = append(ids, v.By)
		}
	}
	return ids
}

// leading has the most votes, the first cast breaking a tie. With none it is the first way.
func (s *State) leading() string {
	key, most := s.ways()[0].key, 0
	for _, v := range s.Votes {
		if n := len(s.backers(v.For)); n > most {
			key, most = v.For, n
		}
	}
	return key
}

// countVotes runs after every command, since someone leaving can decide a vote too.
func (s *State) countVotes(env *engine.Env) {
	voters := s.voters()
	s.Votes = without(s.Votes, func(v Vote) bool {
		_, open := s.way(v.For)
		return !open || !slices.Contains(voters, v.By)
	})
	if len(s.Votes) == 0 {
		return
	}
	w, _ := s.way(s.leading())
	if backers := s.backers(w.key); 2*len(backers) > len(voters) || len(s.Votes) == len(voters) {
		s.follow(w, backers[0], env)
	}
}

// whim is a bot's choice.
func (s *State) whim(dice *engine.Seeded) string {
	switch ways := s.ways(); {
	case s.Beat == beatFork && s.hasHadEnough():
		return keyBack
	case s.Beat == beatChoose:
		return ways[dice.IntN(len(ways))].key
	default:
		return ways[0].key
	}
}
