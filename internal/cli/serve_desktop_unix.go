//go:build unix

package cli

import (
	"os/exec"
	"runtime"
	"syscall"
)

func openOnDesktop(target string) error {
	opener := "xdg-open"
	if runtime.GOOS == "darwin" {
		opener = "open"
	}
	cmd := exec.Command(opener, target)
	// In Deckhand's own session, Ctrl+C would close the browser too.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // it may last as long as the browser
	return nil
}
