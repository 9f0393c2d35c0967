title: libfabric's cxi provider and libcxi
source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_msg_hpc.c

terms:
  cxi-send-error: 'Request dest_addr: -?\d+ caddr\.nic: (?<peer>0[xX]\p{XDigit}+|0) .*?\(err: -?\d+, '

headers:
  - id: header.cxi
    pattern: '(?:(?::cxi:\w++:|cxip_)\w++\(\):\d++<\w++> (?<host>[A-Za-z0-9][A-Za-z0-9.-]*+) ?: )'
    matches:
      - {text: 'libfabric:4242:1741064767::cxi:core:cxip_f():7<warn> nid000012: x', host: nid000012}

  - id: header.cxi-context
    pattern: '(?:(?<![\w.<>-])(?<host>[A-Za-z][A-Za-z.-]*+\d[A-Za-z0-9.-]*+) ?: )?(?:TXC \(|RXC \()(?<nic>0x\p{XDigit}+):\d'
    matches:
      - {text: 'nid000012: RXC (0x4a2:7) PtlTE 30: x', host: nid000012, nic: '0x4a2'}
      - {text: 'x1c0s2b0n0 : TXC (0x4a2:7:0): x', host: x1c0s2b0n0}

rules:
  - id: cxi.notice
    class: none
    pattern:
      - '\(\):\d++<warn> (?:\S++ )?(?:Security Issue: Using unrestricted service|Failed to read netdev (?:link|speed)|Failed to unmap request'
      - '|Remapping original TC|cxip_curl_init|failed to stat /proc/self/ns|cxip_process_network_namespace)|FC/SC stats - EQ full'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_dom.c
    meaning: Notices and counters that healthy runs print too.
    matches: 'libfabric:4242:1741064767::cxi:domain:cxip_domain_enable():400<warn> n12: Security Issue: Using unrestricted service ID 1 for cxi0.'
    misses: 'libfabric:4242:1741064767::cxi:domain:cxip_domain_enable():400<warn> n12: cxip_alloc_lni returned: -28'

  - id: cxi.undeliverable
    class: transport
    codes: cassini
    set: {reach: unreachable, peer_type: nic}
    pattern: '%{cxi-send-error}(?<code>UNDELIVERABLE)\)'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_msg.c
    meaning: A send ran out of retries. The peer is the address of the NIC that did not answer.
    advice: Check that NIC's link, address and switch.
    matches:
      - text: 'libfabric:4242:1741064767::cxi:ep_data:report_send_completion():4300<warn> nid000012: TXC (0x4a2:0): Request dest_addr: 9 caddr.nic: 0X5B1 caddr.pid: 1 error: 0x7000 (err: 113, UNDELIVERABLE)'
        host: nid000012
        peer: '0X5B1'
        code: UNDELIVERABLE
    misses: 'TXC (0x4a2:0): Request dest_addr: 9 caddr.nic: 0X5B1 caddr.pid: 1 error: 0x7000 (err: 5, CANCELED)'

  - id: cxi.peer-gone
    class: transport
    codes: cassini
    set: {reach: closed, peer_type: nic}
    pattern: '%{cxi-send-error}(?<code>PTLTE_NOT_FOUND|VNI_NOT_FOUND)\)'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_msg.c
    meaning: The far NIC answered a send, but has no endpoint for it.
    advice: Look for a rank that died on the node of that NIC.
    matches:
      - {text: 'n12: TXC (0x4a2:0): Request dest_addr: 9 caddr.nic: 0X5B1 caddr.pid: 1 error: 0x7000 (err: 107, VNI_NOT_FOUND)', host: n12, reach: closed}
    misses: 'TXC (0x4a2:0): Request dest_addr: 9 caddr.nic: 0X5B1 caddr.pid: 1 error: 0x7000 (err: 5, CANCELED)'

  - id: cxi.send-failed
    class: transport
    codes: cassini
    set: {peer_type: nic}
    pattern: '%{cxi-send-error}(?<code>\w+)?'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_msg.c
    meaning: A send completed with an error. The peer is the address of the far NIC.
    advice: Read cxi_rh's journal on this node, and the kernel log of both nodes.
    matches:
      - {text: 'TXC (0x4a2:0): Request dest_addr: 9 caddr.nic: 0X5B1 caddr.pid: 1 error: 0x7000 (err: 5, CANCELED)', code: CANCELED, peer: '0X5B1'}
    misses: 'TXC (0x4a2:0): Request dest_addr: 9 caddr.nic: 0X5B1 caddr.pid: 1 sent'

  - id: cxi.truncated
    class: process
    set: {fate: misuse}
    pattern: 'Request error: 0x\p{XDigit}+ \(err: 265, '
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_msg.c
    meaning: A message was larger than its receive buffer.
    advice: Fix the counts or datatypes in the application.
    matches: 'RXC (0x4a2:0) PtlTE 30: Request error: 0x7000 (err: 265, OK)'
    misses: 'RXC (0x4a2:0) PtlTE 30: Request error: 0x7000 (err: 5, CANCELED)'

  - id: cxi.request-failed
    class: transport
    codes: cassini
    pattern:
      - '(?:Request error: 0x\p{XDigit}+ \(err: -?\d+, |(?:ZBP error|RDZV Done error|Get error): 0x\p{XDigit}+ rc: |Hardware return code: '
      - '|Bad RDZV notify ACK status |XC \(0x.*?Unexpected \w+ event: rc[:=])(?!OK\b)(?<code>[A-Z][A-Z_]++)'
      - '|\(err: -?\d+, (?!OK\b)(?=[A-Z_]{5})(?<code2>%{cassini})\)'
    meaning: A receive, a rendezvous or an RMA operation completed with an error.
    advice: Look for a rank that died just before, then read cxi_rh's journal on this node.
    matches:
      - {text: 'n12: RXC (0x4a2:0) PtlTE 30: Request error: 0x7000 (err: 5, ENTRY_NOT_FOUND)', code: ENTRY_NOT_FOUND, host: n12}
      - {text: 'n12: TXC (0x4a2:0): ZBP error: 0x7000 rc: UNDELIVERABLE', code: UNDELIVERABLE}
      - {text: 'rxc_id: 0 error: 0x7000 (err: 5, UNDELIVERABLE)', code: UNDELIVERABLE}
    misses: 'RXC (0x4a2:0) PtlTE 30: Request error: 0x7000 (err: 125, OK)'

  - id: cxi.request-cancelled
    class: none
    generic: true
    pattern: 'Request error: 0x\p{XDigit}+ \(err: (?:125|42), '
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_msg.c
    meaning: The application cancelled a receive, or a probe found no message.
    matches: 'libfabric:4242:1741064767::cxi:ep_data:cxip_recv_req_report():300<warn> n12: RXC (0x4a2:0) PtlTE 30: Request error: 0x7000 (err: 125, OK)'
    misses: 'RXC (0x4a2:0) PtlTE 30: Request error: 0x7000 (err: 5, CANCELED)'

  - id: cxi.match-entries
    class: resource
    pattern:
      - 'LE resources not recovered|LE exhaustion during flow control|failure to append LE|Receive LE resources exhausted'
      - '|Append err, priority LE exhaustion|FI_CXI_RX_MATCH_MODE=\[hybrid\|software\] is required'
    meaning: The NIC ran out of hardware match entries.
    advice: Set FI_CXI_RX_MATCH_MODE=hybrid or software.
    matches:
      - text: 'libfabric:4242:1741064767::cxi:core:cxip_ux_onload_cb():2600<warn> nid000012: RXC (0x4a2:7) PtlTE 30:[Fatal] LE resources not recovered during flow control.'
        host: nid000012
    misses: 'export FI_CXI_RX_MATCH_MODE=hybrid'

  - id: cxi.event-queue-overflow
    class: resource
    pattern: '(?:Cassini|H/W) Event Queue overflow detected|Control EQ drops detected|EQ \d+ dropped event, rsvd slots'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_evtq.c
    meaning: The NIC made events faster than the process read them.
    advice: Raise FI_CXI_DEFAULT_CQ_SIZE, for example to 131072, and lower FI_CXI_CQ_FILL_PERCENT to 20.
    matches:
      - {text: 'libfabric:4242:1741064767::cxi:core:cxip_evtq_progress():400<warn> nid000012: H/W Event Queue overflow detected.', host: nid000012}
    misses: 'Event Queue overflow count: 0'

  - id: cxi.buffers-exhausted
    class: resource
    pattern: '(?:OVERFLOW|REQUEST|[Oo]verflow|[Rr]equest) buffer list exhausted|Fatal \w+ buf link err|buffer replenish failed -?\d'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_ptelist_buf.c
    meaning: The buffers for unexpected messages ran out.
    advice: Raise FI_CXI_OFLOW_BUF_SIZE or FI_CXI_REQ_BUF_SIZE, or post receives before the sends arrive.
    matches: 'RXC (0x4a2:0) PtlTE 30:[Fatal] OVERFLOW buffer list exhausted'
    misses: 'RXC (0x4a2:0) PtlTE 30: OVERFLOW buffer 0x7000 linked'

  - id: cxi.flow-control
    class: resource
    effect: slow
    pattern: 'Flow control (?:EQ full|UX LE resources|overflow no match|request list full)|dropped FC message: retry_delay'
    meaning: A receiver ran short of queue or buffer space and paused its senders. The job goes on, more slowly.
    advice: Raise the variable that the message names, or set FI_CXI_RX_MATCH_MODE=hybrid.
    matches: 'RXC (0x4a2:0) PtlTE 30: Flow control request list full, increasing FI_CXI_REQ_BUF_SIZE value (current is 2097152B) may reduce occurrence'
    misses: 'RXC (0x4a2:0) PtlTE 30: Software managed EP enabled'

  - id: cxi.mode-change
    class: none
    generic: true
    pattern: 'RXC \(0x[^)]*\)[^:]*: (?:Append err, transitioning to SW|Re-enable Drop count|PTE disable->sm|Transitioning to SW EP|NIC transition to SW EP)'
    meaning: Hybrid matching moved to software, as it is meant to.
    matches: 'libfabric:4242:1741064767::cxi:ep_data:cxip_recv_cb():90<warn> n12: RXC (0x4a2:0) PtlTE 30: Transitioning to SW EP due to too many unexpected messages'
    misses: 'RXC (0x4a2:0) PtlTE 30: Failed to transition to SW EP: -11'

  - id: cxi.map-failed
    class: resource
    effect: harmless
    codes: errno
    pattern: '(?:cxil_map: write error|cxil_map(?:\(\))? failed|cxil_map lni: \d+ base|Failed to acquire mapping \(0x)%{libfabric-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_iomm.c
    meaning: The driver could not map a buffer, most often a GPU buffer, for the NIC. Some runs survive it.
    advice: Try FI_CXI_SAFE_DEVMEM_COPY_THRESHOLD=0 or FI_MR_CACHE_MONITOR=userfaultfd, and check that the GPU runtime matches its driver.
    matches:
      - 'cxil_map: write error'
      - {text: 'libfabric:4242:1741064767::cxi:mr:cxip_do_map():90<warn> n12: cxil_map() failed: -14', host: n12, code: EFAULT}
    misses: '#3 0x7f00 in cxil_map () from libcxi.so.1'

  - id: cxi.no-retry-handler
    class: setup
    effect: harmless
    pattern: 'CXI (?:retry handler not running for device: |netdev not found for device: |device (?=\w+, netdev \w+ AMA not))(?<device>cxi\d+)'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_if.c
    meaning: libfabric skips a NIC that lacks its retry handler, its network interface or its fabric address.
    advice: Check the cxi_rh unit of that device, and that its hsn interface is up with the address that the switch assigned.
    matches:
      - {text: 'CXI retry handler not running for device: cxi2', device: cxi2}
      - {text: 'CXI device cxi1, netdev hsn1 AMA not recognized', device: cxi1}
    misses: 'CXI retry handler version 1.0'

  - id: cxi.no-service
    class: setup
    codes: errno
    pattern:
      - '(?=cxip_gen_auth_key failed|Failed to find valid default (?:rgroup|service)|No valid VNIs for|Invalid VNI \d+ for |VNI not found in SLINGSHOT'
      - '|Failed to find (?:\w+|service ID) in SLINGSHOT_|cxil_get_svc with \w+ and)(?:(?=.*?\b(?<device>cxi\d+)))?%{libfabric-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_nic.c
    meaning: The process has no CXI service or VNI, so it may not use the NIC.
    advice: Launch through the scheduler and keep the SLINGSHOT variables. With Slurm, a job on one node needs srun --network=single_node_vni.
    matches:
      - {text: 'libfabric:4242:1741064767::cxi:domain:cxip_domain():1200<warn> n12: cxip_gen_auth_key failed: -38:Function not implemented', code: ENOSYS, host: n12}
      - {text: 'Failed to find valid default rgroup and vni for cxi1', device: cxi1}
    misses: 'SLINGSHOT_VNIS=4100'

  - id: cxi.nic-objects
    class: resource
    codes: errno
    pattern:
      - '\(\):\d++<warn> (?:\S++ )?(?:[RT]XC \([^)]*\)[^:]*: )?(?:(?:Failed|Unable) to allocated? (?:LNI|(?:\w+ )?(?:PTE|EQ|TXQ|TGQ)|CT|CP|(?:\w+ )?CMDQ|portals table|rendezvous PtlTE)\b'
      - '|cxip_alloc_lni returned)%{libfabric-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_if.c
    meaning: The NIC, or the job's share of it, has no queue or portal left for another endpoint.
    advice: Run fewer processes or steps on each NIC, and look for leftover services with cxi_service list.
    matches:
      - {text: 'libfabric:4242:1741064767::cxi:domain:cxip_alloc_lni():200<warn> n12: Failed to allocate LNI, ret: -28', code: ENOSPC}
    misses: 'libfabric:4242:1741064767::cxi:domain:cxip_free_lni():200<warn> n12: Failed to destroy LNI: -16'

  - id: cxi.unexpected-event
    class: transport
    codes: cassini
    pattern: 'Fatal, unexpected event(?: rc: (?<code>\w+)| received: |:? (?:.*?rc[:=] ?(?!OK)(?<code2>\w+))?)'
    source: https://github.com/pmodels/mpich/issues/6687
    meaning: The NIC reported something that the provider cannot handle, and it aborted the process.
    advice: Look for a rank that died just before, and check that no buffer was freed while in use.
    matches:
      - {text: 'libfabric:4242:1741064767::cxi:core:cxip_fc_notify_cb():4300<warn> n12: TXC (0x4a2:5:0):: Fatal, unexpected event rc: 2', code: UNDELIVERABLE}
      - 'n12: TXC (0x4a2:5:0):: Fatal, unexpected event received: ACK'
    misses: 'Fatal, unexpected end of file'

  - id: cxi.test-failed
    class: transport
    codes: cassini
    pattern: 'Event not RC_OK: (?<code>[A-Z][A-Z_]++)|Failed to get initiator (?:ACK|REPLY): '
    source: https://github.com/HewlettPackard/shs-libcxi/tree/main/utils
    meaning: A transfer of a cxi diagnostic, such as cxi_write_bw, failed.
    advice: Check the link, address and retry handler of both NICs.
    matches:
      - {text: 'Event not RC_OK: UNDELIVERABLE', code: UNDELIVERABLE}
    misses: 'fprintf(stderr, "Event not RC_OK: %s",'

  - id: cxi.command-failed
    class: transport
    generic: true
    codes: errno
    set: {reach: local}
    pattern:
      - '\(\):\d++<warn> (?:\S++ )?(?:[RT]XC \([^)]*\)[^:]*: )?'
      - '(?:Failed to (?:emit|issue|enqueue|write \w+(?: \w+)? command)|Command failure: cq=)%{libfabric-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_cmdq.c
    meaning: The provider could not give the NIC a command, or the NIC rejected one.
    advice: Read the node's kernel log for cxi errors. If there are none, suspect the buffers that the program passed.
    matches:
      - {text: 'libfabric:4242:1741064767::cxi:ep_ctrl:cxip_cmdq_emit_dma():90<warn> n12: Failed to emit dma command: -22:Invalid argument', host: n12, code: EINVAL}
    misses: 'libfabric:4242:1741064767::cxi:ep_ctrl:cxip_ep_cmdq():90<warn> n12: Failed to change communication profile: -22'

  - id: cxi.fatal
    class: transport
    generic: true
    codes: cassini
    pattern: '(?:PtlTE \d+:\[Fatal\]|TXC \(0x[\w:]+\):: )(?:(?=.*?\b(?![A-Z]{2}\b|ERROR\b)(?=[A-Z]{3})(?<code>%{cassini})\b))?'
    meaning: The provider met a state that it cannot recover from, and aborted the process.
    advice: Read the kernel log of the node, and try FI_CXI_RX_MATCH_MODE=software.
    matches:
      - {text: 'n12: RXC (0x4a2:0) PtlTE 30:[Fatal] Invalid PTE c_sc_reason: 7', host: n12}
    misses: 'n12: RXC (0x4a2:0) PtlTE 30: Now in RXC_ENABLED'

  - id: cxi.bad-event
    class: transport
    generic: true
    codes: cassini
    pattern:
      - 'cxip_\w++\(\):\d++<warn> (?=.*?(?:(?:Unexpected|Invalid|Unhandled) (?:\w+ )?(?:event|state|unlink|msg type|buffer_id)|Request error: '
      - '|Unsupported (?:packet type|fabric header)|failed to unlink))(?:(?=.*?rc[:=] ?(?!OK\b)(?<code>[A-Z][A-Z_]++)))?'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_ctrl.c
    meaning: The NIC reported something that the provider did not expect.
    advice: Look for a rank that died just before, and check that all nodes run the same libfabric.
    matches:
      - {text: 'libfabric:4242:1741064767::cxi:core:cxip_ctrl_msg_cb():90<warn> n12: Unexpected PUT event rc: ENTRY_NOT_FOUND', host: n12, code: ENTRY_NOT_FOUND}
    misses: 'libfabric:4242:1741064767::cxi:ep_ctrl:cxip_recv_pte_cb():90<warn> n12: Now in RXC_ENABLED'

  - id: cxi.library-error
    class: setup
    generic: true
    pattern:
      - '(?:\b(?<device>cxi\d+): )?(?<![\w:])(?<call>cxil_(?!destroy|close|unmap)\w++)(?:\(\))?'
      - '(?:: (?:write|open|mmap) (?:error|failed)|(?: failed)?: (?<code>%{errno})| failed\b(?!.*[;{]$))'
      - '|(?:Failed to (?:open CXI device|init CXI context|allocate LNI|open device (?<device2>cxi\d+))|Cannot get the list of CXI devices)(?:: (?<code2>%{errno})|$)'
    codes: errno
    source: https://github.com/HewlettPackard/shs-libcxi/blob/main/src/libcxi.c
    meaning: The driver refused a request of libcxi.
    advice: Read the kernel log of the node, and check that libcxi and the driver are of one release.
    matches:
      - {text: 'cxil_alloc_cmdq: write error', call: cxil_alloc_cmdq}
      - {text: 'prolog: cxi2: cxil_alloc_svc: No space left on device', class: resource, device: cxi2, code: ENOSPC}
      - {text: 'Failed to allocate LNI: Permission denied', code: EACCES}
    misses:
      - 'cxil_alloc_cmdq: ok'
      - 'prolog: cxi2: cxil_destroy_svc: Device or resource busy'
