title: NCCL over InfiniBand and RoCE
source: https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/p2p.cc

terms:
  # Everything up to the status, in each wording since 2.3.
  nccl-completion:
    - 'Got completion (?=from peer |with error \d+, opcode)(?=(?:.{0,400}? hca (?<device>\w+))?)(?=(?:.{0,400}?vendor[ _]err[ =](?<vendorErr>\d+))?)'
    - '(?=(?:.{0,400}? tpRemoteRank=(?<peerRank>\d+))?)(?:from peer (?:(?<peer>[\w:][\w.:-]*+))?\S* )?with (?:error |status=(?:\w+\()?)'
  nccl-event: '(?:NET/IB ?: (?:(?<device>\w+):\d+ )?)?(?:Got (?:non-fatal )?async (?:error )?event ?|async fatal event[^:]{0,300}): '

codes:
  nccl-events:
    - {name: IBV_EVENT_CQ_ERR, aliases: CQ error}
    - {name: IBV_EVENT_QP_FATAL, aliases: local work queue catastrophic error}
    - {name: IBV_EVENT_QP_REQ_ERR, aliases: invalid request local work queue error}
    - {name: IBV_EVENT_QP_ACCESS_ERR, aliases: local access violation work queue error}
    - {name: IBV_EVENT_PATH_MIG_ERR, aliases: path migration request error}
    - {name: IBV_EVENT_SRQ_ERR, aliases: SRQ catastrophic error}
    - {name: IBV_EVENT_DEVICE_FATAL, aliases: local catastrophic error}
    - {name: IBV_EVENT_PORT_ERR, aliases: port error}

