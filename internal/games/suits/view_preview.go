package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// What a move would do, shown while it is being chosen.

func (s *State) Preview(cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	if !viewer.CanRun(cmd.Actor) {
		return engine.Preview{}
	}
	s = s.knownTo(viewer)
	c := s.character(cmd.Actor)
	target := s.character(cmd.Target())
	switch {
	case cmd.Actor == engine.GM:
		return s.previewGM(cmd, viewer)
	case c == nil:
		return engine.Preview{}
	case cmd.Verb == verbUse, cmd.Verb == verbSwap && s.isAsked(c.ID, askTrade):
		return s.powers(nil).Preview(cmd)
	case cmd.Verb == verbAlter && len(cmd.Cards) == 1:
		return engine.Preview{Button: engine.Say("Replace %v", cmd.Cards)}
	case cmd.Verb == verbAlter:
		return engine.Preview{Button: engine.Say("Choose a flip")}
	case cmd.Verb == verbBerserk && s.isAsked(c.ID, askBerserk):
		return s.forecaster(c, viewer).previewBerserk()
	case c.isMonster() && cmd.Verb == verbAttack && target != nil:
		return engine.Preview{Button: engine.Say("Attack %v", target.name())}
	case !c.isMonster() && cardButtons[cmd.Verb] != "":
		return s.forecaster(c, viewer).previewCards(cmd)
	}
	return engine.Preview{}
}

// cardButtons has the first words of the button for each verb that takes cards from the hand.
var cardButtons = map[string]string{
	verbPlay:     "Play",
	verbDiscard:  "Discard",
	verbSwap:     "Swap out",
	verbLose:     "Pay with",
	verbAttack:   "Attack with",
	verbBackstab: "Backstab with",
	verbDefend:   "Defend with",
	verbCast:     "Cast with",
	verbPray:     "Pray with",
	verbHeal:     "Heal with",
	verbFilch:    "Filch with",
	verbScry:     "Scry with",
	verbTurn:     "Turn with",
	verbProtect:  "Protect with",
}

func (f *forecaster) previewCards(cmd *engine.Command) engine.Preview {
	preview := engine.Preview{Button: engine.Say("Choose a card")}
	if cmd.Verb == verbAttack || cmd.Verb == verbBackstab {
		preview.Cards = f.attackCaptions(cmd)
	}
	if len(cmd.Cards) == 0 || f.c.checkHolds(cmd.Cards) != nil {
		return preview
	}
	result := f.forecast(cmd, cmd.Cards)
	preview.Button = f.cardButton(cmd)
	if result.badgeOnButton {
		preview.Button = engine.Say("%v · %v", preview.Button, result.badge)
	}
	if cmd.Flag(argDone) {
		preview.Button = engine.Say("%v · end turn", preview.Button)
	}
	preview.Terms = result.terms
	preview.Headline = engine.Say("%v", result.headline)
	preview.Detail = engine.Say("%v", content.Sentences(result.detail, f.oddsNote(cmd)))
	if cmd.Verb == verbLose && f.Check(cmd) == nil {
		f.previewPayment(&preview, cmd.Cards)
	}
	return preview
}

// oddsNote names the powers that the forecast of an attack or a defence leaves out, if there are any.
func (f *forecaster) oddsNote(cmd *engine.Command) string {
	a := &f.Action
	switch {
	case (cmd.Verb == verbAttack || cmd.Verb == verbBackstab) && f.character(cmd.Target()) != nil:
		return f.powers(nil).OddsNote(cmd.Actor, cmd.Target())
	case f.isAsked(cmd.Actor, askAttack), f.isAsked(cmd.Actor, askDefence):
		return f.powers(nil).OddsNote(a.Actor, a.Target)
	}
	return ""
}

// attackCaptions captions the hand again, since what each card would do depends on the target.
func (f *forecaster) attackCaptions(cmd *engine.Command) []engine.CardOption {
	cards := f.fromHand(1).Options
	f.caption(cmd, cards)
	for i := range cards {
		alone := *cmd
		alone.Cards = card.Pile{cards[i].Card}
		if r := f.Check(&alone); r != nil && r.Rule == "S7" {
			cards[i].Why = r.Reason
		}
	}
	return cards
}

