package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/picture/picturetest"
)

const location = "GPS 51.5007N 0.1246W"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sample reads a file that Go cannot write. testdata/README.md says how they were made.
func sample(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

// exif has an orientation, followed by something that must not survive.
func exif(order binary.AppendByteOrder, orientation int) []byte {
	data := []byte("MM")
	if order == binary.LittleEndian {
		data = []byte("II")
	}
	data = order.AppendUint32(order.AppendUint16(data, 42), 8)
	const tags, orientationTag, short = 1, 0x112, 3
	data = order.AppendUint16(order.AppendUint16(order.AppendUint16(data, tags), orientationTag), short)
	data = order.AppendUint16(order.AppendUint32(data, 1), uint16(orientation))
	return slices.Concat(data, make([]byte, 6), []byte(location))
}

func plainJPEG() []byte { return must(encode(picturetest.Quarters(48, 32))) }

func jpegWith(segments ...string) []byte {
	file := []byte{0xFF, 0xD8}
	for _, segment := range segments {
		file = append(binary.BigEndian.AppendUint16(append(file, 0xFF, 0xE1), uint16(len(segment)+2)), segment...)
	}
	return append(file, plainJPEG()[2:]...)
}

func pngChunk(name string, body []byte) []byte {
	named := append([]byte(name), body...)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), named...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(named))
}

