# fabwatch writes these lines itself, when it has compared a port's snapshots.
title: Port counters
source: https://github.com/linux-rdma/rdma-core/blob/master/infiniband-diags/ibqueryerrors.c
system: true

terms:
  counters-port:
    - '^port counters: (?:switch "(?<switch>[^"]*)"|adapter "(?<node>[^"]*)")(?: GUID (?<guid>\w+))? port (?<port>\d+)'
    - '(?: to "(?<farNode>[^"]*)" GUID (?<farGuid>\w+) port (?<farPort>\d+))?'

rules:
  - id: counters.erring
    class: link
    pattern: '%{counters-port} is erring: (?<reason>[^;]+) since (?<since>[^;]+);'
    set: {port_state: erring}
    meaning: A port counts errors faster than a sound link does, so its link corrupts data.
    advice: Reseat the cable at both ends, and clean it if it is optical. If the errors go on, replace it.
    matches:
      - text: 'port counters: switch "MF0;leaf2:MQM8700/U1" GUID 0xb8599f0300a1 port 7 to "cn12 mlx5_0" GUID 0x00000000000000c1 port 1 is erring: 2,500 symbol errors in 10 minutes since 2025-03-04T05:00:00Z; that makes 2,500 in an hour, and the limit is 120'
        switch: 'MF0;leaf2:MQM8700/U1'
        port: 7
        far_node: cn12 mlx5_0
        reason: 2,500 symbol errors in 10 minutes
        since: '2025-03-04T05:00:00Z'
        host: ''
    misses: 'port counters: adapter "cn12 mlx5_0" port 1 is sound'

  - id: counters.flapping
    class: link
    pattern: '%{counters-port} is flapping: (?<reason>(?<count>\d+(?= ))?[^;]+) since (?<since>[^;]+);'
    set: {port_state: flapped}
    meaning: A port's link went down more often than reboots explain.
    advice: Reseat the cable at both ends. If the link goes on flapping, replace the cable.
    matches:
      - text: 'port counters: adapter "cn12 cxi0" port 1 is flapping: 6 link drops in 20 minutes since 2025-03-04T05:00:00Z; that makes 6 in an hour, and the limit is 4'
        node: cn12 cxi0
        count: 6
    misses: 'port counters: adapter "cn12 cxi0" port 1 is sound'

  - id: counters.saturated
    class: link
    effect: harmless
    pattern: '%{counters-port} is saturated: (?<counter>\w+) stands at'
    set: {port_state: noted}
    meaning: A port's counter is full, so it no longer shows whether errors occur.
    advice: Clear the port's counters with "perfquery -R LID PORT". The next snapshots then show whether it still errs.
    matches:
      - text: 'port counters: switch "leaf2" GUID 0xb8599f0300a1 port 7 is saturated: SymbolErrorCounter stands at 65,535, and counts no further'
        counter: SymbolErrorCounter
    misses: 'port counters: switch "leaf2" GUID 0xb8599f0300a1 port 7 is sound'
