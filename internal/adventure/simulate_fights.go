package adventure

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// FightReport is how one scene's fight went. Its rates are shares of the times that it was fought.
type FightReport struct {
	Scene  string `json:"scene"`
	Title  string `json:"title,omitempty"`
	Boss   bool   `json:"boss,omitempty"`
	Fought int    `json:"fought"`
	// HurtRate is how often any hero took damage, even if it was then healed.
	HurtRate     float64 `json:"hurt_rate"`
	LostRate     float64 `json:"lost_rate"`
	StandOffRate float64 `json:"stand_off_rate"`
	// Rounds is the mean length, and ShortRate how often it was over in one round or two.
	Rounds    float64 `json:"rounds"`
	ShortRate float64 `json:"short_rate"`
}

// shortFight is the most rounds that a fight lasts if it counts as short.
const shortFight = 2

// A fightRecord is one fight of a run, as it last stood.
type fightRecord struct {
	scene        string
	life, rounds int
	hurt         bool
	outcome      fightOutcome
}

// recordFight is called after each move of a fight.
func (r *run) recordFight(isNew bool) {
	if isNew {
		r.fights = append(r.fights, fightRecord{scene: r.Scene})
	}
	status := r.fightStatus()
	fight := &r.fights[len(r.fights)-1]
	fight.hurt = fight.hurt || status.Life[engine.Heroes] < fight.life
	fight.life = status.Life[engine.Heroes]
	fight.rounds = status.Round
	fight.outcome = outcomeOf(status)
}

// fatalFight is the scene of a run's last fight, if the party lost both it and the story.
func (r *run) fatalFight() (scene string, died bool) {
	if r.Phase != phaseEnded || r.scene().Ending != Lost || len(r.fights) == 0 {
		return "", false
	}
	last := r.fights[len(r.fights)-1]
	return last.scene, last.outcome == fightLost
}

type fightTotals struct{ fought, hurt, lost, standOffs, rounds, short int }

func (t *fightTotals) add(fight fightRecord) {
	t.fought++
	t.rounds += fight.rounds
	if fight.hurt {
		t.hurt++
	}
	if fight.rounds <= shortFight {
		t.short++
	}
	switch fight.outcome {
	case fightLost:
		t.lost++
	case fightStandOff:
		t.standOffs++
	}
}

func (t *fightTotals) report(scene *Scene) FightReport {
	each := func(n int) float64 { return float64(n) / float64(t.fought) }
	return FightReport{
		Scene: scene.ID, Title: scene.Title, Boss: scene.Fight.Boss, Fought: t.fought,
		HurtRate: each(t.hurt), LostRate: each(t.lost), StandOffRate: each(t.standOffs),
		Rounds: each(t.rounds), ShortRate: each(t.short),
	}
}
