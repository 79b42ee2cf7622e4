package tunnel

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/deckhand-rpg/deckhand/internal/fault"
)

const programName = "cloudflared"

// find looks on the PATH, and then in some folders. If the program is in none, its fault says how to get it.
func find(folders []string) (string, error) {
	candidates := []string{programName}
	for _, folder := range folders {
		// A folder is relative if the variable that it starts with is not set.
		if filepath.IsAbs(folder) {
			candidates = append(candidates, filepath.Join(folder, programName))
		}
	}
	for _, candidate := range candidates {
		if program, err := exec.LookPath(candidate); err == nil {
			return program, nil
		}
	}
	return "", fault.Refuse("This needs cloudflared, a free program from Cloudflare.\n%s", howToInstall(runtime.GOOS))
}

// usualFolders lists where installers put the program. They may not be on the PATH if Deckhand was double-clicked, or
// was running when it was installed.
func usualFolders() []string {
	home, _ := os.UserHomeDir() // with none, its folders are passed over
	if runtime.GOOS == "windows" {
		return []string{
			filepath.Join(os.Getenv("ProgramFiles(x86)"), "cloudflared"),
			filepath.Join(os.Getenv("ProgramFiles"), "cloudflared"),
			filepath.Join(os.Getenv("LOCALAPPDATA"), "Microsoft", "WinGet", "Links"),
			filepath.Join(os.Getenv("ProgramData"), "chocolatey", "bin"),
			filepath.Join(home, "scoop", "shims"),
		}
	}
	return []string{
		"/opt/homebrew/bin", "/usr/local/bin", "/usr/bin", "/opt/local/bin", "/home/linuxbrew/.linuxbrew/bin",
		filepath.Join(home, ".local", "bin"),
	}
}

func howToInstall(system string) string {
	switch system {
	case "windows":
		return "Run “winget install --id Cloudflare.cloudflared” in a terminal, and try again."
	case "darwin":
		return "Run “brew install cloudflared” in a terminal, and try again."
	}
	return "Install it from https://github.com/cloudflare/cloudflared/releases, and try again."
}
