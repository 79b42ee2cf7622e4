package engine

import "github.com/deckhand-rpg/deckhand/internal/card"

// This file is all that a game must provide to be played: a Game, its Rules and their State.
// To be listed in package games it also needs a schema.Editor, for its homebrew.

// Game is a rule book before any content is loaded.
type Game interface {
	Info() Info
	// NewPack is an empty pack of this game's content: a pointer for a file to be decoded into, by its json tags.
	NewPack() any
	// Rules joins the game to packs made by NewPack. It refuses content that breaks a rule.
	Rules(packs ...any) (Rules, error)
}

// Rules is a game with its content. It never changes, so tables share it.
type Rules interface {
	Info() Info
	// New starts a game in one of Info's modes, with options from Info.Resolve.
	New(mode string, options Options, env *Env) (State, error)
	// Load is the inverse of State.Save.
	Load(saved Saved) (State, error)

	ContentRules
	ScenarioRules
	LabRules
	SceneRules
}

// ContentRules gives a game's classes, opponents and other content.
type ContentRules interface {
	// Catalog is the content that people pick from.
	Catalog() Catalog
	// Content is all of the content as one pack, which must not be changed.
	Content() any
	// With lays more packs over the content, as Game.Rules does.
	With(packs ...any) (Rules, error)
}

// ScenarioRules is what package scenario needs to read a scripted game.
type ScenarioRules interface {
	// NewSetup is a pointer that a scenario's own keys (the cast) are decoded into, by its json tags.
	NewSetup() Setup
	// Notation gives the order of a verb's arguments in a scenario, as words from: target, targets, cards, name,
	// number, text. "name cards target" reads `cast bolt 7c Troll`. Missing arguments are left for Check to refuse,
	// and key=value goes to Command.Set.
	Notation(verb string) (pattern string, known bool)
}

// Setup is a position written in a scenario.
type Setup interface {
	Arrange(with Arrangement, env *Env) (State, error)
}

// LabRules is what the balance lab needs to try fights and count chances away from any table.
type LabRules interface {
	// SetUpFight seats a party and its foes, each written in the game's shorthand, ready for Simulable.Restart.
	SetUpFight(party, foes []string, options Options) (State, error)
	// Curve is the exact chance of an attempt at each difficulty.
	Curve(attempt Attempt) (Curve, error)
}

// SceneRules is what a prepared scene needs to know of the game's command that adds opponents.
type SceneRules interface {
	// FoeArg is the argument of that command which names a pack's entry.
	FoeArg() string
	// Excerpt is a pack of all the content that the command names, and whether all of it was found.
	Excerpt(add *Command) (pack any, whole bool)
	// Improvise makes the command name no entry, if it has enough numbers of its own.
	Improvise(add *Command) bool
}

// State is one game in progress. Only Do changes it.
type State interface {
	Data
	Referee
	Viewable
	Simulable
	Policy
	AdventureHost
	RealCardsHost
}

// Data is a state as plain data, which can be copied and saved at any moment.
type Data interface {
	// Shared is the part that every game has.
	Shared() *Core
	// Options must not be changed by the caller.
	Options() Options
	// Roster lists the characters in cast order.
	Roster() []Member
	// Piles visits every pile but the deck and discards, with who may see it: Everyone, Nobody, GM or a character.
	Piles(visit func(pile *card.Pile, seenBy ID))
	// HandOf is the cards that a character could keep for defence, even if some are not in the hand at this moment.
	HandOf(id ID) card.Pile
	Clone() State
	// CopyFrom makes the state equal to another of the same game, reusing its own memory.
	CopyFrom(from State)
	Save() (Saved, error)
}

// Referee judges commands, carries them out, and says whose move it is.
type Referee interface {
	// Check says why a command is illegal, or nil. Call it through the package's Check.
	Check(cmd *Command) *Refusal
	// Do carries out a command that Check accepts, and everything automatic after it. It keeps no slice of cmd.
	Do(cmd *Command, env *Env)

	// Waiting depends on public facts alone.
	Waiting() Wait
	// Orders lists the standing orders that matter to a character.
	Orders(actor ID) []Option
	// Standing is the answer that an awaited character's orders give without asking; a missing order has its default.
	// Whether there is one depends on public facts alone.
	Standing(actor ID, orders Options) (Command, bool)
	// Automatic is the command that moves play on when nobody has anything to decide, which a table with automatic
	// flow plays by itself. It depends on public facts alone. It never ends a fight, nor goes on with one that is over.
	Automatic() (Command, bool)
	// Fallback is a cautious legal command for any awaited character: what is played for someone who is away.
	// In a window it is the pass.
	Fallback(actor ID) (Command, bool)
	// Forced is the pass or only possible answer of an awaited character, which scenarios leave out.
	// It may depend on hidden cards, so a live table never uses it.
	Forced(actor ID) (Command, bool)
}

// Viewable describes a state, using only what the viewer may know.
type Viewable interface {
	View(viewer Viewer) View
	// Sheet is a character's details and the rarer moves that concern them. The GM's holds table-wide tools.
	Sheet(about ID, viewer Viewer) (Sheet, bool)
	// Preview describes a command, legal or half chosen, by an actor whom the viewer runs. Call it through PreviewOf.
	Preview(cmd *Command, viewer Viewer) Preview
	// Observe is a value for a scenario's expect, which sees everything: an int, bool, string, []string or card.Pile.
	// Who is Nobody for a key at the top.
	Observe(who ID, key string) (any, error)
}

