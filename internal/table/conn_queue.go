package table

import (
	"slices"
	"sync"
)

// A sendQueue has the messages that a connection has yet to take. A channel would always keep room for a whole
// Backlog.
type sendQueue struct {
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

func (q *sendQueue) keepSpare(sent []byte) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if cap(sent) <= maxSpareSize {
		q.spare = sent
	}
}

func (q *sendQueue) takeSpare() []byte {
	q.mu.Lock()
	defer q.mu.Unlock()
	spare := q.spare
	q.spare = nil
	if spare == nil {
		return make([]byte, 0, usualUpdateSize)
	}
	return spare
}

func (q *sendQueue) put(message []byte) (fits bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.messages) >= Backlog {
		return false
	}
	q.messages = append(q.messages, message)
	return true
}

func (q *sendQueue) take() (message []byte, open bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.messages) == 0 {
		return nil, !q.closed
	}
	message = q.messages[0]
	q.messages = slices.Delete(q.messages, 0, 1)
	return message, true
}

func (q *sendQueue) isEmpty() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.messages) == 0
}

func (q *sendQueue) close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
}
