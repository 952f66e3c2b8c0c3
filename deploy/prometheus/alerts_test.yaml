rule_files: [alerts.yaml]
evaluation_interval: 1m

tests:
  - name: A critical line pages, and the page ends
    interval: 1m
    input_series:
      - series: 'lastcall_critical_logs_total{job="main-backend", instance="a"}'
        values: 0+0x20 1+0x30
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallCriticalLog", alertstate="firing"}
        eval_time: 20m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallCriticalLog", alertstate="firing"}
        eval_time: 22m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallCriticalLog", job="main-backend", severity="page"}'
            value: 1
      - expr: ALERTS{alertname="LastcallCriticalLog", alertstate="firing"}
        eval_time: 40m
        exp_samples: []

  - name: So does one that was logged before the first scrape
    interval: 1m
    input_series:
      - series: 'lastcall_critical_logs_total{job="main-backend", instance="a"}'
        values: 1+0x30
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallCriticalLog", alertstate="firing"}
        eval_time: 2m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallCriticalLog", job="main-backend", severity="page"}'
            value: 1
      - expr: ALERTS{alertname="LastcallCriticalLog", alertstate="firing"}
        eval_time: 20m
        exp_samples: []

  - name: A payout that stays stuck opens a ticket
    interval: 1m
    input_series:
      - series: 'lastcall_payouts_stuck{job="main-backend"}'
        values: 1+0x30
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallPayoutStuck", alertstate="firing"}
        eval_time: 10m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallPayoutStuck", alertstate="firing"}
        eval_time: 16m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallPayoutStuck", severity="ticket"}'
            value: 1

  - name: An unconfirmed charge pages until it is closed
    interval: 1m
    input_series:
      - series: 'lastcall_charges_unconfirmed{job="payment-backend"}'
        values: 0+0x4 1+0x4 0+0x4
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallChargeUnconfirmed", alertstate="firing"}
        eval_time: 6m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallChargeUnconfirmed", severity="page"}'
            value: 1
      - expr: ALERTS{alertname="LastcallChargeUnconfirmed", alertstate="firing"}
        eval_time: 12m
        exp_samples: []

  - name: A failed refund is one alert, however many report it, and a pending one is none
    interval: 1m
    input_series:
      - series: 'lastcall_refunds_owed{job="main-backend", status="failed"}'
        values: 0+0x9 1+0x10
      - series: 'lastcall_refunds_owed{job="payment-backend", status="failed"}'
        values: 0+0x9 1+0x10
      - series: 'lastcall_refunds_owed{job="main-backend", status="pending"}'
        values: 40+0x20
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallRefundFailed", alertstate="firing"}
        eval_time: 9m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallRefundFailed", alertstate="firing"}
        eval_time: 16m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallRefundFailed", severity="ticket"}'
            value: 1

  - name: A refund may be pending for 15 minutes
    interval: 1m
    input_series:
      - series: 'lastcall_refund_oldest_pending_age_seconds{job="payment-backend"}'
        values: 0+60x20
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallRefundOverdue", alertstate="firing"}
        eval_time: 15m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallRefundOverdue", alertstate="firing"}
        eval_time: 16m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallRefundOverdue", severity="page"}'
            value: 1

  - name: An outbox may fall behind for a moment
    interval: 1m
    input_series:
      - series: 'lastcall_outbox_oldest_age_seconds{job="main-backend"}'
        values: 0 70 0 0 70 130 190
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallOutboxStuck", alertstate="firing"}
        eval_time: 1m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallOutboxStuck", alertstate="firing"}
        eval_time: 6m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallOutboxStuck", job="main-backend", severity="page"}'
            value: 1

  - name: A dead letter alerts until it is resolved
    interval: 1m
    input_series:
      - series: 'lastcall_dead_letters_open{job="payment-backend"}'
        values: 0 1 1 0
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallDeadLetters", alertstate="firing"}
        eval_time: 2m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallDeadLetters", job="payment-backend", severity="ticket"}'
            value: 1
      - expr: ALERTS{alertname="LastcallDeadLetters", alertstate="firing"}
        eval_time: 3m
        exp_samples: []

  - name: One consuming replica is enough
    interval: 1m
    input_series:
      - series: 'lastcall_consumer_running{job="main-backend", instance="a", topic="payment.captured"}'
        values: 0+0x20
      - series: 'lastcall_consumer_running{job="main-backend", instance="b", topic="payment.captured"}'
        values: 1+0x9 0+0x10
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallConsumerStopped", alertstate="firing"}
        eval_time: 9m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallConsumerStopped", alertstate="firing"}
        eval_time: 16m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallConsumerStopped", job="main-backend", topic="payment.captured", severity="page"}'
            value: 1

  - name: A breaker that stays open on one replica pages, and one that closes again does not
    interval: 1m
    input_series:
      - series: 'lastcall_breaker_state{job="payment-backend", instance="a", breaker="portone", state="CLOSED"}'
        values: 1 0 1 0 0 0 0
      - series: 'lastcall_breaker_state{job="payment-backend", instance="b", breaker="portone", state="CLOSED"}'
        values: 1+0x6
      - series: 'lastcall_breaker_state{job="payment-backend", instance="b", breaker="portone", state="OPEN"}'
        values: 0+0x6
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallBreakerOpen", alertstate="firing"}
        eval_time: 2m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallBreakerOpen", alertstate="firing"}
        eval_time: 6m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallBreakerOpen", job="payment-backend", breaker="portone", severity="page"}'
            value: 1

  - name: A dependency stays down
    interval: 1m
    input_series:
      - series: 'lastcall_dependency_up{job="main-backend", dependency="postgres"}'
        values: 1 0 0 0 0
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallDependencyDown", alertstate="firing"}
        eval_time: 2m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallDependencyDown", alertstate="firing"}
        eval_time: 4m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallDependencyDown", job="main-backend", dependency="postgres", severity="page"}'
            value: 1

  - name: A standby that stays behind opens a ticket, and pages nobody
    interval: 1m
    input_series:
      - series: 'lastcall_dependency_up{job="main-backend", dependency="postgres_standby"}'
        values: 0+0x20
    promql_expr_test:
      - expr: ALERTS{alertstate="firing", alertname!="LastcallServiceDown"}
        eval_time: 10m
        exp_samples: []
      - expr: ALERTS{alertstate="firing", alertname!="LastcallServiceDown"}
        eval_time: 16m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallStandbyUnused", severity="ticket"}'
            value: 1

  - name: Pushes are late after minutes, and payouts after days
    interval: 1m
    input_series:
      - series: 'lastcall_work_overdue_seconds{job="main-backend", work="pushes"}'
        values: 0+60x10 0+0x10
      - series: 'lastcall_work_overdue_seconds{job="main-backend", work="payouts"}'
        values: 258300+60x20
    promql_expr_test:
      - expr: ALERTS{alertstate="firing", alertname!="LastcallServiceDown"}
        eval_time: 7m
        exp_samples: []
      - expr: ALERTS{alertstate="firing", alertname!="LastcallServiceDown"}
        eval_time: 9m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallWorkOverdue", work="pushes", severity="page"}'
            value: 1
      - expr: ALERTS{alertstate="firing", alertname!="LastcallServiceDown"}
        eval_time: 17m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallPayoutsNotRun", severity="ticket"}'
            value: 1

  - name: A service is down when its last replica is
    interval: 1m
    input_series:
      - series: 'up{job="main-backend", instance="a"}'
        values: 0+0x10
      - series: 'up{job="main-backend", instance="b"}'
        values: 1+0x4 0+0x5
      - series: 'up{job="payment-backend", instance="c"}'
        values: 1+0x10
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallServiceDown", alertstate="firing"}
        eval_time: 4m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallServiceDown", alertstate="firing"}
        eval_time: 8m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallServiceDown", severity="page"}'
            value: 1

  - name: Failed requests count, and failed probes do not
    interval: 1m
    input_series:
      - series: 'lastcall_http_request_duration_seconds_count{job="main-backend", route="/api/v1/orders", status="201"}'
        values: 0+100x30
      - series: 'lastcall_http_request_duration_seconds_count{job="main-backend", route="/api/v1/orders", status="503"}'
        values: 0+1x14 30+20x15
      - series: 'lastcall_http_request_duration_seconds_count{job="main-backend", route="/health", status="503"}'
        values: 0+100x30
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallServerErrors", alertstate="firing"}
        eval_time: 14m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallServerErrors", alertstate="firing"}
        eval_time: 25m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallServerErrors", job="main-backend", severity="page"}'
            value: 1

  - name: A job that keeps failing alerts, and one that failed once does not
    interval: 1m
    input_series:
      - series: 'lastcall_job_failures_total{job="main-backend", name="once"}'
        values: 0 1+0x20
      - series: 'lastcall_job_failures_total{job="main-backend", name="always"}'
        values: 0+60x20
    promql_expr_test:
      - expr: ALERTS{alertname="LastcallJobFailing", alertstate="firing"}
        eval_time: 10m
        exp_samples: []
      - expr: ALERTS{alertname="LastcallJobFailing", alertstate="firing"}
        eval_time: 18m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallJobFailing", job="main-backend", name="always", severity="ticket"}'
            value: 1

  - name: The daily audit pages for a violation, and asks for a look when it is incomplete or late
    interval: 1m
    input_series:
      - series: 'lastcall_audit_violations{job="main-backend"}'
        values: 0 2 0 0
      - series: 'lastcall_audit_holds{job="main-backend"}'
        values: 1 0 0 1
      - series: 'lastcall_audit_age_seconds{job="main-backend"}'
        values: 60 60 60 200000
    promql_expr_test:
      - expr: ALERTS{alertname=~"LastcallAudit.*"}
        eval_time: 0m
        exp_samples: []
      - expr: ALERTS{alertname=~"LastcallAudit.*"}
        eval_time: 1m
        exp_samples:
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallAuditViolation", severity="page"}'
            value: 1
      - expr: ALERTS{alertname=~"LastcallAudit.*"}
        eval_time: 2m
        exp_samples: &incomplete
          - labels: 'ALERTS{alertstate="firing", alertname="LastcallAuditIncomplete", severity="ticket"}'
            value: 1
      - expr: ALERTS{alertname=~"LastcallAudit.*"}
        eval_time: 3m
        exp_samples: *incomplete
