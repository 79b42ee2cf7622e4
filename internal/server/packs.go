package server

import "net/http"

func (s *Server) routePacks(*http.ServeMux) {}
