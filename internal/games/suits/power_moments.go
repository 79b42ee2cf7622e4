package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Using powers, and the moments of an attack that set them off: S40.

// powers takes a nil Env where nothing is to change.
func (s *State) powers(env *engine.Env) power.Runner {
	return power.NewRunner((*powerHost)(s), &s.Powers, env)
}

// hasPowers is a quick way to rule out powers and abilities.
func (c *Character) hasPowers() bool { return c.powerAt(0) != nil }

// powerAt is one of a character's powers, or nil past the last: a monster's abilities, then the powers of the class or
// the monster, and then those of the items that are equipped.
func (c *Character) powerAt(i int) *content.Power {
	p := c.profile()
	if i < len(p.Abilities) {
		return &p.Abilities[i]
	}
	i -= len(p.Abilities)
	if i < len(p.Class.Powers) {
		return &p.Class.Powers[i]
	}
	i -= len(p.Class.Powers)
	for j := range p.Items {
		item := &p.Items[j]
		if item.Stowed {
			continue
		}
		if i < len(item.Powers) {
			return &item.Powers[i]
		}
		i -= len(item.Powers)
	}
	return nil
}

// mayChangePowers is whether a command could change who has which powers.
func mayChangePowers(cmd *engine.Command) bool {
	switch cmd.Verb {
	case verbEquip, verbUnequip, verbHandOver:
		return true
	case verbOpponents, verbRound:
		return false
	}
	return cmd.Actor == engine.GM && cmd.Verb != verbDifficulty
}

func (s *State) surveyPowers() {
	s.powers(nil).Survey()
	s.renewAlwaysBonuses()
}

func (s *State) checkUse(_ *Character, cmd *engine.Command) *engine.Refusal {
	return s.powers(nil).CheckUse(cmd)
}

func (s *State) doUse(_ *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.stopAskingForPowers()
	s.powers(env).DoUse(cmd)
}

// checkActionFor is whether someone has the action that a power takes, and the attack if it is one.
func (s *State) checkActionFor(c *Character, p *content.Power) *engine.Refusal {
	if p.IsAttack() {
		return s.checkMayAttack(c)
	}
	return s.checkAction(c)
}

// spendActionOn pays the action for a power. An attack power is the round's attack, whatever comes of it.
func (s *State) spendActionOn(c *Character, p *content.Power) {
	if p.IsAttack() {
		s.spendAttack(c)
	} else {
		s.spendAction(c)
	}
}

// couldUsePower is whether, by public facts, someone has a power to spend an action on.
func (s *State) couldUsePower(c *Character) bool {
	return s.powers(nil).CouldUseAction(c.ID, !c.Attacked && !c.Held)
}

// letsPowersRun is false in a check, a spell's casting and the like. What is set off meanwhile waits for their end.
func (a *Action) letsPowersRun() bool { return a.Kind == "" || a.Kind == kindPower || a.isAttack() }

// stopAskingForPowers forgets the action's copy of the powers' question, which runPowers makes again if it stands.
func (a *Action) stopAskingForPowers() {
	if a.Asking.isForPowers() {
		a.Asking = ""
		a.Asked = a.Asked[:0]
	}
}

// runPowers lets powers do all that they can. The action then asks their question, if they have one.
func (s *State) runPowers(env *engine.Env) {
	a := &s.Action
	if s.isIdle() {
		s.begin(kindPower, engine.Nobody, engine.Nobody)
	}
	a.Asking = ""
	r := s.powers(env)
	r.Run()
	switch r.Asking {
	case "":
	case power.AskWindow:
		a.Asking = askPower
	default:
		a.Asking = askTrade
	}
	a.Asked = append(a.Asked, r.Asked...)
	if !a.isAttack() || a.Landed || a.Step == "" {
		return
	}
	s.recountBonuses()
	if len(a.Asked) == 0 && !r.AttackGoesOn() {
		s.failAttack(env)
	}
}

// stepAftermath is the last step of every attack.
const stepAftermath = "aftermath"

// failAttack skips the rest of an attack on one defender. What was spent on it stays spent.
func (s *State) failAttack(env *engine.Env) {
	a := &s.Action
	a.DefenceCard.MoveAll(&s.target().Hand)
	a.Landed = true
	a.Step = stepAftermath
	if env.Logging() && !s.Powers.Cancelled {
		head := engine.Say("%v’s attack on %v comes to nothing", s.actor().strong(), s.target().strong())
		env.Log(s.actor().event(head, tag("No damage", engine.Off), "S40"))
	}
}

func (s *State) announceAttack(env *engine.Env) {
	if s.Powers.IsDormant() {
		return
	}
	a := &s.Action
	s.powers(env).Announce(a.Actor, a.Target)
	// What the attack sets off is logged at once, so the attack must be too.
	if env.Logging() && len(s.Powers.Offers) > 0 {
		head, rule := s.headline()
		env.Log(s.actor().event(head, nil, rule))
	}
}

func (s *State) revealAttack(env *engine.Env) {
	if a := &s.Action; !s.Powers.IsDormant() && !a.TotalIsFixed {
		s.powers(env).Reveal(a.Actor, a.Target, s.attackersCards())
	}
}

// attackersCards is the cards that the attacker played. A monster's is the GM's flip for it, if one was named.
func (s *State) attackersCards() card.Pile {
	a := &s.Action
	if !a.isByMonster() || len(a.Flips) == 0 {
		return a.Offence.Cards
	}
	return card.Only(a.Flips[0].Card)
}

func (s *State) afterDamage(env *engine.Env) {
	a := &s.Action
	a.Blow = 0
	a.Landed = true
	a.TotalIsFixed = true
	if a.Harmed && !s.Powers.IsDormant() {
		s.powers(env).Land(a.Actor, a.Target, s.attackersCards(), a.Defence.Cards)
	}
}

// attackNextDefender turns an attack on several upon the next of them, or else ends it. It says whether there was one.
func (s *State) attackNextDefender(env *engine.Env) bool {
	r := s.powers(env)
	next := s.character(r.NextDefender())
	if next == nil {
		r.EndAttack()
		return false
	}
	s.turnAttackOn(next)
	s.Action.Step = ""
	return true
}

// turnAttackOn keeps the attacker's total, and starts the defence afresh.
func (s *State) turnAttackOn(defender *Character) {
	a := &s.Action
	defender.Targeted++
	a.Kind = attackKind(s.actor(), defender)
	a.Target = defender.ID
	a.Defence.start(Total{})
	a.Tactics = false
	a.Landed = false
	a.Harmed = false
}
