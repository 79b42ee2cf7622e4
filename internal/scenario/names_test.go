package scenario

import "testing"

func TestAScenarioMaySpellANameInAnyWayThatMatches(t *testing.T) {
	const text = `system: showdown
trump: s
cast: [{name: Zoë d’Arc, class: fighter, hand: [Kh], health: [2c]}, {name: Moorjäger, hand: [7h], health: [5c]}]
steps:
  - gm fight
  - expect: {turn: zoe d'arc, MOORJAGER: {hand: [7h]}}
  - next 2h
  - "Zoe\u0308 DArc draw"
  - expect: {zoedarc: {hand: [Kh, 2h]}}
  - gm leave moor jager
`
	if err := runText(text, builtin, nil); err != nil {
		t.Error(err)
	}
	if sameWords("Luck -1", "Luck 1") {
		t.Error("the sign of a number does not count")
	}
}
