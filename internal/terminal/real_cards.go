package terminal

import (
	"context"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Real cards are named by typing them.

func hasPad(m *engine.Move) bool { return m.Cards != nil && m.Cards.Pad }

// withTypedCards is the move that a line of cards stands for: the suggested one, or another of its verb that takes
// so many.
func withTypedCards(moves []engine.Move, line string) (engine.Move, bool) {
	typed, err := card.ParsePile(line)
	primary := slices.IndexFunc(moves, func(m engine.Move) bool { return m.Primary })
	if err != nil || len(typed) == 0 || primary < 0 {
		return engine.Move{}, false
	}
	for _, m := range slices.Concat(moves[primary:], moves[:primary]) {
		isAlike := hasPad(&m) && m.Command.Verb == moves[primary].Command.Verb
		if isAlike && len(typed) <= m.Cards.Max {
			m.Command.Cards = typed
			m.Cards = nil
			return m, true
		}
	}
	return engine.Move{}, false
}

func (p *player) askRealCards(ctx context.Context, m *engine.Move, cmd *engine.Command) error {
	question := m.Label + ": which card? Type it, such as 9c."
	if m.Cards.Max > 1 {
		question = m.Label + ": which cards? Type them, such as 9c 10h."
	}
	p.printWrapped("", p.styled(bold, question))
	p.printWrapped("", p.text(p.preview(ctx, *cmd).Headline))
	for {
		line, err := p.readLine("")
		if err != nil {
			return err
		}
		if line == "" || strings.EqualFold(line, "b") {
			return errBack
		}
		cmd.Cards, err = card.ParsePile(line)
		if err == nil {
			return nil
		}
		p.warn(text.Capital(err.Error()) + ".")
	}
}
