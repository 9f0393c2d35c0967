title: MVAPICH
source: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/ibv_channel_manager.c

terms:
  mvapich-channel: ':mpi_rank_\d+\]\[\w+\] |ch3/channels/(?:mrail|common)/\S+\.c:\d+: '
  mvapich-rank: ':mpi_rank_\d+\]\[\w+\] |^Abort: |ch3/channels/(?:mrail|common)/\S+\.c[: ]\d+[:\]] '

headers:
  - id: header.mvapich
    pattern: '\[(?<host>%{host}):(?:mpi_rank_(?<rank>\d+)|mpispawn_\d+)\]\['
    matches:
      - {text: '[n12.site.org:mpi_rank_7][handle_cqe] x', host: n12.site.org, rank: 7}
      - {text: '[n12:mpispawn_1][readline] x', host: n12, rank: ''}

boundaries:
  - id: boundary.mvapich
    pattern: '\[%{host}:mpi_rank_\d+\]\['
    matches:
      - {text: 'step 7[n12:mpi_rank_7][handle_cqe] x', rank: 7}

rules:
  - id: mvapich.descriptor-error
    class: transport
    opens: mvapich-completion
    pattern: '(?:Send|Recv) desc error in msg (?:to|from) (?<peerRank>\d+)|\[(?<rank>\d+)(?:->|<-)(?<peerRank2>\d+)\] (?:send|recv) desc error'
    meaning: A transfer with another rank completed with an error.
    advice: See whether that rank died, then check the ports of both nodes.
    matches:
      - {text: '[n12:mpi_rank_7][handle_cqe] Send desc error in msg to 30, wc_opcode=0', host: n12, rank: 7, peer_rank: 30}
      - {text: '[7->30] send desc error, wc_opcode=0', rank: 7, peer_rank: 30}
    misses: '[n12:mpi_rank_7][handle_cqe] Send desc posted to 30'

  - id: mvapich.completion-status
    class: transport
    joins: mvapich-completion
    codes: verbs-status
    pattern: 'Msg from (?<peerRank>\d+): wc\.status=(?<code>\d+)'
    meaning: A transfer with another rank completed with an error.
    advice: See whether that rank died, then check the ports of both nodes.
    matches:
      - {text: '[n12:mpi_rank_7][handle_cqe] Msg from 30: wc.status=10, wc.wr_id=0x7000, wc.opcode=0', code: IBV_WC_REM_ACCESS_ERR}
    misses: 'Msg from 30: hello'

  - id: mvapich.completion
    class: transport
    joins: mvapich-completion
    ends: true
    codes: verbs-status
    pattern: '(?:\[(?<host>%{host}):(?<rank>\d+)\] )?Got completion with error,? (?:code=)?(?<code>\w+), (?:vendor )?code=\w+(?:, dest rank=(?<peerRank>\d+))?'
    meaning: A transfer with another rank completed with an error, and MVAPICH aborted.
    advice: For exceeded retries, see whether that rank died, then check the ports of both nodes.
    matches:
      - text: |
          [n12:mpi_rank_7][handle_cqe] Send desc error in msg to 30, wc_opcode=0
          [n12:mpi_rank_7][handle_cqe] Msg from 30: wc.status=12, wc.wr_id=0x7000, wc.opcode=0
          [n12:mpi_rank_7][handle_cqe] ibv_channel_manager.c:500: [] Got completion with error 12, vendor code=0x81, dest rank=30
        line: 1
        last_line: 3
        code: IBV_WC_RETRY_EXC_ERR
        peer_rank: 30
    misses: 'NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129'

  - id: mvapich.port-event
    class: link
    pattern: 'Got FATAL event (?:(?<event>[\w ]+?) on port \d|(?<event2>8|10|local catastrophic error)\b)'
    meaning: The adapter failed, or its port went down.
    advice: Read the node's kernel log and check the cable.
    matches:
      - {text: '[n12:mpi_rank_7][async_thread] ibv_channel_manager.c:1200: Got FATAL event port error on port 1', host: n12}
    misses: '[n12:mpi_rank_7][async_thread] ibv_channel_manager.c:1200: Got FATAL event 3'

  - id: mvapich.queue-event
    class: transport
    pattern: 'Got FATAL event (?<event>[\w ]+?)(?= on | at line |$)'
    meaning: The adapter put one of the rank's queues into the error state.
    advice: Look for a completion error from the rank at the other end, and for buffers freed while in use.
    matches:
      - {text: '[n12:mpi_rank_7][async_thread] ibv_channel_manager.c:1200: Got FATAL event 3', event: 3}
    misses: '[n12:mpi_rank_7][async_thread] Got unknown event 17 ... continuing ...'

  - id: mvapich.registration
    class: resource
    pattern: 'Cannot (?:re)?register vbuf region|(?:vbuf pool|VBUF region) allocation failed|unable to malloc vbufs DMA buffer'
    source: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/vbuf.c
    meaning: MVAPICH could not allocate or pin its communication buffers.
    advice: Make the locked-memory limit unlimited inside the job, and check the node's free memory.
    matches: '[vbuf.c 400] Cannot register vbuf region'
    misses: 'MV2_VBUF_TOTAL_SIZE : 16384'

  - id: mvapich.connect-failed
    class: transport
    codes: errno
    pattern: 'RDMA CM (?:Address|Connect|Unreachable|Route) error: rdma cma event \d+, error -?(?<code>\d+)|UD reliability error\. Exceeded max retries'
    source: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/common/src/rdma_cm/rdma_cm.c
    meaning: A peer did not answer a connection request or a datagram.
    advice: Check that its port is up and, for RDMA CM, that its IPoIB address answers.
    matches:
      - {text: '[n12:mpi_rank_3][ib_cma_event_handler] RDMA CM Address error: rdma cma event 1, error -110', host: n12, code: ETIMEDOUT}
    misses: '[n12:mpi_rank_3][ib_cma_event_handler] RDMA CM established'

  - id: mvapich.create-queue
    class: resource
    joins: mpich-stack
    ends: true
    pattern: '(?:%{mpich-frame}|^)cannot create cq|%{mpich-frame}(?:Failed to create qp|Error creating SRQ)'
    source: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
    meaning: MVAPICH could not create a queue, nearly always for want of locked memory.
    advice: Make the locked-memory limit unlimited inside the job.
    matches: 'rdma_iba_hca_init(1000)....: cannot create cq'
    misses: 'if it cannot create cq, it retries'

  - id: mvapich.no-adapter
    class: setup
    joins: mpich-stack
    ends: true
    pattern:
      - '(?:%{mpich-frame}|%{mvapich-rank}(?:\S+ )?)(?:No IB device found|Failed to open (?:the )?HCA|No (?:active )?HCAs found on the system'
      - '|The HCA \((?<device>\w+)\) the user requested|Can.t find PKEY INDEX|rdma_open_hca)'
    source: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
    set: {lacks: nic}
    meaning: MVAPICH found no usable InfiniBand adapter.
    advice: Check ibstat on the node, and MV2_IBA_HCA. For RoCE, set MV2_USE_RoCE=1.
    matches:
      - 'rdma_open_hca(500).........: No IB device found'
      - {text: '[n12:mpi_rank_7][rdma_open_hca] The HCA (mlx5_3) the user requested for is not available on the system', device: mlx5_3}
    misses: '[n12:mpi_rank_7][rdma_open_hca] No IP enabled device found. Disabling rdma_cm multicast'

  - id: mvapich.start-failed
    class: setup
    joins: mpich-stack
    ends: true
    codes: errno
    pattern:
      - '\b(?:rdma_(?:iba|cm|setup|open|get|ring|find)|cm_(?:qp|init)|MPIDI_CH3I_(?:RDMA_init|CM_Init|RDMA_CM_Init)|psm_doinit)\w*+%{mpich-frame}'
      - '(?=(?i:fail|cannot|can.t|could|error|unable|not enough|requested|attributes|psm\w+ failed))(?:.*?(?<code>%{errno}))?'
    source: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
    meaning: MVAPICH could not open the adapter or set up its queues.
    advice: Check the port with ibv_devinfo, and the locked-memory limit inside the job.
    matches:
      - 'rdma_iba_hca_init(90).....: Failed to allocate pd number 0'
    misses: 'rdma_iba_hca_init(90).....:'

  - id: mvapich.signal
    class: process
    set: {fate: crashed}
    pattern: '\[error_sighandler\] Caught error: [\w ]++(?:\(signal (?<signal>\d+)\))?'
    source: https://github.com/kumattau/mvapich2
    meaning: The rank crashed.
    advice: Rerun with MV2_DEBUG_SHOW_BACKTRACE=1, and debug the application at that place.
    matches:
      - {text: '[n12:mpi_rank_7][error_sighandler] Caught error: Segmentation fault (signal 11)', host: n12, rank: 7, signal: 11}
    misses: '[n12:mpi_rank_7][print_backtrace]   0: libmpi.so.12(error_sighandler+0x59)'

  - id: mvapich.rank-crashed
    class: process
    set: {fate: crashed}
    pattern: '\[child_handler\] MPI process \(rank: (?<rank>\d+), pid: (?<pid>\d+)\) terminated with signal (?<signal>4|7|8|11)\b'
    source: https://github.com/kumattau/mvapich2
    meaning: mpispawn saw a rank of its node crash.
    advice: Debug that rank.
    matches:
      - {text: '[n12:mpispawn_1][child_handler] MPI process (rank: 7, pid: 4242) terminated with signal 11 -> abort job', host: n12, rank: 7}
    misses: '[n12:mpispawn_1][child_handler] MPI process (rank: 7, pid: 4242) terminated with signal 2 -> abort job'

  - id: mvapich.rank-killed
    class: process
    set: {fate: killed}
    pattern: '\[child_handler\] MPI process \(rank: (?<rank>\d+), pid: (?<pid>\d+)\) terminated with signal (?<signal>9)\b'
    source: https://github.com/kumattau/mvapich2
    meaning: A rank got SIGKILL, often from the kernel for want of memory.
    advice: Look for the OOM killer in that node's kernel log.
    matches:
      - {text: '[n12:mpispawn_1][child_handler] MPI process (rank: 7, pid: 4242) terminated with signal 9 -> abort job', rank: 7}
    misses: '[n12:mpispawn_1][child_handler] MPI process (rank: 7, pid: 4242) stopped with signal 19'

  - id: mvapich.rank-ended
    class: launcher
    set: {fate: exited}
    pattern:
      - '\[child_handler\] MPI process \(rank: (?<rank>\d+), pid: (?<pid>\d+)\) (?:exited with status (?<exit>[1-9]\d*)|terminated with signal (?<signal>\d+))'
      - '|\[mtpmi_processops\] Error while reading PMI socket|\[readline\] Unexpected End-Of-File on file descriptor'
    source: https://github.com/kumattau/mvapich2
    meaning: mpispawn saw a rank of its node end before MPI_Finalize.
    advice: Read what that rank printed last.
    matches:
      - {text: '[n12:mpispawn_1][child_handler] MPI process (rank: 7, pid: 4242) exited with status 252', rank: 7, exit: 252}
    misses: '[n12:mpispawn_1][child_handler] MPI process (rank: 7, pid: 4242) exited with status 0'

  - id: mvapich.notice
    class: none
    generic: true
    pattern: '%{mvapich-rank}(?:\[?(?:Warning|WARNING|Performance Impact Warning)\b|Failed to automatically detect|.*(?:Disabling|Proceeding without|Falling back))'
    source: https://github.com/kumattau/mvapich2/tree/master/src/mpid/ch3/channels
    meaning: MVAPICH does without a tuning or an optional feature, and carries on.
    matches:
      - '[n12:mpi_rank_0][mv2_get_arch_hca_type] Failed to automatically detect the HCA architecture.'
    misses: '[n12:mpi_rank_0][cm_qp_conn_create] Failed to create qp'

  - id: mvapich.verbs-error
    class: setup
    generic: true
    codes: errno
    pattern:
      - '%{mvapich-rank}(?=.*?(?:(?:Fail(?:ed)? to|Could not|Couldn.t|Cannot|Error) (?:creat|modify|open|get|query|alloc|request)\w* .{0,12}?(?:QP|qp|SRQ|CQ|AH|HCA|port)|rdma_\w+ (?:error|failed)|Local rdma_cm address))'
      - '(?:.*?(?<code>%{errno}))?'
    source: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
    meaning: MVAPICH could not set up a queue or a connection.
    advice: Check the port with ibstat, and the locked-memory limit inside the job.
    matches:
      - {text: '[n12:mpi_rank_7][cm_qp_move_to_rtr] cm.c:1400: Failed to modify QP to RTR: Invalid argument (22)', code: EINVAL, rank: 7}
    misses: '[n12:mpi_rank_7][rdma_param_handle_heterogeneity] All nodes have the same HCA'

  - id: mvapich.memory-error
    class: resource
    generic: true
    pattern: '%{mvapich-channel}(?!.*(?:cuda|CUDA))(?=.*?(?:vbuf (?:DMA|struct|control)|vbuf_(?:pool|region)|No free vbufs|VBUF alloc failure|(?:[Dd]e|re)regist\w+ fail|Can.t register|to allocate resources|rndv buf allocation))'
    meaning: MVAPICH could not allocate or pin its network buffers.
    advice: Check free memory and the locked-memory limit.
    matches:
      - {text: '[n40:mpi_rank_3][allocate_vbuf_region] src/mpid/ch3/channels/mrail/src/gen2/vbuf.c:90: Unable to allocate vbuf structs', rank: 3}
    misses: '[n40:mpi_rank_3][init_vbuf_lock] vbuf pool ready'

  - id: mvapich.transfer-error
    class: transport
    generic: true
    pattern: '%{mvapich-channel}(?=.*?(?:Error in (?:UD|polling|posting)|error completion|(?:Fail|Failed) to (?:post|get cq)|_ud_(?:packet|msg) failed|(?:re|ud )send failed|ibv_post_\w+ err|PSM error handler|Failed status \d))'
    meaning: MVAPICH could not send, receive or poll on the adapter.
    advice: Look for a rank that died, then at the port of the node.
    matches:
      - {text: '[n40:mpi_rank_3][cm_timeout_handler] src/mpid/ch3/channels/common/src/cm/cm.c:90: cm_send_ud_msg failed', host: n40}
    misses: '[n40:mpi_rank_3][cm_timeout_handler] src/mpid/ch3/channels/common/src/cm/cm.c:90: gethostname filed'

  - id: mvapich.wrong-adapter
    class: setup
    effect: harmless
    generic: true
    pattern: '%{mvapich-rank}.*?(?:HCA (?<device>\w+) either does not exist|HCA not found on the system|QLogic IB cards or Intel Omni-Path detected|mismatch in number of rails)'
    meaning: The adapters of the node do not fit this build of MVAPICH or its settings.
    advice: Compare MV2_IBA_HCA with ibstat, and use the PSM build on Omni-Path.
    matches:
      - {text: '[n40:mpi_rank_3][rdma_open_hca] HCA mlx5_4 either does not exist on this machine or is deemed unusable', device: mlx5_4}
    misses: '[n40:mpi_rank_3][rdma_open_hca] HCA mlx5_4 selected'
