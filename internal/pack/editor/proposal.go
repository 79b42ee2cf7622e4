package editor

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// Proposal checks a player's design, and gives it back with nothing in it but what its form asks for.
func (g *Game) Proposal(design schema.Design) (sound schema.Design, noun string, err error) {
	pack := g.NewPack()
	proof, err := pack.Put(design)
	if err = cmp.Or(err, proof.Err()); err != nil {
		return sound, "", err
	}
	form := proof.craft.Form()
	if form.HowToUse == "" {
		return sound, "", fmt.Errorf("only the GM makes %s", strings.ToLower(form.Title))
	}
	sound = proof.craft.Design(pack.Content, proof.place)
	sound.Was = ""
	return sound, form.Noun, nil
}

// Grant is the GM's command that gives a hero what they proposed, if there is one, and what to tell their player.
// The state must have it in a pack by now.
func (g *Game) Grant(state engine.State, design schema.Design, hero engine.ID) (cmd *engine.Command, taken string, err error) {
	c, err := craftOf(g.listEditors(g.plain), design.Kind)
	if err != nil {
		return nil, "", err
	}
	name := design.Values.Text("name")
	for _, from := range state.Shared().Homebrew {
		if pack, err := g.Decode(from.Body.Bytes()); err != nil || c.Find(pack.Content, name) < 0 {
			continue
		}
		if give, has := c.Grant(name, hero); has {
			cmd = &give
		}
		return cmd, c.Form().HowToUse, nil
	}
	return nil, "", errGone(c, name)
}
