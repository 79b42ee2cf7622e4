package server

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const cellar = `
system: suits
name: The Cellar
about: Something is down there.
counters: [{name: Oil, start: 3}]
homebrew:
  monsters: [{name: Vat Thing, toughness: 12, hits: 30, face: "picture:pic-aaaaaaaaaaaaaaaaaaaaaaaaaa"}]
scenes:
  - {id: stairs, title: The stairs, notes: It is the butler., choices: [{text: Go down, to: vat}]}
  - id: vat
    title: The vat
    picture: art:cellar
    change: {Oil: -1}
    fight: {foes: [{foe: Vat Thing, count: 4}], win: up, lose: grave}
  - {id: up, title: Daylight, ending: won}
  - {id: grave, title: Pickled, ending: lost}
`

var cellarKey = wire.PackKey{Owner: owner, ID: "cellar"}

func answerOf[Out any](f *fixture, route string, body any) Out {
	f.Helper()
	out, err := servertest.Post[Out](f.base+"api/"+route, body)
	f.check(err)
	return out
}

func TestALoadedAdventureIsPlayedFromAnySceneWithoutTheLibrary(t *testing.T) {
	t.Parallel()
	f := startWithEditor(t, Config{})
	listing := answerOf[wire.LibraryPack](f, "packs/load", packFile("", wire.Permit{}, cellar))
	request := wire.NewTable{Owner: owner, Adventure: listing.ID, Flow: wire.FlowAuto}
	whole := f.sit(answerOf[wire.Pass](f, "tables", request))
	request.Scene = "stairs"
	answerOf[wire.Pass](f, "tables", request)
	request.Scene = "vat"
	trial := f.sit(answerOf[wire.Pass](f, "tables", request))
	if tables := answerOf[wire.TableList](f, "shelf", wire.TableListQuery{Owner: owner}).Tables; len(tables) != 2 {
		t.Errorf("the owner has %d tables, and not the whole story and the latest trial", len(tables))
	}
	answerOf[struct{}](f, "packs/delete", wire.PackKey{Owner: owner, ID: listing.ID})

	view := trial.sync().Game
	if view.Picture != "art:cellar" || view.Counters[0].Value != 2 {
		t.Errorf("the trial shows %q and %+v", view.Picture, view.Counters)
	}
	for _, foe := range whole.do(wire.Ask{Type: wire.AskCatalog}).Catalog.Foes {
		if strings.Contains(foe.Face+foe.Values["face"], "pic-") {
			t.Errorf("the player is sent the portrait of %s before meeting it", foe.Name)
		}
	}
	trial.do(wire.Ask{Type: wire.AskMove, Command: new(view.Roles[0].Moves[0].Default())})
	if cast := trial.sync().Game.Cast; len(cast) != 5 {
		t.Errorf("the fight has %d characters", len(cast))
	}
}

func TestADraftIsSavedWithItsFaultsButOnlyTried(t *testing.T) {
	t.Parallel()
	f := startWithEditor(t, Config{})
	answerOf[wire.LibraryPack](f, "packs/load", packFile("cellar", wire.Permit{}, cellar))
	draft := answerOf[wire.AdventureDraft](f, "adventures/get", cellarKey)
	draft.Adventure.Scenes[2].Ending = ""
	save := wire.AdventureSave{PackKey: cellarKey, Adventure: draft.Adventure, Stamp: draft.Stamp}
	f.wantResponse(f.postJSON("adventures/save", save), 200, `"path":["scenes","2"],"scene":"up"`)
	save.Adventure.About = "From another device"
	f.wantResponse(f.postJSON("adventures/save", save), 409, "changed somewhere else")
	f.wantResponse(f.postJSON("adventures/words", wire.AdventureWordsQuery{PackKey: cellarKey, Game: "suits"}), 200, "Vat")

	start := wire.NewTable{Owner: owner, Adventure: "cellar"}
	f.wantResponse(f.postJSON("tables", start), 422, "dead end")
	start.Scene = "attic"
	f.wantResponse(f.postJSON("tables", start), 422, "no scene called")
	start.Scene = "up"
	f.wantResponse(f.postJSON("tables", start), 200, "secret")
	start.Owner = "somebody else's long key"
	f.wantResponse(f.postJSON("tables", start), 404, "not in your library")
}

func TestTheLabGradesAFightAndSaysWherePartiesDie(t *testing.T) {
	t.Parallel()
	f := startWithEditor(t, Config{})
	answerOf[wire.LibraryPack](f, "packs/load", packFile("cellar", wire.Permit{}, cellar))
	alone := []string{"mage"}
	fight := wire.LabGrade{PackKey: cellarKey, Scene: "vat", Party: alone}
	grades := answerOf[wire.FightGrades](f, "lab/suits/grade", fight)
	if grade := grades.Grades[0]; grade.Grade != "deadly" || grade.Heroes != 1 {
		t.Errorf("graded %+v", grades)
	}
	run := wire.LabAdventure{PackKey: cellarKey, Party: alone, Runs: 10, Seed: 1}
	report := answerOf[adventure.Report](f, "lab/suits/adventure", run)
	wanted := adventure.SceneReport{Scene: "vat", Reached: 1, Lost: 1, Died: 1}
	if report.Scenes[1] != wanted || report.Scenes[3].Ended != 1 {
		t.Errorf("the scenes are %+v", report.Scenes)
	}
	f.wantResponse(f.postJSON("lab/suits/grade", wire.LabGrade{PackKey: cellarKey, Scene: "up"}), 422, "no fight")
}

func TestALinkPlaysAnAdventureUntilItIsWithdrawn(t *testing.T) {
	t.Parallel()
	const hostKey = "the host's own long key"
	f := startWithEditor(t, Config{HostKey: hostKey})
	answerOf[wire.LibraryPack](f, "packs/load", packFile("cellar", wire.Permit{HostKey: hostKey}, cellar))
	share := wire.AdventureShare{PackKey: cellarKey, On: true}
	f.wantResponse(f.postJSON("adventures/share", share), 403, "host link")
	share.HostKey = hostKey
	link := answerOf[wire.AdventureLink](f, "adventures/share", share)
	f.wantResponse(f.postJSON("packs", wire.OwnerKey{Owner: owner}), 200, link.Link)
	f.wantResponse(f.postJSON("adventures/shared", link), 200,
		`{"name":"The Cellar","game":"suits","about":"Something is down there."}`)

	play := wire.NewTable{Owner: "a stranger's own long key", Link: link.Link}
	if name := f.sit(answerOf[wire.Pass](f, "tables", play)).sync().Room.Settings.Name; name != "The Cellar" {
		t.Errorf("the table is called %q", name)
	}
	answerOf[wire.AdventureLink](f, "adventures/share", wire.AdventureShare{PackKey: cellarKey})
	f.wantResponse(f.postJSON("adventures/shared", link), 404, "withdrawn")
	f.wantResponse(f.postJSON("tables", play), 404, "withdrawn")
}
