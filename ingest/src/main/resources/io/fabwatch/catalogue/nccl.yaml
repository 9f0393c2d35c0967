title: NCCL and RCCL
source: https://github.com/NVIDIA/nccl/blob/master/src/misc/socket.cc

terms:
  # A socket address is printed as ADDRESS[%INTERFACE]<PORT>.
  nccl-peer: '(?<peer>[\w:][\w.:-]*+)?[^\s,]*'

# The number in brackets is the GPU, not the rank.
headers:
  - id: header.nccl
    pattern: '(?:^\[(?<rank>\d+)\])?(?<![\w.-])(?<host>%{host}):(?<pid>\d+):\d+ +\[(?<gpu>-?\d+)\] (?:NCCL INFO|.{0,400}?WARN\b)'
    matches:
      - {text: 'gpu07:311:402 [3] misc/socket.cc:49 NCCL WARN x', host: gpu07, pid: 311, gpu: 3, rank: ''}
      - {text: 'gpu07:311:311 [0] include/socket.h:360 WARN x', host: gpu07}

boundaries:
  - id: boundary.nccl
    pattern: '(?<=[^\]:] )%{host}:\d+:\d+ \[\d+\] \S+ NCCL WARN '
    matches:
      - {text: 'gpu06:7:8 [0] NCCL INFO Trees gpu07:311:402 [3] init.cc:9 NCCL WARN x', host: gpu07}

