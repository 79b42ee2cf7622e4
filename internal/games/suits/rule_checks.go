package suits

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Making a check and calling for one: S5 and S8.

// The GM's rulings on training (S8).
const (
	byClass        = "class"
	ruledTrained   = "trained"
	ruledUntrained = "untrained"
)

// Call is the terms of a check (S8).
type Call struct {
	// Ability is as it was typed. Against is the second character's, in a contest.
	Ability    string `json:"ability,omitempty"`
	Against    string `json:"against,omitempty"`
	Words      string `json:"words,omitempty"`
	Difficulty int    `json:"difficulty,omitempty"`
	Training   string `json:"training,omitempty"`
	Modifier   int    `json:"modifier,omitempty"`
	Hidden     bool   `json:"hidden,omitempty"`
}

// readCall takes a call from the GM's command. When it answers a try, the player's ability and words stand.
func (s *State) readCall(cmd *engine.Command) (Call, *engine.Refusal) {
	modifier, r := cmd.Int("modifier", -content.MaxBonus, content.MaxBonus, 0)
	call := Call{
		Ability:    strings.TrimSpace(cmd.Name),
		Against:    strings.TrimSpace(cmd.Args["against"]),
		Words:      strings.TrimSpace(cmd.Text),
		Difficulty: cmd.Number,
		Training:   cmd.Args["training"],
		Modifier:   modifier,
		Hidden:     cmd.Flag("hidden"),
	}
	if cmd.Verb == verbDifficulty {
		call.Ability = s.Action.Call.Ability
		call.Words = cmp.Or(call.Words, s.Action.Call.Words)
	}
	call.Against = cmp.Or(call.Against, call.Ability)
	return call, cmp.Or(checkAbilityName(call.Ability), checkAbilityName(call.Against), call.checkTraining(), r)
}

func (call *Call) checkTraining() *engine.Refusal {
	switch call.Training {
	case "", byClass, ruledTrained, ruledUntrained:
		return nil
	}
	return engine.Refuse("S8", "Training must be %s, %s or %s.", byClass, ruledTrained, ruledUntrained)
}

func checkAbilityName(ability string) *engine.Refusal {
	if strings.TrimSpace(ability) == "" {
		return engine.Refuse("S8", "Name the ability for the check.")
	}
	return engine.CheckName(ability)
}

func (call *Call) checkDifficulty() *engine.Refusal {
	if call.Difficulty < content.MinDifficulty || call.Difficulty > content.MaxDifficulty {
		return engine.Refuse("S5", "Choose a difficulty from %d (very easy) to %d (nearly impossible).",
			content.MinDifficulty, content.MaxDifficulty)
	}
	return nil
}

// baseCheck is a character's total for the call, before their card (S6, S7, S8).
func (call *Call) baseCheck(c *Character) Total {
	suit := c.trainingIn(call.Ability)
	switch call.Training {
	case ruledTrained:
		suit = cmp.Or(suit, c.trump())
	case ruledUntrained:
		suit = card.NoSuit
	}
	t := Total{Suit: suit, Untrained: suit == card.NoSuit, Modifier: call.Modifier}
	return t.forCheck(c)
}

// checkAble refuses someone who cannot attempt the call at all (S2, S7).
func (call *Call) checkAble(c *Character) *engine.Refusal {
	if r := c.checkHasHand(); r != nil {
		return r
	}
	if r := c.checkNotOut(); r != nil {
		return r
	}
	if slices.Contains(content.MagicalAbilities, content.Key(call.Ability)) && call.baseCheck(c).Untrained {
		return engine.Refuse("S7", "%s is magic, which %s cannot try untrained.",
			content.AbilityName(call.Ability), c.name())
	}
	return nil
}

// callFor is the check in progress as it applies to one character.
func (s *State) callFor(c *Character) Call {
	if s.Action.Kind == kindContest && c.ID == s.Action.Target {
		return s.Action.Call.forOpponent()
	}
	return s.Action.Call
}

func (s *State) baseCheck(c *Character) Total {
	call := s.callFor(c)
	return call.baseCheck(c)
}

// checkCheck is the GM's call for a check from one character or several.
func (s *State) checkCheck(_ *Character, cmd *engine.Command) *engine.Refusal {
	call, r := s.readCall(cmd)
	if len(cmd.Targets) == 0 {
		return engine.Refuse("S8", "Choose who makes the check.")
	}
	for _, id := range cmd.Targets {
		r = cmp.Or(r, call.checkAble(s.character(id)))
	}
	return cmp.Or(r, call.checkDifficulty())
}

