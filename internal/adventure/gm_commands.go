package adventure

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// The story acts on the game only by giving it commands as the GM. engine/adventure_verbs.go lists them.

// checkAsGM says why the game would refuse a command from the GM, or returns nil.
func (s *State) checkAsGM(cmd engine.Command) *engine.Refusal {
	cmd.Actor = engine.GM
	return engine.Check(s.State, &cmd)
}

// playAsGM gives the game a command from the GM, and returns the refusal if there is one.
// The game tags such commands as overrides in the log. These are the story's own doing, so the tag is removed.
func (s *State) playAsGM(cmd engine.Command, env *engine.Env) *engine.Refusal {
	cmd.Actor = engine.GM
	untagged := *s.withArrangedDraws(env)
	if env.Logging() {
		untagged.OnEvent = func(event engine.Event) {
			if event.Tag != nil && event.Tag.Text == engine.TagOverride {
				event.Tag = nil
			}
			env.Log(event)
		}
	}
	return engine.Play(s.State, &cmd, &untagged)
}

// playOrReport is playAsGM for a step that the players expect. If the game refuses it, the log tells them why.
func (s *State) playOrReport(cmd engine.Command, env *engine.Env) {
	if r := s.playAsGM(cmd, env); r != nil {
		reportRefusal(r, env)
	}
}

func reportRefusal(r *engine.Refusal, env *engine.Env) {
	env.Log(engine.Event{Face: "gm", Head: engine.Say("The story skips a step. %v", r.Reason)})
}

// retitled gives the next event another head, where the game's own would not fit the story.
func retitled(env *engine.Env, head string) *engine.Env {
	if !env.Logging() {
		return env
	}
	return &engine.Env{Chance: env.Chance, Real: env.Real, OnEvent: func(event engine.Event) {
		if head != "" {
			event.Head = engine.Say("%v", head)
			event.Notable = false
			head = ""
		}
		env.Log(event)
	}}
}

func withoutLog(env *engine.Env) *engine.Env { return &engine.Env{Chance: env.Chance, Real: env.Real} }

func commandOn(verb string, id engine.ID, number int) engine.Command {
	return engine.Command{Verb: verb, Targets: []engine.ID{id}, Number: number}
}
