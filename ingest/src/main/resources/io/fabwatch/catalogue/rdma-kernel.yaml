title: The kernel's RDMA core, and the EFA, irdma and bnxt_re drivers
source: https://github.com/knneth/mlnx-ofa_kernel/tree/main/drivers/infiniband/core
system: true

terms:
  rdma-kernel-device: '(?:mlx[45]_(?:bond_?|ib|an)?|hfi1_|efa_|bnxt_re|irdma|qedr|rxe|siw|erdma_|mana_|ionic_|qib|mthca)\d+|(?:roce|ib|iw|rdma)[pseoP]\w*\d'
  rdma-kernel-line: '(?:infiniband %{rdma-kernel-device}: |\b(?:efa|irdma|bnxt_re)[ :]+(?:probe of )?%{pci}|(?:bnxt_en|ice) %{pci} (?:roce|bnxt_re|irdma|iw)\w+: |QPLIB: )'

headers:
  - id: header.rdma-kernel
    pattern: 'infiniband (?<device>%{rdma-kernel-device}): |\b(?:efa|irdma|bnxt_re|bnxt_en|ice) (?<pci>%{pci})(?: (?<device2>\w+))?: '
    matches:
      - {text: 'infiniband rocep59s0f0: x', device: rocep59s0f0}
      - {text: 'efa 0000:10:1b.0 rdmap16s27: x', pci: '0000:10:1b.0', device: rdmap16s27}

