# Releases word their events differently, so the rules go by the event's id and its object.
title: UFM's event log
source: https://github.com/IBM/CAST/blob/master/csmd/src/ras/ufm/ufm_csm_ras_type_data.csv
system: true

terms:
  ufm-heading: '[A-Z]+ (?:Site \[[^\]]*\] )?\[\w+\]'
  ufm-guid: '\p{XDigit}{16}'
  # The text names both ends, in an old or a new form. Failing that, the object has their GUIDs.
  ufm-link:
    - ' Link \[Source (?!.*Aggregation Node)(?:[^\]]*\]: [\w ]+: (?:'
    - '(?<guid>%{ufm-guid}) \((?:Switch: (?<switch>.+?)|\w+: (?<node>.+?))\) : (?<port>\d+) - '
    - '(?<farGuid>%{ufm-guid}) \((?:Switch: (?<farSwitch>.+?)|\w+: (?<farNode>.+?))\) : (?<farPort>\d+)'
    - '|\((?:Switch:(?<switch2>.+?)(?::[\d/]+)?|\w+:(?<node2>.+?)(?: \(\w+\))?)\) ?(?<guid2>%{ufm-guid}):(?<port2>\d+) - '
    - '\((?:Switch:(?<farSwitch2>.+?)(?::[\d/]+)?|\w+:(?<farNode2>.+?)(?: \(\w+\))?)\) ?(?<farGuid2>%{ufm-guid}):(?<farPort2>\d+))'
    - '|(?<guid3>%{ufm-guid})_(?<port3>\d+) +TO Dest: (?<farGuid3>%{ufm-guid})_(?<farPort3>\d+)\])'
  # A computer's dev_id is that of its first adapter, whichever one the port is on.
  ufm-port:
    - ' IBPort \[[^/\]]* / (?:Switch: (?<switch>.+?) / (?:NA / )?(?<port>[\d/]+)\](?: \[dev_id: (?<guid>\w+)\])?'
    - '|Computer: (?<node>[^/\]]+?) / (?:NA / )?(?:(?<device>[A-Za-z][\w-]*)(?:(?: / |/)(?<port2>\d+))?|(?<port3>\d+))\])'
    - '(?=(?:.*Peer info: (?:Switch: (?<farSwitch>.+?)|Computer: (?<farNode>.+?)) / (?:NA / )?(?<farPort>[\d/]+))?)'
  ufm-switch: ' Switch \[[^/\]]* / Switch: (?<switch>.+?)(?: / NA)*\](?: \[dev_id: (?<guid>\w+)\])?'

