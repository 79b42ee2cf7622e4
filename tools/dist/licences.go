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

const moduleOfEach = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"

var licenceName = regexp.MustCompile(`(?i)^([\w-]*licen[cs]e|copying|notice|patents)[\w-]*(\.md|\.txt)?$`)

// thirdParty gathers the licences of every package that a target links, from its own folder up to its module's.
func thirdParty(t target) ([]byte, error) {
	listing, err := t.run("list", "-deps", "-f", moduleOfEach, mainPackage)
	if err != nil {
		return nil, err
	}
	paths := map[string]string{}
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			continue
		}
		module, root, found := fields[0], fields[1], false
		for dir := fields[2]; len(dir) >= len(root); dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(dir)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if path := filepath.Join(dir, entry.Name()); !entry.IsDir() && licenceName.MatchString(entry.Name()) {
					paths[module+filepath.ToSlash(path[len(root):])], found = path, true
				}
			}
		}
		if !found {
			return nil, fmt.Errorf("the module %s has no licence file", module)
		}
	}
	text := bytes.NewBufferString("Deckhand includes these Go modules. The Go standard library has the same licence as golang.org/x/sys.\nNOTICE.md covers the page.\n")
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		body, err := os.ReadFile(paths[name])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(text, "\n==== %s ====\n\n%s", name, body)
	}
	return text.Bytes(), nil
}
