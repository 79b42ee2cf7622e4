//go:build unix && !linux

package tunnel

import "syscall"

// processAttributes cannot tie the program to Deckhand on macOS. If Deckhand is killed, the program ends when it next
// prints something, since nobody is reading.
func processAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
