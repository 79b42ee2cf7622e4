package suits

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) Preview(cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	s = s.knownTo(viewer)
	c := s.character(cmd.Actor)
	switch {
	case !viewer.CanRun(cmd.Actor):
	case cmd.Actor == engine.GM:
		return s.previewGM(cmd, viewer)
	case c == nil:
	case cmd.Verb == "alter":
		return engine.Preview{Button: either(len(cmd.Cards) == 1, engine.Say("Replace %v", cmd.Cards), engine.Say("Choose a flip"))}
	case cmd.Verb == "berserk" && s.isAsked(c.ID, askBerserk):
		return s.forecaster(c, viewer).previewBerserk()
	case c.isMonster() && cmd.Verb == "attack" && s.character(cmd.Target()) != nil:
		return engine.Preview{Button: engine.Say("Attack %v", s.character(cmd.Target()).name())}
	case !c.isMonster() && cardVerb(cmd.Verb) != "":
		return s.forecaster(c, viewer).previewCards(cmd)
	}
	return engine.Preview{}
}

// cardVerb starts the button of a move that takes cards from the hand.
func cardVerb(verb string) string {
	switch verb {
	case "play", "discard":
		return text.Capital(verb)
	case "swap":
		return "Swap out"
	case "lose":
		return "Pay with"
	case "attack", "backstab", "defend", "cast", "pray", "heal", "filch", "scry", "turn", "protect":
		return text.Capital(verb) + " with"
	}
	return ""
}

func (f *forecaster) previewCards(cmd *engine.Command) engine.Preview {
	preview := engine.Preview{Button: engine.Say("Choose a card")}
	if cmd.Verb == "attack" || cmd.Verb == "backstab" {
		preview.Cards = f.fromHand(1).Options
		f.caption(cmd, preview.Cards)
		for i := range preview.Cards {
			alone := *cmd
			alone.Cards = card.Pile{preview.Cards[i].Card}
			if r := f.Check(&alone); r != nil && r.Rule == "S7" {
				preview.Cards[i].Why = r.Reason
			}
		}
	}
	if len(cmd.Cards) == 0 || f.c.checkHolds(cmd.Cards) != nil {
		return preview
	}
	o := f.forecast(cmd, cmd.Cards)
	verb := either(f.isAsked(cmd.Actor, askAttack), "attack", cmd.Verb)
	preview.Button = engine.Say("%v %v", cardVerb(verb), either(len(cmd.Cards) > 4, engine.Say("%v cards", len(cmd.Cards)), engine.Say("%v", f.sorted(cmd.Cards))))
	if o.badgeOnButton {
		preview.Button = engine.Say("%v · %v", preview.Button, o.badge)
	}
	preview.Terms, preview.Headline, preview.Detail = o.terms, engine.Say("%v", o.headline), engine.Say("%v", o.detail)
	if cmd.Verb == "lose" && f.Check(cmd) == nil {
		after := f.afterPaying(f.c, cmd.Cards, f.Action.Blow)
		preview.Slots = after.slots()
		if spent := len(f.c.Spent) - len(after.Spent); spent > 0 || after.isDown() {
			preview.Headline = engine.Say("%v", sentences(
				either(spent > 0, "The blow also takes "+text.Count(spent, "spent card")+".", ""), either(after.isDown(), "This puts you down.", "")))
		}
	}
	return preview
}

// caption weighs each card alone.
func (f *forecaster) caption(cmd *engine.Command, options []engine.CardOption) {
	terse, alone := *f, card.Pile{card.None}
	terse.brief = true
	for i := range options {
		option := &options[i]
		alone[0] = option.Card
		o := terse.forecast(cmd, alone)
		option.Badge, option.Tone, option.Note, option.Look = o.badge, o.tone, o.note, either(o.trump, engine.LookTrump, "")
	}
}

func (f *forecaster) previewBerserk() engine.Preview {
	preview, monster, total := engine.Preview{Button: engine.Say("Go berserk")}, f.target(), f.attackTotal()
	if f.viewer.Odds && monster.isMonster() && !monster.redacted {
		var gains chance
		f.pool.flip(true, 1, func(flip int, w float64) { gains.add(f.hitsOn(monster, total+flip) > f.hitsOn(monster, total), w) })
		preview.Headline = engine.Say("%v to take at least one more hit.", gains.odds().Text)
	}
	return preview
}

func (s *State) previewGM(cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	var c *Character
	switch {
	case cmd.Verb == "add":
		count, _ := cmd.Int("count", 1, engine.MaxCast, 1)
		return engine.Preview{Button: engine.Say("Add%v", either(count > 1, fmt.Sprintf(" %d", count), ""))}
	case cmd.Verb == "difficulty" && s.isAsked(engine.GM, askDifficulty):
		c = s.actor()
	case cmd.Verb == "check" && len(cmd.Targets) > 0:
		c = s.character(cmd.Targets[0])
	}
	if c == nil || c.isMonster() {
		return engine.Preview{}
	}
	call, _ := s.readCall(cmd)
	who := either(len(cmd.Targets) > 1, text.Count(len(cmd.Targets), "character"), c.name())
	preview := engine.Preview{Button: engine.Say("Ask %v", who)}
	if call.checkDifficulty() == nil {
		preview.Button = engine.Say("Ask %v to beat %v", who, call.Difficulty)
	}
	untrained := call.baseCheck(c).Untrained
	preview.Headline = engine.Say("%v is %v.", c.name(), either(untrained, "untrained, so "+s.limitNote(), "trained"))
	if viewer.Odds && call.checkAble(c) == nil {
		preview.Ladder = s.oddsByDifficulty(c, &call)
		preview.Detail = engine.Say("Chances for %v with any %v-card hand.", c.name(), len(c.Hand))
	}
	return preview
}

// sorted is a copy of a pile from the lowest card up.
func (s *State) sorted(pile card.Pile) card.Pile {
	sorted := slices.Clone(pile)
	slices.SortFunc(sorted, func(a, b card.Card) int { return cmp.Or(s.value(a)-s.value(b), int(a)-int(b)) })
	return sorted
}
