package table

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/whisper"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// messageLines makes a person's words the lines of an event: none if they are blank. It refuses too many.
func messageLines(text string) ([]engine.Text, error) {
	if r := engine.CheckText(text); r != nil {
		return nil, fault.FromRefusal(r)
	}
	if text = strings.TrimSpace(strings.Map(blankControl, text)); text == "" {
		return nil, nil
	}
	return []engine.Text{engine.Say("%v", text)}, nil
}

func blankControl(r rune) rune {
	if r != '\n' && unicode.IsControl(r) {
		return ' '
	}
	return r
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

// paragraphs is prose for a post.
func paragraphs(text string) ([]engine.Text, error) {
	if utf8.RuneCountInString(text) > MaxPost {
		return nil, fault.Refuse("A post can have at most %d characters.", MaxPost)
	}
	var lines []engine.Text
	for _, paragraph := range blankLine.Split(strings.Map(blankControl, text), -1) {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
			lines = append(lines, engine.Say("%v", paragraph))
		}
	}
	if len(lines) > MaxParagraphs {
		return nil, fault.Refuse("A post can have at most %d paragraphs.", MaxParagraphs)
	}
	return lines, nil
}

func (r *room) speaker(st *seat, ask *wire.Ask) (engine.Member, error) {
	speaker := engine.Member{Name: r.name(st)}
	switch runs := r.runs(st); {
	case ask.As != nil:
		speaker = engine.Member{ID: engine.GM, Name: strings.TrimSpace(ask.As.Name), Face: ask.As.Face}
		if err := r.mayRun(st, engine.GM); err != nil {
			return speaker, err
		}
		if refusal := engine.CheckFace(speaker.Face); refusal != nil {
			return speaker, fault.FromRefusal(refusal)
		}
		return speaker, fault.FromRefusal(engine.CheckName(speaker.Name))
	case ask.Character != engine.Nobody && ask.Character != engine.GM:
		return r.actor(ask.Character), r.mayRun(st, ask.Character)
	case r.isGM(st):
		speaker.ID, speaker.Face = engine.GM, "gm"
	case len(runs) > 0:
		speaker.ID, speaker.Face = runs[0], r.actor(runs[0]).Face
	}
	return speaker, nil
}

func (s *step) chat(st *seat, ask *wire.Ask) error {
	kind, split := wire.KindChat, messageLines
	if ask.Post {
		kind, split = wire.KindPost, paragraphs
	}
	to, words, err := s.room.audience(st, ask)
	if err != nil {
		return err
	}
	lines, err := split(words)
	if err != nil {
		return err
	}
	speaker, err := s.room.speaker(st, ask)
	switch {
	case err != nil:
		return err
	case len(lines) == 0:
		return fault.Refuse("Type something to say.")
	case ask.As != nil && !ask.Post:
		return fault.Refuse("Only a post can be spoken as someone else.")
	case ask.Post && len(to) > 0:
		return fault.Refuse("A post is for the whole table, so it cannot be whispered.")
	case ask.Post && speaker.ID == engine.Nobody:
		return fault.Refuse("Only the GM and the heroes add to the story. You can still chat.")
	case ask.Post:
		s.room.LastPostAt = s.now
	}
	event := engine.Event{Kind: kind, Actor: speaker.ID, Face: speaker.Face, Head: engine.Strong(speaker.Name), Lines: lines}
	if len(to) > 0 {
		return s.whisper(st, event, to)
	}
	s.log(event)
	return nil
}

// audience is whom a message is whispered to, if anyone, and its words. A misspelt name must not turn a secret into an announcement.
func (r *room) audience(from *seat, ask *wire.Ask) (to []engine.ID, words string, err error) {
	if len(ask.To) > 0 || !whisper.Marked(ask.Text) {
		return ask.To, ask.Text, nil
	}
	if refusal := engine.CheckText(ask.Text); refusal != nil && !ask.Post {
		return nil, "", fault.FromRefusal(refusal)
	}
	to, words, err = r.addressed(from, ask.Text)
	switch {
	case err == nil:
		return to, words, nil
	case ask.Post:
		// In the shorthand of solo play, @ starts an action.
		return nil, ask.Text, nil
	case errors.Is(err, whisper.ErrNobody):
		return nil, "", fault.Refuse("That was not sent. To whisper, write @, the name of someone else at this table, and then your words.")
	}
	return nil, "", fault.Refuse("That was not sent: %v. Spell the name as it is shown, with a colon after it.", err)
}

// addressed reads the names at the start of a whisper. Each must be the GM, or the character of another player.
func (r *room) addressed(from *seat, message string) (to []engine.ID, words string, err error) {
	var ids []engine.ID
	var people []string
	if !r.NoGM {
		ids, people = []engine.ID{engine.GM, engine.GM}, []string{"GM", "the GM"}
	}
	for _, m := range r.Cast {
		ids, people = append(ids, m.ID), append(people, m.Name)
	}
	places, words, err := whisper.Read(message, people)
	for _, place := range places {
		id := ids[place]
		if hearer := r.runner(id); hearer == nil || hearer == from || (id != engine.GM && r.isGM(hearer)) {
			return nil, "", whisper.ErrNobody
		}
		to = append(to, id)
	}
	return to, words, err
}

func (s *step) whisper(from *seat, event engine.Event, to []engine.ID) error {
	to = slices.Compact(slices.Sorted(slices.Values(to)))
	seats := []string{from.ID}
	for _, id := range to {
		hearer := s.room.runner(id)
		if hearer == nil {
			return fault.Refuse("That whisper is for someone who is not at this table.")
		}
		seats = append(copyWithout(seats, hearer.ID), hearer.ID)
	}
	event.Kind, event.Head = wire.KindWhisper, engine.Say("%v to %v", event.Head, s.room.names(to))
	s.log(event, seats...)
	return nil
}
