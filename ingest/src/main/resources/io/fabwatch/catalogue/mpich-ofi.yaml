title: MPICH, Cray MPICH and Intel MPI over libfabric
source: https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/netmod/ofi/errnames.txt

terms:
  # What ends a frame's function name: its line number, padding and a colon.
  mpich-frame: '\(\d*\) ?[.…]*+: *+'
  # MPICH 4.3 names the rank's default NIC where earlier versions name the source line.
  mpich-ofi-place: '\((?:default nic=(?:(?<device>[\w.-]++)[^\s]*?|\S*?): |[\w./-]++:\d+:\w++: ?)'
  mpich-ofi-errno: '(?: ?%{mpich-ofi-place}(?<code>[A-Z][\w/]*+ [^()]*?)(?= - |\)|$)| \((?<code2>%{errno})\))?'

rules:
  - id: mpich.ofi-poll
    class: transport
    joins: mpich-stack
    ends: true
    codes: cassini
    pattern: '(?:OFI poll failed \(|OFI_handle_cq_error:)[^()]* - (?!OK\b|NO_EVENT)(?<code>%{cassini}|[A-Z][A-Z_]++)(?:\)|$)'
    source: https://github.com/ofiwg/libfabric/issues/10072
    meaning: A Slingshot NIC completed a transfer with an error.
    advice: Look for a rank that died just before; the node that prints this is usually a bystander.
    matches:
      - text: |
          MPICH ERROR [Rank 9] [job id 4100.2] [Tue Mar  4 05:06:07 2025] [nid000012] - Abort(1) (rank 9 in comm 0): Fatal error in PMPI_Wait: Other MPI error, error stack:
          MPIDI_OFI_handle_cq_error(1062): OFI poll failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error - PTLTE_NOT_FOUND)
        code: PTLTE_NOT_FOUND
        host: nid000012
        job: 4100
      - {text: 'OFI poll failed (ofi_events.c:9:MPIDI_OFI_handle_cq_error:Input/output error - ERROR)', code: SRC_ERROR}
      - {text: 'OFI poll failed (ofi_events.c:9:MPIDI_OFI_handle_cq_error:Input/output error - NO_SPACE)', class: resource}
      - {text: 'OFI poll failed (ofi_events.c:9:MPIDI_OFI_handle_cq_error:Input/output error - Text file busy)', code: PTLTE_NOT_FOUND}
    misses:
      - 'MPIDI_OFI_progress(61): polling'
      - {text: 'OFI poll failed (ofi_events.c:9:MPIDI_OFI_handle_cq_error:Message too long - OK)', code: EMSGSIZE}

  - id: mpich.ofi-poll-verbs
    class: transport
    joins: mpich-stack
    ends: true
    codes: verbs-status
    pattern: 'OFI poll failed \([^()]* - (?<code>%{verbs-status})'
    meaning: A verbs NIC under libfabric, as on Slingshot 10, completed a transfer with an error.
    advice: For exceeded retries, look for a node that failed. For protection and access errors, suspect the buffer or its registration.
    matches:
      - text: 'OFI poll failed (ofi_events.c:9:MPIDI_OFI_handle_cq_error:Input/output error - transport retry counter exceeded)'
        code: IBV_WC_RETRY_EXC_ERR
    misses: 'OFI poll failed (ofi_events.c:9:MPIDI_OFI_handle_cq_error:Input/output error)'

  - id: mpich.ofi-truncated
    class: process
    joins: mpich-stack
    ends: true
    set: {fate: misuse}
    pattern: 'OFI poll failed \([^()]*Truncation error'
    meaning: A message was larger than its receive buffer.
    advice: Fix the counts or datatypes in the application.
    matches: 'MPIDI_OFI_handle_cq_error(593): OFI poll failed (default nic=cxi3: Truncation error)'
    misses: 'MPIDI_OFI_handle_cq_error(593): OFI poll failed (default nic=cxi3: Protocol error)'

  - id: mpich.ofi-poll-wrapped
    class: transport
    joins: mpich-stack
    pattern: '%{mpich-frame}OFI poll failed$'
    meaning: libfabric completed a transfer with an error. The reason was cut off, or is on the next line.
    advice: Look for a rank that died just before.
    matches: 'MPIDI_OFI_handle_cq_error(1062): OFI poll failed'
    misses:
      - text: |
          MPICH ERROR [Rank 9] [job id 4100.2] [Tue Mar  4 05:06:07 2025] [nid000012] - Abort(1) (rank 9 in comm 0): Fatal error in PMPI_Wait: Other MPI error, error stack:
          MPIDI_OFI_handle_cq_error(1062): OFI poll
          failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error - UNDELIVERABLE)
        code: UNDELIVERABLE
        host: nid000012

  - id: mpich.ofi-reason-wrapped
    class: none
    joins: mpich-stack
    ends: true
    pattern: '^\((?:default nic=(?<device>[\w.-]++)\S*?: |ofi_\w++\.[ch]:\d+:\w++:(?!.* - ))(?<code>%{errno})?'
    codes: errno
    meaning: The reason for a failed call, wrapped onto a line of its own.
    matches:
      - text: |
          Abort(17) on node 9 (rank 9 in comm 0): Fatal error in internal_Wait: Other MPI error, error stack:
          MPIDI_OFI_handle_cq_error(90): OFI poll failed
          (default nic=cxi1: No route to host)
        class: transport
        device: cxi1
        code: EHOSTUNREACH
    misses: 'default nic=cxi1'

  - id: mpich.ofi-completion
    class: transport
    joins: mpich-stack
    ends: true
    codes: errno
    pattern: 'OFI (?:poll|Counter wait) failed(?= ?\()%{mpich-ofi-errno}'
    meaning: libfabric completed a transfer with an error, and MPI printed only its errno.
    advice: Look for a rank that died just before. Rerun with FI_LOG_LEVEL=warn to get the provider's own reason.
    matches:
      - text: |
          Abort(15) on node 31 (rank 31 in comm 0): Fatal error in internal_Wait: Other MPI error, error stack:
          MPIDI_OFI_handle_cq_error(593): OFI poll failed (default nic=cxi3: No route to host)
        rank: 31
        device: cxi3
        code: EHOSTUNREACH
      - {text: 'MPIDI_OFI_handle_cq_error(991): OFI poll failed (ofi_events.h:991:MPIDI_OFI_handle_cq_error:Cannot allocate memory)', class: resource}
    misses: 'echo "checking for OFI poll failed in the output"'

  - id: mpich.ofi-no-provider
    class: setup
    joins: mpich-stack
    ends: true
    codes: errno
    pattern:
      - '(?:OFI (?:call )?(?:fi_)?(?:addrinfo|getinfo)(?:\(\))? fail(?:ed|ure)|No valid libfabric provider|OFI Provider name does not match'
      - '|%{mpich-frame}(?:Addrinfo|fi_getinfo) failure)%{mpich-ofi-errno}'
    meaning: libfabric has no provider that fits what MPI asked for.
    advice: Run fi_info on the node. Check FI_PROVIDER, FI_PROVIDER_PATH and I_MPI_OFI_PROVIDER, and which libfabric is loaded.
    matches:
      - {text: 'find_provider(130)...: OFI call getinfo failed (default nic=(n/a): No data available)', code: ENODATA, device: ''}
      - {text: 'open_fabric(1200): OFI addrinfo() failed (ofi_init.c:1200:open_fabric:No data available)', code: ENODATA}
      - 'find_provider(171)...: OFI fi_getinfo() failure'
    misses: 'MPIDI_OFI_find_provider(85): using provider tcp'

  - id: mpich.ofi-address
    class: setup
    joins: mpich-stack
    ends: true
    codes: errno
    pattern: 'OFI (?:(?:get )?address vector \w+|call av(?:map|insert|lookup|open)|get endpoint name|call getname) failed%{mpich-ofi-errno}'
    meaning: A rank could not exchange fabric addresses with the others.
    advice: Check that every node picks the same provider and has a working NIC. The provider's own error is usually just above.
    matches:
      - 'MPIDI_OFI_mpi_init_hook(1400): OFI get address vector map failed'
      - {text: 'MPIDI_OFI_addr_exchange(88): OFI call avmap failed (default nic=ib0: Invalid argument)', device: ib0, code: EINVAL}
    misses: 'OFI address vector type: FI_AV_TABLE'

  - id: mpich.ofi-unresolved
    class: setup
    pattern: 'Assertion failed in file \S+ at line \d+: .*FI_ADDR_NOTAVAIL'
    source: https://github.com/pmodels/mpich/issues/5093
    meaning: libfabric did not accept the address of another rank.
    advice: Check that every node picks the same provider and interface.
    matches: 'Assertion failed in file src/mpid/ch4/netmod/ofi/ofi_init.c at line 1900: mapped_table[i] != FI_ADDR_NOTAVAIL'
    misses: 'MPIR_Assert(addr != FI_ADDR_NOTAVAIL);'

  - id: mpich.ofi-registration
    class: resource
    joins: mpich-stack
    ends: true
    codes: errno
    pattern: 'OFI (?:memory (?:de)?registration failed|call mr_\w+ failed|MR key invalid)%{mpich-ofi-errno}'
    meaning: A buffer could not be registered with the NIC.
    advice: Check the locked-memory limit inside the job. For GPU buffers, check that GPU support is on in both MPI and libfabric.
    matches:
      - {text: 'MPIDI_OFI_send_normal(301): OFI memory registration failed (ofi_send.h:301:MPIDI_OFI_send_normal:Bad address)', code: EFAULT}
    misses: 'OFI memory registration mode: FI_MR_PROV_KEY'

  - id: mpich.ofi-open
    class: setup
    joins: mpich-stack
    ends: true
    codes: errno
    pattern:
      - 'OFI (?:fi_open domain|fi_fabric|fi_stx_context|(?:domain|fabric|endpoint|Counter) open|(?:EP|endpoint|triggered ops) enable'
      - '|event (?:queue|counter) create|resource bind|cq alias|[gs]etopt|RMA Initialization|preposting receives'
      - '|call (?:fabric|open\w+|ep|ep_enable|endpoint|bind|[gs]etopt|stx_ctx|prepost)) fail(?:ed|ure)%{mpich-ofi-errno}'
    meaning: MPI could not open the NIC, or a queue or endpoint on it.
    advice: Check that the NIC is up and has contexts to spare. On Slingshot, the step needs a VNI, which single-node steps may not get.
    matches:
      - {text: 'create_vni_context(990)..: OFI endpoint open failed (ofi_init.c:990:create_vni_context:Invalid argument)', code: EINVAL}
      - {text: 'create_vci_domain(70): OFI call opendomain failed (default nic=cxi0: Function not implemented)', device: cxi0}
      - {text: 'OFI EP enable failed (ofi_init.c:7:create_endpoint:No space left on device)', class: resource}
    misses: 'OFI endpoint opened on cxi0'

  - id: mpich.ofi-nic-count
    class: setup
    joins: mpich-stack
    ends: true
    pattern: 'OFI has a different number of nics|Inconsistent number of NICs across'
    meaning: The nodes of the job do not all have the same number of working NICs.
    advice: Find the node with a NIC down or missing, and drain it.
    matches: 'MPIDI_OFI_init_world(9): OFI has a different number of nics available on different notes (7 on this node and 8 elsewhere)'
    misses: 'Number of NICs: 8'

  - id: mpich.ofi-setting
    class: setup
    joins: mpich-stack
    ends: true
    pattern: 'OFI invalid value for environment variable'
    source: https://github.com/olcf/olcf-user-docs/blob/master/software/analytics/pytorch_frontier.rst
    meaning: Cray MPICH could not apply an MPICH_OFI setting, most often the NIC policy.
    advice: Read the MPICH ERROR line above the stack, which names the setting.
    matches: 'MPIDI_CRAY_ofi_get_nic_index(1700)..: OFI invalid value for environment variable'
    misses: 'invalid value for environment variable OMP_NUM_THREADS'

  - id: mpich.ofi-retries
    class: resource
    joins: mpich-stack
    ends: true
    pattern: '%{mpich-frame}(?:OFI dynamic process reaches maximum connection|Operation could not be issued \(EAGAIN\))'
    meaning: MPI ran out of connections, or of retries to queue an operation.
    advice: Keep fewer operations or dynamic connections outstanding, or enlarge the provider's queues.
    matches: 'MPIDI_OFI_mpi_comm_connect(7): OFI dynamic process reaches maximum connection (1024)'
    misses: 'OFI dynamic process support: on'

  - id: mpich.ofi-close
    class: transport
    joins: mpich-stack
    ends: true
    codes: errno
    pattern: 'OFI (?:[a-z ]{2,16} close|call \w*close|(?:[Cc]ontrol )?cancel) failed%{mpich-ofi-errno}'
    meaning: MPI could not release a libfabric object, usually in MPI_Finalize with transfers or windows still open.
    advice: Complete all requests and free all windows before MPI_Finalize. Results written before then are usually sound.
    matches:
      - {text: 'destroy_vni_context(7): OFI domain close failed (ofi_init.c:7:destroy_vni_context:Device or resource busy)', code: EBUSY}
    misses: 'OFI domain closed'

  - id: mpich.ofi-transfer
    class: transport
    joins: mpich-stack
    ends: true
    codes: errno
    pattern:
      - 'OFI (?:tagged [a-z ]{4,16}?|rdma [a-z ]{4,16}?|send|recv|read|inject|peek|(?:endpoint )?synchronization|triggered ops issue'
      - '|call \w++) ?failed%{mpich-ofi-errno}'
    meaning: libfabric refused to start a transfer.
    advice: Look for a rank that died just before. For a bad address or argument, check the buffer and whether GPU support is on.
    matches:
      - {text: 'MPIDI_OFI_send_normal(370)..: OFI tagged senddata failed (ofi_send.h:370:MPIDI_OFI_send_normal:Bad address)', code: EFAULT}
      - {text: 'MPIDI_OFI_send_normal(240): OFI call tsenddata failed (default nic=eth1: Connection refused)', device: eth1}
      - {text: 'MPIDI_OFI_send_normal(370): OFI tagged send failed (Cannot allocate memory)', class: resource}
    misses: 'OFI tagged send completed'

  - id: mpich.ofi-error
    class: transport
    generic: true
    joins: mpich-stack
    ends: true
    codes: errno
    pattern: '(?:[.…]: |\): )OFI [^()]{1,60}? fail(?:ed|ure)%{mpich-ofi-errno}'
    meaning: A libfabric call failed under MPI.
    advice: Rerun with FI_LOG_LEVEL=warn to get the provider's own reason.
    matches:
      - text: |
          Abort(15) on node 2: Fatal error in internal_Put: Other MPI error, error stack:
          MPIDI_OFI_do_put(77)..: OFI vector put failed (ofi_rma.h:77:MPIDI_OFI_do_put:Protocol error)
        rank: 2
        code: EPROTO
    misses: 'MPIDI_OFI_do_put(77)..: OFI vector put queued'

  - id: mpich.ofi-init
    class: setup
    generic: true
    joins: mpich-stack
    pattern: '(?:MPIDI_OFI_(?:mpi_init_hook|init_local|init_world|find_provider)|MPIDI_NM_mpi_init_hook|MPID_nem_ofi_init)%{mpich-frame}'
    meaning: MPI failed while it started libfabric, and its stack gives no known reason.
    advice: Run fi_info on the node, and rerun with FI_LOG_LEVEL=warn.
    matches:
      - text: |
          Abort(15) on node 3 (rank 3 in comm 0): Fatal error in PMPI_Init: Other MPI error, error stack:
          MPIDI_OFI_mpi_init_hook(1600):
          (unknown)(): Other MPI error
        rank: 3
        last_line: 3
    misses: '#4 0x7f00 in MPIDI_OFI_mpi_init_hook () from libmpi.so.12'
