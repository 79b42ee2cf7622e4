package wire

// AskDismiss takes Character, who must be a companion, out of the game.
const AskDismiss = "dismiss"
