package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const preface = `Deckhand includes these Go modules. The Go standard library has the same licence as golang.org/x/sys.
NOTICE.md covers the page.
`

// listFormat makes go list print, for each package of another module, the module's path and folder and its own folder.
const listFormat = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"

var licenceName = regexp.MustCompile(`(?i)^([\w-]*licen[cs]e|copying|notice|patents)[\w-]*(\.md|\.txt)?$`)

// thirdParty gathers the licences of every package that a target links, from its own folder up to its module's.
func thirdParty(t target) ([]byte, error) {
	listing, err := t.run("list", "-deps", "-f", listFormat, mainPackage)
	if err != nil {
		return nil, err
	}
	paths := map[string]string{}
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			continue
		}
		module, root := fields[0], fields[1]
		found := false
		for dir := fields[2]; len(dir) >= len(root); dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(dir)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
					path := filepath.Join(dir, entry.Name())
					paths[module+filepath.ToSlash(path[len(root):])] = path
					found = true
				}
			}
		}
		if !found {
			return nil, fmt.Errorf("the module %s has no licence file", module)
		}
	}
	text := bytes.NewBufferString(preface)
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		body, err := os.ReadFile(paths[name])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(text, "\n==== %s ====\n\n%s", name, body)
	}
	return text.Bytes(), nil
}
