// Package wire holds the messages between the server and a client. docs/protocol.md describes them,
// and the page's types are generated from them.
package wire

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/rulebook"
)

// Roots lists the types that travel whole.
func Roots() []any {
	return slices.Concat(packRoots(), hostingRoots(), []any{
		Site{}, GameData{}, rulebook.Book{}, NewTable{}, Pass{}, TableListQuery{}, TableList{}, OwnerKey{}, InviteKey{}, Lobby{}, Join{}, Problem{},
		ManageRequest{},
		LabRequests{}, LabResponses{}, LabProgress{},
		Ask{}, Message{},
	})
}
