title: GPU faults
source: https://developer.download.nvidia.com/compute/DevZone/docs/html/C/doc/html/group__CUDART__TYPES_g3f51e3575c2178246db0a94a430e0038.html

# A code that starts with GPU_ is a fault of the hardware or its firmware. In a system log it starts an incident.
codes:
  gpu-fault:
    - name: GPU_MEMORY_ERROR
      aliases: ['48', '64', '94', '95', '140']
      meaning: The GPU's memory had an error that it could not correct.
      advice: Reset the GPU, and replace it if "nvidia-smi -q -d ROW_REMAPPER" shows a failure or the error returns.
    - name: GPU_OFF_BUS
      aliases: ['79', fallen off the bus]
      meaning: The GPU no longer answers on the PCIe bus.
      advice: Power-cycle the node, and check the GPU's seating, power and cooling.
    - name: GPU_NVLINK_ERROR
      aliases: ['74', '144', '145', '146', '147', '148', '149', '150']
      class: link
      meaning: An NVLink between the node's GPUs failed.
      advice: Reset the node's GPUs, and run "dcgmi diag -r 3" before it takes jobs again.
    - name: GPU_FIRMWARE_ERROR
      aliases: ['62', '119', '120']
      meaning: The GPU's own processor halted or stopped answering.
      advice: Reset the GPU or reboot the node, and keep the output of nvidia-bug-report.sh.
    - name: GPU_HARDWARE_ERROR
      aliases: [uncorrectable hardware error, Accelerator Check Architecture]
      meaning: An AMD GPU had a hardware error.
      advice: Read the GPU's error counts with "amd-smi metric --ecc", and reboot the node.

