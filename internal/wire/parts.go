package wire

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file writes the parts of an update, which by reflection take half as long again.
// TestTellWritesEveryField fails for a field that is missing here.

func (b *buffer) id(key string, id *engine.ID) { b.number(key, int64(*id)) }

func (b *buffer) word(key string, word *string) { b.words(key, *word) }

func (b *buffer) card(key string, c *card.Card) {
	notation, _ := c.MarshalText() // it cannot fail
	b.text = append(append(append(append(b.text, key...), '"'), notation...), '"')
}

func (b *buffer) optionalCard(key string, c card.Card) {
	if c != card.None {
		b.card(key, &c)
	}
}

func (b *buffer) ids(key string, ids []engine.ID) { optionalList(b, key, ids, (*buffer).id) }

func (b *buffer) pile(key string, pile card.Pile) { optionalList(b, key, pile, (*buffer).card) }

// audience is written even if it is empty, which means nobody.
func (b *buffer) audience(only []engine.ID) {
	if only != nil {
		list(b, `,"only":`, only, (*buffer).id)
	}
}

func (b *buffer) span(key string, s *engine.Span) {
	defer b.endObject(b.open(key))
	b.optionalWords(`,"text":`, s.Text)
	b.optionalCard(`,"card":`, s.Card)
	b.flag(`,"strong":`, s.Strong)
	b.audience(s.Only)
	b.optionalWords(`,"else":`, s.Else)
}

func (b *buffer) sentence(key string, text *engine.Text) { list(b, key, *text, (*buffer).span) }

func (b *buffer) optionalSentence(key string, text engine.Text) {
	optionalList(b, key, text, (*buffer).span)
}

func (b *buffer) tag(key string, t *engine.Tag) {
	if t == nil {
		return
	}
	defer b.endObject(b.open(key))
	b.words(`,"text":`, t.Text)
	b.optionalWords(`,"tone":`, t.Tone)
}

func (b *buffer) seal(key string, s *engine.Seal) {
	if s == nil {
		return
	}
	defer b.endObject(b.open(key))
	b.words(`,"label":`, s.Label)
	b.words(`,"value":`, s.Value)
	b.optionalWords(`,"tone":`, s.Tone)
}

func (b *buffer) prompt(key string, p *engine.Prompt) {
	if p == nil {
		return
	}
	defer b.endObject(b.open(key))
	b.words(`,"title":`, p.Title)
	b.optionalSentence(`,"text":`, p.Text)
	b.seal(`,"seal":`, p.Seal)
}

func (b *buffer) shown(key string, s *engine.Shown) {
	if s == nil {
		return
	}
	defer b.endObject(b.open(key))
	b.optionalCard(`,"card":`, s.Card)
	b.optionalWords(`,"look":`, s.Look)
	b.optionalWords(`,"note":`, s.Note)
}

func (b *buffer) zone(key string, z *engine.Zone) {
	defer b.endObject(b.open(key))
	b.words(`,"id":`, z.ID)
	b.words(`,"label":`, z.Label)
	b.optionalWords(`,"note":`, z.Note)
	optionalList(b, `,"cards":`, z.Cards, (*buffer).shown)
	b.number(`,"count":`, int64(z.Count))
	b.flag(`,"onTile":`, z.OnTile)
}

func (b *buffer) clash(key string, c *engine.Clash) {
	if c == nil {
		return
	}
	defer b.endObject(b.open(key))
	b.flag(`,"duel":`, c.Duel)
	list(b, `,"sides":`, c.Sides, (*buffer).side)
	b.optionalWords(`,"verdict":`, c.Verdict)
	b.optionalWords(`,"note":`, c.Note)
	b.tag(`,"tag":`, c.Tag)
}

func (b *buffer) side(key string, s *engine.Side) {
	defer b.endObject(b.open(key))
	b.id(`,"who":`, &s.Who)
	b.words(`,"label":`, s.Label)
	b.words(`,"face":`, s.Face)
	optionalList(b, `,"terms":`, s.Terms, (*buffer).term)
	b.seal(`,"total":`, s.Total)
	b.flag(`,"won":`, s.Won)
}

func (b *buffer) term(key string, t *engine.Term) {
	defer b.endObject(b.open(key))
	b.optionalWords(`,"op":`, t.Op)
	b.shown(`,"card":`, t.Card)
	b.optionalWords(`,"value":`, t.Value)
	b.flag(`,"shield":`, t.Shield)
	b.optionalWords(`,"label":`, t.Label)
}

// viewFields leaves out the cast and the roles.
func (b *buffer) viewFields(v *engine.View) {
	b.words(`"phase":`, v.Phase)
	b.optionalNumber(`,"round":`, int64(v.Round))
	b.optionalWords(`,"suit":`, v.Suit.String())
	b.optionalWords(`,"suitLabel":`, v.SuitLabel)
	b.number(`,"deck":`, int64(v.Deck))
	b.pile(`,"discards":`, v.Discards)
	b.ids(`,"waiting":`, v.Waiting)
	b.flag(`,"answer":`, v.Answer)
	b.prompt(`,"prompt":`, &v.Prompt)
	b.optionalSentence(`,"coach":`, v.Coach)
	b.clash(`,"clash":`, v.Clash)
}

