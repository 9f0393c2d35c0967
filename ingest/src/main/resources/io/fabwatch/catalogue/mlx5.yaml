title: Kernel driver for ConnectX-4 and newer (mlx5)
source: https://github.com/knneth/mlnx-ofa_kernel/tree/main/drivers/net/ethernet/mellanox/mlx5/core
system: true

terms:
  mlx5-line: '(?:mlx5_(?:core|ib)(?:\.sf \S+| %{pci})?(?: [\w.]+)?(?: \(\w+\))?: |infiniband mlx5_\w+: |:\(pid \d+\): )'
  mlx5-command: '(?<call>\w+)\(0x\p{XDigit}+\)'
  mlx5-refusal: '%{mlx5-command} op_mod\(0x\p{XDigit}+\) failed, status '
  mlx5-syndrome: '\(0x\p{XDigit}+\)(?:, syndrome \((?<syndrome>0x\p{XDigit}+))?'

headers:
  - id: header.mlx5-core
    pattern: 'mlx5_core:? (?:probe of )?(?<pci>%{pci})(?: (?<device>[\w.]+)(?: \(\w+\))?:)?'
    matches:
      - {text: 'mlx5_core 0000:3b:00.1 ens2f1np1: x', pci: '0000:3b:00.1', device: ens2f1np1}
      - {text: 'mlx5_core 0000:3b:00.1: poll_health:10:(pid 0): x', device: ''}

  - id: header.mlx5-ib
    pattern: '(?<![\w/])(?<device>mlx5_(?:bond_)?\d+)(?:/\d+)?: ?\w+:\d+:\(pid '
    matches:
      - {text: 'mlx5_2:dump_cqe:262:(pid 0): x', device: mlx5_2}
      - {text: 'mlx5_2/1: mlx5_handle_error_cqe:262:(pid 0): x', device: mlx5_2}

