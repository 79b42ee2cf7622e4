package table

import (
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
)

// toy is the smallest game that has everything a table deals with: hands, questions, windows, proposals, and faults.
type toy struct {
	// State stands for the methods that no test calls.
	unused `json:"-"`
	engine.Core
	People []person  `json:"people"`
	Asked  engine.ID `json:"asked"`
	Window bool      `json:"window"`
	// Endless asks the same question again for ever. Blind cannot be viewed.
	Endless bool `json:"endless"`
	Blind   bool `json:"blind"`
	// Turns makes each answer end the turn.
	Turns bool `json:"turns"`
	// Rounds is how many rounds are left to pass with nothing to decide.
	Rounds int `json:"rounds"`
}

type person struct {
	ID   engine.ID          `json:"id"`
	Name engine.Doc[string] `json:"name"`
	Hand card.Pile          `json:"hand"`
}

type unused struct{ engine.State }

func (*toy) HandOf(engine.ID) card.Pile { return nil }

// toyGame has no content, and so needs nothing of the pack editor.
func toyGame() *editor.Game { return &editor.Game{Rules: toyRules{}} }

type toyRules struct{ engine.Rules }

func (toyRules) Info() engine.Info {
	return engine.Info{
		ID: "toy", Title: "Toy", Presets: []engine.Preset{{ID: "plain"}},
		Modes: []engine.Mode{{ID: engine.ModeTable}, {ID: "duel", NoGM: true}},
	}
}

func (toyRules) Catalog() engine.Catalog        { return engine.Catalog{} }
func (toyRules) NewSetup() engine.Setup         { return nil }
func (toyRules) Notation(string) (string, bool) { return "", false }

func (toyRules) New(string, engine.Options, *engine.Env) (engine.State, error) {
	s := &toy{}
	s.Deck.Reset()
	return s, nil
}

func (toyRules) Load(saved engine.Saved) (engine.State, error) {
	s := &toy{}
	return s, engine.Load(s, 1, saved)
}

func (s *toy) Options() engine.Options                { return nil }
func (s *toy) Save() (engine.Saved, error)            { return engine.Save(s, 1) }
func (s *toy) Observe(engine.ID, string) (any, error) { return nil, errors.ErrUnsupported }

func (s *toy) ReadFightStatus(*engine.FightStatus) {}

func (s *toy) Forced(engine.ID) (engine.Command, bool) { panic("a table must not use Forced") }

func (s *toy) Docs(visit func(engine.AnyDoc)) {
	for i := range s.People {
		visit(&s.People[i].Name)
	}
}

func (s *toy) Piles(visit func(*card.Pile, engine.ID)) {
	for i := range s.People {
		visit(&s.People[i].Hand, s.People[i].ID)
	}
}

func (s *toy) Roster() (roster []engine.Member) {
	for _, p := range s.People {
		roster = append(roster, engine.Member{ID: p.ID, Name: *p.Name.Value, Face: "rogue"})
	}
	return roster
}

func (s *toy) Clone() engine.State {
	c := *s
	c.Core = engine.Core{}
	c.CopyCore(&s.Core)
	c.People = slices.Clone(s.People)
	c.Piles(func(pile *card.Pile, _ engine.ID) { *pile = slices.Clone(*pile) })
	return &c
}

func (s *toy) person(id engine.ID) *person {
	for i := range s.People {
		if s.People[i].ID == id {
			return &s.People[i]
		}
	}
	return nil
}

func (s *toy) Check(cmd *engine.Command) *engine.Refusal {
	switch cmd.Verb {
	case engine.VerbJoin:
		return engine.CheckNewcomer(s.Roster(), cmd.Name)
	case engine.VerbLeave, engine.VerbOptions, "panic", "lose", "blind", "rounds":
		return nil
	case "answer":
		if cmd.Actor != s.Asked {
			return engine.Refuse("T1", "Nobody asked you.")
		}
		return nil
	case "discard":
		if s.person(cmd.Actor).Hand.Missing(cmd.Cards) != card.None {
			return engine.Refuse("T2", "You do not hold that.")
		}
	case "gift":
		if r := engine.CheckName(cmd.Name); r != nil {
			return r
		}
	case "ask", "draw", "feat", "round":
	default:
		return engine.Refuse("", "There is no such move.")
	}
	if s.Asked != engine.Nobody {
		return &engine.Refusal{Reason: "Someone is being asked.", Busy: true}
	}
	return nil
}

