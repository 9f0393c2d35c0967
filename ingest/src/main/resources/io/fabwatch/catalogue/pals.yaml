title: PALS, aprun, PBS, LSF and Flux
source: https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md

terms:
  pals-rank: '(?:(?<![\w.-])(?<host>%{host}): )?\brank (?<rank>\d+) '
  pals-aprun-rank: '(?:\[NID \d+\] \[(?<host2>%{host})\] \[(?<time>%{ctime})\] )?PE RANK (?<rank2>\d+) exit signal '
  pals-flux-task: '(?:flux-job: task\(s\)|job\.exception (?:\S+ )?type=exec severity=0) '
  pals-job-code: '(?:flux-job: task\(s\) exited with exit code|^Application \d+ exit codes:) '

rules:
  - id: pals.rank-crashed
    class: process
    pattern:
      - '%{pals-rank}died from signal (?<signal>[4578]|11)\b'
      - '|%{pals-aprun-rank}(?:Segmentation fault|Bus error|Illegal instruction|Floating point exception)'
      - '|%{pals-flux-task}(?:Segmentation fault|Bus error|Illegal instruction|Floating point exception)'
      - '|%{pals-job-code}13[2569]\b|^Application \d+ exit signals: (?:Segmentation fault|Bus error)'
    ignore: [host, rank]
    set: {fate: crashed}
    meaning: A rank died of a fault in the program.
    advice: Debug this rank first. Network errors on the others usually follow from its death.
    matches:
      - {text: 'x1c0s1b0n0.hsn.site.org: rank 40 died from signal 11 and dumped core', host: x1c0s1b0n0, rank: 40, fate: crashed}
      - {text: '_pmiu_daemon(SIGCHLD): [NID 00012] [c0-0c0s3n0] [Tue Mar  4 05:06:07 2025] PE RANK 7 exit signal Bus error', host: c0-0c0s3n0, rank: 7}
      - 'flux-job: task(s) Segmentation fault'
      - 'flux-job: task(s) exited with exit code 139'
    misses: 'cn12: rank 40 died from signal 15'

  - id: pals.rank-killed
    class: process
    pattern:
      - '%{pals-rank}died from signal 9\b|%{pals-aprun-rank}Killed|%{pals-flux-task}Killed|%{pals-job-code}137\b'
      - '|^Application \d+ exit signals: Killed'
    ignore: [host, rank]
    set: {fate: killed}
    meaning: A rank got SIGKILL, most often from the OOM killer.
    advice: Look for an OOM kill in this node's kernel log.
    matches:
      - {text: 'cn12: rank 40 died from signal 9', host: cn12, rank: 40, fate: killed}
    misses: 'cn12: shepherd died from signal 9'

  - id: pals.rank-aborted
    class: process
    pattern: '%{pals-rank}died from signal 6\b|%{pals-aprun-rank}Aborted|%{pals-flux-task}Aborted|%{pals-job-code}134\b'
    ignore: [host, rank]
    set: {fate: aborted}
    meaning: A rank called abort, as libraries do after a fatal error.
    advice: Read what this rank printed last.
    matches:
      - {text: 'cn12: rank 40 died from signal 6 and dumped core', rank: 40, fate: aborted}
      - {text: 'Application 4100 exit codes: 134', fate: aborted}
    misses: 'cn12: rank 40 died from signal 64'

  - id: pals.rank-terminated
    class: launcher
    pattern:
      - '%{pals-rank}(?:died from signal (?<signal>\d+)|exited with code 143\b)|%{pals-aprun-rank}|%{pals-flux-task}Terminated|%{pals-job-code}1(?:30|42|43)\b'
      - '|Apid \d+: initiated application termination'
    ignore: [host, rank]
    set: {fate: terminated}
    meaning: The launcher stopped a rank, usually because another had failed.
    advice: Look for the first rank that died.
    matches:
      - {text: 'cn12: rank 41 died from signal 15', host: cn12, rank: 41, fate: terminated}
    misses: 'cn12: rank 41 caught signal 10 and wrote a checkpoint'

  - id: pals.rank-exited
    class: launcher
    pattern: '(?:(?<![\w.-])(?<host>%{host})|[>*]): rank (?<rank>\d+) exited with code (?<exitCode>[1-9]\d*)|%{pals-job-code}(?<exitCode2>[1-9]\d*)'
    ignore: [host, rank]
    set: {fate: exited}
    meaning: A rank ended with a failure status.
    advice: Read what this rank printed last.
    matches:
      - {text: 'cn12: rank 40 exited with code 255', host: cn12, rank: 40, exit_code: 255}
      - {text: 'Application 4100 exit codes: 3', exit_code: 3}
    misses: 'cn12: rank 40 exited with code 0'

  - id: pals.no-vni
    class: resource
    pattern: '(?:failed on (?<host>%{host}): )?No VNIs available'
    meaning: The launcher has no Slingshot VNI left for another application.
    advice: Run fewer applications at once, or pass --no-vni to those that stay on one node.
    matches:
      - {text: 'start failed on cn12: No VNIs available in internal allocator', host: cn12}
    misses: 'palsd: 4 VNIs available'

  - id: pals.node-silent
    class: launcher
    pattern:
      - '\b(?:ping|launch|start|signal|transfer|exit) failed on (?:(?<host>%{host})|\S+): '
      - '(?:No reply from|Couldn''t (?:forward|send) RPC \S+ to(?: child| parent)?|Couldn''t connect to tcp:/)[ /](?<peer>%{host})'
      - '|ping RPC timeout from (?<peer2>%{host})'
    ignore: [rank]
    set: {fate: terminated, reach: unreachable}
    meaning: A node's launch daemon stopped answering. The peer is the suspect; the host only relays for it.
    advice: Check the peer's console, and rerun without it.
    matches:
      - {text: 'ping failed on cn12: No reply from cn40.mgmt.site.org after 90s', host: cn12, peer: cn40.mgmt.site.org}
      - {text: 'launch failed on cn12: Couldn''t forward RPC launch(0a1b) to child cn40: Resource temporarily unavailable', peer: cn40}
    misses: 'ping failed on attempt 3: No reply'

  - id: pals.node-lost
    class: launcher
    pattern:
      - '(?<![\w.-])(?<host>%{host}): shepherd died from signal|ping failed on (?<host2>%{host}): Application \S+ not found'
      - '|node failure on (?<host3>%{host}) \((?:shell )?rank \d|Apid \d+ killed\. Received node (?:event|failed)'
    ignore: [host, rank]
    set: {fate: node-failed}
    meaning: A node, or the launcher's agent on it, died under the job.
    advice: Check the node's console for a reboot or an OOM kill.
    matches:
      - {text: 'cn12.hsn.site.org: shepherd died from signal 9', host: cn12}
      - {text: '61.200s: job.exception type=node-failure severity=0 node failure on cn12 (shell rank 3)', host: cn12, rank: ''}
    misses: 'cn12: shepherd started'

  - id: pbs.sister-lost
    class: launcher
    source: https://github.com/openpbs/openpbs/blob/master/src/resmom/mom_main.c
    pattern: 'PBS: job killed: node \d+ \((?<host>%{host})\) requested job (?:terminate|die)(?=.*(?:EOF|code (?:1099|15009|15059)\b))'
    ignore: [host, rank]
    set: {fate: node-failed, witness: scheduler}
    meaning: The job's first node lost contact with the PBS daemon on another of its nodes.
    advice: Check the named node's console, and whether pbs_mom runs there.
    matches:
      - {text: '=>> PBS: job killed: node 3 (cn12) requested job terminate, ''EOF'' (code 1099)', host: cn12, fate: node-failed}
      - {text: '=>> PBS: job killed: node 3 (cn12.site.org) requested job die, code 15009', host: cn12}
    misses: '=>> PBS: job killed: ncpus 9 exceeded limit 8'

  - id: pals.memory-limit
    class: process
    source: https://github.com/dask/dask-jobqueue/issues/178
    pattern: 'PBS: job killed: [pv]?mem |TERM_MEMLIMIT: job killed|Apid \d+: OOM killer terminated|Cgroup mem(?:sw)? limit exceeded'
    set: {fate: oom}
    meaning: The job was killed for the memory that it used.
    advice: Ask for more memory, or run fewer ranks on each node.
    matches:
      - {text: '=>> PBS: job killed: mem 9000000kb exceeded limit 8388608kb', fate: oom}
    misses: 'PBS: job started with mem=8gb'

  - id: pals.time-limit
    class: launcher
    source: https://github.com/dask/dask-jobqueue/issues/178
    pattern: 'PBS: job killed: (?:walltime|cput) |(?<outOfOrder>TERM_(?:RUN|CPU)LIMIT): job killed|%{flux-exception}(?<outOfOrder2>timeout)'
    set: {fate: time-limit}
    meaning: The job ran out of time.
    advice: Ask for longer, unless the output shows that it had hung.
    matches:
      - {text: '=>> PBS: job killed: walltime 3620 exceeded limit 3600', fate: time-limit}
      - 'TERM_RUNLIMIT: job killed after reaching LSF run time limit.'
    misses: 'resources_used.walltime = 01:00:20'

  - id: pals.cancelled
    class: launcher
    source: https://github.com/flux-framework/flux-core/tree/master/src
    pattern: 'PBS: (?<wholeJob>job) killed: |(?<outOfOrder>TERM_[A-Z_]+): job killed|%{flux-exception}(?!exec|alloc)(?<outOfOrder2>[\w-]+) severity=0|aprun: Apid \d+: Caught signal'
    set: {fate: cancelled}
    meaning: The scheduler ended the job.
    advice: The rest of the line, or the accounting record, gives the reason.
    matches:
      - {text: 'TERM_OWNER: job killed by owner.', fate: cancelled}
      - '12.500s: job.exception type=cancel severity=0 interrupted by ctrl-C'
    misses: '12.500s: job.exception type=note severity=7 checkpoint written'

  # It has no fate, since LSF's report can stand before the output, where it would pass for the first death.
  - id: pals.lsf-exit
    class: launcher
    generic: true
    source: https://www.ibm.com/docs/en/spectrum-lsf/10.1.0?topic=logging-lsf-job-exit-codes
    pattern: '^Exited with exit code (?<exitCode>[1-9]\d*)\.$'
    meaning: LSF reports that the job's script ended with a failure status.
    advice: Read the job's error file, and what its last command printed.
    matches: {text: 'Exited with exit code 3.', exit_code: 3}
    misses: 'Successfully completed.'

  - id: pals.launch-failed
    class: launcher
    generic: true
    pattern: '^(?:launch|start|ping) failed on (?:(?<host>%{host})|\S+): '
    set: {fate: terminated}
    meaning: The launcher could not start or keep ranks on a node.
    advice: Read the palsd log there.
    matches:
      - {text: 'launch failed on cn12: Couldn''t change directory', host: cn12}
    misses: 'kernel launch failed on gpu0: invalid configuration'
