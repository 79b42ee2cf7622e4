// Package secrets checks, hashes and derives the random strings that open a seat, a table or a library.
package secrets

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// The lengths that a secret may have, in bytes.
const (
	MinLength = 22
	MaxLength = 128
)

// Hash is the form in which a secret is stored. Secrets are long and random, so a fast hash is enough.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// Derive makes a secret from another one. The same arguments give it again, so it never has to be stored.
func Derive(from string, purpose ...any) string {
	mac := hmac.New(sha256.New, []byte(from))
	fmt.Fprintln(mac, purpose...)
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:18])
}

// RestoredPrefix starts an owner key that the server has made to replace a lost one. The page knows it too.
const RestoredPrefix = "restored-"

// CheckSeat refuses a secret that a client may not choose for a seat. A link to a seat with a restored key makes its
// browser that owner, so a key that someone else knows must not pass for one.
func CheckSeat(secret string) error {
	if strings.HasPrefix(secret, RestoredPrefix) {
		return fault.Refuse("The secret must be random, and cannot start with %q.", RestoredPrefix)
	}
	return Check("secret", secret)
}

// Check refuses a secret of the wrong length. The noun says what it is, such as "owner key".
func Check(noun, secret string) error {
	if len(secret) < MinLength || len(secret) > MaxLength {
		return fault.Refuse("The %s must be %d to %d random characters.", noun, MinLength, MaxLength)
	}
	return nil
}
