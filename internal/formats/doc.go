// Package formats checks that what each released Deckhand stored still opens and plays. It is not in the program.
// testdata/README.md says how a format's fixtures are made.
package formats
