package main

import (
	"testing"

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
