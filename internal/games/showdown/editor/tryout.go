package editor

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// In a tryout the designer's character has an ally and more than one foe, so that any power has a use.

func classTryout(c content.Class) schema.Tryout {
	subject := c
	subject.ID = schema.Subject
	return schema.Tryout{
		Matchup: schema.Matchup{Party: []string{schema.Subject, "fighter"}, Foes: []string{"Deputy", "Bandit", "Bandit"}},
		Pack:    &content.Pack{Classes: []content.Class{subject}},
		Name:    schema.HeroName(c.Names),
	}.WithPowers(c.Position, card.NoSuit, c.OwnPowers...)
}

func opponentTryout(o content.Opponent) schema.Tryout {
	subject := o
	subject.Name = schema.Subject
	foes := []string{schema.Subject, "Deputy"}
	return schema.Tryout{
		Matchup: schema.Matchup{Party: []string{"fighter", "gunslinger"}, Foes: foes, AsFoe: true},
		Pack:    &content.Pack{Opponents: []content.Opponent{subject}},
		Name:    o.Name,
	}.WithPowers(o.Position, card.NoSuit, o.OwnPowers...)
}
