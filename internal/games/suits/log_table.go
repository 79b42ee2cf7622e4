package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Entries about rounds, the cast, and changes to a character.

func (s *State) logDraw(c *Character, drawn card.Pile) {
	if s.lastEvent() == nil {
		s.pendingEvents = append(s.pendingEvents, c.event(engine.Say("%v draws", c.strong()), nil, "S12"))
	}
	cards := engine.Secret(engine.Say("%v", s.sorted(drawn)), text.Count(len(drawn), "card"), c.ID)
	s.addLine("%v draws %v", c.name(), cards)
}

func (s *State) logFight(ambushed bool, env *engine.Env) {
	standing := func(c *Character) bool { return !c.isOut() }
	title := "A fight" + s.opponentsPhrase(" with ", standing) + " begins"
	if ambushed {
		title = "An ambush" + s.opponentsPhrase(" by ", standing)
	}
	env.Log(notable(divider(engine.KindEncounter, title, "S9", "S10"), true))
}

// opponentsPhrase continues a sentence with the opponents who pass a test, if there are any.
func (s *State) opponentsPhrase(joiner string, test func(*Character) bool) string {
	var foes []string
	for c := range s.everyone {
		if c.Foe && test(c) {
			foes = append(foes, c.name())
		}
	}
	if len(foes) == 0 {
		return ""
	}
	return joiner + text.Crowd(foes)
}

func (s *State) logHalf(env *engine.Env) {
	env.Log(divider(engine.KindRound, engine.Say("Round %v · %v", s.Round, sideName(s.FoesHalf)).String(), "S10"))
	for c := range s.everyone {
		if c.Held && !c.isOut() {
			env.Log(c.event(engine.Say("%v is held, and cannot attack", c.strong()), nil, "S35"))
		}
	}
}

func (s *State) logEnd(env *engine.Env) {
	head := engine.Say("The encounter ends")
	if s.inRounds() {
		head = engine.Say("The fight%v is over", s.opponentsPhrase(" with ", func(*Character) bool { return true }))
	}
	env.Log(notable(gmEvent(head, "S14"), s.inRounds()))
	s.addLine("Heroes refill their hands and get back their once-per-encounter specials. Damage stays.")
}

// logEnded logs the conditions and effects that have run out for a character, if there are any.
func (s *State) logEnded(c *Character, effects []string, env *engine.Env) {
	if env.Logging() && len(effects) > 0 {
		env.Log(c.member().Ended(effects...))
	}
}

func (s *State) logProtectionEnds(c *Character, env *engine.Env) {
	if env.Logging() {
		env.Log(c.event(engine.Say("%v’s Protection ends", c.strong()), nil, "S31"))
	}
}

func (s *State) logArrival(c *Character, env *engine.Env) {
	head, rule := "%v joins, a Level %v %v", "S3"
	if c.Foe {
		head, rule = "%v appears, a Level %v %v", "S22"
	}
	env.Log(notable(c.event(engine.Say(head, c.strong(), c.Level, c.profile().Class.Name), nil, rule), !c.Foe))
}

func (s *State) logMonsters(monsters []Character, env *engine.Env) {
	first := &monsters[0]
	head := "%v appear"
	if len(monsters) == 1 {
		head = "%v appears"
	}
	all := text.List(lists.Map(monsters, func(c Character) string { return c.name() }))
	env.Log(first.event(engine.Say(head, engine.Strong(all)), nil, "S15"))
	hits := content.MonsterHits(first.Hits, first.profile().Undead)
	s.addLine("Toughness %v, %v", first.secretNumber(first.Toughness), hits)
}

func (s *State) logFallen(c *Character, env *engine.Env) {
	head, rule := "%v is down", "S2"
	if c.isMonster() {
		head, rule = "%v is defeated", "S15"
	}
	env.Log(notable(c.event(engine.Say(head, c.strong()), nil, rule), !c.Foe))
}

func (s *State) logLeaving(c *Character, calledOff bool, env *engine.Env) {
	env.Log(notable(c.event(engine.Say("%v leaves the table", c.strong()), nil), !c.Foe))
	if calledOff {
		s.addLine("The action in progress is called off.")
	}
}

// logLevel announces a Level that did not come by advancing.
func (s *State) logLevel(c *Character, level int, env *engine.Env) {
	env.Log(notable(c.event(engine.Say("%v reaches Level %v", c.strong(), level), nil, "S2"), !c.Foe))
}

func (s *State) logClass(c *Character, env *engine.Env) {
	class := &c.profile().Class
	env.Log(notable(c.event(engine.Say("%v takes the class %v", c.strong(), engine.Strong(class.Name)), nil, "S4"), true))
	for _, trait := range content.ClassTraits(class) {
		s.addLine("%v: %v", trait.Name, trait.Text)
	}
	if len(class.Specials) > 0 {
		s.addLine("Specials: %v", text.List(lists.Map(class.Specials, content.Special.Title)))
	}
	for _, p := range class.Powers {
		if s.powers(nil).Find(c.ID, p.Name) != nil {
			s.addLine("%v: %v", p.Name, content.PowerContext(power.Class).Explain(p))
		}
	}
}
