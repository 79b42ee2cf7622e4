// This file lays out the cards of an action side by side, for the table and for the log.

package showdown

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// comparison is the action in progress, until its cards are compared. At other times it is nil.
func (s *State) comparison(viewer engine.Viewer) *engine.Comparison {
	waitsForPower := s.Action.Step == attackAnnounced || s.Action.Step == attackRevealed
	if s.Asking != questionCard && s.Asking != questionPray && !waitsForPower {
		return nil
	}
	comparison := s.layOutCards(viewer)
	if s.Asking == questionPray && !s.Action.isSum() {
		shielded := s.shieldStops(s.Action.actor().Effective)
		comparison.Verdict, comparison.Note = s.verdict(shielded)
		if !shielded && s.isHeavyHit() {
			comparison.Note = heavyHitNote()
		}
		comparison.Tag = s.resultIfNobodyPrays(shielded, viewer)
	}
	return comparison
}

func (s *State) resultIfNobodyPrays(shielded bool, viewer engine.Viewer) *engine.Tag {
	a := &s.Action
	leader, tied := s.leader(0)
	stopped := shielded || leader != a.actor()
	switch {
	case tied > 1 && !shielded:
		return tag("A draw will decide", engine.Even)
	case a.Kind == actionContest:
		return tag(capitalizeGM(s.name(leader.Who))+" leads", engine.Gold)
	case stopped && isYou(viewer, a.actor().Who):
		return tag("You’ll be stopped", engine.Harm)
	case stopped:
		return tag("The attack will fail", toneFor(s.actor(), false))
	case isYou(viewer, a.defender().Who):
		return tag("You’ll be hit", engine.Harm)
	}
	return tag(s.name(a.defender().Who)+" will be hit", toneFor(s.actor(), true))
}

// layOutCards has a side for each participant, and one for the target of a test, as a viewer may see them.
func (s *State) layOutCards(viewer engine.Viewer) *engine.Comparison {
	a := &s.Action
	comparison := &engine.Comparison{Duel: !a.isSum()}
	for i := range a.Participants {
		p := &a.Participants[i]
		side := engine.Side{
			Who:   p.Who,
			Label: s.sideLabel(p, viewer),
			Face:  s.characterOrGM(p.Who).face(),
			Terms: s.playedTerms(p, viewer),
		}
		if a.isSum() {
			s.addFlip(&side, p)
		} else if len(p.Played) > 0 {
			side.Terms = append(side.Terms, s.addedTerms(p)...)
			for _, drawn := range p.Drawn {
				side.Terms = append(side.Terms, s.term("", drawn, "Tie-break"))
			}
		}
		comparison.Sides = append(comparison.Sides, side)
	}
	if a.Kind == actionTest {
		label := cmp.Or(s.rules.pack.TargetName(a.Target), "Target")
		comparison.Sides = append(comparison.Sides, s.targetSide(label, a.Target))
	}
	return comparison
}

// targetSide is the side of a comparison that is only a number to beat.
func (s *State) targetSide(label string, target int) engine.Side {
	return engine.Side{
		Who: engine.GM, Label: label, Face: s.GM.face(),
		Terms: []engine.Term{{Value: strconv.Itoa(target), Shield: true, Label: "To beat"}},
	}
}

func (s *State) sideLabel(p *Participant, viewer engine.Viewer) string {
	yours, theirs := "play", "plays"
	switch actor := p == s.Action.actor(); {
	case p.NoCard:
		yours, theirs = "have no card", "has no card"
	case s.Action.Kind == actionAttack && actor:
		yours, theirs = "attack", "attacks"
	case s.Action.Kind == actionAttack:
		yours, theirs = "defend", "defends"
	case actor:
		yours, theirs = "try", "tries"
	case s.Action.Kind == actionOpposedTest:
		yours, theirs = "oppose", "opposes"
	}
	if isYou(viewer, p.Who) {
		return "You " + yours
	}
	return capitalizeGM(s.name(p.Who)) + " " + theirs
}

