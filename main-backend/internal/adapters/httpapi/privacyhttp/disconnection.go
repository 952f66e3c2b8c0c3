package privacyhttp

import (
	"context"
	"net/http"
	"net/url"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/web"
)

// Disconnections checks the providers' word that a person has ended their link to Lastcall.
type Disconnections interface {
	KakaoUnlinked(authorization string, form url.Values) (account.Link, error)
	NaverDisconnected(form url.Values) (account.Link, error)
}

// KakaoUnlink is embedded by the inputs of Kakao's webhook, which comes as a GET or a POST.
type KakaoUnlink struct {
	Authorization string `header:"Authorization" doc:"KakaoAK and the app's admin key"`
	UserID        string `query:"user_id"`
}

type kakaoUnlinkForm struct {
	KakaoUnlink
	RawBody []byte `contentType:"application/x-www-form-urlencoded"`
}

type naverDisconnectionForm struct {
	RawBody []byte `contentType:"application/x-www-form-urlencoded"`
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
}

func (r *Routes) kakaoUnlinked(ctx context.Context, in *kakaoUnlinkForm) error {
	form := formOf(in.RawBody)
	form.Add("user_id", in.UserID)
	link, err := r.Disconnections.KakaoUnlinked(in.Authorization, form)
	if err != nil {
		return err
	}
	return r.Withdrawal.FollowProvider(ctx, access.Actor{Role: access.LoginProvider}, link)
}

func (r *Routes) naverDisconnected(ctx context.Context, in *naverDisconnectionForm) error {
	link, err := r.Disconnections.NaverDisconnected(formOf(in.RawBody))
	if err != nil {
		return err
	}
	return r.Withdrawal.FollowProvider(ctx, access.Actor{Role: access.LoginProvider}, link)
}

// formOf leaves out what it cannot read, which then fails the check of the rest.
func formOf(body []byte) url.Values {
	form, _ := url.ParseQuery(string(body))
	return form
}
