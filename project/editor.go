package project

// Edit replaces the bytes of a span. An empty span inserts.
type Edit struct {
	At   Span
	Text string
}

// Editor writes changes to a build's structure in the notation, indentation and line ends of the file at hand. An error
// means that the change cannot be made safely, and says why in words for the user.
type Editor interface {
	// Add declares an artifact right after an existing declaration, in the same scope. Where the two have the same
	// version, the new one names it through the same variable.
	Add(beside *Dependency, artifact Coordinate) ([]Edit, error)
	// Remove deletes a declaration.
	Remove(dependency *Dependency) ([]Edit, error)
	// Exclude keeps an artifact off the module's classpath. The declarations that bring it are in through.
	Exclude(module *Module, through []*Dependency, artifact Exclusion) ([]Edit, error)
	// MergeServices makes a fat jar join its service files.
	MergeServices(jar *FatJar) ([]Edit, error)
	// StopMinimizing makes a fat jar keep every class.
	StopMinimizing(jar *FatJar) ([]Edit, error)
}
