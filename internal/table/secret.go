package table

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
)

// digest is the form in which a secret is stored. Secrets are long and random, so a fast hash is enough.
func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// derive makes a secret that only the holder of another can make again, so that it can be given twice yet never stored.
func derive(from string, purpose ...any) string {
	mac := hmac.New(sha256.New, []byte(from))
	fmt.Fprintln(mac, purpose...)
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:18])
}

func checkSecret(what, secret string) error {
	if len(secret) < MinSecret || len(secret) > MaxSecret {
		return refuse("The %s must be %d to %d random characters.", what, MinSecret, MaxSecret)
	}
	return nil
}
