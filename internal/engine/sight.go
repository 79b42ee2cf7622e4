package engine

import "slices"

// A Sight is a View in parts, so that what several viewers have in common is built once and encoded once.
// Sights share memory, and are only to be read.
type Sight struct {
	// Base has no roles. Other sights may have the same one, or one with the same Cast.
	Base *View
	// Figures take the place of those in Base with the same ID.
	Figures []Figure
	Roles   []Role
}

// Sights is State.View for each viewer. They last until done is called, when the game may use their memory again.
func Sights(s State, viewers []Viewer) (sights []Sight, done func()) {
	if sharer, ok := s.(interface {
		Sights([]Viewer) ([]Sight, func())
	}); ok {
		return sharer.Sights(viewers)
	}
	sights = make([]Sight, len(viewers))
	for i, viewer := range viewers {
		view := s.View(viewer)
		sights[i], view.Roles = Sight{Base: &view, Roles: view.Roles}, nil
	}
	return sights, func() {}
}

// Own is what the viewer sees in place of one of Base's figures, or nil.
func (s *Sight) Own(id ID) *Figure {
	for i := range s.Figures {
		if s.Figures[i].ID == id {
			return &s.Figures[i]
		}
	}
	return nil
}

// View puts the parts together.
func (s *Sight) View() View {
	view := *s.Base
	view.Cast, view.Roles = slices.Clone(view.Cast), s.Roles
	for i := range view.Cast {
		if own := s.Own(view.Cast[i].ID); own != nil {
			view.Cast[i] = *own
		}
	}
	return view
}
