package engine

// These are the commands that package adventure gives as the GM, besides those that AdventureHost builds for it and
// the verbs that every game shares. A game must accept them, with these arguments, to be played with adventures.
const (
	// VerbAddFoe adds Args["count"] foes called Name. The other arguments are the Values of a Foe in the catalogue.
	VerbAddFoe = "add"
	// VerbEndFight ends the fight.
	VerbEndFight = "end"
	// VerbNewDay is a night's rest, VerbNewAdventure heals everyone, and VerbNewSession starts a session.
	VerbNewDay       = "day"
	VerbNewAdventure = "adventure"
	VerbNewSession   = "session"
	// VerbHurt and VerbCure take away or give back Number of the target's life. VerbRevive raises a fallen target.
	VerbHurt   = "hurt"
	VerbCure   = "cure"
	VerbRevive = "revive"
	// VerbOverrule is a human GM changing a check's result. A story never gives it, but follows it.
	VerbOverrule = "overrule"
	// VerbSetTrump makes the suit in Name the trump. Only a tutorial uses it.
	VerbSetTrump = "trump"
)

// A game needs these only if its AdventureHost has items, or ever has someone AwaitingAnswer.
const (
	// VerbGiveItem gives the target the catalogue's item that Args["from"] names.
	VerbGiveItem = "give"
	// VerbTakeItem takes from the target the item called Name.
	VerbTakeItem = "take"
	// VerbReply gives the target the true answer in Text.
	VerbReply = "reply"
)

// VerbTry is a hero's move, which a game need not have. Without a Name it is an attempt that only a GM can judge.
const VerbTry = "try"
