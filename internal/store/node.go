package store

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	heartbeat = 2 * time.Second
	// A node that has been silent since then is taken for dead.
	silentSince = `now() - interval '7 seconds'`
	// tablesPerHint keeps a notification within PostgreSQL's 8,000 bytes.
	tablesPerHint = 400
	hintBacklog   = 4096
)

// A node tells the others which tables it has changed and who is connected to it, and hears the same from them.
// None of this is needed for a move to be right, so no move waits for it.
type node struct {
	id    string
	pool  *pgxpool.Pool
	hints chan string
	wake  chan struct{}
	stop  func()

	mu    sync.Mutex
	seats map[string][]string
	// news has the tables to tell of, and whether their seats have changed.
	news map[string]bool
}

func startNode(pool *pgxpool.Pool) *node {
	n := &node{
		id: rand.Text(), pool: pool, hints: make(chan string, hintBacklog), wake: make(chan struct{}, 1),
		seats: map[string][]string{}, news: map[string]bool{},
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { n.speak(ctx) })
	running.Go(func() { n.listen(ctx) })
	n.stop = func() {
		cancel()
		running.Wait()
	}
	return n
}

func (n *node) Hints() <-chan string { return n.hints }

func (n *node) Attend(table string, seats []string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if slices.Equal(seats, n.seats[table]) {
		return
	}
	if n.seats[table] = seats; len(seats) == 0 {
		delete(n.seats, table)
	}
	n.note(table, true)
}

func (n *node) moved(table string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.note(table, false)
}

func (n *node) note(table string, seatsChanged bool) {
	n.news[table] = n.news[table] || seatsChanged
	select {
	case n.wake <- struct{}{}:
	default:
	}
}

// speak notifies outside the steps' own transactions, since PostgreSQL commits those that notify one at a time.
func (n *node) speak(ctx context.Context) {
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	for sound := n.beat(ctx, false); ; {
		select {
		case <-ticker.C:
			sound = n.beat(ctx, sound)
		case <-n.wake:
			sound = sound && n.tell(ctx) == nil
		case <-ctx.Done():
			n.leave(context.WithoutCancel(ctx))
			return
		}
	}
}

// beat shows that the node lives, and says whether the database has its seats. If it may have lost them, all are told again.
func (n *node) beat(ctx context.Context, sound bool) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	done, err := n.pool.Exec(ctx, `UPDATE nodes SET seen = now() WHERE id = $1`, n.id)
	if err == nil && done.RowsAffected() == 0 {
		sound = false
		_, err = n.pool.Exec(ctx, `INSERT INTO nodes (id, seen) VALUES ($1, now())`, n.id)
	}
	// The pool's other connections lead to the same server.
	if postgresCode(err) == readOnlyTransaction {
		n.pool.Reset()
	}
	if err != nil {
		return false
	}
	// Whoever is missed now is deleted at a later beat, and is not believed meanwhile.
	_, _ = n.pool.Exec(ctx, `DELETE FROM nodes WHERE id IN (SELECT id FROM nodes WHERE seen < `+silentSince+` FOR UPDATE SKIP LOCKED)`)
	if sound {
		return true
	}
	n.noteAll()
	return n.tell(ctx) == nil
}

func (n *node) noteAll() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for table := range n.seats {
		n.news[table] = true
	}
}

// tell sends the news. If it fails, the news is kept.
func (n *node) tell(ctx context.Context) error {
	var batch pgx.Batch
	batch.Queue(`SELECT set_config('synchronous_commit', 'off', true)`)
	n.mu.Lock()
	news := n.news
	n.news = map[string]bool{}
	for table, seatsChanged := range news {
		if seats := n.seats[table]; seatsChanged && seats == nil {
			batch.Queue(`DELETE FROM presence WHERE table_id = $1 AND node = $2`, table, n.id)
		} else if seatsChanged {
			batch.Queue(`INSERT INTO presence (table_id, node, seats) VALUES ($1, $2, $3)
				ON CONFLICT (table_id, node) DO UPDATE SET seats = excluded.seats`, table, n.id, seats)
		}
	}
	n.mu.Unlock()
	if len(news) == 0 {
		return nil
	}
	for tables := range slices.Chunk(slices.Collect(maps.Keys(news)), tablesPerHint) {
		batch.Queue(`SELECT pg_notify('deckhand', $1)`, n.id+" "+strings.Join(tables, " "))
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err := n.pool.SendBatch(ctx, &batch).Close()
	if err != nil {
		n.mu.Lock()
		defer n.mu.Unlock()
		for table, seatsChanged := range news {
			n.news[table] = n.news[table] || seatsChanged
		}
	}
	return err
}

// leave is a courtesy: without it, the others notice a few seconds later.
func (n *node) leave(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	n.noteAll()
	n.mu.Lock()
	clear(n.seats)
	n.mu.Unlock()
	_ = n.tell(ctx)
	_, _ = n.pool.Exec(ctx, `DELETE FROM nodes WHERE id = $1`, n.id)
}

// listen keeps a connection of its own. While that is down, polling does its work.
func (n *node) listen(ctx context.Context) {
	defer close(n.hints)
	for {
		n.listenUntilCut(ctx)
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return
		}
	}
}

func (n *node) listenUntilCut(ctx context.Context) {
	cfg := n.pool.Config().ConnConfig
	cfg.RuntimeParams["application_name"] += " listener"
	conn, err := pgx.ConnectConfig(ctx, cfg)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	for subscribe(ctx, conn) == nil {
		if n.hear(ctx, conn) != nil {
			return
		}
	}
}

// subscribe fails on a connection that has died without closing, or whose server has gone read-only and so has nothing to tell.
func subscribe(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := pgconn.ValidateConnectTargetSessionAttrsReadWrite(ctx, conn.PgConn()); err != nil {
		return err
	}
	_, err := conn.Exec(ctx, `LISTEN deckhand`)
	return err
}

// hear passes on hints for a while.
func (n *node) hear(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, heartbeat)
	defer cancel()
	for {
		heard, err := conn.WaitForNotification(ctx)
		if err != nil && ctx.Err() != nil {
			return nil
		} else if err != nil {
			return err
		}
		if from, tables, _ := strings.Cut(heard.Payload, " "); from != n.id {
			for table := range strings.FieldsSeq(tables) {
				select {
				case n.hints <- table:
				default:
				}
			}
		}
	}
}
