package terminal

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// recalled is how many entries of the log are shown on coming back to a table.
const recalled = 20

type player struct {
	*Screen
	hub  *table.Hub
	pass wire.Pass
	conn *table.Conn
	wire.Update
	lastEntry int64
	// drawn is the version of the game that was last put to the player.
	drawn int64
	// woken says that conn may have a message.
	woken chan struct{}
}

// Play sits in a host's seat until the player leaves. Adjust may change the table's settings first.
func (s *Screen) Play(ctx context.Context, hub *table.Hub, pass wire.Pass, adjust func(*wire.Settings)) error {
	p := &player{Screen: s, hub: hub, pass: pass, woken: make(chan struct{}, 1)}
	if err := p.connect(ctx); err != nil {
		return err
	}
	defer func() { p.conn.Close() }()
	if err := p.receive(ctx); err != nil {
		return err
	}
	settings := p.Room.Settings
	if adjust(&settings); settings != p.Room.Settings {
		p.ask(ctx, wire.Ask{Type: wire.AskSettings, Settings: &settings})
	}
	for {
		err := p.watchBots(ctx)
		if err == nil {
			err = p.turn(ctx)
		}
		if err != nil && !errors.Is(err, errBack) {
			return err
		}
	}
}

func (p *player) connect(ctx context.Context) error {
	conn, err := p.hub.Connect(ctx, p.pass.Table, &wire.Ask{Secret: p.pass.Secret, After: p.lastEntry}, func() {})
	if err == nil {
		p.conn = conn
		conn.Notify(p.wake)
	}
	return err
}

func (p *player) wake() {
	select {
	case p.woken <- struct{}{}:
	default:
	}
}

// receive waits for one message, and prints its news.
func (p *player) receive(ctx context.Context) error {
	body, open := p.conn.Next()
	for ; body == nil && open; body, open = p.conn.Next() {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-p.woken:
		}
	}
	if !open {
		// The bots have outrun whatever reads the output.
		p.conn.Close()
		return p.connect(ctx)
	}
	var message wire.Message
	if err := cmp.Or(ctx.Err(), json.Unmarshal(body, &message)); err != nil {
		return err
	}
	if message.Update == nil {
		return errors.New(message.Bye)
	}
	p.Update = *message.Update
	if p.lastEntry == 0 {
		p.Entries = p.Entries[max(0, len(p.Entries)-recalled):]
	}
	for i := range p.Entries {
		p.entry(&p.Entries[i])
		p.lastEntry = p.Entries[i].Seq
	}
	return nil
}

// watchBots lets the bots finish first, so that a numbered choice still stands when it is typed.
func (p *player) watchBots(ctx context.Context) error {
	for p.conn.Behind() {
		if err := p.receive(ctx); err != nil {
			return err
		}
	}
	return nil
}

// ask prints a refusal, and says whether there was none.
func (p *player) ask(ctx context.Context, ask wire.Ask) (wire.Reply, bool) {
	reply := p.conn.Ask(ctx, &ask)
	if reply.Refusal != nil {
		p.warn(reply.Refusal.Error())
	}
	return reply, reply.Refusal == nil
}

func (p *player) name(id engine.ID) string {
	for _, figure := range p.Game.Cast {
		if figure.ID == id {
			return figure.Name
		}
	}
	return "the GM"
}

func (p *player) turn(ctx context.Context) error {
	games := p.hub.Games()
	rules := games[slices.IndexFunc(games, func(r *editor.Game) bool { return r.Info().ID == p.Room.Game })]
	duel := slices.ContainsFunc(rules.Info().Modes, func(m engine.Mode) bool { return m.ID == p.Room.Mode && m.NoGM && m.Solo == "" })
	// The host's seat comes first.
	switch own := p.Room.Seats[0].Runs; {
	case len(p.Game.Roles) == 0 && len(own) > 0:
		if _, err := p.Choose("A bot has been playing "+p.name(own[0]), []engine.Choice{{Label: "Take them back"}}); err != nil {
			return err
		}
		p.ask(ctx, wire.Ask{Type: wire.AskBot, Character: own[0]})
		return nil
	case len(p.Game.Roles) == 0:
		return p.addHero(ctx, "Who will you play?", false)
	case duel && len(p.Game.Cast) == 1:
		return p.addHero(ctx, "Who will the bot play?", true)
	}
	return p.menu(ctx)
}

// catalog is the table's own classes and opponents, which need not be the server's.
func (p *player) catalog(ctx context.Context) (*engine.Catalog, error) {
	reply := p.conn.Ask(ctx, &wire.Ask{Type: wire.AskCatalog})
	if reply.Refusal != nil {
		return nil, errors.New(reply.Refusal.Error())
	}
	return reply.Catalog, nil
}

func (p *player) addHero(ctx context.Context, question string, forBot bool) error {
	catalog, err := p.catalog(ctx)
	if err != nil {
		return err
	}
	classes := catalog.Classes
	var choices []engine.Choice
	for _, class := range classes {
		choices = append(choices, engine.Choice{Value: class.ID, Label: class.Name, Hint: class.Tagline})
	}
	i, err := p.Choose(question, choices)
	if err != nil {
		return err
	}
	class := classes[i]
	hero := &wire.NewHero{Class: class.ID, Name: class.Name}
	for _, name := range slices.Backward(class.Names) {
		if !slices.ContainsFunc(p.Game.Cast, func(f engine.CharacterView) bool { return f.Name == name }) {
			hero.Name = name
		}
	}
	if !forBot {
		p.say("", p.paint(bold, "And your name?"))
		if hero.Name, err = p.read(hero.Name); err != nil {
			return err
		}
	}
	p.ask(ctx, wire.Ask{Type: wire.AskHero, Hero: hero, On: forBot})
	return nil
}
