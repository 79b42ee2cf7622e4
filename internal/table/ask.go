package table

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// changingAsks are the asks that make a step.
var changingAsks = map[string]struct {
	do       func(*step, *seat, *wire.Ask) error
	hostOnly bool
}{
	wire.AskMove:     {do: (*step).move},
	wire.AskCancel:   {do: (*step).cancel},
	wire.AskChat:     {do: (*step).chat},
	wire.AskIdea:     {do: (*step).idea},
	wire.AskPropose:  {do: (*step).propose},
	wire.AskOrders:   {do: (*step).setOrders},
	wire.AskHero:     {do: (*step).askHero},
	wire.AskResolve:  {do: (*step).resolve},
	wire.AskUndo:     {do: (*step).askUndo},
	wire.AskWrite:    {do: (*step).writePage},
	wire.AskErase:    {do: (*step).deletePage},
	wire.AskStage:    {do: (*step).playScene},
	wire.AskGuest:    {do: (*step).seatGuest},
	wire.AskHandOver: {do: (*step).handOver},

	wire.AskBot:       {do: (*step).setBot},
	wire.AskBotFoes:   {do: (*step).setBotFoes},
	wire.AskPlayForMe: {do: (*step).playForMe},

	wire.AskProposeDesign: {do: (*step).proposeDesign},
	wire.AskPack:          {do: (*step).askPack, hostOnly: true},

	wire.AskTakeGM:    {do: (*step).takeGM, hostOnly: true},
	wire.AskDisplay:   {do: (*step).addDisplay, hostOnly: true},
	wire.AskAnswerFor: {do: (*step).answerFor, hostOnly: true},
	wire.AskAutoplay:  {do: (*step).setAutoplay, hostOnly: true},
	wire.AskAssign:    {do: (*step).assign, hostOnly: true},
	wire.AskSettings:  {do: (*step).changeSettings, hostOnly: true},
	wire.AskInvite:    {do: (*step).renewInvite},
	wire.AskRemove:    {do: (*step).removeSeat, hostOnly: true},
}

// Ask answers a message. Any update that it causes is already there for Next.
// The URL of a Link is only its fragment: the server knows the rest.
func (c *Conn) Ask(ctx context.Context, ask *wire.Ask) wire.Reply {
	reply := wire.Reply{ID: ask.ID}
	var err error
	switch {
	case len(ask.ID) > MaxAskID:
		err = fault.Refuse("An ask’s id can have at most %d characters.", MaxAskID)
	case ask.Type == wire.AskPing:
	case readOnlyAsks[ask.Type] != nil:
		err = c.read(ctx, ask, &reply)
	default:
		err = c.table.locked(func() error { return c.answer(ctx, ask, &reply) })
	}
	if err != nil {
		refusal := *fault.Of(err)
		return wire.Reply{ID: ask.ID, Refusal: &refusal.Refusal, Unsure: refusal.Cause == fault.Unreachable}
	}
	return reply
}

func (c *Conn) seatIn(r *room) (*seat, error) {
	if st := r.openedBy(c.key); st != nil {
		return st, nil
	}
	return nil, errShutOut()
}

func (c *Conn) answer(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	t := c.table
	st, err := c.seatIn(t.room)
	if err != nil {
		return err
	}
	switch ask.Type {
	case wire.AskHello:
		return fault.Refuse("This connection has said hello already.")
	case wire.AskPreview:
		reply.Preview, err = t.preview(st, ask.Command)
		return err
	case wire.AskSheet:
		reply.Sheet, err = t.sheet(st, ask.Character)
		return err
	case wire.AskRelink:
		reply.Link, err = c.relink(ctx, ask)
		return err
	}
	change, known := changingAsks[ask.Type]
	if !known {
		return fault.Refuse("There is no ask of the type %.40q.", ask.Type)
	}
	if err := c.change(ctx, ask, change.hostOnly, change.do); err != nil {
		return err
	}
	// A resend is not judged again, so these check that the seat still may have the link.
	switch st := t.room.seat(c.seat); ask.Type {
	case wire.AskInvite:
		if err := t.room.mayInvite(st); err != nil {
			return err
		}
		reply.Link = &wire.Link{URL: "#/join/" + t.id + "/" + t.room.Invite}
	case wire.AskDisplay:
		if err := t.room.mayHost(st); err != nil {
			return err
		}
		if display := t.room.display(); display != nil {
			reply.Link = &wire.Link{URL: SeatLink(wire.Pass{Table: t.id, Secret: display.Display})}
		}
	}
	reply.Held = slices.ContainsFunc(t.room.Held, func(h heldMove) bool { return h.Seat == c.seat && h.Ask == ask.ID })
	t.room.reportStopped(c.seat, ask.ID, reply)
	return nil
}

