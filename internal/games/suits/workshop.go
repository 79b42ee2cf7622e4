package suits

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// How much homebrew one table can list.
const (
	mostClasses  = 100
	mostMonsters = 10000
	mostPowers   = 500
)

// Editor describes Four Suits' content to the homebrew editor.
type Editor struct{}

func (rules *Rules) Content() any { return &rules.Pack }

func (rules *Rules) With(packs ...any) (engine.Rules, error) {
	own := rules.Pack
	own.Classes, own.Monsters, own.Items = slices.Clone(own.Classes), slices.Clone(own.Monsters), slices.Clone(own.Items)
	own.Spells, own.Miracles = slices.Clone(own.Spells), slices.Clone(own.Miracles)
	own.Heroes, own.Rivals = slices.Clone(own.Heroes), slices.Clone(own.Rivals)
	more := &Rules{Pack: own}
	if err := more.shelveAll(packs); err != nil {
		return nil, err
	}
	return more, nil
}

func (Editor) WithoutNotes(content any) any {
	stock := *content.(*Pack)
	stock.Monsters, stock.Rivals = slices.Clone(stock.Monsters), slices.Clone(stock.Rivals)
	for i := range stock.Monsters {
		stock.Monsters[i].Notes = ""
	}
	for i := range stock.Rivals {
		stock.Rivals[i].Notes = ""
	}
	return &stock
}

// Normalize has nothing to do: everything in a Four Suits pack has one name.
func (Editor) Normalize(any) {}

func (Editor) ListEditors(content any) []schema.ListEditor {
	rules := &Rules{Pack: *content.(*Pack)}
	return []schema.ListEditor{rules.classCraft(), rules.monsterCraft(), rules.powerCraft(arcane), rules.powerCraft(divine), rules.itemCraft()}
}

// complaint keeps a nil Refusal from becoming an error.
func (f *form) complaint(otherwise error) error {
	if f.refusal != nil {
		return f.refusal
	}
	return otherwise
}

func keys(names []string) string { return strings.Join(each(names, key), ",") }

func rename(names []string, was, now string) {
	for i := range names {
		if sameName(names[i], was) {
			names[i] = now
		}
	}
}

func (rules *Rules) classCraft() schema.ListEditor {
	starting := func(sc school) engine.Field {
		return engine.Field{
			Key: sc.plural(), Kind: engine.FieldChoices, Label: "Starting " + sc.plural(), Choices: powerChoices(sc.shelf(rules)), Max: maxStarters,
			When: "abilities", Is: []string{sc.ability},
		}
	}
	return schema.List[Pack, Class]{
		About: schema.Form{
			Kind: "classes", Title: "Classes", Noun: "class", Most: mostClasses, HowToUse: "It is your class now.",
			Hint: "Mix the four classes, or invent one.",
			Fields: []engine.Field{
				engine.NameField("Name"), schema.TaglineField, schema.FaceField("ranger"),
				engine.ChoiceField("trump", "Trump suit", suitChoices(card.Suits[:]...)).Hinted("In a trained task, a card of this suit adds a flip."),
				{
					Key: "abilities", Kind: engine.FieldChoices, Label: "Abilities", Choices: abilityChoices(), Max: maxAbilities, Open: true,
					Hint: "Unarmed, Melee or Ranged trains a hero to fight. Wizardry brings spells, and Miracles brings miracles.",
				},
				starting(arcane), starting(divine),
				{Key: "specials", Kind: engine.FieldChoices, Label: "Specials", Choices: specialChoices(), Max: maxSpecials},
				schema.NamesField,
			},
		},
		In: func(p *Pack) *[]Class { return &p.Classes }, Name: Class.title,
		Write: Class.design, Read: rules.readClassDesign, Show: Class.plate, Test: rules.classTrials,
		Renamed: func(p *Pack, was, now Class) {
			for _, cast := range [][]ReadyMade{p.Heroes, p.Rivals} {
				for i := range cast {
					cast[i].Class = either(sameName(cast[i].Class, was.Name), now.Name, cast[i].Class)
				}
			}
		},
		Give: func(name string, hero engine.ID) engine.Command { return fromPack("class", name, hero) },
	}
}

func fromPack(verb, name string, hero engine.ID) engine.Command {
	return engine.Command{Actor: engine.GM, Verb: verb, Targets: []engine.ID{hero}, Args: map[string]string{"from": name}}
}

