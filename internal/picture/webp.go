package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"math"
	"slices"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

// decodeWebP adds what the library leaves out: animations, and the range of a lossy picture's colours.
func decodeWebP(from io.Reader) (image.Image, error) {
	file, err := io.ReadAll(from)
	if err != nil {
		return nil, err
	}
	still, corner, err := firstFrame(file)
	if err != nil {
		return nil, err
	}
	decoded, err := webp.Decode(bytes.NewReader(still))
	switch frame := decoded.(type) {
	case *image.YCbCr:
		expandRange(frame)
		frame.Rect = frame.Rect.Add(corner)
	case *image.NYCbCrA:
		expandRange(&frame.YCbCr)
		frame.Rect = frame.Rect.Add(corner)
	case *image.NRGBA:
		frame.Rect = frame.Rect.Add(corner)
	}
	return decoded, err
}

// firstFrame gives an animation's first frame as a file of its own, and where it goes. A still picture stays as it is.
func firstFrame(file []byte) (still []byte, corner image.Point, _ error) {
	// A frame starts with its left, top, width, height and duration, in three bytes each, and a byte of flags.
	const frameHeaderBytes = 16
	frame := findChunk(file, "ANMF")
	if len(frame) < frameHeaderBytes {
		return file, corner, nil
	}
	number := func(at int) int { return int(frame[at]) | int(frame[at+1])<<8 | int(frame[at+2])<<16 }
	if int64(number(6)+1)*int64(number(9)+1) > MaxPixels {
		return nil, corner, errors.New("a frame is larger than its animation")
	}
	size, pixels := frame[6:12], frame[frameHeaderBytes:]
	flags := make([]byte, 4)
	if bytes.HasPrefix(pixels, []byte("ALPH")) {
		const hasAlpha = 1 << 4
		flags[0] = hasAlpha
	}
	still = chunk("RIFF", []byte("WEBP"), chunk("VP8X", flags, size), pixels)
	return still, image.Pt(2*number(0), 2*number(3)), nil
}

// exifOfWebP gives a file's EXIF data, which is a small TIFF. Some programs put JPEG's prefix before it.
func exifOfWebP(file []byte) []byte {
	return bytes.TrimPrefix(findChunk(file, "EXIF"), []byte("Exif\x00\x00"))
}

// findChunk gives the body of the first chunk with a name, or nil if there is none or it cannot be read.
func findChunk(file []byte, name string) []byte {
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil
	}
	for {
		found, _, from, err := chunks.Next()
		if err != nil {
			return nil
		}
		if string(found[:]) != name {
			continue
		}
		body, err := io.ReadAll(from)
		if err != nil {
			return nil
		}
		return body
	}
}

func chunk(name string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return append(binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body))), body...)
}

// expandRange converts WebP's brightness, from 16 to 235, and its colour, from 16 to 240, to the full range that
// package image assumes. Without it, black would be grey.
func expandRange(picture *image.YCbCr) {
	var brightness, colour [256]uint8
	level := func(value float64) uint8 { return uint8(min(max(math.Round(value), 0), 255)) }
	for i := range 256 {
		brightness[i] = level(float64(i-16) * 255 / 219)
		colour[i] = level(float64(i-128)*255/224 + 128)
	}
	apply := func(levels *[256]uint8, plane []uint8) {
		for i, value := range plane {
			plane[i] = levels[value]
		}
	}
	apply(&brightness, picture.Y)
	apply(&colour, picture.Cb)
	apply(&colour, picture.Cr)
}
