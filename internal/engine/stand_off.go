package engine

// StandOffRounds is how many rounds in a row may bring a fight no nearer to its end before it is a stand-off.
const StandOffRounds = 10

// Progress notes whether a fight is getting anywhere. A round does if it leaves either side with less life than it
// has had so far, so wounds that are healed again and again do not count. The zero value is for a new fight.
type Progress struct {
	// Lowest is the least life that each side has had since the number of Fighters last changed.
	Lowest   [2]int `json:"lowest"`
	Fighters int    `json:"fighters"`
	// IdleRounds counts the latest rounds that got nowhere.
	IdleRounds int `json:"idleRounds,omitempty"`
}

// NoteRound is called as each round begins, with the life of each side and the number of characters in the fight.
func (p *Progress) NoteRound(life [2]int, fighters int) {
	if fighters != p.Fighters {
		*p = Progress{Lowest: life, Fighters: fighters}
		return
	}
	p.IdleRounds++
	for side := range life {
		if life[side] < p.Lowest[side] {
			p.Lowest[side] = life[side]
			p.IdleRounds = 0
		}
	}
}

func (p *Progress) IsStandOff() bool { return p.IdleRounds >= StandOffRounds }
