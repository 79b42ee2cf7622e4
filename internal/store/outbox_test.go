package store

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
)

func TestOutbox(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		var steps int64
		commit := func(changes NoticeChanges) {
			steps++
			next := step("t", steps)
			next.Notices = &changes
			check(t, s.Commit(next))
		}
		claim := func(now int64, want int) []Notice {
			t.Helper()
			claimed, err := s.ClaimNotices(t.Context(), now, now+100, 10)
			check(t, err)
			if len(claimed) != want {
				t.Fatalf("at %d, claimed %+v, want %d", now, claimed, want)
			}
			return claimed
		}
		turn := Notice{Target: "n1", Kind: NoticeTurn, Seat: "s1", Due: 2000}
		commit(NoticeChanges{Add: []Notice{turn, {Target: "n1", Kind: NoticeReminder, Seat: "s1", Due: 2000}}})
		commit(NoticeChanges{DropReminders: true})
		claim(1999, 0)
		expired := claim(2000, 1)[0]
		claim(2099, 0)
		held := claim(2100, 1)[0]
		check(t, s.FinishNotice(expired))

		// The seat leaves while a node is putting its notice off.
		check(t, s.RescheduleNotices("t", "s1", 2150))
		check(t, s.PostponeNotice(held, 9000))
		check(t, s.PostponeNotice(claim(2150, 1)[0], 9000))
		claim(3000, 0)
		commit(NoticeChanges{Resume: 4000})
		replaced := claim(3000, 1)[0]
		commit(NoticeChanges{Add: []Notice{turn}})
		check(t, s.FinishNotice(replaced))
		check(t, s.FinishNotice(claim(3001, 1)[0]))
		claim(9000, 0)

		var many NoticeChanges
		for i := range 20 {
			many.Add = append(many.Add, Notice{Target: fmt.Sprint(i), Kind: NoticeTurn})
		}
		commit(many)
		var total atomic.Int64
		var nodes sync.WaitGroup
		for _, node := range []Store{s, s, open()} {
			nodes.Go(func() {
				claimed, err := node.ClaimNotices(t.Context(), 9000, 9100, 15)
				if err != nil {
					t.Error(err)
				}
				total.Add(int64(len(claimed)))
			})
		}
		nodes.Wait()
		if total.Load() != 20 {
			t.Errorf("the nodes claimed %d of 20", total.Load())
		}
		check(t, s.Delete("t"))
		claim(10000, 0)
	})
}
