# Alerts on fabwatch itself. Scrape every process of one installation under one job,
# whose name starts with "fabwatch". docs/operations.md says what to do about each.
groups:
  - name: fabwatch
    rules:
      - alert: FabwatchDown
        expr: max by (job) (up{job=~"fabwatch.*"}) == 0 or absent(up{job=~"fabwatch.*"})
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No fabwatch process answers, so fabric faults go unreported.

      # An average also catches a process that keeps restarting.
      - alert: FabwatchInstanceDown
        expr: avg_over_time(up{job=~"fabwatch.*"}[10m]) < 0.7
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is down or keeps restarting."

      - alert: FabwatchLagging
        expr: max by (job) (fabwatch_heartbeat_age_seconds) > 60
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Lines take {{ $value | humanizeDuration }} to become searchable."

      # Heartbeats follow the logs. This also sees job records, the inventory and the sink's topics.
      - alert: FabwatchBacklog
        expr: sum by (job, role, topic) (fabwatch_consumer_lag_records{topic!~".*[.]backfill"}) > 10000
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanize }} records of {{ $labels.topic }} wait for the {{ $labels.role }} role."

      - alert: FabwatchSetAside
        expr: sum by (job, kind) (fabwatch_set_aside) > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "A {{ $labels.kind }} cannot be judged, so its faults may go unreported."

      # The age is NaN, which is unequal to itself, while no heartbeat can be read.
      - alert: FabwatchNoHeartbeat
        expr: fabwatch_heartbeat_age_seconds != fabwatch_heartbeat_age_seconds
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} can read no heartbeat from Elasticsearch."

      # Heartbeats start within the pipeline, so they say nothing of the shippers.
      - alert: FabwatchSilent
        expr: sum by (job) (increase(fabwatch_lines_in_total[15m])) == 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: No log line has arrived for 30 minutes.

      - alert: FabwatchDeadLetters
        expr: sum by (job, topic) (increase(fabwatch_dead_letters_total{topic!="sink"}[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: "Records of {{ $labels.topic }} could not be decoded in the last hour."

      - alert: FabwatchDocumentsRefused
        expr: sum by (job) (increase(fabwatch_sink_dead_lettered_total[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: The sink set documents aside in the last hour.

      - alert: FabwatchNotPaging
        expr: sum by (job) (fabwatch_alerts_active) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No process is deciding pages.

      - alert: FabwatchDeliveryStuck
        expr: |
          sum by (job, receiver) (increase(fabwatch_alerts_failed_total[5m])) > 0
          and sum by (job, receiver) (fabwatch_alerts_pending) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.receiver }} does not take its messages."

      - alert: FabwatchDeliveryRefused
        expr: sum by (job, receiver) (increase(fabwatch_alerts_refused_total[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.receiver }} refused a message in the last hour."

      - alert: FabwatchHookFailed
        expr: sum by (job, hook) (increase(fabwatch_hooks_runs_total{outcome="failed"}[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.hook }} command failed in the last hour."

      # The stop also pages through fabwatch's own receivers, if it has any.
      - alert: FabwatchDrainingStopped
        expr: max by (job) (fabwatch_hooks_withheld) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Draining has stopped at its budget, and waits for a person.

      - alert: FabwatchHooksNotRunning
        expr: sum by (job) (fabwatch_hooks_active) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: No process is running the hooks.

      - alert: FabwatchRulesBroken
        expr: fabwatch_rules_broken == 1
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} refused its changed rules, and may not start with them."
