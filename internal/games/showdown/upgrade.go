package showdown

import "github.com/deckhand-rpg/deckhand/internal/engine"

// format numbers the layout of a saved State. Each of upgrades leads to the next number.
const format = 2

var upgrades = []engine.Upgrade{toFormat2}

// toFormat2 names every option, and gives the GM an opponent's text, which held the notes too.
func toFormat2(state engine.Object, docs engine.Documents) error {
	flags := state.Object("settings")
	delete(state, "settings")
	state["options"] = map[string]any{
		"sums":        flags.Choose("plainSums", "plain", "ranked"),
		"collapse":    flags.Choose("bleeding", "bleeding", "death"),
		"classes":     flags.Choose("evenClasses", "even", flags.Choose("tunedClasses", "tuned", "written")),
		"steal-from":  flags.Choose("stealFromLatest", "latest", "anyone"),
		"steal":       flags.Choose("contestedSteal", "contested", "blind"),
		"poison":      flags.Choose("poisonDamages", "damage", "card"),
		"reload":      flags.Choose("fullReload", "full", "same"),
		"study":       flags.Choose("studyBest", "best", "volley"),
		"riposte":     flags.Choose("riposteBySuit", "suit", "lost"),
		"hits":        "single",
		"second-wind": "none",
		"powers":      "off",
		"range":       "none",
	}
	for _, character := range state.Objects("cast") {
		if !character.Flag("foe") {
			continue
		}
		err := docs.Revise(character, "profile", func(profile engine.Object) { profile.Rename("text", "notes") })
		if err != nil {
			return err
		}
	}
	return nil
}
