package control

import (
	"net/http"

	"lastcall/deploy/local/sandbox/internal/httpjson"
	"lastcall/deploy/local/sandbox/internal/portone"
)

type faults struct {
	PortOne portone.Faults `json:"portone"`
	Logins  struct {
		Down bool `json:"down"`
	} `json:"logins,omitzero"`
}

// faults and setFaults serve one merchant's scope, or without a store in the path everyone's.
func (c Routes) faults(r *http.Request) (any, error) {
	scope := r.PathValue("storeID")
	left, err := c.Gateway.Faults(scope)
	inForce := faults{PortOne: left}
	inForce.Logins.Down = scope == portone.EveryStore && c.Logins.Down()
	return inForce, err
}

func (c Routes) setFaults(r *http.Request) (any, error) {
	var wanted faults
	if err := httpjson.ReadStrict(r, &wanted); err != nil {
		return nil, badRequest(err.Error())
	}
	scope := r.PathValue("storeID")
	if scope == portone.EveryStore {
		c.Logins.SetDown(wanted.Logins.Down)
	} else if wanted.Logins.Down {
		return nil, badRequest("logins cannot be down for one merchant")
	}
	return wanted, c.Gateway.SetFaults(scope, wanted.PortOne)
}
