package showdown

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// isYou is whether a viewer is that character's player. The GM runs too many for "you" to be clear.
func isYou(viewer engine.Viewer, id engine.ID) bool {
	return len(viewer.Runs) == 1 && viewer.CanRun(id)
}

func (s *State) shown(c card.Card) engine.ShownCard {
	if c != card.None && c.Suit() == s.Trump {
		return engine.ShownCard{Card: c, Look: engine.LookTrump}
	}
	return engine.ShownCard{Card: c}
}

func (s *State) term(op string, c card.Card, label string) engine.Term {
	shown := s.shown(c)
	return engine.Term{Op: op, Card: &shown, Label: label}
}

func unflipped(op, label string) engine.Term {
	return engine.Term{Op: op, Card: &engine.ShownCard{Look: engine.LookUnflipped}, Label: label}
}

// noCardTerms tells a side that plays nothing from one that has yet to choose.
func noCardTerms() []engine.Term { return []engine.Term{{Label: "No card"}} }

func total(sum int) *engine.NumberBadge {
	return &engine.NumberBadge{Label: "Total", Value: strconv.Itoa(sum)}
}

// addedTerms is a party's bonus, and the actor's modifier.
func (s *State) addedTerms(p *Party) []engine.Term {
	terms := engine.Added(p.Bonus, s.holder(p.Who).BonusName(s.Action.role(p)))
	if p == s.Action.actor() {
		terms = append(terms, engine.Added(s.Action.Modifier, "Modifier")...)
	}
	return terms
}

// layOut puts the cards of the action in progress on the felt, as a viewer sees them.
func (s *State) layOut(viewer engine.Viewer) *engine.Comparison {
	a := &s.Action
	clash := &engine.Comparison{Duel: !a.isSum()}
	for i := range a.Parties {
		p := &a.Parties[i]
		side := engine.Side{Who: p.Who, Label: s.sideLabel(p, viewer), Face: s.holder(p.Who).face(), Terms: s.playedTerms(p, viewer)}
		if a.isSum() {
			s.addFlip(&side, p)
		} else if len(p.Played) > 0 {
			side.Terms = append(side.Terms, s.addedTerms(p)...)
			for _, drawn := range p.Drawn {
				side.Terms = append(side.Terms, s.term("", drawn, "Tie-break"))
			}
		}
		clash.Sides = append(clash.Sides, side)
	}
	if a.Kind == kindTest {
		clash.Sides = append(clash.Sides, engine.Side{
			Who: engine.GM, Label: cmp.Or(s.targetName(a.Target), "Target"), Face: s.GM.face(),
			Terms: []engine.Term{{Value: strconv.Itoa(a.Target), Shield: true, Label: "To beat"}},
		})
	}
	return clash
}

func (s *State) sideLabel(p *Party, viewer engine.Viewer) string {
	yours, theirs := "play", "plays"
	switch actor := p == s.Action.actor(); {
	case p.NoCard:
		yours, theirs = "have no card", "has no card"
	case s.Action.Kind == kindAttack && actor:
		yours, theirs = "attack", "attacks"
	case s.Action.Kind == kindAttack:
		yours, theirs = "defend", "defends"
	case actor:
		yours, theirs = "try", "tries"
	case s.Action.Kind == kindOpposed:
		yours, theirs = "oppose", "opposes"
	}
	if isYou(viewer, p.Who) {
		return "You " + yours
	}
	return opening(s.name(p.Who)) + " " + theirs
}

// playedTerms is a party's own card and the prayers on it, of which all but one are replaced.
func (s *State) playedTerms(p *Party, viewer engine.Viewer) []engine.Term {
	switch {
	case p.NoCard:
		return noCardTerms()
	case len(p.Played) == 0:
		return nil
	case s.Stage == stageCommit && viewer.CanSee(p.Who):
		return []engine.Term{s.term("", p.Played[0], "Face down")}
	case s.Stage == stageCommit:
		return []engine.Term{{Card: &engine.ShownCard{}}}
	}
	terms, stands := []engine.Term{s.term("", p.Played[0], "")}, 0
	for i, prayer := range p.Prayers {
		terms = append(terms, s.term("", prayer, "Prayer"))
		beaten := i + 1
		if s.worth(prayer) > s.worth(terms[stands].Card.Card) {
			beaten, stands = stands, beaten
		}
		terms[beaten].Card.Look = engine.LookReplaced
	}
	return terms
}

