package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/sim"
	"github.com/deckhand-rpg/deckhand/internal/sim/queue"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// BalanceTestFights is roughly what a design's trials play, once the built-in figures are known.
const BalanceTestFights = 4000

// shownRivals is how many of a long ranking are shown round the thing on trial.
const shownRivals = 7

// BalanceReport is how a design does.
type BalanceReport struct {
	Charts []Chart `json:"charts,omitempty"`
}

// Chart answers a schema.Trial.
type Chart struct {
	Title string `json:"title"`
	About string `json:"about,omitempty"`
	// Basis is what the figures rest on, and Note what they leave out.
	Basis   string      `json:"basis,omitempty"`
	Verdict *engine.Tag `json:"verdict,omitempty"`
	Bars    []Bar       `json:"bars,omitempty"`
	Note    string      `json:"note,omitempty"`
}

// Bar is one contender's figure.
type Bar struct {
	Name string `json:"name"`
	Face string `json:"face,omitempty"`
	Mine bool   `json:"mine,omitempty"`
	// Length is from 0 to 1.
	Length float64     `json:"length"`
	Text   string      `json:"text"`
	Tag    *engine.Tag `json:"tag,omitempty"`

	figure   figure
	baseline bool
}

type figure struct {
	// value is from 0 to 1.
	value   float64
	fights  int
	grade   sim.Grade
	leftOut []string
}

// TestBalance puts a design in the pack, and tests it against Deckhand's own content. The same design always gives the same findings.
func (p *Pack) TestBalance(ctx context.Context, job *queue.Job, design schema.Design) (findings BalanceReport, err error) {
	proof, err := p.Put(design)
	if err = cmp.Or(err, proof.Err()); err != nil {
		return findings, err
	}
	own, err := p.rules()
	if err != nil {
		return findings, err
	}
	builtIn, err := pack.Builtin(p.game.game)
	if err != nil {
		return findings, err
	}
	b := bench{ctx, job, p.game, own, builtIn}
	c, err := craftOf(p.game.listEditors(b.builtIn), design.Kind)
	if err != nil {
		return findings, err
	}
	for _, trial := range c.BalanceTests(p.Content, proof.place) {
		chart, err := b.run(&trial, c.Form())
		if err != nil {
			return BalanceReport{}, err
		}
		findings.Charts = append(findings.Charts, chart)
	}
	return findings, nil
}

type bench struct {
	ctx          context.Context
	job          *queue.Job
	game         *Game
	own, builtIn engine.Rules
}

func (b bench) run(trial *schema.BalanceTest, form schema.Form) (Chart, error) {
	chart := Chart{Title: trial.Title, About: trial.About, Note: trial.Note}
	for _, c := range trial.Contenders {
		f, err := b.figureOf(trial, &c, form.Kind)
		if errors.Is(err, errCrowd) {
			continue
		} else if err != nil {
			return chart, err
		}
		bar := Bar{Name: c.Name, Face: c.Face, Mine: c.Mine, figure: f, baseline: c.Baseline, Text: engine.Uncertain(f.value).Text}
		switch {
		case trial.Measure == schema.Harm:
			bar.Text = harmText(f.value)
		case trial.Measure == schema.Chance && (f.value == 0 || f.value == 1):
			bar.Text = fmt.Sprintf("%.0f%%", 100*f.value)
		case trial.Measure == schema.Wins && !trial.Ranked:
			bar.Tag = &engine.Tag{Text: text.Capital(string(f.grade)), Tone: gradeTones[f.grade]}
		}
		if c.Mine && f.fights > 0 {
			chart.Basis = fmt.Sprintf("Estimate: %d fights", f.fights)
		}
		if c.Mine && len(f.leftOut) > 0 {
			chart.Note = fmt.Sprintf("The lab left out %s, since the GM rules on the effect.", text.List(f.leftOut))
		}
		bar.Length = f.value
		chart.Bars = append(chart.Bars, bar)
	}
	if trial.Ranked {
		chart.rank(form.Noun, margins[trial.Measure])
	}
	return chart, nil
}

var errCrowd = errors.New("no table could deal so many cards")

var gradeTones = map[sim.Grade]string{sim.Easy: engine.Good, sim.Fair: engine.Even, sim.Deadly: engine.Harm}

