title: MPICH and its descendants
source: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errutil.c

headers:
  # XC systems print the node's cname, and early EX systems "unknown", before its name.
  - id: header.cray-mpich
    pattern:
      - '(?:\[Rank (?<rank>\d+)\] )?'
      - '\[job id ?(?:(?<job>\p{XDigit}{8}-[\p{XDigit}-]+|\d+|f[1-9A-Za-z]{6,12}\b)(?:\.(?<step>\d+))?)?[^\]]*\] '
      - '\[(?:(?<time>%{ctime})|[^\]]*)\] (?:\[(?:unknown|c\d+-\d+c\d+s\d+n\d+)\] )?\[(?<host>%{host})\]'
    matches:
      - text: 'MPICH ERROR [Rank 9] [job id 4100.2] [Tue Mar  4 05:06:07 2025] [nid000012] - Abort(1)'
        rank: 9
        job: 4100
        step: 2
        host: nid000012
        time: '2025-03-04T05:06:07Z'
      - {text: 'MPICH Notice [Rank 9] [job id 4100.2] [Tue Mar  4 05:06:07 2025] [nid000012] - Abort(1)', host: nid000012}
      - {text: 'MPICH2 ERROR [Rank 9] [job id 4100] [Tue Mar  4 05:06:07 2025] [c1-0c0s3n2] [nid00206] - x', host: nid00206}
      - {text: 'MPICH ERROR [Rank 9] [job id f2Ab9xQk] [Tue Mar  4 05:06:07 2025] [n12] - x', job: f2Ab9xQk}
      - {text: 'MPICH ERROR [Rank 9] [job id ] [Tue Mar  4 05:06:07 2025] [n12] - x', job: '', host: n12}
      - {text: '[job id 4100.2] [Tue Mar  4 05:06:07 2025] [n12] - x', job: 4100, host: n12}

  # The "node" is the rank in MPI_COMM_WORLD, which is communicator 0.
  - id: header.mpich
    pattern: 'Abort\(-?\d+\) (?:on node (?<rank>\d+)|\(rank (?<rank2>\d+) in comm 0\))'
    matches:
      - {text: 'Abort(1) on node 40 (rank 2 in comm 16): x', rank: 40}
      - {text: 'Abort(1) (rank 2 in comm 0): x', rank: 2}

boundaries:
  - id: boundary.cray-mpich
    pattern: 'MPICH (?:ERROR|Notice) \[Rank \d'
    matches:
      - {text: 'step 7MPICH ERROR [Rank 9] [job id 4100.2] [Tue Mar  4 05:06:07 2025] [nid000012] - x', rank: 9}

  - id: boundary.mpich
    pattern: '(?<!\] - |MPI_)Abort\(\d+\) on node \d'
    matches:
      - {text: 'MPID_Wait(7)..:Abort(15) on node 4: Fatal error', rank: 4}

