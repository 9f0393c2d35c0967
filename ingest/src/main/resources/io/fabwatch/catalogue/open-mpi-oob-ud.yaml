title: Open MPI control messages over verbs (ud OOB, until version 3)
source: https://github.com/open-mpi/ompi/blob/v2.1.6/orte/mca/oob/ud/help-oob-ud.txt

rules:
  - id: open-mpi-oob-ud.no-device
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: 'there are UD-capable Verbs devices on your|has detected a failure in a basic verbs function call'
    meaning: The launcher could use no InfiniBand port for its own messages, and goes on over TCP.
    advice: Check the locked-memory limit and the ports of the node, since MPI will need them too.
    matches:
      - text: |
          Open MPI has detected that there are UD-capable Verbs devices on your
          Hostname: cn041
        host: cn041
    misses: 'This node has 2 UD-capable Verbs devices'

  - id: open-mpi-oob-ud.no-queue
    class: resource
    effect: harmless
    opens: open-mpi-help
    pattern: 'to (?:create a (?:completion queue \(CQ\)|queue pair \(QP\))|register memory region \(MR\)):'
    meaning: The launcher could not create a queue or pin its buffers.
    advice: Make the locked-memory limit unlimited for the daemons too.
    matches:
      - text: |
          Failed to create a queue pair (QP):
          Hostname: cn041
          Error:    Cannot allocate memory
        host: cn041
        code: ENOMEM
        last_line: 3
    misses: 'First, create a queue pair (QP).'

  - id: open-mpi-oob-ud.request-failed
    class: transport
    opens: open-mpi-help
    pattern: 'Failed to (?:poll the CQ cq for|post a list of work requests \(WRs\)|modify the attributes of a queue pair \(QP\))'
    meaning: The launcher could not send or receive a message of its own over InfiniBand.
    advice: Check the port of the node, or set oob=tcp.
    matches:
      - text: |
          Failed to post a list of work requests (WRs) to a send queue:
          Hostname: cn041
        host: cn041
    misses: 'Failed to destroy a queue pair (QP):'
