title: HCOLL
source: https://github.com/open-mpi/ompi/blob/v5.0.x/ompi/mca/coll/hcoll/coll_hcoll_module.c

headers:
  - id: header.hcoll
    pattern: '\[(?<host>%{host}):(?<pid>\d+)(?:\]\[|:)[\w./-]+\.c:\d+(?::\w+)?\]'
    matches:
      - {text: '[cn041:7312][coll_ml_module.c:90:ml_init] COLL-ML x', host: cn041}
      - {text: '[cn041:7312:hcoll_mcast.c:90:init] x', pid: 7312}

rules:
  - id: hcoll.no-libnuma
    class: none
    pattern: '\[LOG_CAT_SBGP\] (?:Failed to dlopen )?libnuma\.so'
    meaning: HCOLL found no libnuma, and groups ranks by socket without it.
    matches: '[LOG_CAT_SBGP] Failed to dlopen libnuma.so.'
    misses: '[LOG_CAT_SBGP] Failed to create a subgroup'

  - id: hcoll.init-failed
    class: setup
    effect: harmless
    pattern: 'Hcol library init failed'
    meaning: HCOLL could not start, and Open MPI uses other collectives.
    advice: Read the lines before it. Or turn HCOLL off with coll_hcoll_enable=0.
    matches:
      - {text: '[cn041:07312] Error: coll_hcoll_module.c:90 - mca_coll_hcoll_comm_query() Hcol library init failed', host: cn041}
    misses: 'Hcol library init done'

  - id: hcoll.no-device
    class: setup
    effect: harmless
    pattern: 'You must specify a valid HCA device'
    meaning: HCOLL found no InfiniBand device to use.
    advice: Set HCOLL_MAIN_IB. Or turn HCOLL off with coll_hcoll_enable=0.
    matches: '[LOG_CAT_ML] You must specify a valid HCA device by setting:'
    misses: '-x HCOLL_MAIN_IB=<dev_name:port>'

  - id: hcoll.no-component
    class: setup
    effect: harmless
    pattern: 'component \w+ is not available but requested in hierarchy|ml_discover_hierarchy exited with error'
    meaning: HCOLL could not load one of its components, often because libmpi was opened with dlopen.
    advice: Preload libmpi. Or turn HCOLL off with coll_hcoll_enable=0.
    matches: '[LOG_CAT_ML] component ucx_p2p is not available but requested in hierarchy: basesmuma,ucx_p2p'
    misses: '[LOG_CAT_ML] component ucx_p2p is available'

  - id: hcoll.transfer-failed
    class: transport
    generic: true
    pattern: '\[LOG_CAT_\w+\].*?(?:send|recv|allreduce|allgather|bcast|barrier|[Rr]equest)\b.{0,40}(?:failed|error)'
    meaning: A message that HCOLL sent for a collective failed.
    advice: Read the UCX error before it.
    matches: '[LOG_CAT_COMMPATTERNS] irecv failed in comm_allgather_pml at iterations 2'
    misses: '[LOG_CAT_P2P] allreduce radix 4'

  - id: hcoll.error
    class: setup
    effect: harmless
    generic: true
    pattern: '(?:\[LOG_CAT_\w+\]|COLL-ML|coll_hcoll_module\.c:\d+ - )(?=.*?(?i:fail|error|unable|cannot|could ?n.t|not (?:found|available)))%{verbs-fields}'
    codes: errno
    meaning: HCOLL could not set up a device, a multicast group or a buffer.
    advice: Try HCOLL_ENABLE_MCAST=0. Or turn HCOLL off with coll_hcoll_enable=0.
    matches:
      - {text: '[LOG_CAT_MCAST] Failed to create multicast QP on mlx5_0', device: mlx5_0}
    misses: '[LOG_CAT_ML] using device mlx5_0'
