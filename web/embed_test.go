package web

import (
	"io/fs"
	"regexp"
	"testing"
)

// A name that is absolute, or on another host, is not in Files either: so this
// also keeps the page working under a sub-path and offline.
func TestPageRefersOnlyToEmbeddedFiles(t *testing.T) {
	page, err := fs.ReadFile(Files(), "index.html")
	if err != nil {
		t.Fatal(err)
	}
	links := regexp.MustCompile(`(?:src|href)="([^"#]+)"`).FindAllSubmatch(page, -1)
	if len(links) == 0 {
		t.Fatal("index.html loads nothing")
	}
	for _, link := range links {
		if _, err := fs.Stat(Files(), string(link[1])); err != nil {
			t.Errorf("index.html refers to a missing file: %v", err)
		}
	}
}
