// Package packs holds the built-in content: a folder of YAML files for each game,
// with its adventures in a folder within.
package packs

import "embed"

//go:embed suits showdown
var Files embed.FS
