package showdown

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Pack is a file of content. An entry replaces one of the same name in an earlier pack.
type Pack struct {
	Classes   []Class    `json:"classes,omitempty"`
	Heroes    []Hero     `json:"heroes,omitempty"`
	Opponents []Opponent `json:"opponents,omitempty"`
	// Monsters is what a spreadsheet calls Opponents.
	Monsters []Opponent `json:"monsters,omitempty"`
	// Chart names the targets of skill tests, from the easiest up (W16).
	Chart  []Rung `json:"chart,omitempty"`
	Sample Sample `json:"sample,omitzero"`
}

// Power is a draw action or an ability that the rules enforce.
type Power string

const (
	Steal   Power = "steal"
	Pray    Power = "pray"
	Reload  Power = "reload"
	Study   Power = "study"
	Riposte Power = "riposte"
	Foresee Power = "foresee"

	Poison    Power = "poison"
	Shield    Power = "shield"
	TwoHands  Power = "two-hands"
	Desperate Power = "desperate"
)

var (
	drawActions = []Power{Steal, Pray, Reload, Study, Riposte, Foresee}
	abilities   = []Power{Poison, Shield, TwoHands, Desperate}
)

const (
	maxHealth = 12
	maxTarget = 99
	maxRungs  = 12
	// maxProblems bounds the memory spent on complaints about a long list.
	maxProblems = 100
)

// Size is how many cards a character is dealt.
type Size struct {
	Hand   int `json:"hand"`
	Health int `json:"health"`
}

type Class struct {
	// ID is the name in lower case, unless given.
	ID      string `json:"id,omitempty"`
	Name    string `json:"name"`
	Face    string `json:"face,omitempty"`
	Tagline string `json:"tagline,omitempty"`
	Size
	// Tuned and Even are the sizes under those values of the option "classes". Even is Tuned, unless given.
	Tuned       *Size   `json:"tuned,omitempty"`
	Even        *Size   `json:"even,omitempty"`
	DrawAction  Power   `json:"draw-action,omitempty"`
	Abilities   []Power `json:"abilities,omitempty"`
	Predictions int     `json:"predictions,omitempty"`
	Feats       []Feat  `json:"powers,omitempty"`
	// Names are suggestions for a hero.
	Names []string `json:"names,omitempty"`
}

// Hero is a ready-made character.
type Hero struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Face  string `json:"face,omitempty"`
	Text  string `json:"text,omitempty"`
}

// Opponent is a character for the GM. One with a class has its sizes unless given others.
type Opponent struct {
	Name   string `json:"name"`
	Class  string `json:"class,omitempty"`
	Face   string `json:"face,omitempty"`
	Text   string `json:"text,omitempty"`
	Hand   *int   `json:"hand,omitempty"`
	Health *int   `json:"health,omitempty"`
	Feats  []Feat `json:"powers,omitempty"`
	// Notes are for the GM alone. Players see Text.
	Notes string `json:"notes,omitempty"`
}

type Rung struct {
	Name   string `json:"name"`
	Target int    `json:"target"`
}

// Sample names the cast of "Try a fight".
type Sample struct {
	Heroes    []string `json:"heroes"`
	Opponents []string `json:"opponents"`
}

func (c *Class) size(settings Settings) Size {
	switch {
	case settings.EvenClasses:
		return *cmp.Or(c.Even, c.Tuned, &c.Size)
	case settings.TunedClasses:
		return *cmp.Or(c.Tuned, &c.Size)
	}
	return c.Size
}

// cardsFor is how many cards a newcomer of this class is dealt.
func (c *Class) cardsFor(size Size) int {
	cards := size.Hand + size.Health + c.Predictions
	if slices.Contains(c.Abilities, TwoHands) {
		cards += size.Hand
	}
	return cards
}

func (o *Opponent) size(ofClass Size) Size {
	return Size{Hand: *cmp.Or(o.Hand, &ofClass.Hand), Health: *cmp.Or(o.Health, &ofClass.Health)}
}

func (c Class) key() string    { return cmp.Or(c.ID, strings.ToLower(c.Name)) }
func (h Hero) key() string     { return h.Name }
func (o Opponent) key() string { return o.Name }

type entry interface{ key() string }

func find[T entry](list []T, key string) (found T, ok bool) {
	if i := indexOf(list, key); i >= 0 {
		return list[i], true
	}
	return found, false
}

func indexOf[T entry](list []T, key string) int {
	// No entry is nameless, and each view of the GM's looks for that in a bestiary that may be long.
	if key == "" {
		return -1
	}
	return names.Index(list, key, T.key)
}

