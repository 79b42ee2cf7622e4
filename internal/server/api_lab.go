package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/sim"
	"github.com/deckhand-rpg/deckhand/internal/sim/queue"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	ndjsonType  = "application/x-ndjson"
	maxAttempts = 8
	// progressSteps is how many times a run reports at most.
	progressSteps = 100
	// lineTimeout ends the run of a client that has stopped reading its progress.
	lineTimeout        = 10 * time.Second
	balanceTestTimeout = 20 * time.Second
)

// labAPI serves the balance lab, which needs no table and keeps nothing.
type labAPI struct {
	library *library.Library
	runner  *queue.Runner
	closing <-chan struct{}
}

func (s *Server) routeLab(mux *http.ServeMux) {
	labAPI{s.cfg.Library, queue.Shared, s.closing.Done()}.route(mux)
	mux.Handle("POST /api/lab/{game}/trial", post(s.testBalance))
}

func (api labAPI) route(mux *http.ServeMux) {
	mux.Handle("POST /api/lab/{game}/catalog", labHandler(api, planCatalog))
	mux.Handle("POST /api/lab/{game}/duels", labHandler(api, planDuels))
	mux.Handle("POST /api/lab/{game}/fights", labHandler(api, planFights))
	mux.Handle("POST /api/lab/{game}/replay", labHandler(api, planReplay))
	mux.Handle("POST /api/lab/{game}/curves", labHandler(api, planCurves))
	mux.Handle("POST /api/lab/{game}/adventure", plannedHandler(api, api.planAdventure))
	mux.Handle("POST /api/lab/{game}/grade", plannedHandler(api, api.planGrade))
}

func (s *Server) testBalance(r *http.Request, request *wire.PackTrial) (editor.BalanceReport, error) {
	test := func(ctx context.Context, job *queue.Job) (editor.BalanceReport, error) {
		ctx, stop := context.WithTimeout(ctx, balanceTestTimeout)
		defer stop()
		pack, err := s.cfg.Library.Open(ctx, r.PathValue("game"), request.PackKey)
		if err != nil {
			return editor.BalanceReport{}, fault.Of(err)
		}
		return pack.TestBalance(ctx, job, request.Design, request.Preset)
	}
	report, err := queue.Run(r.Context(), queue.Shared, editor.BalanceTestFights, test)
	if _, isFault := errors.AsType[*fault.Fault](err); isFault {
		return report, err
	}
	return report, labFault(err)
}

type labRequest interface{ Homebrew() wire.LabHomebrew }

// labWork is the part of a request that runs in the simulation queue.
type labWork[Out any] func(context.Context, *queue.Job) (Out, error)

func planCatalog(rules engine.Rules, query *wire.LabCatalogQuery) (int, labWork[wire.LabCatalog]) {
	return 0, func(context.Context, *queue.Job) (page wire.LabCatalog, _ error) {
		catalog := rules.Catalog().WithoutNotes()
		if !query.WantsPage() {
			return wire.LabCatalog{Catalog: catalog}, nil
		}
		if err := query.Check(); err != nil {
			return page, err
		}
		page.Foes, page.Extent = wire.FindFoes(wire.FoeOutlines(catalog.Foes, nil), query.Search)
		if query.IsFirstPage() {
			page.Classes = wire.ClassOutlines(catalog.Classes)
			page.OptionalClasses = wire.ClassOutlines(catalog.OptionalClasses)
		}
		return page, nil
	}
}

func planDuels(rules engine.Rules, request *wire.LabDuels) (int, labWork[sim.Matrix]) {
	duels := sim.Duels{Options: request.Options}
	rules, err := withOnlyClasses(rules, request.Classes)
	if err != nil {
		return 0, func(context.Context, *queue.Job) (sim.Matrix, error) { return sim.Matrix{}, err }
	}
	fights := request.Fights
	if fights <= sim.MaxFights { // more could overflow, and is refused as it stands
		fights = duels.Fights(rules, sim.Config{Fights: fights})
	}
	return fights, func(ctx context.Context, job *queue.Job) (sim.Matrix, error) {
		matrix, err := sim.RunMatrix(ctx, rules, duels, job.Config(request.Fights, request.Seed))
		return matrix, ignoreTimeoutIfPlayed(err, matrix.Fights)
	}
}

// fewerClasses is rules whose catalogue lists only some of their classes.
type fewerClasses struct {
	engine.Rules
	classes []engine.Class
}

func (r fewerClasses) Catalog() engine.Catalog { return engine.Catalog{Classes: r.classes} }

// withOnlyClasses keeps the classes of some IDs, or all of them if there are none.
func withOnlyClasses(rules engine.Rules, ids []string) (engine.Rules, error) {
	if len(ids) == 0 {
		return rules, nil
	}
	all := rules.Catalog().Classes
	if len(ids) > len(all) {
		return nil, fmt.Errorf("there are only %d classes to choose from", len(all))
	}
	fewer := fewerClasses{Rules: rules}
	for _, id := range ids {
		i := names.Index(all, id, func(class engine.Class) string { return class.ID })
		if i < 0 {
			return nil, fmt.Errorf("there is no class called %.60q", id)
		}
		fewer.classes = append(fewer.classes, all[i])
	}
	return fewer, nil
}

