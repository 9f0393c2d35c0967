title: Open MPI openib BTL, devices and connections
source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/help-mpi-btl-openib.txt

rules:
  - id: openib.device-init
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: 'There was an error initializing an OpenFabrics device|errors during IB HCA initialization on host ''(?<host>%{host})'
    meaning: The openib BTL could not use a device.
    advice: Harmless if UCX carries the traffic; then set btl=^openib.
    matches:
      - text: |
          WARNING: There was an error initializing an OpenFabrics device.
            Local host: cn041
        host: cn041
      - {text: "WARNING: There were errors during IB HCA initialization on host 'cn041'.", host: cn041}
    misses: 'Initializing an OpenFabrics device.'

  - id: openib.port-not-selected
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: 'for Open MPI 4\.0 and later, infiniband ports on a device'
    meaning: Version 4 leaves InfiniBand ports to UCX.
    advice: Build Open MPI with UCX, or set btl_openib_allow_ib=1.
    matches:
      - text: |
          By default, for Open MPI 4.0 and later, infiniband ports on a device
            Local host: cn041
        host: cn041
    misses: 'For Open MPI 4.0 and later, use UCX'

  - id: openib.no-parameters
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: 'No (?:preset|HCA) parameters were found for the (?:device|HCA)'
    meaning: This Open MPI is older than the adapter, and uses default tuning.
    advice: Harmless if UCX carries the traffic; then set btl=^openib.
    matches:
      - text: |
          WARNING: No preset parameters were found for the device that Open MPI
            Local host: cn041
        host: cn041
      - 'WARNING: No HCA parameters were found for the HCA that Open MPI'
    misses: 'Preset parameters were found for the device'

  - id: openib.no-connection-scheme
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: 'No OpenFabrics connection schemes reported that they were able'
    meaning: No connection manager works on a port, so it is not used.
    advice: RoCE needs rdmacm, an IP address and a per-peer receive queue. Harmless if UCX carries the traffic; then set btl=^openib.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/connect/help-mpi-btl-openib-cpc-base.txt
    matches:
      - text: |
          No OpenFabrics connection schemes reported that they were able to be
            Local host: cn041
        host: cn041
    misses: 'OpenFabrics connection schemes: rdmacm, udcm'

  - id: openib.no-active-ports
    class: link
    effect: harmless
    opens: open-mpi-help
    pattern: 'There is at least (?:one? |non-excluded ){1,3}(?:OpenFabrics device|IB HCA) found(?: on host ''(?<host>%{host}))?'
    meaning: The node has an adapter, but none of its ports is active.
    advice: Check the cable and the subnet manager with ibstat.
    matches:
      - text: |
          WARNING: There is at least one non-excluded one OpenFabrics device found,
            Local host: cn041
        host: cn041
      - 'WARNING: There is at least non-excluded one OpenFabrics device found,'
      - {text: "WARNING: There is at least on IB HCA found on host 'cn041', but there is", host: cn041}
    misses: 'There is one OpenFabrics device'

  - id: openib.memlock
    class: resource
    opens: open-mpi-help
    pattern: 'The (?:OpenFabrics \(openib\)|OpenIB) BTL failed to (?:initialize while trying to|register memory)'
    meaning: The BTL could not lock memory or create a queue.
    advice: Set memlock to unlimited for slurmd, sshd or the container runtime, from which ranks inherit it.
    matches:
      - text: |
          The OpenFabrics (openib) BTL failed to initialize while trying to
            Local host: cn041
            Device: mlx4_0
        device: mlx4_0
      - 'The OpenFabrics (openib) BTL failed to register memory in the driver.'
    misses: 'The OpenFabrics (openib) BTL is initialized'

  - id: openib.registration-limit
    class: resource
    effect: harmless
    opens: open-mpi-help
    pattern: 'your OpenFabrics subsystem is configured to only'
    meaning: The driver can register only part of the memory of the node.
    advice: Raise log_num_mtt or log_mtts_per_seg of mlx4_core, and check the memlock limit.
    matches:
      - text: |
          WARNING: It appears that your OpenFabrics subsystem is configured to only
            Local host: cn041
        host: cn041
    misses: 'your OpenFabrics subsystem is configured'

  - id: openib.no-queue-pair
    class: resource
    opens: open-mpi-help
    pattern: 'A process failed to create a queue pair'
    meaning: The adapter or the locked-memory limit allows no more queue pairs.
    advice: Raise the limit, or use UCX with dc or ud, which need fewer.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/connect/help-mpi-btl-openib-cpc-base.txt
    matches:
      - text: |
          A process failed to create a queue pair. This usually means either
            Local host: cn041
        host: cn041
    misses: 'A process created a queue pair'

  - id: openib.peer-mismatch
    class: setup
    opens: open-mpi-help
    pattern: 'The Open MPI receive queue configuration for the OpenFabrics devices|Open MPI detected two (?:different OpenFabrics transport types|devices on a single server)'
    meaning: Two adapters differ in transport type or queue settings.
    advice: Give all nodes the same btl_openib_receive_queues, or exclude the odd device.
    matches:
      - text: |
          The Open MPI receive queue configuration for the OpenFabrics devices
            Local host: cn041
            Remote host: cn042
        peer: cn042
    misses: 'Open MPI detected two devices'

  - id: openib.bad-selection
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern:
      - 'an OpenFabrics device does not have an IP address|One or more nonexistent OpenFabrics devices/ports|No OpenFabrics devices of the right type|Open MPI tried to use a GID index that was too large'
      - '|Open MPI failed to (?:open|query) an OpenFabrics device'
    meaning: A device, port or GID that was asked for is missing or cannot be opened.
    advice: Compare btl_openib_if_include and btl_openib_gid_index with ibv_devinfo on that node.
    matches:
      - text: |
          WARNING: One or more nonexistent OpenFabrics devices/ports were
            Host: cn041
        host: cn041
      - 'It appears that an OpenFabrics device does not have an IP address'
    misses: 'Open MPI opened an OpenFabrics device'

  - id: openib.default-subnet
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: 'There are more than one active ports on host ''(?<host>%{host})'''
    meaning: Several ports have the default subnet prefix, so separate fabrics cannot be told apart.
    advice: Harmless on one fabric. Otherwise give each subnet its own prefix.
    matches:
      - {text: 'WARNING: There are more than one active ports on host ''cn041'', but the', host: cn041}
    misses: 'There are 2 active ports on host ''cn041'''

  - id: openib.cm-error
    class: transport
    opens: open-mpi-help
    pattern: 'The RDMA CM returned an event error|Connection Manager \(IBCM\) (?:timed out|received an unexpected|failed)|The OpenFabrics device in an MPI process received an RDMA CM connect'
    meaning: The RDMA connection manager could not connect two ranks.
    advice: Ping the peer over the RDMA interface, and check ARP on nodes with several ports in one subnet.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/connect/help-mpi-btl-openib-cpc-rdmacm.txt
    matches:
      - text: |
          The RDMA CM returned an event error while attempting to make a
            Local host: cn041
            Peer: cn042
        peer: cn042
      - 'The InfiniBand Connection Manager (IBCM) timed out when sending a'
    misses: 'The RDMA CM returned an event'

  - id: openib.cm-event
    class: none
    joins: open-mpi-help
    pattern: 'Error name: +(?<code>RDMA_CM_EVENT_\w+)'
    meaning: The row that names the event.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/connect/help-mpi-btl-openib-cpc-rdmacm.txt
    matches:
      - text: |
          The RDMA CM returned an event error while attempting to make a
            Error name:   RDMA_CM_EVENT_UNREACHABLE
        code: RDMA_CM_EVENT_UNREACHABLE
    misses: 'Error name: none'

  - id: openib.device-removed
    class: link
    opens: open-mpi-help
    pattern: 'The RDMA CM returned that the device Open MPI was trying to use'
    meaning: The adapter disappeared.
    advice: Read the kernel log for a reset or a driver reload.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/connect/help-mpi-btl-openib-cpc-rdmacm.txt
    matches:
      - text: |
          The RDMA CM returned that the device Open MPI was trying to use has
            Local host: cn041
        host: cn041
    misses: 'The RDMA CM returned a device'

  # Unlike the next rule's errors, this one shows which nodes have a driver that does not fit the library.
  - id: openib.device-query
    class: setup
    pattern: 'error (?:obtaining device (?:attributes|context)|allocating protection domain|creating channel) for (?<device>\w+) errno says (?<code>Invalid argument)'
    codes: errno
    meaning: The driver rejected the BTL's call to open or query a device.
    advice: This usually means that Open MPI was built against another OFED. Harmless if UCX carries the traffic; then set btl=^openib.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/btl_openib_component.c
    matches:
      - text: '[cn041][[4100,1],6][btl_openib_component.c:90:init_one_device] error obtaining device attributes for mlx5_2 errno says Invalid argument'
        host: cn041
        code: EINVAL
        effect: ''
    misses: 'error obtaining device attributes for mlx5_2 errno says Protocol not supported'

  - id: openib.device-skipped
    class: setup
    effect: harmless
    pattern: 'error (?:obtaining device (?:attributes|context)|allocating protection domain|creating channel) for (?<device>\w+) errno says (?<code>%{errno})?'
    codes: errno
    meaning: The BTL could not open or query a device, and leaves it to another transport.
    advice: If UCX carries the traffic, set btl=^openib to silence it.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/btl_openib_component.c
    matches:
      - text: '[cn041][[4100,1],6][btl_openib_component.c:90:init_one_device] error obtaining device context for mlx5_2 errno says Permission denied'
        device: mlx5_2
        code: EACCES
        rank: 6
        effect: harmless
    misses: 'obtaining device attributes for mlx5_2'

  - id: openib.folded-transport
    class: transport
    pattern: '%{open-mpi-folded}help-mpi-btl-openib\S* / (?:.*retry exceeded|rdma cm event error)'
    ignore: [host, rank, pid]
    meaning: More ranks lost a connection. mpirun folded their messages, so their hosts are lost.
    advice: Read the first such block. Set orte_base_help_aggregate=0 to see every host.
    matches:
      - {text: '[login1:04100] 7 more processes have sent help message help-mpi-btl-openib.txt / pp retry exceeded', count: 7, host: ''}
    misses: '[login1:04100] 7 more processes have sent help message help-mpi-btl-openib.txt / error in device init'

  - id: openib.folded-no-ports
    class: link
    effect: harmless
    pattern: '%{open-mpi-folded}help-mpi-btl-openib\S* / no active ports'
    ignore: [host, rank, pid]
    meaning: More ranks found no active port, and use another transport. mpirun folded their messages, so their hosts are lost.
    advice: Rerun with --mca orte_base_help_aggregate 0 to see the hosts.
    matches: {text: '[login1:04100] 7 more processes have sent help message help-mpi-btl-openib.txt / no active ports found', count: 7}
    misses: '[login1:04100] 7 more processes have sent help message help-mpi-btl-openib.txt / error in device init'

  - id: openib.folded-link
    class: link
    pattern: '%{open-mpi-folded}help-mpi-btl-openib\S* / (?:of error event|rdma cm device removal)'
    ignore: [host, rank, pid]
    meaning: More ranks saw a port or adapter fail. mpirun folded their messages, so their hosts are lost.
    advice: Read the first such block. Set orte_base_help_aggregate=0 to see every host.
    matches:
      - {text: '[login1:04100] 7 more processes have sent help message help-mpi-btl-openib.txt / of error event', count: 7, host: ''}
    misses: '[login1:04100] 7 more processes have sent help message help-mpi-btl-openib.txt / error in device init'

  - id: openib.folded-resource
    class: resource
    effect: harmless
    pattern: '%{open-mpi-folded}help-mpi-btl-openib\S* / (?:init-fail|reg mem limit|ibv_create_qp)'
    ignore: [host, rank, pid]
    meaning: More ranks could not lock memory or create queues. mpirun folded their messages, so their hosts are lost.
    advice: Read the first such block. Set orte_base_help_aggregate=0 to see every host.
    matches:
      - {text: '[login1:04100] 7 more processes have sent help message help-mpi-btl-openib.txt / init-fail-no-mem', count: 7, host: ''}
    misses: '[login1:04100] 7 more processes have sent help message help-mpi-btl-openib.txt / error in device init'

  - id: openib.folded-setup
    class: setup
    effect: harmless
    pattern: '%{open-mpi-folded}help-(?:mpi-btl-openib|opal-common-verbs)'
    ignore: [host, rank, pid]
    meaning: More ranks could not set up the openib BTL. mpirun folded their messages, so their hosts are lost.
    advice: Read the first such block. Set orte_base_help_aggregate=0 to see every host.
    matches:
      - {text: '[login1:04100] 7 more processes have sent help message help-mpi-btl-openib-cpc-base.txt / no cpcs for port', count: 7, host: ''}
    misses: '[login1:04100] 7 more processes have sent help message help-mpi-btl-tcp.txt / invalid if_inexclude'

  - id: openib.setup-error
    class: setup
    generic: true
    pattern:
      - 'btl_openib\w*\.[ch]:\d+:(?:\w*(?:init|create|query|open(?!ib)|prepare_dev|add_procs|size_queues|proc_|module_|find_endpoint|rdmacm|udcm)\w*)\]'
      - '(?=.*?(?i:fail|error|unable|cannot|could not))%{verbs-any-device}%{verbs-any-errno}'
    codes: errno
    meaning: The openib BTL could not set up a device or a connection.
    advice: Check the memlock limit and the port. On current adapters, use UCX instead.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/btl_openib_component.c
    matches:
      - text: '[cn041][[4100,1],6][btl_openib_connect_udcm.c:90:udcm_find_endpoint] could not find endpoint with port: 1, lid: 12'
        host: cn041
        rank: 6
    misses: '[cn041][[4100,1],6][btl_openib.c:90:mca_btl_openib_add_procs] adding 4 procs'