func (c Class) design() schema.Design {
	trained := each(c.Abilities, func(ability string) string {
		return either(slices.Contains(engine.Values(abilityChoices()), key(ability)), key(ability), ability)
	})
	return schema.Design{Values: schema.Answers{
		"name": c.Name, "tagline": c.Tagline, "face": cmp.Or(c.Face, "warrior"), "trump": c.Trump.String(), "abilities": strings.Join(trained, ","),
		"specials": keys(each(c.Specials, func(sp Special) string { return string(sp) })),
		"spells":   keys(c.Spells), "miracles": keys(c.Miracles), "names": strings.Join(c.Names, ", "),
	}}
}

func (rules *Rules) readClassDesign(d schema.Design, c *Class) error {
	f := form{cmd: d.Values.Command()}
	*c = Class{Face: d.Values["face"], Tagline: d.Values.Text("tagline"), Names: f.cmd.List("names")}
	c.ClassRules = ClassRules{Name: d.Values.Text("name"), Trump: f.trump()}
	c.Specials = each(f.cmd.List("specials"), func(name string) Special { return Special(name) })
	for _, ability := range f.cmd.List("abilities") {
		if !slices.Contains(each(c.Abilities, key), key(ability)) {
			c.Abilities = append(c.Abilities, ability)
		}
	}
	starting := func(sc school) []string {
		if !slices.Contains(each(c.Abilities, key), sc.ability) {
			return nil
		}
		return each(f.cmd.List(sc.plural()), func(name string) string { return cmp.Or(named(sc.shelf(rules), name), &Power{Name: name}).Name })
	}
	c.Spells, c.Miracles = starting(arcane), starting(divine)
	// The specials are checked apart, so that one broken limit does not hide the other.
	rest, specials := *c, ClassRules{Name: schema.Subject, Trump: card.Clubs, Specials: slices.Clone(c.Specials)}
	rest.Specials = nil
	return f.complaint(errors.Join(rest.tidy(), specials.tidy()))
}

func (c Class) plate() schema.EntryCard {
	c.Face, c.Specials = cmp.Or(c.Face, "warrior"), slices.DeleteFunc(slices.Clone(c.Specials), func(sp Special) bool { return sp.check() != nil })
	summary := text.List(each(c.Specials, func(sp Special) string { return sp.about().name }))
	return schema.EntryCard{Name: c.Name, Face: c.Face, Suit: c.Trump.String(), Summary: cmp.Or(summary, "No specials"), Text: c.Tagline, Traits: classEntry(c).Traits}
}

func (rules *Rules) monsterCraft() schema.ListEditor {
	faces := each(rules.Monsters, func(m Monster) string { return m.Face })
	slices.Sort(faces)
	faces = slices.Compact(faces)
	return schema.List[Pack, Monster]{
		About: schema.Form{
			Kind: "monsters", Title: "Monsters", Noun: "monster", Most: mostMonsters, Hint: "Two numbers make a monster. The rest is flavour.",
			Fields: append([]engine.Field{
				engine.NameField("Name"), schema.FaceField("beast"),
				engine.NumberField("toughness", "Toughness", minToughness, maxToughness, 6).Hinted("The total to beat. It also adds to its attacks."),
				engine.NumberField("hits", "Hits", 1, maxHits, 4).Hinted("How many it takes to defeat it."),
				engine.ChoiceField("trump", "Trump suit", orNone("None", suitChoices(card.Clubs, card.Diamonds, card.Hearts))).
					Hinted("A flip of this suit adds another. Diamonds and hearts are for those that use magic."),
				{Key: "undead", Kind: engine.FieldToggle, Label: "Undead", Hint: "A Priest can turn it."},
			}, engine.FoeProseFields("text")...),
			Rows: &schema.RowForm{
				Title: "Abilities", Noun: "ability", Hint: "Each costs one of its two actions, and needs no check.", Most: maxMonsterAbilities,
				Fields: slices.Concat([]engine.Field{engine.NameField("Ability’s name")}, effectFields("What it does", false), []engine.Field{engine.TextField("What it looks like", "")}),
			},
		},
		In: func(p *Pack) *[]Monster { return &p.Monsters }, Name: Monster.title,
		Write: Monster.design, Read: readMonsterDesign, Show: Monster.plate, Test: rules.monsterTrials,
		Renamed: func(p *Pack, was, now Monster) {
			for i, group := range p.Sample {
				p.Sample[i].Monster = either(sameName(group.Monster, was.Name), now.Name, group.Monster)
			}
		},
		Complete: func(fresh *Monster) { fresh.Face = cmp.Or(fresh.Face, schema.FaceFor(fresh.Name, faces)) },
	}
}

func (m Monster) face() string { return cmp.Or(m.Face, either(m.Undead, "skull", "beast")) }

