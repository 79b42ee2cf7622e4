package table

import (
	"cmp"
	"encoding/json"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// proposeDesign asks the GM to allow a player's own class, item or power. It brings what it needs from the ask's pack.
func (s *step) proposeDesign(st *seat, ask *wire.Ask) error {
	if _, err := s.beginRequestToGM(st, ask); err != nil {
		return err
	}
	if ask.Design == nil {
		return fault.Refuse("That needs a design.")
	}
	pack, err := s.table.hub.library.Open(s.ctx, s.Game, *cmp.Or(ask.Pack, &wire.PackKey{}))
	if err != nil {
		return err
	}
	pack.BorrowFrom(s.game.Shared().Homebrew)
	design, noun, err := pack.Proposal(*ask.Design)
	if err != nil {
		return library.PackError(err)
	}
	encoded, _ := json.Marshal(design) // A design is only strings.
	if len(encoded) > maxProposal {
		return fault.Refuse("That is too long to propose: the limit is %d KiB.", maxProposal>>10)
	}
	return s.addRequest(st, wire.Request{
		Kind: wire.RequestDesign, Character: ask.Character, Design: &design,
		Text: "the " + noun + " “" + design.Values["name"] + "”",
	})
}

// resolveDesign takes the pack in which the GM has saved an approved design, and gives the hero the new entry.
func (s *step) resolveDesign(gm *seat, request wire.Request, ask *wire.Ask, comment []engine.Text) error {
	if !ask.Approve {
		s.notify(request.Seat, engine.Say("The GM turns down %v", request.Text), comment...)
		return nil
	}
	if ask.Pack == nil {
		return fault.Refuse("Approving that needs the pack that it was saved in.")
	}
	if err := s.takePack(gm, *ask.Pack, ""); err != nil {
		return err
	}
	grant, howToUse, err := s.rules().Grant(s.game, *cmp.Or(ask.Design, request.Design), request.Character)
	if err != nil {
		return library.PackError(err)
	}
	if grant != nil {
		if err := s.playOrHold(gm, grant, ask.ID); err != nil {
			reason := fault.Of(err).Reason
			howToUse = "It is at the table, but not yet yours. " + reason
			s.notify(gm.ID, engine.Say("%v cannot take it up now, so give it from their sheet later. %v",
				s.room.actor(request.Character).Name, reason))
		}
	}
	s.notify(request.Seat, engine.Say("The GM approves %v. %v", request.Text, howToUse), comment...)
	return nil
}
