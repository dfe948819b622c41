package resolver

// fifo is the queue of a breadth-first walk.
type fifo[T any] struct{ items []T }

func (q *fifo[T]) push(item T) { q.items = append(q.items, item) }

// drain yields the items in order, also those that are pushed meanwhile, and leaves the queue empty.
func (q *fifo[T]) drain(yield func(T) bool) {
	next := 0
	for next < len(q.items) && yield(q.items[next]) {
		next++
	}
	q.items = q.items[:0]
}