func (m Monster) design() schema.Design {
	return schema.Design{
		Values: schema.Answers{
			"name": m.Name, "face": m.face(), "text": m.Text, "notes": m.Notes,
			"toughness": strconv.Itoa(m.Toughness), "hits": strconv.Itoa(m.Hits),
			"undead": either(m.Undead, "true", ""), "trump": cmp.Or(m.Trump.String(), none),
		},
		Rows: each(m.Abilities, Power.answers),
	}
}

func readMonsterDesign(d schema.Design, m *Monster) error {
	f := form{cmd: d.Values.Command()}
	*m = Monster{
		Name: d.Values.Text("name"), Face: d.Values["face"], Text: d.Values.Text("text"), Notes: d.Values.Text("notes"),
		Undead: f.cmd.Flag("undead"), Trump: f.trump(),
		Toughness: f.number("toughness", minToughness, maxToughness, 0), Hits: f.number("hits", 1, maxHits, 0),
	}
	for _, row := range d.Rows {
		f.cmd = row.Command()
		m.Abilities = append(m.Abilities, Power{Name: row.Text("name"), Text: row.Text("text"), Effect: f.effect()})
	}
	tidied := *m
	f.refusal = cmp.Or(f.refusal, engine.CheckCharacterName(m.Name))
	return f.complaint(tidied.tidy())
}

func statSeal(label string, n int) engine.NumberBadge {
	return engine.NumberBadge{Label: label, Value: either(n == 0, "?", strconv.Itoa(n))}
}

func (m Monster) plate() schema.EntryCard {
	plate := schema.EntryCard{
		Name: m.Name, Face: m.face(), Suit: m.Trump.String(), Text: m.Text, Badges: []engine.NumberBadge{statSeal("Toughness", m.Toughness), statSeal("Hits", m.Hits)},
		Summary: fmt.Sprintf("Toughness %d, %s", m.Toughness, monsterHits(m.Hits, m.Undead)),
	}
	if m.Undead {
		plate.Traits = append(plate.Traits, engine.Trait{Name: "Undead", Text: "A Priest can turn it."})
	}
	for _, ability := range m.Abilities {
		_ = ability.Effect.tidy() // for its defaults
		plate.Traits = append(plate.Traits, engine.Trait{Name: ability.Name, Text: ability.describe()})
	}
	plate.Traits = append(plate.Traits, engine.NotesTraits(m.Notes)...)
	return plate
}

// answers is the inverse of form.effect and form.difficulty.
func (p Power) answers() schema.Answers {
	e := p.Effect
	_ = e.tidy() // for its defaults
	answers := schema.Answers{"name": p.Name, "text": p.Text, "effect": e.Kind}
	switch amount := strconv.Itoa(e.Amount); e.Kind {
	case effectAttack:
		answers["bonus"] = amount
	case effectHeal:
		answers["points"] = amount
	case effectBoost, effectWeaken:
		answers["amount"], answers["rounds"], answers["to"] = amount, strconv.Itoa(e.Rounds), cmp.Or(e.To, toAttacks)
	case effectSpecial:
		answers["special"] = string(e.Special)
	}
	if p.Difficulty != 0 {
		answers["difficulty"] = strconv.Itoa(p.Difficulty)
	}
	return answers
}

func (sc school) suit() card.Suit { return either(sc == arcane, card.Diamonds, card.Hearts) }

