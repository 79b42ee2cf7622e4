package showdown

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// forecast is what playing one card would do.
type forecast struct {
	// chance is shown if the viewer gets odds. Rough marks it as an estimate.
	chance *float64
	rough  bool
	// badge and tone stand in for a chance.
	badge, tone, note string
	headline, assumed string
}

func (v *sight) odds(f forecast) (engine.Odds, bool) {
	if f.chance == nil || !v.viewer.Odds {
		return engine.Odds{}, false
	}
	odds := oddsOf(*f.chance)
	if f.rough {
		odds.Text = "~" + odds.Text
	}
	return odds, true
}

func (v *sight) cardOptions(c *Character, pile card.Pile, verb string, target engine.ID) []engine.CardOption {
	var options []engine.CardOption
	for _, held := range v.sorted(pile) {
		shown := v.held(c, held)
		if verb == "wound" {
			shown = engine.ShownCard{Card: held}
		}
		option := engine.CardOption{Card: held, Look: shown.Look, Note: shown.Note}
		if shown.Look != engine.LookBlocked || verb == "riposte" {
			f := v.forecast(c, held, verb, target)
			option.Badge, option.Tone, option.Note = f.badge, f.tone, f.note
			if odds, ok := v.odds(f); ok {
				option.Badge, option.Tone = odds.Text, odds.Tone
			}
		}
		options = append(options, option)
	}
	return options
}

func (v *sight) forecast(c *Character, held card.Card, verb string, target engine.ID) forecast {
	var f forecast
	if v.value(held) > aceValue {
		f.note = "Beats an ace"
	}
	switch own := v.Action.party(c.ID); verb {
	case "attack":
		if defender := v.character(target); defender.alive() && defender != c {
			v.forecastAttack(&f, held, c, defender)
		}
	case "defend", "play", "change":
		if own != nil && v.Stage == stageCommit {
			v.forecastPlay(&f, held, own)
		}
	case "steal":
		f.chance, f.note = new(v.stealChance(held, v.supplyFacing(c, target))), ""
		f.headline, f.assumed = "With a flip added, it must beat a random card of theirs.", "Taking that to be any card you have not seen."
	case "resist":
		f.badge, f.tone = "Too low", engine.Off
		if v.value(held) > v.threshold(c.ID, Poison) {
			f.badge, f.tone = "Resists", engine.Good
		}
	case "wound":
		f.note, f.tone = "Blocks none held", engine.Good
		if n := c.wouldBlock(held); n > 0 {
			f.note, f.tone = fmt.Sprintf("Blocks %d held", n), engine.Harm
		}
		f.headline = fmt.Sprintf("You could not play any %s until it heals.", rankWord(held))
	case "riposte":
		if taken := v.riposteFor(c, held.Suit()); taken != card.None {
			f.note = "Swap for " + taken.Pretty()
		}
	}
	return f
}

func (v *sight) forecastAttack(f *forecast, held card.Card, attacker, defender *Character) {
	f.chance = new(v.attackChance(held, defender, v.supplyFacing(attacker, defender.ID)))
	switch shield := v.threshold(defender.ID, Shield); {
	case v.value(held) < shield:
		f.badge, f.tone, f.note = "Too low", engine.Off, "Below the Shield"
		f.headline = fmt.Sprintf("%s’s Shield stops any attack below %d.", defender.name(), shield)
	case len(defender.Hand) == 0 || !defender.standing():
		f.badge, f.tone, f.headline = "Hits", engine.Good, defender.name()+" has no card to defend with."
	default:
		f.headline = fmt.Sprintf("It is worth %d%s. Win or lose, %s must spend a card on it.",
			v.value(held), attacker.BonusWords(engine.ToAttacks), defender.name())
		f.assumed = fmt.Sprintf("If %s holds %s at random from those you have not seen, and defends with the best.",
			defender.name(), text.SomeCards(len(defender.Hand)))
	}
}

func (v *sight) forecastPlay(f *forecast, held card.Card, own *Party) {
	const bestOfRandom = "An estimate, if each rival plays the best of a random hand."
	supply := v.supplyFacing(v.holder(own.Who), engine.Nobody)
	switch a := &v.Action; a.Kind {
	case kindAttack:
		f.chance = new(v.defenceChance(held, supply))
		f.headline = fmt.Sprintf("It stops an attack worth less than %d.", v.value(held)+own.Bonus-a.actor().Bonus)
		f.assumed = "The odds treat their card as a random one, but they chose it."
	case kindContest:
		f.chance, f.rough, f.assumed = new(v.contestChance(own, held, supply)), true, bestOfRandom
		f.headline = fmt.Sprintf("It is worth %d%s.", v.value(held), v.bonusOf(own))
	case kindOpposed:
		f.chance, f.rough, f.assumed = new(v.opposedChance(own, held, supply)), true, bestOfRandom
		f.note, f.headline = fmt.Sprintf("Adds %d", v.sumValue(held)), fmt.Sprintf("Your total is %d and a flip.", v.sumValue(held)+a.added(own))
	case kindTest:
		v.forecastTest(f, a.Target-a.added(own)-v.sumValue(held)+1)
	}
}