# PyTorch repeats the last warning without its header, so specific rules end the block that it opens.
rules:
  - id: nccl.info
    class: none
    pattern: 'NCCL INFO (?!Using network Socket|.*NCCL WARN|.* rank \d+ nranks \d+ .*Init COMPLETE|.*returned (?:Connection timed out|No route to host))'
    meaning: Progress, return paths, and warnings that NCCL demotes while it probes or retries.
    source: https://github.com/NVIDIA/nccl/blob/master/src/debug.cc
    matches:
      - 'gpu07:311:402 [3] NCCL INFO Call to ibv_reg_mr_iova2 failed with error Bad address'
      - 'gpu07:311:402 [3] NCCL INFO socketPollConnect: connect returned Connection refused, retrying (1/34) after sleep for 100 msec'
    misses: 'gpu07:311:402 [3] NCCL INFO Call to connect returned Connection timed out, retrying'

  - id: nccl.rank-placed
    class: placement
    pattern: 'NCCL INFO .{0,40}?comm 0x\p{XDigit}+ rank (?<rank>\d{1,7}) nranks (?<communicatorSize>\d{1,7}) .*Init COMPLETE'
    meaning: A rank of a communicator runs on this node.
    advice: Nothing is wrong. The line lets a later verdict name the rank's node.
    source: https://github.com/NVIDIA/nccl/blob/master/src/init.cc
    matches:
      - {text: 'gpu07:311:402 [3] NCCL INFO comm 0x5f10 rank 11 nranks 16 cudaDev 3 busId 4e000 - Init COMPLETE', host: gpu07, rank: 11, communicator_size: 16}
      - {text: 'gpu07:311:402 [3] NCCL INFO ncclCommInitRankConfig comm 0x5f10 rank 11 nranks 16 cudaDev 3 nvmlDev 3 busId 4e000 commId 0x9a - Init COMPLETE', rank: 11}
    misses: 'gpu07:311:402 [3] NCCL INFO comm 0x5f10 rank 11 nranks 16 cudaDev 3 busId 4e000 - Abort COMPLETE'

  - id: nccl.source-code
    class: none
    pattern: '(?<!\w)(?:NCCL_OFI_)?WARN\("'
    meaning: NCCL's source, as a compiler or a person quotes it.
    matches: 'WARN("Bootstrap : no socket interface found");'
    misses: 'NCCL WARN Bootstrap : no socket interface found'

  - id: nccl.peer-closed
    class: transport
    joins: nccl-error
    ends: true
    pattern: '(?:(?:Net ?|[sS]ocket\w+): Connection|WARN Connection|connection type: \d+,) closed by remote peer(?: %{nccl-peer})?'
    set: {reach: closed}
    meaning: The other end closed a socket that was in use.
    advice: The peer probably exited. Read its output for the first error.
    matches:
      - {text: 'gpu07:311:402 [3] misc/socket.cc:49 NCCL WARN socketProgress: Connection closed by remote peer gpu08.hpc<40112>', host: gpu07, peer: gpu08.hpc}
      - {text: '...-07:3:4 [3] socket.h:49 NCCL WARN Net : Connection closed by remote peer', host: '', peer: '', reach: closed}
    misses: 'ssh: Connection closed by remote peer'

  - id: nccl.socket-io
    class: transport
    joins: nccl-error
    ends: true
    pattern: 'Call to (?:recv|send|write|read)(?: (?:from|to) %{nccl-peer})? failed ?: (?<code>%{errno})?'
    codes: errno
    meaning: A send or receive on a connected socket failed.
    advice: After a reset or a broken pipe, look for the peer's death. After a timeout, check the path to it.
    matches:
      - {text: 'socketProgressOpt: Call to recv from 10.1.0.8<40112> failed : Connection reset by peer', peer: 10.1.0.8, code: ECONNRESET}
      - {text: 'gpu07:3:4 [0] include/socket.h:416 NCCL WARN Call to recv failed : Broken pipe', host: gpu07, code: EPIPE}
    misses: 'Call to recv returned 0 bytes'

  - id: nccl.connect-failed
    class: transport
    joins: nccl-error
    ends: true
    pattern:
      - '(?:(?:Net ?|[sS]ocket\w+): [Cc]onnect|WARN Connect|\b[Cc]onnect(?= to \S+<\d+> )|socketPollConnect(?= to )|Call to connect)(?: to %{nccl-peer})? '
      - '(?:failed|returned|timeout)(?:.{0,30}?(?<code>%{errno}))?'
    codes: errno
    meaning: NCCL could not open a TCP connection to another rank.
    advice: If it was refused, the peer has exited. Otherwise set NCCL_SOCKET_IFNAME to an interface that all nodes reach, and check firewalls.
    matches:
      - {text: 'socketStartConnect: Connect to fe80::1:2%ib0<40112> failed : Network is unreachable', peer: 'fe80::1:2', code: ENETUNREACH}
      - {text: 'socketPollConnect: connect to 10.1.0.8<40112> returned Connection refused, exceeded error retry count after 35 attempts', code: ECONNREFUSED}
      - {text: 'socketPollConnect: Connect to 10.1.0.8<40112> returned 113(No route to host) errno 115(Operation now in progress)', code: EHOSTUNREACH}
      - {text: 'gpu07:3:4 [0] NCCL INFO Call to connect returned Connection timed out, retrying', host: gpu07, code: ETIMEDOUT}
    misses: 'Connect to db1 failed : Connection refused'

  - id: nccl.connect-retries
    class: transport
    joins: nccl-error
    ends: true
    pattern: '(?:socketStartConnect|socketPollConnect): exceeded retries'
    set: {reach: refused}
    meaning: A peer refused every attempt to connect.
    advice: Look for a rank that exited or never started.
    matches: {text: 'socketStartConnect: exceeded retries (20000)', reach: refused}
    misses: 'download: exceeded retries (3)'

  - id: nccl.socket-timeout
    class: transport
    joins: nccl-error
    ends: true
    pattern: 'socket\w+Connect: exceeded (?:timeouts|no route)|socketWait: remote peer %{nccl-peer} exceeded'
    set: {reach: unreachable}
    meaning: A peer never answered on a socket.
    advice: Check routes and firewalls on the interface that NCCL_SOCKET_IFNAME selects.
    matches: {text: 'socketPollConnect: exceeded timeouts (3)', reach: unreachable}
    misses: 'socketWait: still waiting data from 10.1.0.8<40112> (elapsed 5.0 s / timeout 60.0 s)'

  - id: nccl.no-interface
    class: setup
    joins: nccl-error
    ends: true
    pattern:
      - '(?:Bootstrap|NET/Socket) ?: [Nn]o (?:socket |network |usable listening )?interfaces? found|No usable listening interface found'
      - '|Net : No interface found in the same subnet|verify NCCL_OOB_NET_IFNAME'
    meaning: No network interface fits NCCL's settings.
    advice: Compare NCCL_SOCKET_IFNAME with the interfaces that are up on this node or in its container.
    source: https://github.com/NVIDIA/nccl/blob/master/src/bootstrap.cc
    matches: {text: 'gpu07:3:3 [0] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found', host: gpu07}
    misses: 'Bootstrap : Using ib0:10.1.0.7<0>'

  - id: nccl.no-network
    class: setup
    joins: nccl-error
    ends: true
    pattern: 'Error: network [A-Z][\w ]{1,30} not found\.|Failed to initialize any NET plugin|Network returned 0 device|WARN Failed to open libibverbs|has no transport for \w+ peer|Could not find (?:a path for NIC|NET with id)|No (?:local )?NIC found for rank'
    meaning: The network that was asked for did not load, or has no device.
    advice: Check NCCL_NET, that the plugin is on the library path, and that the job can see the NICs.
    source: https://github.com/NVIDIA/nccl/blob/master/src/plugin/net.cc
    matches: {text: 'gpu07:3:4 [0] net.cc:579 NCCL WARN Error: network AWS Libfabric not found.', host: gpu07}
    misses: 'Error: network bridge0 not found'

  - id: nccl.bad-handshake
    class: setup
    joins: nccl-error
    ends: true
    pattern:
      - 'socketFinalizeAccept(?: from %{nccl-peer})?: (?:wrong|invalid|received invalid)|handleInvalidMagic: '
      - '|Message truncated : received [\d,]+ bytes instead of \d'
    meaning: What arrived on a new connection is not what this NCCL expects.
    advice: Check that all ranks load the same NCCL, and that no other job or port scanner connects to them.
    matches:
      - {text: 'socketFinalizeAccept from 10.1.0.8<40112>: wrong type 3 != 4', peer: 10.1.0.8}
      - 'Message truncated : received 512 bytes instead of 256'
    misses: 'Message truncated; 512 bytes received but buffer size is 256'

  - id: nccl.socket-setup
    class: setup
    joins: nccl-error
    ends: true
    pattern:
      - '(?:Call to (?:bind|listen|socket|accept|getsockname) failed ?:|Socket creation failed :|socketTryAccept: |Net : error encountered when getting address'
      - '|is neither AF_INET\(\d|Invalid NCCL_COMM_ID, |Accept failed(?= Too many))(?:.{0,60}?(?<code>%{errno}))?'
    codes: errno
    meaning: NCCL could not create, bind or accept a socket.
    advice: Check the limit on open files, the address in NCCL_COMM_ID, and that its port is free.
    matches:
      - {text: 'Call to bind failed : Address already in use', code: EADDRINUSE, class: setup}
      - {text: 'socketTryAccept: Accept failed: Too many open files', class: resource}
    misses: 'gpu07:3:4 [0] proxy.cc:1458 NCCL WARN [Service thread] Accept failed Resource temporarily unavailable'

  - id: nccl.proxy-lost
    class: transport
    pattern: 'Socket recv failed while polling for opId=0x|Failed to execute operation \w+ from rank \d+, retcode 6|NET/Socket : socket progress error'
    meaning: A connection to or from NCCL's proxy thread broke.
    advice: This follows another failure. Find the first warning on this node and on its peers.
    source: https://github.com/NVIDIA/nccl/blob/master/src/proxy.cc
    matches: {text: 'gpu07:3:4 [1] proxy.cc:1119 NCCL WARN [Proxy Service 5] Failed to execute operation Connect from rank 5, retcode 6', host: gpu07}
    misses: 'gpu07:3:4 [1] proxy.cc:1119 NCCL WARN [Proxy Service 5] Failed to execute operation Setup from rank 5, retcode 1'

  - id: nccl.proxy-connect
    class: setup
    joins: nccl-error
    ends: true
    pattern: 'Proxy Call to rank (?<peerRank>\d+) failed \(Connect\)'
    meaning: The proxy thread could not set up a connection.
    advice: Run with NCCL_DEBUG=WARN; the warning before this one names the call that failed.
    source: https://github.com/NVIDIA/nccl/blob/master/src/proxy.cc
    matches: {text: 'Proxy Call to rank 4 failed (Connect)', peer_rank: 4, rank: ''}
    misses: 'Proxy Call to rank 4 failed (Setup)'

  - id: nccl.gpu-memory
    class: process
    joins: nccl-error
    ends: true
    pattern: '(?:Cuda|HIP) failure (?:\d+ )?''out of memory''|Failed to CUDA (?:calloc|malloc|host alloc)(?: async)? \d+ bytes'
    set: {fate: oom}
    meaning: NCCL could not allocate GPU memory. The fabric is not involved.
    advice: Leave GPU memory free for NCCL's buffers.
    source: https://github.com/NVIDIA/nccl/blob/master/src/include/alloc.h
    matches: {text: "gpu07:3:4 [1] include/alloc.h:124 NCCL WARN Cuda failure 2 'out of memory'", host: gpu07, fate: oom}
    misses: "Cuda failure 'invalid argument'"

  - id: nccl.gpu-failure
    class: process
    joins: nccl-error
    ends: true
    pattern: '(?:Cuda|HIP) failure (?:\d+ )?''\w|WARN (?:nvml\w+\(\) failed|failed to (?:open CUDA IPC handle|peer with device))'
    set: {fate: crashed}
    meaning: A GPU call failed inside NCCL. The fabric is not involved.
    advice: Check the driver's version and the node's kernel log for GPU faults.
    source: https://github.com/NVIDIA/nccl/blob/master/src/include/checks.h
    matches: {text: "gpu07:3:4 [1] enqueue.cc:100 NCCL WARN Cuda failure 'invalid device function'", host: gpu07, fate: crashed}
    misses: 'Cuda failure is reported below'

  - id: nccl.shared-memory
    class: process
    joins: nccl-error
    ends: true
    pattern: 'Error while (?:creating|attaching to) shared memory segment \S*nccl|failed to extend /dev/shm/nccl|Call to posix_fallocate failed'
    set: {fate: exited}
    meaning: NCCL could not get shared memory within the node. The fabric is not involved.
    advice: Enlarge /dev/shm, which is small by default in containers.
    source: https://github.com/NVIDIA/nccl/blob/master/src/misc/shmutils.cc
    matches: {text: 'Error while creating shared memory segment /dev/shm/nccl-Ab12Cd (size 9637888)', class: process}
    misses: 'Allocated 9637888 bytes of shared memory in /dev/shm/nccl-Ab12Cd'

  - id: nccl.misuse
    class: process
    joins: nccl-error
    ends: true
    pattern:
      - 'Duplicate GPU detected : rank \d|collective mismatch error,? local size \d|message truncated : receiving \d+ bytes'
      - '|Bootstrap Root : (?:mismatch in|rank \d+ of)'
    set: {fate: misuse}
    meaning: Ranks share a GPU, or disagree on a message's size or on the number of ranks.
    advice: Check the launch, and that all ranks make the same calls with the same NCCL settings.
    source: https://github.com/NVIDIA/nccl/blob/master/src/bootstrap.cc
    matches: {text: 'Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 3000', fate: misuse, rank: ''}
    misses: 'Duplicate GPU detected in the inventory'

  - id: nccl.remote-error
    class: transport
    generic: true
    opens: nccl-error
    pattern: '(?:(?<![\w.-])(?<host>%{host}): Test NCCL failure .*)?remote process exited or there was a network error'
    meaning: An NCCL call failed because a peer went away or the network failed.
    advice: Run with NCCL_DEBUG=WARN to learn the peer, and look for a rank that died first.
    source: https://github.com/NVIDIA/nccl/blob/master/src/init.cc
    matches:
      - {text: "gpu07: Test NCCL failure common.cu:307 'remote process exited or there was a network error / '", host: gpu07}
      - {text: '[rank2]: RuntimeError: NCCL error: remote process exited or there was a network error, NCCL version 2.19.3', rank: 2}
    misses: 'remote process exited with status 0'

  - id: nccl.network-warning
    class: transport
    generic: true
    pattern:
      - 'NCCL WARN (?:Net |NET/(?!IB|OFI|Plugin)\w+ ?|socket\w+ ?):?(?=.*(?:[Ff]ail|[Ee]rror|[Uu]nable|timed out|closed))'
      - '(?=.*(?:[Ss]end|[Rr]ec(?:v|eiv)|[Cc]onnect|poll|timed out))(?:.*?(?<code>%{errno}))?'
    codes: errno
    meaning: A transfer or connection failed in NCCL's sockets or in a network plugin.
    advice: Read the message, and the output of the ranks that this one talks to.
    matches: {text: 'gpu07:3:4 [1] net.cc:9 NCCL WARN NET/FasTrak: send failed: Broken pipe', host: gpu07, code: EPIPE}
    misses: 'gpu07:3:4 [1] net.cc:9 NCCL WARN NET/Socket : NCCL_SOCKET_NTHREADS is greater than the maximum allowed, setting to 16'

  - id: nccl.network-setup-warning
    class: setup
    generic: true
    pattern: 'NCCL WARN (?:Net |NET/(?!IB|OFI|Plugin)\w+ ?):?(?=.*(?:[Ff]ail|[Ee]rror|[Uu]nable|[Uu]nsupported|No valid))(?:.*?(?<code>%{errno}))?'
    codes: errno
    meaning: NCCL's sockets or a network plugin could not be set up.
    advice: Run with NCCL_DEBUG=INFO to see which network and interfaces were chosen.
    matches: {text: 'gpu07:3:4 [1] socket.cc:9 NCCL WARN Net : unsupported IP family', host: gpu07}
    misses: 'gpu07:3:4 [1] net.cc:9 NCCL WARN NET/Plugin: Failed to find ncclNetPlugin_v8 symbol.'

  - id: nccl.wrapped-start
    class: none
    opens: nccl-error
    pattern: 'NCCL WARN(?: NET/(?:IB|OFI) ?:?| Net :)?$'
    meaning: The header of a warning that was wrapped onto the next line.
    matches:
      - text: |
          gpu07:311:402 [3] misc/ibvwrap.cc:90 NCCL WARN
          Call to ibv_reg_mr failed
        host: gpu07
        last_line: 2
    misses: 'gpu07:311:402 [3] init.cc:90 NCCL WARN Missing option'
