package store

import (
	"encoding/json"

	quick "github.com/goccy/go-json"
	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"
)

// maxUnpacked keeps a damaged row from asking for all the memory there is.
const maxUnpacked = 256 << 20

// Their options are valid.
var (
	packer, _   = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(64<<10), zstd.WithLowerEncoderMem(true))
	unpacker, _ = zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxUnpacked))
)

// packEntries compresses hard, since entries are kept for ever.
func packEntries(entries []Entry) ([]byte, error) {
	body, err := quick.Marshal(entries)
	return packer.EncodeAll(body, nil), err
}

func unpackEntries(packed []byte) (entries []Entry, err error) {
	body, err := unpacker.DecodeAll(packed, nil)
	if err == nil {
		err = json.Unmarshal(body, &entries)
	}
	return entries, err
}

// packState compresses lightly: most states are soon deleted, and it only has to cost less than the writing that it saves.
func packState(state []byte) []byte { return s2.Encode(nil, state) }

func unpackState(packed []byte) ([]byte, error) {
	if size, err := s2.DecodedLen(packed); err != nil || size > maxUnpacked {
		return nil, ErrDamaged
	}
	return s2.Decode(nil, packed)
}
