package adventure

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const (
	MaxRuns = 1_000_000
	// MaxParty is the largest party that is simulated.
	MaxParty = 8
	// maxMoves is how long a run may last before it counts as stuck.
	maxMoves = 50_000
)

// Simulation says how an adventure is played by bots.
type Simulation struct {
	// Party is class IDs. It is the game's first four unless given, and in a tutorial always the ready-made hero.
	Party []string
	Runs  int
	Seed  uint64
	// Preset names the rule options, if they are not to be the adventure's own.
	Preset string
	// Suggested makes the party take each suggested choice. Otherwise it picks evenly, and so sees more of the story.
	Suggested bool
	// AfterRun may be nil.
	AfterRun func()
}

// Report is how many runs of an adventure went. Rates are shares of all runs.
type Report struct {
	Adventure string   `json:"adventure"`
	Party     []string `json:"party"`
	Runs      int      `json:"runs"`
	Seed      uint64   `json:"seed"`
	Preset    string   `json:"preset"`
	WinRate   float64  `json:"win_rate"`
	// Endings is in the order of the file, and has those that were never reached.
	Endings []Outcomes `json:"endings"`
	// Defeats counts the runs that lost each fight, and Stuck those that never ended, by where they were.
	Defeats []Outcomes `json:"defeats"`
	Stuck   []Outcomes `json:"stuck"`
	// Fights is in the order of the file, and has those that were fought.
	Fights []FightReport `json:"fights"`
	// Scenes has every scene, in the order of the file.
	Scenes []SceneReport `json:"scenes"`
	// Unseen lists the scenes that no run reached.
	Unseen []string `json:"unseen"`
	// Decisions is the mean number of moves that the heroes thought about, and Score the mean kept from a delve.
	Decisions float64 `json:"decisions"`
	Score     float64 `json:"score,omitempty"`
}

// SceneReport is what befell the runs at one scene, as shares of all runs.
type SceneReport struct {
	Scene   string  `json:"scene"`
	Reached float64 `json:"reached"`
	// Lost is those that lost its fight, and Died those of them that then came to a lost ending with no other fight.
	Lost  float64 `json:"lost"`
	Died  float64 `json:"died"`
	Ended float64 `json:"ended"`
	Stuck float64 `json:"stuck"`
}

// Outcomes counts runs at a scene.
type Outcomes struct {
	Scene  string  `json:"scene"`
	Title  string  `json:"title,omitempty"`
	Ending string  `json:"ending,omitempty"`
	Runs   int     `json:"runs"`
	Rate   float64 `json:"rate"`
	// Reached counts the runs that came to the scene at all.
	Reached int `json:"reached"`
	// Why is what the story said when it stopped there, if it did.
	Why string `json:"why,omitempty"`
}

// Simulate plays an adventure with quick bots, under rules that are not yet wrapped.
// Each run depends only on the seed and its number.
func Simulate(ctx context.Context, rules engine.Rules, a *Adventure, sim Simulation) (Report, error) {
	if a.Kind == KindOracle {
		return Report{}, fmt.Errorf("%s is an oracle’s tables, with no story to play", a.Name)
	}
	if sim.Runs < 1 || sim.Runs > MaxRuns {
		return Report{}, fmt.Errorf("the number of runs must be from 1 to %d", MaxRuns)
	}
	wrapped := Wrap(rules, a).(*storyRules)
	preset, options, err := wrapped.preset(cmp.Or(sim.Preset, a.Preset))
	if err != nil {
		return Report{}, err
	}
	party, err := wrapped.classes(a, sim.Party, options)
	if err != nil {
		return Report{}, err
	}
	sum := totals{scenes: map[string]sceneTotals{}}
	scenes := newGraph(a)
	for number := range sim.Runs {
		played, err := wrapped.start(a, party, options, sim.Seed*MaxRuns+uint64(number))
		if err == nil {
			played.cachedGraph = scenes
			err = played.play(sim.Suggested)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return Report{}, fmt.Errorf("run %d: %w", number+1, err)
		}
		sum.add(played)
		if sim.AfterRun != nil {
			sim.AfterRun()
		}
	}
	report := sum.report(a)
	report.Seed = sim.Seed
	report.Preset = preset
	for _, class := range party {
		report.Party = append(report.Party, class.ID)
	}
	return report, nil
}

// totals adds up the runs of a simulation.
type totals struct {
	runs, decisions, score int
	scenes                 map[string]sceneTotals
}

