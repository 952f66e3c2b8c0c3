package identityhttp

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"

	"lastcall/platform/convert"
	"lastcall/platform/web"
)

// appLinkPath is an https redirect_uri on this host. Unlike a private scheme, it can be claimed only by the apps in AppLinks.
const appLinkPath = "/app/signed-in"

// AppLinks lists the apps that a phone may open at appLinkPath.
type AppLinks struct {
	// IOS has ids such as TEAMID1234.com.example.app.
	IOS     []string     `env:"APP_LINKS_IOS"`
	Android []AndroidApp `env:"APP_LINKS_ANDROID"`
}

// AndroidApp is an app with a certificate that signs it.
type AndroidApp struct {
	packageName, fingerprint string
}

var androidAppForm = regexp.MustCompile(`^([\w.]+)=((?:[0-9A-Fa-f]{2}:){31}[0-9A-Fa-f]{2})$`)

// UnmarshalText reads "package=fingerprint".
func (a *AndroidApp) UnmarshalText(text []byte) error {
	parts := androidAppForm.FindStringSubmatch(string(text))
	if parts == nil {
		return errors.New("want package=fingerprint, with the SHA-256 fingerprint in pairs between colons")
	}
	*a = AndroidApp{packageName: parts[1], fingerprint: strings.ToUpper(parts[2])}
	return nil
}

func (r *Routes) appLinkRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getIOSAppLinks", Pattern: "GET /.well-known/apple-app-site-association",
		Summary: "Tell iOS which apps may open " + appLinkPath}, r.getIOSAppLinks)
	web.JSON(g, web.Route{ID: "getAndroidAppLinks", Pattern: "GET /.well-known/assetlinks.json",
		Summary: "Tell Android which apps may open this host's links"}, r.getAndroidAppLinks)
	web.Custom(g, web.Route{ID: "openApp", Pattern: "GET " + appLinkPath, Produces: htmlType,
		Summary: "Offer to open the app, for a browser that does so only at a tap"}, r.openApp)
}

// object is JSON in a format of Apple's or Google's.
type object = map[string]any

func (r *Routes) getIOSAppLinks(context.Context, *struct{}) (object, error) {
	apps := convert.OrEmpty(r.AppLinks.IOS)
	return object{
		"applinks":       object{"details": []object{{"appIDs": apps, "components": []object{{"/": appLinkPath}}}}},
		"webcredentials": object{"apps": apps}, // ASWebAuthenticationSession asks for this.
	}, nil
}

func (r *Routes) getAndroidAppLinks(context.Context, *struct{}) ([]object, error) {
	return convert.OrEmpty(convert.Slice(r.AppLinks.Android, func(app AndroidApp) object {
		return object{
			"relation": []string{"delegate_permission/common.handle_all_urls"},
			"target":   object{"namespace": "android_app", "package_name": app.packageName, "sha256_cert_fingerprints": []string{app.fingerprint}},
		}
	})), nil
}

// openApp's button has an empty address, which is that of the page itself with its query.
func (r *Routes) openApp(_ context.Context, in *Reader) (*screenOutput, error) {
	words := in.words()
	return r.show(http.StatusOK, screen{Words: words, Title: words.BackToApp, Buttons: []button{{Look: "primary", Label: words.OpenApp}}})
}
