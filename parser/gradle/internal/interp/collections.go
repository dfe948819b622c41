package interp

import "slices"

// items returns what a loop over a value visits. A map's entries are pairs.
func (in *Interp) items(v Value) []Value {
	switch v := v.(type) {
	case nil, Null:
		return nil
	case *List:
		in.Spend(len(v.Items))
		return v.Items
	case Lister:
		return in.items(v.List())
	case *Map:
		in.Spend(len(v.Keys))
		var entries []Value
		for _, key := range v.Keys {
			value, doubtful := v.At(key), false
			if unknown, ok := value.(Unknown); ok && unknown.Perhaps != nil {
				value, doubtful = unknown.Perhaps, true
			}
			var entry Value = &List{[]Value{Computed(key), value}}
			if doubtful {
				entry = perhaps(entry)
			}
			entries = append(entries, entry)
		}
		if v.Open {
			entries = append(entries, Unknown{})
		}
		return entries
	}
	return []Value{Unknown{}}
}

// spread maps a function over a collection. Items that may be absent give results that may be absent.
func (in *Interp) spread(v Value, apply func(Value) Value) *List {
	in.descend()
	results := &List{}
	for _, wrapped := range in.items(v) {
		if item, doubtful := unwrap(wrapped); doubtful {
			in.Doubting(in.At(), func() { results.Items = append(results.Items, perhaps(apply(item))) })
		} else {
			results.Items = append(results.Items, apply(item))
		}
	}
	in.depth--
	return results
}

func (in *Interp) listMethod(list *List, call *Call) Value {
	if call.Closure() != nil {
		return in.iterate(list, call)
	}
	switch call.Name {
	case "add", "leftShift", "push", "addAll":
		added := call.Args
		if call.Name == "addAll" && len(added) == 1 {
			added = in.items(added[0])
		}
		for _, item := range added {
			list.Items = append(list.Items, in.Added(item))
		}
		in.Limit(len(list.Items), maxItems, "items in a list")
		return list
	case "plus":
		if other, ok := call.Arg(0).(*List); ok {
			return in.listOf(slices.Concat(list.Items, other.Items))
		}
		return in.listOf(slices.Concat(list.Items, call.Args))
	case "minus", "remove", "removeAll":
		rest := in.without(list, call.Arg(0))
		if call.Name != "minus" {
			list.Items = in.items(in.Assigned(list, rest))
		}
		return rest
	case "clear":
		list.Items = in.items(in.Assigned(list, &List{}))
		return list
	case "toList", "toSet", "toMutableList", "toTypedArray", "toArray", "asList", "asSequence", "stream", "unique", "distinct", "sort", "sorted":
		return in.listOf(slices.Clone(list.Items))
	case "flatten":
		return in.flatten(list)
	case "toMap":
		return in.mapOf(list.Items)
	case "contains":
		return in.contains(list, call.Arg(0))
	case "join", "joinToString":
		return in.join(list, call)
	}
	return in.listQuery(list, call)
}

func (in *Interp) listQuery(list *List, call *Call) Value {
	in.Spend(len(list.Items) / 16)
	switch call.Name {
	case "size", "length":
		if list.certain() {
			return Number{Is: float64(len(list.Items))}
		}
	case "isEmpty", "empty", "isNotEmpty":
		filled, known := Truth(list)
		return boolean(filled == (call.Name == "isNotEmpty"), known)
	case "get", "getAt":
		if len(call.Args) == 1 {
			return in.index(list, call.Args[0])
		}
	case "first", "key":
		return in.index(list, Number{})
	case "second", "value":
		if len(list.Items) == 2 {
			return list.Items[1]
		}
	case "last":
		return in.index(list, Number{Is: -1})
	}
	return nil
}

func (in *Interp) flatten(list *List) *List {
	var flat []Value
	outer := in.doubt
	in.doubt = nil
	in.Each(list, func(item Value) { flat = append(flat, in.Added(item)) })
	in.doubt = outer
	return in.listOf(flat)
}

func (in *Interp) contains(list *List, wanted Value) Value {
	var result Value = Bool{}
	for _, item := range in.items(list) {
		equal := equals(wanted, item)
		switch is, known := Truth(equal); {
		case !known:
			result = Unknown{}
		case is:
			return equal
		case !isUnknown(result) && flagOf(result) == "":
			result = equal
		}
	}
	return result
}

func (in *Interp) without(list *List, unwanted Value) *List {
	others, ok := unwanted.(*List)
	if !ok {
		others = &List{[]Value{unwanted}}
	}
	return in.filter(list, func(item Value) (keep, known bool) {
		found, known := Truth(in.contains(others, item))
		return !found, known
	})
}

func (in *Interp) filter(list *List, test func(Value) (keep, known bool)) *List {
	kept := &List{}
	for _, wrapped := range in.items(list) {
		item, _ := unwrap(wrapped)
		if keep, known := test(item); !known {
			kept.Items = append(kept.Items, perhaps(wrapped))
		} else if keep {
			kept.Items = append(kept.Items, wrapped)
		}
	}
	return kept
}

func (in *Interp) join(list *List, call *Call) Value {
	separator := Computed(", ")
	if given := call.Param(0, "separator"); given != nil {
		separator = TextOf(given)
	}
	joined := &Text{}
	for i, item := range in.items(list) {
		if i > 0 {
			joined = Join(joined, separator)
		}
		joined = in.sized(Join(joined, TextOf(item)))
	}
	return joined
}

// iterate calls a method that runs a closure for each item.
func (in *Interp) iterate(list *List, call *Call) Value {
	apply := func(item Value) Value { return in.Apply(call.Closure(), item) }
	switch call.Name {
	case "each", "forEach", "onEach":
		in.spread(list, apply)
		return list
	case "eachWithIndex", "forEachIndexed":
		index := Number{Is: -1}
		return in.spread(list, func(item Value) Value {
			index.Is++
			if call.Name == "forEachIndexed" {
				return in.Apply(call.Closure(), index, item)
			}
			return in.Apply(call.Closure(), item, index)
		})
	case "collect", "map":
		return in.spread(list, apply)
	case "collectMany", "flatMap", "mapNotNull", "findResults":
		return in.flatten(in.spread(list, apply))
	case "collectEntries", "associate":
		return in.mapOf(in.spread(list, apply).Items)
	case "findAll", "filter", "grep", "filterNot", "find", "firstOrNull", "any", "none", "every", "all":
		negated := call.Name == "filterNot" || call.Name == "every" || call.Name == "all"
		kept := in.filter(list, func(item Value) (keep, known bool) {
			is, known := Truth(apply(item))
			return is != negated, known
		})
		switch found, known := Truth(kept); call.Name {
		case "find", "firstOrNull":
			return in.index(kept, Number{})
		case "any", "none", "every", "all":
			return boolean(found == (call.Name == "any"), known)
		}
		return kept
	}
	return nil
}
