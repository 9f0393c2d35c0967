title: Open MPI start-up and choice of transport
source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/openib/help-mpi-btl-openib.txt

rules:
  - id: open-mpi.unreachable
    class: setup
    opens: open-mpi-help
    pattern: 'At least one pair of MPI processes are unable to reach|Process \S+ is unable to reach \S+ for MPI communication'
    meaning: No transport connects two ranks.
    advice: Check the btl and pml settings (self must be among the BTLs), and that the interfaces are up on both nodes.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/bml/r2/help-mca-bml-r2.txt
    matches:
      - text: |
          At least one pair of MPI processes are unable to reach each other for
            Process 1 ([[4100,1],6]) is on host: cn041
            Process 2 ([[4100,1],0]) is on host: cn042
        host: cn041
        peer: cn042
        rank: 6
      - 'Process 0.1.3 is unable to reach 0.1.4 for MPI communication.'
    misses: 'All MPI processes are able to reach each other'

  - id: open-mpi.init-unreachable
    class: setup
    opens: open-mpi-help
    pattern: 'MPI_INIT has failed because at least one MPI process is unreachable'
    meaning: MPI_Init found a rank that no transport reaches.
    advice: Check the btl and pml settings (self must be among the BTLs), and that the interfaces are up on both nodes.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/runtime/help-mpi-runtime.txt
    matches: 'MPI_INIT has failed because at least one MPI process is unreachable'
    misses: 'MPI_INIT has been called twice'

  - id: open-mpi.no-interfaces
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: '(?:,(?<rank>\d+)\]: )?A high-performance Open MPI point-to-point messaging module|\w on host (?<host>%{host}) was unable to find any (?:HCA|NIC)s'
    meaning: A fast transport found no interface, so the job uses a slower one.
    advice: Harmless on a node with no such adapter. Otherwise check its driver and port.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/base/help-mpi-btl-base.txt
    matches:
      - text: |
          [[4100,1],6]: A high-performance Open MPI point-to-point messaging module
            Host: cn041
        host: cn041
        rank: 6
      - {text: '[0,1,3]: OpenIB on host cn041 was unable to find any HCAs.', host: cn041}
    misses: 'A high-performance MPI library'

  - id: open-mpi.no-component
    class: setup
    opens: open-mpi-help
    pattern: 'No components were able to be opened in the (?:pml|btl|mtl|osc|spml) framework'
    meaning: None of the transports that were asked for could start.
    advice: Compare the setting with ompi_info on that node, and check that its adapter and libraries are there.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/base/help-mca-base.txt
    matches:
      - text: |
          No components were able to be opened in the pml framework.
            Host:      cn041
        host: cn041
    misses: 'No components were able to be opened in the ess framework.'

  - id: open-mpi.component-help
    class: none
    opens: open-mpi-help
    pattern: 'A requested component was not found, or was unable to be opened'
    meaning: A component is missing; a later row tells whether it is a transport.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/base/help-mca-base.txt
    matches:
      - text: |
          A requested component was not found, or was unable to be opened.  This
            Framework: btl
        line: 1
    misses: 'A requested component was found'

  - id: open-mpi.transport-missing
    class: setup
    generic: true
    joins: open-mpi-help
    pattern: 'Framework: +(?:pml|btl|mtl|osc|spml)$'
    meaning: A transport that was asked for is not installed or could not be loaded.
    advice: Compare the setting with ompi_info on that node, and check that its adapter and libraries are there.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/base/help-mca-base.txt
    matches:
      - text: |
          A requested component was not found, or was unable to be opened.  This
            Host:      cn041
            Framework: pml
        host: cn041
    misses: 'Framework: plm'

  - id: open-mpi.component-not-loaded
    class: setup
    effect: harmless
    generic: true
    pattern: 'unable to open (?:\S*/)?(?:mca_btl_(?:openib|ofi|uct|usnic|ugni)|mca_pml_ucx|mca_mtl_(?:ofi|psm2?|mxm)): '
    meaning: A fabric component could not be loaded, so Open MPI may fall back to TCP.
    advice: Install the library that it needs on that node, or exclude the component.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/base/mca_base_component_repository.c
    matches:
      - text: '[cn041:07312] mca_base_component_repository_open: unable to open mca_pml_ucx: libucp.so.0: cannot open shared object file (ignored)'
        host: cn041
    misses: '[cn041:07312] mca_base_component_repository_open: unable to open mca_op_avx: libm.so.7: cannot open shared object file (ignored)'

  - id: open-mpi.init-help
    class: none
    opens: open-mpi-help
    pattern: 'It looks like (?:MPI_INIT|MPI_Init|orte_init|SHMEM_INIT) failed for some reason'
    meaning: Start-up failed; a later row tells in which part.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/runtime/help-mpi-runtime.txt
    matches:
      - text: |
          It looks like MPI_INIT failed for some reason; your parallel process is
            PML add procs failed
        line: 1
    misses: 'It looks like MPI_INIT succeeded'

  - id: open-mpi.init-transport
    class: setup
    joins: open-mpi-help
    pattern: '(?:PML add procs failed|PML control failed|mca_(?:pml|bml)_base_(?:open|select)\(\) failed|mca_spml_base_select\(\) failed)'
    meaning: MPI_Init could not set up its transport.
    advice: Read the error of the transport before this block.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/runtime/help-mpi-runtime.txt
    matches:
      - text: |
          It looks like MPI_INIT failed for some reason; your parallel process is
            mca_pml_base_open() failed
        last_line: 2
    misses: 'mca_coll_base_open() failed'

  - id: open-mpi.init-runtime
    class: launcher
    joins: open-mpi-help
    pattern: '(?:ompi_rte_init failed|orte_ess_init failed|getting local rank failed)'
    set: {fate: exited}
    meaning: MPI_Init could not reach the launcher.
    advice: Check that Open MPI and the launcher use the same PMI. With Slurm, try srun --mpi=pmix.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/runtime/help-mpi-runtime.txt
    matches:
      - text: |
          It looks like MPI_INIT failed for some reason; your parallel process is
            ompi_mpi_init: ompi_rte_init failed
        last_line: 2
    misses: 'ompi_rte_init done'

  - id: open-mpi.pml-unselectable
    class: setup
    pattern: '\bPML \w+ cannot be selected'
    set: {lacks: nic}
    meaning: The PML that was asked for found no usable device.
    advice: Compare the setting with ompi_info on that node, and check that its adapter and libraries are there.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/pml/base/pml_base_select.c
    matches:
      - {text: '[cn041:07312] PML ucx cannot be selected', host: cn041}
    misses: '[cn041:07312] PML ucx selected'

  - id: open-mpi.pml-mismatch
    class: setup
    pattern: 'selected pml (?<pml>\w+), but peer \S+ on (?:(?<peer>%{open-mpi-peer})|\S+) selected pml(?: (?<peerPml>\w+))?'
    set: {reach: local}
    meaning: Two ranks chose different PMLs, usually because one node lacks a working adapter.
    advice: Check the adapter of the node that fell back to ob1, or force one PML.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/pml/base/pml_base_select.c
    matches:
      - {text: '[cn041:07312] [[4100,1],6] selected pml ob1, but peer [[4100,1],0] on cn042 selected pml ucx', host: cn041, rank: 6, peer: cn042, pml: ob1, peer_pml: ucx}
    misses: '[cn041:07312] select: component ucx selected pml ucx'

  - id: open-mpi.ucx-endpoint
    class: setup
    pattern:
      - '(?:ucp_ep_create\(proc=(?<peerRank>\d+)[/\d]*\) failed|Failed to connect to proc: (?<peerRank2>\d+)'
      - '|Failed to (?:resolve UCX endpoint|get ep) for rank \d|Failed to receive UCX worker address)%{ucx-any-status}'
    codes: ucx-status
    meaning: The UCX PML could not make an endpoint for a rank.
    advice: Read the UCX error from the same process, which goes to standard output.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/pml/ucx/pml_ucx.c
    matches:
      - text: '[cn041:07312] pml_ucx.c:90  Error: ucp_ep_create(proc=12) failed: Destination is unreachable'
        host: cn041
        peer_rank: 12
        code: UCS_ERR_UNREACHABLE
    misses: '[cn041:07312] pml_ucx.c:90 connecting to proc. 12'

  - id: open-mpi.ucx-worker
    class: setup
    pattern: 'Failed to create UCP worker|UCP worker does not support MPI_THREAD_MULTIPLE'
    meaning: The UCX PML could not start.
    advice: Read the UCX error from the same process. For threads, build UCX with --enable-mt.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/pml/ucx/pml_ucx.c
    matches:
      - {text: '[cn041:07312] pml_ucx.c:90  Error: Failed to create UCP worker', host: cn041}
    misses: '[cn041:07312] pml_ucx.c:90 created ucp worker 0x2a10'

  - id: open-mpi.ucx-error
    class: transport
    generic: true
    pattern: '(?<!s)(?:pml_ucx|osc_ucx|common_ucx|atomic_ucx)\w*\.[ch]:\d+ +(?:- \w+\(\) )?Error:? %{ucx-any-status}'
    codes: ucx-status
    meaning: A UCX operation of Open MPI failed.
    advice: Look for a UCX error from the same process, or for a rank that died.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/pml/ucx/pml_ucx.c
    matches:
      - {text: '[cn041:07312] pml_ucx.c:90  Error: ucx send failed: Endpoint timeout', host: cn041, code: UCS_ERR_ENDPOINT_TIMEOUT}
    misses: '[cn041:07312] common_ucx.c:90  Warning: UCX is unable to handle VM_UNMAP event.'
