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
	// spare is the memory of a message that has been sent, for the next. It never passes to another connection.
	spare []byte
}

const (
	// usualUpdateSize fits nearly every update that is not a connection's first.
	usualUpdateSize = 6 << 10
	// maxSpareSize keeps an idle connection from holding the memory of a long update.
	maxSpareSize = 16 << 10
)

func (o *outbox) keepSpare(sent []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if cap(sent) <= maxSpareSize {
		o.spare = sent
	}
}

func (o *outbox) takeSpare() []byte {
	o.mu.Lock()
	defer o.mu.Unlock()
	spare := o.spare
	o.spare = nil
	if spare == nil {
		return make([]byte, 0, usualUpdateSize)
	}
	return spare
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
