package realdeck_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
)

// A witness deals a game's cards as ever, and notes those that turn face up, as the people at a table would see them.
type witness struct {
	deck          *engine.Deck
	flips, drawn  card.Pile
	turned        []engine.TurnUpCall
	holdingsFirst []engine.Holding
}

func plain(env *engine.Env) *engine.Env { return &engine.Env{Chance: env.Chance, OnEvent: env.OnEvent} }

func (w *witness) Deal(into *card.Pile, env *engine.Env) {
	dealt := w.deck.Flip(plain(env))
	w.drawn.Add(dealt)
	into.Add(dealt)
}

func (w *witness) Flip(_ engine.FlipCall, env *engine.Env) card.Card {
	w.flips.Add(w.deck.Flip(plain(env)))
	return w.flips[len(w.flips)-1]
}

func (w *witness) Cut(_ engine.ID, _ string, env *engine.Env) card.Card {
	pack := engine.Possible(1, nil)
	w.flips.Add(env.TakeAny(&pack))
	return w.flips[len(w.flips)-1]
}

func (w *witness) TurnUp(turned engine.TurnUpCall, _ *engine.Env) {
	turned.Cards = slices.Clone(turned.Cards)
	w.turned = append(w.turned, turned)
}

func (w *witness) MakeRoom(_ engine.ID, n int, env *engine.Env) { w.deck.MakeRoom(n, plain(env)) }
func (*witness) Count(engine.ID, int, string, string) int       { panic("a dealt game counts for itself") }
func (*witness) BeforeShuffle()                                 {}
func (*witness) AfterGather()                                   {}
func (*witness) Instruct(engine.Text)                           {}

// answer is what someone who has seen the cards says. It is false if they have seen no such thing.
func (w *witness) answer(q *engine.CardQuestion) (engine.Command, bool) {
	cmd := engine.Command{Actor: q.Who, Verb: realdeck.VerbName, Decision: q.Decision}
	switch q.Kind {
	case engine.AskFlip, engine.AskCut:
		if len(w.flips) > 0 {
			cmd.Cards.Add(w.flips.Take(0))
		}
	case engine.AskCards:
		isAsked := func(turned engine.TurnUpCall) bool {
			return turned.Who == q.Who && turned.Task == q.Task && len(turned.Cards) == q.Count
		}
		if i := slices.IndexFunc(w.turned, isAsked); i >= 0 {
			cmd.Cards = w.turned[i].Cards
			w.turned = slices.Delete(w.turned, i, i+1)
		}
	case engine.AskNumber:
		cmd.Number = w.countBlocked(q)
		return cmd, true
	}
	return cmd, len(cmd.Cards) > 0
}

// countBlocked reads the question as a player would: it names a pile and some wounds.
func (w *witness) countBlocked(q *engine.CardQuestion) int {
	which, wounds, _ := strings.Cut(strings.TrimSuffix(q.Why, "."), ": ")
	pile := w.drawn
	for _, h := range w.holdingsFirst {
		if h.Owner == q.Who && h.Zone != "" && strings.Contains(which, "your "+strings.ToLower(h.Label)) {
			pile = *h.Pile
		}
	}
	blocked := 0
	for _, held := range pile {
		if slices.ContainsFunc(must(card.ParsePile(wounds)), func(c card.Card) bool { return c.Rank() == held.Rank() }) {
			blocked++
		}
	}
	return blocked
}

// A shadow is a dealt game, and a game with real cards that is told only what the first one shows.
type shadow struct {
	*testing.T
	setup
	dealt, real engine.State
	// questions counts those that the real game has asked.
	questions int
}

const movesPerGame = 150

func TestARealTableShadowsADealtOne(t *testing.T) {
	eachSeed(t, 18, 3000, func(t *testing.T, seed int) {
		s := &shadow{T: t, setup: setupFor(seed)}
		if !s.begin() {
			t.Skip("a power was at work as the game was made")
		}
		for range movesPerGame {
			cmd, found := s.nextCommand(s.dealt)
			if found && s.isShadowable(&cmd) {
				s.play(cmd)
			}
		}
		if s.questions == 0 && s.dealt.Shared().Deck.Shuffles > 0 {
			t.Error("a whole deck was played, and no card was asked for")
		}
	})
}

func (s *shadow) begin() bool {
	s.dealt = must(s.rules.New(s.mode.ID, s.options, &engine.Env{Chance: s.rng}))
	env := &engine.Env{Chance: s.rng}
	s.real = realdeck.Begin(s.dealt.Clone(), realdeck.Bots{}, nil, env)
	discards := s.dealt.Shared().Deck.Discards
	_, hasOpeningFlip := gameOf(s.dealt).(engine.OpeningFlipHost)
	powerDiscarded := len(discards) > 1 || len(discards) == 1 && !hasOpeningFlip
	// A real opening flip comes after the powers of a sample fight have begun, too late for a recall to take it.
	mayRecallFlip := hasOpeningFlip && s.hasRandomPowers && s.dealt.Waiting().Answer
	if powerDiscarded || mayRecallFlip {
		return false
	}
	s.answerAll(&witness{flips: slices.Clone(discards)}, env)
	s.compare("the start")
	return true
}

