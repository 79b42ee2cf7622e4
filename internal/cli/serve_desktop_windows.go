package cli

import "golang.org/x/sys/windows"

func openOnDesktop(target string) error {
	wide, err := windows.UTF16PtrFromString(target)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, wide, nil, nil, windows.SW_SHOWNORMAL)
}
