package table

import (
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestASeatIsToldHowFarItHadGot(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	var none *wire.LastLook
	f.equal("on a first visit", f.join(hero("Cy")).update.Room.LastLook, none)
	gm.do(say("while she is here"))
	annPlayer.leave()
	last := annPlayer.entries[len(annPlayer.entries)-1].Seq
	gm.do(say("while she is out"))
	f.restart(time.Hour)
	want := &wire.LastLook{Seq: last, Away: time.Hour.Milliseconds()}
	f.equal("on another device", f.connect(annPlayer.secret).update.Room.LastLook, want)
	f.equal("while that is open", f.connect(annPlayer.secret).update.Room.LastLook, none)
}