func (c *Conn) change(ctx context.Context, ask *wire.Ask, hostOnly bool, do func(*step, *seat, *wire.Ask) error) error {
	if ask.ID == "" {
		ask.ID = rand.Text()
	}
	return c.table.apply(ctx, c.seat+" "+ask.ID, func(s *step) error {
		st, err := c.seatIn(s.room)
		if err == nil && hostOnly {
			err = s.room.mayHost(st)
		}
		if err != nil {
			return err
		}
		if st.Display != "" {
			return errDisplay
		}
		return do(s, st, ask)
	})
}

func (r *room) mayHost(st *seat) error {
	if st != r.host() {
		return fault.Refuse("Only the %s can do that.", strings.TrimPrefix(r.hostTitle(), "The "))
	}
	return nil
}

func (p *snapshot) preview(st *seat, cmd *engine.Command) (*engine.Preview, error) {
	viewer := p.room.viewer(st)
	if cmd != nil && viewer.CanRun(cmd.Actor) {
		preview := engine.PreviewOf(p.game, cmd, viewer)
		return &preview, nil
	}
	// Of a command that a seat can only ask for, it learns just whether it is legal.
	err := p.room.mayCommand(st, cmd)
	if err == nil || (cmd != nil && slices.ContainsFunc(viewer.Runs, func(id engine.ID) bool { return p.proposalForm(st, id, cmd) != nil })) {
		return &engine.Preview{Refusal: engine.Check(p.game, cmd)}, nil
	}
	return nil, err
}

func (p *snapshot) sheet(st *seat, about engine.ID) (*engine.Sheet, error) {
	sheet, ok := p.game.Sheet(about, p.room.viewer(st))
	if !ok {
		return nil, errNoCharacter
	}
	return &sheet, nil
}

func (s *step) move(st *seat, ask *wire.Ask) error {
	s.endAutoplay(st)
	if len(ask.More) == 0 || ask.Command == nil {
		return s.playOrHold(st, ask.Command, ask.ID)
	}
	return s.playBatch(st, ask)
}

func (s *step) cancel(st *seat, ask *wire.Ask) error {
	r := s.room
	before := len(r.Held) + len(r.Requests)
	r.Held = slices.DeleteFunc(r.Held, func(h heldMove) bool { return h.Ref == ask.Ref && h.Seat == st.ID })
	r.Requests = slices.DeleteFunc(r.Requests, func(q wire.Request) bool { return q.Ref == ask.Ref && q.Seat == st.ID })
	if len(r.Held)+len(r.Requests) == before {
		return fault.Refuse("That is no longer waiting, so it cannot be cancelled.")
	}
	return nil
}

func (s *step) setOrders(st *seat, ask *wire.Ask) error {
	r := s.room
	if err := r.mayRun(st, ask.Character); err != nil {
		return err
	}
	offered := s.game.Orders(ask.Character)
	orders := ordersWithDefaults(offered, r.Orders[ask.Character])
	maps.Copy(orders, ask.Orders)
	if _, err := engine.Resolve(offered, orders); err != nil {
		return fault.Refuse("Those orders do not fit: %v.", err)
	}
	r.setOrders(ask.Character, orders)
	s.resumed = true
	return nil
}

// addHero makes a hero for a seat, at its own or another's asking.
func (s *step) addHero(asker, st *seat, hero *wire.NewHero) error {
	r := s.room
	// A player whose hero has gone, as after an undo, is no newcomer.
	bereft := len(st.Has) > 0 && len(r.runs(st)) == 0
	switch {
	case hero == nil:
		return fault.Refuse("That needs a hero: a name and a class.")
	case r.Settings.Closed && asker != r.host() && !bereft:
		return errClosed
	case !r.isGM(st) && len(r.runs(st)) >= MaxHeroes:
		return fault.Refuse("One player can run at most %d characters.", MaxHeroes)
	}
	cmd := engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: strings.TrimSpace(hero.Name), Args: map[string]string{"class": hero.Class}}
	if hero.Face != "" {
		cmd.Args["face"] = hero.Face
	}
	if refusal := s.play(&cmd); refusal != nil {
		return fault.FromRefusal(refusal)
	}
	r.give(s.game.Shared().LastID, st)
	return nil
}
