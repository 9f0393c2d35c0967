title: libibverbs, its providers and perftest
source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/init.c

terms:
  # The start of a line that is not source code, build output or debug logging.
  verbs-log-line:
    - '^(?!case |(?:\}? ?else )?if ?\(|return |#define|#include|//|/\*|\* |\.[BI]\w? |checking |configure:|-- (?:Looking|Performing) )'
    - '(?!nvme nvme\d+: (?!.*(?i:rdma))|\{ |#if|raise |self\.|<< )(?!.*(?:&&|\|\|)$)(?!.*?(?:" <<|<< "|\bwill (?:be returned|fail)\b|\*\*IBV_|\.IBV_))'
    - '(?!\[?(?:IBV|RDMA_CM)_\w+\]?\s*[=,](?! (?:error|status):? -?\d)|"[^"]*"(?:,|$))(?!.*(?:[;{\\]|\*/)$)'
    - '(?!.*?(?:\w\(\(?"|printf ?\(|%[sdm]\b|:\d+:\d+: (?:error|warning|note)|undefined reference|\b(?:DEBUG|TRACE)\b|<(?:info|debug)>|NCCL INFO))'

boundaries:
  - id: boundary.libibverbs
    pattern: '(?<=[a-z)])libibverbs: '
    matches:
      - {text: 'first linelibibverbs: second', rest: 'libibverbs: second'}

