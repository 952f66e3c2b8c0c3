package identityhttp

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"net/http"
	"strings"

	"lastcall/main-backend/internal/domain/account"
)

// For the screen and its style.

const htmlType = "text/html"

// The screens of an app's sign-in are whole in themselves, so that they work where the pages are turned off.
var (
	//go:embed app_screen.html
	screenHTML string
	//go:embed app_screen.css
	screenStyle string

	screenTemplate = template.Must(template.New("screen").Parse(screenHTML))
	screenStyleSum = sha256.Sum256([]byte(screenStyle))
	screenPolicy   = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'none'; img-src data:; " +
		"style-src 'sha256-" + base64.StdEncoding.EncodeToString(screenStyleSum[:]) + "'"
)

type screen struct {
	Words       words
	Title, Text string
	Buttons     []button
}

type button struct{ Look, Label, Address string }

type screenOutput struct {
	Status      int
	Location    string        `header:"Location"`
	Cookies     []http.Cookie `header:"Set-Cookie"`
	ContentType string        `header:"Content-Type"`
	Policy      string        `header:"Content-Security-Policy"`
	Referrer    string        `header:"Referrer-Policy"`
	Body        []byte
}

func (r *Routes) show(status int, s screen) (*screenOutput, error) {
	var body bytes.Buffer
	err := screenTemplate.Execute(&body, struct {
		screen
		Name  string
		Style template.CSS
	}{s, r.Installation.Name, template.CSS(screenStyle)})
	return &screenOutput{Status: status, ContentType: htmlType + "; charset=utf-8", Policy: screenPolicy, Referrer: "no-referrer", Body: body.Bytes()}, err
}

// Reader is embedded by the inputs of routes that answer with a screen.
type Reader struct {
	Locales        string `query:"ui_locales" doc:"ko or en. By default, the browser's language"`
	AcceptLanguage string `header:"Accept-Language" hidden:"true"`
}

func (r Reader) words() words {
	if wanted := strings.ToLower(cmp.Or(r.Locales, r.AcceptLanguage)); wanted == "" || strings.HasPrefix(wanted, "ko") {
		return korean
	}
	return english
}

type words struct {
	Language     account.Language
	SignInAs     map[account.Role]string
	ContinueWith map[account.Provider]string

	OnlyFromTheApp, UnknownApp, UnknownAppAdvice, BackToApp, OpenApp string
}

var english = words{
	Language: account.English,
	SignInAs: map[account.Role]string{account.Customer: "Sign in to the app", account.Seller: "Sign in to the app as a seller"},
	ContinueWith: map[account.Provider]string{
		account.Apple: "Continue with Apple", account.Google: "Continue with Google", account.Kakao: "Continue with Kakao", account.Naver: "Continue with Naver",
	},
	OnlyFromTheApp:   "Continue only if you have just come here from our app.",
	UnknownApp:       "This app cannot sign in here",
	UnknownAppAdvice: "Close this page, update the app and try again.",
	BackToApp:        "Go back to the app",
	OpenApp:          "Open the app",
}

var korean = words{
	Language: account.Korean,
	SignInAs: map[account.Role]string{account.Customer: "앱에 로그인", account.Seller: "판매자로 앱에 로그인"},
	ContinueWith: map[account.Provider]string{
		account.Apple: "Apple로 계속하기", account.Google: "Google로 계속하기", account.Kakao: "카카오로 계속하기", account.Naver: "네이버로 계속하기",
	},
	OnlyFromTheApp:   "방금 저희 앱에서 넘어오신 경우에만 계속해 주세요.",
	UnknownApp:       "이 앱으로는 로그인할 수 없어요",
	UnknownAppAdvice: "이 페이지를 닫고 앱을 업데이트한 뒤 다시 시도해 주세요.",
	BackToApp:        "앱으로 돌아가 주세요",
	OpenApp:          "앱 열기",
}
