package homework

import (
	"errors"
	"image"

	"github.com/skip2/go-qrcode"
)

// MaxQRLength is the longest code that a phone reads reliably from a screen: version 25 at the lowest error correction.
const MaxQRLength = 1273

// ErrQRTooLong is the error for a code of more than MaxQRLength characters.
var ErrQRTooLong = errors.New("code is longer than MaxQRLength")

// RenderQR returns code as a QR code in black on white, with its quiet zone and moduleSize pixels to a module.
func RenderQR(code string, moduleSize int) (*image.Paletted, error) {
	if len(code) > MaxQRLength {
		return nil, ErrQRTooLong
	}
	symbol, err := qrcode.New(code, qrcode.Low)
	if err != nil {
		return nil, err
	}
	// A negative size is the size of one module.
	return symbol.Image(-moduleSize).(*image.Paletted), nil
}
