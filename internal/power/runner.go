package power

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// Runner carries out powers for a game. It is passed by value, so that making one allocates nothing.
type Runner struct {
	*Queue
	host Host
	env  *engine.Env
}

// NewRunner takes a nil Env for a Runner that only answers questions, and changes nothing.
func NewRunner(host Host, queue *Queue, env *engine.Env) Runner { return Runner{queue, host, env} }

func (r Runner) game() Game { return r.host.Game() }

func (r Runner) name(id engine.ID) string { return r.host.Member(id).Name }

func (r Runner) refuse(format string, args ...any) *engine.Refusal {
	return engine.Refuse(r.game().Rule(), format, args...)
}

// cast visits everyone in cast order.
func (r Runner) cast(visit func(Facts) bool) {
	for i := range r.host.CastSize() {
		if !visit(r.host.FactsAt(i)) {
			return
		}
	}
}

// IsInPlay is whether a table has the option that a power needs, if it needs one.
func (r Runner) IsInPlay(p *Power) bool {
	if p.If.Option == "" {
		return true
	}
	name, value, _ := strings.Cut(p.If.Option, "=")
	return r.host.HasOption(name, value)
}

// A holder is someone whose powers are being gone through.
type holder struct {
	Runner
	id engine.ID
}

// powers visits the powers that are in play. Of several with one name, as from two like items, it visits the first.
func (h holder) powers(visit func(*Power) bool) {
	for i := 0; ; i++ {
		p := h.host.PowerAt(h.id, i)
		if p == nil {
			return
		}
		if h.IsInPlay(p) && h.exactly(Ref{h.id, p.Name}) == p && !visit(p) {
			return
		}
	}
}

func (r Runner) of(id engine.ID) holder { return holder{r, id} }

// Powers lists someone's powers that are in play.
func (r Runner) Powers(id engine.ID) []*Power { return slices.Collect(r.of(id).powers) }

// exactly finds a power by the name that it has itself, or gives nil.
func (r Runner) exactly(ref Ref) *Power {
	for i := 0; ; i++ {
		if p := r.host.PowerAt(ref.Bearer, i); p == nil || p.Name == ref.Name && r.IsInPlay(p) {
			return p
		}
	}
}

// Find is someone's power by a name that was typed, or nil.
func (r Runner) Find(id engine.ID, name string) *Power {
	if p := r.exactly(Ref{id, name}); p != nil {
		return p
	}
	for p := range r.of(id).powers {
		if names.Same(p.Name, name) {
			return p
		}
	}
	return nil
}

// powerOf is the power of a use, or nil if it or its bearer has gone.
func (r Runner) powerOf(u *Use) *Power {
	switch {
	case !u.IsActive():
		return nil
	case u.IsMagic:
		if host, hasMagic := r.host.(SuitsHost); hasMagic {
			return host.Magic(u.Bearer, u.Name)
		}
	}
	return r.exactly(u.Ref)
}

// MainPower is the power that someone chose to use, or nil.
func (r Runner) MainPower() *Power { return r.powerOf(&r.Main) }

// IsReady is whether a power is in play, and has a use left.
func (r Runner) IsReady(id engine.ID, p *Power) bool {
	return r.IsInPlay(p) && (p.Per == "" || r.UsesLeft(id, p) > 0)
}

// InUse is the power that is running, or nil.
func (r Runner) InUse() *Power { return r.powerOf(r.Current()) }

// Survey notes which triggers anyone has.
func (r Runner) Survey() {
	r.Triggers = 0
	for who := range r.cast {
		for p := range r.of(who.ID).powers {
			if !p.When.isChosen() {
				r.Triggers |= p.When.bit()
			}
		}
	}
}

// Run carries out all that can happen now. It stops at a question, or when it waits for the game's action.
// An open question is thought through again, since an override may have taken its point away.
func (r Runner) Run() {
	core := r.host.Shared()
	open, number := r.Asking, core.Question
	r.closeQuestion()
	for r.Asking == "" {
		if !r.advance() {
			break
		}
	}
	// A question that is still open keeps its number, so that answers on their way still count.
	if open != "" && r.Asking == open && number != 0 {
		core.Question = number
	}
}

// advance takes one step, and says whether there was one to take.
func (r Runner) advance() bool {
	switch {
	case r.Reaction.IsActive():
		return r.step(&r.Reaction)
	case len(r.Offers) > 0:
		r.takeOffers()
		return true
	case r.Main.IsActive():
		return r.step(&r.Main)
	}
	r.endAction()
	return false
}

// endAction forgets what lasts for one action, unless anything of it is still to happen.
func (r Runner) endAction() {
	if r.IsBusy() || r.Attack != (Parties{}) {
		return
	}
	r.Fired = r.Fired[:0]
	if !r.HasOnceBonus {
		return
	}
	r.HasOnceBonus = false
	for who := range r.cast {
		r.host.Bonuses(who.ID).endOnce()
	}
}

