package maven

import "sync"

// memo remembers results. It holds no lock while it computes one, since POMs refer to each other, at times in a
// circle; so two goroutines may both compute a result, and then both get the first.
type memo[K comparable, V any] struct {
	mutex   sync.Mutex
	results map[K]result[V]
}

type result[V any] struct {
	value V
	err   error
}

func (m *memo[K, V]) get(key K, compute func() (V, error)) (V, error) {
	m.mutex.Lock()
	r, known := m.results[key]
	m.mutex.Unlock()
	if known {
		return r.value, r.err
	}

	r.value, r.err = compute()
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if first, known := m.results[key]; known {
		return first.value, first.err
	}
	if m.results == nil {
		m.results = map[K]result[V]{}
	}
	m.results[key] = r
	return r.value, r.err
}
