package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	// patience is shorter than the time after which a page gives up on its socket.
	patience = 6 * time.Second
	// bulkPatience is for imports and deletions.
	bulkPatience = time.Minute
	// defaultPool can be changed with pool_max_conns in the URL.
	defaultPool = 10
	// migrationLock is "deckhand" in ASCII.
	migrationLock = 0x6465636b68616e64
)

var (
	postgresDialect = &dialect{
		among:    `= ANY (ARRAY(SELECT json_array_elements_text($1::text::json)))`,
		holds:    `position($%d IN words) > 0`,
		snapshot: sql.LevelRepeatableRead,
		patience: patience,
		explain:  explain,
	}
	lockingInsertStep = strings.Replace(insertStep, headLock, "FOR UPDATE", 1)
)

// Postgres is a Store that several servers can share.
type Postgres struct {
	database
	*node
	pool   *pgxpool.Pool
	closed atomic.Bool
}

// ErrNotURL never quotes what was given, which may hold a password.
var ErrNotURL = errors.New("it is not a URL like postgres://USER:PASSWORD@HOST:5432/DATABASE; write any of : / ? # @ % in a password as %3A, %2F and so on")

func parseURL(url string) (*pgxpool.Config, error) {
	cfg, err := pgxpool.ParseConfig(url)
	if err != nil || (!strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://")) {
		return nil, ErrNotURL
	}
	if !strings.Contains(url, "pool_max_conns") {
		cfg.MaxConns = defaultPool
	}
	if cfg.ConnConfig.ConnectTimeout == 0 {
		cfg.ConnConfig.ConnectTimeout = patience
	}
	if params := cfg.ConnConfig.RuntimeParams; params["application_name"] == "" {
		params["application_name"] = "deckhand"
	}
	cfg.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		// A move is acknowledged only once it is on disk, whatever the database's own default.
		_, err := conn.Exec(ctx, `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
		return err
	}
	return cfg, nil
}

// NamePostgres says where a URL leads, without its password.
func NamePostgres(url string) (string, error) {
	cfg, err := parseURL(url)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("PostgreSQL at %s:%d/%s", cfg.ConnConfig.Host, cfg.ConnConfig.Port, cfg.ConnConfig.Database), nil
}

// OpenPostgres joins a database as one of its nodes, making its tables or bringing them up to date as needed.
func OpenPostgres(ctx context.Context, url string) (*Postgres, error) {
	cfg, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	p := &Postgres{}
	if p.pool, err = pgxpool.NewWithConfig(ctx, cfg); err != nil {
		return nil, err
	}
	db := stdlib.OpenDBFromPool(p.pool)
	p.database = database{reader{postgresDialect, db}, db, db, p.commit}
	if err := migratePostgres(ctx, cfg.ConnConfig, db); err != nil {
		_ = db.Close() // the first error is the one to tell
		p.pool.Close()
		name, _ := NamePostgres(url) // it has been parsed
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	p.node = startNode(p.pool)
	return p, nil
}

// migratePostgres lets one node in at a time. The lock ends with its connection, however that ends.
func migratePostgres(ctx context.Context, cfg *pgx.ConnConfig, db *sql.DB) error {
	lock, err := pgx.ConnectConfig(ctx, cfg)
	if err != nil {
		return err
	}
	defer lock.Close(ctx)
	if _, err := lock.Exec(ctx, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
		return err
	}
	provider, err := migrator(ctx, db, goose.DialectPostgres, "postgres")
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

// explain takes anything but the database's own refusal, or the caller's leaving, for a lost connection.
func explain(err error) error {
	refusal, answered := errors.AsType[*pgconn.PgError](err)
	if err == nil || errors.Is(err, ErrDamaged) || errors.Is(err, context.Canceled) || (answered && refusal.SeverityUnlocalized == "ERROR") {
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnreachable, err)
}

func (p *Postgres) Commit(step *Step) error {
	err := p.database.Commit(step)
	if err == nil {
		p.moved(step.Table)
	}
	return err
}

func (p *Postgres) Delete(table string) error {
	err := p.database.Delete(table)
	if err == nil {
		p.moved(plain(table))
	}
	return err
}

// commit sends a job as one batch, which is one transaction. So a node that dies holds no lock, and a step takes one round trip.
func (p *Postgres) commit(j *job) error {
	if p.closed.Load() {
		return ErrClosed
	}
	var batch pgx.Batch
	steps := 0
	for _, s := range j.statements {
		if s.query == insertStep {
			s.query = lockingInsertStep
			steps++
		}
		batch.Queue(s.query, s.args...)
	}
	wait := bulkPatience
	if steps == 1 {
		wait = patience
	}
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	err := p.pool.SendBatch(ctx, &batch).Close()
	// Class 23 is the broken constraints.
	if refusal, is := errors.AsType[*pgconn.PgError](err); is && refusal.TableName == "steps" && strings.HasPrefix(refusal.Code, "23") {
		return ErrConflict
	}
	return explain(err)
}

func (p *Postgres) Heads(ctx context.Context, tables ...string) (map[string]Head, error) {
	heads, err := p.database.Heads(ctx, tables...)
	if err != nil {
		return nil, err
	}
	_, err = collect(ctx, p.reader, func(rows *sql.Rows, id *string) error {
		var seat string
		err := rows.Scan(id, &seat)
		if head, exists := heads[*id]; exists {
			head.Elsewhere = append(head.Elsewhere, seat)
			heads[*id] = head
		}
		return err
	}, `SELECT DISTINCT table_id, unnest(seats) COLLATE "C" FROM presence JOIN nodes ON id = node
		WHERE table_id `+p.among+` AND node <> $2 AND seen > `+silentSince+` ORDER BY 2`, list(tables), p.id)
	return heads, err
}

// Close tells the other nodes that this one's seats have gone. Later commits fail with ErrClosed.
func (p *Postgres) Close() error {
	if p.closed.Swap(true) {
		return nil
	}
	p.stop()
	err := p.read.Close()
	p.pool.Close()
	return err
}
