package names

import (
	"math/rand/v2"
	"testing"
)

func TestSameAgreesWithKey(t *testing.T) {
	pieces := []string{
		"e", "E", "é", "e\u0301", "ß", "ss", "æ", "ae", "İ", "i", "Σ", "ς", "й", "и",
		" ", "-", "’", "´", "1", "\u200b", "ｅ", "龍",
	}
	rng := rand.New(rand.NewPCG(1, 2))
	name := func() (name string) {
		for range rng.IntN(4) {
			name += pieces[rng.IntN(len(pieces))]
		}
		return name
	}
	for range 20_000 {
		a := name()
		b := name()
		if Same(a, b) != (Key(a) == Key(b)) {
			t.Fatalf("Same(%q, %q) is %t, but their keys are %q and %q", a, b, Same(a, b), Key(a), Key(b))
		}
	}
}

func TestAccentedNamesAreToldApartWithoutAllocating(t *testing.T) {
	allocations := testing.AllocsPerRun(10, func() {
		Same("Éclair", "Épée")
		Same("Hag’s Cat", "Hag’s Curse")
		Same("Огонь", "Огр")
		Same("龍", "鬼")
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
