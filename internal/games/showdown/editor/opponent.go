package editor

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// maxOpponents is how many homebrew opponents one table can list.
const maxOpponents = 10000

func opponentEditor(rules Rules, available *content.Pack) schema.ListEditor {
	var faces []string
	for _, o := range available.Opponents {
		faces = lists.AppendNew(faces, o.Face)
	}
	return schema.List[content.Pack, content.Opponent]{
		About: schema.Form{
			Kind: "monsters", Title: "Opponents", Noun: "opponent", Most: maxOpponents,
			Hint:   "A hand and some health, and a class if you like.",
			Fields: opponentFields(available),
			Rows:   powerRows(content.OpponentContext),
		},
		In:    func(p *content.Pack) *[]content.Opponent { return &p.Opponents },
		Name:  content.Opponent.Key,
		Write: func(o content.Opponent) schema.Design { return writeOpponent(available, o) },
		Read:  func(d schema.Design, o *content.Opponent) error { return readOpponent(available, d, o) },
		Show:  func(o content.Opponent) schema.EntryCard { return opponentCard(rules, available, o) },
		Test: func(o content.Opponent, options engine.Options) []schema.BalanceTest {
			return opponentBalanceTests(available, o, sizesOf(options))
		},
		Try:      opponentTryout,
		Names:    namedByOpponent,
		Renamed:  renameOpponent,
		Complete: func(o *content.Opponent) { o.Face = cmp.Or(o.Face, schema.FaceFor(o.Name, faces)) },
	}
}

func opponentFields(available *content.Pack) []engine.Field {
	class := engine.ChoiceField("class", "Class", available.ClassChoicesOrNone())
	return slices.Concat(
		[]engine.Field{engine.NameField("Name"), schema.FaceField(content.DefaultFoeFace)},
		content.SizeFields(content.DefaultFoeSize),
		[]engine.Field{class.Hinted("It gets that class’s powers.")},
		engine.FoeProseFields("text"),
		power.PositionFields(),
	)
}

func writeOpponent(available *content.Pack, o content.Opponent) schema.Design {
	class, _ := content.Find(available.Classes, o.Class)
	answers := schema.Answers{
		"name":  o.Name,
		"text":  o.Text,
		"notes": o.Notes,
		"face":  cmp.Or(o.Face, class.Face, content.DefaultFoeFace),
		"class": cmp.Or(class.ID, none),
	}
	writeSize(answers, "", o.SizeOr(class.Size))
	class.With(nil, o.Position).Answers(answers)
	return schema.Design{Values: answers, Rows: schema.WritePowers(content.OpponentContext, o.OwnPowers)}
}

// readOwnPosition leaves out whatever an opponent would have anyway, from its class.
func readOwnPosition(answers schema.Answers, class content.Class) (own power.Position) {
	usual := schema.Answers{}
	class.Answers(usual)
	if answers["row"] != usual["row"] {
		own.Row = answers["row"]
	}
	if answers["reach"] != usual["reach"] {
		own.Reach = answers["reach"]
	}
	return own
}

func readOpponent(available *content.Pack, d schema.Design, o *content.Opponent) error {
	form := &engine.FormReader{Values: d.Values}
	size := readSize(form, "", 0)
	powers, badPower := schema.ReadPowers(content.OpponentContext, d.Rows)
	*o = content.Opponent{
		Name:      form.Text("name"),
		Face:      d.Values["face"],
		Text:      form.Text("text"),
		Notes:     form.Text("notes"),
		Hand:      &size.Hand,
		Health:    &size.Health,
		OwnPowers: powers,
	}
	if class := d.Values["class"]; class != none {
		o.Class = class
	}
	class, _ := content.Find(available.Classes, o.Class)
	o.Position = readOwnPosition(d.Values, class)
	if r := engine.CheckCharacterName(o.Name); r != nil {
		return r
	}
	return cmp.Or(form.Err(), content.ValidateWords(o.Name, o.Text, o.Face), badPower)
}

func namedByOpponent(o content.Opponent) []schema.Ref {
	refs := schema.Summoned(o.OwnPowers...)
	if o.Class != "" {
		refs = append(refs, schema.Ref{Kind: "classes", Name: o.Class})
	}
	return refs
}

// renameOpponent makes a pack's sample fight, and whatever summons an opponent, follow it to its new name.
func renameOpponent(p *content.Pack, was, now content.Opponent) {
	for i, name := range p.Sample.Opponents {
		if names.Same(name, was.Name) {
			p.Sample.Opponents[i] = now.Name
		}
	}
	for _, class := range p.Classes {
		power.RenameSummoned(class.OwnPowers, was.Name, now.Name)
	}
	for _, other := range p.Opponents {
		power.RenameSummoned(other.OwnPowers, was.Name, now.Name)
	}
}

func opponentCard(rules Rules, available *content.Pack, o content.Opponent) schema.EntryCard {
	class, _ := content.Find(available.Classes, o.Class)
	class = class.With(o.OwnPowers, o.Position)
	listed := o.CatalogEntry(class)
	// A class's powers are worded for a hero, so an opponent's card lists them apart.
	written := lists.Map(class.OwnPowers, content.OpponentContext.Trait)
	class.OwnPowers = nil
	return schema.EntryCard{
		Name:    o.Name,
		Face:    listed.Face,
		Text:    o.Text,
		Summary: listed.Summary,
		Badges:  sizeBadges(o.SizeOr(class.Size)),
		Traits: slices.Concat(
			rules.PowerTraits(&class), written, schema.PositionTraits(class.Position), engine.NotesTraits(o.Notes),
		),
	}
}
