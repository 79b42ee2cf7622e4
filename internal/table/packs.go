package table

import "github.com/deckhand-rpg/deckhand/internal/wire"

// packsSeenBy is the packs in use at the table.
func (p *position) packsSeenBy(*seat) []wire.TablePack { return nil }
