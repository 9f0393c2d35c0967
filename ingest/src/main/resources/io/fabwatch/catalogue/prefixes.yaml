title: Prefixes of launchers and loggers
terms:
  # Lower case, or with a digit, so that the first word of a message is not taken for a host.
  logger: '%{ipv4}|(?=[\w.-]*[a-zA-Z])(?:[a-z0-9][a-z0-9.-]*+|[A-Za-z-]*\d[A-Za-z0-9.-]*+)'
  ompi-tag: '\[[\w.@-]+, ?\d+\](?:\[[\w.-]+:\d+\])?<std(?:out|err|diag)>'

prefixes:
  - id: prefix.syslog-5424
    pattern:
      - '<\d{1,3}>1 (?<time>%{iso-time}) (?<logger>%{host}) (?:kernel|(?<program>\S+)(?= \d)|\S+) (?:(?<pid>\d+)|\S+) '
      - '\S+ (?:-|(?:\[[^\]]*\])+) '
    matches:
      - {text: '<4>1 2025-03-04T05:06:07.5Z n12 kernel - - - link lost', logger: n12, time: '2025-03-04T05:06:07.500Z', rest: link lost}

  # rsyslog writes a file's tag with no colon, so a bare word goes too when a label follows it.
  - id: prefix.syslog
    pattern:
      - '(?:<\d{1,3}>)?(?<time>%{syslog-time}|%{ctime}(?= \S+ kernel:)|%{iso-time}(?:(?<=[+-]\d\d:\d\d|[+-]\d{4})|(?= \S+ (?:kernel:|\S+\[\d+\]:| *\d+: ))))'
      - ' (?<logger>%{logger})(?: +|$)'
      - '(?:kernel: |(?<program>[\w./@-]+)\[(?<pid>\d+)\]: |[a-z][\w.-]*:? +(?=\d+:(?: |$)|%{ompi-tag}))?'
    matches:
      - {text: 'Mar  4 05:06:07 n12 kernel: [ 81.500000] link lost', logger: n12, time: '2026-03-04T05:06:07Z', rest: link lost}
      - {text: 'Mar 04 05:06:07 n12.site.org cxi_rh[88]: RH: idle', logger: n12.site.org, program: cxi_rh, rest: 'RH: idle'}
      - {text: '2025-03-04T05:06:07+0100 n12 kernel: link lost', logger: n12, time: '2025-03-04T04:06:07Z'}
      - {text: '2025-03-04T05:06:07.1+00:00 n12 slurm   7: hello', logger: n12, rank: 7, rest: hello}
      - {text: '2025-03-04T05:06:07.1+00:00 n12 srun: error: x', rest: 'srun: error: x'}

  - id: prefix.journal-monotonic
    pattern: '\[ *\d+\.\d{6}\] (?<logger>%{logger}) (?:kernel|(?<program>[\w./@-]+)\[(?<pid>\d+)\]): '
    matches:
      - {text: '[   81.500000] n12 kernel: link lost', logger: n12, rest: link lost}

  # It stays in the text, since nothing else tells slurmstepd's errors from a compiler's.
  - id: prefix.slurm-time
    pattern: '(?=\[(?<time>%{slurm-time})\] (?:error|fatal): )'
    matches:
      - {text: '3: [2025-03-04T05:06:07.250] error: x', time: '2025-03-04T05:06:07.250Z', rest: '[2025-03-04T05:06:07.250] error: x'}
      - {text: '[2025-03-04T05:06:07+01:00] fatal: x', time: '2025-03-04T04:06:07Z'}
      - {text: '[Mar 04 05:06:07] error: x', time: '2026-03-04T05:06:07Z'}

  - id: prefix.time
    pattern: '(?:\[(?<time>%{iso-time}|%{ctime})\]:?|(?<time2>%{iso-time}|%{ctime}):?(?: *\|)?)(?![\d:.])'
    matches:
      - {text: '2025-03-04T05:06:07.1234567Z hello', time: '2025-03-04T05:06:07.123Z', rest: hello}
      - {text: '[Tue Mar  4 05:06:07 2025] link lost', time: '2025-03-04T05:06:07Z', rest: link lost}
      - {text: '| 2025-03-04T05:06:07.001Z | hello', rest: hello}
      - {text: '[2025-03-04 05:06:07] hello', time: '2025-03-04T05:06:07Z'}

  - id: prefix.time-without-year
    pattern: '(?<time>%{syslog-time}) '
    matches:
      - {text: 'Mar 04 05:06:07 717944 [EC430700] hello', time: '2026-03-04T05:06:07Z', logger: ''}

  # Ten digits before the point are a date, which UCX prints as part of its own header.
  - id: prefix.uptime
    pattern: '(?:kern +: *\w+ *: *|<\d>)?\[ *\d{1,9}\.\d{3,6}\](?:\[ *[TC]\d+\])?'
    matches:
      - {text: '[ 1451.997298] link lost', rest: link lost, time: ''}
      - {text: 'kern  :err   : [   12.000001][  T17] link lost', rest: link lost}

  - id: prefix.kernel
    pattern: '(?:(?<logger>%{logger}) )?kernel: '
    matches:
      - {text: 'kernel: link lost', rest: link lost}
      - {text: 'n12 kernel: link lost', logger: n12, rest: 'link lost'}

  - id: prefix.open-mpi-tag
    pattern: '\[(?:[\w.@-]+, ?)?(?<rank>\d+)\](?:\[(?<host>%{host}):\d+\])?<std(?:out|err|diag)>:?'
    matches:
      - {text: '[1,12]<stdout>:hello', rank: 12, rest: hello}
      - {text: 'Tue Mar  4 05:06:07 2025[1,3]<stderr>:hello', rank: 3, time: '2025-03-04T05:06:07Z'}
      - {text: '[prterun-n1-77@1,5][n2:4242]<stderr>: hello', rank: 5, host: n2, rest: hello}
      - {text: '[5]<stderr>: hello', rank: 5}

  - id: prefix.srun-label
    pattern: '(?:P\d+ +)?(?<rank>\d{1,7}):(?:\s|$|(?=MPT[ :]|forrtl: ))'
    matches:
      - {text: '  53: hello', rank: 53, rest: hello}
      - {text: 'P1 4: hello', rank: 4}
      - {text: '17:MPT ERROR: x', rank: 17, rest: 'MPT ERROR: x'}

  - id: prefix.pals-label
    pattern: '\[?(?<host>[\w-]+\.[\w-]+\.%{host}|x\d+c\d+s\d+b\d+n\d+|nid\d+)(?:\]\(http\S+\))? (?<rank>\d{1,7}):(?: |$)'
    matches:
      - {text: 'x1c0s1b0n0.hsn.cm.site.org 84: hello', host: x1c0s1b0n0.hsn.cm.site.org, rank: 84, rest: hello}
      - {text: '[n1.hsn.site.org](http://n1.hsn.site.org/) 84: hello', host: 'n1.hsn.site.org', rank: 84, rest: hello}

  # It stays in the text, and keeps the two numbers from passing for ranks.
  - id: prefix.ufm-event
    pattern: '(?=\[(?<serial>\d+)\] \[\d+\] [A-Z]+ (?:Site \[|\[[A-Z]\w+\] \w+ \[))'
    matches:
      - {text: '[41] [329] WARNING [Fabric_Topology] Link [x]', rank: '', rest: '[41] [329] WARNING [Fabric_Topology] Link [x]'}

  - id: prefix.hydra-rank
    pattern: '\[(?<rank>\d{1,7})\](?: (?!finished collective #)|$)'
    matches:
      - {text: '[17] hello', rank: 17, rest: hello}

  - id: prefix.torch-rank
    pattern: '\[rank(?<rank>\d{1,7})\]:'
    matches:
      - {text: '[default0]:[rank12]: hello', rank: 12, rest: hello}

  # The number is the worker's place on its node, not its rank.
  - id: prefix.torchrun-role
    pattern: '\[(?:default|trainer|worker)\d+\]:'
    matches:
      - {text: '[default3]:hello', rank: '', rest: hello}

  - id: prefix.ray-actor
    pattern: '\((?:\w[\w.]* )?pid=\d+(?:, ip=(?<host>%{ipv4}))?\)'
    matches:
      - {text: '(RayWorker pid=311, ip=10.0.0.4) hello', host: 10.0.0.4, rest: hello}

  # pdsh, clush and grep over console logs put the node's name before a kernel line.
  - id: prefix.node-name
    pattern: '(?<logger>%{logger}):(?= ?\[(?:%{ctime}| *\d{1,9}\.\d{6})\])(?<!\.log:|\.out:|\.txt:|kernel:)'
    matches:
      - {text: 'x7c7s5b0n0:[Tue Mar  4 05:06:07 2025] link lost', logger: x7c7s5b0n0, rest: link lost}
      - {text: 'cn17: [   81.500000] link lost', logger: cn17, rest: link lost}

  # Markdown takes <stderr> for an HTML tag, and hides it.
  - id: prefix.open-mpi-tag-pasted
    pattern: '\[\d+,(?<rank>\d+)\]:'
    matches:
      - {text: '[1,12]:hello', rank: 12, rest: hello}

  - id: prefix.talos
    pattern: '(?<logger>%{logger}): +(?:kern|daemon): +[a-z]+: (?=\[%{iso-time}\])'
    matches:
      - {text: '10.0.0.4: kern: warning: [2025-03-04T05:06:07.5Z]: link lost', logger: 10.0.0.4, time: '2025-03-04T05:06:07.500Z', rest: link lost}

  # DeepSpeed launches through pdsh, which puts each node's address first.
  - id: prefix.pdsh-address
    pattern: '(?<host>%{ipv4}): '
    matches:
      - {text: '10.0.0.4: [rank3]: hello', host: 10.0.0.4, rank: 3, rest: hello}

  # A name could be any program's, so it counts only before what PyTorch prints.
  - id: prefix.pdsh-name
    pattern: '(?<host>%{logger})(?<!\.log|\.out|\.err|\.txt|stderr|stdout): (?=\[rank\d|\[[EF]\d* (?:%{clock} )?ProcessGroup|torch\.\w|nccl[A-Z]\w+Error: |Last error:|Cuda failure )'
    matches:
      - {text: 'gpu07: [rank3]: hello', host: gpu07, rank: 3, rest: hello}

  - id: prefix.compose-service
    pattern: '[\w.-]+[-_]\d+ +\| '
    matches:
      - {text: 'trainer-1  | hello', rest: hello}

  - id: prefix.quote
    pattern: '[>|`]+'
    matches:
      - {text: '> >   hello', rest: hello}

boundaries:
  - id: boundary.open-mpi-tag
    pattern: '(?:%{ctime})?\[(?:[\w.@-]+, ?)?\d+\](?:\[%{host}:\d+\])?<std(?:out|err|diag)>'
    matches:
      - {text: '[1,1]<stdout>:firstTue Mar  4 05:06:07 2025[1,2]<stdout>:second', rank: 2, rest: second}

  - id: boundary.torch-rank
    pattern: '\[rank\d{1,7}\]:'
    matches:
      - {text: '[rank1]: first[rank2]: second', rank: 2, rest: second}
