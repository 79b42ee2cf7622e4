-- +goose Up

-- The outbox. A row names a target, whose address is in its table's room. seat is empty for the group's channel.
-- A node that claims a row sets leased_until, and no other takes it before then.
CREATE TABLE notices (
    table_id     TEXT    NOT NULL,
    id           TEXT    NOT NULL,
    target       TEXT    NOT NULL,
    kind         TEXT    NOT NULL,
    seat         TEXT    NOT NULL,
    about        INTEGER NOT NULL,
    due          INTEGER NOT NULL,
    tries        INTEGER NOT NULL,
    leased_until INTEGER NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX notices_by_due ON notices (due);
