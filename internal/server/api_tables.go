package server

import (
	"crypto/subtle"
	"net/http"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (s *Server) isHostKey(key string) bool {
	return key != "" && subtle.ConstantTimeCompare([]byte(key), []byte(s.cfg.HostKey)) == 1
}

func (s *Server) mayMakeTable(hostKey string) error {
	if s.needsHostKey.Load() && !s.isHostKey(hostKey) {
		return fault.New(fault.Denied, "Making a table on this server takes its host link. Ask whoever runs it.")
	}
	return nil
}

func (s *Server) site(w http.ResponseWriter, _ *http.Request) {
	site := wire.Site{Hosting: wire.Hosting{NeedsHostKey: s.needsHostKey.Load(), Shareable: s.cfg.ServeAlso != nil}}
	for _, rules := range s.cfg.Hub.Games() {
		site.Games = append(site.Games, rules.Info())
	}
	respondWith(w, site, nil)
}

func (s *Server) createTable(r *http.Request, request *wire.NewTable) (wire.Pass, error) {
	// A shared link was made with the host key, and stands in for it.
	if err := s.mayMakeTable(request.HostKey); err != nil && request.Link == "" {
		return wire.Pass{}, err
	}
	return s.limitNewTable(r, func() (wire.Pass, error) {
		switch {
		case request.Adventure != "" || request.Link != "":
			return s.createAdventureTable(r.Context(), request)
		case request.Scene != "":
			return wire.Pass{}, fault.Refuse("A table can start at a scene only with an adventure from your library.")
		}
		return s.cfg.Hub.Create(request)
	})
}

func (s *Server) listTables(r *http.Request, query *wire.TableListQuery) (wire.TableList, error) {
	return s.cfg.Hub.ListTables(r.Context(), query)
}

func (s *Server) ownerPass(r *http.Request, key *wire.OwnerKey) (wire.Pass, error) {
	return s.cfg.Hub.OwnerPass(r.Context(), r.PathValue("table"), key.Owner)
}

func (s *Server) lobby(r *http.Request, query *wire.LobbyQuery) (wire.LobbyPage, error) {
	return s.cfg.Hub.Lobby(r.Context(), r.PathValue("table"), query)
}

func (s *Server) join(r *http.Request, join *wire.Join) (wire.Pass, error) {
	return s.cfg.Hub.Join(r.Context(), r.PathValue("table"), join)
}
