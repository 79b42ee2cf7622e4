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

// BalanceTestFights is roughly how many fights a design's tests play, once the built-in ratings are known.
const BalanceTestFights = 4000

// shownRivals is how many bars of a long ranking are shown round the design's own.
const shownRivals = 7

// BalanceReport is how a design does.
type BalanceReport struct {
	Charts []Chart `json:"charts,omitempty"`
	// Headline is the index of the chart to show if there is room for only one: the first in which the design is too
	// strong, or else the first with a verdict.
	Headline int `json:"headline,omitempty"`
}

// Chart is the result of a schema.BalanceTest.
type Chart struct {
	Title string `json:"title"`
	About string `json:"about,omitempty"`
	// Basis is what the figures rest on, and Note what they leave out.
	Basis   string      `json:"basis,omitempty"`
	Verdict *engine.Tag `json:"verdict,omitempty"`
	Bars    []Bar       `json:"bars,omitempty"`
	Note    string      `json:"note,omitempty"`

	tooStrong bool
}

// Bar is one contender's rating.
type Bar struct {
	Name string `json:"name"`
	Face string `json:"face,omitempty"`
	Mine bool   `json:"mine,omitempty"`
	// Length is from 0 to 1.
	Length float64     `json:"length"`
	Text   string      `json:"text"`
	Tag    *engine.Tag `json:"tag,omitempty"`

	baseline bool
}

// A rating is how one contender did in a balance test.
type rating struct {
	// value is from 0 to 1.
	value   float64
	fights  int
	grade   sim.Grade
	leftOut []string
}

// PresetOptions gives the rule options of a preset. With none named, it is the first.
func PresetOptions(info engine.Info, id string) (engine.Options, error) {
	for _, preset := range info.Presets {
		if id == "" || preset.ID == id {
			return info.Resolve(preset.Options)
		}
	}
	return nil, fmt.Errorf("%s has no preset called %.40q", info.Title, id)
}

// TestBalance puts a design in the pack, and tests it against Deckhand's own content under a preset.
// The same design always gives the same report.
func (p *Pack) TestBalance(
	ctx context.Context, job *queue.Job, design schema.Design, preset string,
) (BalanceReport, error) {
	options, err := PresetOptions(p.game.Info(), preset)
	if err != nil {
		return BalanceReport{}, err
	}
	preview, err := p.Put(design)
	if err := cmp.Or(err, preview.Err()); err != nil {
		return BalanceReport{}, err
	}
	own, err := p.rules()
	if err != nil {
		return BalanceReport{}, err
	}
	builtIn, err := pack.Builtin(p.game.game)
	if err != nil {
		return BalanceReport{}, err
	}
	list, err := findListEditor(p.game.listEditors(builtIn), design.Kind)
	if err != nil {
		return BalanceReport{}, err
	}
	t := tester{ctx, job, p.game, own, builtIn, options}
	var report BalanceReport
	for _, test := range list.BalanceTests(p.Content, preview.index, options) {
		chart, err := t.run(&test, list.Form())
		if err != nil {
			return BalanceReport{}, err
		}
		report.Charts = append(report.Charts, chart)
	}
	report.Headline = slices.IndexFunc(report.Charts, func(chart Chart) bool { return chart.tooStrong })
	if report.Headline < 0 {
		report.Headline = max(0, slices.IndexFunc(report.Charts, func(chart Chart) bool { return chart.Verdict != nil }))
	}
	return report, nil
}

// A tester plays the fights of balance tests.
type tester struct {
	ctx  context.Context
	job  *queue.Job
	game *Game
	// own is the rules with the design's pack, and builtIn those with only what comes with Deckhand.
	own, builtIn engine.Rules
	options      engine.Options
}

func (t tester) run(test *schema.BalanceTest, form schema.Form) (Chart, error) {
	t.options = withOptions(t.options, test.Options)
	test, err := t.climbLadder(test, form.Kind)
	if err != nil {
		return Chart{}, err
	}
	chart := Chart{Title: test.Title, About: test.About, Note: test.Note}
	for _, c := range test.Contenders {
		rated, err := t.rate(test, &c, form.Kind)
		if errors.Is(err, errTooManyCards) {
			continue
		}
		if err != nil {
			return chart, err
		}
		if c.Mine && rated.fights > 0 {
			chart.Basis = fmt.Sprintf("Estimate: %d fights", rated.fights)
		}
		if c.Mine && len(rated.leftOut) > 0 {
			chart.Note = fmt.Sprintf("The lab left out %s, since the GM rules on the effect.", text.List(rated.leftOut))
		}
		chart.Bars = append(chart.Bars, newBar(test, &c, rated))
	}
	if test.Ranked {
		chart.rank(form.Noun, margins[test.Measure])
	}
	return chart, nil
}

