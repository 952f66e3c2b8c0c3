package portone

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"path/filepath"
	"strconv"

	"github.com/google/uuid"

	"lastcall/deploy/local/sandbox/internal/journal"
)

var (
	errNotEnabled = &Error{Status: http.StatusForbidden, Type: "PLATFORM_NOT_ENABLED", Message: "partner settlement is not enabled"}
	errCurrency   = &Error{Status: http.StatusBadRequest, Type: "PLATFORM_CURRENCY_NOT_SUPPORTED", Message: "only KRW is paid out"}
)

// platform is the books of the partner service.
type platform struct {
	contracts   *journal.Table[contract]
	partners    *journal.Table[partner]
	transfers   *journal.Table[transfer]
	bankRecords *journal.Table[BankRecord]
	companies   *journal.Table[CompanyRecord]
}

func openPlatform(dir string) (p platform, _ error) {
	var errs [5]error
	p.contracts, errs[0] = journal.Open[contract](filepath.Join(dir, "contracts.jsonl"))
	p.partners, errs[1] = journal.Open[partner](filepath.Join(dir, "partners.jsonl"))
	p.transfers, errs[2] = journal.Open[transfer](filepath.Join(dir, "transfers.jsonl"))
	p.bankRecords, errs[3] = journal.Open[BankRecord](filepath.Join(dir, "bank-accounts.jsonl"))
	p.companies, errs[4] = journal.Open[CompanyRecord](filepath.Join(dir, "companies.jsonl"))
	return p, errors.Join(errs[:]...)
}

func (p platform) close() error {
	return errors.Join(p.contracts.Close(), p.partners.Close(), p.transfers.Close(), p.bankRecords.Close(), p.companies.Close())
}

// inMode makes an id unique. Each account has one set of partners and transfers in test mode, and another that is live.
func (c call) inMode(id string) string {
	return scoped(c.storeID, strconv.FormatBool(c.isTest())+"/"+id)
}

func (c call) isTest() bool { return c.request.URL.Query().Get("test") == "true" }

func (g *Gateway) mountPlatform(mux *http.ServeMux) {
	for pattern, operation := range map[string]func(call) reply{
		"GET /platform/setting":                              func(c call) reply { return replyOf(g.setting(c), nil) },
		"POST /platform/contracts":                           withBody(func(c call, r contract) reply { return named[contract]("contract")(g.createContract(c, r)) }),
		"POST /platform/partners":                            withBody(func(c call, r partnerRequest) reply { return named[partner]("partner")(g.createPartner(c, r)) }),
		"PATCH /platform/partners/{id}":                      withBody(func(c call, r partnerRequest) reply { return named[partner]("partner")(g.updatePartner(c, r)) }),
		"GET /platform/partners/{id}":                        func(c call) reply { return replyOf(g.getPartner(c, c.request.PathValue("id"))) },
		"GET /platform/bank-accounts/{bank}/{number}/holder": func(c call) reply { return replyOf(g.lookUpHolder(c)) },
		"GET /platform/companies/{number}/state":             func(c call) reply { return replyOf(g.lookUpCompany(c)) },
		"POST /platform/transfers/manual":                    withBody(g.createTransfer),
		"GET /platform/transfers/{id}":                       func(c call) reply { return replyOf(g.getTransfer(c)) },
		"GET /platform/partner-settlements":                  withBody(func(c call, r settlementsRequest) reply { return replyOf(g.listSettlements(c, r)) }),
	} {
		mux.Handle(pattern, g.serve(func(c call) reply {
			g.mu.Lock()
			defer g.mu.Unlock()
			if g.faults.inForce(c.storeID).PartnersDisabled {
				return replyOf(nil, errNotEnabled)
			}
			return operation(c)
		}))
	}
}

// named answers with the result as the one member of an object.
func named[T any](name string) func(T, error) reply {
	return func(result T, err error) reply { return replyOf(map[string]T{name: result}, err) }
}

func notFound(kind string) *Error {
	return &Error{Status: http.StatusNotFound, Type: kind, Message: "it does not exist"}
}

type platformSetting struct {
	AmountType  string `json:"settlementAmountType"`
	PerTransfer bool   `json:"manualSettlementPerTransfer"`
	DeductWHT   bool   `json:"deductWht"`
}

func (g *Gateway) setting(c call) platformSetting {
	if g.faults.inForce(c.storeID).NetSettlement {
		return platformSetting{AmountType: "NET"}
	}
	return platformSetting{AmountType: "GROSS"}
}

type contract struct {
	ID          string          `json:"id"`
	Name        string          `json:"name"`
	Fee         json.RawMessage `json:"platformFee"`
	Cycle       json.RawMessage `json:"settlementCycle"`
	VATPayer    string          `json:"platformFeeVatPayer"`
	SubtractVAT *bool           `json:"subtractPaymentVatAmount"`
}

func (g *Gateway) createContract(c call, r contract) (contract, error) {
	if r.Name == "" || r.Fee == nil || r.Cycle == nil || r.VATPayer == "" || r.SubtractVAT == nil {
		return r, invalid("name, platformFee, settlementCycle, platformFeeVatPayer and subtractPaymentVatAmount are required")
	}
	r.ID = cmp.Or(r.ID, uuid.NewString())
	if _, exists := g.contracts.Get(c.inMode(r.ID)); exists {
		return r, conflict("PLATFORM_CONTRACT_ALREADY_EXISTS", "there is a contract with this id")
	}
	return r, g.contracts.Put(c.inMode(r.ID), r)
}
