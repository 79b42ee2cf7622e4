package store

import (
	"bytes"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/deckhand-rpg/deckhand/internal/store/storetest"
)

// setReadOnly changes a whole server, with the connections that are open, as a demotion does.
func setReadOnly(t *testing.T, server *storetest.Postgres, readOnly bool) {
	t.Helper()
	check(t, server.Exec(fmt.Sprint("ALTER SYSTEM SET default_transaction_read_only = ", readOnly)))
	check(t, server.Exec("SELECT pg_reload_conf()"))
	eventually(t, "the setting is taken up", func() bool {
		return isTrue(server, fmt.Sprint("current_setting('transaction_read_only')::bool = ", readOnly))
	})
}

// isTrue tests a SQL condition. Exec reads no rows, so a false one is turned into a division by zero.
func isTrue(server *storetest.Postgres, condition string) bool {
	return server.Exec("SELECT 1 / ("+condition+")::int") == nil
}

func TestPlayFollowsAFailover(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	former := storetest.For(t)
	next := storetest.For(t)
	var urls []string
	for _, server := range []*storetest.Postgres{former, next} {
		url, err := server.NewDatabase("")
		check(t, err)
		p := openPostgres(t, url)
		commitSteps(t, p, "t", 1)
		check(t, p.Close())
		urls = append(urls, url)
	}
	setReadOnly(t, next, true)
	_, nextPlace, _ := strings.Cut(urls[1], "@")
	formerHost := urls[0][:strings.LastIndex(urls[0], "/")]
	both := openPostgres(t, formerHost+","+nextPlace)
	lone := openPostgres(t, urls[0]+"&application_name=lone")
	check(t, both.Ready(ctx))
	const listener = `EXISTS (SELECT FROM pg_stat_activity
		WHERE application_name = 'deckhand listener' AND query LIKE 'LISTEN%')`
	eventually(t, "it listens to the primary", func() bool { return isTrue(former, listener) })

	setReadOnly(t, former, true)
	for name, p := range map[string]*Postgres{"one host": lone, "two hosts": both} {
		wantError(t, "readiness with "+name, p.Ready(ctx), ErrReadOnly)
		wantError(t, "a step with "+name, p.Commit(step("t", 2)), ErrReadOnly)
		wantError(t, "a setting with "+name, p.SetSetting(ctx, "a", "b"), ErrReadOnly)
	}
	_, err := lone.Load(ctx, "t")
	check(t, err)

	setReadOnly(t, next, false)
	check(t, both.Ready(ctx))
	check(t, both.Commit(step("t", 2)))
	eventually(t, "it listens to the new primary", func() bool { return isTrue(next, listener) })
	eventually(t, "it has left the old one", func() bool {
		return isTrue(former, "NOT EXISTS (SELECT FROM pg_stat_activity WHERE application_name LIKE 'deckhand%')")
	})
	eventually(t, "its heartbeat is there", func() bool {
		return both.row(ctx, []any{new(string)}, "SELECT id FROM nodes") == nil
	})

	setReadOnly(t, former, false)
	check(t, lone.Ready(ctx))
	check(t, lone.Commit(step("t", 2)))
}

func TestAStepLeavesAConnectionThatStaysReadOnly(t *testing.T) {
	p := openPostgres(t, newDatabase(t)+"&pool_max_conns=1")
	for n := range int64(3) {
		_, err := p.pool.Exec(t.Context(), "SET default_transaction_read_only = on")
		check(t, err)
		check(t, p.Commit(step("t", n+1)))
	}
}

func TestWaitingForTheMigrationLockIsToldAndEnds(t *testing.T) {
	var logged bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&logged, nil)))
	ctx := t.Context()
	url := newDatabase(t)
	holder, err := pgx.Connect(ctx, url)
	check(t, err)
	_, err = holder.Exec(ctx, "SELECT pg_advisory_lock($1)", migrationLock)
	check(t, err)
	process := fmt.Sprint("process ", holder.PgConn().PID())

	err = migratePostgres(ctx, holder.Config(), lockWait{time.Millisecond, 20 * time.Millisecond})
	for _, message := range []string{fmt.Sprint(err), logged.String()} {
		if !strings.Contains(message, "waiting for the migration lock") || !strings.Contains(message, process) {
			t.Errorf("it said %q", message)
		}
	}
	check(t, holder.Close(ctx))
	check(t, migratePostgres(ctx, holder.Config(), migrationWait))
}
