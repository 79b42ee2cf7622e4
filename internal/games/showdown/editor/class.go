package editor

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

const (
	// maxClasses is how many homebrew classes one table can list.
	maxClasses       = 100
	usualPredictions = 6
)

// otherSizes is the values of the option "classes" for which a class can have a size of its own.
var otherSizes = []content.ClassSizes{content.TunedSizes, content.EvenSizes, content.LeanSizes}

func classEditor(rules Rules, available *content.Pack) schema.ListEditor {
	return schema.List[content.Pack, content.Class]{
		About: schema.Form{
			Kind: "classes", Title: "Classes", Noun: "class", Most: maxClasses,
			Hint:      "A hand, some health, one draw action and any abilities.",
			HowToUse:  "It is your class now.",
			NotCopied: []string{"resized"},
			Fields:    classFields(rules),
			Rows:      powerRows(content.ClassContext),
		},
		In:    func(p *content.Pack) *[]content.Class { return &p.Classes },
		Name:  func(c content.Class) string { return c.Name },
		Write: writeClass,
		Read:  readClass,
		Show:  func(c content.Class) schema.EntryCard { return classCard(rules, c) },
		Test: func(c content.Class, options engine.Options) []schema.BalanceTest {
			return classBalanceTests(available, c, sizesOf(options))
		},
		Try:     classTryout,
		Names:   func(c content.Class) []schema.Ref { return schema.Summoned(c.OwnPowers...) },
		Renamed: renameClass,
		Give:    rules.ChangeClassCommand,
	}
}

func classFields(rules Rules) []engine.Field {
	sizes := content.SizeFields(content.Size{Hand: 4, Health: 3})
	sizes[0].Min = 1 // unlike an opponent, a class needs a hand
	drawActions := append([]engine.Choice{{Value: none, Label: "None"}}, powerChoices(rules, content.DrawActions)...)
	abilities := powerChoices(rules, content.Abilities)
	predictions := engine.NumberField("predictions", "Predictions", 1, content.HandLimit, usualPredictions)
	predictions.When = "draw-action"
	predictions.Is = []string{string(content.Foresee)}

	fields := []engine.Field{engine.NameField("Name"), schema.TaglineField, schema.FaceField("ranger")}
	fields = append(fields, sizes...)
	fields = append(fields,
		engine.ChoiceField("draw-action", "Draw action", drawActions),
		predictions,
		engine.Field{
			Key:     "abilities",
			Kind:    engine.FieldChoices,
			Label:   "Abilities",
			Choices: abilities,
		},
		schema.NamesField,
		engine.Field{Key: "resized", Kind: engine.FieldToggle, Label: "Other sizes under the option “classes”", More: true},
	)
	for _, option := range otherSizes {
		for _, field := range sizes {
			field.Key = sizePrefix(option) + field.Key
			field.Label = fmt.Sprintf("%s, if %s", field.Label, option)
			field.Hint = ""
			field.More = true
			field.When = "resized"
			field.Is = []string{"true"}
			fields = append(fields, field)
		}
	}
	return append(fields, power.PositionFields()...)
}

func sizePrefix(option content.ClassSizes) string { return string(option) + "-" }

func powerChoices(rules Rules, powers []content.Power) []engine.Choice {
	var choices []engine.Choice
	for _, builtIn := range powers {
		trait := rules.PowerTrait(builtIn)
		choices = append(choices, engine.Choice{Value: string(builtIn), Label: trait.Name, Hint: trait.Text})
	}
	return choices
}

func writeClass(c content.Class) schema.Design {
	var abilities []string
	for _, ability := range c.Abilities {
		abilities = append(abilities, string(ability))
	}
	answers := schema.Answers{
		"name":        c.Name,
		"tagline":     c.Tagline,
		"face":        cmp.Or(c.Face, content.DefaultHeroFace),
		"names":       strings.Join(c.Names, ", "),
		"draw-action": cmp.Or(string(c.DrawAction), none),
		"abilities":   strings.Join(abilities, ","),
		"predictions": strconv.Itoa(cmp.Or(c.Predictions, usualPredictions)),
	}
	if cmp.Or(c.Tuned, c.Even, c.Lean) != nil {
		answers["resized"] = "true"
	}
	writeSize(answers, "", c.Size)
	for _, option := range otherSizes {
		writeSize(answers, sizePrefix(option), c.SizeUnder(option))
	}
	c.Answers(answers)
	return schema.Design{Values: answers, Rows: schema.WritePowers(content.ClassContext, c.OwnPowers)}
}

func readClass(d schema.Design, c *content.Class) error {
	form := &engine.FormReader{Values: d.Values}
	cmd := d.Values.Command()
	powers, badPower := schema.ReadPowers(content.ClassContext, d.Rows)
	*c = content.Class{
		ID:        c.ID,
		Name:      form.Text("name"),
		Face:      d.Values["face"],
		Tagline:   form.Text("tagline"),
		Names:     cmd.List("names"),
		Size:      readSize(form, "", 1),
		OwnPowers: powers,
		Position:  power.ReadPosition(d.Values),
	}
	if action := d.Values["draw-action"]; action != none {
		c.DrawAction = content.Power(action)
	}
	if c.DrawAction == content.Foresee {
		c.Predictions = form.Number("predictions", 1, content.HandLimit)
	}
	for _, ability := range cmd.List("abilities") {
		c.Abilities = append(c.Abilities, content.Power(ability))
	}
	if cmd.Flag("resized") {
		c.Tuned = new(readSize(form, sizePrefix(content.TunedSizes), 1))
		c.Even = new(readSize(form, sizePrefix(content.EvenSizes), 1))
		if lean := sizePrefix(content.LeanSizes); d.Values[lean+"hand"] != "" {
			c.Lean = new(readSize(form, lean, 1))
		}
	}
	return cmp.Or(form.Err(), badPower, c.Validate())
}

// renameClass makes the heroes and opponents of a pack follow their class to its new name.
func renameClass(p *content.Pack, was, now content.Class) {
	follow := func(class *string) {
		if *class != "" && names.Same(*class, was.Key()) {
			*class = now.Key()
		}
	}
	for i := range p.Heroes {
		follow(&p.Heroes[i].Class)
	}
	for i := range p.Opponents {
		follow(&p.Opponents[i].Class)
	}
}

func classCard(rules Rules, c content.Class) schema.EntryCard {
	return schema.EntryCard{
		Name:    c.Name,
		Face:    cmp.Or(c.Face, content.DefaultHeroFace),
		Text:    c.Tagline,
		Summary: c.String(),
		Badges:  sizeBadges(c.Size),
		Traits:  append(rules.PowerTraits(&c), schema.PositionTraits(c.Position)...),
	}
}
