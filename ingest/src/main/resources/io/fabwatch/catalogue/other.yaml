# The last resort: a line that no other rule knows, and that holds both a word of the fabric and a word of failure.
title: Other programs
source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/verbs.h

terms:
  # A function of verbs, rdmacm, libfabric, UCX, libcxi, PSM, uGNI, DAPL or Portals.
  other-call:
    - '\b(?:ibv_(?!devinfo|devices)|mlx5dv_|efadv_|cxil_|umad_|psm2_(?:ep|mq|init)|psm_(?:ep|mq|init)|GNI_(?=[A-Z][a-z]|RC_(?!SUCCESS|NOT_DONE))'
    - '|rdma_(?:create|connect|accept|listen|bind|resolve|reg_|post_|get_?|init_qp|join_)|dat_(?:ia|ep|evd|lmr|psp)_|PtlNIInit|Ptl(?:ME|LE)Append'
    - '|ucp_(?:init|ep_|worker_|mem_map|tag_|am_|put|get|rkey_|listener_)|uct_(?:ep|iface|md)_'
    - '|fi_(?:getinfo|getname|fabric|domain|endpoint|enable|ep_bind|av_|cq_|eq_|mr_|cntr_|send|recv|tsend|trecv|inject|read|write|connect|listen))\w*+'
  # "QP", "CQ" and "GID" mean other things elsewhere, so they count only beside a verb.
  other-noun:
    - '(?<![\w/.=-])(?:(?i:rdma(?:[_ ]?cm)?|infiniband|(?:lib)?ibverbs|libfabric|libcxi|queue pair|work completion|vendor[ _]err(?:or)?|qp_num|qpn|gid[ _]index)'
    - '|RoCEv?2? (?=[a-zA-Z])|iWARP|RNICs?|HCAs?(?! cluster)|SRQ|CQEs?|UCX(?:\w*Error)?|NIXL_ERR_(?:BACKEND|REMOTE_DISCONNECT)|VERBS|OFI(?= [a-z]*(?:prov|end|call|poll|init|dom|fab|addr|send|recv|err|fail|mem))|UMAD|IB (?i:dev|port|card|link|context|connect|verbs|packet|resource|transport|completion)\w*'
    - '|(?:mlx4_|mlx5_|mlx5_bond_|mlx5_ib|hfi1_|mthca|bnxt_re|irdma|cxi)\d+)(?![\w=-]|\.\w|/\D)'
    - '|\b(?i:(?:creat|modif|connect|init|setup|transition|poll|post|alloc|chang|mov|query|read)\w*+(?: (?:the|an?|to|on|from|send|recv|receive|rc|ud|remote|extended)){0,2}'
    - '(?: qp(?! (?:solv|sub|prob|matri|energ|data|corr|file))|_qp| cq|_cq| completion (?:queue|channel)| protection domain| address handle| work request))s?\b'
    - '|\b(?i:query (?:the )?gid|local lid|reg_mr|post_(?:send|recv)|register(?:ing)? (?:the |a )?(?:memory region|mr))\b|\.UCX[A-Z]\w+: |\bEfa(?:Transport|Context|EndPoint)\b|\bibv_devinfo: | QP 0x|\bCQ (?:transport |poll )?(?:error|overrun)'
    - '|(?:rdma|verbs|openib|ibv|nfiniband|libfabric)\w{0,30}\.(?:c|cc|cpp|h|hpp|rs|go):(?:\w+\(?\)?:)? ?\d'
  other-failure:
    - '(?:\b(?:[Ff]ail(?:ed|ure)|FAILED|[Uu]nable to|[Cc]ould ?n.t|[Cc]annot|[Cc]an.t|[Tt]imed out|ERROR|FATAL|[Ff]atal(?=:| error)|[Ff]ail to|DASSERT fail|[Bb]ad status|had an? \w* ?timeout|[Cc]onnection (?:lost|broken))\b(?![ =:]+0\b(?!x))'
    - '|[Ee]rror(?::| (?:\(?-?[1-9]|0x|[a-z]+ing\b|in\b|on\b|code|status))|\bwith error|\b[Tt]oo many errors|: %{errno}|\b[Nn]o (?:\w+ ){1,3}(?:found|available|detected)|\b(?:is down|not active)\b|\.UCX[A-Z]\w+: |\b[Cc]ompletion timeout|: E(?:HOSTUNREACH|TIMEDOUT|CONNREFUSED)\b'
    - '|\b(?:err|errno|rc|ret)[ =:]+-[1-9]|\berrno[ =:]+[1-9]|^[EF]\d{4} )'
  other-not-code:
    - '(?![-*+#"`|<{(.:@&!?]+ |["`.#]|\d+\. |\w+(?:\.\w+)* [-+|]?= |(?:if|elif|assert|raise|self|def|for|while)\b)(?!.*(?:[,(+?&|=>]|\\n"?)$)'
    - '(?!.*?(?: << |`\w+`|\*\*\w|\\f[BIPR]|\]\(|\b[A-Z][A-Z_]{3,} ?\([\w>.&, -]*"|\w\(f?''|\+0x\p{XDigit}+\)|0x\p{XDigit}{8,16} (?:in )?\w+ ?\(|File "|https?://))'
  # Without a source position, a level or an errno, a line must not read like a sentence from a manual.
  other-not-prose:
    - '(?:(?=.*?(?:\w\.\w{1,3}: ?\d+|\bERROR\b|\wError: |: %{errno}))|(?=[^a-z]|\w+[:(]|\w+_|.*?(?:failed|error)(?:[:,!]|\.?$| \(?-?\d))'
    - '(?!.*?\b(?i:will|should|may|might|would|if|when|whether|which|that|this|these|we|you|your|it(?! inactive)|they|are|be|can(?!.t)|returns|otherwise|case|because|since|also|e\.g'
    - '|fix(?:e[ds])?|add(?:ed|s)?|avoid|handl(?:e[ds]|ing)|improved?|removed?|tests?|bug|instead|indicates?|means|issues?|on (?:failure|error))\b))'
  # Probing, teardown, builds and GPU calls.
  other-not-harmless:
    - '(?!.*?(?:\b(?:INFO|DIAG|Info|info|[Dd]ebug|NOTICE)\b|<warn>|\(\):\d+<|UCX +WARN|^I\d{4} |\b(?:mca|select): |(?:mtl|btl|common|pml)_(?:ofi|ucx)\w*\.[ch]:\d+:? (?!Error)'
    - '|(?i:destr[ou]|de-?reg|unreg|dealloc|_free|_close|\bto (?:close|free|release)|clean ?up|fall(?:ing)?[ -]?back|ignor|skipp|retrying|disabl|continu|optional|fork_init'
    - '|sbatch:|salloc:|Could not open std(?:in|out|err) file |(?:srun|slurmstepd\S*): (?:error|fatal): |execve\(\): |to fetch|AttributeError|\b0 failed|\w_errors? \d|\w\(FATAL_ERROR|\bcuda[A-Z ]|\bcu[A-Z]\w+\(|\bimport|\.service|systemd|package|cmake|\bbuil[dt]|compil|install|modulefile|\.ko\b|\.so\b|\.h\b(?!:)|\.(?:py|sh)\b(?!:)|pytest|assertion)))'
  other-line:
    - '^(?!.{700})(?=.*?(?:(?<call>%{other-call})|%{other-noun}))(?=.*?%{other-failure})'
    - '%{verbs-log-line}%{other-not-code}%{other-not-harmless}%{other-not-prose}'

