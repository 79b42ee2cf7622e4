package showdown

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// How much homebrew one table can list.
const (
	mostClasses   = 100
	mostOpponents = 10000
)

const usualPredictions = 6

func (r *Rules) Content() any { return &r.content }

func (r *Rules) With(packs ...any) (engine.Rules, error) {
	return r.Rules(append([]any{&r.content}, packs...)...)
}

// Editor describes Showdown's content to the homebrew editor.
type Editor struct{}

func (Editor) WithoutNotes(content any) any {
	stock := *content.(*Pack)
	stock.Opponents = slices.Clone(stock.Opponents)
	for i := range stock.Opponents {
		stock.Opponents[i].Notes = ""
	}
	return &stock
}

func (Editor) Normalize(pack any) {
	p := pack.(*Pack)
	p.Opponents, p.Monsters = p.allOpponents(), nil
}

func (Editor) ListEditors(content any) []schema.ListEditor {
	r := &Rules{content: *content.(*Pack)}
	return []schema.ListEditor{r.classCraft(), r.opponentCraft(), chartCraft{r}}
}

// reader reads a form's numbers, keeping the first complaint.
type reader struct{ err error }

func (f *reader) number(from schema.Answers, key string, least, most int) int {
	n, err := strconv.Atoi(from.Text(key))
	if (err != nil || n < least || n > most) && f.err == nil {
		f.err = engine.Refuse("", "The %s must be a whole number from %d to %d.", strings.ReplaceAll(key, "-", " "), least, most)
	}
	return min(max(n, least), most)
}

func (f *reader) size(from schema.Answers, prefix string, leastHand int) Size {
	return Size{Hand: f.number(from, prefix+"hand", leastHand, handLimit), Health: f.number(from, prefix+"health", 0, maxHealth)}
}

func (f *reader) feats(rows []schema.Answers) (feats []Feat) {
	for _, row := range rows {
		feats = append(feats, Feat{Name: row.Text("name"), Text: row.Text("text"), Cost: f.number(row, "cost", 0, handLimit)})
	}
	return feats
}

func (size Size) answer(into schema.Answers, prefix string) {
	into[prefix+"hand"], into[prefix+"health"] = strconv.Itoa(size.Hand), strconv.Itoa(size.Health)
}

func (size Size) seals() []engine.NumberBadge {
	return []engine.NumberBadge{{Label: "Hand", Value: strconv.Itoa(size.Hand)}, {Label: "Health", Value: strconv.Itoa(size.Health)}}
}

var featRows = &schema.RowForm{
	Title: "Powers of your own", Noun: "power", Most: maxFeats,
	Hint: "Using one is a turn’s action. Deckhand takes the cards, and the GM says what happens.",
	Fields: []engine.Field{
		engine.NameField("Power’s name"), engine.TextField("What it does", ""), engine.NumberField("cost", "Cost in cards", 0, handLimit, 1),
	},
}

func featAnswers(feats []Feat) (rows []schema.Answers) {
	for _, f := range feats {
		rows = append(rows, schema.Answers{"name": f.Name, "text": f.Text, "cost": strconv.Itoa(f.Cost)})
	}
	return rows
}

func powerChoices(powers []Power) (choices []engine.Choice) {
	for _, power := range powers {
		choices = append(choices, choice(string(power), power.name(), powerTraits[power].Text))
	}
	return choices
}

func classFields() []engine.Field {
	sizes := sizeFields(Size{Hand: 4, Health: 3})
	sizes[0].Min = 1
	predictions := engine.NumberField("predictions", "Predictions", 1, handLimit, usualPredictions)
	predictions.When, predictions.Is = "draw-action", []string{string(Foresee)}
	fields := slices.Concat([]engine.Field{engine.NameField("Name"), schema.TaglineField, schema.FaceField("ranger")}, sizes, []engine.Field{
		engine.ChoiceField("draw-action", "Draw action", append([]engine.Choice{choice(noClass, "None", "")}, powerChoices(drawActions)...)),
		predictions,
		{Key: "abilities", Kind: engine.FieldChoices, Label: "Abilities", Choices: powerChoices(abilities)},
		schema.NamesField,
		{Key: "resized", Kind: engine.FieldToggle, Label: "Other sizes under the option “classes”", More: true},
	})
	for _, option := range []string{"tuned", evenClasses} {
		for _, field := range sizes {
			field.Key, field.Label, field.Hint = option+"-"+field.Key, field.Label+", if "+option, ""
			field.More, field.When, field.Is = true, "resized", []string{"true"}
			fields = append(fields, field)
		}
	}
	return fields
}

