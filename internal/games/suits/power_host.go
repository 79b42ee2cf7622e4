package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// What package power needs of the game: see power.Host. Its rules of thumb are in bot_judge.go.

// powerHost is a State as powers see it.
type powerHost State

var _ power.SuitsHost = (*powerHost)(nil)

func (h *powerHost) state() *State { return (*State)(h) }

func (h *powerHost) character(id engine.ID) *Character { return h.state().character(id) }

func (*powerHost) Game() power.Game { return power.Suits }

func (h *powerHost) HasOption(name, value string) bool { return options.Has(&h.Settings, name, value) }

func (h *powerHost) InFight() bool { return h.state().inRounds() }

func (h *powerHost) CastSize() int { return len(h.Cast) }

func (h *powerHost) FactsAt(position int) power.Facts { return h.factsOf(&h.Cast[position]) }

func (h *powerHost) Facts(id engine.ID) power.Facts {
	if c := h.character(id); c != nil {
		return h.factsOf(c)
	}
	return power.Facts{}
}

func (h *powerHost) factsOf(c *Character) power.Facts {
	p := c.profile()
	life := c.life()
	facts := power.Facts{
		ID: c.ID, Life: life, Damage: c.healable(), Cards: len(c.Hand), Drawable: c.Burned + len(c.Spent),
		Trump: p.Class.Trump, Present: !c.Absent() && !c.Fled, Up: life > 0,
		HasHand: !c.isMonster(), IsOpponent: c.Foe, Undead: p.Undead, Held: c.HeldNext,
	}
	if c.Foe {
		facts.Side = engine.Foes
	}
	if h.Settings.Rows {
		facts.Back = c.Back
		facts.Far = c.reachesFar()
	}
	return facts
}

func (h *powerHost) Member(id engine.ID) engine.Member {
	if c := h.character(id); c != nil {
		return c.member()
	}
	return engine.Member{Name: "Someone"}
}

func (h *powerHost) ContextOf(id engine.ID) power.Context {
	if h.character(id).isMonster() {
		return content.PowerContext(power.Monster)
	}
	return content.PowerContext(power.Class)
}

func (h *powerHost) PowerAt(id engine.ID, i int) *content.Power {
	if c := h.character(id); c != nil {
		return c.powerAt(i)
	}
	return nil
}

func (h *powerHost) Magic(id engine.ID, name string) *content.Power {
	c := h.character(id)
	if c == nil {
		return nil
	}
	p := c.profile()
	for _, known := range [...][]content.Power{p.Miracles, p.Spells} {
		for i := range known {
			if known[i].Name == name {
				return &known[i]
			}
		}
	}
	return c.magicInUse(name).Power
}

// magicInUse is a spell or miracle by the name that it has itself. No character has two of one name.
func (c *Character) magicInUse(name string) magic {
	isNamed := func(p content.Power) bool { return p.Name == name }
	if slices.ContainsFunc(c.profile().Miracles, isNamed) {
		return c.miracle(name)
	}
	if spell := c.spell(name); spell.Power != nil {
		return spell
	}
	return c.miracle(name)
}

func (h *powerHost) Hand(id engine.ID) *card.Pile { return &h.character(id).Hand }

func (*powerHost) IsBlocked(engine.ID, card.Card) bool { return false }

func (h *powerHost) Bonuses(id engine.ID) *power.Bonuses { return &h.character(id).MagicBonuses }

func (h *powerHost) RoomFor(_ engine.ID, monster string) int {
	if content.Find(h.rules.Monsters, monster) == nil {
		return 0
	}
	return engine.MaxCast - len(h.Cast)
}

func (h *powerHost) CheckAction(id engine.ID, p *content.Power) *engine.Refusal {
	return h.state().checkActionFor(h.character(id), p)
}

func (h *powerHost) CheckIdle(id engine.ID) *engine.Refusal {
	return h.state().CheckIdle(h.character(id))
}

func (h *powerHost) SpendAction(id engine.ID, p *content.Power) {
	h.state().spendActionOn(h.character(id), p)
	h.state().begin(kindPower, id, engine.Nobody).Power = p.Name
}

// EndAction has nothing to do, since an action ends by itself once the queue is empty.
func (*powerHost) EndAction(engine.ID, *content.Power, *engine.Env) {}

