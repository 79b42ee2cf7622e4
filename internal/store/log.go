package store

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Entry is an event in a table's log, with every secret part.
type Entry struct {
	engine.Event
	// Seats, if set, are the only seats that may read the entry.
	Seats []string `json:"seats,omitempty"`
	// Lasting is set on what no undo takes back, and Chapter on what starts a part of the story.
	Lasting bool `json:"lasting,omitempty"`
	Chapter bool `json:"chapter,omitempty"`
	// Undoes is the first and last of the entries that this one takes back.
	Undoes [2]int64 `json:"undoes,omitzero"`

	Seq    int64 `json:"-"`
	At     int64 `json:"-"`
	Undone bool  `json:"-"`
}

// Topic is an index of the log, which leaves out what was undone.
// A character's ID is the topic of their notable entries.
type Topic int

const (
	// Chapters is the entries that start a part of the story.
	Chapters Topic = -1
	// Story is the chapters and every notable entry.
	Story Topic = -2
)

func (e *Entry) topics() []Topic {
	var topics []Topic
	if e.Chapter {
		topics = append(topics, Chapters)
	}
	if e.Chapter || e.Notable {
		topics = append(topics, Story)
	}
	if e.Notable && e.Actor > 0 {
		topics = append(topics, Topic(e.Actor))
	}
	return topics
}

// Query picks the entries numbered between After and Before, the newest first unless Forward.
// A zero Before is no limit.
type Query struct {
	After, Before int64
	Forward       bool
	Topic         Topic
	// Mentions skips most entries that lack the words of a phrase. It matches secret text too,
	// so the caller must check each result with ContainsPhrase.
	Mentions string
}

func (q Query) sql(d *dialect, table string) (string, []any) {
	args := []any{table, q.After, q.Before}
	order := " DESC"
	if q.Forward {
		order = ""
	}
	if q.Topic != 0 {
		return `SELECT seq, first_entry, at, undone, entries FROM topics JOIN steps USING (table_id, first_entry, number)
			WHERE table_id = $1 AND seq > $2 AND seq < $3 AND topic = $4 ORDER BY seq` + order, append(args, int(q.Topic))
	}
	query := `SELECT 0, first_entry, at, undone, entries FROM steps
		WHERE table_id = $1 AND entries IS NOT NULL AND first_entry >= coalesce((
			SELECT max(first_entry) FROM steps WHERE table_id = $1 AND first_entry <= $2), 0) AND first_entry < $3`
	condition, args := d.phraseCondition(q.Mentions, args)
	return query + condition + " ORDER BY first_entry" + order, args
}

// logPage is how many steps are read at once. PostgreSQL sends all that a query finds, however soon its reader stops.
const logPage = 128

func (r reader) Log(ctx context.Context, table string, q Query, visit func(Entry) bool) error {
	if q.Before == 0 {
		q.Before = math.MaxInt64
	}
	for {
		query, args := q.sql(r.dialect, table)
		rows, err := collect(ctx, r, func(rows *sql.Rows, row *logRow) error {
			return rows.Scan(&row.onlySeq, &row.first, &row.at, &row.undone, &row.compressed)
		}, fmt.Sprint(query, " LIMIT ", logPage), args...)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if !row.visit(&q, visit) {
				return nil
			}
		}
		if len(rows) < logPage {
			return nil
		}
	}
}

// A logRow holds one step's entries.
type logRow struct {
	// onlySeq, unless it is zero, is the number of the one entry that the query asked for.
	onlySeq    int64
	first, at  int64
	undone     bool
	compressed []byte
}

// visit calls visit for the row's entries that match the query, and reports whether to go on.
// It narrows the query past each entry, so that the next page starts where this one ended.
func (row logRow) visit(q *Query, visit func(Entry) bool) bool {
	entries, err := decodeEntries(row.compressed)
	if err != nil {
		// The game does not depend on its log, so play goes on.
		entries = []Entry{{Event: engine.Event{Head: engine.Say("This part of the log is damaged")}}}
		row.first = max(row.first, row.onlySeq)
	}
	inOrder := slices.Backward(entries)
	if q.Forward {
		inOrder = slices.All(entries)
	}
	for i, e := range inOrder {
		e.Seq = row.first + int64(i)
		e.At = row.at
		e.Undone = row.undone && !e.Lasting
		inRange := q.After < e.Seq && e.Seq < q.Before
		wanted := row.onlySeq == 0 || row.onlySeq == e.Seq
		if !inRange || !wanted {
			continue
		}
		if q.Forward {
			q.After = e.Seq
		} else {
			q.Before = e.Seq
		}
		if !visit(e) {
			return false
		}
	}
	return true
}