func (r *Rules) classCraft() schema.ListEditor {
	return schema.List[Pack, Class]{
		About: schema.Form{
			Kind: "classes", Title: "Classes", Noun: "class", Most: mostClasses, HowToUse: "It is your class now.", NotCopied: []string{"resized"},
			Hint: "A hand, some health, one draw action and any abilities.", Fields: classFields(), Rows: featRows,
		},
		In: func(p *Pack) *[]Class { return &p.Classes }, Name: func(c Class) string { return c.Name },
		Write: Class.design, Read: readClassDesign, Show: Class.plate, Test: r.classTrials,
		Renamed: func(p *Pack, was, now Class) {
			follow := func(class *string) {
				if *class != "" && names.Same(*class, was.key()) {
					*class = now.key()
				}
			}
			for i := range p.Heroes {
				follow(&p.Heroes[i].Class)
			}
			for i := range p.Opponents {
				follow(&p.Opponents[i].Class)
			}
		},
		Give: func(name string, hero engine.ID) engine.Command {
			return engine.Command{Actor: engine.GM, Verb: "class", Targets: []engine.ID{hero}, Name: name}
		},
	}
}

func (c Class) design() schema.Design {
	var chosen []string
	for _, ability := range c.Abilities {
		chosen = append(chosen, string(ability))
	}
	answers := schema.Answers{
		"name": c.Name, "tagline": c.Tagline, "face": cmp.Or(c.Face, defaultHeroFace), "names": strings.Join(c.Names, ", "),
		"draw-action": cmp.Or(string(c.DrawAction), noClass), "abilities": strings.Join(chosen, ","),
		"predictions": strconv.Itoa(cmp.Or(c.Predictions, usualPredictions)),
	}
	if c.Tuned != nil || c.Even != nil {
		answers["resized"] = "true"
	}
	c.answer(answers, "")
	c.size(Settings{TunedClasses: true}).answer(answers, "tuned-")
	c.size(Settings{EvenClasses: true}).answer(answers, "even-")
	return schema.Design{Values: answers, Rows: featAnswers(c.Feats)}
}

func readClassDesign(d schema.Design, c *Class) error {
	f, cmd := reader{}, d.Values.Command()
	*c = Class{
		ID: c.ID, Name: d.Values.Text("name"), Face: d.Values["face"], Tagline: d.Values.Text("tagline"), Names: cmd.List("names"),
		Size: f.size(d.Values, "", 1), Feats: f.feats(d.Rows),
	}
	if action := d.Values["draw-action"]; action != noClass {
		c.DrawAction = Power(action)
	}
	if c.DrawAction == Foresee {
		c.Predictions = f.number(d.Values, "predictions", 1, handLimit)
	}
	for _, ability := range cmd.List("abilities") {
		c.Abilities = append(c.Abilities, Power(ability))
	}
	if cmd.Flag("resized") {
		c.Tuned, c.Even = new(f.size(d.Values, "tuned-", 1)), new(f.size(d.Values, "even-", 1))
	}
	return cmp.Or(f.err, checkWords(c.Name, c.Tagline, c.Face), c.check())
}

func (c Class) plate() schema.EntryCard {
	return schema.EntryCard{
		Name: c.Name, Face: cmp.Or(c.Face, defaultHeroFace), Text: c.Tagline, Summary: c.String(), Badges: c.seals(), Traits: c.powerTraits(Settings{}),
	}
}

func (r *Rules) opponentCraft() schema.ListEditor {
	var faces []string
	for _, o := range r.content.Opponents {
		if !slices.Contains(faces, o.Face) {
			faces = append(faces, o.Face)
		}
	}
	class := engine.ChoiceField("class", "Class", append([]engine.Choice{choice(noClass, "None", "")}, r.classChoices()...))
	return schema.List[Pack, Opponent]{
		About: schema.Form{
			Kind: "monsters", Title: "Opponents", Noun: "opponent", Most: mostOpponents, Hint: "A hand and some health, and a class if you like.", Rows: featRows,
			Fields: slices.Concat([]engine.Field{engine.NameField("Name"), schema.FaceField(defaultFoeFace)}, sizeFields(defaultFoeSize),
				[]engine.Field{class.Hinted("It gets that class’s powers.")}, engine.FoeProseFields("text")),
		},
		In: func(p *Pack) *[]Opponent { return &p.Opponents }, Name: Opponent.key,
		Write: r.opponentDesign, Read: readOpponentDesign, Show: r.opponentPlate, Test: r.opponentTrials,
		Renamed: func(p *Pack, was, now Opponent) {
			for i, name := range p.Sample.Opponents {
				if names.Same(name, was.Name) {
					p.Sample.Opponents[i] = now.Name
				}
			}
		},
		Complete: func(fresh *Opponent) { fresh.Face = cmp.Or(fresh.Face, schema.FaceFor(fresh.Name, faces)) },
	}
}

