package store

import (
	"strings"
	"testing"
)

// leaksPassword reports whether an error quotes either half of the password "albatross".
func leaksPassword(err error) bool {
	return strings.Contains(err.Error(), "alba") || strings.Contains(err.Error(), "tross")
}

func TestAFaultyURLIsExplainedWithoutItsPassword(t *testing.T) {
	const good = "postgres://ann:albatross@127.0.0.1/db?"
	for url, want := range map[string]string{
		good + "sslmode=on": "sslmode must be disable, allow",
		good + "sslmode=verify-full&sslrootcert=missing.pem":    "missing.pem",
		good + "sslcert=mine.pem":                               `"sslkey"`,
		good + "pool_max_conns=many":                            "pool_max_conns",
		good + "pool_max_conns=0":                               "pool_max_conns too small",
		good + "pool_health_check_period=0s":                    "pool_health_check_period",
		good + "connect_timeout=soon":                           "connect_timeout",
		good + "target_session_attrs=best":                      "target_session_attrs",
		"postgres://127.0.0.1/db?password=albatross&sslmode=on": "sslmode must be",
		"postgres://127.0.0.1/db?password=alba&tross":           "not a URL",
		"postgres://ann:albatross@127.0.0.1:99999/db":           "its port",
		"postgres://ann:alba@tross@127.0.0.1/db":                "not a URL",
		"postgres://ann:12/albatross@127.0.0.1/db":              "not a URL",
		"postgres://ann:12/alba?tross=1@127.0.0.1/db":           "not a URL",
		"postgres://ann:alba%tross@127.0.0.1/db":                "not a URL",
		"host=127.0.0.1 password=albatross":                     "not a URL",
	} {
		_, err := NamePostgres(url)
		if err == nil || !strings.Contains(err.Error(), want) || leaksPassword(err) {
			t.Errorf("%s gave %v, want %q", url, err, want)
		}
	}
	for _, url := range []string{
		good,
		"postgresql://127.0.0.1/db?user=ann@home&password=a@b",
		"postgres://ann%40home:a%2Fb@127.0.0.1/a%40b",
	} {
		_, err := NamePostgres(url)
		check(t, err)
	}
}
