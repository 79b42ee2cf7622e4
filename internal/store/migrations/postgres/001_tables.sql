-- +goose Up

-- The tables down to packs are those of the SQLite schema, which explains them.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE tables (
    id    TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    game  TEXT NOT NULL,
    mode  TEXT NOT NULL,
    room  BYTEA NOT NULL
);
CREATE INDEX tables_by_owner ON tables (owner);

CREATE TABLE heads (
    table_id   TEXT    PRIMARY KEY,
    number     BIGINT  NOT NULL,
    last_entry BIGINT  NOT NULL,
    played     BIGINT  NOT NULL,
    bytes      BIGINT  NOT NULL
);

CREATE TABLE steps (
    table_id    TEXT    NOT NULL,
    number      BIGINT  NOT NULL,
    at          BIGINT  NOT NULL,
    ask         BYTEA,
    first_entry BIGINT  NOT NULL,
    last_entry  BIGINT  NOT NULL,
    undone      BOOLEAN NOT NULL,
    words       BYTEA,
    entries     BYTEA,
    PRIMARY KEY (table_id, first_entry, number)
);
CREATE UNIQUE INDEX steps_by_ask ON steps (table_id, ask) WHERE ask IS NOT NULL;

CREATE TABLE topics (
    table_id    TEXT    NOT NULL,
    topic       BIGINT  NOT NULL,
    seq         BIGINT  NOT NULL,
    first_entry BIGINT  NOT NULL,
    number      BIGINT  NOT NULL,
    lasting     BOOLEAN NOT NULL,
    PRIMARY KEY (table_id, topic, seq)
);

CREATE TABLE states (
    table_id    TEXT    NOT NULL,
    version     BIGINT  NOT NULL,
    landmark    BOOLEAN NOT NULL,
    mark        BYTEA,
    content_ids TEXT    NOT NULL,
    body        BYTEA   NOT NULL,
    PRIMARY KEY (table_id, version)
);

CREATE TABLE pages (
    table_id TEXT    NOT NULL,
    id       BIGINT  NOT NULL,
    body     BYTEA   NOT NULL,
    PRIMARY KEY (table_id, id)
);

CREATE TABLE content (
    table_id TEXT NOT NULL,
    id       TEXT NOT NULL,
    body     BYTEA NOT NULL,
    PRIMARY KEY (table_id, id)
);

CREATE TABLE packs (
    owner    TEXT    NOT NULL,
    id       TEXT    NOT NULL,
    revision BIGINT  NOT NULL,
    saved    BIGINT  NOT NULL,
    about    BYTEA   NOT NULL,
    body     BYTEA   NOT NULL,
    PRIMARY KEY (owner, id)
);

-- Who is connected to which node. A node that falls silent is deleted by the others.
CREATE TABLE nodes (
    id   TEXT PRIMARY KEY,
    seen TIMESTAMPTZ NOT NULL
);

CREATE TABLE presence (
    table_id TEXT   NOT NULL,
    node     TEXT   NOT NULL REFERENCES nodes ON DELETE CASCADE,
    seats    TEXT[] NOT NULL,
    PRIMARY KEY (table_id, node)
);
