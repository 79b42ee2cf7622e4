package engine

import (
	"fmt"
)

// Refusal says why a command is illegal, in a sentence for the one who made it.
type Refusal struct {
	Rule   string `json:"rule,omitempty"`
	Reason string `json:"reason"`
	// Busy means that nothing is wrong but the moment: another's answer is awaited. A table may hold the command.
	Busy bool `json:"busy,omitempty"`
}

func Refuse(rule, format string, args ...any) *Refusal {
	return &Refusal{Rule: rule, Reason: fmt.Sprintf(format, args...)}
}

func (r *Refusal) Error() string {
	if r.Rule == "" {
		return r.Reason
	}
	return r.Reason + " (" + r.Rule + ")"
}
