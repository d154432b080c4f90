package d20

// Those returns, in a new list, the items that pass.
func Those[T any](items []T, pass func(T) bool) []T {
	passed := []T{}
	for _, item := range items {
		if pass(item) {
			passed = append(passed, item)
		}
	}
	return passed
}

// OrNone makes a missing list an empty one, so that it is not written as null.
func OrNone[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// Or returns a figure that a sheet gives, or else what its formula does.
func Or[T any](figure *T, otherwise T) T {
	if figure == nil {
		return otherwise
	}
	return *figure
}
