// Package yamlfile is the strict YAML reader for packs, adventures and scenarios. It finds every fault with its line,
// and bounds what a file may cost to read.
//
// encoding.go turns bytes into text, read.go and tree.go parse that into Nodes (node.go), and decode.go fills Go
// values from them. fault.go gathers what is wrong, limits*.go bound the work, and dialect.go covers the differences
// between YAML 1.2 and what the library reads.
package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
)

// File is a YAML file whose top is a mapping. It gathers faults, so that one run reports them all.
type File struct {
	Name string
	Root *Node

	encoding Encoding
	faults   Faults
	// found counts faults, whether or not they were kept.
	found int
	// comparisons is the work of looking up the names that the file uses.
	comparisons int
}

// Read parses a file. It fails only if there is nothing to go on with: lesser faults wait in Err.
func Read(name string, data []byte) (*File, error) {
	file := &File{Name: name}
	if err := file.parse(data); err != nil {
		fault := faultOf(err)
		file.Fault(fault.Line, "%s", fault.Cause)
		return nil, file.Err()
	}
	return file, nil
}

// EncodingNotice says which encoding was taken, or is empty for a file in Unicode.
func (f *File) EncodingNotice() string {
	if f.encoding.Unicode() {
		return ""
	}
	const format = "%s: the file is not Unicode, and was read as %s: if any letters are wrong, save it as UTF-8"
	return fmt.Sprintf(format, f.Name, f.encoding)
}

// faultOf rewords the library's errors for an author.
func faultOf(err error) Fault {
	if fault, ours := errors.AsType[Fault](err); ours {
		return fault
	}
	syntax, located := errors.AsType[*yaml.LoadError](err)
	if !located {
		return Fault{Cause: err.Error()}
	}
	line, message := syntax.Mark.Line, syntax.Message
	switch {
	case strings.Contains(message, "max depth"):
		return tooDeep(line)
	case strings.HasPrefix(message, "unknown anchor"):
		name := strings.TrimSuffix(strings.TrimPrefix(message, "unknown anchor '"), "' referenced")
		return noAnchor(line, name)
	case strings.Contains(message, "tab character"):
		message = "indent with spaces, not tabs"
	case strings.Contains(message, "cannot start any token"):
		message = "indent with spaces, not tabs, and put quotes round a value that starts with @, % or `"
	case strings.Contains(message, "not allowed in this context"), strings.Contains(message, "did not find expected key"):
		message += " (check the indentation, and put quotes round a whole value that holds a colon or starts with a quote)"
	case syntax.ContextMark.Line > 0 && !strings.Contains(syntax.ContextMsg, "block"):
		// An unclosed bracket or quote is found far below the line where it opened, which is the one to correct.
		line = syntax.ContextMark.Line
		message = syntax.ContextMsg + ", " + message
	}
	return Fault{Line: line, Cause: "this is not valid YAML: " + message}
}

func noAnchor(line int, name string) Fault {
	return Fault{Line: line, Cause: "no earlier value has the anchor " + Excerpt("&"+name)}
}

func (f *File) parse(data []byte) error {
	text, encoding, err := Text(data, "")
	if err != nil {
		return err
	}
	f.encoding = encoding
	if err := checkSize(text); err != nil {
		return err
	}
	limits := loaderlimits.New(loaderlimits.DepthValue(maxDepth))
	loader, err := yaml.NewLoader(strings.NewReader(forLibrary(plainSpaces(text))), yaml.WithPlugin(limits))
	if err != nil {
		return err
	}
	for {
		var document yaml.Node
		err := loader.Load(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		if isEmpty(&document) {
			continue
		}
		if f.Root != nil {
			return Fault{Line: document.Line, Cause: "a second document starts here: keep one to a file"}
		}
		b := &builder{file: f, anchors: map[*yaml.Node]*Node{}}
		f.Root, err = b.build(document.Content[0])
		if err != nil {
			return err
		}
	}
	switch {
	case f.Root == nil:
		return errors.New("the file is empty")
	case f.Root.Kind != Mapping:
		return faultf(f.Root.Line, `expected keys with values, such as "system: suits", but found %s`, f.Root.Describe())
	}
	return f.checkLists()
}

func isEmpty(document *yaml.Node) bool {
	if len(document.Content) == 0 {
		return true
	}
	top := document.Content[0]
	return top.Kind == yaml.ScalarNode && top.Value == ""
}

// plainSpaces repairs YAML copied from a web page, where the spaces that give it its shape are non-breaking.
func plainSpaces(text string) string {
	layout := true
	return strings.Map(func(r rune) rune {
		if layout && r == '\u00a0' {
			return ' '
		}
		layout = strings.ContainsRune("\n-:,", r) || (layout && r == ' ')
		return r
	}, text)
}

// ReadFile reads a YAML file from disk, and no more of it than the limit needs.
func ReadFile(path string) (*File, error) {
	in, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return Read(path, data)
}

// IsAdventure is whether a file is for package adventure to read, rather than a pack of a game's content.
func (f *File) IsAdventure() bool {
	return f.Root.Get("scenes") != nil || f.Root.Get("kind") != nil || f.Root.Get("tables") != nil
}
