package service

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"strings"

	"lastcall/platform/doctor"
)

var errNotReady = errors.New("the service is not ready to go live")

// Examine prints what the doctor finds, and fails if something does not work. Settings that are refused are findings too.
func (build Injector[Settings, App]) Examine(ctx context.Context, checks func(Settings, App) []doctor.Check) error {
	var app App
	cfg, err := Load[Settings]()
	if err == nil {
		var cleanUp func()
		if app, cleanUp, err = build(cfg); err == nil {
			defer cleanUp()
		}
	}
	all := []doctor.Check{{Name: "settings", Try: func(context.Context) error { return err }}}
	if err == nil {
		all = checks(cfg, app)
	}
	report := doctor.Examine(ctx, all...)
	if err := Print(report); err != nil || report.Ready {
		return err
	}
	return errNotReady
}

// Advice is for the settings that are accepted, and are probably wrong in production.
func (c Config) Advice() error {
	return errors.Join(
		doctor.WarnIf(c.Env == development, "set APP_ENV=production: development accepts weak secrets and a movable clock"),
		doctor.WarnIf(!strings.HasPrefix(string(c.HTTP.PublicURL), "https://"), "give PUBLIC_URL an https address"),
		doctor.WarnIf(c.HTTP.ShutdownDelay == 0, "raise SHUTDOWN_DELAY: at 0, each restart behind a load balancer fails requests"),
		doctor.WarnIf(len(c.Limits.TrustedProxies) == 0, "put your load balancer's network in TRUSTED_PROXIES, or clients cannot be limited by address"),
		doctor.WarnIf(slices.ContainsFunc(c.Limits.TrustedProxies, isEverything), "narrow TRUSTED_PROXIES: any client can now choose its own address"),
		doctor.WarnIf(c.Limits.PerAccount == 0 || slices.ContainsFunc(c.Limits.Exempt, isEverything),
			"RATE_LIMIT_PER_ACCOUNT or RATE_LIMIT_EXEMPT turns the rate limit off"),
	)
}

func isEverything(network netip.Prefix) bool { return network.Bits() == 0 }
