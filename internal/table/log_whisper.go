package table

import (
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/whisper"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// readWhisper gives whom a message is whispered to, if anyone, and its words.
// It refuses what it cannot read, since a misspelt name or command must not turn a secret into an announcement.
func (r *room) readWhisper(from *seat, ask *wire.Ask) (to []engine.ID, words string, err error) {
	if len(ask.To) > 0 || !whisper.Marked(ask.Text) {
		return ask.To, ask.Text, nil
	}
	if refusal := engine.CheckText(ask.Text); refusal != nil {
		return nil, "", fault.FromRefusal(refusal)
	}
	to, words, err = r.readRecipients(from, ask.Text)
	switch {
	case err == nil:
		return to, words, nil
	case errors.Is(err, whisper.ErrNobody), errors.Is(err, whisper.ErrUnknownCommand):
		return nil, "", fault.Refuse(
			"That was not sent. To whisper, write @, the name of someone else at this table, and then your words.")
	}
	return nil, "", fault.Refuse("That was not sent: %v. Spell the name as it is shown, with a colon after it.", err)
}

// readRecipients reads the names at the start of a whisper. Each must be the GM, or the character of another player.
func (r *room) readRecipients(from *seat, message string) (to []engine.ID, words string, err error) {
	var ids []engine.ID
	var people []string
	if !r.NoGM {
		ids = append(ids, engine.GM, engine.GM)
		people = append(people, "GM", "the GM")
	}
	for _, m := range r.Cast {
		ids = append(ids, m.ID)
		people = append(people, m.Name)
	}
	indexes, words, err := whisper.Read(message, people)
	for _, i := range indexes {
		if !r.canWhisperTo(from, ids[i]) {
			return nil, "", whisper.ErrNobody
		}
		to = append(to, ids[i])
	}
	return to, words, err
}

func (r *room) canWhisperTo(from *seat, id engine.ID) bool {
	hearer := r.runner(id)
	if hearer == nil || hearer == from {
		return false
	}
	return id == engine.GM || !r.isGM(hearer)
}

func (s *step) whisper(from *seat, event engine.Event, to []engine.ID) error {
	to = slices.Compact(slices.Sorted(slices.Values(to)))
	seats := []string{from.ID}
	for _, id := range to {
		hearer := s.room.runner(id)
		if hearer == nil {
			return fault.Refuse("That whisper is for someone who is not at this table.")
		}
		if !slices.Contains(seats, hearer.ID) {
			seats = append(seats, hearer.ID)
		}
	}
	event.Kind = wire.KindWhisper
	event.Head = engine.Say("%v to %v", event.Head, s.room.names(to))
	s.log(event, seats...)
	return nil
}

var errWhisperedPost = fault.Refuse("A post is for the whole table, so it cannot be whispered.")

// checkPostIsNoWhisper refuses a post that starts as a whisper does, at a table where someone else could read it.
func (r *room) checkPostIsNoWhisper(from *seat, text string) error {
	someoneElse := r.find(func(st *seat) bool { return st != from && !st.isDisplay() })
	if someoneElse == nil || !whisper.Marked(text) {
		return nil
	}
	if _, _, err := r.readRecipients(from, text); err == nil {
		return errWhisperedPost
	}
	if whisper.IsLonelogAction(text) {
		return nil
	}
	return fault.Refuse(
		"That looks like a whisper, so it was not posted. Whisper in the chat, or for an action put a space after the @.")
}
