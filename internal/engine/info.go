package engine

// Info describes a game to someone choosing and setting up a table.
type Info struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Pitch string `json:"pitch"`
	// Facts is the small print under the pitch.
	Facts string `json:"facts"`
	// Modes starts with ModeTable.
	Modes   []Mode   `json:"modes"`
	Options []Option `json:"options"`
	// Presets starts with the default.
	Presets []Preset `json:"presets"`
	// Lab is what the balance lab's page opens with.
	Lab LabSetup `json:"lab"`
}

const (
	// ModeTable is an empty table with a GM.
	ModeTable = "table"
	// ModeSample starts in a fight, with a ready-made cast that the GM's seat runs.
	ModeSample = "sample"
)

// Mode is a way to start a table.
type Mode struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Hint  string `json:"hint"`
	// NoGM is set when nobody takes the GM's seat, and the game moves itself along.
	NoGM bool `json:"noGm,omitempty"`
	// Solo is set on the modes offered under "Play solo", to the kind of play: "tutorial", "adventure", "delve" or
	// "journal". In them bots move for whoever has no seat, the GM too, and the host gets the first hero, if there is one.
	Solo string `json:"solo,omitempty"`
}
