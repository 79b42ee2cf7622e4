package table

import (
	"bytes"
	"compress/gzip"
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/notify"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// These tests have no sender. They read the outbox as one would, and nothing is dialled.

const topicURL = "https://ntfy.sh/secret-"

func webhook(topic string) wire.Ask { return wire.Ask{Type: wire.AskNotify, URL: topicURL + topic} }

func groupWebhook() wire.Ask {
	return wire.Ask{Type: wire.AskNotify, URL: topicURL + "group", Group: true}
}

func (f *fixture) claimNotices() []store.Notice {
	now := f.clock.now.UnixMilli()
	claimed, err := f.store.ClaimNotices(f.Context(), now, now+1000, 100)
	f.check(err)
	return claimed
}

// tells lets time pass, and checks what would then be sent, each as "topic: text".
func (f *fixture) tells(after time.Duration, want ...string) {
	f.Helper()
	f.clock.advance(after)
	var sent []string
	for _, notice := range f.claimNotices() {
		review, err := f.hub.ReviewNotice(f.Context(), notice)
		f.check(err)
		if review.Wait > 0 {
			f.check(f.store.PostponeNotice(notice, f.clock.now.Add(review.Wait).UnixMilli()))
			continue
		}
		f.check(f.store.FinishNotice(notice))
		if review.Target != nil {
			words := strings.Replace(review.Message.Text, review.Message.Title, "T", 1)
			sent = append(sent, strings.TrimPrefix(review.Target.URL, topicURL)+": "+words)
		}
	}
	slices.Sort(sent)
	f.equal("notices", sent, want)
}

const annsMove = "ann: It is your move at T, as Ann."

func TestNoticeOnceForATurn(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	annPlayer.do(webhook("ann"))
	annPlayer.leave()
	f.tells(time.Minute)
	gm.do(question(ann))
	f.tells(notify.Grace - time.Millisecond)
	f.restart(0)
	f.tells(time.Millisecond, annsMove)
	gm.do(say("Ann?"))
	annPlayer.open()
	annPlayer.do(webhook("ann"))
	annPlayer.leave()
	f.restart(time.Minute)
	f.tells(time.Hour)

	gm.do(wire.Ask{Type: wire.AskAnswerFor, Character: ann})
	gm.do(question(ann))
	f.tells(notify.Grace, annsMove)

	gm.do(wire.Ask{Type: wire.AskAnswerFor, Character: ann})
	gm.do(question(ann))
	gm.do(wire.Ask{Type: wire.AskAnswerFor, Character: ann})
	f.tells(time.Hour)
}

func TestNoticeWaitsUntilTheSeatLeaves(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	annPlayer.do(webhook("ann"))
	gm.do(question(ann))
	f.tells(time.Hour)
	annPlayer.leave()
	f.tells(time.Second)
	annPlayer.open()
	f.tells(notify.Grace)
	f.store.elsewhere = []string{annPlayer.seat()}
	annPlayer.leave()
	f.tells(notify.Grace)
	f.store.elsewhere = nil
	f.tells(recheckPresent, annsMove)
}

func TestANoticeWaitsAWeekForATableThatCannotBeOpened(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	annPlayer.do(webhook("ann"))
	annPlayer.leave()
	gm.do(question(ann))
	latest := gm.conn.table.snapshot
	f.check(f.store.Commit(&store.Step{
		Table: f.id, Number: latest.stepNumber + 1, LastEntry: latest.lastEntry, Room: []byte(`{"format":99}`),
	}))
	f.clock.advance(notify.Grace)
	notice := f.claimNotices()[0]
	for _, wait := range []time.Duration{recheckUnreadable, 0} {
		review, err := f.hub.ReviewNotice(f.Context(), notice)
		f.check(err)
		f.equal("the review", review, notify.Review{Wait: wait})
		notice.About -= noticeLifetime.Milliseconds()
	}
}

func TestReminderComesOnceAndInProportion(t *testing.T) {
	for _, c := range []struct {
		deadline, reminder time.Duration
		first, second      string
	}{
		{8 * time.Second, 6 * time.Second, "5 seconds", "2 seconds"},
		{24 * time.Hour, 18 * time.Hour, "24 hours", "6 hours"},
	} {
		t.Run(c.first, func(t *testing.T) {
			f, gm, annPlayer, _ := seated(t)
			gm.do(settings(wire.Settings{Deadline: int(c.deadline.Seconds())}))
			gm.do(groupWebhook())
			annPlayer.do(webhook("ann"))
			annPlayer.leave()
			gm.do(question(ann))
			left := " The deadline is in " + c.first + "."
			f.tells(notify.Grace, annsMove+left, "group: Waiting for Ann at T."+left)
			f.tells(c.reminder - notify.Grace - time.Millisecond)
			gm.do(webhook("gm"))
			reminder := ": Reminder: T is still waiting for Ann. The deadline is in " + c.second + "."
			f.tells(time.Millisecond, "ann"+reminder, "group"+reminder)
			gm.do(webhook("other"))
			f.tells(time.Second)
		})
	}
}

// In Four Suits the heroes' turns overlap, and one hero's attack interrupts the others'.
func TestNoticesOfOverlappingTurns(t *testing.T) {
	t.Parallel()
	f := realTable(t, games.All[0], engine.ModeSample, 1)
	gm := f.host
	waiting := gm.sees().Game.Waiting
	absent := f.join(wire.Join{})
	gm.do(wire.Ask{Type: wire.AskAssign, Character: waiting[0], Seat: absent.seat()})
	absent.do(webhook("absent"))
	gm.do(groupWebhook())
	absent.leave()
	r := gm.conn.table.room
	f.tells(notify.Grace, "absent: It is your move at T, as "+r.actor(waiting[0]).Name+".",
		"group: Waiting for "+r.names(waiting)+" at T.")
	moves := 0
	for ; moves < 50 && !slices.Equal(gm.sees().Game.Waiting, waiting[:1]); moves++ {
		awaited := gm.sees().Game.Waiting
		if next := awaited[len(awaited)-1]; !gm.conn.table.room.isBot(next) {
			gm.do(wire.Ask{Type: wire.AskPlayForMe, Character: next})
		}
		f.tells(time.Minute)
	}
	if moves == 0 || moves == 50 {
		t.Fatalf("the others made %d moves", moves)
	}
	gm.do(wire.Ask{Type: wire.AskUndo, Version: gm.sees().Room.Undo.Version})
	f.tells(time.Minute)
}

func TestTargetsStayPrivate(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	annPlayer.refused(groupWebhook(), "Only the GM")
	annPlayer.refused(wire.Ask{Type: wire.AskNotify, URL: "https://example.test/a"}, "a Discord webhook")
	annPlayer.do(webhook("ann"))
	gm.do(groupWebhook())
	f.equal("Ann's", annPlayer.sees().Room.Notices, &wire.Notices{Webhook: "ntfy"})
	f.equal("the GM's", gm.sees().Room.Notices, &wire.Notices{Group: "ntfy"})
	f.equal("Bob's", bobPlayer.sees().Room.Notices, (*wire.Notices)(nil))
	gm.do(wire.Ask{Type: wire.AskHandOver, Seat: bobPlayer.seat()})
	f.equal("the new GM's", bobPlayer.sees().Room.Notices, &wire.Notices{Group: "ntfy"})
	var file bytes.Buffer
	f.check(f.hub.Export(f.Context(), f.id, &file))
	_, err := file.ReadString('\n')
	f.check(err)
	unzipped, err := gzip.NewReader(&file)
	f.check(err)
	exported, err := io.ReadAll(unzipped)
	f.check(err)
	all := string(exported) + gm.received + annPlayer.received + bobPlayer.received
	f.equal("an address was given out", strings.Contains(all, "secret-"), false)
}

func TestTargetsGoWithTheirSeat(t *testing.T) {
	claim := func(f *fixture) {
		f.join(wire.Join{Claim: ann})
		f.host.do(wire.Ask{Type: wire.AskResolve, Ref: f.host.sees().Room.Requests[0].Ref, Approve: true})
	}
	for name, end := range map[string]func(*fixture, *client){
		"cleared":  func(_ *fixture, c *client) { c.do(wire.Ask{Type: wire.AskNotify}) },
		"removed":  func(f *fixture, c *client) { f.host.do(wire.Ask{Type: wire.AskRemove, Seat: c.seat()}) },
		"relinked": func(f *fixture, c *client) { f.host.do(wire.Ask{Type: wire.AskRelink, Seat: c.seat()}) },
		"claimed":  func(f *fixture, _ *client) { claim(f) },
		"claimed from a seat that stays": func(f *fixture, c *client) {
			c.do(newHero("Cy", ""))
			f.host.do(wire.Ask{Type: wire.AskAssign, Character: ann, Seat: f.host.seat()})
			claim(f)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f, gm, annPlayer, _ := seated(t)
			annPlayer.do(webhook("ann"))
			gm.do(question(ann))
			end(f, annPlayer)
			f.equal("notices", gm.conn.table.room.Notices, (*notices)(nil))
			f.tells(time.Hour)
		})
	}
}

