package editor

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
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
			Rows:   textPowerRows,
		},
		In:    func(p *content.Pack) *[]content.Opponent { return &p.Opponents },
		Name:  content.Opponent.Key,
		Write: func(o content.Opponent) schema.Design { return writeOpponent(available, o) },
		Read:  readOpponent,
		Show:  func(o content.Opponent) schema.EntryCard { return opponentCard(rules, available, o) },
		Test: func(o content.Opponent, options engine.Options) []schema.BalanceTest {
			return opponentBalanceTests(available, o, sizesOf(options))
		},
		Try:      opponentTryout,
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
	return schema.Design{Values: answers, Rows: writeTextPowers(o.OwnPowers)}
}

func readOpponent(d schema.Design, o *content.Opponent) error {
	form := &engine.FormReader{Values: d.Values}
	size := readSize(form, "", 0)
	*o = content.Opponent{
		Name:      form.Text("name"),
		Face:      d.Values["face"],
		Text:      form.Text("text"),
		Notes:     form.Text("notes"),
		Hand:      &size.Hand,
		Health:    &size.Health,
		OwnPowers: readTextPowers(form, d.Rows),
	}
	if class := d.Values["class"]; class != none {
		o.Class = class
	}
	if r := engine.CheckCharacterName(o.Name); r != nil {
		return r
	}
	_, badPower := content.NormalizePowers(content.OpponentContext, o.OwnPowers)
	return cmp.Or(form.Err(), content.ValidateWords(o.Name, o.Text, o.Face), badPower)
}

// renameOpponent makes a pack's sample fight follow an opponent to its new name.
func renameOpponent(p *content.Pack, was, now content.Opponent) {
	for i, name := range p.Sample.Opponents {
		if names.Same(name, was.Name) {
			p.Sample.Opponents[i] = now.Name
		}
	}
}

func opponentCard(rules Rules, available *content.Pack, o content.Opponent) schema.EntryCard {
	class, _ := content.Find(available.Classes, o.Class)
	class = class.With(o.OwnPowers, o.Position)
	listed := o.CatalogEntry(class)
	return schema.EntryCard{
		Name:    o.Name,
		Face:    listed.Face,
		Text:    o.Text,
		Summary: listed.Summary,
		Badges:  sizeBadges(o.SizeOr(class.Size)),
		Traits:  append(rules.PowerTraits(&class), engine.NotesTraits(o.Notes)...),
	}
}
