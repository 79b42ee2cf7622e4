package adventure

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/games"
)

// placeName finds each key of a list of places in the page's source.
var placeName = regexp.MustCompile(`(?m)^  "?([a-z0-9-]+)"?: \{\n    title:`)

// drawnPlaces is the set of the pictures that the page can draw, named as a scene names them.
func drawnPlaces(t *testing.T) map[string]bool {
	drawn := map[string]bool{}
	for _, file := range must(filepath.Glob("../../web/src/art/places/*.tsx")) {
		for _, match := range placeName.FindAllSubmatch(must(os.ReadFile(file)), -1) {
			picture := "art:" + string(match[1])
			if drawn[picture] {
				t.Errorf("%s is drawn twice", picture)
			}
			drawn[picture] = true
		}
	}
	return drawn
}

func TestEveryBuiltInPageHasADrawnPicture(t *testing.T) {
	drawn := drawnPlaces(t)
	for _, game := range games.All {
		for _, a := range must(Included(game)) {
			for _, scene := range a.Scenes {
				if scene.Title != "" && scene.Picture == "" {
					t.Errorf("%s: the scene %s has a title and no picture", a.Name, scene.ID)
				}
				if scene.Picture != "" && !drawn[scene.Picture] {
					t.Errorf("%s: the scene %s has the picture %s, which is not drawn", a.Name, scene.ID, scene.Picture)
				}
			}
		}
	}
}
