// Package wire holds the messages between the server and a client. docs/protocol.md describes them,
// and the page's types are generated from them.
//
// socket.go and room.go have the WebSocket's messages, and http.go the bodies of the basic HTTP routes. Each other
// file adds the asks and bodies of one feature. encode.go writes them as JSON.
package wire

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/paging"
	"github.com/deckhand-rpg/deckhand/internal/rulebook"
)

// Roots lists the types that are whole messages or bodies. The page's types are generated from these and their fields.
func Roots() []any {
	return slices.Concat(packRoots(), adventureRoots(), hostingRoots(), []any{
		Site{}, GameData{}, rulebook.Book{}, NewTable{}, Pass{}, TableListQuery{}, TableList{},
		OwnerKey{}, InviteKey{}, Lobby{}, LobbyQuery{}, LobbyPage{}, Join{}, Problem{},
		ManageRequest{}, UploadedPicture{}, paging.Search{}, paging.Extent{},
		LabRequests{}, LabResponses{}, LabProgress{},
		Ask{}, Message{},
	})
}