rules:
  - id: gpu.gtl-rocm
    class: process
    source: https://pastebin.com/Xyyc99PB
    pattern: 'GTL_DEBUG: \[(?<rank>\d+)\] (?<call>\w+).*?\b(?<code>HSA_STATUS_ERROR\w*|hipError\w+)'
    set: {fate: misuse}
    meaning: Cray MPICH's GPU layer could not share or copy a buffer between ranks of one node.
    advice: Let the ranks see each other's GPUs, or set MPICH_GPU_IPC_ENABLED=0.
    matches:
      - {text: 'GTL_DEBUG: [6] hsa_amd_ipc_memory_create: HSA_STATUS_ERROR_INVALID_ARGUMENT: bad argument', rank: 6, code: HSA_STATUS_ERROR_INVALID_ARGUMENT}
    misses: 'MPICH_GPU_SUPPORT_ENABLED = 1, GTL loaded'

  - id: gpu.out-of-memory
    class: process
    pattern:
      - '(?:CUDA|HIP|XPU) out of memory\. Tried|(?:CUDA|HIP) error: out of memory|CUDA_ERROR_OUT_OF_MEMORY: out of memory'
      - '|(?<code>cudaErrorMemoryAllocation|hipErrorOutOfMemory|ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)\b'
    set: {fate: oom}
    meaning: A rank ran out of GPU memory.
    advice: Use a smaller problem on each GPU, and check that ranks do not share one by mistake.
    matches:
      - {text: '[rank5]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.', rank: 5, fate: oom}
    misses: 'CUDA memory in use: 12.5 GiB'

  - id: gpu.hardware-fault
    class: process
    pattern: 'uncorrectable (?:ECC|NVLink) error (?:encountered|detected)|\b(?<code>cudaErrorECCUncorrectable|CUDA_ERROR_ECC_UNCORRECTABLE)|HW Exception by GPU node'
    set: {fate: crashed}
    meaning: The GPU or its NVLink failed under a rank.
    advice: Only the job says so. Look for an Xid or an amdgpu error in the node's kernel log, and drain the node if there is one.
    matches:
      - {text: '[rank5]: RuntimeError: CUDA error: uncorrectable ECC error encountered', rank: 5, fate: crashed}
    misses: 'Volatile Uncorr. ECC: 0'

  - id: gpu.kernel-fault
    class: process
    source: https://github.com/ROCm/legacy-rocm-build/issues/1339
    pattern:
      - 'an illegal (?:memory access|instruction) was encountered|device-side assert triggered|unspecified launch failure'
      - '|CUDA error: misaligned address|Memory access fault by GPU|aborting with error ?: (?<code>HSA_STATUS_ERROR\w*)'
      - '|(?:Segmentation|Unexpected page) fault from GPU|\b(?<code2>(?:cuda|hip)ErrorIllegalAddress|CUDA_ERROR_ILLEGAL_ADDRESS|(?:ZE|UR)_RESULT_ERROR_DEVICE_LOST)'
    set: {fate: crashed}
    meaning: A GPU kernel faulted, most often on a bad address.
    advice: Debug this rank. If the fault follows one GPU from job to job, drain its node.
    matches:
      - {text: '3: Memory access fault by GPU node-6 (Agent handle: 0x5500) on address 0x7f00. Reason: Unknown.', rank: 3, host: ''}
      - 'RuntimeError: CUDA error: an illegal memory access was encountered'
    misses: 'Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.'

  # 45 is clean-up after a kill, 154 repeats an earlier fault, and 63 and 92 are memory errors that were handled.
  - id: gpu.xid
    class: process
    system: true
    source: https://docs.nvidia.com/deploy/xid-errors/analyzing-xid-catalog.html
    pattern:
      - 'NVRM: Xid \((?:PCI:)?(?<pci>[\p{XDigit}:.]+)\): (?!(?:45|63|92|154),|.*\bNonfatal\b)(?<xid>(?<code>48|6[24]|7[49]|9[45]|119|120|14[04-9]|150)|\d+),'
      - '|NVRM: (?:GPU (?:at )?|The NVIDIA GPU )(?<pci2>%{pci}).*? (?<code2>fallen off the bus)'
    codes: gpu-fault
    set: {fate: crashed}
    meaning: The NVIDIA driver reported a fault. Without a code it is most often the program's own, as 13, 31 and 43 are.
    advice: Debug the program that the line names. If the same Xid follows one GPU from job to job, look it up in NVIDIA's catalogue.
    matches:
      - {text: 'Mar  4 05:06:07 cn12 kernel: NVRM: Xid (PCI:0000:c1:00): 79, pid=4242, GPU has fallen off the bus.', host: cn12, xid: 79, code: GPU_OFF_BUS}
      - {text: 'NVRM: GPU 0000:c1:00.0: GPU has fallen off the bus.', code: GPU_OFF_BUS}
      - {text: 'NVRM: Xid (0000:c1:00): 48, pid=4242, An uncorrectable double bit error (DBE) has been detected', code: GPU_MEMORY_ERROR, class: process}
      - {text: 'NVRM: Xid (PCI:0000:c1:00): 74, pid=4242, NVLink: fatal error detected on link 2', code: GPU_NVLINK_ERROR, class: link}
      - {text: 'NVRM: Xid (PCI:0000:c1:00): 31, pid=4242, name=solver, Ch 00000008, MMU Fault', xid: 31, code: ''}
    misses:
      - 'NVRM: Xid (PCI:0000:c1:00): 45, pid=4242, Ch 00000008'
      - 'NVRM: Xid (PCI:0000:c1:00): 154, GPU recovery action changed from 0x0 (None) to 0x1 (GPU Reset Required)'
      - 'NVRM: Xid (PCI:0000:c1:00): 145, RLW_RXPIPE Nonfatal XC0 i0 Link 04'

  - id: gpu.nvswitch
    class: link
    system: true
    source: https://docs.nvidia.com/datacenter/tesla/fabric-manager-user-guide/index.html
    pattern:
      - 'SXid \((?:PCI:)?(?<pci>[\p{XDigit}:.]+)\): (?<sxid>\d+), Fatal\b'
      - '|(?:\[(?<time>%{month} \d\d \d{4} %{clock})\] \[ERROR\] \[tid \d+\] )?detected NVSwitch fatal error (?<sxid2>\d+)'
    set: {fate: crashed, code: GPU_NVSWITCH_ERROR}
    meaning: An NVSwitch, which joins the GPUs inside a node, had a fatal error.
    advice: Stop the fabric manager, reset all of the node's GPUs and NVSwitches, and start it again. If the error returns, the GPU board needs repair.
    matches:
      - {text: 'nvidia-nvswitch2: SXid (PCI:0000:c5:00.0): 20034, Fatal, Link 12 LTSSM Fault Up', sxid: 20034, code: GPU_NVSWITCH_ERROR}
      - text: '[Mar 04 2025 05:06:07] [ERROR] [tid 77] detected NVSwitch fatal error 23001 on fid 0 on NVSwitch pci bus id 00000000:c5:00.0 physical id 1 port 12'
        time: '2025-03-04T05:06:07Z'
      - {text: 'Mar  4 05:06:07 cn12 nv-fabricmanager[77]: detected NVSwitch fatal error 23001 on fid 0', host: cn12, sxid: 23001}
    misses:
      - 'nvidia-nvswitch2: SXid (PCI:0000:c5:00.0): 11012, Non-fatal, Link 12 Single bit ECC errors'
      - '[Mar 04 2025 05:06:07] [ERROR] [tid 77] detected NVSwitch non-fatal error 12028 on fid 0'

  - id: gpu.amdgpu
    class: process
    system: true
    source: https://github.com/ROCm/legacy-rocm-build/issues/1339
    pattern:
      - 'amdgpu (?<pci>%{pci}): .*?(?:no-retry page fault|GPU reset begin|ring \S+ timeout|[1-9]\d* (?:new )?(?<code>uncorrectable hardware error)s'
      - '|(?<code2>uncorrectable hardware error) ?\(ERREVENT|\[Hardware Error\]: (?<code3>Accelerator Check Architecture) events)'
    codes: gpu-fault
    set: {fate: crashed}
    meaning: The AMD driver reported a page fault, a hang or a hardware error.
    advice: A page fault is usually the program's, and a reset can follow from one. If they follow one GPU from job to job, test it.
    matches:
      - {text: 'amdgpu 0000:c1:00.0: amdgpu: GPU reset begin!', code: ''}
      - {text: 'amdgpu 0000:c1:00.0: amdgpu: 2 uncorrectable hardware errors detected in umc block', code: GPU_HARDWARE_ERROR}
      - {text: 'amdgpu 0000:c1:00.0: {1}uncorrectable hardware error(ERREVENT_ATHUB_INTERRUPT) detected!', code: GPU_HARDWARE_ERROR}
      - {text: 'amdgpu 0000:c1:00.0: {2}[Hardware Error]: Accelerator Check Architecture events logged', code: GPU_HARDWARE_ERROR}
    misses:
      - 'amdgpu 0000:c1:00.0: amdgpu: 0 uncorrectable hardware errors detected in umc block'
      - 'amdgpu 0000:c1:00.0: amdgpu: 3 correctable hardware errors detected in umc block'

  - id: gpu.error
    class: process
    generic: true
    pattern: '(?:Error|error|what\(\)|exception|ProcessGroup abort): +(?:CUDA|HIP) (?:runtime |driver )?error\b|GPUassert: |Native API failed\. Native API returns'
    set: {fate: crashed}
    meaning: A call to the GPU runtime failed.
    advice: Read the rest of the line, and check that the rank has a GPU and a matching driver.
    matches:
      - {text: '[rank2]: RuntimeError: CUDA error: invalid device ordinal', rank: 2}
      - {text: '[rank2]: Exception thrown when waiting for future ProcessGroup abort: CUDA error: invalid argument', rank: 2, fate: crashed}
    misses: 'CUDA error checking is enabled'
