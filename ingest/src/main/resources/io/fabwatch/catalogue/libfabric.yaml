title: libfabric's core, and warnings of any provider
source: https://github.com/ofiwg/libfabric/blob/main/src/fabric.c

terms:
  # Over the releases the prefix gained a pid (1.8), a time (1.14) and a layer (1.15), all before the provider.
  libfabric-start: 'libfabric:(?:[\w;-]*+:){1,4}?'
  libfabric-errno: '(?:(?=.*?\b(?=[A-Z])(?<code>%{errno})\b)|(?=.*?(?:: |= ?|err |\()-(?<code2>\d{1,3})\b))?'

headers:
  - id: header.libfabric
    pattern:
      - 'libfabric:(?:(?<pid>\d+):)?(?:(?<time>\d{10}):)?(?:[\w;-]*+:)?(?<provider>[\w;-]++):'
      - '(?:core|fabric|domain|ep_ctrl|ep_data|av|cq|eq|mr|cntr):\w++\(\):\d+<'
    matches:
      - {text: 'libfabric:verbs:cq:f():7<warn> x', provider: verbs, pid: ''}
      - {text: 'libfabric:4242:verbs:cq:f():7<warn> x', provider: verbs, pid: 4242}
      - {text: 'libfabric:4242:1741064767:verbs:cq:f():7<warn> x', provider: verbs, time: '2025-03-04T05:06:07Z'}
      - {text: 'libfabric:4242:1741064767::verbs:cq:f():7<warn> x', provider: verbs, pid: 4242}
      - {text: 'libfabric:4242:1741064767:ofi_rxm:core:core:f():7<warn> x', provider: core}

  - id: header.libfabric-device
    pattern: '\(\):\d++<warn> .*?(?<![\w/.-])(?<device>cxi\d+|%{rdma-kernel-device})\b'
    matches:
      - {text: 'f():7<warn> no port on mlx5_1', device: mlx5_1}

  - id: header.libfabric-peer
    pattern: '\(\):\d++<warn> .*?\b(?:peer|dest|dst|remote|to)(?:[_ ]addr)?[ :=]++(?:fi_sockaddr_in://)?(?<peer>%{ipv4})'
    matches:
      - {text: 'f():7<warn> dest addr: fi_sockaddr_in://10.0.0.4:7000', peer: '10.0.0.4'}

boundaries:
  - id: boundary.libfabric
    pattern: 'libfabric:\d+:(?:[\w;-]*+:){2,4}\w++\(\):\d+<'
    matches:
      - {text: 'step 7libfabric:4242:1741064767::tcp:cq:f():7<warn> x', pid: 4242}

