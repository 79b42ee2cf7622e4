package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"sync"
)

var packers = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return w
}}

// pack compresses a step's entries, since they are kept for ever.
func pack(entries []Entry) ([]byte, error) {
	var packed bytes.Buffer
	w := packers.Get().(*gzip.Writer)
	defer packers.Put(w)
	w.Reset(&packed)
	if err := json.NewEncoder(w).Encode(entries); err != nil {
		return nil, err
	}
	err := w.Close()
	return packed.Bytes(), err
}

var unpackers = sync.Pool{New: func() any { return new(gzip.Reader) }}

func unpack(packed []byte) ([]Entry, error) {
	r := unpackers.Get().(*gzip.Reader)
	defer unpackers.Put(r)
	if err := r.Reset(bytes.NewReader(packed)); err != nil {
		return nil, err
	}
	body, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	err = json.Unmarshal(body, &entries)
	return entries, err
}
