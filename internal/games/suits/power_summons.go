package suits

import (
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// Monsters that a power brings into a fight: S40.

// summon adds monsters to someone's side. Each is numbered, since a power may bring more of them.
func (s *State) summon(by *Character, m *content.Monster, count int, env *engine.Env) {
	first := len(s.Cast)
	newcomer := Character{
		Foe: by.Foe, Summoner: by.ID, Back: m.StartsBack(), Toughness: m.Toughness, Hits: m.Hits, FullHits: m.Hits,
	}
	for number := 1; len(s.Cast) < first+count; number++ {
		newcomer.Profile = s.rules.summoned.profile(m, number)
		isTaken := func(c *Character) bool { return names.Same(c.name(), newcomer.name()) }
		if !s.anyone(isTaken) {
			newcomer.ID = s.NewID()
			engine.Extend(&s.Cast).copyFrom(&newcomer)
		}
	}
	if env.Logging() {
		s.logMonsters(s.Cast[first:], env)
	}
}

// summonedProfiles keeps the profile of each numbered monster that has been summoned, since making one would take
// much longer than the rest of a simulated fight.
type summonedProfiles struct {
	mutex sync.RWMutex
	made  map[numberedMonster]engine.Doc[Profile]
}

type numberedMonster struct {
	monster *content.Monster
	number  int
}

func (all *summonedProfiles) profile(m *content.Monster, number int) engine.Doc[Profile] {
	key := numberedMonster{m, number}
	all.mutex.RLock()
	profile, isMade := all.made[key]
	all.mutex.RUnlock()
	if isMade {
		return profile
	}
	named := *m
	named.Name = engine.Numbered(engine.FreeName(nil, m.Name, false), number)
	profile = monsterProfile(&named)
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if all.made == nil {
		all.made = map[numberedMonster]engine.Doc[Profile]{}
	}
	all.made[key] = profile
	return profile
}
