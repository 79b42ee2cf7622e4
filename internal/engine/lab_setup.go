package engine

// LabSetup is what the balance lab's page needs to know about a game.
type LabSetup struct {
	// Party and Foes are the sample fight, in the game's shorthand.
	Party []string `json:"party"`
	Foes  []string `json:"foes"`
	// HeroHint and FoeHint explain the shorthand in the boxes where it is typed.
	HeroHint string `json:"heroHint"`
	FoeHint  string `json:"foeHint"`
	// ChartAbout says what the chart of chances shows, and ChartRule is the rule that it follows.
	ChartAbout string `json:"chartAbout"`
	ChartRule  string `json:"chartRule"`
	// ChartLines are the lines that the chart opens with, three at most.
	ChartLines []ChartLine `json:"chartLines"`
	// LargestHand is the largest hand size that the chart offers.
	LargestHand int `json:"largestHand"`
}

// ChartLine is one line of the lab's chart of chances.
type ChartLine struct {
	// Label is shown before the size of the hand.
	Label   string  `json:"label"`
	Attempt Attempt `json:"attempt"`
}
