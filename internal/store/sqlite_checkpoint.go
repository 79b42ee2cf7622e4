package store

import (
	"context"
	"database/sql"
	"log/slog"
	"sync"
	"time"
)

const (
	// idleTime is how long the database must go without a write before a checkpoint.
	idleTime = 300 * time.Millisecond
	// checkpointRetry is the pause after a checkpoint that failed.
	checkpointRetry = 5 * time.Second
)

// A checkpointer copies the write-ahead log into the database's file whenever writing stops,
// so that a plain copy of that file holds everything.
// It has a connection of its own, where data_version changes with every commit, by this process or another.
type checkpointer struct {
	db *sql.DB
	// version is the latest data_version seen, and behind is whether the file may lack some of it.
	version int64
	behind  bool
	stop    func() error
}

func startCheckpointer(path string) (*checkpointer, error) {
	db, err := connect(path, 1, "_pragma=synchronous(FULL)")
	if err != nil {
		return nil, err
	}
	c := &checkpointer{db: db}
	_ = c.checkpoint() // After a failure, run tries again.
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { c.run(ctx) })
	c.stop = sync.OnceValue(func() error {
		cancel()
		running.Wait()
		_ = c.checkpoint() // Whatever it misses is safe in the write-ahead log.
		return db.Close()
	})
	return c, nil
}

func (c *checkpointer) run(ctx context.Context) {
	pause := idleTime
	for {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
		err := c.checkpointIfIdle()
		if err == nil {
			pause = idleTime
			continue
		}
		if pause == idleTime {
			slog.Warn("the latest changes are only in the write-ahead log, so a copy of "+File+" would lack them",
				"error", explainSQLite(err))
		}
		pause = checkpointRetry
	}
}

// checkpointIfIdle makes a checkpoint if the file is behind and nothing was written since the last call.
func (c *checkpointer) checkpointIfIdle() error {
	before := c.version
	if err := c.db.QueryRow(`PRAGMA data_version`).Scan(&c.version); err != nil {
		return err
	}
	switch {
	case c.version != before:
		c.behind = true
	case c.behind:
		return c.checkpoint()
	}
	return nil
}

// checkpoint neither waits for readers and writers nor blocks them. A long read can keep it from finishing.
func (c *checkpointer) checkpoint() error {
	var busy, written, copied int
	err := c.db.QueryRow(`PRAGMA wal_checkpoint(PASSIVE)`).Scan(&busy, &written, &copied)
	c.behind = err != nil || busy != 0 || copied < written
	return err
}
