package privacyhttp

import (
	"context"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/legal"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) consentRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getConsents", Pattern: "GET /me/consents", Summary: "See what the account has agreed to, and what is due"}, r.getConsents)
	web.JSON(g, web.Route{ID: "giveConsents", Pattern: "POST /me/consents", Summary: "Agree to all that is due; a repeat adds nothing"}, r.giveConsents)
}

// LegalStanding is an account's record of consents.
type LegalStanding struct {
	Due    []LegalEdition `json:"due" doc:"While there are any, the account cannot order, join a waiting list or start to sell"`
	AgeDue bool           `json:"age_due" doc:"Whether it has yet to confirm being 14 or older"`
	Given  []LegalConsent `json:"given" doc:"Oldest first"`
}

// LegalConsent is never changed or removed.
type LegalConsent struct {
	Subject legal.Subject `json:"subject" enum:"terms,privacy,age"`
	Version int           `json:"version,omitempty" doc:"Left out for age"`
	GivenAt time.Time     `json:"given_at"`
}

func presentStanding(s legal.Standing, err error) (LegalStanding, error) {
	given := convert.Slice(s.Given, func(c legal.Consent) LegalConsent {
		return LegalConsent{Subject: c.Subject, Version: c.Version, GivenAt: c.GivenAt.UTC()}
	})
	return LegalStanding{Due: convert.Slice(s.Due(), presentEdition), AgeDue: s.AgeDue(), Given: given}, err
}

func (r *Routes) getConsents(ctx context.Context, _ *struct{}) (LegalStanding, error) {
	return presentStanding(r.Consents.Get(ctx, httpapi.Actor(ctx)))
}

// LegalAnswer names the versions that the person was shown. What is not due may be left out.
type LegalAnswer struct {
	Terms     int  `json:"terms,omitempty" minimum:"1"`
	Privacy   int  `json:"privacy,omitempty" minimum:"1"`
	OldEnough bool `json:"aged_14_or_older,omitempty"`
}

func (r *Routes) giveConsents(ctx context.Context, in *struct{ Body LegalAnswer }) (LegalStanding, error) {
	versions := map[legal.Kind]int{legal.Terms: in.Body.Terms, legal.Privacy: in.Body.Privacy}
	return presentStanding(r.Consents.Give(ctx, httpapi.Actor(ctx), legal.Answer{Versions: versions, OldEnough: in.Body.OldEnough}))
}
