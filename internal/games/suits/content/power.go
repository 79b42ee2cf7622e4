package content

import (
	"bytes"
	"encoding/json"

	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Power is a power, a spell, a miracle, an item's magic or a monster's ability (S35, S40).
type Power = power.Power

// specialChoices is made once, since every description of a power takes it.
var specialChoices = SpecialChoices()

// PowerContext is the context in which a kind of entry writes its powers.
func PowerContext(bearer power.Bearer) power.Context {
	return power.Context{Game: power.Suits, Bearer: bearer, Specials: specialChoices}
}

// Context is the context of the school's spells or miracles.
func (school School) Context() power.Context {
	if school == Arcane {
		return PowerContext(power.Spell)
	}
	return PowerContext(power.Miracle)
}

// NameOrMapping decodes a value that may be written as just its name.
func NameOrMapping(data []byte, name, mapping any) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, name)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(mapping)
}
