package web

import (
	"context"
	"io"
	"mime"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humafiber"
	"github.com/gofiber/fiber/v2"

	"lastcall/platform/fault"
)

// streamLimit ends a stream in time for a client that comes back to be checked again.
const streamLimit = 10 * time.Minute

// Stream is a body that is sent as it is written.
type Stream struct {
	// Filename, if set, makes it a download.
	Filename string
	// Write's context ends when the client leaves, ten minutes or the route's longer Timeout have passed or, unless it is a download, the server shuts down.
	// If it fails, the connection is cut, so that half a body never looks whole.
	Write func(context.Context, io.Writer) error
}

// Streamed adds a route whose body is a Stream. Its handler can still refuse, since nothing has been sent by then.
func Streamed[In any](g Group, route Route, contentType string, handle func(context.Context, *In) (Stream, error)) {
	route.Produces = contentType
	Custom(g, route, func(ctx context.Context, in *In) (*huma.StreamResponse, error) {
		stream, err := handle(ctx, in)
		return &huma.StreamResponse{Body: func(call huma.Context) {
			response := humafiber.Unwrap(call).Status(http.StatusOK)
			response.Set(fiber.HeaderContentType, contentType+"; charset=utf-8")
			response.Set("X-Accel-Buffering", "no")
			if stream.Filename != "" {
				response.Set(fiber.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": stream.Filename}))
			}
			response.Context().SetBodyStream(g.server.pipe(ctx, stream, max(streamLimit, route.Timeout)), -1)
		}}, err
	})
}

// StreamedJSON is Streamed for a body that is too large to hold, and that has the form of Out.
func StreamedJSON[Out, In any](g Group, route Route, handle func(context.Context, *In) (Stream, error)) {
	route.schema = g.server.api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[Out](), true, "")
	Streamed(g, route, fiber.MIMEApplicationJSON, handle)
}

// pipe is used in place of fasthttp's stream writer, which cannot fail and so always ends a body properly.
func (s *Server) pipe(ctx context.Context, stream Stream, limit time.Duration) io.ReadCloser {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), limit)
	reader, writer := io.Pipe()
	go func() {
		defer cancel()
		if stream.Filename == "" { // A download ends by itself, so a shutdown waits for it.
			defer context.AfterFunc(s.streams, cancel)()
		}
		err := fault.Contain(func() error { return stream.Write(ctx, writer) })
		if err != nil && ctx.Err() == nil {
			s.log.WarnContext(ctx, "stream cut short", "error", err)
		}
		writer.CloseWithError(err)
	}()
	return streamBody{Reader: reader, close: func() error {
		cancel()
		return reader.Close()
	}}
}

type streamBody struct {
	io.Reader
	close func() error
}

func (b streamBody) Close() error { return b.close() }
