package power

import (
	"bytes"
	"encoding/json"
	"errors"
)

// decodeShortForm decodes a value that may be written as a word or a number in place of its mapping.
// The word or the number is nil if the value has no such form.
func decodeShortForm(data []byte, word *string, number *int, mapping any) error {
	isWord := bytes.HasPrefix(data, []byte(`"`))
	isMapping := bytes.HasPrefix(data, []byte("{"))
	switch {
	case isWord && word != nil:
		return json.Unmarshal(data, word)
	case !isMapping && number != nil:
		return decodeNumber(data, number)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(mapping)
}

// decodeNumber takes a whole number, with or without quotes round it.
func decodeNumber(data []byte, number *int) error {
	if json.Unmarshal(bytes.Trim(data, `"`), number) != nil {
		return errors.New("expected a whole number, or keys with values")
	}
	return nil
}