func (s *State) addFlip(side *engine.Side, p *Party) {
	if s.Stage == stageCommit || !s.Action.flips(p) {
		return
	}
	op := "+"
	if p.NoCard {
		op, side.Terms = "", nil // the flip stands alone
	}
	if len(p.Drawn) == 0 {
		side.Terms = append(side.Terms, unflipped(op, "Flip"))
	} else {
		side.Terms, side.Total = append(side.Terms, s.term(op, p.Drawn[0], "Flip")), total(s.sum(p))
	}
	side.Terms = append(side.Terms, s.addedTerms(p)...)
}

// topTwo is the two parties to a conflict with the best cards, the better first.
func (s *State) topTwo() (first, second Party) {
	for _, p := range s.Action.Parties {
		if might := s.mightAfter(&p, 0); might > s.mightAfter(&first, 0) {
			first, second = p, first
		} else if might > s.mightAfter(&second, 0) {
			second = p
		}
	}
	return first, second
}

// worthWithBonus is the value that a party brings to a conflict.
func (s *State) worthWithBonus(p *Party) int { return s.value(p.Counts) + p.Bonus }

// level is whether two parties both played, and to the same value.
func (s *State) level(a, b *Party) bool {
	return a.Counts != card.None && b.Counts != card.None && s.worthWithBonus(a) == s.worthWithBonus(b)
}

// verdict compares the actor's card with the best against it, before any tie-break.
func (s *State) verdict(shielded bool) (verdict, note string) {
	a := &s.Action
	first, second := s.topTwo()
	switch {
	case shielded:
		return comparison(s.value(a.actor().Counts), s.threshold(a.defender().Who, Shield)), "Too low for the Shield"
	case !a.opposed():
		return "", "Nothing stands against it"
	case s.mightAfter(&first, 0) == s.mightAfter(&second, 0):
		note = "A tie"
	case s.level(&first, &second):
		note = "Trump wins the tie"
	case s.value(first.Counts) > aceValue:
		note = fmt.Sprintf("The trump %s is worth %d", first.Counts.RankName(), s.value(first.Counts))
	}
	against := &first
	if first.Who == a.actor().Who {
		against = &second
	}
	return comparison(s.worthWithBonus(a.actor()), s.worthWithBonus(against)), note
}

// clash is the action in progress while cards go down and in the Pray window.
func (s *State) clash(viewer engine.Viewer) *engine.Comparison {
	if s.Stage != stageCommit && s.Stage != stagePray {
		return nil
	}
	a, clash := &s.Action, s.layOut(viewer)
	if s.Stage == stageCommit || a.isSum() {
		return clash
	}
	shielded := s.shieldStops(a.actor().Counts)
	clash.Verdict, clash.Note = s.verdict(shielded)
	switch leader, tied := s.leader(0); {
	case tied > 1 && !shielded:
		clash.Tag = tag("A draw will decide", engine.Even)
	case a.Kind == kindContest:
		clash.Tag = tag(opening(s.name(leader.Who))+" leads", engine.Gold)
	case (shielded || leader != a.actor()) && isYou(viewer, a.actor().Who):
		clash.Tag = tag("You’ll be stopped", engine.Harm)
	case shielded || leader != a.actor():
		clash.Tag = tag("The attack will fail", toneFor(s.actor(), false))
	case isYou(viewer, a.defender().Who):
		clash.Tag = tag("You’ll be hit", engine.Harm)
	default:
		clash.Tag = tag(s.name(a.defender().Who)+" will be hit", toneFor(s.actor(), true))
	}
	return clash
}
