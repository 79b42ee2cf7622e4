package store

import (
	"encoding/json"

	quick "github.com/goccy/go-json"
	"github.com/klauspost/compress/s2"
)

// maxUnpacked keeps a damaged row from asking for all the memory there is.
const maxUnpacked = 256 << 20

// pack compresses lightly. Most states are soon deleted, and a step's entries are too short to gain from more.
func pack(body []byte) []byte { return s2.Encode(nil, body) }

func unpack(packed []byte) ([]byte, error) {
	if size, err := s2.DecodedLen(packed); err != nil || size > maxUnpacked {
		return nil, ErrDamaged
	}
	body, err := s2.Decode(nil, packed)
	if err != nil {
		return nil, ErrDamaged
	}
	return body, nil
}

func packEntries(entries []Entry) ([]byte, error) {
	body, err := quick.Marshal(entries)
	return pack(body), err
}

func unpackEntries(packed []byte) (entries []Entry, err error) {
	body, err := unpack(packed)
	if err != nil || json.Unmarshal(body, &entries) != nil {
		return nil, ErrDamaged
	}
	return entries, nil
}
