package enginetest

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// game is one random game.
type game struct {
	Config
	seed    int
	rng     *engine.Seeded
	mode    string
	options engine.Options

	state engine.State
	// saved is the state after the latest command.
	saved   engine.Saved
	played  map[string]int
	history []string
	// verbs lists those played in this game.
	verbs []string
	// trying is the command that a check is trying, for the report.
	trying *engine.Command
}

func (g *game) run() {
	g.start()
	steps := gameSteps
	// A crowd reaches D2 and D4, but its views are slow.
	if g.seed%12 == 6 {
		g.addCast(engine.MaxCast/2, engine.MaxCast)
		steps /= 6
	} else if len(g.state.Roster()) == 0 {
		g.addCast(between(1, 5, g.rng), between(1, 3, g.rng))
	}
	checks := []func([]engine.Move){
		g.checkListed, g.checkMalformed, g.checkSecrets, g.checkAutomaticAnswers, g.checkSecrets, g.checkOverrides,
	}
	for step := range steps {
		view := g.state.View(Everyone(g.state))
		moves := append(Moves(view), g.sheetMoves()...)
		g.checkAwaited(g.state, view)
		checkZones(view)
		checkAbsent(g.state, view)
		checks[step%len(checks)](moves)
		cmd := g.choose(moves)
		g.play(&cmd)
	}
}

func (g *game) start() {
	info := g.Rules.Info()
	// Half of the games are at an empty table, where the cast is random.
	g.mode = info.Modes[0].ID
	if g.seed%2 == 1 {
		g.mode = info.Modes[(g.seed/2+1)%len(info.Modes)].ID
	}
	g.options = RandomOptions(info.Options, g.rng)
	var err error
	g.state, err = g.Rules.New(g.mode, maps.Clone(g.options), newEnv(uint64(g.seed), new([]engine.Event)))
	if err != nil {
		failf("the game cannot start: %v", err)
	}
	checkCardsConserved(g.state)
	g.saved = save(g.state)
}

// addCast brings in heroes and then opponents, for as long as there is room.
func (g *game) addCast(heroes, foes int) {
	for range heroes {
		if cmd, fits := g.join(); fits {
			g.play(&cmd)
		}
	}
	moves := Moves(g.state.View(engine.Viewer{Runs: []engine.ID{engine.GM}}))
	for range foes {
		if cmd, fits := g.addFoe(moves); fits {
			g.play(&cmd)
		}
	}
}

func (g *game) join() (engine.Command, bool) {
	class := pickOne(g.Rules.Catalog().Classes, g.rng)
	name := engine.FreeName(g.state.Roster(), pickOne(slices.Concat(class.Names, words), g.rng), false)
	cmd := engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: name, Args: map[string]string{"class": class.ID}}
	r := engine.Check(g.state, &cmd)
	// A mode with no GM may have only so many places.
	limited := slices.ContainsFunc(g.Rules.Info().Modes, func(m engine.Mode) bool { return m.ID == g.mode && m.NoGM })
	hasRoom := !limited && len(g.state.Roster()) < engine.MaxCast
	if r != nil && r.Rule != "D4" && hasRoom {
		failf("a hero may join at any moment, but %s is refused: %v", encode(cmd), r)
	}
	return cmd, r == nil
}

// addFoe fills in the GroupFoe move from the catalogue, or at random.
func (g *game) addFoe(moves []engine.Move) (engine.Command, bool) {
	i := slices.IndexFunc(moves, func(m engine.Move) bool { return m.Group == engine.GroupFoe })
	if i < 0 {
		return engine.Command{}, false
	}
	cmd := Fill(&moves[i], g.rng)
	if foes := g.Rules.Catalog().Foes; len(foes) > 0 && !oneIn(3, g.rng) {
		cmd = moves[i].Default()
		foe := pickOne(foes, g.rng)
		for key, value := range foe.Values {
			if err := cmd.Set(key, value); err != nil {
				failf("the catalogue's %s: %v", foe.Name, err)
			}
		}
		hasRoom := len(g.state.Roster()) < engine.MaxCast/2
		if r := engine.Check(g.state, &cmd); r != nil && !r.Busy && r.Rule != "D4" && hasRoom {
			failf("the catalogue's %s cannot be added: %v", foe.Name, r)
		}
	}
	return cmd, engine.Check(g.state, &cmd) == nil
}

func (g *game) sheetMoves() []engine.Move {
	viewer := Everyone(g.state)
	about := pickOne(viewer.Runs, g.rng)
	sheet, found := g.state.Sheet(about, viewer)
	if !found && about != engine.GM {
		failf("character %d has no sheet", about)
	}
	return sheet.Moves
}

