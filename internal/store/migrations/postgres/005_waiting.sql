-- +goose Up

-- The SQLite schema explains these.
ALTER TABLE heads ADD COLUMN awaited TEXT NOT NULL DEFAULT '';
ALTER TABLE heads ADD COLUMN wake_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX heads_by_wake_at ON heads (wake_at) WHERE wake_at > 0;

CREATE TABLE last_looks (
    table_id   TEXT   NOT NULL,
    seat       TEXT   NOT NULL,
    at         BIGINT NOT NULL,
    last_entry BIGINT NOT NULL,
    PRIMARY KEY (table_id, seat)
);
