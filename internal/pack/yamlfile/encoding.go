package yamlfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding/htmlindex"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 2 << 20

// Encoding is a way of writing text as bytes, by its name on the web.
type Encoding struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

// Encodings are those that a file may be found to have, with the likelier first.
var Encodings = []Encoding{
	{"utf-8", "Unicode"},
	{"utf-16le", "Unicode"},
	{"utf-16be", "Unicode"},
	{"windows-1252", "Western European"},
	{"windows-1250", "Central European"},
	{"windows-1251", "Cyrillic"},
	{"windows-1253", "Greek"},
	{"windows-1254", "Turkish"},
	{"windows-1255", "Hebrew"},
	{"windows-1256", "Arabic"},
	{"windows-1257", "Baltic"},
	{"windows-1258", "Vietnamese"},
	{"windows-874", "Thai"},
	{"macintosh", "Western European, Mac"},
	{"iso-8859-2", "Central European"},
	{"iso-8859-5", "Cyrillic"},
	{"iso-8859-6", "Arabic"},
	{"iso-8859-7", "Greek"},
	{"iso-8859-8", "Hebrew"},
	{"koi8-r", "Cyrillic"},
	{"ibm866", "Cyrillic, DOS"},
	{"shift_jis", "Japanese"},
	{"euc-jp", "Japanese"},
	{"gb18030", "Simplified Chinese"},
	{"big5", "Traditional Chinese"},
	{"euc-kr", "Korean"},
}

// Unicode is whether the encoding is one of Unicode's own, which cannot be mistaken for another.
func (e Encoding) Unicode() bool { return strings.HasPrefix(e.Name, "utf-") }

func (e Encoding) String() string {
	if e.Title == "" {
		return e.Name
	}
	return fmt.Sprintf("%s (%s)", e.Name, e.Title)
}

// FindEncoding takes any of an encoding's usual names, such as cp1251 or latin1.
func FindEncoding(label string) (Encoding, error) {
	found, err := htmlindex.Get(label)
	if err != nil {
		var known []string
		for _, e := range Encodings {
			known = append(known, e.Name)
		}
		return Encoding{}, fmt.Errorf("there is no encoding %s%s", Excerpt(label), Suggest(label, known))
	}
	name, err := htmlindex.Name(found)
	for _, e := range Encodings {
		if e.Name == name {
			return e, nil
		}
	}
	return Encoding{Name: name}, err
}

// detect gives the likeliest encoding. The library lists equally likely ones in no fixed order, so Encodings
// settles a tie.
func detect(data []byte) Encoding {
	if utf8.Valid(data) {
		return Encodings[0]
	}
	guesses, _ := chardet.NewTextDetector().DetectAll(data) // with none, UTF-8 is tried and refused
	confidence := map[Encoding]int{}
	for _, guess := range guesses {
		e, _ := FindEncoding(guess.Charset)
		confidence[e] = max(confidence[e], guess.Confidence)
	}
	return slices.MaxFunc(Encodings, func(a, b Encoding) int { return confidence[a] - confidence[b] })
}

// Text turns a file as an editor saved it into UTF-8 with plain newlines. With no label, it finds the encoding
// itself. It gives the encoding that it took, even if that failed.
func Text(data []byte, label string) (text string, taken Encoding, err error) {
	if len(data) > MaxBytes {
		return "", taken, fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	}
	if label == "" {
		label = detect(data).Name
	}
	taken, err = FindEncoding(label)
	if err != nil {
		return "", taken, err
	}
	encoding, _ := htmlindex.Get(taken.Name) // it was just found
	decoded, err := encoding.NewDecoder().Bytes(data)
	if err != nil {
		return "", taken, err
	}
	// Old editors end a file with Ctrl-Z.
	text = strings.TrimSuffix(strings.TrimLeft(string(decoded), "\ufeff"), "\x1a")
	text = lineEnds.Replace(text)
	if strings.ContainsRune(text, 0) {
		return "", taken, errors.New(
			"this is not a text file, or is UTF-32, or UTF-16 with no byte order mark: save it as UTF-8")
	}
	// A decoder puts this character in place of bytes that mean nothing to it.
	before, _, garbled := strings.Cut(text, "\ufffd")
	if garbled && (taken.Name != "utf-8" || !utf8.Valid(data)) {
		line := 1 + strings.Count(before, "\n")
		return "", taken, fmt.Errorf("line %d is not %s text: save the file as UTF-8", line, taken)
	}
	return text, taken, nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
