package enginetest_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

// Each bug is named by the words that its failure must contain.
const (
	losesACard     = "not conserved"
	viewLeaks      = "show in its view"
	viewsMix       = "another seat's view shows"
	refusalLeaks   = "show in a preview or refusal"
	eventLeaks     = "an event shows the hidden"
	viewWrites     = "changed the game"
	shallowClone   = "a clone changed"
	logMatters     = "no log played differently"
	noFallback     = "has no Fallback"
	listsFalseMove = "a listed move is refused"
	junkPanics     = "panic: junk"
)

type buggyRules struct {
	engine.Rules
	bug string
}

func (r buggyRules) New(mode string, options engine.Options, env *engine.Env) (engine.State, error) {
	s, err := r.Rules.New(mode, options, env)
	return buggy{s, r.bug}, err
}

func (r buggyRules) Load(saved engine.Saved) (engine.State, error) {
	s, err := r.Rules.Load(saved)
	return buggy{s, r.bug}, err
}

// buggy is a real game with one bug added.
type buggy struct {
	engine.State
	bug string
}

func (b buggy) top() card.Pile { return b.Shared().Deck.Cards[:min(3, len(b.Shared().Deck.Cards))] }

func (b buggy) Clone() engine.State {
	if b.bug == shallowClone {
		return b
	}
	return buggy{b.State.Clone(), b.bug}
}

func (b buggy) Check(cmd *engine.Command) *engine.Refusal {
	if b.bug == junkPanics && cmd.Number < 0 {
		panic("junk")
	}
	r := b.State.Check(cmd)
	if b.bug == refusalLeaks && r != nil {
		r.Reason += b.top().String()
	}
	return r
}

func (b buggy) Do(cmd *engine.Command, env *engine.Env) {
	b.State.Do(cmd, env)
	switch {
	case b.bug == losesACard:
		b.Shared().Deck.Cards.Take(0)
	case b.bug == eventLeaks:
		env.Log(engine.Event{Head: engine.Cards(b.top(), " ")})
	case b.bug == logMatters && env.Logging():
		b.Shared().Serial++
	}
}

func (b buggy) View(viewer engine.Viewer) engine.View {
	view := b.State.View(viewer)
	switch b.bug {
	case viewLeaks:
		view.Phase = b.top().String()
	case viewsMix:
		if len(viewer.Watches) > 0 && len(view.Cast[0].Slots) > 0 {
			view.Cast[0].Slots[0] = "seen"
		}
	case viewWrites:
		b.Shared().Serial++
	case listsFalseMove:
		view.Roles = append(view.Roles, engine.Role{Moves: []engine.Move{{Label: "Dance", Group: engine.GroupAction}}})
	}
	return view
}

func (b buggy) Fallback(actor engine.ID) (engine.Command, bool) {
	cmd, found := b.State.Fallback(actor)
	return cmd, found && b.bug != noFallback
}

// failureCatcher keeps the failure that would end a test.
type failureCatcher struct {
	testing.TB
	failure chan string
}

func (v failureCatcher) Fatalf(format string, args ...any) {
	v.failure <- fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func TestEachKindOfBugIsCaught(t *testing.T) {
	t.Setenv("DECKHAND_SEED", "")
	rules, err := pack.Builtin(games.All[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, bug := range []string{
		losesACard, viewLeaks, viewsMix, refusalLeaks, eventLeaks, viewWrites, shallowClone,
		logMatters, noFallback, listsFalseMove, junkPanics,
	} {
		v := failureCatcher{t, make(chan string, 1)}
		go func() {
			defer close(v.failure)
			enginetest.Run(v, enginetest.Config{Rules: buggyRules{rules, bug}})
		}()
		failure := <-v.failure
		if !strings.Contains(failure, bug) || !strings.Contains(failure, "DECKHAND_SEED=") {
			t.Errorf("want %q, got: %s", bug, failure)
		}
	}
}
