title: libfabric's verbs, rxm, tcp, sockets, opx and gni providers
source: https://github.com/ofiwg/libfabric/blob/main/prov/rxm/src/rxm_cq.c

rules:
  - id: libfabric.verbs-completion
    class: transport
    codes: verbs-status
    pattern: '(?:fi_cq_readerr: err: .*?prov_err: |msg cq error info: )(?<code>%{verbs-status})'
    meaning: The verbs NIC under rxm completed a transfer with an error.
    advice: For exceeded retries, look for a node or rank that failed. For protection and access errors, suspect the registration cache.
    matches:
      - text: 'libfabric:4242:ofi_rxm:cq:rxm_handle_comp_error():1700<warn> fi_cq_readerr: err: Input/output error (5), prov_err: remote access error (10)'
        code: IBV_WC_REM_ACCESS_ERR
    misses: 'libfabric:4242:ofi_rxm:cq:rxm_handle_comp_error():1700<warn> fi_cq_readerr: err: 107, prov_err: Unknown error'

  - id: libfabric.crossed-connect
    class: none
    pattern: 'fi_eq_readerr: err: Connection refused \(111\), prov_err: Success'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/rxm/src/rxm_conn.c
    meaning: rxm turns one of two crossing connection requests down, and goes on. Healthy jobs print this.
    matches: 'libfabric:4242:1741064767::ofi_rxm:cq:rxm_handle_error():790<warn> fi_eq_readerr: err: Connection refused (111), prov_err: Success (0)'
    misses: 'libfabric:4242:1741064767::ofi_rxm:cq:rxm_handle_error():790<warn> fi_eq_readerr: err: Connection timed out (110), prov_err: Success (0)'

  - id: libfabric.queue-error
    class: transport
    codes: errno
    pattern: 'fi_[ce]q_readerr: err: -?(?<code>%{errno}|\d+)?.*?(?:prov_err(?:no)?:|(?<=\d,)$)'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/rxm/src/rxm_conn.c
    meaning: A connection or a transfer of the provider under rxm failed.
    advice: A refusal or reset usually means that the far rank died. For a timeout, check the path between the nodes.
    matches:
      - text: 'libfabric:4242:1741064767::ofi_rxm:cq:rxm_handle_error():790<warn> fi_eq_readerr: err: No route to host (113), prov_err: Success (0)'
        code: EHOSTUNREACH
      - {text: 'libfabric:ofi_rxm:fabric:rxm_conn_handle_eq_err():290<warn> fi_eq_readerr: err: 110, prov_err: Unknown error -8 (-8)', code: ETIMEDOUT}
    misses: 'ret = fi_cq_readerr(cq, &err, 0);'

  - id: libfabric.protocol-mismatch
    class: version
    pattern: '\d<warn> (?:connection reject: )?(?:cm (?:data |protocol )?(?:ctrl_|op_)?version|(?:cm data )?(?:endianness|eager_(?:limit|size))) mismatch'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/rxm/src/rxm_conn.c
    meaning: The two ends of a connection run different libfabric versions or settings, or a stranger connected to the port.
    advice: Use one libfabric release and one FI_OFI_RXM_BUFFER_SIZE on all nodes.
    matches: 'libfabric:4242:ofi_rxm:ep_ctrl:rxm_verify_connreq():600<warn> cm ctrl_version mismatch'
    misses: 'libfabric:4242:verbs:ep_ctrl:vrb_eq_xrc_conn_event():600<warn> Connection tag mismatch'

  - id: libfabric.connection-rejected
    class: transport
    set: {reach: refused}
    pattern: '\d<warn> (?:connection reject: |Non-application generated CM Reject)'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/verbs/src/verbs_eq.c
    meaning: The far end turned a connection down.
    advice: Check that the far rank is still running and listening.
    matches: "libfabric:4242:ofi_rxm:ep_ctrl:rxm_conn_handle_reject():1100<warn> connection reject: remote peer didn't accept the connection"
    misses: 'libfabric:4242:ofi_rxm:ep_ctrl:rxm_conn_handle_reject():1100<warn> connection reject: cm data version mismatch (local: 1, remote: 2)'

  - id: libfabric.verbs-connect
    class: transport
    codes: errno
    pattern: '\d<warn> (?:CM error event (?<code>\w+)|(?:rdma_resolve_(?:addr|route)|rdma_connect)\b(?:.*?(?<code2>%{errno}))?)'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/verbs/src/verbs_eq.c
    meaning: The RDMA connection manager could not reach the far end.
    advice: Check that the far address answers over IPoIB or the RoCE interface, and set FI_VERBS_IFACE if there are several.
    matches:
      - {text: 'libfabric:4242:verbs:eq:vrb_eq_cm_process_event():900<warn> CM error event RDMA_CM_EVENT_UNREACHABLE, status -110', code: RDMA_CM_EVENT_UNREACHABLE}
    misses: 'libfabric:4242:verbs:ep_ctrl:vrb_pep_listen():90<warn> rdma_bind_addr: No such device (19)'

  - id: libfabric.verbs-create
    class: setup
    codes: errno
    pattern: '\d<warn> (?<call>(?:ibv|rdma)_(?:create_(?:qp|cq|srq|ep|id)\w*|alloc_pd))\b%{libfabric-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/verbs/src/verbs_ep.c
    meaning: The verbs provider could not create a queue.
    advice: Check the locked-memory limit. At scale, lower FI_VERBS_TX_SIZE and FI_VERBS_RX_SIZE, or set FI_OFI_RXM_USE_SRX=1.
    matches:
      - {text: 'libfabric:4242:verbs:ep_ctrl:vrb_ep_enable():880<warn> rdma_create_qp: Cannot allocate memory (12)', class: resource, call: rdma_create_qp}
    misses: 'libfabric:4242:verbs:ep_ctrl:vrb_ep_close():880<warn> ibv_destroy_qp: Device or resource busy (16)'

  - id: libfabric.tcp-socket
    class: transport
    codes: errno
    pattern: '\d<warn> (?:[Ss]ocket error|connection failure|msg (?:send|recv) [Ff]ailed|Failed to read cm (?:header|data))%{libfabric-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/tcp/src/xnet_cm.c
    meaning: A connection of the tcp provider failed.
    advice: A refusal or reset usually means that the far rank died. For a timeout, check the link, the route and FI_TCP_IFACE.
    matches:
      - {text: 'libfabric:4242:1741064767::tcp:ep_data:ofi_bsock_async_done():1400<warn> Socket error (Broken pipe)', code: EPIPE}
      - {text: 'libfabric:4242:1741064767::tcp:ep_ctrl:tcpx_cm_send_req():500<warn> connection failure (sockerr -113)', code: EHOSTUNREACH}
    misses: 'libfabric:4242:1741064767::tcp:ep_ctrl:xnet_setup_socket():90<warn> set tcp keepalive failure:22'

  - id: libfabric.sockets-connect
    class: transport
    effect: harmless
    codes: errno
    pattern: '\d<warn> Connect error, retrying - (?<code>%{errno})?'
    source: https://github.com/ofiwg/libfabric/blob/v1.11.2/prov/sockets/src/sock_conn.c
    meaning: The sockets provider could not connect to another rank.
    advice: Check firewalls and FI_SOCKETS_IFACE, and whether that rank died. Prefer the tcp provider.
    matches:
      - {text: 'libfabric:4242:sockets:ep_ctrl:sock_ep_connect():500<warn> Connect error, retrying - Connection refused - 21', code: ECONNREFUSED}
    misses: 'Connect error, retrying in 5 s'

  - id: libfabric.opx-open
    class: setup
    pattern:
      - 'Unable to (?:open (?:a context on )?HFI|select an HFI port on) unit \d|No LID found for HFI unit|Failed to open an HFI context'
      - '|Aborting due to unsupported hfi1 hardware|Error in setting default Pkey 0x'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/opx/src/fi_opx_hfi1.c
    meaning: The opx provider could not get a context on an active Omni-Path port.
    advice: Check the port with opainfo. With more ranks than contexts, set FI_OPX_CONTEXT_SHARING=1.
    matches: 'libfabric:4242:1741064767::opx:fabric:opx_open_hfi_and_context():200<warn> Unable to open HFI unit 1.'
    misses: 'Selected HFI unit 1'

  - id: libfabric.opx-reset
    class: link
    pattern:
      - 'Send context reset failed for hfi_unit'
      - '|Link has been down more than \d+s\. Aborting'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/opx/src/fi_opx_hfi1.c
    meaning: An Omni-Path send context halted, as after a link loss, and could not be restarted.
    advice: Read the hfi1 lines of the node's kernel log and check the cable.
    matches: 'libfabric:4242:1741064767::opx:fabric:opx_reset_context():300<warn> Send context reset failed for hfi_unit 0: -1.'
    misses: 'libfabric:4242:1741064767::opx:fabric:opx_reset_context():300<warn> Send context reset successfully for hfi_unit 0.'

  - id: libfabric.opx-transfer
    class: transport
    codes: errno
    pattern: '\(\):\d+ (?:#+ PIO SEND ERROR|ERROR: SDMA Abort errno=(?<code>\d+)|bad (?:ud \w+ packet|(?:ud )?opcode \(\d+\)).{1,4} abort)'
    source: https://github.com/ofiwg/libfabric/tree/main/prov/opx
    meaning: The opx provider could not send, or received a packet that it cannot read.
    advice: Read the node's hfi1 kernel messages, and check that all nodes run the same libfabric.
    matches:
      - {text: '(4242) fi_opx_hfi1_sdma.c:opx_hfi1_sdma_handle_errors():90 ERROR: SDMA Abort errno=22 (Invalid argument)', code: EINVAL}
    misses: '(4242) fi_opx_hfi1_sdma.c:opx_sdma_init():90 SDMA enabled'

  - id: libfabric.gni-resource
    class: resource
    pattern: '\d<warn> .*?GNI_\w+ returned:? (?<code>GNI_RC_ERROR_(?:RESOURCE|NOMEM))'
    source: https://github.com/ofiwg/libfabric/blob/v1.18.0/prov/gni/src/gnix_nic.c
    meaning: The Aries NIC ran out of descriptors or registrations.
    advice: Use huge pages, or open fewer endpoints on each node.
    matches:
      - {text: 'libfabric:4242:gni:ep_ctrl:gnix_nic_alloc():1100<warn> [4242:1] GNI_CqCreate returned GNI_RC_ERROR_RESOURCE', code: GNI_RC_ERROR_RESOURCE}
    misses: 'libfabric:4242:gni:ep_ctrl:gnix_nic_alloc():1100<warn> [4242:1] GNI_CdmAttach returned GNI_RC_INVALID_PARAM'

  - id: libfabric.gni-attach
    class: setup
    pattern: '\d<warn> .*?(?:GNI_(?:CdmAttach|CdmCreate|CqCreate) returned (?<code>\w+)|_?gnix_\w*(?:alloc|init|attach)\w*(?:\(\))? (?:failed|returned (?!0))|lli (?:put|get response) failed)'
    source: https://github.com/ofiwg/libfabric/blob/v1.18.0/prov/gni/src/gnix_util.c
    meaning: The gni provider could not get the job's credentials or attach to the Aries NIC.
    advice: Start the program with the system's own launcher. With Slurm, that is srun.
    matches:
      - {text: 'libfabric:4242:gni:ep_ctrl:gnix_nic_alloc():1100<warn> [4242:1] GNI_CdmAttach returned GNI_RC_INVALID_PARAM', code: GNI_RC_INVALID_PARAM}
      - 'libfabric:gni:domain:gnix_domain_open():600<warn> _gnix_cm_nic_alloc returned No such device'
    misses: 'libfabric:4242:gni:fabric:__gnix_ccm_init():170<warn> [4242:1] CCM nodelist not found.  Assuming 1 PE per node'
