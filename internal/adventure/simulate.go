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
	// Unseen lists the scenes that no run reached.
	Unseen []string `json:"unseen"`
	// Decisions is the mean number of moves that the heroes thought about, and Score the mean kept from a delve.
	Decisions float64 `json:"decisions"`
	Score     float64 `json:"score,omitempty"`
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

// run is one playing of an adventure.
type run struct {
	*State
	seen, lost map[string]bool
	decisions  int
}

// Simulate plays an adventure with quick bots. The rules are the game's own. Each run depends only on the seed and its number.
func Simulate(ctx context.Context, rules engine.Rules, a *Adventure, trial Simulation) (Report, error) {
	b := Wrap(rules, a).(*book)
	party, err := b.classes(a, trial.Party)
	switch {
	case a.Kind == KindOracle:
		return Report{}, fmt.Errorf("%s is an oracle’s tables, with no story to play", a.Name)
	case trial.Runs < 1 || trial.Runs > MaxRuns:
		return Report{}, fmt.Errorf("the number of runs must be from 1 to %d", MaxRuns)
	case err != nil:
		return Report{}, err
	}
	preset, options, err := b.preset(cmp.Or(trial.Preset, a.Preset))
	if err != nil {
		return Report{}, err
	}
	report := Report{Adventure: a.Name, Runs: trial.Runs, Seed: trial.Seed, Defeats: []Outcomes{}, Stuck: []Outcomes{}, Unseen: []string{}}
	report.Preset = preset
	for _, class := range party {
		report.Party = append(report.Party, class.ID)
	}
	seen, lost, ended, stuck := map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}
	decisions, score, wins := 0, 0, 0
	whys, charted := map[string]string{}, newChart(a)
	for number := range trial.Runs {
		r, err := b.play(a, party, options, charted, trial.Seed*MaxRuns+uint64(number))
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Report{}, fmt.Errorf("run %d: %w", number+1, err)
		}
		for id := range r.seen {
			seen[id]++
		}
		for id := range r.lost {
			lost[id]++
		}
		if decisions += r.decisions; r.Beat == beatEnded {
			ended[r.Scene]++
			score += r.Score
		} else {
			stuck[r.Scene]++
		}
		if r.Beat == beatHalted {
			whys[r.Scene] = r.Halt.Why
		}
	}
	share := func(n int) float64 { return float64(n) / float64(trial.Runs) }
	for _, scene := range a.Scenes {
		note := func(list *[]Outcomes, runs int, always bool) {
			if runs > 0 || always {
				*list = append(*list, Outcomes{scene.ID, scene.Title, scene.Ending, runs, share(runs), seen[scene.ID], ""})
			}
		}
		note(&report.Endings, ended[scene.ID], scene.Ending != "")
		note(&report.Defeats, lost[scene.ID], false)
		note(&report.Stuck, stuck[scene.ID], false)
		if scene.Ending == Won {
			wins += ended[scene.ID]
		}
		if seen[scene.ID] == 0 {
			report.Unseen = append(report.Unseen, scene.ID)
		}
	}
	for i := range report.Stuck {
		report.Stuck[i].Why = whys[report.Stuck[i].Scene]
	}
	report.WinRate, report.Decisions, report.Score = share(wins), share(decisions), share(score)
	return report, nil
}

// preset gives every option of the preset with an ID, or of the game's first.
func (b *book) preset(id string) (string, engine.Options, error) {
	info := b.Rules.Info()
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

func (b *book) classes(a *Adventure, ids []string) ([]engine.Class, error) {
	const usualParty = 4
	all := b.catalog.Classes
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

func (b *book) play(a *Adventure, party []engine.Class, options engine.Options, charted *chart, seed uint64) (run, error) {
	dice := engine.NewSeeded(seed)
	env := &engine.Env{Chance: dice}
	state, err := b.New(a.Mode(), options, env)
	if err != nil {
		return run{}, err
	}
	r := run{State: state.(*State), seen: map[string]bool{a.Scenes[0].ID: true}, lost: map[string]bool{}}
	r.charted = charted
	if r.Seated = nil; r.Beat == beatGather {
		for _, class := range party {
			r.recruit(class, env)
		}
		r.await(beatBegin)
	}
	var plan engine.Plan
	for moves := 0; !r.isOver() && moves < maxMoves; moves++ {
		who := r.Waiting().Who
		if len(who) == 0 || !r.Quick(who[0], dice, &plan) {
			break
		}
		if _, hero := r.member(who[0]); hero && !plan.Routine {
			r.decisions++
		}
		// The bots stand for people here, so their choices count.
		if r.Beat == beatChoose || r.Beat == beatFork {
			r.Unasked = 0
		}
		if refusal := engine.Play(r.State, &plan.Command, env); refusal != nil {
			return r, fmt.Errorf("in scene %q a bot’s %s was refused: %w", r.Scene, plan.Verb, refusal)
		}
		r.seen[r.Scene], r.lost[r.Fell] = true, true
	}
	return r, nil
}
