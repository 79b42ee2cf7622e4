// Package picture takes the pictures that users send, and keeps them.
//
// header.go refuses a file from its first bytes, decode.go and webp.go read it, and picture.go encodes it afresh, so
// that nothing of it survives but its pixels. gallery.go stores pictures within their quotas, and archive.go carries
// them in a zip beside the file that uses them.
package picture

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"image/png"
	"runtime/debug"
	"time"

	"github.com/disintegration/imaging"
)

// The longest side of each size, in pixels.
const (
	LargeSide = 3072
	SmallSide = 1024
	// transparentSide takes the place of LargeSide in a PNG, which at worst is then still within MaxBytes.
	transparentSide = 2048
)

const (
	jpegQuality   = 86
	decodeTimeout = time.Minute
	// Memory is given back to the system at once after a picture of more than manyPixels.
	manyPixels = 16_000_000
)

// converting is a semaphore. With one picture at a time, the limits on a file also limit the memory in use.
var converting = make(chan struct{}, 1)

// Sizes is a picture as it is kept: JPEG, or PNG if any of it is transparent. It has no Small if Large is small enough.
type Sizes struct{ Large, Small []byte }

// Convert decodes a file, turns it upright, and encodes it afresh. It waits for any other that is being converted.
func Convert(ctx context.Context, file []byte) (Sizes, error) {
	from, err := readHeader(file)
	if err != nil {
		return Sizes{}, err
	}
	select {
	case converting <- struct{}{}:
		defer func() { <-converting }()
	case <-ctx.Done():
		return Sizes{}, ctx.Err()
	}
	defer from.freeMemory()
	large, err := from.readUpright(ctx)
	if err != nil {
		return Sizes{}, err
	}
	if !large.Opaque() {
		large = shrink(large, transparentSide)
	}
	var sizes Sizes
	sizes.Large, err = encode(large)
	if err != nil || max(large.Rect.Dx(), large.Rect.Dy()) <= SmallSide {
		return sizes, err
	}
	sizes.Small, err = encode(shrink(large, SmallSide))
	return sizes, err
}

// readUpright gives the picture at its large size. It is turned after it is shrunk, which takes less memory.
func (s *source) readUpright(ctx context.Context) (*image.NRGBA, error) {
	ctx, cancel := context.WithTimeout(ctx, decodeTimeout)
	defer cancel()
	decoded, err := s.readPixels(ctx)
	if err != nil {
		return nil, err
	}
	s.freeMemory()
	large := shrink(decoded, LargeSide)
	s.freeMemory()
	if turn := uprightBy[s.orientation()]; turn != nil {
		return turn(large), nil
	}
	return large, nil
}

func (s *source) freeMemory() {
	if s.pixels() > manyPixels {
		debug.FreeOSMemory()
	}
}

func shrink(picture image.Image, side int) *image.NRGBA {
	return imaging.Fit(picture, side, side, imaging.CatmullRom)
}

func encode(picture *image.NRGBA) ([]byte, error) {
	var file bytes.Buffer
	if !picture.Opaque() {
		err := png.Encode(&file, picture)
		return file.Bytes(), err
	}
	// With nothing transparent the two types hold the same bytes, and the encoder is far quicker with this one.
	err := jpeg.Encode(&file, (*image.RGBA)(picture), &jpeg.Options{Quality: jpegQuality})
	return file.Bytes(), err
}

// Extension gives the ending for the name of a file that Convert made.
func Extension(file []byte) string {
	if bytes.HasPrefix(file, []byte("\x89PNG")) {
		return ".png"
	}
	return ".jpg"
}
