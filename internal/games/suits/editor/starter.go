package editor

import (
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Starter is the lists of a pack for a newcomer to edit.
func (Editor) Starter() string {
	enforced := lists.Remove(content.Arcane.Context().Kinds(), power.KindText)
	return fmt.Sprintf(starter, strings.Join(enforced, ", "), power.KindText)
}

const starter = `classes:
  - name: Ranger
    tagline: Finds the way, and shoots first
    face: rogue
    trump: spades # clubs, diamonds, hearts or spades
    # Up to six, of your own naming. Spells need wizardry, and miracles need miracles.
    abilities: [ranged, stealth, survival, tracking]
    # Up to two of tactics, berserk, filch, backstab, scrying, alter, healing and protection.
    specials: [tactics, backstab]

monsters:
  - name: Mire Hound
    face: wolf
    toughness: 6 # 2 to 99. A Goblin has 4, and a Bog Ogre 9
    hits: 3 # 1 to 999
    undead: false
    trump: clubs # optional: clubs, or diamonds or hearts if it uses magic
    text: Wet to the shoulder, and never barks. # what players see
    notes: Hunts by the sound of splashing. # for the GM alone

spells:
  - name: Thorn Volley
    difficulty: 8 # 2 to 20
    # The kinds are %s, and %s for the GM to rule on.
    effect: {kind: attack, amount: 2}
    text: The nearest hedge takes your side.

items:
  - name: Yew Bow
    attack: 2 # -20 to 20, and so is defence
    text: Taller than its owner.
`
