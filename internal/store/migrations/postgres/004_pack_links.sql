-- +goose Up

-- The SQLite schema explains it.
ALTER TABLE packs ADD COLUMN link TEXT NOT NULL DEFAULT '';
CREATE UNIQUE INDEX packs_by_link ON packs (link) WHERE link <> '';
