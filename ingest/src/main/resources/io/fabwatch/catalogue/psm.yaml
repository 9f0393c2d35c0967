title: PSM, PSM2 and PSM3
source: https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_context.c

terms:
  psm-host: '(?!\d+\.)[\w-]++(?:\.[A-Za-z][\w-]*+){0,8}+'
  # PSM and PSM2 glue HOST.NUMBER to the text. The number is a rank or a pid, depending on the launcher.
  psm-label: '(?:(?<![\w./:-])(?<host>%{psm-host})\.\d{1,7}+\.?(?:[A-Za-z_][\w.+-]*+: )?(?:Warning[:!] )?)?'
  psm-errno: '(?:.*?: (?<code>%{errno}))?'

headers:
  - id: header.psm3
    pattern: '(?:\[(?<time>%{epoch})\] )?(?<![\w.-])(?<host>%{host}):(?:rank(?<rank>\d+)|pid(?<pid>\d+))[.:]'
    matches:
      - {text: 'n12:rank7.solver: x', host: n12, rank: 7}
      - {text: '[1741064767.000000001] n12:pid4242: x', host: n12, rank: '', time: '2025-03-04T05:06:07Z'}

rules:
  - id: psm.open-retry
    class: none
    pattern: 'hfi_userinit\w*: failed, trying again'
    meaning: PSM2 will try again to get a context; the line before gives the error.
    matches: 'n12.4242hfp_gen1_context_open: hfi_userinit_internal: failed, trying again (1/3)'
    misses: 'n12.4242hfi_userinit: assign_context command failed: Device or resource busy'

  - id: psm.version-mismatch
    class: version
    pattern:
      - '%{psm-label}(?:PSM2? and driver version mismatch|User major version 0x\w+ not same as driver|Connect protocol \([\w.,]+\) is '
      - '|Incompatible PSM version|CUDA version of hfi1 driver is loaded|Unknown version of EPID|This library does not implement version \d)'
    meaning: The PSM library does not match the driver, or the library on another node.
    advice: Install the same fabric software release on every node and in containers.
    matches:
      - {text: 'n12.4242hfi_userinit: Warning: PSM2 and driver version mismatch', host: n12}
    misses: 'PSM2 library version = (2, 2)'

  - id: psm.no-contexts
    class: resource
    codes: errno
    pattern:
      - '%{psm-label}(?:assign_context command failed: (?<code>Device or resource busy|Cannot allocate memory)|PSM2? found 0 available contexts'
      - '|No free (?:InfiniPath )?contexts (?:available|could be obtained))'
    meaning: The adapter has no free hardware context for this rank.
    advice: Run fewer ranks on the node, clear leftover processes, or share contexts with PSM2_SHAREDCONTEXTS and PSM2_MAX_CONTEXTS_PER_JOB.
    matches:
      - {text: 'n12.4242hfi_userinit_internal: assign_context command failed: Device or resource busy', host: n12, code: EBUSY, rank: ''}
    misses: 'hfi1 contexts: total 40, free 0'

  - id: psm.map-failed
    class: resource
    codes: errno
    pattern: '%{psm-label}(?:hfi|ipath)_userinit\w*: mmap of \w+%{psm-errno}'
    meaning: PSM could not map the adapter's queues into the process.
    advice: Make the locked-memory limit unlimited inside the job.
    matches:
      - {text: 'n12.4242hfi_userinit: mmap of rcvhdrq at dabbad0004030000 failed: Resource temporarily unavailable', host: n12, code: EAGAIN}
    misses: 'n12.4242hfi_userinit: CPU affinity set'

  - id: psm.context-failed
    class: setup
    effect: harmless
    codes: errno
    pattern: '%{psm-label}(?:assign_context|CTXT_INFO|BASE_INFO) command failed%{psm-errno}'
    meaning: The driver refused to give PSM a context.
    advice: Check with opainfo or ibstat that the port is active, and that library and driver are of one release.
    matches:
      - {text: 'n12.4242ipath_userinit: assign_context command failed: Network is down', host: n12, code: ENETDOWN}
    misses: 'assign_context command took 3 ms'

  - id: psm.device-missing
    class: setup
    effect: harmless
    pattern: '%{psm-label}(?:hfi|ipath)_wait_for_device: The /dev/(?<device>\w+) device failed to appear'
    source: https://github.com/ofiwg/libfabric/pull/3399
    meaning: PSM waited in vain for an Omni-Path or True Scale device.
    advice: Load the driver. If the node has no such adapter, exclude PSM from MPI's transports to save the wait.
    matches:
      - {text: 'n12.4242hfi_wait_for_device: The /dev/hfi1_0 device failed to appear after 15.0 seconds', host: n12, device: hfi1_0}
    misses: 'hfi_wait_for_device: found /dev/hfi1_0'

  - id: psm.open-failed
    class: setup
    pattern:
      - '%{psm-label}(?:(?:PSM[23]? )?can.t open (?:(?:hfi|nic) )?unit: -?\d|can.t open /dev/(?<device>ipath|hfi1\w*)|PSM[23]? no (?:hfi|nic) units are'
      - '|PSM Could not find an \w+ Unit|Driver initialization failure on /dev/(?<device2>\w+)|Could not detect network connectivity \(err'
      - '|psm[23]?_(?:ep_open(?: retry)?|mq_init) returns [1-9])'
    meaning: PSM could not open an adapter.
    advice: Read the line before. Where there is no such fabric, pick another provider with FI_PROVIDER, or set PSM3_DEVICES=self,shm.
    matches:
      - {text: "n12.4242PSM2 can't open hfi unit: -1 (err=23)", host: n12}
      - {text: "n12:rank5: PSM3 can't open nic unit: 0 (err=23)", host: n12, rank: 5}
    misses: "can't open unit file nginx.service"

  - id: psm.nic-setup
    class: setup
    effect: harmless
    codes: errno
    pattern:
      - '%{psm-label}(?<=: |^)'
      - '(?:Failed to [gs]et (?<device>[\w.-]+) \(unit \d+\) cpu set|Unable to initialize (?:verbs|sockets)(?: NIC (?:\S*/)?(?<device2>[\w.-]+) \(unit|$)'
      - '|(?:Unable to create (?:UD|RC) QP|Failed to modify (?:UD|RC) QP to \w+|Unable to alloc PD) on (?<device3>[\w.-]+))%{psm-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/psm3/psm3/hal_verbs/verbs_ep.c
    meaning: PSM3 could not set up the NIC that it picked.
    advice: Name the right NIC with PSM3_NIC and check the locked-memory limit, or exclude the provider with FI_PROVIDER=^psm3.
    matches:
      - {text: 'n12:rank5.solver: Failed to get eth2 (unit 0) cpu set', host: n12, device: eth2}
      - {text: 'n12:pid42.solver: Unable to create UD QP on irdma0: Cannot allocate memory', device: irdma0, class: resource}
      - {text: 'n12:rank5.solver: Unable to initialize verbs NIC /sys/class/infiniband/mlx5_1 (unit 0:0)', device: mlx5_1}
      - {text: 'n12.site.org.4242solver: Failed to get eth2 (unit 0) cpu set', host: n12}
    misses:
      - 'n12:rank5.solver: Using eth2 (unit 0)'
      - 'ud_iface.c:300  UCX  ERROR Failed to modify UD QP to INIT on mlx5_0: Invalid argument'

  - id: psm.addressing
    class: setup
    pattern:
      - '%{psm-label}(?:Can.t get (?:HFI|InfiniBand|a valid pkey) .*?(?:SMA running|pkey table)|(?:Wrong|Limited Member) pkey 0x'
      - '|Locally detected duplicate (?:LIDs|address)|Trying to connect (?:to a HFI|from \S+ port).*? different subnet'
      - '|(?:PKey|Service Level|Wire Mode) mismatch \(local|OFED Plus path lookup failed|mismatched PSM3_RDMA config)'
    source: https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_ips/ips_proto_connect.c
    meaning: The port has no usable address or partition, or the two ends disagree on subnet, partition or mode.
    advice: Check the subnet manager and that all ranks have the same PSM settings. Across IP subnets, set PSM3_ALLOW_ROUTERS=1.
    matches:
      - {text: 'n12:rank5: Trying to connect from eth0 port 1 (subnet 10.0.1.0/24) to a node (10.0.2.7) on a different subnet', rank: 5}
      - {text: "n12.4242Can't get HFI LID in psm2_ep_open: is SMA running? (err=23)", host: n12}
    misses: 'Trying to connect to a HFI'

  - id: psm.shared-memory
    class: setup
    pattern: '%{psm-label}(?:PSM could not set up shared memory segment|Error (?:opening remote|creating) shared memory object in shm_open)'
    source: https://github.com/cornelisnetworks/opa-psm2/issues/48
    meaning: PSM could not set up its channel between the ranks of one node.
    advice: Check that the ranks share one /dev/shm with room in it, and that none of them died during start-up.
    matches: 'PSM could not set up shared memory segment (err=9)'
    misses: 'PSM set up shared memory segment'

  - id: psm.connect-timeout
    class: transport
    set: {reach: unreachable}
    pattern:
      - '%{psm-label}(?:Detected connection timeout(?:: (?!LID=)(?<peer>%{host}))?'
      - '|Couldn.t connect to (?:(?!LID=)(?<peer2>%{host}))?.*? \(and \d+ others\)\. Time elapsed|Endpoint could not be reached \(err'
      - '|psm[23]?_ep_connect return?ed error (?:Operation timed out|Endpoint could not be reached|.*remote epid))'
    source: https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_ep_connect.c
    meaning: Another rank did not answer PSM's connection request.
    advice: Check that the far node's rank started and that its port is active.
    matches:
      - {text: "n12.4242Couldn't connect to n14 (and 3 others). Time elapsed 00:01:00. Still trying...", host: n12, peer: n14}
      - 'psm2_ep_connect returned error Operation timed out, remote epid=70b02.'
      - 'n12:rank5: Detected connection timeout: LID=7:2.0 (err=8)'
      - 'psm2_ep_connect retured error Endpoint was closed, remote epid=1f02.'
    misses: "Couldn't connect to server"

  - id: psm.stray-message
    class: transport
    pattern: '%{psm-label}Received (?:\w+ )?message\(s\) (?:ptype=\w+ )?opcode=\w+(?: from an unknown process|(?: from(?: an(?: unknown)?)?)?$)'
    source: https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_ips/ips_proto_recv.c
    meaning: A packet came from a process that this rank is not connected to.
    advice: Look for leftover processes of an earlier job, and check that each job has its own PSM key.
    matches:
      - {text: 'n12.4242Received eager message(s) ptype=0x1 opcode=0xc9 from an unknown process (err=49)', host: n12}
    misses: 'Received 4 message(s) from process 7'

  - id: psm.completion
    class: transport
    codes: verbs-status
    pattern:
      - 'failed (?:[\w ]{1,20} on (?<device>[\w.-]+) port \d+ epid .*? status: .(?<code>[\w ]+)'
      - '|(?:recv|RDMA Write|rv recv RDMA) .(?<code2>[\w ]+). \(\d+\) on (?<device2>[\w.-]+) (?:port \d+ )?epid )'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/psm3/psm3/hal_verbs/verbs_ep.c
    meaning: The NIC completed a PSM3 transfer with an error.
    advice: Look for a rank that died just before. On RoCE, check priority flow control along the path.
    matches:
      - text: "n12:rank5.solver: failed RDMA Write 'transport retry counter exceeded' (12) on irdma0 port 1 epid 0x1a"
        code: IBV_WC_RETRY_EXC_ERR
        device: irdma0
    misses: 'n12:rank5.solver: posted RDMA Write on irdma0 port 1 epid 0x1a'

  - id: psm.hardware
    class: link
    pattern:
      - '%{psm-label}(?:Hardware problem: |LID change detected during run|Too many send context reset|Send context reset failed: '
      - '|Fatal \w+ Async Event on (?<device>[\w.-]+) port|Port state is not (?:active|running|up) for (?<device2>[\w.-]+) port)'
    meaning: The adapter failed, or its port went down or changed address.
    advice: Read the node's kernel log and check the port and cable.
    matches:
      - {text: 'n12.4242Hardware problem: Hardware error (err=23)', host: n12}
      - {text: 'n12:rank5.solver: Port state is not active for irdma0 port 1: 1', device: irdma0}
    misses: 'n12:rank5.solver: Port number 1 on irdma0 state is Active'

  - id: psm.exhausted
    class: resource
    pattern:
      - '%{psm-label}(?:Exhausted \d+ MQ \w+ request descriptors|Ran out of .getreq. descriptors|Unable to PIN GPU pages'
      - '|(?:Non-fatal )?temporary exhaustion of send tid dma|SDMA completion error: out of memory|Unhandled error in TID Update|Failed to update \d+ tids'
      - '|Unable to alloc (?:send|recv) buffer MR on (?<device>[\w.-]+))'
    source: https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_mq_utils.c
    meaning: PSM ran out of request descriptors or of pinned memory.
    advice: Keep fewer requests outstanding or raise the limit that the message names, and check the locked-memory limit.
    matches:
      - {text: 'n12.4242Exhausted 1048576 MQ irecv request descriptors, which usually indicates a user program error', host: n12}
    misses: 'Allocated 1024 MQ irecv request descriptors'

  - id: psm.transfer
    class: transport
    set: {reach: local}
    pattern: '%{psm-label}(?:SDMA completion error: -?\d|(?:Unhandled|Unexpected) error in writev\(\)|ErrPkt: |An unrecoverable error occurred while communicating with the driver)'
    source: https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_ips/ips_proto.c
    meaning: The driver failed a send, or PSM received a corrupt packet.
    advice: Read the hfi1 lines of the node's kernel log.
    matches:
      - {text: 'n12.4242SDMA completion error: 22 (fd=5, index=3)', host: n12}
    misses: 'SDMA completion queue: 128 entries'

  - id: psm.assertion
    class: transport
    pattern: '%{psm-label}Assertion failure at \S*?(?:psm|ips_|ptl|am_reqrep)\S*:\d+'
    source: https://github.com/open-mpi/ompi/issues/1559
    meaning: An internal check of PSM failed.
    advice: Look for an earlier PSM error, and try a newer PSM library.
    matches:
      - {text: 'n12.3Assertion failure at ips_proto.c:1800: scb->payload_size', host: n12}
    misses: 'Assertion failure at mesh.c:12: n > 0'

  - id: psm.memory-error
    class: resource
    generic: true
    codes: errno
    pattern: '(?::rank|:pid)\d++(?:\.\S+)?: (?=.*?(?:(?:Unable to|[Cc]an.t|Couldn.t|[Ff]ailed to) (?:alloc|register)|[Oo]ut of memory))%{psm-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/psm3/psm3/hal_verbs/verbs_ep.c
    meaning: PSM3 could not allocate or register memory.
    advice: Check the locked-memory limit inside the job, and the node's free memory.
    matches:
      - {text: 'n12:rank5.solver: Unable to allocate UD send buffer pool', rank: 5}
    misses: 'n12:rank5.solver: allocated UD send buffer pool'

  - id: psm.transfer-error
    class: transport
    generic: true
    codes: errno
    pattern:
      - '(?::rank|:pid)\d++(?:\.\S+)?: (?:(?:UDP|TCP) (?:GSO )?send failed|(?:failed|[Uu]nable) to (?:post|poll|establish)|Process connect/disconnect error'
      - '|failed (?:accept|ibv_poll_cq|aux recv)|Fatal error during connect|unexpected (?:\w+ recv|send completion)|Operation timed out)(?:(?=.*? on (?<device>[a-z]\w*\d)))?%{psm-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/psm3/psm3/hal_sockets/sockets_spio.c
    meaning: PSM3 could not send, receive or connect.
    advice: Look for a rank that died just before, then check the route between the nodes.
    matches:
      - {text: 'n12:rank5.solver: UDP send failed on eth2: No route to host', device: eth2, code: EHOSTUNREACH}
    misses: 'n12:rank5.solver: UDP send buffer on eth2: 4096'

  - id: psm.setup-error
    class: setup
    effect: harmless
    generic: true
    codes: errno
    pattern:
      - '(?::rank|:pid)\d++(?:\.\S+)?: (?=[Uu]nable (?:to|bind) |Failed (?:to|[gs]et)|Can.t |Couldn.t |No available port|Unit Id |Port number \d|Did not detect|Requested QP size|.*\(err=\d+\))'
      - '(?:(?=.*? (?:on|for|of) (?<device>[a-z]\w*\d)\b))?%{psm-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/psm3/psm3/hal_verbs/verbs_ep.c
    meaning: PSM3 failed while it opened a NIC.
    advice: Rerun with PSM3_IDENTIFY=1 to see which NIC it picks, and choose one with PSM3_NIC.
    matches:
      - {text: 'n12:rank5.solver: Unable to query port 1 of irdma0: Invalid argument', device: irdma0, code: EINVAL}
    misses: 'n12:rank5 PSM3_IDENTIFY PSM3 v3.0 built for IEFS'

  - id: psm.error
    class: setup
    generic: true
    pattern:
      - '(?<![\w./:-])(?<host>%{psm-host})\.\d{1,7}+[A-Za-z].* \(err=\d{1,2}\)$'
      - '|^(?<host2>%{psm-host})\.\d{1,7}+(?:Couldn.t|Can.t|Unable to|Failed to|Unit/port: |(?:hfi|ipath|psm2?|ips)_\w+: .*(?:fail|Unable|can.t))'
    source: https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_error.c
    meaning: PSM or PSM2 reported an error, most of which arise while an endpoint is opened.
    advice: Check the port with opainfo, and rerun with PSM2_VERBOSE_ENV=1 to see the settings.
    matches:
      - {text: 'n12.4242Invalid Device Unit ID 2 (1 units found) (err=3)', host: n12}
      - {text: 'n12.4242Couldn''t get lid for unit 0:1', host: n12}
    misses: 'solver v1.2 stopped (err=3)'
