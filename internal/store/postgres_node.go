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
	heartbeatInterval = 2 * time.Second
	// heartbeatCutoff is SQL for a time. A node whose latest heartbeat is older is considered dead.
	heartbeatCutoff = `now() - interval '7 seconds'`
	// tablesPerNotification keeps a notification within PostgreSQL's 8,000 bytes.
	tablesPerNotification = 400
	changedBacklog        = 4096
)

// A node tells the others which tables it has changed and who is connected to it, and learns the same of them.
// A move is correct without any of this, so no move waits for it.
type node struct {
	id      string
	pool    *pgxpool.Pool
	changed chan string
	wake    chan struct{}
	stop    func()

	mu    sync.Mutex
	seats map[string][]string
	// pending has the tables whose changes are not yet published. The value is true if their seats have changed.
	pending map[string]bool
}

func startNode(pool *pgxpool.Pool) *node {
	n := &node{
		id: rand.Text(), pool: pool, changed: make(chan string, changedBacklog), wake: make(chan struct{}, 1),
		seats: map[string][]string{}, pending: map[string]bool{},
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { n.publishLoop(ctx) })
	running.Go(func() { n.listen(ctx) })
	n.stop = func() {
		cancel()
		running.Wait()
	}
	return n
}

func (n *node) ChangedTables() <-chan string { return n.changed }

func (n *node) SetConnectedSeats(table string, seats []string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if slices.Equal(seats, n.seats[table]) {
		return
	}
	n.seats[table] = seats
	if len(seats) == 0 {
		delete(n.seats, table)
	}
	n.enqueue(table, true)
}

func (n *node) tableChanged(table string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.enqueue(table, false)
}

// enqueue adds a table to those that are pending. The caller holds n.mu.
func (n *node) enqueue(table string, seatsChanged bool) {
	n.pending[table] = n.pending[table] || seatsChanged
	select {
	case n.wake <- struct{}{}:
	default:
	}
}

// publishLoop sends heartbeats and changes. It notifies outside the steps' own transactions,
// because PostgreSQL commits transactions that notify one at a time.
func (n *node) publishLoop(ctx context.Context) {
	ticker := time.NewTicker(heartbeatInterval)
	defer ticker.Stop()
	inSync := n.sendHeartbeat(ctx, false)
	for {
		select {
		case <-ticker.C:
			inSync = n.sendHeartbeat(ctx, inSync)
		case <-n.wake:
			// While out of sync, changes wait for the next heartbeat.
			if inSync {
				inSync = n.publish(ctx) == nil
			}
		case <-ctx.Done():
			n.leave(context.WithoutCancel(ctx))
			return
		}
	}
}

// sendHeartbeat records that the node is alive, and reports whether the database has the node's current seats.
// If the database may have lost them, it publishes them all again.
func (n *node) sendHeartbeat(ctx context.Context, inSync bool) bool {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	result, err := n.pool.Exec(ctx, `UPDATE nodes SET seen = now() WHERE id = $1`, n.id)
	if err == nil && result.RowsAffected() == 0 {
		inSync = false
		_, err = n.pool.Exec(ctx, `INSERT INTO nodes (id, seen) VALUES ($1, now())`, n.id)
	}
	// The pool's other connections lead to the same server.
	if postgresCode(err) == readOnlyTransaction {
		n.pool.Reset()
	}
	if err != nil {
		return false
	}
	// A dead node that is missed here is deleted at a later heartbeat, and queries ignore it meanwhile.
	_, _ = n.pool.Exec(ctx, `DELETE FROM nodes
		WHERE id IN (SELECT id FROM nodes WHERE seen < `+heartbeatCutoff+` FOR UPDATE SKIP LOCKED)`)
	if inSync {
		return true
	}
	n.enqueueAll()
	return n.publish(ctx) == nil
}

func (n *node) enqueueAll() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for table := range n.seats {
		n.pending[table] = true
	}
}

// publish stores the pending changes of seats and notifies the other nodes. If it fails, they stay pending.
func (n *node) publish(ctx context.Context) error {
	var batch pgx.Batch
	batch.Queue(`SELECT set_config('synchronous_commit', 'off', true)`)
	n.mu.Lock()
	pending := n.pending
	n.pending = map[string]bool{}
	for table, seatsChanged := range pending {
		if !seatsChanged {
			continue
		}
		if seats := n.seats[table]; seats == nil {
			batch.Queue(`DELETE FROM presence WHERE table_id = $1 AND node = $2`, table, n.id)
		} else {
			batch.Queue(`INSERT INTO presence (table_id, node, seats) VALUES ($1, $2, $3)
				ON CONFLICT (table_id, node) DO UPDATE SET seats = excluded.seats`, table, n.id, seats)
		}
	}
	n.mu.Unlock()
	if len(pending) == 0 {
		return nil
	}
	for tables := range slices.Chunk(slices.Collect(maps.Keys(pending)), tablesPerNotification) {
		batch.Queue(`SELECT pg_notify('deckhand', $1)`, n.id+" "+strings.Join(tables, " "))
	}
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	err := n.pool.SendBatch(ctx, &batch).Close()
	if err != nil {
		n.mu.Lock()
		defer n.mu.Unlock()
		for table, seatsChanged := range pending {
			n.pending[table] = n.pending[table] || seatsChanged
		}
	}
	return err
}

// leave tells the other nodes that this one's seats have gone. If it fails, they notice a few seconds later.
func (n *node) leave(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	n.enqueueAll()
	n.mu.Lock()
	clear(n.seats)
	n.mu.Unlock()
	_ = n.publish(ctx)
	_, _ = n.pool.Exec(ctx, `DELETE FROM nodes WHERE id = $1`, n.id)
}

// listen receives notifications on a connection of its own. While that is down, changes are found by polling Heads.
func (n *node) listen(ctx context.Context) {
	defer close(n.changed)
	for {
		n.listenUntilDisconnected(ctx)
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return
		}
	}
}

func (n *node) listenUntilDisconnected(ctx context.Context) {
	cfg := n.pool.Config().ConnConfig
	cfg.RuntimeParams["application_name"] += " listener"
	conn, err := pgx.ConnectConfig(ctx, cfg)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	for subscribe(ctx, conn) == nil {
		if n.receive(ctx, conn) != nil {
			return
		}
	}
}

// subscribe fails on a connection that has died without closing,
// or whose server has gone read-only and so will send no notifications.
func subscribe(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	if err := pgconn.ValidateConnectTargetSessionAttrsReadWrite(ctx, conn.PgConn()); err != nil {
		return err
	}
	_, err := conn.Exec(ctx, `LISTEN deckhand`)
	return err
}

// receive forwards other nodes' notifications for one heartbeat interval, after which the connection is checked.
func (n *node) receive(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, heartbeatInterval)
	defer cancel()
	for {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil && ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
		sender, tables, _ := strings.Cut(notification.Payload, " ")
		if sender == n.id {
			continue
		}
		for table := range strings.FieldsSeq(tables) {
			select {
			case n.changed <- table:
			default: // The channel is full, and polling will find the change.
			}
		}
	}
}