func (s *toy) Do(cmd *engine.Command, env *engine.Env) {
	actor := s.person(cmd.Actor)
	switch cmd.Verb {
	case engine.VerbJoin:
		s.People = append(s.People, person{ID: s.NewID(), Name: engine.NewDoc(cmd.Name)})
		s.Deck.Draw(&s.person(s.LastID).Hand, 1, env)
	case engine.VerbLeave:
		s.Deck.Discard(&s.person(cmd.Target()).Hand)
		s.People = slices.DeleteFunc(s.People, func(p person) bool { return p.ID == cmd.Target() })
		s.Asked = engine.Nobody
	case "ask":
		s.Ask()
		s.Asked = cmd.Target()
		s.Window = cmd.Flag("window")
		s.Endless = cmd.Flag("endless")
		s.Turns = cmd.Flag("turns")
	case "answer":
		env.Log(engine.Event{Head: engine.Say("%v answers %v", *actor.Name.Value, cmd.Text)})
		s.Ask()
		if !s.Endless {
			s.Asked, s.Window = engine.Nobody, false
			s.Answered()
		}
		if s.Turns || cmd.Flag("turn") {
			s.NextTurn()
		}
	case "draw":
		drawn := s.Deck.Flip(env)
		if cmd.Flag("faulty") {
			panic("a fault in the game")
		}
		actor.Hand.Add(drawn)
		secret := engine.Secret(engine.Say("%v", drawn), "a card", actor.ID)
		env.Log(engine.Event{Head: engine.Say("%v draws %v", *actor.Name.Value, secret)})
	case "discard":
		actor.Hand.Move(&s.Deck.Discards, cmd.Cards...)
	case "feat":
		env.Log(engine.Event{Actor: actor.ID, Head: engine.Say("%v does a feat", *actor.Name.Value), Notable: true})
	case "gift":
		env.Log(engine.Event{Head: engine.Say("The GM gives %v", cmd.Name)})
	case "panic":
		s.Deck.Discard(&s.Deck.Cards)
		panic("a fault in the game")
	case "lose":
		s.Deck.Flip(env)
	case "rounds":
		s.Rounds = cmd.Number
	case "round":
		s.Rounds--
		env.Log(engine.Event{Head: engine.Say("A round passes")})
	case "blind":
		s.Blind = true
	}
}

func (s *toy) Waiting() engine.Wait {
	if s.Asked == engine.Nobody {
		return engine.Wait{}
	}
	return engine.Wait{Who: []engine.ID{s.Asked}, Answer: true, Window: s.Window}
}

func (s *toy) Orders(actor engine.ID) []engine.Option {
	if actor == engine.GM {
		return nil
	}
	return []engine.Option{{ID: "questions", Choices: []engine.Choice{{Value: "ask"}, {Value: "auto"}}, Quick: "auto"}}
}

func (s *toy) Standing(actor engine.ID, orders engine.Options) (engine.Command, bool) {
	return engine.Command{Actor: actor, Verb: "answer", Text: "by order"}, orders["questions"] == "auto"
}

func (s *toy) Automatic() (engine.Command, bool) {
	return engine.Command{Actor: engine.GM, Verb: "round"}, s.Rounds > 0 && s.Asked == engine.Nobody
}

func (s *toy) Fallback(actor engine.ID) (engine.Command, bool) {
	return engine.Command{Actor: actor, Verb: "answer", Text: "cautiously"}, true
}

func (s *toy) View(viewer engine.Viewer) engine.View {
	if s.Blind {
		panic("a fault in the view")
	}
	view := engine.NewView(s)
	for _, m := range s.Roster() {
		hand := engine.Zone{ID: engine.HandZone, Count: len(s.person(m.ID).Hand)}
		if viewer.CanSee(m.ID) {
			for _, c := range s.person(m.ID).Hand {
				hand.Cards = append(hand.Cards, engine.ShownCard{Card: c})
			}
		}
		view.Cast = append(view.Cast, engine.CharacterView{Member: m, Zones: []engine.Zone{hand}})
	}
	for _, id := range viewer.Runs {
		draw := engine.Move{Label: "Draw a card", Command: engine.Command{Actor: id, Verb: "draw"}}
		view.Roles = append(view.Roles, engine.Role{Actor: id, Moves: []engine.Move{draw}})
	}
	return view
}

func (s *toy) Sheet(about engine.ID, viewer engine.Viewer) (engine.Sheet, bool) {
	sheet := engine.Sheet{About: about}
	if viewer.CanRun(about) {
		sheet.Moves = []engine.Move{{
			Label: "Ask for a gift", Proposal: true, Fields: []engine.Field{{Key: "name"}},
			Command: engine.Command{Actor: engine.GM, Verb: "gift", Targets: []engine.ID{about}},
		}}
	}
	return sheet, s.person(about) != nil
}

func (s *toy) Preview(cmd *engine.Command, _ engine.Viewer) engine.Preview {
	if len(cmd.Cards) == 0 {
		return engine.Preview{}
	}
	return engine.Preview{Button: engine.Say("Discard %v", cmd.Cards)}
}

func (*toy) Validate() error { return nil }
