title: GASNet (Legion, UPC++, Chapel)
source: https://github.com/BerkeleyLab/gasnet/blob/0125e26823e154a61b7ee839432ccf602bb26674/ofi-conduit/gasnet_ofi.c

terms:
  gasnet-fatal: '\*\*\* FATAL ERROR(?: \(\w[^)]*\))?: '
  gasnet-status: '@ (?<rank>\d+)> (?:snd|rcv) (?:comp(?:\.|->))?status='
  gasnet-errno: '(?:.*?(?<code>%{errno}))?'

headers:
  - id: header.gasnet
    pattern: '\*\*\* (?:FATAL ERROR|WARNING|Caught a fatal signal)(?:: Assertion failure)? \(proc (?<rank>\d+)\)'
    matches:
      - {text: '*** FATAL ERROR (proc 17): x', rank: 17}
      - {text: '*** FATAL ERROR: Assertion failure (proc 17): x', rank: 17}

boundaries:
  - id: boundary.gasnet
    pattern: '\*\*\* FATAL ERROR \(proc \d'
    matches:
      - {text: '*** FATAL ERROR (proc 1): x*** FATAL ERROR (proc 2): y', rank: 2}

rules:
  - id: gasnet.retry-exceeded
    class: transport
    opens: gasnet-completion
    pattern: '%{gasnet-status}(?<code>12)\b(?:.* dst_node=(?<peerRank>\d+))?'
    codes: verbs-status
    set: {reach: unreachable}
    meaning: The peer's NIC did not acknowledge a transfer. GASNet's "node" is a rank.
    advice: Check that the destination rank is alive and its port up.
    source: https://github.com/StanfordLegion/legion/issues/1168
    matches:
      - {text: '@ 5> snd status=12 opcode=0 dst_node=9 dst_qp=1', rank: 5, peer_rank: 9, code: IBV_WC_RETRY_EXC_ERR}
    misses: '@ 5> snd status=1 opcode=12 dst_node=9 dst_qp=1'

  - id: gasnet.completion-error
    class: transport
    opens: gasnet-completion
    pattern: '%{gasnet-status}(?<code>[1-9]\d*)(?:.* dst_node=(?<peerRank>\d+))?'
    codes: verbs-status
    meaning: A transfer of the ibv conduit completed with an error.
    advice: A protection or access error means memory outside the registered segment. A flush follows another error.
    source: https://github.com/chapel-lang/chapel/issues/14340
    matches: {text: '@ 3> rcv comp->status=5', rank: 3, code: IBV_WC_WR_FLUSH_ERR}
    misses: '@ 3> - snd CQ contains impossibly large WCE count with status 5'

  - id: gasnet.other-queue
    class: none
    joins: gasnet-completion
    generic: true
    pattern: '@ (?<rank>\d+)> - (?:snd|rcv) CQ contains '
    meaning: What the other completion queue held at the failure.
    source: https://github.com/chapel-lang/chapel/issues/14340
    matches:
      - text: |
          @ 3> rcv comp->status=5
          @ 3> - snd CQ contains impossibly large WCE count with status 5
        last_line: 2
    misses: '@ 3> rcv comp->status=5'

  - id: gasnet.reap-failed
    class: transport
    joins: gasnet-completion
    ends: true
    pattern: '(?<!")(?:aborting on reap of failed |failed to connect \((?:snd|rcv)\)(?: status=(?<code>\d+))?)'
    codes: verbs-status
    meaning: The ibv conduit aborted because a transfer completed with an error.
    advice: The line that starts with "@" has the status and the destination rank. See whether that rank died first.
    source: https://github.com/StanfordLegion/legion/issues/1168
    matches:
      - text: |
          @ 5> snd status=12 opcode=0 dst_node=9 dst_qp=1
          *** FATAL ERROR (proc 5): in gasnetc_snd_reap() at ibv-conduit/gasnet_core_sndrcv.c:850: aborting on reap of failed send
        line: 1
        code: IBV_WC_RETRY_EXC_ERR
        reach: unreachable
    misses: 'gasneti_fatalerror("aborting on reap of failed send");'

  - id: gasnet.register-memory
    class: resource
    pattern:
      - '(?:%{gasnet-fatal}.{0,300}?(?:(?:fi_mr_\w+|ibv_reg_mr)\b.{0,40}?failed|when registering|[Ff]ailed to (?:pin|register))'
      - '|\*\*\* WARNING.{0,20} Unexpected error (?=.* from (?:fi_mr_|ibv_reg_)))%{gasnet-errno}'
    codes: errno
    meaning: The NIC could not register GASNet's segment or a buffer.
    advice: Check the locked-memory limit, or make the segment smaller. For GPU memory, check that the provider supports it.
    matches:
      - {text: '*** FATAL ERROR (proc 4): in gasnetc_ep_bindsegment() at gasnet_ofi.c:1500: fi_mr_reg for rdma failed: -14(Bad address)', rank: 4, code: EFAULT}
      - {text: '*** WARNING (proc 4): Unexpected error -28 (No space left on device) from fi_mr_regattr() when binding segment', code: ENOSPC}
    misses: '*** WARNING (proc 4): ibv_reg_mr is slow on this system'

  - id: gasnet.ofi-transfer
    class: transport
    pattern: '%{gasnet-fatal}.{0,300}?\b(?<call>fi_(?:cq_read|write|read|t?send|t?recv|inject)\w*)\b.{0,60}?failed%{gasnet-errno}'
    codes: errno
    meaning: libfabric could not post or complete a transfer.
    advice: Look for a rank that died just before, and run with FI_LOG_LEVEL=warn.
    matches:
      - {text: '*** FATAL ERROR (proc 4): in gasnetc_ofi_tx_poll_one() at gasnet_ofi.c:2170: fi_cq_read for tx_poll failed with error: -5(Input/output error)', code: EIO, class: transport}
      - {text: '*** FATAL ERROR (proc 4): in gasnetc_rdma_put() at gasnet_ofi.c:2850: fi_write failed: 12(Cannot allocate memory)', class: resource}
    misses: '*** FATAL ERROR (proc 4): in gasnetc_ofi_init() at gasnet_ofi.c:950: fi_cq_open for tx failed: -22(Invalid argument)'

  - id: gasnet.ofi-setup
    class: setup
    pattern: '%{gasnet-fatal}.{0,300}?(?:\b(?<call>fi_\w+)\b.{0,60}?failed|No (?:available )?OFI provider)%{gasnet-errno}'
    codes: errno
    meaning: The ofi conduit could not open a provider, domain or endpoint.
    advice: Check fi_info. With Slurm, a one-node job on Slingshot needs srun --network=single_node_vni.
    source: https://github.com/StanfordLegion/gasnet/issues/22
    matches: {text: '*** FATAL ERROR (proc 2): in gasnetc_ofi_init() at gasnet_ofi.c:950: fi_domain failed: -38(Function not implemented)', rank: 2, call: fi_domain, code: ENOSYS}
    misses: '*** FATAL ERROR (proc 2): in open_fi_le() at io.c:9: open failed'

  - id: gasnet.crashed
    class: process
    pattern: '\*\*\* Caught a fatal signal(?: \(proc \d+\))?: (?<signal>SIG(?:SEGV|BUS|FPE|ILL))\(\d+\)(?: on node (?<rank>\d+)/)?'
    set: {fate: crashed}
    meaning: A rank crashed.
    advice: Run with GASNET_BACKTRACE=1. Errors on other ranks follow from this one.
    source: https://github.com/chapel-lang/chapel/pull/5924
    matches:
      - {text: '*** Caught a fatal signal: SIGSEGV(11) on node 3/8', rank: 3, host: ''}
      - {text: '*** Caught a fatal signal (proc 6): SIGBUS(7)', rank: 6}
    misses: '*** Caught a signal (proc 6): SIGTERM(15)'

  - id: gasnet.aborted
    class: process
    pattern: '\*\*\* Caught a fatal signal(?: \(proc \d+\))?: SIGABRT\(\d+\)(?: on node (?<rank>\d+)/)?'
    set: {fate: aborted}
    meaning: A rank aborted, as it does after any fatal error.
    advice: Read that rank's earlier lines.
    source: https://github.com/StanfordLegion/legion/issues/1681
    matches: {text: '*** Caught a fatal signal (proc 6): SIGABRT(6)', rank: 6, fate: aborted}
    misses: '*** Caught a fatal signal (proc 6): SIGSEGV(11)'

  - id: gasnet.no-device
    class: setup
    generic: true
    pattern:
      - '(?:\*\*\* (?:FATAL ERROR|WARNING)|GASNet |reason: ).{0,200}?(?:[Uu]nable|[Ff]ailed) to (?:open|find) (?:any )?(?:HCA|active port|usable)'
      - '|%{gasnet-fatal}.{0,300}?(?:ibv_(?:create|modify|open|alloc|query)_|ucp_(?:init|\w+_create)|(?:ibv|ofi|ucx)-conduit/gasnet_core(?:_connect)?\.c:\d+: (?!.*segment))%{gasnet-errno}'
    codes: errno
    meaning: A conduit could not open a NIC or connect its endpoints.
    advice: Check that the NIC is up and visible to the job, and GASNET_IBV_PORTS or UCX_NET_DEVICES.
    matches: {text: '*** FATAL ERROR (proc 1): ibv_create_qp failed: Cannot allocate memory', class: resource, rank: 1}
    misses: '*** FATAL ERROR (proc 1): in gasnetc_init() at mpi-conduit/gasnet_core.c:240: per-host segment limit 4096 is too small'

  - id: gasnet.conduit-error
    class: transport
    generic: true
    pattern: '%{gasnet-fatal}.{0,300}?(?:(?:ibv|ofi|ucx)-conduit/gasnet_(?:ofi|\w+_sndrcv)\.c:\d+: (?=.*(?:fail|rror))|while (?:reaping|posting)|dynamic connection)%{gasnet-errno}'
    codes: errno
    meaning: A conduit failed while it moved data.
    advice: Look for a rank that died just before.
    matches: {text: '*** FATAL ERROR (proc 1): failed dynamic connection send work request', rank: 1}
    misses: '*** FATAL ERROR (proc 1): in do_pshmnet_barrier() at gasnet_pshm.c:800: PSHM bootstrap barrier aborting as requested'

  - id: gasnet.conduit-assertion
    class: transport
    generic: true
    pattern: 'Assertion failure \(proc \d+\): .{0,300}?(?:ibv|ofi|ucx)-conduit/gasnet_(?:ofi|\w+_sndrcv)\.c:\d'
    meaning: A check failed in the code that sends and receives messages.
    advice: Look for a known provider bug in the conduit's README, and for an earlier fabric error.
    source: https://github.com/StanfordLegion/legion/issues/1660
    matches:
      - {text: '*** FATAL ERROR: Assertion failure (proc 7): in gasnetc_ofi_handle_am() at ofi-conduit/gasnet_ofi.c:90: a == b', rank: 7}
    misses: 'Assertion failure (proc 7): in solve() at solver.c:90: a == b'

  - id: gasnet.fatal-error
    class: process
    generic: true
    pattern: '\*\*\* FATAL ERROR(?:: Assertion failure)? \(proc \d+\):'
    set: {fate: aborted}
    meaning: GASNet or its client, such as UPC++, aborted a rank without naming a fabric error.
    advice: Run with GASNET_BACKTRACE=1, or link the debug build.
    source: https://github.com/chapel-lang/chapel/issues/27220
    matches: {text: '*** FATAL ERROR (proc 3): fatal SIGQUIT while attaching the client segment', rank: 3}
    misses: '*** NOTICE (proc 3): Before reporting bugs, run with GASNET_BACKTRACE=1'
