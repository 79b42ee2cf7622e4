package suits

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// forecast is what some cards would do: the words around one card, or the explanation of a selection.
type forecast struct {
	badge, tone, note string
	// badgeOnButton is set when the badge belongs on the button too.
	badgeOnButton bool
	// trump is set when the one card is a trump.
	trump    bool
	terms    termRow
	headline string
	detail   string
}

// forecaster weighs a character's cards with what one viewer knows.
type forecaster struct {
	*State
	c      *Character
	viewer engine.Viewer
	// pool is nil for a monster, who has no cards to weigh.
	pool *pool
	// hand is in the order that it is shown in.
	hand card.Pile
	// brief stops an outlook at the words around its card. Every view has dozens of those, and only a preview shows more.
	brief bool
}

func (s *State) forecaster(c *Character, viewer engine.Viewer) *forecaster {
	f := &forecaster{State: s, c: c, viewer: viewer}
	if !c.isMonster() {
		f.pool, f.hand = s.flipPool(viewer), s.sorted(c.Hand)
	}
	return f
}

// forecast weighs cards of the character's hand for a command that may be half chosen.
func (f *forecaster) forecast(cmd *engine.Command, cards card.Pile) forecast {
	a, c, target := &f.Action, f.c, f.character(cmd.Target())
	asked := func(q Question) bool { return f.isAsked(c.ID, q) }
	switch verb := cmd.Verb; {
	case verb == "attack":
		return f.forecastAttack(c.baseAttack().with(cards...), target)
	case verb == "backstab":
		return f.forecastAttack(c.baseBackstab().with(cards...), target)
	case verb == "play" && asked(askAttack):
		return f.forecastAttack(a.Offence.with(cards...), f.target())
	case verb == "lose" && asked(askPayment):
		return f.forecastPayment(cards)
	case len(cards) != 1:
	case verb == "play" && asked(askCheck):
		return f.forecastCheckAnswer(f.baseCheck(c).with(cards...))
	case verb == "defend" && asked(askDefence) && f.actor().redacted:
		return f.forecastHiddenToughness(a.Defence.with(cards...))
	case verb == "defend" && asked(askDefence):
		return f.forecastDefence(a.Defence.with(cards...))
	case verb == "turn" && f.anyone(func(c *Character) bool { return c.redacted && c.isUndeadPresent() }):
		return f.forecastHiddenToughness(c.baseTurning().with(cards...))
	case verb == "turn":
		return f.forecastCheck(c.baseTurning().with(cards...), f.toughestUndead())
	case verb == "cast" && c.spell(cmd.Name).Power != nil:
		return f.forecastSpell(c.spell(cmd.Name), cards)
	case verb == "filch":
		return f.forecastAgainstFlip(c.baseSpecial(Filch).with(cards...))
	case verb == "scry":
		return f.forecastAgainstFlip(c.baseSpecial(Scrying).with(cards...))
	case verb == "heal":
		return f.forecastPiety(c.baseSpecial(Healing).with(cards...))
	case verb == "pray":
		return f.forecastPiety(&Total{Suit: c.miracle(cmd.Name).suit, Cards: cards})
	case verb == "protect":
		return f.forecastProtection(f.sum(cards))
	case verb == "swap" && asked(askSwap):
		gain := f.sum(a.Peek) - f.sum(cards)
		return forecast{badge: either(gain == 0, "Same", text.Signed(gain)), tone: either(gain > 0, engine.Good, engine.Off)}
	case verb == "discard":
		if t := c.baseAttack(); !c.Attacked && !c.Hidden && f.bestCard(c, &t) == card.None {
			return forecast{headline: "Untrained, you need a 5 or less to attack.", detail: "Do without this card until the round ends, then draw a new one."}
		}
		return forecast{headline: "You draw a new card when the round ends.", detail: "Until then you cannot defend with this one."}
	}
	return forecast{}
}

func (f *forecaster) withTerms(t *Total) forecast {
	o := forecast{trump: len(t.Cards) == 1 && t.isTrump(t.Cards[0])}
	if !f.brief {
		o.terms = f.terms(t)
	}
	return o
}

// setChance sets the badge to a chance, in figures or in plain words.
func (f *forecaster) setChance(o *forecast, c chance, figures bool, always, never string) {
	odds := c.odds()
	o.badge, o.tone, o.badgeOnButton = odds.Text, odds.Tone, figures
	if !figures {
		o.badge, o.tone = either(c.yes == 0, never, always), either(c.yes == 0, engine.Off, engine.Good)
		if c.yes > 0 && c.no > 0 {
			o.badge, o.tone = "Maybe", engine.Even
		}
	}
}

