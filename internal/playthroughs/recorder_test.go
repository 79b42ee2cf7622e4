package playthroughs

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

// viewInterval is the number of moves between two recorded views.
const viewInterval = 7

// A recorder plays one game and writes down its log, and now and then the view of the seat that is about to move.
type recorder struct {
	t      *testing.T
	rules  engine.Rules
	state  engine.State
	env    engine.Env
	random *engine.Seeded
	moves  int
	text   strings.Builder
}

func newRecorder(t *testing.T, gameID, mode string, seed uint64) *recorder {
	t.Helper()
	game, _ := games.Find(gameID)
	rules, err := pack.Builtin(game)
	if err != nil {
		t.Fatal(err)
	}
	stories, err := adventure.Included(game)
	if err != nil {
		t.Fatal(err)
	}
	r := &recorder{t: t, rules: adventure.Wrap(rules, stories...), random: engine.NewSeeded(seed)}
	r.env = engine.Env{Chance: r.random, OnEvent: r.writeEvent}
	r.state, err = r.rules.New(mode, nil, &r.env)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *recorder) join(class engine.Class) engine.ID {
	name := engine.FreeName(r.state.Roster(), class.Names[0], false)
	r.play(engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: name, Args: map[string]string{"class": class.ID}})
	return r.state.Shared().LastID
}

func (r *recorder) play(cmd engine.Command) {
	r.moves++
	if r.moves%viewInterval == 0 {
		r.writeView(&cmd)
	}
	r.writeLine("> %d %s", cmd.Actor, cmd.Verb)
	if refusal := engine.Play(r.state, &cmd, &r.env); refusal != nil {
		r.t.Fatalf("move %d, %+v, is refused: %v", r.moves, cmd, refusal)
	}
}

func (r *recorder) writeLine(format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	r.text.WriteString(strings.TrimRight(line, " ") + "\n")
}

// writeEvent spells out secrets too, and then says what a spectator reads in their place.
func (r *recorder) writeEvent(event engine.Event) {
	head := event.Head.String()
	if event.Kind != "" {
		head = event.Kind + ": " + head
	}
	if event.Tag != nil {
		head += " [" + event.Tag.Text + "]"
	}
	if len(event.Rules) > 0 {
		head += " (" + strings.Join(event.Rules, ", ") + ")"
	}
	r.writeLine("%s", head)
	for _, line := range event.Lines {
		r.writeLine("    %s", line)
	}
	public, visible := event.For(engine.Viewer{})
	if !visible {
		r.writeLine("    only for %v", event.Only)
	} else if !event.Public() {
		r.writeLine("    others read: %s %v", public.Head, public.Lines)
	}
}

// writeView gives the prompt and moves of a command's actor, and the preview of that command.
func (r *recorder) writeView(cmd *engine.Command) {
	viewer := engine.Viewer{Runs: []engine.ID{cmd.Actor}, Odds: true}
	view := r.state.View(viewer)
	r.writeLine("| %s", view.Phase)
	for _, role := range view.Roles {
		prompt := view.Prompt
		if role.Prompt != nil {
			prompt = *role.Prompt
		}
		r.writeLine("| %s: %s", prompt.Title, prompt.Text)
		for _, move := range role.Moves {
			r.writeLine("| - %s", describeMove(move))
		}
	}
	preview := engine.PreviewOf(r.state, cmd, viewer)
	if len(preview.Button) > 0 {
		r.writeLine("| preview: %s / %s / %s", preview.Button, preview.Headline, preview.Detail)
	}
}

func describeMove(move engine.Move) string {
	if move.Refusal != nil {
		return move.Label + ": " + move.Refusal.Error()
	}
	if move.Cards == nil {
		return move.Label
	}
	var cards []string
	for _, option := range move.Cards.Options {
		words := strings.Fields(option.Card.Pretty() + " " + option.Badge + " " + option.Note)
		cards = append(cards, strings.Join(words, " "))
	}
	return move.Label + ": " + strings.Join(cards, ", ")
}
