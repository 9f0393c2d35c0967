# promtool test rules rules-test.yaml
rule_files: [rules.yaml]

tests:
  - name: a short restart, a brief lag, an idle standby and one failed delivery alert nobody
    interval: 1m
    input_series:
      - {series: 'up{job="fabwatch",instance="a"}', values: 1x20 0 0 1x40}
      - {series: 'fabwatch_heartbeat_age_seconds{job="fabwatch",instance="a"}', values: 2x20 NaN NaN 200 90 2x38}
      - {series: 'fabwatch_lines_in_total{job="fabwatch",instance="a"}', values: 0+100x20 _ _ 0+100x40}
      - {series: 'fabwatch_lines_in_total{job="fabwatch",instance="b"}', values: 0x63}
      - {series: 'fabwatch_dead_letters_total{job="fabwatch",instance="a",topic="logs"}', values: 7x20 _ _ 0x40}
      - {series: 'fabwatch_consumer_lag_records{job="fabwatch",role="streams",topic="fabwatch.logs"}', values: 0x20 _ _ 900000 400000 0x38}
      - {series: 'fabwatch_consumer_lag_records{job="fabwatch",role="sink",topic="fabwatch.backfill"}', values: 900000x63}
      - {series: 'fabwatch_set_aside{job="fabwatch",kind="job"}', values: 0x63}
      - {series: 'fabwatch_alerts_active{job="fabwatch",instance="a"}', values: 1x20 0x42}
      - {series: 'fabwatch_alerts_active{job="fabwatch",instance="b"}', values: 0x21 1x41}
      - {series: 'fabwatch_alerts_failed_total{job="fabwatch",receiver="chat-1"}', values: 0x30 1x32}
      - {series: 'fabwatch_alerts_pending{job="fabwatch",receiver="chat-1"}', values: 0x30 1 0x31}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[1h])', eval_time: 1h, exp_samples: []}

  - name: the only process stops
    interval: 1m
    input_series:
      - {series: 'up{job="fabwatch",instance="a"}', values: 1x9 0x10}
    alert_rule_test:
      - alertname: FabwatchDown
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: fabwatch, severity: critical}
            exp_annotations: {summary: "No fabwatch process answers, so fabric faults go unreported."}

  - name: nothing is scraped
    interval: 1m
    input_series:
      - {series: 'up{job="node"}', values: 1x10}
    promql_expr_test:
      - expr: &firing count by (alertname, instance, receiver) (ALERTS{alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="FabwatchDown"}', value: 1}]

  - name: one of two processes keeps restarting
    interval: 1m
    input_series:
      - {series: 'up{job="fabwatch",instance="a"}', values: 1x15}
      - {series: 'up{job="fabwatch",instance="b"}', values: 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples: [{labels: '{alertname="FabwatchInstanceDown",instance="b"}', value: 1}]

  - name: the pipeline stalls, and one process cannot reach Elasticsearch
    interval: 1m
    input_series:
      - {series: 'fabwatch_heartbeat_age_seconds{job="fabwatch",instance="a"}', values: 0+60x10}
      - {series: 'fabwatch_heartbeat_age_seconds{job="fabwatch",instance="b"}', values: 2 2 2 2 NaN NaN NaN NaN NaN NaN NaN}
    alert_rule_test:
      - alertname: FabwatchLagging
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: fabwatch, severity: critical}
            exp_annotations: {summary: Lines take 10m 0s to become searchable.}
      - alertname: FabwatchNoHeartbeat
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: fabwatch, instance: b, severity: critical}
            exp_annotations: {summary: b can read no heartbeat from Elasticsearch.}

  - name: job records pile up, and a verdict throws until a restart
    interval: 1m
    input_series:
      - {series: 'fabwatch_consumer_lag_records{job="fabwatch",instance="a",role="streams",topic="fabwatch.jobs"}', values: 8000x20}
      - {series: 'fabwatch_consumer_lag_records{job="fabwatch",instance="b",role="streams",topic="fabwatch.jobs"}', values: 8000x20}
      - {series: 'fabwatch_set_aside{job="fabwatch",instance="a",kind="job"}', values: 0 1x9 0x10}
    alert_rule_test:
      - alertname: FabwatchBacklog
        eval_time: 16m
        exp_alerts:
          - exp_labels: {job: fabwatch, role: streams, topic: fabwatch.jobs, severity: warning}
            exp_annotations: {summary: 16k records of fabwatch.jobs wait for the streams role.}
      - alertname: FabwatchSetAside
        eval_time: 3m
        exp_alerts:
          - exp_labels: {job: fabwatch, kind: job, severity: critical}
            exp_annotations: {summary: "A job cannot be judged, so its faults may go unreported."}
      - {alertname: FabwatchSetAside, eval_time: 15m, exp_alerts: []}

  - name: the shippers stop
    interval: 1m
    input_series:
      - {series: 'up{job="fabwatch"}', values: 1x45}
      - {series: 'fabwatch_lines_in_total{job="fabwatch"}', values: 0+100x10 1000x34}
    promql_expr_test:
      - {expr: *firing, eval_time: 35m, exp_samples: []}
      - {expr: *firing, eval_time: 41m, exp_samples: [{labels: '{alertname="FabwatchSilent"}', value: 1}]}

  - name: one dead letter or refusal alerts for an hour
    interval: 1m
    input_series:
      - {series: 'up{job="fabwatch"}', values: 1x70}
      - {series: 'fabwatch_dead_letters_total{job="fabwatch",topic="logs"}', values: 0x4 1x65}
      - {series: 'fabwatch_dead_letters_total{job="fabwatch",topic="inventory"}', values: 0x4 1x65}
      - {series: 'fabwatch_dead_letters_total{job="fabwatch",topic="jobs"}', values: 0x70}
      - {series: 'fabwatch_dead_letters_total{job="fabwatch",topic="sink"}', values: 0x4 1x65}
      - {series: 'fabwatch_sink_dead_lettered_total{job="fabwatch"}', values: 0x4 1x65}
      - {series: 'fabwatch_alerts_refused_total{job="fabwatch",receiver="chat-1"}', values: 0x4 1x65}
    promql_expr_test:
      - expr: *firing
        eval_time: 6m
        exp_samples:
          - {labels: '{alertname="FabwatchDeadLetters"}', value: 2}
          - {labels: '{alertname="FabwatchDocumentsRefused"}', value: 1}
          - {labels: '{alertname="FabwatchDeliveryRefused",receiver="chat-1"}', value: 1}
      - {expr: *firing, eval_time: 70m, exp_samples: []}

  - name: nobody decides pages, and a receiver is away
    interval: 1m
    input_series:
      - {series: 'up{job="fabwatch"}', values: 1x10}
      - {series: 'fabwatch_alerts_active{job="fabwatch"}', values: 0x10}
      - {series: 'fabwatch_alerts_failed_total{job="fabwatch",receiver="chat-1"}', values: 0+2x10}
      - {series: 'fabwatch_alerts_pending{job="fabwatch",receiver="chat-1"}', values: 1x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples:
          - {labels: '{alertname="FabwatchNotPaging"}', value: 1}
          - {labels: '{alertname="FabwatchDeliveryStuck",receiver="chat-1"}', value: 1}

  - name: a drain fails, draining stops, another site's hooks have no leader, and rules are refused
    interval: 1m
    input_series:
      - {series: 'up{job="fabwatch",instance="a"}', values: 1x30}
      - {series: 'fabwatch_hooks_runs_total{job="fabwatch",hook="drain",outcome="failed"}', values: 0x5 1x25}
      - {series: 'fabwatch_hooks_withheld{job="fabwatch"}', values: 0x5 3x25}
      - {series: 'fabwatch_hooks_active{job="fabwatch"}', values: 1x30}
      - {series: 'fabwatch_hooks_active{job="fabwatch-2"}', values: 0x30}
      - {series: 'fabwatch_rules_broken{job="fabwatch",instance="a"}', values: 0x5 1x25}
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - {labels: '{alertname="FabwatchHookFailed"}', value: 1}
          - {labels: '{alertname="FabwatchDrainingStopped"}', value: 1}
          - {labels: '{alertname="FabwatchHooksNotRunning"}', value: 1}
          - {labels: '{alertname="FabwatchRulesBroken",instance="a"}', value: 1}
