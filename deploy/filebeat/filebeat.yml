# Ships job output and kernel messages to fabwatch. Install as /etc/filebeat-fabwatch/filebeat.yml,
# and set the path and the brokers. Filebeat has one output, so run an instance of its own,
# which must not share another's configuration or data:
#
#   /usr/share/filebeat/bin/filebeat -e --path.home /usr/share/filebeat \
#     --path.config /etc/filebeat-fabwatch --path.data /var/lib/filebeat-fabwatch

filebeat.inputs:
  # Sends the file's name, which holds the job id, and each line's offset.
  - type: filestream
    id: fabwatch-jobs
    paths: [/scratch/jobs/**/slurm-*.out]
    prospector.scanner.check_interval: 2s
    # Lines are stamped as they are read, so at a first start old failures would pass for new.
    ignore_inactive: since_first_start
    # A fingerprint would skip files under 1 KiB, and take files that start alike for one.
    prospector.scanner.fingerprint.enabled: false
    file_identity.native: ~

  # A file under /var/log makes the record's host the reporter.
  - type: journald
    id: fabwatch-kernel
    include_matches.match: [_TRANSPORT=kernel]
    processors: &system
      # A target with a dot would be one key, which the output's key cannot look into.
      - add_fields:
          target: log
          fields: {file: {path: /var/log/messages}}

  - type: journald
    id: fabwatch-cxi-rh
    include_matches.match: [SYSLOG_IDENTIFIER=cxi_rh]
    processors: *system

  - type: journald
    id: fabwatch-counters
    include_matches.match: [SYSLOG_IDENTIFIER=fabwatch-counters]
    processors: *system

# By default, lines wait up to 10 s for a full batch.
queue.mem.flush.timeout: 1s

output.kafka:
  hosts: ["127.0.0.1:9092"]
  # The oldest protocol that Kafka 4 speaks.
  version: 2.1.0
  topic: fabwatch.logs
  # One key for each file keeps its lines in order.
  key: "%{[host.name]}:%{[log.file.path]}"
  required_acks: -1
  compression: lz4
