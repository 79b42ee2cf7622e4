// This file says what each card of a choice would do.

package showdown

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// forecast is what playing one card would do.
type forecast struct {
	// chance is shown to a viewer who gets odds, and may be nil. estimated is set if it is not exact.
	chance    *float64
	estimated bool
	// badge and tone mark the card when no chance is shown, and note is written under it.
	badge, tone, note string
	// headline and assumed are for the preview of a chosen card: what it does, and what its chance assumes.
	headline, assumed string
}

// odds is a forecast's chance, if it has one and the viewer gets odds.
func (v *forecaster) odds(f forecast) (engine.Odds, bool) {
	if f.chance == nil || !v.viewer.Odds {
		return engine.Odds{}, false
	}
	odds := oddsOf(*f.chance)
	if f.estimated {
		odds.Text = "~" + odds.Text
	}
	return odds, true
}

// cardOptions lists a pile's cards as choices for a verb. A blocked card gets no forecast, unless the verb can use it.
func (v *forecaster) cardOptions(c *Character, pile card.Pile, verb string, target engine.ID) []engine.CardOption {
	var options []engine.CardOption
	for _, held := range v.sorted(pile) {
		shown := v.shownInHand(c, held)
		if verb == verbWound {
			shown = engine.ShownCard{Card: held}
		}
		option := engine.CardOption{Card: held, Look: shown.Look, Note: shown.Note}
		if held != card.Unnamed && (shown.Look != engine.LookBlocked || verb == verbRiposte) {
			f := v.forecast(c, held, verb, target)
			option.Badge = f.badge
			option.Tone = f.tone
			option.Note = f.note
			if odds, ok := v.odds(f); ok {
				option.Badge = odds.Text
				option.Tone = odds.Tone
			}
		}
		options = append(options, option)
	}
	return options
}

func (v *forecaster) forecast(c *Character, held card.Card, verb string, target engine.ID) forecast {
	var f forecast
	if v.value(held) > aceValue {
		f.note = "Beats an ace"
	}
	switch verb {
	case verbAttack:
		if defender := v.character(target); defender.alive() && defender != c {
			v.forecastAttack(&f, held, c, defender)
		}
	case verbDefend, verbPlay, verbChange:
		if own := v.Action.participant(c.ID); own != nil && v.Asking == questionCard {
			v.forecastPlay(&f, held, own)
		}
	case verbSteal:
		return v.forecastSteal(c, held, target)
	case verbResist:
		v.forecastResist(&f, c, held)
	case verbWound:
		return forecastWound(c, held)
	case verbRiposte:
		if taken := v.riposteCard(c, held.Suit()); taken != card.None {
			f.note = "Swap for " + taken.Pretty()
		}
	}
	return f
}

func forecastWound(c *Character, wound card.Card) forecast {
	f := forecast{note: "Blocks none held", tone: engine.Good}
	if n := c.wouldBlock(wound); n > 0 {
		f = forecast{note: fmt.Sprintf("Blocks %d held", n), tone: engine.Harm}
	}
	if c.Hand.Has(card.Unnamed) {
		f = forecast{}
	}
	f.headline = fmt.Sprintf("You could not play any %s until it heals.", rankWord(wound))
	return f
}

func (v *forecaster) forecastAttack(f *forecast, held card.Card, attacker, defender *Character) {
	f.chance = new(v.attackChance(held, attacker, defender, v.supplyFacing(attacker, defender.ID)))
	switch shield := v.shieldThreshold(defender.ID); {
	case v.value(held) < shield:
		f.badge = "Too low"
		f.tone = engine.Off
		f.note = "Below the Shield"
		f.headline = fmt.Sprintf("%s’s Shield stops any attack below %d.", defender.name(), shield)
	case len(defender.Hand) == 0 || !defender.standing():
		f.badge = "Hits"
		f.tone = engine.Good
		f.headline = defender.name() + " has no card to defend with."
	default:
		bonus := v.attackBonus(attacker, defender) + v.Action.PowerBonus
		source := v.bonusName(attacker, engine.ToAttacks, power.Situation{Other: defender.ID})
		f.headline = fmt.Sprintf("It is worth %d%s. Win or lose, %s must spend a card on it.",
			v.value(held), bonusWords(bonus, source), defender.name())
		f.assumed = fmt.Sprintf("If %s holds %s at random from those you have not seen, and defends with the best.",
			defender.name(), text.SomeCards(len(defender.Hand)))
	}
	f.assumed = v.withOddsNote(f.assumed, attacker, defender)
}

