package editor

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// sparringFoes last long enough for a power to come up. There are several, and one is undead, so that any has a use.
var sparringFoes = []content.Monster{
	{Name: "Old Ogre", Face: "ogre", Toughness: 8, Hits: 6},
	{Name: "Old Orc", Face: "orc", Toughness: 6, Hits: 6},
	{Name: "Old Bones", Face: "skull", Toughness: 6, Hits: 6, Undead: true},
}

// heroTryout seats a hero beside a Mage, who leaves the designer something to hit.
func heroTryout(name string, hero content.ReadyMade) schema.Tryout {
	hero.Name = schema.Subject
	foes := lists.Map(sparringFoes, content.Monster.Title)
	return schema.Tryout{
		Matchup: schema.Matchup{Party: []string{schema.Subject, "Mage"}, Foes: foes},
		Pack:    &content.Pack{Heroes: []content.ReadyMade{hero}, Monsters: sparringFoes},
		Name:    name,
	}
}

func classTryout(c content.Class) schema.Tryout {
	tryout := heroTryout(schema.HeroName(c.Names), content.ReadyMade{Class: c.Name})
	return tryout.WithPowers(c.Position, c.Trump, c.Powers...)
}

func magicTryout(school content.School, p content.Power) schema.Tryout {
	hero := content.ReadyMade{Class: casterClasses[school]}
	*hero.PowerNames(school) = []string{p.Name}
	return heroTryout(hero.Class, hero).WithPowers(power.Position{}, school.Suit, p)
}

func (b builder) itemTryout(item content.Item) schema.Tryout {
	hero := content.ReadyMade{Class: cmp.Or(wielderClasses[item.For], "Rogue"), Items: []string{item.Name}}
	trump := content.Find(b.all.Classes, hero.Class).Trump
	return heroTryout(hero.Class, hero).WithPowers(power.Position{}, trump, powersOfItem(item)...)
}

func monsterTryout(m content.Monster) schema.Tryout {
	subject := m
	subject.Name = schema.Subject
	return schema.Tryout{
		Matchup: schema.Matchup{Party: []string{"Rogue", "Priest"}, Foes: []string{schema.Subject, "Orc"}, AsFoe: true},
		Pack:    &content.Pack{Monsters: []content.Monster{subject}},
		Name:    m.Name,
	}.WithPowers(m.Position, m.Trump, powersOfMonster(m)...)
}
