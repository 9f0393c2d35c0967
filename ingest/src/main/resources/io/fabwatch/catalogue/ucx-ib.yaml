title: UCX on InfiniBand and RoCE
source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/mlx5/ib_mlx5_log.c

terms:
  ucx-ib-syndrome: '(?: on (?<device>[\w.-]+):\d+\S*)? \((?=synd 0x\w+ vend (?<vendorError>0x\w+))'

rules:
  - id: ucx-ib.retry-exceeded
    class: transport
    opens: ucx-completion
    pattern: '%{ucx-ib-syndrome}(?<code>synd 0x15) '
    codes: verbs-status
    set: {reach: unreachable}
    meaning: The peer acknowledged nothing through all retries.
    advice: Look first for a rank that died, then at the port of the peer.
    matches:
      - text: '[cn041:7312 :0:7312] ib_mlx5_log.c:90 Transport retry count exceeded on mlx5_1:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)'
        host: cn041
        device: mlx5_1
        code: IBV_WC_RETRY_EXC_ERR
    misses: '[cn041:7312 :0:7312] ib_mlx5_log.c:90 Remote access error on mlx5_1:1/IB (synd 0x13 vend 0x88 hw_synd 0/0)'

  - id: ucx-ib.local-error
    class: transport
    opens: ucx-completion
    pattern: '%{ucx-ib-syndrome}(?<code>synd 0x(?:[1246]|11)) '
    codes: verbs-status
    set: {reach: local}
    meaning: The adapter of the reporter could not carry out a request.
    advice: Look at the reporter, not at the peer that the next line names.
    matches:
      - text: '[cn041:7312 :0:7312] ib_mlx5_log.c:90 Error on QP 0x1a2 wqe[7]: Local protection (synd 0x4 vend 0x51) opcode SEND'
        code: IBV_WC_LOC_PROT_ERR
        reach: local
    misses: '[cn041:7312 :0:7312] ib_mlx5_log.c:90 Transport retry count exceeded on mlx5_1:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)'

  - id: ucx-ib.completion-error
    class: transport
    opens: ucx-completion
    pattern: '%{ucx-ib-syndrome}(?<code>synd 0x\w+) '
    codes: verbs-status
    meaning: A work request completed with an error.
    advice: Read the log of the peer.
    matches:
      - text: '[cn041:7312 :0:7312] ib_mlx5_log.c:90 Remote access error on mlx5_0:1/RoCE (synd 0x13 vend 0x88 hw_synd 0/0)'
        code: IBV_WC_REM_ACCESS_ERR
        device: mlx5_0
    misses: 'mlx5_core 0000:3b:00.0: synd 0x1: firmware internal error'

  - id: ucx-ib.peer-gid
    class: none
    joins: ucx-completion
    ends: true
    pattern: 'QP 0x\w+ (?:wqe\[|wrid ).*\[rqpn .*?dgid[ =](?:::ffff:)?(?<peer>%{address})'
    meaning: The second line of a completion error, with the GID of the peer.
    matches:
      - text: |
          [cn041:7312 :0:7312] ib_mlx5_log.c:90 Transport retry count exceeded on mlx5_1:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
          [cn041:7312 :0:7312] ib_mlx5_log.c:90 RC QP 0x1a2 wqe[7]: SEND --e [inl len 10] [rqpn 0x2b dlid=0 sl=0 port=1 dgid=::ffff:10.3.0.42 sgid_index=3]
        peer: 10.3.0.42
        last_line: 2
    misses: '[cn041:7312 :0:7312] ib_mlx5_log.c:90 RC QP 0x1a2 wqe[7]: SEND --e [inl len 10]'

  - id: ucx-ib.peer-lid
    class: none
    joins: ucx-completion
    ends: true
    pattern: 'QP 0x\w+ (?:wqe\[|wrid ).*\[rqpn 0x\w+ [rd]lid[ =](?<peer>[1-9]\d*)'
    set: {peer_type: lid}
    meaning: The second line of a completion error, with the LID of the peer.
    matches:
      - text: |
          [cn041:7312 :0:7312] ib_mlx5_log.c:90 Transport retry count exceeded on mlx5_1:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
          [cn041:7312 :0:7312] ib_mlx5_log.c:90 DCI QP 0x1a2 wqe[7]: SEND s-e [rqpn 0x2b rlid 412] [inl len 10]
        peer: 412
        peer_type: lid
    misses: '[cn041:7312 :0:7312] ib_mlx5_log.c:90 RC QP 0x1a2 wqe[7]: SEND --e [inl len 10]'

  - id: ucx-ib.request
    class: none
    joins: ucx-completion
    ends: true
    pattern: ' QP 0x\w+ (?:wqe\[\d+\]:|wrid 0x)'
    meaning: The second line of a completion error that names no peer.
    matches:
      - text: |
          [cn041:7312 :0:7312] ib_mlx5_log.c:90 Transport retry count exceeded on mlx5_1:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
          [cn041:7312 :0:7312] ib_mlx5_log.c:90 RC QP 0x1a2 wqe[7]: SEND --e [inl len 10]
        last_line: 2
        peer: ''
    misses: 'created RC QP 0x1a2 on mlx5_0:1'

  - id: ucx-ib.verbs-completion
    class: transport
    opens: ucx-completion
    pattern: '(?:[Ss]end|[Rr]eceive) completion(?:\[\d+\])? with error(?: on qp 0x\w+)?(?::? (?<code>%{verbs-status}))?%{verbs-any-device}'
    codes: verbs-status
    meaning: A work request of a plain verbs transport completed with an error.
    advice: Act on the status.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/rc/verbs/rc_verbs_iface.c
    matches:
      - text: '[cn041:7312 :0:7312] rc_verbs_iface.c:90 send completion with error: remote access error [qpn 0x1a2 wrid 0x3 vendor_err 0x88]'
        code: IBV_WC_REM_ACCESS_ERR
        host: cn041
    misses: 'send completion with success'

  - id: ucx-ib.ud-timeout
    class: transport
    pattern: 'UD endpoint 0x\w+(?: to (?:(?<peer>%{host}):\d+|<no debug data>))?: unhandled timeout error'
    set: {reach: unreachable}
    meaning: A datagram peer acknowledged nothing within UCX_UD_TIMEOUT. Its name may be cut short.
    advice: Check whether the peer died or stopped calling MPI, then the path to it.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/ud/base/ud_ep.c
    matches:
      - {text: '[cn041:7312 :0:7312] ud_ep.c:90 Fatal: UD endpoint 0x2a10 to cn042:7001: unhandled timeout error', peer: cn042, host: cn041}
    misses: 'UD endpoint 0x2a10 to cn042:7001: resending'

  - id: ucx-ib.routine-event
    class: none
    pattern: 'IB Async event on \S+ (?:port active|client reregistration|SM change|communication established|SRQ limit reached|SRQ-attached QP|last WQE reached)'
    meaning: A port came up, or the subnet manager or a queue changed state in the normal way.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_device.c
    matches: '[1741064767.250000] [cn041:7312 :0] ib_device.c:90 UCX  WARN IB Async event on mlx5_0: client reregistration on port 1'
    misses: 'IB Async event on mlx5_0: port error on port 1'

  - id: ucx-ib.address-changed
    class: setup
    effect: harmless
    pattern: 'IB Async event on (?<device>[\w.-]+): (?<code>GID table change|LID change|P_Key change)'
    codes: verbs-event
    meaning: The address or partition of a port changed while it was in use.
    advice: Find out what reconfigured the interface or the subnet; open connections may fail.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_device.c
    matches:
      - {text: 'IB Async event on mlx5_0: GID table change on port 1', code: IBV_EVENT_GID_CHANGE}
    misses: 'IB Async event on mlx5_0: port error on port 1'

  - id: ucx-ib.async-event
    class: transport
    pattern: 'IB Async event on (?<device>[\w.-]+): (?<code>%{verbs-event})?'
    codes: verbs-event
    meaning: The adapter reported a fault outside any work request.
    advice: Read the kernel log of the reporter. Since 1.10, port errors print only with UCX_LOG_LEVEL=diag.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_device.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ib_device.c:90 UCX  DIAG IB Async event on mlx5_0: port error on port 1'
        device: mlx5_0
        class: link
    misses: 'IB Async events enabled on mlx5_0'

  - id: ucx-ib.address-handle
    class: setup
    pattern: 'ibv_create_ah\(dlid=(?=.*\).* failed)%{verbs-fields}'
    codes: errno
    meaning: No address handle could be made for a peer. On RoCE, a timeout means that ARP got no answer.
    advice: Ping the peer through that interface, and check UCX_IB_GID_INDEX and the subnets of the rails.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_device.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ib_device.c:90 UCX  ERROR ibv_create_ah(dlid=49152 sl=0 port=1 dgid=::ffff:10.3.0.42 sgid_index=3) on mlx5_1 failed: Connection timed out'
        peer: 10.3.0.42
        device: mlx5_1
        code: ETIMEDOUT
    misses: 'ibv_create_ah(dlid=12 sl=0 port=1) on mlx5_1'

  - id: ucx-ib.invalid-gid
    class: setup
    pattern: '[Ii]nvalid (?:gid|GID)\[\d+\](?: type)? on (?<device>[\w.-]+):\d'
    meaning: The chosen entry of the GID table is empty.
    advice: Check that the port is up and has an address, and that UCX_IB_GID_INDEX fits this node.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_device.c
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] ib_device.c:90 UCX  ERROR invalid gid[3] on mlx5_4:1', device: mlx5_4}
    misses: 'using gid[3] on mlx5_4:1'

  - id: ucx-ib.no-pkey
    class: setup
    pattern: '(?:[Tt]here is no valid pkey to use|[Uu]nable to find specified pkey)%{verbs-any-device}'
    meaning: The port is no full member of the partition that was asked for.
    advice: Check the partitions of the subnet manager and UCX_IB_PKEY.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_iface.c
    matches:
      - {text: '[1741064767.250000] [cn041:7312 :0] ib_iface.c:90 UCX  ERROR unable to find specified pkey 0x12 on mlx5_0:1', device: mlx5_0}
    misses: 'using pkey[0] 0xffff on mlx5_0:1'

  - id: ucx-ib.memlock
    class: resource
    pattern: '^(?=.*?(?:[Pp]lease set max locked memory))%{verbs-fields}'
    codes: errno
    meaning: The locked-memory limit is too low for the queues or buffers of UCX.
    advice: Set memlock to unlimited for slurmd or the container runtime, from which jobs inherit it.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_log.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ib_iface.c:90 UCX  ERROR mlx5_0: ibv_create_cq(cqe=4096) failed: Cannot allocate memory : Please set max locked memory (ulimit -l) to ''unlimited'''
        device: mlx5_0
    misses: 'max locked memory (kbytes, -l) unlimited'

  - id: ucx-ib.register-failed
    class: resource
    pattern: '(?:ibv_reg_mr|ibv_exp_reg_mr|ibv_reg_dmabuf_mr)\(address=0x(?=.*failed)%{verbs-any-errno}'
    codes: errno
    meaning: The adapter could not register a buffer.
    advice: Check "ulimit -l" inside the job; it should be unlimited. EFAULT points at GPU memory without the peer-memory module, or at a freed buffer.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_md.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ib_md.c:90 UCX  ERROR ibv_reg_mr(address=0x7f00, length=8192, access=0xf) failed: Bad address'
        code: EFAULT
    misses: 'ibv_reg_mr(address=0x7f00, length=8192, access=0xf)'

  - id: ucx-ib.devx-failed
    class: setup
    pattern: '%{ucx-error}(?=.*?mlx5dv_devx_\w+\(.*failed)(?=(?:.*?syndrome (?<syndrome>\w+))?)%{verbs-fields}'
    codes: errno
    meaning: The firmware refused to create or change an object through DEVX.
    advice: Look up the syndrome and update the firmware. UCX_IB_MLX5_DEVX=n avoids the interface.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/rdmacm/rdmacm_cm.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ib_mlx5_dv.c:90 UCX  ERROR mlx5dv_devx_obj_create(QP) failed on mlx5_2, syndrome 0x1a2b: Remote I/O error'
        device: mlx5_2
        syndrome: 0x1a2b
    misses: '[1741064767.250000] [cn041:7312 :0] ib_md.c:90 UCX  ERROR DEVX requested but not supported'

  - id: ucx-ib.queue-failed
    class: setup
    pattern: '%{ucx-error}(?=.*?(?:failed to create (?:\w+ )?(?:QP|qp)|ibv_create_(?:cq|qp|srq)\w*\(.*failed))%{verbs-fields}'
    codes: errno
    meaning: A queue could not be created.
    advice: For ENOMEM check the locked-memory limit, or use dc or ud, which need fewer queues. For EINVAL lower the queue sizes.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_iface.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ib_iface.c:90 UCX  ERROR mlx5_0: iface 0x2a10 failed to create RC QP TX wr:256 sge:5: Cannot allocate memory'
        device: mlx5_0
        class: resource
    misses: '[1741064767.250000] [cn041:7312 :0] ucp_worker.c:90 UCX  ERROR Failed to create event fd'

  - id: ucx-ib.gpudirect
    class: setup
    pattern: '(?:(?<device>%{verbs-device}): )?Couldn.t enable GPUDirect RDMA'
    meaning: GPUDirect RDMA was required, but the kernel does not offer it.
    advice: Load nvidia_peermem or the AMD equivalent.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/base/ib_md.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] ib_md.c:90 UCX  ERROR mlx5_0: Couldn''t enable GPUDirect RDMA. Please make sure nv_peer_mem or amdgpu plugin installed correctly.'
        device: mlx5_0
    misses: 'mlx5_0: cuda GPUDirect RDMA is enabled'

  - id: ucx-ib.cm-error
    class: transport
    pattern: '^(?=.*?got error event (?<code>RDMA_CM_EVENT_\w+))%{verbs-any-device}%{verbs-any-peer}'
    meaning: The RDMA connection manager could not connect to a peer.
    advice: Check that the peer listens, and that its address answers over the RDMA interface.
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/uct/ib/rdmacm/rdmacm_cm.c
    matches:
      - text: '[1741064767.250000] [cn041:7312 :0] rdmacm_cm.c:90 UCX  ERROR [cep 0x2a10 client]: got error event RDMA_CM_EVENT_UNREACHABLE, status -110 peer 10.3.0.42:13337'
        code: RDMA_CM_EVENT_UNREACHABLE
        peer: 10.3.0.42
    misses: 'got event RDMA_CM_EVENT_ESTABLISHED'
