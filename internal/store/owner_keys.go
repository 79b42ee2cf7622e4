package store

import "context"

// OwnerKeys keeps the further keys that owners have been given. An owner is still the hash of their first key.
type OwnerKeys interface {
	// AddOwnerKey makes the key with this hash one of an owner's.
	AddOwnerKey(ctx context.Context, keyHash, owner string) error
	// OwnerOfKey gives the owner for whom a key was added, or else ErrNotFound.
	OwnerOfKey(ctx context.Context, keyHash string) (string, error)
}

// ownerKeySetting starts the name of a setting that ends in a key's hash, and whose value is that key's owner.
const ownerKeySetting = "owner-key:"

func (d *database) AddOwnerKey(ctx context.Context, keyHash, owner string) error {
	return d.SetSetting(ctx, ownerKeySetting+keyHash, owner)
}

func (d *database) OwnerOfKey(ctx context.Context, keyHash string) (owner string, err error) {
	err = d.row(ctx, []any{&owner}, `SELECT value FROM settings WHERE name = $1`, ownerKeySetting+keyHash)
	return owner, err
}