func (s *State) doCheck(_ *Character, cmd *engine.Command, _ *engine.Env) {
	a := s.begin(kindCheck, engine.GM, engine.Nobody)
	a.Call, _ = s.readCall(cmd)
	s.ask(askCheck, cmd.Targets...)
}

// checkTry is a character's request for a check, which the GM answers with a difficulty or declines.
func (s *State) checkTry(c *Character, cmd *engine.Command) *engine.Refusal {
	call := Call{Ability: cmd.Name}
	return cmp.Or(s.checkAction(c), checkAbilityName(cmd.Name), call.checkAble(c))
}

func (s *State) doTry(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.spendAction(c)
	a := s.begin(kindCheck, c.ID, engine.Nobody)
	a.Call = Call{Ability: strings.TrimSpace(cmd.Name), Words: strings.TrimSpace(cmd.Text)}
	s.ask(askDifficulty, engine.GM)
}

func (s *State) checkDifficulty(_ *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkDecline(nil, cmd); r != nil {
		return r
	}
	call, r := s.readCall(cmd)
	return cmp.Or(r, call.checkAble(s.actor()), call.checkDifficulty())
}

func (s *State) doDifficulty(_ *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.Call, _ = s.readCall(cmd)
	s.ask(askCheck, s.Action.Actor)
	if env.Logging() {
		s.logCall(env)
	}
}

func (s *State) checkDecline(*Character, *engine.Command) *engine.Refusal {
	if !s.isAsked(engine.GM, askDifficulty) {
		return engine.Refuse("S8", "Nobody is waiting for a difficulty.")
	}
	return nil
}

func (s *State) doDecline(_ *Character, _ *engine.Command, env *engine.Env) {
	if s.inRounds() {
		s.actor().Actions--
		s.Action.EndsTurn = false
	}
	s.markAnswered(engine.GM)
	if env.Logging() {
		s.logDeclined(env)
	}
}

// checkPlay is for the card of a check (S5) or a test (S40), or the attack cards of a power.
func (s *State) checkPlay(c *Character, cmd *engine.Command) *engine.Refusal {
	if s.isAsked(c.ID, askAttack) {
		return s.checkAttackCards(c, &s.Action.Offence, cmd.Cards)
	}
	if s.isAsked(c.ID, askTest) {
		return c.checkOneCard(cmd.Cards, "S40")
	}
	if r := s.checkGiveUp(c, cmd); r != nil {
		return r
	}
	t := s.baseCheck(c)
	return cmp.Or(c.checkOneCard(cmd.Cards, "S5"), s.checkUntrained(&t, cmd.Cards))
}

func (s *State) doPlay(c *Character, cmd *engine.Command, env *engine.Env) {
	switch s.Action.Asking {
	case askAttack:
		s.playAttackCards(c, cmd.Cards)
	case askTest:
		s.playTestCard(c, cmd.Cards[0])
	default:
		s.answerCheck(c, cmd.Cards, env)
	}
}

func (s *State) checkGiveUp(c *Character, _ *engine.Command) *engine.Refusal {
	switch {
	case s.isAsked(c.ID, askAttack):
		return engine.Refuse("S33", "The attack has begun: %s must play attack cards.", c.name())
	case !s.isAsked(c.ID, askCheck) && !s.isAsked(c.ID, askTest):
		return engine.Refuse("S5", "%s has no check to answer just now.", c.name())
	}
	return nil
}

func (s *State) doGiveUp(c *Character, _ *engine.Command, env *engine.Env) {
	if s.Action.Asking == askTest {
		s.giveUpTest(c, env)
	} else {
		s.answerCheck(c, nil, env)
	}
}

// answerCheck resolves one character's check at once, whoever else has yet to answer. With no cards they give up.
func (s *State) answerCheck(c *Character, cards card.Pile, env *engine.Env) {
	a := &s.Action
	s.markAnswered(c.ID)
	if a.Kind == kindContest {
		c.Hand.Move(&c.FaceDown, cards...)
		return
	}
	c.Hand.Move(&c.Spent, cards...)
	s.startCheck(&a.Offence, c, s.baseCheck(c), cards)
	s.flipTrump(&a.Offence, c.ID, env)
	success := len(cards) > 0 && s.totalOf(&a.Offence) > a.Call.Difficulty
	s.SetResult(success)
	s.Checked = append(s.Checked, CheckResult{Who: c.ID, Ability: a.Call.Ability, Success: success})
	found := c.noteStealth(a.Call.Ability, success)
	if env.Logging() {
		s.logCheck(c, success, env)
		s.logNoLongerHidden(c, found)
	}
	s.Deck.Discard(&a.InPlay)
	s.replaceOutsideRounds(c, env)
}
