package identity

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/operator"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/page"
)

// AdminNames are those of the administrators in the settings.
type AdminNames []string

// Operators is how administrators let more people run the marketplace. Its times are real time.
type Operators struct {
	Idempotency *app.Idempotency
	Operators   identityports.Operators
	Admins      AdminNames
}

// AddedOperator is what is stored for a repeat of the request.
type AddedOperator struct{ operator.Operator }

// Subject implements app.Result.
func (AddedOperator) Subject() ports.Subject { return ports.Subject{} }

// Add returns the new token apart from the reply, which is stored. A repeat gets none.
func (s *Operators) Add(ctx context.Context, actor access.Actor, name string, role access.Role, request app.Request[AddedOperator]) (token string, _ error) {
	if err := actor.Check(access.ManageOperators); err != nil {
		return "", err
	}
	added, secret, err := operator.New(uuid.Must(uuid.NewV7()), name, role, s.Admins, actor.Name, time.Now())
	if err != nil {
		return "", err
	}
	err = app.Once(ctx, s.Idempotency, request.For(actor, "addOperator"), func(ctx context.Context) (AddedOperator, error) {
		token = secret
		return AddedOperator{added}, s.Operators.Add(ctx, added, account.Digest(token))
	})
	return token, err
}

// Revoke ends the token in both services.
func (s *Operators) Revoke(ctx context.Context, actor access.Actor, id uuid.UUID) (operator.Operator, error) {
	if err := actor.Check(access.ManageOperators); err != nil {
		return operator.Operator{}, err
	}
	return s.Operators.Revoke(ctx, id, time.Now())
}

// List also returns those who are revoked.
func (s *Operators) List(ctx context.Context, actor access.Actor, request page.Request) (page.List[operator.Operator], error) {
	if err := actor.Check(access.ManageOperators); err != nil {
		return page.List[operator.Operator]{}, err
	}
	return s.Operators.List(ctx, request)
}

// Authenticate returns whoever has the token.
func (s *Operators) Authenticate(ctx context.Context, actor access.Actor, tokenDigest []byte) (operator.Operator, error) {
	if err := actor.Check(access.SignIn); err != nil {
		return operator.Operator{}, err
	}
	return s.Operators.ByToken(ctx, tokenDigest)
}
