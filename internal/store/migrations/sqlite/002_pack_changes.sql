-- +goose Up

-- The latest changes to each library, in the order of number. note is what a list shows of one.
-- about and body are the pack as it was before, with body compressed. Both are null if there was no such pack.
CREATE TABLE pack_changes (
    owner  TEXT    NOT NULL,
    id     TEXT    NOT NULL,
    pack   TEXT    NOT NULL,
    number INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    bytes  INTEGER NOT NULL,
    note   BLOB    NOT NULL,
    about  BLOB,
    body   BLOB,
    PRIMARY KEY (owner, id)
) STRICT;
