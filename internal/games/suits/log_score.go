package suits

import (
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Entries about actions that are settled by their outcome. They name no card.

// logScored logs a result, and says that no cards are behind it.
func logScored(event engine.Event, env *engine.Env) {
	event.Lines = []engine.Text{engine.SettledByOutcome()}
	event.Rules = append(event.Rules, "S42")
	env.Log(event)
}

func (s *State) logScoredCheck(c *Character, success bool, env *engine.Env) {
	a := &s.Action
	var head engine.Text
	switch {
	case a.Kind == kindContest && success:
		head = engine.Say("%v gets the better of %v", c.strong(), s.target().strong())
	case a.Kind == kindContest:
		head = engine.Say("%v fails against %v", c.strong(), s.target().strong())
	case success:
		head = engine.Say("%v passes the %v check", c.strong(), spokenAbility(a.Call.Ability))
	default:
		head = engine.Say("%v fails the %v check", c.strong(), spokenAbility(a.Call.Ability))
	}
	logScored(c.event(head, verdict(success), "S5"), env)
}

func (s *State) logScoredAttack(harm int, env *engine.Env) {
	defender := s.target()
	verb := "hits"
	result := tag(strconv.Itoa(harm)+" damage", engine.Harm)
	switch {
	case defender.isMonster() && harm == 0:
		verb = "fails to hurt"
		result = tag("No hits", engine.Off)
	case defender.isMonster() && defender.Hits == 0:
		verb = "fells"
		result = tag("Defeated", engine.Good)
	case defender.isMonster():
		verb = "strikes"
		result = tag(text.Count(harm, "hit"), engine.Good)
	case harm == 0:
		verb = "misses"
		result = tag("No damage", engine.Off)
	}
	event := s.actor().event(s.attackHead(verb), result, s.Action.attackRule())
	logScored(notable(event, defender.Foe && defender.isOut()), env)
	if defender.isMonster() && harm > 0 && defender.Hits > 0 {
		s.addLine("%v has %v left.", defender.name(), text.Count(defender.Hits, "hit"))
	}
	if defender.isDown() {
		s.logFallen(defender, env)
	}
}
