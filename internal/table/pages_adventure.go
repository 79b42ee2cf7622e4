package table

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// An adventure in a binder is a page for the keys at its top, called its cover, and one for each scene and handout.
// This file turns scenes into pages and back.

// pageTitle is as much of some words as a page's title can hold.
func pageTitle(words string) string {
	line := strings.Join(strings.Fields(strings.Map(controlToSpace, words)), " ")
	title := strings.TrimSpace(fmt.Sprintf("%.*s", engine.MaxName, line))
	if engine.CheckName(title) != nil {
		return "Untitled"
	}
	return title
}

// pageOfScene moves into a page's own fields whatever they can hold, and leaves the rest as its script.
func pageOfScene(scene adventure.Scene, rules engine.Rules) *wire.Page {
	p := &wire.Page{
		Kind: wire.PageScene, Title: pageTitle(cmp.Or(scene.Title, scene.ID)), Continues: scene.Title == "",
		Picture: scene.Picture, Text: scene.Text, Notes: scene.Notes, Checks: scene.Checks, People: scene.People,
		Script: &scene,
	}
	if scene.Fight == nil {
		return p
	}
	fight := *scene.Fight
	p.Fight = fight.AtOnce
	if foes, fixed := fight.FixedFoes(rules); fixed && len(foes) <= MaxSceneFoes {
		p.Foes = foes
		fight.Foes = nil
	}
	scene.Fight = &fight
	return p
}

// scriptOf is a page's script without what the page's own fields say. It keeps a title that was too long for those.
func scriptOf(p *wire.Page) *adventure.Scene {
	if p.Script == nil {
		return nil
	}
	script := *p.Script
	if script.Title == p.Title {
		script.Title = ""
	}
	script.Picture = ""
	script.Text = ""
	script.Notes = ""
	script.Checks = nil
	script.People = nil
	if script.Fight != nil {
		fight := *script.Fight
		fight.AtOnce = false
		fight.Foes = append([]adventure.Foe{}, fight.Foes...)
		script.Fight = &fight
	}
	return &script
}

// asScene is the inverse of pageOfScene, except that it leaves out the page's Foes.
func (p *page) asScene() adventure.Scene {
	scene := *cmp.Or(p.Script, &adventure.Scene{})
	switch {
	case p.Continues:
		scene.Title = ""
	case scene.Title == "" || pageTitle(scene.Title) != p.Title:
		scene.Title = p.Title
	}
	scene.Picture = p.Picture
	scene.Text = p.Text
	scene.Notes = p.Notes
	scene.Checks = p.Checks
	scene.People = p.People
	return scene
}

// withFoes adds a page's foes to its scene. A fight takes the place of a plain link to the next scene, and the reverse.
func withFoes(scene adventure.Scene, foes []adventure.Foe, atOnce bool) adventure.Scene {
	fight := *cmp.Or(scene.Fight, &adventure.Fight{Win: scene.Next})
	fight.Foes = slices.Concat(fight.Foes, foes)
	fight.AtOnce = atOnce
	if len(fight.Foes) == 0 {
		scene.Next = cmp.Or(scene.Next, fight.Win)
		scene.Fight = nil
		return scene
	}
	if scene.Fight == nil {
		scene.Next = ""
	}
	scene.Fight = &fight
	return scene
}

// A binderStory is an adventure that has been put together from a binder.
type binderStory struct {
	adventure.Adventure
	// packs has every entry that it names, and more.
	packs []engine.Homebrew
}

// storyOfBinder gives one adventure in the binder, or with no cover the GM's own scenes. Those that were written in
// the binder lead on in the order of their pages.
func (t *table) storyOfBinder(ctx context.Context, at *snapshot, gm *seat, of string) (*binderStory, error) {
	if of == wire.OwnScenes {
		of = ""
	}
	story, err := t.coverOf(ctx, at, gm, of)
	if err != nil {
		return nil, err
	}
	pages, err := at.room.readPages(ctx, t.hub.cfg.Store, t.id)
	if err != nil {
		return nil, err
	}
	bestiary := t.hub.rulesOf(at.Game).Bestiary(at.game.Shared().Homebrew)
	_, _, _, sizes := at.game.Vocabulary()
	story.packs = slices.Clone(at.game.Shared().Homebrew)
	var isOwn []bool
	for _, p := range pages {
		if p.Kind == wire.PageHandout && (p.Of == of || p.Of == "") {
			story.Handouts = append(story.Handouts, adventure.Handout{Title: p.Title, Text: p.Text, Picture: p.Picture})
		}
		if p.Kind != wire.PageScene || p.Of != of {
			continue
		}
		var foes []adventure.Foe
		for _, cmd := range p.Foes {
			foe, spare := bestiary.AsFoe(cmd, sizes)
			foes = append(foes, foe)
			if spare != nil && !hasPackBody(story.packs, spare.Body.ID()) {
				story.packs = append(story.packs, *spare)
			}
		}
		story.Scenes = append(story.Scenes, withFoes(p.asScene(), foes, p.Fight))
		isOwn = append(isOwn, p.Script == nil)
	}
	if len(story.Scenes) == 0 {
		return nil, fault.Refuse("That needs a scene in the binder. Write one first.")
	}
	story.NameScenes()
	story.LinkInOrder(func(i int) bool { return isOwn[i] })
	return story, nil
}

// coverOf gives an adventure with no scenes yet. For the GM's own scenes it is named after the table.
func (t *table) coverOf(ctx context.Context, at *snapshot, gm *seat, of string) (*binderStory, error) {
	rules := t.hub.rulesOf(at.Game)
	story := &binderStory{}
	if of == "" {
		story.System = at.Game
		story.Name = at.room.Settings.Name
		story.Kind = adventure.KindAdventure
		story.Preset = presetOf(rules.Info(), at.game.Options())
		return story, nil
	}
	cover, err := t.ownPage(ctx, at.room, gm, of)
	if err != nil {
		return nil, err
	}
	if cover.Adventure == nil {
		return nil, errNoCover
	}
	story.Adventure = *cover.Adventure
	packs := at.game.Shared().Homebrew
	if i := indexOfLibraryPack(packs, cover.Pack); i >= 0 {
		story.Homebrew, err = rules.AsHomebrew(packs[i])
	}
	return story, err
}

var errNoCover = fault.Refuse("That adventure is not in the binder.")

// presetOf is the ID of the preset that has some options, or "".
func presetOf(info engine.Info, options engine.Options) string {
	inForce, _ := info.Resolve(options)
	for _, preset := range info.Presets {
		if resolved, err := info.Resolve(preset.Options); err == nil && maps.Equal(resolved, inForce) {
			return preset.ID
		}
	}
	return ""
}
