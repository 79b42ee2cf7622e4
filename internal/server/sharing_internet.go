package server

import (
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/tunnel"
)

var errClosedWhileOpening = fault.Refuse("The way in from the internet was closed again before it had opened.")

// An ownTunnel is a tunnel that the server has started itself.
type ownTunnel struct {
	*tunnel.Tunnel
	// settled is closed once the tunnel has its address, or has failed with err.
	settled chan struct{}
	err     error
}

// openInternet starts a tunnel unless there is one, and waits until the server answers at its address.
func (s *Server) openInternet() error {
	own, err := s.startTunnel()
	if err != nil {
		return err
	}
	select {
	case <-own.settled:
		return own.err
	case <-s.closing.Done():
		return errClosedWhileOpening
	}
}

func (s *Server) startTunnel() (*ownTunnel, error) {
	s.sharing.Lock()
	defer s.sharing.Unlock()
	if s.sharing.tunnel != nil {
		return s.sharing.tunnel, nil
	}
	if s.isClosing() {
		return nil, errClosedWhileOpening
	}
	s.sharing.failure = ""
	started, err := tunnel.Start(strings.TrimSuffix(s.address.Load().Local(), "/"))
	if err != nil {
		return nil, err
	}
	s.sharing.tunnel = &ownTunnel{Tunnel: started, settled: make(chan struct{})}
	go s.watchTunnel(s.sharing.tunnel)
	return s.sharing.tunnel, nil
}

// watchTunnel takes a tunnel's address when it comes, and gives it up when the tunnel ends.
func (s *Server) watchTunnel(own *ownTunnel) {
	own.err = s.takeTunnelAddress(own)
	close(own.settled)
	if own.err != nil {
		return
	}
	err := own.Wait()
	s.sharing.Lock()
	defer s.sharing.Unlock()
	if s.sharing.tunnel == own {
		s.noteTunnelFailure(err)
	}
}

func (s *Server) takeTunnelAddress(own *ownTunnel) error {
	public, err := own.Address(tunnel.UsualPatience)
	s.sharing.Lock()
	defer s.sharing.Unlock()
	if s.sharing.tunnel != own {
		return errClosedWhileOpening
	}
	if err != nil {
		s.noteTunnelFailure(err)
		return err
	}
	next := *s.address.Load()
	next.Public = public
	next.OwnTunnel = true
	s.moveTo(next)
	return nil
}

// noteTunnelFailure is for a tunnel that has ended without being asked to. The caller holds the lock.
func (s *Server) noteTunnelFailure(err error) {
	s.cfg.Log.Warn("the tunnel to the internet has closed", "error", err)
	s.stopTunnel()
	s.sharing.failure = fault.Of(err).Reason
}

// CloseInternet stops the tunnel that the server has started, if any, and waits until its program has ended.
func (s *Server) CloseInternet() {
	s.sharing.Lock()
	defer s.sharing.Unlock()
	s.stopTunnel()
}

// stopTunnel is CloseInternet for a caller that holds the lock.
func (s *Server) stopTunnel() {
	s.sharing.failure = ""
	if s.sharing.tunnel == nil {
		return
	}
	s.sharing.tunnel.Close()
	s.sharing.tunnel = nil
	next := *s.address.Load()
	if next.OwnTunnel {
		next.Public = nil
		next.OwnTunnel = false
		s.moveTo(next)
	}
}
