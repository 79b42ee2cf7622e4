package wire

// A picture's file is the body of either of these, which answer with an UploadedPicture:
//   - POST api/tables/{table}/pictures, with HeaderSecret, or with HeaderInvite for someone who is joining.
//   - POST api/pictures, for a library, with HeaderOwner. Where making a table needs the host key, it also needs
//     HeaderHostKey, or HeaderTable and HeaderSecret for a seat at any table.
const (
	HeaderSecret = "Deckhand-Secret"
	HeaderInvite = "Deckhand-Invite"
	HeaderTable  = "Deckhand-Table"
)

// UploadedPicture has the ID under which GET api/pictures/{id} serves a picture.
type UploadedPicture struct {
	Picture string `json:"picture"`
}

// AskShow is for the host. It puts the picture in Show on every screen, or with none puts that picture away.
const AskShow = "show"

// Shown is a picture that is on every screen.
type Shown struct {
	Picture string `json:"picture"`
	Spot    *Spot  `json:"spot,omitempty"`
	// At is set by the server, and rises each time that the host shows or points.
	At int64 `json:"at,omitempty"`
}

// Spot is where the host points. Each is from 0 to 1, measured from the picture's top left corner.
type Spot struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}