func (v *forecaster) forecastDefence(f *forecast, held card.Card, supply *engine.Supply) {
	a := &v.Action
	f.chance = new(v.defenceChance(held, supply))
	f.headline = fmt.Sprintf("It stops an attack worth less than %d.", v.value(held)+a.defender().Bonus-a.actor().Bonus)
	if a.actor().isFaceDown() {
		f.assumed = "The odds treat their card as a random one, but they chose it."
	}
	f.assumed = v.withOddsNote(f.assumed, v.actor(), v.character(a.defender().Who))
}

// forecastPlay is for a card put down in the action in progress.
func (v *forecaster) forecastPlay(f *forecast, held card.Card, own *Participant) {
	const bestOfRandom = "An estimate, if each rival plays the best of a random hand."
	supply := v.supplyFacing(v.characterOrGM(own.Who), engine.Nobody)
	switch a := &v.Action; a.Kind {
	case actionAttack:
		if own == a.actor() {
			v.forecastAttack(f, held, v.actor(), v.character(a.defender().Who))
		} else {
			v.forecastDefence(f, held, supply)
		}
	case actionContest:
		f.chance = new(v.contestChance(own, held, supply))
		f.estimated = true
		f.assumed = bestOfRandom
		f.headline = fmt.Sprintf("It is worth %d%s.", v.value(held), v.bonusText(own))
	case actionOpposedTest:
		f.chance = new(v.opposedChance(own, held, supply))
		f.estimated = true
		f.assumed = bestOfRandom
		f.note = fmt.Sprintf("Adds %d", v.sumValue(held))
		f.headline = fmt.Sprintf("Your total is %d and a flip.", v.sumValue(held)+a.totalBonus(own))
	case actionTest:
		v.forecastTest(f, a.Target-a.totalBonus(own)-v.sumValue(held)+1)
	}
}

// forecastTest takes the value that the flip needs to reach.
func (v *forecaster) forecastTest(f *forecast, need int) {
	f.chance = new(v.flipAbove(need-1, v.supply()))
	switch {
	case need <= 2:
		f.badge = "Certain"
		f.tone = engine.Good
		f.note = "Any flip"
		f.headline = "Any flip does it."
	case need > v.sumValue(card.Of(3, v.Trump)) && need > aceValue:
		f.badge = "Too low"
		f.tone = engine.Off
		f.note = "No flip will do"
		f.headline = "No flip is high enough."
	default:
		f.note = fmt.Sprintf("Flip %d or more", need)
		f.headline = fmt.Sprintf("A flip of %d or more does it.", need)
		f.assumed = v.flipsThatDo(func(flip card.Card) bool { return v.sumValue(flip) >= need })
	}
}

// flipsThatDo is a sentence that counts the cards which could be flipped next and pass a test.
func (v *forecaster) flipsThatDo(test func(card.Card) bool) string {
	from := v.supply().Next()
	return fmt.Sprintf("%d of the %d %s will do it.", from.Cards.Where(test), from.Cards.Total(), from.Name)
}

func (v *forecaster) supply() *engine.Supply { return new(v.Deck.Supply(v.unseen)) }

// supplyFacing is for odds that take a rival's cards to be random ones. A viewer who can see them gets the odds that
// the character would, since the cards left unseen would say nothing of that hand.
func (v *forecaster) supplyFacing(c *Character, rival engine.ID) *engine.Supply {
	seen := rival != engine.Nobody && v.viewer.CanSee(rival)
	for i := range v.Action.Participants {
		who := v.Action.Participants[i].Who
		if who != c.ID && v.viewer.CanSee(who) {
			seen = true
		}
	}
	if seen {
		return v.supplyFor(engine.Viewer{Runs: []engine.ID{c.ID}})
	}
	return v.supply()
}
