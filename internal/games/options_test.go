package games_test

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// loadEdited saves the game, changes the stored state and loads it under a format number.
func (tb *table) loadEdited(format int, edit func(state engine.Object)) (engine.State, error) {
	saved, err := tb.state.Save()
	tb.check(err)
	var stored engine.Object
	tb.check(json.Unmarshal(saved.State, &stored))
	stored["format"] = format
	edit(stored.Object("state"))
	saved.State = []byte(tb.json(stored))
	return tb.rules.Load(saved)
}

func TestEveryOptionIsStoredByName(t *testing.T) {
	eachGame(t, func(tb *table) {
		for _, option := range tb.rules.Info().Options {
			for _, choice := range option.Choices {
				if r := tb.gm(engine.Command{Verb: engine.VerbOptions, Args: engine.Options{option.ID: choice.Value}}); r != nil {
					tb.Fatal(r)
				}
				loaded, err := tb.loadEdited(2, func(state engine.Object) {
					if stored := state.Object("options")[option.ID]; stored != choice.Value {
						tb.Errorf("%s=%s is stored as %v", option.ID, choice.Value, stored)
					}
				})
				if err != nil || !maps.Equal(loaded.Options(), tb.state.Options()) {
					tb.Errorf("%s=%s does not load: %v", option.ID, choice.Value, err)
				}
			}
			for _, value := range []any{nil, "unheard-of"} {
				_, err := tb.loadEdited(2, func(state engine.Object) { state.Object("options")[option.ID] = value })
				if err == nil || !strings.Contains(err.Error(), option.ID) {
					tb.Errorf("%s=%v: got %v", option.ID, value, err)
				}
			}
		}
	})
}

// format1Flags gives, by game and flag, the option and what it meant unset and set.
var format1Flags = map[string]map[string][3]string{
	"suits": {
		"aceHigh": {"ace", "low", "high"}, "untrainedCap": {"untrained", "ban", "cap"},
		"twoAttackCards": {"attack-cards", "any", "two"}, "exceedMultiples": {"multiples", "reach", "exceed"},
		"plainDefence": {"defence", "trump", "plain"}, "overflowHighest": {"overflow", "several", "highest"},
		"healUntilFailure": {"healing", "unlimited", "until-failure"},
		"protectOneRound":  {"protection", "encounter", "round"},
	},
	"showdown": {
		"plainSums": {"sums", "ranked", "plain"}, "bleeding": {"collapse", "death", "bleeding"},
		"tunedClasses": {"classes", "written", "tuned"}, "evenClasses": {"classes", "written", "even"},
		"stealFromLatest": {"steal-from", "anyone", "latest"}, "contestedSteal": {"steal", "blind", "contested"},
		"poisonDamages": {"poison", "card", "damage"}, "fullReload": {"reload", "same", "full"},
		"studyBest": {"study", "volley", "best"}, "riposteBySuit": {"riposte", "lost", "suit"},
	},
}

func TestFormat1FlagsKeepTheirMeaning(t *testing.T) {
	eachGame(t, func(tb *table) {
		flags := format1Flags[tb.rules.Info().ID]
		for flag, meaning := range flags {
			loaded, err := tb.loadEdited(1, func(state engine.Object) {
				delete(state, "options")
				state["settings"] = map[string]bool{flag: true}
			})
			tb.check(err)
			// An option that was added since format 1 has the value of the rule as written.
			want, err := tb.rules.Info().Resolve(nil)
			tb.check(err)
			for _, other := range flags {
				want[other[0]] = other[1]
			}
			want[meaning[0]] = meaning[2]
			if !maps.Equal(loaded.Options(), want) {
				tb.Errorf("%s gives %v, want %v", flag, loaded.Options(), want)
			}
		}
	})
}
