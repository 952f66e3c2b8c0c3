// Package control serves /sandbox: the routes by which a developer or a test plays the outside world.
package control

import (
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"

	"lastcall/deploy/local/sandbox/internal/logins"
	"lastcall/deploy/local/sandbox/internal/mailbox"
	"lastcall/deploy/local/sandbox/internal/portone"
	"lastcall/deploy/local/sandbox/internal/pushes"
	"lastcall/deploy/local/sandbox/internal/receivers"
)

// Config describes the stack around the sandbox.
type Config struct {
	Info            Info
	MainBackendURL  string `env:"MAIN_BACKEND_URL,notEmpty"`
	MainPublicURL   string `env:"MAIN_PUBLIC_URL,notEmpty"`
	ClockOffsetFile string `env:"CLOCK_OFFSET_FILE,notEmpty"`
	// SupervisorURL is set only in the local stack.
	SupervisorURL *url.URL `env:"SUPERVISOR_URL"`
}

// Info is how to reach what has no public route.
type Info struct {
	OperatorToken      string   `json:"operator_token" env:"OPERATOR_TOKEN"`
	KafkaBrokers       []string `json:"kafka_brokers" env:"KAFKA_BROKERS"`
	RedisURL           string   `json:"redis_url" env:"REDIS_URL"`
	MongoDBURL         string   `json:"mongodb_url" env:"MONGODB_URL"`
	MainDatabaseURL    string   `json:"main_database_url" env:"MAIN_DATABASE_URL"`
	PaymentDatabaseURL string   `json:"payment_database_url" env:"PAYMENT_DATABASE_URL"`
}

// Routes are the control routes over the stand-ins.
type Routes struct {
	Config    Config
	Gateway   *portone.Gateway
	Logins    *logins.Server
	Mailbox   *mailbox.Mailbox
	Receivers *receivers.Receivers
	Pushes    *pushes.Services
}

// Mount adds the routes to mux.
func (c Routes) Mount(mux *http.ServeMux) {
	clock := &clock{offsetFile: c.Config.ClockOffsetFile}
	for pattern, handle := range map[string]route{
		"GET /sandbox/info":                                 c.info,
		"POST /sandbox/sign-in":                             c.signIn,
		"GET /sandbox/logins/{provider}":                    c.link,
		"POST /sandbox/logins/apple/events":                 c.appleEvent,
		"GET /sandbox/mail":                                 c.mail,
		"GET /sandbox/clock":                                clock.read,
		"POST /sandbox/clock":                               clock.advance,
		"GET /sandbox/faults":                               c.faults,
		"PUT /sandbox/faults":                               c.setFaults,
		"POST /sandbox/merchants":                           c.newMerchant,
		"GET /sandbox/merchants/{storeID}/faults":           c.faults,
		"PUT /sandbox/merchants/{storeID}/faults":           c.setFaults,
		"POST /sandbox/merchants/{storeID}/revoke-secret":   c.revokeSecret,
		"POST /sandbox/merchants/{storeID}/reissue-secret":  c.reissueSecret,
		"GET /sandbox/merchants/{storeID}/payments":         c.booksOfStore,
		"GET /sandbox/merchants/{storeID}/calls":            c.callsOfStore,
		"POST /sandbox/pay":                                 c.pay,
		"GET /sandbox/payments/{paymentID}":                 c.books,
		"GET /sandbox/payments/{paymentID}/calls":           c.callsOfPayment,
		"POST /sandbox/payments/{paymentID}/console-refund": c.refundInConsole,
		"POST /sandbox/payments/{paymentID}/resolve-refund": c.resolveRefund,
		"POST /sandbox/payments/{paymentID}/webhook":        c.sendWebhook,
		"GET /sandbox/transfers":                            c.transfers,
		"POST /sandbox/transfers/{id}/{action}":             c.changeTransfer,
		"POST /sandbox/payouts/run":                         c.runPayouts,
		"PUT /sandbox/bank-accounts/{bank}/{number}":        c.setBankRecord,
		"PUT /sandbox/companies/{number}":                   c.setCompanyRecord,
		"POST /sandbox/receivers":                           c.newReceiver,
		"PUT /sandbox/receivers/{id}/secret":                c.setReceiverSecret,
		"PUT /sandbox/receivers/{id}/faults":                c.setReceiverFaults,
		"GET /sandbox/receivers/{id}/requests":              c.receivedRequests,
		"POST /sandbox/push-devices":                        c.newPushDevice,
		"PUT /sandbox/push-devices/{id}/faults":             c.setPushFaults,
		"GET /sandbox/push-devices/{id}/messages":           c.pushedMessages,
	} {
		mux.Handle(pattern, guarded(handle))
	}
	mux.Handle("POST /sandbox/processes/{name}/{action}", guarded(c.processes()))
	mux.Handle("GET /sandbox/operator", guarded(c.operatorPage()))
	// The SDK calls this from whichever page has loaded it, as PortOne's does.
	mux.HandleFunc("POST /sandbox/open-window", c.openWindow)
}

func (c Routes) info(*http.Request) (any, error) { return c.Config.Info, nil }

func (c Routes) mail(r *http.Request) (any, error) {
	return list[mailbox.Message]{Items: c.Mailbox.To(strings.TrimSpace(r.URL.Query().Get("to")))}, nil
}

// operatorPage opens main-backend's page with the token, which in a fragment reaches no server's log.
func (c Routes) operatorPage() http.Handler {
	token := url.Values{"token": {c.Config.Info.OperatorToken}}
	return http.RedirectHandler(c.Config.MainPublicURL+"/operator#"+token.Encode(), http.StatusFound)
}

// processes belongs to the supervisor, which is the parent of the other processes.
func (c Routes) processes() http.Handler {
	if c.Config.SupervisorURL == nil {
		return route(func(*http.Request) (any, error) {
			return nil, &problemError{Status: http.StatusNotImplemented, Code: "no_supervisor", Detail: "only the local stack controls processes"}
		})
	}
	return http.StripPrefix("/sandbox", httputil.NewSingleHostReverseProxy(c.Config.SupervisorURL))
}