// playedTerms is a participant's own card and the prayers on it. All but the one that counts are marked as replaced.
func (s *State) playedTerms(p *Participant, viewer engine.Viewer) []engine.Term {
	switch {
	case p.NoCard:
		return noCardTerms()
	case len(p.Played) == 0:
		return nil
	case p.isFaceDown() && viewer.CanSee(p.Who):
		return []engine.Term{s.term("", p.Played[0], "Face down")}
	case p.isFaceDown():
		return []engine.Term{{Card: &engine.ShownCard{}}}
	}
	terms := []engine.Term{s.term("", p.Played[0], "")}
	counting := 0
	for i, prayer := range p.Prayers {
		terms = append(terms, s.term("", prayer, "Prayer"))
		beaten := i + 1
		if s.valueInAction(prayer) > s.valueInAction(terms[counting].Card.Card) {
			beaten, counting = counting, beaten
		}
		terms[beaten].Card.Look = engine.LookReplaced
	}
	return terms
}

// addFlip adds a participant's flip, turned or still to come, and their bonuses to their side of a test.
func (s *State) addFlip(side *engine.Side, p *Participant) {
	if s.Asking == questionCard || !s.Action.addsFlip(p) {
		return
	}
	op := "+"
	if p.NoCard {
		// The flip stands alone.
		op = ""
		side.Terms = nil
	}
	if len(p.Drawn) == 0 {
		side.Terms = append(side.Terms, unflipped(op, "Flip"))
	} else {
		side.Terms = append(side.Terms, s.term(op, p.Drawn[0], "Flip"))
		side.Total = totalBadge(s.sum(p))
	}
	side.Terms = append(side.Terms, s.addedTerms(p)...)
}

// addedTerms is a participant's bonus, and the actor's modifier.
func (s *State) addedTerms(p *Participant) []engine.Term {
	terms := engine.Added(p.Bonus, s.bonusNameOf(p))
	if p == s.Action.actor() {
		terms = append(terms, engine.Added(s.Action.Modifier, "Modifier")...)
	}
	return terms
}

// term is a card on a side, with the sign that goes before it and the label under it.
func (s *State) term(op string, c card.Card, label string) engine.Term {
	shown := s.shownCard(c)
	return engine.Term{Op: op, Card: &shown, Label: label}
}

// unflipped is the term for a card that has yet to be flipped.
func unflipped(op, label string) engine.Term {
	return engine.Term{Op: op, Card: &engine.ShownCard{Look: engine.LookUnflipped}, Label: label}
}

// noCardTerms tells a side that plays nothing from one that has yet to choose.
func noCardTerms() []engine.Term { return []engine.Term{{Label: "No card"}} }

func totalBadge(sum int) *engine.NumberBadge {
	return &engine.NumberBadge{Label: "Total", Value: strconv.Itoa(sum)}
}

// verdict compares the actor's card with the best against it, before any tie-break.
func (s *State) verdict(shielded bool) (verdict, note string) {
	a := &s.Action
	first, second := s.topTwo()
	switch {
	case shielded:
		return comparisonText(s.value(a.actor().Effective), s.shieldThreshold(a.defender().Who)), "Too low for the Shield"
	case !a.opposed():
		return "", "Nothing stands against it"
	case s.strengthAfter(&first, 0) == s.strengthAfter(&second, 0):
		note = "A tie"
	case s.equalInValue(&first, &second):
		note = "Trump wins the tie"
	case s.value(first.Effective) > aceValue:
		note = fmt.Sprintf("The trump %s is worth %d", first.Effective.RankName(), s.value(first.Effective))
	}
	against := &first
	if first.Who == a.actor().Who {
		against = &second
	}
	return comparisonText(s.valueWithBonus(a.actor()), s.valueWithBonus(against)), note
}

// topTwo is the two participants in a conflict with the best cards, the better first.
func (s *State) topTwo() (first, second Participant) {
	for _, p := range s.Action.Participants {
		if strength := s.strengthAfter(&p, 0); strength > s.strengthAfter(&first, 0) {
			first, second = p, first
		} else if strength > s.strengthAfter(&second, 0) {
			second = p
		}
	}
	return first, second
}

// equalInValue is whether two participants both played, and to the same value.
func (s *State) equalInValue(a, b *Participant) bool {
	return a.Effective != card.None && b.Effective != card.None && s.valueWithBonus(a) == s.valueWithBonus(b)
}
