package suits

import "github.com/deckhand-rpg/deckhand/internal/engine"

// format is the version of a saved State. Each function in upgrades turns one version into the next.
const format = 2

var upgrades = []engine.Upgrade{toFormat2}

// toFormat2 names every option, and turns an opponent's text into the GM's notes, since format 1 kept both there.
// It gives magic and abilities the long form of a power.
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
		"powers":           "off",
		"range":            "none",
	}
	for _, character := range state.Objects("cast") {
		isOpponent := character.Flag("foe") || character["toughness"] != nil
		err := docs.Revise(character, "profile", func(profile engine.Object) {
			if isOpponent {
				profile.Rename("text", "notes")
			}
			lengthenPowers(profile)
		})
		if err != nil {
			return err
		}
	}
	queueSpellBeingCast(state)
	return nil
}

// lengthenPowers gives each spell, miracle and ability of a profile its target and a list of effects.
func lengthenPowers(profile engine.Object) {
	magic := append(profile.Objects("spells"), profile.Objects("miracles")...)
	for _, item := range profile.Objects("items") {
		for _, key := range []string{"spell", "miracle"} {
			if p := item.Object(key); p != nil {
				magic = append(magic, p)
			}
		}
	}
	for _, p := range magic {
		p["reach"] = "far"
	}
	for _, p := range append(magic, profile.Objects("abilities")...) {
		p["target"] = "any"
		if effect, has := p["effect"]; has {
			p["effects"] = []any{effect}
			delete(p, "effect")
		}
	}
}

// queueSpellBeingCast puts a spell that awaits the GM's flip in the queue of powers, which carries out its effect.
func queueSpellBeingCast(state engine.Object) {
	action := state.Object("action")
	if action["kind"] != "cast" {
		return
	}
	target := action["target"]
	if target == nil {
		target = action["actor"]
	}
	state["powers"] = map[string]any{"main": map[string]any{
		"bearer": action["actor"], "name": action["power"], "magic": true, "chosen": []any{0, 0, target}, "awaits": "test",
	}}
}
