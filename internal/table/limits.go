package table

import "time"

// Limits of one table. docs/protocol.md states them.
const (
	MaxSeats = 64
	// MaxConnections, MaxHeroes and MaxRequests are for one seat. The GM's seat can have any number of heroes.
	MaxConnections = 8
	MaxHeroes      = 12
	MaxRequests    = 5
	// MaxHeldGM is how many moves of the GM's can wait. A character has one.
	MaxHeldGM = 8
	// MaxCountdown is in seconds.
	MaxCountdown = 600
	MinSecret    = 22
	MaxSecret    = 128
	MaxAskID     = 64
	MaxPasses    = 500
	// PageSize is how many log entries are sent at once.
	PageSize = 100
	// Backlog is how many updates a connection may fall behind.
	Backlog = 128
)

const (
	// maxAutomatic bounds the moves that one step makes by itself, and maxAutoplay those for one absent character.
	maxAutomatic = 1000
	maxAutoplay  = 20
	// maxAttempts bounds the retries of a step that lost a race for its number.
	maxAttempts = 3

	idleAfter  = 5 * time.Minute
	retryAfter = 5 * time.Second
)
