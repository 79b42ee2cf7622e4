package suits_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (tb *table) notice(actor engine.ID) engine.Prompt {
	if notice := tb.View(seat(actor)).Roles[0].Notice; notice != nil {
		return *notice
	}
	return engine.Prompt{}
}

func TestAHeroWhoCannotPlayAsUsualIsToldWhy(t *testing.T) {
	hold := &engine.Command{Actor: engine.GM, Verb: "add-effect", Name: "held", Targets: []engine.ID{1}}
	for title, cmd := range map[string]*engine.Command{
		"":                     command(1, "discard", "4s"),
		"You are down":         command(engine.GM, "kill", "", 1),
		"You are sitting out":  command(engine.GM, "sit-out", "", 1),
		"You have retired":     command(engine.GM, "retire", "", 1),
		"You are held":         hold,
		"You are out of cards": command(1, "attack", "Kh 9s Qd 4s", 3),
	} {
		tb := newTable(t, tuned(), wren+","+odo+","+ogre)
		tb.play(command(engine.GM, "fight", ""), "")
		tb.play(cmd, "")
		equal(t, "the notice", tb.notice(1).Title, title)
	}
}

func TestAVisionStaysInSightUntilTheNextMove(t *testing.T) {
	tb := newTable(t, nil, ilyra)
	tb.play(command(1, "scry", "7c"), "2h")
	tb.play(command(1, "pass", ""), "")
	tb.play(&engine.Command{Actor: 1, Verb: "ask", Text: "Is it trapped?"}, "")
	tb.play(&engine.Command{Actor: engine.GM, Verb: "reply", Targets: []engine.ID{1}, Text: "Twice."}, "")
	tb.play(checkOn("lore", 8), "")
	equal(t, "the notice", tb.notice(1).Text.String(), "You asked “Is it trapped?” The true answer: Twice.")
	tb.play(command(1, "play", "5h"), "")
	equal(t, "the notice afterwards", tb.notice(1).Title, "")
}