func (r Runner) ask(question Question, who engine.ID) {
	if r.Asking == "" {
		r.Asking = question
		r.host.Shared().Ask()
	}
	if !r.IsAsked(who) {
		r.Asked = append(r.Asked, who)
	}
}

func (r Runner) closeQuestion() {
	if r.Asking != "" {
		r.Asking = ""
		r.Asked = r.Asked[:0]
		r.host.Shared().Answered()
	}
}

// start begins a use: it is counted, logged and paid for, and its test is begun.
func (c call) start(u *Use, cards card.Pile) {
	cost := c.power.Cost
	u.Offer = Offer{c.ref(), c.parties}
	u.Chosen = c.chosen
	u.Paid.Add(cards[:cost.Cards]...)
	u.Named.Add(cards[cost.Cards:]...)
	c.count()
	if c.env.Logging() {
		c.logUse(u.Paid)
	}
	if cost.Cards > 0 {
		c.host.Pay(u.Bearer, u.Paid, c.env)
	}
	if cost.Damage > 0 {
		c.host.Hurt(u.Bearer, engine.Nobody, cost.Damage, c.env)
	}
	if !c.power.HasTest() {
		return
	}
	played := card.None
	if len(u.Named) > 0 {
		played = u.Named.Take(0)
	}
	// Paying in damage may have taken the card, or blocked it.
	if !c.host.Hand(u.Bearer).Has(played) || c.host.IsBlocked(u.Bearer, played) {
		played = card.None
	}
	u.Awaits = awaitsTest
	c.host.BeginTest(u.Bearer, c.power, played, c.env)
}

// EndTest takes the result of the test that the running use awaits, if it awaits one. A failure ends the use.
func (r Runner) EndTest(passed bool) {
	u := r.Current()
	if u.Awaits != awaitsTest {
		return
	}
	u.Awaits = ""
	if !passed {
		r.finish(u)
		r.endAction()
	}
}

// step carries out the next effect of a use, on all its targets. It is false if the use waits for the game.
func (r Runner) step(u *Use) bool {
	if u.Awaits != "" {
		return false
	}
	c := call{Runner: r, power: r.powerOf(u), bearer: r.host.Facts(u.Bearer), parties: u.Parties, chosen: u.Chosen, use: u}
	if c.power == nil || !c.bearer.Present || u.Next >= len(c.power.effects()) {
		r.finish(u)
		return true
	}
	c.effect = &c.power.effects()[u.Next]
	if !u.Begun {
		c.listTargets()
	}
	for len(u.Targets) > 0 {
		c.target = r.host.Facts(u.Targets[0])
		if c.isFit() {
			c.effect.kind().apply(c)
		}
		if r.Asking != "" {
			return true
		}
		u.Targets = slices.Delete(u.Targets, 0, 1)
		u.Trade = Trade{}
		if u.Awaits != "" {
			return true
		}
		c.bearer = r.host.Facts(u.Bearer)
	}
	u.Next++
	u.Begun = false
	return true
}

// listTargets begins an effect. After an attack it reaches only those whom that hurt, or if it is for the bearer's own
// side it happens only if anyone was hurt.
func (c call) listTargets() {
	u := c.use
	u.Begun = true
	followsAttack := c.power.followsAttack(u.Next)
	target := c.power.targetOf(c.effect)
	switch {
	case followsAttack && target != "" && !target.isOwnSide():
		u.Targets = append(u.Targets, u.Hurt...)
	case !followsAttack || len(u.Hurt) > 0:
		for reached := range c.targets {
			u.Targets = append(u.Targets, reached.target.ID)
		}
	}
	if c.effect.Kind == KindAttack {
		u.Hurt = u.Hurt[:0]
	}
}

func (r Runner) finish(u *Use) {
	bearer := u.Bearer
	p := r.powerOf(u)
	u.clear()
	if u == &r.Main && p != nil {
		r.host.EndAction(bearer, p, r.env)
	}
}

// Cancel drops all that is still to happen, except that a fall still sets off its powers. If the main use has had no
// effect yet, its count is given back, and the result is its bearer and the cards that they paid, for the game to
// give back too. Otherwise it is Nobody. A reaction that has been used stays used.
func (r Runner) Cancel() (refunded engine.ID, paid card.Pile) {
	r.closeQuestion()
	u := &r.Main
	isUntouched := u.Next == 0 && len(u.Hurt) == 0
	switch {
	case u.IsActive() && isUntouched:
		refunded = u.Bearer
		paid = slices.Clone(u.Paid)
		r.uncount(u.Ref)
		u.clear()
	case u.IsActive():
		r.finish(u)
	}
	r.Reaction.clear()
	r.Offers = slices.DeleteFunc(r.Offers, func(o Offer) bool { return !r.isFall(o) })
	r.Attack = Parties{}
	r.Cancelled = false
	r.endAction()
	return refunded, paid
}

// CancelReactions drops the reaction in progress and every offer, and leaves the action that set them off to go on.
func (r Runner) CancelReactions() {
	r.closeQuestion()
	r.Reaction.clear()
	r.Offers = r.Offers[:0]
	r.endAction()
}
