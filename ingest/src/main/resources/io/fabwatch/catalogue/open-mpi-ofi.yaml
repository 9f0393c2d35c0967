title: Open MPI on libfabric, PSM, MXM and usNIC
source: https://github.com/open-mpi/ompi/blob/v5.0.x/ompi/mca/mtl/ofi/help-mtl-ofi.txt

rules:
  - id: open-mpi-ofi.transfer-call
    class: transport
    opens: open-mpi-help
    pattern: 'Open MPI failed an OFI Libfabric library call \((?<call>fi_(?:t?send|t?recv|t?inject|cq_read)\w*)'
    meaning: A libfabric transfer call failed.
    advice: Rerun with FI_LOG_LEVEL=warn, and look for a rank that died.
    matches:
      - text: |
          Open MPI failed an OFI Libfabric library call (fi_tsend).  This is highly
            Local host: cn041
        host: cn041
    misses: 'Open MPI failed an OFI Libfabric library call (fi_domain).'

  - id: open-mpi-ofi.call-failed
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern: 'Open MPI failed an OFI Libfabric library call(?: \((?<call>\w+))?'
    meaning: A libfabric provider could not be set up.
    advice: Run fi_info on the node, and rerun with FI_LOG_LEVEL=warn. On Slingshot, check that the step has a VNI.
    matches:
      - text: |
          Open MPI failed an OFI Libfabric library call (fi_domain).  This is highly
            Local host: cn041
            Error: Function not implemented (38)
        host: cn041
        call: fi_domain
        code: ENOSYS
    misses: 'Open MPI made an OFI Libfabric library call (fi_domain).'

  - id: open-mpi-ofi.register-failed
    class: resource
    opens: open-mpi-help
    pattern: 'Open MPI failed to register your buffer'
    meaning: The provider could not register a buffer.
    advice: Check the memlock limit, and that libfabric supports this kind of GPU memory.
    matches:
      - text: |
          Open MPI failed to register your buffer.
            Error: Bad address (14)
        code: EFAULT
    misses: 'Open MPI will register your buffer.'

  - id: open-mpi-ofi.no-address
    class: setup
    opens: open-mpi-help
    pattern: 'The OFI MTL was not able to find endpoint information'
    meaning: A peer published no libfabric address, usually because it chose another transport.
    advice: Check the adapter of the peer with fi_info.
    matches:
      - text: |
          The OFI MTL was not able to find endpoint information for a remote
            Local host: cn041
            Remote host: cn042
        peer: cn042
    misses: 'The OFI MTL found endpoint information'

  - id: open-mpi-ofi.provider-limits
    class: setup
    opens: open-mpi-help
    pattern: 'does not have enough (?:free )?bits (?:in its tag|for source rank)|Scalable Endpoint feature is (?:enabled by the user|required)'
    meaning: The provider lacks a feature that the settings need.
    advice: Change mtl_ofi_tag_mode or mtl_ofi_enable_sep, or choose another provider.
    matches:
      - text: |
          OFI provider "tcp" does not have enough free bits in its tag to fit the MPI
            Local host: cn041
        host: cn041
    misses: 'OFI provider "tcp" has enough free bits in its tag'

  - id: open-mpi-ofi.no-contexts
    class: resource
    opens: open-mpi-help
    pattern: 'Number of local ranks exceed the number of available OFI contexts|Reached limit \(\d+\) for number of OFI contexts'
    meaning: The provider has too few contexts for the ranks of this node.
    advice: Run fewer ranks per node, or change mtl_ofi_num_ctxts.
    matches:
      - text: |
          Number of local ranks exceed the number of available OFI contexts in psm2
            Local host: cn041
        host: cn041
    misses: 'Number of available OFI contexts: 160'

  - id: open-mpi-ofi.completion-error
    class: transport
    pattern: '(?:Error returned from fi_cq_read(?:err)?|fi_cq_readerr: \(provider err_code|fi_cq_read returned error|Error returned by request (?:\(type: \d+\) )?(?:error|event) callback)%{verbs-any-errno}'
    codes: errno
    meaning: libfabric completed a transfer with an error, and the rank aborts.
    advice: Look for a rank that died just before, then rerun with FI_LOG_LEVEL=warn.
    source: https://github.com/open-mpi/ompi/blob/v5.0.x/ompi/mca/mtl/ofi/mtl_ofi.h
    matches:
      - text: '[cn041][[4100,1],6][btl_ofi_context.c:90:mca_btl_ofi_context_progress] fi_cq_readerr: (provider err_code = 110)'
        host: cn041
        rank: 6
    misses: 'fi_cq_read returned 1'

  - id: open-mpi-ofi.transfer-failed
    class: transport
    pattern: '(?:mtl_ofi|btl_ofi)\w*\.[ch]:\d+:(?:\w+\])? ?(?<call>fi_(?:t?send|t?recv|t?inject|read|write|\w*atomic)\w*) failed%{verbs-any-errno}'
    codes: errno
    meaning: A libfabric transfer call failed.
    advice: Rerun with FI_LOG_LEVEL=warn, and look for a rank that died.
    source: https://github.com/open-mpi/ompi/blob/v5.0.x/ompi/mca/mtl/ofi/mtl_ofi.h
    matches:
      - {text: '[cn041:07312] mtl_ofi.h:90: fi_tsenddata failed: No route to host(-113)', host: cn041, code: EHOSTUNREACH}
    misses: '[cn041:07312] mtl_ofi_component.c:90: mtl:ofi:provider: cxi'

  - id: open-mpi-ofi.setup-failed
    class: setup
    pattern: '(?:mtl_ofi|btl_ofi)\w*\.[ch]:\d+:(?:\w+\])? ?(?<call>fi_(?!getinfo)\w+)[\w ()-]{0,24} failed%{verbs-any-errno}'
    codes: errno
    meaning: A libfabric object could not be set up.
    advice: Run fi_info on the node, and rerun with FI_LOG_LEVEL=warn.
    source: https://github.com/open-mpi/ompi/blob/v5.0.x/ompi/mca/mtl/ofi/mtl_ofi.h
    matches:
      - {text: '[cn041:07312] mtl_ofi.c:90: fi_av_insert failed: 3', call: fi_av_insert}
    misses: '[cn041:07312] mtl_ofi_component.c:90: fi_getinfo failed: No data available'

  - id: open-mpi-ofi.psm-endpoint
    class: setup
    opens: open-mpi-help
    pattern: '(?:PSM2?|MXM) was unable to (?:open|create) an endpoint|Initialization of (?:PSM2?|MXM) library failed|Open MPI detected an unexpected PSM2? error in opening'
    meaning: PSM or MXM could not open the adapter.
    advice: Check that the port is active and that the node has a free context for each rank.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/mtl/psm2/help-mtl-psm2.txt
    matches:
      - {text: 'PSM2 was unable to open an endpoint. Please make sure that the network link is'}
    misses: 'PSM2 was able to open an endpoint.'

  - id: open-mpi-ofi.psm-key
    class: setup
    opens: open-mpi-help
    pattern: 'Error obtaining unique transport key from (?:ORTE|PMIX)'
    meaning: The launcher gave PSM no job key.
    advice: Start the job with mpirun. With Slurm, srun --mpi=pmix works too.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/mtl/psm2/help-mtl-psm2.txt
    matches:
      - text: |
          Error obtaining unique transport key from ORTE (orte_precondition_transports not present in
            Local host: cn041
        host: cn041
    misses: 'Obtained unique transport key from ORTE'

  - id: open-mpi-ofi.psm-connect
    class: transport
    pattern: 'PSM2? (?:EP connect error|returned unhandled/unknown connect error)(?: \([^)]*\): (?<peer>%{open-mpi-peer})$)?'
    meaning: PSM could not connect to some ranks, whose hosts follow.
    advice: Check the ports of those hosts and the fabric manager.
    source: https://github.com/open-mpi/ompi/blob/v3.1.x/ompi/mca/mtl/psm2/mtl_psm2.c
    matches:
      - {text: '[cn041:07312] PSM2 EP connect error (Operation timed out):', host: cn041}
    misses: '[cn041:07312] PSM2 EP connected'

  - id: open-mpi-ofi.psm-progress
    class: transport
    opens: open-mpi-help
    pattern: 'occurred in attempting to make network progress|Unable to post application (?:receive|send) buffer'
    meaning: PSM or MXM failed during a transfer.
    advice: Read the lines of the library before it, and the kernel log.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/ompi/mca/mtl/psm2/help-mtl-psm2.txt
    matches: 'Error Unknown error occurred in attempting to make network progress (psm2_mq_ipeek).'
    misses: 'attempting to make network progress'

  - id: open-mpi-ofi.usnic-resources
    class: resource
    opens: open-mpi-help
    pattern: 'There are not enough usNIC resources|The usNIC BTL failed to initialize while trying to register'
    meaning: The VIC has too few queues, or locked memory ran out.
    advice: Provision more usNIC functions in the adapter policy, and check the memlock limit.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/usnic/help-mpi-btl-usnic.txt
    matches:
      - text: |
          There are not enough usNIC resources on a VIC for all the MPI
            Server: cn041
            usNIC interface: usnic_0
        host: cn041
        device: usnic_0
    misses: 'There are enough usNIC resources'

  - id: open-mpi-ofi.usnic-link
    class: link
    opens: open-mpi-help
    pattern: 'Open MPI detected a fatal error on a usNIC interface|Open MPI has found a usNIC device that is present'
    meaning: A usNIC interface failed or is down.
    advice: Check the link of the interface and the kernel log.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/usnic/help-mpi-btl-usnic.txt
    matches:
      - text: |
          Open MPI detected a fatal error on a usNIC interface.  Your MPI job
            Server: cn041
            usNIC interface: usnic_0
        host: cn041
        device: usnic_0
    misses: 'Open MPI detected a usNIC interface'

  - id: open-mpi-ofi.usnic-connectivity
    class: transport
    opens: open-mpi-help
    pattern: 'The Open MPI usNIC BTL was unable to establish|The usnic BTL (?:has detected an error in the completion|received a significant number)'
    meaning: UDP traffic between two usNIC interfaces is lost or damaged.
    advice: Check routes and the MTU along the path.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/usnic/help-mpi-btl-usnic.txt
    matches:
      - text: |
          The Open MPI usNIC BTL was unable to establish any connectivity
            Hostname / IP:    cn041 (10.3.0.41)
        host: cn041
    misses: 'The Open MPI usNIC BTL established connectivity'

  - id: open-mpi-ofi.usnic-setup
    class: setup
    effect: harmless
    opens: open-mpi-help
    pattern:
      - 'Open MPI failed a basic API operation on a Cisco usNIC|An internal error has occurred in the Open MPI usNIC|The MTU does not match on local and remote hosts'
      - '|The usnic BTL failed to create addresses|Open MPI failed to find a route to a peer IP'
    meaning: The usNIC BTL could not set up an interface or reach a peer through it.
    advice: Check the usNIC driver, and the MTU and routes on both nodes.
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/opal/mca/btl/usnic/help-mpi-btl-usnic.txt
    matches:
      - text: |
          Open MPI failed a basic API operation on a Cisco usNIC interface.
            Server: cn041
            usNIC interface: usnic_0
        host: cn041
        device: usnic_0
    misses: 'Open MPI uses a Cisco usNIC interface.'

  - id: open-mpi-ofi.folded-setup
    class: setup
    effect: harmless
    pattern: '%{open-mpi-folded}help-(?:mtl-(?:ofi|psm2?|mxm)|mpi-btl-usnic)\.txt / (?!no psm2 cuda|message too big)'
    ignore: [host, rank, pid]
    meaning: More ranks could not set up their transport. mpirun folded their messages, so their hosts are lost.
    advice: Read the first such block. Set orte_base_help_aggregate=0 to see every host.
    matches:
      - {text: '[login1:04100] 7 more processes have sent help message help-mtl-ofi.txt / OFI call fail', count: 7, host: ''}
    misses: '[login1:04100] 7 more processes have sent help message help-mtl-psm2.txt / no psm2 cuda env'
