// Dist builds the archives of a release, and their checksums. Run it from the repository's root.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	mainPackage     = "./cmd/deckhand"
	versionVariable = "github.com/deckhand-rpg/deckhand/internal/cli.release"
	allTargets      = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"
)

// documents go in each archive, beside the program.
var documents = []string{"LICENSE", "NOTICE.md", "README.md", "CHANGELOG.md", "docs"}

// A version goes into file names and the linker's flags.
var validVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

type target struct{ system, arch string }

type release struct {
	version, out string
	// modified is the commit's time, so that one commit always gives the same bytes.
	modified time.Time
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("dist: ")
	r := release{modified: time.Now()}
	flag.StringVar(&r.out, "out", "dist", "write the archives to this `folder`")
	flag.StringVar(&r.version, "version", "", "the release's `name`; by default, what git calls this commit")
	targets := flag.String("targets", allTargets, "build for these `systems`")
	flag.Parse()
	if r.version == "" {
		described, err := output(exec.Command("git", "describe", "--tags", "--always", "--dirty"))
		if err != nil {
			log.Fatalf("name the release with -version, since git cannot: %v", err)
		}
		r.version = described
	}
	if !validVersion.MatchString(r.version) {
		log.Fatalf("%q is not a version such as v1.2.0", r.version)
	}
	stamp, _ := output(exec.Command("git", "log", "-1", "--format=%ct")) // without git, it is dated now
	if seconds, err := strconv.ParseInt(stamp, 10, 64); err == nil {
		r.modified = time.Unix(seconds, 0).UTC()
	}
	if err := r.write(strings.Split(*targets, ",")); err != nil {
		log.Fatal(err)
	}
}

func (r release) write(targets []string) error {
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, text := range targets {
		system, arch, _ := strings.Cut(text, "/")
		if system == "" || arch == "" {
			return fmt.Errorf("%q is not a target such as linux/amd64", text)
		}
		name, archive, err := r.archive(target{system, arch})
		if err != nil {
			return fmt.Errorf("%s: %w", text, err)
		}
		path := filepath.Join(r.out, name)
		if err := os.WriteFile(path, archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Printf("%s (%.1f MB)\n", path, float64(len(archive))/1e6)
	}
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

func (r release) archive(t target) (name string, archive []byte, err error) {
	program, err := r.build(t)
	if err != nil {
		return "", nil, err
	}
	licences, err := thirdParty(t)
	if err != nil {
		return "", nil, err
	}
	files := []file{{"deckhand", 0o755, program}, {"THIRD-PARTY.txt", 0o644, licences}}
	for _, document := range documents {
		err := filepath.WalkDir(document, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || filepath.Ext(path) == ".go" {
				return err
			}
			body, err := os.ReadFile(path)
			files = append(files, file{filepath.ToSlash(path), 0o644, body})
			return err
		})
		if err != nil {
			return "", nil, err
		}
	}
	folder := strings.Join([]string{"deckhand", r.version, strings.Replace(t.system, "darwin", "macos", 1), t.arch}, "-")
	pack, extension := tarball, ".tar.gz"
	if t.system == "windows" {
		pack, extension = zipped, ".zip"
		files[0].name = "deckhand.exe"
	}
	archive, err = pack(folder, files, r.modified)
	return folder + extension, archive, err
}

func (r release) build(t target) ([]byte, error) {
	dir, err := os.MkdirTemp("", "deckhand-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "deckhand")
	ldflags := "-s -w -X " + versionVariable + "=" + r.version
	_, err = t.run("build", "-trimpath", "-buildvcs=false", "-ldflags", ldflags, "-o", program, mainPackage)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// run runs the go command for a target.
func (t target) run(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch)
	return output(cmd)
}

func output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", cmd.Args[0], cmd.Args[1], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