func (b bench) figureOf(trial *schema.BalanceTest, c *schema.Contender, kind string) (figure, error) {
	if trial.Measure == schema.Chance {
		return figure{value: c.Exact}, nil
	}
	if c.Mine {
		return b.dialled(trial, c)
	}
	key := strings.Join([]string{kind, trial.About, c.Name}, "\n")
	if known, has := b.game.benchmarks.Load(key); has {
		return known.(figure), nil
	}
	f, err := b.play(b.builtIn, trial, c)
	if err == nil {
		b.game.benchmarks.Store(key, f)
	}
	return f, err
}

func (b bench) play(rules engine.Rules, trial *schema.BalanceTest, c *schema.Contender) (f figure, err error) {
	if c.Pack != nil {
		if rules, err = rules.With(c.Pack); err != nil {
			return f, err
		}
	}
	for _, bout := range c.Matchups {
		arena, err := sim.NewArena(rules, sim.Lineup{Party: bout.Party, Foes: bout.Foes})
		if _, refused := errors.AsType[*engine.Refusal](err); refused && !trial.Ranked {
			return f, errCrowd
		} else if err != nil {
			return f, err
		}
		result, err := arena.Run(b.ctx, b.job.Config(trial.Fights, 1))
		if err != nil {
			return f, err
		}
		value := result.WinRate
		if trial.Measure == schema.Harm {
			value = harmOf(&result, arena.FoeLife())
		} else if bout.AsFoe {
			value = float64(result.Losses) / float64(result.Fights)
		}
		f = figure{f.value + value/float64(len(c.Matchups)), f.fights + result.Fights, result.Grade, result.LeftOut}
	}
	return f, nil
}

// mostHarm is where the scale of harm ends. Beyond it, too few blows land on the foes to tell them apart.
const mostHarm = 2000

// harmOf is schema.Harm as a share of its scale, which is logarithmic.
func harmOf(result *sim.Result, foeLife int) float64 {
	harm := result.Damage.Taken
	if result.Wins < result.Fights {
		// The share of the foes' life that a party takes is how many such fights one party is worth.
		harm /= min(result.Damage.Dealt/float64(foeLife), 1)
	}
	if math.IsNaN(harm) { // neither side can hurt the other
		return 0
	}
	return math.Log1p(min(harm, mostHarm)) / math.Log1p(mostHarm)
}

func harmText(share float64) string {
	switch harm := math.Expm1(share * math.Log1p(mostHarm)); {
	case harm > mostHarm-0.5:
		return fmt.Sprintf("%d+", mostHarm)
	case harm >= 99.95:
		return fmt.Sprintf("%.0f", harm)
	default:
		return fmt.Sprintf("%.1f", harm)
	}
}

// margins has the gap that is within the luck of the deal: three points in wins, and about 8% in harm.
var margins = map[schema.Measure]float64{schema.Wins: 0.03, schema.Harm: 0.01}

// rank sorts the bars, keeps the strongest and those near the thing on trial, and says where it stands.
func (chart *Chart) rank(noun string, margin float64) {
	slices.SortStableFunc(chart.Bars, func(a, b Bar) int { return cmp.Compare(b.Length, a.Length) })
	at := slices.IndexFunc(chart.Bars, func(bar Bar) bool { return bar.Mine })
	rivals := slices.DeleteFunc(slices.Clone(chart.Bars), func(bar Bar) bool { return bar.Mine || bar.baseline })
	mine := chart.Bars[at].Length
	gap := func(bar Bar) float64 { return max(bar.Length-mine, mine-bar.Length) }
	nearest := slices.MinFunc(rivals, func(a, b Bar) int { return cmp.Compare(gap(a), gap(b)) })
	switch {
	case mine > rivals[0].Length+margin:
		chart.Verdict = &engine.Tag{Text: "Stronger than any built-in " + noun, Tone: engine.Harm}
	case mine < rivals[len(rivals)-1].Length-margin:
		chart.Verdict = &engine.Tag{Text: "Weaker than any built-in " + noun, Tone: engine.Harm}
	default:
		chart.Verdict = &engine.Tag{Text: "Within the built-in range, nearest to " + nearest.Name, Tone: engine.Good}
	}
	first := max(0, min(at-shownRivals/2, len(chart.Bars)-shownRivals-1))
	var shown []Bar
	for i, bar := range chart.Bars {
		if bar.baseline || i == 0 || i >= first && i <= first+shownRivals {
			shown = append(shown, bar)
		}
	}
	chart.Bars = shown
}
