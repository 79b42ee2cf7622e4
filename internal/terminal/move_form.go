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
		if _, filled := values[field.Key]; filled || !applies(m, &field, values) {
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

// applies is whether a field is shown, given the field that it depends on. If that is not filled in yet, its default
// is used.
func applies(m *engine.Move, field *engine.Field, values map[string]string) bool {
	value, given := values[field.When]
	i := slices.IndexFunc(m.Fields, func(f engine.Field) bool { return f.Key == field.When })
	if !given && i >= 0 {
		value = m.Fields[i].Default
	}
	return field.When == "" || slices.Contains(field.Is, value)
}

func (p *player) fillTargets(m *engine.Move, cmd *engine.Command) error {
	choice := m.Targets
	if choice == nil {
		return nil
	}
	orderMatters := choice.Ordered && choice.Min >= 2
	if len(choice.Options) == choice.Min && !orderMatters {
		cmd.Targets = choice.Options
		return nil
	}
	var options []option
	for _, id := range choice.Options {
		o := p.option(p.name(id), "")
		o.isDefault = slices.Contains(choice.Suggested, id)
		options = append(options, o)
	}
	p.printWrapped("", p.styled(bold, cmp.Or(choice.Label, m.Label)))
	indexes, err := p.pick(options, choice.Min, choice.Max)
	cmd.Targets = nil
	for _, i := range indexes {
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
		notes := joinNonEmpty(" · ", p.styled(tones[c.Tone], c.Badge), p.styled("", c.Note), p.styled(faint, c.Why))
		isSuggested := suggested.Remove(c.Card)
		options = append(options, option{
			words: p.card(c.Card) + " " + notes, alias: c.Card.String(), isDefault: isSuggested,
		})
	}
	return options
}

func (p *player) fillCards(ctx context.Context, m *engine.Move, cmd *engine.Command) error {
	choice := m.Cards
	if choice == nil || len(choice.Options) == 0 {
		return nil
	}
	if choice.Pad {
		return p.askRealCards(ctx, m, cmd)
	}
	cards, withSuggested := choice.Options, *cmd
	withSuggested.Cards = choice.Suggested
	preview := p.preview(ctx, withSuggested)
	if len(preview.Cards) > 0 {
		cards = preview.Cards
	}
	which := "which card?"
	if choice.Max > 1 {
		which = "which cards? Put spaces between them."
	}
	p.printWrapped("", p.styled(bold, m.Label+": "+which))
	if choice.Max > 1 && len(choice.Suggested) > 0 {
		p.printWrapped("Suggested: ", joinNonEmpty(" · ", p.text(preview.Button), p.text(preview.Headline)))
	}
	indexes, err := p.pick(p.cardOptions(cards, choice.Suggested), choice.Min, choice.Max)
	cmd.Cards = nil
	for _, i := range indexes {
		cmd.Cards = append(cmd.Cards, cards[i].Card)
	}
	return err
}

var yesOrNo = []engine.Choice{{Label: "No"}, {Value: "true", Label: "Yes"}}

func (p *player) fieldValue(field *engine.Field) (string, error) {
	if (field.More || field.Kind == engine.FieldFace) && !field.Required {
		return field.Default, nil
	}
	p.printWrapped("", joinNonEmpty(" – ", p.styled(bold, field.Label), p.styled(faint, field.Hint)))
	choices := field.Choices
	least := 1
	most := 1
	switch field.Kind {
	case engine.FieldToggle:
		choices = yesOrNo
	case engine.FieldChoices:
		least = field.Min
		most = cmp.Or(field.Max, len(choices))
	}
	if len(choices) == 0 {
		return p.readLine(field.Default)
	}
	var options []option
	for _, choice := range choices {
		o := p.option(choice.Label, choice.Hint)
		o.isDefault = slices.Contains(strings.Split(field.Default, ","), choice.Value)
		options = append(options, o)
	}
	indexes, err := p.pick(options, least, most)
	var values []string
	for _, i := range indexes {
		values = append(values, choices[i].Value)
	}
	return strings.Join(values, ","), err
}
