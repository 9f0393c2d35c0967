title: UCX
source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/core/ucp_worker.c

terms:
  # MXM is the ancestor of UCX, and logs in the same layout.
  ucx-error: 'UCX  ERROR|UCX ERROR|UCX  FATAL|UCX FATAL|MXM  ERROR|MXM ERROR'
  ucx-warning: 'UCX  WARN|UCX WARN'
  ucx-any-status: '(?=(?:.*?[ (''](?<code9>%{ucx-status})\b)?)'

codes:
  ucx-status:
    - {name: UCS_ERR_NO_RESOURCE, aliases: [No resources are available to initiate the operation], class: resource}
    - {name: UCS_ERR_IO_ERROR, aliases: [Input/output error]}
    - {name: UCS_ERR_NO_MEMORY, aliases: [Out of memory], class: resource}
    - {name: UCS_ERR_INVALID_PARAM, aliases: [Invalid parameter]}
    - {name: UCS_ERR_UNREACHABLE, aliases: [Destination is unreachable]}
    - {name: UCS_ERR_INVALID_ADDR, aliases: [Address not valid]}
    - {name: UCS_ERR_NOT_IMPLEMENTED, aliases: [Function not implemented]}
    - {name: UCS_ERR_MESSAGE_TRUNCATED, aliases: [Message truncated], class: process}
    - {name: UCS_ERR_NO_ELEM, aliases: [No such element]}
    - {name: UCS_ERR_NO_DEVICE, aliases: [No such device]}
    - {name: UCS_ERR_BUSY, aliases: [Device is busy]}
    - {name: UCS_ERR_CANCELED, aliases: [Request canceled]}
    - {name: UCS_ERR_SHMEM_SEGMENT, aliases: [Shared memory error]}
    - {name: UCS_ERR_TIMED_OUT, aliases: [Operation timed out]}
    - {name: UCS_ERR_EXCEEDS_LIMIT, aliases: [User-defined limit was reached], class: resource}
    - {name: UCS_ERR_UNSUPPORTED, aliases: [Unsupported operation]}
    - {name: UCS_ERR_REJECTED, aliases: [Operation rejected by remote peer]}
    - {name: UCS_ERR_NOT_CONNECTED, aliases: [Endpoint is not connected]}
    - {name: UCS_ERR_CONNECTION_RESET, aliases: [Connection reset by remote peer]}
    - {name: UCS_ERR_ENDPOINT_TIMEOUT, aliases: [Endpoint timeout]}

headers:
  - id: header.ucx
    pattern:
      - '(?:(?<time>\d{10}\.\d{6})\] +)?(?:\[|^)(?!\d\d?:)(?<host>%{host}):(?<pid>\d+) *(?::\w+ *){1,2}\]'
      - '(?=$| +(?:[\w./-]+:\d+\b|Caught signal|UC[XC] |Fatal))'
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] sock.c:12 UCX  ERROR x', host: cn041, pid: 7312, time: '2025-03-04T05:06:07.250Z'}
      - {text: '[cn041:7312 :0:7312] Caught signal 11', host: cn041}

boundaries:
  - id: boundary.ucx
    pattern: '\[\d{10}\.\d{6}\] +\[%{host}:\d|(?<!\d\] {1,3})\[%{host}:\d+ *:\d+:\d+\] '
    matches:
      - {text: 'step 7[1741064767.250000] [cn041:7312 :0] sock.c:12 UCX  ERROR x', host: cn041}
      - {text: 'step 7[cn041:7312 :0:7312] Caught signal 11', host: cn041}

