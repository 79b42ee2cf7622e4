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

// outlook is what some cards would do: the words around one card, or the explanation of a selection.
type outlook struct {
	badge, tone, note string
	// forecast is set when the badge belongs on the button too.
	forecast bool
	// trump is set when the one card is a trump.
	trump    bool
	terms    sum
	headline string
	detail   string
}

// adviser weighs a character's cards with what one viewer knows.
type adviser struct {
	*State
	c      *Creature
	viewer engine.Viewer
	// pool is nil for a monster, who has no cards to weigh.
	pool *pool
	// hand is in the order that it is shown in.
	hand card.Pile
	// terse stops an outlook at the words around its card. Every view has dozens of those, and only a preview shows more.
	terse bool
}

func (s *State) adviser(c *Creature, viewer engine.Viewer) *adviser {
	ad := &adviser{State: s, c: c, viewer: viewer}
	if !c.isMonster() {
		ad.pool, ad.hand = s.flipPool(viewer), s.sorted(c.Hand)
	}
	return ad
}

// outlook weighs cards of the character's hand for a command that may be half chosen.
func (ad *adviser) outlook(cmd *engine.Command, cards card.Pile) outlook {
	a, c, target := &ad.Action, ad.c, ad.find(cmd.Target())
	asked := func(q question) bool { return ad.isAsked(c.ID, q) }
	switch verb := cmd.Verb; {
	case verb == "attack":
		return ad.attacking(c.attackTally().with(cards...), target)
	case verb == "backstab":
		return ad.attacking(c.backstabTally().with(cards...), target)
	case verb == "play" && asked(askAttack):
		return ad.attacking(a.Offence.with(cards...), ad.target())
	case verb == "lose" && asked(askPayment):
		return ad.paying(cards)
	case len(cards) != 1:
	case verb == "play" && asked(askCheck):
		return ad.answering(ad.checkTally(c).with(cards...))
	case verb == "defend" && asked(askDefence) && ad.actor().wiped:
		return ad.blind(a.Defence.with(cards...))
	case verb == "defend" && asked(askDefence):
		return ad.defending(a.Defence.with(cards...))
	case verb == "turn" && ad.anyone(func(c *Creature) bool { return c.wiped && c.isUndeadPresent() }):
		return ad.blind(c.turnTally().with(cards...))
	case verb == "turn":
		return ad.checking(c.turnTally().with(cards...), ad.toughestUndead())
	case verb == "cast" && c.spell(cmd.Name).Power != nil:
		return ad.casting(c.spell(cmd.Name), cards)
	case verb == "filch":
		return ad.outflipping(c.specialTally(Filch).with(cards...))
	case verb == "scry":
		return ad.outflipping(c.specialTally(Scrying).with(cards...))
	case verb == "heal":
		return ad.praying(c.specialTally(Healing).with(cards...))
	case verb == "pray":
		return ad.praying(&Tally{Suit: c.miracle(cmd.Name).suit, Cards: cards})
	case verb == "protect":
		return ad.protecting(ad.sum(cards))
	case verb == "swap" && asked(askSwap):
		gain := ad.sum(a.Peek) - ad.sum(cards)
		return outlook{badge: either(gain == 0, "Same", text.Signed(gain)), tone: either(gain > 0, engine.Good, engine.Off)}
	case verb == "discard":
		if t := c.attackTally(); !c.Attacked && !c.Hidden && ad.bestCard(c, &t) == card.None {
			return outlook{headline: "Untrained, you need a 5 or less to attack.", detail: "Do without this card until the round ends, then draw a new one."}
		}
		return outlook{headline: "You draw a new card when the round ends.", detail: "Until then you cannot defend with this one."}
	}
	return outlook{}
}

func (ad *adviser) summing(t *Tally) outlook {
	o := outlook{trump: len(t.Cards) == 1 && t.isTrump(t.Cards[0])}
	if !ad.terse {
		o.terms = ad.terms(t)
	}
	return o
}

