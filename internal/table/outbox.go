package table

import (
	"slices"
	"sync"
)

// An outbox queues the messages that a connection has yet to take. A channel would always keep room for a whole
// Backlog.
type outbox struct {
	mu       sync.Mutex
	messages [][]byte
	closed   bool
}

func (o *outbox) put(message []byte) (fits bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.messages) >= Backlog {
		return false
	}
	o.messages = append(o.messages, message)
	return true
}

func (o *outbox) take() (message []byte, open bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.messages) == 0 {
		return nil, !o.closed
	}
	message = o.messages[0]
	o.messages = slices.Delete(o.messages, 0, 1)
	return message, true
}

func (o *outbox) isEmpty() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return len(o.messages) == 0
}

func (o *outbox) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closed = true
}
