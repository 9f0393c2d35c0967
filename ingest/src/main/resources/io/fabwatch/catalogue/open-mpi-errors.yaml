title: Open MPI error handlers and uncatalogued BTL errors
source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/help-mpi-btl-openib.txt

rules:
  - id: open-mpi.socket-closed
    class: transport
    opens: open-mpi-error
    pattern: '\*\*\* An error occurred in Socket closed'
    set: {reach: closed}
    meaning: The TCP BTL lost a peer, and the rank aborts.
    advice: Look for a rank that died just before.
    source: https://github.com/open-mpi/ompi/blob/v5.0.x/opal/mca/btl/tcp/btl_tcp_endpoint.c
    matches:
      - text: |
          [cn041:00000] *** An error occurred in Socket closed
          [cn041:00000] *** reported by process [268697601,6]
        host: cn041
        rank: 6
    misses: '[cn041:07312] *** An error occurred in MPI_Recv'

  - id: open-mpi.fatal-error
    class: process
    generic: true
    opens: open-mpi-error
    pattern: '\*\*\* An error occurred in (?<call>\w+)'
    set: {fate: aborted}
    meaning: An MPI call failed, and the error handler aborted the job.
    advice: Look for a transport error from the same process just before.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/errhandler/errhandler_predefined.c
    matches:
      - {text: '[cn041:07312] *** An error occurred in MPI_Recv', host: cn041, call: MPI_Recv}
    misses: 'An error occurred in MPI_Recv, retrying'

  - id: open-mpi.error-rank
    class: none
    joins: open-mpi-error
    pattern: '\*\*\* reported by process \[\d+,(?<rank>\d{1,7})\]'
    meaning: The rank whose call failed.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/errhandler/errhandler_predefined.c
    matches:
      - text: |
          [cn041:07312] *** An error occurred in MPI_Recv
          [cn041:07312] *** reported by process [268697601,6]
        rank: 6
    misses: '[cn041:07312] *** reported by process [268697601,140733193388038]'

  - id: open-mpi.misuse
    class: process
    joins: open-mpi-error
    pattern: '\*\*\* (?<code>MPI_ERR_(?:TRUNCATE|RANK|COUNT|TYPE|TAG|COMM|BUFFER|ROOT|OP|ARG|REQUEST|GROUP|DIMS|TOPOLOGY|WIN|RMA_\w+)): '
    set: {fate: misuse}
    meaning: The program passed MPI a wrong argument, or a buffer that is too small.
    advice: Fix the call; the fabric is not involved.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/errhandler/errhandler_predefined.c
    matches:
      - text: |
          [cn041:07312] *** An error occurred in MPI_Recv
          [cn041:07312] *** MPI_ERR_TRUNCATE: message truncated
        code: MPI_ERR_TRUNCATE
        fate: misuse
        line: 1
    misses: '[cn041:07312] *** MPI_ERR_INTERN: internal error'

  - id: open-mpi.error-class
    class: none
    joins: open-mpi-error
    pattern: '\*\*\* (?<code>MPI_ERR_\w+): '
    meaning: The class of the error.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/errhandler/errhandler_predefined.c
    matches:
      - text: |
          [cn041:07312] *** An error occurred in MPI_Recv
          [cn041:07312] *** MPI_ERR_INTERN: internal error
        code: MPI_ERR_INTERN
    misses: '[cn041:07312] *** on communicator MPI_COMM_WORLD'

  - id: open-mpi.error-end
    class: none
    joins: open-mpi-error
    ends: true
    pattern: '\*\*\* MPI_ERRORS_ARE_FATAL'
    meaning: The last line that says something.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/errhandler/errhandler_predefined.c
    matches:
      - text: |
          [cn041:07312] *** An error occurred in MPI_Recv
          [cn041:07312] *** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,
        last_line: 2
    misses: 'MPI_Comm_set_errhandler(comm, MPI_ERRORS_ARE_FATAL)'

  - id: open-mpi.outside-init
    class: process
    pattern: 'function was called (?:before MPI_INIT|after MPI_FINALIZE) was invoked'
    set: {fate: misuse}
    meaning: The program called MPI before MPI_Init or after MPI_Finalize.
    advice: Fix the order of the calls.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/errhandler/errhandler_predefined.c
    matches:
      - {text: '*** The MPI_Barrier() function was called after MPI_FINALIZE was invoked.', fate: misuse}
    misses: '*** This is disallowed by the MPI standard.'

  - id: open-mpi.folded-setup
    class: setup
    effect: harmless
    pattern: '%{open-mpi-folded}(?:help-mca-bml-r2|help-mpi-btl-base|help-mpi-runtime(?:\.txt)? / mpi_init:startup:pml-add)'
    ignore: [host, rank, pid]
    meaning: More ranks found no transport to use. mpirun folded their messages, so their hosts are lost.
    advice: Read the first such block. Set orte_base_help_aggregate=0 to see every host.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/bml/r2/help-mca-bml-r2.txt
    matches:
      - {text: '[login1:04100] 7 more processes have sent help message help-mca-bml-r2.txt / unreachable proc', count: 7, host: ''}
    misses: '[login1:04100] 7 more processes have sent help message help-mpi-api.txt / mpi-abort'

  - id: open-mpi.btl-error
    class: transport
    generic: true
    pattern:
      - '(?:btl_tcp|btl_openib|btl_ofi|btl_uct|btl_ugni|btl_usnic|btl_portals)\w*\.[ch]:\d+:\w+[\]:]'
      - '(?=.*?(?i:fail|error|unable|cannot|could not|can.t|invalid|unexpected|giving up|overrun|wrong|unknown|unhandled|no response|abort|_err ?=|readerr))%{verbs-any-device}%{verbs-any-errno}'
    codes: errno
    meaning: A byte transfer layer reported an error.
    advice: Look for an earlier error on this host or on the peer.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/base/btl_base_error.h
    matches:
      - {text: '[cn041][[4100,1],6][btl_ugni_component.c:90:progress] giving up on descriptor, error 9', host: cn041, rank: 6}
    misses: '[cn041][[4100,1],6][btl_uct_module.c:90:add_procs] adding 4 procs'