rules:
  - id: libfabric.verbose
    class: none
    pattern: '%{libfabric-start}\w++:\w++\(\):\d++<(?:info|debug|trace)>'
    meaning: Lines below the warning level, which healthy runs fill with failed probes.
    matches: 'libfabric:4242:verbs:fabric:vrb_create_ep():230<info> rdma_create_ep: Invalid argument(22)'
    misses: 'libfabric:4242:verbs:ep_ctrl:vrb_ep_enable():880<warn> rdma_create_qp: Invalid argument (22)'

  - id: libfabric.probing
    class: none
    pattern:
      - '\b(?:\w*?(?:getinfo|_info|_ini|init_env|read_params?|env_init|get_device_attrs|get_qp_cap|getifaddrs|_prov_list|_filter|hook_install)_?'
      - '|ofi_reg_dl_prov|ofi_register_provider|ofi_check_\w++|fi_param_\w++|\w*?hmem_in(?:it|fo)\w*+|ofi_ns_\w++|\w*?hugepage\w*+'
      - '|(?:cuda|rocr|ze|neuron|synapseai)_\w++)'
      - '\(\):\d++<warn> (?!.*(?:Requested version is newer|retry handler not running))'
    meaning: libfabric tries every provider and GPU runtime at start-up, and warns of each one that does not fit.
    matches:
      - 'libfabric:4242:1741064767::core:core:fi_getinfo_():1300<warn> fi_getinfo: provider verbs returned -61 (No data available)'
      - 'libfabric:4242:core:core:ofi_reg_dl_prov():500<warn> dlopen(libpsmx2-fi.so): libpsm2.so.2: cannot open shared object file'
      - 'libfabric:4242:1741064767::core:core:cuda_hmem_dl_init():400<warn> Failed to dlopen libcudart.so'
    misses: 'libfabric:4242:1741064767::tcp:ep_data:ofi_bsock_async_done():1400<warn> Socket error (Broken pipe)'

  - id: libfabric.fallback
    class: none
    generic: true
    pattern:
      - '\d<warn> .*?(?:[Ff]all(?:ing)? ?back|[Uu]sing (?:the )?default|Setting to|Ignoring|[Dd]isabling|is disabled|will be disabled|cache disabled'
      - '|monitor not available|[Ff]ailed to start \w+ memory monitor|to monitor addr|proceeding without|clamping|gdr_?copy|gdrapi|MSG_ERRQUEUE'
      - '|not set\b|deprecated|hmem iface)'
    meaning: libfabric does without an optional feature, or replaces a setting, and carries on.
    matches:
      - 'libfabric:4242:1741064767::core:mr:ofi_monitor_subscribe():470<warn> Failed (ret = -14) to monitor addr=0x7000 len=4096'
      - 'libfabric:4242:1741064767::tcp:ep_data:ofi_bsock_async_done():1400<warn> Error reading MSG_ERRQUEUE (Resource temporarily unavailable)'
    misses: 'libfabric:4242:1741064767::tcp:ep_data:xnet_send_msg():300<warn> msg send failed'

  - id: libfabric.too-old
    class: version
    effect: harmless
    pattern: 'Requested version is newer than library|libfabric\.so[.\d]*: version .FABRIC_[\d.]+. not found'
    meaning: The program was built against a newer libfabric than the one that it loaded.
    advice: Load the libfabric that the program was built with; check LD_LIBRARY_PATH and what a container mounts.
    matches:
      - 'libfabric:4242:core:core:fi_getinfo_():900<warn> Requested version is newer than library'
      - "./solver: /usr/lib64/libfabric.so.1: version `FABRIC_1.7' not found (required by libmpi.so.12)"
    misses: 'libfabric.so.1 => /usr/lib64/libfabric.so.1'

  - id: libfabric.not-loaded
    class: setup
    pattern: 'error while loading shared libraries: (?:libfabric|libcxi|libpsm2|libpsm_infinipath|libefa)\.so'
    meaning: The node or container lacks a fabric library that the program needs.
    advice: Load the libfabric module, or mount the host's fabric libraries into the container.
    matches: './solver: error while loading shared libraries: libfabric.so.1: cannot open shared object file'
    misses: './solver: error while loading shared libraries: libhdf5.so.200: cannot open shared object file'

  - id: libfabric.no-provider
    class: setup
    codes: errno
    pattern: '(?:^|[:|] | {2})fi_getinfo(?:\(\))?: (?:\S+:\d+, ret=)?-(?<code>61)\b'
    meaning: fi_info or a libfabric test found no provider that fits.
    advice: Run fi_info -l to list the providers that are built in, and FI_LOG_LEVEL=info to see why each is rejected.
    matches:
      - {text: 'fi_getinfo: -61', code: ENODATA}
    misses: 'fi_getinfo: provider verbs returned -61 (No data available)'

  - id: libfabric.truncated
    class: process
    set: {fate: misuse}
    pattern: '\d<warn> (?:Message truncated|msg recv truncated|saved recv truncated|posted rx buffer size is not big enough)'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/rxm/src/rxm_cq.c
    meaning: A message was larger than its receive buffer.
    advice: Fix the counts or datatypes in the application.
    matches: 'libfabric:4242:ofi_rxm:cq:rxm_cq_write_error_trunc():90<warn> Message truncated: recv buf length: 8 message length: 16'
    misses: 'libfabric:4242:tcp:ep_data:xnet_recv():90<warn> Received invalid opcode'

  - id: libfabric.exhausted
    class: resource
    generic: true
    codes: errno
    pattern:
      - '\(\):\d++<warn> (?=.*?(?i:(?:unable to|failed(?: to)?|cannot|can.t|could not) (?:alloc(?:ate)? (?:\w+ ){0,3}(?:memory|buf)|(?:de)?register|map )'
      - '|out of (?:memory|buffers)|no (?:space|room|memory)|exhaust|overflow|overrun|allocation (?:fail|err)|[QR]\[\d+\] is full|has been reached|too many open|reg_mr|mr_reg|MemRegister))'
      - '%{libfabric-errno}'
    meaning: A libfabric provider ran out of memory, registrations or queue space.
    advice: Check the locked-memory and open-file limits inside the job, and the provider's queue sizes in fi_info -e.
    matches:
      - 'libfabric:4242:ofi_rxm:cq:rxm_rndv_send_ack():700<warn> ran out of buffers from ACK buffer pool'
      - {text: 'libfabric:4242:verbs:mr:vrb_mr_reg_common():120<warn> ibv_reg_mr: Bad address (14)', code: EFAULT}
    misses: 'libfabric:4242:ofi_rxm:cq:rxm_handle_comp():700<warn> Unknown message type'

  - id: libfabric.transfer-error
    class: transport
    generic: true
    codes: errno
    pattern:
      - '(?:(?::ep_data|:cq|:eq):(?!\w*(?:open|create|init|bind|close))\w++'
      - '|\b(?=\w++\(\):)(?:\w*?_)?(?:conn|connect|cm|send|recv|progress|accept)(?:_\w++)?)\(\):\d++<warn> '
      - '(?=.*?(?i:fail|error|unable|cannot|timed? ?out|reject|refused|invalid|unexpected|unknown (?:op|message|event|packet|state)|completion status: |not get handshake|mismatch))%{libfabric-errno}'
    meaning: A libfabric provider failed to connect, send or receive.
    advice: Look for a rank that died just before, then check the path between the nodes.
    matches:
      - {text: 'libfabric:4242:verbs:ep_data:vrb_post_send():200<warn> Post send failed: -22', code: EINVAL}
      - 'libfabric:4242:ofi_rxm:ep_ctrl:rxm_conn_connect():200<warn> unable to connect msg_ep'
    misses: 'libfabric:4242:verbs:cq:vrb_cq_open():600<warn> Unable to create verbs CQ'

  - id: libfabric.setup-error
    class: setup
    effect: harmless
    generic: true
    codes: errno
    pattern:
      - '\b(?!\w*?(?:close|free|fini|destroy|cleanup))\w++\(\):\d++<warn> '
      - '(?=.*?(?:(?i:\bfail|unable to|cannot |could not)|returned:? -\d|: (?=[A-Z])%{errno}))%{libfabric-errno}'
    meaning: A libfabric provider could not open or configure something.
    advice: Run fi_info on the node, and rerun with FI_LOG_LEVEL=info for the steps that led here.
    matches:
      - 'libfabric:4242:verbs:cq:vrb_cq_open():600<warn> Unable to create verbs CQ'
      - {text: 'libfabric:4242:verbs:domain:vrb_pep_listen():90<warn> rdma_bind_addr: No such device (19)', code: ENODEV}
    misses:
      - 'libfabric:4242:core:av:ofi_av_close():400<warn> AV is busy'
      - 'NetworkManager[88]: <warn> failed to activate the connection'

  - id: libfabric.refused-call
    class: setup
    effect: harmless
    generic: true
    codes: errno
    pattern:
      - '(?<!core):(?:ep_ctrl|domain|av|mr):(?!\w*?(?:close|info|check|match|query|[gs]etopt|ops|ctrl|control|env))\w++\(\):\d++<warn> '
      - '(?:[\w.-]++: )?(?:Invalid (?!.*(?:[Ss]etting|default))|Unsupported |missing |Endpoint (?:is not|must be) bound|.*(?:does not match|mismatch))%{libfabric-errno}'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/cxi/src/cxip_dom.c
    meaning: A provider refused an address, a key or an attribute that its caller gave it.
    advice: Check that the MPI or communication library was built for this provider and this release of libfabric.
    matches:
      - {text: 'libfabric:4242:1741064767::cxi:domain:cxip_domain():90<warn> n12: Invalid VNI: 0', host: n12}
    misses: 'libfabric:4242:verbs:ep_ctrl:vrb_ep_ops_open():90<warn> Unsupported flags'

  - id: libfabric.assertion
    class: transport
    generic: true
    set: {reach: local}
    pattern: '\bprov/(?<provider>\w++)/\S+\.[ch]:\d+: \w+: Assertion .+ failed'
    source: https://github.com/ofiwg/libfabric/blob/main/prov/rxm/src/rxm_cq.c
    meaning: A provider found its own state wrong and aborted the rank.
    advice: Try a newer libfabric, and report the line if it stays.
    matches:
      - {text: 'solver: prov/rxm/src/rxm_cq.c:90: rxm_finish_send: Assertion `tx_buf'' failed.', provider: rxm}
    misses: 'solver: src/mesh.c:90: refine: Assertion `n'' failed.'
