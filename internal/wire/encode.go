package wire

import (
	"sync"

	v1 "github.com/goccy/go-json"
	"github.com/goccy/go-json/v2"
)

var neverNull = json.JoinOptions(v1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false), json.FormatNilMapAsNull(false))

// Encode writes a message as encoding/json would, except that a required list or map is empty, never null.
func Encode(message any) ([]byte, error) {
	var encoded body
	err := json.MarshalWrite(&encoded, message, neverNull)
	return encoded, err
}

// Recycle lets Encode use a body's memory again. Only the one holder of a body may call it, once done with it.
// Updates would otherwise be half of the garbage that a move makes.
func Recycle(body []byte) {
	if size := cap(body) / bodyStep; size < len(spareBodies) {
		spareBodies[size].Put(&body)
	}
}

const bodyStep = 2 << 10

// spareBodies holds, at each index, bodies with room for that many steps.
var spareBodies [33]sync.Pool

type body []byte

func (b *body) Write(p []byte) (int, error) {
	if size := len(p)/bodyStep + 1; *b == nil && size < len(spareBodies) {
		if spare, ok := spareBodies[size].Get().(*[]byte); ok {
			*b = (*spare)[:0]
		} else {
			*b = make([]byte, 0, size*bodyStep)
		}
	}
	*b = append(*b, p...)
	return len(p), nil
}
