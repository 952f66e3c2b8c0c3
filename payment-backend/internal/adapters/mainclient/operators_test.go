package mainclient

import (
	"testing"

	"lastcall/platform/contracttest"
)

func TestTheQuestionAboutAnOperatorFollowsItsContract(t *testing.T) {
	contracttest.RoundTrip[operatorQuestion](t, "internal/find-operator.request")
}