// climbLadder is a test against the foes who come nearest to an even fight, if it has a choice of them.
func (t tester) climbLadder(test *schema.BalanceTest, kind string) (*schema.BalanceTest, error) {
	builtIn := slices.IndexFunc(test.Contenders, func(c schema.Contender) bool { return !c.Mine })
	aim := 0.5
	// Every rival does better than a baseline, and needs room to show it.
	if len(test.Ladder) > 0 && test.Contenders[builtIn].Baseline {
		aim = 0.35
	}
	nearest := test
	gap := math.Inf(1)
	for _, rung := range test.Ladder {
		tried := test.Against(rung)
		rated, err := t.rate(&tried, &tried.Contenders[builtIn], kind)
		if err != nil {
			return nil, err
		}
		if math.Abs(rated.value-aim) <= gap {
			nearest = &tried
			gap = math.Abs(rated.value - aim)
		}
		if rated.value < aim {
			break
		}
	}
	return nearest, nil
}

func newBar(test *schema.BalanceTest, c *schema.Contender, rated rating) Bar {
	bar := Bar{Name: c.Name, Face: c.Face, Mine: c.Mine, Length: rated.value, baseline: c.Baseline}
	bar.Text = engine.Uncertain(rated.value).Text
	switch {
	case test.Measure == schema.Harm:
		bar.Text = harmText(rated.value)
	case test.Measure == schema.Chance && (rated.value == 0 || rated.value == 1):
		bar.Text = fmt.Sprintf("%.0f%%", 100*rated.value)
	case test.Measure == schema.Wins && !test.Ranked:
		bar.Tag = &engine.Tag{Text: text.Capital(string(rated.grade)), Tone: gradeTones[rated.grade]}
	}
	return bar
}

var errTooManyCards = errors.New("no table could deal so many cards")

var gradeTones = map[sim.Grade]string{sim.Easy: engine.Good, sim.Fair: engine.Even, sim.Deadly: engine.Harm}

func (t tester) rate(test *schema.BalanceTest, c *schema.Contender, kind string) (rating, error) {
	if test.Measure == schema.Chance {
		return rating{value: c.Exact}, nil
	}
	if c.Mine {
		return t.rateSubject(test, c)
	}
	key := strings.Join([]string{kind, test.About, c.Name, fmt.Sprint(t.options)}, "\n")
	if known, has := t.game.builtInRatings.Load(key); has {
		return known.(rating), nil
	}
	rated, err := t.play(t.builtIn, test, c)
	if err == nil {
		t.game.builtInRatings.Store(key, rated)
	}
	return rated, err
}

// play rates a contender by the mean of its matchups.
func (t tester) play(rules engine.Rules, test *schema.BalanceTest, c *schema.Contender) (rated rating, err error) {
	if c.Pack != nil {
		rules, err = rules.With(c.Pack)
		if err != nil {
			return rated, err
		}
	}
	for _, matchup := range c.Matchups {
		arena, err := sim.NewArena(rules, sim.Lineup{Party: matchup.Party, Foes: matchup.Foes, Options: t.options})
		if _, refused := errors.AsType[*engine.Refusal](err); refused && !test.Ranked {
			return rated, errTooManyCards
		} else if err != nil {
			return rated, err
		}
		result, err := arena.Run(t.ctx, t.job.Config(test.Fights, 1))
		if err != nil {
			return rated, err
		}
		value := result.WinRate
		if test.Measure == schema.Harm {
			value = harmOf(&result, arena.FoeLife())
		} else if matchup.AsFoe {
			value = float64(result.Losses) / float64(result.Fights)
		}
		rated.value += value / float64(len(c.Matchups))
		rated.fights += result.Fights
		rated.grade = result.Grade
		rated.leftOut = result.LeftOut
	}
	return rated, nil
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

// margins is the gap between two ratings that luck could explain: three points in wins, and about 8% in harm.
var margins = map[schema.Measure]float64{schema.Wins: 0.03, schema.Harm: 0.01}

// rank sorts the bars, keeps the strongest and those near the design's own, and says where the design stands.
func (chart *Chart) rank(noun string, margin float64) {
	slices.SortStableFunc(chart.Bars, func(a, b Bar) int { return cmp.Compare(b.Length, a.Length) })
	at := slices.IndexFunc(chart.Bars, func(bar Bar) bool { return bar.Mine })
	rivals := slices.DeleteFunc(slices.Clone(chart.Bars), func(bar Bar) bool { return bar.Mine || bar.baseline })
	mine := chart.Bars[at].Length
	gap := func(bar Bar) float64 { return max(bar.Length-mine, mine-bar.Length) }
	nearest := slices.MinFunc(rivals, func(a, b Bar) int { return cmp.Compare(gap(a), gap(b)) })
	switch {
	case mine > rivals[0].Length+margin:
		chart.tooStrong = true
		chart.Verdict = &engine.Tag{Text: "Stronger than any built-in " + noun, Tone: engine.Harm}
	case mine < rivals[len(rivals)-1].Length-margin:
		chart.Verdict = &engine.Tag{Text: "Weaker than any built-in " + noun, Tone: engine.Harm}
	default:
		chart.Verdict = &engine.Tag{Text: "Within the built-in range, nearest to " + nearest.Name, Tone: engine.Good}
	}
	first := max(0, min(at-shownRivals/2, len(chart.Bars)-shownRivals-1))
	var shown []Bar
	for i, bar := range chart.Bars {
		near := i >= first && i <= first+shownRivals
		if bar.baseline || i == 0 || near {
			shown = append(shown, bar)
		}
	}
	chart.Bars = shown
}
