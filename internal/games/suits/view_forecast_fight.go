package suits

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// What some cards would do in an attack, a defence or a payment.

func (f *forecaster) forecastAttack(t *Total, target *Character) forecast {
	switch {
	case slices.ContainsFunc(t.Cards, func(c card.Card) bool { return !f.mayPlay(t, c) }):
		return tooHighForecast
	case target == nil || target.isOut():
		return f.forecastTotalOnly(t)
	case target.redacted:
		return f.forecastHiddenToughness(t)
	case target.isMonster():
		return f.forecastAttackOnMonster(t, target)
	}
	result := f.forecastTotalOnly(t)
	defence := f.baseDefence(target)
	result.detail = "Whatever gets past " + target.name() + "’s defence is the blow."
	if f.viewer.Odds {
		result.note = "Total " + result.badge
		f.setChance(&result, f.poolFacing(target).toWound(t, len(target.Hand), defence.bonus()), "", "")
		const estimate = "An estimate: %s to hurt %s, assuming a defence with the highest of %s and no trump flip."
		result.detail = fmt.Sprintf(estimate, result.badge, target.name(), text.Count(len(target.Hand), "random card"))
	}
	return result
}

// poolFacing counts a rival's hand as unseen even for a viewer who sees it, since the odds take it to be random.
func (f *forecaster) poolFacing(rival *Character) *pool {
	if f.viewer.CanSee(rival.ID) {
		return f.flipPool(engine.Viewer{Runs: []engine.ID{f.c.ID}})
	}
	return f.pool
}

func (f *forecaster) forecastAttackOnMonster(t *Total, monster *Character) forecast {
	result := f.withTerms(t)
	hits := f.pool.toHit(t, monster)
	total := f.totalOf(t)
	toughness := monster.toughnessToBeat()
	result.badge = f.hitsBadge(hits, monster)
	result.badgeOnButton = true
	result.tone = hits.tone()
	result.note = strconv.Itoa(total) + " against " + strconv.Itoa(toughness)
	headline := "%d against toughness %d: %s."
	if t.awaitsTrump() {
		result.note = strconv.Itoa(total) + " + a flip"
		headline = "%d and a flip against toughness %d: %s."
	}
	if f.brief {
		return result
	}
	result.headline = fmt.Sprintf(headline, total, toughness, hits.words())
	switch {
	case hits.fewest == monster.Hits:
		result.detail = "That is all the hits " + monster.name() + " has left."
	case hits.fewest == hits.most:
		next := hits.most + 1
		result.detail = fmt.Sprintf("A total of %d would take %s.", f.totalForHits(monster, next), text.Count(next, "hit"))
	case f.viewer.Odds:
		result.detail = fmt.Sprintf("%s on average, and %s to take at least one.", result.badge, hits.atLeastOne.odds().Text)
	}
	if len(t.Cards) == len(f.c.Hand) {
		result.detail = content.Sentences(result.detail, "You will have no card to defend with this round.")
	}
	return result
}

// totalForHits is the least total that takes some hits from a monster (S17).
func (s *State) totalForHits(monster *Character, hits int) int {
	total := hits * monster.toughnessToBeat()
	if hits == 1 || s.Settings.ExceedMultiples {
		total++
	}
	return total
}

func (f *forecaster) hitsBadge(hits hitOdds, monster *Character) string {
	switch {
	case hits.fewest == monster.Hits:
		return "Fells it"
	case hits.most == 0:
		return "No hits"
	case hits.fewest == hits.most:
		return text.Count(hits.most, "hit")
	case f.viewer.Odds:
		tenths := max(int(math.Round(10*hits.expected)), 1)
		return strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10) + " hits"
	}
	return fmt.Sprintf("%d–%d hits", hits.fewest, hits.most)
}

func (hits hitOdds) tone() string {
	switch {
	case hits.fewest > 0:
		return engine.Good
	case hits.most > 0:
		return engine.Even
	}
	return engine.Off
}

// words is "no hits", "2 hits" or "1 to 3 hits".
func (hits hitOdds) words() string {
	switch {
	case hits.most == 0:
		return "no hits"
	case hits.fewest == hits.most:
		return text.Count(hits.most, "hit")
	}
	return strconv.Itoa(hits.fewest) + " to " + text.Count(hits.most, "hit")
}

func (f *forecaster) forecastDefence(t *Total) forecast {
	a := &f.Action
	result := f.forecastTotalOnly(t)
	holds, damage := f.chanceToHold(t)
	result.note = "Defence " + result.badge
	f.setChance(&result, holds, "Safe", "Hit")
	attack := f.attackTotal()
	defence := f.totalOf(t)
	margin := defence - attack
	least, _ := f.valueRange()
	gmYetToFlip := a.Kind == kindMonsterAttack && len(a.Flips) == 0
	switch {
	case t.awaitsTrump():
		result.note = fmt.Sprintf("%d + a flip", defence)
	case gmYetToFlip && margin >= least && holds.no > 0:
		result.note = fmt.Sprintf("Stops %d or less", margin)
		result.headline = fmt.Sprintf("You are safe if the GM flips %d or less.", margin)
		if f.actor().trump() != card.NoSuit {
			result.headline = fmt.Sprintf("You are safe if the GM flips %d or less in all.", margin)
		}
	case gmYetToFlip || a.Offence.awaitsTrump(): // the attack is not known yet, so there is no more to say
	case margin < 0:
		result.note = fmt.Sprintf("Short by %d", -margin)
		result.headline = fmt.Sprintf("%d against %d leaves you %d short.", attack, defence, -margin)
	default:
		result.note = "Stops it"
		result.headline = fmt.Sprintf("%d stops an attack of %d.", defence, attack)
	}
	result.detail = "The card comes back to your hand."
	if f.viewer.Odds && holds.no > 0 && !f.brief {
		const odds = "%s to take no damage, and %.2f damage on average, if nobody reacts. %s"
		result.detail = fmt.Sprintf(odds, result.badge, damage, result.detail)
	}
	return result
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
	blow := f.Action.Blow
	paid := f.sum(cards)
	cheapest := f.cheapestPayment(f.c, blow)
	switch how := f.paymentFor(f.c.Hand, blow); {
	case how == payAll:
		return forecast{badge: "Lost", tone: engine.Harm}
	case how == paySeveral:
		result := forecast{tone: engine.Even, note: fmt.Sprintf("Pays %d of %d", min(paid, blow), blow)}
		if slices.Contains(cheapest, cards[0]) {
			result.badge, result.tone = "Cheapest", engine.Good
		}
		return result
	case paid < f.sum(cheapest):
		note := fmt.Sprintf("%d is under %d", paid, min(blow, f.sum(cheapest)))
		return forecast{badge: "Too low", tone: engine.Off, note: note}
	case how == payHighest:
		return forecast{badge: "Highest", tone: engine.Harm}
	case cards[0] == cheapest[0]:
		return forecast{badge: "Cheapest", tone: engine.Good, note: "Covers it"}
	case paid == f.value(f.highest(f.c.Hand)):
		return forecast{badge: "Enough", tone: engine.Even, note: "Your best card"}
	}
	return forecast{badge: "Enough", tone: engine.Even, note: "Covers it"}
}
