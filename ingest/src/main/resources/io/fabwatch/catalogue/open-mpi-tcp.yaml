title: Open MPI TCP BTL
source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/tcp/help-mpi-btl-tcp.txt

rules:
  - id: open-mpi-tcp.peer-disconnected
    class: transport
    opens: open-mpi-help
    pattern: 'An MPI communication peer process has unexpectedly disconnected'
    set: {reach: closed}
    meaning: The peer closed its socket, almost always because it died.
    advice: Find out why the rank on the peer host exited.
    matches:
      - text: |
          An MPI communication peer process has unexpectedly disconnected.  This
            Local host: cn041
            Peer host:  cn042
        host: cn041
        peer: cn042
    misses: 'An MPI communication peer process has connected'

  - id: open-mpi-tcp.connect-failed
    class: transport
    opens: open-mpi-help
    pattern: 'Open MPI failed to TCP connect to a peer MPI process'
    meaning: A TCP connection to a peer could not be made.
    advice: Limit btl_tcp_if_include to a network that all nodes share, and check firewalls and the link of the peer.
    matches:
      - text: |
          WARNING: Open MPI failed to TCP connect to a peer MPI process.  This
            Local host: cn041
            Message:    connect() to 10.3.0.42:1024 failed
            Error:      Operation now in progress (115)
        host: cn041
        peer: 10.3.0.42
    misses: 'Open MPI will TCP connect to a peer MPI process'

  - id: open-mpi-tcp.handshake-failed
    class: transport
    opens: open-mpi-help
    pattern: 'Open MPI failed to handshake with a connecting peer|Open MPI failed to (?:get or )?set flags on a TCP|Open MPI failed to look up the peer IP address|The accept\(3\) system call failed on a TCP socket'
    meaning: An incoming connection broke before it was set up.
    advice: Check whether the peer died, and the limit on open files.
    matches:
      - text: |
          WARNING: Open MPI failed to handshake with a connecting peer MPI
            Local host: cn041
        host: cn041
    misses: 'Open MPI completed a handshake with a connecting peer'

  - id: open-mpi-tcp.unknown-caller
    class: setup
    opens: open-mpi-help
    pattern: 'Open MPI accepted a TCP connection (?:from what appears|but did not receive)|Open MPI detected an inbound MPI TCP connection request'
    meaning: A connection came from an address or a process that the job does not know.
    advice: Limit btl_tcp_if_include to a network that all nodes share. NAT and container bridges cause this.
    matches:
      - text: |
          Open MPI detected an inbound MPI TCP connection request from a peer
            Local host: cn041
            Peer hostname:       cn042 ([[4100,1],0])
        peer: cn042
    misses: 'Open MPI accepted a TCP connection'

  - id: open-mpi-tcp.invalid-interface
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: 'An invalid value was given for (?:the )?btl_(?:tcp|usnic|openib)_'
    meaning: A setting names an interface or subnet that this node lacks.
    advice: Compare it with "ip address" on that node.
    matches:
      - text: |
          WARNING: An invalid value was given for btl_tcp_if_include.  This
            Local host: cn041
        host: cn041
    misses: 'An invalid value was given for rmaps_base_mapping_policy'

  - id: open-mpi-tcp.wrong-process
    class: setup
    joins: open-mpi-tcp-line
    ends: true
    pattern: 'received unexpected process identifier'
    meaning: A connection reached another rank than intended, since several nodes have the same address.
    advice: Limit btl_tcp_if_include to a network that all nodes share, leaving out docker0 and virbr0.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/tcp/btl_tcp_endpoint.c
    matches:
      - text: '[cn041][[4100,1],6][btl_tcp_endpoint.c:90:mca_btl_tcp_endpoint_recv_connect_ack] received unexpected process identifier [[4100,1],2]'
        host: cn041
        rank: 6
    misses: 'received expected process identifier [[4100,1],2]'

  - id: open-mpi-tcp.no-route
    class: setup
    pattern: 'Unable to find reachable pairing between local and remote interfaces'
    meaning: No local interface has a route to an interface of the peer.
    advice: Limit btl_tcp_if_include to a network that all nodes share.
    source: https://github.com/open-mpi/ompi/blob/v5.0.x/opal/mca/btl/tcp/btl_tcp_proc.c
    matches:
      - text: '[cn041][[4100,1],6][btl_tcp_proc.c:90:mca_btl_tcp_proc_create_interface_graph] Unable to find reachable pairing between local and remote interfaces'
        host: cn041
    misses: 'Found reachable pairing between local and remote interfaces'

  - id: open-mpi-tcp.connect-error
    class: transport
    joins: open-mpi-tcp-line
    ends: true
    pattern: '(?:Unable to connect to the peer (?<peer>%{address}) on port \d+|(?:_complete_connect[\]:] (?:connect|getsockopt)|^connect(?=\(\) to \S+ failed(?:: .*\(\d+\)| with errno=\d+)$))\(\) (?:to (?:(?<peer2>%{address})(?::\d+)?|\S+) )?failed)%{verbs-any-errno}'
    codes: errno
    meaning: A TCP connection to a peer could not be made.
    advice: Limit btl_tcp_if_include to a network that all nodes share, and check firewalls and the link of the peer.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/tcp/btl_tcp_endpoint.c
    matches:
      - text: '[cn041][[4100,1],6][btl_tcp_endpoint.c:90:mca_btl_tcp_endpoint_complete_connect] connect() to 10.3.0.42 failed: No route to host (113)'
        peer: 10.3.0.42
        code: EHOSTUNREACH
    misses: '[cn041:07312] btl:tcp: connect() to 10.3.0.42:1024 completed'

  - id: open-mpi-tcp.transfer-failed
    class: transport
    joins: open-mpi-tcp-line
    ends: true
    pattern: 'mca_btl_tcp_frag_(?:recv|send): (?:readv|writev) (?:failed|error)%{verbs-any-errno}'
    codes: errno
    meaning: An open TCP connection broke.
    advice: A reset means that the peer died. A timeout means its node or link.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/tcp/btl_tcp_frag.c
    matches:
      - text: '[cn041][[4100,1],6][btl_tcp_frag.c:90:mca_btl_tcp_frag_recv] peer: cn042 mca_btl_tcp_frag_recv: readv failed: Connection timed out (110)'
        host: cn041
        peer: cn042
        code: ETIMEDOUT
    misses: 'mca_btl_tcp_frag_recv: readv returned 64'

  - id: open-mpi-tcp.folded-transport
    class: transport
    pattern: '%{open-mpi-folded}help-mpi-btl-tcp\.txt / (?:client |peer hung up|accept failed)'
    ignore: [host, rank, pid]
    meaning: More ranks lost or could not make a TCP connection. mpirun folded their messages, so their hosts are lost.
    advice: Read the first such block. Set orte_base_help_aggregate=0 to see every host.
    matches:
      - {text: '[login1:04100] 7 more processes have sent help message help-mpi-btl-tcp.txt / peer hung up', count: 7, host: ''}
    misses: '[login1:04100] 7 more processes have sent help message help-mpi-btl-tcp.txt / invalid if_inexclude'

  - id: open-mpi-tcp.folded-setup
    class: setup
    effect: harmless
    pattern: '%{open-mpi-folded}help-mpi-btl-tcp\.txt'
    ignore: [host, rank, pid]
    meaning: More ranks had a problem with their TCP interfaces. mpirun folded their messages, so their hosts are lost.
    advice: Read the first such block. Set orte_base_help_aggregate=0 to see every host.
    matches:
      - {text: '[login1:04100] 7 more processes have sent help message help-mpi-btl-tcp.txt / invalid if_inexclude', count: 7, host: ''}
    misses: '[login1:04100] 7 more processes have sent help message help-mpi-api.txt / mpi-abort'

  - id: open-mpi-tcp.socket-setup
    class: setup
    generic: true
    pattern: 'btl_tcp\w*\.c:\d+:\w+\] (?:bind6?\b|listen\(|socket\(|setsockopt\().*?failed%{verbs-any-errno}'
    codes: errno
    meaning: The TCP BTL could not open or bind a socket.
    advice: Check btl_tcp_port_min_v4, its range and the limit on open files.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/tcp/btl_tcp_component.c
    matches:
      - {text: '[cn041][[4100,1],6][btl_tcp_component.c:90:mca_btl_tcp_component_create_listen] bind() failed: Permission denied (13)', code: EACCES}
    misses: '[cn041:07312] btl:tcp: Attempting to bind to AF_INET port 1024'

  - id: open-mpi-tcp.wrapped-start
    class: none
    opens: open-mpi-tcp-line
    pattern: 'btl_tcp_\w+\.c:\d+:\w+\]$'
    meaning: The header of an error that mail has wrapped onto the next line.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/base/btl_base_error.h
    matches:
      - text: |
          [cn041][[4100,1],6][btl_tcp_endpoint.c:90:mca_btl_tcp_endpoint_complete_connect]
          connect() to 10.1.0.8 failed: No route to host (113)
        host: cn041
        rank: 6
        peer: 10.1.0.8
        last_line: 2
    misses: '[cn041][[4100,1],6][btl_tcp_proc.c:90:insert] 2 addresses'
