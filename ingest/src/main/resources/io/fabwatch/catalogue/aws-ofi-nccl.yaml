title: NCCL over libfabric (aws-ofi-nccl, aws-ofi-rccl)
source: https://github.com/aws/aws-ofi-nccl/tree/master/src

terms:
  aws-ofi-errno: '(?:.*?\b(?:RC|rc)[:=]? ?-?(?<code>\d+)|.*?(?<code2>%{errno}))?'
  aws-ofi-failure: '(?=.*(?:[Ff]ail|[Ee]rror|ERROR|Unable|Could ?n|Cannot|Unexpected|Invalid|Wrong))'

rules:
  - id: aws-ofi.cassini-completion
    class: transport
    joins: nccl-error
    ends: true
    pattern: 'completed with error(?:\. RC: -?\d+\.(?: Flags: \d+\.)? Error: (?:-?\d+ \()?|: err: .*? strerror: )(?<code>[A-Z][A-Z_]{4,})\b'
    codes: cassini
    meaning: The Slingshot NIC completed a transfer with an error.
    advice: Look for a rank that died just before, then at the NICs and links of both ends.
    matches:
      - {text: 'nid000012:3:4 [0] ofi_process_cq:196 NCCL WARN NET/OFI Request 0x14a0 completed with error. RC: 5. Error: 26 (PTLTE_NOT_FOUND). Completed length: 0', host: nid000012, code: PTLTE_NOT_FOUND}
      - {text: 'NET/OFI Request 0x14a0 completed with error. RC: 5. Error: UNDELIVERABLE. Completed length: 0', code: UNDELIVERABLE}
    misses: 'NET/OFI Request 0x14a0 completed with error. RC: 5. Error: unknown error. Completed length: 0'

  - id: aws-ofi.completion
    class: transport
    joins: nccl-error
    ends: true
    pattern:
      - '(?:NET/OFI .{0,80}? completed? with error|completed with error(?=\. RC: -?\d))(?:(?:\. RC|: err): -?(?<code>\d+))?'
      - '(?:.*?Peer EFA addr: \w+://\[(?<peer>[^\]]+)\])?'
    codes: errno
    meaning: libfabric completed a transfer with an error.
    advice: Look for a rank that died just before. FI_LOG_LEVEL=warn shows the provider's reason. On EFA, check the security group.
    matches:
      - {text: 'gpu07:3:4 [0] ofi_process_cq:196 NCCL WARN NET/OFI Request 0x14a0 completed with error. RC: 107. Error: unknown error', host: gpu07, code: ENOTCONN}
      - 'NET/OFI Fatal: rx buffer recv completed with error'
    misses: 'Job 17 completed with error'

  - id: aws-ofi.register-memory
    class: resource
    joins: nccl-error
    ends: true
    pattern: 'NET/OFI (?:CM: )?(?:(?:Unable to|Could not|Couldn''t|Failed to) (?:register|enable MR|bind MR)|.{0,40}registration failed|fi_mr_\w+ )%{aws-ofi-errno}'
    codes: errno
    meaning: libfabric could not register a buffer with the NIC.
    advice: Check the locked-memory limit, and that libfabric supports this GPU runtime. Type 2 is GPU memory.
    matches: {text: 'NET/OFI Unable to register memory (type = 2) for device 0. RC: -14, Error: Bad address', code: EFAULT, device: ''}
    misses: 'NET/OFI Unable to de-register memory. RC: -22, Error: Invalid argument'

  - id: aws-ofi.old-libfabric
    class: version
    effect: harmless
    joins: nccl-error
    ends: true
    pattern: 'NET/OFI .{0,40}requires (?:at least libfabric|GDRCopy) '
    meaning: The plugin needs a newer libfabric or GDRCopy than the one loaded.
    advice: Load the version that the plugin was built with.
    matches: 'NET/OFI EFA provider requires at least libfabric version 1.22.0.'
    misses: 'NET/OFI Using Libfabric version 1.22'

  - id: aws-ofi.no-provider
    class: setup
    effect: slow
    joins: nccl-error
    ends: true
    pattern:
      - 'NET/OFI (?:Could(?:n''t| not) find any optimal provider|Only EFA provider is supported|No (?:eligible providers|viable endpoint)'
      - '|Unable to find (?:provider|a protocol)|aws-ofi-[nr]ccl initialization failed)'
    meaning: The plugin found no usable libfabric provider. Unless NCCL_NET forbids it, NCCL falls back to sockets, which are far slower.
    advice: Run fi_info in the job's environment, and check FI_PROVIDER and that the job can see the NICs.
    matches: {text: 'gpu07:3:4 [0] nccl_net_ofi_init:139 NCCL WARN NET/OFI aws-ofi-nccl initialization failed', host: gpu07}
    misses: 'NET/OFI Selected Provider is efa (found 4 nics)'

  - id: aws-ofi.open-failed
    class: setup
    joins: nccl-error
    ends: true
    pattern:
      - 'NET/OFI (?:Couldn''t (?:open|create|allocate|bind|enable) |Creating new endpoint|Unable to insert remote address'
      - '|Unexpected number of (?:remote )?rails|Wrong number of NICs)%{aws-ofi-errno}'
    codes: errno
    meaning: The plugin could not open a libfabric domain, queue or endpoint, or address a peer.
    advice: Run with FI_LOG_LEVEL=warn. Check that all nodes have the same NICs. On EFA, the security group must allow all traffic to and from itself. On Slingshot, check that the step has a VNI.
    matches:
      - {text: "NET/OFI Couldn't open a fabric access domain. RC: -38, ERROR: Function not implemented", code: ENOSYS}
      - {text: "NET/OFI Couldn't enable endpoint. RC: -12, ERROR: Cannot allocate memory", class: resource}
    misses: "NET/OFI Couldn't set FI_OPT_EFA_WRITE_IN_ORDER_ALIGNED_128_BYTES. RC: -95"

  - id: aws-ofi.no-requests
    class: resource
    generic: true
    pattern: 'NET/OFI (?:Can not support more than \d|(?:Unable|Failed) to allocate|Unable to get NCCL OFI request|No .{0,30}available\b)'
    meaning: The plugin ran out of requests, keys or memory.
    advice: Check the node's memory, and use fewer communicators.
    matches: 'NET/OFI Can not support more than 128 inflight requests'
    misses: 'NET/OFI Allocating 4 rails'

  - id: aws-ofi.transfer-warning
    class: transport
    generic: true
    pattern:
      - '(?:WARN |^)NET/OFI (?!.*(?:[Tt]opology|IN_ORDER|init))%{aws-ofi-failure}'
      - '(?=.*(?:\b[Ss]end\b|\bpost|fi_(?:t?send|t?recv|read|write|cq_read)|complet|message|remote write))%{aws-ofi-errno}'
    codes: errno
    meaning: The plugin could not post or complete a transfer.
    advice: Run with FI_LOG_LEVEL=warn, and look for a rank that died just before.
    matches: {text: 'gpu07:3:4 [0] post_rdma_write:5100 NCCL WARN NET/OFI fi_writedata failed; RC: -113, Error: No route to host', code: EHOSTUNREACH}
    misses: 'NCCL WARN NET/OFI Failed to write topology to NCCL topology file. ERROR: No space left on device'

  - id: aws-ofi.setup-warning
    class: setup
    effect: harmless
    generic: true
    pattern:
      - '(?:WARN |^)NET/OFI (?!.*(?i:topology|IN_ORDER|gdrcopy|tuner|CUDA (?:dev|dri|run)|\bcu(?:da)?(?-i:[A-Z])|property|link (?:speed|width)'
      - '|cleanup|destr[ou]|finaliz|de-?register|ncclGetVersion))%{aws-ofi-failure}%{aws-ofi-errno}'
    codes: errno
    meaning: The plugin could not set a device or a connection up.
    advice: Run with NCCL_DEBUG=INFO and FI_LOG_LEVEL=warn.
    matches: {text: 'gpu07:3:4 [0] get_ofi_provider:500 NCCL WARN NET/OFI OFI call failed with RC -61, No data available', code: ENODATA}
    misses:
      - 'NCCL WARN NET/OFI Failed to initialize GDRCopy: Could not open device'
      - 'NET/OFI Using transport protocol RDMA'
