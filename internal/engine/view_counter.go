package engine

// StoryCounter is one of a story's numbers, such as gold or time.
type StoryCounter struct {
	Name  string `json:"name"`
	Text  string `json:"text,omitempty"`
	Value int    `json:"value"`
	Max   *int   `json:"max,omitempty"`
	// Secret marks one that only the GM is shown.
	Secret bool `json:"secret,omitempty"`
}
