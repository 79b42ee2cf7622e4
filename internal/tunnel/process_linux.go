package tunnel

import "syscall"

// processAttributes has Linux kill the program if Deckhand is killed.
func processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
