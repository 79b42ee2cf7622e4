package power

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// This file words the prompts, sheets and notes for powers.

// Prompt is the open question, for someone whom it awaits.
func (r Runner) Prompt(id engine.ID) *engine.Prompt {
	if r.Asking != AskWindow {
		return r.tradePrompt(id)
	}
	offered := r.offered(id)
	p := offered[0]
	c := r.callOf(id, p)
	prompt := &engine.Prompt{Title: "Use a power?", Text: c.describeOccasion()}
	if len(offered) == 1 {
		prompt.Title = fmt.Sprintf("Use %s?", p.Name)
		prompt.Text = engine.Say("%v %v", prompt.Text, r.host.ContextOf(id).Describe(*p))
	}
	if len(offered) == 1 && !p.IsLeftToGM() {
		prompt.Always = &engine.OrderOffer{Order: orderID(p), Value: orderUse, Label: "Always use it when it helps"}
	}
	return prompt
}

// describeOccasion says what has set a power off.
func (c *call) describeOccasion() engine.Text {
	switch when := c.power.When; {
	case when == OnFight:
		return engine.Say("The fight begins.")
	case when == OnRound:
		return engine.Say("A round begins.")
	case when == OnFalls || when == OnAllyFalls:
		return engine.Say("%v has fallen.", c.strong(c.parties.Defender))
	case when.isBeforeDamage():
		return engine.Say("%v attacks %v.", c.strong(c.parties.Attacker), c.strong(c.parties.Defender))
	}
	return engine.Say("%v has been hurt.", c.strong(c.parties.Defender))
}

func (r Runner) tradePrompt(id engine.ID) *engine.Prompt {
	u := r.Current()
	prompt := &engine.Prompt{Title: u.Name}
	switch {
	case r.Asking == AskRecall:
		prompt.Text = engine.Say("Choose a card to take from the discards.")
	case u.Trade.Discard != card.None:
		prompt.Text = engine.Say("Choose the card to give up for %v.", u.Trade.Discard)
	case id != u.Bearer:
		prompt.Text = engine.Say("%v trades a card with you. Choose the one that you give.", r.strong(u.Bearer))
	default:
		prompt.Text = engine.Say("Choose the card that you give in the trade.")
	}
	return prompt
}

// Onlooker is the open question, for anyone who is not asked.
func (r Runner) Onlooker() engine.Prompt {
	who := text.List(lists.Map(r.Asked, r.name))
	prompt := engine.Prompt{Title: fmt.Sprintf("Waiting for %s to %s", who, r.Asking.Task())}
	if r.Asking == AskWindow {
		c := r.callOf(r.Asked[0], r.offered(r.Asked[0])[0])
		prompt.Text = c.describeOccasion()
	} else {
		prompt.Text = engine.Say("%v uses %v.", r.strong(r.Current().Bearer), r.Current().Name)
	}
	return prompt
}

// Involves is whether someone takes part in a power that is being used.
func (q *Queue) Involves(id engine.ID) bool {
	for _, u := range []*Use{&q.Main, &q.Reaction} {
		if u.IsActive() && (u.Bearer == id || slices.Contains(u.Chosen[:], id) || slices.Contains(u.Targets, id)) {
			return true
		}
	}
	return false
}

// Traits lists someone's powers for their sheet, with the uses that each has left.
func (r Runner) Traits(id engine.ID) []engine.Trait {
	var traits []engine.Trait
	for p := range r.of(id).powers {
		trait := engine.Trait{Name: p.Name, Text: r.host.ContextOf(id).Explain(*p), Rule: r.game().Rule()}
		trait.Card = p.Card()
		switch left := r.UsesLeft(id, p); {
		case p.Per == "":
		case left == 0:
			trait.Tag = &engine.Tag{Text: "Used", Tone: engine.Off}
		case p.Uses == 1:
			trait.Tag = &engine.Tag{Text: "Ready", Tone: engine.Good}
		default:
			trait.Tag = &engine.Tag{Text: fmt.Sprintf("%d left", left), Tone: engine.Good}
		}
		traits = append(traits, trait)
	}
	return traits
}

// BonusTags is for a character's status: the standing bonuses that hold whomever they fight.
func (r Runner) BonusTags(id engine.ID) []engine.Tag {
	var tags []engine.Tag
	if r.Triggers.Has(Always) && r.host.Facts(id).Up {
		r.AlwaysBonuses(id, Situation{}, func(b Bonus) { tags = append(tags, b.Tag()) })
	}
	return tags
}

// GlimpseTags names those of a character's cards that the viewer has peeked at.
func (r Runner) GlimpseTags(id engine.ID, viewer engine.Viewer) (tags []engine.Tag) {
	if len(r.Glimpses) == 0 || viewer.CanSee(id) {
		return nil
	}
	var seen card.Pile
	r.glimpsed(id, viewer.CanSee, &seen)
	if len(seen) > 0 {
		tags = append(tags, engine.Tag{Text: "You saw " + seen.Pretty(), Tone: engine.Gold})
	}
	return tags
}

// OddsNote names the powers that could still change how an attack goes, in a sentence that follows its odds.
// It is empty if there are none. Odds count every bonus that holds already.
func (r Runner) OddsNote(attacker, defender engine.ID) string {
	if r.Triggers == 0 {
		return ""
	}
	var unforeseen []string
	side := r.host.Facts(defender).Side
	for who := range r.cast {
		for p := range r.of(who.ID).powers {
			isAtHand := who.Up && r.IsReady(who.ID, p) && !slices.Contains(r.Fired, Ref{who.ID, p.Name})
			if isAtHand && r.couldChange(p, who, Parties{attacker, defender}, side) {
				unforeseen = lists.AppendNew(unforeseen, p.Name)
			}
		}
	}
	if len(unforeseen) == 0 {
		return ""
	}
	return fmt.Sprintf("The odds leave out %s.", text.List(unforeseen))
}

// couldChange is whether someone's power could yet bear on an attack, whose defender is on some side.
func (r Runner) couldChange(p *Power, bearer Facts, attack Parties, side int) bool {
	isAnnounced := r.Attack == attack
	switch p.When {
	case Always:
		dependsOnAttack := p.If.Card != "" || p.If.Target != "" && p.isOnlyForBearer()
		return dependsOnAttack && (bearer.ID == attack.Attacker || bearer.ID == attack.Defender)
	case OnAttacks:
		return bearer.ID == attack.Attacker
	case OnAttacked:
		return !isAnnounced && bearer.ID == attack.Defender
	case OnAllyAttacked:
		return !isAnnounced && bearer.ID != attack.Defender && bearer.Side == side
	}
	return false
}