rules:
  - id: nccl-ib.retry-exceeded
    class: transport
    joins: nccl-error
    ends: true
    pattern: '%{nccl-completion}(?<code>12)\b'
    codes: verbs-status
    set: {reach: unreachable}
    meaning: The peer's NIC did not acknowledge a transfer, however often it was repeated.
    advice: Check that the peer is alive and its port up, then the path. NCCL_IB_TIMEOUT helps only if the path is lossy.
    matches:
      - {text: 'gpu07:3:4 [0] transport/net_ib.cc:789 NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129', host: gpu07, code: IBV_WC_RETRY_EXC_ERR, peer: ''}
      - {text: 'NET/IB : Got completion from peer 10.1.0.8<40112> with error 12, opcode 0, len 0, vendor err 129 (Recv)', peer: 10.1.0.8, vendor_err: 129}
      - {text: 'NET/IB: Got completion from peer gpu08<40112> with status=12 opcode=0 len=0 vendor err 129 (Send) hca mlx5_2', peer: gpu08, device: mlx5_2}
      - text: |
          [rank9]: torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, remote process exited or there was a network error, NCCL version 2.28.7
          [rank9]: ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.
          [rank9]: Last error:
          [rank9]: NET/IB: Got completion from peer 10.1.0.8<40112> with status=IBV_WC_RETRY_EXC_ERR(12) opcode=IBV_WC_SEND(0) vendor_err=129 hca mlx5_2
        line: 1
        last_line: 4
        rank: 9
        code: IBV_WC_RETRY_EXC_ERR
    misses: 'NET/IB : Got completion with error 1, opcode 12, len 12, vendor err 105'

  - id: nccl-ib.flushed
    class: transport
    joins: nccl-error
    ends: true
    pattern: '%{nccl-completion}(?<code>5)\b'
    codes: verbs-status
    meaning: A transfer was dropped because its connection had already failed.
    advice: Find the earlier completion error or port event, here or on the peer.
    matches: {text: 'NET/IB : Got completion from peer 10.1.0.8<40112> with status=5 opcode=0 len=0 vendor err 249 (Recv)', code: IBV_WC_WR_FLUSH_ERR}
    misses: 'NET/IB : Got completion with error 12, opcode 5, len 0, vendor err 129'

  - id: nccl-ib.local-error
    class: transport
    joins: nccl-error
    ends: true
    pattern: '%{nccl-completion}(?<code>[12468])\b'
    codes: verbs-status
    set: {reach: local}
    meaning: This node's NIC could not carry out a transfer, often because it cannot reach GPU memory.
    advice: Try NCCL_NET_GDR_LEVEL=0. If that works, check PCIe ACS, the IOMMU and the peer-memory module on this node.
    matches: {text: 'NET/IB : Got completion from peer 10.1.0.8<40112> with error 4, opcode 0, len 0, vendor err 81 (Send)', code: IBV_WC_LOC_PROT_ERR, reach: local}
    misses: 'NET/IB : Got completion with error 11, opcode 0, len 0, vendor err 137'

  - id: nccl-ib.completion-error
    class: transport
    joins: nccl-error
    ends: true
    pattern: '%{nccl-completion}(?<code>\d+)\b'
    codes: verbs-status
    meaning: A transfer completed with an error, in most cases one that the peer's NIC reported.
    advice: Read the peer's output and kernel log; a remote access or operation error mirrors a local error there.
    matches: {text: 'NET/IB/GIN: Got completion from peer 10.1.0.8<40112> with status=10 opcode=0 len=0 vendor err 136 (Send) hca mlx5_0', code: IBV_WC_REM_ACCESS_ERR}
    misses: 'Got completion with error 9, vendor code=0x8a, dest rank=3'

  - id: nccl-ib.port-event
    class: link
    joins: nccl-error
    ends: true
    pattern: '%{nccl-event}(?<code>port error|local catastrophic error)'
    codes: nccl-events
    meaning: A port of this node went down, or its NIC failed.
    advice: Check the node's kernel log, the cable and the switch port's counters.
    source: https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/common.cc
    matches:
      - {text: 'gpu07:3:4 [0] transport/net_ib.cc:203 NCCL WARN NET/IB : mlx5_3:1 Got non-fatal async event: port error(10)', host: gpu07, device: mlx5_3, code: IBV_EVENT_PORT_ERR}
      - {text: 'NET/IB : mlx5_3:1 async fatal event: local catastrophic error', code: IBV_EVENT_DEVICE_FATAL}
    misses: 'NET/IB : Got async event : port active'

  - id: nccl-ib.queue-event
    class: transport
    joins: nccl-error
    ends: true
    pattern: '%{nccl-event}(?<code>%{nccl-events})'
    codes: nccl-events
    set: {reach: local}
    meaning: The NIC put one of this rank's queues into the error state.
    advice: Look for a completion error on the peer. With GPUDirect, check PCIe ACS on this node.
    source: https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/common.cc
    matches: {text: 'NET/IB : mlx5_3:1 async fatal event on QP (0x7f10): local access violation work queue error', device: mlx5_3, code: IBV_EVENT_QP_ACCESS_ERR}
    misses: 'NET/IB : mlx5_3:1 Got async event : client reregistration'

  - id: nccl-ib.address-changed
    class: setup
    effect: harmless
    pattern: '%{nccl-event}(?:GID table|LID|P_Key) change|NET/IB : (?<device2>\w+):\d+ GID table changed'
    meaning: A port's addresses changed under a running job.
    advice: Find what reconfigured the interface or the subnet. Connections that used the old address will fail.
    source: https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/common.cc
    matches: {text: 'NET/IB : mlx5_3:1 GID table changed', device: mlx5_3}
    misses: 'NET/IB : Got async event : communication established'

  - id: nccl-ib.fatal-earlier
    class: transport
    joins: nccl-error
    ends: true
    pattern: 'communicator encountered a fatal error \(detected in \w'
    set: {reach: local}
    meaning: A connection was used after a fatal event on its NIC or queue.
    advice: Find the "async fatal event" that this node printed before.
    source: https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/common.cc
    matches: {text: 'communicator encountered a fatal error (detected in ncclIbTest)', reach: local}
    misses: 'communicator encountered a fatal error in user code'

  - id: nccl-ib.register-memory
    class: resource
    joins: nccl-error
    ends: true
    pattern: 'Call to (?<call>(?:ibv|mlx5dv)_reg_\w+) failed(?: with error (?<code>%{errno}))?|NET/IB : memory register : no MR available'
    codes: errno
    meaning: The NIC could not register a buffer.
    advice: Check ulimit -l inside the job. For GPU buffers, check the peer-memory module or DMA-BUF support.
    source: https://github.com/NVIDIA/nccl/blob/master/src/misc/ibvwrap.cc
    matches: {text: 'Call to ibv_reg_mr_iova2 failed with error Cannot allocate memory', call: ibv_reg_mr_iova2, code: ENOMEM}
    misses: 'Call to ibv_reg_mr succeeded'

  - id: nccl-ib.create-queue
    class: resource
    joins: nccl-error
    ends: true
    pattern: 'Call to (?<call>ibv_(?:create_(?:cq|qp)|alloc_pd)) failed(?: with error (?<code>Cannot allocate memory|Resource temporarily unavailable)|(?! with))'
    codes: errno
    meaning: The NIC could not allocate a queue, usually for lack of lockable memory.
    advice: Raise the locked-memory limit, and check it with ulimit -l inside the job.
    source: https://github.com/NVIDIA/nccl/blob/master/src/misc/ibvwrap.cc
    matches: {text: 'gpu07:3:3 [0] misc/ibvwrap.cu:250 WARN Call to ibv_create_cq failed', host: gpu07, call: ibv_create_cq}
    misses: {text: 'Call to ibv_create_qp failed with error Invalid argument', class: setup}

  - id: nccl-ib.connect-queue
    class: setup
    joins: nccl-error
    ends: true
    pattern:
      - 'Call to ibv_modify_qp failed(?: with (?:error |\d+ )(?<code>%{errno}))?(?:.*? on dev (?<device>\w+))?'
      - '(?:.*? remote GID (?<peer>%{address})(?<!::))?'
    codes: errno
    meaning: A queue pair could not be connected. On RoCE, a timeout means that the peer's address did not resolve.
    advice: Check NCCL_IB_GID_INDEX and that the two NICs can reach each other. If rails are separate, set NCCL_CROSS_NIC=0.
    source: https://github.com/NVIDIA/nccl/blob/master/src/misc/ibvwrap.cc
    matches:
      - text: 'Call to ibv_modify_qp failed with 110 Connection timed out, on dev mlx5_1:1, curr state INIT, next state RTR, local GID index 3, local GID ::ffff:10.2.0.7, remote GID ::ffff:10.3.0.8'
        code: ETIMEDOUT
        device: mlx5_1
        peer: '::ffff:10.3.0.8'
      - {text: 'Call to ibv_modify_qp failed with error No such device errno 19', code: ENODEV}
    misses: 'Call to ibv_modify_qp took 3 ms'

  - id: nccl-ib.post-failed
    class: transport
    joins: nccl-error
    ends: true
    pattern: '(?:Call to (?<call>ibv_poll_cq)\(\) returned -\d|(?<call2>ibv_post_(?:send|recv))\(\) failed with error (?<code>%{errno}))'
    codes: errno
    set: {reach: local}
    meaning: The NIC refused a work request, or its completion queue could not be read.
    advice: Check this node's kernel log for NIC errors.
    source: https://github.com/NVIDIA/nccl/blob/master/src/include/ibvwrap.h
    matches: {text: 'ibv_post_send() failed with error Invalid argument', code: EINVAL}
    misses: 'Call to ibv_poll_cq() returned 0'

  - id: nccl-ib.event-read-failed
    class: link
    pattern: 'Call to ibv_get_async_event failed'
    meaning: The NIC's events can no longer be read, which happens once the device is reset or removed.
    advice: Check this node's kernel log for NIC errors.
    source: https://github.com/NVIDIA/nccl/blob/master/src/misc/ibvwrap.cc
    matches: {text: 'gpu07:3:4 [0] misc/ibvwrap.cc:220 NCCL WARN Call to ibv_get_async_event failed', host: gpu07}
    misses: 'Call to ibv_get_device_list failed'

  - id: nccl-ib.device-skipped
    class: setup
    effect: harmless
    pattern: 'Call to (?<call>ibv_(?:open_device|query_device|query_port)) failed(?: with error (?<code>%{errno}))?'
    codes: errno
    meaning: NCCL could not open or query a NIC, and goes on with the others.
    advice: Run ibv_devinfo in the job's environment, and check access to /dev/infiniband.
    matches: {text: 'Call to ibv_open_device failed', call: ibv_open_device}
    misses: 'Call to ibv_alloc_pd failed'

  - id: nccl-ib.verbs-call
    class: setup
    joins: nccl-error
    ends: true
    pattern: 'Call to (?<call>(?:ibv|mlx5dv)_(?!fork_init|\w+_ece|get_data_direct|get_device_list)\w+) failed(?: with error (?<code>%{errno}))?'
    codes: errno
    meaning: A verbs call failed while NCCL opened or configured a NIC.
    advice: Run ibv_devinfo in the job's environment, and check access to /dev/infiniband.
    source: https://github.com/NVIDIA/nccl/blob/master/src/misc/ibvwrap.cc
    matches: {text: 'Call to ibv_query_gid failed', call: ibv_query_gid}
    misses: 'Call to ibv_set_ece failed with error Operation not supported errno 95'

  - id: nccl-ib.unusable-device
    class: setup
    effect: harmless
    joins: nccl-error
    ends: true
    pattern: 'NET/IB ?: (?:Unable to (?:open|query) (?:device (?<device>\w+)|port)|No IP interface found|(?:open|read) failed)|Failed to connect GDAKI QP: '
    meaning: NCCL could not use a NIC, or found no IP interface to set connections up over.
    advice: Check that the job sees the device and its GID table, or leave it out with NCCL_IB_HCA.
    source: https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/init.cc
    matches: {text: 'NET/IB : Unable to open device mlx5_4', device: mlx5_4}
    misses: 'NET/IB : No device found.'

  - id: nccl-ib.mixed-devices
    class: setup
    joins: nccl-error
    ends: true
    pattern:
      - 'NET/IB ?: (?:Remote \w+ device is incompatible with the local \[\d+\](?<device>\w+)|Attempted to (?:connect|merge) incompatible'
      - '|.{0,80}different (?:link_layer|number of devices))'
    meaning: Two NICs that NCCL paired differ in link layer or in their number of ports.
    advice: Select the same kind of NIC on every node with NCCL_IB_HCA.
    source: https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/connect.cc
    matches: {text: 'NET/IB : Remote RoCE device is incompatible with the local [0]mlx5_0:1/IB.', device: mlx5_0}
    misses: 'NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/RoCE'

  - id: nccl-ib.sharp
    class: setup
    effect: harmless
    pattern: 'SHARP group create: \w|NET/IB ?: SHARP coll init error|WARN (?:sharp_coll_caps_query|SHARP regmr) failed'
    meaning: The HPC-X plugin could not get a SHARP tree. NCCL goes on without in-network reduction.
    advice: Check that sharp_am runs and that no other job holds the tree.
    source: https://github.com/Mellanox/nccl-rdma-sharp-plugins/blob/master/src/sharp_plugin.c
    matches: {text: 'gpu07:3:4 [0] sharp_plugin.c:320 NCCL WARN NET/IB : SHARP coll init error: Cannot create SHARP job(-11)', host: gpu07}
    misses: 'NCCL WARN SHARP int8,uint8,bfloat16 Datatypes not supported'

  - id: nccl-ib.plugin-transfer
    class: transport
    pattern: 'WARN (?:SHARP \w+ failed|ucx_\w+: unable to|Unable to (?:send|receive) connect m|Send check requested returned error)'
    meaning: A SHARP or UCX transfer failed in the HPC-X plugin.
    advice: Read the SHARP or UCX lines before it. NCCL_NET_PLUGIN=none runs without the plugin.
    source: https://github.com/Mellanox/nccl-rdma-sharp-plugins/blob/master/src/ucx_plugin.c
    matches: {text: 'gpu07:3:4 [0] ucx_plugin.c:700 NCCL WARN ucx_isend: unable to send message (Endpoint timeout)', host: gpu07}
    misses: 'NCCL WARN SHARP: unsupported data type'

  - id: nccl-ib.plugin-setup
    class: setup
    effect: harmless
    generic: true
    pattern: 'WARN Failed(?:: UCX error| to (?:create (?:UCT|worker)|open iface))'
    meaning: The HPC-X plugin could not set UCX up.
    advice: Check UCX_TLS and UCX_NET_DEVICES, and read the UCX lines before this one.
    source: https://github.com/Mellanox/nccl-rdma-sharp-plugins/blob/master/src/ucx_plugin.c
    matches: {text: "gpu07:3:4 [0] ucx_plugin.c:310 NCCL WARN Failed: UCX error ucx_plugin.c:310 '-3' Input/output error", host: gpu07}
    misses: 'NCCL WARN Failed to open libibverbs.so[.1]'

  - id: nccl-ib.transfer-warning
    class: transport
    generic: true
    pattern:
      - 'NET/IB ?: (?:(?<device>\w+):\d+ )?(?:\w+: )?(?:Got completion|Got CQE with error|async fatal event|Device \d+ marked as failed'
      - '|The error is fatal|Fatal error|.{0,80}posted incorrect receive info)(?: from peer (?<peer>[\w:][\w.:-]*+))?'
    meaning: A transfer failed, or NCCL gave a NIC up.
    advice: Find the completion error beside it, which has the status and the peer.
    matches: {text: 'gpu07:3:4 [0] p2p.cc:700 NCCL WARN NET/IB: ncclIbTest: Got CQE with error (devIndex=0, wr_id=1, qp_num=77)', host: gpu07}
    misses: 'NET/IB : mlx5_0:1 Got non-fatal async event: port active(9)'

  - id: nccl-ib.setup-warning
    class: setup
    generic: true
    pattern: '(?:WARN |^)(?:NET/IB|NET/MLX5) ?: (?!.*(?:async|data_direct|ignoring))(?=.*(?:[Ff]ailed|[Uu]nable|Cannot|Can''t|Could not|[Ii]nvalid))(?:.*?(?<code>%{errno}))?'
    codes: errno
    meaning: NCCL could not set up or use an InfiniBand or RoCE NIC.
    advice: Run with NCCL_DEBUG=INFO, and check the NCCL_IB settings against ibv_devinfo.
    matches: {text: 'gpu07:3:4 [0] connect.cc:90 NCCL WARN NET/IB: mlx5dv_create_qp failed to create QP: Invalid argument', code: EINVAL}
    misses: 'gpu07:3:4 [0] common.cc:90 NCCL WARN NET/IB : mlx5_0:1 unknown event type (18)'
