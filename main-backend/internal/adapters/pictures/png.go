package pictures

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/png"
	"io"

	"github.com/kovidgoyal/imaging/prism/meta"
)

// pngFile may be animated. The decoder then reads only the still image, which is usually the first frame.
type pngFile []byte

const pngSignatureBytes = 8

func (f pngFile) header() (image.Config, error) {
	header, err := png.DecodeConfig(f.withoutMetadata())
	if err != nil {
		return header, errDamaged.Because(err)
	}
	return header, nil
}

func (f pngFile) bytesPerPixel(image.Config) float64 {
	const bitDepthAt, interlaceAt = 8, 12
	header, size := f.chunk("IHDR"), 4.0
	if header[bitDepthAt] == 16 {
		size *= 2
	}
	if header[interlaceAt] != 0 { // The passes are decoded apart, and then merged.
		size *= 2
	}
	return size
}

func (f pngFile) decode() (image.Image, error) {
	return png.Decode(f.withoutMetadata())
}

func (f pngFile) appearance() appearance {
	found := appearance{orientation: orientationIn(f.chunk("eXIf"))}
	if _, packed, ok := bytes.Cut(f.chunk("iCCP"), []byte{0, 0}); ok { // The zeros end the name, and mean zlib.
		if profile, err := zlib.NewReader(bytes.NewReader(packed)); err == nil {
			found.profile = readMetadata(profile)
		}
	}
	if code := f.chunk("cICP"); len(code) == 4 {
		found.colourCode = meta.CodingIndependentCodePoints{
			ColorPrimaries: code[0], TransferCharacteristics: code[1], MatrixCoefficients: code[2], VideoFullRange: code[3], IsSet: true,
		}
	}
	return found
}

// chunk returns the data of the first chunk with the name.
func (f pngFile) chunk(name string) []byte {
	for rest := []byte(f[pngSignatureBytes:]); len(rest) > 0; {
		var chunk pngChunk
		if chunk, rest = cutPNGChunk(rest); chunk.name == name {
			return chunk.data
		}
	}
	return nil
}

type pngChunk struct {
	name        string
	data, whole []byte
}

// cutPNGChunk returns nothing for a chunk that is cut short.
func cutPNGChunk(chunks []byte) (first pngChunk, rest []byte) {
	const nameAt, dataAt, checksumBytes = 4, 8, 4
	if len(chunks) >= dataAt {
		if end := dataAt + int(binary.BigEndian.Uint32(chunks)) + checksumBytes; end <= len(chunks) {
			return pngChunk{string(chunks[nameAt:dataAt]), chunks[dataAt : end-checksumBytes], chunks[:end]}, chunks[end:]
		}
	}
	return pngChunk{}, nil
}

// withoutMetadata is what the decoder reads: it would refuse the whole file for a wrong checksum on any chunk.
func (f pngFile) withoutMetadata() io.Reader {
	end := min(len(f), pngSignatureBytes)
	return &pixelChunkReader{current: f[:end], rest: f[end:]}
}

type pixelChunkReader struct {
	current, rest []byte
}

func (r *pixelChunkReader) Read(into []byte) (int, error) {
	for len(r.current) == 0 {
		if len(r.rest) == 0 {
			return 0, io.EOF
		}
		var chunk pngChunk
		switch chunk, r.rest = cutPNGChunk(r.rest); chunk.name {
		case "IHDR", "PLTE", "tRNS", "IDAT", "IEND":
			r.current = chunk.whole
		}
	}
	copied := copy(into, r.current)
	r.current = r.current[copied:]
	return copied, nil
}
