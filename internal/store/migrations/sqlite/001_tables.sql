-- +goose Up

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE tables (
    id    TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    game  TEXT NOT NULL,
    mode  TEXT NOT NULL,
    room  BLOB NOT NULL
) STRICT;
CREATE INDEX tables_by_owner ON tables (owner);

-- All that changes with every step, kept small: the latest step's number, the length of the log, and the table's size.
CREATE TABLE heads (
    table_id   TEXT    PRIMARY KEY,
    number     INTEGER NOT NULL,
    last_entry INTEGER NOT NULL,
    played     INTEGER NOT NULL,
    bytes      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A step's entries are numbered first_entry to last_entry. One with none has first_entry = last_entry + 1.
-- Rivals for one number follow the same step, and so have the same first_entry: one key settles races and finds entries.
-- ask is a hash, and words holds each word in the entries, for searching.
CREATE TABLE steps (
    table_id    TEXT    NOT NULL,
    number      INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    ask         BLOB,
    first_entry INTEGER NOT NULL,
    last_entry  INTEGER NOT NULL,
    undone      INTEGER NOT NULL,
    words       BLOB,
    entries     BLOB,
    PRIMARY KEY (table_id, first_entry, number)
) STRICT;
CREATE UNIQUE INDEX steps_by_ask ON steps (table_id, ask) WHERE ask IS NOT NULL;

CREATE TABLE topics (
    table_id    TEXT    NOT NULL,
    topic       INTEGER NOT NULL,
    seq         INTEGER NOT NULL,
    first_entry INTEGER NOT NULL,
    number      INTEGER NOT NULL,
    lasting     INTEGER NOT NULL,
    PRIMARY KEY (table_id, topic, seq)
) STRICT, WITHOUT ROWID;

-- mark is null once the state has been undone. content_ids is a JSON list of the documents that the state refers to.
CREATE TABLE states (
    table_id    TEXT    NOT NULL,
    version     INTEGER NOT NULL,
    landmark    INTEGER NOT NULL,
    mark        BLOB,
    content_ids TEXT    NOT NULL,
    body        BLOB    NOT NULL,
    PRIMARY KEY (table_id, version)
) STRICT;

CREATE TABLE pages (
    table_id TEXT    NOT NULL,
    id       INTEGER NOT NULL,
    body     BLOB    NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT;

CREATE TABLE content (
    table_id TEXT NOT NULL,
    id       TEXT NOT NULL,
    body     BLOB NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT;

-- Owners' libraries. about is what a list shows of a pack, and body is its file.
CREATE TABLE packs (
    owner    TEXT    NOT NULL,
    id       TEXT    NOT NULL,
    revision INTEGER NOT NULL,
    saved    INTEGER NOT NULL,
    about    BLOB    NOT NULL,
    body     BLOB    NOT NULL,
    PRIMARY KEY (owner, id)
) STRICT;
