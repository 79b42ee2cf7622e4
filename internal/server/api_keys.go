package server

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Safari deletes what a page's scripts have stored after seven days without a visit, but keeps the cookies that a
// server has set. So a page keeps a copy of its keys in a cookie. Only the route in this file reads that cookie: it is
// no credential, and the server keeps nothing of it.

const (
	// keysLifetime is the longest that browsers allow a cookie.
	keysLifetime = 400 * 24 * time.Hour
	// maxKeysLength has room for the 50 seats that a page remembers. A browser takes 4,096 bytes in a cookie, and nginx
	// as many in all the headers of a response.
	maxKeysLength = 3000
)

// The cookie is a list of entries. Each is one of these letters, followed by its values.
const (
	entryHostKey = "h"
	entryOwner   = "o"
	entrySeat    = "s"

	entrySeparator = "&"
	valueSeparator = ":"
)

// backUpKeys replaces the cookie if the request has keys, and answers with the keys that the browser then has.
func backUpKeys(w http.ResponseWriter, r *http.Request, request *wire.KeysBackup) {
	cookie := keysCookie(r)
	if request.Keys != nil {
		cookie.Value = encodeKeys(*request.Keys)
		if cookie.Value == "" {
			cookie.MaxAge = -1
		}
		http.SetCookie(w, cookie)
	} else if sent, err := r.Cookie(cookie.Name); err == nil {
		cookie = sent
	}
	respondWith(w, decodeKeys(cookie.Value), nil)
}

// keysCookie gives the cookie, with no value, for the page that sent a request.
//
// It names no path, so a browser sends it only to the folder of the address that set it: api/keys, under whatever
// sub-path the browser sees. A browser shares cookies among a host's ports, so the name keeps two servers apart.
func keysCookie(r *http.Request) *http.Cookie {
	page, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || page.Host == "" {
		page = &url.URL{Scheme: r.Header.Get("X-Forwarded-Proto"), Host: r.Host}
	}
	return &http.Cookie{
		Name:     "deckhand-keys-" + cmp.Or(page.Port(), "default"),
		MaxAge:   int(keysLifetime.Seconds()),
		Secure:   page.Scheme == "https",
		HttpOnly: true,
		SameSite: http.SameSiteStrictMode,
	}
}

// encodeKeys leaves out what does not fit. The seats come last, since a player can get one back at the table.
func encodeKeys(keys wire.Keys) string {
	var entries []string
	length := 0
	add := func(values ...string) {
		for i, value := range values {
			values[i] = url.QueryEscape(value)
		}
		entry := strings.Join(values, valueSeparator)
		if length+len(entry) <= maxKeysLength {
			entries = append(entries, entry)
			length += len(entry) + len(entrySeparator)
		}
	}
	if keys.HostKey != "" {
		add(entryHostKey, keys.HostKey)
	}
	for _, owner := range keys.Owners {
		add(entryOwner, owner)
	}
	for _, seat := range keys.Seats {
		add(append([]string{entrySeat, seat.Table, seat.Secret}, seat.Guests...)...)
	}
	return strings.Join(entries, entrySeparator)
}

// decodeKeys passes over an entry that is damaged.
func decodeKeys(text string) wire.Keys {
	var keys wire.Keys
	for entry := range strings.SplitSeq(text, entrySeparator) {
		kind, values := decodeEntry(entry)
		switch {
		case kind == entryHostKey && len(values) == 1:
			keys.HostKey = values[0]
		case kind == entryOwner && len(values) == 1:
			keys.Owners = append(keys.Owners, values[0])
		case kind == entrySeat && len(values) >= 2:
			keys.Seats = append(keys.Seats, wire.KeptSeat{Table: values[0], Secret: values[1], Guests: values[2:]})
		}
	}
	return keys
}

func decodeEntry(entry string) (kind string, values []string) {
	kind, rest, _ := strings.Cut(entry, valueSeparator)
	for escaped := range strings.SplitSeq(rest, valueSeparator) {
		value, err := url.QueryUnescape(escaped)
		if err != nil || value == "" {
			return "", nil
		}
		values = append(values, value)
	}
	return kind, values
}
