package wire

import (
	v1 "github.com/goccy/go-json"
	json "github.com/goccy/go-json/v2"
)

var neverNull = json.JoinOptions(v1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false),
	json.FormatNilMapAsNull(false))

// Encode writes a message as encoding/json does, except that a required list or map is empty, never null.
func Encode(message any) ([]byte, error) { return json.Marshal(message, neverNull) }

// EncodeReply makes the Message that holds a reply.
func EncodeReply(reply *Reply) ([]byte, error) { return Encode(Message{Reply: reply}) }

// Bye makes the Message that ends a connection.
func Bye(reason string) []byte {
	body, _ := Encode(Message{Bye: reason}) // a string always encodes
	return body
}
