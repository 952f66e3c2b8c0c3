# The rules expect one scrape job for each service, named after it, with every replica as a target.
# Replicas report the same stored state, so those figures are taken by max.
groups:
  - name: lastcall-money
    rules:
      - alert: LastcallCriticalLog
        # The second half is for a line that was logged before a new replica's first scrape.
        expr: |
          sum by (job) (
            increase(lastcall_critical_logs_total[15m]) > 0
            or (lastcall_critical_logs_total > 0 unless lastcall_critical_logs_total offset 15m)
          ) > 0
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.job }} has logged [CRITICAL]. The runbook in docs/operations.md has each message."

      - alert: LastcallRefundFailed
        expr: max(lastcall_refunds_owed{status="failed"}) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "Failed refunds that are still owed: {{ $value }}. Run `main-backend refunds list --status failed`."

      - alert: LastcallChargeUnconfirmed
        expr: max(lastcall_charges_unconfirmed) > 0
        labels: {severity: page}
        annotations:
          summary: "Customers who have probably paid for nothing: {{ $value }}. Run `payment-backend unconfirmed-charges list`."

      - alert: LastcallRefundOverdue
        expr: max(lastcall_refund_oldest_pending_age_seconds) > 900
        labels: {severity: page}
        annotations:
          summary: "A refund has been pending for over 15 minutes. Run `payment-backend refunds list --status pending`."

      - alert: LastcallPayoutStuck
        expr: max(lastcall_payouts_stuck) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "Payouts that need a person: {{ $value }}. See `GET /api/ops/payouts`."

      - alert: LastcallPayoutsNotRun
        expr: max(lastcall_work_overdue_seconds{work="payouts"}) > 3 * 86400
        labels: {severity: ticket}
        annotations:
          summary: "A transfer has waited for three days. Run the payouts in PortOne's console."

  - name: lastcall-messaging
    rules:
      - alert: LastcallWorkOverdue
        expr: max by (work) (lastcall_work_overdue_seconds{work!="payouts"}) > 120
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "No replica of main-backend keeps up with the {{ $labels.work }} that are due."

      - alert: LastcallOutboxStuck
        expr: max by (job) (lastcall_outbox_oldest_age_seconds) > 60
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "Events of {{ $labels.job }} are not reaching Kafka, and refunds wait for them."

      - alert: LastcallDeadLetters
        expr: max by (job) (lastcall_dead_letters_open) > 0
        labels: {severity: ticket}
        annotations:
          summary: "Open dead letters: {{ $value }}. Run `{{ $labels.job }} dead-letters list`."

      - alert: LastcallConsumerStopped
        expr: max by (job, topic) (lastcall_consumer_running) == 0
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "No replica of {{ $labels.job }} consumes {{ $labels.topic }}."

  - name: lastcall-availability
    rules:
      - alert: LastcallBreakerOpen
        # A breaker is half open between its probes, so the rule asks whether it is closed.
        expr: min by (job, breaker) (lastcall_breaker_state{state="CLOSED"}) == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "The breaker {{ $labels.breaker }} of {{ $labels.job }} has not closed for 2 minutes."

      - alert: LastcallDependencyDown
        expr: min by (job, dependency) (lastcall_dependency_up{dependency!="postgres_standby"}) == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.job }} cannot reach {{ $labels.dependency }}, or /health names a problem with it."

      - alert: LastcallStandbyUnused
        expr: min(lastcall_dependency_up{dependency="postgres_standby"}) == 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "The standby of DATABASE_READ_URL is down, behind or promoted, so searches run on the primary."

      - alert: LastcallServiceDown
        expr: absent(up{job="main-backend"} == 1) or absent(up{job="payment-backend"} == 1)
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "No replica of a service can be scraped, so its other alerts are blind."

      - alert: LastcallServerErrors
        expr: |
          sum by (job) (rate(lastcall_http_request_duration_seconds_count{route=~"/api/.*", status=~"5.."}[5m]))
          / sum by (job) (rate(lastcall_http_request_duration_seconds_count{route=~"/api/.*"}[5m])) > 0.05
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.job }} fails over 5% of its requests."

      - alert: LastcallJobFailing
        expr: sum by (job, name) (increase(lastcall_job_failures_total[5m])) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "The job '{{ $labels.name }}' of {{ $labels.job }} has been failing for 15 minutes."

      - alert: LastcallAuditViolation
        expr: max(lastcall_audit_violations) > 0
        labels: {severity: page}
        annotations:
          summary: "The last daily audit found a broken promise about stock or money."

      - alert: LastcallAuditIncomplete
        expr: (min(lastcall_audit_holds) == 0 unless max(lastcall_audit_violations) > 0) or max(lastcall_audit_age_seconds) > 2 * 86400
        labels: {severity: ticket}
        annotations:
          summary: "The last daily audit could not verify everything, or none has finished for two days."