// rate sets the badge to a chance, in figures or in plain words.
func (ad *adviser) rate(o *outlook, c chance, figures bool, always, never string) {
	odds := c.odds()
	o.badge, o.tone, o.forecast = odds.Text, odds.Tone, figures
	if !figures {
		o.badge, o.tone = either(c.yes == 0, never, always), either(c.yes == 0, engine.Off, engine.Good)
		if c.yes > 0 && c.no > 0 {
			o.badge, o.tone = "Maybe", engine.Even
		}
	}
}

func (ad *adviser) answering(t *Tally) outlook {
	a := &ad.Action
	if !ad.mayPlay(t, t.Cards[0]) {
		return outlook{badge: "Too high", tone: engine.Off, note: "Untrained: max 5"}
	}
	if a.Kind == kindCheck && !a.Call.Hidden {
		return ad.checking(t, a.Call.Difficulty)
	}
	o := ad.bare(t)
	o.detail = either(a.Kind == kindContest, "Both cards are turned up together, and the higher total wins.", "The GM is keeping the difficulty secret.")
	return o
}

// bare gives only the total, for when what it must beat is not known.
func (ad *adviser) bare(t *Tally) outlook {
	o := ad.summing(t)
	o.badge, o.tone = strconv.Itoa(ad.total(t))+either(t.awaitsTrump(), " + flip", ""), engine.Even
	if ad.terse {
		return o
	}
	o.headline = fmt.Sprintf("Your total is %d%s.", ad.total(t), either(t.awaitsTrump(), ", plus a flip", ""))
	return o
}

func (ad *adviser) blind(t *Tally) outlook {
	o := ad.bare(t)
	o.detail = "The toughness is unknown until the monster is hit or lands a blow."
	return o
}

func (ad *adviser) exceeding(t *Tally, difficulty int) outlook {
	o := ad.summing(t)
	ad.rate(&o, ad.pool.toExceed(t, difficulty), ad.viewer.Odds, "Enough", "Too low")
	return o
}

func (ad *adviser) checking(t *Tally, difficulty int) outlook {
	o, total := ad.exceeding(t, difficulty), ad.total(t)
	least, most := ad.valueRange()
	need := least
	for need <= most && ad.totalWith(t, need) <= difficulty {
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
		if ad.viewer.Odds {
			from := ad.pool.source()
			o.detail = fmt.Sprintf("%d of the %d %s will do it.", from.atLeast(need), from.size, from.name)
		}
	}
	return o
}

func (ad *adviser) casting(spell magic, cards card.Pile) outlook {
	t := spell.castTally(ad.c).with(cards...)
	safe := ad.pool.toPrevail(kindCast, t)
	burn := chance{safe.no, safe.yes}.odds().Text
	var note string
	switch {
	case safe.no == 0:
		note = "Cannot burn"
	case ad.viewer.Odds:
		note = burn + " to burn"
	default:
		note = "Burns above " + strconv.Itoa(ad.sum(cards))
	}
	if ad.terse {
		o := ad.exceeding(t, spell.Difficulty)
		o.note = note
		return o
	}
	o := ad.checking(t, spell.Difficulty)
	risk := fmt.Sprintf("A GM flip above %d burns the card for the encounter%s", ad.sum(cards), either(ad.viewer.Odds, " ("+burn+")", ""))
	o.note, risk = note, either(safe.no == 0, "No flip can burn this card", risk)
	o.detail = sentences(o.detail, risk+".", either(spell.isAttack(), "If it works, you then attack with other cards.", ""))
	return o
}

func (ad *adviser) outflipping(t *Tally) outlook {
	o := ad.summing(t)
	ad.rate(&o, ad.pool.toPrevail(kindFilch, t), ad.viewer.Odds, "Enough", "Too low")
	if o.note = either(t.awaitsTrump(), "Adds a flip", "GM under "+strconv.Itoa(ad.total(t))); ad.terse {
		return o
	}
	o.headline = fmt.Sprintf(either(t.awaitsTrump(), "%d and your trump flip must beat the GM’s flip.", "The GM must flip lower than %d."), ad.total(t))
	o.detail = "Win or lose, this card is replaced at once."
	return o
}

