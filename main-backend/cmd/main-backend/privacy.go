package main

import (
	"time"

	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/httpapi/identityhttp"
	"lastcall/main-backend/internal/adapters/httpapi/orderinghttp"
	"lastcall/main-backend/internal/adapters/httpapi/privacyhttp"
	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/pgstore/bulkpg"
	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/integrationpg"
	"lastcall/main-backend/internal/adapters/pgstore/notificationpg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/adapters/pgstore/privacypg"
	"lastcall/main-backend/internal/adapters/pgstore/staffpg"
	"lastcall/main-backend/internal/adapters/pgstore/supportpg"
	"lastcall/main-backend/internal/app/privacy"
	"lastcall/main-backend/internal/domain/legal"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/jobs"
)

type privacyConfig struct {
	WithdrawalGrace   time.Duration `env:"WITHDRAWAL_GRACE" envDefault:"168h" least:"0"`
	SealOrdersFor     time.Duration `env:"SEAL_ORDERS_FOR" envDefault:"0s" least:"0"`
	SealComplaintsFor time.Duration `env:"SEAL_COMPLAINTS_FOR" envDefault:"0s" least:"0"`
}

var privacySet = wire.NewSet(
	withdrawalGrace, shownGrace, sealedRetention, personalData, exporters,

	wire.Struct(new(privacy.App), "*"),
	wire.Struct(new(privacy.Consents), "*"),
	wire.Struct(new(privacy.Documents), "*"),
	wire.Struct(new(privacy.Drafts), "*"),
	wire.Struct(new(privacy.Eraser), "*"),
	wire.Struct(new(privacy.Erasure), "*"),
	wire.Struct(new(privacy.Export), "*"),
	wire.Struct(new(privacy.OrderRecords), "*"),
	wire.InterfaceValue(new(privacyports.OrderFormat), orderinghttp.OrderFormat{}),
	wire.Struct(new(privacy.SealedRecords), "*"),
	wire.Struct(new(privacy.Sealer), "*"),
	wire.Struct(new(privacy.Withdrawal), "*"),
	wire.Struct(new(privacyhttp.Routes), "*"),
	wire.Bind(new(identityports.Eraser), new(*privacy.Eraser)),

	wire.Struct(new(privacypg.Consents), "*"), wire.Bind(new(privacyports.Consents), new(*privacypg.Consents)),
	wire.Bind(new(catalogports.Consents), new(*privacypg.Consents)),
	wire.Struct(new(privacypg.Documents), "*"), wire.Bind(new(privacyports.Documents), new(*privacypg.Documents)),
	wire.Struct(new(privacypg.SealedRecords), "*"), wire.Bind(new(privacyports.SealedRecords), new(*privacypg.SealedRecords)),
	wire.Struct(new(privacypg.PendingErasures), "*"), wire.Bind(new(privacyports.PendingErasures), new(*privacypg.PendingErasures)),
)

// personalData lists whoever has something to erase, in the order in which their rows are locked.
func personalData(
	people *identitypg.PersonalData, books *financepg.PersonalData, stores *catalogpg.PersonalData, keys *pgstore.IdempotencyKeys,
	complaints *supportpg.PersonalData, notices *notificationpg.PersonalData, members *staffpg.PersonalData, tills *integrationpg.PersonalData,
	imports *bulkpg.PersonalData,
) []privacyports.PersonalData {
	return []privacyports.PersonalData{people, books, stores, members, imports, keys, complaints, tills, notices}
}

// exporters has whoever erases in a transaction, and the rest who keep something about a person.
func exporters(
	erasing []privacyports.PersonalData, orders *orderingpg.PersonalData, consents *privacypg.Consents, payments *paymentclient.Client,
) []privacyports.Exporter {
	all := []privacyports.Exporter{orders, consents, payments}
	for _, data := range erasing {
		all = append(all, data)
	}
	return all
}

func privacyJobs(a *privacy.App) []jobs.Job {
	return []jobs.Job{
		{Name: "erase withdrawn accounts", Pass: a.Erasure.EraseDueAccounts},
		{Name: "pass erasures on", Pass: a.Erasure.PassOn},
		{Name: "erase kept contacts", Pass: a.Erasure.DropContacts},
		{Name: "purge sealed records", Pass: a.Sealed.Purge},
	}
}

func withdrawalGrace(c privacyConfig) privacy.Grace { return privacy.Grace(c.WithdrawalGrace) }

func shownGrace(c privacyConfig) identityhttp.WithdrawalGrace {
	return identityhttp.WithdrawalGrace(c.WithdrawalGrace)
}

func sealedRetention(c privacyConfig) legal.Retention {
	return legal.Retention{Orders: c.SealOrdersFor, Complaints: c.SealComplaintsFor}
}
