package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// maxPasses is far more than any action needs. It stops a game that keeps asking.
const maxPasses = 10000

// runner is a script being played.
type runner struct {
	*script
	state  engine.State
	chance cardQueue
	env    engine.Env
	words  vocabulary
	line   int
	// waiting is what the game waited for before the action in progress.
	waiting string
	// notes go with a failure of the present step.
	notes []string
}

func newRunner(s *script, log io.Writer) *runner {
	r := &runner{script: s, chance: cardQueue{cards: s.next}, line: s.lineOf("cast")}
	if s.Seed != nil {
		r.chance.seeded = engine.NewSeeded(uint64(*s.Seed))
	}
	if log == nil {
		log = io.Discard
	}
	r.env = engine.Env{Chance: &r.chance, OnEvent: func(event engine.Event) { PrintEvent(log, event) }}
	for _, name := range namesIn(s.setup) {
		r.words.phrases = append(r.words.phrases, name.Text)
	}
	return r
}

// catchPanic turns a lack of cards, or a game's panic, into a Failure.
func (r *runner) catchPanic(play func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case noCard:
			err = r.fail(cause.expected, cause.found)
		default:
			err = r.fail("the game to carry on", fmt.Sprintf("a bug in Deckhand: %v", cause))
		}
	}()
	return play()
}

func (r *runner) fail(expected, found string) error {
	return &Failure{File: r.file.Name, Line: r.line, Expected: expected, Found: found, Waiting: r.waiting, Notes: r.notes}
}

// arrange sets up the scenario's opening position.
func (r *runner) arrange() error {
	setup := r.rules.NewSetup()
	with := engine.Arrangement{Options: r.Options, Discards: r.Discards}
	r.file.Decode(r.setup, setup)
	if r.Packs != nil {
		with.Packs = *r.Packs
	}
	var err error
	r.state, err = setup.Arrange(with, &r.env)
	if err != nil {
		r.file.Fault(r.lineOfComplaint(err.Error()), "%v", err)
		return r.file.Err()
	}
	roster := r.state.Roster()
	for i, m := range roster {
		if refusal := engine.CheckNewcomer(roster[:i], m.Name); refusal != nil {
			r.file.Fault(r.lineOfComplaint(m.Name), "%v", refusal)
		}
	}
	return r.afterChange()
}

// afterChange learns any new names, notes who is awaited, and checks that no card was lost or copied.
func (r *runner) afterChange() error {
	r.words.addRoster(r.state.Roster())
	r.waiting = r.describeWait()
	if err := engine.CheckCards(r.state); err != nil {
		return r.fail("every card to be in one place", "a bug in Deckhand: "+err.Error())
	}
	return nil
}

func (r *runner) describeWait() string {
	wait := r.state.Waiting()
	if len(wait.Who) == 0 {
		return "nobody in particular"
	}
	names := make([]string, len(wait.Who))
	for i, id := range wait.Who {
		names[i] = r.nameOf(id)
	}
	if wait.What == "" {
		return text.List(names)
	}
	return text.List(names) + " to " + wait.What
}

func (r *runner) nameOf(id engine.ID) string {
	for _, m := range r.words.people {
		if m.ID == id && id != engine.GM {
			return m.Name
		}
	}
	return "the GM"
}

func (r *runner) play() error {
	if err := r.arrange(); err != nil {
		return err
	}
	for _, step := range r.steps {
		r.line, r.notes = step.line, nil
		if err := r.step(step); err != nil {
			return err
		}
	}
	r.notes = []string{"this was after the last step"}
	if err := r.playForced(); err != nil {
		return err
	}
	if unused := r.chance.unused(); len(unused) > 0 && r.Seed == nil {
		r.line, r.notes = r.chance.cards[0].line, nil
		return r.fail("every next card to be used", unused.String()+" unused")
	}
	return nil
}

func (r *runner) step(step step) error {
	if step.expect != nil {
		return r.expect(step.expect)
	}
	cmd, err := parseCommand(step.command, &r.words, r.rules)
	if err != nil {
		r.file.Fault(step.line, "%v", err)
		return r.file.Err()
	}
	text := yamlfile.Excerpt(step.command)
	refusal, err := r.passUntilLegal(&cmd, step.refused)
	switch {
	case err != nil:
		return err
	case step.refused && refusal == nil:
		return r.fail(text+" to be refused", "that it is legal")
	case step.refused:
		return nil
	case refusal != nil:
		return r.fail(text+" to be legal", "that it is refused: "+refusal.Error())
	}
	if cmd.Name != "" && !slices.Contains(r.words.phrases, cmd.Name) {
		r.words.phrases = append(r.words.phrases, cmd.Name)
	}
	r.notes = nil
	r.state.Do(&cmd, &r.env)
	return r.afterChange()
}

// passUntilLegal makes the passes and forced answers that stand in a command's way. If the command is still refused
// after them, it returns that refusal.
func (r *runner) passUntilLegal(cmd *engine.Command, toBeRefused bool) (*engine.Refusal, error) {
	for range maxPasses {
		refusal, err := r.check(cmd)
		if refusal == nil || err != nil {
			return nil, err
		}
		answer, forced := r.forced(cmd.Actor)
		if !forced {
			return refusal, nil
		}
		// Passing can carry a mistyped command far from its moment, so keep what was wrong with it then.
		if !toBeRefused && (r.notes == nil || answer.Actor == cmd.Actor) {
			const format = "before passing or answering for %s, the command was refused: %v"
			r.notes = []string{fmt.Sprintf(format, r.nameOf(answer.Actor), refusal)}
		}
		if err := r.answer(&answer); err != nil {
			return nil, err
		}
	}
	return nil, r.endless()
}

// check is engine.Check, making sure that asking changes nothing.
func (r *runner) check(cmd *engine.Command) (*engine.Refusal, error) {
	before, errBefore := r.state.Save()
	refusal := engine.Check(r.state, cmd)
	if refusal == nil {
		return nil, nil
	}
	after, errAfter := r.state.Save()
	if err := errors.Join(errBefore, errAfter); err != nil {
		return nil, r.fail("a game that can be saved", "a bug in Deckhand: "+err.Error())
	}
	if !bytes.Equal(before.State, after.State) {
		return nil, r.fail("a refused command to change nothing", "a bug in Deckhand: the game changed")
	}
	return refusal, nil
}

// playForced makes every pass and forced answer.
func (r *runner) playForced() error {
	for range maxPasses {
		answer, forced := r.forced(engine.Nobody)
		if !forced {
			return nil
		}
		if err := r.answer(&answer); err != nil {
			return err
		}
	}
	return r.endless()
}

func (r *runner) endless() error {
	return r.fail("the passes and forced answers to end", "a bug in Deckhand: they go on for ever")
}

// forced is the next pass or forced answer. That of the actor called last comes after the others', since the next
// step may be what they do instead.
func (r *runner) forced(last engine.ID) (engine.Command, bool) {
	awaited := slices.Clone(r.state.Waiting().Who)
	if i := slices.Index(awaited, last); i >= 0 {
		awaited = append(slices.Delete(awaited, i, i+1), last)
	}
	for _, id := range awaited {
		if answer, forced := r.state.Forced(id); forced {
			return answer, true
		}
	}
	return engine.Command{}, false
}

func (r *runner) answer(cmd *engine.Command) error {
	if refusal := engine.Play(r.state, cmd, &r.env); refusal != nil {
		expected := fmt.Sprintf("%s’s forced %q to be legal", r.nameOf(cmd.Actor), cmd.Verb)
		return r.fail(expected, "a bug in Deckhand: "+refusal.Error())
	}
	return r.afterChange()
}