rules:
  - id: verbs.kernel-abi
    class: version
    effect: harmless
    pattern: '(?:does not support the kernel ABI of \d+|kernel ABI version \d+ doesn.t match library version)(?:.* for device (?:\S*/)?(?<device>[\w-]+))?'
    meaning: The user-space verbs provider and the kernel driver speak different ABI versions.
    advice: Install rdma-core or the vendor provider that matches the kernel module, in containers too.
    matches:
      - text: 'libibverbs: Warning: Driver irdma does not support the kernel ABI of 7 (supports 5 to 5) for device /sys/class/infiniband/irdma1'
        device: irdma1
    misses: 'libibverbs: kernel ABI version 6'

  - id: verbs.provider-version
    class: version
    effect: harmless
    pattern: 'couldn.t load driver ''[^'']*'': .*(?:IBVERBS_|undefined symbol|version .* not found)'
    meaning: A verbs provider was built for another libibverbs.
    advice: Do not mix the providers of the host with the libibverbs of a container or of another OFED.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/dynamic_driver.c
    matches: 'libibverbs: Warning: couldn''t load driver ''mlx5'': /usr/lib64/libmlx5.so: undefined symbol: verbs_register_driver_25'
    misses: 'libibverbs: Warning: couldn''t load driver ''mlx5''.'

  - id: verbs.provider-not-loaded
    class: setup
    effect: harmless
    pattern: 'libibverbs: Warning: couldn.t (?:load driver|open config directory|read config)'
    meaning: libibverbs could not load a provider or its list of providers. Harmless if the node has no such adapter.
    advice: Install the provider package, or remove its stale file from /etc/libibverbs.d.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/dynamic_driver.c
    matches: 'libibverbs: Warning: couldn''t load driver ''libqedr-rdmav34.so'': libqedr-rdmav34.so: cannot open shared object file'
    misses: 'modprobe: couldn''t load driver nouveau'

  - id: verbs.no-provider
    class: setup
    effect: harmless
    pattern: 'no userspace device-specific driver found for'
    meaning: The kernel has an RDMA device for which no user-space provider is installed.
    advice: Install the provider for this adapter (ibverbs-providers or libibverbs).
    matches: 'libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs2'
    misses: 'userspace device-specific driver found for uverbs2'

  - id: verbs.memlock-low
    class: resource
    effect: harmless
    pattern: 'RLIMIT_MEMLOCK is (?<limit>\d+) bytes'
    meaning: The locked-memory limit is too low to register buffers.
    advice: Set memlock to unlimited for slurmd or the container runtime, from which jobs inherit it.
    matches:
      - {text: 'libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.', limit: 32768}
    misses: 'RLIMIT_MEMLOCK is unlimited'

  - id: verbs.comp-mask
    class: version
    pattern: 'ibv_\w+: invalid comp_mask'
    meaning: The caller was built against other MLNX_OFED headers than the installed library.
    advice: Rebuild the MPI or UCX against the installed OFED.
    source: https://github.com/open-mpi/ompi/issues/5810
    matches:
      - {text: 'ibv_exp_query_device: invalid comp_mask !!! (comp_mask = 0x7f00aa00 valid_mask = 0x1)', class: version}
    misses: 'ibv_exp_query_device: comp_mask = 0x1'

  - id: verbs.symbol-version
    class: version
    generic: true
    pattern: '(?:version [`''"]?(?:IBVERBS_|RDMACM_|MLX5_1)[\w.]+[''"]? not (?:found|defined)|undefined symbol: (?:ibv_|mlx5dv_|efadv_)\w+)'
    meaning: The installed verbs library is older than the one that the program was built against.
    advice: Use the same rdma-core or OFED to build and to run.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/dynamic_driver.c
    matches: './solver: /lib64/libibverbs.so.1: version `IBVERBS_1.8'' not found (required by libuct_ib.so.0)'
    misses: '0000000000011f20 T ibv_reg_mr@@IBVERBS_1.1'

  - id: verbs.neighbour
    class: setup
    pattern: 'libibverbs: (?:resolver: |Neigh resolution process failed)'
    meaning: RoCE could not resolve the address of a peer to a MAC address.
    advice: Check the IP address, netmask and routes of the RoCE interface, and ping the peer through it.
    source: https://github.com/openucx/ucx/issues/3826
    matches: 'libibverbs: resolver: Neighbour doesn''t have a hw addr'
    misses: 'systemd: resolver: started'

  - id: verbs.error-completion
    class: transport
    pattern: 'mlx5: (?<host>%{host}): got completion with error'
    meaning: The mlx5 provider dumped a failed completion.
    advice: The status is the last byte of the second word in the fourth row; 15 is retry exceeded. The calling library usually names it next.
    source: https://github.com/linux-rdma/rdma-core/blob/master/providers/mlx5/cq.c
    matches:
      - {text: 'mlx5: cn041: got completion with error:', host: cn041}
    misses: 'mlx5: cn041: got completion'

  - id: verbs.qp-operation
    class: transport
    pattern: 'local QP operation err \(QPN'
    set: {code: IBV_WC_LOC_QP_OP_ERR, reach: local}
    meaning: An mlx4 or mthca adapter rejected a work request.
    advice: Look up the vendor syndrome, and check that library, driver and firmware belong together.
    source: https://github.com/linux-rdma/rdma-core/blob/master/providers/mlx4/cq.c
    matches:
      - {text: 'mlx4: local QP operation err (QPN 0004a1, WQE index 20000, vendor syndrome 6f, opcode = 5e)', code: IBV_WC_LOC_QP_OP_ERR}
    misses: 'local QP operation done (QPN 0004a1)'

  - id: verbs.perftest-completion
    class: transport
    opens: verbs-perftest
    pattern: 'Completion with error at (?:client|server)'
    meaning: A perftest transfer failed.
    advice: The next line has the status.
    source: https://github.com/linux-rdma/perftest/blob/master/src/perftest_resources.h
    matches:
      - {text: 'Completion with error at client', last_line: 1}
    misses: 'Completion with success at client'

  - id: verbs.failed-status
    class: transport
    joins: verbs-perftest
    ends: true
    pattern: 'Failed status[ -](?:(?<code>\d+): |[A-Za-z ]+ \((?<code2>\d+)\):? (?:for )?)wr_id'
    codes: verbs-status
    meaning: A work request of perftest or a pingpong example completed with an error.
    advice: Act on the status.
    source: https://github.com/linux-rdma/perftest/blob/master/src/perftest_resources.h
    matches:
      - text: |
          Completion with error at client
          Failed status 12: wr_id 0 syndrom 0x81
        code: IBV_WC_RETRY_EXC_ERR
        line: 1
        last_line: 2
      - {text: 'Failed status remote access error (10) for wr_id 2', code: IBV_WC_REM_ACCESS_ERR}
    misses: 'Failed status 12: job 4'

  - id: verbs.port-down
    class: link
    pattern: 'Port number \d+ state is (?:Down|Init|Armed)'
    meaning: perftest found the port not active.
    advice: Down means the cable or switch port; Init means that no subnet manager has configured it.
    source: https://github.com/linux-rdma/perftest/blob/master/src/perftest_communication.c
    matches: 'Port number 1 state is Down'
    misses: 'Port number 1 state is Active'

  - id: verbs.no-device
    class: setup
    generic: true
    pattern:
      - '%{verbs-log-line}.*?(?:No IB devices found|Failed to get IB devices list|IB device (?<device>\S+) not found|Did not detect devices'
      - '|Unable to find the Infiniband/RoCE device|No RDMA devices? (?:found|were detected))'
    set: {lacks: nic}
    meaning: The program sees no RDMA device, or not the one asked for.
    advice: Run ibv_devinfo there. Check that the modules are loaded and that a container has /dev/infiniband.
    source: https://github.com/linux-rdma/perftest/blob/master/src/perftest_resources.c
    matches:
      - {text: 'IB device mlx5_7 not found', device: mlx5_7}
      - {text: 'Failed to get IB devices list: Function not implemented'}
    misses: 'printf("No IB devices found");'

  - id: verbs.perftest-connect
    class: setup
    generic: true
    pattern: '%{verbs-log-line}.*?(?:Unable to Connect the HCA.s through the link|Unable to perform rdma_(?:client|server) function|Unable to init the socket connection|Unable to open file descriptor for socket connection|Couldn.t connect to \S+:18515|Couldn.t (?:read|send) (?:remote|local) address|Unable to (?:read|write) (?:from|to) socket/rdma_cm|Failed to exchange data between server and clients)'
    meaning: perftest could not connect its two ends.
    advice: Start the server first, with the same version and options. On RoCE, check the GID index.
    source: https://github.com/linux-rdma/perftest/blob/master/src/write_bw.c
    matches: 'Unable to Connect the HCA''s through the link'
    misses: 'Waiting for client to connect'

  - id: verbs.library-message
    class: setup
    effect: harmless
    generic: true
    pattern: 'libibverbs: (?:Fatal: |Warning: couldn.t |GRH is mandatory)%{verbs-any-device}'
    meaning: libibverbs could not set itself or a device up.
    advice: Check that the RDMA modules are loaded and that rdma-core matches them.
    matches: 'libibverbs: Fatal: couldn''t read uverbs ABI version.'
    misses: 'libibverbs: 48.0-1'
