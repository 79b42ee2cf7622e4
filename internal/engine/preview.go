package engine

// Preview is what a selection would do.
type Preview struct {
	Refusal *Refusal `json:"refusal,omitempty"`
	// Button is the words for the gold button: "Play 9♠ · 74%".
	Button Text `json:"button,omitempty"`
	// Terms, Headline and Detail explain it: 9♠ + ?, "A flip of 4 or more does it.", "34 of the 46 unseen cards…".
	Terms    []Term `json:"terms,omitempty"`
	Headline Text   `json:"headline,omitempty"`
	Detail   Text   `json:"detail,omitempty"`
	// Cards replaces the move's card options when they depend on the target.
	Cards []CardOption `json:"cards,omitempty"`
	// Slots is what the actor's slots would become.
	Slots []string `json:"slots,omitempty"`
	// Ladder gives a chance for each choice of the move's ladder.
	Ladder []Odds `json:"ladder,omitempty"`
}

// PreviewOf describes a command and says whether it is legal.
func PreviewOf(s State, cmd *Command, viewer Viewer) Preview {
	if r := checkShape(s, cmd); r != nil {
		return Preview{Refusal: r}
	}
	preview := s.Preview(cmd, viewer)
	preview.Refusal = Check(s, cmd)
	return preview
}