// sceneTotals counts the runs that reached a scene, lost its fight, died of that, ended there or got stuck there.
type sceneTotals struct {
	reached, lost, died, ended, stuck int
	whyStuck                          string
	fights                            fightTotals
}

func (t *totals) add(played *run) {
	t.runs++
	t.decisions += played.decisions
	for id := range played.seen {
		scene := t.scenes[id]
		scene.reached++
		t.scenes[id] = scene
	}
	for id := range played.lost {
		scene := t.scenes[id]
		scene.lost++
		t.scenes[id] = scene
	}
	for _, fight := range played.fights {
		scene := t.scenes[fight.scene]
		scene.fights.add(fight)
		t.scenes[fight.scene] = scene
	}
	if id, died := played.fatalFight(); died {
		scene := t.scenes[id]
		scene.died++
		t.scenes[id] = scene
	}
	last := t.scenes[played.Scene]
	switch played.Phase {
	case phaseEnded:
		last.ended++
		t.score += played.Score
	case phaseHalted:
		last.stuck++
		last.whyStuck = played.Halt.Why
	default:
		last.stuck++
	}
	t.scenes[played.Scene] = last
}

func (t *totals) perRun(n int) float64 { return float64(n) / float64(t.runs) }

func (t *totals) outcomes(scene *Scene, runs int) Outcomes {
	return Outcomes{
		Scene: scene.ID, Title: scene.Title, Ending: scene.Ending,
		Runs: runs, Rate: t.perRun(runs), Reached: t.scenes[scene.ID].reached,
	}
}

func (t *totals) report(a *Adventure) Report {
	report := Report{
		Adventure: a.Name, Runs: t.runs, Decisions: t.perRun(t.decisions), Score: t.perRun(t.score),
		Defeats: []Outcomes{}, Stuck: []Outcomes{}, Fights: []FightReport{}, Unseen: []string{},
	}
	wins := 0
	for i := range a.Scenes {
		scene := &a.Scenes[i]
		counts := t.scenes[scene.ID]
		report.Scenes = append(report.Scenes, SceneReport{
			Scene: scene.ID, Reached: t.perRun(counts.reached), Lost: t.perRun(counts.lost),
			Died: t.perRun(counts.died), Ended: t.perRun(counts.ended), Stuck: t.perRun(counts.stuck),
		})
		if scene.Ending != "" || counts.ended > 0 {
			report.Endings = append(report.Endings, t.outcomes(scene, counts.ended))
		}
		if counts.lost > 0 {
			report.Defeats = append(report.Defeats, t.outcomes(scene, counts.lost))
		}
		if counts.fights.fought > 0 {
			report.Fights = append(report.Fights, counts.fights.report(scene))
		}
		if counts.stuck > 0 {
			stuck := t.outcomes(scene, counts.stuck)
			stuck.Why = counts.whyStuck
			report.Stuck = append(report.Stuck, stuck)
		}
		if scene.Ending == Won {
			wins += counts.ended
		}
		if counts.reached == 0 {
			report.Unseen = append(report.Unseen, scene.ID)
		}
	}
	report.WinRate = t.perRun(wins)
	return report
}

// preset gives every option of the preset with an ID, or of the game's first.
func (r *storyRules) preset(id string) (string, engine.Options, error) {
	info := r.Rules.Info()
	var ids []string
	for _, preset := range info.Presets {
		if preset.ID == id || id == "" {
			options, err := info.Resolve(preset.Options)
			return preset.ID, options, err
		}
		ids = append(ids, preset.ID)
	}
	return "", nil, fmt.Errorf("there is no preset %s: the presets are %s", yamlfile.Excerpt(id), text.List(ids))
}

func (r *storyRules) classes(a *Adventure, ids []string, options engine.Options) ([]engine.Class, error) {
	const usualParty = 4
	all := r.catalog.ClassesUnder(options)
	switch {
	case a.Hero != nil:
		ids = []string{a.Hero.Class}
	case len(ids) == 0:
		return all[:min(usualParty, len(all))], nil
	case len(ids) > MaxParty:
		return nil, fmt.Errorf("a party has at most %d heroes", MaxParty)
	}
	var party []engine.Class
	var known []string
	for _, class := range all {
		known = append(known, class.ID)
	}
	for _, id := range ids {
		i := slices.IndexFunc(known, Words{strings.TrimSpace(id)}.has)
		if i < 0 {
			return nil, fmt.Errorf("there is no class %s%s", yamlfile.Excerpt(id), yamlfile.Suggest(id, known))
		}
		party = append(party, all[i])
	}
	return party, nil
}