// pngHeader is the start of a file, with no pixels.
func pngHeader(width, height uint32) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	return append([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", append(size, 8, 2, 0, 0, 0))...)
}

func webpWith(metadata []byte) []byte {
	const hasEXIF, riffHeader = 1 << 3, 12
	header := chunk("VP8X", []byte{hasEXIF, 0, 0, 0, 47, 0, 0, 31, 0, 0})
	return chunk("RIFF", []byte("WEBP"), header, sample("lossy.webp")[riffHeader:], chunk("EXIF", metadata))
}

func convert(t *testing.T, file []byte) image.Image {
	t.Helper()
	sizes, err := Convert(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(sizes.Large, []byte(location)) {
		t.Error("the location has survived")
	}
	picture, _, err := image.Decode(bytes.NewReader(sizes.Large))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func near(a, b color.Color) bool {
	x := color.NRGBAModel.Convert(a).(color.NRGBA)
	y := color.NRGBAModel.Convert(b).(color.NRGBA)
	apart := func(p, q uint8) uint8 { return max(p, q) - min(p, q) }
	return max(apart(x.R, y.R), apart(x.G, y.G), apart(x.B, y.B), apart(x.A, y.A)) < 10
}

// corners spells the colours of a picture's quarters in reading order: red, green, blue, black as K, or clear as a dot.
func corners(picture image.Image) (letters string) {
	size := picture.Bounds().Size()
	for i := range 4 {
		colour := picture.At(size.X*(1+2*(i%2))/4, size.Y*(1+2*(i/2))/4)
		found := slices.IndexFunc(picturetest.Corners[:], func(c color.NRGBA) bool { return near(c, colour) })
		if _, _, _, alpha := colour.RGBA(); alpha == 0 {
			found = 4
		}
		letters += string("?RGBK."[found+1])
	}
	return letters
}

func TestEveryOrientationComesOutUpright(t *testing.T) {
	const exifPrefix, afterPNGHeader, pngEnd = "Exif\x00\x00", 33, 12
	plainPNG := picturetest.Small()
	pngWith := func(at int, data []byte) []byte {
		return slices.Concat(plainPNG[:at], pngChunk("eXIf", data), plainPNG[at:])
	}
	carriers := map[string]func([]byte) []byte{
		"JPEG": func(data []byte) []byte { return jpegWith(exifPrefix + string(data)) },
		"JPEG after XMP": func(data []byte) []byte {
			return jpegWith("http://ns.adobe.com/xap/1.0/\x00<x/>", exifPrefix+string(data))
		},
		"PNG":                 func(data []byte) []byte { return pngWith(afterPNGHeader, data) },
		"PNG after its image": func(data []byte) []byte { return pngWith(len(plainPNG)-pngEnd, data) },
		"WebP":                webpWith,
		"WebP with a prefix":  func(data []byte) []byte { return webpWith(append([]byte(exifPrefix), data...)) },
	}
	upright := []string{"RGBK", "RGBK", "GRKB", "KBGR", "BKRG", "RBGK", "BRKG", "KGBR", "GKRB", "RGBK"}
	for name, carry := range carriers {
		for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
			for orientation, want := range upright {
				picture := convert(t, carry(exif(order, orientation)))
				isTall := picture.Bounds().Dy() == 48
				if got := corners(picture); got != want || isTall != (orientation >= 5 && orientation <= 8) {
					t.Errorf("%s, %v, %d: got %s in %v, want %s", name, order, orientation, got, picture.Bounds(), want)
				}
			}
		}
	}
}

func animatedGIF() []byte {
	palette := color.Palette{color.Transparent, picturetest.Corners[0], picturetest.Corners[1]}
	first := image.NewPaletted(image.Rect(24, 0, 48, 16), palette)
	draw.Draw(first, first.Rect, image.NewUniform(palette[2]), image.Point{}, draw.Src)
	second := image.NewPaletted(image.Rect(0, 0, 48, 32), palette)
	var file bytes.Buffer
	animation := &gif.GIF{Image: []*image.Paletted{first, second}, Delay: []int{1, 1}}
	animation.Config = image.Config{Width: 48, Height: 32}
	must(0, gif.EncodeAll(&file, animation))
	return file.Bytes()
}

func TestEveryKindOfFileKeepsItsColours(t *testing.T) {
	deep := image.NewNRGBA64(image.Rect(0, 0, 48, 32))
	draw.Draw(deep, image.Rect(0, 0, 48, 16), picturetest.Quarters(48, 32), image.Point{}, draw.Src)
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"progressive JPEG": {sample("progressive.jpg"), "RGBK"},
		"CMYK JPEG":        {sample("cmyk.jpg"), "RGBK"},
		"damaged EXIF":     {jpegWith("Exif\x00\x00MM\x00*\xff\xff\xff\xff"), "RGBK"},
		"JPEG and a video": {append(plainJPEG(), "....ftypmp42"+location...), "RGBK"},
		"16-bit PNG":       {picturetest.PNG(deep), "RG.."},
		"animated GIF":     {animatedGIF(), ".G.."},
		"lossy WebP":       {sample("lossy.webp"), "RGBK"},
		"lossless WebP":    {sample("lossless.webp"), "RGBK"},
		"transparent WebP": {sample("transparent.webp"), "RGB."},
		"animated WebP":    {sample("animated.webp"), "RGB."},
	} {
		if got := corners(convert(t, c.file)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestALargePictureIsKeptInTwoSizes(t *testing.T) {
	sizes := must(Convert(t.Context(), picturetest.PNG(picturetest.Quarters(2*LargeSide, 24))))
	large := must(jpeg.DecodeConfig(bytes.NewReader(sizes.Large)))
	small := must(jpeg.DecodeConfig(bytes.NewReader(sizes.Small)))
	if large.Width != LargeSide || large.Height != 12 || small.Width != SmallSide || small.Height != 4 {
		t.Errorf("got %+v and %+v", large, small)
	}
	line := picturetest.PNG(picturetest.Quarters(1, MaxSide))
	if got := convert(t, line).Bounds().Size(); got != image.Pt(1, LargeSide) {
		t.Errorf("a line became %v", got)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for file, want := range map[string]string{
		"": "empty",
		"\ufeff<?xml version='1.0'?>\n<!-- a -->\n<svg/>": "SVG",
		"<svg onload='x()'/>":                             "SVG",
		"\x00\x00\x00\x18ftypheic":                        "HEIC",
		"\x00\x00\x00\x1cftypavif":                        "AVIF",
		"\x00\x00\x00\x14ftypqt  ":                        "video",
		"II*\x00":                                         "TIFF",
		"BM\x9a\x12\x00\x00\x00\x00\x00\x00":              "BMP",
		"%PDF-1.7":                                        "PDF",
		"<html>":                                          "Choose a JPEG, PNG, WebP or GIF",
		"GIF89a\xff\xff\xff\xff\x00\x00\x00":              "50 megapixels",
		"GIF89a\x00\x00\x00\x00\x00\x00\x00":              "no pixels",
		string(pngHeader(10_000, 5001)):                   "10000 by 5001 pixels, and the limit is 50 megapixels",
		string(pngHeader(MaxSide+1, 1)):                   "too long",
		"GIF89a" + string(make([]byte, MaxBytes)):         "20 MB",
	} {
		if _, err := Convert(t.Context(), []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %q", file, err, want)
		}
	}
	if pixels, err := Pixels(pngHeader(10_000, 5000)); pixels != MaxPixels || err != nil {
		t.Errorf("a picture at the limit gave %d, %v", pixels, err)
	}
}

func TestAFileThatIsCutShortIsRefused(t *testing.T) {
	files := [][]byte{plainJPEG(), sample("progressive.jpg"), picturetest.Small(), sample("lossy.webp")}
	for _, file := range append(files, sample("lossless.webp")) {
		for length := 12; length < len(file)-2; length += 7 {
			if _, err := Convert(t.Context(), file[:length]); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%d of the %d bytes of %.8q gave %v", length, len(file), file, err)
			}
		}
	}
}

func TestOnePictureIsConvertedAtATime(t *testing.T) {
	converting <- struct{}{}
	defer func() { <-converting }()
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := Convert(ctx, picturetest.Small()); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a second picture did not wait, and gave %v", err)
	}
	if _, err := Convert(t.Context(), pngHeader(20_000, 20_000)); err == nil {
		t.Error("a header that is too large was not refused")
	}
}

func FuzzConvert(f *testing.F) {
	for _, file := range [][]byte{jpegWith("Exif\x00\x00"), picturetest.Small(), animatedGIF(), sample("animated.webp")} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if pixels, _ := Pixels(file); pixels > 1<<20 {
			return
		}
		sizes, err := Convert(t.Context(), file)
		if err == nil {
			convert(t, sizes.Large)
		}
	})
}
