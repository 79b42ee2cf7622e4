package power

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Host is a game's state, as powers see it. In a fight none of its methods may allocate, except to refuse or to log.
type Host interface {
	Table
	Actions
	Primitives
	Judge
}

// Facts is what everyone knows of a character. It is zero for someone who is not at the table.
type Facts struct {
	ID engine.ID
	// Side is equal for allies.
	Side int
	// Life is the damage that would fell them, and Damage how much could be healed.
	Life, Damage int
	// Cards is the size of the hand in use, and Drawable how many more the effect "draw" could give it.
	Cards, Drawable int
	// Trump is the suit that is trump for them.
	Trump card.Suit
	// Present is false for someone who sits out or has fled. Up is set if they are present and standing.
	Present, Up bool
	// HasHand is false for a Four Suits monster. IsOpponent is set for those whom the GM could have flee.
	HasHand, IsOpponent, Undead bool
	// Held is set while a hold has yet to take effect.
	Held bool
	// Back is set for someone in the back row of a table with rows, and Far if their own attacks reach any row.
	Back, Far bool
}

// Table is what a Host tells.
type Table interface {
	Game() Game
	Shared() *engine.Core
	HasOption(name, value string) bool
	InFight() bool
	CastSize() int
	// FactsAt takes a position in cast order.
	FactsAt(position int) Facts
	Facts(id engine.ID) Facts
	Member(id engine.ID) engine.Member
	// ContextOf is the context in which to describe a character's powers.
	ContextOf(id engine.ID) Context
	// PowerAt is one of a character's normalized powers, or nil past the last. Spells and miracles are not among them.
	PowerAt(id engine.ID, i int) *Power
	// Hand is the hand in use, which a swap or a recall changes directly.
	Hand(id engine.ID) *card.Pile
	// IsBlocked is whether a card of someone's hand can neither pay nor be played.
	IsBlocked(id engine.ID, c card.Card) bool
	Bonuses(id engine.ID) *Bonuses
	// RoomFor is how many of a monster could join a character's side now. It is zero for one that the packs lack.
	RoomFor(id engine.ID, monster string) int
}

// Actions is how a power takes part in a game's turns and actions.
type Actions interface {
	// CheckAction refuses someone who cannot now spend the action, attack or draw that a power takes. It ignores an
	// action in progress, which is CheckIdle's to refuse as Busy.
	CheckAction(id engine.ID, p *Power) *engine.Refusal
	CheckIdle(id engine.ID) *engine.Refusal
	// SpendAction is called as an action or a draw action begins, and EndAction when its last effect is over.
	SpendAction(id engine.ID, p *Power)
	EndAction(id engine.ID, p *Power, env *engine.Env)

	// BeginTest starts a power's test, and sets aside any action in progress until it is over.
	// If no card is given, the game asks for one.
	BeginTest(id engine.ID, p *Power, played card.Card, env *engine.Env)
	// CheckAttackCards refuses cards, all held, with which a power's attack cannot be made.
	CheckAttackCards(id engine.ID, cards card.Pile) *engine.Refusal
	// BeginAttack starts an attack with a bonus. If no cards are given, the game asks for them. It keeps no slice.
	BeginAttack(attacker, defender engine.ID, p *Power, bonus int, cards card.Pile, env *engine.Env)
	// SetDefender turns the attack that has just been announced on someone else.
	SetDefender(id engine.ID)
}

// Primitives are the changes that effects make. Each gets a character whom it can be applied to.
type Primitives interface {
	// Report logs what an effect of someone's power has done, in a sentence with no full stop.
	Report(bearer engine.ID, power string, sentence engine.Text, env *engine.Env)
	// Pay takes cards from a hand as a cost.
	Pay(id engine.ID, cards card.Pile, env *engine.Env)
	// Hurt and Heal follow a Report of the amount, and log only the cards and any fall.
	Hurt(id, by engine.ID, n int, env *engine.Env)
	Heal(id engine.ID, n int, env *engine.Env)
	// Draw, Discard and Summon log what they do.
	Draw(id engine.ID, n int, env *engine.Env)
	Discard(id engine.ID, n int, env *engine.Env)
	Summon(by engine.ID, monster string, n int, env *engine.Env)
	Hold(id engine.ID)
	Flee(id engine.ID, env *engine.Env)
	SetRow(id engine.ID, isBack bool)
}

// Judge is a game's rules of thumb, from which bots weigh any power. Their unit is one damage, or one hit.
// Only AttackWorth and TestChance may look at a hand, and only at that of the character in question.
type Judge interface {
	// Threat is the damage that someone deals in a usual round.
	Threat(id engine.ID) float64
	// Danger is the damage to expect from the attack in progress, if it falls on some defender.
	Danger(attacker, defender engine.ID) float64
	// AttackWorth is the damage to expect from a power's attack.
	AttackWorth(attacker, defender engine.ID, bonus int) float64
	// PointWorth is the damage in a round that someone's +1 to attacks, defences or checks deals or saves.
	PointWorth(id engine.ID, to string) float64
	// CardWorth is what having a card in hand is worth to someone. For card.None it is that of an average card.
	CardWorth(id engine.ID, c card.Card) float64
	TestChance(id engine.ID, test Test) float64
	// SummonWorth is what one of a monster adds to a side.
	SummonWorth(monster string) float64
}

// SuitsHost is the further part of a Host that only Four Suits has.
type SuitsHost interface {
	// Magic is someone's normalized spell or miracle, or nil.
	Magic(id engine.ID, name string) *Power
	CanUseSpecial(id engine.ID, special string) bool
	GrantSpecial(id engine.ID, special string)
}

// ShowdownHost is the further part of a Host that only Showdown has.
type ShowdownHost interface {
	SetTrump(suit card.Suit)
}
