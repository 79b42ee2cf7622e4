package realdeck

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) Preview(cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	switch {
	case cmd.Verb == VerbName && len(cmd.Cards) > 0 && !cmd.Cards.Has(card.Unnamed):
		return engine.Preview{Button: engine.Say("It is %v", cmd.Cards)}
	case IsAnswer(cmd.Verb) || cmd.Verb == VerbCount || cmd.Cards.Has(card.Unnamed):
		return engine.Preview{}
	}
	source := s.SourceOf(cmd)
	var preview engine.Preview
	switch {
	case !isReal(source) || isDiscards(s.State, source):
		preview = s.State.Preview(completed(s.State, cmd), viewer)
	case len(cmd.Cards) > 0:
		preview = s.withCardsOf(cmd).Preview(cmd, viewer)
		preview.Cards = nil
	case source.Unnamed > 0 || source.AnyNumber:
		preview.Headline = s.forecast(cmd, viewer).Headline
	default:
		preview = s.State.Preview(cmd, viewer)
		forecast := s.forecast(cmd, viewer)
		preview.Cards = forecast.Cards
		if forecast.Headline != nil {
			preview.Headline = forecast.Headline
			preview.Detail = forecast.Detail
		}
	}
	preview.Button = counted(preview.Button)
	preview.Headline = counted(preview.Headline)
	preview.Detail = counted(preview.Detail)
	preview.Terms = faceDownTerms(preview.Terms)
	return preview
}

// withCardsOf is a copy of the game in which a command's cards are where it takes them from.
func (s *State) withCardsOf(cmd *engine.Command) engine.State {
	game := s.State.Clone()
	cards := game.Shared().EditReal()
	pile := *game.SourceOf(cmd).From
	for _, c := range cmd.Cards {
		if place := slices.Index(pile, card.Unnamed); place >= 0 {
			pile[place] = c
			cards.Seen = append(slices.Clip(cards.Seen), c)
		}
	}
	return game
}

// A prospect is how one card that could be in a hand would fare.
type prospect struct {
	card  card.Card
	worth int
	// isSure is set if it would do whatever is flipped, mayDo if it could, and isLikely if that is shown to be about even.
	isSure, mayDo, isLikely bool
}

// forecast has a badge for each card that a command could be made with, and a headline that sums them up.
func (s *State) forecast(cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	var preview engine.Preview
	var prospects []prospect
	// A viewer who is shown no odds gets one tone for certain, one for impossible and any other for the rest.
	plainViewer := viewer
	plainViewer.Odds = false
	probe := *cmd
	for _, c := range s.possibleIn(*s.SourceOf(cmd).From) {
		probe.Cards = card.Only(c)
		game := s.withCardsOf(&probe)
		option := game.Caption(&probe, viewer)
		tone := game.Caption(&probe, plainViewer).Tone
		preview.Cards = append(preview.Cards, option)
		if option.Why == "" {
			isLikely := viewer.Odds && (option.Tone == engine.Good || option.Tone == engine.Even) && option.Tone != tone
			prospects = append(prospects, prospect{c, game.Worth(c), tone == engine.Good, tone != engine.Off, isLikely})
		}
	}
	slices.SortStableFunc(prospects, func(a, b prospect) int { return cmp.Compare(a.worth, b.worth) })
	preview.Headline = engine.Say("%v", headline(prospects))
	if sure := countSure(prospects); sure > 0 && sure < len(preview.Cards) && viewer.Odds {
		const format = "Of the %v cards that could be in the hand, %v would be enough."
		preview.Detail = engine.Say(format, len(preview.Cards), sure)
	}
	return preview
}

func countSure(prospects []prospect) int {
	sure := 0
	for _, p := range prospects {
		if p.isSure {
			sure++
		}
	}
	return sure
}

