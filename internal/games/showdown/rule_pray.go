// This file holds the Priest's Pray (W24).

package showdown

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

var prayPower = powerRules{describe: describePray, sheetTag: prayTag}

func describePray(Settings) engine.Trait {
	return engine.Trait{
		Name: "Pray",
		Rule: "W24",
		Text: "Give up your next draw to flip a card. If higher, it replaces one just played.",
	}
}

func prayTag(_ *State, c *Character) *engine.Tag {
	if c.Debt {
		return tag("Used", engine.Off)
	}
	return readyTag()
}

// mayPray is whether the window is open for a character. With no card played there is nothing to pray on.
func (s *State) mayPray(c *Character) bool {
	a := &s.Action
	able := c.standing() && !c.Debt && c.has(content.Pray)
	if !able || slices.Contains(a.Declined, c.ID) {
		return false
	}
	return a.actor().Effective != card.None || a.opposed()
}

// checkNoPrayer refuses anyone for whom the window is not open, whether they would pray or pass.
func (s *State) checkNoPrayer(c *Character, _ *engine.Command) *engine.Refusal {
	if r := checkHasPower(c, content.Pray); r != nil {
		return r
	}
	switch {
	case c.Debt:
		return engine.Refuse("W24", "You cannot pray again until you have skipped a draw.")
	case !s.asks(questionPray, c):
		return engine.Refuse("W24", "The moment to pray is just after cards are turned up.")
	}
	return nil
}

func (s *State) doNoPrayer(c *Character, _ *engine.Command, _ *engine.Env) {
	s.Action.Declined = append(s.Action.Declined, c.ID)
}

func (s *State) checkPray(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkNoPrayer(c, cmd); r != nil {
		return r
	}
	if p := s.Action.participant(cmd.Target()); p == nil || p.Effective == card.None {
		return engine.Refuse("W24", "Choose someone who has played a card.")
	}
	return nil
}

func (s *State) doPray(c *Character, cmd *engine.Command, env *engine.Env) {
	p := s.Action.participant(cmd.Target())
	prayer := s.flipFor(c.ID, "It is the prayer, which counts if it is higher.", env)
	c.Debt = true
	p.Prayers.Add(prayer)
	p.PrayedBy = append(p.PrayedBy, c.ID)
	s.logPrayer(c, p, prayer, env)
	if higher := s.afterPrayer(p.Effective, prayer); higher != p.Effective {
		p.Effective = higher
		// The Priests who had let the old cards stand get another chance.
		s.Action.Declined = s.Action.Declined[:0]
		s.ask(questionPray)
	}
}

// afterPrayer is the card that counts once a prayer is laid on another: the prayer, only if it is higher.
func (s *State) afterPrayer(current, prayer card.Card) card.Card {
	if s.valueInAction(prayer) > s.valueInAction(current) {
		return prayer
	}
	return current
}

// forgivePrayers clears the debts of those who prayed in an action that is being cancelled.
func (s *State) forgivePrayers() {
	for i := range s.Action.Participants {
		for _, id := range s.Action.Participants[i].PrayedBy {
			if priest := s.character(id); priest != nil {
				priest.Debt = false
			}
		}
	}
}

func (s *State) logPrayer(priest *Character, p *Participant, prayer card.Card, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := priest.event("W24", "%v prays on %v’s %v and draws %v", s.strongName(p.Who), p.Effective, prayer)
	if p.Who == priest.ID {
		event = priest.event("W24", "%v prays on %v and draws %v", p.Effective, prayer)
	}
	event.Tag = tag("Not higher", engine.Off)
	if s.afterPrayer(p.Effective, prayer) != p.Effective {
		event.Tag = tag("Answered", engine.Gold)
	}
	env.Log(event)
}

// onSideOf is whether a Priest wants a participant to win. A Priest who takes part is against any ally on the other
// side of the action.
func (s *State) onSideOf(priest *Character, p *Participant) bool {
	own := s.Action.participant(priest.ID)
	actor := s.Action.actor()
	oppositeSides := (own == actor) != (p == actor)
	if own != nil && oppositeSides {
		return false
	}
	return s.allies(priest, s.characterOrGM(p.Who))
}

// bestPrayerTarget is the participant on a Priest's side whom a prayer would help most, or nil.
// It uses public facts alone.
func (s *State) bestPrayerTarget(priest *Character) *Participant {
	var best *Participant
	supply := s.supplyFor(engine.Viewer{})
	gain := negligible
	for i := range s.Action.Participants {
		p := &s.Action.Participants[i]
		if p.Effective == card.None || !s.onSideOf(priest, p) {
			continue
		}
		now := s.chanceWithCard(p, p.Effective, supply)
		if now > 1-negligible {
			return nil
		}
		if more := s.chanceAfterPrayer(p, supply) - now; more > gain {
			best = p
			gain = more
		}
	}
	return best
}

// chanceAfterPrayer is a participant's chance of winning, over all the cards that a prayer could draw.
func (s *State) chanceAfterPrayer(p *Participant, supply *engine.Supply) float64 {
	return afterFlip(supply, func(prayer card.Card) float64 {
		return s.chanceWithCard(p, s.afterPrayer(p.Effective, prayer), supply)
	})
}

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