rules:
  - id: mpich.application-abort
    class: process
    set: {fate: mpi-abort}
    pattern: 'application called MPI_Abort\((?:MPI_COMM_WORLD, (?<exit>-?\d+)\) - process (?<rank>\d+)|[\w=]+, (?<exit2>-?\d+)\))'
    meaning: The application stopped the job itself.
    advice: Read what that rank printed just before.
    matches:
      - {text: 'application called MPI_Abort(MPI_COMM_WORLD, 3) - process 12', rank: 12, exit: 3}
      - {text: 'Abort(3) on node 40 (rank 2 in comm 16): application called MPI_Abort(comm=0x84000002, 3) - process 2', rank: 40}
    misses: 'if (rc) MPI_Abort(MPI_COMM_WORLD, 3);'

  - id: mpich.truncated
    class: process
    joins: mpich-stack
    ends: true
    set: {fate: misuse}
    pattern:
      - '%{mpich-frame}(?:Message (?:from rank (?<peerRank>\d+) and tag -?\d+ )?truncated'
      - '|message sizes do not match across processes)'
    source: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
    meaning: A message was not the size that its receiver expected.
    advice: Fix the counts or datatypes in the application. With GPU buffers, look first for a GPU error just above.
    matches:
      - text: |
          Abort(14) on node 5 (rank 5 in comm 0): Fatal error in PMPI_Recv: Message truncated, error stack:
          MPIDIG_recv_type_init(70): Message from rank 2 and tag 8 truncated; 64 bytes received but buffer size is 32
        rank: 5
        peer_rank: 2
        fate: misuse
      - 'MPIR_Bcast_binomial(90): message sizes do not match across processes in the collective routine: Received 4 but expected 8'
    misses: 'Message truncated to 80 characters'

  - id: mpich.bad-argument
    class: process
    joins: mpich-stack
    ends: true
    set: {fate: misuse}
    pattern:
      - '(?:MPI\w*+|internal_\w++|\(unknown\))%{mpich-frame}'
      - '(?:Invalid (?:rank|tag|root|count|communicator|datatype|buffer|group|topology|dimension|displacement|argument|value for|MPI_\w+)'
      - '|Null (?:pointer|communicator|buffer|datatype)|Negative count|Buffers must not be aliased|Datatype (?:has not been|for argument)'
      - '|Wrong synchronization of RMA|memcpy arguments alias|Too many communicators|Cannot allocate context ID)'
    source: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
    meaning: The application passed MPI a bad argument, or leaked communicators.
    advice: Fix the call that the first frame shows, and check that the program was built against the MPI that it loads.
    matches:
      - 'PMPI_Send(110): Invalid rank has value 8 but must be nonnegative and less than 8'
      - 'MPIR_Get_contextid_sparse_group(590): Too many communicators (0/2048 free on this process; ignore_id=0)'
    misses: 'reshape(12): Invalid rank of array'

  - id: mpich.not-initialised
    class: process
    set: {fate: misuse}
    pattern: 'Attempting to use an MPI routine (?:\(\w+\) )?(?:before|after) (?:initializing|finalizing)'
    meaning: The application called MPI before MPI_Init or after MPI_Finalize.
    advice: Fix the order of calls, and check that only one MPI library is loaded.
    matches: 'Attempting to use an MPI routine (internal_Comm_rank) before initializing or after finalizing MPICH'
    misses: 'Attempting to use an MPI routine for the reduction'

  - id: mpich.out-of-memory
    class: process
    joins: mpich-stack
    ends: true
    set: {fate: oom}
    pattern:
      - '(?:MPI\w*+|internal_\w++|\(unknown\))%{mpich-frame}(?:Out of memory|Unable to allocate (?:\d+ bytes|memory)'
      - '|Failed to allocate memory for an unexpected|failure occurred while allocating memory)'
    source: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
    meaning: MPI could not allocate ordinary memory.
    advice: Give each rank more memory, and check for requests that are never completed.
    matches: 'MPIR_Alltoall_intra(88): Unable to allocate 4096000 bytes of memory for tmp_buf (probably out of memory)'
    misses: 'solve(88): Unable to allocate memory'

  - id: mpich.process-manager
    class: launcher
    joins: mpich-stack
    ends: true
    set: {fate: exited}
    pattern: '(?:MPI\w*+|pmi\w*+|optimized_\w++|[gp][eu]t_ex\w*+)%{mpich-frame}(?:PMI[2x]?[_ ]\w+(?:\(\))? (?:returned|fail)|pmi(?: error| failed|x_))'
    meaning: MPI could not talk to the launcher through PMI. The fabric was not involved.
    advice: Match the launcher to the MPI library. With Slurm, check srun's --mpi option. Look for a rank that died during start-up.
    matches:
      - text: |
          Abort(15): Fatal error in PMPI_Init: Other MPI error, error stack:
          MPIDI_OFI_mpi_init_hook(1600):
          MPIR_pmi_kvs_get(210)........: PMI_KVS_Get returned 4
        last_line: 3
    misses: 'MPIR_pmi_init(120)....:'

  - id: mpich.shared-memory
    class: process
    joins: mpich-stack
    ends: true
    set: {fate: aborted}
    pattern:
      - '%{mpich-frame}(?:[Uu]nable to (?:allocate|attach to|resize the) shared memory|process_vm_readv|xpmem_\w+ failed'
      - '|[Ff]ailed (?:to )?xpmem_|MPIDI_GPU\w+ failed|gpu_\w+ failed)'
      - '|^process_vm_(?:readv|writev): [A-Z]'
    source: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
    meaning: A transfer inside the node failed, through shared memory, XPMEM, CMA or GPU IPC.
    advice: Check the size of /dev/shm, ptrace limits in containers and GPU binding, and whether another rank on the node died.
    matches: 'MPIDU_Init_shm_alloc(140): unable to allocate shared memory'
    misses: 'unable to allocate shared memory for the cache'

  - id: mpich.assertion
    class: process
    set: {fate: aborted}
    pattern: 'Assertion failed in file \S*?(?:src/(?:mpi|util|include|binding)|mpid|mpir_|ch[34]_|helper_fns)\S* at line \d+'
    source: https://github.com/pmodels/mpich/issues/7200
    meaning: An internal check of the MPI library failed.
    advice: Look for an earlier error from the same rank. If there is none, suspect overlapping buffers, memory corruption or an MPI bug.
    matches: 'Assertion failed in file src/mpid/ch4/src/ch4_request.h at line 91: *(&incomplete) >= 0'
    misses: 'Assertion failed in file mesh.c at line 91: n > 0'

  - id: mpich.cray-abort
    class: process
    generic: true
    opens: mpich-stack
    set: {fate: aborted}
    pattern: 'MPICH ERROR \[Rank \d+\].*? Fatal error in (?<call>\w+):'
    meaning: Cray MPICH aborted a rank, and its stack names no fabric error.
    advice: Read the last frame of the stack, which holds the cause.
    matches:
      - text: |
          MPICH ERROR [Rank 9] [job id 4100.2] [Tue Mar  4 05:06:07 2025] [nid000012] - Abort(1) (rank 9 in comm 0): Fatal error in PMPI_Wait: Other MPI error, error stack:
          PMPI_Wait(202)..: MPI_Wait(request=0x7f00, status=0x7f10) failed
        host: nid000012
        rank: 9
        last_line: 2
    misses: 'MPICH Slingshot Network Summary: 0 network timeouts'

  - id: mpich.abort
    class: process
    generic: true
    opens: mpich-stack
    set: {fate: aborted}
    pattern: 'Abort\(-?\d+\)(?: on node \d+)?(?: \(rank \d+ in comm -?\d+\))?: Fatal error in (?<call>\w+)(?::|$)'
    meaning: MPICH aborted a rank, and its stack names no fabric error. Its "node" is the rank.
    advice: Read the last frame of the stack, which holds the cause.
    matches:
      - {text: 'Abort(15) on node 6 (rank 6 in comm 0): Fatal error in internal_Recv: Other MPI error, error stack:', rank: 6, host: ''}
    misses: 'Abort(15) is what the wrapper returns'

  - id: mpich.relayed-abort
    class: process
    generic: true
    opens: mpich-stack
    repeats: mpich.abort
    set: {fate: aborted}
    pattern: '(?:aborted with code -?\d+: |In: PMI_Abort\(-?\d+, )Fatal error in (?<call>\w+):'
    source: https://github.com/JCSDA-internal/soca/issues/682
    meaning: PALS or Slurm's PMI printed the stack of a rank that aborted. Beside the rank's own copy, it counts once.
    advice: Read the last frame of the stack, which holds the cause.
    matches:
      - {text: 'Rank 77 aborted with code 15: Fatal error in internal_Barrier: Other MPI error, error stack:', rank: 77}
      - 'In: PMI_Abort(15, Fatal error in PMPI_Init: Other MPI error, error stack:'
    misses: 'Build aborted with code 2: Fatal error'

  - id: mpich.fatal-error
    class: process
    generic: true
    opens: mpich-stack
    repeats: mpich.cray-abort
    set: {fate: aborted}
    pattern: 'Fatal error in (?<call>(?:P?MPI\w*|internal)_\w+):'
    meaning: An MPI call failed. Cray MPICH prints this as a second copy of each stack, which counts once.
    advice: Read the last frame of the stack, which holds the cause.
    matches: 'Fatal error in MPI_Send: Other MPI error, error stack:'
    misses: 'Fatal error in launcher: unable to create process'

  - id: mpich.returned-error
    class: none
    generic: true
    opens: mpich-stack
    pattern: '(?:Other MPI error|Unknown error class|Internal MPI error!), error(?: stack:|$)'
    meaning: The start of a stack that the application printed itself, as mpi4py does.
    matches:
      - text: |
          [rank3]: mpi4py.MPI.Exception: Other MPI error, error stack:
          MPIDI_OFI_handle_cq_error(593): OFI poll failed (default nic=cxi0: Input/output error)
        rank: 3
        line: 1
    misses: 'MPI_ERR_OTHER means Other MPI error'

  - id: mpich.other-abort
    class: process
    generic: true
    set: {fate: aborted}
    pattern: '\] - Abort\(-?\d+\)|Abort\(-?\d+\) on node \d+|\bRank \d+ aborted with code -?\d+'
    meaning: MPI aborted a rank without an error stack.
    advice: Read the text after the colon, and what that rank printed just before.
    matches:
      - {text: 'Abort(1) on node 19: Internal error', rank: 19}
    misses: 'Abort(1) was not called'

  - id: mpich.failed-call
    class: none
    generic: true
    joins: mpich-stack
    pattern: '\(\d+\)[.…]*: MPI_\w+(?:\(.*\) failed| failed\b)'
    meaning: The first frame of a stack, with the arguments of the call that failed.
    matches: |
      Fatal error in MPI_Send: Other MPI error, error stack:
      MPI_Send(163)....: MPI_Send(buf=0x28, count=1, MPI_INT, dest=0, tag=1, MPI_COMM_WORLD) failed
    misses: 'MPID_Send(499)...:'

  - id: mpich.last-frame
    class: none
    generic: true
    joins: mpich-stack
    ends: true
    pattern: '\(unknown\)\(\)[.…]*: \S'
    meaning: The last frame of a stack whose cause MPI did not record.
    matches:
      - text: |
          Fatal error in MPI_Comm_connect: Invalid port, error stack:
          (unknown)(): Invalid port
        last_line: 2
    misses: '#3 (unknown) in main()'

  - id: mpich.other-frame
    class: none
    generic: true
    joins: mpich-stack
    pattern: '(?:MPIR_|MPID|MPII_|MPIC_|PMPI_|internal_)\w*+\(\d+\)[.…]*+: ++\S'
    meaning: A frame whose text no other rule knows.
    matches:
      - text: |
          Fatal error in MPI_Bcast: Other MPI error, error stack:
          MPIR_Bcast_intra(1200)..: Failure during collective
        last_line: 2
    misses: 'MPIR_Bcast_intra(1200)..:'
