package api

import (
	"context"
	"net/http"

	"lastcall/deploy/local/devstack/api/mainapi"
)

// PublishDocument publishes the next version of the terms or of the privacy notice.
func (c Client) PublishDocument(ctx context.Context, kind, korean, english string) (mainapi.LegalEdition, error) {
	body := map[string]string{"kind": kind, "ko": korean, "en": english}
	return Call[mainapi.LegalEdition](ctx, c, http.MethodPost, c.Ops("/legal-documents"), body, http.StatusCreated)
}

// Consents returns what the account has agreed to, and what is due.
func (c Client) Consents(ctx context.Context) (mainapi.LegalStanding, error) {
	return Get[mainapi.LegalStanding](ctx, c, c.Main("/me/consents"))
}

// Agree confirms being 14 or older, and agrees to the editions.
func (c Client) Agree(ctx context.Context, editions ...mainapi.LegalEdition) (mainapi.LegalStanding, error) {
	answer := map[string]any{"aged_14_or_older": true}
	for _, edition := range editions {
		answer[edition.Kind] = edition.Version
	}
	return Post[mainapi.LegalStanding](ctx, c, c.Main("/me/consents"), answer)
}
