package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// defaultPoolSize can be changed with pool_max_conns in the URL.
const defaultPoolSize = 10

const escapeAdvice = "write any of : / ? # @ % & in a password as %3A, %2F and so on"

// These never quote what was given, which may hold a password.
var (
	ErrNotURL = errors.New(
		"it is not a URL like postgres://USER:PASSWORD@HOST:5432/DATABASE?NAME=VALUE; " + escapeAdvice)
	errPort    = errors.New("its port is not a number from 1 to 65535; if the port is right, " + escapeAdvice)
	errSSLMode = errors.New("sslmode must be disable, allow, prefer, require, verify-ca or verify-full")
)

func parseURL(url string) (*pgxpool.Config, error) {
	if !wellFormed(url) {
		return nil, ErrNotURL
	}
	cfg, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, configError(err)
	}
	if cfg.HealthCheckPeriod <= 0 {
		return nil, errors.New("pool_health_check_period must be longer than 0s")
	}
	if !strings.Contains(url, "pool_max_conns") {
		cfg.MaxConns = defaultPoolSize
	}
	conn := cfg.ConnConfig
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = queryTimeout
	}
	if conn.RuntimeParams["application_name"] == "" {
		conn.RuntimeParams["application_name"] = "deckhand"
	}
	// Of several hosts, take the one that can be written to. A lone host can still be read while it cannot.
	hasSeveralHosts := slices.ContainsFunc(conn.Fallbacks, func(other *pgconn.FallbackConfig) bool {
		return other.Host != conn.Host || other.Port != conn.Port
	})
	if hasSeveralHosts && conn.ValidateConnect == nil {
		conn.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	cfg.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		// A move is acknowledged only once it is on disk, whatever the database's own default.
		_, err := conn.Exec(ctx, `SELECT set_config('synchronous_commit', 'on', false)
			WHERE current_setting('synchronous_commit') = 'off'`)
		return err
	}
	return cfg, nil
}

// wellFormed refuses a URL with a stray @.
// Part of its password would be read as a host or a database, and error messages quote those.
func wellFormed(url string) bool {
	scheme, rest, found := strings.Cut(url, "://")
	if !found || (scheme != "postgres" && scheme != "postgresql") {
		return false
	}
	if i := strings.IndexAny(rest, "@/"); i >= 0 && rest[i] == '@' {
		rest = rest[i+1:]
	}
	place, query, _ := strings.Cut(rest, "?")
	for setting := range strings.SplitSeq(query, "&") {
		name, _, _ := strings.Cut(setting, "=")
		isText := strings.HasPrefix(name, "ssl") || slices.Contains(textSettings, name)
		if strings.Contains(setting, "@") && !isText {
			return false
		}
	}
	return !strings.Contains(place, "@")
}

// textSettings may hold an @, as may those for TLS.
var textSettings = []string{
	"user", "password", "passfile", "host", "dbname", "application_name", "options", "servicefile", "krbspn",
}

// configError gives pgx's message without the URL, because pgx does not always manage to hide the password in it.
func configError(err error) error {
	failure, ok := errors.AsType[*pgconn.ParseConfigError](err)
	if !ok {
		return ErrNotURL
	}
	bare := *failure
	bare.ConnString = ""
	message, found := strings.CutPrefix(bare.Error(), "cannot parse ``: ")
	switch {
	case !found || strings.HasPrefix(message, "failed to parse as"):
		return ErrNotURL
	case message == "invalid port":
		return errPort
	case strings.Contains(message, "sslmode is invalid"):
		return errSSLMode
	}
	return errors.New(message)
}

// NamePostgres says where a URL leads, without its password.
func NamePostgres(url string) (string, error) {
	cfg, err := parseURL(url)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("PostgreSQL at %s:%d/%s", cfg.ConnConfig.Host, cfg.ConnConfig.Port, cfg.ConnConfig.Database), nil
}
