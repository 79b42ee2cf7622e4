package server

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/rulebook"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	jsonType = "application/json"

	revalidate = "no-cache"
	immutable  = "public, max-age=31536000, immutable"
)

// pageTypes replaces the system's table of MIME types, which can be wrong and make a browser refuse the page.
var pageTypes = map[string]string{
	".html":  "text/html; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".svg":   "image/svg+xml",
	".png":   "image/png",
	".woff2": "font/woff2",

	".webmanifest": "application/manifest+json",
}

// A staticResponse is a response that stays the same while the server runs.
type staticResponse struct {
	contentType, caching, hash string
	body                       []byte
	zipped                     func() []byte
}

func newStaticResponse(contentType, caching string, body []byte) *staticResponse {
	sum := sha256.Sum256(body)
	return &staticResponse{
		contentType: contentType, caching: caching, hash: fmt.Sprintf("%x", sum[:8]), body: body,
		zipped: sync.OnceValue(func() []byte { return gzipped(body) }),
	}
}

func (res *staticResponse) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	body := res.body
	tag := res.hash
	if acceptsGzip(r) && len(res.zipped()) < len(body) {
		body = res.zipped()
		tag += "-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", res.contentType)
	header.Set("Cache-Control", res.caching)
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, params, err := mime.ParseMediaType(offer); err == nil && name == "gzip" {
			return params["q"] == "" || strings.Trim(params["q"], "0.") != ""
		}
	}
	return false
}

func (s *Server) addPage() error {
	return fs.WalkDir(s.cfg.Page, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		body, err := fs.ReadFile(s.cfg.Page, name)
		if err != nil {
			return err
		}
		caching := revalidate
		ext := path.Ext(name)
		if strings.HasPrefix(name, "assets/") {
			caching = immutable
		}
		res := newStaticResponse(cmp.Or(pageTypes[ext], "application/octet-stream"), caching, body)
		s.static["/"+name] = res
		if name == "index.html" {
			s.static["/{$}"] = res
		}
		return nil
	})
}

func (s *Server) addGames() error {
	for _, rules := range s.cfg.Hub.Games() {
		info := rules.Info()
		book, err := rulebook.Open(info.ID)
		if err != nil {
			return err
		}
		data := wire.GameData{Info: info, Catalog: rules.Catalog().WithoutNotes(), Rules: book.Rules}
		route := "/api/games/" + info.ID
		// The catalogue grows with the server's packs, so a page that needs none asks for the brief form.
		brief := wire.GameData{Info: info, Rules: book.Rules}
		err = cmp.Or(addJSON(s, route, data), addJSON(s, route+"/brief", brief), addJSON(s, route+"/book", book))
		if err != nil {
			return err
		}
	}
	return nil
}

func addJSON[T any](s *Server, path string, value T) error {
	body, err := wire.Encode(value)
	s.static[path] = newStaticResponse(jsonType, revalidate, body)
	return err
}
