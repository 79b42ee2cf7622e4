package table

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/sim"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// These tests play whole fair fights in which everyone looks in once a day, and makes only the suggested moves.
// With DECKHAND_SOAK=1 and -v they print the figures that docs/by-post.md quotes.

var mostDays = map[string]int{"suits": 6, "showdown": 8}

// A fairFight is a party, and the opponents that the estimate grades as fair for it.
type fairFight struct {
	preset  string
	classes []string
	foes    []engine.Command
}

// A visitOrder arranges the players, who are in turn order and followed by the GM, for one day.
type visitOrder struct {
	name    string
	arrange func(people []*client, rng *rand.Rand)
}

// In both fixed orders the GM comes last, so that nobody can move on the day that the fight starts.
var visitOrders = []visitOrder{
	{"random", func(people []*client, rng *rand.Rand) {
		rng.Shuffle(len(people), func(i, j int) { people[i], people[j] = people[j], people[i] })
	}},
	{"with the turns", func([]*client, *rand.Rand) {}},
	{"against the turns", func(people []*client, _ *rand.Rand) { slices.Reverse(people[:len(people)-1]) }},
}

func isSoak() bool { return os.Getenv("DECKHAND_SOAK") == "1" }

// knownFairFight is one that docs/balance.md grades as fair. It saves the quick tests a search.
func knownFairFight(game string) fairFight {
	foes := engine.Command{Verb: engine.VerbAddFoe, Name: "Orc"}
	if game == "suits" {
		foes.Args = map[string]string{"count": "5", "toughness": "9", "hits": "4"}
		return fairFight{"tuned", []string{"warrior", "rogue", "mage", "priest"}, []engine.Command{foes}}
	}
	foes.Args = map[string]string{"count": "5", "hand": "3", "health": "2"}
	return fairFight{"tuned", []string{"thief", "fighter", "priest", "gunslinger"}, []engine.Command{foes}}
}

// fairFights makes some for each preset and size of party. Without the soak, it gives one in all.
func (f *fixture) fairFights(rng *rand.Rand) []fairFight {
	if !isSoak() {
		return []fairFight{knownFairFight(f.rules.Info().ID)}
	}
	var fights []fairFight
	for _, preset := range []string{"tuned", "as-written"} {
		for size := 3; size <= 5; size++ {
			for range 10 {
				fights = append(fights, f.fairFight(preset, size, rng))
			}
		}
	}
	return fights
}

func (f *fixture) fairFight(preset string, size int, rng *rand.Rand) fairFight {
	classes := f.rules.Catalog().Classes
	for {
		fight := fairFight{preset: preset}
		shuffled := rng.Perm(len(classes))
		for i := range size {
			fight.classes = append(fight.classes, classes[shuffled[i%len(classes)]].ID)
		}
		pt := f.newPostTable(wire.NewTable{Preset: preset}, fight.classes...)
		proposal, err := sim.Propose(f.Context(), f.rules, f.state().game.Clone(), sim.Fair, rng.Uint64())
		f.check(err)
		pt.everyoneLeaves()
		if proposal.Estimate.Grade == sim.Fair {
			fight.foes = proposal.Commands
			return fight
		}
	}
}

func (f *fixture) setUp(fight fairFight, flow string) *postTable {
	pt := f.newPostTable(wire.NewTable{Preset: fight.preset, Flow: flow}, fight.classes...)
	for _, foe := range fight.foes {
		foe.Actor = engine.GM
		foe.Decision = 0
		f.host.play(foe)
	}
	return pt
}

// visit makes a seat's suggested moves until there is none, and reports whether isOver came to hold.
func (c *client) visit(isOver func(*snapshot) bool) bool {
	now := &c.conn.table.snapshot
	for range 500 {
		m := c.findMove(isPrimary)
		if m == nil {
			return false
		}
		isHeld := c.play(m.Default()).Held
		// With the flow auto, a move that is held goes on being suggested.
		if isOver(now) || isHeld && !now.room.playsByPost() {
			return isOver(now)
		}
	}
	c.f.Fatalf("a visit never ends:\n%s", c.log())
	return false
}

// playDaily counts the days from the start of the fight, which is on the first, to the one on which isOver holds.
func (pt *postTable) playDaily(order visitOrder, rng *rand.Rand, isOver func(*snapshot) bool) int {
	byPost := pt.state().room.playsByPost()
	awaited := []string{pt.host.seat()}
	pt.everyoneLeaves()
	started := false
	for day := 1; day < 1000; day++ {
		people := append(slices.Clone(pt.players), pt.host)
		order.arrange(people, rng)
		for _, c := range people {
			pt.clock.advance(24 * time.Hour / time.Duration(len(people)))
			hasMoves := started && byPost || slices.Contains(awaited, c.update.Room.You)
			if !hasMoves {
				continue
			}
			c.open()
			over := c.visit(isOver)
			started = true
			awaited = c.conn.table.awaitedSeats()
			c.leave()
			if over {
				return day
			}
		}
	}
	pt.Fatal("the fight never ends")
	return 0
}

