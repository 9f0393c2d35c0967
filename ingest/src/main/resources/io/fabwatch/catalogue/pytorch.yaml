title: PyTorch distributed and torchrun
source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/socket.cpp

# A peer is [HOST]:PORT, (HOST, PORT) or HOST:PORT. A store on the loopback is not reached over the fabric.
terms:
  torch-loopback: '[\[(]?(?:::ffff:)?(?:localhost|127\.|0\.0\.0\.0|::1\b)'
  torch-peer: '(?!%{torch-loopback})(?:\[(?<peer>[\w.:-]+)[^\]]*\]:|\((?<peer2>[\w.:-]++)(?=,|$)|(?<peer3>%{host}):(?=\d))(?:,? ?\d+)?'

headers:
  - id: header.pytorch-time
    pattern: '\[[EWF](?<time>\d{3,4} \d\d:\d\d:\d\d)\.\d+ (?:ProcessGroup\w+\.cpp|TCPStore\.cpp|socket\.cpp):'
    matches:
      - {text: '[E304 05:06:07.123456789 ProcessGroupNCCL.cpp:616] x', time: '2026-03-04T05:06:07Z'}

  # Only the default group's ranks are the job's ranks.
  - id: header.pytorch-group
    pattern: '\] \[(?:PG (?:ID )?0\b[^\]]*? )Rank (?<rank>\d+)\]'
    matches:
      - {text: '[E ProcessGroupNCCL.cpp:1515] [PG ID 0 PG GUID 0(default_pg) Rank 12] x', rank: 12}

  - id: header.pytorch-group-name
    pattern: '(?=\[PG )%{torch-group}'
    matches:
      - {text: '[PG ID 2 PG GUID 17(tp) Rank 1] x', group: 17, group_rank: 1, rank: ''}

