package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// Proposal checks a player's design, and gives it back with nothing in it but what its form asks for.
// Whatever it needs from the pack comes with it.
func (p *Pack) Proposal(design schema.Design) (cleaned schema.Design, noun string, err error) {
	if list, err := p.listEditor(design.Kind); err == nil && list.Find(p.Content, design.Values.Text("name")) >= 0 {
		design.Was = design.Values.Text("name")
	}
	preview, err := p.Put(design)
	if err := cmp.Or(err, preview.Err()); err != nil {
		return schema.Design{}, "", err
	}
	form := preview.list.Form()
	if form.HowToUse == "" {
		return schema.Design{}, "", fmt.Errorf("only the GM makes %s", strings.ToLower(form.Title))
	}
	cleaned = preview.list.Design(p.Content, preview.index)
	cleaned.Was = ""
	cleaned.With, err = p.bundle(preview.list, preview.index)
	return cleaned, form.Noun, err
}

// BorrowFrom adds the spells and the like of a table's packs, unless the pack has their names, so that a design can
// name them.
func (p *Pack) BorrowFrom(packs []engine.Homebrew) {
	for _, from := range slices.Backward(packs) {
		other, err := p.game.Decode(from.Body.Bytes())
		if err != nil || from.ID == ServerPacks {
			continue
		}
		for _, list := range p.game.listEditors(p.game.plain) {
			for _, kind := range list.Form().Invents {
				p.borrowList(other, kind)
			}
		}
	}
}

func (p *Pack) borrowList(from *Pack, kind string) {
	list, err := findListEditor(p.game.listEditors(p.game.plain), kind)
	if err != nil {
		return
	}
	for i := range list.Len(from.Content) {
		design := list.Design(from.Content, i)
		isFull := list.Len(p.Content) >= list.Form().Most
		if !isFull && list.Find(p.Content, design.Was) < 0 {
			_ = list.Put(p.Content, list.Len(p.Content), design) // it was checked when the table took it
		}
	}
}

// Grant is the GM's command that gives a hero what they proposed, if there is one, and what to tell their player.
// One of the state's packs must hold the design by now.
func (g *Game) Grant(
	state engine.State, design schema.Design, hero engine.ID,
) (cmd *engine.Command, howToUse string, err error) {
	list, err := findListEditor(g.listEditors(g.plain), design.Kind)
	if err != nil {
		return nil, "", err
	}
	name := design.Values.Text("name")
	for _, from := range state.Shared().Homebrew {
		if pack, err := g.Decode(from.Body.Bytes()); err != nil || list.Find(pack.Content, name) < 0 {
			continue
		}
		if give, has := list.Grant(name, hero); has {
			cmd = &give
		}
		return cmd, list.Form().HowToUse, nil
	}
	return nil, "", errNoEntry(list, name)
}
