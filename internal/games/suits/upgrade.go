package suits

import "github.com/deckhand-rpg/deckhand/internal/engine"

// format is the version of a saved State. Each function in upgrades turns one version into the next.
const format = 2

var upgrades = []engine.Upgrade{toFormat2}

// toFormat2 names every option, and turns an opponent's text into the GM's notes, since format 1 kept both there.
func toFormat2(state engine.Object, docs engine.Documents) error {
	flags := state.Object("settings")
	delete(state, "settings")
	state["options"] = map[string]any{
		"ace":          flags.Choose("aceHigh", "high", "low"),
		"untrained":    flags.Choose("untrainedCap", "cap", "ban"),
		"attack-cards": flags.Choose("twoAttackCards", "two", "any"),
		"multiples":    flags.Choose("exceedMultiples", "exceed", "reach"),
		"defence":      flags.Choose("plainDefence", "plain", "trump"),
		"overflow":     flags.Choose("overflowHighest", "highest", "several"),
		"healing":      flags.Choose("healUntilFailure", "until-failure", "unlimited"),
		"protection":   flags.Choose("protectOneRound", "round", "encounter"),

		"protection-bonus": "full",
		"casting-card":     "casts",
	}
	for _, character := range state.Objects("cast") {
		if !character.Flag("foe") && character["toughness"] == nil {
			continue
		}
		err := docs.Revise(character, "profile", func(profile engine.Object) { profile.Rename("text", "notes") })
		if err != nil {
			return err
		}
	}
	return nil
}
