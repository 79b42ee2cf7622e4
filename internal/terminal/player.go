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

// entriesOnResume is how many entries of the log are shown on coming back to a table.
const entriesOnResume = 20

type player struct {
	*Screen
	hub  *table.Hub
	pass wire.Pass
	conn *table.Conn
	wire.Update
	lastEntry int64
	// shownVersion is the version of the game whose prompt was last printed.
	shownVersion int64
	// notified receives a value when conn may have a message.
	notified chan struct{}
}

// Play plays the host's seat until the player leaves. It first calls adjust, which may change the table's settings.
func (s *Screen) Play(ctx context.Context, hub *table.Hub, pass wire.Pass, adjust func(*wire.Settings)) error {
	p := &player{Screen: s, hub: hub, pass: pass, notified: make(chan struct{}, 1)}
	if err := p.connect(ctx); err != nil {
		return err
	}
	defer func() { p.conn.Close() }()
	if err := p.receive(ctx); err != nil {
		return err
	}
	settings := p.Room.Settings
	adjust(&settings)
	if settings != p.Room.Settings {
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
	hello := &wire.Ask{Secret: p.pass.Secret, After: p.lastEntry}
	conn, err := p.hub.Connect(ctx, p.pass.Table, hello, func() {})
	if err == nil {
		p.conn = conn
		conn.Notify(p.notify)
	}
	return err
}

func (p *player) notify() {
	select {
	case p.notified <- struct{}{}:
	default:
	}
}

// receive waits for one message, and prints its new log entries.
func (p *player) receive(ctx context.Context) error {
	body, open := p.conn.Next()
	for ; body == nil && open; body, open = p.conn.Next() {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-p.notified:
		}
	}
	if !open {
		// The table drops a connection that falls too far behind, as when the output is read slowly.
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
		p.Entries = p.Entries[max(0, len(p.Entries)-entriesOnResume):]
	}
	for i := range p.Entries {
		p.printEntry(&p.Entries[i])
		p.lastEntry = p.Entries[i].Seq
	}
	return nil
}

// watchBots prints the bots' moves until they have finished, so that the next menu is not out of date when it is read.
func (p *player) watchBots(ctx context.Context) error {
	for p.conn.Behind() {
		if err := p.receive(ctx); err != nil {
			return err
		}
	}
	return nil
}

// ask sends an ask and says whether it succeeded. It prints any refusal.
func (p *player) ask(ctx context.Context, ask wire.Ask) (wire.Reply, bool) {
	reply := p.conn.Ask(ctx, &ask)
	if reply.Refusal != nil {
		p.warn(reply.Refusal.Error())
	}
	return reply, reply.Refusal == nil
}

func (p *player) name(id engine.ID) string {
	for _, character := range p.Game.Cast {
		if character.ID == id {
			return character.Name
		}
	}
	return "the GM"
}

func (p *player) turn(ctx context.Context) error {
	games := p.hub.Games()
	rules := games[slices.IndexFunc(games, func(r *editor.Game) bool { return r.Info().ID == p.Room.Game })]
	duel := slices.ContainsFunc(rules.Info().Modes, func(m engine.Mode) bool {
		return m.ID == p.Room.Mode && m.NoGM && m.Solo == ""
	})
	// The host's seat comes first.
	switch own := p.Room.Seats[0].Runs; {
	case len(p.Game.Roles) == 0 && len(own) > 0:
		question := "A bot has been playing " + p.name(own[0])
		if _, err := p.Choose(question, []engine.Choice{{Label: "Take them back"}}); err != nil {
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
		p.printWrapped("", p.styled(bold, "And your name?"))
		hero.Name, err = p.readLine(hero.Name)
		if err != nil {
			return err
		}
	}
	p.ask(ctx, wire.Ask{Type: wire.AskHero, Hero: hero, On: forBot})
	return nil
}
