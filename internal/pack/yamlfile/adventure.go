package yamlfile

// IsAdventure is whether a file is for package adventure to read, rather than a pack of a game's content.
func (f *File) IsAdventure() bool {
	return f.Root.Get("scenes") != nil || f.Root.Get("kind") != nil || f.Root.Get("tables") != nil
}
