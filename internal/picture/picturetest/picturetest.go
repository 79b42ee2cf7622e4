// Package picturetest draws pictures, for tests.
package picturetest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
)

// Corners are the colours of Quarters, in reading order.
var Corners = [4]color.NRGBA{{220, 30, 30, 255}, {30, 200, 30, 255}, {30, 30, 220, 255}, {0, 0, 0, 255}}

// Quarters has another colour in each quarter, so that any turn or flip shows.
func Quarters(width, height int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, Corners[2*(2*y/height)+2*x/width])
		}
	}
	return picture
}

// PNG encodes a picture.
func PNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes everything
	return file.Bytes()
}

// Small is a file that is quick to convert.
func Small() []byte { return PNG(Quarters(48, 32)) }

// Noise is a square that cannot be compressed: it is kept in about four bytes for each pixel.
func Noise(side int) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture.Pix) // it never fails
	return PNG(picture)
}
