// Package packs holds the built-in content: a folder of YAML files for each game.
package packs

import "embed"

//go:embed */*.yaml
var Files embed.FS