func (ad *adviser) praying(t *Tally) outlook {
	o := outlook{trump: t.isTrump(t.Cards[0])}
	ad.rate(&o, ad.pool.toPrevail(kindPray, t), ad.viewer.Odds, "Sure", "Too high")
	if o.note = either(t.awaitsTrump(), "GM flips twice", "GM above "+strconv.Itoa(ad.total(t))); ad.terse {
		return o
	}
	o.terms.addCard(t.Cards[0], t.awaitsTrump(), "Played")
	o.headline = fmt.Sprintf(either(t.awaitsTrump(), "Either of two GM flips must be higher than %d.", "The GM must flip higher than %d."), ad.total(t))
	o.detail = "Low cards are best. Win or lose, this one is replaced at once."
	return o
}

func (ad *adviser) protecting(bonus int) outlook {
	o := outlook{badge: text.Signed(bonus), tone: engine.Good, forecast: true}
	current := ad.protection(ad.c.Foe)
	if bonus <= current {
		o.tone, o.note = engine.Off, "No better"
	}
	if ad.terse {
		return o
	}
	o.headline = fmt.Sprintf("%s to every defence on your side%s.", text.Signed(bonus), either(ad.Settings.ProtectOneRound, " this round", ""))
	o.detail = "You do without this card until the encounter ends."
	if bonus <= current {
		o.headline = fmt.Sprintf("Your side already has %s, and only the highest counts.", text.Signed(current))
	}
	return o
}

func (ad *adviser) attacking(t *Tally, target *Creature) outlook {
	switch {
	case slices.ContainsFunc(t.Cards, func(c card.Card) bool { return !ad.mayPlay(t, c) }):
		return outlook{badge: "Too high", tone: engine.Off, note: "Untrained: max 5"}
	case target == nil || target.isOut():
		return ad.bare(t)
	case target.wiped:
		return ad.blind(t)
	case target.isMonster():
		return ad.striking(t, target)
	}
	o, defence := ad.bare(t), ad.defenceTally(target)
	o.detail = "Whatever gets past " + target.name() + "’s defence is the blow."
	if ad.viewer.Odds {
		o.note = "Total " + o.badge
		ad.rate(&o, ad.poolFacing(target).toWound(t, len(target.Hand), defence.bonus()), true, "", "")
		o.detail = fmt.Sprintf("An estimate: %s to hurt %s, assuming a defence with the highest of %s and no trump flip.",
			o.badge, target.name(), text.Count(len(target.Hand), "random card"))
	}
	return o
}

// poolFacing counts a rival's hand as unseen even for a viewer who sees it, since the odds take it to be a random one.
func (ad *adviser) poolFacing(rival *Creature) *pool {
	if ad.viewer.CanSee(rival.ID) {
		return ad.flipPool(engine.Viewer{Runs: []engine.ID{ad.c.ID}})
	}
	return ad.pool
}

func (ad *adviser) striking(t *Tally, monster *Creature) outlook {
	o, total := ad.summing(t), ad.total(t)
	lands, expected, fewest, most := ad.pool.toHit(t, monster)
	o.forecast, o.tone = true, either(fewest > 0, engine.Good, either(most > 0, engine.Even, engine.Off))
	o.note = strconv.Itoa(total) + either(t.awaitsTrump(), " + a flip", " against "+strconv.Itoa(monster.guard()))
	switch {
	case fewest == monster.Hits:
		o.badge = "Fells it"
	case most == 0:
		o.badge = "No hits"
	case fewest == most:
		o.badge = text.Count(most, "hit")
	case ad.viewer.Odds:
		tenths := max(int(math.Round(10*expected)), 1)
		o.badge = strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10) + " hits"
	default:
		o.badge = fmt.Sprintf("%d–%d hits", fewest, most)
	}
	if ad.terse {
		return o
	}
	hits := either(fewest < most, strconv.Itoa(fewest)+" to ", "") + either(most == 0, "no hits", text.Count(most, "hit"))
	o.headline = fmt.Sprintf("%d%s against toughness %d: %s.", total, either(t.awaitsTrump(), " and a flip", ""), monster.guard(), hits)
	switch {
	case fewest == monster.Hits:
		o.detail = "That is all the hits " + monster.name() + " has left."
	case fewest == most:
		next := max((most+1)*monster.guard()+either(ad.Settings.ExceedMultiples, 1, 0), monster.guard()+1)
		o.detail = fmt.Sprintf("A total of %d would take %s.", next, text.Count(most+1, "hit"))
	case ad.viewer.Odds:
		o.detail = fmt.Sprintf("%s on average, and %s to take at least one.", o.badge, lands.odds().Text)
	}
	if len(t.Cards) == len(ad.c.Hand) {
		o.detail = sentences(o.detail, "You will have no card to defend with this round.")
	}
	return o
}