rules:
  - id: ufm.link-down
    class: link
    pattern: '\[329\] %{ufm-heading}%{ufm-link}'
    set: {port_state: down}
    meaning: UFM saw a link go down.
    advice: Unless a node or a switch at one end was shut down, reseat the cable, and replace it if the link stays down.
    matches:
      - text: '2025-03-04 05:06:07.100 [41] [329] WARNING [Fabric_Topology] Link [Source 0002c903000000a1_12  TO Dest: 0002c903000000c1_1]: Link went down: 0002c903000000a1 (Switch: row1:leaf2) : 12 - 0002c903000000c1 (Computer: cn12 HCA-1) : 1'
        switch: 'row1:leaf2'
        port: 12
        far_node: cn12 HCA-1
        far_guid: 0002c903000000c1
        time: '2025-03-04T05:06:07.100Z'
      - text: 'Mar  4 05:06:07 ufm1 eventlog[88]: WARNING - 2025-03-04 05:06:07.100 [41] [329] WARNING Site [east] [Fabric_Topology] Link [Source 0002c903000000c1_1  TO Dest: 0002c903000000a1_23]: Link went down: (Computer:cn12 (0002c903000000c0)) 0002c903000000c1:1 - (Switch:row1:leaf2:1/12/1) 0002c903000000a1:23, cable S/N: X1'
        node: cn12
        guid: 0002c903000000c1
        far_switch: 'row1:leaf2'
        far_port: 23
        host: ''
      - text: '[41] [329] WARNING [Fabric_Topology] Link [Source 0002c903000000a1_12  TO Dest: 0002c903000000b1_3]: some other wording'
        guid: 0002c903000000a1
        far_port: 3
    misses:
      - '[329] [330] INFO [Fabric_Topology] Link [Source 0002c903000000a1_12  TO Dest: 0002c903000000b1_3]: x'
      - '[41] [329] WARNING [Fabric_Topology] Link [Source 0002c903000000a1_65  TO Dest: 0002c903000000a9_1]: Link went down: (Switch:leaf2:65) 0002c903000000a1:65 - (Computer:Mellanox Technologies Aggregation Node) 0002c903000000a9:1'

  - id: ufm.link-up
    class: link
    effect: harmless
    pattern: '\[328\] %{ufm-heading}%{ufm-link}'
    set: {port_state: up}
    meaning: UFM saw a link come up.
    advice: Nothing, unless the link keeps going down.
    matches:
      - text: '[42] [328] INFO [Fabric_Topology] Link [Source 0002c903000000a1_23  TO Dest: 0002c903000000b1_3]: Link is up: (Switch:leaf2:1/12/1)0002c903000000a1:23 - (Switch:spine1:3)0002c903000000b1:3'
        switch: leaf2
        far_switch: spine1
    misses: '[328] [64] INFO [Fabric_Notification] Site [default(3) / NA / NA / NA]: x'

  - id: ufm.switch-down
    class: link
    pattern: '\[90[79]\] %{ufm-heading}%{ufm-switch}'
    set: {port_state: down}
    meaning: UFM lost a whole switch.
    advice: Check the switch's power and its management console.
    matches:
      - text: '[43] [907] CRITICAL [Fabric_Topology] Switch [default(3) / Switch: leaf2 / NA / NA] [dev_id: 0002c903000000a1]: Switch is Down'
        switch: leaf2
        guid: 0002c903000000a1
        port: ''
    misses: '[43] [394] CRITICAL [Module_Status] Switch [default(3) / Switch: leaf2 / NA / NA]: Module status FAULT'

  - id: ufm.switch-up
    class: link
    effect: harmless
    pattern: '\[(?:908|910)\] %{ufm-heading}%{ufm-switch}'
    set: {port_state: up}
    meaning: UFM found a switch again.
    advice: Nothing, unless nobody restarted it.
    matches:
      - {text: '[44] [908] INFO [Fabric_Topology] Switch [default(3) / Switch: leaf2 / NA / NA]: Switch is Up', switch: leaf2}
    misses: '[908] [44] INFO [Fabric_Topology] Switch [default(3) / Switch: leaf2 / NA / NA]: x'

  - id: ufm.port-errors
    class: link
    pattern: '\[(?<event>11[0139]|917)\] %{ufm-heading}%{ufm-port}'
    set: {port_state: erring, reason: physical errors beyond UFM's threshold}
    meaning: A port passed UFM's threshold for symbol, receive or integrity errors, or for retraining its link.
    advice: Reseat the cable at both ends, and clean it if it is optical. If the errors go on, replace it.
    matches:
      - text: '[45] [113] WARNING [Hardware] IBPort [default(3) / Switch: leaf2 / NA / 16] [dev_id: 0002c903000000a1]: PortRcvErrors counter rate threshold exceeded. Peer info: Computer: cn12 HCA-1 / 1.'
        switch: leaf2
        port: 16
        far_node: cn12 HCA-1
        far_port: 1
      - text: '[46] [917] CRITICAL Site [east] [Hardware] IBPort [default(3) / Computer: cn12 / HCA-10] [dev_id: 0002c903000000c0]: Symbol BER Error on Port'
        node: cn12
        device: HCA-10
        guid: ''
    misses: '[110] [65] WARNING [Fabric_Notification] IBPort [default(3) / Switch: leaf2 / NA / 16]: GID Address Out of Service'

  - id: ufm.port-unhealthy
    class: link
    pattern: '\[702\] %{ufm-heading}%{ufm-port}(?!.*MANUAL)'
    set: {port_state: erring, reason: faults for which the subnet manager calls it unhealthy}
    meaning: The subnet manager marked a port as unhealthy, and may route around it.
    advice: Check the cable, and then mark the port as healthy in UFM.
    matches:
      - text: '[47] [702] WARNING [Hardware] IBPort [default(3) / Switch: leaf2 / 1/19/2] [dev_id: 0002c903000000a1]: Peer Port spine1:1/4/1 is considered by SM as unhealthy due to FLAPPING.'
        switch: leaf2
        port: 1/19/2
    misses: '[47] [702] WARNING [Hardware] IBPort [default(3) / Switch: leaf2 / NA / 16]: Peer Port spine1:4 is considered by SM as unhealthy due to MANUAL.'

  - id: ufm.port-notice
    class: link
    effect: harmless
    pattern: '\[(?<event>11[24]|918)\] %{ufm-heading}%{ufm-port}'
    set: {port_state: noted}
    meaning: A port counted a link drop, a few bit errors, or packets that an earlier link had damaged. None of these blames its cable.
    advice: Look for the port in UFM's events of links that went down, and of errors beyond the threshold.
    matches:
      - text: '[48] [112] WARNING [Hardware] IBPort [default(3) / Switch: leaf2 / NA / 16] [dev_id: 0002c903000000a1]: Link-Downed counter delta threshold exceeded. Threshold is 0, calculated delta is 1. Peer info: Switch: spine1 / NA / 4.'
        far_switch: spine1
        far_port: 4
    misses: '[112] [64] INFO [Fabric_Notification] IBPort [default(3) / Switch: leaf2 / NA / 16]: GID Address In Service'

  - id: ufm.port-slow
    class: link
    effect: slow
    pattern: '\[(?<event>130|701)\] %{ufm-heading}%{ufm-port}'
    set: {port_state: noted}
    meaning: A link came up narrower or slower than its ports allow.
    advice: Reseat the cable, and check that it is made for this speed.
    matches:
      - {text: '[49] [701] MINOR [Hardware] IBPort [default(3) / Switch: leaf2 / NA / 16]: Found a link that operates below its speed', event: 701}
    misses: '[701] [64] INFO [Fabric_Notification] IBPort [default(3) / Switch: leaf2 / NA / 16]: GID Address In Service'

  - id: ufm.port-congested
    class: link
    effect: harmless
    pattern: '\[(?<event>11[56]|12[02]|133)\] %{ufm-heading}%{ufm-port}'
    set: {port_state: congested}
    meaning: A port waited or dropped packets because of the traffic, and not because of its cable.
    advice: Look at the jobs' placement and the routing. A new cable will not help.
    matches:
      - {text: '[50] [116] MINOR [Communication_Error] IBPort [default(3) / Switch: leaf2 / NA / 16]: PortXmitDiscards counter rate threshold exceeded.', event: 116}
    misses: '[116] [64] INFO [Fabric_Notification] IBPort [default(3) / Switch: leaf2 / NA / 16]: GID Address In Service'
