package server

import (
	"bytes"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coder/websocket"
)

func TestFramesOfEveryLengthArriveAndNoneFollowsAClose(t *testing.T) {
	lengths, late := []int{1, 125, 126, 65535, 65536, 300000}, make(chan error, 1)
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l := &line{patience: time.Minute}
		ws, err := websocket.Accept(lineTaker{w, l}, r, nil)
		if err == nil {
			err = l.send(func(f *frames) {
				for _, n := range lengths {
					f.add(bytes.Repeat([]byte("x"), n))
				}
			})
		}
		if err == nil {
			_ = ws.Close(websocket.StatusNormalClosure, "")
			err = l.send(func(f *frames) { f.add([]byte("late")) })
		}
		late <- err
	}))
	defer listener.Close()
	ws, _, err := websocket.Dial(t.Context(), listener.URL, nil)
	if err != nil {
		t.Fatal(err)
	}
	ws.SetReadLimit(-1)
	for _, want := range lengths {
		if kind, got, err := ws.Read(t.Context()); err != nil || kind != websocket.MessageText || len(got) != want {
			t.Fatalf("read %d bytes of %v and %v, not %d", len(got), kind, err, want)
		}
	}
	if _, _, err := ws.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		t.Errorf("the close was %v", err)
	}
	if err := <-late; !errors.Is(err, net.ErrClosed) {
		t.Errorf("a late message got %v", err)
	}
}

func TestWhatAnOfferLeavesOverGoesFirst(t *testing.T) {
	// No connection takes this much at once.
	long, offers := bytes.Repeat([]byte("x"), 16<<20), make(chan [2]bool, 1)
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l := &line{patience: time.Minute}
		if _, err := websocket.Accept(lineTaker{w, l}, r, nil); err != nil {
			close(offers)
			return
		}
		offers <- [2]bool{l.offer(func(f *frames) { f.add(long) }), l.offer(func(f *frames) { f.add([]byte("out of turn")) })}
		_ = l.send(func(f *frames) { f.add([]byte("next")) })
	}))
	defer listener.Close()
	ws, _, err := websocket.Dial(t.Context(), listener.URL, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = ws.CloseNow() }()
	if sent := <-offers; sent[0] || sent[1] {
		t.Errorf("the offers gave %v", sent)
	}
	ws.SetReadLimit(-1)
	for _, want := range [][]byte{long, []byte("next")} {
		if _, got, err := ws.Read(t.Context()); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("read %d bytes and %v, not %d", len(got), err, len(want))
		}
	}
}