func (f *forecaster) cardButton(cmd *engine.Command) engine.Text {
	const mostCardsShown = 4
	words := cardButtons[cmd.Verb]
	if f.isAsked(cmd.Actor, askAttack) {
		words = cardButtons[verbAttack]
	}
	if len(cmd.Cards) > mostCardsShown {
		return engine.Say("%v %v cards", words, len(cmd.Cards))
	}
	return engine.Say("%v %v", words, f.sorted(cmd.Cards))
}

// previewPayment shows the slots as a payment would leave them, and warns of what else the blow would do.
func (f *forecaster) previewPayment(preview *engine.Preview, cards card.Pile) {
	after := f.afterPaying(f.c, cards, f.Action.Blow)
	preview.Slots = after.slots()
	var warnings []string
	if spent := len(f.c.Spent) - len(after.Spent); spent > 0 {
		warnings = append(warnings, "The blow also takes "+text.Count(spent, "spent card")+".")
	}
	if after.isDown() {
		warnings = append(warnings, "This puts you down.")
	}
	if len(warnings) > 0 {
		preview.Headline = engine.Say("%v", content.Sentences(warnings...))
	}
}

// caption says what each card would do if it were played alone.
func (f *forecaster) caption(cmd *engine.Command, cards []engine.CardOption) {
	brief := *f
	brief.brief = true
	alone := card.Pile{card.None}
	for i := range cards {
		option := &cards[i]
		alone[0] = option.Card
		result := brief.forecast(cmd, alone)
		option.Badge = result.badge
		option.Tone = result.tone
		option.Note = result.note
		if result.trump {
			option.Look = engine.LookTrump
		}
	}
}

func (f *forecaster) previewBerserk() engine.Preview {
	preview := engine.Preview{Button: engine.Say("Go berserk")}
	monster := f.target()
	total := f.attackTotal()
	if f.viewer.Odds && monster.isMonster() && !monster.redacted {
		var gains chance
		f.pool.flip(true, 1, func(flip int, w float64) {
			gains.add(f.hitsOn(monster, total+flip) > f.hitsOn(monster, total), w)
		})
		preview.Headline = engine.Say("%v to take at least one more hit.", gains.odds().Text)
	}
	return preview
}

func (s *State) previewGM(cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	switch {
	case cmd.Verb == engine.VerbAddFoe:
		if count, _ := cmd.Int("count", 1, engine.MaxCast, 1); count > 1 {
			return engine.Preview{Button: engine.Say("Add %v", count)}
		}
		return engine.Preview{Button: engine.Say("Add")}
	case cmd.Verb == verbDifficulty && s.isAsked(engine.GM, askDifficulty):
		return s.previewCall(s.actor(), cmd, viewer)
	case cmd.Verb == verbCheck && len(cmd.Targets) > 0:
		return s.previewCall(s.character(cmd.Targets[0]), cmd, viewer)
	}
	return engine.Preview{}
}

// previewCall tells the GM how the first character to be asked would fare.
func (s *State) previewCall(c *Character, cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	if c == nil || c.isMonster() {
		return engine.Preview{}
	}
	call, _ := s.readCall(cmd)
	who := c.name()
	if len(cmd.Targets) > 1 {
		who = text.Count(len(cmd.Targets), "character")
	}
	preview := engine.Preview{Button: engine.Say("Ask %v", who), Headline: engine.Say("%v is trained.", c.name())}
	if call.checkDifficulty() == nil {
		preview.Button = engine.Say("Ask %v to beat %v", who, call.Difficulty)
	}
	if call.baseCheck(c).Untrained {
		preview.Headline = engine.Say("%v is untrained, so %v.", c.name(), s.limitNote())
	}
	if viewer.Odds && call.checkAble(c) == nil {
		preview.Ladder = s.oddsByDifficulty(c, &call)
		preview.Detail = engine.Say("Chances for %v with any %v-card hand.", c.name(), len(c.Hand))
	}
	return preview
}
