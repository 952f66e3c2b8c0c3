package cataloghttp

import (
	"testing"

	"lastcall/platform/contracttest"
)

func TestInternalPayloadsKeepToTheContract(t *testing.T) {
	contracttest.RoundTrip[storeOwnerResponse](t, "internal/store-owner.response")
	contracttest.RoundTrip[permissionRequest](t, "internal/permission-check.request")
	contracttest.RoundTrip[secretStatusRequest](t, "internal/secret-status.request")
}
