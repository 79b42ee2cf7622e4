package store

import (
	"crypto/sha256"
	"maps"
	"slices"
	"strconv"

	"github.com/goccy/go-json"
)

const (
	insertHead = `INSERT INTO heads (table_id, number, last_entry, played, bytes)
		VALUES ($1, 0, 0, 0, 0) ON CONFLICT DO NOTHING`
	// insertStep violates a constraint unless the step follows the table's latest and its ask is new.
	insertStep = `INSERT INTO steps (table_id, number, at, ask, first_entry, last_entry, undone, words, entries)
		VALUES ($1, (SELECT number + 1 FROM heads WHERE table_id = $1 AND number + 1 = $2 ` + headLock + `),
		$3, $4, $5, $6, $7, $8, $9)`
	// headLock marks where PostgreSQL locks the row, so that no step is added while the table is being deleted.
	headLock   = `/* lock */`
	updateHead = `UPDATE heads SET number = $2, last_entry = $3, played = $4, bytes = bytes + $5,
		awaited = $6, wake_at = $7 WHERE table_id = $1`
	insertTable = `INSERT INTO tables (id, owner, game, mode, room) VALUES ($1, $2, $3, $4, $5)`
	updateRoom  = `UPDATE tables SET room = $2 WHERE id = $1`
	insertTopic = `INSERT INTO topics (table_id, topic, seq, first_entry, number, lasting)
		VALUES ($1, $2, $3, $4, $5, $6)`
	insertState = `INSERT INTO states (table_id, version, landmark, mark, content_ids, body)
		VALUES ($1, $2, $3, $4, $5, $6)`
	deleteState   = `DELETE FROM states WHERE table_id = $1 AND version = $2 AND NOT landmark`
	insertContent = `INSERT INTO content (table_id, id, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`

	// stepBytes is about what a step's row takes besides its entries.
	stepBytes = 100
	// usualStatements is how many statements a typical move needs.
	usualStatements = 6
)

type statement struct {
	query string
	args  []any
}

// A job is a list of statements to commit together.
// The caller encodes and compresses their arguments, so that SQLite's single writer spends its time only on writing.
type job struct {
	statements []statement
	// stepGrowth is how many bytes the step that is being added will add to its table.
	stepGrowth int
	// shortTimeout gives a job that is not a step the same timeout as a step.
	shortTimeout bool
	done         chan error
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

// askKey hashes an ask's ID, so that what is stored is short and is not text that a client chose.
func askKey(ask string) []byte {
	sum := sha256.Sum256([]byte(ask))
	return sum[:12]
}

// addStep starts with the statement that finds a conflict, so that a job which has one has changed nothing.
func (j *job) addStep(step *Step) error {
	j.stepGrowth = stepBytes
	if step.Number == 1 {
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
	j.addUses(pictureUser{holder: step.Table, kind: useRoom}, step.Room)
	for _, page := range step.Pages {
		j.addPage(step.Table, page)
	}
	if step.Game != nil {
		if err := j.addGame(step.Table, step.Game, step.Undo); err != nil {
			return err
		}
	}
	awaited := seatList(step.Waiting.Awaited).String()
	j.add(updateHead, step.Table, step.Number, step.LastEntry, step.At, j.stepGrowth, awaited, step.Waiting.WakeAt)
	j.addNotices(step)
	return nil
}

func (j *job) addLog(step *Step) error {
	var ask, words, entries any
	var entriesJSON []byte
	if step.Ask != "" {
		ask = askKey(step.Ask)
	}
	if len(step.Entries) > 0 {
		body, err := json.Marshal(step.Entries)
		if err != nil {
			return err
		}
		entriesJSON = body
		compressed := compress(body)
		index := searchIndex(step.Entries)
		words = index
		entries = compressed
		j.stepGrowth += len(index) + len(compressed)
	}
	first := step.LastEntry - int64(len(step.Entries)) + 1
	j.add(insertStep, step.Table, step.Number, step.At, ask, first, step.LastEntry, step.Undone, words, entries)
	j.addUses(pictureUser{holder: step.Table, kind: useStory}, entriesJSON)
	if step.Undo != nil {
		j.addUndo(step)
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

// addUndo marks earlier steps as undone, and takes their entries out of the topics.
func (j *job) addUndo(step *Step) {
	// The first undone step may start one entry earlier, with a divider that no undo takes back.
	j.add(`UPDATE steps SET undone = TRUE WHERE table_id = $1 AND first_entry >= $2 AND last_entry > $2
		AND number < $3 AND entries IS NOT NULL AND NOT undone`, step.Table, step.Undo.Entry-1, step.Number)
	j.add(`DELETE FROM topics WHERE table_id = $1 AND seq >= $2 AND NOT lasting`, step.Table, step.Undo.Entry)
}

func (j *job) addPage(table string, page Page) {
	j.add(`UPDATE heads SET bytes = bytes - coalesce((SELECT length(body) FROM pages WHERE table_id = $1 AND id = $2), 0)
		WHERE table_id = $1`, table, page.ID)
	j.stepGrowth += len(page.Body)
	j.replaceUses(pictureUser{table, usePage, strconv.Itoa(page.ID)}, page.Body)
	if page.Body == nil {
		j.add(`DELETE FROM pages WHERE table_id = $1 AND id = $2`, table, page.ID)
		return
	}
	j.add(`INSERT INTO pages (table_id, id, body) VALUES ($1, $2, $3)
		ON CONFLICT (table_id, id) DO UPDATE SET body = excluded.body`, table, page.ID, page.Body)
}

// addGame stores a state and deletes the one that has become too old to keep.
// The column mark holds the StateInfo, and the column landmark says whether the state is pinned.
func (j *job) addGame(table string, game *Game, undo *Undo) error {
	info, err := json.Marshal(&game.StateInfo)
	if err != nil {
		return err
	}
	expired := game.Version - KeptStates
	if undo != nil {
		j.add(`DELETE FROM states WHERE table_id = $1 AND version BETWEEN $2 AND $3`, table, undo.Version, expired)
		j.add(`UPDATE states SET mark = NULL, landmark = FALSE
			WHERE table_id = $1 AND version >= $2 AND mark IS NOT NULL`, table, undo.Version)
	}
	ids := jsonList(slices.Collect(maps.Keys(game.Saved.Content)))
	body := compress(game.Saved.State)
	pinned := len(game.PinnedLabel) > 0
	// A state that replaces an expired one is assumed to be the same size, so the table does not grow.
	if expired <= 0 || pinned {
		j.stepGrowth += len(info) + len(ids) + len(body)
	}
	if expired > 0 {
		j.add(deleteState, table, expired)
	}
	j.add(insertState, table, game.Version, pinned, info, ids, body)
	story := pictureUser{holder: table, kind: useStory}
	j.addUses(story, game.Saved.State)
	for _, id := range game.NewContent {
		j.addUses(story, game.Saved.Content[id])
		j.add(insertContent, table, sanitize(id), []byte(game.Saved.Content[id]))
		j.stepGrowth += len(game.Saved.Content[id])
	}
	return nil
}
