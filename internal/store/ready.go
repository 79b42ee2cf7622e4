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
	// damageLasts is how long damage counts against a store that has written nothing since. No probe would find it again.
	damageLasts = time.Minute
)

// A failure is a write that met a Trouble.
type failure struct {
	err error
	at  time.Time
}

// run commits a job, and remembers how that went.
func (d *database) run(j *job) error {
	err := d.commit(j)
	if err == nil {
		d.failed.Store(nil)
	} else if Trouble(err) != nil {
		d.failed.Store(&failure{err, time.Now()})
	}
	return err
}

func (d *database) Ready(ctx context.Context) error {
	select {
	case d.probing <- struct{}{}:
	case <-ctx.Done():
		return d.silent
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
		return d.silent
	}
}

// probe asks to write, and changes nothing. After a failure that only a real write can meet, it makes one and takes it back.
func (d *database) probe() error {
	last := d.failed.Load()
	if last != nil && errors.Is(last.err, ErrCorrupt) && time.Since(last.at) < damageLasts {
		return last.err
	}
	if last != nil && (errors.Is(last.err, ErrFull) || errors.Is(last.err, ErrDisk)) {
		noise := make([]byte, probeBytes/2)
		_, _ = rand.Read(noise) // it never fails
		fill := &job{brief: true}
		fill.add(deleteProbe)
		fill.add(`INSERT INTO settings (name, value) VALUES ('probe', $1) ON CONFLICT DO NOTHING`, hex.EncodeToString(noise))
		if err := d.commit(fill); err != nil {
			return err
		}
	}
	touch := &job{brief: true}
	touch.add(`UPDATE heads SET bytes = bytes WHERE table_id = ''`)
	touch.add(deleteProbe)
	err := d.commit(touch)
	if err == nil {
		d.failed.CompareAndSwap(last, nil)
	}
	return err
}
