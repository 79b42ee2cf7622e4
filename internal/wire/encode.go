package wire

import (
	"slices"

	v1 "github.com/goccy/go-json"
	quick "github.com/goccy/go-json/v2"
)

var neverNull = quick.JoinOptions(v1.DefaultOptionsV1(), quick.FormatNilSliceAsNull(false), quick.FormatNilMapAsNull(false))

// Encode writes a message as encoding/json does, except that a required list or map is empty, never null.
func Encode(message any) ([]byte, error) {
	return quick.Marshal(message, neverNull)
}

// EncodeReply makes the Message that holds a reply.
func EncodeReply(reply *Reply) ([]byte, error) {
	body, err := Encode(reply)
	return slices.Concat([]byte(`{"reply":`), body, []byte("}")), err
}

// Bye makes the Message that ends a connection.
func Bye(reason string) []byte {
	body, _ := Encode(reason) // a string always encodes
	return slices.Concat([]byte(`{"bye":`), body, []byte("}"))
}
