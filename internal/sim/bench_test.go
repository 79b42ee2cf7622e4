package sim_test

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func BenchmarkFights(b *testing.B) {
	for _, fight := range []struct{ name, game, party, foes string }{
		{"suits", "suits", "warrior,rogue,mage,priest", "9x4,9x4,9x4,9x4"},
		{"short", "suits", "warrior,rogue,mage,priest", "4x2,4x2,6x4:clubs"},
		{"showdown", "showdown", "thief,fighter,priest,wizard", "3x2,3x2,3x2,3x2"},
	} {
		lineup := sim.Lineup{Party: strings.Split(fight.party, ","), Foes: strings.Split(fight.foes, ",")}
		arena := newArena(b, fight.game, lineup)
		for _, strength := range []bot.Strength{bot.Quick, bot.Strong} {
			b.Run(fight.name+"/"+string(strength), func(b *testing.B) {
				b.ReportAllocs()
				r := run(b, arena, sim.Config{Fights: b.N, Workers: 1, HeroBot: strength, FoeBot: strength})
				b.ReportMetric(r.Seconds*1e9/float64(r.Decisions), "ns/decision")
			})
		}
	}
}
