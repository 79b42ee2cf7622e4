-- +goose Up

-- The SQLite schema explains it.
CREATE TABLE pack_changes (
    owner  TEXT   NOT NULL,
    id     TEXT   NOT NULL,
    pack   TEXT   NOT NULL,
    number BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    bytes  BIGINT NOT NULL,
    note   BYTEA  NOT NULL,
    about  BYTEA,
    body   BYTEA,
    PRIMARY KEY (owner, id)
);