// choose is a legal command: mostly a listed move, and sometimes what else a table sends.
func (g *game) choose(moves []engine.Move) engine.Command {
	if cmd, found := g.interrupt(moves); found {
		return cmd
	}
	if awaited := g.state.Waiting().Who; len(awaited) > 0 && oneIn(6, g.rng) {
		actor := pickOne(awaited, g.rng)
		if cmd, found := g.state.Standing(actor, RandomOptions(g.state.Orders(actor), g.rng)); found {
			return cmd
		}
		if cmd, found := g.state.Fallback(actor); found && oneIn(3, g.rng) {
			return cmd
		}
	}
	if cmd, found := PickLegal(g.state, moves, g.rng); found {
		return cmd
	}
	if awaited := g.state.Waiting().Who; len(awaited) > 0 {
		cmd, _ := g.state.Fallback(awaited[0])
		return cmd
	}
	cmd, fits := g.join()
	if !fits {
		failf("nobody can do anything")
	}
	return cmd
}

// interrupt changes the cast or the options, at any moment. It does so sooner if a side has nobody standing.
func (g *game) interrupt(moves []engine.Move) (engine.Command, bool) {
	roster := g.state.Roster()
	var heroes, foes int
	for _, character := range g.state.View(engine.Viewer{}).Cast {
		if character.Out {
			continue
		}
		if character.Foe {
			foes++
		} else {
			heroes++
		}
	}
	switch {
	case oneIn(80, g.rng), heroes == 0 && oneIn(3, g.rng):
		return g.join()
	case foes == 0 && oneIn(6, g.rng):
		return g.addFoe(moves)
	case len(roster) > 0 && oneIn(80, g.rng):
		return leave(pickOne(roster, g.rng).ID), true
	case oneIn(60, g.rng):
		options := RandomOptions(g.Rules.Info().Options, g.rng)
		cmd := engine.Command{Actor: engine.GM, Verb: engine.VerbOptions, Args: options}
		return cmd, engine.Check(g.state, &cmd) == nil
	}
	return engine.Command{}, false
}

func leave(id engine.ID) engine.Command {
	return engine.Command{Actor: engine.GM, Verb: engine.VerbLeave, Targets: []engine.ID{id}}
}

// newEnv has chance from a seed, and keeps events if it is given somewhere to.
func newEnv(seed uint64, events *[]engine.Event) *engine.Env {
	e := &engine.Env{Chance: engine.NewSeeded(seed)}
	if events != nil {
		e.OnEvent = func(event engine.Event) { *events = append(*events, event) }
	}
	return e
}

func (g *game) newSeed() uint64 { return uint64(g.rng.IntN(1 << 30)) }

// play carries out a command on the game, on a silent clone and on a reloaded copy, which must all agree.
func (g *game) play(cmd *engine.Command) {
	g.checkUnchanged("viewing, previewing or checking")
	g.history = append(g.history, encode(cmd))
	g.played[cmd.Verb]++
	g.verbs = append(g.verbs, cmd.Verb)
	seed := g.newSeed()
	clone := g.state.Clone()
	var events []engine.Event
	own := copyOf(cmd)
	mustPlay(g.state, &own, newEnv(seed, &events))
	clear(own.Targets)
	clear(own.Cards)
	clear(own.Args)
	checkCardsConserved(g.state)
	before := g.saved
	g.saved = save(g.state)
	mustSaveAlike("a clone changed along with its original, or was not like it", before, save(clone))
	g.checkEvents(clone, cmd, events)

	mustPlay(clone, cmd, newEnv(seed, nil))
	mustSaveAlike("a clone with no log played differently, or Do kept a slice of its command", g.saved, save(clone))
	if oneIn(4, g.rng) {
		g.checkReload(before, cmd, seed, events)
	}
}

func (g *game) checkReload(before engine.Saved, cmd *engine.Command, seed uint64, events []engine.Event) {
	loaded, err := g.Rules.Load(before)
	if err != nil {
		failf("the game before this command cannot be loaded: %v", err)
	}
	mustSaveAlike("saving and loading changed the game", before, save(loaded))
	var again []engine.Event
	mustPlay(loaded, cmd, newEnv(seed, &again))
	mustSaveAlike("a loaded game played differently", g.saved, save(loaded))
	mustEqual("a loaded game told other events", events, again)
	viewer := g.randomSeat()
	mustEqual("a loaded game looks different", g.state.View(viewer), loaded.View(viewer))
}

func mustPlay(s engine.State, cmd *engine.Command, env *engine.Env) {
	if r := engine.Play(s, cmd, env); r != nil {
		failf("%s should be legal, but: %v", encode(cmd), r)
	}
}

func checkCardsConserved(s engine.State) {
	if err := engine.CheckCards(s); err != nil {
		failf("cards are not conserved: %v", err)
	}
}

func (g *game) checkUnchanged(by string) {
	mustSaveAlike(by+" changed the game", g.saved, save(g.state))
}

func copyOf(cmd *engine.Command) engine.Command {
	own := *cmd
	own.Targets = slices.Clone(cmd.Targets)
	own.Cards = slices.Clone(cmd.Cards)
	own.Args = maps.Clone(cmd.Args)
	return own
}