func planFights(rules engine.Rules, request *wire.LabFights) (int, labWork[sim.Result]) {
	return request.Fights, func(ctx context.Context, job *queue.Job) (sim.Result, error) {
		arena, err := sim.NewArena(rules, request.Lineup)
		if err != nil {
			return sim.Result{}, err
		}
		result, err := arena.Run(ctx, job.Config(request.Fights, request.Seed))
		return result, ignoreTimeoutIfPlayed(err, result.Fights)
	}
}

// ignoreTimeoutIfPlayed lets a run that timed out answer with the fights that it did play.
func ignoreTimeoutIfPlayed(err error, played int) error {
	if played > 0 && errors.Is(err, context.DeadlineExceeded) {
		return nil
	}
	return err
}

func planReplay(rules engine.Rules, request *wire.LabReplay) (int, labWork[sim.Replay]) {
	return 1, func(ctx context.Context, job *queue.Job) (sim.Replay, error) {
		arena, err := sim.NewArena(rules, request.Lineup)
		if err != nil {
			return sim.Replay{}, err
		}
		return arena.Replay(ctx, job.Config(sim.MaxFights, request.Seed), request.Fight)
	}
}

func planCurves(rules engine.Rules, request *wire.LabAttempts) (int, labWork[wire.LabCurves]) {
	return 0, func(_ context.Context, job *queue.Job) (answer wire.LabCurves, _ error) {
		if n := len(request.Attempts); n < 1 || n > maxAttempts {
			return answer, fmt.Errorf("ask for 1 to %d attempts at a time, not %d", maxAttempts, n)
		}
		for _, attempt := range request.Attempts {
			curve, err := sim.Curve(rules, attempt)
			if err != nil {
				return answer, err
			}
			sent := wire.LabCurve{Scale: curve.Scale, About: curve.About}
			for _, point := range curve.Points {
				sent.Points = append(sent.Points, wire.LabPoint(point))
			}
			answer.Curves = append(answer.Curves, sent)
			job.Yield()
		}
		return answer, nil
	}
}

// A labPlan is some work, and how many fights it will play.
type labPlan[Out any] struct {
	fights int
	work   labWork[Out]
}

// labHandler is plannedHandler for a request that names its packs.
func labHandler[In labRequest, Out any](api labAPI, plan func(engine.Rules, *In) (int, labWork[Out])) http.Handler {
	return plannedHandler(api, func(ctx context.Context, game string, request *In) (labPlan[Out], error) {
		rules, err := api.rulesOf(ctx, game, (*request).Homebrew())
		if err != nil {
			return labPlan[Out]{}, err
		}
		fights, work := plan(rules, request)
		return labPlan[Out]{fights, work}, nil
	})
}

// plannedHandler makes a handler that queues the work which is planned for a game and a request.
// The work is cancelled when its client leaves or the server stops.
func plannedHandler[In, Out any](
	api labAPI, plan func(context.Context, string, *In) (labPlan[Out], error),
) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, stop := context.WithCancel(r.Context())
		defer stop()
		go func() {
			select {
			case <-api.closing:
				stop()
			case <-ctx.Done():
			}
		}()
		progress := &progressWriter{ResponseWriter: w}
		post(func(r *http.Request, request *In) (out Out, _ error) {
			planned, err := plan(ctx, r.PathValue("game"), request)
			if err != nil {
				return out, err
			}
			fights := planned.fights
			out, err = queue.Run(ctx, api.runner, fights, func(ctx context.Context, job *queue.Job) (Out, error) {
				if strings.Contains(r.Header.Get("Accept"), ndjsonType) {
					job.Progress = func(played int) { progress.report(wire.LabProgress{Played: played, Of: fights}) }
				}
				return planned.work(ctx, job)
			})
			return out, labFault(err)
		}).ServeHTTP(progress, r)
	})
}

func (api labAPI) rulesOf(ctx context.Context, game string, homebrew wire.LabHomebrew) (engine.Rules, error) {
	build := func() (engine.Rules, error) { return api.library.RulesWith(ctx, game, homebrew) }
	if homebrew.Owner == "" && len(homebrew.Packs) == 0 {
		return build()
	}
	return withSemaphore(ctx, packSemaphore, build)
}

// labFault turns an error from the simulator or its queue into a sentence for the client.
func labFault(err error) error {
	cause := fault.Failed
	switch {
	case err == nil:
		return nil
	case errors.Is(err, queue.ErrPanic):
		slog.Error("lab", "error", err)
		return err
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		err = errors.New("the run was stopped before it had an answer: try again")
	case !errors.Is(err, queue.ErrBusy):
		cause = fault.Refused
	}
	text := strings.TrimSuffix(fmt.Sprintf("%.400s", err), ".")
	return &fault.Fault{Cause: cause, Refusal: engine.Refusal{Reason: strings.ToUpper(text[:1]) + text[1:] + "."}}
}

// A progressWriter sends lines of progress before the answer. After the first, the status is 200 even if the run fails.
type progressWriter struct {
	http.ResponseWriter
	step int
}

func (w *progressWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *progressWriter) WriteHeader(status int) {
	if w.step == 0 {
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *progressWriter) report(progress wire.LabProgress) {
	step := progress.Played * progressSteps / max(progress.Of, 1)
	if step == w.step {
		return
	}
	w.step = step
	w.Header().Set("Content-Type", ndjsonType)
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the lines back
	// A write that fails ends the request's context, and with it the run.
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(lineTimeout))
	_ = json.NewEncoder(w).Encode(progress)
	_ = control.Flush()
	_ = control.SetWriteDeadline(time.Time{})
}
