package engine

// RealCards is what a state knows of the cards that people hold.
type RealCards struct{}