rules:
  - id: pytorch.nccl-failed
    class: none
    generic: true
    opens: nccl-error
    pattern: 'NCCL [Ee]rror(?: in: \S+,| \d+:|:) (?:unhandled (?:system|cuda) error|internal error|invalid usage)'
    meaning: The first line of an NCCL failure, which does not say whether the fabric is involved. The cause follows "Last error:".
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/NCCLUtils.cpp
    matches:
      - text: |
          [rank3]: torch.distributed.DistBackendError: NCCL error in: NCCLUtils.hpp:275, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.20.5
          [rank3]: ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.
          [rank3]: Last error:
          [rank3]: Call to ibv_reg_mr failed with error Cannot allocate memory
        class: resource
        rank: 3
        line: 1
        last_line: 4
    misses: 'NCCL error handling is enabled'

  - id: pytorch.nccl-remote
    class: transport
    joins: nccl-error
    pattern: 'ncclRemoteError: A call failed possibly due to a network error'
    meaning: NCCL lost a peer, or the network failed.
    advice: Read the line after "Last error:", and look for a rank that died first.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/NCCLUtils.cpp
    matches: {text: '[rank3]: ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.', rank: 3}
    misses: 'case ncclRemoteError:'

  - id: pytorch.watchdog-gpu
    class: process
    pattern: 'watchdog thread terminated with exception: (?:CUDA|HIP) error'
    set: {fate: crashed}
    meaning: The watchdog came across a GPU fault. The fabric is not involved.
    advice: Check the node's kernel log for GPU errors, or else the application's kernels.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
    matches: {text: '[E ProcessGroupNCCL.cpp:1515] [PG 0 Rank 6] Process group watchdog thread terminated with exception: CUDA error: unspecified launch failure', rank: 6}
    misses: 'Process group watchdog thread terminated normally'

  - id: pytorch.store-connect
    class: transport
    pattern:
      - '(?:The client socket has (?:timed out after \w+ while trying to connect to|failed to connect to any network address of)'
      - '|TCP client failed to connect/validate to host(?!.*retrying)) %{torch-peer}'
    meaning: A rank could not reach the rendezvous store.
    advice: Check MASTER_ADDR and MASTER_PORT, that rank 0 started, and the firewall.
    matches:
      - {text: '[E socket.cpp:1023] [c10d] The client socket has timed out after 600000ms while trying to connect to (gpu01, 29500).', peer: gpu01}
      - {text: '[c10d] TCP client failed to connect/validate to host 10.1.0.1:29500 - timed out (try=1, timeout=60000ms)', peer: 10.1.0.1}
      - {text: '[c10d] The client socket has timed out after 60s while trying to connect to (10.1.0.1', peer: 10.1.0.1}
    misses: '[c10d] The client socket has connected to [gpu01]:29500 on [gpu07]:40112.'

  - id: pytorch.store-no-route
    class: transport
    pattern: 'The client socket has failed to connect to %{torch-peer} \(errno: (?<code>110|113) '
    codes: errno
    meaning: The host of the rendezvous store did not answer.
    advice: Check the route and the firewall to MASTER_ADDR.
    matches: {text: '[W socket.cpp:663] [c10d] The client socket has failed to connect to [gpu01]:29500 (errno: 113 - No route to host).', peer: gpu01, code: EHOSTUNREACH}
    misses: '[W socket.cpp:663] [c10d] The client socket has failed to connect to [localhost]:29500 (errno: 99 - Cannot assign requested address).'

  - id: pytorch.store-lost
    class: transport
    effect: harmless
    pattern:
      - '(?:recvValue|sendBytes|recvVector|recvValueWithTimeout) failed on SocketImpl\(fd=\d+, addr=\S+ remote=%{torch-peer}\)'
      - '(?:: (?<code>%{errno}))?'
    codes: errno
    set: {reach: closed}
    meaning: The connection to the rendezvous store broke.
    advice: The store lives in rank 0 or its agent. Find why that exited.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/TCPStore.cpp
    matches: {text: '[c10d] recvValue failed on SocketImpl(fd=31, addr=[gpu07]:40112, remote=[gpu01]:29500): Connection reset by peer', peer: gpu01, code: ECONNRESET}
    misses:
      - '[c10d] waitForInput: poll for socket SocketImpl(fd=31, addr=[gpu07]:40112, remote=[gpu01]:29500) returned 0, likely a timeout'
      - '[c10d] recvValue failed on SocketImpl(fd=31, addr=[localhost]:40112, remote=[localhost]:29500): failed to recv, got 0 bytes'

  - id: pytorch.store-port-busy
    class: process
    pattern: '(?:Error: The server socket has failed to listen on any local network address|DistNetworkError: .*EADDRINUSE)'
    set: {fate: failed, why: a port-in-use error}
    meaning: The rendezvous store could not listen on its port. The fabric is not involved.
    advice: Choose another MASTER_PORT, or end the run that holds this one.
    matches: {text: 'RuntimeError: The server socket has failed to listen on any local network address.', class: process}
    misses: '[c10d] The server socket has started to listen on [::]:29500.'

  - id: pytorch.collective-mismatch
    class: process
    pattern: 'Error: Detected mismatch between collectives on ranks'
    set: {fate: failed, why: a collective mismatch}
    meaning: PyTorch's debug check found that ranks entered different collectives. Every rank that notices prints this.
    advice: The line gives each side's call. Look for a branch that depends on the rank or its data.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/ProcessGroupWrapper.cpp
    matches: {text: '[rank2]: RuntimeError: Detected mismatch between collectives on ranks. Rank 2 is running collective: BARRIER', rank: 2}
    misses: 'No mismatch between collectives on ranks'

  - id: pytorch.store-closed
    class: launcher
    generic: true
    pattern:
      - 'DistNetworkError: (?:[Ff]ailed to recv, got 0 bytes|Connection reset by peer|Broken pipe)'
      - '|RendezvousConnectionError: The connection to the C10d store has failed'
    set: {why: the loss of the rendezvous store}
    meaning: The process that holds the rendezvous store hung up, as it does whenever it exits. A fault of the path gives another error too.
    advice: Find why rank 0 or the first node's torchrun exited.
    matches: {text: 'torch.distributed.DistNetworkError: Connection reset by peer', class: launcher}
    misses: 'torch.distributed.DistNetworkError: No route to host'

  - id: pytorch.network-error
    class: transport
    generic: true
    pattern:
      - '(?:DistNetworkError: (?=\w)(?!.* %{torch-loopback})'
      - '|store->get\(''[^'']*''\) got error: (?=Connection|Broken|[Ff]ailed to recv))(?<code>%{errno})?'
    codes: errno
    meaning: A rank or an agent lost the rendezvous store.
    advice: Find why rank 0 or its agent exited, or else check the path to it.
    matches: {text: 'torch.distributed.DistNetworkError: No route to host', code: EHOSTUNREACH}
    misses:
      - 'except torch.distributed.DistNetworkError:'
      - 'DistNetworkError: The client socket has timed out after 60s while trying to connect to (127.0.0.1, 29500).'

  # torchrun's report has one block for each failed worker.
  - id: pytorch.failure-host
    class: none
    generic: true
    opens: torchrun-failure
    pattern: '(?<!\S)host      : (?<host>%{host})$'
    ignore: [rank]
    meaning: The node of a failed worker.
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/errors/__init__.py
    matches:
      text: |
        host      : gpu07.hpc
        rank      : 11 (local_rank: 3)
        exitcode  : -11 (pid: 311)
      rank: 11
      fate: crashed
      last_line: 3
    misses: 'host: gpu07'

  - id: pytorch.failure-rank
    class: none
    generic: true
    joins: torchrun-failure
    pattern: 'rank +: (?<rank>\d+) \(local_rank: (?<localRank>\d+)\)'
    meaning: The rank of a failed worker.
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/errors/__init__.py
    matches:
      text: |
        host      : gpu07
        rank      : 11 (local_rank: 3)
        exitcode  : -11 (pid: 311)
      rank: 11
      fate: crashed
      last_line: 3
    misses: 'rank : 11'

  - id: pytorch.worker-crashed
    class: process
    joins: torchrun-failure
    ends: true
    pattern: 'exitcode +: -(?:4|7|8|11) \(pid: (?<pid>\d+)\)'
    set: {fate: crashed}
    meaning: A worker died of a segfault, a bus error or a like signal.
    advice: Debug that worker; errors on the other ranks follow from it. A bus error often means that /dev/shm is full.
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/errors/__init__.py
    matches: {text: 'exitcode  : -11 (pid: 311)', fate: crashed}
    misses: 'exitcode  : -15 (pid: 311)'

  - id: pytorch.worker-killed
    class: process
    joins: torchrun-failure
    ends: true
    pattern: 'exitcode +: -9 \(pid: (?<pid>\d+)\)'
    set: {fate: killed}
    meaning: A worker got SIGKILL, most often from the out-of-memory killer.
    advice: Check the node's kernel log and the job's memory limit.
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/errors/__init__.py
    matches: {text: 'exitcode  : -9 (pid: 311)', fate: killed}
    misses: 'exitcode  : -15 (pid: 311)'

  - id: pytorch.worker-aborted
    class: process
    joins: torchrun-failure
    ends: true
    pattern: 'exitcode +: -6 \(pid: (?<pid>\d+)\)'
    set: {fate: aborted}
    meaning: A worker aborted, as it does when the NCCL watchdog gives up.
    advice: Read that worker's last lines.
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/errors/__init__.py
    matches: {text: 'exitcode  : -6 (pid: 311)', fate: aborted}
    misses: 'exitcode  : -9 (pid: 311)'

  - id: pytorch.worker-terminated
    class: launcher
    joins: torchrun-failure
    ends: true
    pattern: 'exitcode +: -(?:1|2|15) \(pid: (?<pid>\d+)\)'
    set: {fate: terminated}
    meaning: A worker was told to stop.
    advice: Read the block under "Root Cause".
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/errors/__init__.py
    matches: {text: 'exitcode  : -15 (pid: 311)', fate: terminated}
    misses: 'exitcode  : -11 (pid: 311)'

  - id: pytorch.worker-exited
    class: process
    joins: torchrun-failure
    ends: true
    pattern: 'exitcode +: [1-9]\d* \(pid: (?<pid>\d+)\)'
    set: {fate: exited}
    meaning: A worker exited with an error.
    advice: Read that worker's traceback.
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/errors/__init__.py
    matches: {text: 'exitcode  : 1 (pid: 311)', fate: exited}
    misses: 'exitcode  : 0 (pid: 311)'

  - id: pytorch.agent-saw-signal
    class: process
    pattern: 'failed \(exitcode: -(?:4|7|8|11)\) local_rank: \d+ \(pid: (?<pid>\d+)\)|ProcessExitedException: process \d+ terminated with signal SIG(?:SEGV|BUS|ILL|FPE)'
    ignore: [rank]
    set: {fate: crashed}
    meaning: The agent saw a worker crash. The number that it prints is the worker's place on its node.
    advice: Debug that worker; errors on the other ranks follow from it.
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/api.py
    matches: {text: 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -11) local_rank: 3 (pid: 311) of binary: python', rank: '', pid: 311}
    misses: 'failed (exitcode: 1) local_rank: 3 (pid: 311) of binary: python'

  - id: pytorch.agent-saw-kill
    class: process
    pattern: 'failed \(exitcode: -9\) local_rank: \d+ \(pid: (?<pid>\d+)\)|ProcessExitedException: process \d+ terminated with signal SIGKILL'
    ignore: [rank]
    set: {fate: killed}
    meaning: The agent saw a worker die of SIGKILL, most often from the out-of-memory killer.
    advice: Check the node's kernel log and the job's memory limit.
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/api.py
    matches: {text: 'api.py:869] failed (exitcode: -9) local_rank: 3 (pid: 311) of binary: python', fate: killed}
    misses: 'failed (exitcode: -15) local_rank: 3 (pid: 311) of binary: python'

  - id: pytorch.agent-saw-exit
    class: process
    pattern: 'failed \(exitcode: (?:-6|[1-9]\d*)\) local_rank: \d+ \(pid: (?<pid>\d+)\)'
    ignore: [rank]
    set: {fate: exited}
    meaning: The agent saw a worker abort or exit with an error, and stops the others.
    advice: Read that worker's last lines.
    source: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/api.py
    matches: {text: 'api.py:869] failed (exitcode: 1) local_rank: 3 (pid: 311) of binary: python', fate: exited}
    misses: 'failed (exitcode: -9) local_rank: 3 (pid: 311) of binary: python'

  - id: pytorch.store-wait
    class: launcher
    generic: true
    set: {fate: terminated, waited_at: rendezvous}
    pattern:
      - 'Timed out after \d+ seconds waiting for clients\. \d|Error: Timed out initializing process group in store based barrier|api\.RendezvousTimeoutError'
      - '|(?:(?:DistStore|Runtime)Error|store->get\(''[^'']*''\) got error): (?:Socket Timeout|wait timeout after )'
    meaning: Some ranks never reached the rendezvous, at the start or when a process group was first used. The rank that prints this only waited.
    advice: Find the ranks that printed no such timeout, and what they were doing. If they never started, check that they can reach the master address.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/TCPStore.cpp
    matches:
      - {text: 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 3/4 clients joined.', fate: terminated}
      - {text: '[rank5]: torch.distributed.DistBackendError: store->get(''0'') got error: wait timeout after 600000ms', rank: 5, waited_at: rendezvous}
    misses: 'Waiting for clients. 3/4 clients joined.'

  - id: pytorch.store-unreachable
    class: transport
    generic: true
    pattern: 'Error: connect\(\) timed out\.|The IPv4 network addresses of \((?<peer>%{host}), \d+\) cannot be retrieved'
    meaning: A rank could not resolve or reach the store on the master node.
    advice: Check MASTER_ADDR from that node.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/socket.cpp
    matches:
      - {text: '[c10d] The IPv4 network addresses of (gpu01, 29500) cannot be retrieved (gai error: -2)', peer: gpu01}
    misses: '[c10d] The IPv6 network addresses of (gpu01, 29500) cannot be retrieved (gai error: -2)'
