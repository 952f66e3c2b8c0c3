package logins

// link is whether a person has the app connected. Unlinking starts a new era, which ends every earlier token.
type link struct {
	Linked bool `json:"linked"`
	Era    int  `json:"era"`
}

func (s *Server) unlink(provider Provider, userID string) (wasLinked bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	current, _ := s.links.Get(linkKey(provider, userID))
	if !current.Linked {
		return false, nil
	}
	return true, s.links.Put(linkKey(provider, userID), link{Era: current.Era + 1})
}

// Linked reports the named person's id at a provider, and whether they have the app connected.
func (s *Server) Linked(provider Provider, name string) (userID string, linked bool, err error) {
	if _, known := s.clients[provider]; !known {
		return "", false, ErrUnknownProvider
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	userID = Named(name).idAt(provider)
	current, _ := s.links.Get(linkKey(provider, userID))
	return userID, current.Linked, nil
}

func linkKey(provider Provider, userID string) string { return string(provider) + "/" + userID }
