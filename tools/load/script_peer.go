//go:build linux

package main

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	goblins         = 2
	goblinToughness = 4
	ogreToughness   = 6
	untrainedLimit  = 5
)

// warrior is the one hero who is trained to attack with any card. The others' cards go up to untrainedLimit.
const warrior engine.ID = 1

var (
	addGoblins = engine.Command{
		Actor: engine.GM, Verb: "add", Name: "Goblin",
		Args: map[string]string{"count": strconv.Itoa(goblins), "toughness": strconv.Itoa(goblinToughness), "hits": "2"},
	}
	addOgre = engine.Command{
		Actor: engine.GM, Verb: "add", Name: "Ogre",
		Args: map[string]string{"toughness": strconv.Itoa(ogreToughness), "hits": "4", "trump": "c"},
	}
)

// peerScript plays Four Suits fights as nextMove does in tools/peers/boardgameio/game.js.
// A hero knows only what their own seat was sent.
type peerScript struct {
	// heroesDone and monstersDone count those who have had their turn in this round.
	heroesDone, monstersDone int
}

func newPeerScript() script { return &peerScript{} }

func (s *peerScript) next(t *table) (step, error) {
	b := &t.board
	switch {
	case b.answering:
		return moveStep(defendOrPay(b.awaited, t.seatOf(b.awaited))), nil
	case b.round == 0:
		return setUpStep(addGoblins, addOgre, byGM(engine.VerbFight)), nil
	case b.fightIsOver():
		*s = peerScript{}
		return setUpStep(byGM("end"), byGM("adventure"), addGoblins, addOgre, byGM(engine.VerbFight)), nil
	}
	for s.heroesDone < len(b.heroes) {
		hero := b.heroes[s.heroesDone]
		s.heroesDone++
		if hero.cards > 0 {
			return moveStep(attackOrDiscard(hero.id, t.seatOf(hero.id).view.hand(), b)), nil
		}
	}
	return s.nextByGM(b), nil
}

// nextByGM is the next monster's attack, or else the end of the round.
func (s *peerScript) nextByGM(b *board) step {
	var commands []engine.Command
	// As in the peer, the first monster's attack closes the heroes' half.
	if s.monstersDone == 0 {
		commands = append(commands, byGM("opponents"))
	}
	victims := standing(b.heroes)
	for s.monstersDone < len(b.foes) {
		monster := b.foes[s.monstersDone]
		victim := victims[(b.round+s.monstersDone)%len(victims)]
		s.monstersDone++
		if !monster.out {
			attack := engine.Command{Actor: monster.id, Verb: "attack", Targets: []engine.ID{victim.id}}
			return moveStep(append(commands, attack)...)
		}
	}
	*s = peerScript{}
	return moveStep(append(commands, byGM("round"))...)
}

// attackOrDiscard keeps the best card for defence, and attacks with the fewest others that remove a hit.
func attackOrDiscard(hero engine.ID, hand card.Pile, b *board) engine.Command {
	spare := slices.Clone(hand[:max(1, len(hand)-1)])
	usable := slices.DeleteFunc(spare, func(c card.Card) bool { return hero != warrior && c.Rank() > untrainedLimit })
	if len(usable) == 0 {
		return engine.Command{Actor: hero, Verb: "discard", Cards: hand[:1]}
	}
	target := standing(b.foes)[0]
	toughness := goblinToughness
	if target == b.foes[goblins] {
		toughness = ogreToughness
	}
	cards := highestUpTo(usable, toughness+1)
	return engine.Command{Actor: hero, Verb: "attack", Targets: []engine.ID{target.id}, Cards: cards}
}

// defendOrPay defends with the highest card, and pays with the lowest that is enough or else with the highest ones.
func defendOrPay(hero engine.ID, s *seat) engine.Command {
	hand := s.view.hand()
	damage := s.roles.damageToPay()
	if damage == 0 {
		return engine.Command{Actor: hero, Verb: "defend", Cards: hand[len(hand)-1:]}
	}
	if i := slices.IndexFunc(hand, func(c card.Card) bool { return c.Rank() >= damage }); i >= 0 {
		hand = hand[:i+1]
	}
	return engine.Command{Actor: hero, Verb: "lose", Cards: highestUpTo(hand, damage)}
}

// highestUpTo takes cards from the top of a sorted pile until they reach a sum or run out.
func highestUpTo(pile card.Pile, sum int) card.Pile {
	from := len(pile)
	for from > 0 && sum > 0 {
		from--
		sum -= pile[from].Rank()
	}
	return pile[from:]
}
