package adventure

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// A likelihood is the suits that say yes.
type likelihood struct {
	engine.Choice
	yes []card.Suit
}

var likelihoods = []likelihood{
	{
		engine.Choice{Value: "even", Label: "Either way", Hint: "Yes on a red card: 50%."},
		[]card.Suit{card.Hearts, card.Diamonds},
	},
	{
		engine.Choice{Value: "likely", Label: "Likely", Hint: "Yes on anything but a spade: 75%."},
		[]card.Suit{card.Hearts, card.Diamonds, card.Clubs},
	},
	{
		engine.Choice{Value: "unlikely", Label: "Unlikely", Hint: "Yes only on a heart: 25%."},
		[]card.Suit{card.Hearts},
	},
}

// highestBut is the last rank that weakens an answer. The court cards strengthen it.
const highestBut = 3

func (l *likelihood) answer(c card.Card) string {
	answer := "No"
	if slices.Contains(l.yes, c.Suit()) {
		answer = "Yes"
	}
	switch {
	case c.Rank() <= highestBut:
		return answer + ", but…"
	case c.Rank() >= card.Jack:
		return answer + ", and…"
	}
	return answer
}

// oracleCard comes from a pack of the oracle's own, which is whole for every draw. With real cards it is a cut.
func oracleCard(asker engine.ID, env *engine.Env) card.Card {
	if env.Real != nil {
		return env.Real.Cut(asker, "It is for the oracle. Name the card, and shuffle it back in.", env)
	}
	var pack card.Pile
	counts := card.Packs(1)
	counts.AppendTo(&pack)
	return env.TakeAny(&pack)
}

func likelihoodOf(cmd *engine.Command) int {
	return slices.IndexFunc(likelihoods, func(l likelihood) bool { return cmd.Name == "" || l.Value == cmd.Name })
}

func (s *State) tableOf(cmd *engine.Command) int {
	return names.Index(s.rules.tables, cmd.Name, func(t Table) string { return t.Name })
}

func (s *State) openJournal(env *engine.Env) {
	startPage("Your own story", "", env)
	s.narrate(env,
		"You are both the player and the GM. Tell what happens with “Add to the story”.",
		"When you do not know what the world does, ask yes or no, or draw an idea. The oracle uses up none of your cards.")
}

func (s *State) checkOracle(cmd *engine.Command) *engine.Refusal {
	switch _, present := s.Person(cmd.Actor); {
	case s.Phase != phaseFree:
		return engine.Refuse("", "The oracle is for free solo play.")
	case !present && cmd.Actor != engine.GM:
		return engine.Refuse("", "That character is not at this table.")
	case cmd.Verb == VerbOracle && likelihoodOf(cmd) < 0:
		return engine.Refuse("", "Say whether a yes is even, likely or unlikely.")
	case cmd.Verb == VerbPrompt && s.tableOf(cmd) < 0:
		return engine.Refuse("", "Choose one of the oracle’s tables.")
	}
	return nil
}

func logOracle(question string, cards engine.Text, answer string, env *engine.Env) {
	lines := []engine.Text{cards, engine.Strong(answer)}
	env.Log(engine.Event{Kind: engine.KindOracle, Face: "seer", Head: engine.Say("%v", question), Lines: lines})
}

func (s *State) askOracle(cmd *engine.Command, env *engine.Env) {
	odds := &likelihoods[likelihoodOf(cmd)]
	drawn := oracleCard(cmd.Actor, env)
	question := cmp.Or(strings.TrimSpace(cmd.Text), "Yes or no?")
	logOracle(question, engine.Say("%v (%v)", drawn, strings.ToLower(odds.Label)), odds.answer(drawn), env)
}

func (s *State) drawPrompt(cmd *engine.Command, env *engine.Env) {
	table := s.rules.tables[s.tableOf(cmd)]
	var drawn card.Pile
	var entries []string
	for _, column := range table.Columns {
		c := oracleCard(cmd.Actor, env)
		drawn = append(drawn, c)
		entries = append(entries, column[(int(c)-1)%len(column)])
	}
	logOracle(table.Name, engine.Cards(drawn, " "), strings.Join(entries, " "), env)
}

func (s *State) oracleMoves(actor engine.ID) []engine.Move {
	var odds []engine.Choice
	for _, l := range likelihoods {
		odds = append(odds, l.Choice)
	}
	moves := []engine.Move{{
		Command: engine.Command{Actor: actor, Verb: VerbOracle}, Group: engine.GroupOracle, Label: "Ask yes or no",
		Hint: "The suit gives the answer. An ace, 2 or 3 adds “but”, and a court card adds “and”.",
		Fields: []engine.Field{
			engine.TextField("Your question", "It goes into the story."),
			engine.ChoiceField("name", "How likely is a yes?", odds),
		},
	}}
	for _, table := range s.rules.tables {
		moves = append(moves, engine.Move{
			Command: engine.Command{Actor: actor, Verb: VerbPrompt, Name: table.Name},
			Group:   engine.GroupOracle,
			Label:   table.Name,
			Hint:    "Draw an idea from the oracle.",
		})
	}
	return moves
}
