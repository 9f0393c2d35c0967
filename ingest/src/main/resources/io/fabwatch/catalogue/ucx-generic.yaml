title: UCX, uncatalogued errors
source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/core/ucp_worker.c

rules:
  - id: ucx.exhausted
    class: resource
    generic: true
    pattern:
      - '(?:%{ucx-error}|%{ucx-warning}(?! +munmap))(?=.*?(?:Cannot allocate memory|[Oo]ut of memory|No space left|Too many open files|[Ff]ailed to allocate|ulimit'
      - '|[Tt]oo many |[Nn]ot enough |limit was reached|exceeded .{0,30}limit|maximal number|unable to get a buffer))%{verbs-fields}'
    codes: errno
    meaning: UCX ran out of memory, descriptors or table entries.
    advice: Check the limit that the line names inside the job, and the space in /dev/shm.
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] mpool.c:90 UCX  ERROR Failed to allocate memory pool (name=rc_recv_desc) chunk: Out of memory'
        host: cn041
    misses: '[1741064767.250000] [cn041:7312 :0] mpool.c:90 UCX  WARN object 0x7f00 was not returned to mpool ucp_requests'

  - id: ucx.peer-error
    class: transport
    generic: true
    pattern:
      - '(?:%{ucx-error}|UCX  ?DIAG|UCX\w*(?:Error|Exception)\b)'
      - '(?=.*?(?<code>Endpoint timeout|Operation timed out|Operation rejected by remote peer|Endpoint is not connected))%{verbs-any-device}%{verbs-any-peer}'
    codes: ucx-status
    meaning: An operation failed because its endpoint had.
    advice: Look for an earlier completion error, or for a rank that died.
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] flush.c:90 UCX  ERROR req 0x7f00: error during flush: Endpoint timeout'
        code: UCS_ERR_ENDPOINT_TIMEOUT
    misses: '[1741064767.250000] [cn041:7312 :0] flush.c:90 UCX  DIAG req 0x7f00: flush completed'

  - id: ucx.transfer-error
    class: transport
    generic: true
    pattern:
      - '%{ucx-error}(?=.*?(?:Connection (?:reset|refused|timed out)|Broken pipe|No route to host|keepalive|connection establishment'
      - '|connection retries|error during flush|will not be handled|was not handled))%{verbs-fields}'
    codes: errno
    meaning: A connection of UCX broke, or could not be made.
    advice: Look for a rank that died just before, then at the route to the peer.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/tcp/tcp_cm.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] tcp_cm.c:90 UCX  ERROR tcp_ep 0x2a10: reached maximum number of connection retries (25)'
        host: cn041
    misses: '[1741064767.250000] [cn041:7312 :0] sock.c:90 UCX  ERROR bind(fd=9 addr=0.0.0.0:80) failed: Permission denied'

  - id: ucx.setup-error
    class: setup
    generic: true
    pattern:
      - '%{ucx-error}(?=.*?(?i:open|creat|init|query|bind|listen|attach|invalid|support|unreachable|no such|not found|permi|config|pars|alloc'
      - '|modify|ioctl|shmget|shmat|unpack|select|address|gid|pkey|enable|empty|specif|sysfs|/sys/|must be|option|cards detected|no devices?|not available))%{verbs-fields}'
    codes: errno
    meaning: UCX could not set up a device, an interface or an endpoint.
    advice: Rerun with UCX_LOG_LEVEL=diag, and compare "ucx_info -d" between nodes.
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ucp_worker.c:90 UCX  ERROR uct_iface_open(ud_verbs/mlx5_3:1) failed: Input/output error'
        device: mlx5_3
      - {text: '[1741064767.250000] [cn041:7312 :0] ib_dev.c:90 MXM  ERROR There are no Mellanox cards detected.', host: cn041}
      - {text: 'ib_device.c:90 UCX  ERROR ibv_query_port(dev=mlx5_an1 port=1) failed', device: mlx5_an1}
    misses: '[1741064767.250000] [cn041:7312 :0] parser.c:90 UCX  WARN unused env variable: UCX_DIR'

  - id: ucx.error
    class: transport
    generic: true
    pattern: '%{ucx-error}%{verbs-fields}'
    codes: errno
    meaning: UCX reported an error.
    advice: Rerun with UCX_LOG_LEVEL=diag, and compare "ucx_info -d" between nodes.
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] wireup.c:90 UCX  ERROR failed to send wireup: Input/output error', host: cn041}
    misses: 'UCX_LOG_LEVEL=ERROR'

  - id: ucx.setup-warning
    class: setup
    effect: harmless
    generic: true
    pattern: '%{ucx-warning}(?=.*?(?:[Ff]ailed to (?:open|query|create|load|find)|ibv_(?:open|query|create|alloc)\w+\(.*failed|[Ii]nvalid (?:gid|configuration)|Failed to initialize))%{verbs-fields}'
    codes: errno
    meaning: UCX could not use a device or a module, and goes on without it.
    advice: Rerun with UCX_LOG_LEVEL=diag, and compare "ucx_info -d" between nodes.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_md.c
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] ib_md.c:90 UCX  WARN ibv_open_device(mlx5_1) failed: Permission denied', device: mlx5_1}
    misses: '[1741064767.250000] [cn041:7312 :0] tag_match.c:90 UCX  WARN unexpected tag-receive descriptor 0x7f00 was not matched'

  - id: ucx.fatal
    class: transport
    generic: true
    pattern:
      - '(?:\[%{host}:\d+ *:\w+(?::\d+)? *\] +\w+\.(?:c|h|inl):\d+ +|:\d+ +UCX +|\b(?:ucp|uct|ud|rc|dc|ib)_\w+\.c:\d+ +)'
      - '(?:Fatal: |FATAL: |Assertion `)%{verbs-fields}'
    codes: errno
    set: {reach: local}
    meaning: UCX aborted the process on a failure that it cannot recover from.
    advice: Look for a UCX error from the same process, which may print later. With none, try a newer UCX.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/ud/base/ud_ep.c
    matches:
      - {text: '[cn041:7312 :0:7312] rc_ep.c:90 Assertion `ep->fc.fc_wnd > 0'' failed', host: cn041}
    misses: 'solver: mesh.c:90: main: Assertion `n > 0'' failed.'

  - id: ucx.connection-warning
    class: transport
    effect: harmless
    generic: true
    codes: errno
    pattern:
      - '%{ucx-warning}(?=.*?(?:failed to connect|was unsuccessful|request to \S+ rejected|failed to complete \d|flow-control check failed'
      - '|unexpected (?:RDMACM|async) event|modify qp \S+ to state \d+ failed|ibv_get_async_event\(\) failed))%{verbs-fields}'
    meaning: UCX warned that a connection could not be made or kept.
    advice: Look for an earlier error on the peer.
    source: https://github.com/openucx/ucx/blob/v1.6.1/src/uct/ib/rdmacm/rdmacm_iface.c
    matches:
      - {text: '[1741064767.000001] [cn041:7312 :0] rdmacm_iface.c:90 UCX  WARN  rdmacm connection request to 10.1.0.8:4000 rejected, id 0x1', host: cn041, peer: 10.1.0.8}
    misses: '[1741064767.000001] [cn041:7312 :0] ucp_worker.c:90 UCX  WARN  worker 0x1: 2 endpoints were not destroyed'

  - id: ucx.error-callback
    class: transport
    generic: true
    codes: ucx-status
    pattern: 'error handling callback was invoked with status -\d+ \((?<code>%{ucx-status})?'
    meaning: UCX told the program that one of its endpoints failed.
    advice: Look for a UCX error on this host, or for the death of the peer.
    source: https://github.com/openucx/ucx/blob/master/examples/ucp_client_server.c
    matches:
      - {text: 'error handling callback was invoked with status -25 (Connection reset by remote peer)', code: UCS_ERR_CONNECTION_RESET}
    misses: 'error handling callback was installed'
