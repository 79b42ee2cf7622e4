package store

import (
	"encoding/json"

	"github.com/klauspost/compress/s2"
)

// maxDecompressedBytes limits the memory that a damaged row can make us allocate.
const maxDecompressedBytes = 256 << 20

// compress favours speed over size: most states are soon deleted, and a step's entries are short.
func compress(body []byte) []byte { return s2.Encode(nil, body) }

func decompress(compressed []byte) ([]byte, error) {
	if size, err := s2.DecodedLen(compressed); err != nil || size > maxDecompressedBytes {
		return nil, ErrDamaged
	}
	body, err := s2.Decode(nil, compressed)
	if err != nil {
		return nil, ErrDamaged
	}
	return body, nil
}

func decodeEntries(compressed []byte) (entries []Entry, err error) {
	body, err := decompress(compressed)
	if err != nil || json.Unmarshal(body, &entries) != nil {
		return nil, ErrDamaged
	}
	return entries, nil
}
