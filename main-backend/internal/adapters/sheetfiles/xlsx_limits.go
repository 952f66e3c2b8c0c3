package sheetfiles

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"lastcall/main-backend/internal/domain/sheet"
)

const (
	maxUnpackedBytes = 32 << 20
	maxParts         = 500
	maxSheets        = 20
	// maxHeldElements is for all but rows and their cells, which are read one at a time. Each takes up to some hundred bytes.
	maxHeldElements = 300_000
	// maxItemBytes is for one row or one shared string, with its markup.
	maxItemBytes = 512 << 10
	// maxStringBytes is for a shared string, which every cell of a row can repeat.
	maxStringBytes = 32 << 10
)

// checkSize reads a workbook once without keeping any of it. A small file can unpack to a huge one, and a small part
// to a huge structure, and the library would hold either. It would also take a damaged sheet for a shorter one.
func checkSize(file []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return sheet.ErrUnreadable
	}
	var unpacked uint64
	for _, part := range archive.File {
		// The zip reader refuses a part that is longer than it says.
		if unpacked += min(part.UncompressedSize64, maxUnpackedBytes+1); unpacked > maxUnpackedBytes || len(archive.File) > maxParts {
			return sheet.ErrTooLarge
		}
	}
	var size markupSize
	for _, part := range archive.File {
		if err := size.addPart(part); errors.Is(err, sheet.ErrTooLarge) {
			return err
		} else if err != nil && strings.EqualFold(path.Ext(part.Name), ".xml") { // Pictures are no XML.
			return sheet.ErrUnreadable
		}
	}
	return nil
}

type markupSize struct{ heldElements int }

func (m *markupSize) addPart(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	source := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(source)
	var item string // "row" or "si" inside one of them, and else empty.
	var itemStart int64
	var depth, itemDepth, values int
	for {
		if item == "" {
			source.N, itemStart = maxItemBytes, decoder.InputOffset()
		}
		token, err := decoder.Token()
		switch element := token.(type) {
		case xml.StartElement:
			name := element.Name.Local
			if depth++; item == "" && (name == "row" || name == "si") {
				item, itemDepth, values = name, depth, 0
			}
			if item != "row" {
				m.heldElements++
			} else if name == "v" {
				values++
			}
		case xml.EndElement:
			if depth--; depth < itemDepth {
				item = ""
			}
		}
		switch {
		case source.N == 0, m.heldElements > maxHeldElements, values > sheet.MaxColumns, item == "si" && decoder.InputOffset()-itemStart > maxStringBytes:
			return sheet.ErrTooLarge
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
	}
}
