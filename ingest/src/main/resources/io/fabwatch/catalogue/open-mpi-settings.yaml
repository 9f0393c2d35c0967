title: Open MPI settings and older transports
source: https://github.com/open-mpi/ompi/blob/v4.1.6/opal/mca/btl/openib/help-mpi-btl-openib.txt

rules:
  - id: openib.bad-queues
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern:
      - 'No queue pairs were defined in the btl_openib|An invalid (?:queue pair type|per-peer receive queue|shared receive queue|CPC name) '
      - '|The (?:number of buffers for a queue pair|largest queue pair buffer size|maximum freelist size that was) specified'
      - '|An invalid MCA parameter value was found for the OpenFabrics|specified more than one of the btl_openib_if'
    meaning: A setting of the openib BTL is invalid, so the BTL is not used.
    advice: Correct the btl_openib parameter that the message names.
    matches:
      - text: |
          WARNING: An invalid queue pair type was specified in the
            Local host: cn041
        host: cn041
    misses: 'A valid queue pair type was specified'

  - id: openib.unsupported-feature
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern:
      - 'You configured the OpenFabrics \(openib\) BTL to run with|build was compiled without XRC support|Open MPI does not support iWARP devices'
      - '|You requested to run with CUDA GPU Direct RDMA|fork\(\) support was requested for the OpenFabrics|Fork support was requested but the library call'
      - '|You cannot have fork support and CUDA GPU Direct'
    meaning: The job asked for XRC, GPUDirect, iWARP or fork support, which this build or driver lacks.
    advice: Drop the setting, or load the driver that provides the feature.
    matches:
      - text: |
          You requested to run with CUDA GPU Direct RDMA support but this OFED
            Local host: cn041
        host: cn041
    misses: 'Running with CUDA GPU Direct RDMA support'

  - id: open-mpi.udapl
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: 'The uDAPL BTL is not able to register|WARNING: Failed to open "[^"]+" \[DAT_'
    meaning: The uDAPL transport could not open or use its adapter.
    advice: Check dat.conf and the locked-memory limit.
    source: https://github.com/open-mpi/ompi/blob/v1.6.5/ompi/mca/btl/udapl/help-mpi-btl-udapl.txt
    matches:
      - {text: 'WARNING: Failed to open "ofa-v2-ib0" [DAT_INTERNAL_ERROR:].', host: ''}
    misses: 'WARNING: Failed to open "input.dat"'

  - id: open-mpi.no-control-network
    class: setup
    opens: open-mpi-help
    pattern:
      - 'No network interfaces were found for out-of-band|None of the networks specified to be included for out-of-band'
      - '|list of networks to be excluded for (?:TCP )?out-of-band|No sockets were able to be opened on the available|An invalid value was given for oob_tcp_if'
    meaning: The runtime has no TCP interface for its own messages.
    advice: Check oob_tcp_if_include and oob_tcp_if_exclude against the interfaces that are up.
    source: https://github.com/open-mpi/ompi/blob/v4.1.6/orte/mca/oob/tcp/help-oob-tcp.txt
    matches:
      - text: |
          WARNING: An invalid value was given for oob_tcp_if_include.  This
            Local host: cn041
        host: cn041
    misses: '2 network interfaces were found for out-of-band communications'

  - id: open-mpi.version-mismatch
    class: version
    opens: open-mpi-help
    pattern: 'Open MPI detected a mismatch in versions between two'
    meaning: Two nodes run different versions of Open MPI.
    advice: Put the same installation first on the path of every node.
    source: https://github.com/open-mpi/ompi/blob/v4.1.6/orte/mca/oob/tcp/help-oob-tcp.txt
    matches:
      - text: |
          Open MPI detected a mismatch in versions between two processes.  This
            Local host: cn041
            Peer host: cn042
        host: cn041
        peer: cn042
    misses: 'Open MPI detected no mismatch in versions'

  - id: open-mpi.message-too-big
    class: resource
    pattern: 'Message size \d+ bigger than supported by (?:selected transport|PSM)'
    meaning: A message is larger than the transport can carry.
    advice: Split the message, or choose another transport.
    source: https://github.com/open-mpi/ompi/blob/v4.1.6/ompi/mca/mtl/psm2/help-mtl-psm2.txt
    matches:
      - {text: '[rank3]: Message size 5000000000 bigger than supported by PSM2 API. Max = 4294967296', rank: 3}
    misses: 'Message size 4096 is supported by PSM2'

  - id: open-mpi.cannot-kill-peers
    class: process
    set: {fate: aborted}
    opens: open-mpi-help
    pattern: 'An MPI process is aborting at a time when it cannot'
    meaning: A rank aborted before or after the runtime could reach the others.
    advice: Read the Reason row and the lines before it.
    source: https://github.com/open-mpi/ompi/blob/v1.10.7/ompi/runtime/help-mpi-runtime.txt
    matches:
      - text: |
          An MPI process is aborting at a time when it cannot guarantee that all
            Local host: cn041
        host: cn041
    misses: 'An MPI process is starting'

  - id: open-mpi.lifecycle-misuse
    class: process
    set: {fate: misuse}
    opens: open-mpi-help
    pattern: 'The function MPI_FINALIZE was invoked (?:before|multiple)|this process has attempted to initialize$|Open MPI intercepted a call to free memory that is still'
    meaning: The program initialised or finalised MPI out of turn, or freed a buffer in flight.
    advice: Fix the program.
    source: https://github.com/open-mpi/ompi/blob/v4.1.6/ompi/runtime/help-mpi-runtime.txt
    matches:
      - {text: 'The function MPI_FINALIZE was invoked multiple times in a single', fate: misuse}
    misses: 'The function MPI_FINALIZE was invoked'

  - id: open-mpi.mxm-error
    class: setup
    generic: true
    pattern: '(?:mtl_mxm|pml_yalla)\w*\.c:\d+ +(?:- \w+\(\) )?(?:Error: |(?=.*[Ff]ailed))|MXM was unable to (?:get|read)|MXM (?:returned connect error|EP connect to \S+ error)'
    meaning: The MXM transport could not start or connect.
    advice: Check the adapter, or use UCX, which replaced MXM.
    source: https://github.com/open-mpi/ompi/blob/v2.1.6/ompi/mca/pml/yalla/pml_yalla.c
    matches:
      - {text: '[cn041:07312] pml_yalla.c:90  Error: Failed to connect', host: cn041}
    misses: '[cn041:07312] pml_yalla.c:90 created mxm context'

  - id: openib.udcm-retries
    class: transport
    set: {reach: unreachable}
    pattern: 'too many retries sending message to 0x\w+(?::0x\w+)?, giving up'
    meaning: A connection request over the UD connection manager was never answered.
    advice: Check that the peer is alive and that its port is on this subnet.
    source: https://github.com/open-mpi/ompi/blob/v4.1.6/opal/mca/btl/openib/connect/btl_openib_connect_udcm.c
    matches:
      - {text: '[cn041:07312] too many retries sending message to 0x0004:0x0000004a, giving up', host: cn041}
    misses: 'sending message to 0x0004:0x0000004a'

  - id: openib.wrapped-connect
    class: setup
    generic: true
    pattern: 'btl_openib_connect_\w+\.c:\d+:\w+\]$'
    meaning: The header of an error in making a connection, whose text was wrapped onto the next line.
    advice: Read the next line.
    source: https://github.com/open-mpi/ompi/blob/v4.1.6/opal/mca/btl/openib/connect/btl_openib_connect_udcm.c
    matches:
      - {text: '[cn041][[4100,1],6][btl_openib_connect_udcm.c:90:udcm_find_endpoint]', host: cn041, rank: 6}
    misses: '[cn041][[4100,1],6][btl_openib_connect_udcm.c:90:udcm_module_init] created'

  - id: mpirun.runtime-error
    class: launcher
    generic: true
    set: {fate: terminated}
    pattern: '(?:ORTE_ERROR_LOG|PRTE ERROR|OPAL ERROR): [A-Z][^"]{2,120}? in file |routed:\w+: Connection to lifeline \S+ lost'
    meaning: The runtime that starts and connects the ranks reported an internal error.
    advice: Look for a rank or daemon that died first, and for mixed Open MPI installations.
    source: https://github.com/open-mpi/ompi/blob/v4.1.6/orte/mca/errmgr/base/errmgr_base_fns.c
    matches:
      - {text: '[cn041:07312] [[4100,0],2] ORTE_ERROR_LOG: Unreachable in file oob_base.c at line 90', host: cn041}
    misses: 'ORTE_ERROR_LOG(rc);'