func (h *powerHost) BeginTest(id engine.ID, p *content.Power, played card.Card, _ *engine.Env) {
	h.state().beginTest(h.character(id), p, played)
}

func (h *powerHost) CheckAttackCards(id engine.ID, cards card.Pile) *engine.Refusal {
	return h.state().checkAttackCards(h.character(id), &Total{}, cards)
}

// BeginAttack makes a trained attack. Weapons help that of a power, but not that of a spell or miracle (S36).
func (h *powerHost) BeginAttack(
	attacker, defender engine.ID, p *content.Power, bonus int, cards card.Pile, _ *engine.Env,
) {
	s := h.state()
	a := &s.Action
	c := s.character(attacker)
	s.keepAlwaysBonuses()
	var base Total
	if s.Powers.Main.IsMagic {
		base = c.magicInUse(p.Name).baseAttack(c, bonus)
		base.Casting = s.castingBonus(a.Spell)
	} else {
		base = c.basePowerAttack(bonus)
	}
	// The power may have made an attack before this one.
	a.Flips = a.Flips[:0]
	a.ClosedFlips = 0
	a.Defence.start(Total{})
	a.Tactics = false
	a.Landed = false
	a.Harmed = false
	a.TotalIsFixed = false
	a.Bonus = bonus
	s.beginAttack(c, s.character(defender), base, cards)
}

func (c *Character) basePowerAttack(bonus int) Total {
	t := c.baseAttack()
	t.countAttackBonuses(c, bonus)
	if !c.isMonster() {
		t.Suit = c.trump()
		t.Untrained = false
	}
	return t
}

func (h *powerHost) SetDefender(id engine.ID) { h.state().turnAttackOn(h.character(id)) }

// Report adds to the bearer's latest entry, or else starts one.
func (h *powerHost) Report(bearer engine.ID, _ string, sentence engine.Text, env *engine.Env) {
	s := h.state()
	if last := s.lastEvent(); last != nil && last.Actor == bearer {
		s.addLine("%v.", sentence)
	} else {
		env.Log(s.character(bearer).event(sentence, nil))
	}
	s.addRule("S35", true)
}

func (h *powerHost) Pay(id engine.ID, cards card.Pile, _ *engine.Env) {
	c := h.character(id)
	c.Hand.Move(&c.Spent, cards...)
}

func (h *powerHost) Hurt(id, _ engine.ID, n int, env *engine.Env) {
	h.state().hurt(h.character(id), n, env)
}

func (h *powerHost) Heal(id engine.ID, n int, env *engine.Env) {
	h.state().cure(h.character(id), n, env)
}

// Draw refills burned slots first, since spent ones come back sooner by themselves.
func (h *powerHost) Draw(id engine.ID, n int, env *engine.Env) {
	c := h.character(id)
	burned := min(n, c.Burned)
	c.Burned -= burned
	for range n - burned {
		h.Deck.Discards.Add(c.Spent.Take(0))
	}
	h.state().draw(c, n, env)
}

func (h *powerHost) Discard(id engine.ID, n int, env *engine.Env) {
	c := h.character(id)
	for range n {
		c.Spent.Add(env.TakeAny(&c.Hand))
	}
	nameCards(c, c.Spent[len(c.Spent)-n:], "spend at random, face up", "A power takes these cards by chance.", env)
	if env.Logging() {
		lost := c.Spent[len(c.Spent)-n:]
		h.Report(h.Powers.Current().Bearer, "", engine.Say("%v spends %v, by chance", c.strong(), lost), env)
	}
}

func (h *powerHost) Summon(by engine.ID, name string, n int, env *engine.Env) {
	h.state().summon(h.character(by), content.Find(h.rules.Monsters, name), n, env)
}

func (h *powerHost) Hold(id engine.ID) { h.character(id).HeldNext = true }

func (h *powerHost) Flee(id engine.ID, _ *engine.Env) { h.character(id).Fled = true }

func (h *powerHost) SetRow(id engine.ID, isBack bool) { h.character(id).Back = isBack }

func (h *powerHost) CanUseSpecial(id engine.ID, special string) bool {
	return h.character(id).canUse(content.Special(special))
}

func (h *powerHost) GrantSpecial(id engine.ID, special string) {
	c := h.character(id)
	c.GrantedSpecials = lists.AppendNew(c.GrantedSpecials, content.Special(special))
}
