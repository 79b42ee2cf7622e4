package table

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
