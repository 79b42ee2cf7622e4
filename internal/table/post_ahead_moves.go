package table

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// viewWithOrders is the game's view with what a seat has settled ahead of time: the cards that it keeps, and by post
// the moves that lay out its coming turns.
func (p *snapshot) viewWithOrders(viewer engine.Viewer) engine.View {
	view := p.game.View(viewer)
	p.showKeptCards(p.game, &view, viewer)
	if !p.room.playsByPost() {
		return view
	}
	fight := p.fightStatus()
	for i := range view.Roles {
		role := &view.Roles[i]
		id := role.Actor
		if id == engine.GM || p.isAwaited(id) || p.checkMayLayOut(id, fight) != nil {
			continue
		}
		if slices.ContainsFunc(p.room.Held, func(h heldMove) bool { return h.waitsForAnswer(id) }) {
			role.Moves = withoutPrimary(role.Moves)
		}
		switch {
		case p.room.isGMsOpponent(id):
			role.Moves = slices.Concat(role.Moves, p.aimingMoves(id, fight))
		case !p.room.isSummoned(id) && !slices.ContainsFunc(role.Moves, isPrimary):
			role.Moves = slices.Concat(role.Moves, p.movesAhead(id, fight, &view, viewer))
		}
	}
	return view
}

func withoutPrimary(moves []engine.Move) []engine.Move {
	moves = slices.Clone(moves)
	for i := range moves {
		moves[i].Primary = false
		moves[i].Reason = ""
	}
	return moves
}

// aimingMoves lets the GM name the target of an opponent's next turn, in a game that has no such move of its own.
func (p *snapshot) aimingMoves(id engine.ID, fight *engine.FightStatus) []engine.Move {
	enemies := enemiesOf(id, fight)
	if p.turnPlanner() != nil || len(enemies) == 0 || turnsWaiting(p.room.turnsAhead(id)) > 0 {
		return nil
	}
	targets := engine.OneOf("Attack whom?", enemies...)
	// This spreads the opponents over the heroes, differently in each round.
	targets.Suggested = []engine.ID{enemies[(int(id)+fight.Round)%len(enemies)]}
	return []engine.Move{{
		Command: engine.Command{Actor: id, Verb: verbAhead}, Group: engine.GroupPlan, Targets: targets,
		Label: "Attack", Hint: "It takes its next turn by itself, and attacks this hero if it can.",
	}}
}

// movesAhead lists the ways to lay out a character's coming turns. One is primary until no more can be laid out.
func (p *snapshot) movesAhead(
	id engine.ID, fight *engine.FightStatus, view *engine.View, viewer engine.Viewer,
) []engine.Move {
	ahead := p.room.turnsAhead(id)
	mains := p.movesForPart(id, engine.MainPart, view, viewer)
	draws := slices.DeleteFunc(p.movesForPart(id, engine.DrawPart, view, viewer), func(draw engine.Move) bool {
		// What can be done at either step is not the draw step's choice.
		return slices.ContainsFunc(mains, func(main engine.Move) bool { return main.Label == draw.Label })
	})
	if turnsWaiting(ahead) > 0 || !p.suggestsPlainAttack(id, draws, mains) {
		mains = withoutPrimary(mains)
	}
	if len(draws) == 1 {
		draws = nil
	}
	draws = withoutPrimary(draws)
	for i := range draws {
		draws[i].Label = engine.Say("First: %v", draws[i].Label).String()
	}
	allowed := turnsAllowed(fight.Round)
	fightOn := fightOnMoves(id, allowed-chosenTurns(ahead), fight)
	needsMore := turnsWaiting(ahead) < allowed && !slices.ContainsFunc(mains, isPrimary)
	if needsMore {
		fightOn[0].Primary = true
		fightOn[0].Reason = "Plan ahead: your next turn is taken as suggested, and nobody waits for you."
	}
	if main := slices.IndexFunc(mains, isPrimary); main >= 0 {
		mains[main].Reason = "Lay out your next turn now, and nobody has to wait for you."
	}
	return slices.Concat(mains, fightOn, draws)
}

