title: Slow paths

rules:
  - id: slow.nccl-sockets
    class: setup
    effect: slow
    pattern: 'NCCL INFO Using network Socket\b'
    meaning: NCCL uses TCP sockets between nodes, which are far slower than RDMA.
    advice: If the node has an RDMA NIC, check that the job sees it (ibv_devinfo), that NCCL_IB_DISABLE is unset, and that the network plugin loads.
    source: https://github.com/NVIDIA/nccl/blob/master/src/init.cc
    matches: {text: 'gpu07:311:402 [3] NCCL INFO Using network Socket', host: gpu07, effect: slow}
    misses: 'gpu07:311:402 [3] NCCL INFO Using network IB'

  - id: slow.pcie-link
    class: link
    effect: slow
    system: true
    pattern:
      - '(?:mlx[45]_core|ib_qib|hfi1|cxi_core|cxi_ss1|bnxt_en|efa) (?<pci>%{pci}): (?<available>[\d.]+) Gb/s available PCIe bandwidth, '
      - 'limited by .*\(capable of (?<capable>[\d.]+) Gb/s'
    meaning: The NIC's PCIe link is narrower or slower than the card allows.
    advice: Compare LnkSta in lspci -vv with a healthy node. If it differs, reseat the card and its riser.
    source: https://github.com/torvalds/linux/blob/master/drivers/pci/pci.c
    matches:
      - {text: 'mlx5_core 0000:3b:00.0: 126.024 Gb/s available PCIe bandwidth, limited by 16.0 GT/s PCIe x8 link at 0000:3a:00.0 (capable of 252.048 Gb/s with 16.0 GT/s PCIe x16 link)', available: '126.024'}
    misses: 'mlx5_core 0000:3b:00.0: 252.048 Gb/s available PCIe bandwidth (16.0 GT/s PCIe x16 link)'
