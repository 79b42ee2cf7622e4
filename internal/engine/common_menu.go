package engine

import (
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// SheetMenu gathers the possible moves on one character's Sheet, or the GM's.
type SheetMenu struct {
	Moves  []Move
	s      CommonVerbHost
	about  ID
	viewer Viewer
}

func NewSheetMenu(s CommonVerbHost, about ID, viewer Viewer) *SheetMenu {
	return &SheetMenu{s: s, about: about, viewer: viewer}
}

func (m *SheetMenu) offer(actor ID, group, verb string, move Move) {
	if !m.viewer.CanRun(actor) {
		return
	}
	move.Command.Actor = actor
	move.Command.Verb = verb
	move.Group = group
	if actor != m.about {
		move.Command.Targets = []ID{m.about}
	}
	m.Moves = AppendOffer(m.Moves, m.s, move)
}

// Override offers the GM an override on whoever the sheet is about.
func (m *SheetMenu) Override(verb string, move Move) { m.offer(GM, GroupOverride, verb, move) }

// ByGM offers the GM an ordinary move on the character.
func (m *SheetMenu) ByGM(verb string, move Move) { m.offer(GM, GroupSheet, verb, move) }

// ByCharacter offers a move of the character's own.
func (m *SheetMenu) ByCharacter(verb string, move Move) { m.offer(m.about, GroupSheet, verb, move) }

func (m *SheetMenu) byGMOrCharacter(verb string, move Move) {
	if m.viewer.CanRun(GM) {
		m.ByGM(verb, move)
	} else {
		m.ByCharacter(verb, move)
	}
}

// byGMOrProposal offers a move to the GM, and to the character's player as one to ask the GM for.
func (m *SheetMenu) byGMOrProposal(verb string, move Move) {
	if m.viewer.CanRun(GM) {
		m.ByGM(verb, move)
	} else if m.viewer.CanRun(m.about) {
		move.Command = Command{Actor: GM, Verb: verb, Targets: []ID{m.about}}
		move.Group = GroupSheet
		move.Proposal = true
		m.Moves = AppendOffer(m.Moves, m.s, move)
	}
}

// Common offers the common verbs. gainHint and lossHint say what gaining and losing a card mean in this game, and are
// added to the hints of the moves that do so.
func (m *SheetMenu) Common(gainHint, lossHint string) {
	who, found := m.s.Person(m.about)
	if !found {
		m.Override(VerbFlipCard, Move{Label: "Flip a card", Hint: "Everyone sees it, and it is discarded."})
		m.Override(VerbReshuffle, Move{Label: "Reshuffle", Hint: "The discards go back into the deck.", Rule: "D3"})
		return
	}
	m.offerConditions(&who)
	if who.Hand != nil {
		m.offerCardGains(gainHint)
		m.offerCardLosses(&who, lossHint)
		m.offerShow(&who)
	}
	m.offerEdit(&who)
	m.offerSittingOut(&who)
	m.ByGM(VerbLeave, Move{Label: "Remove from the table", Hint: "Their cards are discarded, and their sheet is gone."})
}

func (m *SheetMenu) offerEdit(who *Person) {
	name := NameField("Name")
	name.Default = who.Name
	face := Field{Key: "face", Kind: FieldFace, Label: "Portrait", Default: who.Face}
	description := TextField("Description", "Everyone at the table can read it.")
	description.Default = who.Text
	m.byGMOrCharacter(VerbEdit, Move{
		Label: "Edit", Hint: "Name, portrait and description.", Fields: []Field{name, face, description},
	})
}

func (m *SheetMenu) offerSittingOut(who *Person) {
	offer := m.byGMOrCharacter
	if who.Fighting || isInAction(m.s, who.ID) {
		offer = m.byGMOrProposal
	}
	sitOut := Move{Label: "Sit out", Hint: "Hand in the cards for now, so that nobody waits. Injuries are kept."}
	if who.Fighting {
		sitOut.Hint = "Hand in the cards for now, so that nobody waits. An attack on the hero is played out first."
	}
	comeBack := Move{Label: "Return to play", Hint: "Be dealt in again. Injuries are kept."}
	if who.Status.LeftWith != nil {
		comeBack.Hint = "Be dealt as many cards as were handed in."
	}
	offer(VerbSitOut, sitOut)
	offer(VerbReturn, comeBack)
	offer(VerbRetire, Move{
		Label: "Retire", Hint: "Leave the story for good. The sheet stays, and only the GM can reverse it.",
		Fields: []Field{TextField("How does their story end?", "It goes in the log. You can leave it empty.")},
	})
}

func (m *SheetMenu) offerConditions(who *Person) {
	bonus := NumberField("bonus", "Bonus", -maxBonus, maxBonus, 0)
	bonus.Hint = "Below 0 it is a penalty. At 0 it is only a reminder."
	countsIn := ChoiceField("to", "Counts in", []Choice{
		{Value: ToEverything, Label: "Everything"}, {Value: ToAttacks, Label: "Attacks"},
		{Value: ToDefences, Label: "Defences"}, {Value: ToChecks, Label: "Checks and contests"},
	})
	lasts := ChoiceField("lasts", "Lasts", []Choice{
		{Value: lastsEncounter, Label: "This encounter"}, {Value: lastsUntilRemoved, Label: "Until removed"},
	})
	m.Override(VerbCondition, Move{
		Label: "Add a condition", Hint: "A named tag, with a bonus or penalty if you like.",
		Fields: []Field{NameField("Condition"), bonus, countsIn, lasts},
	})
	var present []Choice
	for _, c := range who.Status.Conditions {
		present = append(present, Choice{Value: c.Name, Label: c.Name, Hint: c.describe()})
	}
	m.Override(VerbEndCondition, Move{
		Label: "Remove a condition", Hint: "It stops counting at once.",
		Fields: []Field{ChoiceField("name", "Condition", present)},
	})
}

func (m *SheetMenu) offerCardGains(hint string) {
	m.Override(VerbDealCard, Move{
		Label: "Deal cards", Hint: "From the deck, face down." + hint,
		Fields: []Field{NumberField("number", "How many", 1, maxDealt, 1)},
	})
	m.Override(VerbGiveCard, Move{
		Label: "Give a discard", Hint: "The card that you pick." + hint, Cards: anyOf(m.s.Shared().Deck.Discards, 1),
	})
}

func (m *SheetMenu) offerCardLosses(who *Person, hint string) {
	offerLoss := func(verb, label, outcome string, fields ...Field) {
		move := Move{Label: label, Hint: "A card picked by chance " + outcome + hint, Fields: fields}
		if m.viewer.CanSee(who.ID) {
			move.Hint = "A card that you pick, or one by chance, " + outcome + hint
			move.Cards = anyOf(*who.Hand, 0)
		}
		m.Override(verb, move)
	}
	offerLoss(VerbTakeCard, "Take a card", "goes back into the deck unseen.")
	offerLoss(VerbDiscardCard, "Discard a card", "is discarded face up.")
	var receivers []Choice
	for _, member := range m.s.Roster() {
		if to, _ := m.s.Person(member.ID); to.ID != who.ID && to.checkRoom(1) == nil {
			receivers = append(receivers, Choice{Value: strconv.Itoa(int(to.ID)), Label: to.Name})
		}
	}
	offerLoss(VerbMoveCard, "Move a card", "goes to someone else’s hand.", ChoiceField(argTo, "To whom", receivers))
}

func (m *SheetMenu) offerShow(who *Person) {
	var audience []ID
	for _, member := range m.s.Roster() {
		if !member.Absent {
			audience = append(audience, member.ID)
		}
	}
	m.ByCharacter(VerbShow, Move{
		Label: "Show a card to someone", Hint: "The others learn only that you showed one.",
		Targets: OneOf("Show it to whom?", append(audience, GM)...), Cards: anyOf(*who.Hand, 1),
	})
	m.ByCharacter(VerbShow, Move{
		Label: "Show a card to everyone", Hint: "It stays in your hand.", Cards: anyOf(*who.Hand, 1),
	})
}

// anyOf is a choice of one card from a pile that the view does not show as a zone. Each face is listed once.
func anyOf(pile card.Pile, least int) *CardChoice {
	return From("", slices.Compact(slices.Sorted(slices.Values(pile))), least, 1)
}