// isShadowable leaves out what is meant to differ. An outcome names no card, a companion has Deckhand's cards, and
// for someone who comes or goes in the middle of an action, answers are given that depend on a hidden hand.
func (s *shadow) isShadowable(cmd *engine.Command) bool {
	leaves := slices.Contains([]string{engine.VerbLeave, engine.VerbSitOut, engine.VerbRetire}, cmd.Verb)
	if engine.NamesNoCards(cmd) || leaves && s.dealt.Waiting().Answer {
		return false
	}
	if s.hasUnseenRiposte() && cmd.Verb == "riposte" {
		return false
	}
	tried := s.dealt.Clone()
	seen := &witness{deck: &tried.Shared().Deck}
	tried.Do(cmd, &engine.Env{Chance: engine.NewSeeded(0), Real: seen})
	newcomer, _ := tried.Person(s.dealt.Shared().LastID + 1)
	if cmd.Verb == engine.VerbJoin || cmd.Verb == engine.VerbLeave {
		return len(seen.flips)+len(seen.turned) == 0
	}
	return !newcomer.Hero || newcomer.Summoner != engine.Nobody
}

// hasUnseenRiposte is whether a card that a Duelist could take has reached the discards with no name, as the twin from
// a second pack may. Nobody can know that it is there.
func (s *shadow) hasUnseenRiposte() bool {
	game, isShowdown := gameOf(s.dealt).(*showdown.State)
	if !isShowdown {
		return false
	}
	remembered := slices.Clone(game.LastOfSuit)
	for _, c := range game.Cast {
		remembered.Add(c.LostTo)
	}
	return slices.ContainsFunc(remembered, func(c card.Card) bool {
		return game.Deck.Discards.Has(c) && !s.real.Shared().Deck.Discards.Has(c)
	})
}

func (s *shadow) play(cmd engine.Command) {
	cmd.Decision = 0
	what := encode(cmd)
	told := s.withoutHiddenCards(cmd)
	seen := &witness{deck: &s.dealt.Shared().Deck, holdingsFirst: s.dealt.Clone().Holdings()}
	var dealtEvents, realEvents []engine.Event
	env := recording(s.rng, &dealtEvents)
	env.Real = seen
	s.dealt.Do(&cmd, env)
	if opener, hasFlip := gameOf(s.dealt).(engine.OpeningFlipHost); hasFlip && opener.AwaitsOpeningFlip() {
		opener.MakeOpeningFlip(env)
	}

	// A card that is named in the command is not asked for again.
	seen.turned = slices.DeleteFunc(seen.turned, func(turned engine.TurnUpCall) bool {
		return turned.Who == told.Actor && turned.Task == "turn up your card" && slices.Equal(turned.Cards, told.Cards)
	})
	env = recording(s.rng, &realEvents)
	if r := engine.Play(s.real, &told, env); r != nil {
		s.Fatalf("%s is refused with real cards: %v", encode(told), r)
	}
	s.answerAll(seen, env)
	if len(seen.flips) > 0 {
		s.Fatalf("after %s nobody was asked for %v", what, seen.flips)
	}
	if results(dealtEvents) != results(realEvents) {
		s.Fatalf("%s has the results\n%s\nbut with real cards\n%s", what, results(dealtEvents), results(realEvents))
	}
	s.compare(what)
}

// withoutHiddenCards is a command as it is given by someone who names only what they turn face up.
func (s *shadow) withoutHiddenCards(cmd engine.Command) engine.Command {
	source := s.real.SourceOf(&cmd)
	if source.AnyNumber {
		cmd.Number = len(cmd.Cards)
	}
	if source.AnyNumber || source.Unnamed > 0 || cmd.Verb == engine.VerbTakeCard || cmd.Verb == engine.VerbMoveCard {
		cmd.Cards = nil
	}
	return cmd
}

// answerAll restarts the table in the middle of some of the questions.
func (s *shadow) answerAll(seen *witness, env *engine.Env) {
	for s.real.Shared().Real.Question != nil {
		s.questions++
		if s.questions%8 == 1 {
			s.real = s.reloaded(s.real)
		}
		q := s.real.Shared().Real.Question
		cmd, known := seen.answer(q)
		if !known {
			s.Fatalf("nothing that the dealt game showed answers %s", encode(s.real.Shared().Real))
		}
		if r := engine.Play(s.real, &cmd, env); r != nil {
			s.Fatalf("%s is refused as the answer to %s: %v", encode(cmd), encode(q), r)
		}
	}
}

// results is the public outcome of some events: who, by which rule, and with what cards and sums.
func results(events []engine.Event) string {
	var lines []string
	for _, event := range events {
		if event.Tag != nil || event.Comparison != nil || event.Kind != "" {
			lines = append(lines, encode([]any{event.Kind, event.Actor, event.Tag, event.Rules, event.Comparison}))
		}
	}
	return strings.Join(lines, "\n")
}

// compare requires a spectator to see the same of both, except that some real discards have no name.
func (s *shadow) compare(after string) {
	dealt := s.dealt.View(engine.Viewer{})
	told := s.real.View(engine.Viewer{})
	sameDiscards := len(dealt.Discards) == len(told.Discards)+told.UnnamedDiscards
	if !sameDiscards || dealt.Discards.Missing(told.Discards) != card.None {
		s.Fatalf("after %s the discards are %v, not %v and %d", after, dealt.Discards, told.Discards, told.UnnamedDiscards)
	}
	dealt.Discards = nil
	told.Discards = nil
	told.UnnamedDiscards = 0
	told.Instructions = nil
	if s.hasUnseenRiposte() {
		for i := range dealt.Cast {
			dealt.Cast[i].Status = nil
			told.Cast[i].Status = nil
		}
	}
	if encode(dealt) != encode(told) {
		s.Fatalf("after %s a spectator sees\n%s\nbut with real cards\n%s", after, encode(dealt), encode(told))
	}
}
