package engine

// PowerCard is what a printed card says of a power, a special, a spell or a miracle, besides its name and text.
type PowerCard struct {
	// Kind is "Spell", Cost is "An action and a pair", and Limit is "Once an encounter".
	Kind  string `json:"kind"`
	Cost  string `json:"cost,omitempty"`
	Limit string `json:"limit,omitempty"`
	// Uses is how many boxes there are to tick before it is used up.
	Uses int `json:"uses,omitempty"`
}
