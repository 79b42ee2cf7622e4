package engine

import (
	"strings"
	"testing"
)

func TestResolve(t *testing.T) {
	offered := []Option{{ID: "ace", Choices: []Choice{{Value: "low"}, {Value: "high"}}}}
	for want, chosen := range map[string]Options{"low": nil, "high": {"ace": "high"}} {
		if got, err := Resolve(offered, chosen); err != nil || got["ace"] != want {
			t.Errorf("%v gave %v, %v", chosen, got, err)
		}
	}
	for want, chosen := range map[string]Options{"low and high": {"ace": "wild"}, `no option "king"`: {"king": "low"}} {
		if _, err := Resolve(offered, chosen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v", chosen, err)
		}
	}
}