headers:
  - id: header.platform-mpi
    pattern: ': Rank \d+:(?<rank>\d+): MPI_\w+: '
    matches:
      - {text: 'solver: Rank 0:12: MPI_Init: x', rank: 12}

  - id: header.armci
    pattern: '\(rank:(?<rank>\d+) hostname:(?<host>%{host}) pid:(?<pid>\d+)\):'
    matches:
      - {text: '(rank:3 hostname:cn041 pid:7312):x', rank: 3, host: cn041}

  - id: header.leading-rank
    pattern: '^\[(?i:rank)[ =](?<rank>\d{1,7})[\],/](?! (?:Watchdog c|Caught collective|Work WorkNCCL))'
    matches:
      - {text: '[Rank 3] x', rank: 3}

rules:
  - id: other.port-down
    class: link
    generic: true
    codes: errno
    pattern: '%{other-line}(?=.*?(?i:\b(?:port|link)\b.{0,30}\b(?:down|not active|inactive)\b|no active (?:\w+ )?port|context is not active|mark it inactive))%{verbs-fields}'
    meaning: A program found its fabric port down.
    advice: Check the ports state, its cable and the subnet manager.
    matches:
      - {text: 'store: port 1 of mlx5_2 is not active', device: mlx5_2}
    misses:
      - 'store: port 1 of mlx5_2 is active'
      - 'web: port 8080 is down'

  - id: other.exhausted
    class: resource
    generic: true
    codes: errno
    pattern:
      - '%{other-line}(?=.*?(?i:cannot allocate memory|out of (?:memory|resources)|no space left|too many (?!err|retr|fail)|exhaust|memlock|ENOMEM|ERROR_RESOURCE|INSUFFICIENT_RES'
      - '|regist\w+ (?:\w+ ){0,2}(?:mem|mr\b|buf)|(?:memory|mr) registration|reg_mr|mr_reg|rdma_reg_|mem_map|\bis full))%{verbs-fields}'
    meaning: A program could not register memory with the NIC, or ran out of a fabric resource.
    advice: Check the locked-memory limit inside the job, and how many queues and regions the program holds.
    matches:
      - {text: 'F0304 05:06:07.000001 311 channel.cc:90] Failed to register memory region: Bad address', code: EFAULT}
      - {text: 'RDMA buffer pool: Cannot allocate memory', code: ENOMEM}
    misses:
      - 'If you register a memory region twice, the call will have failed'
      - 'Failed to deregister RDMA memory: Invalid argument'

  - id: other.transfer-failed
    class: transport
    generic: true
    codes: errno
    pattern:
      - '%{other-line}(?!.*?(?i:creat|alloc|\bopen|_open|\binit|_init|modif))'
      - '(?=.*?(?i:completion|\bcqe?\b|\bwc\b|poll|post|send|recv|receiv|\bread|_read|write|transfer|flush|retr(?:y|ies)|packet|vendor.err|timed? ?out|check_status|EHOSTUNREACH|reset by|disconnect))%{verbs-fields}'
    meaning: A program reported that a transfer over the fabric failed.
    advice: Look for an earlier error on this host or on the peer, then at the counters of both ports.
    matches:
      - {text: 'io.c:90: *ERROR*: CQ transport error -6 on queue 2', code: ''}
      - {text: 'RDMA write to peer 10.1.0.8 failed on mlx5_1: Connection timed out', device: mlx5_1, peer: 10.1.0.8, code: ETIMEDOUT}
    misses:
      - 'RDMA write errors: 0'
      - '#3  0x00007f0000001000 in ucp_worker_progress (worker=0x1) at failed.c:90'
      - 'write to disk failed: Input/output error'

  - id: other.connect-failed
    class: transport
    generic: true
    codes: errno
    pattern: '%{other-line}(?!.*?(?i:creat|alloc|\binit|_init|modif|resol|bind|listen))(?=.*?(?i:connect|accept|unreachable|handshake))%{verbs-fields}'
    meaning: A program could not connect to a peer over the fabric.
    advice: Check that the peer is running, and that both ends use the same subnet, partition and GID index.
    matches:
      - {text: 'ERROR RDMA connect to 10.1.0.8:4420 failed: Connection refused', peer: 10.1.0.8, code: ECONNREFUSED}
    misses: 'RDMA connect failed, falling back to TCP'

  - id: other.setup-failed
    class: setup
    generic: true
    codes: errno
    pattern: '%{other-line}%{verbs-fields}'
    meaning: A program reported a failure in opening or preparing the fabric.
    advice: Check that the device exists, is active and is visible to the job, in containers too.
    matches:
      - {text: 'agent: cxil_alloc_cp on cxi1 failed: Invalid argument', device: cxi1, code: EINVAL}
      - {text: 'Couldn''t create recv QP[2] errno 22', code: EINVAL}
    misses:
      - 'Could not init QP solver: matrix is singular'
      - 'Failed to start rdma-ndd.service'
      - '/home/ana/rdma/run: Permission denied'
      - 'LOG(ERROR) << "RDMA setup failed"'
