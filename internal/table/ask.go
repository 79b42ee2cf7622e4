package table

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// changingAsks are the asks that make a step.
var changingAsks = map[string]struct {
	do       changeFunc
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
	wire.AskBring:    {do: (*step).bringAdventure},
	wire.AskRun:      {do: (*step).runBinder, hostOnly: true},
	wire.AskGuest:    {do: (*step).seatGuest},
	wire.AskHandOver: {do: (*step).handOver},

	wire.AskBot:       {do: (*step).setBot},
	wire.AskBotFoes:   {do: (*step).setBotFoes},
	wire.AskPlayForMe: {do: (*step).playForMe},
	wire.AskDismiss:   {do: (*step).dismiss},

	wire.AskNotify:     {do: (*step).setTarget},
	wire.AskNotifyTest: {do: (*step).testTarget},

	wire.AskProposeDesign: {do: (*step).proposeDesign},
	wire.AskPack:          {do: (*step).askPack, hostOnly: true},

	wire.AskTakeGM:    {do: (*step).takeGM},
	wire.AskDisplay:   {do: (*step).addDisplay, hostOnly: true},
	wire.AskAnswerFor: {do: (*step).answerFor, hostOnly: true},
	wire.AskAutoplay:  {do: (*step).setAutoplay, hostOnly: true},
	wire.AskAssign:    {do: (*step).assign, hostOnly: true},
	wire.AskSettings:  {do: (*step).changeSettings, hostOnly: true},
	wire.AskShow:      {do: (*step).showPicture, hostOnly: true},
	wire.AskPause:     {do: (*step).setPaused},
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
		// The empty reply is the answer.
	case ask.Type == wire.AskPushKey:
		reply.PushKey, err = c.table.hub.pushKey(ctx)
	case readOnlyAsks[ask.Type] != nil:
		err = c.query(ctx, ask, &reply)
	default:
		err = c.table.locked(func() error { return c.answer(ctx, ask, &reply) })
	}
	if err != nil {
		why := *fault.Of(err)
		return wire.Reply{ID: ask.ID, Refusal: &why.Refusal, Unsure: why.Cause == fault.Unreachable}
	}
	return reply
}

func (c *Conn) seatIn(r *room) (*seat, error) {
	if st := r.openedBy(c.key); st != nil {
		return st, nil
	}
	return nil, errShutOut()
}

// answer deals with an ask that needs the table's lock.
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
	case wire.AskSheet:
		reply.Sheet, err = t.askedSheet(st, ask)
	case wire.AskChoices:
		err = t.searchChoices(st, ask, reply)
	case wire.AskSkip:
		err = t.skipBotPauses(st)
	case wire.AskRelink:
		reply.Link, err = c.relink(ctx, ask)
	default:
		err = c.answerChange(ctx, ask, reply)
	}
	return err
}

// answerChange makes a step, and then builds the reply from the table as it stands, so that a resend gets one too.
func (c *Conn) answerChange(ctx context.Context, ask *wire.Ask, reply *wire.Reply) error {
	change, known := changingAsks[ask.Type]
	if !known {
		return fault.Refuse("There is no ask of the type %.40q.", ask.Type)
	}
	if err := c.change(ctx, ask, change.hostOnly, change.do); err != nil {
		return err
	}
	r := c.table.room
	reply.Held = slices.ContainsFunc(r.Held, func(h heldMove) bool { return h.Seat == c.seat && h.Ask == ask.ID })
	r.reportStopped(c.seat, ask.ID, reply)
	// A resend is not judged again, so these check that the seat may still have the link.
	var err error
	switch ask.Type {
	case wire.AskInvite:
		reply.Link, err = c.table.inviteLink(r.seat(c.seat))
	case wire.AskDisplay:
		reply.Link, err = c.table.displayLink(r.seat(c.seat))
	}
	return err
}

// change makes a step for the connection's seat.
func (c *Conn) change(ctx context.Context, ask *wire.Ask, hostOnly bool, do changeFunc) error {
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
		if st.isDisplay() {
			return errDisplay
		}
		return do(s, st, ask)
	})
}

func (p *snapshot) sheet(st *seat, about engine.ID) (*engine.Sheet, error) {
	sheet, ok := p.game.Sheet(about, p.room.viewer(st))
	if !ok {
		return nil, errNoCharacter
	}
	return &sheet, nil
}

// A changeFunc carries out a seat's ask within a step.
type changeFunc func(*step, *seat, *wire.Ask) error
