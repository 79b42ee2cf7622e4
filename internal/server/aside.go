package server

// askStack is about as deep as a move goes.
const askStack = 12 << 10

// aside runs deep work on a goroutine of its own, and waits for it. A reader that did the work itself would keep
// the stack that it took, and thousands of them rest at once.
func aside(work func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		deepen(nil)
		work()
	}()
	<-done
}

// deepen has a large frame, which it never fills, so that the stack grows in one go while it is empty.
// Doubling it step by step in mid-move would move every frame each time.
//
//go:noinline
func deepen(fill func([askStack]byte)) {
	if fill != nil {
		fill([askStack]byte{})
	}
}
