package adventure

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

func TestModesFollowTheGamesOwn(t *testing.T) {
	rules := fixtures()
	var modes []string
	for _, m := range rules.Info().Modes {
		modes = append(modes, fmt.Sprint(m.ID, " ", m.Solo, " ", m.NoGM))
	}
	want(t, "modes", strings.Join(modes, ", "),
		"table  false, sample  false, solo-lesson tutorial true, solo-gate adventure true, solo-pit delve true, journal journal false")
	own := must(rules.New(engine.ModeSample, nil, &engine.Env{Chance: engine.NewSeeded(1)}))
	if _, bare := must(rules.Load(must(own.Save()))).(*suits.State); !bare {
		t.Error("a sample fight was wrapped")
	}
}

func TestChoicesRestOnThePartyAndItsPast(t *testing.T) {
	tb := started(t, "solo-gate", "warrior")
	want(t, "the preset", tb.Options()["untrained"], "cap")
	want(t, "the page", tb.page(), "The gate\nA gate, and a guard.\nIt rains.")
	want(t, "choices", fmt.Sprint(tb.labels(1)), "[Fight Search Climb Sense it]")
	stale := tb.find(1, "Fight")
	tb.tap(1, "Search")
	wantIn(t, tb.page(),
		"It rains.", "Warrior digs.", "Brass Key. It is warm.", "Warrior now has: Longsword", "+2", "takes 3 damage")
	want(t, "life", tb.life(1), 1)
	tb.tap(1, "Continue")
	if engine.Check(tb.State, &stale.Command) == nil {
		t.Error("a tap from an earlier scene was accepted")
	}
	tb.seat("priest", "mage")
	want(t, "choices", fmt.Sprint(tb.labels(1)), "[Fight Unlock it Preach Read the wall Climb Sense it]")
	tb.tap(1, "Unlock it")
	tb.tap(2, "Unlock it")
	want(t, "the page", tb.page(), "Inside\nDry at last.\nMuddy too.")
}

func TestBoldMarksComeInPairs(t *testing.T) {
	spans := string(must(json.Marshal(emphasised("Play **one** card, 2 ** 3"))))
	want(t, "spans", spans, `[{"text":"Play "},{"text":"one","strong":true},{"text":" card, 2 ** 3"}]`)
}

func TestVotes(t *testing.T) {
	tb := started(t, "solo-gate", "warrior", "priest")
	tb.tap(2, "Preach")
	want(t, "awaited", fmt.Sprint(tb.Waiting().Who), "[1]")
	wantIn(t, tb.find(1, "Preach").Hint, "Chosen by Priest")
	tb.tap(1, "Fight")
	want(t, "after a tie", tb.Scene, "inside")

	tb = started(t, "solo-gate", "warrior", "rogue", "mage")
	tb.tap(1, "Search")
	tb.tap(2, "Fight")
	tb.tap(3, "Fight")
	want(t, "after a majority", tb.Scene, "brawl")

	tb = started(t, "solo-gate", "warrior", "rogue")
	tb.tap(1, "Fight")
	tb.play(engine.Command{Actor: engine.GM, Verb: VerbSeated, Targets: []engine.ID{1}})
	want(t, "once the other has gone", tb.Next, "brawl")
}

func TestCompanionsPrayButNeverVote(t *testing.T) {
	tb := newTable(t, fixtures(), "solo-gate", 1)
	want(t, "awaited at an empty table", len(tb.Waiting().Who), 0)
	tb.seat("warrior")
	tb.tap(1, "Take a Priest")
	begin := tb.find(1, "Set out as a party of 2")
	tb.play(begin.Command)
	tb.quick(engine.GM)
	want(t, "awaited", fmt.Sprint(tb.Waiting().Who), "[2 1]")
	want(t, "a bot's choices", len(tb.labels(2)), 0)
	tb.play(tb.find(1, "Fight").Command)
	want(t, "next", tb.Next, "brawl")
	tb.playBots()
	want(t, "prayers left to say", tb.HasUpkeep(2), false)
}

