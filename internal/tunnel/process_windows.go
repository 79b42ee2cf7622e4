package tunnel

import (
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startProcess puts the program in a job, which Windows ends when its handle is closed: by killRest, or because
// Deckhand has ended in any way.
func startProcess(cmd *exec.Cmd) (killRest func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	killRest = func() { _ = windows.CloseHandle(job) } // the handle is valid
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		killRest()
		return nil, err
	}
	// If it cannot join the job, it is still stopped whenever Deckhand stops in good order.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return killRest, nil
}
