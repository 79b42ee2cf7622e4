package terminal

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/whisper"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const keys = "h hint · a play for me · m more · s sheet · l look · u undo · q quit"

// role is the first that the table is waiting for, or else the first.
func (p *player) role() *engine.Role {
	awaited := func(role engine.Role) bool { return slices.Contains(p.Game.Waiting, role.Actor) }
	return &p.Game.Roles[max(0, slices.IndexFunc(p.Game.Roles, awaited))]
}

// split parts a role's moves into those that deal with the matter in hand, and the rest.
func split(moves []engine.Move) (main, rest []engine.Move) {
	moves = slices.DeleteFunc(slices.Clone(moves), func(m engine.Move) bool { return !m.Possible() })
	for _, group := range []string{engine.GroupAnswer, engine.GroupChoice} {
		within := func(m engine.Move) bool { return m.Group == group }
		if slices.ContainsFunc(moves, within) {
			main = slices.DeleteFunc(slices.Clone(moves), func(m engine.Move) bool { return !within(m) })
			return main, slices.DeleteFunc(moves, within)
		}
	}
	return moves, nil
}

// offer numbers some moves. An answer that takes just one card gets a number for each card, which saves a question.
func (p *player) offer(moves []engine.Move) (offered []engine.Move, options []option) {
	usual := slices.IndexFunc(moves, func(m engine.Move) bool { return m.Primary || len(moves) == 1 })
	for i, m := range moves {
		choice := m.Cards
		if m.Group != engine.GroupAnswer || choice == nil || choice.Min != 1 || choice.Max != 1 || m.Targets != nil {
			o := p.option(m.Label, m.Hint)
			o.usual = i == usual
			offered, options = append(offered, m), append(options, o)
			continue
		}
		for j, o := range p.cardOptions(choice.Options, choice.Suggested) {
			o.words, o.usual = p.paint("", m.Label+": ")+o.words, o.usual && i == usual
			m.Cards, m.Command.Cards = nil, card.Pile{choice.Options[j].Card}
			offered, options = append(offered, m), append(options, o)
		}
	}
	return offered, options
}

func (p *player) menu(ctx context.Context) error {
	role := p.role()
	moves, rest := split(role.Moves)
	moves, options := p.offer(moves)
	if p.drawn != p.Room.Version {
		if p.drawn = p.Room.Version; p.Game.Round > 0 && !p.Game.Answer {
			p.felt(&p.Game)
		}
		p.question(&p.Game, role.Prompt)
	}
	usual := p.list(options)
	p.say("     ", p.paint(faint, keys))
	line, err := p.read(usual)
	if err != nil {
		return err
	}
	if whisper.Marked(line) {
		p.ask(ctx, wire.Ask{Type: wire.AskChat, Text: line})
		return nil
	}
	switch strings.ToLower(line) {
	case "h":
		p.hint(ctx, role)
	case "a":
		p.ask(ctx, wire.Ask{Type: wire.AskPlayForMe, Character: role.Actor})
	case "m":
		return p.more(ctx, role.Actor, rest)
	case "s":
		if reply, ok := p.ask(ctx, wire.Ask{Type: wire.AskSheet, Character: role.Actor}); ok {
			p.sheet(reply.Sheet)
			fmt.Fprintln(p.Out)
		}
	case "l":
		p.felt(&p.Game)
		p.question(&p.Game, role.Prompt)
	case "u":
		if p.Room.Undo == nil {
			p.warn("There is no move of yours to take back.")
		} else if _, ok := p.ask(ctx, wire.Ask{Type: wire.AskUndo, Version: p.Room.Undo.Version}); ok && p.Room.Undo.Request {
			p.warn("Another player has been asked to agree.")
		}
	default:
		if places, ok := picked(line, options); ok && len(places) == 1 {
			return p.play(ctx, &moves[places[0]])
		}
		p.warn("Type one of the numbers or letters.")
	}
	return nil
}

// more offers the moves that the menu left out, and those on the character's sheet.
func (p *player) more(ctx context.Context, actor engine.ID, moves []engine.Move) error {
	if reply, ok := p.ask(ctx, wire.Ask{Type: wire.AskSheet, Character: actor}); ok {
		moves = append(moves, slices.DeleteFunc(reply.Sheet.Moves, func(m engine.Move) bool { return m.Proposal || !m.Possible() })...)
	}
	if len(moves) == 0 {
		p.warn("There is nothing more to do just now.")
		return nil
	}
	p.say("", p.paint(bold, "More, or b to go back"))
	moves, options := p.offer(moves)
	places, err := p.pick(options, 1, 1)
	if err != nil {
		return err
	}
	return p.play(ctx, &moves[places[0]])
}

func (p *player) hint(ctx context.Context, role *engine.Role) {
	reply, ok := p.ask(ctx, wire.Ask{Type: wire.AskHint, Character: role.Actor})
	if !ok {
		return
	}
	cmd := reply.Hint.Command
	var words []string
	if i := slices.IndexFunc(role.Moves, func(m engine.Move) bool {
		return m.Command.Verb == cmd.Verb && (m.Command.Name == "" || m.Command.Name == cmd.Name)
	}); i >= 0 {
		words = append(words, p.paint(bold, role.Moves[i].Label))
	}
	for _, id := range cmd.Targets {
		words = append(words, p.paint("", p.name(id)))
	}
	for _, c := range cmd.Cards {
		words = append(words, p.card(c))
	}
	p.say("Hint: ", joined(". ", joined(", ", words...), p.paint("", reply.Hint.Reason)))
}
