title: NVSHMEM, rocSHMEM and OpenSHMEM
source: https://github.com/NVIDIA/nvshmem/tree/devel/src/modules/transport

terms:
  # NVSHMEM writes the place and the text apart, so ranks tear each other's lines.
  shmem-status: '(?:non-zero status: -?(?:7|(?<code>\d+))\b:? )?'

rules:
  - id: shmem.nvshmem-register
    class: resource
    pattern:
      - '%{shmem-status}(?<!")(?:Error registering memory region: (?<code2>%{errno})?|mem registration failed(?=\.? Reason|$)'
      - '|transport get memhandle failed|Unable to register memory (?:handle|for IBGDA))'
    codes: errno
    meaning: The NIC could not register NVSHMEM's heap or a buffer.
    advice: Check the locked-memory limit and GPUDirect support, or try NVSHMEM_DISABLE_CUDA_VMM=1.
    matches: {text: 'libfabric.cpp:500: non-zero status: -14 Error registering memory region: Bad address', code: EFAULT}
    misses: '"Error registering memory region: %s\n",'

  - id: shmem.nvshmem-completion
    class: transport
    pattern: 'ibv_poll_cq failed, status: (?<code>\d+)'
    codes: verbs-status
    meaning: A transfer of NVSHMEM's verbs transport completed with an error.
    advice: Look for a rank that died just before, then at the path between the NICs.
    matches: {text: 'ibrc.cpp:960: non-zero status: 12 ibv_poll_cq failed, status: 12', code: IBV_WC_RETRY_EXC_ERR}
    misses: '"ibv_poll_cq failed, status: %d\n", wc.status);'

  - id: shmem.nvshmem-transfer
    class: transport
    pattern:
      - '(?<!")(?:CQ reported error \(-?(?<code>\d+)\)|Error in (?:libfabric|quiet) operation \(-?(?<code2>\d+)\)|Error progressing CQ \(-?\d'
      - '|Nonzero error count progressing EP \d|Max amount of libfabric retries reached|Received an error when trying to post an? (?:RMA|AMO|signal))'
    codes: errno
    meaning: libfabric could not post or complete one of NVSHMEM's transfers.
    advice: Look for a rank that died just before, and run with FI_LOG_LEVEL=warn.
    matches: {text: 'WARN: CQ reported error (5): Input/output error', code: EIO}
    misses: '"CQ reported error (%d): %s\n"'

  - id: shmem.nvshmem-connect
    class: setup
    pattern:
      - 'non-zero status: (?<code2>\d+) ibv_modify_qp |%{shmem-status}(?<!")Error in mlx5dv_devx_obj_modify for \w+ with syndrome (?<syndrome>\p{XDigit}+)'
      - '|(?<!")(?:ibgda_\w+ failed on (?:RC|DCI|DCT) #\d|connect EPS failed|nvshmem setup connections failed)'
    codes: errno
    meaning: NVSHMEM could not connect its queue pairs.
    advice: Limit NVSHMEM_HCA_LIST to NICs that reach each other, and check the GID index and traffic class.
    matches:
      - {text: 'ibrc.cpp:420: non-zero status: 101 ibv_modify_qp failed', code: ENETUNREACH}
      - {text: 'ibgda.cpp:1390: non-zero status: 121 Error in mlx5dv_devx_obj_modify for INIT2RTR_QP with syndrome 1a2b3c', syndrome: 1a2b3c}
    misses: '"connect EPS failed \n");'

  - id: shmem.nvshmem-transport-skipped
    class: setup
    effect: harmless
    pattern: '(?<!")init failed for (?:transport: (?!P2P)|remote transport)'
    meaning: NVSHMEM could not start one network transport, and tries the others.
    advice: It matters only between nodes. Run with NVSHMEM_DEBUG=INFO to see why, and check NVSHMEM_REMOTE_TRANSPORT.
    source: https://github.com/NVIDIA/nvshmem/blob/devel/src/host/transport/transport.cpp
    matches: 'transport.cpp:nvshmemi_transport_init:280: init failed for transport: IBGDA'
    misses: 'transport.cpp:nvshmemi_transport_init:90: init failed for transport: P2P'

  - id: shmem.nvshmem-no-transport
    class: setup
    pattern:
      - '(?<!")(?:Unable to initialize any transports|No providers matched fi_getinfo query'
      - '|building transport map failed|Peer GPU \d+ is not accessible, exiting)'
    meaning: NVSHMEM could not start a network transport, or has none that reaches a peer.
    advice: Check NVSHMEM_REMOTE_TRANSPORT, the peer-memory module and, for IBGDA, the GPU driver's options.
    source: https://github.com/NVIDIA/nvshmem/blob/devel/src/host/transport/transport.cpp
    matches: 'transport.cpp:nvshmemi_transport_init:290: Unable to initialize any transports. returning error.'
    misses: 'transport.cpp:nvshmemi_transport_init:90: init failed for transport: P2P'

  - id: shmem.sandia-location
    class: none
    generic: true
    opens: sandia-error
    pattern: '(?:ERROR|WARN): +\S*transport_(?:ofi|ucx)\.[ch]:\d+: \w+$'
    meaning: The first line of a message from Sandia OpenSHMEM's transport.
    source: https://github.com/Sandia-OpenSHMEM/SOS/blob/main/src/shmem_internal.h
    matches:
      - text: |
          [0003] ERROR: transport_ofi.h:500: shmem_transport_put_quiet
          [0003]        Operations completed in error (2)
        rank: 3
        line: 1
    misses: '[0003] DEBUG: transport_ofi.c:1500: query_for_fabric'

  - id: shmem.sandia-transfer
    class: transport
    joins: sandia-error
    ends: true
    pattern: '^(?:Operations completed in error \(\d|Operation retry limit exceeded \(\d|Error reading from CQ \(-?\d)'
    meaning: Sandia OpenSHMEM's transfers failed, or could not be posted.
    advice: Look for a rank that died just before, and run with FI_LOG_LEVEL=warn.
    source: https://github.com/Sandia-OpenSHMEM/SOS/blob/main/src/transport_ofi.h
    matches: {text: '[0003]        Operation retry limit exceeded (1073741824)', rank: 3}
    misses: '3 operations completed in error'

  - id: shmem.sandia-no-fabric
    class: setup
    joins: sandia-error
    ends: true
    pattern: '(?<!")OFI transport(?: did not find any valid fabric services|, no valid fabric)'
    meaning: No libfabric provider fits what Sandia OpenSHMEM asked for.
    advice: Compare SHMEM_OFI_PROVIDER and SHMEM_OFI_DOMAIN with fi_info.
    source: https://github.com/Sandia-OpenSHMEM/SOS/blob/main/src/transport_ofi.c
    matches: {text: '[0003]        OFI transport did not find any valid fabric services (provider=cxi)', rank: 3}
    misses: '[0003]        OFI provider: cxi, fabric: cxi, domain: cxi0'

  - id: shmem.rocshmem-register
    class: resource
    pattern: 'Error: (?<call>ibv_reg_\w+)[^:]*: [^:]*\((?<code>\d+)\) at RocSHMEM::'
    codes: errno
    meaning: The NIC could not register rocSHMEM's heap.
    advice: Check the locked-memory limit, and that the NIC's driver supports GPU memory.
    source: https://github.com/ROCm/rocSHMEM/blob/0f398853e915fb293a34e661d10d793b7dfc90ae/src/util.hpp
    matches: {text: 'Error: ibv_reg_mr: Bad address (14) at RocSHMEM::src/gda/backend_gda.cpp:700', code: EFAULT}
    misses: 'Error: ibv_dereg_mr: Device or resource busy (16) at RocSHMEM::src/gda/backend_gda.cpp:710'

  - id: shmem.rocshmem-verbs
    class: setup
    generic: true
    pattern: 'Error: (?<call>(?:ibv|mlx5dv|bnxt_re|ionic)_\w+)[^:]*: [^:]*\((?<code>\d+)\) at RocSHMEM::'
    codes: errno
    meaning: A verbs call failed while rocSHMEM set its queues up.
    advice: Check the NIC's firmware and driver against rocSHMEM's requirements, and that the NICs reach each other.
    source: https://github.com/ROCm/rocSHMEM/blob/0f398853e915fb293a34e661d10d793b7dfc90ae/src/util.hpp
    matches: {text: 'Error: ibv_modify_qp (RTR): Connection timed out (110) at RocSHMEM::src/gda/backend_gda.cpp:900', code: ETIMEDOUT}
    misses: 'Error: hipMalloc(&p, n): out of memory (2) at RocSHMEM::src/memory/heap.cpp:30'

  - id: shmem.sandia-completion
    class: transport
    generic: true
    joins: sandia-error
    ends: true
    pattern: '^(?:Error in operation: |OFI error -?\d+: |UCX error -?\d+: )(?<code>%{errno}|[A-Z][A-Z_]{4,})?'
    codes: errno
    meaning: A transfer of Sandia OpenSHMEM completed with an error.
    advice: Look for a rank that died just before, and run with FI_LOG_LEVEL=warn.
    source: https://github.com/Sandia-OpenSHMEM/SOS/blob/main/src/transport_ofi.h
    matches:
      - text: |
          [0003] ERROR: transport_ofi.h:400: shmem_transport_ofi_drain_cq
          [0003]        Error in operation: UNDELIVERABLE
        code: UNDELIVERABLE
    misses: 'Retrying. Error in operation: none'

  - id: shmem.sandia-setup
    class: setup
    generic: true
    joins: sandia-error
    ends: true
    pattern:
      - '^(?:fabric initialization|domain initialization|(?:AV|ep|STX context|\w+_cntr) creation|cq_open|av insert|fi_enable on endpoint'
      - '|context bind/enable endpoint|OFI MR registration|target (?:memory|endpoint|MR|CNTR)[\w ()]{0,30}) failed(?:.*?(?<code>%{errno}))?'
    codes: errno
    meaning: Sandia OpenSHMEM could not open or register a libfabric object.
    advice: Run with SHMEM_DEBUG=1 and FI_LOG_LEVEL=warn.
    source: https://github.com/Sandia-OpenSHMEM/SOS/blob/main/src/transport_ofi.c
    matches:
      - text: |
          [0003] WARN:  transport_ofi.c:1200: allocate_fabric_resources
          [0003]        domain initialization failed
        rank: 3
    misses: '[0003]        STXs disabled, ignoring request for automatic STX management'

  - id: shmem.nvshmem-progress-error
    class: transport
    generic: true
    pattern: '\d: non-zero status: -?\d+:? .{0,40}?(?:progress_(?:send|recv) failed|check_poll failed|ibv_post_\w+ failed|transport \d+ progress)'
    meaning: NVSHMEM's proxy thread could not move data.
    advice: Find the completion error before it.
    matches: 'ibrc.cpp:1100: non-zero status: 7 progress_send failed, outstanding_count: 12'
    misses: 'ibrc.cpp:1100: non-zero status: 7 ep_create failed'

  - id: shmem.nvshmem-transport-error
    class: setup
    generic: true
    pattern:
      - '(?:ibrc|ibgda|ibdevx|libfabric|ucx|transport_\w+_common)\.cpp:\d+: (?:non-zero status: -?(?:7|(?<code>\d+))\b|NULL value)'
      - '(?!.*(?:cu[A-Z]|cuda|destroy|close|dereg|get_device_list))'
    codes: errno
    meaning: One of NVSHMEM's network transports could not set a device or a queue up.
    advice: Run with NVSHMEM_DEBUG=INFO, and check NVSHMEM_HCA_LIST.
    matches: {text: 'src/modules/transport/ibgda/ibgda.cpp:2200: NULL value Unable to create ah.', code: ''}
    misses: 'src/host/mem/mem_heap.cpp:900: non-zero status: 2 cuMemCreate failed'

  - id: shmem.cray-network-error
    class: setup
    generic: true
    pattern: 'LIBSMA ERROR.{0,200}?(?:\bOFI\b|\bfi_\w+|\bNICs?\b|SHMEM_OFI_|libfabric)(?:.*?(?<code>%{errno}))?'
    codes: errno
    meaning: Cray OpenSHMEMX reported an error about libfabric or the NICs.
    advice: Compare the SHMEM_OFI settings with the NICs that fi_info lists on the node.
    source: https://cray-openshmemx.readthedocs.io/en/latest/intro_shmem.html
    matches: {text: 'LIBSMA ERROR: no NIC fits SHMEM_OFI_NIC_POLICY', class: setup}
    misses: 'LIBSMA ERROR: could not read /proc/cpuinfo'
