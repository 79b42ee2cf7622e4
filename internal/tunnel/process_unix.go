//go:build unix

package tunnel

import (
	"os/exec"
	"syscall"
)

// startProcess gives the program a process group of its own, since what is installed may be a script that starts the
// real one. killRest kills whatever is left of the group.
func startProcess(cmd *exec.Cmd) (killRest func(), err error) {
	cmd.SysProcAttr = processAttributes()
	signalGroup := func(signal syscall.Signal) error { return syscall.Kill(-cmd.Process.Pid, signal) }
	cmd.Cancel = func() error { return signalGroup(syscall.SIGTERM) }
	killRest = func() { _ = signalGroup(syscall.SIGKILL) } // usually nothing is left
	return killRest, cmd.Start()
}