func (f *forecaster) forecastCheckAnswer(t *Total) forecast {
	a := &f.Action
	if !f.mayPlay(t, t.Cards[0]) {
		return forecast{badge: "Too high", tone: engine.Off, note: "Untrained: max 5"}
	}
	if a.Kind == kindCheck && !a.Call.Hidden {
		return f.forecastCheck(t, a.Call.Difficulty)
	}
	o := f.forecastTotalOnly(t)
	o.detail = either(a.Kind == kindContest, "Both cards are turned up together, and the higher total wins.", "The GM is keeping the difficulty secret.")
	return o
}

// forecastTotalOnly gives only the total, for when what it must beat is not known.
func (f *forecaster) forecastTotalOnly(t *Total) forecast {
	o := f.withTerms(t)
	o.badge, o.tone = strconv.Itoa(f.totalOf(t))+either(t.awaitsTrump(), " + flip", ""), engine.Even
	if f.brief {
		return o
	}
	o.headline = fmt.Sprintf("Your total is %d%s.", f.totalOf(t), either(t.awaitsTrump(), ", plus a flip", ""))
	return o
}

func (f *forecaster) forecastHiddenToughness(t *Total) forecast {
	o := f.forecastTotalOnly(t)
	o.detail = "The toughness is unknown until the monster is hit or lands a blow."
	return o
}

func (f *forecaster) forecastChanceToBeat(t *Total, difficulty int) forecast {
	o := f.withTerms(t)
	f.setChance(&o, f.pool.toExceed(t, difficulty), f.viewer.Odds, "Enough", "Too low")
	return o
}

func (f *forecaster) forecastCheck(t *Total, difficulty int) forecast {
	o, total := f.forecastChanceToBeat(t, difficulty), f.totalOf(t)
	least, most := f.valueRange()
	need := least
	for need <= most && f.totalWithFlip(t, need) <= difficulty {
		need++
	}
	switch flips := t.awaitsTrump(); {
	case total > difficulty:
		o.note, o.headline = fmt.Sprintf("%d is enough", total), fmt.Sprintf("%d beats %d.", total, difficulty)
	case !flips && total == difficulty:
		o.note, o.headline = fmt.Sprintf("%d only ties", total), fmt.Sprintf("%d only ties, and a tie fails.", total)
	case !flips:
		o.note, o.headline = fmt.Sprintf("%d is too low", total), fmt.Sprintf("%d cannot beat %d.", total, difficulty)
	case need == least:
		o.note, o.headline = "Any flip will do", "Any flip will do."
	case need > most:
		o.note, o.headline = "No flip will do", fmt.Sprintf("Even the highest flip cannot beat %d.", difficulty)
	default:
		o.note, o.headline = fmt.Sprintf("Flip %d or more", need), fmt.Sprintf("A flip of %d or more does it.", need)
		if f.viewer.Odds {
			from := f.pool.source()
			o.detail = fmt.Sprintf("%d of the %d %s will do it.", from.atLeast(need), from.size, from.name)
		}
	}
	return o
}

func (f *forecaster) forecastSpell(spell magic, cards card.Pile) forecast {
	t := spell.baseCasting(f.c).with(cards...)
	safe := f.pool.toBeatFlip(kindCast, t)
	burn := chance{safe.no, safe.yes}.odds().Text
	var note string
	switch {
	case safe.no == 0:
		note = "Cannot burn"
	case f.viewer.Odds:
		note = burn + " to burn"
	default:
		note = "Burns above " + strconv.Itoa(f.sum(cards))
	}
	if f.brief {
		o := f.forecastChanceToBeat(t, spell.Difficulty)
		o.note = note
		return o
	}
	o := f.forecastCheck(t, spell.Difficulty)
	risk := fmt.Sprintf("A GM flip above %d burns the card for the encounter%s", f.sum(cards), either(f.viewer.Odds, " ("+burn+")", ""))
	o.note, risk = note, either(safe.no == 0, "No flip can burn this card", risk)
	o.detail = sentences(o.detail, risk+".", either(spell.isAttack(), "If it works, you then attack with other cards.", ""))
	return o
}

