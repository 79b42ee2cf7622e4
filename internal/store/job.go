package store

import (
	"crypto/sha256"
	"maps"
	"slices"

	"github.com/goccy/go-json"
)

const (
	insertHead = `INSERT INTO heads (table_id, number, last_entry, played, bytes) VALUES ($1, 0, 0, 0, 0) ON CONFLICT DO NOTHING`
	// insertStep breaks a constraint unless the step follows the table's latest and its ask is new.
	insertStep = `INSERT INTO steps (table_id, number, at, ask, first_entry, last_entry, undone, words, entries)
		VALUES ($1, (SELECT number + 1 FROM heads WHERE table_id = $1 AND number + 1 = $2 ` + headLock + `), $3, $4, $5, $6, $7, $8, $9)`
	// headLock marks where PostgreSQL locks the row, so that no step slips in beside a deletion.
	headLock      = `/* lock */`
	updateHead    = `UPDATE heads SET number = $2, last_entry = $3, played = $4, bytes = bytes + $5 WHERE table_id = $1`
	insertTable   = `INSERT INTO tables (id, owner, game, mode, room) VALUES ($1, $2, $3, $4, $5)`
	updateRoom    = `UPDATE tables SET room = $2 WHERE id = $1`
	insertTopic   = `INSERT INTO topics (table_id, topic, seq, first_entry, number, lasting) VALUES ($1, $2, $3, $4, $5, $6)`
	insertState   = `INSERT INTO states (table_id, version, landmark, mark, content_ids, body) VALUES ($1, $2, $3, $4, $5, $6)`
	deleteState   = `DELETE FROM states WHERE table_id = $1 AND version = $2 AND NOT landmark`
	insertContent = `INSERT INTO content (table_id, id, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`

	// stepBytes is about what a step's row takes besides its entries.
	stepBytes = 100
	// usualStatements is enough for a move.
	usualStatements = 6
)

type statement struct {
	query string
	args  []any
}

// A job is statements to commit together, encoded by their table so that a writer does nothing but write.
type job struct {
	statements []statement
	// bytes is how much the latest step added makes its table grow.
	bytes int
	// brief marks one that is no step, and should take no longer than one.
	brief bool
	done  chan error
}

func (j *job) add(query string, args ...any) {
	j.statements = append(j.statements, statement{query, args})
}

func (d *database) Commit(step *Step) error {
	j := &job{statements: make([]statement, 0, usualStatements)}
	if err := j.addStep(step); err != nil {
		return err
	}
	return d.run(j)
}

// askKey is short, and holds no text of a client's.
func askKey(ask string) []byte {
	sum := sha256.Sum256([]byte(ask))
	return sum[:12]
}

// addStep starts with the statement that finds a conflict, so that a job which has one has changed nothing.
func (j *job) addStep(step *Step) error {
	if j.bytes = stepBytes; step.Number == 1 {
		j.add(insertHead, step.Table)
	}
	if err := j.addLog(step); err != nil {
		return err
	}
	if h := step.Header; h != nil {
		j.add(insertTable, step.Table, h.Owner, h.Game, h.Mode, step.Room)
	} else if step.Room != nil {
		j.add(updateRoom, step.Table, step.Room)
	}
	for _, page := range step.Pages {
		j.addPage(step.Table, page)
	}
	if step.Game != nil {
		if err := j.addGame(step.Table, step.Game, step.Undo); err != nil {
			return err
		}
	}
	j.add(updateHead, step.Table, step.Number, step.LastEntry, step.At, j.bytes)
	return nil
}

func (j *job) addLog(step *Step) error {
	var ask, words, entries any
	if step.Ask != "" {
		ask = askKey(step.Ask)
	}
	if len(step.Entries) > 0 {
		packed, err := packEntries(step.Entries)
		if err != nil {
			return err
		}
		said := vocabulary(step.Entries)
		words, entries, j.bytes = said, packed, j.bytes+len(said)+len(packed)
	}
	first := step.LastEntry - int64(len(step.Entries)) + 1
	j.add(insertStep, step.Table, step.Number, step.At, ask, first, step.LastEntry, step.Undone, words, entries)
	if undo := step.Undo; undo != nil {
		// The first step may start with a lasting divider.
		j.add(`UPDATE steps SET undone = TRUE
			WHERE table_id = $1 AND first_entry >= $2 AND last_entry > $2 AND number < $3 AND entries IS NOT NULL AND NOT undone`,
			step.Table, undo.Entry-1, step.Number)
		j.add(`DELETE FROM topics WHERE table_id = $1 AND seq >= $2 AND NOT lasting`, step.Table, undo.Entry)
	}
	for i, entry := range step.Entries {
		for _, topic := range entry.topics() {
			if entry.Lasting || !step.Undone {
				j.add(insertTopic, step.Table, int(topic), first+int64(i), first, step.Number, entry.Lasting)
			}
		}
	}
	return nil
}

func (j *job) addPage(table string, page Page) {
	j.add(`UPDATE heads SET bytes = bytes - coalesce((SELECT length(body) FROM pages WHERE table_id = $1 AND id = $2), 0) WHERE table_id = $1`, table, page.ID)
	if j.bytes += len(page.Body); page.Body == nil {
		j.add(`DELETE FROM pages WHERE table_id = $1 AND id = $2`, table, page.ID)
	} else {
		j.add(`INSERT INTO pages (table_id, id, body) VALUES ($1, $2, $3) ON CONFLICT (table_id, id) DO UPDATE SET body = excluded.body`, table, page.ID, page.Body)
	}
}

func (j *job) addGame(table string, game *Game, undo *Undo) error {
	mark, err := json.Marshal(&game.StateInfo)
	if err != nil {
		return err
	}
	expired := game.Version - KeptStates
	if undo != nil {
		j.add(`DELETE FROM states WHERE table_id = $1 AND version BETWEEN $2 AND $3`, table, undo.Version, expired)
		j.add(`UPDATE states SET mark = NULL, landmark = FALSE WHERE table_id = $1 AND version >= $2 AND mark IS NOT NULL`, table, undo.Version)
	}
	ids, body, landmark := list(slices.Collect(maps.Keys(game.Saved.Content))), pack(game.Saved.State), len(game.PinnedLabel) > 0
	// A state that takes the place of an expired one is taken to be of its size.
	if expired <= 0 || landmark {
		j.bytes += len(mark) + len(ids) + len(body)
	}
	if expired > 0 {
		j.add(deleteState, table, expired)
	}
	j.add(insertState, table, game.Version, landmark, mark, ids, body)
	for _, id := range game.NewContent {
		j.add(insertContent, table, plain(id), []byte(game.Saved.Content[id]))
		j.bytes += len(game.Saved.Content[id])
	}
	return nil
}
