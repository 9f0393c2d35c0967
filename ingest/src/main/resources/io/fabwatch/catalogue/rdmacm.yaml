title: RDMA connection manager
source: https://github.com/linux-rdma/rdma-core/blob/master/librdmacm/cma.c

terms:
  rdmacm-setup-call: '(?:rdma_create_|rdma_bind_addr|rdma_listen|rdma_resolve_|rdma_getaddrinfo|rdma_init_qp_attr|rdma_set_option)\w*+'
  rdmacm-connect-call: '(?:rdma_connect|rdma_accept|rdma_get_cm_event|rdma_establish|rdma_post_)\w*+'

rules:
  - id: rdmacm.no-device
    class: setup
    effect: harmless
    pattern: '(?:librdmacm: |CMA: )(?:Fatal: |Warning: )?(?:no RDMA devices found|unable to (?:get RDMA device list|open RDMA device|open /dev/|query RDMA device)|couldn.t read ABI version)'
    set: {lacks: nic}
    meaning: librdmacm found no usable RDMA device.
    advice: Load rdma_ucm and the driver of the adapter, and check access to /dev/infiniband.
    source: https://github.com/ofiwg/libfabric/issues/512
    matches: 'librdmacm: Fatal: unable to get RDMA device list'
    misses: 'librdmacm: Warning: assuming: 4'

  - id: rdmacm.unresolved
    class: setup
    generic: true
    pattern: '%{verbs-log-line}(?=.*?(?<code>RDMA_CM_EVENT_(?:ADDR|ROUTE)_ERROR\b))%{verbs-any-device}%{verbs-any-peer}'
    meaning: The address of the peer could not be resolved to an RDMA device or a path.
    advice: Ping the peer over the IPoIB or RoCE interface. For a route error, check the subnet manager.
    source: https://github.com/linux-rdma/rdma-core/blob/master/librdmacm/examples/rping.c
    matches:
      - {text: 'cma event RDMA_CM_EVENT_ADDR_ERROR, error -110', code: RDMA_CM_EVENT_ADDR_ERROR}
    misses: 'cma event RDMA_CM_EVENT_ADDR_RESOLVED'

  - id: rdmacm.rejected
    class: transport
    generic: true
    pattern: '%{verbs-log-line}(?=.*?(?<code>RDMA_CM_EVENT_REJECTED\b))%{verbs-any-device}%{verbs-any-peer}'
    set: {reach: refused}
    meaning: The peer rejected the connection. Status 8 means that nothing listens on the port.
    advice: Check that the service on the peer is up, and read its log.
    source: https://github.com/linux-rdma/rdma-core/blob/master/librdmacm/examples/rping.c
    matches:
      - {text: 'connect to server 10.2.0.7:4420: RDMA_CM_EVENT_REJECTED, status 8', peer: 10.2.0.7, reach: refused}
    misses: 'case RDMA_CM_EVENT_REJECTED:'

  - id: rdmacm.unreachable
    class: transport
    generic: true
    pattern: '%{verbs-log-line}(?=.*?(?<code>RDMA_CM_EVENT_(?:UNREACHABLE|CONNECT_ERROR)\b))%{verbs-any-device}%{verbs-any-peer}'
    set: {reach: unreachable}
    meaning: The peer did not answer a connection request, or the handshake broke off.
    advice: Check the node and port of the peer, and that both ends share a partition or VLAN.
    source: https://github.com/linux-rdma/rdma-core/blob/master/librdmacm/examples/rping.c
    matches:
      - {text: 'cma event RDMA_CM_EVENT_UNREACHABLE, error -110', code: RDMA_CM_EVENT_UNREACHABLE}
    misses: 'cma event RDMA_CM_EVENT_ESTABLISHED'

  - id: rdmacm.device-removed
    class: link
    generic: true
    pattern: '%{verbs-log-line}(?=.*?(?<code>RDMA_CM_EVENT_DEVICE_REMOVAL\b))%{verbs-any-device}%{verbs-any-peer}'
    meaning: The adapter disappeared under an open connection.
    advice: Read the kernel log for a reset or a driver reload.
    source: https://github.com/linux-rdma/rdma-core/blob/master/librdmacm/examples/rping.c
    matches:
      - {text: 'got RDMA_CM_EVENT_DEVICE_REMOVAL on mlx5_0', device: mlx5_0}
    misses: 'got RDMA_CM_EVENT_DISCONNECTED on mlx5_0'

  - id: rdmacm.unexpected-event
    class: setup
    generic: true
    pattern: '%{verbs-log-line}.*?(?:[Uu]nexpected CM event (?:bl blka )?\d+|Received \d+ times ADDR_ERROR)'
    meaning: perftest did not get the connection event that it waited for.
    advice: Event 1 is an address error, 7 unreachable and 8 rejected. Check the address, and that the server also runs with -R.
    source: https://github.com/linux-rdma/perftest/blob/master/src/perftest_communication.c
    matches: 'Unexpected CM event bl blka 8'
    misses: 'Expected CM event 9'

  - id: rdmacm.setup-failed
    class: setup
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?:%{verbs-failed-to}%{rdmacm-setup-call}|(?<call>%{rdmacm-setup-call})%{verbs-failed}))%{verbs-fields}'
    codes: errno
    meaning: The connection manager could not set up or resolve an address.
    advice: ENODEV means that the address is on no RDMA interface, or that rdma_ucm is not loaded.
    matches:
      - {text: 'rdma_bind_addr: No such device', code: ENODEV}
    misses: 'rdma_bind_addr successful'

  - id: rdmacm.connect-failed
    class: transport
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?:%{verbs-failed-to}%{rdmacm-connect-call}|(?<call>%{rdmacm-connect-call})%{verbs-failed}))%{verbs-fields}'
    codes: errno
    meaning: An RDMA connection could not be made or used.
    advice: Check that the peer listens and that its address answers over the RDMA interface.
    matches:
      - {text: 'rdma_connect(to addr=10.2.0.7:7471) failed: Connection refused', code: ECONNREFUSED, peer: 10.2.0.7}
    misses: 'rdma_connect successful'
