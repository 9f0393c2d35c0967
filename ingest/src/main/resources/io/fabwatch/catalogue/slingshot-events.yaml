# fabwatch writes these lines itself, from the envelopes of Slingshot's events.
title: Slingshot's fabric events
source: https://github.com/Cray-HPE/hms-hmcollector/blob/master/internal/hmcollector/redfish.go
system: true

terms:
  # Follows the id. The indexes name the port if the event has them, and else the first xname of a port does.
  slingshot-port: ' severity=(?<severity>\S+) (?:switch=(?<switch>g\d+s\d+) port=(?<port>\d+) |.*?\b(?<switch2>x\d+c\d+r\d+)(?<port2>j\d+p\d)\b)'

rules:
  - id: slingshot.link-flap
    class: link
    source: https://github.com/HewlettPackard/shs-docs/blob/ef07c6c/docs/portal/developer-portal/install/pml_recovery.md
    pattern: '^slingshot-event: id=\S*HsnLinkFlapDetected%{slingshot-port}'
    set: {port_state: flapped}
    meaning: A Slingshot link went down and came back.
    advice: If the same link flaps again, reseat its cable, and then replace it.
    matches:
      - text: 'slingshot-event: id=Example.1.0.HsnLinkFlapDetected severity=Warning switch=- port=- location=/redfish/v1/x1000c0r3j12p1 context=- text=x'
        switch: x1000c0r3
        port: j12p1
      - text: 'slingshot-event: id=Example.HsnLinkFlapDetected severity=- switch=g1s9 port=42 location=- context=- text=x'
        switch: g1s9
        port: 42
    misses: 'slingshot-event: id=Example.HsnLinkFlapDetected severity=- switch=- port=- location=- context=- text=x'

  - id: slingshot.event
    class: link
    effect: harmless
    generic: true
    pattern:
      - '^slingshot-event: id=(?<messageId>CrayFabric(?:Health|Crit)\S*|\S*Hsn[A-Z]\S*|-) (?!severity=(?i:ok|info|healthy) |.*(?i:heartbeat))'
      - 'severity=(?:-|(?<severity>\S+)) switch=(?:-|(?<switch>\S+)) port=(?:-|(?<port>\S+)) location=(?:-|(?<location>\S+)) '
    set: {port_state: noted}
    meaning: Slingshot reported something about its fabric. No rule says what, so nothing is blamed.
    advice: Read the event's text. If it tells of a link that is down or erring, add a rule for its id.
    matches:
      - text: 'slingshot-event: id=CrayFabricHealth.Example severity=CRITICAL switch=g1s9 port=42 location=x1000c0r3j12p1 context=- text=x'
        switch: g1s9
        severity: CRITICAL
        host: ''
    misses:
      - 'slingshot-event: id=CrayFabricHealth.Example severity=HEALTHY switch=g1s9 port=42 location=- context=- text=x'
      - 'slingshot-event: id=CrayFabricHealth.Example severity=- switch=g1s9 port=- location=- context=runtime.heartbeat text=x'
      - 'slingshot-event: id=CrayFabricPerfTelemetry.RFC3635 severity=- switch=g1s9 port=0 location=- context=IfOutOctets text=84'
