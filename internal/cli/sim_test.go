package cli

import (
	"bytes"
	"context"
	"strings"
	"testing"
)

func TestAnInterruptedSimReportsWhatItHas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, args := range []string{"sim suits --foes 9x4 --json", "sim showdown --matrix --json"} {
		var stdout, stderr bytes.Buffer
		status := Main(ctx, strings.Fields(args), &stdout, &stderr)
		reported := strings.Contains(stdout.String(), `"interrupted": true`)
		if status != exitInterrupted || !reported || !strings.Contains(stderr.String(), "stopped early") {
			t.Errorf("%s: status %d, %s%s", args, status, &stdout, &stderr)
		}
	}
}
