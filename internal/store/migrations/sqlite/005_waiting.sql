-- +goose Up

-- awaited has the IDs of the seats whose move it is, with spaces between. wake_at is when a deadline passes or a bot
-- is to move, or zero if nothing happens at the table until somebody comes.
ALTER TABLE heads ADD COLUMN awaited TEXT NOT NULL DEFAULT '';
ALTER TABLE heads ADD COLUMN wake_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX heads_by_wake_at ON heads (wake_at) WHERE wake_at > 0;

-- When each seat's last connection closed, and the length of the log then.
CREATE TABLE last_looks (
    table_id   TEXT    NOT NULL,
    seat       TEXT    NOT NULL,
    at         INTEGER NOT NULL,
    last_entry INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;