func TestACheckGoesToTheBestHero(t *testing.T) {
	tb := started(t, "solo-gate", "warrior", "mage")
	tb.tap(2, "Climb")
	tb.tap(1, "Climb")
	want(t, "with nobody trained", fmt.Sprint(tb.Waiting().Who), "[2]")

	tb = started(t, "solo-gate", "warrior")
	rogue := map[string]string{"class": "rogue"}
	tb.play(engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: "Wren", Args: rogue})
	want(t, "hint", tb.find(1, "Climb").Hint, "Climbing: Wren must beat 4")

	tb = started(t, "solo-gate", "warrior")
	tb.tap(1, "Climb")
	tb.play(engine.Command{Actor: engine.GM, Verb: "cancel"})
	tb.playBots()
	tb.tap(1, "Give up", "Continue")
	want(t, "after giving up", tb.Scene, "brawl")

	tb = started(t, "solo-gate", "warrior")
	tb.tap(1, "Sense it", "Continue")
	want(t, "after magic that nobody has", tb.Scene, "brawl")
}

func TestALostFightMovesTheStoryOn(t *testing.T) {
	tb := started(t, "solo-gate", "warrior", "rogue")
	for range 2 {
		tb.tap(1, "Fight")
		tb.tap(2, "Fight")
	}
	want(t, "foes", len(tb.Roster()), 4)
	want(t, "hits", must(tb.Observe(3, "hits")), any(2))
	for _, id := range []engine.ID{1, 2} {
		tb.play(engine.Command{Actor: engine.GM, Verb: "kill", Targets: []engine.ID{id}})
	}
	tb.playBots()
	want(t, "the page, until it is turned", tb.Scene, "brawl")
	tb.tap(1, "Continue")
	tb.tap(2, "Continue")
	got := fmt.Sprintln(tb.Scene, tb.LostFight, len(tb.Roster()), tb.life(1))
	want(t, "scene, fight lost, cast and life", got, "cell brawl 2 2\n")
}

func TestAHumanGMRunsTheSameStepsAndSeesTheSecrets(t *testing.T) {
	tb := started(t, "solo-gate", "warrior")
	wantIn(t, tb.role(engine.GM).Prompt.Text.String(), "Let them dither.", "The guard is asleep.", "climbing 4")
	seen := string(must(json.Marshal(tb.View(engine.Viewer{Runs: []engine.ID{1}}))))
	if strings.Contains(seen, "asleep") || strings.Contains(seen, "dither") {
		t.Errorf("a player sees %s", seen)
	}
	tb.play(tb.find(1, "Fight").Command)
	for _, m := range tb.role(engine.GM).Moves {
		want(t, m.Label+" is primary", m.Primary, m.Command.Verb == VerbProceed && m.Group == engine.GroupFlow)
	}
	tb.play(engine.Command{Actor: engine.GM, Verb: VerbJump, Name: "cell"})
	want(t, "scene", tb.Scene, "cell")
}

func TestScryingGetsTheScenesTruthAndIdleMagicIsMarked(t *testing.T) {
	tb := started(t, "solo-gate", "mage")
	want(t, "label", tb.find(1, "Witchlight").Label, "Witchlight (see the choices)")
	tb.State.State.(*suits.State).Cast[0].Visions = 1
	tb.tap(1, "Ask the GM")
	wantIn(t, tb.last().Lines[0].String(), "The guard is asleep.")
	tb.tap(1, "Fight")
	want(t, "label", tb.find(1, "Witchlight").Label, "Witchlight (no use here)")
}

