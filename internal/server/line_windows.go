package server

import "syscall"

// writeAtOnce writes nothing, since any write on Windows may wait.
func writeAtOnce(syscall.RawConn, []byte) int { return 0 }