// headline takes prospects from the lowest card up. It is empty if the cards do not differ in a way that it can tell.
func headline(prospects []prospect) string {
	sure := firstOfTop(prospects, func(p prospect) bool { return p.isSure })
	lower := prospects[:sure]
	chancy := slices.DeleteFunc(slices.Clone(lower), func(p prospect) bool { return !p.mayDo })
	anySure := sure < len(prospects)
	switch {
	case len(prospects) == 0:
		return ""
	case sure == 0:
		return "Any card that can be played would do it."
	case !anySure && len(chancy) == 0:
		return "No card would do it alone."
	case len(chancy) == 0:
		return fmt.Sprintf("%s would do it.", text.Capital(orBetter(prospects[sure:])))
	case isOneSuit(chancy) && anySure:
		const format = "%s would do it, or %s with the right flip."
		return fmt.Sprintf(format, text.Capital(orBetter(prospects[sure:])), ofSuit(chancy, lower))
	case isOneSuit(chancy):
		return fmt.Sprintf("Only %s would do it alone, with the right flip.", ofSuit(chancy, lower))
	}
	return chancyHeadline(prospects, sure)
}

// chancyHeadline is for when cards of several suits might do, or might not.
func chancyHeadline(prospects []prospect, sure int) string {
	could := firstOfTop(prospects, func(p prospect) bool { return p.mayDo })
	likely := firstOfTop(prospects, func(p prospect) bool { return p.isSure || p.isLikely })
	switch {
	case sure < len(prospects) && could > 0 && could < sure:
		const format = "%s would do it, and %s could."
		return fmt.Sprintf(format, text.Capital(orBetter(prospects[sure:])), orBetter(prospects[could:]))
	case sure < len(prospects):
		return fmt.Sprintf("%s would do it, and a lower card could.", text.Capital(orBetter(prospects[sure:])))
	case could > 0 && could < len(prospects):
		return fmt.Sprintf("%s could do it.", text.Capital(orBetter(prospects[could:])))
	case likely > 0 && likely < len(prospects):
		return fmt.Sprintf("%s has a good chance.", text.Capital(orBetter(prospects[likely:])))
	}
	return ""
}

// firstOfTop is the index from which every card passes a test, along with all others of the same worth.
func firstOfTop(prospects []prospect, passes func(prospect) bool) int {
	first := len(prospects)
	for first > 0 && passes(prospects[first-1]) {
		first--
	}
	for first > 0 && first < len(prospects) && prospects[first].worth == prospects[first-1].worth {
		first++
	}
	return first
}

func isOneSuit(prospects []prospect) bool {
	return !slices.ContainsFunc(prospects, func(p prospect) bool { return p.card.Suit() != prospects[0].card.Suit() })
}

// orBetter is "a 9 or better". A low card that a rule lifts above its rank is named in full.
func orBetter(top []prospect) string {
	lowest := top[0]
	if lowest.card.Rank() != card.Ace && lowest.worth > lowest.card.Rank() {
		return lowest.card.Pretty() + " or better"
	}
	return rankWithArticle(lowest.card) + " or better"
}

// ofSuit is "any club", or "a club from the 5 up" if some lower ones would not do.
func ofSuit(chancy, lower []prospect) string {
	lowest := chancy[0].card
	plural := lowest.Suit().Name()
	suit := plural[:len(plural)-1]
	isTooLow := func(p prospect) bool { return p.card.Suit() == lowest.Suit() && !p.mayDo }
	if slices.ContainsFunc(lower, isTooLow) {
		return fmt.Sprintf("a %s from the %s up", suit, rankWord(lowest))
	}
	return "any " + suit
}

var courtWords = map[int]string{card.Ace: "ace", card.Jack: "jack", card.Queen: "queen", card.King: "king"}

func rankWord(c card.Card) string { return cmp.Or(courtWords[c.Rank()], c.RankName()) }

func rankWithArticle(c card.Card) string {
	const eight = 8
	if c.Rank() == card.Ace || c.Rank() == eight {
		return "an " + rankWord(c)
	}
	return "a " + rankWord(c)
}
