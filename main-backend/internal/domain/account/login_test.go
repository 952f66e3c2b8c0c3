package account_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/account"
)

var signedInAt = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)

func TestARefreshCanBeRepeatedOnlyWithinTheGraceAndUntilItsAnswerIsUsed(t *testing.T) {
	rotate := func(login account.Login, token account.RefreshToken, after time.Duration) (account.Login, account.RefreshToken, error) {
		return login.Rotate(token, signedInAt.Add(after), time.Hour, time.Minute)
	}
	fresh, first := account.NewLogin(uuid.New(), signedInAt.Add(time.Hour))
	login, second, err := rotate(fresh, first, 0)
	require.NoError(t, err)

	same, again, err := rotate(login, first, time.Minute-time.Second)
	require.NoError(t, err)
	assert.Equal(t, second, again)
	assert.Equal(t, login, same, "a repeat does not lengthen the grace")
	_, _, err = rotate(login, first, time.Minute)
	assert.ErrorIs(t, err, account.ErrBadRefreshToken)
	_, _, err = rotate(login, first+"x", 0)
	assert.ErrorIs(t, err, account.ErrBadRefreshToken)
	_, _, err = rotate(login, second, time.Hour)
	assert.ErrorIs(t, err, account.ErrBadRefreshToken, "it has expired")

	login, _, err = rotate(login, second, time.Second)
	require.NoError(t, err)
	_, _, err = rotate(login, first, 2*time.Second)
	assert.ErrorIs(t, err, account.ErrBadRefreshToken)

	_, other, err := rotate(fresh, first, 0)
	require.NoError(t, err)
	assert.NotEqual(t, second, other, "a token does not decide the next one")
}

func TestACodeLastsAMinuteAndTakesTheVerifierOfRFC7636(t *testing.T) {
	request := account.AppRequest{App: account.App{ClientID: "ios"}, Challenge: "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"}
	for age, want := range map[time.Duration]bool{time.Minute - time.Second: true, time.Minute: false} {
		code, _ := account.NewAppCode(request, uuid.New(), signedInAt)
		assert.Equal(t, want, code.Use(request.App, "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk", signedInAt.Add(age)), age)
	}
}

func TestAnAppsAddressIsAnHTTPSLinkOrHasAReversedDomain(t *testing.T) {
	for setting, valid := range map[string]bool{
		"ios=https://example.com/app/signed-in": true, "ios=com.example.app:/signed-in?a=b,android=https://example.com/": true,
		"ios=http://example.com/": false, "ios=http://127.0.0.1:9000/": false, "ios=lastcall:/signed-in": false, "ios=com.example.app://signed-in": false,
		"ios=https://example.com/#": false, "ios=javascript:alert(1)": false, "=https://example.com/": false, "https://example.com/": false,
	} {
		assert.Equal(t, valid, new(account.Apps).UnmarshalText([]byte(setting)) == nil, setting)
	}
}

func TestADeviceIsNamedByItsOwnBrowser(t *testing.T) {
	for userAgent, want := range map[string]account.Device{
		"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1": {Browser: "Safari", System: "iPhone"},
		"Mozilla/5.0 (Linux; Android 15; wv) Chrome/130.0 Mobile Safari/537.36 KAKAOTALK/11.0":           {Browser: "KakaoTalk", System: "Android"},
		"Mozilla/5.0 (Windows NT 10.0) Chrome/130.0 Safari/537.36 Edg/130.0":                             {Browser: "Edge", System: "Windows"},
		"curl/8.5": {},
	} {
		assert.Equal(t, want, account.DeviceOf(userAgent))
	}
}

func TestANameInHangulStartsWithTheFamilyName(t *testing.T) {
	for parts, want := range map[[2]string]string{
		{"이름", "성"}: "성이름", {"Given", "Family"}: "Given Family", {"Given", ""}: "Given", {"a\x00", "b"}: "", {strings.Repeat("a", 31), ""}: "",
	} {
		assert.Equal(t, want, account.NicknameOf(parts[0], parts[1]))
	}
}
