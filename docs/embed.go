// Package docs embeds the rule books, so that the product serves the same text that a git host shows.
package docs

import "embed"

// Rules holds one book for each game, as rules/GAME.md.
//
//go:embed rules/*.md
var Rules embed.FS
