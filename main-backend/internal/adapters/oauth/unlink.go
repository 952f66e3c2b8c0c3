package oauth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/breaker"
)

const kakaoAlreadyUnlinked = -101

var errUnlinkUnauthorized = errors.New("unlink endpoint: the provider refuses Lastcall's credentials")

func (p *Providers) Unlink(ctx context.Context, link account.Link) error {
	chosen, ok := p.byName[link.Provider]
	switch {
	case !ok:
		return errUnknownProvider
	case link.Provider == account.Kakao:
		form := url.Values{"target_id_type": {"user_id"}, "target_id": {link.Subject}}
		return p.postUnlink(ctx, chosen, form, "KakaoAK "+p.kakaoAdminKey)
	case link.UnlinkToken == "":
		return nil // The others end a link only by its token. Without one, nothing of it is left on our side.
	case link.Provider == account.Naver || link.Provider == account.Apple:
		secret, err := p.clientSecret(chosen)
		if err != nil {
			return err
		}
		return p.postUnlink(ctx, chosen, url.Values{
			"client_id": {chosen.credentials.ClientID}, "client_secret": {secret},
			"token": {link.UnlinkToken}, "token_type_hint": {"refresh_token"},
		}, "")
	}
	return p.postUnlink(ctx, chosen, url.Values{"token": {link.UnlinkToken}}, "")
}

func (p *Providers) postUnlink(ctx context.Context, chosen provider, form url.Values, authorization string) error {
	return chosen.breaker.Do(ctx, func(ctx context.Context) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, chosen.credentials.address(chosen.unlinkURL), strings.NewReader(form.Encode()))
		if err != nil {
			return err
		}
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if authorization != "" {
			request.Header.Set("Authorization", authorization)
		}
		response, err := p.http.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()

		var refusal struct {
			Error string `json:"error"`
			Code  int    `json:"code"`
		}
		_ = json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(&refusal) // Success may have no body.
		if response.StatusCode == http.StatusOK || refusal.Error == "invalid_token" || refusal.Code == kakaoAlreadyUnlinked {
			return nil
		}
		if err = fmt.Errorf("unlink endpoint: %s", response.Status); isOutage(response.StatusCode) {
			return err
		}
		if response.StatusCode == http.StatusUnauthorized || refusal.Error == "invalid_client" {
			err = errUnlinkUnauthorized
		}
		return breaker.Answer(err)
	})
}
