# Ships job output and kernel messages to fabwatch. Give it to Vector with --config,
# and set the path and the brokers. Set JobFileAppend=1 in slurm.conf: otherwise a requeued job
# truncates its file, and Vector misses all that the new run writes up to the old size.

sources:
  fabwatch_jobs:
    type: file
    include: [/scratch/jobs/**/slurm-*.out]
    # The offset lets fabwatch drop a line that is sent twice.
    offset_key: offset
    # Lines are stamped as they are read, so at a first start old failures would pass for new.
    ignore_older_secs: 3600
    # By default, files with the same first line count as one, and jobs' files often start alike.
    fingerprint:
      strategy: device_and_inode

  fabwatch_journal:
    type: journald
    include_matches:
      _TRANSPORT: [kernel]
      SYSLOG_IDENTIFIER: [cxi_rh, fabwatch-counters]

transforms:
  # One key for each file keeps its lines in order.
  fabwatch_job_lines:
    type: remap
    inputs: [fabwatch_jobs]
    source: |
      .key = .file

  # A file under /var/log makes the record's host the reporter.
  fabwatch_system_lines:
    type: remap
    inputs: [fabwatch_journal]
    source: |
      .file = "/var/log/messages"
      .key = .host

sinks:
  fabwatch:
    type: kafka
    inputs: [fabwatch_job_lines, fabwatch_system_lines]
    bootstrap_servers: 127.0.0.1:9092
    topic: fabwatch.logs
    key_field: key
    compression: lz4
    encoding:
      codec: json
      only_fields: [timestamp, host, file, offset, message]
    # A source saves its place only once Kafka has the line, however long that takes.
    acknowledgements:
      enabled: true
    message_timeout_ms: 0
    librdkafka_options:
      enable.idempotence: "true"
