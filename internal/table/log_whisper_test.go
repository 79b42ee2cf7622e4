package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAMessageThatLooksLikeAWhisperIsNeverForEveryone(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	heard := func(word string) (counts []int) {
		for _, c := range []*client{gm, annPlayer, bobPlayer} {
			counts = append(counts, len(c.do(wire.Ask{Type: wire.AskSearch, Text: word}).Entries))
		}
		return counts
	}
	annPlayer.do(say("＠bób\u3000plums"))
	f.equal("to Bob", heard("plums"), []int{0, 1, 1})
	annPlayer.do(say("/w the gm pears"))
	f.equal("to the GM", heard("pears"), []int{1, 1, 0})
	annPlayer.do(say("\u200b@GM, @Bob: figs"))
	f.equal("to both", heard("figs"), []int{1, 1, 1})
	for _, ask := range []wire.Ask{
		say("＠Rob limes"), say("/msg limes"), say("@Bob @Rob limes"), say("@Ann limes"), post("@Bob limes", nil),
	} {
		if annPlayer.conn.Ask(f.Context(), &ask).Refusal == nil {
			t.Errorf("%q was sent", ask.Text)
		}
	}
	f.equal("refused", heard("limes"), []int{0, 0, 0})
	annPlayer.do(post("@ Pick the lock", nil))
	f.equal("an action in a post", heard("lock"), []int{1, 1, 1})
}

func TestAMistypedWhisperIsRefused(t *testing.T) {
	_, gm, annPlayer, bobPlayer := seated(t)
	for _, text := range []string{"/t Bob secret", "/r secret", "/wisper bob secret", `\w bob secret`} {
		annPlayer.refused(say(text), "To whisper, write @")
	}
	for _, text := range []string{"/w Nob secret", "@Bbo did it", "/t Bob secret"} {
		annPlayer.refused(post(text, nil), "looks like a whisper")
	}
	annPlayer.do(say("/gm secret"))
	gm.reads(1, "whisper|Ann to the GM|secret")
	bobPlayer.reads(0, "secret")
	annPlayer.do(say("/me waves"))
	annPlayer.do(post("@(Ogre) waves", nil))
	bobPlayer.reads(2, "waves")
}

func TestSomeoneAloneAtATableCanPostAnything(t *testing.T) {
	gm := newTable(t, engine.ModeTable).host
	gm.do(post("@Run", nil))
	gm.reads(1, "post|GM|@Run")
}
