-- +goose Up

-- link is the secret by which anyone may play a shared adventure. It is empty for everything else.
ALTER TABLE packs ADD COLUMN link TEXT NOT NULL DEFAULT '';
CREATE UNIQUE INDEX packs_by_link ON packs (link) WHERE link <> '';