rules:
  - id: ucx.verbose
    class: none
    pattern: '(?:UCX  ?(?:DEBUG|TRACE|INFO|REQ|DATA|ASYNC|FUNC|POLL|PRINT)) '
    meaning: UCX logs failed probes at these levels in healthy runs.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_md.c
    matches: '[1741064767.250000] [cn041:7312 :0] ib_md.c:90 UCX  DEBUG ibv_reg_mr(address=0x10, length=8) failed: Bad address'
    misses: '[1741064767.250000] [cn041:7312 :0] ib_md.c:90 UCX  ERROR ibv_alloc_pd() failed'

  - id: ucx.source-line
    class: none
    pattern: '(?:ucs_error|ucs_warn|ucs_fatal|ucs_diag|UCX_ERROR)\("'
    meaning: A compiler or a diff quotes a call that logs an error.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/core/ucp_context.c
    matches: 'ucs_error("no usable transports/devices (asked %s)", info);'
    misses: '[1741064767.250000] [cn041:7312 :0] ucp_context.c:90 UCX  ERROR no usable transports/devices (asked rc)'

  - id: ucx.caught-signal
    class: process
    pattern: 'Caught signal (?<signal>4|7|8|11) \((?:Segmentation fault|Bus error|Floating point exception|Illegal instruction)'
    set: {fate: crashed}
    meaning: The process crashed. UCX prints this for any fault in the program, since it installs the signal handler.
    advice: Read the backtrace below the frames of libucs.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucs/debug/debug.c
    matches:
      - {text: '[cn041:7312 :0:7312] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x18)', host: cn041, fate: crashed}
    misses: 'Caught signal 15 (Terminated)'

  - id: ucx.gpu-fault
    class: process
    pattern: '%{ucx-error}.*?(?:an illegal memory access|unspecified launch failure|uncorrectable ECC error|device-side assert)'
    set: {fate: crashed}
    meaning: A GPU call of UCX met a fault that an earlier kernel had caused.
    advice: Debug the kernels of the program, and check the GPU for Xid errors.
    source: https://github.com/xcompact3d/x3d2/pull/292
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] cuda_copy_md.c:70 UCX  ERROR cuMemGetAddressRange(0x7f00) error: an illegal memory access was encountered'
        host: cn041
    misses: '[1741064767.250000] [cn041:7312 :0] cuda_copy_md.c:70 UCX  ERROR cuMemGetAddressRange(0x7f00) error: named symbol not found'

  - id: ucx.diagnostic
    class: none
    generic: true
    pattern: 'UCX  ?DIAG '
    meaning: A note at UCX's diagnostic level, such as a transport that it probed and does without.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucs/debug/log.c
    matches: '[1741064767.250000] [cn041:7312 :0] rdmacm_cm.c:900 UCX  DIAG  rdma_create_event_channel failed: No such device'
    misses: '[1741064767.250000] [cn041:7312 :0] rdmacm_cm.c:900 UCX  ERROR rdma_create_event_channel failed: No such device'

  - id: ucx.gpu-call
    class: none
    generic: true
    pattern: '(?:cuda_copy|cuda_ipc|cuda_md|cuda_iface|rocm_copy|rocm_ipc|rocm_base|cudamem)\w*\.[ch]:\d+ +UCX '
    meaning: A GPU call failed inside one node, which says nothing of the fabric.
    source: https://github.com/xcompact3d/x3d2/pull/292
    matches: '[1741064767.250000] [cn041:7312 :0] cuda_ipc_cache.c:70 UCX  ERROR cuIpcOpenMemHandle() failed: invalid argument'
    misses: '[1741064767.250000] [cn041:7312 :0] ucp_mm.c:70 UCX  ERROR failed to register address 0x7f00 (cuda) length 8'

  - id: ucx.peer-memory
    class: process
    pattern: '%{ucx-error} *[Ff]ailed to unpack remote key from remote md'
    set: {why: a failure to map another rank's memory}
    meaning: UCX could not map the memory of another rank on its node, through CUDA IPC or shared memory. Keys for RDMA need no mapping.
    advice: Read the UCX error before this one. For GPU memory, check that the calling thread has set its device and can see the peer's GPU.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/core/ucp_rkey.c
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] ucp_rkey.c:90 UCX  ERROR failed to unpack remote key from remote md[6]: Shared memory error', host: cn041}
    misses: '[1741064767.250000] [cn041:7312 :0] ucp_rkey.c:90 UCX  ERROR failed to unpack remote address, invalid bandwidth 0.00'

  - id: ucx.cleanup-failed
    class: setup
    effect: harmless
    pattern: '(?:%{ucx-error}|%{ucx-warning}) +(?:shm_unlink|unlink|munmap|shmdt|shmctl|Unable to (?:detach|unmap) shared memory)\b'
    meaning: UCX could not remove a shared memory segment that it had finished with.
    advice: Nothing failed. If it is frequent, look for an epilog or a RemoveIPC setting that clears /dev/shm under running jobs.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/sm/mm/posix/mm_posix.c
    matches: {text: '[1741064767.250000] [cn041:7312 :0] mm_posix.c:90 UCX  ERROR shm_unlink(/ucx_shm_posix_1a2b) failed: No such file or directory', effect: harmless}
    misses: 'app: shm_unlink(/scratch) failed'

  - id: ucx.version
    class: version
    effect: harmless
    pattern: 'UCP (?:API )?version is incompatible|UCX version [\d.]+ is too old'
    meaning: The loaded UCX is older than the one that the caller needs.
    advice: Check which libucp is loaded, and align it with the build.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/core/ucp_context.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ucp_context.c:90 UCX  WARN UCP version is incompatible, required: 1.15, actual: 1.12 (release 1)'
        host: cn041
    misses: 'UCP version is 1.15'

  - id: ucx.symbol
    class: version
    generic: true
    pattern: 'undefined symbol: (?:ucp_|uct_|ucs_|ucm_)\w+'
    meaning: A library was built against another UCX than the one loaded.
    advice: Look for a second UCX on the library path.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/core/ucp_context.c
    matches: './solver: symbol lookup error: libucp.so.0: undefined symbol: ucs_mpool_params_reset'
    misses: 'undefined reference to `ucp_init'''

  - id: ucx.device-unavailable
    class: setup
    effect: harmless
    pattern: '(?:network device|device)s? ''(?<device>[\w.-]+)[^'']*''(?:, ?''[^'']*'')* (?:is|are) not available, please use'
    set: {lacks: nic}
    meaning: UCX_NET_DEVICES names a device that this node lacks, or whose port is down.
    advice: Compare the setting with "ucx_info -d" on that node.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/core/ucp_context.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ucp_context.c:90 UCX  WARN network device ''mlx5_2:1'' is not available, please use one or more of: ''ib0''(tcp)'
        device: mlx5_2
        host: cn041
    misses: 'network device ''mlx5_2:1'' is available'

  - id: ucx.transport-unavailable
    class: setup
    effect: harmless
    pattern: 'transports? ''[^'']*''(?:, ?''[^'']*'')* (?:is|are) not available|[Nn]o usable transports/devices'
    meaning: UCX_TLS asks for a transport that this build or node lacks.
    advice: Compare the setting with "ucx_info -d" on that node.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/core/ucp_context.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ucp_context.c:90 UCX  WARN transports ''dc'',''rc'' are not available, please use one or more of: tcp'
        host: cn041
    misses: 'transport ''rc'' is available'

  - id: ucx.no-transport
    class: setup
    pattern: '(?:no (?:active messages|auxiliary|remote (?:registered|allocated) memory access|[\w -]{3,40}) transport to |No transports selected to )(?:(?<peer>%{host}):\d+:|<no debug data>)'
    meaning: No transport of this process can reach the peer.
    advice: Check that UCX_TLS and UCX_NET_DEVICES agree on all nodes, and that their ports are active on one subnet.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/wireup/select.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] select.c:90 UCX  ERROR no active messages transport to <no debug data>: self/memory - Destination is unreachable'
        host: cn041
        peer: ''
      - {text: 'no auxiliary transport to cn042:7001: Unsupported operation', peer: cn042}
    misses: 'selected active messages transport to cn042:7001: rc'

  - id: ucx.connect-failed
    class: transport
    pattern: 'connect\(fd=\d+, dest_addr=\[?(?<peer>%{ipv4}|[\p{XDigit}:]+?)(?:%\w+)?\]?:\d+\) failed%{verbs-any-errno}'
    codes: errno
    meaning: The TCP transport could not connect to a peer.
    advice: If refused, the peer has exited. Otherwise check routes, and keep UCX_NET_DEVICES off container bridges.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucs/sys/sock.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] sock.c:90 UCX  ERROR connect(fd=31, dest_addr=10.3.0.42:40123) failed: No route to host'
        peer: 10.3.0.42
        code: EHOSTUNREACH
    misses: 'connect(fd=31, dest_addr=10.3.0.42:40123) in progress'

  - id: ucx.socket-failed
    class: transport
    pattern: '(?:(?:recv|send|sendv|recvv)\((?:fd=)?\d+\) failed|recv\(fd=\d+ data=\S+ length=\d+\) failed)(?<=(?:sock\.c|tcp_\w{1,12}\.c):\d.{1,200})%{verbs-any-errno}'
    codes: errno
    meaning: A TCP connection of UCX broke.
    advice: Look for a rank that died just before.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucs/sys/sock.c
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] sock.c:90 UCX  ERROR recv(fd=44) failed: Connection reset by peer', code: ECONNRESET}
    misses: 'app.c:12 recv(fd=44) failed: Connection reset by peer'

  - id: ucx.endpoint-timeout
    class: transport
    pattern: '(?:[Ee]rror ''?(?<code>Endpoint timeout)''?(?: occurred on wireup)? (?:was not|will not be) handled|transport error: (?<code2>Endpoint timeout))%{verbs-any-device}'
    codes: ucx-status
    set: {reach: unreachable}
    meaning: An endpoint failed, and the caller had set no handler. Old releases call every failed send a timeout.
    advice: Prefer a completion error just before this line; otherwise look for a dead rank or node.
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ucp_worker.c:90 UCX  ERROR error ''Endpoint timeout'' will not be handled for ep 0x7f10 - rc_mlx5/mlx5_1:1 since no error callback is installed'
        device: mlx5_1
        code: UCS_ERR_ENDPOINT_TIMEOUT
    misses: 'error ''Endpoint timeout'' was handled for ep 0x7f10'

  - id: ucx.peer-closed
    class: transport
    pattern: '(?:%{ucx-error}|%{ucx-warning}|UCX  ?DIAG|UCX\w*(?:Error|Reset)\b)(?=.*?(?<code>Connection reset by remote peer))%{verbs-any-device}%{verbs-any-peer}'
    codes: ucx-status
    set: {reach: closed}
    meaning: The peer closed its endpoint or exited.
    advice: Look for a rank that died just before.
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ucp_ep.c:90 UCX  ERROR ep 0x7f10: error ''Connection reset by remote peer'' on tcp/ib0 will not be handled'
        code: UCS_ERR_CONNECTION_RESET
    misses: 'ssh: Connection reset by remote peer'

  - id: ucx.register-failed
    class: resource
    pattern: 'failed to register (?:address|user buffer|region|memory)\b(?<=(?:UCX|MXM) .{1,80})%{verbs-any-device}%{ucx-any-status}'
    codes: ucx-status
    meaning: UCX could not register a buffer.
    advice: Check "ulimit -l" inside the job; it should be unlimited. GPU memory needs the peer-memory module or dma-buf.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/core/ucp_mm.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ucp_mm.c:90 UCX  ERROR failed to register address 0x7f00 (host) length 4096 on md[3]=mlx5_0: Input/output error'
        device: mlx5_0
    misses: 'agent: failed to register address 10.0.0.1'

  - id: ucx.peer-memory-gone
    class: transport
    pattern: 'process_vm_(?:readv|writev)\(.*(?:returned -1|failed): No such process'
    set: {reach: closed}
    meaning: A rank on the same node exited in the middle of a copy.
    advice: Find out why that rank died.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/sm/scopy/cma/cma_ep.c
    matches:
      - {text: '[cn041:7312 :0:7312] cma_ep.c:84 process_vm_readv(pid=7313 length=8192) returned -1: No such process', host: cn041}
    misses: 'process_vm_readv(pid=7313 length=8192) returned 8192'

  - id: ucx.copy-bad-address
    class: process
    pattern: 'process_vm_(?:readv|writev)\(.*(?:returned -1|failed): Bad address'
    set: {fate: aborted, why: a bad buffer address}
    meaning: A copy between two ranks of one node ran outside a buffer, and UCX aborted.
    advice: Check that the buffers are as large as the counts say, and that none is freed while in use or lies on a GPU.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/sm/scopy/cma/cma_ep.c
    matches:
      - {text: '[cn041:7312 :0:7312] cma_ep.c:84 process_vm_readv(pid=7313 length=8192) returned -1: Bad address', host: cn041}
    misses: 'process_vm_readv(pid=7313 length=8192) returned 8192'

  - id: ucx.copy-denied
    class: setup
    pattern: 'process_vm_(?:readv|writev)\(.*(?:returned -1|failed): Operation not permitted'
    meaning: Ranks of one node may not read the memory of each other, as happens across containers.
    advice: Allow ptrace, or set UCX_TLS=^cma.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/sm/scopy/cma/cma_ep.c
    matches:
      - {text: '[cn041:7312 :0:7312] cma_ep.c:84 process_vm_readv(pid=7313 length=8192) returned -1: Operation not permitted', host: cn041}
    misses: 'process_vm_readv(pid=7313 length=8192) returned 8192'
