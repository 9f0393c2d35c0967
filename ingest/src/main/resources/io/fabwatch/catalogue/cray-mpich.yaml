title: HPE's Cray MPICH and MPT
source: https://github.com/eth-cscs/cscs-docs/pull/40

headers:
  - id: header.cray-xc
    pattern: 'Rank (?<rank>\d+) \[(?<time>%{ctime})\] \[(?<host>%{host})\] '
    matches:
      - {text: 'Rank 41 [Tue Mar  4 05:06:07 2025] [c1-0c0s3n2] x', rank: 41, host: c1-0c0s3n2}

  - id: header.cray-pe
    pattern: 'PE (?<rank>\d+): MPICH '
    matches:
      - {text: 'PE 41: MPICH WARNING: x', rank: 41}

  - id: header.aurora-abort
    pattern: '(?:(?<![\w.-])(?<host>x\d+c\d+s\d+b\d+n\d+)[\w.-]*+: )?Rank (?<rank>\d+) aborted with code '
    matches:
      - {text: 'x1c0s1b0n0: Rank 41 aborted with code 15: x', rank: 41, host: x1c0s1b0n0}

rules:
  - id: cray-mpich.no-progress
    class: resource
    pattern: 'OFI is failing to make progress'
    source: https://github.com/ofiwg/libfabric/issues/9286
    meaning: libfabric keeps refusing new operations, so the rank hangs. The completion queue is probably full.
    advice: Raise FI_CXI_DEFAULT_CQ_SIZE, for example to 131072, or keep fewer requests outstanding.
    matches:
      - {text: 'PE 41: MPICH WARNING: OFI is failing to make progress on posting a send.', rank: 41}
    misses: 'PE 0: MPICH Warning: MPICH_NO_LOCAL is set to 1.'

  - id: cray-mpich.nic-policy
    class: setup
    pattern: 'Unable to use a NIC_POLICY of (?:.*?\bRank (?<rank>\d+) )?'
    source: https://github.com/olcf/olcf-user-docs/blob/master/software/analytics/pytorch_frontier.rst
    meaning: The rank's binding does not allow the chosen way of picking a NIC.
    advice: Bind each rank inside one NUMA domain, or set MPICH_OFI_NIC_POLICY=BLOCK.
    matches:
      - {text: "MPICH ERROR: Unable to use a NIC_POLICY of 'NUMA'. Rank 17 is not confined to a single NUMA node.", rank: 17}
    misses: 'PE 0:   MPICH_OFI_NIC_POLICY = NUMA'



  - id: cray-mpich.network-timeouts
    class: transport
    effect: slow
    pattern: 'Slingshot Network Summary: (?<timeouts>[1-9]\d+) network timeouts'
    source: https://github.com/HewlettPackard/shs-docs/blob/ef07c6c/docs/portal/developer-portal/fabric_validation/fabric_validation_using_dgnettest.md
    meaning: Ten or more packets timed out and were sent again during the job, as when a link flaps. Healthy runs can have a few.
    advice: If the job was slow, rerun with MPICH_OFI_CXI_COUNTER_REPORT=2 and look for link flaps in that period.
    matches:
      - {text: 'MPICH Slingshot Network Summary: 312 network timeouts', timeouts: 312}
    misses: ['MPICH Slingshot Network Summary: 0 network timeouts', 'MPICH Slingshot Network Summary: 1 network timeouts']

  - id: cray-mpich.gtl-not-linked
    class: process
    set: {fate: misuse}
    pattern: 'GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
    meaning: GPU-aware MPI was asked for, but the program lacks Cray's GPU transport library.
    advice: Relink with the craype-accel module loaded, or unset MPICH_GPU_SUPPORT_ENABLED.
    matches:
      - text: 'MPICH ERROR [Rank 2] [job id 4100.0] [Tue Mar  4 05:06:07 2025] [n12] - Abort(-1): MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
        host: n12
    misses: 'PE 0:   MPICH_GPU_SUPPORT_ENABLED = 1'

  - id: cray-mpich.gtl-error
    class: process
    set: {fate: crashed}
    pattern: '\(GTL DEBUG: (?<rank>\d+)\) (?<call>\w+): .*?(?:(?<code>(?:CUDA_ERROR|HSA_STATUS_ERROR|hipError)\w*)|[Ii]nvalid|[Ee]rror|fail)(?=[^A-Z]*$|,)'
    meaning: A GPU call failed while MPI moved a GPU buffer inside the node.
    advice: Let the ranks of a node see each other's GPUs (no cgroup GPU binding), or set MPICH_GPU_IPC_ENABLED=0.
    matches:
      - {text: '(GTL DEBUG: 6) cuIpcOpenMemHandle: invalid argument, CUDA_ERROR_INVALID_VALUE, line no 300', rank: 6, code: CUDA_ERROR_INVALID_VALUE}
    misses: '(GTL DEBUG: 6) gtl_init: using device 2'

  - id: cray-mpich.nic-error
    class: setup
    generic: true
    pattern: 'MPICH ERROR(?::| \[Rank (?!.*Fatal error in ))(?=.*\b(?:NICs?|MPICH_OFI_\w+|OFI|CXI|VNI|libfabric)\b)(?!.*\(\d+\)\.*:)'
    meaning: Cray MPICH could not select or set up a NIC.
    advice: Check the MPICH_OFI settings against the NICs that cxi_stat shows on the node.
    matches: 'MPICH ERROR: MPICH_OFI_NIC_MAPPING does not cover local rank 5'
    misses: 'MPICH ERROR: bad value of MPICH_RANK_REORDER_METHOD'

  - id: mpt.signal
    class: process
    opens: mpt-signal
    set: {fate: crashed}
    pattern: '^MPT ERROR: Rank \d+\(g:(?<rank>\d+)\) received signal (?<signal>SIG(?:SEGV|BUS|FPE|ILL))'
    source: https://github.com/NGEET/fates/issues/368
    meaning: A rank under HPE's MPT crashed.
    advice: Read the traceback that follows.
    matches:
      - text: |
          17:MPT ERROR: Rank 17(g:17) received signal SIGSEGV(11).
          17:    Process ID: 4242, Host: r1i0n2, Program: /home/u/solver
        rank: 17
        host: r1i0n2
    misses: 'MPT: --------stack traceback-------'

  - id: mpt.signal-host
    class: none
    joins: mpt-signal
    ends: true
    pattern: '^Process ID: (?<pid>\d+), Host: (?<host>%{host}), Program: '
    source: https://github.com/NGEET/fates/issues/368
    meaning: The node of the rank that crashed.
    matches:
      - text: |
          MPT ERROR: Rank 3(g:3) received signal SIGBUS(7).
          Process ID: 4242, Host: r1i0n2, Program: solver
        last_line: 2
    misses: 'Process ID: 4242'

  - id: mpt.job-ended
    class: launcher
    set: {fate: exited}
    pattern: 'MPT: shepherd terminated: (?<host>%{host})|MPI_COMM_WORLD rank (?<rank>\d+) has terminated without calling MPI_Finalize'
    source: https://github.com/ufs-community/ufs-weather-model/issues/698
    meaning: MPT ended the job because a rank or its daemon on a node was gone.
    advice: Look for the first error of that rank or node, and for the OOM killer.
    matches:
      - {text: 'MPT: shepherd terminated: r1i0n2 - job aborting', host: r1i0n2}
    misses: 'MPT: shepherd started'

  - id: mpt.infiniband-error
    class: transport
    generic: true
    pattern:
      - '\bMPT (?:ERROR|Warning): (?=.*?(?:ibdev_|\bibv_|\bIB\b|\bHCA\b|InfiniBand))(?:[Rr]ank (?<rank>\d+): (?:(?<host>%{host}) HCA (?<device>\w+))?)?'
      - '(?:(?=.*?communication to (?<peer>%{host})))?'
    source: https://github.com/ESCOMP/CTSM/issues/654
    meaning: MPT's InfiniBand layer could not connect or deliver.
    advice: Check the ports of the nodes named. MPI_IB_CONGESTED=1 helps on a busy fabric.
    matches:
      - {text: '4:MPT ERROR: ibdev_multirail.c:connect_qp:90 QP to RTR: (unknown error) (22)', rank: 4}
    misses: 'MPT ERROR: could not run executable.'