func (v *sight) forecastTest(f *forecast, need int) {
	f.chance = new(v.flipAbove(need-1, v.supply()))
	switch {
	case need <= 2:
		f.badge, f.tone, f.note, f.headline = "Certain", engine.Good, "Any flip", "Any flip does it."
	case need > v.sumValue(card.Of(3, v.Trump)) && need > aceValue:
		f.badge, f.tone, f.note, f.headline = "Too low", engine.Off, "No flip will do", "No flip is high enough."
	default:
		f.note, f.headline = fmt.Sprintf("Flip %d or more", need), fmt.Sprintf("A flip of %d or more does it.", need)
		f.assumed = v.flipsThatDo(func(flip card.Card) bool { return v.sumValue(flip) >= need })
	}
}

func (v *sight) flipsThatDo(test func(card.Card) bool) string {
	from := v.supply().Next()
	return fmt.Sprintf("%d of the %d %s will do it.", from.Cards.Where(test), from.Cards.Total(), from.Name)
}

func (s *State) Preview(cmd *engine.Command, viewer engine.Viewer) engine.Preview {
	c := s.holder(cmd.Actor)
	if c == nil || !viewer.CanSee(c.ID) {
		return engine.Preview{}
	}
	v := s.sightOf(viewer)
	switch cmd.Verb {
	case "test", "target":
		return v.previewTest(cmd)
	case "pray":
		return v.previewPrayer(cmd)
	case "apply":
		return v.previewApply(c, cmd)
	case "set-aside":
		return v.previewSetAside(c, cmd)
	case "power":
		if len(cmd.Cards) > 0 {
			return engine.Preview{Button: say("%v: discard %v", cmd.Name, cmd.Cards)}
		}
	case "discard":
		return engine.Preview{Button: say("Discard %v", cmd.Cards)}
	case "attack", "defend", "play", "change", "steal", "resist", "wound", "riposte", "foresee":
		return v.previewCard(c, cmd)
	}
	return engine.Preview{}
}

var buttons = map[string]string{
	"attack": "Attack with %v", "defend": "Defend with %v", "play": "Play %v", "change": "Change to %v", "steal": "Stake %v",
	"resist": "Resist with %v", "wound": "Take %v as a wound", "riposte": "Swap %v", "foresee": "Take %v",
}

func (v *sight) previewCard(c *Character, cmd *engine.Command) engine.Preview {
	var preview engine.Preview
	target := v.holder(cmd.Target())
	if cmd.Verb == "attack" && target != nil {
		preview.Cards = v.attackOptions(c, cmd)
	}
	if len(cmd.Cards) != 1 {
		if cmd.Verb == "steal" && target != nil {
			preview.Button = say("Steal from %v", target.name())
		}
		return preview
	}
	held := cmd.Cards[0]
	preview.Button = say(buttons[cmd.Verb], held)
	if cmd.Verb == "attack" && target != nil {
		preview.Button = say("Attack %v with %v", target.name(), held)
	}
	if taken := v.riposteFor(c, held.Suit()); cmd.Verb == "riposte" && taken != card.None {
		preview.Button = say("Swap %v for %v", held, taken)
	}
	f := v.forecast(c, held, cmd.Verb, cmd.Target())
	preview.Headline = say("%v", f.headline)
	if odds, ok := v.odds(f); ok && !c.blocked(held) {
		preview.Button, preview.Detail = say("%v · %v", preview.Button, odds.Text), say("%v", f.assumed)
	}
	if own := v.Action.party(c.ID); cmd.Verb == "steal" || own != nil && v.Action.isSum() {
		preview.Terms = []engine.Term{v.term("", held, ""), unflipped("+", "Flip")}
		if own != nil {
			preview.Terms = append(preview.Terms, v.addedTerms(own)...)
		}
	}
	return preview
}

// attackOptions is the attacker's cards against the chosen target.
func (v *sight) attackOptions(c *Character, cmd *engine.Command) []engine.CardOption {
	pile := c.Hand
	if v.volleying(c) {
		pile = c.Unleashed
	}
	options, probe := v.cardOptions(c, pile, "attack", cmd.Target()), *cmd
	for i := range options {
		probe.Cards = only(options[i].Card)
		if r := v.Check(&probe); r != nil && !r.Busy {
			options[i].Why = r.Reason
		}
	}
	return options
}