func (f *forecaster) forecastAgainstFlip(t *Total) forecast {
	o := f.withTerms(t)
	f.setChance(&o, f.pool.toBeatFlip(kindFilch, t), f.viewer.Odds, "Enough", "Too low")
	if o.note = either(t.awaitsTrump(), "Adds a flip", "GM under "+strconv.Itoa(f.totalOf(t))); f.brief {
		return o
	}
	o.headline = fmt.Sprintf(either(t.awaitsTrump(), "%d and your trump flip must beat the GM’s flip.", "The GM must flip lower than %d."), f.totalOf(t))
	o.detail = "Win or lose, this card is replaced at once."
	return o
}

func (f *forecaster) forecastPiety(t *Total) forecast {
	o := forecast{trump: t.isTrump(t.Cards[0])}
	f.setChance(&o, f.pool.toBeatFlip(kindPray, t), f.viewer.Odds, "Sure", "Too high")
	if o.note = either(t.awaitsTrump(), "GM flips twice", "GM above "+strconv.Itoa(f.totalOf(t))); f.brief {
		return o
	}
	o.terms.addCard(t.Cards[0], t.awaitsTrump(), "Played")
	o.headline = fmt.Sprintf(either(t.awaitsTrump(), "Either of two GM flips must be higher than %d.", "The GM must flip higher than %d."), f.totalOf(t))
	o.detail = "Low cards are best. Win or lose, this one is replaced at once."
	return o
}

func (f *forecaster) forecastProtection(bonus int) forecast {
	o := forecast{badge: text.Signed(bonus), tone: engine.Good, badgeOnButton: true}
	current := f.protection(f.c.Foe)
	if bonus <= current {
		o.tone, o.note = engine.Off, "No better"
	}
	if f.brief {
		return o
	}
	o.headline = fmt.Sprintf("%s to every defence on your side%s.", text.Signed(bonus), either(f.Settings.ProtectOneRound, " this round", ""))
	o.detail = "You do without this card until the encounter ends."
	if bonus <= current {
		o.headline = fmt.Sprintf("Your side already has %s, and only the highest counts.", text.Signed(current))
	}
	return o
}

func (f *forecaster) forecastAttack(t *Total, target *Character) forecast {
	switch {
	case slices.ContainsFunc(t.Cards, func(c card.Card) bool { return !f.mayPlay(t, c) }):
		return forecast{badge: "Too high", tone: engine.Off, note: "Untrained: max 5"}
	case target == nil || target.isOut():
		return f.forecastTotalOnly(t)
	case target.redacted:
		return f.forecastHiddenToughness(t)
	case target.isMonster():
		return f.forecastAttackOnMonster(t, target)
	}
	o, defence := f.forecastTotalOnly(t), f.baseDefence(target)
	o.detail = "Whatever gets past " + target.name() + "’s defence is the blow."
	if f.viewer.Odds {
		o.note = "Total " + o.badge
		f.setChance(&o, f.poolFacing(target).toWound(t, len(target.Hand), defence.bonus()), true, "", "")
		o.detail = fmt.Sprintf("An estimate: %s to hurt %s, assuming a defence with the highest of %s and no trump flip.",
			o.badge, target.name(), text.Count(len(target.Hand), "random card"))
	}
	return o
}

// poolFacing counts a rival's hand as unseen even for a viewer who sees it, since the odds take it to be a random one.
func (f *forecaster) poolFacing(rival *Character) *pool {
	if f.viewer.CanSee(rival.ID) {
		return f.flipPool(engine.Viewer{Runs: []engine.ID{f.c.ID}})
	}
	return f.pool
}

