title: Collectives that hang
source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp

terms:
  # A group's id differs between ranks, so only its name is read.
  torch-group: '\[(?:PG (?:ID \d+ PG GUID )?(?<group>\w++)(?: ?\([^)]*\))? )?Rank (?<groupRank>\d{1,7})\]'
  torch-work: 'WorkNCCL\((?:SeqNum=(?<seq>\d+), )?(?:OpType=(?<op>\w+))?(?:, NumelIn=(?<size>\d+))?(?:.{0,200}?Timeout\(ms\)=(?<timeoutMs>\d{1,10}))?'
  # Ray prints one line for all the workers that printed the like.
  ray-folded: '(?:.*\[repeated (?<folded>\d+)x across cluster\])?'
  ras-process: 'on node (?<peer>[\w.:-]+)'

boundaries:
  - id: boundary.torch-watchdog
    pattern: '(?<=[a-z]\.)\[E ProcessGroupNCCL\.cpp:\d+\] '
    matches:
      - {text: 'before timing out.[E ProcessGroupNCCL.cpp:828] [Rank 2] x', rest: '[E ProcessGroupNCCL.cpp:828] [Rank 2] x'}

rules:
  - id: pytorch.watchdog-abort
    class: process
    pattern: '(?:watchdog thread terminated with exception: |what\(\): +|Error: )(?:\[Rank (?<groupRank>\d{1,7})\] )?Watchdog caught collective operation timeout: %{torch-work}%{ray-folded}'
    set: {fate: terminated, wait: timeout, repeated: watchdog}
    meaning: The watchdog ended a rank whose collective had timed out.
    advice: Find the rank that did not enter the collective.
    matches:
      - text: '[rank9]:[E ProcessGroupNCCL.cpp:1414] [PG 3 Rank 1] Process group watchdog thread terminated with exception: [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=BROADCAST, Timeout(ms)=60000)'
        rank: 9
        seq: 7
        group: 3
    misses: 'Process group watchdog thread terminated normally'

  - id: pytorch.watchdog-timeout
    class: process
    pattern:
      - '(?:\[Rank (?<groupRank>\d{1,7})\] )?(?:(?:Watchdog c|C)aught collective operation timeout: |Work (?=WorkNCCL.*timed out in blocking wait))'
      - '%{torch-work}%{ray-folded}'
    set: {fate: terminated, wait: timeout}
    meaning: A collective did not finish in time, and the watchdog ended the rank. Alone, this is no evidence of a fabric fault.
    advice: Find the rank that did not enter the collective, and look for NCCL warnings before it.
    matches:
      - {text: '[rank4]:[E ProcessGroupNCCL.cpp:616] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=BROADCAST)', rank: 4, group_rank: 0, class: process}
      - {text: '[Rank 2] Caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=ALLREDUCE, TensorShape=[4, 8], Timeout(ms)=1800000) ran for 1800007 milliseconds', rank: '', timeout_ms: 1800000}
      - {text: '[Rank 2] Work WorkNCCL(SeqNum=7, OpType=ALLREDUCE, NumelIn=32, NumelOut=32, Timeout(ms)=60000) timed out in blocking wait.', op: ALLREDUCE, size: 32}
    misses: 'Watchdog caught up with WorkNCCL(SeqNum=7)'

  - id: pytorch.watchdog-counters
    class: process
    pattern:
      - '(?:detected by watchdog at work(?: sequence id)?|Timeout at NCCL work): (?<seq>\d+),? (?:PG status: )?'
      - 'last enqueued (?:NCCL )?work: (?<enqueued>-?\d+),.{0,80}? last completed (?:NCCL )?work: (?<completed>-?\d+)'
    set: {wait: counters}
    meaning: How far a rank had come in the process group in which it timed out or met an error.
    advice: Compare the last enqueued work of the group's ranks.
    matches:
      - {text: '[rank9]:[E ProcessGroupNCCL.cpp:1785] [PG ID 2 PG GUID 5(tp) Rank 1]  failure detected by watchdog at work sequence id: 7 PG status: last enqueued work: 8, last completed work: 6', group: 5, group_rank: 1, enqueued: 8}
      - {text: '[PG 5 (tp) Rank 1] Timeout at NCCL work: 7, last enqueued NCCL work: 8, last completed NCCL work: 6.', group: 5, seq: 7}
      - {text: 'detected by watchdog at work sequence id: 1 PG status: last enqueued work: 1, last started work: 1 (ALLREDUCE), last completed work: -1', completed: -1}
    misses: 'last enqueued NCCL work: 8, last completed NCCL work: 6'

  # The rank that the signal names timed out, so it is not read.
  - id: pytorch.dump-signal
    class: process
    pattern:
      - 'Received a (?:dump signal (?:due to a collective timeout|from this local rank)|global (?:dump signal|timeout) from)'
      - '(?:.*Last enqueued NCCL work: (?<enqueued>-?\d+), last completed NCCL work: (?<completed>-?\d+))?%{ray-folded}'
    set: {wait: dump}
    meaning: Some rank timed out, and this one reports how far it has come in the default group.
    advice: A rank whose last enqueued work is below the one that timed out never entered it.
    matches:
      - {text: '[PG ID 0 PG GUID 0(default_pg) Rank 3] Received a dump signal due to a collective timeout from  rank 1 and we will try our best to dump the debug info. Last enqueued NCCL work: 6, last completed NCCL work: 6.', group_rank: 3, enqueued: 6}
      - {text: '[PG 0 Rank 3] Received a global dump signal from rank 1, and will start to dump the debug info. Last enqueued NCCL work: 7, last completed NCCL work: 6.', completed: 6}
    misses: 'Observed flight recorder dump signal from another rank via TCPStore.'

  - id: pytorch.watchdog-stuck
    class: process
    pattern: 'ProcessGroupNCCL''s watchdog got stuck for \d+ ?seconds|Heartbeat monitor timed out! Process will be terminated|Could not acquire GIL within \d+ ms on exit'
    set: {fate: terminated, wait: stuck}
    meaning: The watchdog itself made no progress, because a CUDA call or Python's lock did not return. The fabric is not involved.
    advice: Take the process's stack, and check the node's kernel log for GPU faults.
    matches: {text: "[rank3]:[F ProcessGroupNCCL.cpp:1316] [PG 0 Rank 3] ProcessGroupNCCL's watchdog got stuck for 480 seconds without making progress", rank: 3}
    misses: 'Heartbeat monitor started'

  - id: pytorch.desync
    class: process
    pattern:
      - 'ranks \[(?<lagging>[\d, ]+)\] are the lagging ranks that caused this timeout'
      - '|\[(?<lagging2>[\d, ]+)\] finished collective #\d+, but didn''t join collective #(?<seq>\d+)'
    set: {wait: desync}
    meaning: PyTorch's desync report lists the ranks of a group that did not join a collective.
    advice: Find what those ranks were doing.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/TraceUtils.h
    matches:
      - {text: "[2, 5] finished collective #6, but didn't join collective #7 (count from 1)", lagging: '2, 5', seq: 7}
      - {text: '- To our best knowledge, ranks [3] are the lagging ranks that caused this timeout. They never joined any collectives', lagging: 3}
    misses: "[0, 1] joined but didn't finish collective #7 (count from 1)"

  - id: gloo.barrier-missed
    class: process
    pattern: '\[Rank 0\]: Ranks? (?<lagging>\d[\d, ]*?) failed to pass monitoredBarrier in (?<timeoutMs>\d{1,10}) ms'
    set: {wait: desync}
    meaning: Rank 0 lists the ranks that did not reach a monitored barrier in time.
    advice: Find what those ranks were doing.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/ProcessGroupGloo.cpp
    matches: {text: 'RuntimeError: [Rank 0]: Ranks 2, 5 failed to pass monitoredBarrier in 30000 ms', lagging: '2, 5'}
    misses: '[Rank 0]: all ranks passed monitoredBarrier in 30 ms'

  # fabwatch writes these two lines for each group of a flight recorder's JSON dump.
  - id: pytorch.recorder-unfinished
    class: process
    pattern:
      - 'Flight recorder: %{torch-group} of (?<members>\d+) has not finished %{torch-work}'
    set: {wait: unfinished}
    meaning: The first collective of a group that a rank's flight recorder holds as unfinished.
    advice: Find the ranks of the group whose recorders lack it.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/FlightRecorder.cpp
    matches: {text: '[rank9]: Flight recorder: [PG 5 Rank 1] of 8 has not finished WorkNCCL(SeqNum=7, OpType=ALLREDUCE, NumelIn=32, Timeout(ms)=60000)', rank: 9, members: 8, seq: 7}
    misses: 'Flight recorder: nothing to dump'

  - id: pytorch.recorder-finished
    class: process
    pattern: 'Flight recorder: %{torch-group} of (?<members>\d+) has finished all its collectives, up to (?=(?<enqueued>-?\d+))(?<completed>-?\d+)'
    set: {wait: finished}
    meaning: A rank's flight recorder holds no unfinished collective of a group.
    advice: Compare it with the recorders of the group's other ranks.
    source: https://github.com/pytorch/pytorch/blob/main/torch/csrc/distributed/c10d/FlightRecorder.cpp
    matches: {text: '[rank9]: Flight recorder: [PG 5 Rank 1] of 8 has finished all its collectives, up to 6', enqueued: 6}
    misses: 'Flight recorder: nothing to dump'

  - id: nccl.ras-mismatch
    class: process
    opens: ras-mismatch
    pattern: '^#\d+-\d+ \((?<group>\p{XDigit}+)\) MISMATCH'
    set: {wait: ras-mismatch}
    meaning: The ranks of a communicator differ in their counts or states. Healthy jobs show this too.
    advice: Query RAS again. The job hangs only if the counts have not moved.
    source: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/ras.rst
    matches: {text: '#0-0 (27a079b828ff1a75) MISMATCH', group: 27a079b828ff1a75}
    misses: '0         1         4         8        32        32   RUNNING  MISMATCH'

  # The first count, which is that of most ranks, completes the mismatch.
  - id: nccl.ras-count
    class: process
    joins: ras-mismatch
    ends: true
    pattern: '^\d+ ranks have (?:launched up to operation (?<seq>\d+)|not launched any operations)'
    set: {wait: ras-count}
    meaning: How many operations some ranks of a communicator have launched.
    advice: Query RAS again. If the counts have not moved, the ranks with the lowest hold the others up.
    source: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/ras.rst
    matches:
      - text: |
          #0-0 (27a079b828ff1a75) MISMATCH
            Communicator ranks have different AllReduce operation counts
            14 ranks have launched up to operation 90
        seq: 90
        line: 1
    misses: '14 ranks have status RUNNING'

  - id: nccl.ras-rank
    class: process
    pattern: '^Rank \d+ (?:has launched up to operation (?<seq>\d+) )?-- GPU \d+ managed by process \d+ %{ras-process}'
    set: {wait: ras-rank}
    meaning: A rank whose count differs from that of most. It may be ahead of them or behind.
    advice: Query RAS again. The job hangs only if the counts have not moved.
    source: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/ras.rst
    matches:
      - {text: 'Rank 5 has launched up to operation 89 -- GPU 1 managed by process 311 on node 10.1.0.8', seq: 89, peer: 10.1.0.8, rank: ''}
      - {text: 'Rank 5 -- GPU 1 managed by process 311 on node 10.1.0.8', peer: 10.1.0.8}
    misses: 'Rank 5 uses GPU 1 on node 10.1.0.8'

  - id: nccl.ras-dead
    class: process
    pattern: 'PEER_DEAD: Process \d+ %{ras-process}|^\d+ job process(?:es are| is) considered dead'
    set: {wait: ras-dead}
    meaning: A process has not answered RAS for a minute. RAS uses TCP, so this says nothing about RDMA.
    advice: See whether that process and its node are alive.
    source: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/ras.rst
    matches:
      - {text: '[2026-03-04 05:06:07] PEER_DEAD: Process 311 on node 10.1.0.8 managing GPU 1', peer: 10.1.0.8}
      - '1 job process is considered dead (unreachable via the RAS network)'
    misses: 'PEER_NEW: Process 311 on node 10.1.0.8 managing GPU 1'

  - id: nccl.ras-silent
    class: process
    pattern: '^Process \d+ %{ras-process} managing GPUs? \d'
    set: {wait: ras-silent}
    meaning: A process did not answer a RAS query.
    advice: Query RAS again after a minute, and see whether that process and its node are alive.
    source: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/ras.rst
    matches: {text: 'Process 311 on node 10.1.0.8 managing GPU 1', peer: 10.1.0.8}
    misses: 'Process 311 on node 10.1.0.8 exited'
