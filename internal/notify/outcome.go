package notify

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"
)

type result int

const (
	delivered result = iota
	// tryAgain is for a fault that may pass.
	tryAgain
	// refused is for a fault that would be the same next time, though the target may take a later notice.
	refused
	// gone means that the target will never take one.
	gone
)

// maxRetryAfter is the longest that a service can ask Deckhand to wait.
const maxRetryAfter = 24 * time.Hour

// An outcome is what became of one try.
type outcome struct {
	result result
	// retryAfter is how long the service asked to be left alone.
	retryAfter time.Duration
	// why is for the log, and holds no part of the URL.
	why string
}

// goneStatuses are the answers by which each service says that a target was deleted, revoked or archived.
var goneStatuses = map[Service][]int{
	Discord: {http.StatusUnauthorized, http.StatusNotFound, http.StatusGone},
	Slack:   {http.StatusForbidden, http.StatusNotFound, http.StatusGone},
	Ntfy:    {http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusGone},
	Push:    {http.StatusNotFound, http.StatusGone},
}

// readAnswer reads and closes a service's answer.
func readAnswer(service Service, response *http.Response, now time.Time) outcome {
	defer response.Body.Close()
	status := response.StatusCode
	why := "it answered " + strconv.Itoa(status)
	mayPass := status == http.StatusTooManyRequests || status == http.StatusRequestTimeout
	switch {
	case status >= http.StatusOK && status < http.StatusMultipleChoices:
		return outcome{result: delivered}
	case slices.Contains(goneStatuses[service], status):
		return outcome{result: gone, why: why}
	case mayPass || status >= http.StatusInternalServerError:
		return outcome{result: tryAgain, retryAfter: retryAfter(response, now), why: why}
	}
	return outcome{result: refused, why: why}
}

// retryAfter is the longer of the header Retry-After, in seconds or as a date, and of Discord's retry_after.
func retryAfter(response *http.Response, now time.Time) time.Duration {
	var body struct {
		Seconds float64 `json:"retry_after"`
	}
	_ = json.NewDecoder(io.LimitReader(response.Body, maxAnswer)).Decode(&body) // Other bodies say nothing of it.
	seconds := max(0, body.Seconds)
	header := response.Header.Get("Retry-After")
	if given, err := strconv.ParseFloat(header, 64); err == nil && given > seconds {
		seconds = given
	}
	if date, err := http.ParseTime(header); err == nil {
		seconds = max(seconds, date.Sub(now).Seconds())
	}
	return time.Duration(min(seconds, maxRetryAfter.Seconds()) * float64(time.Second))
}

// explainFailure describes a request that got no answer. The error's own text would name the URL.
func explainFailure(err error) outcome {
	_, isUnknownName := errors.AsType[*net.DNSError](err)
	_, isUntrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case errors.Is(err, errPrivateAddress):
		return outcome{result: refused, why: errPrivateAddress.Error()}
	case isUnknownName:
		return outcome{result: tryAgain, why: "its name could not be looked up"}
	case isUntrusted:
		return outcome{result: tryAgain, why: "its certificate is not trusted"}
	case errors.Is(err, context.DeadlineExceeded):
		return outcome{result: tryAgain, why: "it did not answer in time"}
	}
	return outcome{result: tryAgain, why: "the connection failed"}
}