// figureFields leaves out the skills.
func (b *buffer) figureFields(f *engine.Figure) {
	b.id(`"id":`, &f.ID)
	b.words(`,"name":`, f.Name)
	b.words(`,"face":`, f.Face)
	b.optionalWords(`,"class":`, f.Class)
	b.flag(`,"foe":`, f.Foe)
	b.flag(`,"absent":`, f.Absent)
	b.optionalWords(`,"suit":`, f.Suit.String())
	b.flag(`,"out":`, f.Out)
	b.flag(`,"involved":`, f.Involved)
	optionalList(b, `,"status":`, f.Status, (*buffer).tag)
	b.seal(`,"badge":`, f.Badge)
	if c := f.Counters; c != nil {
		b.number(`,"counters":{"left":`, int64(c.Left))
		b.number(`,"of":`, int64(c.Of))
		b.write("}")
	}
	optionalList(b, `,"slots":`, f.Slots, (*buffer).word)
	optionalList(b, `,"zones":`, f.Zones, (*buffer).zone)
}

// moveFields leaves out the form's.
func (b *buffer) moveFields(m *engine.Move) {
	b.command(`"command":`, &m.Command)
	b.words(`,"group":`, m.Group)
	b.words(`,"label":`, m.Label)
	b.optionalWords(`,"hint":`, m.Hint)
	b.optionalWords(`,"rule":`, m.Rule)
	b.flag(`,"primary":`, m.Primary)
	b.flag(`,"decline":`, m.Decline)
	b.flag(`,"proposal":`, m.Proposal)
	b.targets(`,"targets":`, m.Targets)
	b.cards(`,"cards":`, m.Cards)
	if r := m.Refusal; r != nil {
		start := b.open(`,"refusal":`)
		b.optionalWords(`,"rule":`, r.Rule)
		b.words(`,"reason":`, r.Reason)
		b.flag(`,"busy":`, r.Busy)
		b.endObject(start)
	}
}

func (b *buffer) command(key string, c *engine.Command) {
	defer b.endObject(b.open(key))
	b.id(`,"actor":`, &c.Actor)
	b.words(`,"verb":`, c.Verb)
	b.optionalNumber(`,"decision":`, int64(c.Decision))
	b.ids(`,"targets":`, c.Targets)
	b.pile(`,"cards":`, c.Cards)
	b.optionalWords(`,"name":`, c.Name)
	b.optionalNumber(`,"number":`, int64(c.Number))
	b.optionalWords(`,"text":`, c.Text)
	if len(c.Args) > 0 {
		b.rare(`,"args":`, c.Args)
	}
}

func (b *buffer) targets(key string, t *engine.TargetChoice) {
	if t == nil {
		return
	}
	defer b.endObject(b.open(key))
	b.optionalWords(`,"label":`, t.Label)
	b.ids(`,"options":`, t.Options)
	b.number(`,"min":`, int64(t.Min))
	b.number(`,"max":`, int64(t.Max))
	b.flag(`,"ordered":`, t.Ordered)
	b.ids(`,"suggested":`, t.Suggested)
}

func (b *buffer) cards(key string, c *engine.CardChoice) {
	if c == nil {
		return
	}
	defer b.endObject(b.open(key))
	b.optionalWords(`,"zone":`, c.Zone)
	optionalList(b, `,"options":`, c.Options, (*buffer).cardOption)
	b.number(`,"min":`, int64(c.Min))
	b.number(`,"max":`, int64(c.Max))
	b.flag(`,"together":`, c.Together)
	b.pile(`,"suggested":`, c.Suggested)
}

func (b *buffer) cardOption(key string, o *engine.CardOption) {
	defer b.endObject(b.open(key))
	b.card(`,"card":`, &o.Card)
	b.optionalWords(`,"why":`, o.Why)
	b.optionalWords(`,"look":`, o.Look)
	b.optionalWords(`,"badge":`, o.Badge)
	b.optionalWords(`,"tone":`, o.Tone)
	b.optionalWords(`,"note":`, o.Note)
}

func (b *buffer) entry(key string, e *Entry) {
	defer b.endObject(b.open(key))
	b.optionalWords(`,"kind":`, e.Kind)
	b.optionalNumber(`,"actor":`, int64(e.Actor))
	b.optionalWords(`,"face":`, e.Face)
	b.sentence(`,"head":`, &e.Head)
	optionalList(b, `,"lines":`, e.Lines, (*buffer).sentence)
	b.tag(`,"tag":`, e.Tag)
	optionalList(b, `,"rules":`, e.Rules, (*buffer).word)
	b.flag(`,"notable":`, e.Notable)
	b.clash(`,"clash":`, e.Clash)
	b.audience(e.Only)
	b.number(`,"seq":`, e.Seq)
	b.number(`,"at":`, e.At)
	if e.Undoes != nil {
		b.rare(`,"undoes":`, e.Undoes)
	}
	b.flag(`,"undone":`, e.Undone)
	b.flag(`,"lasting":`, e.Lasting)
}

// ownRoomFields leaves out the orders.
func (b *buffer) ownRoomFields(r *OwnRoom) {
	b.words(`,"you":`, r.You)
	if len(r.Held) > 0 {
		b.rare(`,"held":`, r.Held)
	}
	if len(r.Requests) > 0 {
		b.rare(`,"requests":`, r.Requests)
	}
	b.optionalNumber(`,"invites":`, int64(r.Invites))
	if p := r.Undo; p != nil {
		b.number(`,"undo":{"version":`, p.Version)
		b.sentence(`,"text":`, &p.Text)
		b.number(`,"steps":`, int64(p.Steps))
		b.flag(`,"landmark":`, p.Landmark)
		b.flag(`,"request":`, p.Request)
		b.write("}")
	}
	b.optionalNumber(`,"pages":`, int64(r.Pages))
	if len(r.Packs) > 0 {
		b.rare(`,"packs":`, r.Packs)
	}
}