// suggestsPlainAttack reports whether the suggested turn is the usual draw, and then a move at a target. Whether any
// other turn is best depends on what happens before it, so it is better chosen when it comes.
func (p *snapshot) suggestsPlainAttack(id engine.ID, draws, mains []engine.Move) bool {
	main := slices.IndexFunc(mains, isPrimary)
	if main < 0 || mains[main].Targets == nil {
		return false
	}
	draw := slices.IndexFunc(draws, isPrimary)
	if draw < 0 {
		return true
	}
	imagined, _ := p.turnPlanner().ImagineTurn(id, engine.DrawPart)
	plain, _ := imagined.Fallback(id)
	return draws[draw].Command.Verb == plain.Verb
}

// fightOnMoves offers to take as many turns as may be as suggested, or just one.
func fightOnMoves(id engine.ID, most int, fight *engine.FightStatus) []engine.Move {
	var moves []engine.Move
	for _, turns := range slices.Compact([]int{most, min(most, 1)}) {
		if turns == 0 {
			continue
		}
		moves = append(moves, engine.Move{
			Command: engine.Command{Actor: id, Verb: verbAhead, Number: turns},
			Group:   engine.GroupAction,
			Label:   engine.Say("Fight on for %v", text.Count(turns, "turn")).String(),
			Hint:    "When a turn comes, it is taken as suggested. Pick an enemy to go for, or leave that open.",
			Targets: &engine.TargetChoice{Label: "Against whom?", Options: enemiesOf(id, fight), Max: 1},
		})
	}
	return moves
}

// actionsIn lists what a role could start at once, and without a word from the GM.
func actionsIn(role engine.Role) []engine.Move {
	return slices.DeleteFunc(slices.Clone(role.Moves), func(m engine.Move) bool {
		return m.Group != engine.GroupAction || m.Refusal != nil || len(m.Fields) > 0
	})
}

// movesForPart lists the game's own moves for a part of a character's next turn, made into moves that lay it out.
func (p *snapshot) movesForPart(
	id engine.ID, part engine.TurnPart, view *engine.View, viewer engine.Viewer,
) []engine.Move {
	planner := p.turnPlanner()
	if planner == nil {
		return nil
	}
	imagined, hasPart := planner.ImagineTurn(id, part)
	if !hasPart {
		return nil
	}
	then := engine.View{Roles: []engine.Role{roleAlone(imagined, id, viewer)}}
	p.showKeptCards(imagined, &then, viewer)
	moves := actionsIn(then.Roles[0])
	for i := range moves {
		m := &moves[i]
		m.Command.Decision = 0
		m.Command.Args = maps.Clone(m.Command.Args)
		_ = m.Command.Set(argAhead, string(part)) // only a number can be refused
		m.Decline = false
		if m.Cards != nil && m.Cards.Zone != "" {
			cards := *m.Cards
			cards.Zone = zoneHolding(view, id, cards.Options)
			m.Cards = &cards
		}
	}
	return moves
}

// zoneHolding is the zone of a character's that has just these cards now, which by their turn may be another.
func zoneHolding(view *engine.View, id engine.ID, options []engine.CardOption) string {
	isSameCard := func(shown engine.ShownCard, option engine.CardOption) bool {
		return shown.Card != card.None && shown.Card == option.Card
	}
	for _, character := range view.Cast {
		for _, zone := range character.Zones {
			if character.ID == id && slices.EqualFunc(zone.Cards, options, isSameCard) {
				return zone.ID
			}
		}
	}
	return ""
}

// previewAhead describes a command that would lay out a turn, for a viewer who runs its actor.
func (p *snapshot) previewAhead(cmd *engine.Command, viewer engine.Viewer) *engine.Preview {
	var preview engine.Preview
	ahead, err := p.aheadWith(cmd, viewer)
	if cmd.Verb == verbAhead {
		preview.Button = p.room.describeSuggestedTurns(ahead.Suggested, ahead.Target)
	} else if imagined, plain, unfit := p.imagineFor(cmd); unfit == nil {
		preview.Cards = engine.PreviewOf(imagined, &plain, viewer).Cards
	}
	chosen := ahead.Main
	if engine.TurnPart(cmd.Args[argAhead]) == engine.DrawPart {
		chosen = ahead.Draw
	}
	switch {
	case err != nil:
		preview.Button = nil
		preview.Refusal = &fault.Of(err).Refusal
	case cmd.Verb != verbAhead:
		preview.Button = engine.Say("Next turn · %v", p.room.describePart(chosen))
	}
	return &preview
}
