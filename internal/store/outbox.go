package store

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
)

// Outbox holds the notices that steps have written, until one node has sent each.
type Outbox interface {
	// ClaimNotices gives up to limit notices that are due, and keeps them from other callers until leasedUntil.
	ClaimNotices(ctx context.Context, now, leasedUntil int64, limit int) ([]Notice, error)
	// FinishNotice deletes a claimed notice, unless a step has replaced it since.
	FinishNotice(notice Notice) error
	// PostponeNotice gives a claimed notice back, with its Tries. It keeps any time that it has been given since.
	PostponeNotice(notice Notice, due int64) error
	// RescheduleNotices sets the time of a seat's and the group's notices of a turn, if they have not been tried.
	RescheduleNotices(table, seat string, due int64) error
}

// Kinds of Notice.
const (
	NoticeTurn     = "turn"
	NoticeReminder = "reminder"
	NoticeTest     = "test"
)

// A Notice is a reason to tell one target something. It holds no address and no words: the room has those.
type Notice struct {
	Table, Target, Kind string
	// Seat is empty for the group's channel.
	Seat string
	// About is the time at which its turn began, or for a reminder the deadline.
	About int64
	Due   int64
	Tries int
	// LeasedUntil is set by ClaimNotices.
	LeasedUntil int64
}

// id makes a seat's notice replace its last of the same kind. The group's may be about several seats, and so do not.
func (n Notice) id() string {
	id := n.Target + " " + n.Kind
	if n.Seat == "" {
		return id + " " + strconv.FormatInt(n.About, 10)
	}
	return id
}

// NoticeChanges is what a step does to its table's notices, in the order of the fields.
type NoticeChanges struct {
	// Resume makes due now the notices of a turn that were put off beyond this time, if it is not zero.
	Resume int64
	// DropReminders deletes those that are not yet due.
	DropReminders bool
	Add           []Notice
}

const (
	untriedTurns = `table_id = $1 AND kind = '` + NoticeTurn + `' AND tries = 0`
	claimable    = `FROM notices WHERE due <= $1 AND leased_until <= $1`
	stillClaimed = `table_id = $1 AND id = $2 AND leased_until = $3`
)

func (j *job) addNotices(step *Step) {
	changes := step.Notices
	if changes == nil {
		return
	}
	if changes.Resume != 0 {
		// A notice that is claimed may be about to be put off. A new time keeps that from happening.
		j.add(`UPDATE notices SET due = $2 WHERE `+untriedTurns+` AND (due > $3 OR due < $2)`,
			step.Table, step.At, changes.Resume)
	}
	if changes.DropReminders {
		j.add(`DELETE FROM notices WHERE table_id = $1 AND kind = $2 AND tries = 0 AND due > $3`,
			step.Table, NoticeReminder, step.At)
	}
	for _, n := range changes.Add {
		j.add(`INSERT INTO notices (table_id, id, target, kind, seat, about, due, tries, leased_until)
			VALUES ($1, $2, $3, $4, $5, $6, $7, 0, 0) ON CONFLICT (table_id, id)
			DO UPDATE SET about = excluded.about, due = excluded.due, tries = 0, leased_until = 0`,
			step.Table, n.id(), n.Target, n.Kind, n.Seat, n.About, n.Due)
	}
}

func (d *database) ClaimNotices(ctx context.Context, now, leasedUntil int64, limit int) ([]Notice, error) {
	// Reading first keeps an idle server from taking a lock for writing each second.
	err := d.row(ctx, []any{new(string)}, `SELECT id `+claimable+` LIMIT 1`, now)
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return collect(ctx, reader{d.dialect, d.write}, func(rows *sql.Rows, n *Notice) error {
		return rows.Scan(&n.Table, &n.Target, &n.Kind, &n.Seat, &n.About, &n.Due, &n.Tries, &n.LeasedUntil)
	}, `UPDATE notices SET leased_until = $2
		WHERE (table_id, id) IN (SELECT table_id, id `+claimable+` ORDER BY due LIMIT $3 `+d.skipLocked+`)
		RETURNING table_id, target, kind, seat, about, due, tries, leased_until`, now, leasedUntil, limit)
}

func (d *database) FinishNotice(n Notice) error {
	j := &job{shortTimeout: true}
	j.add(`DELETE FROM notices WHERE `+stillClaimed, n.Table, n.id(), n.LeasedUntil)
	return d.run(j)
}

func (d *database) PostponeNotice(n Notice, due int64) error {
	j := &job{shortTimeout: true}
	j.add(`UPDATE notices SET leased_until = 0, tries = $4,
		due = CASE WHEN due = $5 OR tries <> $4 THEN $6 ELSE due END WHERE `+stillClaimed,
		n.Table, n.id(), n.LeasedUntil, n.Tries, n.Due, due)
	return d.run(j)
}

func (d *database) RescheduleNotices(table, seat string, due int64) error {
	j := &job{shortTimeout: true}
	// A step locks the head before its notices. Doing the same keeps the two from a deadlock.
	j.add(`UPDATE heads SET bytes = bytes WHERE table_id = $1`, table)
	j.add(`UPDATE notices SET due = $3 WHERE `+untriedTurns+` AND seat IN ($2, '')`, table, seat, due)
	return d.run(j)
}
