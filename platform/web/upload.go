package web

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"
	"github.com/valyala/fasthttp"
	"golang.org/x/sync/semaphore"

	"lastcall/platform/fault"
)

// maxUploadsBytes bounds the uploads that are in memory at once. huma holds a second copy of each.
const maxUploadsBytes = 128 << 20

// uploads admits large bodies. Each account has one under way at a time, so its many files hold up another account by one at most.
type uploads struct {
	routes []uploadRoute
	room   *semaphore.Weighted

	mu sync.Mutex
	// underWay has a channel that closes when the account's upload ends.
	underWay map[uuid.UUID]chan struct{}
}

type uploadRoute struct{ method, pattern string }

func newUploads() *uploads {
	return &uploads{room: semaphore.NewWeighted(maxUploadsBytes), underWay: map[uuid.UUID]chan struct{}{}}
}

func (u *uploads) add(method, path string) {
	u.routes = append(u.routes, uploadRoute{method, strings.NewReplacer("{", ":", "}", "").Replace(path)})
}

func (u *uploads) match(c *fiber.Ctx) bool {
	return slices.ContainsFunc(u.routes, func(route uploadRoute) bool {
		return c.Method() == route.method && fiber.RoutePatternMatch(c.Path(), route.pattern, c.App().Config())
	})
}

// receive waits for the caller's turn and for room, reads the body, and holds both until handle returns.
// The wait, the reading and the handling each have the whole timeout.
func (u *uploads) receive(ctx context.Context, c *fiber.Ctx, maxBytes int, timeout time.Duration, handle func(context.Context)) error {
	size := c.Request().Header.ContentLength()
	if size > maxBytes {
		return fiber.ErrRequestEntityTooLarge
	} else if size < 0 {
		size = maxBytes
	}
	endTurn, err := u.awaitTurn(ctx, cmp.Or(Account(ctx).ID, APIKey(ctx)))
	if err != nil {
		return fault.Unavailable("uploading", err)
	}
	defer endTurn()
	if err := u.room.Acquire(ctx, int64(size)); err != nil {
		return fault.Unavailable("uploading", err)
	}
	defer u.room.Release(int64(size))
	paced := &pacedReader{call: c.Context(), due: time.Now().Add(timeout / 4), perByte: timeout / time.Duration(max(1, size))}
	if err := readBody(c, paced, maxBytes); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	handle(ctx)
	return nil
}

// pacedReader gives up on a sender who has fallen too far behind to finish in time, since others may be waiting for the room.
type pacedReader struct {
	call    *fasthttp.RequestCtx
	due     time.Time
	perByte time.Duration
}

func (p *pacedReader) Read(buffer []byte) (int, error) {
	if err := p.call.Conn().SetReadDeadline(p.due); err != nil {
		return 0, err
	}
	n, err := p.call.RequestBodyStream().Read(buffer)
	p.due = p.due.Add(time.Duration(n) * p.perByte)
	return n, err
}

func (u *uploads) awaitTurn(ctx context.Context, account uuid.UUID) (end func(), err error) {
	for {
		u.mu.Lock()
		ended, busy := u.underWay[account]
		if !busy {
			u.underWay[account] = make(chan struct{})
		}
		u.mu.Unlock()
		if !busy {
			return func() { u.endTurn(account) }, nil
		}
		select {
		case <-ended:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (u *uploads) endTurn(account uuid.UUID) {
	u.mu.Lock()
	defer u.mu.Unlock()
	close(u.underWay[account])
	delete(u.underWay, account)
}
