title: MPICH over UCX, TCP and GNI
source: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt

rules:
  - id: mpich.ucx-init
    class: setup
    joins: mpich-stack
    ends: true
    pattern: 'ucx function returned with failed status ?\(\S*ucx_init\.[ch] \d+ \w+ (?<code>[^()]*)'
    source: https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/netmod/ucx/errnames.txt
    meaning: MPI could not start UCX, or reach another rank through it during start-up.
    advice: Read the UCX ERROR line above. Check UCX_NET_DEVICES and UCX_TLS against ucx_info -d on each node.
    matches:
      - {text: 'init_worker(80).:  ucx function returned with failed status(ucx_init.c 80 init_worker No such device)', status: No such device}
    misses: 'MPIDI_UCX_init_world(270).....:'

  - id: mpich.ucx-truncated
    class: process
    joins: mpich-stack
    ends: true
    set: {fate: misuse}
    pattern: '(?:request in UCX netmod|ucx function returned with failed status) ?\([^()]* Message truncated'
    source: https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/netmod/ucx/errnames.txt
    meaning: A message was larger than its receive buffer.
    advice: Fix the counts or datatypes in the application.
    matches: 'MPIDI_UCX_recv(9): returned failed request in UCX netmod(ucx_recv.h 9 MPIDI_UCX_recv Message truncated)'
    misses: 'MPIDI_UCX_recv(9): returned failed request in UCX netmod(ucx_recv.h 9 MPIDI_UCX_recv Endpoint timeout)'

  - id: mpich.ucx-request
    class: transport
    joins: mpich-stack
    ends: true
    pattern:
      - '(?:failed request in UCX netmod|string error in UCX netmod|ucx function returned with failed status|Other UCX error)'
      - '(?: ?\(\S+ \d+ \w+ (?<code>\S+ [^()]*))?'
    source: https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/netmod/ucx/errnames.txt
    meaning: A UCX operation failed under MPI.
    advice: Read the UCX ERROR line above, and look for a rank that died just before.
    matches:
      - {text: 'MPIDI_UCX_send(90): returned failed request in UCX netmod(ucx_send.h 90 MPIDI_UCX_send Endpoint timeout)', status: Endpoint timeout}
    misses: 'checking for the UCX netmod... yes'

  - id: mpich.communication-error
    class: transport
    joins: mpich-stack
    ends: true
    codes: errno
    pattern: '%{mpich-frame}Communication error(?: with rank (?<peerRank>\d+)| during connect sequence \([^()]*\))?(?:: (?<code>%{errno})|:|$)'
    meaning: The connection to another rank failed.
    advice: If it was refused at the first message, check firewalls and what the host names resolve to. Otherwise see whether that rank died.
    matches:
      - {text: 'MPID_nem_tcp_connpoll(1800): Communication error with rank 7: Connection refused', peer_rank: 7, code: ECONNREFUSED}
      - 'MPID_nem_tcp_connpoll(1600)....: Communication error'
      - {text: 'MPID_nem_tcp_connpoll(90)…: Communication error with rank 1: Connection refused', code: ECONNREFUSED}
    misses: 'poll(3): Communication error counters cleared'

  - id: mpich.socket-closed
    class: transport
    joins: mpich-stack
    ends: true
    set: {reach: closed}
    pattern: '%{mpich-frame}(?:socket closed|connection closed by peer|Process failed$|A process has failed)'
    meaning: Another rank hung up or is known to have died.
    advice: Find the rank that ended first; the one that prints this is a bystander.
    matches:
      - 'MPID_nem_tcp_recv_handler(1500): socket closed'
      - 'MPIDU_Complete_posted_with_error(1100): Process failed'
    misses: 'debug: socket closed'

  - id: mpich.socket-error
    class: transport
    joins: mpich-stack
    ends: true
    codes: errno
    pattern:
      - '%{mpich-frame}(?:(?:readv? from|writev? to) socket failed|connection failure \(|Connection timed out in \d+ seconds'
      - '|\[ch3:sock\] failed to conn+ect to|Error from socket)(?:.*?(?<code>%{errno}))?'
    source: https://github.com/pmodels/mpich/blob/main/src/mpid/ch3/errnames.txt
    meaning: A TCP connection between two ranks failed.
    advice: Look for a rank that died just before, then check the route and firewall between the nodes.
    matches:
      - {text: 'MPID_nem_tcp_recv_handler(1590): read from socket failed - Connection reset by peer', code: ECONNRESET}
      - {text: 'MPIDU_Socki_handle_read(600)..: connection failure (set=0,sock=2,errno=110:Connection timed out)', code: ETIMEDOUT}
    misses: 'client: read from socket failed'

  - id: mpich.socket-connect
    class: transport
    joins: mpich-stack
    ends: true
    pattern: '\[ch3:sock\] rank (?<rank>\d+) unable to connect to rank (?<peerRank>\d+)'
    source: https://github.com/pmodels/mpich/blob/main/src/mpid/ch3/errnames.txt
    meaning: A rank could not open a TCP connection to another.
    advice: Check that the address in the business card is reachable from this node.
    matches:
      - {text: '[ch3:sock] rank 3 unable to connect to rank 8 using business card <port=5000>', rank: 3, peer_rank: 8}
    misses: '[ch3:sock] rank 3 connected to rank 8'

  - id: mpich.socket-failed
    class: transport
    joins: mpich-stack
    ends: true
    codes: errno
    pattern:
      - '(?:MPIDU_Sock|MPIDI_CH3I_Sock|MPID_nem_tcp_(?:conn|send|recv|iS)|MPID_nem_newtcp)\w*+%{mpich-frame}(?![Oo]ut of mem|gethostbyname|getaddrinfo|Missing |MPI)(?=[A-Za-z\[]\S* \S)'
      - '(?:(?=.*?(?:onnect to (?<peer>%{host}) on port|host=(?<peer2>%{host}))))?(?:.*?(?<code>%{errno}))?'
    source: https://github.com/pmodels/mpich/blob/v1.2.1/src/mpid/common/sock/poll/errnames.txt
    meaning: A TCP connection between two ranks could not be made or kept.
    advice: Look for a rank that died just before, then for a firewall or a wrong interface.
    matches:
      - {text: 'MPIDU_Socki_handle_connect(90).: connection refused (set=0,sock=2,host=n12)', peer: n12}
      - {text: 'MPIDU_Socki_handle_write(90): unexpected operating system error (errno=32:Broken pipe)', code: EPIPE}
    misses: 'MPIDU_Socki_handle_connect(90).:'

  - id: mpich.host-address
    class: setup
    joins: mpich-stack
    ends: true
    pattern:
      - '%{mpich-frame}(?:(?:gethostbyname|getaddrinfo) failed|Missing hostname or invalid host/port|Missing (?:port|ifname) or invalid'
      - '|The network interface, .{1,40} was not found|\[ch3:sock\] invalid host description)'
    meaning: A rank could not work out its own network address, or read another's.
    advice: Make the node's name resolve to a reachable address, and use the launcher and PMI library that belong to this MPI.
    matches:
      - 'GetSockInterfaceAddr(370)..: gethostbyname failed, n40 (errno 1)'
      - 'MPIDU_bc_table_create(330): Missing hostname or invalid host/port description in business card'
    misses: 'curl: getaddrinfo failed'

  # Cray's GNI module is closed source, and no public log confirms these three wordings. The link is only background.
  - id: mpich.gni-resource
    class: resource
    joins: mpich-stack
    ends: true
    pattern: '(?:MPID_nem_gni|MPIU_nem_gni)\w*+\(\d*\).*?(?:(?<code>GNI_RC_ERROR_(?:RESOURCE|NOMEM))|UDREG_Register|GNI_MemRegister|large page)'
    source: https://github.com/pmodels/mpich/issues/4720
    meaning: An Aries or Gemini NIC ran out of registrations, or the node of huge pages.
    advice: Load a craype-hugepages module, or put fewer ranks on each node.
    matches:
      - {text: 'MPID_nem_gni_smsg_cm_progress_req(90): GNI_EpCreate (GNI_RC_ERROR_RESOURCE)', code: GNI_RC_ERROR_RESOURCE}
    misses: '#5 MPID_nem_gni_poll (in_blocking_poll=1)'

  - id: mpich.gni-init
    class: setup
    joins: mpich-stack
    ends: true
    pattern: '(?:\.: |\): )(?:GNI_CdmAttach|GNI_CdmCreate|GNI_CqCreate)\b(?:.*?(?<code>GNI_RC_\w+))?'
    source: https://github.com/pmodels/mpich/issues/4720
    meaning: MPI could not attach to the Aries or Gemini NIC.
    advice: Use the system's own launcher, and do not share the NIC's resources among more steps than it allows.
    matches:
      - {text: 'MPID_nem_gni_init(1500): GNI_CdmAttach (GNI_RC_INVALID_STATE)', code: GNI_RC_INVALID_STATE}
    misses: 'status = GNI_CdmAttach(cdm, 0, &addr, &nic);'

  - id: mpich.gni-transaction
    class: transport
    joins: mpich-stack
    ends: true
    pattern:
      - 'MPID_nem_gni\w*+%{mpich-frame}(?=.*?(?:had error|network error|transaction error|GNI_RC_))'
      - '(?:.*?(?<code>GNI_RC_\w+)|.*?had error \((?<status>[\w:]+))?'
      - '|\bGNI_\w+ had error \((?<status2>[\w:]+)'
    source: https://github.com/pmodels/mpich/issues/4720
    meaning: A transfer on an Aries or Gemini network failed.
    advice: Look for a rank or node that died just before, then for link failures and reroutes in the system's logs.
    matches:
      - text: 'MPICH2 ERROR [Rank 9] [job id 4100] [Tue Mar  4 05:06:07 2025] [c1-0c0s3n2] [nid00206] - MPID_nem_gni_check_localCQ(): GNI_CQ_EVENT_TYPE_POST had error (SOURCE_SSID:AT_MDD_INV:CPLTN_DREQ)'
        host: nid00206
        rank: 9
      - 'MPID_nem_gni_check_localCQ(900): unrecoverable network error'
    misses: 'MPID_nem_gni_poll(1500)......:'

  - id: mpich.netmod-assertion
    class: transport
    pattern: 'Assertion failed in file \S*?(?:netmod/(?:dapl|ofa|tcp|tmi|gni|mxm)/|dapl_\w+\.c|ofa_\w+\.c|socksm\.c)\S* at line \d+'
    source: https://github.com/pmodels/mpich/blob/main/src/mpid/ch3/errnames.txt
    meaning: MPI's network module met a connection state that it does not handle.
    advice: Read the DAPL or socket error just above, and look for a rank that died.
    matches: 'Assertion failed in file ../../src/mpid/ch3/channels/nemesis/netmod/dapl/dapl_poll_rc.c at line 1300: 0'
    misses: 'Assertion failed in file src/mpid/ch3/src/ch3u_buffer.c at line 77: FALSE'

  - id: mpich.netmod-init
    class: setup
    generic: true
    joins: mpich-stack
    pattern:
      - '(?:MPIDI_UCX_(?:mpi_init_hook|init_\w++)|MPID_nem_(?:tcp|gni|dapl|ofa|tmi|mxm|ib)_\w*?init\w*+|MPIDI_CH3I_(?:RDMA|CM)_[Ii]nit)'
      - '%{mpich-frame}'
    meaning: MPI failed while it started its network module, and its stack gives no known reason.
    advice: Check that the node's NIC is up and that this MPI was built for it.
    matches:
      - text: |
          Fatal error in MPI_Init: Other MPI error, error stack:
          MPID_nem_tcp_init(170)....:
        last_line: 2
    misses: '#4 0x7f00 in MPID_nem_tcp_init () from libmpi.so.12'

  - id: mpich.netmod-error
    class: transport
    generic: true
    joins: mpich-stack
    pattern: '(?:MPIDI_OFI_|MPIDI_UCX_|MPID_nem_(?:ofi|mxm|ib|ptl|dapl|ofa|tmi|gni)_)\w*+%{mpich-frame}(?![Oo]ut of mem|MPI_|Invalid |Named port|.*(?:gpu|GPU))[A-Za-z]\S* \S'
    meaning: MPICH's network module failed, for a reason that has no rule of its own.
    advice: Read the last line of the stack, and look for a rank that died just before.
    matches:
      - text: |
          Abort(15) on node 6 (rank 6 in comm 0): Fatal error in PMPI_Wait: Other MPI error, error stack:
          MPID_nem_mxm_poll(90): mxm_progress failed (Endpoint timeout)
        rank: 6
    misses: 'MPIDI_OFI_progress(90)..:'
