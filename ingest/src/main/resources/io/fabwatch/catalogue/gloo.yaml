title: Gloo
source: https://github.com/pytorch/gloo/blob/main/gloo/transport/tcp/pair.cc

terms:
  gloo-peer: '\[(?<peer>[\w.:-]+)[^\]]*\]:\d+'

rules:
  - id: gloo.peer-closed
    class: transport
    pattern: '(?:Connection closed by peer|Socket (?:unexpectedly )?closed) %{gloo-peer}|(?<=\d\] )Connection closed by peer(?= \[)'
    set: {reach: closed}
    meaning: Another rank closed its connection.
    advice: That rank probably exited or was killed. Read its output first.
    matches: {text: 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.1.0.8]:4711', peer: 10.1.0.8, reach: closed}
    misses: 'sshd: Connection closed by peer 10.1.0.8 port 4711'

  - id: gloo.socket-error
    class: transport
    pattern: '(?:Read error |writev |\] connect |SSL_(?:read |write ))%{gloo-peer}(?: failed)?: (?<code>%{errno})?'
    codes: errno
    meaning: Connecting, reading or writing failed on a socket to another rank.
    advice: After a reset, look for that rank's death. If the address is a loopback or cannot be reached, set GLOO_SOCKET_IFNAME.
    matches:
      - {text: '[gloo/transport/tcp/pair.cc:525] Read error [10.1.0.8]:4711: Connection reset by peer', peer: 10.1.0.8, code: ECONNRESET}
      - {text: '[gloo/transport/tcp/pair.cc:799] connect [127.0.1.1]:4711: Connection refused', peer: 127.0.1.1, code: ECONNREFUSED}
    misses: 'Read error at byte 4711: Input/output error'

  - id: gloo.connect-retry
    class: none
    pattern: 'failed to connect, willRetry=1, retry='
    meaning: One attempt to connect failed, and Gloo tries again.
    source: https://github.com/pytorch/gloo/blob/main/gloo/transport/tcp/debug_logger.cc
    matches: 'ERROR failed to connect, willRetry=1, retry=1, retryLimit=3, rank=1, size=2, local=[10.1.0.7]:9, remote=[10.1.0.8]:4711$1, error=SO_ERROR: Connection refused'
    misses: 'ERROR failed to connect, willRetry=0, retry=4, retryLimit=3'

  - id: gloo.connect-failed
    class: transport
    pattern:
      - '(?:Gloo connectFullMesh failed|failed to connect, willRetry=0, retry=\d+, retryLimit=\d+, rank=(?<rank>\d+)|timed out connecting: SO_ERROR'
      - '|Connect timeout (?=\[))(?=(?:.*?(?<code>%{errno}))?)(?:(?:.*?(?:remote=|timeout ))?%{gloo-peer})?'
    codes: errno
    meaning: Gloo could not connect the ranks to each other.
    advice: Set GLOO_SOCKET_IFNAME to an interface that all nodes reach, and check that no host name resolves to a loopback address.
    source: https://github.com/pytorch/gloo/blob/main/gloo/transport/tcp/helpers.h
    matches:
      - {text: 'RuntimeError: Gloo connectFullMesh failed with [pair.cc:152] timed out connecting: SO_ERROR: No route to host, remote=[10.1.0.8]:4711$1', peer: 10.1.0.8, code: EHOSTUNREACH}
      - {text: 'failed to connect, willRetry=0, retry=4, retryLimit=3, rank=5, size=8, local=[10.1.0.7]:9, remote=[10.1.0.8]:4711$1, error=SO_ERROR: Connection refused', rank: 5, peer: 10.1.0.8}
    misses: '[Gloo] Rank 0 is connected to 7 peer ranks. Expected number of connected peer ranks is : 7'

  - id: gloo.peer-timeout
    class: transport
    pattern: '(?:Read timeout|Write timeout|Send timeout) %{gloo-peer}'
    meaning: A transfer with one rank made no progress in time.
    advice: See whether that rank is stuck or slow before suspecting the network.
    matches: {text: '[gloo/transport/tcp/buffer.cc:60] Read timeout [10.1.0.8]:4711', peer: 10.1.0.8}
    misses: 'Read timeout after 30 s'

  - id: gloo.wait-timeout
    class: process
    pattern: 'Timed out waiting (?<timeoutMs>\d{1,10})ms for (?:recv|send) operation to complete%{ray-folded}'
    set: {fate: terminated, wait: timeout}
    meaning: A rank gave up waiting for the others. Nothing here points at the network.
    advice: Find the rank that did not reach the call.
    source: https://github.com/pytorch/gloo/blob/main/gloo/transport/tcp/unbound_buffer.cc
    matches: {text: '[gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete', class: process}
    misses: 'Timed out waiting 30s for the lock'

  - id: gloo.no-address
    class: setup
    pattern: 'ifa != nullptr\. Unable to find address for: (?<device>[\w.-]+)|nullptr\. Unable to find (?:address|interface) for'
    meaning: The interface or host name that Gloo should bind to has no address.
    advice: Set GLOO_SOCKET_IFNAME to an interface that is up on this node.
    source: https://github.com/pytorch/gloo/blob/main/gloo/transport/tcp/device.cc
    matches: {text: '[enforce fail at gloo/transport/tcp/device.cc:83] ifa != nullptr. Unable to find address for: ib0', device: ib0}
    misses: 'Warning: Unable to resolve hostname to a (local) address. Using the loopback address as fallback.'

  - id: gloo.size-mismatch
    class: process
    pattern: 'op\.(?:preamble\.length|nread) <= op\.(?:preamble\.)?nbytes\. \d'
    set: {fate: misuse}
    meaning: A rank sent more than its peer expected.
    advice: Check that all ranks make the same calls with tensors of the same size.
    matches: {text: '[enforce fail at gloo/transport/tcp/pair.cc:446] op.preamble.length <= op.nbytes. 64 vs 8', fate: misuse}
    misses: 'GLOO_ENFORCE_LE(op.preamble.length, op.nbytes);'

  - id: gloo.setup-error
    class: setup
    generic: true
    pattern: 'gloo/transport/\w+/(?:(?:device|listener|socket|address)\.cc:\d+\] |\w+\.cc:\d+\] (?=bind|listen|socket|.*(?:family|ibv_(?:reg|create))))(?:.*?(?<code>%{errno}))?'
    codes: errno
    meaning: Gloo could not open a device or a socket.
    advice: Check GLOO_SOCKET_IFNAME, the limit on open files, and that all nodes use the same IP version.
    matches: {text: '[gloo/transport/tcp/socket.cc:30] socket: Too many open files', class: resource}
    misses: 'gloo/transport/tcp/device.cc:30:5: warning: unused variable'

  - id: gloo.transport-error
    class: transport
    generic: true
    pattern: 'gloo/transport/[\w/]+\.(?:cc|h):\d+\] (?!.*(?:Application timeout|Timed out waiting|op\.))(?=(?:.*?%{gloo-peer})?)(?:.*?(?<code>%{errno}))?'
    codes: errno
    meaning: A Gloo connection failed.
    advice: Look for a rank that died first.
    matches: {text: '[gloo/transport/ibverbs/pair.cc:412] ibv_post_send: 22', class: transport}
    misses: '[gloo/transport/tcp/unbound_buffer.cc:90] Application timeout caused pair closure'
