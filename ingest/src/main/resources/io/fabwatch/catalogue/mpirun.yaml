title: Open MPI's launcher and signal handler
source: https://github.com/open-mpi/ompi/blob/v4.1.x/orte/tools/orterun/help-orterun.txt

terms:
  mpirun-noticed: 'noticed that (?:process|job) rank (?<rank>\d+) with PID \S+ on node (?:(?<host>%{host})|\S+) exited on'
  # The signal as mpirun reports it, on one line or two, or as the handler in the rank does.
  mpirun-signal: '(?:%{mpirun-noticed} signal |^signal (?=\d+ \([A-Z][\w ]+\)\.$)|\] Signal: [A-Z][\w /]+ \()'

rules:
  - id: mpirun.crashed
    class: process
    joins: mpirun-signal
    ends: true
    pattern: '%{mpirun-signal}(?<signal>4|7|8|11)\b'
    set: {fate: crashed}
    meaning: A rank crashed.
    advice: Read its backtrace or core file. Transport errors on other ranks are fallout.
    matches:
      - text: 'mpirun noticed that process rank 6 with PID 7312 on node cn041 exited on signal 11 (Segmentation fault).'
        host: cn041
        rank: 6
        fate: crashed
      - text: |
          [cn041:07312] *** Process received signal ***
          [cn041:07312] Signal: Bus error (7)
        host: cn041
        line: 1
        last_line: 2
      - {text: 'mpirun noticed that process rank 4 with PID <pid> on node <node> exited on signal 11 (Segmentation fault).', rank: 4, host: ''}
    misses: 'mpirun noticed that process rank 6 with PID 7312 on node cn041 exited on signal 9 (Killed).'

  - id: mpirun.killed
    class: process
    joins: mpirun-signal
    ends: true
    pattern: '%{mpirun-signal}(?<signal>9)\b'
    set: {fate: killed}
    meaning: A rank got SIGKILL, most often from the out-of-memory killer.
    advice: Read the kernel log of that node.
    matches:
      - text: |
          mpirun noticed that process rank 6 with PID 7312 on node cn041 exited on
          signal 9 (Killed).
        host: cn041
        rank: 6
        fate: killed
    misses: 'mpirun noticed that process rank 6 with PID 7312 on node cn041 exited on signal 6 (Aborted).'

  - id: mpirun.terminated
    class: launcher
    joins: mpirun-signal
    ends: true
    pattern: '%{mpirun-signal}(?<signal>1|2|13|15)\b'
    set: {fate: terminated}
    meaning: A rank was told to stop, or lost its pipe.
    advice: Look for what ended the job just before.
    matches:
      - {text: 'mpirun noticed that process rank 6 with PID 7312 on node cn041 exited on signal 15 (Terminated).', fate: terminated}
    misses: 'mpirun noticed that process rank 6 with PID 7312 on node cn041 exited on signal 11 (Segmentation fault).'

  - id: mpirun.aborted
    class: process
    joins: mpirun-signal
    ends: true
    pattern: '%{mpirun-signal}(?<signal>\d+)'
    set: {fate: aborted}
    meaning: A rank aborted, or died of another signal.
    advice: Read what it printed just before; libraries abort after a fatal transport error.
    matches:
      - text: |
          [cn041:07312] *** Process received signal ***
          [cn041:07312] Signal: Aborted (6)
        host: cn041
        fate: aborted
    misses: '[cn041:07312] Signal code: Address not mapped (1)'

  - id: mpirun.signalled
    class: process
    generic: true
    opens: mpirun-signal
    pattern: '%{mpirun-noticed}$|\*\*\* Process received signal \*\*\*'
    set: {fate: aborted}
    meaning: A rank died of a signal, which the next line names.
    advice: Read its backtrace or core file.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/util/stacktrace.c
    matches:
      - {text: '[cn041:07312] *** Process received signal ***', host: cn041}
    misses: 'Process received signal 10, writing a checkpoint'

  - id: mpirun.mpi-abort
    class: process
    opens: open-mpi-help
    pattern: '(?:MPI_ABORT|SHMEM_ABORT) was invoked on rank (?<rank>\d+)(?: \(pid \d+, host=(?<host>%{host})\))?'
    set: {fate: mpi-abort}
    meaning: The program called MPI_Abort.
    advice: Read what that rank printed just before.
    source: https://github.com/open-mpi/ompi/blob/v5.0.x/ompi/mpi/help-mpi-api.txt
    matches:
      - {text: 'MPI_ABORT was invoked on rank 6 in communicator MPI_COMM_WORLD', rank: 6, fate: mpi-abort}
    misses: 'NOTE: invoking MPI_ABORT causes Open MPI to kill all MPI processes.'

  - id: mpirun.folded-abort
    class: process
    pattern: '%{open-mpi-folded}help-mpi-api\.txt / mpi-abort'
    set: {fate: mpi-abort}
    ignore: [host, rank, pid]
    meaning: More ranks called MPI_Abort. mpirun folded their messages, so their hosts are lost.
    advice: Read the first such block. Set orte_base_help_aggregate=0 to see every host.
    source: https://github.com/open-mpi/ompi/blob/v5.0.x/ompi/mpi/help-mpi-api.txt
    matches:
      - {text: '[login1:04100] 7 more processes have sent help message help-mpi-api.txt / mpi-abort', count: 7, host: ''}
    misses: '[login1:04100] 7 more processes have sent help message help-mpi-api.txt / mpi-function-after-finalize'

  - id: mpirun.rank-exited
    class: process
    opens: open-mpi-help
    pattern: 'has exited due to process rank (?<rank>\d+) with PID \d+ on(?: node (?<host>%{host}))?'
    set: {fate: exited}
    meaning: A rank aborted or exited without MPI_Finalize, so the launcher ended the job.
    advice: Read what that rank printed last.
    source: https://github.com/openpmix/prrte/blob/master/src/mca/schizo/prte/help-prun.txt
    matches:
      - {text: 'prterun has exited due to process rank 6 with PID 7312 on node cn041 calling', host: cn041, rank: 6}
    misses: 'prterun has exited normally'

  - id: mpirun.rank-node
    class: none
    joins: open-mpi-help
    pattern: '\bnode (?<host>%{host}) (?:exiting improperly|exiting without|calling "abort")'
    meaning: The node of that rank, where the line is wrapped.
    matches:
      - text: |
          prterun has exited due to process rank 6 with PID 7312 on
          node cn041 exiting improperly. There are three reasons this could occur:
        host: cn041
    misses: 'node cn041 exiting maintenance'

  - id: mpirun.non-zero-exit
    class: process
    opens: open-mpi-help
    pattern: 'detected that one or more processes exited with non-zero status'
    set: {fate: exited}
    meaning: A rank returned an error status, so the launcher ended the job.
    advice: Read what the named rank printed last.
    matches:
      - {text: 'mpirun detected that one or more processes exited with non-zero status, thus causing', fate: exited}
    misses: 'detected that all processes exited with zero status'

  - id: mpirun.process-name
    class: none
    joins: open-mpi-help
    pattern: 'Process name: +\[\S+,(?<rank>\d+)\]$'
    meaning: The first rank that did so.
    matches:
      - text: |
          mpirun detected that one or more processes exited with non-zero status, thus causing
            Process name: [[4100,1],6]
        rank: 6
      - text: |
          mpirun detected that one or more processes exited with non-zero status, thus causing
            Process name: [prterun-login1-4100@1,6]
        rank: 6
    misses: 'Process name: solver'

  - id: mpirun.job-aborted
    class: launcher
    opens: open-mpi-help
    pattern: 'Primary job +terminated normally, but \d+ process|noticed that the job aborted'
    set: {fate: terminated}
    meaning: The launcher ends the job because a rank failed.
    advice: Look for the rank that failed first.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/orte/mca/errmgr/base/help-errmgr-base.txt
    matches:
      - {text: 'Primary job  terminated normally, but 1 process returned', fate: terminated}
    misses: 'Primary job terminated normally'

  - id: mpirun.time-limit
    class: launcher
    opens: open-mpi-help
    pattern: 'The user-provided time limit for job execution has been reached'
    set: {fate: time-limit}
    meaning: The job ran past the --timeout of mpirun.
    advice: Raise the limit, or find out where the job hung.
    matches:
      - {text: 'The user-provided time limit for job execution has been reached:', fate: time-limit}
    misses: 'The user-provided time limit is 60 seconds'

  - id: mpirun.daemon-lost
    class: launcher
    opens: open-mpi-help
    pattern: 'has lost communication with (?:a remote daemon|its daemon located)'
    set: {fate: node-failed}
    meaning: mpirun lost its daemon on a node. The node failed, the daemon was killed, or the management network broke.
    advice: Check that node, starting with its kernel log.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/orte/mca/errmgr/base/help-errmgr-base.txt
    matches:
      - {text: 'ORTE has lost communication with a remote daemon.', fate: node-failed}
    misses: 'ORTE has established communication with a remote daemon.'

  - id: mpirun.daemon-node
    class: none
    joins: open-mpi-help
    pattern: 'Remote daemon: +\S+ on node (?<host>%{host})'
    meaning: The node of the lost daemon.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/orte/mca/errmgr/base/help-errmgr-base.txt
    matches:
      - text: |
          ORTE has lost communication with a remote daemon.
            HNP daemon   : [[4100,0],0] on node login1
            Remote daemon: [[4100,0],2] on node cn041
        host: cn041
    misses: 'HNP daemon   : [[4100,0],0] on node login1'

  - id: mpirun.daemon-failed
    class: launcher
    opens: open-mpi-help
    pattern:
      - 'was unable to reliably start one or more daemons|RTE daemon has unexpectedly failed after launch|A daemon (?:\(pid \w+\) )?died unexpectedly'
      - '|RTE does not know how to route a message|RTE is unable to establish a communication connection'
    set: {fate: terminated}
    meaning: A daemon did not start on a node, or could not call back.
    advice: Check that the launcher can start a process on the nodes, the library path there, and firewalls.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/orte/mca/errmgr/base/help-errmgr-base.txt
    matches:
      - {text: 'ORTE was unable to reliably start one or more daemons.', fate: terminated}
    misses: 'ORTE was able to start all daemons.'

  - id: mpirun.control-channel
    class: launcher
    generic: true
    pattern: '(?:mca_oob_tcp_\w+|tcp_peer_(?:send|recv)_\w+): .*(?:failed|unable to)'
    set: {fate: terminated}
    meaning: The control connection between the launcher and a daemon or rank broke.
    advice: Look for a node or rank that died just before.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/orte/mca/oob/tcp/oob_tcp_connection.c
    matches:
      - {text: '[cn041:07312] [[4100,0],2] tcp_peer_send_blocking: send() to socket 9 failed: Broken pipe (32)', host: cn041, rank: ''}
    misses: '[cn041:07312] mca_oob_tcp_listen_thread: new connection'

  - id: mpirun.daemon-connect
    class: setup
    opens: open-mpi-help
    pattern: 'A process or daemon was unable to complete a TCP connection|None of the TCP networks specified to be included for out-of-band'
    meaning: The launcher could not connect two nodes over TCP.
    advice: Check firewalls, and set oob_tcp_if_include to a network that all nodes share.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/orte/mca/oob/tcp/oob_tcp_connection.c
    matches:
      - text: |
          A process or daemon was unable to complete a TCP connection
            Local host: cn041
            Remote host:   cn042
        host: cn041
        peer: cn042
      - 'None of the TCP networks specified to be included for out-of-band communications'
    misses: 'A process or daemon completed a TCP connection'