// previewTest deals an imagined hand from the cards that nobody has been shown, so it tells the GM nothing of the real one.
func (v *sight) previewTest(cmd *engine.Command) engine.Preview {
	var preview engine.Preview
	c := v.character(cmd.Target())
	if cmd.Verb == "target" && v.Stage == stageRuling {
		c = v.actor()
	}
	if !c.alive() {
		return preview
	}
	if cmd.Number > 0 {
		preview.Button = say("Ask %v to beat %v", c.name(), cmd.Number)
	}
	if !v.viewer.Odds {
		return preview
	}
	modifier, _ := modifierIn(cmd)
	supply := v.supplyFor(engine.Viewer{})
	for _, rung := range v.rules.content.Chart {
		preview.Ladder = append(preview.Ladder, oddsOf(v.randomHandPasses(c, rung.Target-modifier, supply)))
	}
	preview.Detail = say("For a random hand of %v, playing its best.", text.Count(len(c.Hand), "card"))
	if cmd.Number > 0 && cmd.Number <= maxTarget {
		preview.Headline = say("%v has about a %v chance.", c.name(), oddsOf(v.randomHandPasses(c, cmd.Number-modifier, supply)).Text)
	}
	return preview
}

func (v *sight) previewPrayer(cmd *engine.Command) engine.Preview {
	p := v.Action.party(cmd.Target())
	if v.Stage != stagePray || p == nil || p.Counts == card.None {
		return engine.Preview{}
	}
	supply := v.supply()
	now := v.chanceWith(p, p.Counts, supply)
	helps := func(prayer card.Card) bool {
		return v.chanceWith(p, v.higher(p.Counts, prayer), supply) > now+negligible
	}
	preview := engine.Preview{
		Button: say("Pray for %v", v.name(p.Who)), Headline: say("No card would change the result."),
		Terms: []engine.Term{v.term("", p.Counts, ""), unflipped("", "Prayer")},
	}
	if p.Who == cmd.Actor {
		preview.Button = say("Pray")
	}
	if needed := v.cardsThat(helps); needed != "" {
		preview.Headline = say("You need %v.", needed)
	}
	if !v.viewer.Odds {
		return preview
	}
	after := oddsOf(v.chanceAfterPrayer(p, supply)).Text
	preview.Button, preview.Detail = say("%v · %v", preview.Button, after), say("%v", v.flipsThatDo(helps))
	ties := supply.Next().Cards.Where(func(c card.Card) bool { return helps(c) && v.chanceWith(p, c, supply) < 1-negligible })
	if now > negligible || v.Action.isSum() {
		preview.Detail = say("The chance for %v goes from %v to %v.", v.name(p.Who), oddsOf(now).Text, after)
	} else if ties > 0 {
		preview.Detail = say("%v Of those, %v would only tie.", preview.Detail, ties)
	}
	return preview
}

// cardsThat words the cards that pass a test which higher cards pass too: "any Q, K or A, or the trump 2 or 3".
func (s *State) cardsThat(test func(card.Card) bool) string {
	plainSuit := card.Suits[int(s.Trump)%len(card.Suits)]
	var ranks, trumps []string
	for value := 2; value <= aceValue; value++ {
		rank := (value-1)%card.King + 1
		if c := card.Of(rank, plainSuit); test(c) {
			ranks = append(ranks, c.RankName())
		} else if c := card.Of(rank, s.Trump); test(c) {
			trumps = append(trumps, c.RankName())
		}
	}
	const mostListed = 4
	var kinds []string
	if len(ranks) > mostListed {
		kinds = append(kinds, "any "+ranks[0]+" or higher")
	} else if len(ranks) > 0 {
		kinds = append(kinds, "any "+either(ranks))
	}
	if len(trumps) > 0 {
		kinds = append(kinds, "the trump "+either(trumps))
	}
	if len(kinds) == 2 {
		return kinds[0] + ", or " + kinds[1]
	}
	return either(kinds)
}

func either(words []string) string {
	text := ""
	for i, word := range words {
		switch i {
		case 0:
			text = word
		case len(words) - 1:
			text += " or " + word
		default:
			text += ", " + word
		}
	}
	return text
}

func (v *sight) previewApply(c *Character, cmd *engine.Command) engine.Preview {
	kind, target := c.brews(cmd.Name), v.character(cmd.Target())
	if target == nil || kind != Poison && kind != Shield {
		return engine.Preview{}
	}
	return engine.Preview{
		Button:   say("%v %v", kind.name(), target.name()),
		Headline: say("%v", v.effectText(kind, target.name(), v.lowestValue(c.SetAside), len(c.SetAside))),
	}
}

func (v *sight) previewSetAside(c *Character, cmd *engine.Command) engine.Preview {
	if len(cmd.Cards) == 0 {
		return engine.Preview{}
	}
	kind, all := c.brews(""), slices.Concat(c.SetAside, cmd.Cards)
	preview := engine.Preview{
		Button:   say("Set aside %v", cmd.Cards),
		Headline: say("That makes a %v of %v for %v.", kind.name(), v.lowestValue(all), text.Count(len(all), "round")),
		Detail:   say("You cannot take them back, and your turn goes on."),
	}
	if short := leastCards(kind) - len(all); short > 0 {
		preview.Headline = say("A %v will need %v more.", kind.name(), short)
	}
	return preview
}
