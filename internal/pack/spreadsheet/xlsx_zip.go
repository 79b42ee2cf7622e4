package spreadsheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

const (
	maxUnzipped = 32 << 20
	// maxMarkup bounds the tags and attributes of all the parts that are read. A cell has about seven.
	maxMarkup = 2_000_000
	// maxToken leaves room for the longest cell that Excel allows, with every character escaped.
	maxToken    = 512 << 10
	maxXMLDepth = 64
)

var errNotWorkbook = errors.New("this is not an .xlsx workbook, or it is damaged: save it again as .xlsx or CSV")

// limitError is a workbook that is too large, where any other error from reading one means damage.
type limitError struct{ error }

func overLimit(format string, limit int) error {
	return limitError{fmt.Errorf(format+": save just the rows and columns that you need, as CSV", limit)}
}

var errLongCell = overLimit("one cell or tag of the workbook is larger than the limit of %d kB", maxToken>>10)

// archive is the zip file of a workbook. It counts what has been read, against the limits.
type archive struct {
	// parts holds those that have not been read yet, by name in lower case.
	parts                     map[string]*zip.File
	zipped, unzipped, markups int
}

func openArchive(data []byte) (*archive, error) {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errNotWorkbook
	}
	a := &archive{parts: map[string]*zip.File{}}
	for _, file := range zipped.File {
		name := partName(file.Name)
		if a.parts[name] != nil {
			return nil, errNotWorkbook
		}
		a.parts[name] = file
	}
	return a, nil
}

func partName(name string) string {
	return strings.ToLower(path.Join("/", strings.ReplaceAll(name, `\`, "/")))
}

// visitor is told what a part holds. Each function may be nil. A stack has the names of the open elements, the
// innermost last.
type visitor struct {
	start func(stack []string, element xml.StartElement) error
	text  func(stack []string, text []byte) error
	end   func(stack []string) error
}

// errStop is how a visitor stops early.
var errStop = errors.New("enough has been read")

// read streams one XML part, to its end so that its checksum is tested. No part is read twice.
func (a *archive) read(name string, v visitor) error {
	err := a.stream(partName(name), v)
	if err == nil || errors.Is(err, errStop) {
		return nil
	}
	if limit, over := errors.AsType[limitError](err); over {
		return limit
	}
	const advice = "open it in a spreadsheet program, and save it again as .xlsx or CSV"
	part := yamlfile.Excerpt(strings.TrimPrefix(name, "/"))
	return fmt.Errorf("the workbook is damaged, in its part %s: %s", part, advice)
}

func (a *archive) stream(name string, v visitor) error {
	file := a.parts[name]
	if file == nil || file.CompressedSize64 > uint64(MaxBytes-a.zipped) {
		return errNotWorkbook
	}
	// The zip reader refuses a part that is longer than it claims to be.
	if file.UncompressedSize64 > uint64(maxUnzipped-a.unzipped) {
		return overLimit("unzipped, the workbook is larger than the limit of %d MB", maxUnzipped>>20)
	}
	delete(a.parts, name)
	a.zipped += int(file.CompressedSize64)
	a.unzipped += int(file.UncompressedSize64)
	in, err := file.Open()
	if err != nil {
		return err
	}
	defer in.Close()
	metered := &meter{in: in, archive: a}
	decoder := xml.NewDecoder(bufio.NewReader(metered))
	decoder.CharsetReader = func(label string, in io.Reader) (io.Reader, error) {
		encoding, err := htmlindex.Get(label)
		if err != nil {
			return nil, err
		}
		return encoding.NewDecoder().Reader(in), nil
	}
	return walk(decoder, metered, v)
}

// walk gives each token of a part to a visitor. It refuses tags that do not nest, and a part without exactly one
// root.
func walk(decoder *xml.Decoder, metered *meter, v visitor) error {
	var stack []string
	for roots := 0; ; {
		metered.token = 0
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && roots == 1 && len(stack) == 0 {
			return nil
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(stack) == 0 {
				roots++
			}
			stack = append(stack, token.Name.Local)
			if len(stack) > maxXMLDepth {
				return errNotWorkbook
			}
			if v.start != nil {
				err = v.start(stack, token)
			}
		case xml.CharData:
			if v.text != nil {
				err = v.text(stack, token)
			}
		case xml.EndElement:
			if !endsWith(stack, token.Name.Local) {
				return errNotWorkbook
			}
			if v.end != nil {
				err = v.end(stack)
			}
			stack = stack[:len(stack)-1]
		}
		if err != nil {
			return err
		}
	}
}

// A meter counts what the XML decoder reads, and fails once that passes a limit.
type meter struct {
	in      io.Reader
	archive *archive
	// token counts the bytes since the decoder last gave anything.
	token int
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.in.Read(p)
	m.token += n
	for _, mark := range []string{"<", "=", "&"} {
		m.archive.markups += bytes.Count(p[:n], []byte(mark))
	}
	switch {
	case m.archive.markups > maxMarkup:
		return 0, overLimit(
			"the workbook has more cells and styles than fit in the limit of %d XML tags and attributes", maxMarkup)
	case m.token > maxToken:
		return 0, errLongCell
	}
	return n, err
}

func endsWith(stack []string, names ...string) bool {
	if len(stack) < len(names) {
		return false
	}
	for i, name := range names {
		if stack[len(stack)-len(names)+i] != name {
			return false
		}
	}
	return true
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name && attr.Name.Space != "xmlns" {
			return attr.Value
		}
	}
	return ""
}
