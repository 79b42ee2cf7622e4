package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// addRequest stores something that a seat asks for and another must answer.
func (s *step) addRequest(st *seat, request wire.Request) error {
	pending := 0
	for _, other := range s.room.Requests {
		if other.Seat == st.ID {
			pending++
		}
	}
	if pending >= MaxRequests {
		return fault.Refuse("You have %d requests waiting already. Withdraw one, or wait for an answer.", MaxRequests)
	}
	request.Ref = s.room.newID("r")
	request.Seat = st.ID
	s.room.Requests = append(s.room.Requests, request)
	return nil
}

func (r *room) dropRequests(match func(wire.Request) bool) {
	r.Requests = slices.DeleteFunc(r.Requests, match)
}

func isUndoRequest(request wire.Request) bool { return request.Kind == wire.RequestUndo }

// dropStaleRequests drops those that no longer make sense, because a seat or a character has gone or moved.
func (s *step) dropStaleRequests() {
	r := s.room
	for _, request := range r.Requests {
		_, here := r.member(request.Character)
		if request.Kind == wire.RequestClaim && !here && r.seat(request.Seat) != nil {
			s.notify(request.Seat, engine.Say("The hero you asked for has left the table"))
		}
	}
	r.dropRequests(r.isStale)
}

func (r *room) isStale(request wire.Request) bool {
	asker := r.seat(request.Seat)
	if asker == nil {
		return true
	}
	switch request.Kind {
	case wire.RequestUndo:
		return r.isGM(asker)
	case wire.RequestClaim:
		_, here := r.member(request.Character)
		return !here || asker == r.runner(request.Character)
	}
	return asker != r.runner(request.Character)
}

// beginRequestToGM checks what ideas and proposals have in common, and gives the player's words.
func (s *step) beginRequestToGM(st *seat, ask *wire.Ask) ([]engine.Text, error) {
	if s.room.NoGM {
		return nil, fault.Refuse("This table has no GM to ask.")
	}
	if _, here := s.room.member(ask.Character); !here {
		return nil, errNoCharacter
	}
	if err := s.room.mayRun(st, ask.Character); err != nil {
		return nil, err
	}
	s.endAutoplay(st)
	return messageLines(ask.Text)
}

// idea asks the GM, in the player's own words, for something that no move covers.
func (s *step) idea(st *seat, ask *wire.Ask) error {
	lines, err := s.beginRequestToGM(st, ask)
	if err != nil {
		return err
	}
	if len(lines) == 0 {
		return fault.Refuse("Say what you would like to do.")
	}
	hero := s.room.actor(ask.Character)
	head := engine.Say("%v has an idea", engine.Strong(hero.Name))
	s.log(engine.Event{Actor: hero.ID, Face: hero.Face, Head: head, Lines: lines})
	return s.addRequest(st, wire.Request{Kind: wire.RequestIdea, Character: hero.ID, Text: strings.TrimSpace(ask.Text)})
}

// proposalForm is the move on a character's sheet by which a seat may ask for a command, or nil.
func (p *snapshot) proposalForm(st *seat, about engine.ID, cmd *engine.Command) *engine.Move {
	sheet, _ := p.game.Sheet(about, p.room.viewer(st))
	for _, m := range sheet.Moves {
		if m.Proposal && moveCanMake(&m, cmd) {
			return &m
		}
	}
	return nil
}

// mayPropose reports whether any of a seat's characters may ask the GM for a command.
func (p *snapshot) mayPropose(st *seat, cmd *engine.Command) bool {
	if cmd == nil {
		return false
	}
	hasForm := func(id engine.ID) bool { return p.proposalForm(st, id, cmd) != nil }
	return slices.ContainsFunc(p.room.viewer(st).Runs, hasForm)
}

// propose asks the GM to play a command.
func (s *step) propose(st *seat, ask *wire.Ask) error {
	if _, err := s.beginRequestToGM(st, ask); err != nil {
		return err
	}
	if ask.Command == nil {
		return fault.Refuse("That needs a command.")
	}
	form := s.proposalForm(st, ask.Character, ask.Command)
	if form == nil {
		return fault.Refuse("That is not something %s can ask the GM for.", s.room.actor(ask.Character).Name)
	}
	if refusal := engine.Check(s.game, ask.Command); refusal != nil && !refusal.Busy {
		return fault.FromRefusal(refusal)
	}
	// The form goes to the GM, who may not see the cards that the player chose from.
	form.Cards = nil
	form.Refusal = nil
	return s.addRequest(st, wire.Request{
		Kind: wire.RequestProposal, Character: ask.Character, Text: strings.TrimSpace(ask.Text),
		Move: form, Command: ask.Command,
	})
}

