package schema

// An opponent has two columns of prose. A heading that leaves any doubt is taken for the GM's.
var (
	Notes = Column{Heading: "notes", Also: []string{"note", "description", "desc", "gm notes", "dm notes", "gm text", "tactics"}}

	PlayerText = Column{Heading: "text", Also: []string{
		"player text", "players text", "for players", "player notes", "players see", "read aloud", "public text",
		"description (players)", "description for players", "player description",
	}}
)