func (r *Rules) opponentDesign(o Opponent) schema.Design {
	class, _ := find(r.content.Classes, o.Class)
	answers := schema.Answers{
		"name": o.Name, "text": o.Text, "notes": o.Notes,
		"face": cmp.Or(o.Face, class.Face, defaultFoeFace), "class": cmp.Or(class.ID, noClass),
	}
	o.size(class.Size).answer(answers, "")
	return schema.Design{Values: answers, Rows: featAnswers(o.Feats)}
}

func readOpponentDesign(d schema.Design, o *Opponent) error {
	f := reader{}
	size := f.size(d.Values, "", 0)
	*o = Opponent{
		Name: d.Values.Text("name"), Face: d.Values["face"], Text: d.Values.Text("text"), Notes: d.Values.Text("notes"),
		Hand: &size.Hand, Health: &size.Health, Feats: f.feats(d.Rows),
	}
	if class := d.Values["class"]; class != noClass {
		o.Class = class
	}
	if r := engine.CheckCharacterName(o.Name); r != nil {
		return r
	}
	return cmp.Or(f.err, checkWords(o.Name, o.Text, o.Face), checkFeats(o.Feats))
}

func (r *Rules) opponentPlate(o Opponent) schema.EntryCard {
	class, _ := find(r.content.Classes, o.Class)
	class, foe := class.withFeats(o.Feats), o.listing(class)
	return schema.EntryCard{
		Name: o.Name, Face: foe.Face, Text: o.Text, Summary: foe.Summary, Badges: o.size(class.Size).seals(),
		Traits: append(class.powerTraits(Settings{}), engine.NotesTraits(o.Notes)...),
	}
}

// chartCraft shows a pack's chart as a list of one entry, or none.
type chartCraft struct{ rules *Rules }

const chartName = "Target chart"

func (chartCraft) Form() schema.Form {
	return schema.Form{
		Kind: "chart", Title: chartName, Noun: "chart", Most: 1, Hint: "The named targets that the GM picks from for a skill test.",
		Rows: &schema.RowForm{
			Title: "Targets, from the easiest up", Noun: "target", Most: maxRungs,
			Fields: []engine.Field{engine.NameField("Called"), engine.NumberField("target", "To beat", 1, maxTarget, 30)},
		},
	}
}

func (chartCraft) Len(pack any) int { return min(len(pack.(*Pack).Chart), 1) }

func (c chartCraft) Find(pack any, _ string) int { return c.Len(pack) - 1 }

func (chartCraft) Card(pack any, _ int) schema.EntryCard {
	plate, targets := schema.EntryCard{Name: chartName, Suit: "s"}, []string{}
	for _, rung := range pack.(*Pack).Chart {
		targets = append(targets, strconv.Itoa(rung.Target))
		plate.Traits = append(plate.Traits, engine.Trait{Name: rung.Name, Text: "Beat " + strconv.Itoa(rung.Target)})
	}
	plate.Summary = strings.Join(targets, ", ")
	return plate
}

func (chartCraft) Design(pack any, _ int) schema.Design {
	design := schema.Design{Kind: "chart", Was: chartName}
	for _, rung := range pack.(*Pack).Chart {
		design.Rows = append(design.Rows, schema.Answers{"name": rung.Name, "target": strconv.Itoa(rung.Target)})
	}
	return design
}

func (chartCraft) Put(pack any, _ int, d schema.Design) error {
	f, p := reader{}, pack.(*Pack)
	p.Chart = nil
	for _, row := range d.Rows {
		p.Chart = append(p.Chart, Rung{Name: row.Text("name"), Target: f.number(row, "target", 1, maxTarget)})
	}
	if len(p.Chart) == 0 {
		return errors.New("a chart needs at least one target (W16)")
	}
	return f.err
}

func (chartCraft) Drop(pack any, _ int) { pack.(*Pack).Chart = nil }

func (chartCraft) MergeImport(any, any) int { return 0 }

func (c chartCraft) BalanceTests(pack any, _ int) []schema.BalanceTest {
	return c.rules.chartTrials(pack.(*Pack).Chart)
}

func (chartCraft) Grant(string, engine.ID) (engine.Command, bool) { return engine.Command{}, false }