// mayResolve reports whether a seat may answer a request. That is usually the host. With no GM, an undo is for anyone
// else who plays. In a duel the host's role counts for nothing, since a player could pass it to their second device.
func (r *room) mayResolve(st *seat, request wire.Request) bool {
	isAsker := st.ID == request.Seat
	switch {
	case r.isDuel() && request.Kind == wire.RequestClaim:
		return st == r.duelClaimJudge(request.Character)
	case r.isDuel():
		return !isAsker && r.isDuellist(st)
	case r.NoGM && request.Kind == wire.RequestUndo:
		return !isAsker && (st == r.host() || len(r.runs(st)) > 0)
	}
	return st == r.host()
}

// resolve answers a request.
func (s *step) resolve(judge *seat, ask *wire.Ask) error {
	r := s.room
	i := slices.IndexFunc(r.Requests, func(request wire.Request) bool { return request.Ref == ask.Ref })
	if i < 0 || !r.mayResolve(judge, r.Requests[i]) {
		return r.whyCannotResolve(judge, i >= 0)
	}
	comment, err := messageLines(ask.Text)
	if err != nil {
		return err
	}
	request := r.Requests[i]
	r.Requests = slices.Delete(r.Requests, i, i+1)
	switch request.Kind {
	case wire.RequestClaim:
		return s.resolveClaim(judge, request, ask.Approve, comment)
	case wire.RequestUndo:
		return s.resolveUndo(judge, request, ask.Approve, comment)
	case wire.RequestIdea:
		return s.resolveIdea(judge, request, ask, comment)
	case wire.RequestDesign:
		return s.resolveDesign(judge, request, ask, comment)
	}
	return s.resolveProposal(judge, request, ask, comment)
}

func (r *room) whyCannotResolve(st *seat, requestExists bool) error {
	if requestExists && r.isDuel() {
		return fault.Refuse("That request is for someone else to answer: in a duel, the rival decides.")
	}
	// With no GM, a request that has gone may have been this seat's to answer.
	wasForHost := requestExists || !r.NoGM
	if err := r.mayHost(st); err != nil && wasForHost {
		return err
	}
	return fault.Refuse("That request has been withdrawn or answered already, or is for someone else to answer.")
}

func (s *step) resolveIdea(gm *seat, request wire.Request, ask *wire.Ask, comment []engine.Text) error {
	verdict, tag := ideaVerdict(ask)
	s.log(engine.Event{
		Actor: engine.GM, Face: "gm", Tag: &tag, Lines: comment,
		Head: engine.Say("%v %v %v’s idea", engine.Strong("The GM"), verdict, s.room.boldName(request.Character)),
	})
	if request.Seat != gm.ID {
		s.notify(request.Seat, engine.Say("The GM %v your idea", verdict), comment...)
	}
	if ask.Command == nil {
		return nil
	}
	return s.playOrHold(gm, ask.Command, ask.ID)
}

func ideaVerdict(answer *wire.Ask) (string, engine.Tag) {
	switch {
	case answer.Command != nil:
		return "calls for cards on", engine.Tag{Text: "Check", Tone: engine.Even}
	case answer.Approve:
		return "says yes to", engine.Tag{Text: "Yes", Tone: engine.Good}
	}
	return "says no to", engine.Tag{Text: "No", Tone: engine.Harm}
}

// resolveProposal plays the proposed command, or the GM's edited version of it.
func (s *step) resolveProposal(gm *seat, request wire.Request, ask *wire.Ask, comment []engine.Text) error {
	if !ask.Approve {
		s.notify(request.Seat, engine.Say("The GM turns down your request: %v", request.Move.Label), comment...)
		return nil
	}
	s.notify(request.Seat, engine.Say("The GM approves your request: %v", request.Move.Label), comment...)
	return s.playOrHold(gm, cmp.Or(ask.Command, request.Command), ask.ID)
}
