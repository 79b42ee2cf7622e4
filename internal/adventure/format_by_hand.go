package adventure

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
)

// This file has the parts of an adventure that are only for a person who is the GM.

// maxAids bounds a scene's prepared checks, and its people.
const maxAids = 20

// PreparedCheck is a check that the GM may call at any time in its scene. It leads to no other scene.
type PreparedCheck struct {
	Text       string `json:"text,omitempty"`
	Ability    string `json:"ability,omitempty"`
	Difficulty int    `json:"difficulty"`
	// Notes tells the GM what comes of it.
	Notes string `json:"notes,omitempty"`
}

// Person is someone whom the GM plays. Voice and Notes are for the GM alone.
type Person struct {
	Name  string `json:"name"`
	Face  string `json:"face,omitempty"`
	Voice string `json:"voice,omitempty"`
	Notes string `json:"notes,omitempty"`
}

// Handout is a page that the GM can give to players.
type Handout struct {
	Title   string `json:"title"`
	Text    string `json:"text,omitempty"`
	Picture string `json:"picture,omitempty"`
}

func (v *validator) handouts(list place) {
	for i, handout := range v.Handouts {
		v.picture(handout.Picture, list.item(i))
	}
}

func (v *validator) picture(name string, at place) {
	isPicture := name == "" || pictureid.ValidName(name)
	v.require(isPicture, at.key("picture"), "%s is not a picture: give an uploaded picture’s id, or art:NAME",
		yamlfile.Excerpt(name))
}

func (v *validator) aids(scene *Scene, top place) {
	v.require(len(scene.Checks) <= maxAids, top.key("checks"), "a scene has at most %d checks", maxAids)
	v.require(len(scene.People) <= maxAids, top.key("people"), "a scene has at most %d people", maxAids)
	for i := range scene.Checks {
		check := &scene.Checks[i]
		at := top.key("checks").item(i)
		v.requireAllowed(engine.CheckText(check.Text), at.key("text"))
		check.Ability = v.attempt(check.Ability, check.Difficulty, at)
	}
	for i, person := range scene.People {
		at := top.key("people").item(i)
		v.requireAllowed(engine.CheckName(person.Name), at.key("name"))
		v.requireAllowed(engine.CheckFace(person.Face), at.key("face"))
	}
}
