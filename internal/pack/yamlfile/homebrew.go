package yamlfile

// Homebrew is the pack within an adventure's file, as a file of its own with the same name and lines.
// It is nil if there is none.
func (f *File) Homebrew() (*File, error) {
	root := f.Root.Get("homebrew")
	if root == nil || root.Null() {
		return nil, nil
	}
	part := &File{Name: f.Name, Root: root, encoding: f.encoding}
	if root.Kind != Mapping {
		part.expected("homebrew", root, "the lists of a pack")
	} else if err := part.checkLists(); err != nil {
		fault := faultOf(err)
		part.Fault(fault.Line, "%s", fault.Cause)
	}
	return part, part.Err()
}