func TestATutorialStartsWithACardToPlay(t *testing.T) {
	for seed := range uint64(60) {
		tb := newTable(t, fixtures(), "solo-lesson", seed)
		wantIn(t, tb.page(), "The cards are arranged")
		want(t, "coach", tb.View(engine.Viewer{Runs: []engine.ID{1}}).Coach.String(), "Play the club.")
		tb.play(engine.Command{Actor: 1, Verb: "play", Cards: must(card.ParsePile("8c"))})
		tb.tap(1, "Continue")
		got := fmt.Sprint(tb.Scene, " ", must(tb.Observe(1, "hand")), engine.CheckCards(tb.State))
		want(t, "scene and hand", got, "lifted Qh 3s 5d 2d <nil>")
		tb.tap(1, "Go on to The Gate", "Set out alone")
		want(t, "carrying on", tb.Scene+" "+tb.hero().Name, "gate Bran")
	}
}

func TestADelveGrowsHarderAndKeepsTheBestScore(t *testing.T) {
	tb := started(t, "solo-pit", "warrior")
	score := 0
	for _, difficulty := range []int{19, 19, 19, 20, 20, 20, 20} {
		wantIn(t, tb.find(1, "Leap").Hint, fmt.Sprint("must beat ", difficulty))
		score += tb.Room.Rank()
		tb.tap(1, "Walk", "Go deeper")
	}
	score += tb.Room.Rank()
	tb.tap(1, "Walk", "Turn back")
	want(t, "best", tb.Best, score)
	tb.tap(1, "Play it again", "Set out alone", "Walk", "Go deeper", "Fall")
	want(t, "phase", tb.View(engine.Viewer{}).Phase, fmt.Sprint("Room 2 · score 0 · best ", score))
}

func TestASavedStoryNeedsNoFile(t *testing.T) {
	tb := started(t, "solo-gate", "priest")
	tb.State = must(Wrap(must(pack.Builtin(suits.Game))).Load(must(tb.Save()))).(*State)
	tb.tap(1, "Preach")
	want(t, "scene", tb.Scene, "inside")
}

func TestTheOracleLeavesTheGameAlone(t *testing.T) {
	tb := newTable(t, fixtures(), ModeJournal, 1)
	tb.tap(engine.GM, "Play a Mage")
	before := string(must(tb.Save()).State)
	tb.tap(engine.GM, "A person")
	want(t, "prompt", tb.last().Lines[1].String(), "A ferryman in debt")
	tb.play(engine.Command{Actor: engine.GM, Verb: VerbOracle, Name: "likely", Text: "Is it locked?"})
	want(t, "question", tb.last().Head.String(), "Is it locked?")
	want(t, "the game", string(must(tb.Save()).State), before)

	for i, suits := range []int{2, 3, 1} {
		answers := map[string]int{}
		for c := card.Card(1); c <= card.PackSize; c++ {
			answers[likelihoods[i].answer(c)]++
		}
		got := fmt.Sprint(answers["Yes, but…"], answers["Yes"], answers["Yes, and…"], answers["No"])
		want(t, likelihoods[i].Value, got, fmt.Sprint(3*suits, 7*suits, 3*suits, 7*(4-suits)))
	}
}

func TestAStepThatTheGameRefusesIsReported(t *testing.T) {
	tb := playing(t, unchecked("{id: a, give: Spork, next: out}"), "warrior")
	wantIn(t, fmt.Sprint(tb.events), "The story skips a step.")
	want(t, "the scene", tb.Scene, "out")
}

func TestAFoeWhosePackIsGoneIsNamed(t *testing.T) {
	tb := started(t, "solo-gate", "warrior")
	story := must(tb.Save())
	for id, doc := range story.Content {
		story.Content[id] = []byte(strings.ReplaceAll(string(doc), `"foe":"Goblin"`, `"foe":"Mire Hound"`))
	}
	tb.State = must(Wrap(must(pack.Builtin(suits.Game))).Load(story)).(*State)
	tb.tap(1, "Fight", "Fight")
	wantIn(t, fmt.Sprint(tb.events), "Mire Hound is left out")
}
