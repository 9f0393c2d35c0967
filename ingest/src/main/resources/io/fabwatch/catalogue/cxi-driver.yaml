title: Slingshot's kernel driver
source: https://github.com/HewlettPackard/shs-docs/blob/main/docs/portal/developer-portal/troubleshoot/cxi/Common_CXI_core_error_messages.md
system: true

terms:
  cxi-driver-prefix: '(?:cxi_core|cxi_ss1|cxi_eth) %{pci}(?: \w+)?:|\[hsn\d+\]:?'
  # A hardware flag: the severity, which some releases omit, then the block. Its name and bit follow.
  cxi-driver-flag: '(?:C_EC_(?<severity>\w+): |%{cxi-driver-prefix} (?:cxi\d+\[\w*\]:? )?)\w+ error: '

headers:
  - id: header.cxi-driver
    pattern: '(?:cxi_core|cxi_ss1|cxi_eth) (?<pci>%{pci})(?: (?<device>hsn\d+):)?'
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: x', pci: '0000:41:00.0'}
      - {text: 'cxi_ss1 0000:41:00.0 hsn2: x', device: hsn2}

  - id: header.cxi-device
    pattern: '\b(?<device>cxi\d+)\[(?<interface>[\w-]*)\]'
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] x', device: cxi2, interface: hsn2}

