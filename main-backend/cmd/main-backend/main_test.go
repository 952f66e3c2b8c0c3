package main

import (
	"testing"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/bulkhttp"
	"lastcall/main-backend/internal/adapters/httpapi/cataloghttp"
	"lastcall/main-backend/internal/adapters/httpapi/financehttp"
	"lastcall/main-backend/internal/adapters/httpapi/identityhttp"
	"lastcall/main-backend/internal/adapters/httpapi/insightshttp"
	"lastcall/main-backend/internal/adapters/httpapi/integrationhttp"
	"lastcall/main-backend/internal/adapters/httpapi/notificationhttp"
	"lastcall/main-backend/internal/adapters/httpapi/orderinghttp"
	"lastcall/main-backend/internal/adapters/httpapi/privacyhttp"
	"lastcall/main-backend/internal/adapters/httpapi/staffhttp"
	"lastcall/main-backend/internal/adapters/httpapi/supporthttp"
	"lastcall/platform/messaging"
	"lastcall/platform/service/servicetest"
)

func TestSettingsAreDocumented(t *testing.T) {
	servicetest.SettingsAreDocumented(t, &config{}, "../../../docs/settings.md", "main-backend")
}

func TestTheDeploymentFilesSetWhatIsRead(t *testing.T) {
	servicetest.DeploymentsFit[config](t, "../../..", "main-backend", "S3_SECRET_KEY", "OAUTH_GOOGLE_CLIENT_SECRET", "OAUTH_KAKAO_ADMIN_KEY")
}

func TestTheBinaryLinksNoTestCode(t *testing.T) {
	servicetest.LinksNoTestCode(t)
}

func TestTheAPIDocument(t *testing.T) {
	app := application{Server: servicetest.NewServer(title), API: &httpapi.API{Contexts: allRoutes(
		&identityhttp.Routes{}, &cataloghttp.Routes{}, &orderinghttp.Routes{}, &notificationhttp.Routes{}, &supporthttp.Routes{}, &financehttp.Routes{}, &insightshttp.Routes{},
		&privacyhttp.Routes{},
		&staffhttp.Routes{}, &integrationhttp.Routes{}, &bulkhttp.Routes{},
	)}, Bus: &messaging.Bus{}}
	app.addRoutes()

	servicetest.DocumentIsCurrent(t, app.Server, "../../../docs/openapi/main-backend.yaml")
	servicetest.ErrorCodesAreListed(t, app.Server, "../../..", "main-backend")
}
