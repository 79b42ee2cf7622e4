package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"regexp"

	"github.com/bep/imagemeta"
	"golang.org/x/image/webp"

	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// Limits of one file.
const (
	MaxBytes  = 20 << 20
	MaxPixels = 50_000_000
	// MaxSide is in pixels. Resizing takes memory in proportion to a side, however few pixels there are in all.
	MaxSide = 30_000
	// maxProgressiveCMYK is in pixels. Such a file takes 24 bytes for each while it is decoded.
	maxProgressiveCMYK = 30_000_000
)

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = fault.Refuse("That picture is too large: the limit is %d MB. Save it smaller.", MaxBytes>>20)

// A format is a kind of file that is taken. The registry of package image is not used, since other packages add to it.
type format struct {
	name         string
	signature    *regexp.Regexp
	metadata     imagemeta.ImageFormat
	decodeConfig func(io.Reader) (image.Config, error)
	decode       func(io.Reader) (image.Image, error)
}

// A signature is matched against the start of a file, with each byte as one character.
func signature(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?s)^(?:` + pattern + `)`) }

var formats = []format{
	{"JPEG", signature(`\xFF\xD8\xFF`), imagemeta.JPEG, jpeg.DecodeConfig, jpeg.Decode},
	{"PNG", signature(`\x89PNG`), imagemeta.PNG, png.DecodeConfig, png.Decode},
	{"GIF", signature(`GIF8[79]a`), imagemeta.GIF, gif.DecodeConfig, gif.Decode},
	{"WebP", signature(`RIFF....WEBP`), imagemeta.WebP, webp.DecodeConfig, decodeWebP},
}

// refusedFormats are what people send by mistake, each with what to do about it.
var refusedFormats = []struct {
	signature *regexp.Regexp
	reason    string
}{
	{signature(`(\xEF\xBB\xBF)?\s*(<.*)?<(svg|!DOCTYPE svg)`),
		"That is an SVG drawing, which could hold a program. Export it as PNG."},
	{signature(`....ftyp.{0,24}avi[fs]`), "That is an AVIF picture, which Deckhand cannot read. Save it as JPEG or PNG."},
	{signature(`....ftyp(hei|hev|mif1|msf1)`),
		"That is a HEIC photo, which Deckhand cannot read. Export it as JPEG, or take a screenshot of it."},
	{signature(`II\*\x00|MM\x00\*|....ftypcrx `),
		"That is a TIFF or a camera’s raw file, which Deckhand cannot read. Export it as JPEG."},
	{signature(`....ftyp`), "That is a video. Take a screenshot of the moment that you want."},
	{signature(`\xFF\x0A|....JXL `), "That is a JPEG XL picture, which Deckhand cannot read. Save it as JPEG or PNG."},
	{signature(`BM....\x00{4}`), "That is a BMP picture, which Deckhand does not take. Save it as PNG."},
	{signature(`8BPS`), "That is a Photoshop file. Export it as JPEG or PNG."},
	{signature(`%PDF`), "That is a PDF. Export the page that you want as JPEG or PNG, or take a screenshot of it."},
	{signature(`$`), "That file is empty."},
}

const signatureBytes = 2048

func formatOf(file []byte) (*format, error) {
	var start []rune
	for _, b := range file[:min(len(file), signatureBytes)] {
		start = append(start, rune(b))
	}
	for i := range formats {
		if formats[i].signature.MatchString(string(start)) {
			return &formats[i], nil
		}
	}
	for _, refused := range refusedFormats {
		if refused.signature.MatchString(string(start)) {
			return nil, fault.Refuse("%s", refused.reason)
		}
	}
	return nil, fault.Refuse("That file is not a picture that Deckhand can read. Choose a JPEG, PNG, WebP or GIF.")
}

// A source is a file whose header is within the limits.
type source struct {
	*format
	image.Config
	file []byte
}

func (s *source) pixels() int64 { return int64(s.Width) * int64(s.Height) }

// readHeader refuses all that it can without decoding any pixel.
func readHeader(file []byte) (*source, error) {
	if len(file) > MaxBytes {
		return nil, ErrTooLarge
	}
	format, err := formatOf(file)
	if err != nil {
		return nil, err
	}
	s := &source{format: format, file: file}
	s.Config, err = format.decodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, format.explain(err)
	}
	return s, s.checkSize()
}

// Pixels reads how many pixels a file has from its header.
func Pixels(file []byte) (int64, error) {
	s, err := readHeader(file)
	if err != nil {
		return 0, err
	}
	return s.pixels(), nil
}

var progressiveMarker = []byte{0xFF, 0xC2}

func (s *source) checkSize() error {
	isLargeCMYK := s.ColorModel == color.CMYKModel && s.pixels() > maxProgressiveCMYK
	switch {
	case s.pixels() <= 0:
		return fault.Refuse("That picture has no pixels.")
	case s.pixels() > MaxPixels:
		return fault.Refuse(
			"That picture is too large: it is %d by %d pixels, and the limit is %d megapixels. Save it smaller.",
			s.Width, s.Height, MaxPixels/1_000_000)
	case max(s.Width, s.Height) > MaxSide:
		return fault.Refuse("That picture is too long: it is %d by %d pixels, and a side can have %d. Save it smaller.",
			s.Width, s.Height, MaxSide)
	case isLargeCMYK && bytes.Contains(s.file, progressiveMarker):
		return fault.Refuse("A progressive JPEG in CMYK can have at most %d megapixels. Save it as RGB, or smaller.",
			maxProgressiveCMYK/1_000_000)
	}
	return nil
}
