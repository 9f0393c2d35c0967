title: ParaStation MPI
source: https://github.com/ParaStation/pscom/blob/master/lib/pscom/pscom_con.c

terms:
  # pscom names the process by its rank once MPI has started, and by its host before.
  pscom-line: '<PSP:(?:r0*(?<rank>\d+)|(?<host>[A-Za-z][\w.-]*+):\d+):'
  pscom-connection: 'connection to \((?:(?<peer>%{ipv4}),)?[^)]*?(?:r0*(?<peerRank>\d+))?\) \(type:(?<transport>\w+),state:\w+\) : \w+ : '

rules:
  - id: parastation.peer-closed
    class: transport
    pattern: '%{pscom-line}%{pscom-connection}(?:End of file|Connection (?:refused|reset)|Broken pipe)'
    set: {reach: closed}
    meaning: Another rank closed or refused its connection.
    advice: Find out why that rank ended.
    matches:
      - {text: '<PSP:r0000003:connection to (10.1.0.8,4711,0x2a10,r0000040) (type:none,state:connecting) : read : End of file>', rank: 3, peer: 10.1.0.8, peer_rank: 40}
    misses: '<PSP:r0000003:connection to (10.1.0.8,4711,0x2a10,r0000040) (type:ucp,state:open) : read : success>'

  - id: parastation.connection-failed
    class: transport
    pattern: '%{pscom-line}%{pscom-connection}(?!success)(?<code>%{errno})?'
    codes: errno
    meaning: The connection to another rank failed.
    advice: Look for a rank that died just before. If none did, check the links of both nodes.
    matches:
      - {text: '<PSP:cn041:7312:connection to (10.1.0.8,4711,0x2a10,r0000040) (type:openib,state:open) : write : IO Error>', host: cn041, transport: openib}
    misses: '<PSP:r0000003:CONNECT (10.1.0.7,311,0x2a10,r0000003) to (10.1.0.8,4711,0x2a10,r0000040) via ucp>'

  - id: parastation.rank-crashed
    class: process
    pattern: 'PSIlogger: Child with rank (?<rank>\d+) exited on signal (?:4|7|8|11)\b'
    set: {fate: crashed}
    meaning: A rank died of a fault in its own code.
    advice: Debug that rank, with its core file if there is one.
    source: https://github.com/ParaStation/psmgmt/tree/master/bin/logger
    matches: {text: 'PSIlogger: Child with rank 12 exited on signal 11.', rank: 12}
    misses: 'PSIlogger: Child with rank 12 exited on signal 15.'

  - id: parastation.rank-killed
    class: process
    pattern: 'PSIlogger: Child with rank (?<rank>\d+) exited on signal 9\b'
    set: {fate: killed}
    meaning: A rank was killed, by the kernel for want of memory or by the scheduler.
    advice: Look for an OOM kill in the kernel log of its node.
    source: https://github.com/ParaStation/psmgmt/tree/master/bin/logger
    matches: {text: 'PSIlogger: Child with rank 12 exited on signal 9.', rank: 12}
    misses: 'PSIlogger: Child with rank 12 exited on signal 15.'

  - id: parastation.rank-exited
    class: process
    pattern: 'PSIlogger: Child with rank (?<rank>\d+) exited (?:with status [1-9]|on signal 6\b)'
    set: {fate: exited}
    meaning: A rank aborted, or exited with an error.
    advice: Read what that rank printed last.
    source: https://github.com/ParaStation/psmgmt/tree/master/bin/logger
    matches: {text: 'PSIlogger: Child with rank 12 exited with status 1.', rank: 12}
    misses: 'PSIlogger: Child with rank 12 exited normally.'
