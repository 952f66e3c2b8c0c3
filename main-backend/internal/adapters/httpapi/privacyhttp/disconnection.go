package privacyhttp

import (
	"context"
	"net/http"
	"net/url"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/web"
)

// Disconnections checks the providers' word that a person has ended their link to Lastcall.
type Disconnections interface {
	KakaoUnlinked(authorization string, form url.Values) (account.Link, error)
	NaverDisconnected(form url.Values) (account.Link, error)
	AppleNotified(ctx context.Context, payload string) (ended account.Link, at time.Time, err error)
}

// KakaoUnlink is embedded by the inputs of Kakao's webhook, which comes as a GET or a POST.
type KakaoUnlink struct {
	Authorization string `header:"Authorization" doc:"KakaoAK and the app's admin key"`
	UserID        string `query:"user_id"`
}

type kakaoUnlinkForm struct {
	KakaoUnlink
	httpapi.Form
}

// AppleNotification is Apple's word of a change to a person's account.
type AppleNotification struct {
	_       struct{} `additionalProperties:"true"`
	Payload string   `json:"payload" maxLength:"16384" doc:"A JWT that Apple has signed"`
}

func (r *Routes) disconnectionRoutes(g web.Group) {
	const kakao, summary = " /auth/kakao/unlink", "Receive Kakao's notice that a person has unlinked Lastcall"
	web.Empty(g, web.Route{ID: "receiveKakaoUnlinkByGet", Pattern: "GET" + kakao, Status: http.StatusOK, Summary: summary},
		func(ctx context.Context, in *KakaoUnlink) error {
			return r.kakaoUnlinked(ctx, &kakaoUnlinkForm{KakaoUnlink: *in})
		})
	web.Empty(g, web.Route{ID: "receiveKakaoUnlink", Pattern: "POST" + kakao, Status: http.StatusOK, Summary: summary}, r.kakaoUnlinked)
	web.Empty(g, web.Route{ID: "receiveNaverDisconnection", Pattern: "POST /auth/naver/disconnect",
		Summary: "Receive Naver's notice that a person has disconnected Lastcall"}, r.naverDisconnected)
	web.Empty(g, web.Route{ID: "receiveAppleNotification", Pattern: "POST /auth/apple/notifications", Status: http.StatusOK,
		Summary: "Receive Apple's notice of a change to a person's account"}, r.appleNotified)
}

func (r *Routes) kakaoUnlinked(ctx context.Context, in *kakaoUnlinkForm) error {
	form := in.Values()
	form.Add("user_id", in.UserID)
	link, err := r.Disconnections.KakaoUnlinked(in.Authorization, form)
	if err != nil {
		return err
	}
	return r.Withdrawal.FollowProvider(ctx, access.Actor{Role: access.LoginProvider}, link)
}

func (r *Routes) naverDisconnected(ctx context.Context, in *httpapi.Form) error {
	link, err := r.Disconnections.NaverDisconnected(in.Values())
	if err != nil {
		return err
	}
	return r.Withdrawal.FollowProvider(ctx, access.Actor{Role: access.LoginProvider}, link)
}

func (r *Routes) appleNotified(ctx context.Context, in *struct{ Body AppleNotification }) error {
	ended, at, err := r.Disconnections.AppleNotified(ctx, in.Body.Payload)
	if err != nil || ended == (account.Link{}) {
		return err
	}
	return r.Withdrawal.FollowProviderAt(ctx, access.Actor{Role: access.LoginProvider}, ended, at)
}
