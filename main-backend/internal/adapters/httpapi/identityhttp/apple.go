package identityhttp

import (
	"context"
	"encoding/json"
	"net/url"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/platform/fault"
)

// maxAppleValueBytes keeps the redirect short. The callback checks each value again.
const maxAppleValueBytes = 2000

type seeOtherOutput struct {
	Location string `header:"Location"`
}

// receiveAppleForm signs nobody in. A post from another site comes without the state's cookie, which the GET that follows does get.
func (r *Routes) receiveAppleForm(ctx context.Context, in *httpapi.Form) (*seeOtherOutput, error) {
	form, query := in.Values(), url.Values{}
	for _, name := range []string{"code", "state", "error"} {
		if value := form.Get(name); len(value) > maxAppleValueBytes {
			return nil, fault.Invalid(name, "is too long")
		} else if value != "" {
			query.Set(name, value)
		}
	}
	var user struct {
		Name struct{ FirstName, LastName string }
	}
	_ = json.Unmarshal([]byte(form.Get("user")), &user) // It comes only at the first consent.
	err := r.SignIn.NoteName(ctx, httpapi.Actor(ctx), form.Get("state"), user.Name.FirstName, user.Name.LastName)
	return &seeOtherOutput{Location: r.Browsers.Server.PublicURL.Join(authPath + "/apple/callback?" + query.Encode())}, err
}
