package cli

import (
	"os"
	"syscall"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/tunnel/tunneltest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestTheTunnelEndsWithTheServer(t *testing.T) {
	standIn := tunneltest.Install(t, tunneltest.Works)
	dir := t.TempDir()
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		p := startProcess(t, "--data", dir, "--no-browser")
		_, err := servertest.Post[wire.Sharing](p.base+"api/sharing", wire.Share{HostKey: p.hostKey, Internet: new(true)})
		check(t, err)
		pid := standIn.PID()
		check(t, p.Process.Signal(signal))
		_ = p.Wait() // being killed is an error
		tunneltest.Eventually(t, "the tunnel ends", func() bool { return !tunneltest.IsRunning(pid) })
	}
}
