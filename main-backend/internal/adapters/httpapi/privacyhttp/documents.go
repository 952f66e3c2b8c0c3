package privacyhttp

import (
	"context"
	"net/http"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/privacy"
	"lastcall/main-backend/internal/domain/legal"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) documentRoutes(public, operators web.Group) {
	web.JSON(public, web.Route{ID: "listLegalDocuments", Pattern: "GET /legal-documents",
		Summary: "List the terms and the privacy notice that are in force, without their text"}, r.listDocuments)
	web.JSON(public, web.Route{ID: "getLegalDocument", Pattern: "GET /legal-documents/{kind}", Summary: "Read one of them"}, r.getDocument)
	web.JSON(operators, web.Route{ID: "publishLegalDocument", Pattern: "POST /legal-documents", Status: http.StatusCreated,
		Summary: "Publish the next version; everyone agrees to it before they order or start to sell"}, r.publishDocument)
}

// LegalEdition names one version of a document.
type LegalEdition struct {
	Kind        legal.Kind `json:"kind" enum:"terms,privacy"`
	Version     int        `json:"version" doc:"From 1, for each kind"`
	PublishedAt time.Time  `json:"published_at"`
}

func presentEdition(e legal.Edition) LegalEdition {
	return LegalEdition{Kind: e.Kind, Version: e.Version, PublishedAt: e.PublishedAt.UTC()}
}

// Fill implements app.Reply.
func (e *LegalEdition) Fill(published privacy.Published) { *e = presentEdition(published.Edition) }

// LegalEditions has at most one of each kind.
type LegalEditions struct {
	Items []LegalEdition `json:"items"`
}

func (r *Routes) listDocuments(ctx context.Context, _ *struct{}) (LegalEditions, error) {
	current, err := r.Documents.Current(ctx, httpapi.Actor(ctx))
	return LegalEditions{Items: convert.Slice(current, presentEdition)}, err
}

// LegalDocument is an edition with its words, in plain text.
type LegalDocument struct {
	LegalEdition
	Korean  string `json:"ko"`
	English string `json:"en" doc:"If it is empty, show the Korean"`
}

type documentInput struct {
	Kind    legal.Kind `path:"kind" enum:"terms,privacy"`
	Version int        `query:"version" minimum:"1" doc:"Without it, the one in force"`
}

func (r *Routes) getDocument(ctx context.Context, in *documentInput) (LegalDocument, error) {
	found, err := r.Documents.Get(ctx, httpapi.Actor(ctx), in.Kind, in.Version)
	return LegalDocument{LegalEdition: presentEdition(found.Edition), Korean: found.Korean, English: found.English}, err
}

// NewLegalDocument cannot be changed or taken back once it is published.
type NewLegalDocument struct {
	Kind    legal.Kind `json:"kind" example:"terms" doc:"terms or privacy"`
	Korean  string     `json:"ko" doc:"Plain text, up to 50,000 characters"`
	English string     `json:"en" required:"false" doc:"The same in English"`
}

type publishInput struct {
	httpapi.Idempotent
	Body NewLegalDocument
}

func (r *Routes) publishDocument(ctx context.Context, in *publishInput) (published LegalEdition, _ error) {
	request := app.Request[privacy.Published]{Key: in.Key, Body: in.Body, Reply: &published}
	err := r.Documents.Publish(ctx, httpapi.Actor(ctx), in.Body.Kind, legal.Text{Korean: in.Body.Korean, English: in.Body.English}, request)
	return published, err
}
