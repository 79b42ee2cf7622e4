// Package faults has only tests. They run real servers and a real PostgreSQL, break something while people play,
// and then check that every acknowledged move was applied once and that every seat has the same game.
package faults
