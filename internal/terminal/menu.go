package terminal

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/whisper"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const keyHelp = "h hint · a play for me · m more · s sheet · l look · u undo · q quit"

// role returns the first of the player's roles that the table is waiting for, or else their first role.
func (p *player) role() *engine.Role {
	awaited := func(role engine.Role) bool { return slices.Contains(p.Game.Waiting, role.Actor) }
	return &p.Game.Roles[max(0, slices.IndexFunc(p.Game.Roles, awaited))]
}

// splitMoves divides the possible moves into those that answer the current prompt, and the rest.
func splitMoves(moves []engine.Move) (main, rest []engine.Move) {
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

// moveOptions makes a menu of moves, and returns the move for each of its options. An answer that takes exactly one
// card gets an option for each card, which saves a question.
func (p *player) moveOptions(moves []engine.Move) (offered []engine.Move, options []option) {
	primary := slices.IndexFunc(moves, func(m engine.Move) bool { return m.Primary || len(moves) == 1 })
	for i, move := range moves {
		if !isOneCardAnswer(&move) {
			o := p.option(move.Label, cmp.Or(move.Reason, move.Hint))
			o.isDefault = i == primary
			offered = append(offered, move)
			options = append(options, o)
			continue
		}
		for j, o := range p.cardOptions(move.Cards.Options, move.Cards.Suggested) {
			o.words = p.styled("", move.Label+": ") + o.words
			o.isDefault = o.isDefault && i == primary
			withCard := move
			withCard.Cards = nil
			withCard.Command.Cards = card.Pile{move.Cards.Options[j].Card}
			offered = append(offered, withCard)
			options = append(options, o)
		}
	}
	return offered, options
}

func isOneCardAnswer(m *engine.Move) bool {
	takesOneCard := m.Cards != nil && m.Cards.Min == 1 && m.Cards.Max == 1 && !m.Cards.Pad
	return m.Group == engine.GroupAnswer && takesOneCard && m.Targets == nil
}

func (p *player) menu(ctx context.Context) error {
	role := p.role()
	moves, rest := splitMoves(role.Moves)
	moves, options := p.moveOptions(moves)
	if p.shownVersion != p.Room.Version {
		p.shownVersion = p.Room.Version
		if p.Game.Round > 0 && !p.Game.Answer {
			p.printBoard(&p.Game)
		}
		p.printPrompt(&p.Game, cmp.Or(role.Prompt, role.Notice))
	}
	defaultLine := p.printOptions(options)
	if slices.ContainsFunc(moves, func(m engine.Move) bool { return m.Primary && hasPad(&m) }) {
		p.printWrapped("     ", p.styled(faint, "Or type the card, such as 9c."))
	}
	p.printWrapped("     ", p.styled(faint, keyHelp))
	line, err := p.readLine(defaultLine)
	if err != nil {
		return err
	}
	if whisper.Marked(line) {
		p.ask(ctx, wire.Ask{Type: wire.AskChat, Text: line})
		return nil
	}
	if named, found := withTypedCards(moves, line); found {
		return p.play(ctx, &named)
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
			p.printSheet(reply.Sheet)
			fmt.Fprintln(p.Out)
		}
	case "l":
		p.printBoard(&p.Game)
		p.printPrompt(&p.Game, cmp.Or(role.Prompt, role.Notice))
	case "u":
		p.undo(ctx)
	default:
		if indexes, ok := parseChoice(line, options); ok && len(indexes) == 1 {
			return p.play(ctx, &moves[indexes[0]])
		}
		p.warn("Type one of the numbers or letters.")
	}
	return nil
}

func (p *player) undo(ctx context.Context) {
	point := p.Room.Undo
	if point == nil {
		p.warn("There is no move of yours to take back.")
		return
	}
	_, ok := p.ask(ctx, wire.Ask{Type: wire.AskUndo, Version: point.Version})
	if ok && point.Request {
		p.warn("Another player has been asked to agree.")
	}
}

// more offers the moves that the menu left out, and those on the character's sheet.
func (p *player) more(ctx context.Context, actor engine.ID, moves []engine.Move) error {
	if reply, ok := p.ask(ctx, wire.Ask{Type: wire.AskSheet, Character: actor}); ok {
		unplayable := func(m engine.Move) bool { return m.Proposal || !m.Possible() }
		moves = append(moves, slices.DeleteFunc(reply.Sheet.Moves, unplayable)...)
	}
	if len(moves) == 0 {
		p.warn("There is nothing more to do just now.")
		return nil
	}
	p.printWrapped("", p.styled(bold, "More, or b to go back"))
	moves, options := p.moveOptions(moves)
	indexes, err := p.pick(options, 1, 1)
	if err != nil {
		return err
	}
	return p.play(ctx, &moves[indexes[0]])
}

func (p *player) hint(ctx context.Context, role *engine.Role) {
	reply, ok := p.ask(ctx, wire.Ask{Type: wire.AskHint, Character: role.Actor})
	if !ok {
		return
	}
	cmd := reply.Hint.Command
	var words []string
	isHinted := func(m engine.Move) bool {
		return m.Command.Verb == cmd.Verb && (m.Command.Name == "" || m.Command.Name == cmd.Name)
	}
	if i := slices.IndexFunc(role.Moves, isHinted); i >= 0 {
		words = append(words, p.styled(bold, role.Moves[i].Label))
	}
	for _, id := range cmd.Targets {
		words = append(words, p.styled("", p.name(id)))
	}
	for _, c := range cmd.Cards {
		words = append(words, p.card(c))
	}
	p.printWrapped("Hint: ", joinNonEmpty(". ", joinNonEmpty(", ", words...), p.styled("", reply.Hint.Reason)))
}
