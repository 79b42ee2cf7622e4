-- +goose Up

-- The SQLite schema explains these.
CREATE TABLE pictures (
    id           TEXT   PRIMARY KEY,
    bytes        BIGINT NOT NULL,
    unused_since BIGINT
);

CREATE TABLE picture_files (
    id    TEXT PRIMARY KEY,
    small BYTEA,
    large BYTEA NOT NULL
);

CREATE TABLE picture_uses (
    holder  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    part    TEXT NOT NULL,
    picture TEXT NOT NULL,
    PRIMARY KEY (holder, kind, part, picture)
);
CREATE INDEX picture_uses_by_picture ON picture_uses (picture);