rules:
  - id: rdma-kernel.module-mismatch
    class: version
    source: https://github.com/Mellanox/nv_peer_memory/issues/39
    pattern: '(?<!\w)(?<module>\w++): (?:disagrees about version of|Unknown) symbol (?<symbol>(?:_*ib|rdma|mlx[45]|uverbs|iw_cm|nvidia_p2p)_\w+)'
    meaning: A kernel module was built against another RDMA stack than the one that is loaded.
    advice: Rebuild it against the running kernel and OFED release, and regenerate the initramfs.
    matches:
      - {text: 'ko2iblnd: disagrees about version of symbol ib_create_cq', module: ko2iblnd, class: version}
    misses: 'zfs: Unknown symbol spl_panic (err -2)'

  - id: rdma-kernel.port-down
    class: link
    pattern: '%{pci} (?<device>%{rdma-kernel-device}): Port: \d+ Link DOWN|infiniband %{rdma-kernel-device}: Port: \d+ Link DOWN'
    meaning: An RDMA port lost its link.
    advice: Check the cable and the switch port.
    matches:
      - {text: 'Mar  4 05:06:07 cn12 kernel: bnxt_en 0000:21:00.0 bnxt_re0: Port: 1 Link DOWN', host: cn12, device: bnxt_re0}
    misses: 'bnxt_en 0000:21:00.0 bnxt_re0: Port: 1 Link ACTIVE'

  - id: rdma-kernel.management-queue
    class: link
    pattern: 'Fatal error \(\d+\) on MAD QP'
    meaning: The port's management queue failed, so it can no longer set up connections.
    advice: Reload the driver, and look for firmware errors just before.
    matches:
      - {text: 'infiniband irdma0: Fatal error (1) on MAD QP (1)', device: irdma0}
    misses: 'infiniband irdma0: created MAD QP (1)'

  - id: rdma-kernel.gid-table
    class: setup
    effect: harmless
    pattern: '(?:unable to add gid \S+ error=-(?<code>\d+)|GID add failed port=)'
    codes: errno
    meaning: An address could not enter the port's GID table, so RoCE cannot use it.
    advice: Remove unused addresses and virtual interfaces from the port.
    matches:
      - {text: '__ib_cache_gid_add: unable to add gid fe80:0000:0000:0000:0000:00ff:fe00:0012 error=-28', code: ENOSPC, class: resource}
    misses: 'infiniband mlx5_0: add_roce_gid GID added port=1 index=3'

  - id: rdma-kernel.partition-key
    class: setup
    effect: harmless
    pattern: 'RDMA CMA: got different BTH P_Key|ib_cm: Couldn''t retrieve pkey|Couldn''t find index for default PKey'
    meaning: A connection request or a port has an unexpected partition key.
    advice: Compare the partitions of both ends with the subnet manager's configuration.
    matches: 'RDMA CMA: got different BTH P_Key (0xffff) and primary path P_Key (0x8001)'
    misses: 'user_mad: process opensm did not enable P_Key index support.'

  - id: rdma-kernel.efa-admin-timeout
    class: link
    source: https://github.com/amzn/amzn-drivers/blob/master/kernel/linux/efa/src/efa_com.c
    pattern:
      - '%{rdma-kernel-line}.*?(?:The device didn''t send any completion for admin cmd|didn''t receive any MSI-X interrupt for admin cmd'
      - '|Admin queue is closed|Wait for completion \(polling\) timeout|Reset indication didn''t turn|Device isn''t ready)'
    meaning: The EFA device stopped answering its driver.
    advice: Stop and start the instance, which moves it to other hardware.
    matches:
      - {text: 'infiniband efa_0: Admin queue is closed', device: efa_0}
    misses: 'ena 0000:00:05.0 eth0: Admin queue is closed'

  - id: rdma-kernel.efa-version
    class: version
    source: https://github.com/amzn/amzn-drivers/blob/master/kernel/linux/efa/src/efa_com.c
    pattern: 'EFA (?:ctrl )?version is lower than the minimal'
    meaning: The driver does not support this EFA device.
    advice: Install the driver that belongs to the instance type.
    matches: 'efa 0000:10:1b.0: EFA version is lower than the minimal version the driver supports'
    misses: 'efa 0000:10:1b.0: Elastic Fabric Adapter (EFA) v2.8.0g'

  - id: rdma-kernel.bnxt-firmware
    class: link
    source: https://github.com/torvalds/linux/blob/master/drivers/infiniband/hw/bnxt_re/qplib_rcfw.c
    pattern: 'cmdq\[0x\p{XDigit}+\]=0x\p{XDigit}+ (?:timedout|send failed|waited)|FW STALL Detected'
    meaning: A Broadcom adapter's firmware stopped answering RoCE commands.
    advice: Drain and power-cycle the node, and check that firmware and driver match.
    matches:
      - {text: 'bnxt_en 0000:21:00.0: QPLIB: cmdq[0x1a]=0x3 timedout (20000)msec', pci: '0000:21:00.0'}
    misses: 'bnxt_en 0000:21:00.0: QPLIB: cmdq[0x1a]=0x3 status 0x1'

  - id: rdma-kernel.irdma-event
    class: transport
    source: https://github.com/torvalds/linux/blob/master/drivers/infiniband/hw/irdma/hw.c
    pattern: 'abnormal ae_id = (?<status>0x\p{XDigit}+)'
    meaning: An Intel adapter moved a queue pair to its error state.
    advice: Look the number up among the driver's IRDMA_AE constants.
    matches:
      - {text: 'ice 0000:17:00.0 irdma0: abnormal ae_id = 0x50a bool qp=1 qp_id = 12, ae_src=0', device: irdma0, status: '0x50a'}
    misses: 'ice 0000:17:00.0 irdma0: ae_id = 0x501 qp_id = 12'

  - id: rdma-kernel.queue-pair-error
    class: transport
    pattern: '(?<device>%{rdma-kernel-device})/\d+: QP \d+ error: (?<code>%{verbs-status})?'
    codes: verbs-status
    meaning: A queue pair of some process on this node failed.
    advice: Find the program that reported an error at the same time.
    source: https://github.com/kvcache-ai/Mooncake/issues/3299
    matches:
      - {text: 'Mar  4 05:06:07 cn12 kernel: mlx5_1/1: QP 311 error: local protection error (0x3a 0x0 0x93)', host: cn12, device: mlx5_1, code: IBV_WC_LOC_PROT_ERR}
    misses: 'mlx5_1/1: QP 311 created'

  - id: rdma-kernel.storage-completion
    class: transport
    pattern: '(?:for CQE (?:\w+ )?failed with status |ib_srp: failed \w+ status |isert?: \w+: [\w ]{1,20} failure: )[\w ]{1,40} \((?<code>\d+)\)'
    codes: verbs-status
    meaning: A request of NVMe over Fabrics, iSER or SRP completed with an error.
    advice: Check the storage target and the path to it.
    source: https://github.com/knneth/mlnx-ofa_kernel/blob/main/drivers/nvme/host/rdma.c
    matches:
      - text: 'Mar  4 05:06:07 cn12 kernel: nvme nvme2: SEND for CQE 0x2a10 failed with status transport retry counter exceeded (12)'
        host: cn12
        code: IBV_WC_RETRY_EXC_ERR
      - {text: 'isert: isert_print_wc: send failure: remote access error (10) vend_err 88', code: IBV_WC_REM_ACCESS_ERR}
    misses: 'nvme nvme2: creating 16 I/O queues.'

  - id: rdma-kernel.storage-connection
    class: transport
    generic: true
    codes: errno
    pattern:
      - '(?:\bnvme\d+: (?=rdma |Connect rejected|CM error)|\b(?:nvmet_rdma|nvme_rdma|rpcrdma|svcrdma|xprtrdma|ib_srpt?|isert?|rdma_rxe|RDS/IB): )'
      - '(?=.*?(?:%{kernel-failure}|rejected|closed \(-))(?!.*(?:module verification|[Uu]nknown parameter))'
      - '(?:(?=.*?connection to (?<peer>%{ipv4})))?%{kernel-errno}'
    source: https://github.com/knneth/mlnx-ofa_kernel/blob/main/drivers/nvme/host/rdma.c
    meaning: A storage or file protocol in the kernel lost its RDMA connection, or could not make one.
    advice: Check that the server is up, and the ports at both ends.
    matches:
      - {text: 'nvme nvme0: rdma connection establishment failed (-104)', code: ECONNRESET}
      - {text: 'rpcrdma: connection to 10.0.0.4:20049 closed (-103)', peer: '10.0.0.4'}
    misses: 'nvme nvme0: creating 8 I/O queues.'

  - id: rdma-kernel.gpfs-connection
    class: transport
    codes: verbs-status
    pattern:
      - 'VERBS RDMA (?:closed connection (?:to|from) (?=.*(?:error [1-9]|due to))|(?:rdma )?(?:read|write|send|recv) error )'
      - '(?=(?:.*?(?<peer>%{ipv4}))?)(?=(?:.*? on (?<device>%{rdma-kernel-device}))?)(?:.*?(?<code>IBV_WC_\w+))?'
    source: https://www.ibm.com/support/pages/apar/IJ01910
    meaning: GPFS lost an RDMA connection, and falls back on TCP until it has a new one.
    advice: If many nodes name one peer, check its port.
    matches:
      - {text: '[E] VERBS RDMA closed connection to 10.0.0.4 (nsd2) on mlx5_1 port 1 fabnum 0 error 733 index 4', peer: '10.0.0.4', device: mlx5_1}
    misses: '[I] VERBS RDMA connected to 10.0.0.4 (nsd2) on mlx5_1 port 1 fabnum 0 sl 0 index 4'

  - id: rdma-kernel.exhausted
    class: resource
    generic: true
    pattern: '%{rdma-kernel-line}%{kernel-errno}.*?(?:(?i:failed to|couldn''t|unable to) (?:allocate|pin|register mr)|CMDQ is full|[Oo]ut of memory)'
    codes: errno
    meaning: An RDMA driver ran out of memory or device objects.
    advice: Check the locked-memory limit, and "rdma resource".
    matches:
      - {text: 'infiniband efa_0: Failed to register mr [-12]', device: efa_0, code: ENOMEM}
    misses: 'infiniband efa_0: Registered mr[7]'

  - id: rdma-kernel.error
    class: setup
    generic: true
    pattern:
      - '%{rdma-kernel-line}%{kernel-errno}.*?(?:%{kernel-failure}|unexpected command id|BARs? unavailable|ib_modify_qp to |CQ Processed \w+ .*status 0x|cmdq\[\w+\]=\w+ status )'
      - '|\b(?:ib_query_(?:port|gid|pkey)|ib_register_mad_agent) failed \(-(?<code2>\d+)\) for (?<device>\w+)'
    codes: errno
    meaning: An RDMA driver could not set something up.
    advice: Read the driver's lines just before, and check the port with ibv_devinfo.
    matches:
      - {text: 'infiniband bnxt_re0: Couldn''t change QP1 state to INIT: -110', device: bnxt_re0, code: ETIMEDOUT}
      - {text: 'ib_query_port failed (-5) for mlx4_0', device: mlx4_0, code: EIO}
    misses: 'infiniband bnxt_re0: Device registered with IB successfully'
