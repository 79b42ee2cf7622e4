package names

import (
	"strings"
	"sync"
)

// maxCached bounds the cache, in bytes. It holds the names of the largest pack.
const maxCached = 12 << 20

// cache holds the keys worked out lately.
// A search through a list asks for the same ones again and again, and each takes microseconds.
var cache struct {
	sync.RWMutex
	keys map[string]string
	size int
}

// Key is the same for two names exactly when they match. It is empty for a name that shows nothing.
func Key(name string) string {
	cache.RLock()
	key, known := cache.keys[name]
	cache.RUnlock()
	if known {
		return key
	}
	key = UncachedKey(name)
	const overhead = 64
	size := len(name) + len(key) + overhead
	cache.Lock()
	defer cache.Unlock()
	if cache.keys == nil || cache.size+size > maxCached {
		cache.keys = map[string]string{}
		cache.size = 0
	}
	// The name may be a small part of a large text, which must not be kept alive.
	cache.keys[strings.Clone(name)] = key
	cache.size += size
	return key
}
