title: OpenSM and the InfiniBand diagnostics
source: https://github.com/linux-rdma/opensm/tree/master/opensm
system: true

terms:
  opensm-error:
    - '(?:(?<=-> |^)\w+: (?:\w+: )?|PerfMgr: )ERR (?<errorNumber>[0-9A-F]{4}): '
    # Mail wraps these long lines just before or after the word.
    - '|\] 0x01 -> \w+: ERR$|^ERR (?<errorNumber2>[0-9A-F]{4}): (?=.*(?:\bport\b|0x\p{XDigit}{12}|\bMAD\b|\bSMP\b))'
  opensm-status: '(?=(?:.*?\b(?<code>IB_[A-Z_]{4,})\b)?)'

rules:
  - id: opensm.mad-failed
    class: transport
    source: https://github.com/linux-rdma/opensm/blob/master/libvendor/osm_vendor_ibumad.c
    pattern:
      - '(?:Send|MAD|send) completed (?:with|in) error(?=(?: \((?<code>IB_\w+)\)| \(method=| -- dropping))'
      - '|ERR 3120: Timeout while getting attribute'
    ignore: [host]
    meaning: A port did not answer the subnet manager.
    advice: Follow the directed path in the lines nearby with "smpquery -D nodedesc", and check that node or cable.
    matches:
      - text: 'Mar 04 05:06:07 100200 [AB12C700] 0x01 -> log_send_error: ERR 5411: DR SMP Send completed with error (IB_TIMEOUT) -- dropping'
        code: IB_TIMEOUT
        host: ''
      - '0x01 -> umad_receiver: ERR 5409: send completed with error -- dropping'
    misses: 'backup: send completed with error count 0'

  - id: opensm.link-trap
    class: link
    pattern:
      - 'Received Generic Notice type:\w+ num:(?<trap>12[89]|13[01])\b(?: \((?<reason>[^)]+)\))?'
      - '(?:.*? from LID:(?<lid>\w+)(?: Port (?<port>\d+))?)?'
    set: {port_state: changed}
    meaning: A switch reported a port that changed state, or one that passed an error threshold.
    advice: Run iblinkinfo and ibqueryerrors on that LID. State changes are normal when nodes reboot.
    matches:
      - text: 'log_trap_info: Received Generic Notice type:1 num:129 (Local Link integrity threshold reached) Producer:2 (Switch) from LID:41 Port 7 TID:0x01'
        trap: 129
        lid: 41
        port: 7
    misses: 'log_trap_info: Received Generic Notice type:4 num:144 (CapabilityMask changed) Producer:1 (Channel Adapter) from LID:41 TID:0x01'

  - id: opensm.link-notice
    class: link
    pattern: 'Notice "Link state change" from switch LID (?<lid>\d+), GUID (?<guid>0x\p{XDigit}+)'
    set: {port_state: changed}
    meaning: One of a switch's ports went down or came up. The line says neither which port, nor which way.
    advice: Run iblinkinfo on that switch. State changes are normal when nodes reboot.
    matches:
      - {text: 'log_notice: Reporting Urgent Notice "Link state change" from switch LID 41, GUID 0x0002c90300001234', lid: 41, guid: '0x0002c90300001234'}
    misses: 'log_notice: Reporting Informational Notice "GID in service", GID:fe80::2:c903:0:1234'

  - id: opensm.switch-port-down
    class: link
    pattern: 'Switch (?<guid>0x\p{XDigit}+) (?<switch>.+?) port (?<port>\d+)(?:\(\d+\))? changed state from (?:ACTIVE|ARMED|INIT) to DOWN'
    set: {port_state: down}
    meaning: A port of a switch lost its link.
    advice: Find the far end with iblinkinfo, and check that cable. It is normal when the node on the port reboots.
    matches:
      - {text: 'osm_pi_rcv_process: Switch 0x2c90300001234 leaf7 port 3 changed state from ACTIVE to DOWN', switch: leaf7, port: 3}
    misses: 'osm_pi_rcv_process: Switch 0x2c90300001234 leaf7 port 3 changed state from DOWN to INIT'

  - id: opensm.switch-port-up
    class: link
    effect: harmless
    pattern: 'Switch (?<guid>0x\p{XDigit}+) (?<switch>.+?) port (?<port>\d+)(?:\(\d+\))? changed state from (?:DOWN to (?:INIT|ARMED|ACTIVE)|(?:INIT|ARMED) to ACTIVE)'
    set: {port_state: up}
    meaning: A port of a switch has a link.
    advice: If it keeps going down and coming up, check its cable.
    matches:
      - {text: 'osm_pi_rcv_process: Switch 0x2c90300001234 leaf7 port 3 changed state from DOWN to INIT', switch: leaf7, port: 3}
    misses: 'osm_pi_rcv_process: Switch 0x2c90300001234 leaf7 port 3 changed state from ACTIVE to DOWN'

  - id: opensm.port-removed
    class: link
    pattern: 'Removed port with GUID:(?<guid>0x\p{XDigit}+) LID range \[(?<lid>\w+), ?\w+\](?: of node:(?<node>.+))?'
    set: {port_state: down}
    meaning: A port left the subnet.
    advice: Unless the node was shut down, check its cable and adapter.
    matches:
      - {text: 'drop_mgr_remove_port: Removed port with GUID:0x0002c90300001234 LID range [17, 17] of node:cn12 HCA-1', lid: 17, node: cn12 HCA-1}
    misses: 'Discovered new port with GUID:0x0002c90300001234 LID range [17,17] of node: cn12 HCA-1'

  - id: opensm.port-discovered
    class: link
    effect: harmless
    pattern: 'Discovered new port with GUID:(?<guid>0x\p{XDigit}+) LID range \[(?<lid>\w+), ?\w+\](?: of node: ?(?<node>.+))?'
    set: {port_state: up}
    meaning: An adapter's port or a switch joined the subnet.
    advice: If it keeps leaving and joining, check its cable.
    matches:
      - {text: 'state_mgr_report_new_ports: Discovered new port with GUID:0x0002c90300001234 LID range [17,17] of node: cn12 HCA-1', lid: 17, node: cn12 HCA-1}
    misses: 'drop_mgr_remove_port: Removed port with GUID:0x0002c90300001234 LID range [17, 17] of node:cn12 HCA-1'

  - id: opensm.own-port-down
    class: link
    pattern: 'SM port is down|SM PORT DOWN'
    meaning: The subnet manager's own port has no link.
    advice: Check its cable, and that a standby manager took over.
    matches: 'Mar 04 05:06:07 100200 [AB12C700] 0x80 -> SM port is down'
    misses: 'Mar 04 05:06:07 100200 [AB12C700] 0x80 -> SM port is up'

  - id: opensm.discovering
    class: link
    effect: harmless
    pattern: '0x80 -> Entering DISCOVERING state'
    set: {port_state: blind}
    meaning: The subnet manager has started, or has lost its own link. In that case it has just logged every port as removed.
    advice: If it does not become master again, check its cable, and that a standby manager took over.
    matches: 'Mar 04 05:06:07 100200 [AB12C700] 0x80 -> Entering DISCOVERING state'
    misses: 'Mar 04 05:06:07 100200 [AB12C700] 0x80 -> Entering MASTER state'

  - id: opensm.port-counters
    class: link
    pattern:
      - 'ERR 54[34][0-9A-F]: (?<reason>(?:Symbol|Link|(?:Port)?Rcv(?:Err|Rem)|LocalLink|(?:Excessive)?BufferOverrun)\w*) : \d+'
      - '(?: : node "(?<node>[^"]*)"(?: \(NodeGUID: (?<guid>0x\p{XDigit}+)\))?(?: : port (?<port>\d+))?)?'
    set: {port_state: erring}
    meaning: The performance manager saw a port's error counter rise.
    advice: Clean, reseat or replace that cable.
    matches:
      - {text: 'perfmgr_log_errors: ERR 5431: SymbolErrorCounter : 12 : node "cn12 HCA-1" (NodeGUID: 0x2c90300001234) : port 1', reason: SymbolErrorCounter, node: cn12 HCA-1, port: 1}
      - {text: 'perfmgr_log_errors: ERR 5434: PortRcvErrors : 3 : node "cn12 HCA-1"', class: link, reason: PortRcvErrors}
    misses: 'perfmgr_log_errors: ERR 543D: XmitWait : 12 : node "cn12 HCA-1"'

  - id: opensm.start-failed
    class: setup
    pattern: 'Error from osm_opensm_(?:bind|init)|No local ports detected!|Perhaps another instance of OpenSM'
    meaning: OpenSM could not take a local port.
    advice: Check that ib_umad is loaded, that the port is in InfiniBand mode, and that no other manager holds it.
    matches: 'Error from osm_opensm_bind (0x2A)'
    misses: 'osm_opensm_bind: Binding to port 0x2c90300001234'

  - id: opensm.subnet-errors
    class: setup
    pattern: 'Errors on subnet\. Duplicate GUID|Found duplicated node GUID|0x\d\d -> Errors during initialization'
    ignore: [host]
    meaning: A sweep could not bring the whole subnet up.
    advice: Read the errors before it, and run ibdiagnet.
    matches: 'Mar 04 05:06:07 100200 [AB12C700] 0x80 -> Errors during initialization'
    misses: 'Mar 04 05:06:07 100200 [AB12C700] 0x02 -> SUBNET UP'

  - id: opensm.timeout
    class: transport
    generic: true
    pattern: '%{opensm-error}%{opensm-status}.*?(?:IB_TIMEOUT|[Tt]imeout|Received MAD with error status|Unknown remote side|send failed)'
    ignore: [host]
    meaning: The subnet manager got no answer, or a bad one, from a port.
    advice: Check the node or switch that it names.
    matches:
      - {text: '0x01 -> state_mgr_light_sweep_start: ERR 3315: Unknown remote side for node 0x0002c90300001234 (leaf7) port 3', error_number: 3315}
      - 'ERR 3315: Unknown remote side for node 0x0002c90300001234 (leaf7'
    misses: 'app: ERR 12: timeout'

  - id: opensm.error
    class: setup
    generic: true
    pattern: '%{opensm-error}%{opensm-status}'
    ignore: [host]
    meaning: The subnet manager could not configure something, or refused a request.
    advice: Look the number up in OpenSM's source, where each is unique to a message.
    matches:
      - {text: '0x01 -> osm_sm_bind: ERR 2E10: SM MAD Controller bind failed (IB_ERROR)', code: IB_ERROR, error_number: 2E10}
      - 'Mar 04 05:06:07 100200 [AB12C700] 0x01 -> mcmr_rcv_join_mgrp: ERR'
    misses:
      - '0x02 -> osm_ucast_mgr_process: minhop tables configured on all switches'
      - 'ERR 1045: access denied'

  - id: opensm.lid-silent
    class: transport
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibmad/rpc.c
    pattern: '_do_madrpc failed; dport \(Lid (?<peer>\d+)'
    set: {peer_type: lid, reach: unreachable}
    meaning: A port did not answer a diagnostic query.
    advice: Check that the port is up, and that no management key shields it.
    matches:
      - {text: 'ibwarn: [4242] mad_rpc: _do_madrpc failed; dport (Lid 17)', peer: 17}
    misses: 'ibwarn: [4242] umad_send: fd 3 agentid 2 umad 0x7f00 timeout 1000'

  - id: opensm.query-failed
    class: transport
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibmad/rpc.c
    pattern: 'ibwarn: \[\d+\] \w+: MAD completed with error status|query_smp\.c:\d+; (?:umad \(.*bad status (?<code>\d+)|mad \(.*bad status)'
    codes: errno
    meaning: A diagnostic query got an error, or no answer, on its way through the subnet.
    advice: Check the port at the end of the printed route.
    matches:
      - {text: 'src/query_smp.c:199; umad (DR path slid 0; dlid 0; 0,1,7 Attr 0x11:0) bad status 110; Connection timed out', code: ETIMEDOUT}
    misses: 'ibwarn: [4242] mad_rpc: MAD completed'

  - id: opensm.tool-error
    class: setup
    generic: true
    source: https://github.com/treydock/infiniband_exporter/issues/26
    pattern: '(?:: iberror: (?:\[pid \d+\] \w+: )?failed: |; can''t open MAD port )(?=(?:.*?\b(?<device>%{rdma-kernel-device}))?)'
    meaning: A diagnostic tool gave up, most often because it could not use the local port.
    advice: It needs ib_umad, access to /dev/infiniband, and a port in InfiniBand mode.
    matches:
      - {text: "sminfo: iberror: failed: Failed to open 'mlx5_1' port '1'", device: mlx5_1}
    misses: 'ibwarn: [4242] umad_open_port: opening mlx5_1 port 1'