// Simulable lets bots and the simulator play a state forward without knowing its rules.
type Simulable interface {
	// KnownTo is the state with a guess in place of each fact, cards aside, that is kept from an actor.
	// It is the state itself if there is none.
	KnownTo(actor ID) State
	// FitHiddenChoices rearranges cards that were just redealt for an actor, to fit the choices that others have
	// made face down.
	FitHiddenChoices(actor ID)
	// ReadFightStatus says how the fight stands, from public facts alone.
	ReadFightStatus(into *FightStatus)
	// Restart deals a position from LabRules.SetUpFight afresh and starts its fight.
	Restart(foesFirst bool, env *Env)
	// LeftOut names the powers in play that no bot uses, and that a simulation therefore leaves out.
	LeftOut() []string
}

// Policy is the game's quick bot. It reads no card that the actor's own character cannot see.
type Policy interface {
	// Quick plans a legal move by rules of thumb, allocating nothing in a fight once the plan has been used before.
	// There is one for everyone awaited. For anyone else there is one only if something is worth doing.
	Quick(actor ID, rng *Seeded, into *Plan) bool
	// Candidates adds the moves that an awaited actor might weigh in a fight. Some may be illegal.
	Candidates(actor ID, into *Plans)
	// Reason says in a sentence what speaks for a legal move.
	Reason(cmd *Command) string
}

// AdventureHost is what package adventure needs to stand in for the GM. The commands that it gives are the GM's.
type AdventureHost interface {
	Person(id ID) (Person, bool)
	// Vocabulary is the names that an adventure's file may use. Sizes are keys of the command that adds a foe.
	Vocabulary() (abilities, magic, items, sizes []string)
	Trained(hero ID, ability string) bool
	// Has is whether a hero has a spell, miracle or item.
	Has(hero ID, name string) bool
	// Unenforced is whether a hero's spell, miracle or item is magic that only a GM can give a use.
	Unenforced(hero ID, name string) bool
	// HasUpkeep is whether, by public facts, a hero has healing or prayers to see to between fights.
	HasUpkeep(hero ID) bool
	// AwaitingAnswer is someone whom the GM owes a true answer, or Nobody.
	AwaitingAnswer() ID

	CheckCommand(hero ID, ability string, difficulty int) Command
	// CheckOdds is the chance that the hero would pass a CheckCommand with their best card, if nobody reacts.
	// A hand that the viewer cannot see counts as any of the unseen cards.
	CheckOdds(cmd *Command, viewer Viewer) Odds
	StartFightCommand(ambush bool) Command
	AdvanceCommand(hero ID) Command
	// Ruling plans the GM's answer to a hero's try at an ability, if one is waiting.
	Ruling(plan *Plan) bool
}

// RealCardsHost is what package realdeck needs to play a game with real cards.
type RealCardsHost interface {
	// Holdings lists the same piles as Piles.
	Holdings() []Holding
	SourceOf(cmd *Command) CardSource
	// Interrupts is whether a verb is carried out at once, although another command waits for a card to be named.
	Interrupts(verb string) bool
	// AfterRecount fits play to a pile that has gained n cards, or lost them if n is negative.
	// The deck and the discards are Nobody's.
	AfterRecount(owner ID, n int, env *Env)

	// OrdersForRealHand rewords a character's orders, and StandingForRealHand is Standing with no look at their hand.
	OrdersForRealHand(offered []Option) []Option
	StandingForRealHand(actor ID, orders Options) (Command, bool)

	// Caption says what the one card of a command would do, and Worth orders cards as the rules do.
	Caption(cmd *Command, viewer Viewer) CardOption
	Worth(c card.Card) int
}

// CommonVerbHost is a state that takes the verbs which every game shares. Its Check, Do and Notation hand on any verb
// that is not the game's own, and after DoCommon it repairs the action in progress.
type CommonVerbHost interface {
	State
	// HasGM is false where the players are on their own.
	HasGM() bool
	// HandChanged is told of n cards that have just entered a hand, or left it if n is negative.
	HandChanged(id ID, n int, env *Env)
	SetAppearance(id ID, appearance Appearance)
	// PlayOut finishes an attack on a hero who is about to leave, giving each answer that is still awaited.
	PlayOut(id ID, env *Env)
	// Withdraw takes a hero's cards and their part in the action in progress. Rejoin deals them in again.
	Withdraw(id ID, env *Env)
	Rejoin(id ID, env *Env)
}

// The interfaces below are optional. A game that means to have one asserts so, for the compiler to check.

// OpeningFlipHost is a state whose play begins with a flip. With real cards that waits until someone can be asked
// for it.
type OpeningFlipHost interface {
	// ForgetOpeningFlip takes back the one that Rules.New has made.
	ForgetOpeningFlip()
	AwaitsOpeningFlip() bool
	MakeOpeningFlip(env *Env)
}

// TurnPlanner is a state in which enough is known of a coming turn to choose its commands ahead of time.
// Such a game also has its own moves, in GroupPlan, for aiming the opponents.
type TurnPlanner interface {
	// TurnPart is the part of the turn in progress that is to be played now. It is empty at any other moment.
	TurnPart() TurnPart
	// ImagineTurn is a copy of the state in which a character's next turn has come to a part, with nothing drawn
	// on the way. It is false if they will have no such part.
	ImagineTurn(actor ID, part TurnPart) (State, bool)
}
