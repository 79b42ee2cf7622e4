-- +goose Up

-- unused_since is null while something uses the picture.
CREATE TABLE pictures (
    id           TEXT    PRIMARY KEY,
    bytes        INTEGER NOT NULL,
    unused_since INTEGER
) STRICT, WITHOUT ROWID;

-- These are apart so that changing or adding up the rows above reads no file. small is null if large is small enough.
CREATE TABLE picture_files (
    id    TEXT PRIMARY KEY,
    small BLOB,
    large BLOB NOT NULL
) STRICT;

-- holder is a table's id or an owner's hash. kind and part say where it names the picture, such as "page" and 3.
CREATE TABLE picture_uses (
    holder  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    part    TEXT NOT NULL,
    picture TEXT NOT NULL,
    PRIMARY KEY (holder, kind, part, picture)
) STRICT, WITHOUT ROWID;
CREATE INDEX picture_uses_by_picture ON picture_uses (picture);
