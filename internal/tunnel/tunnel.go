// Package tunnel runs cloudflared, which gives a server on this computer an address on the internet. It asks for a
// quick tunnel, which needs no account and has a new address each time.
//
// tunnel.go starts and stops the program, find.go looks for it, and output.go reads what it prints. The process_ files
// keep it from outliving Deckhand on each system.
package tunnel

import (
	"context"
	"io"
	"net/url"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// Patience is how long each stage of starting may take.
type Patience struct {
	// Address is the time for cloudflared to print an address, and Connection the time after that to connect.
	Address, Connection time.Duration
}

// UsualPatience outlasts the 15 seconds that cloudflared allows itself, so that its own error is the one shown.
var UsualPatience = Patience{Address: 20 * time.Second, Connection: 3 * time.Second}

// stopTimeout is how long cloudflared has to end by itself before it is killed.
const stopTimeout = time.Second

// A Tunnel is one run of cloudflared.
type Tunnel struct {
	output *output
	stop   context.CancelFunc
	ended  chan struct{}
	// exit is how the program ended. It is set before ended is closed.
	exit error
}

// Start runs cloudflared for the server at an origin such as http://127.0.0.1:8484. Its error is a fault.
func Start(origin string) (*Tunnel, error) {
	program, err := find(usualFolders())
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	t := &Tunnel{output: newOutput(), stop: stop, ended: make(chan struct{})}
	started := make(chan error)
	go t.run(command(ctx, program, origin), started)
	if err := <-started; err != nil {
		stop()
		return nil, fault.Refuse("cloudflared could not be started: %v.", err)
	}
	return t, nil
}

// command leaves out the user's own configuration file and variables. They are for a tunnel of the user's own, and
// could stop this one or send its visitors to another program.
func command(ctx context.Context, program, origin string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program,
		"tunnel", "--no-autoupdate", "--config=", "--grace-period=0s", "--url", origin)
	isSetting := func(variable string) bool { return strings.HasPrefix(variable, "TUNNEL_") }
	cmd.Env = slices.DeleteFunc(os.Environ(), isSetting)
	cmd.WaitDelay = stopTimeout
	return cmd
}

// run starts the program, says whether that worked, and reads its output until it ends.
func (t *Tunnel) run(cmd *exec.Cmd, started chan<- error) {
	// Linux kills the program when the thread that started it ends, so this thread is kept for as long as it runs.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	reader, writer := io.Pipe()
	cmd.Stdout = writer
	cmd.Stderr = writer
	killRest, err := startProcess(cmd)
	started <- err
	if err != nil {
		return
	}
	go func() {
		t.exit = cmd.Wait()
		killRest()
		_ = writer.Close() // closing a pipe cannot fail
	}()
	t.output.read(reader)
	close(t.ended)
}

// Address waits for the tunnel's address. Its error is a fault, and means that the program has been stopped.
//
// cloudflared prints the address before it connects, and the address does not work until then. So this also waits a
// little for the connection. If that is slow to come, Connected says when it has.
func (t *Tunnel) Address(patience Patience) (*url.URL, error) {
	select {
	case <-t.output.hasAddress:
	case <-t.ended:
		return nil, t.Wait()
	case <-time.After(patience.Address):
		t.Close()
		return nil, t.failure("cloudflared gave no address in time. Check this computer’s connection, and try again.")
	}
	select {
	case <-t.output.hasConnected:
	case <-t.ended:
		return nil, t.Wait()
	case <-time.After(patience.Connection):
	}
	return t.output.address, nil
}

// Connected is whether cloudflared has said that it reached Cloudflare.
func (t *Tunnel) Connected() bool { return isClosed(t.output.hasConnected) }

// Wait waits for the program to end, and gives a fault that says so.
func (t *Tunnel) Wait() error {
	<-t.ended
	if t.exit != nil && t.output.lastError == "" {
		return fault.Refuse("cloudflared has stopped (%v).", t.exit)
	}
	return t.failure("cloudflared has stopped.")
}

// failure adds the last error of a program that has ended to a sentence.
func (t *Tunnel) failure(sentence string) error {
	if t.output.lastError == "" {
		return fault.Refuse("%s", sentence)
	}
	return fault.Refuse("%s Its last error was: %.300s", sentence, t.output.lastError)
}

// Close stops the program, and waits until it has ended.
func (t *Tunnel) Close() {
	t.stop()
	<-t.ended
}

func isClosed(channel <-chan struct{}) bool {
	select {
	case <-channel:
		return true
	default:
		return false
	}
}
