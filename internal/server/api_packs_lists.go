package server

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/paging"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (api *packsAPI) list(r *http.Request, query *wire.LibraryQuery) (wire.Library, error) {
	library, err := api.cfg.Library.List(r.Context(), query.Owner)
	if query.Brief {
		library.Changes = latestAndNext(library.Changes)
	}
	return library, err
}

func latestAndNext(changes []wire.LibraryChange) (kept []wire.LibraryChange) {
	seen := map[string]bool{}
	for _, change := range changes {
		if change.Next || !seen[change.Pack] {
			kept = append(kept, change)
		}
		seen[change.Pack] = true
	}
	return kept
}

func (api *packsAPI) entryLists(r *http.Request, query *wire.EntryListsQuery) (wire.EntryLists, error) {
	return onCopy(api, r, query.PackKey, func(pack *editor.Pack) (wire.EntryLists, error) {
		lists := pack.EntryLists()
		if query.Brief {
			for i := range lists {
				cutToFirstPage(&lists[i])
			}
		}
		return wire.EntryLists{Racks: lists}, nil
	})
}

func cutToFirstPage(list *editor.EntryList) {
	list.OwnTotal = len(list.Own)
	list.BuiltInTotal = len(list.BuiltIn)
	list.Own = findEntries(list.Own, paging.Search{}).Entries
	list.BuiltIn = findEntries(list.BuiltIn, paging.Search{}).Entries
	list.Form.Fields = wire.BriefFields(list.Form.Fields, list.Form.Kind+"/")
}

func findEntries(all []editor.Listing, search paging.Search) (page wire.EntryPage) {
	describe := func(entry editor.Listing) (string, string) { return entry.Name, entry.Summary }
	page.Entries, page.Extent = paging.Find(all, search, describe)
	return page
}

func (api *packsAPI) entries(r *http.Request, query *wire.EntryQuery) (wire.EntryPage, error) {
	return onCopy(api, r, query.PackKey, func(pack *editor.Pack) (wire.EntryPage, error) {
		if err := query.Check(); err != nil {
			return wire.EntryPage{}, err
		}
		all, err := pack.Listings(query.Kind, query.BuiltIn)
		return findEntries(all, query.Search), err
	})
}

func (api *packsAPI) choices(r *http.Request, query *wire.ChoiceQuery) (wire.ChoicePage, error) {
	return onCopy(api, r, query.PackKey, func(pack *editor.Pack) (page wire.ChoicePage, _ error) {
		if err := query.Check(); err != nil {
			return page, err
		}
		kind, _, _ := strings.Cut(query.Ref, "/")
		form, err := pack.Form(kind)
		if err != nil {
			return page, err
		}
		field, found := wire.FieldOfRest(form.Fields, kind+"/", query.Ref)
		if !found {
			return page, fmt.Errorf("there is no list of choices called %.60q", query.Ref)
		}
		return wire.FindChoices(field, query.Search), nil
	})
}