func (f *forecaster) forecastAttackOnMonster(t *Total, monster *Character) forecast {
	o, total := f.withTerms(t), f.totalOf(t)
	lands, expected, fewest, most := f.pool.toHit(t, monster)
	o.badgeOnButton, o.tone = true, either(fewest > 0, engine.Good, either(most > 0, engine.Even, engine.Off))
	o.note = strconv.Itoa(total) + either(t.awaitsTrump(), " + a flip", " against "+strconv.Itoa(monster.toughnessToBeat()))
	switch {
	case fewest == monster.Hits:
		o.badge = "Fells it"
	case most == 0:
		o.badge = "No hits"
	case fewest == most:
		o.badge = text.Count(most, "hit")
	case f.viewer.Odds:
		tenths := max(int(math.Round(10*expected)), 1)
		o.badge = strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10) + " hits"
	default:
		o.badge = fmt.Sprintf("%d–%d hits", fewest, most)
	}
	if f.brief {
		return o
	}
	hits := either(fewest < most, strconv.Itoa(fewest)+" to ", "") + either(most == 0, "no hits", text.Count(most, "hit"))
	o.headline = fmt.Sprintf("%d%s against toughness %d: %s.", total, either(t.awaitsTrump(), " and a flip", ""), monster.toughnessToBeat(), hits)
	switch {
	case fewest == monster.Hits:
		o.detail = "That is all the hits " + monster.name() + " has left."
	case fewest == most:
		next := max((most+1)*monster.toughnessToBeat()+either(f.Settings.ExceedMultiples, 1, 0), monster.toughnessToBeat()+1)
		o.detail = fmt.Sprintf("A total of %d would take %s.", next, text.Count(most+1, "hit"))
	case f.viewer.Odds:
		o.detail = fmt.Sprintf("%s on average, and %s to take at least one.", o.badge, lands.odds().Text)
	}
	if len(t.Cards) == len(f.c.Hand) {
		o.detail = sentences(o.detail, "You will have no card to defend with this round.")
	}
	return o
}

func (f *forecaster) forecastDefence(t *Total) forecast {
	a, o := &f.Action, f.forecastTotalOnly(t)
	holds, damage := f.chanceToHold(t)
	o.note = "Defence " + o.badge
	f.setChance(&o, holds, f.viewer.Odds, "Safe", "Hit")
	attack, gap := f.attackTotal(), f.attackTotal()-f.totalOf(t)
	unflipped := a.Kind == kindMonsterAttack && len(a.Flips) == 0
	switch least, _ := f.valueRange(); {
	case t.awaitsTrump():
		o.note = fmt.Sprintf("%d + a flip", f.totalOf(t))
	case unflipped && -gap >= least && holds.no > 0:
		o.note = fmt.Sprintf("Stops %d or less", -gap)
		o.headline = fmt.Sprintf("You are safe if the GM flips %d or less%s.", -gap, either(f.actor().trump() == card.NoSuit, "", " in all"))
	case unflipped || a.Offence.awaitsTrump():
	case gap > 0:
		o.note, o.headline = fmt.Sprintf("Short by %d", gap), fmt.Sprintf("%d against %d leaves you %d short.", attack, f.totalOf(t), gap)
	default:
		o.note, o.headline = "Stops it", fmt.Sprintf("%d stops an attack of %d.", f.totalOf(t), attack)
	}
	o.detail = "The card comes back to your hand."
	if f.viewer.Odds && holds.no > 0 && !f.brief {
		o.detail = fmt.Sprintf("%s to take no damage, and %.2f damage on average, if nobody reacts. %s", o.badge, damage, o.detail)
	}
	return o
}

// chanceToHold leaves out the damage if it will not be shown.
func (f *forecaster) chanceToHold(t *Total) (holds chance, damage float64) {
	if !f.brief {
		return f.pool.toHold(t, f.c)
	}
	f.pool.blows(t, func(blow int, w float64) { holds.add(blow == 0, w) })
	return holds, 0
}

func (f *forecaster) forecastPayment(cards card.Pile) forecast {
	blow, hand, paid := f.Action.Blow, f.c.Hand, f.sum(cards)
	o := forecast{badge: "Enough", tone: engine.Even, note: "Covers it"}
	cheapest := f.cheapestPayment(f.c, blow)
	switch how := f.paymentFor(hand, blow); {
	case how == payAll:
		o.badge, o.tone, o.note = "Lost", engine.Harm, ""
	case how == paySeveral:
		o.badge, o.note = "", fmt.Sprintf("Pays %d of %d", min(paid, blow), blow)
		if slices.Contains(cheapest, cards[0]) {
			o.badge, o.tone = "Cheapest", engine.Good
		}
	case paid < f.sum(cheapest):
		o.badge, o.tone, o.note = "Too low", engine.Off, fmt.Sprintf("%d is under %d", paid, min(blow, f.sum(cheapest)))
	case how == payHighest:
		o.badge, o.tone, o.note = "Highest", engine.Harm, ""
	case cards[0] == cheapest[0]:
		o.badge, o.tone = "Cheapest", engine.Good
	case paid == f.value(f.highest(hand)):
		o.note = "Your best card"
	}
	return o
}
