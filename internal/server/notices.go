package server

// SharedBase is the address that links in notices start with. It is empty while others cannot reach the server.
func (s *Server) SharedBase() string {
	base, onlyLocal := s.address.Load().Base()
	if onlyLocal {
		return ""
	}
	return base
}