func (game) Rules(packs ...any) (engine.Rules, error) {
	r := &Rules{}
	all := &r.content
	for _, p := range packs {
		pack, ok := p.(*Pack)
		if !ok {
			return nil, fmt.Errorf("a %T is not a Showdown pack", p)
		}
		err := errors.Join(engine.Merge(&all.Classes, pack.Classes, Class.key), engine.Merge(&all.Heroes, pack.Heroes, Hero.key),
			engine.Merge(&all.Opponents, pack.allOpponents(), Opponent.key))
		if err != nil {
			return nil, err
		}
		if len(pack.Chart) > 0 {
			all.Chart = pack.Chart
		}
		if len(pack.Sample.Heroes)+len(pack.Sample.Opponents) > 0 {
			all.Sample = pack.Sample
		}
	}
	for i := range all.Classes {
		all.Classes[i].ID = all.Classes[i].key()
	}
	if err := all.check(); err != nil {
		return nil, err
	}
	return r, nil
}

func (p *Pack) check() error {
	var problems []error
	note := func(kind, name, text, face string, err error) {
		if err = cmp.Or(checkWords(name, text, face), err); err != nil {
			problems = append(problems, fmt.Errorf("%s %q: %w", kind, name, err))
		}
	}
	for _, c := range p.Classes {
		note("class", c.Name, c.Tagline, c.Face, c.check())
	}
	for _, h := range p.Heroes {
		_, err := p.class(h.Class)
		note("hero", h.Name, h.Text, h.Face, err)
	}
	for _, o := range p.Opponents {
		if len(problems) >= maxProblems {
			break
		}
		note("opponent", o.Name, o.Text, o.Face, cmp.Or(checkWords(o.Name, o.Notes, ""), p.checkOpponent(o)))
	}
	if len(p.Chart) > maxRungs {
		problems = append(problems, fmt.Errorf("a chart has at most %d targets, not %d", maxRungs, len(p.Chart)))
	}
	easier := 0
	for _, rung := range p.Chart {
		var err error
		if rung.Target <= easier || rung.Target > maxTarget {
			err = fmt.Errorf("targets must rise, from 1 to at most %d (W16)", maxTarget)
		}
		note("chart entry", rung.Name, "", "", err)
		easier = rung.Target
	}
	return errors.Join(append(problems, p.checkSample())...)
}

func checkWords(name, text, face string) error {
	if r := cmp.Or(engine.CheckName(name), engine.CheckText(text), engine.CheckFace(face)); r != nil {
		return r
	}
	return nil
}

func (p *Pack) class(id string) (Class, error) {
	if class, ok := find(p.Classes, id); ok {
		return class, nil
	}
	ids := make([]string, len(p.Classes))
	for i, c := range p.Classes {
		ids[i] = c.ID
	}
	return Class{}, fmt.Errorf("there is no class %q: the classes are %s", id, text.List(ids))
}

func (c *Class) check() error {
	if c.DrawAction != "" && !slices.Contains(drawActions, c.DrawAction) {
		return fmt.Errorf("%q is not a draw action: choose from %v", c.DrawAction, drawActions)
	}
	for i, a := range c.Abilities {
		if !slices.Contains(abilities, a) {
			return fmt.Errorf("%q is not an ability: choose from %v", a, abilities)
		} else if slices.Index(c.Abilities, a) < i {
			return fmt.Errorf("the ability %s is there twice", a)
		}
	}
	for _, name := range append([]string{c.key()}, c.Names...) {
		if r := engine.CheckName(name); r != nil {
			return fmt.Errorf("its id or a suggested name: %w", r)
		}
	}
	if (c.DrawAction == Foresee) != (c.Predictions != 0) || c.Predictions < 0 || c.Predictions > handLimit {
		return fmt.Errorf("foresee needs 1 to %d predictions, and nothing else uses them (W29)", handLimit)
	}
	if c.Hand == 0 {
		return errors.New("a class needs a hand of at least one card")
	}
	return cmp.Or(checkFeats(c.Feats), c.Size.check(), c.size(Settings{TunedClasses: true}).check(), c.size(Settings{EvenClasses: true}).check())
}

func (size Size) check() error {
	if size.Hand < 0 || size.Hand > handLimit || size.Health < 0 || size.Health > maxHealth {
		return fmt.Errorf("a hand has 0 to %d cards, and health 0 to %d", handLimit, maxHealth)
	}
	return nil
}

func (p *Pack) checkOpponent(o Opponent) error {
	if o.Class == "" {
		if o.Hand == nil || o.Health == nil {
			return errors.New("it needs a hand and health, or a class")
		}
	} else if _, err := p.class(o.Class); err != nil {
		return err
	}
	return cmp.Or(checkFeats(o.Feats), o.size(Size{}).check())
}

func (p *Pack) checkSample() error {
	const most = 10
	if len(p.Sample.Heroes)+len(p.Sample.Opponents) > most {
		return fmt.Errorf("the sample fight can have at most %d characters", most)
	}
	for _, name := range p.Sample.Heroes {
		if indexOf(p.Heroes, name) < 0 {
			return fmt.Errorf("the sample fight names %q, who is not among the heroes", name)
		}
	}
	for _, name := range p.Sample.Opponents {
		if indexOf(p.Opponents, name) < 0 {
			return fmt.Errorf("the sample fight names %q, who is not among the opponents", name)
		}
	}
	return nil
}
