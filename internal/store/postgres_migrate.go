package store

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// migrationLock is "deckhand" in ASCII.
const migrationLock = 0x6465636b68616e64

// A lockWait is how long to wait for a lock before logging a warning, and how long after that before giving up.
type lockWait struct{ beforeWarning, afterWarning time.Duration }

var migrationWait = lockWait{time.Second, time.Minute}

// migratePostgres brings the schema up to date, one node at a time. The lock is released when its connection ends.
func migratePostgres(ctx context.Context, cfg *pgx.ConnConfig, wait lockWait) error {
	lock, err := pgx.ConnectConfig(ctx, cfg)
	if err != nil {
		return err
	}
	defer lock.Close(ctx)
	if err := takeMigrationLock(ctx, lock, wait); err != nil {
		return err
	}
	db := stdlib.OpenDB(*cfg, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		return limitLockWait(ctx, conn, wait.afterWarning)
	}))
	defer db.Close()
	provider, err := migrator(ctx, db, goose.DialectPostgres, "postgres")
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

func limitLockWait(ctx context.Context, conn *pgx.Conn, limit time.Duration) error {
	_, err := conn.Exec(ctx, `SELECT set_config('lock_timeout', $1, false)`, fmt.Sprint(limit.Milliseconds()))
	return err
}

func takeMigrationLock(ctx context.Context, conn *pgx.Conn, wait lockWait) error {
	take := func(limit time.Duration) error {
		err := limitLockWait(ctx, conn, limit)
		if err == nil {
			_, err = conn.Exec(ctx, `SELECT pg_advisory_lock($1)`, migrationLock)
		}
		return err
	}
	err := take(wait.beforeWarning)
	if postgresCode(err) != lockNotAvailable {
		return err
	}
	slog.Warn("waiting for the migration lock: another Deckhand is checking or upgrading the database",
		"holder", migrationLockHolder(ctx, conn), "limit", wait.afterWarning)
	err = take(wait.afterWarning)
	if postgresCode(err) != lockNotAvailable {
		return err
	}
	return fmt.Errorf(
		"gave up waiting for the migration lock after %v: %s holds it. Let that Deckhand finish upgrading the database, or stop it",
		wait.afterWarning, migrationLockHolder(ctx, conn))
}

func migrationLockHolder(ctx context.Context, conn *pgx.Conn) string {
	var pid int
	err := conn.QueryRow(ctx, `SELECT pid FROM pg_locks JOIN pg_database ON pg_database.oid = database
		WHERE locktype = 'advisory' AND granted AND datname = current_database()
		AND (classid::bigint << 32 | objid::bigint) = $1`,
		migrationLock).Scan(&pid)
	if err != nil {
		return "another session"
	}
	return fmt.Sprintf("PostgreSQL's process %d", pid)
}
