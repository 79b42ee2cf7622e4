package editor

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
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
			Fields:   b.powerFields(school),
		},
		In:    func(p *content.Pack) *[]content.Power { return p.Powers(school) },
		Name:  content.Power.Title,
		Write: func(p content.Power) schema.Design { return schema.Design{Values: b.effects.PowerAnswers(p)} },
		Read: func(d schema.Design, p *content.Power) error {
			power, r := b.effects.ReadPower(school, commandOf(d))
			*p = power
			return errorOf(r)
		},
		Show: func(p content.Power) schema.EntryCard { return b.powerCard(school, p) },
		Test: func(p content.Power, _ engine.Options) []schema.BalanceTest { return b.powerTests(school, p) },
		Try:  func(p content.Power) schema.Tryout { return magicTryout(school, p) },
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
func (b builder) powerFields(school content.School) []engine.Field {
	effect := b.effects.EffectFields("What it does")
	attack := slices.IndexFunc(b.effects, func(spec *content.EffectSpec) bool { return spec.IsAttack })
	effect[0].Default = b.effects[attack].Kind
	fields := append([]engine.Field{engine.NameField("Name")}, effect...)
	if school == content.Arcane {
		fields = append(fields, content.DifficultyField("Difficulty").Hinted("The caster’s total must be higher."))
	}
	return append(fields, engine.TextField("What it looks like", ""))
}

func (b builder) powerCard(school content.School, p content.Power) schema.EntryCard {
	effect := b.effects.WithDefaults(p.Effect)
	shown := schema.EntryCard{
		Name: p.Name, Suit: school.Suit.String(), Text: p.Text,
		Summary: b.effects.DescribePower(content.Power{Effect: effect, Difficulty: p.Difficulty}),
		Traits:  []engine.Trait{{Name: "Effect", Text: b.effects.DescribeEffect(effect)}},
	}
	if school == content.Arcane {
		shown.Badges = []engine.NumberBadge{numberBadge("Difficulty", p.Difficulty)}
	}
	return shown
}
