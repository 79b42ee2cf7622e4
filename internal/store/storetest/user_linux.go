package storetest

import (
	"os"
	"syscall"
)

// nobody is the user who runs the server when the tests run as root, because PostgreSQL refuses to run as root.
const nobody = 65534

// unprivileged makes a process run as a user other than root, and end if the test process dies.
func unprivileged() *syscall.SysProcAttr {
	attr := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() == 0 {
		attr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return attr
}

// ChownToServer gives a folder to the user who runs the server.
func ChownToServer(dir string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	return os.Chown(dir, nobody, nobody)
}
