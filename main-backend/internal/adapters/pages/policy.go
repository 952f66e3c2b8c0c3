package pages

import (
	"strings"

	"lastcall/platform/setting"
)

// lockedDown is what every content security policy here starts from. None allows inline scripts or styles.
const lockedDown = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; img-src 'self'; style-src 'self'; manifest-src 'self'; worker-src 'self'; "

// portOneService is called by the SDK, and serves it no script.
const portOneService = "https://service.iamport.kr"

// ownCodeOnly also makes the browser refuse innerHTML and its like. The one trusted value is the service worker's address.
func ownCodeOnly(connectTo ...setting.URL) string {
	return lockedDown + "script-src 'self'; form-action 'none'; require-trusted-types-for 'script'; trusted-types service-worker; " +
		"connect-src " + sources(connectTo)
}

// withPortOne lets in PortOne's SDK. Its window leads on to the store's own gateway and the buyer's card issuer,
// whose addresses nobody can list, so frames and forms may go to any https address.
func withPortOne(c Config) string {
	portOne := sources(append([]setting.URL{c.SDKURL}, c.WindowOrigins...))
	return lockedDown + "script-src " + portOne + "; connect-src " + portOne + " " + portOneService + " " + string(c.PaymentURL.Origin()) +
		"; frame-src https: " + portOne + "; form-action https:"
}

func sources(addresses []setting.URL) string {
	list := []string{"'self'"}
	for _, address := range addresses {
		list = append(list, string(address.Origin()))
	}
	return strings.Join(list, " ")
}
