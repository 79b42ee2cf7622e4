package library

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/paging"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// searchWords cuts the lists that grow with a library down to a page each. With a kind, only that list is left.
// With none, the first page of opponents is followed by any others that the adventure has used.
func searchWords(all wire.AdventureWords, query *wire.AdventureWordsQuery, used []string) (wire.AdventureWords, error) {
	var words wire.AdventureWords
	if !slices.Contains([]string{"", wire.ListFoes, wire.ListSpells, wire.ListItems}, query.Kind) {
		return words, fault.Refuse("There is no list called %.40q: the kinds are foe, spell and item.", query.Kind)
	}
	if err := query.Check(); err != nil {
		return words, PackError(err)
	}
	if query.Kind == "" {
		words = all
		words.Classes = wire.ClassOutlines(all.Classes)
	}
	words.Totals = map[string]int{}
	foes := wire.FoeOutlines(all.Foes, all.Sizes)
	alone := func(name string) (string, string) { return name, "" }
	for _, kind := range []string{wire.ListFoes, wire.ListSpells, wire.ListItems} {
		var extent paging.Extent
		switch {
		case query.Kind != "" && query.Kind != kind:
			continue
		case kind == wire.ListFoes:
			words.Foes, extent = wire.FindFoes(foes, query.Search)
		case kind == wire.ListSpells:
			words.Spells, extent = paging.Find(all.Spells, query.Search, alone)
		default:
			words.Items, extent = paging.Find(all.Items, query.Search, alone)
		}
		words.Totals[kind] = extent.Total
		if extent.More {
			words.Partial = append(words.Partial, kind)
		}
	}
	if query.Kind == "" && query.IsFirstPage() {
		isUsed := map[string]bool{}
		for _, name := range used {
			isUsed[names.Key(name)] = true
		}
		words.Foes = slices.Clone(words.Foes)
		for _, foe := range foes[len(words.Foes):] {
			if isUsed[names.Key(foe.Name)] {
				words.Foes = append(words.Foes, foe)
			}
		}
	}
	return words, nil
}
