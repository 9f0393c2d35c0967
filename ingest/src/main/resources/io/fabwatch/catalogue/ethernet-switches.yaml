title: Ethernet switches
system: true

# Each takes the switch's name if a prefix has left it in the line.
terms:
  arista-port: '(?:^(?<switch>%{host}) Ebra: (?:\d+: )?)?%LINEPROTO-5-UPDOWN: Line protocol on Interface (?<port>Ethernet[\d/]++)(?: \(.*\))?, changed state to'
  sonic-port: '(?:^(?<switch>%{host}) [A-Z]+ swss\d*#orchagent: )?:- updatePortOperStatus: Port (?<port>Ethernet\d+) oper state set from'
  cumulus-port: '(?:^(?<switch>%{host}) switchd\[\d+\]: )?nic\.c:\d+ nic_set_carrier: (?<port>swp\w+): setting kernel carrier:'

prefixes:
  - id: prefix.sonic
    pattern: '20\d\d (?<time>%{syslog-time}) (?<logger>%{host}) (?=[A-Z]+ )'
    matches:
      - {text: '2026 Mar  4 05:06:07.250000 leaf2 NOTICE hello', logger: leaf2, time: '2026-03-04T05:06:07.250Z', rest: NOTICE hello}

rules:
  - id: arista.port-down
    class: link
    source: https://github.com/napalm-automation/napalm-logs/tree/master/tests/config/eos
    pattern: '%{arista-port} (?:down|lowerlayerdown|notpresent)'
    set: {port_state: down, writer: switch}
    meaning: A port of an Arista switch lost its link.
    advice: Unless the far end was shut down, reseat the cable. "show interfaces PORT transceiver" gives its light levels.
    matches:
      - text: 'Mar  4 05:06:07 leaf2 Ebra: %LINEPROTO-5-UPDOWN: Line protocol on Interface Ethernet7/1 (cn12 (rail 0)), changed state to down'
        switch: leaf2
        port: Ethernet7/1
        host: ''
      - text: '2025-03-04T05:06:07Z LEAF-A Ebra: %LINEPROTO-5-UPDOWN: Line protocol on Interface Ethernet28, changed state to down'
        switch: LEAF-A
    misses:
      - 'Mar  4 05:06:07 leaf2 Ebra: %LINEPROTO-5-UPDOWN: Line protocol on Interface Vlan20, changed state to down'
      - 'Mar  4 05:06:07 leaf2 Ebra: %LINEPROTO-5-UPDOWN: Line protocol on Interface Ethernet7.100, changed state to down'

  - id: arista.port-up
    class: link
    effect: harmless
    source: https://github.com/napalm-automation/napalm-logs/tree/master/tests/config/eos
    pattern: '%{arista-port} up'
    set: {port_state: up, writer: switch}
    meaning: A port of an Arista switch has a link.
    advice: Nothing, unless the link keeps going down.
    matches:
      - {text: 'Mar  4 05:06:07 leaf2 Ebra: %LINEPROTO-5-UPDOWN: Line protocol on Interface Ethernet28, changed state to up', switch: leaf2}
    misses: 'Mar  4 05:06:07 leaf2 Ebra: %LINEPROTO-5-UPDOWN: Line protocol on Interface Management1, changed state to up'

  - id: sonic.port-down
    class: link
    source: https://github.com/sonic-net/sonic-swss/pull/3185
    pattern: '%{sonic-port} up to down'
    set: {port_state: down, writer: switch}
    meaning: A port of a SONiC switch lost its link.
    advice: Unless the far end was shut down, reseat the cable. "show interfaces transceiver eeprom -d" gives its light levels.
    matches:
      - text: 'Mar  4 05:06:07.250000 leaf2 NOTICE swss#orchagent: :- updatePortOperStatus: Port Ethernet112 oper state set from up to down'
        switch: leaf2
        port: Ethernet112
      - text: '2026 Mar  4 05:06:07.250000 leaf2 NOTICE swss#orchagent: :- updatePortOperStatus: Port Ethernet8 oper state set from up to down'
        switch: leaf2
    misses:
      - 'Mar  4 05:06:07 leaf2 NOTICE swss#orchagent: :- updatePortOperStatus: Port Ethernet8 oper state set from down to down'
      - 'Mar  4 05:06:07 leaf2 NOTICE swss#orchagent: :- setHostIntfsOperStatus: Set operation status DOWN to host interface Ethernet8'

  - id: sonic.port-up
    class: link
    effect: harmless
    source: https://github.com/sonic-net/sonic-swss/pull/3185
    pattern: '%{sonic-port} \w+ to up'
    set: {port_state: up, writer: switch}
    meaning: A port of a SONiC switch has a link.
    advice: Nothing, unless the link keeps going down.
    matches:
      - {text: 'Mar  4 05:06:07 leaf2 NOTICE swss#orchagent: :- updatePortOperStatus: Port Ethernet8 oper state set from down to up', port: Ethernet8}
    misses: 'Mar  4 05:06:07 leaf2 NOTICE swss#orchagent: :- updatePortOperStatus: Port PortChannel1 oper state set from down to up'

  - id: cumulus.port-down
    class: link
    source: https://github.com/CumulusNetworks/docs/blob/stage/content/cumulus-linux-59/Monitoring-and-Troubleshooting/Monitoring-Best-Practices.md
    pattern: '%{cumulus-port} down|netlink\.c:\d+ libnl: (?<port2>swp\w+), family 0, ifi \d+, oper down'
    set: {port_state: down, writer: switch}
    meaning: A port of a Cumulus Linux switch lost its link.
    advice: Unless the far end was shut down, reseat the cable. "l1-show PORT" describes its physical layer.
    matches:
      - text: '2025-03-04T05:06:07.250000+00:00 leaf2 switchd[88]: nic.c:213 nic_set_carrier: swp17s1: setting kernel carrier: down'
        switch: leaf2
        port: swp17s1
      - {text: 'Mar  4 05:06:07 leaf2 switchd[88]: netlink.c:291 libnl: swp17, family 0, ifi 20, oper down', port: swp17}
    misses: 'Mar  4 05:06:07 leaf2 switchd[88]: netlink.c:291 libnl: bond1, family 0, ifi 20, oper down'

  - id: cumulus.port-up
    class: link
    effect: harmless
    source: https://github.com/CumulusNetworks/docs/blob/stage/content/cumulus-linux-59/Monitoring-and-Troubleshooting/Monitoring-Best-Practices.md
    pattern: '%{cumulus-port} up|netlink\.c:\d+ libnl: (?<port2>swp\w+), family 0, ifi \d+, oper up'
    set: {port_state: up, writer: switch}
    meaning: A port of a Cumulus Linux switch has a link.
    advice: Nothing, unless the link keeps going down.
    matches:
      - {text: 'Mar  4 05:06:07 leaf2 switchd[88]: nic.c:213 nic_set_carrier: swp17: setting kernel carrier: up', port: swp17}
    misses: 'Mar  4 05:06:07 leaf2 switchd[88]: netlink.c:291 libnl: bond1, family 0, ifi 20, oper up'
