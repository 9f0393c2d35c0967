title: UCC
source: https://github.com/openucx/ucc/blob/master/src/core/ucc_context.c

terms:
  ucc-error: '(?:UCC  ERROR|UCC ERROR|(?:TL_UCP|TL_SHARP|TL_MLX5|TL_NCCL|CL_BASIC|CL_HIER) +ERROR)'

rules:
  - id: ucc.gpu-call
    class: none
    generic: true
    pattern: '\b(?:(?:tl|mc|ec)_(?:cuda|rocm|cpu)\w*|ucc_[me]c)\.(?:c|cu|h):\d+ +(?:UCC|TL_CUDA|cuda|rocm) '
    meaning: A failure of GPU memory or of copies inside one node. No fabric is involved.
    source: https://github.com/openucx/ucc/blob/master/src/components/tl/cuda/tl_cuda_cache.c
    matches: '[1741064767.250000] [cn041:7312 :0] mc_cuda.c:90 UCC  ERROR failed to allocate 4096 bytes'
    misses: '[1741064767.250000] [cn041:7312 :0] tl_ucp_context.c:90 UCC  ERROR failed to init ucp context'

  - id: ucc.version
    class: version
    effect: harmless
    pattern: 'UCC version is incompatible'
    meaning: The loaded UCC is older than the one that the caller was built against.
    advice: Check which libucc is loaded.
    source: https://github.com/openucx/ucc/blob/master/src/core/ucc_lib.c
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] ucc_team.c:90 UCC  ERROR UCC version is incompatible, required: 1.3, actual: 1.1.0', host: cn041}
    misses: 'UCC version is 1.3'

  - id: ucc.timeout
    class: transport
    pattern: 'timeout [\d.e+-]+ sec\.? has expired on '
    meaning: A collective did not finish in time.
    advice: Find the rank that did not enter it, or a UCX error on another node.
    source: https://github.com/openucx/ucc/blob/master/src/schedule/ucc_schedule.h
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] ucc_team.c:90 UCC  WARN timeout 300 sec. has expired on req 0x2a10, seq_num 9', host: cn041}
    misses: 'timeout 300 sec. is set on req 0x2a10'

  - id: ucc.open-mpi-setup
    class: setup
    effect: harmless
    pattern: '(?:mca_coll_ucc_\w+\(\) |coll_ucc_module\.c:\d+ - \w+\(\) ).*(?:failed|doesn.t support)'
    meaning: Open MPI could not set UCC up, and uses other collectives.
    advice: Read the UCC error before it, or set coll_ucc_enable=0.
    source: https://github.com/open-mpi/ompi/blob/v5.0.x/ompi/mca/coll/ucc/coll_ucc_module.c
    matches:
      - {text: '[cn041:07312] Error: coll_ucc_module.c:90 - mca_coll_ucc_init_ctx() UCC context create failed', host: cn041}
    misses: 'coll_ucc_module.c:90 - mca_coll_ucc_init_ctx() initialized ucc context'

  - id: ucc.exhausted
    class: resource
    generic: true
    pattern: '%{ucc-error}(?=.*?(?:failed to allocate|Out of memory|whole id space is occupied))'
    meaning: UCC ran out of memory or team ids.
    advice: Check the memory of the node, and whether the program leaks communicators.
    source: https://github.com/openucx/ucc/blob/master/src/core/ucc_team.c
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] ucc_team.c:90 UCC  ERROR failed to allocate 4096 bytes for ucc team', host: cn041}
    misses: '[1741064767.250000] [cn041:7312 :0] ucc_team.c:90 UCC  ERROR no CL teams were created'

  - id: ucc.setup-error
    class: setup
    effect: harmless
    generic: true
    pattern: '%{ucc-error}(?=.*?(?i:creat|init|config|open|query|connect error|support))%{verbs-any-device}%{ucx-any-status}'
    codes: ucx-status
    meaning: UCC could not set up a context, a team or a collective.
    advice: Read the UCX or SHARP error before it, and check UCC_TLS.
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ucc_team.c:90 TL_UCP  ERROR ucp returned connect error: Destination is unreachable'
        code: UCS_ERR_UNREACHABLE
    misses: '[1741064767.250000] [cn041:7312 :0] ucc_team.c:90 UCC  DEBUG creating team'

  - id: ucc.error
    class: transport
    generic: true
    pattern: '%{ucc-error}%{verbs-any-device}%{ucx-any-status}'
    codes: ucx-status
    meaning: A collective failed.
    advice: Look for a UCX error or a dead rank just before.
    source: https://github.com/openucx/ucc/blob/master/src/components/tl/ucp/tl_ucp_coll.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ucc_team.c:90 TL_UCP  ERROR failure in recv completion Endpoint timeout'
        host: cn041
        code: UCS_ERR_ENDPOINT_TIMEOUT
    misses: 'UCC_LOG_LEVEL=ERROR'