func TestAFairFightByPostEndsWithinTheWeek(t *testing.T) {
	eachGame(t, engine.ModeTable, func(f *fixture) {
		rng := rand.New(rand.NewPCG(1, 1))
		repeats := 1
		if isSoak() {
			repeats = 5
		}
		days := map[string][]int{}
		for _, fight := range f.fairFights(rng) {
			for _, order := range slices.Repeat(visitOrders, repeats) {
				hasEnded := func(p *snapshot) bool { return !p.isFighting() }
				taken := f.setUp(fight, wire.FlowPost).playDaily(order, rng, hasEnded)
				key := fmt.Sprintf("%s, %s, %d heroes", fight.preset, order.name, len(fight.classes))
				days[key] = append(days[key], taken)
				if taken > mostDays[f.rules.Info().ID] {
					f.Errorf("%s: %v against %+v took %d days", key, fight.classes, fight.foes, taken)
				}
			}
		}
		var lines []string
		for key, taken := range days {
			slices.Sort(taken)
			n := len(taken)
			const format = "%s: %d fights, median %d days, 90th percentile %d, worst %d"
			lines = append(lines, fmt.Sprintf(format, key, n, taken[n/2], taken[n*9/10], taken[n-1]))
		}
		slices.Sort(lines)
		for _, line := range lines {
			f.Log(line)
		}
	})
}

// A record adds up how some fights went for the party.
type record struct{ fights, won, life, lifeLeft int }

func (r record) winRate() float64 { return float64(r.won) / float64(r.fights) }

func (r record) String() string {
	const format = "%d fights, %.1f%% won, %.1f%% of the party’s life left"
	return fmt.Sprintf(format, r.fights, 100*r.winRate(), 100*float64(r.lifeLeft)/float64(r.life))
}

func (f *fixture) addFight(to *record, fight fairFight, flow string, rng *rand.Rand) {
	pt := f.setUp(fight, flow)
	if flow == wire.FlowPost {
		f.host.order(engine.GM, endingOrder.ID, orderAsk)
	}
	to.life += f.state().fightStatus().Life[engine.Heroes]
	var last *engine.FightStatus
	pt.playDaily(visitOrders[0], rng, func(p *snapshot) bool {
		last = p.fightStatus()
		return isDecided(last)
	})
	to.fights++
	to.lifeLeft += last.Life[engine.Heroes]
	if last.Life[engine.Foes] == 0 {
		to.won++
	}
}

func TestThePartyWinsAsOftenByPost(t *testing.T) {
	if !isSoak() {
		t.Skip("A win rate needs hundreds of fights: set DECKHAND_SOAK=1.")
	}
	eachGame(t, engine.ModeTable, func(f *fixture) {
		rng := rand.New(rand.NewPCG(1, 1))
		var auto, post record
		for _, fight := range slices.Repeat(f.fairFights(rng), 3) {
			f.addFight(&auto, fight, wire.FlowAuto, rng)
			f.addFight(&post, fight, wire.FlowPost, rng)
		}
		f.Logf("auto: %v", auto)
		f.Logf("post: %v", post)
		if post.winRate() < auto.winRate()-0.05 {
			f.Error("the party wins less often by post")
		}
	})
}

// playStoryDaily plays a story to its end, and gives the days that it took and those of its longest fight.
func (pt *postTable) playStoryDaily(rng *rand.Rand) (days, longestFight int) {
	people := append(slices.Clone(pt.players), pt.host)
	pt.everyoneLeaves()
	fightStarted := 0
	noteFight := func(c *client) {
		if fightStarted != 0 {
			longestFight = max(longestFight, days-fightStarted+1)
		}
		if c.sees().Game.Round == 0 {
			fightStarted = 0
		} else if fightStarted == 0 {
			fightStarted = days
		}
	}
	for days = 1; days < 200; days++ {
		visitOrders[0].arrange(people, rng)
		for _, c := range people {
			c.open()
			noteFight(c)
			for m := c.findMove(isPrimary); m != nil; m = c.findMove(isPrimary) {
				c.play(m.Default())
				noteFight(c)
			}
			if c.sees().Game.Prompt.Title == "The end" {
				return days, longestFight
			}
			c.leave()
			for !pt.neverWakes() {
				pt.wakeAfter(time.Minute)
			}
		}
	}
	pt.Fatal("the story never ends")
	return 0, 0
}

func TestAStoryWithNoGMIsPlayedByPost(t *testing.T) {
	if !isSoak() {
		t.Skip("It plays whole adventures: set DECKHAND_SOAK=1.")
	}
	eachGame(t, engine.ModeTable, func(f *fixture) {
		rng := rand.New(rand.NewPCG(1, 1))
		classes := f.rules.Catalog().Classes
		for _, mode := range f.rules.Info().Modes {
			if mode.Solo != adventure.KindAdventure {
				continue
			}
			pt := f.newPostTable(wire.NewTable{Mode: mode.ID, Flow: wire.FlowPost}, classes[0].ID, classes[1].ID)
			f.host.do(newHero("Cy", classes[2].ID))
			days, longestFight := pt.playStoryDaily(rng)
			f.Logf("%s: %d days, and %d for its longest fight", mode.Label, days, longestFight)
			if longestFight > mostDays[f.rules.Info().ID] {
				f.Errorf("a fight in %s took too long", mode.Label)
			}
		}
	})
}
