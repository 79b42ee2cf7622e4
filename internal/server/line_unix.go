//go:build unix

package server

import "syscall"

// writeAtOnce writes what the connection takes without waiting. An error shows again when the rest is written.
func writeAtOnce(conn syscall.RawConn, p []byte) (n int) {
	_ = conn.Write(func(fd uintptr) bool {
		n, _ = syscall.Write(int(fd), p)
		return true
	})
	return max(n, 0)
}
