package terminal

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// play asks for whatever a move leaves open, and sends it.
func (p *player) play(ctx context.Context, m *engine.Move) error {
	cmd := m.Command
	cmd.Args = maps.Clone(cmd.Args)
	if err := p.fillTargets(m, &cmd); err != nil {
		return err
	}
	values := map[string]string{}
	if m.Group == engine.GroupFoe {
		var err error
		values, err = p.askFoe(ctx)
		if err != nil {
			return err
		}
	}
	for _, field := range m.Fields {
		if _, settled := values[field.Key]; settled || !applies(m, &field, values) {
			continue
		}
		value, err := p.fieldValue(&field)
		if err != nil {
			return err
		}
		values[field.Key] = value
	}
	for key, value := range values {
		field := slices.IndexFunc(m.Fields, func(f engine.Field) bool { return f.Key == key })
		if value == "" || (field >= 0 && !applies(m, &m.Fields[field], values)) {
			continue
		}
		if err := cmd.Set(key, value); err != nil {
			p.warn(text.Capital(err.Error()) + ".")
			return errBack
		}
	}
	if err := p.fillCards(ctx, m, &cmd); err != nil {
		return err
	}
	p.ask(ctx, wire.Ask{Type: wire.AskMove, Command: &cmd})
	return nil
}

// applies is whether a field is wanted. One that it depends on may come later, and then counts with its default.
func applies(m *engine.Move, field *engine.Field, values map[string]string) bool {
	value, given := values[field.When]
	if i := slices.IndexFunc(m.Fields, func(f engine.Field) bool { return f.Key == field.When }); !given && i >= 0 {
		value = m.Fields[i].Default
	}
	return field.When == "" || slices.Contains(field.Is, value)
}

func (p *player) fillTargets(m *engine.Move, cmd *engine.Command) error {
	choice := m.Targets
	if choice == nil {
		return nil
	}
	if len(choice.Options) == choice.Min && (choice.Min < 2 || !choice.Ordered) {
		cmd.Targets = choice.Options
		return nil
	}
	var options []option
	for _, id := range choice.Options {
		o := p.option(p.name(id), "")
		o.usual = slices.Contains(choice.Suggested, id)
		options = append(options, o)
	}
	p.say("", p.paint(bold, cmp.Or(choice.Label, m.Label)))
	places, err := p.pick(options, choice.Min, choice.Max)
	cmd.Targets = nil
	for _, i := range places {
		cmd.Targets = append(cmd.Targets, choice.Options[i])
	}
	return err
}

func (p *player) preview(ctx context.Context, cmd engine.Command) *engine.Preview {
	return cmp.Or(p.conn.Ask(ctx, &wire.Ask{Type: wire.AskPreview, Command: &cmd}).Preview, &engine.Preview{})
}

func (p *player) cardOptions(cards []engine.CardOption, suggested card.Pile) []option {
	suggested = slices.Clone(suggested)
	var options []option
	for _, c := range cards {
		options = append(options, option{
			words: p.card(c.Card) + " " + joined(" · ", p.paint(tones[c.Tone], c.Badge), p.paint("", c.Note), p.paint(faint, c.Why)),
			alias: c.Card.String(), usual: suggested.Remove(c.Card),
		})
	}
	return options
}

func (p *player) fillCards(ctx context.Context, m *engine.Move, cmd *engine.Command) error {
	choice := m.Cards
	if choice == nil || len(choice.Options) == 0 {
		return nil
	}
	cards, trial := choice.Options, *cmd
	trial.Cards = choice.Suggested
	preview := p.preview(ctx, trial)
	if len(preview.Cards) > 0 {
		cards = preview.Cards
	}
	which := "which card?"
	if choice.Max > 1 {
		which = "which cards? Put spaces between them."
	}
	p.say("", p.paint(bold, m.Label+": "+which))
	if choice.Max > 1 && len(choice.Suggested) > 0 {
		p.say("Suggested: ", joined(" · ", p.text(preview.Button), p.text(preview.Headline)))
	}
	places, err := p.pick(p.cardOptions(cards, choice.Suggested), choice.Min, choice.Max)
	cmd.Cards = nil
	for _, i := range places {
		cmd.Cards = append(cmd.Cards, cards[i].Card)
	}
	return err
}

var toggle = []engine.Choice{{Label: "No"}, {Value: "true", Label: "Yes"}}

func (p *player) fieldValue(field *engine.Field) (string, error) {
	if (field.More || field.Kind == engine.FieldFace) && !field.Required {
		return field.Default, nil
	}
	p.say("", joined(" – ", p.paint(bold, field.Label), p.paint(faint, field.Hint)))
	choices, least, most := field.Choices, 1, 1
	switch field.Kind {
	case engine.FieldToggle:
		choices = toggle
	case engine.FieldChoices:
		least, most = field.Min, cmp.Or(field.Max, len(choices))
	}
	if len(choices) == 0 {
		return p.read(field.Default)
	}
	var options []option
	for _, choice := range choices {
		o := p.option(choice.Label, choice.Hint)
		o.usual = slices.Contains(strings.Split(field.Default, ","), choice.Value)
		options = append(options, o)
	}
	places, err := p.pick(options, least, most)
	var values []string
	for _, i := range places {
		values = append(values, choices[i].Value)
	}
	return strings.Join(values, ","), err
}
