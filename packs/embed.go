// Package packs holds the built-in content: a folder of YAML files for each game.
package packs

import "embed"

//go:embed *
var Files embed.FS
