package account

import "strings"

// Device is what helps a person to recognise a login. Each part may be empty.
type Device struct {
	// ClientID names the app that holds the login.
	ClientID string
	Browser  string
	System   string
}

// A User-Agent also names what its browser wants to pass for, so the first match counts.
var (
	browserMarks = []mark{
		{"KAKAOTALK", "KakaoTalk"}, {"NAVER(", "Naver"}, {"Whale/", "Whale"}, {"SamsungBrowser/", "Samsung Internet"}, {"Edg", "Edge"},
		{"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"}, {"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"Safari/", "Safari"},
	}
	systemMarks = []mark{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"Windows", "Windows"}, {"Macintosh", "Mac"}, {"CrOS", "ChromeOS"}, {"Linux", "Linux"},
	}
)

type mark struct{ text, name string }

// DeviceOf keeps only well-known names. The rest of a User-Agent could single a person out, or mislead them.
func DeviceOf(userAgent string) Device {
	first := func(marks []mark) string {
		for _, m := range marks {
			if strings.Contains(userAgent, m.text) {
				return m.name
			}
		}
		return ""
	}
	return Device{Browser: first(browserMarks), System: first(systemMarks)}
}
