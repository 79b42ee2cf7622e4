package editor

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

func (b builder) monsters() schema.ListEditor {
	faces := lists.Map(b.all.Monsters, func(m content.Monster) string { return m.Face })
	slices.Sort(faces)
	faces = slices.Compact(faces)
	return schema.List[content.Pack, content.Monster]{
		About: schema.Form{
			Kind: "monsters", Title: "Monsters", Noun: "monster", Most: mostMonsters,
			Hint:   "Two numbers make a monster. The rest is flavour.",
			Fields: monsterFields(),
			Rows:   b.abilityRows(),
		},
		In:    func(p *content.Pack) *[]content.Monster { return &p.Monsters },
		Name:  content.Monster.Title,
		Write: b.monsterDesign,
		Read:  b.readMonster,
		Show:  b.monsterCard,
		Test:  b.monsterTests,
		Try:   monsterTryout,
		Renamed: func(p *content.Pack, was, now content.Monster) {
			for i := range p.Sample {
				rename(&p.Sample[i].Monster, was.Name, now.Name)
			}
		},
		Complete: func(m *content.Monster) { m.Face = cmp.Or(m.Face, schema.FaceFor(m.Name, faces)) },
	}
}

var abilityContext = content.PowerContext(power.Ability)

func monsterFields() []engine.Field {
	return append([]engine.Field{
		engine.NameField("Name"),
		schema.FaceField("beast"),
		engine.NumberField("toughness", "Toughness", content.MinToughness, content.MaxToughness, 6).
			Hinted("The total to beat. It also adds to its attacks."),
		engine.NumberField("hits", "Hits", 1, content.MaxHits, 4).Hinted("How many it takes to defeat it."),
		engine.ChoiceField("trump", "Trump suit", content.MonsterTrumpChoices()).
			Hinted("A flip of this suit adds another. Diamonds and hearts are for those that use magic."),
		{Key: "undead", Kind: engine.FieldToggle, Label: "Undead", Hint: "A Priest can turn it."},
	}, engine.FoeProseFields("text")...)
}

func (b builder) abilityRows() *schema.RowForm {
	return &schema.RowForm{
		Title: "Abilities", Noun: "ability", Most: content.MaxMonsterAbilities,
		Hint: "Each costs one of its two actions, and needs no check.",
		Fields: slices.Concat(
			[]engine.Field{engine.NameField("Ability’s name")},
			abilityContext.Fields("What it does"),
			[]engine.Field{engine.TextField("What it looks like", "")},
		),
	}
}

func (b builder) monsterDesign(m content.Monster) schema.Design {
	answers := m.Answers()
	answers["face"] = m.Portrait()
	answers["text"] = m.Text
	answers["notes"] = m.Notes
	rows := lists.Map(m.Abilities, func(p content.Power) schema.Answers { return abilityContext.Answers(p) })
	return schema.Design{Values: answers, Rows: rows}
}

func (b builder) readMonster(d schema.Design, m *content.Monster) error {
	f := content.NewForm(d.Values)
	*m = content.Monster{
		Name: f.Text("name"), Face: d.Values["face"], Text: f.Text("text"), Notes: f.Text("notes"),
		Undead:    d.Values.Command().Flag("undead"),
		Trump:     f.Trump(),
		Toughness: f.NumberOr("toughness", content.MinToughness, content.MaxToughness, 0),
		Hits:      f.NumberOr("hits", 1, content.MaxHits, 0),
	}
	for _, answers := range d.Rows {
		ability, err := abilityContext.Read(answers)
		m.Abilities = append(m.Abilities, ability)
		f.Refuse(content.RefusalOf(err))
	}
	f.Refuse(engine.CheckCharacterName(m.Name))
	// The pack keeps the monster as it was written, so the defaults go into a copy.
	normalized := *m
	return cmp.Or(f.Err(), content.NormalizeMonster(&normalized))
}

func (b builder) monsterCard(m content.Monster) schema.EntryCard {
	shown := schema.EntryCard{
		Name: m.Name, Face: m.Portrait(), Suit: m.Trump.String(), Text: m.Text, Summary: m.Summary(),
		Badges: []engine.NumberBadge{numberBadge("Toughness", m.Toughness), numberBadge("Hits", m.Hits)},
	}
	if m.Undead {
		shown.Traits = append(shown.Traits, engine.Trait{Name: "Undead", Text: "A Priest can turn it."})
	}
	for _, ability := range m.Abilities {
		ability = abilityContext.WithDefaults(ability)
		shown.Traits = append(shown.Traits, engine.Trait{Name: ability.Name, Text: content.DescribePower(ability)})
	}
	shown.Traits = append(shown.Traits, engine.NotesTraits(m.Notes)...)
	return shown
}
