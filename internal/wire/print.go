package wire

// AskFoeSheet is for the GM: the Sheet that the opponent whom a Command adds would have. It adds nobody.
const AskFoeSheet = "foe-sheet"
