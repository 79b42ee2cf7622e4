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
	// MaxMore is how many commands can follow a move in its step.
	MaxMore = 24
	// MaxCountdown and MaxDeadline are in seconds.
	MaxCountdown = 600
	MaxDeadline  = 14 * 24 * 60 * 60
	MaxAskID     = 64
	MaxPasses    = 500
	// PageSize is how many log entries are sent at once.
	PageSize = 100
	// MaxListed is how many pages are in a brief list.
	MaxListed = 20
	// MaxPost and MaxPageText are in characters.
	MaxPost       = 8000
	MaxParagraphs = 100
	MaxPageText   = 20000
	MaxSceneFoes  = 24
	// MaxPages is for the GM, and MaxNotes for each character.
	// MaxWriting is the bytes that the pages of either may take once parsed.
	MaxPages   = 500
	MaxNotes   = 50
	MaxWriting = 4 << 20
	// MaxPhrase is the characters that can be searched for, and SearchSpan the entries that one search looks through.
	MaxPhrase  = 200
	SearchSpan = 50000
	// Backlog is how many updates a connection may fall behind.
	Backlog = 128
)

const (
	// maxAutomatic limits the moves that one step makes by itself, and maxAutoplay those for one absent player.
	maxAutomatic = 1000
	maxAutoplay  = 20
	// maxAttempts limits the retries of a step that lost a race for its number.
	maxAttempts = 100
	// maxKeys limits the links to one seat that work at once.
	maxKeys = 16
	// maxPageBytes limits one parsed page.
	maxPageBytes = 512 << 10

	// sessionBreak is the pause in play after which the log starts a new session.
	sessionBreak = 6 * time.Hour
	// idleAfter is how long an unused table stays in memory, unless the quota says otherwise.
	idleAfter = 5 * time.Minute
	// retryAfter is the wait after a bot's move, a deadline or the end of a countdown could not be stored.
	retryAfter = 5 * time.Second
)
