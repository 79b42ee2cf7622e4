package table

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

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
	request.Ref, request.Seat = s.room.newID("r"), st.ID
	s.room.Requests = append(s.room.Requests, request)
	return nil
}

// wordsForGM checks what ideas and proposals share.
func (s *step) wordsForGM(st *seat, ask *wire.Ask) ([]engine.Text, error) {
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

func (s *step) idea(st *seat, ask *wire.Ask) error {
	lines, err := s.wordsForGM(st, ask)
	if err != nil {
		return err
	}
	if len(lines) == 0 {
		return fault.Refuse("Say what you would like to do.")
	}
	hero := s.room.actor(ask.Character)
	s.log(engine.Event{Actor: hero.ID, Face: hero.Face, Head: engine.Say("%v has an idea", engine.Strong(hero.Name)), Lines: lines})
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

func (s *step) propose(st *seat, ask *wire.Ask) error {
	if _, err := s.wordsForGM(st, ask); err != nil {
		return err
	}
	if ask.Command == nil {
		return fault.Refuse("That needs a command.")
	}
	form := s.proposalForm(st, ask.Character, ask.Command)
	if form == nil {
		return fault.Refuse("That is not something %s can ask the GM for.", s.room.actor(ask.Character).Name)
	}
	if r := engine.Check(s.game, ask.Command); r != nil && !r.Busy {
		return fault.FromRefusal(r)
	}
	// The form goes to the GM, who may not see the cards that the player chose from.
	form.Cards, form.Refusal = nil, nil
	return s.addRequest(st, wire.Request{
		Kind: wire.RequestProposal, Character: ask.Character, Text: strings.TrimSpace(ask.Text), Move: form, Command: ask.Command,
	})
}

// mayResolve leaves requests to the host. With no GM, an undo is for anyone else who plays, and never for its asker.
// In a duel the host's role counts for nothing, since a player could pass it to a second device of their own.
func (r *room) mayResolve(st *seat, request wire.Request) bool {
	switch {
	case r.isDuel() && request.Kind == wire.RequestClaim:
		return st == r.duelClaimJudge(request.Character)
	case r.isDuel():
		return st.ID != request.Seat && r.isDuellist(st)
	case r.NoGM && request.Kind == wire.RequestUndo:
		return st.ID != request.Seat && (st == r.host() || len(r.runs(st)) > 0)
	}
	return st == r.host()
}

func (s *step) resolve(host *seat, ask *wire.Ask) error {
	i := slices.IndexFunc(s.room.Requests, func(request wire.Request) bool { return request.Ref == ask.Ref })
	if i < 0 || !s.room.mayResolve(host, s.room.Requests[i]) {
		if i >= 0 && s.room.isDuel() {
			return fault.Refuse("That request is for someone else to answer: in a duel, the rival decides.")
		}
		if err := s.room.mayHost(host); err != nil && (i >= 0 || !s.room.NoGM) {
			return err
		}
		return fault.Refuse("That request has been withdrawn or answered already, or is for someone else to answer.")
	}
	words, err := messageLines(ask.Text)
	if err != nil {
		return err
	}
	request := s.room.Requests[i]
	s.room.Requests = slices.Delete(s.room.Requests, i, i+1)
	switch request.Kind {
	case wire.RequestClaim:
		return s.resolveClaim(host, request, ask.Approve, words)
	case wire.RequestUndo:
		return s.resolveUndo(host, request, ask.Approve, words)
	case wire.RequestIdea:
		return s.resolveIdea(host, request, ask, words)
	case wire.RequestDesign:
		return s.resolveDesign(host, request, ask, words)
	default:
		return s.resolveProposal(host, request, ask, words)
	}
}

func (s *step) resolveIdea(gm *seat, request wire.Request, ask *wire.Ask, words []engine.Text) error {
	verdict, tag := "says no to", engine.Tag{Text: "No", Tone: engine.Harm}
	if ask.Command != nil {
		verdict, tag = "calls for cards on", engine.Tag{Text: "Check", Tone: engine.Even}
	} else if ask.Approve {
		verdict, tag = "says yes to", engine.Tag{Text: "Yes", Tone: engine.Good}
	}
	s.log(engine.Event{
		Actor: engine.GM, Face: "gm", Tag: &tag, Lines: words,
		Head: engine.Say("%v %v %v’s idea", engine.Strong("The GM"), verdict, engine.Strong(s.room.actor(request.Character).Name)),
	})
	if request.Seat != gm.ID {
		s.notify(request.Seat, engine.Say("The GM %v your idea", verdict), words...)
	}
	if ask.Command == nil {
		return nil
	}
	return s.playOrHold(gm, ask.Command, ask.ID)
}

func (s *step) resolveProposal(gm *seat, request wire.Request, ask *wire.Ask, words []engine.Text) error {
	if !ask.Approve {
		s.notify(request.Seat, engine.Say("The GM turns down your request: %v", request.Move.Label), words...)
		return nil
	}
	s.notify(request.Seat, engine.Say("The GM approves your request: %v", request.Move.Label), words...)
	if ask.Command != nil {
		return s.playOrHold(gm, ask.Command, ask.ID)
	}
	return s.playOrHold(gm, request.Command, ask.ID)
}

func (s *step) resolveClaim(judge *seat, request wire.Request, approved bool, words []engine.Text) error {
	r := s.room
	claimer := r.seat(request.Seat)
	if !approved {
		s.notify(claimer.ID, engine.Say("%v did not let you take %v", r.title(judge), r.actor(request.Character).Name), words...)
		return nil
	}
	grant := s.grantClaim
	if r.isDuel() {
		grant = s.grantDuelClaim
	}
	if err := grant(judge, claimer, request.Character); err != nil {
		return err
	}
	s.notify(claimer.ID, engine.Say("You now play %v", r.names(r.runs(claimer))), words...)
	return nil
}

// grantClaim grants a claim. The hero's old seat closes, and all that it had goes to the new one.
func (s *step) grantClaim(host, claimer *seat, id engine.ID) error {
	r := s.room
	old, heroes := r.runner(id), []engine.ID{id}
	if old == host {
		old = r.find(func(st *seat) bool { return len(r.runs(st)) == 0 && slices.Equal(st.Lent, heroes) })
		// A seat that was kept only to hand this hero back has no more use, unless it has notes. The GM has held
		// the hero since, so the claim does not show who wrote those.
		if old != nil {
			notes, err := s.notesOf(old.ID)
			if err != nil {
				return err
			}
			if len(notes) > 0 {
				old = nil
			}
		}
	} else if old != nil {
		heroes, claimer.Lent = r.runs(old), append(claimer.Lent, old.Lent...)
		if err := s.moveNotes(old.ID, claimer); err != nil {
			return err
		}
	}
	for _, hero := range heroes {
		r.give(hero, claimer)
	}
	r.Seats = copyWithout(r.Seats, old)
	s.byeReason = r.hostTitle() + " has let another device take " + r.names(heroes) + "."
	s.announceOfHost("lets a new device take %v", engine.Strong(r.names(heroes)))
	return nil
}
