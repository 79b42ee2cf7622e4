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

var (
	monsterContext = content.PowerContext(power.Monster)
	abilityContext = content.PowerContext(power.Ability)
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
			Rows:   abilityRows(),
			Powers: schema.PowerRows(monsterContext, content.MaxMonsterAbilities, ""),
		},
		In:       func(p *content.Pack) *[]content.Monster { return &p.Monsters },
		Name:     content.Monster.Title,
		Write:    monsterDesign,
		Read:     readMonster,
		Show:     monsterCard,
		Test:     b.monsterTests,
		Try:      monsterTryout,
		Names:    func(m content.Monster) []schema.Ref { return schema.Summoned(powersOfMonster(m)...) },
		Renamed:  renameMonster,
		Complete: func(m *content.Monster) { m.Face = cmp.Or(m.Face, schema.FaceFor(m.Name, faces)) },
	}
}

func monsterFields() []engine.Field {
	return slices.Concat([]engine.Field{
		engine.NameField("Name"),
		schema.FaceField("beast"),
		engine.NumberField("toughness", "Toughness", content.MinToughness, content.MaxToughness, 6).
			Hinted("The total to beat. It also adds to its attacks."),
		engine.NumberField("hits", "Hits", 1, content.MaxHits, 4).Hinted("How many it takes to defeat it."),
		engine.ChoiceField("trump", "Trump suit", content.MonsterTrumpChoices()).
			Hinted("A flip of this suit adds another. Diamonds and hearts are for those that use magic."),
		{Key: "undead", Kind: engine.FieldToggle, Label: "Undead", Hint: "A Priest can turn it."},
	}, engine.FoeProseFields("text"), power.PositionFields())
}

func abilityRows() *schema.RowForm {
	effect := abilityFields()
	return &schema.RowForm{
		Title: "Abilities", Noun: "ability", Most: content.MaxMonsterAbilities,
		Hint: "Each costs one of its two actions, and needs no check.",
		Fields: slices.Concat(
			[]engine.Field{engine.NameField("Ability’s name")}, effect, []engine.Field{schema.PowerTextField},
		),
		Sentence: schema.SentenceFor(abilityContext, "What it does", effect),
		// A power can say all that an ability does.
		HiddenIfEmpty: true,
	}
}

func powersOfMonster(m content.Monster) []content.Power { return slices.Concat(m.Abilities, m.Powers) }

func monsterDesign(m content.Monster) schema.Design {
	answers := m.Answers()
	answers["face"] = m.Portrait()
	answers["text"] = m.Text
	answers["notes"] = m.Notes
	m.Position.Answers(answers)
	return schema.Design{
		Values: answers,
		Rows:   schema.WritePowers(abilityContext, m.Abilities),
		Powers: schema.WritePowers(monsterContext, m.Powers),
	}
}

func readMonster(d schema.Design, m *content.Monster) error {
	f := content.NewForm(d.Values)
	*m = content.Monster{
		Name: f.Text("name"), Face: d.Values["face"], Text: f.Text("text"), Notes: f.Text("notes"),
		Undead:    d.Values.Command().Flag("undead"),
		Trump:     f.Trump(),
		Toughness: f.NumberOr("toughness", content.MinToughness, content.MaxToughness, 0),
		Hits:      f.NumberOr("hits", 1, content.MaxHits, 0),
		Position:  power.ReadPosition(d.Values),
	}
	var badAbility, badPower error
	m.Abilities, badAbility = schema.ReadPowers(abilityContext, d.Rows)
	m.Powers, badPower = schema.ReadPowers(monsterContext, d.Powers)
	f.Refuse(engine.CheckCharacterName(m.Name))
	// The pack keeps the monster as it was written, so the defaults go into a copy.
	normalized := *m
	return cmp.Or(f.Err(), badAbility, badPower, content.NormalizeMonster(&normalized))
}

func monsterCard(m content.Monster) schema.EntryCard {
	shown := schema.EntryCard{
		Name: m.Name, Face: m.Portrait(), Suit: m.Trump.String(), Text: m.Text, Summary: m.Summary(),
		Badges: []engine.NumberBadge{numberBadge("Toughness", m.Toughness), numberBadge("Hits", m.Hits)},
	}
	if m.Undead {
		shown.Traits = append(shown.Traits, engine.Trait{Name: "Undead", Text: "A Priest can turn it."})
	}
	shown.Traits = slices.Concat(
		shown.Traits,
		lists.Map(m.Powers, monsterContext.Trait),
		lists.Map(m.Abilities, abilityContext.Trait),
		schema.PositionTraits(m.Position),
		engine.NotesTraits(m.Notes),
	)
	return shown
}

// renameMonster makes a pack's sample fight, and whatever summons a monster, follow it to its new name.
func renameMonster(p *content.Pack, was, now content.Monster) {
	for i := range p.Sample {
		rename(&p.Sample[i].Monster, was.Name, now.Name)
	}
	follow := func(powers []content.Power) { power.RenameSummoned(powers, was.Name, now.Name) }
	follow(p.Spells)
	follow(p.Miracles)
	for _, class := range p.Classes {
		follow(class.Powers)
	}
	for _, m := range p.Monsters {
		follow(m.Abilities)
		follow(m.Powers)
	}
	for _, item := range p.Items {
		follow(item.Powers)
		if magic := item.Magic(); magic != nil {
			renamed := []content.Power{*magic}
			follow(renamed)
			*magic = renamed[0]
		}
	}
}
