package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/bep/imagemeta"
	"github.com/disintegration/imaging"

	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// readPixels decodes the picture, or the first frame of an animation.
func (s *source) readPixels(ctx context.Context) (image.Image, error) {
	var decoded image.Image
	err := fault.CatchPanic(func() (err error) {
		decoded, err = s.decode(contextReader{ctx, bytes.NewReader(s.file)})
		return err
	})
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, fault.Refuse("That picture takes too long to read. Save it smaller.")
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, s.explain(err)
	}
	// A frame may cover only part of its animation.
	whole := image.Rect(0, 0, s.Width, s.Height)
	if decoded.Bounds() == whole {
		return decoded, nil
	}
	canvas := image.NewNRGBA(whole)
	draw.Draw(canvas, decoded.Bounds(), decoded, decoded.Bounds().Min, draw.Src)
	return canvas, nil
}

func (f *format) explain(err error) error {
	_, unusualJPEG := errors.AsType[jpeg.UnsupportedError](err)
	_, unusualPNG := errors.AsType[png.UnsupportedError](err)
	if unusualJPEG || unusualPNG {
		return fault.Refuse("That %s is of a kind that Deckhand cannot read. Open it and save it again.", f.name)
	}
	return fault.Refuse("That %s is cut short or damaged. Download or save it again.", f.name)
}

// A contextReader stops a decoder when its time is up. It gives a little at a time, because a few bytes of a
// progressive JPEG can call for a pass over every pixel.
type contextReader struct {
	ctx  context.Context
	from io.Reader
}

const bytesPerRead = 256

func (r contextReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.from.Read(p[:min(len(p), bytesPerRead)])
}

// uprightBy has what undoes each of EXIF's orientations. The first is upright already.
var uprightBy = map[uint16]func(image.Image) *image.NRGBA{
	2: imaging.FlipH,
	3: imaging.Rotate180,
	4: imaging.FlipV,
	5: imaging.Transpose,
	6: imaging.Rotate270,
	7: imaging.Transverse,
	8: imaging.Rotate90,
}

// orientation gives the number of EXIF's orientation, or 0 if the file has none.
func (s *source) orientation() (orientation uint16) {
	data := s.file
	kind := s.metadata
	if kind == imagemeta.WebP {
		data = exifOfWebP(s.file)
		kind = imagemeta.TIFF
	}
	// A picture whose metadata is damaged is taken as it is.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: kind, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			switch value := tag.Value.(type) {
			case uint16:
				orientation = value
			case uint32:
				orientation = uint16(value)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}
