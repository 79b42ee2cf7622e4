package library

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// Owner gives the owner whose key this is. That is the key's hash, unless NewOwnerKey made it.
func (l *Library) Owner(ctx context.Context, key string) (string, error) {
	hash := secrets.Hash(key)
	if !strings.HasPrefix(key, secrets.RestoredPrefix) {
		return hash, nil
	}
	owner, err := l.cfg.Store.OwnerOfKey(ctx, hash)
	if errors.Is(err, store.ErrNotFound) {
		return hash, nil
	}
	return owner, l.cfg.Report(err)
}

// checkedOwner is Owner for a key that may be malformed.
func (l *Library) checkedOwner(ctx context.Context, key string) (string, error) {
	if err := secrets.Check("owner key", key); err != nil {
		return "", err
	}
	return l.Owner(ctx, key)
}

// NewOwnerKey makes one more key to an owner's tables and library. Their other keys keep working.
func (l *Library) NewOwnerKey(ctx context.Context, owner string) (string, error) {
	key := secrets.RestoredPrefix + rand.Text()
	return key, l.cfg.Store.AddOwnerKey(ctx, secrets.Hash(key), owner)
}
