package suits

import (
	"fmt"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// What some cards would do in a check, a spell or a special. Attacks and defences are in view_forecast_fight.go.

// A forecast is what some cards would do: the words around one card, or the explanation of a selection.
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

// A forecaster weighs a character's cards with what one viewer knows.
type forecaster struct {
	*State
	c      *Character
	viewer engine.Viewer
	// pool is nil for a monster, who has no cards to weigh.
	pool *pool
	// hand is in the order that it is shown in.
	hand card.Pile
	// brief stops a forecast at the words around its card. Every view has dozens of those, and only a preview
	// shows more.
	brief bool
}

func (s *State) forecaster(c *Character, viewer engine.Viewer) *forecaster {
	f := &forecaster{State: s, c: c, viewer: viewer}
	if !c.isMonster() {
		f.pool = s.flipPool(viewer)
		f.hand = s.sorted(c.Hand)
	}
	return f
}

// forecast weighs cards of the character's hand for a command that may be half chosen.
func (f *forecaster) forecast(cmd *engine.Command, cards card.Pile) forecast {
	a, c := &f.Action, f.c
	target := f.character(cmd.Target())
	asked := func(q Question) bool { return f.isAsked(c.ID, q) }
	switch verb := cmd.Verb; {
	case verb == verbAttack:
		return f.forecastAttack(f.expected(c.baseAttack(), toAttacks, cmd.Target(), cards), target)
	case verb == verbBackstab:
		return f.forecastAttack(f.expected(c.baseBackstab(), toAttacks, cmd.Target(), cards), target)
	case verb == verbPlay && asked(askAttack):
		return f.forecastAttack(f.expected(a.Offence, toAttacks, a.Target, cards), f.target())
	case verb == verbLose && asked(askPayment):
		return f.forecastPayment(cards)
	case len(cards) != 1: // every other verb takes one card
	case verb == verbPlay && asked(askCheck):
		return f.forecastCheckAnswer(f.expected(f.baseCheck(c), toChecks, engine.Nobody, cards))
	case verb == verbPlay && asked(askTest):
		return f.forecastTest(cards)
	case verb == verbDefend && asked(askDefence) && f.actor().redacted:
		return f.forecastHiddenToughness(a.Defence.with(cards...))
	case verb == verbDefend && asked(askDefence):
		return f.forecastDefence(f.expected(a.Defence, toDefences, a.Actor, cards))
	case verb == verbTurn && f.anyone(func(c *Character) bool { return c.redacted && c.isUndeadPresent() }):
		return f.forecastHiddenToughness(c.baseTurning().with(cards...))
	case verb == verbTurn:
		return f.forecastCheck(f.expected(c.baseTurning(), toChecks, engine.Nobody, cards), f.toughestUndead())
	case verb == verbCast && c.spell(cmd.Name).Power != nil:
		return f.forecastSpell(c.spell(cmd.Name), cards)
	case verb == verbFilch:
		return f.forecastAgainstFlip(c.baseSpecial(content.Filch).with(cards...))
	case verb == verbScry:
		return f.forecastAgainstFlip(c.baseSpecial(content.Scrying).with(cards...))
	case verb == verbHeal:
		return f.forecastPiety(c.baseSpecial(content.Healing).with(cards...))
	case verb == verbPray:
		return f.forecastPiety(&Total{Suit: c.miracle(cmd.Name).suit, Cards: cards})
	case verb == verbProtect:
		return f.forecastProtection(f.protectionBonus(cards[0]))
	case verb == verbSwap && asked(askSwap):
		return forecastSwap(f.sum(a.Peek) - f.sum(cards))
	case verb == verbDiscard:
		return f.forecastDiscard()
	}
	return forecast{}
}

// expected is a total as it would be with some cards, with the standing bonuses that they or its target earn.
func (f *forecaster) expected(base Total, to string, other engine.ID, cards card.Pile) *Total {
	t := base.with(cards...)
	f.countSituation(t, f.c, to, other)
	return t
}

func (f *forecaster) forecastTest(cards card.Pile) forecast {
	a := &f.Action
	switch a.Kind {
	case kindFlipTest:
		return f.forecastAgainstFlip(a.Offence.with(cards...))
	case kindPietyTest:
		return f.forecastPiety(a.Offence.with(cards...))
	}
	return f.forecastCheck(f.expected(a.Offence, toChecks, engine.Nobody, cards), a.Call.Difficulty)
}

// tooHighForecast is for a card that the untrained may not play (S7).
var tooHighForecast = forecast{badge: "Too high", tone: engine.Off, note: "Untrained: max 5"}

// withTerms starts a forecast with the arithmetic of a total.
func (f *forecaster) withTerms(t *Total) forecast {
	result := forecast{trump: len(t.Cards) == 1 && t.isTrump(t.Cards[0])}
	if !f.brief {
		result.terms = f.terms(t)
	}
	return result
}

// setChance sets the badge to a chance: in figures if the viewer is shown odds, and otherwise in plain words.
func (f *forecaster) setChance(result *forecast, c chance, always, never string) {
	switch {
	case f.viewer.Odds:
		odds := c.odds()
		result.badge, result.tone = odds.Text, odds.Tone
	case c.yes == 0:
		result.badge, result.tone = never, engine.Off
	case c.no == 0:
		result.badge, result.tone = always, engine.Good
	default:
		result.badge, result.tone = "Maybe", engine.Even
	}
	result.badgeOnButton = f.viewer.Odds
}

func (f *forecaster) forecastCheckAnswer(t *Total) forecast {
	a := &f.Action
	if !f.mayPlay(t, t.Cards[0]) {
		return tooHighForecast
	}
	if a.Kind == kindCheck && !a.Call.Hidden {
		return f.forecastCheck(t, a.Call.Difficulty)
	}
	result := f.forecastTotalOnly(t)
	result.detail = "The GM is keeping the difficulty secret."
	if a.Kind == kindContest {
		result.detail = "Both cards are turned up together, and the higher total wins."
	}
	return result
}

// forecastTotalOnly is for when what the total must beat is not known.
func (f *forecaster) forecastTotalOnly(t *Total) forecast {
	result := f.withTerms(t)
	result.tone = engine.Even
	result.badge = strconv.Itoa(f.totalOf(t))
	headline := "Your total is %d."
	if t.awaitsTrump() {
		result.badge += " + flip"
		headline = "Your total is %d, plus a flip."
	}
	if !f.brief {
		result.headline = fmt.Sprintf(headline, f.totalOf(t))
	}
	return result
}

func (f *forecaster) forecastHiddenToughness(t *Total) forecast {
	result := f.forecastTotalOnly(t)
	result.detail = "The toughness is unknown until the monster is hit or lands a blow."
	return result
}

func (f *forecaster) forecastChanceToBeat(t *Total, difficulty int) forecast {
	result := f.withTerms(t)
	f.setChance(&result, f.pool.toExceed(t, difficulty), "Enough", "Too low")
	return result
}

func (f *forecaster) forecastCheck(t *Total, difficulty int) forecast {
	result := f.forecastChanceToBeat(t, difficulty)
	total := f.totalOf(t)
	least, most := f.valueRange()
	need := least
	for need <= most && f.totalWithFlip(t, need) <= difficulty {
		need++
	}
	switch flips := t.awaitsTrump(); {
	case total > difficulty:
		result.note = fmt.Sprintf("%d is enough", total)
		result.headline = fmt.Sprintf("%d beats %d.", total, difficulty)
	case !flips && total == difficulty:
		result.note = fmt.Sprintf("%d only ties", total)
		result.headline = fmt.Sprintf("%d only ties, and a tie fails.", total)
	case !flips:
		result.note = fmt.Sprintf("%d is too low", total)
		result.headline = fmt.Sprintf("%d cannot beat %d.", total, difficulty)
	case need == least:
		result.note = "Any flip will do"
		result.headline = "Any flip will do."
	case need > most:
		result.note = "No flip will do"
		result.headline = fmt.Sprintf("Even the highest flip cannot beat %d.", difficulty)
	default:
		result.note = fmt.Sprintf("Flip %d or more", need)
		result.headline = fmt.Sprintf("A flip of %d or more does it.", need)
		if f.viewer.Odds {
			from := f.pool.source()
			result.detail = fmt.Sprintf("%d of the %d %s will do it.", from.atLeast(need), from.size, from.name)
		}
	}
	return result
}

func (f *forecaster) forecastSpell(spell magic, cards card.Pile) forecast {
	t := f.expected(spell.baseCasting(f.c), toChecks, engine.Nobody, cards)
	safe := f.pool.toBeatFlip(kindCast, t)
	burns := chance{yes: safe.no, no: safe.yes}
	if f.brief {
		result := f.forecastChanceToBeat(t, spell.Difficulty)
		result.note = f.burnNote(burns, cards)
		return result
	}
	result := f.forecastCheck(t, spell.Difficulty)
	result.note = f.burnNote(burns, cards)
	result.detail = content.Sentences(result.detail, f.burnDetail(burns, cards))
	switch {
	case spell.playsAttackCards() && f.Settings.SpellCardCounts:
		result.detail += " If it works, you attack with other cards and add this one."
	case spell.playsAttackCards():
		result.detail += " If it works, you then attack with other cards."
	}
	return result
}

func (f *forecaster) burnNote(burns chance, cards card.Pile) string {
	switch {
	case burns.yes == 0:
		return "Cannot burn"
	case f.viewer.Odds:
		return burns.odds().Text + " to burn"
	}
	return "Burns above " + strconv.Itoa(f.sum(cards))
}

func (f *forecaster) burnDetail(burns chance, cards card.Pile) string {
	switch {
	case burns.yes == 0:
		return "No flip can burn this card."
	case f.viewer.Odds:
		return fmt.Sprintf("A GM flip above %d burns the card for the encounter (%s).", f.sum(cards), burns.odds().Text)
	}
	return fmt.Sprintf("A GM flip above %d burns the card for the encounter.", f.sum(cards))
}

// forecastAgainstFlip is for Filch and Scrying.
func (f *forecaster) forecastAgainstFlip(t *Total) forecast {
	result := f.withTerms(t)
	f.setChance(&result, f.pool.toBeatFlip(kindFilch, t), "Enough", "Too low")
	result.note = "GM under " + strconv.Itoa(f.totalOf(t))
	headline := "The GM must flip lower than %d."
	if t.awaitsTrump() {
		result.note = "Adds a flip"
		headline = "%d and your trump flip must beat the GM’s flip."
	}
	if f.brief {
		return result
	}
	result.headline = fmt.Sprintf(headline, f.totalOf(t))
	result.detail = "Win or lose, this card is replaced at once."
	return result
}

func (f *forecaster) forecastPiety(t *Total) forecast {
	result := forecast{trump: t.isTrump(t.Cards[0])}
	f.setChance(&result, f.pool.toBeatFlip(kindPray, t), "Sure", "Too high")
	result.note = "GM above " + strconv.Itoa(f.totalOf(t))
	headline := "The GM must flip higher than %d."
	if result.trump {
		result.note = "GM flips twice"
		headline = "Either of two GM flips must be higher than %d."
	}
	if f.brief {
		return result
	}
	result.terms.addCard(t.Cards[0], result.trump, "Played")
	result.headline = fmt.Sprintf(headline, f.totalOf(t))
	result.detail = "Low cards are best. Win or lose, this one is replaced at once."
	return result
}

func (f *forecaster) forecastProtection(bonus int) forecast {
	result := forecast{badge: text.Signed(bonus), tone: engine.Good, badgeOnButton: true}
	current := f.protection(f.c.Foe)
	if bonus <= current {
		result.tone, result.note = engine.Off, "No better"
	}
	if f.brief {
		return result
	}
	result.detail = "You do without this card until the encounter ends."
	switch {
	case bonus <= current:
		result.headline = fmt.Sprintf("Your side already has %s, and only the highest counts.", text.Signed(current))
	case f.Settings.ProtectOneRound:
		result.headline = fmt.Sprintf("%s to every defence on your side this round.", text.Signed(bonus))
	default:
		result.headline = fmt.Sprintf("%s to every defence on your side.", text.Signed(bonus))
	}
	return result
}

// forecastSwap is for a filched card that is worth some more, or less, than the one it would replace.
func forecastSwap(gain int) forecast {
	switch {
	case gain > 0:
		return forecast{badge: text.Signed(gain), tone: engine.Good}
	case gain < 0:
		return forecast{badge: text.Signed(gain), tone: engine.Off}
	}
	return forecast{badge: "Same", tone: engine.Off}
}

func (f *forecaster) forecastDiscard() forecast {
	c := f.c
	t := c.baseAttack()
	if !c.Attacked && !c.Hidden && f.bestCard(c, &t) == card.None {
		return forecast{
			headline: "Untrained, you need a 5 or less to attack.",
			detail:   "Do without this card until the round ends, then draw a new one.",
		}
	}
	return forecast{
		headline: "You draw a new card when the round ends.",
		detail:   "Until then you cannot defend with this one.",
	}
}