rules:
  - id: mlx5.health
    class: link
    opens: mlx5-health
    pattern: 'device.s health(?: compromised|$)|compromised - reached miss count|%{mlx5-line}.*?Fatal error \d+ detected'
    meaning: The firmware stopped its heartbeat, or the card no longer answers on PCIe. The link can still look up.
    advice: Drain and power-cycle the node. If it recurs, check cooling and the slot, then replace the card.
    matches:
      - {text: 'Mar  4 05:06:07 cn12 kernel: mlx5_core 0000:3b:00.0: poll_health:800:(pid 0): Fatal error 3 detected', host: cn12, pci: '0000:3b:00.0'}
      - 'mlx5_core 0000:3b:00.0: device''s health compromised - reached miss count'
    misses: 'mlx5_core 0000:3b:00.0: mlx5_health_try_recover:340:(pid 9): health recovery succeeded'

  - id: mlx5.health-issue
    class: link
    joins: mlx5-health
    pattern: 'Health issue observed, (?<reason>[^,]+), severity'
    meaning: The firmware reported a fault of its own.
    advice: Drain the node, and keep the dump that follows for the vendor.
    matches:
      - {text: 'mlx5_core 0000:3b:00.0: print_health_info:430:(pid 0): Health issue observed, High temperature, severity(2) CRITICAL:', reason: High temperature}
    misses: 'nhc: no health issue observed'

  - id: mlx5.health-syndrome
    class: link
    joins: mlx5-health
    ends: true
    pattern: '%{mlx5-line}synd (?<syndrome>0x\p{XDigit}+): (?<reason>.+)'
    meaning: The firmware failed, and this is its reason. 0xff means that the card could not be read at all.
    advice: Drain and power-cycle the node. If it recurs, check cooling and the slot, then replace the card.
    matches:
      - text: |
          mlx5_core 0000:3b:00.0: poll_health:810:(pid 0): device's health compromised - reached miss count
          mlx5_core 0000:3b:00.0: print_health_info:440:(pid 0): hw_id 0x0000020f
          mlx5_core 0000:3b:00.0: print_health_info:442:(pid 0): synd 0x1: firmware internal error
        line: 1
        last_line: 3
        reason: firmware internal error
    misses: 'mlx5_core 0000:3b:00.0: print_health_info:443:(pid 0): ext_synd 0x8a02'

  - id: mlx5.command-timeout
    class: link
    pattern:
      - '%{mlx5-command} (?:(?:Async, )?timeout\. Will cause a leak|No done completion|canceled on out of queue timeout'
      - '|time(?:d )?out while waiting for)|All CMD slots are stalled'
    meaning: The firmware did not answer a command in time.
    advice: Drain the node and reset the card; look for health or PCIe errors just before.
    matches:
      - {text: 'mlx5_core 0000:3b:00.0: wait_func:1100:(pid 77): CREATE_CQ(0x400) timeout. Will cause a leak of a command resource', call: CREATE_CQ}
    misses: 'mlx5_core 0000:3b:00.0: cmd[2]: CREATE_CQ(0x400) recovered after timeout'

  - id: mlx5.firmware-stuck
    class: link
    pattern:
      - '%{mlx5-line}.*?(?:Firmware over \d+ MS in|Waiting for FW (?:pre-)?initiali|Firmware is not responsive|Issuing FW Reset|NIC SW reset in progress|Expected to see disabled NIC|PCI link not ready|health recovery (?:failed|flow aborted)'
      - '|starting health recovery|handling bad device here|Driver is in error state|Cold reset is required|NIC IFC still|PCI slot is unavailable'
      - '|PCI channel offline|wait vital failed|FW did not return all pages|device inaccessible)'
      - '|mlx5_(?:enter_error_state|pci_err_detected)\b(?!.*(?:\): end|Exit))(?:.*\(pid | was called| Device state)'
    meaning: The card is in its error state, or its firmware did not come up.
    advice: Power-cycle the node; a warm reboot may not reset the card.
    matches:
      - 'mlx5_core 0000:3b:00.0: mlx5_function_setup:1100:(pid 5): Firmware over 120000 MS in pre-initializing state, aborting'
      - 'mlx5_core 0000:3b:00.0: mlx5_enter_error_state:200:(pid 5): start'
      - 'mlx5_core 0000:41:00.0: mlx5_error_sw_reset:90:(pid 12): PCI link not ready (0x1040) after 2000 ms'
    misses: 'mlx5_core 0000:3b:00.0: firmware version: 20.39.1002'

  - id: mlx5.link-down
    class: link
    pattern: '%{mlx5-line}(?:(?<device>mlx5_\w+): )?(?:Port: \d+ )?Link (?:down|DOWN)'
    set: {reports_up: 'yes'}
    meaning: A port lost its link. Ports also say this once as they are first opened.
    advice: Check the cable and the switch port; mlxlink gives the reason.
    matches:
      - {text: 'mlx5_core 0000:3b:00.1 ens2f1np1: Link down', device: ens2f1np1}
      - {text: 'mlx5_core 0000:3b:00.1 mlx5_1: Port: 1 Link DOWN', device: mlx5_1}
    misses: 'mlx5_core 0000:3b:00.1 ens2f1np1: Link up'

  - id: mlx5.link-up
    class: link
    effect: harmless
    pattern: '%{mlx5-line}(?:(?<device>mlx5_\w+): )?(?:Port: \d+ )?Link (?:up|ACTIVE)\b'
    set: {port_state: carrier, writer: node}
    meaning: A port has a link.
    advice: If it keeps going down and coming up, check its cable.
    matches:
      - {text: 'mlx5_core 0000:3b:00.1 ens2f1np1: Link up', device: ens2f1np1}
      - {text: 'mlx5_core 0000:3b:00.1 mlx5_1: Port: 1 Link ACTIVE', device: mlx5_1}
    misses: 'mlx5_core 0000:3b:00.1 ens2f1np1: Link down'

  - id: mlx5.cable
    class: link
    source: https://github.com/torvalds/linux/blob/master/drivers/net/ethernet/mellanox/mlx5/core/events.c
    pattern: 'Port module event(?:\[error\])?: module \d+, (?<reason>Cable (?:unplugged|error).*)'
    meaning: A cable or transceiver was removed, or the card rejects it.
    advice: Reseat or replace it, unless the port is meant to be empty.
    matches:
      - {text: 'mlx5_core 0000:3b:00.0: Port module event[error]: module 1, Cable error, Power budget exceeded', reason: 'Cable error, Power budget exceeded'}
    misses: 'mlx5_core 0000:3b:00.0: Port module event: module 1, Cable plugged'

  - id: mlx5.temperature
    class: link
    source: https://github.com/torvalds/linux/blob/master/drivers/net/ethernet/mellanox/mlx5/core/events.c
    pattern: 'High temperature on sensors with bit set'
    meaning: The card or a transceiver is too hot, and may shut down.
    advice: Check the fans and airflow; mget_temp reads the sensor.
    matches: 'mlx5_core 0000:3b:00.0: temp_warn:170:(pid 0): High temperature on sensors with bit set 0 8000'
    misses: 'CPU3: Core temperature above threshold'

  - id: mlx5.slot-power
    class: link
    effect: harmless
    pattern: 'Detected insufficient power on the PCIe slot'
    meaning: The slot offers less power than the card may need. Some boards misreport it.
    advice: If links also drop, move the card or connect its auxiliary power.
    matches: 'mlx5_core 0000:3b:00.0: mlx5_pcie_event:300:(pid 8): Detected insufficient power on the PCIe slot (25W).'
    misses: 'mlx5_core 0000:3b:00.0: mlx5_pcie_event:300:(pid 8): PCIe slot advertised sufficient power (75W).'

  - id: mlx5.pcie-corrected
    class: link
    effect: harmless
    source: https://github.com/torvalds/linux/blob/master/drivers/pci/pcie/aer.c
    opens: nic-pcie-error
    pattern: '(?:mlx[45]_core|ib_qib|hfi1|cxi_core|cxi_ss1) (?<pci>%{pci}): (?:AER: +)?(?:PCIe Bus Error: severity=(?<severity>Correct(?:ed|able))|aer_status: )'
    meaning: The PCIe link to the adapter corrected an error, or the firmware recorded one that may be masked. A few are normal, above all at boot.
    advice: If they are frequent, reseat the card and its riser.
    matches:
      - {text: 'mlx5_core 0000:3b:00.0: PCIe Bus Error: severity=Corrected, type=Physical Layer, (Receiver ID)', effect: harmless}
      - 'mlx5_core 0000:3b:00.0: AER: aer_status: 0x00002000, aer_mask: 0x00002000'
    misses: 'mlx5_core 0000:3b:00.0: AER: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer, (Requester ID)'

  - id: mlx5.pcie-error
    class: link
    source: https://github.com/endlessm/linux/pull/548
    opens: nic-pcie-error
    pattern: '(?:mlx[45]_core|ib_qib|hfi1|cxi_core|cxi_ss1) (?<pci>%{pci}): (?:AER: +)?(?:PCIe Bus Error: severity=(?<severity>[^,]+)|aer_uncor_severity: |can''t recover)'
    meaning: The PCIe link to the adapter had an error that it could not correct.
    advice: Reseat the card and its riser, and compare the link's width and speed with a healthy node.
    matches:
      - {text: 'mlx5_core 0000:3b:00.0: AER: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer, (Requester ID)', severity: Uncorrected (Fatal)}
    misses: 'nvme 0000:04:00.0: PCIe Bus Error: severity=Corrected, type=Physical Layer, (Receiver ID)'

  - id: mlx5.pcie-error-status
    class: none
    source: https://github.com/endlessm/linux/pull/548
    joins: nic-pcie-error
    ends: true
    pattern: '(?:mlx[45]_core|ib_qib|hfi1|cxi_core|cxi_ss1) %{pci}: (?:AER:)? *device \[[\p{XDigit}:]+\] error status/mask=(?<status>\p{XDigit}+)'
    meaning: The status register of a PCIe error.
    matches:
      - text: |
          mlx5_core 0000:3b:00.0: PCIe Bus Error: severity=Corrected, type=Physical Layer, (Receiver ID)
          mlx5_core 0000:3b:00.0:   device [15b3:101b] error status/mask=00000001/00002000
        last_line: 2
    misses: 'pcieport 0000:3a:00.0:   device [8086:2030] error status/mask=00000001/00002000'

  - id: mlx5.iommu-fault
    class: setup
    pattern: 'mlx[45]_core %{pci}: (?:AMD-Vi: )?Event logged \[IO_PAGE_FAULT'
    meaning: The IOMMU blocked the adapter's access to memory, often a GPU's.
    advice: Boot with iommu=pt, and turn PCIe ACS off for GPUDirect.
    matches:
      - {text: 'mlx5_core 0000:3b:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x0020 address=0x1000 flags=0x0020]', pci: '0000:3b:00.0'}
    misses: 'nvme 0000:04:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x0020 address=0x1000 flags=0x0020]'

  - id: mlx5.transmit-timeout
    class: link
    pattern: 'NETDEV WATCHDOG: (?<device>[\w.]+) \(mlx5_core\): |%{mlx5-line}(?:TX timeout (?:detected|on queue)|NETDEV WATCHDOG: )'
    meaning: A send queue stopped draining.
    advice: Look for firmware errors just before, and for pause frames or congestion at the switch.
    matches:
      - {text: 'mlx5_core 0000:3b:00.0 ib0: TX timeout detected', device: ib0}
      - {text: 'NETDEV WATCHDOG: ens2f0 (mlx5_core): transmit queue 7 timed out', device: ens2f0}
    misses: 'NETDEV WATCHDOG: eno1 (tg3): transmit queue 0 timed out'

  - id: mlx5.command-exhausted
    class: resource
    pattern: '%{mlx5-refusal}(?<status>limits exceeded|no resources|resource busy)%{mlx5-syndrome}'
    meaning: The card has no more objects of this kind; often they are memory keys leaked by killed jobs.
    advice: Count them with "rdma resource", and reload the driver if no job holds them.
    matches:
      - {text: 'mlx5_core 0000:3b:00.0: mlx5_cmd_out_err:800:(pid 7): CREATE_MKEY(0x200) op_mod(0x0) failed, status limits exceeded(0x8), syndrome (0x1a2b3c), err(-12)', call: CREATE_MKEY, syndrome: '0x1a2b3c'}
    misses: 'mlx5_cmd_check:700:(pid 7): CREATE_QP(0x500) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x1a2b3c)'

  - id: mlx5.command-internal-error
    class: link
    pattern: '%{mlx5-refusal}(?<status>internal error|bad system state)%{mlx5-syndrome}'
    meaning: The firmware failed while running a command.
    advice: Reset the card, and give the vendor the syndrome if it recurs.
    matches: 'mlx5_cmd_check:700:(pid 7): ENABLE_HCA(0x104) op_mod(0x0) failed, status internal error(0x1), syndrome (0x1a2b3c)'
    misses: 'mlx5_cmd_check:700:(pid 7): CREATE_QP(0x500) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x1a2b3c)'

  - id: mlx5.command-refused
    class: setup
    effect: harmless
    pattern: '%{mlx5-refusal}(?<status>[\w ]+)%{mlx5-syndrome}'
    meaning: The firmware refused a command, usually for a feature that it lacks or that is turned off.
    advice: Check that firmware, driver and libraries come from matching releases.
    matches:
      - {text: 'mlx5_cmd_check:700:(pid 7): CREATE_QP(0x500) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x1a2b3c)', status: bad parameter}
    misses: 'mlx5_core 0000:3b:00.0: dump_command:900:(pid 7): dump command CREATE_QP(0x500) INPUT'

  - id: mlx5.completion-error
    class: transport
    source: https://github.com/knneth/mlnx-ofa_kernel/blob/main/drivers/infiniband/hw/mlx5/cq.c
    pattern:
      - '%{mlx5-line}.*?(?:dump error cqe|(?:Requestor|Responder) error cqe on|Error cqe on cqn|ERR CQE on [SR]Q|WC error: (?<code>\d+)'
      - '|CQ error on CQN|syndrome 0x\p{XDigit}+, vendor syndrome)'
    codes: verbs-status
    meaning: A transfer of a kernel client, such as Lustre, NVMe or IP, completed with an error.
    advice: The client's next line usually names the peer.
    matches:
      - {text: 'infiniband mlx5_2: dump_cqe:275:(pid 0): WC error: 10, Message: remote access error', device: mlx5_2, code: IBV_WC_REM_ACCESS_ERR}
      - {text: 'infiniband rocep59s0: mlx5_poll_one:530:(pid 0): syndrome 0x5, vendor syndrome 0xf9', device: rocep59s0}
      - {text: 'mlx5_0:dump_cqe:262:(pid 0): dump error cqe', device: mlx5_0}
    misses: 'infiniband mlx5_2: mlx5_ib_create_cq:962:(pid 7): cqn 0x41'

  - id: mlx5.interface-mismatch
    class: version
    pattern: 'Driver cmdif rev\(\d+\) differs from firmware'
    meaning: The driver and firmware speak different command interfaces. A revision of 65535 means an unreadable card.
    advice: Install matching releases.
    matches: 'mlx5_core 0000:3b:00.0: Driver cmdif rev(5) differs from firmware''s(4)'
    misses: 'mlx5_core 0000:3b:00.0: Driver cmdif rev(5)'

  - id: mlx5.harmless
    class: none
    generic: true
    pattern:
      - '%{mlx5-line}.*?(?:print_health_info|recovered after timeout|Warning: couldn''t set|FWTracer|module verification|Failed to init (?:tracer|IPsec)'
      - '|Flow counters bulk|tc ct offload|[Oo]ffload(?:ing)? (?:is )?not supported|mlx5_pci_(?:resume|slot_reset))'
    meaning: Rows of a health dump, recoveries, and optional features that the card lacks.
    matches: 'mlx5_core 0000:3b:00.0: wait_func_handle_exec_timeout:1000:(pid 7): cmd[1]: QUERY_QP(0x50b) recovered after timeout'
    misses: 'mlx5_core 0000:3b:00.0: mlx5_load:1300:(pid 7): Failed to create EQs'

  - id: mlx5.exhausted
    class: resource
    generic: true
    pattern:
      - '%{mlx5-line}%{kernel-errno}.*?(?i:(?:failed|unable) (?:to )?alloc|alloc\w* fail|out of memory|no space|umem[_ ]get failed|(?:reg mr|create mkey) failed'
      - '|failed giving|give fail|not enough)'
    codes: errno
    meaning: The driver ran out of memory, keys or interrupts.
    advice: Check free memory, the locked-memory limit, and "rdma resource".
    matches:
      - {text: 'infiniband mlx5_0: mr_umem_get:700:(pid 7): umem get failed (-12)', device: mlx5_0, code: ENOMEM}
    misses: 'mlx5_core 0000:3b:00.0: 63 vectors allocated'

  - id: mlx5.stalled
    class: link
    generic: true
    pattern: '%{mlx5-line}%{kernel-errno}.*?(?:\b(?:timeout|timed out|[Ff]atal)\b|to RESET failed|[ (=]-(?:110|67)\b)'
    codes: errno
    meaning: The card did not do what the driver asked in time.
    advice: Look for health or PCIe errors just before.
    matches:
      - {text: 'mlx5_core 0000:3b:00.0: reclaim_pages:500:(pid 7): failed reclaiming pages: err -110', code: ETIMEDOUT}
    misses: 'mlx5_core 0000:3b:00.0: mlx5_tout_query_dtor:90:(pid 7): timeouts read'

  - id: mlx5.error
    class: setup
    generic: true
    pattern: '%{mlx5-line}%{kernel-errno}.*?(?:%{kernel-failure}|op_mod\(0x\p{XDigit}+\)$)'
    codes: errno
    meaning: The mlx5 driver could not set something up.
    advice: Read the driver's lines just before, and check the port with ibstat.
    matches:
      - {text: 'mlx5_core: probe of 0000:3b:00.0 failed with error -16', pci: '0000:3b:00.0', code: EBUSY}
    misses: 'mlx5_core 0000:3b:00.0: E-Switch: Total vports 10, per vport: max uc(128) max mc(2048)'
