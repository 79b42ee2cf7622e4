package cli

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/deckhand-rpg/deckhand/internal/table"
)

func parsed(t *testing.T, cmd *cobra.Command, args ...string) *pflag.FlagSet {
	t.Helper()
	check(t, cmd.ParseFlags(args))
	check(t, readEnvironment(cmd, nil))
	return cmd.Flags()
}

func TestAFlagBeatsItsVariable(t *testing.T) {
	for name, value := range map[string]string{
		"PUBLIC_URL": "https://cards.example/a,b", "OPEN": "true", "RATE": "7", "MAX_TABLES": "",
		"PACKS": "one, two", "ADVENTURE": "a", "TRUSTED_PROXY": "10.0.0.0/8,::1,",
	} {
		t.Setenv("DECKHAND_"+name, value)
	}
	flags := parsed(t, serveCommand(nil), "--rate", "9", "--adventure", "b")
	for name, want := range map[string]string{
		"public-url": "https://cards.example/a,b", "open": "true", "rate": "9", "max-tables": "10000",
		"packs": "[one,two]", "adventure": "[b]", "trusted-proxy": "10.0.0.0/8 ::1/128",
	} {
		if got := flags.Lookup(name).Value.String(); got != want {
			t.Errorf("--%s is %s, want %s", name, got, want)
		}
	}
}

func TestOtherCommandsTakeOnlyTheirStorageFromVariables(t *testing.T) {
	for _, name := range []string{"DATA", "DATABASE", "SEED"} {
		t.Setenv("DECKHAND_"+name, "variable")
	}
	for line, want := range map[string][]string{
		"link":              {"variable", "variable", ""},
		"link --data typed": {"typed", "", ""},
		"move --data typed": {"typed", "variable", ""},
	} {
		words := strings.Fields(line)
		cmd := &cobra.Command{Use: words[0]}
		data := cmd.Flags().String("data", "", "")
		database := cmd.Flags().String("database", "", "")
		seed := cmd.Flags().String("seed", "", "")
		parsed(t, cmd, words[1:]...)
		if got := []string{*data, *database, *seed}; !slices.Equal(got, want) {
			t.Errorf("%s got %q, want %q", line, got, want)
		}
	}
}

func TestABadValueNamesItsVariable(t *testing.T) {
	for _, c := range []struct{ name, value, words string }{
		{"MAX_TABLES", "-1", "whole number"},
		{"MAX_STORAGE", "500", "such as 500MB"},
		{"MAX_STORAGE", "1,5GB", "such as 500MB"},
		{"MAX_TABLE_STORAGE", "99999PB", "such as 500MB"},
		{"IDLE", "soon", "such as 30s"},
		{"EXPIRE", "1h2d", "such as 30s"},
		{"EXPIRE", "999999d", "such as 30s"},
		{"EXPIRE", "6m", "in days"},
		{"RATE", "NaN", "0 or more"},
		{"OPEN", "perhaps", "true or false"},
		{"TRUSTED_PROXY", "127.0.0.1,nginx", `"nginx" is not an address`},
		{"ADDR", "8484", "HOST:PORT"},
		{"METRICS_ADDR", "9484", "HOST:PORT"},
		{"HOST_KEY", "hunter2", "22 to 128"},
		{"LOG_FORMAT", "xml", "text or json"},
		{"LOG_LEVEL", "loud", "debug, info"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Setenv("DECKHAND_"+c.name, c.value)
			var stderr strings.Builder
			status := Main(t.Context(), []string{"--data", t.TempDir()}, io.Discard, &stderr)
			told := stderr.String()
			explained := strings.Contains(told, "DECKHAND_"+c.name) && strings.Contains(told, c.words)
			if status != exitUnusable || !explained || strings.Contains(told, "hunter2") {
				t.Errorf("exit %d with %q, want %q", status, told, c.words)
			}
		})
	}
}

func TestLimitsBecomeAQuota(t *testing.T) {
	var l limits
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	l.addFlags(flags)
	const args = "--max-tables 0 --max-owner-tables 3 --max-storage 1.5GB --max-table-storage 0 --idle 0 --expire 1.5d"
	check(t, flags.Parse(strings.Fields(args)))
	want := table.Quota{OwnerTables: 3, Bytes: 1_500_000_000, Idle: century, Expire: 36 * time.Hour}
	if l.quota() != want {
		t.Errorf("got %+v, want %+v", l.quota(), want)
	}
}
