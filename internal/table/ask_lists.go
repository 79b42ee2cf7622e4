package table

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// catalog gives the classes and opponents of the table's packs, or a page of one of those lists.
// Only the host sees opponents, and only a GM their notes.
func (q *seatQuery) catalog(_ context.Context, ask *wire.Ask, reply *wire.Reply) error {
	rules, leftOut := q.table.hub.rulesWithPacks(&q.snapshot)
	catalog := rules.Catalog()
	if q.seat != q.room.host() {
		catalog.Foes = []engine.Foe{}
	} else {
		if leftOut != nil {
			reply.Unfit = editor.Sentence(leftOut)
		}
		_, reply.ServerUpdate = q.rules().Updated(q.game.Shared().Homebrew)
	}
	if !q.room.isGM(q.seat) {
		catalog = catalog.WithoutNotes()
		catalog.Foes = withoutPictures(catalog.Foes)
	}
	if ask.Kind == "" && !ask.Search().WantsPage() {
		reply.Catalog = &catalog
		return nil
	}
	return q.searchCatalog(catalog, ask, reply)
}

func (q *seatQuery) searchCatalog(catalog engine.Catalog, ask *wire.Ask, reply *wire.Reply) error {
	search := ask.Search()
	if err := search.Check(); err != nil {
		return library.PackError(err)
	}
	switch ask.Kind {
	case "", wire.ListFoes:
		foes, extent := wire.FindFoes(catalog.Foes, search)
		reply.Catalog = &engine.Catalog{Foes: foes}
		reply.SetExtent(extent)
	case wire.ListClasses:
		classes, extent := wire.FindClasses(catalog.ClassesUnder(q.game.Options()), search)
		reply.Catalog = &engine.Catalog{Classes: classes}
		reply.SetExtent(extent)
	default:
		return fault.Refuse("A catalogue has no list called %.40q: the kinds are foe and class.", ask.Kind)
	}
	return nil
}

// withoutPictures keeps the uploaded portraits of opponents from a host who is a player, and has yet to meet them.
func withoutPictures(foes []engine.Foe) []engine.Foe {
	foes = slices.Clone(foes)
	isPicture := func(_, value string) bool { return pictureid.OfFace(value) != "" }
	for i := range foes {
		if foe := &foes[i]; pictureid.OfFace(foe.Face) != "" {
			foe.Face = ""
			foe.Values = maps.Clone(foe.Values)
			maps.DeleteFunc(foe.Values, isPicture)
		}
	}
	return foes
}

// askedSheet is a character's sheet. In a brief one, the moves' long lists of choices are cut short.
func (p *snapshot) askedSheet(st *seat, ask *wire.Ask) (*engine.Sheet, error) {
	sheet, err := p.sheet(st, ask.Character)
	if err != nil || !ask.Brief {
		return sheet, err
	}
	sheet.Moves = slices.Clone(sheet.Moves)
	for i, move := range sheet.Moves {
		sheet.Moves[i].Fields = wire.BriefFields(move.Fields, restPrefix(ask.Character, move))
	}
	return sheet, nil
}

// restPrefix names a move of a sheet. It starts with the character, so that the sheet can be found again.
func restPrefix(about engine.ID, move engine.Move) string {
	return fmt.Sprintf("%d/%s/%s/", about, move.Command.Verb, move.Command.Name)
}

// searchChoices gives a page of the choices of a field that a brief sheet cut short.
func (p *snapshot) searchChoices(st *seat, ask *wire.Ask, reply *wire.Reply) error {
	if err := ask.Search().Check(); err != nil {
		return library.PackError(err)
	}
	number, _, _ := strings.Cut(ask.Ref, "/")
	about, err := strconv.Atoi(number)
	if err != nil {
		return errNoChoices
	}
	sheet, err := p.sheet(st, engine.ID(about))
	if err != nil {
		return err
	}
	for _, move := range sheet.Moves {
		field, found := wire.FieldOfRest(move.Fields, restPrefix(engine.ID(about), move), ask.Ref)
		if found {
			page := wire.FindChoices(field, ask.Search())
			reply.Choices = page.Choices
			reply.SetExtent(page.Extent)
			return nil
		}
	}
	return errNoChoices
}

var errNoChoices = fault.Refuse("Those choices are not on offer now.")
