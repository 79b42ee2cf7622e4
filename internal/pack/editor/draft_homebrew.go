package editor

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// An adventure carries two kinds of homebrew. Its own came in its file, and never changes. What it borrows from its
// author's packs follows them, and is kept when they lose it. Where both have an entry, its own wins.

// namedLists are the lists of a pack that an adventure takes entries from, besides those of opponents.
var namedLists = []string{"classes", "spells", "miracles", "items"}

// carryHomebrew sets a draft's Rules and its packs. After an error they are usable, but have no homebrew.
func (d *Draft) carryHomebrew(borrowedBefore []byte, packs []engine.Homebrew) error {
	g := d.game
	d.Rules = g.plain
	d.borrowed = g.NewPack()
	d.carried = g.NewPack()
	d.carried.Name = d.Title()
	own, err := g.decodeContent(d.Adventure.Homebrew)
	if err != nil {
		return err
	}
	d.borrow(own, borrowedBefore, packs)
	carried := withEntries(own, d.borrowed.Content, func(entry) bool { return true })
	if isEmpty(carried) {
		return nil
	}
	rules, err := g.layOver(g.plain, g.plain, carried)
	if err != nil {
		return err
	}
	d.Rules = rules
	d.carried.Content = carried
	return nil
}

// decodeContent takes an adventure's own homebrew, which may be left out.
func (g *Game) decodeContent(data []byte) (any, error) {
	content := g.game.NewPack()
	if len(data) == 0 {
		return content, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if decoder.Decode(content) != nil {
		return nil, fmt.Errorf("its homebrew is not the lists of a pack for %s", g.game.Info().Title)
	}
	g.game.Normalize(content)
	return content, nil
}

// borrow copies the entries that the adventure uses, and that are neither its own nor the server's.
func (d *Draft) borrow(own any, borrowedBefore []byte, packs []engine.Homebrew) {
	g := d.game
	if len(packs) == 0 && borrowedBefore == nil {
		return
	}
	rules := g.rulesFor(packs).plain
	if before, err := g.Decode(borrowedBefore); err == nil {
		present := indexEntries(rules.Content())
		lost := g.game.NewPack()
		copyEntries(lost, before.Content, func(e entry) bool { return !present.has(e) })
		rules = withIfFits(rules, lost)
	}
	used := g.entriesUsed(withIfFits(rules, own), d.Adventure.PackNames(), own)
	server := indexEntries(g.plain.Content())
	owned := indexEntries(own)
	isBorrowed := func(e entry) bool { return used.has(e) && !owned.has(e) && !server.hasSame(e) }
	copyEntries(d.borrowed.Content, rules.Content(), isBorrowed)
}

// withIfFits leaves it to the adventure's check to report the names that are then unknown.
func withIfFits(rules engine.Rules, content any) engine.Rules {
	if isEmpty(content) {
		return rules
	}
	more, err := rules.With(content)
	if err != nil {
		return rules
	}
	return more
}

// entriesUsed finds the entries that some names mean, those of a pack, and all that any of them needs.
func (g *Game) entriesUsed(rules engine.Rules, named []string, pack any) entryIndex {
	content := rules.Content()
	catalog := rules.Catalog()
	classes := slices.Concat(catalog.Classes, catalog.OptionalClasses)
	editors := g.listEditors(rules)
	used := entryIndex{}
	wanted := slices.Clone(named)
	for key := range indexEntries(pack) {
		wanted = append(wanted, key.name)
	}
	byKey := map[string][]entry{}
	for e := range allEntries(content) {
		byKey[e.key().name] = append(byKey[e.key().name], e)
	}
	for seen := map[string]bool{}; len(wanted) > 0; wanted = wanted[1:] {
		name := wanted[0]
		if i := names.Index(classes, name, func(c engine.Class) string { return c.ID }); i >= 0 {
			name = classes[i].Name
		}
		key := names.Key(name)
		if seen[key] || byKey[key] == nil {
			continue
		}
		seen[key] = true
		for _, e := range byKey[key] {
			if slices.Contains(namedLists, e.list) {
				used[e.key()] = e
			}
		}
		foe, _ := rules.Excerpt(&engine.Command{Args: map[string]string{rules.FoeArg(): name}})
		for e := range allEntries(foe) {
			used[e.key()] = e
		}
		wanted = append(wanted, namesNeeded(editors, content, name)...)
	}
	return used
}

func namesNeeded(editors []schema.ListEditor, content any, name string) []string {
	var needed []string
	for _, list := range editors {
		if i := list.Find(content, name); i >= 0 {
			for _, ref := range list.Needs(content, i) {
				needed = append(needed, ref.Name)
			}
		}
	}
	return needed
}
