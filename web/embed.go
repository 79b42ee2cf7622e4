// Package web holds the built page, so that Go alone builds the whole product.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var bundle embed.FS

// Files is the page: index.html at the root and, under assets/, files whose
// names change with their content.
func Files() fs.FS {
	files, err := fs.Sub(bundle, "dist")
	if err != nil {
		panic(err) // Sub fails only for a malformed name.
	}
	return files
}
