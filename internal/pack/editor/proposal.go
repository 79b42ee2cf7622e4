package editor

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// Proposal checks a player's design, and gives it back with nothing in it but what its form asks for.
func (g *Game) Proposal(design schema.Design) (cleaned schema.Design, noun string, err error) {
	pack := g.NewPack()
	preview, err := pack.Put(design)
	if err := cmp.Or(err, preview.Err()); err != nil {
		return schema.Design{}, "", err
	}
	form := preview.list.Form()
	if form.HowToUse == "" {
		return schema.Design{}, "", fmt.Errorf("only the GM makes %s", strings.ToLower(form.Title))
	}
	cleaned = preview.list.Design(pack.Content, preview.index)
	cleaned.Was = ""
	return cleaned, form.Noun, nil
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
