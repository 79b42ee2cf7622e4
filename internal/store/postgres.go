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
)

const (
	// queryTimeout is shorter than the time after which a page gives up on its socket.
	queryTimeout = 6 * time.Second
	// bulkTimeout is for imports and deletions.
	bulkTimeout = time.Minute
)

var (
	postgresDialect = &dialect{
		inList:           `= ANY (ARRAY(SELECT json_array_elements_text($1::text::json)))`,
		wordsContain:     `position($%d IN words) > 0`,
		roomNamesPicture: `position(convert_to(picture, 'UTF8') IN room) > 0`,
		skipLocked:       `FOR UPDATE SKIP LOCKED`,
		snapshot:         sql.LevelRepeatableRead,
		timeout:          queryTimeout,
		explain:          explainQueryError,
		errTimeout:       ErrUnreachable,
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

// OpenPostgres joins a database as one of its nodes, making its tables or bringing them up to date as needed.
func OpenPostgres(ctx context.Context, url string) (*Postgres, error) {
	cfg, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, cfg.ConnConfig, migrationWait); err != nil {
		name, _ := NamePostgres(url) // it has been parsed
		return nil, fmt.Errorf("cannot open %s: %w", name, explainPostgres(err))
	}
	// A connection that has gone read-only may lead to a former primary, which it would never leave.
	staysOpen := cfg.ConnConfig.OnPgError
	cfg.ConnConfig.OnPgError = func(conn *pgconn.PgConn, pgErr *pgconn.PgError) bool {
		return pgErr.Code != readOnlyTransaction && staysOpen(conn, pgErr)
	}
	p := &Postgres{}
	p.pool, err = pgxpool.NewWithConfig(ctx, cfg)
	if err != nil {
		return nil, err
	}
	db := stdlib.OpenDBFromPool(p.pool)
	p.read, p.write = db, db
	p.start(postgresDialect, p.commitBatch)
	p.node = startNode(p.pool)
	return p, nil
}

// explainQueryError treats an error as a lost connection, unless the server sent it or the caller cancelled.
func explainQueryError(err error) error {
	if err == nil || errors.Is(err, ErrDamaged) || errors.Is(err, context.Canceled) {
		return err
	}
	pgErr, fromServer := errors.AsType[*pgconn.PgError](err)
	if fromServer && pgErr.SeverityUnlocalized == "ERROR" {
		return explainPostgres(err)
	}
	return fmt.Errorf("%w: %w", ErrUnreachable, explainPostgres(err))
}

func (p *Postgres) Commit(step *Step) error {
	err := p.database.Commit(step)
	if err == nil {
		p.tableChanged(step.Table)
	}
	return err
}

func (p *Postgres) Delete(table string) error {
	err := p.database.Delete(table)
	if err == nil {
		p.tableChanged(sanitize(table))
	}
	return err
}

// commitBatch sends a job as one batch, which is one transaction.
// So a node that dies holds no lock, and a step takes one round trip.
func (p *Postgres) commitBatch(j *job) error {
	if p.closed.Load() {
		return ErrClosed
	}
	err := p.send(j)
	// Nothing was written, and a new connection may find the new primary.
	if postgresCode(err) == readOnlyTransaction {
		p.pool.Reset()
		err = p.send(j)
	}
	return err
}

func (p *Postgres) send(j *job) error {
	var batch pgx.Batch
	steps := 0
	for _, s := range j.statements {
		if s.query == insertStep {
			s.query = lockingInsertStep
			steps++
		}
		batch.Queue(s.query, s.args...)
	}
	timeout := bulkTimeout
	if steps == 1 || j.shortTimeout {
		timeout = queryTimeout
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	err := p.pool.SendBatch(ctx, &batch).Close()
	if isStepConflict(err) {
		return ErrConflict
	}
	return explainQueryError(err)
}

// isStepConflict reports whether insertStep violated a constraint.
func isStepConflict(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.TableName == "steps" && strings.HasPrefix(pgErr.Code, integrityViolationClass)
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
		WHERE table_id `+p.inList+` AND node <> $2 AND seen > `+heartbeatCutoff+` ORDER BY 2`, jsonList(tables), p.id)
	return heads, err
}

// Close tells the other nodes that this one's seats have gone. Later commits fail with ErrClosed.
func (p *Postgres) Close() error {
	if p.closed.Swap(true) {
		return nil
	}
	p.stopImportCleanup()
	p.stop()
	err := p.read.Close()
	p.pool.Close()
	return err
}
