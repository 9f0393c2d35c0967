title: Programs that call libibverbs
source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/init.c

terms:
  # What follows the name of a call that failed.
  verbs-failed:
    - '(?:\([^()]*+\))?[''"`]?:?(?: \S+){0,4}? \(?(?i:fail|error\b|err=|returned (?:-|NULL|[1-9])|errno)'
    - '|(?:\(\))?: %{errno}'
  verbs-failed-to: '(?i:fail(?:ed|ure)?|error|unable|cannot|could ?n.t)(?: to| on| in| from| at| calling| call)*:? [''"`]?'
  verbs-register-call: '(?:ibv_reg_|ibv_exp_reg_|ibv_cmd_reg_|ibv_rereg_|mlx5dv_devx_umem_reg)\w*+'
  verbs-transfer-call: '(?:ibv_post_|ibv_poll_|ibv_wr_complete|ibv_get_cq_event|ibv_req_notify)\w*+'
  verbs-setup-call: '(?:ibv_create_|ibv_open_|ibv_alloc_|ibv_query_|ibv_modify_|ibv_get_device|ibv_cmd_|ibv_exp_|mlx5dv_)\w*+'

rules:
  - id: verbs.completion-status
    class: transport
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?<code>IBV_WC_\w+_ERR\b|transport retry counter exceeded|RNR retry counter exceeded|Work Request Flushed Error'
      - '|remote invalid request error|local protection error|local QP operation error))%{verbs-any-device}%{verbs-any-peer}'
    codes: verbs-status
    meaning: A work request completed with an error.
    advice: Act on the status, and look for the first such error in the job.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/enum_strs.c
    matches:
      - text: 'store: slice failed (local_nic: mlx5_2, peer_nic: 10.4.0.9:7000@mlx5_3): transport retry counter exceeded'
        code: IBV_WC_RETRY_EXC_ERR
        device: mlx5_2
        peer: 10.4.0.9
      - {text: 'ERROR: send 17: IBV_WC_REM_ACCESS_ERR', code: IBV_WC_REM_ACCESS_ERR}
    misses:
      - {text: 'case IBV_WC_RETRY_EXC_ERR:'}
      - {text: 'IBV_WC_RETRY_EXC_ERR = 12,'}

  # These phrases also occur outside RDMA, so they need a word of it nearby.
  - id: verbs.completion-phrase
    class: transport
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?\b(?i:wc|cqe?|completion|wr_id|rdma|qp)\b)(?=.*?(?<code>remote access error|remote operation error|local length error'
      - '|local access error|bad response error|response timeout error|memory management operation error))%{verbs-any-device}%{verbs-any-peer}'
    codes: verbs-status
    meaning: A work request completed with an error.
    advice: Act on the status, and look for the first such error in the job.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/enum_strs.c
    matches:
      - {text: 'poll: completion for wr_id 9 failed: remote operation error', code: IBV_WC_REM_OP_ERR}
    misses: 'vpn: remote access error'

  - id: verbs.completion-number
    class: transport
    generic: true
    pattern: '%{verbs-log-line}.*?(?:cq completion failed status |got bad completion with status: |Error on CQ 0x.*? status: \(|(?:\b(?:[Bb]ad|[Ff]ailed|[Ee]rror)\b.{0,40}?\b(?:wc|WC|cqe|CQE|[Ww]ork completion)[ ._]status|\b(?:wc|WC|cqe|CQE) (?:error|failed)\W{1,3}status|ibv_poll_cq\(\): bad status)[ :=]{1,3}(?=0x0*[1-9a-f]|[1-9])|[Ww]ork completion (?:error|failed)\b\D{0,30})(?<code>0x\w+|\d+)?'
    codes: verbs-status
    meaning: A work request completed with an error.
    advice: Act on the status, and look for the first such error in the job.
    source: https://github.com/linux-rdma/rdma-core/blob/master/librdmacm/examples/rping.c
    matches:
      - {text: 'cq completion failed status 13', code: IBV_WC_RNR_RETRY_EXC_ERR}
      - {text: 'Error on CQ 0x2a10, request 0x2b20, type SEND, status: (13): RNR retry', code: IBV_WC_RNR_RETRY_EXC_ERR}
    misses: 'cq completion status 0'

  - id: verbs.async-event
    class: transport
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?<code>IBV_EVENT_(?:\w+_ERR|\w+_FATAL)\b|local catastrophic error|local work queue catastrophic error'
      - '|local access violation work queue error|invalid request local work queue error|(?<=[Aa]sync event:? )port error))%{verbs-any-device}'
    codes: verbs-event
    meaning: The adapter reported a fault outside any work request.
    advice: Read the kernel log of the reporter.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/enum_strs.c
    matches:
      - {text: 'mlx5_1: event_type IBV_EVENT_PORT_ERR (10), port 1', code: IBV_EVENT_PORT_ERR, device: mlx5_1, class: link}
    misses: 'event_type IBV_EVENT_PORT_ACTIVE (9), port 1'

  - id: verbs.register-failed
    class: resource
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?:%{verbs-failed-to}%{verbs-register-call}|(?<call>%{verbs-register-call})%{verbs-failed}))%{verbs-fields}'
    codes: errno
    meaning: Memory could not be registered with the adapter.
    advice: Check "ulimit -l" inside the job; it should be unlimited. Then check free memory on the node.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/verbs.c
    matches:
      - {text: 'pool.cc:88 ibv_reg_mr() failed on mlx5_0: Cannot allocate memory', code: ENOMEM, device: mlx5_0}
    misses:
      - {text: 'net.c:41:9: error: implicit declaration of ''ibv_reg_mr'' failed'}
      - {text: 'ibv_reg_mr took 12 ms'}

  - id: verbs.transfer-failed
    class: transport
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?:%{verbs-failed-to}%{verbs-transfer-call}|(?<call>%{verbs-transfer-call})%{verbs-failed}))%{verbs-fields}'
    codes: errno
    set: {reach: local}
    meaning: A request could not be posted, or a completion queue could not be read.
    advice: Look for an earlier error on the connection. ENOMEM means that the queue is full.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/verbs.c
    matches:
      - {text: 'ibv_post_send failed: Invalid argument', code: EINVAL}
    misses: 'ibv_post_send returned 0'

  - id: verbs.setup-failed
    class: setup
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?:%{verbs-failed-to}%{verbs-setup-call}|(?<call>%{verbs-setup-call})%{verbs-failed}))%{verbs-fields}'
    codes: errno
    meaning: A verbs object could not be opened, created or connected.
    advice: For ENOMEM check the locked-memory limit. For a timeout check the GID index and the route to the peer.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/verbs.c
    matches:
      - {text: 'create qp: failed on ibv_cmd_create_qp with 22', class: setup}
      - {text: 'ibv_create_cq: Cannot allocate memory', class: resource}
    misses:
      - {text: 'checking for ibv_create_cq... failed'}
      - {text: '#3 0x7f12 in ibv_open_device () from libibverbs.so.1'}

  - id: verbs.post-failed
    class: transport
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?:Couldn.t post (?:send|recv)\b|[Pp]oll (?:send |Receive )?CQ (?:failed|error)|Fail(?:ed)? to poll (?:CQ|cq)\b'
      - '|A completion with Error in run_))%{verbs-fields}'
    codes: errno
    meaning: A work request could not be posted, or its completion not read.
    advice: Look for an earlier error on the same queue pair, and compare its depth with the number of requests.
    source: https://github.com/linux-rdma/perftest/blob/master/src/perftest_resources.c
    matches: ['Couldn''t post send: qp 3 scnt=128', 'poll CQ failed -2']
    misses: 'Couldn''t post sender notice'

  - id: verbs.no-memory-region
    class: resource
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?:Couldn.t allocate MR|Couldn.t register MR|[Ff]ailed to create (?:MR|mr)|[Ff]ailed to register MR'
      - '|Failed to register memory 0x\w+(?=: %{errno}))\b)%{verbs-fields}'
    codes: errno
    meaning: Memory could not be registered with the adapter.
    advice: Check "ulimit -l" inside the job; it should be unlimited. Then check free memory on the node. GPU memory needs the peer-memory module or dma-buf.
    source: https://github.com/linux-rdma/perftest/blob/master/src/perftest_resources.c
    matches: 'Couldn''t allocate MR with error=14'
    misses: 'Couldn''t allocate MRI buffer'

  - id: verbs.no-queue
    class: setup
    generic: true
    pattern:
      - '%{verbs-log-line}(?=.*?(?:(?:Couldn.t create |[Ff]ailed to create |Unable to create |Couldn.t allocate )(?:QP|CQs?|SRQ|AH|PD|IB resources)\b'
      - '|(?:[Ff]ailed to|Could ?n.t|Cannot|Unable to) (?:create (?:a receiver CQ|rdma \w+ QP|ah\b|(?:\w+ )?completion (?:queue|channel)|queue pair)|(?i:modify qp))'
      - '|Failed to allocate (?:new protection domain|PD\b)|No available RNIC|ibverbs [\w ]{1,20} failed|Failed to query (?:port|GID) \d'
      - '|Couldn.t get context for (?:the device|%{verbs-device})|[Ff]ailed to open device %{verbs-device}))%{verbs-fields}'
    codes: errno
    meaning: A queue pair or another verbs object could not be created or connected.
    advice: Check the locked-memory limit and the queue sizes. A failure on the way to RTR points at the GID index or the route.
    source: https://github.com/linux-rdma/perftest/blob/master/src/perftest_resources.c
    matches:
      - {text: 'Failed to modify QP 311 to RTR'}
      - {text: 'Couldn''t create CQ'}
      - 'Failed to create completion queue: Invalid argument'
      - 'Could not modify QP to RTR'
    misses: 'Failed to create PDF'

  - id: verbs.retry-phrase
    class: transport
    generic: true
    set: {code: IBV_WC_RETRY_EXC_ERR, reach: unreachable}
    codes: verbs-status
    pattern: '%{verbs-log-line}(?=.*?(?:Transport [Rr]etry [Cc]ount(?:er)? [Ee]xceeded|\bRETRY_EXC_ERR\b|status RETRY EXCEEDED))%{verbs-any-device}%{verbs-any-peer}'
    meaning: A peer did not acknowledge a packet after every retry.
    advice: Check whether the peer died, then the links between the two.
    matches:
      - {text: 'Transport retry count exceeded on mlx5_2:1/IB', device: mlx5_2, code: IBV_WC_RETRY_EXC_ERR}
    misses: 'Transport retry count: 7'

  - id: verbs.mpt-failover
    class: transport
    effect: harmless
    pattern: 'MPT: rank (?<rank>\d+) dropping unexpected RC packet'
    meaning: HPE's MPT lost packets on an InfiniBand path and failed over.
    advice: Check the links between the two ranks' nodes.
    source: https://arc.ucar.edu/articles/485
    matches:
      - {text: 'MPT: rank 40 dropping unexpected RC packet from 7, presumed failover', rank: 40}
    misses: 'MPT: rank 40 using 2 IB devices'
