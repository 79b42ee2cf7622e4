package content

import (
	"errors"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Merge lays packs over one another, each a *Pack, and validates the result.
func Merge(packs ...any) (Pack, error) {
	var all Pack
	for _, p := range packs {
		next, ok := p.(*Pack)
		if !ok {
			return Pack{}, fmt.Errorf("a %T is not a Showdown pack", p)
		}
		if err := all.add(next); err != nil {
			return Pack{}, err
		}
	}
	for i := range all.Classes {
		all.Classes[i].ID = all.Classes[i].Key()
	}
	all.normalize()
	return all, all.validate()
}

// add merges the lists of a later pack entry by entry. Its chart and its sample fight replace the earlier ones whole.
func (p *Pack) add(later *Pack) error {
	if len(later.Chart) > 0 {
		p.Chart = later.Chart
	}
	if len(later.Sample.Heroes)+len(later.Sample.Opponents) > 0 {
		p.Sample = later.Sample
	}
	return errors.Join(
		engine.Merge(&p.Classes, later.Classes, Class.Key),
		engine.Merge(&p.Heroes, later.Heroes, Hero.Key),
		engine.Merge(&p.Opponents, later.AllOpponents(), Opponent.Key),
	)
}
