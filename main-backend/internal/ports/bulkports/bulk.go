package bulkports

import (
	"context"
	"io"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/page"
)

// Files reads and writes spreadsheets.
type Files interface {
	// Read takes CSV or XLSX. It fails with sheet.ErrUnreadable or sheet.ErrTooLarge.
	Read(ctx context.Context, file []byte) ([]sheet.Grid, error)
	WriteCSV(w io.Writer, table sheet.Export) error
	// Workbook makes an XLSX file in memory, and so fails with sheet.ErrTooLarge past the limits of an import.
	Workbook(tables []sheet.Export) ([]byte, error)
}

// Imports keeps previews, and is the queue of those that are to be applied. Leases run on real time.
type Imports interface {
	// Add also deletes the account's oldest imports beyond importing.MaxKept, unless they are being applied.
	Add(ctx context.Context, state importing.State, book sheet.Book, plan importing.Plan) error
	// Get knows only the imports that the account or key has sent, and that have not expired.
	Get(ctx context.Context, senderID, id uuid.UUID, now time.Time) (importing.State, error)
	Book(ctx context.Context, id uuid.UUID) (sheet.Book, error)
	Changes(ctx context.Context, id uuid.UUID, request page.Request) (page.List[importing.Change], error)
	Problems(ctx context.Context, id uuid.UUID, request page.Request) (page.List[sheet.Problem], error)

	// Queue leaves an import alone unless it is stored as ready. It fails with importing.ErrUnderWay.
	Queue(ctx context.Context, state importing.State) error
	// Take starts a new attempt at the import that has waited longest, if one has no lease.
	Take(ctx context.Context, lease time.Duration) (_ importing.State, found bool, _ error)
	// Renew extends an attempt's lease, and notes how far it has come.
	Renew(ctx context.Context, state importing.State, lease time.Duration) error
	// Finish stores the outcome, and drops the book. It fails with importing.ErrNotFound if the attempt is no longer the latest.
	Finish(ctx context.Context, state importing.State) error
	PruneExpired(ctx context.Context, now time.Time) error
}
