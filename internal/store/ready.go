package store

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"time"
)

const (
	// probeBytes is more than most steps write.
	probeBytes  = 256 << 10
	deleteProbe = `DELETE FROM settings WHERE name = 'probe'`
	// corruptionTimeout is how long the store counts as not ready after a write met corruption, unless a later write
	// succeeds. A probe would not touch the damaged page, so it cannot tell.
	corruptionTimeout = time.Minute
)

// A failure records a write that failed because of the whole database.
type failure struct {
	err error
	at  time.Time
}

// run commits a job, and remembers how that went.
func (d *database) run(j *job) error {
	err := d.commit(j)
	if err == nil {
		d.lastFailure.Store(nil)
	} else if DatabaseFailure(err) != nil {
		d.lastFailure.Store(&failure{err, time.Now()})
	}
	return err
}

func (d *database) Ready(ctx context.Context) error {
	select {
	case d.probing <- struct{}{}:
	case <-ctx.Done():
		return d.errTimeout
	}
	result := make(chan error, 1)
	go func() {
		result <- d.probe()
		<-d.probing
	}()
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		return d.errTimeout
	}
}

// probe checks that the database accepts writes, and leaves it unchanged.
// A full or failing disk shows only when data is really written, so after one it inserts a row and deletes it.
func (d *database) probe() error {
	last := d.lastFailure.Load()
	if last != nil && errors.Is(last.err, ErrCorrupt) && time.Since(last.at) < corruptionTimeout {
		return last.err
	}
	if last != nil && (errors.Is(last.err, ErrFull) || errors.Is(last.err, ErrDisk)) {
		incompressible := make([]byte, probeBytes/2)
		_, _ = rand.Read(incompressible) // it never fails
		largeWrite := &job{shortTimeout: true}
		largeWrite.add(deleteProbe)
		largeWrite.add(`INSERT INTO settings (name, value) VALUES ('probe', $1) ON CONFLICT DO NOTHING`,
			hex.EncodeToString(incompressible))
		if err := d.commit(largeWrite); err != nil {
			return err
		}
	}
	emptyWrite := &job{shortTimeout: true}
	emptyWrite.add(`UPDATE heads SET bytes = bytes WHERE table_id = ''`)
	emptyWrite.add(deleteProbe)
	err := d.commit(emptyWrite)
	if err == nil {
		d.lastFailure.CompareAndSwap(last, nil)
	}
	return err
}
