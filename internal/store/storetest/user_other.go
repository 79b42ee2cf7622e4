//go:build !linux

package storetest

import "syscall"

func unprivileged() *syscall.SysProcAttr { return nil }

// HandOver gives a folder to the user who runs the server, who has it already.
func HandOver(string) error { return nil }
