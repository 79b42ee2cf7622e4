package engine

import "slices"

// A PublicView lets the seats' views of one state share the part that everyone sees, so that it is made once.
// The state must not change while it is in use.
type PublicView struct {
	state State
	view  View
}

// Of gives the public part of a state's view, as build makes it. Only that of the first state is kept, and a nil
// PublicView keeps none. The caller may set the view's fields and those of its Cast, but may change no other list.
func (p *PublicView) Of(s State, build func() View) View {
	if p != nil && p.state == nil {
		*p = PublicView{s, build()}
	}
	if p == nil || p.state != s {
		return build()
	}
	view := p.view
	view.Cast = slices.Clone(view.Cast)
	return view
}
