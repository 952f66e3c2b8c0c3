package main

import (
	"testing"

	"lastcall/payment-backend/internal/adapters/httpapi"
	"lastcall/platform/messaging"
	"lastcall/platform/service/servicetest"
)

func TestSettingsAreDocumented(t *testing.T) {
	servicetest.SettingsAreDocumented(t, &config{}, "../../../docs/settings.md", "payment-backend")
}

func TestTheDeploymentFilesSetWhatIsRead(t *testing.T) {
	servicetest.DeploymentsFit[config](t, "../../..", "payment-backend")
}

func TestTheBinaryLinksNoTestCode(t *testing.T) {
	servicetest.LinksNoTestCode(t)
}

func TestTheAPIDocument(t *testing.T) {
	app := application{Server: servicetest.NewServer(title), API: &httpapi.API{}, Bus: &messaging.Bus{}}
	app.addRoutes()

	servicetest.DocumentIsCurrent(t, app.Server, "../../../docs/openapi/payment-backend.yaml")
	servicetest.ErrorCodesAreListed(t, app.Server, "../../..", "payment-backend")
}