rules:
  - id: cxi-driver.corrected
    class: none
    pattern: 'C_EC_COR: \w+ error: \w+_cor \(\d+\)'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cass_errors.c
    meaning: The NIC corrected a memory error by itself.
    matches: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_COR: C_LPE error: mem_cor (3)'
    misses: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_UNCOR_NS: C_LPE error: mem_ucor (4)'

  - id: cxi-driver.link-down
    class: link
    pattern:
      - '(?:\]:? |^)(?<code>CXI_EVENT_LINK_DOWN)\b|\(sbl\): \d+: link down alert'
      - '|%{cxi-driver-prefix} (?:lmon taking )?[Ll]ink (?:is )?[Dd]own'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cass_phy.c
    set: {reports_up: 'yes'}
    meaning: The link between the NIC and its switch went down.
    advice: Jobs can ride out a short flap. If it repeats, drain the node and check the cable and the switch port.
    matches:
      - {text: 'Mar  4 05:06:07 n12 kernel: cxi_ss1 0000:41:00.0: cxi2[hsn2] CXI_EVENT_LINK_DOWN', host: n12, device: cxi2, code: CXI_EVENT_LINK_DOWN}
    misses: ['cxi_ss1 0000:41:00.0: cxi2[hsn2] CXI_EVENT_LINK_UP', 'case CXI_EVENT_LINK_DOWN:']

  - id: cxi-driver.link-up
    class: link
    effect: harmless
    pattern: '(?:\]:? |^)(?<code>CXI_EVENT_LINK_UP)\b|%{cxi-driver-prefix} [Ll]ink (?:is )?[Uu]p\b'
    set: {port_state: carrier, writer: node}
    meaning: The NIC has a link to its switch.
    advice: If it keeps going down and coming up, check its cable.
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] CXI_EVENT_LINK_UP', device: cxi2, code: CXI_EVENT_LINK_UP}
    misses: ['cxi_ss1 0000:41:00.0: cxi2[hsn2] CXI_EVENT_LINK_DOWN', 'case CXI_EVENT_LINK_UP:']

  - id: cxi-driver.transmit-timeout
    class: link
    pattern: 'NETDEV WATCHDOG: (?<device>[\w.]+) \(cxi_\w+\): '
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cxi_eth_ops.c
    meaning: The NIC's Ethernet queue stopped sending.
    advice: Check the link and the retry handler, and reboot the node if the queue stays stuck.
    matches:
      - {text: 'NETDEV WATCHDOG: hsn1 (cxi_ss1): transmit queue 3 timed out', device: hsn1}
    misses: 'NETDEV WATCHDOG: eth1 (igb): transmit queue 3 timed out'

  - id: cxi-driver.unknown-destination
    class: transport
    pattern: '%{cxi-driver-flag}(?<code>ptl_invld_\w+) \(\d+\)'
    meaning: Packets came for a VNI or an endpoint that this NIC does not have, most often because a local rank has just died.
    advice: The NIC is sound. Look for a rank that ended on this node, or for ends launched with different VNIs.
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_BADCON_S: C_RMU error: ptl_invld_vni (49)', code: ptl_invld_vni, device: cxi2}
    misses: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_BADCON_S: ptl_invld_vni_cntr: 3'

  - id: cxi-driver.wrong-address
    class: link
    pattern: '%{cxi-driver-flag}(?<code>port_dfa_mismatch) \(\d+\)'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cass_errors.c
    meaning: The NIC receives packets for another fabric address than its own, so senders find it unreachable.
    advice: Compare its MAC address with the one that its switch port assigns, and check the cabling against the topology file.
    matches:
      - {text: 'cxi_core 0000:41:00.0: cxi2[hsn2]: C_EC_UNCOR_NS: C_IXE error: port_dfa_mismatch (37)', code: port_dfa_mismatch}
    misses: 'cxi_core 0000:41:00.0: cxi2[hsn2]: C_EC_UNCOR_NS: port_dfa_mismatch: 3'

  - id: cxi-driver.link-quality
    class: link
    pattern: '%{cxi-driver-flag}(?<code>(?:llr|pcs|mac)_\w+) \(\d+\)'
    meaning: The link lost or corrupted frames. Beside a link-down event this is only a by-product.
    advice: Watch the NIC's hni_pcs_uncorrected_cw counter. If it climbs, reseat or replace the cable.
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_TRNSNT_NS: C1_HNI_PML error: mac_rx_frame_err (31)', code: mac_rx_frame_err}
    misses: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_TRNSNT_NS: C1_HNI_PML_ERR_INFO_PCS_TX_DP 0000000000000003'

  - id: cxi-driver.needs-reboot
    class: link
    pattern: '%{cxi-driver-flag}(?<code>tct_tbl_dealloc) \(\d+\)'
    meaning: The NIC's connection table is corrupt. Ethernet still works, but RDMA does not.
    advice: Drain and reboot the node.
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_CRIT: C_PCT_EXT error: tct_tbl_dealloc (18)', severity: CRIT}
    misses: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_CRIT: tct_tbl_dealloc_cntr: 1'

  - id: cxi-driver.bad-request
    class: transport
    set: {reach: local}
    pattern: 'C_EC_(?<severity>SFTWR): \w+ error: (?<code>\w+) \(\d+\)'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cass_errors.c
    meaning: The NIC rejected a command or an address that software gave it.
    advice: Suspect the job that ran on the node, not the hardware.
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_SFTWR: C_ATU error: no_translation (12)', code: no_translation}
    misses: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_SFTWR: no_translation_cntr: 2'

  - id: cxi-driver.hardware-error
    class: link
    pattern: '%{cxi-driver-flag}(?<code>\w+) \(\d+\)'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cass_errors.c
    meaning: A block of the NIC raised an error flag. The driver limits these lines, so counts run low.
    advice: Drain the node if the severity is UNCOR or CRIT. For pfc_fifo_oflw, check the QoS settings of the switch.
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: cxi2[hsn2]: C_EC_UNCOR_NS: C_LPE error: mem_ucor (4)', code: mem_ucor, device: cxi2}
      - {text: 'cxi_ss1 0000:41:00.0: HNI error: pfc_fifo_oflw (40)', code: pfc_fifo_oflw, device: '', pci: '0000:41:00.0'}
    misses: 'cxi_ss1 0000:41:00.0:   pfc_fifo_oflw_cntr: 7'

  - id: cxi-driver.pcie
    class: link
    pattern: '%{cxi-driver-prefix} .*?PCIe error: (?<code>\w+)?'
    meaning: The NIC's PCIe link corrects more errors than the standard allows.
    advice: Drain the node and reseat or replace the card.
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] PCIe error: bad_tlp=900', code: bad_tlp}
    misses: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] PCIe monitoring is not available'

  - id: cxi-driver.cable
    class: link
    pattern:
      - '%{cxi-driver-prefix} .*?(?:HSN cable is not plugged|Bad cable present|Failed to parse headshell|headshell (?:insert|error) - '
      - '|[rt]x degrade (?:failure )?alert|serdes fw corruption|base link start failed|sl_link_up failed|Pause too long not cleared)'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cass_sbl.c
    meaning: The cable is missing or unreadable, or the link lost lanes or would not come up.
    advice: Reseat or replace the cable, and check the switch port.
    matches: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] (sbl): 0: rx degrade alert'
    misses: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] cable present'

  - id: cxi-driver.sensor
    class: link
    pattern: 'ATT1_SENSOR_ALERT: sensor .(?<sensor>[^()]+). \(\d+\) in (?:fatal|critical) state|uC: QSFP_EPO_TEMPERATURE'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cass_uc.c
    meaning: A temperature, voltage or power reading of the NIC is far out of range.
    advice: Drain the node and check its cooling.
    matches:
      - {text: "cxi_ss1 0000:41:00.0: cxi2[hsn2] uC: ATT1_SENSOR_ALERT: sensor 'ASIC Temp' (4) in critical state: 99 not in [0..95]", sensor: ASIC Temp}
    misses: "cxi_ss1 0000:41:00.0: cxi2[hsn2] uC: ATT1_SENSOR_ALERT: sensor 'ASIC Temp' (4) in warning state: 86 not in [0..85]"

  - id: cxi-driver.mapping
    class: resource
    generic: true
    pattern: '%{cxi-driver-prefix} .*?(?:No VMA covering|(?:pin|get)_user_pages\w* failed|dma_map\w* failed|Failed to get page|Can(?:not|.t) (?:allocate|reserve) |ida_\w+ failed|Total LEs .* exceeded)'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cass_atu.c
    meaning: The driver could not pin or map a process's memory, or ran out of identifiers.
    advice: Suspect the job on the node; it will have printed a registration error.
    matches: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] No VMA covering 0x00007f0000000000)'
    misses: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] mapped 12 pages'

  - id: cxi-driver.misconfigured
    class: setup
    generic: true
    codes: errno
    pattern:
      - '%{cxi-driver-prefix} %{kernel-errno}.*?(?:Cannot (?:program|set) |Invalid (?:service ID|MTU)|svc_id \d+ (?:not found|has no)|MAC address not '
      - '|device \S+ is not supported|Unknown device ID|Incorrect Bar|Unsupported transceiver)'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cxi_eth_ops.c
    meaning: The driver refused an address, a service or the card itself.
    advice: Check the address of the interface and the services in cxi_service list, and that the driver fits the card.
    matches:
      - {text: 'cxi_ss1 0000:41:00.0 hsn2: Cannot program MAC address: -22', device: hsn2, code: EINVAL}
    misses: 'cxi_ss1 0000:41:00.0 hsn2: renamed from eth2'

  - id: cxi-driver.error
    class: link
    generic: true
    codes: errno
    pattern:
      - '%{cxi-driver-prefix} (?!.*(?:C_EC_|_cntr: |_ERR_INFO|in warning state|Cannot (?:get ESM|find the PCIe)|Unable to get fec))%{kernel-errno}'
      - '.*?(?:%{kernel-failure}|chip not ready|uC (?:not detected|took too long|didn.t|returned)|Disabling device|Unhandled event|CQ \d+ disabled)'
    source: https://github.com/HewlettPackard/shs-cxi-driver/blob/main/drivers/net/ethernet/hpe/ss1/cass_core.c
    meaning: The NIC or its microcontroller did not do what the driver asked.
    advice: Check the NIC with cxi_stat, and power-cycle the node if it is missing or down.
    matches:
      - {text: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] init_hw failed: -110', device: cxi2, code: ETIMEDOUT}
      - {text: 'cxi2[hsn2] uC took too long to reset', device: cxi2}
    misses: 'cxi_ss1 0000:41:00.0: cxi2[hsn2] PCIe AER not enabled: -22'

  - id: cxi-driver.kfabric-transfer
    class: transport
    generic: true
    codes: errno
    set: {peer_type: nic}
    pattern:
      - 'kfi_cxi - \w++:\d++: (?=.*?(?:(?i:timeout)|[Bb]ad (?:return code|event|\w+ event)|bad rc|Unexpected|resolution failed|Failed to (?:emit|queue|report)))'
      - '(?:(?=.*?timeout to RX context NIC \((?<peer>0x\p{XDigit}+)\)))?%{kernel-errno}'
    source: https://github.com/HewlettPackard/shs-kfabric/blob/main/prov/cxi/kcxi_rma_ops.c
    meaning: A transfer or an address look-up of kfabric, which carries Lustre and DVS over Slingshot, failed.
    advice: Check that the peer is up, and read the LNet errors beside this line.
    matches:
      - {text: 'kfi_cxi - kcxi_rma_cb:90: TX context NIC (0x4a2) PID (0) Index (1): RMA timeout to RX context NIC (0x5b1) PID (0) Index (2) Key (0x7); nsec=9', peer: '0x5b1'}
    misses: 'kfi_cxi - kcxi_dev_ready:90 Device ready'

  - id: cxi-driver.kfabric-exhausted
    class: resource
    generic: true
    codes: errno
    pattern: 'kfi_cxi - \w++:\d++: (?=.*?(?:EQ overflow|CQ overrun|Failed to (?:allocate|map)))%{kernel-errno}'
    source: https://github.com/HewlettPackard/shs-kfabric/tree/main/prov/cxi
    meaning: kfabric ran out of memory, queue space or NIC resources.
    advice: Check free memory, and the resources that its CXI service reserves.
    matches:
      - {text: 'kfi_cxi - kcxi_cq_open:90: Failed to allocate CQ rc=-28', code: ENOSPC}
    misses: 'kfi_cxi - kcxi_cq_open:90: Invalid CQ format'

  - id: cxi-driver.kfabric-error
    class: setup
    generic: true
    codes: errno
    pattern: 'kfi_cxi - \w++:\d++: (?=.*?(?:%{kernel-failure}|\bBad |Invalid |Unsupported |No kCXI|Param Error))%{kernel-errno}'
    source: https://github.com/HewlettPackard/shs-kfabric/blob/main/include/kfi_log.h
    meaning: kfabric could not find or open a NIC.
    advice: Check that the interface has its address, and that the retry handler runs, before LNet starts.
    matches:
      - {text: 'kfi_cxi - kcxi_getinfo:90: Failed to find kCXI interface rc=-19', code: ENODEV}
    misses: 'kfi_cxi - kcxi_init:90 Provider registered'
