package editor

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

var schoolHints = map[content.School]string{
	content.Arcane: "Cast by beating a difficulty, at the risk of burning the card.",
	content.Divine: "Prayed for each day, and then free to use.",
}

// powers is the editor of the spells or of the miracles.
func (b builder) powers(school content.School) schema.ListEditor {
	return schema.List[content.Pack, content.Power]{
		About: schema.Form{
			Kind: school.Plural(), Title: text.Capital(school.Plural()), Noun: school.Noun, Most: mostPowers,
			Hint:     schoolHints[school],
			HowToUse: fmt.Sprintf("Pick it under “Change %s” on your sheet.", school.Plural()),
			Fields:   powerFields(school),
			Sentence: schema.SentenceFor(school.Context(), "What it does", magicFields()),
		},
		In:    func(p *content.Pack) *[]content.Power { return p.Powers(school) },
		Name:  content.Power.Title,
		Write: func(p content.Power) schema.Design { return schema.Design{Values: school.Context().Answers(p)} },
		Read: func(d schema.Design, p *content.Power) (err error) {
			*p, err = school.Context().Read(d.Values)
			return err
		},
		Show:  func(p content.Power) schema.EntryCard { return powerCard(school, p) },
		Test:  func(p content.Power, _ engine.Options) []schema.BalanceTest { return b.powerTests(school, p) },
		Try:   func(p content.Power) schema.Tryout { return magicTryout(school, p) },
		Names: func(p content.Power) []schema.Ref { return schema.Summoned(p) },
		Renamed: func(p *content.Pack, was, now content.Power) {
			for _, class := range p.Classes {
				renameAll(*class.PowerNames(school), was.Name, now.Name)
			}
			for _, c := range slices.Concat(p.Heroes, p.Rivals) {
				renameAll(*c.PowerNames(school), was.Name, now.Name)
			}
		},
	}
}

// powerFields starts a new spell or miracle as an attack.
func powerFields(school content.School) []engine.Field {
	effect := slices.Clone(magicFields())
	effect[0].Default = power.KindAttack
	fields := append([]engine.Field{engine.NameField("Name")}, effect...)
	if school == content.Arcane {
		fields = append(fields, power.DifficultyField("Difficulty").Hinted("The caster’s total must be higher."))
	}
	return append(fields, engine.TextField("What it looks like", ""))
}

func powerCard(school content.School, p content.Power) schema.EntryCard {
	shown := schema.EntryCard{
		Name: p.Name, Suit: school.Suit.String(), Text: p.Text,
		Summary: content.DescribePower(withoutProse(p)),
		Traits:  []engine.Trait{{Name: "Effect", Text: school.Context().Trait(withoutProse(p)).Text}},
	}
	if school == content.Arcane {
		shown.Badges = []engine.NumberBadge{numberBadge("Difficulty", p.Difficulty)}
	}
	return shown
}

func withoutProse(p content.Power) content.Power {
	p.Text = ""
	return p
}

// asWritten is a spell or miracle in its short form, without the defaults that the rules have filled in.
func asWritten(p content.Power) content.Power {
	if p.Target == power.Any {
		p.Target = ""
	}
	if p.Reach == power.Far {
		p.Reach = ""
	}
	return p.Short()
}
