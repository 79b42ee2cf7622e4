package engine

import "sync"

// Memo remembers every result of a pure function, so it suits one that has few possible arguments.
// Callers share the results, and must not change them.
func Memo[Key comparable, Value any](compute func(Key) Value) func(Key) Value {
	var results sync.Map
	return func(key Key) Value {
		result, known := results.Load(key)
		if !known {
			result, _ = results.LoadOrStore(key, compute(key))
		}
		return result.(Value)
	}
}
