package main

import (
	"archive/zip"
	"bufio"
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	module      = "github.com/deckhand-rpg/deckhand"
	testVersion = "v0.9.9"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	return must(output(cmd))(t)
}

// soakFromRoot skips a test outside a soak, since it builds the whole program, and moves to the repository's root.
func soakFromRoot(t *testing.T) {
	t.Helper()
	if os.Getenv("DECKHAND_SOAK") != "1" {
		t.Skip("it builds a release: set DECKHAND_SOAK=1")
	}
	if runtime.GOOS == "windows" {
		t.Skip("this unpacks with tar, and names folders in URLs")
	}
	t.Chdir("../..")
}

// checkRunsATable runs a program in an empty folder, with an empty home and nothing on its path.
func checkRunsATable(t *testing.T, program string) {
	t.Helper()
	if said := run(t, t.TempDir(), program, "version"); !strings.HasPrefix(said, "deckhand "+testVersion+" ") {
		t.Errorf("its version is %q", said)
	}
	cmd := exec.Command(program, "--addr", "127.0.0.1:0")
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"HOME=" + t.TempDir()}
	cmd.Stderr = t.Output()
	lines := bufio.NewReader(must(cmd.StdoutPipe())(t))
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	base := ""
	for !strings.HasPrefix(base, "http://") {
		base = strings.TrimSpace(must(lines.ReadString('\n'))(t))
	}

	files := regexp.MustCompile(`assets/[^"]+`).FindAllString(get(t, base), -1)
	if len(files) == 0 {
		t.Error("the page loads nothing")
	}
	for _, name := range append(files, "api/games/suits/book") {
		get(t, base+name)
	}
	newTable := wire.NewTable{Owner: "the owner's own long key", Game: "suits", Mode: "sample"}
	pass := must(servertest.Post[wire.Pass](base+"api/tables", newTable))(t)
	gm := must(servertest.Sit(base, pass))(t)
	defer gm.Close()
	before := gm.Update.Room.Version
	must(gm.Do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Newcomer", Class: "warrior"}}))(t)
	if gm.Update.Room.Version <= before {
		t.Error("dealing in a hero changed nothing")
	}
	if left := must(os.ReadDir(cmd.Dir))(t); len(left) > 0 {
		t.Errorf("it left %v in the folder that it ran in", left)
	}
}

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	check(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("%s: %s", url, response.Status)
	}
	return string(must(io.ReadAll(response.Body))(t))
}

func TestTheUnpackedArchiveRunsATable(t *testing.T) {
	soakFromRoot(t)
	r := release{version: testVersion, out: t.TempDir(), modified: time.Now()}
	check(t, r.write([]string{runtime.GOOS + "/" + runtime.GOARCH}))
	archive := must(filepath.Glob(filepath.Join(r.out, "*.tar.gz")))(t)[0]
	want := fmt.Sprintf("%x  %s\n", sha256.Sum256(must(os.ReadFile(archive))(t)), filepath.Base(archive))
	if sums := must(os.ReadFile(filepath.Join(r.out, "SHA256SUMS")))(t); string(sums) != want {
		t.Errorf("the checksums are %q, want %q", sums, want)
	}
	run(t, r.out, "tar", "-xzf", archive)
	folder := strings.TrimSuffix(archive, ".tar.gz")
	for _, document := range []string{"LICENSE", "NOTICE.md", "README.md", "docs/hosting.md"} {
		must(os.Stat(filepath.Join(folder, document)))(t)
	}
	program := filepath.Join(folder, "deckhand")
	licences := string(must(os.ReadFile(filepath.Join(folder, "THIRD-PARTY.txt")))(t))
	for _, dep := range must(buildinfo.ReadFile(program))(t).Deps {
		if !strings.Contains(licences, "==== "+dep.Path+"/") {
			t.Errorf("the archive has no licence for %s", dep.Path)
		}
	}
	checkRunsATable(t, program)
}

// gitConfig makes git fetch the module from a folder.
const gitConfig = `[user]
name = Test
email = test@example.org
[url "file://%s"]
insteadOf = https://%s
`

// The files are those that git would commit, so one that is needed but ignored fails here.
func TestGoInstallFromAGitURLRunsATable(t *testing.T) {
	soakFromRoot(t)
	if _, err := os.Stat(".git"); err != nil {
		t.Skip("this is not a git checkout")
	}
	// Without this, go install would ask the network about the modules that it does not build.
	run(t, ".", "go", "mod", "download")
	repository := t.TempDir()
	scratch := t.TempDir()
	downloaded := filepath.Join(run(t, ".", "go", "env", "GOMODCACHE"), "cache", "download")
	config := fmt.Sprintf(gitConfig, repository, module)
	check(t, os.WriteFile(filepath.Join(scratch, "gitconfig"), []byte(config), 0o600))
	here := must(os.Getwd())(t)
	for name, value := range map[string]string{
		"GIT_CONFIG_GLOBAL":   filepath.Join(scratch, "gitconfig"),
		"GIT_CONFIG_NOSYSTEM": "1",
		"GIT_ALLOW_PROTOCOL":  "file",
		// A cache of its own keeps the made-up version out of the real one, which supplies every other module.
		"GOMODCACHE": filepath.Join(scratch, "modules"),
		"GOPROXY":    "file://" + downloaded,
		"GONOPROXY":  module,
		"GOSUMDB":    "off",
		// With -trimpath, what was compiled for the archive serves again.
		"GOFLAGS":     os.Getenv("GOFLAGS") + " -modcacherw -trimpath",
		"CGO_ENABLED": "0",
		"GOBIN":       scratch,
	} {
		t.Setenv(name, value)
	}
	run(t, repository, "git", "init", "-q")
	run(t, here, "git", "--git-dir", filepath.Join(repository, ".git"), "--work-tree", here, "add", "-A")
	run(t, repository, "git", "commit", "-qm", "Release")
	run(t, repository, "git", "tag", testVersion)

	run(t, t.TempDir(), "go", "install", module+"/cmd/deckhand@"+testVersion)
	checkRunsATable(t, filepath.Join(scratch, "deckhand"))
}

func TestAZipKeepsNamesAndContents(t *testing.T) {
	packed := must(zipped("deckhand", []file{{"docs/a.md", 0o644, []byte("words")}}, time.Now()))(t)
	archive := must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))(t)
	if body := must(fs.ReadFile(archive, "deckhand/docs/a.md"))(t); string(body) != "words" {
		t.Errorf("it holds %q", body)
	}
}

func TestTheNoticesNameEveryModule(t *testing.T) {
	t.Chdir("../..")
	notices := string(must(os.ReadFile("NOTICE.md"))(t))
	goMod := string(must(os.ReadFile("go.mod"))(t))
	for _, required := range regexp.MustCompile(`(?m)^\t(\S+) v`).FindAllStringSubmatch(goMod, -1) {
		if !strings.Contains(notices, "`"+required[1]+"`") {
			t.Errorf("NOTICE.md lacks %s", required[1])
		}
	}
}
