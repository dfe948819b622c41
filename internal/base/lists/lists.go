// Package lists has the few loops over a slice that package slices lacks.
package lists

import "slices"

// Map returns what convert makes of each item, and nil for no items.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := slices.Grow([]U(nil), len(items))
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

// Filter returns the items that pass a test in a new slice, or nil if none does.
func Filter[T any](items []T, test func(T) bool) (kept []T) {
	for _, item := range items {
		if test(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Find returns the first item that passes a test, or the zero value.
func Find[T any](items []T, test func(T) bool) (found T) {
	if i := slices.IndexFunc(items, test); i >= 0 {
		return items[i]
	}
	return found
}

// Distinct keeps the first of equal items. Like slices.DeleteFunc, it works in place.
func Distinct[T comparable](items []T) []T {
	return DistinctBy(items, func(item T) T { return item })
}

// DistinctBy is Distinct for items that count as equal when their keys are.
func DistinctBy[T any, K comparable](items []T, keyOf func(T) K) []T {
	seen := make(map[K]bool, len(items))
	return slices.DeleteFunc(items, func(item T) bool {
		key := keyOf(item)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

// AppendNew appends those of the items that the list does not have yet.
func AppendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// Same reports whether two lists are one in memory, which costs less than comparing them.
func Same[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }
