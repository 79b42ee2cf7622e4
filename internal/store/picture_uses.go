package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
)

// Whatever is stored is searched for pictures' IDs, and each that it has is noted as a use, in the same transaction.
// These are the kinds of use.
const (
	// useUpload does not keep a picture. It only counts it towards a quota.
	useUpload = "upload"
	// useStory is for a table's log, states and content, and lasts as long as the table.
	useStory = "story"
	// useRoom is checked again when unused pictures are deleted, which saves most steps a statement.
	useRoom = "room"
	usePage = "page"
	usePack = "pack"
	// useChange is for the earlier version of a pack that a change keeps, for undo.
	useChange = "change"
	// useServer is for the packs that a server is started with. It has no holder.
	useServer = "server"
)

const insertUse = `INSERT INTO picture_uses (holder, kind, part, picture) VALUES ($1, $2, $3, $4)
	ON CONFLICT DO NOTHING`

// A pictureUser is something that may name pictures.
type pictureUser struct{ holder, kind, part string }

// addUses notes the pictures that a body names. A picture need not exist yet: an import brings its pictures last.
func (j *job) addUses(user pictureUser, body []byte) {
	for _, id := range pictureid.Find(body) {
		j.add(insertUse, user.holder, user.kind, user.part, id)
		j.add(`UPDATE pictures SET unused_since = NULL WHERE id = $1 AND unused_since IS NOT NULL`, id)
	}
}

// replaceUses is addUses for a body that takes the place of another.
func (j *job) replaceUses(user pictureUser, body []byte) {
	j.add(`DELETE FROM picture_uses WHERE holder = $1 AND kind = $2 AND part = $3`, user.holder, user.kind, user.part)
	j.addUses(user, body)
}

// KeepServerPictures writes nothing if they are the same as before, so that a server can start on a full disk.
func (d *database) KeepServerPictures(ctx context.Context, ids []string) error {
	kept, err := collect(ctx, d.reader, func(rows *sql.Rows, id *string) error { return rows.Scan(id) },
		`SELECT picture FROM picture_uses WHERE holder = '' AND kind = $1`, useServer)
	named := []byte(strings.Join(ids, " "))
	slices.Sort(kept)
	if err != nil || slices.Equal(kept, pictureid.Find(named)) {
		return err
	}
	j := &job{}
	j.replaceUses(pictureUser{kind: useServer}, named)
	return d.run(j)
}

// recordPackUses notes the pictures of a pack that has been saved, and of the version that its change keeps.
func (d *database) recordPackUses(ctx context.Context, tx *sql.Tx, before, after Pack) error {
	j := &job{}
	j.replaceUses(pictureUser{after.Owner, usePack, after.ID}, after.Body)
	if after.Change != nil {
		j.addUses(pictureUser{after.Owner, useChange, after.Change.ID}, before.Body)
	}
	j.add(`DELETE FROM picture_uses WHERE holder = $1 AND kind = $2
		AND part NOT IN (SELECT id FROM pack_changes WHERE owner = $1)`, after.Owner, useChange)
	for _, s := range j.statements {
		if _, err := tx.ExecContext(ctx, s.query, s.args...); err != nil {
			return d.explain(err)
		}
	}
	return nil
}
