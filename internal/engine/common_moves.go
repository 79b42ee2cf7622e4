package engine

import "strconv"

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
	move.Command.Actor, move.Command.Verb, move.Group = actor, verb, group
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

func (m *SheetMenu) byEither(verb string, move Move) {
	if m.viewer.CanRun(GM) {
		m.ByGM(verb, move)
	} else {
		m.ByCharacter(verb, move)
	}
}

// Common offers the common verbs. The hints finish those for a card gained and a card lost, with what the game makes of it.
func (m *SheetMenu) Common(gainHint, lossHint string) {
	who, found := m.s.Person(m.about)
	if !found {
		m.Override(VerbFlipCard, Move{Label: "Flip a card", Hint: "Everyone sees it, and it is discarded."})
		m.Override(VerbReshuffle, Move{Label: "Reshuffle", Hint: "The discards go back into the deck.", Rule: "D3"})
		return
	}
	m.conditions(&who)
	if who.Hand != nil {
		m.gains(gainHint)
		m.losses(&who, lossHint)
		m.showing(&who)
	}
	name, text := NameField("Name"), TextField("Description", "Everyone at the table can read it.")
	name.Default, text.Default = who.Name, who.Text
	m.byEither(VerbEdit, Move{
		Label: "Edit", Hint: "Name, portrait and description.",
		Fields: []Field{name, {Key: "face", Kind: FieldFace, Label: "Portrait", Default: who.Face}, text},
	})
	m.absences(&who)
	m.ByGM(VerbLeave, Move{Label: "Remove from the table", Hint: "Their cards are discarded, and their sheet is gone."})
}

func (m *SheetMenu) absences(who *Person) {
	offer := m.byEither
	sitOut := Move{Label: "Sit out", Hint: "Hand in the cards for now, so that nobody waits. Injuries are kept."}
	comeBack := Move{Label: "Return to play", Hint: "Be dealt in again. Injuries are kept."}
	if who.Fighting {
		offer = m.withLeave
		sitOut.Hint = "Hand in the cards for now, so that nobody waits. An attack on the hero is played out first."
	}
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

// withLeave offers a move to the GM, and to the character's player as a proposal.
func (m *SheetMenu) withLeave(verb string, move Move) {
	if m.viewer.CanRun(GM) {
		m.ByGM(verb, move)
	} else if m.viewer.CanRun(m.about) {
		move.Command = Command{Actor: GM, Verb: verb, Targets: []ID{m.about}}
		move.Group, move.Proposal = GroupSheet, true
		m.Moves = AppendOffer(m.Moves, m.s, move)
	}
}

func (m *SheetMenu) conditions(who *Person) {
	bonus := NumberField("bonus", "Bonus", -maxBonus, maxBonus, 0)
	bonus.Hint = "Below 0 it is a penalty. At 0 it is only a reminder."
	m.Override(VerbCondition, Move{Label: "Add a condition", Hint: "A named tag, with a bonus or penalty if you like.", Fields: []Field{
		NameField("Condition"), bonus,
		ChoiceField("to", "Counts in", []Choice{
			{Value: ToEverything, Label: "Everything"}, {Value: ToAttacks, Label: "Attacks"},
			{Value: ToDefences, Label: "Defences"}, {Value: ToChecks, Label: "Checks and contests"},
		}),
		ChoiceField("lasts", "Lasts", []Choice{{Value: lastsEncounter, Label: "This encounter"}, {Value: lastsOn, Label: "Until removed"}}),
	}})
	var held []Choice
	for _, c := range who.Status.Conditions {
		held = append(held, Choice{Value: c.Name, Label: c.Name, Hint: c.describe()})
	}
	m.Override(VerbEndCondition, Move{Label: "Remove a condition", Hint: "It stops counting at once.", Fields: []Field{ChoiceField("name", "Condition", held)}})
}

func (m *SheetMenu) gains(hint string) {
	m.Override(VerbDealCard, Move{
		Label: "Deal cards", Hint: "From the deck, face down." + hint, Fields: []Field{NumberField("number", "How many", 1, maxDealt, 1)},
	})
	m.Override(VerbGiveCard, Move{Label: "Give a discard", Hint: "The card that you pick." + hint, Cards: anyOf(m.s.Shared().Deck.Discards, 1)})
}

func (m *SheetMenu) losses(who *Person, hint string) {
	loss := func(verb, label, fate string, fields ...Field) {
		move := Move{Label: label, Hint: "A card picked by chance " + fate + hint, Fields: fields}
		if m.viewer.CanSee(who.ID) {
			move.Hint, move.Cards = "A card that you pick, or one by chance, "+fate+hint, anyOf(*who.Hand, 0)
		}
		m.Override(verb, move)
	}
	loss(VerbTakeCard, "Take a card", "goes back into the deck unseen.")
	loss(VerbDiscardCard, "Discard a card", "is discarded face up.")
	var receivers []Choice
	for _, member := range m.s.Roster() {
		if to, _ := m.s.Person(member.ID); to.ID != who.ID && to.checkRoom(1) == nil {
			receivers = append(receivers, Choice{Value: strconv.Itoa(int(to.ID)), Label: to.Name})
		}
	}
	loss(VerbMoveCard, "Move a card", "goes to someone else’s hand.", ChoiceField(argTo, "To whom", receivers))
}

func (m *SheetMenu) showing(who *Person) {
	var others []ID
	for _, member := range m.s.Roster() {
		if !member.Absent {
			others = append(others, member.ID)
		}
	}
	m.ByCharacter(VerbShow, Move{
		Label: "Show a card to someone", Hint: "The others learn only that you showed one.",
		Targets: OneOf("Show it to whom?", append(others, GM)...), Cards: anyOf(*who.Hand, 1),
	})
	m.ByCharacter(VerbShow, Move{Label: "Show a card to everyone", Hint: "It stays in your hand.", Cards: anyOf(*who.Hand, 1)})
}
