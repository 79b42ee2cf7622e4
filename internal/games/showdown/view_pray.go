// This file holds what a Priest is shown in the window for prayers (W24).

package showdown

import (
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// suggestedPrayer is whose card a Priest would most likely pray on, and whether a prayer could change the result.
func (s *State) suggestedPrayer(priest *Character) (p *Participant, helps bool) {
	if best := s.bestPrayerTarget(priest); best != nil {
		return best, true
	}
	for i := range s.Action.Participants {
		other := &s.Action.Participants[i]
		if other.Effective == card.None {
			continue
		}
		if p == nil || s.onSideOf(priest, other) {
			p = other
		}
	}
	return p, false
}

func (v *forecaster) prayPrompt(c *Character) *engine.Prompt {
	p, helps := v.suggestedPrayer(c)
	whose := v.name(p.Who) + "’s"
	if p.Who == c.ID {
		whose = "yours"
	}
	question := prompt("Will you pray?", "Draw a card: if higher, it replaces %v. You skip your next draw.", whose)
	if helps && v.viewer.Odds {
		odds := oddsOf(v.chanceAfterPrayer(p, v.supply()))
		question.Badge = &engine.NumberBadge{Label: "wins", Value: odds.Text}
		if v.Action.Kind == actionAttack && p == v.Action.defender() {
			question.Badge.Label = "saves"
		}
	}
	return question
}

func (m *menu) offerPrayer() {
	a := &m.Action
	p, helps := m.suggestedPrayer(m.c)
	pray := m.powerMove(content.Pray)
	pray.Primary = helps
	pray.Targets = engine.OneOf("Pray on whose card?", a.everyone()...)
	pray.Targets.Suggested = []engine.ID{p.Who}
	m.offer(verbPray, pray)
	label := "Let it stand"
	defending := a.Kind == actionAttack && a.defender().Who == m.c.ID
	if _, tied := m.leader(0); defending && helps && tied == 1 {
		label = "Take the hit"
	}
	m.offer(verbNoPrayer, engine.Move{Label: label, Rule: "W24", Decline: true})
}

func (v *forecaster) previewPrayer(cmd *engine.Command) engine.Preview {
	p := v.Action.participant(cmd.Target())
	if v.Asking != questionPray || p == nil || p.Effective == card.None {
		return engine.Preview{}
	}
	supply := v.supply()
	now := v.chanceWithCard(p, p.Effective, supply)
	helps := func(prayer card.Card) bool {
		return v.chanceWithCard(p, v.afterPrayer(p.Effective, prayer), supply) > now+negligible
	}
	preview := engine.Preview{
		Button: say("Pray for %v", v.name(p.Who)), Headline: say("No card would change the result."),
		Terms: []engine.Term{v.term("", p.Effective, ""), unflipped("", "Prayer")},
	}
	if p.Who == cmd.Actor {
		preview.Button = say("Pray")
	}
	if needed := v.describeCards(helps); needed != "" {
		preview.Headline = say("You need %v.", needed)
	}
	if !v.viewer.Odds {
		return preview
	}
	after := oddsOf(v.chanceAfterPrayer(p, supply)).Text
	preview.Button = say("%v · %v", preview.Button, after)
	preview.Detail = say("%v", v.flipsThatDo(helps))
	onlyTies := func(c card.Card) bool { return helps(c) && v.chanceWithCard(p, c, supply) < 1-negligible }
	ties := supply.Next().Cards.Where(onlyTies)
	if now > negligible || v.Action.isSum() {
		preview.Detail = say("The chance for %v goes from %v to %v.", v.name(p.Who), oddsOf(now).Text, after)
	} else if ties > 0 {
		preview.Detail = say("%v Of those, %v would only tie.", preview.Detail, ties)
	}
	return preview
}

// describeCards words the cards that pass a test, such as "any Q, K or A, or the trump 2 or 3". The test must be one
// that higher cards pass too.
func (s *State) describeCards(test func(card.Card) bool) string {
	plainSuit := card.Suits[int(s.Trump)%len(card.Suits)] // any suit but trump will do
	var ranks, trumps []string
	for value := 2; value <= aceValue; value++ {
		rank := (value-1)%card.King + 1 // the ace, whose value is 14, has rank 1
		if c := card.Of(rank, plainSuit); test(c) {
			ranks = append(ranks, c.RankName())
		} else if c := card.Of(rank, s.Trump); test(c) {
			trumps = append(trumps, c.RankName())
		}
	}
	const mostListed = 4
	var kinds []string
	if len(ranks) > mostListed {
		kinds = append(kinds, "any "+ranks[0]+" or higher")
	} else if len(ranks) > 0 {
		kinds = append(kinds, "any "+listWithOr(ranks))
	}
	if len(trumps) > 0 {
		kinds = append(kinds, "the trump "+listWithOr(trumps))
	}
	if len(kinds) == 2 {
		return kinds[0] + ", or " + kinds[1]
	}
	return listWithOr(kinds)
}

// listWithOr is "a, b or c".
func listWithOr(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
