//go:build !linux

package storetest

import "syscall"

func unprivileged() *syscall.SysProcAttr { return nil }

// ChownToServer gives a folder to the user who runs the server, who has it already.
func ChownToServer(string) error { return nil }
