-- +goose Up

-- The SQLite schema explains it.
CREATE TABLE notices (
    table_id     TEXT   NOT NULL,
    id           TEXT   NOT NULL,
    target       TEXT   NOT NULL,
    kind         TEXT   NOT NULL,
    seat         TEXT   NOT NULL,
    about        BIGINT NOT NULL,
    due          BIGINT NOT NULL,
    tries        BIGINT NOT NULL,
    leased_until BIGINT NOT NULL,
    PRIMARY KEY (table_id, id)
);
CREATE INDEX notices_by_due ON notices (due);
