package pictures

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

type panickingFile struct{ jpegFile }

func (panickingFile) header() (image.Config, error) { return image.Config{Width: 1, Height: 1}, nil }
func (panickingFile) decode() (image.Image, error)  { panic("index out of range") }

func TestAPanicInADecoderIsARefusalAndEndsTheTurn(t *testing.T) {
	renderer := NewRenderer()
	_, err := renderer.render(t.Context(), panickingFile{jpegFile("\xFF\xD8")})
	assert.EqualError(t, err, errDamaged.Message+": panic: index out of range")
	assert.Empty(t, renderer.turn)
}