func (rules *Rules) powerCraft(sc school) schema.ListEditor {
	fields := append([]engine.Field{engine.NameField("Name")}, effectFields("What it does", false)...)
	fields[1].Default = effectAttack
	if sc == arcane {
		fields = append(fields, spellDifficultyField().Hinted("The caster’s total must be higher."))
	}
	return schema.List[Pack, Power]{
		About: schema.Form{
			Kind: sc.plural(), Title: text.Capital(sc.plural()), Noun: sc.noun, Most: mostPowers,
			Hint:     either(sc == arcane, "Cast by beating a difficulty, at the risk of burning the card.", "Prayed for each day, and then free to use."),
			HowToUse: fmt.Sprintf("Pick it under “Change %s” on your sheet.", sc.plural()),
			Fields:   append(fields, engine.TextField("What it looks like", "")),
		},
		In: func(p *Pack) *[]Power { return either(sc == arcane, &p.Spells, &p.Miracles) }, Name: Power.title,
		Write: func(p Power) schema.Design { return schema.Design{Values: p.answers()} },
		Read: func(d schema.Design, p *Power) error {
			cmd := d.Values.Command()
			cmd.Name, cmd.Text = d.Values["name"], d.Values["text"]
			var r *engine.Refusal
			*p, r = readInvention(sc, cmd)
			return (&form{refusal: r}).complaint(nil)
		},
		Show: func(p Power) schema.EntryCard {
			_ = p.Effect.tidy() // for its defaults
			plate := schema.EntryCard{Name: p.Name, Suit: sc.suit().String(), Text: p.Text, Summary: Power{Effect: p.Effect, Difficulty: p.Difficulty}.describe()}
			if plate.Traits = []engine.Trait{{Name: "Effect", Text: p.Effect.describe()}}; sc == arcane {
				plate.Badges = []engine.NumberBadge{statSeal("Difficulty", p.Difficulty)}
			}
			return plate
		},
		Test: func(p Power) []schema.BalanceTest { return rules.powerTrials(sc, p) },
		Renamed: func(p *Pack, was, now Power) {
			for _, class := range p.Classes {
				rename(either(sc == arcane, class.Spells, class.Miracles), was.Name, now.Name)
			}
			for _, c := range slices.Concat(p.Heroes, p.Rivals) {
				rename(either(sc == arcane, c.Spells, c.Miracles), was.Name, now.Name)
			}
		},
	}
}

func (rules *Rules) itemCraft() schema.ListEditor {
	fields := itemFields()
	for i := range fields {
		fields[i].More = false
	}
	return schema.List[Pack, Item]{
		About: schema.Form{
			Kind: "items", Title: "Items", Noun: "item", Most: mostPowers, Hint: "A weapon, armour or something magical.", HowToUse: "You carry it now.", Fields: fields,
		},
		In: func(p *Pack) *[]Item { return &p.Items }, Name: Item.title,
		Write: Item.design, Show: Item.plate, Test: rules.itemTrials,
		Read: func(d schema.Design, i *Item) error {
			cmd, old := d.Values.Command(), *i
			cmd.Name, cmd.Text = d.Values["name"], d.Values["text"]
			var r *engine.Refusal
			*i, r = readMadeUpItem(cmd)
			// An item's magic goes by the item's own name and text, unless a file gave each a text.
			if power := cmp.Or(i.Spell, i.Miracle); power != nil {
				power.Name, power.Text = "", either(old.Text == "", "", cmp.Or(old.Spell, old.Miracle, &Power{}).Text)
			}
			i.Trump = old.Trump
			return (&form{refusal: r}).complaint(nil)
		},
		Renamed: func(p *Pack, was, now Item) {
			for _, c := range slices.Concat(p.Heroes, p.Rivals) {
				rename(c.Items, was.Name, now.Name)
			}
		},
		Give: func(name string, hero engine.ID) engine.Command { return fromPack("give", name, hero) },
	}
}

func (i Item) design() schema.Design {
	answers := schema.Answers{"effect": none}
	if power := cmp.Or(i.Spell, i.Miracle); power != nil {
		answers = power.answers()
		answers["magic"] = either(i.Spell != nil, "arcane", "divine")
	}
	answers["name"], answers["text"], answers["for"] = i.Name, cmp.Or(i.Text, answers["text"]), cmp.Or(i.For, forAnyone)
	answers["attack"], answers["defence"] = strconv.Itoa(i.Attack), strconv.Itoa(i.Defence)
	answers["ability"], answers["lends"] = cmp.Or(key(i.Ability), none), cmp.Or(string(i.Special), none)
	return schema.Design{Values: answers}
}

func (i Item) plate() schema.EntryCard {
	plate := schema.EntryCard{Name: i.Name, Suit: card.Clubs.String(), Text: i.Text}
	if i.Spell != nil {
		i.Spell = &Power{Effect: i.Spell.Effect, Difficulty: i.Spell.Difficulty}
	}
	if i.Miracle != nil {
		i.Miracle = &Power{Effect: i.Miracle.Effect}
	}
	i.Text = ""
	_ = i.tidy() // for its defaults
	if i.Spell != nil || i.Miracle != nil {
		plate.Suit = either(i.Spell != nil, arcane, divine).suit().String()
	}
	if i.Attack != 0 {
		plate.Badges = append(plate.Badges, engine.NumberBadge{Label: "Attack", Value: text.Signed(i.Attack)})
	}
	if i.Defence != 0 {
		plate.Badges = append(plate.Badges, engine.NumberBadge{Label: "Defence", Value: text.Signed(i.Defence)})
	}
	plate.Summary = i.describe()
	plate.Traits = []engine.Trait{{Name: "Effect", Text: plate.Summary}}
	return plate
}
