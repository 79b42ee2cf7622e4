package table

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// messageLines makes a person's words the lines of an event. Blank words give none, and too many are refused.
func messageLines(text string) ([]engine.Text, error) {
	if refusal := engine.CheckText(text); refusal != nil {
		return nil, fault.FromRefusal(refusal)
	}
	text = strings.TrimSpace(strings.Map(controlToSpace, text))
	if text == "" {
		return nil, nil
	}
	return []engine.Text{engine.Say("%v", text)}, nil
}

func controlToSpace(r rune) rune {
	if r != '\n' && unicode.IsControl(r) {
		return ' '
	}
	return r
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

// postLines is messageLines for a post, which may be longer, and has a line for each paragraph.
func postLines(text string) ([]engine.Text, error) {
	if utf8.RuneCountInString(text) > MaxPost {
		return nil, fault.Refuse("A post can have at most %d characters.", MaxPost)
	}
	var lines []engine.Text
	for _, paragraph := range blankLine.Split(strings.Map(controlToSpace, text), -1) {
		if trimmed := strings.TrimSpace(paragraph); trimmed != "" {
			lines = append(lines, engine.Say("%v", trimmed))
		}
	}
	if len(lines) > MaxParagraphs {
		return nil, fault.Refuse("A post can have at most %d paragraphs.", MaxParagraphs)
	}
	return lines, nil
}

// speaker is whom a message is shown as coming from. A spectator has a name and no ID.
func (r *room) speaker(st *seat, ask *wire.Ask) (engine.Member, error) {
	switch {
	case ask.As != nil:
		return r.voicedByGM(st, ask.As)
	case ask.Character != engine.Nobody && ask.Character != engine.GM:
		return r.actor(ask.Character), r.mayRun(st, ask.Character)
	case r.isGM(st):
		return engine.Member{ID: engine.GM, Name: r.name(st), Face: "gm"}, nil
	}
	speaker := engine.Member{Name: r.name(st)}
	if runs := r.runs(st); len(runs) > 0 {
		speaker.ID = runs[0]
		speaker.Face = r.actor(runs[0]).Face
	}
	return speaker, nil
}

// voicedByGM is someone in the story who is no character of the game.
func (r *room) voicedByGM(st *seat, as *wire.Speaker) (engine.Member, error) {
	speaker := engine.Member{ID: engine.GM, Name: strings.TrimSpace(as.Name), Face: as.Face}
	if err := r.mayRun(st, engine.GM); err != nil {
		return speaker, err
	}
	return speaker, fault.FromRefusal(cmp.Or(engine.CheckFace(speaker.Face), engine.CheckName(speaker.Name)))
}

// chat sends a message to the table, a whisper, or with Post an addition to the story.
func (s *step) chat(st *seat, ask *wire.Ask) error {
	if ask.Post {
		return s.post(st, ask)
	}
	to, words, err := s.room.readWhisper(st, ask)
	if err != nil {
		return err
	}
	event, err := s.room.speech(st, ask, words, messageLines)
	switch {
	case err != nil:
		return err
	case ask.As != nil:
		return fault.Refuse("Only a post can be spoken as someone else.")
	case len(to) > 0:
		return s.whisper(st, event, to)
	}
	event.Kind = wire.KindChat
	s.log(event)
	return nil
}

func (s *step) post(st *seat, ask *wire.Ask) error {
	event, err := s.room.speech(st, ask, ask.Text, postLines)
	if err != nil {
		return err
	}
	if len(ask.To) > 0 {
		return errWhisperedPost
	}
	if err := s.room.checkPostIsNoWhisper(st, ask.Text); err != nil {
		return err
	}
	if event.Actor == engine.Nobody {
		return fault.Refuse("Only the GM and the heroes add to the story. You can still chat.")
	}
	s.room.LastPostAt = s.now
	event.Kind = wire.KindPost
	s.log(event)
	return nil
}

// speech is an event, of no kind as yet, in which a seat says some words.
func (r *room) speech(
	st *seat, ask *wire.Ask, words string, toLines func(string) ([]engine.Text, error),
) (engine.Event, error) {
	lines, err := toLines(words)
	if err != nil {
		return engine.Event{}, err
	}
	speaker, err := r.speaker(st, ask)
	if err != nil {
		return engine.Event{}, err
	}
	if len(lines) == 0 {
		return engine.Event{}, fault.Refuse("Type something to say.")
	}
	return engine.Event{Actor: speaker.ID, Face: speaker.Face, Head: engine.Strong(speaker.Name), Lines: lines}, nil
}
