package suits

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// The GM's last word: saying how a check goes, whatever the cards say.

// The results that the GM can rule.
const (
	ruledSuccess = "success"
	ruledFailure = "failure"
)

// CheckResult is how the latest check went for one character.
type CheckResult struct {
	Who     engine.ID `json:"who"`
	Ability string    `json:"ability"`
	Success bool      `json:"success,omitempty"`
	// Against is the other character in a contest. Such a result is listed for the starter first.
	Against engine.ID `json:"against,omitempty"`
	// Turning is set for a try at turning undead, which makes them flee (S32).
	Turning bool `json:"turning,omitempty"`
}

// forgetCheck is called before a command that finds the table idle, since the check is then no longer the latest
// thing to have happened. A new half or round does not count, because a table may begin those by itself.
func (s *State) forgetCheck(verb string) {
	if len(s.Checked) > 0 && verb != verbOverrule && verb != verbOpponents && verb != verbRound {
		s.Checked = s.Checked[:0]
		s.Turned = s.Turned[:0]
	}
}

// noteContest records both sides of the contest in progress.
func (s *State) noteContest(starterWins bool) {
	a := &s.Action
	s.Checked = append(s.Checked,
		CheckResult{Who: a.Actor, Ability: a.Call.Ability, Success: starterWins, Against: a.Target},
		CheckResult{Who: a.Target, Ability: a.Call.Against, Success: !starterWins, Against: a.Actor},
	)
}

// resultOf is nil for someone who took no part in the latest check, or has left since.
func (s *State) resultOf(id engine.ID) *CheckResult {
	i := slices.IndexFunc(s.Checked, func(result CheckResult) bool { return result.Who == id })
	if i < 0 || s.character(id) == nil {
		return nil
	}
	return &s.Checked[i]
}

// openChecks lists those whose check is still to be settled. A contest goes by its starter.
func (s *State) openChecks() []engine.ID {
	switch a := &s.Action; {
	case a.Kind == kindContest, a.Asking == askDifficulty:
		return []engine.ID{a.Actor}
	case a.Kind == kindCheck:
		return slices.Clone(a.Asked)
	}
	return nil
}

// overruled is whom a command is about: its targets, or else those whose check is open, or else the latest to make one.
func (s *State) overruled(cmd *engine.Command) []engine.ID {
	open := s.openChecks()
	switch {
	case len(cmd.Targets) > 0:
		return cmd.Targets
	case len(open) > 0 || len(s.Checked) == 0:
		return open
	case s.Checked[0].Against != engine.Nobody:
		return []engine.ID{s.Checked[0].Who}
	}
	return []engine.ID{s.Checked[len(s.Checked)-1].Who}
}

func (s *State) checkOverrule(_ *Character, cmd *engine.Command) *engine.Refusal {
	who := s.overruled(cmd)
	if len(who) == 0 {
		return engine.Refuse("S8", "There is no check to overrule: it must be open, or the latest thing that happened.")
	}
	for _, id := range who {
		result := s.resultOf(id)
		switch {
		case result == nil && !slices.Contains(s.openChecks(), id):
			return engine.Refuse("S8", "Choose someone who is making the check, or has just made it.")
		case result != nil && result.Against != engine.Nobody && len(who) > 1:
			return engine.Refuse("S8", "Choose one side of the contest.")
		}
	}
	if !content.SameName(cmd.Name, ruledSuccess) && !content.SameName(cmd.Name, ruledFailure) {
		return engine.Refuse("S8", "Say what the result is: %s or %s.", ruledSuccess, ruledFailure)
	}
	return nil
}

func (s *State) doOverrule(_ *Character, cmd *engine.Command, env *engine.Env) {
	success := content.SameName(cmd.Name, ruledSuccess)
	for _, id := range s.overruled(cmd) {
		if s.resultOf(id) == nil {
			s.closeCheck(id, env)
		}
		result := s.resultOf(id)
		if env.Logging() {
			env.Log(ruling(s.character(id), result.Ability, success))
		}
		s.imposeResult(result, success)
	}
}

// imposeResult gives one character a result, and in a contest gives the other the opposite.
func (s *State) imposeResult(result *CheckResult, success bool) {
	s.changeResult(result, success)
	s.SetResult(success)
	if other := s.resultOf(result.Against); other != nil {
		s.changeResult(other, !success)
		s.SetResult(s.Checked[0].Success)
	}
}

// ruling is the log's entry for an overruled check. It has a comparison, so as to take the check's place on the board.
func ruling(c *Character, ability string, success bool) engine.Event {
	head := "rules that %v fails the %v check"
	if success {
		head = "rules that %v passes the %v check"
	}
	event := engine.Override(head, c.strong(), spokenAbility(ability))
	side := c.side(engine.Viewer{})
	side.Terms = []engine.Term{{Value: verdict(success).Text}}
	event.Comparison = &engine.Comparison{Sides: []engine.Side{side}, Note: "The GM has the last word.", Tag: event.Tag}
	return event
}

// closeCheck ends a character's open check with no card played, and records it for changeResult to settle.
func (s *State) closeCheck(id engine.ID, env *engine.Env) {
	a := &s.Action
	if a.Kind == kindContest {
		s.noteContest(false)
		s.returnChosenCards()
		s.finish(env)
		return
	}
	s.Checked = append(s.Checked, CheckResult{Who: id, Ability: a.Call.Ability})
	s.markAnswered(id)
	s.markAnswered(engine.GM)
}

// changeResult also does or undoes what the rules make of a result: hiding (S26), and the flight of the undead (S32).
func (s *State) changeResult(result *CheckResult, success bool) {
	result.Success = success
	c := s.character(result.Who)
	found := c.noteStealth(result.Ability, success)
	s.logHiding(c, result.Ability)
	s.logNoLongerHidden(c, found)
	switch {
	case result.Turning && success:
		s.logFlight()
		s.routUndead()
	case result.Turning:
		s.recallUndead()
	}
}

func (s *State) recallUndead() {
	for _, id := range s.Turned {
		if undead := s.character(id); undead != nil {
			undead.Fled = false
			s.addLine("%v does not flee after all.", undead.name())
		}
	}
	s.Turned = s.Turned[:0]
}

// offerOverrule offers each result to those who do not have it yet.
func (s *State) offerOverrule(offer func(engine.Move)) {
	for _, ruling := range [...]struct{ name, label, hint string }{
		{ruledSuccess, "Rule a success", "The check succeeds for %s, whatever the cards say."},
		{ruledFailure, "Rule a failure", "The check fails for %s, whatever the cards say."},
	} {
		who := s.openChecks()
		for i, result := range s.Checked {
			isSecondSide := i > 0 && result.Against != engine.Nobody
			differs := result.Success != (ruling.name == ruledSuccess)
			if differs && !isSecondSide && s.character(result.Who) != nil {
				who = append(who, result.Who)
			}
		}
		if len(who) == 0 {
			continue
		}
		move := gmMove(verbOverrule, engine.GroupAside, ruling.label, fmt.Sprintf(ruling.hint, s.names(who)), "S8")
		move.Command.Name = ruling.name
		if len(who) == 1 {
			move.Command.Targets = who
		} else {
			move.Targets = &engine.TargetChoice{Label: "For whom?", Options: who, Min: 1, Max: len(who), Suggested: who}
		}
		offer(move)
	}
}