func (ad *adviser) defending(t *Tally) outlook {
	a, o := &ad.Action, ad.bare(t)
	holds, damage := ad.holding(t)
	o.note = "Defence " + o.badge
	ad.rate(&o, holds, ad.viewer.Odds, "Safe", "Hit")
	attack, gap := ad.attackTotal(), ad.attackTotal()-ad.total(t)
	unflipped := a.Kind == kindAssault && len(a.Flips) == 0
	switch least, _ := ad.valueRange(); {
	case t.awaitsTrump():
		o.note = fmt.Sprintf("%d + a flip", ad.total(t))
	case unflipped && -gap >= least && holds.no > 0:
		o.note = fmt.Sprintf("Stops %d or less", -gap)
		o.headline = fmt.Sprintf("You are safe if the GM flips %d or less%s.", -gap, either(ad.actor().trump() == card.NoSuit, "", " in all"))
	case unflipped || a.Offence.awaitsTrump():
	case gap > 0:
		o.note, o.headline = fmt.Sprintf("Short by %d", gap), fmt.Sprintf("%d against %d leaves you %d short.", attack, ad.total(t), gap)
	default:
		o.note, o.headline = "Stops it", fmt.Sprintf("%d stops an attack of %d.", ad.total(t), attack)
	}
	o.detail = "The card comes back to your hand."
	if ad.viewer.Odds && holds.no > 0 && !ad.terse {
		o.detail = fmt.Sprintf("%s to take no damage, and %.2f damage on average, if nobody reacts. %s", o.badge, damage, o.detail)
	}
	return o
}

// holding leaves out the damage if it will not be shown.
func (ad *adviser) holding(t *Tally) (holds chance, damage float64) {
	if !ad.terse {
		return ad.pool.toHold(t, ad.c)
	}
	ad.pool.blows(t, func(blow int, w float64) { holds.add(blow == 0, w) })
	return holds, 0
}

func (ad *adviser) paying(cards card.Pile) outlook {
	blow, hand, paid := ad.Action.Blow, ad.c.Hand, ad.sum(cards)
	o := outlook{badge: "Enough", tone: engine.Even, note: "Covers it"}
	cheapest := ad.cheapestPayment(ad.c, blow)
	switch how := ad.paymentFor(hand, blow); {
	case how == payAll:
		o.badge, o.tone, o.note = "Lost", engine.Harm, ""
	case how == paySeveral:
		o.badge, o.note = "", fmt.Sprintf("Pays %d of %d", min(paid, blow), blow)
		if slices.Contains(cheapest, cards[0]) {
			o.badge, o.tone = "Cheapest", engine.Good
		}
	case paid < ad.sum(cheapest):
		o.badge, o.tone, o.note = "Too low", engine.Off, fmt.Sprintf("%d is under %d", paid, min(blow, ad.sum(cheapest)))
	case how == payHighest:
		o.badge, o.tone, o.note = "Highest", engine.Harm, ""
	case cards[0] == cheapest[0]:
		o.badge, o.tone = "Cheapest", engine.Good
	case paid == ad.value(ad.highest(hand)):
		o.note = "Your best card"
	}
	return o
}