func TestTestsAndTargetsThatAreGone(t *testing.T) {
	f, _, annPlayer, bobPlayer := seated(t)
	test := wire.Ask{Type: wire.AskNotifyTest}
	annPlayer.refused(test, "nowhere to send")
	annPlayer.do(webhook("ann"))
	for range testBurst {
		annPlayer.do(test)
	}
	annPlayer.refused(test, "many tests")
	f.tells(testInterval, "ann: This is a test. Notices from T will come here.")
	annPlayer.do(test)
	f.check(f.hub.TargetGone(f.Context(), f.claimNotices()[0]))
	const lost = "Your ntfy webhook no longer works, and was removed."
	f.equal("notices", annPlayer.sees().Room.Notices, &wire.Notices{Lost: lost})
	annPlayer.reads(1, lost)
	bobPlayer.reads(0, lost)
	annPlayer.do(wire.Ask{Type: wire.AskNotify, Ref: wire.LostRef})
	f.equal("notices", annPlayer.sees().Room.Notices, (*wire.Notices)(nil))
}

func TestASeatKeepsItsLatestBrowsers(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	f.check(err)
	encode := base64.RawURLEncoding.EncodeToString
	keys := wire.PushKeys{P256dh: encode(key.PublicKey().Bytes()), Auth: encode(make([]byte, 16))}
	var refs []string
	for i := range maxBrowsers + 1 {
		endpoint := fmt.Sprint("https://web.push.apple.com/", i)
		annPlayer.do(wire.Ask{Type: wire.AskNotify, Push: &wire.PushSubscription{Endpoint: endpoint, Keys: keys}})
		refs = append(refs, target{To: notify.Target{Service: notify.Push, URL: endpoint}}.ref())
	}
	annPlayer.do(wire.Ask{Type: wire.AskNotify, Ref: refs[1]})
	gm.do(wire.Ask{Type: wire.AskNotify, Ref: refs[2]})
	f.equal("browsers", annPlayer.sees().Room.Notices.Browsers, refs[2:])
	pushKey := wire.Ask{Type: wire.AskPushKey}
	first := gm.do(pushKey).PushKey
	f.restart(0)
	f.equal("the key", []any{len(first), gm.do(pushKey).PushKey}, []any{87, first})
}
