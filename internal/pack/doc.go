// Package pack reads packs of a game's content, lays them over one another, and writes them.
//
// read.go decodes one file, builtin.go has the packs that come with Deckhand, layer.go combines packs and finds the
// line of each fault, write.go writes YAML, and json_schema.go describes the format for text editors.
package pack
