title: Lustre clients and servers
source: https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/client.c
system: true

rules:
  - id: lustre.request-not-sent
    class: transport
    pattern: 'Request sent has timed out for sent delay(?:.*?@(?<peer>%{ipv4}|\d++)@(?<network>\w+))?'
    # The request never left, so it says nothing against the server.
    set: {reach: local}
    meaning: A Lustre request could not leave this node before its deadline.
    advice: Check this node's own port first, with ibstat or lnetctl net show. If it is up, try lctl ping on the peer.
    matches:
      - {text: 'Lustre: 88:0:(client.c:90:ptlrpc_expire_one_request()) @@@ Request sent has timed out for sent delay: [sent 1741064760/real 0]  req@ff00 x1/t0(0) o400->fs-OST0001-osc@10.9.0.21@o2ib:28/4', peer: 10.9.0.21, reach: local}
    misses: 'Lustre: @@@ Request sent has timed out for slow reply: [sent 1/real 1]'

  - id: lustre.connection-lost
    class: transport
    effect: slow
    pattern: 'Connection to (?<target>[\w-]++) \(at %{lnet-nid}\) was lost'
    meaning: A Lustre target stopped answering, and its files cannot be read or written until it is reconnected.
    advice: If many nodes lost one target, check its server. If one node lost many, check that node's link.
    source: https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/import.c
    matches:
      - {text: 'Lustre: fs-OST0001-osc-ff00: Connection to fs-OST0001 (at 10.9.0.21@o2ib) was lost; in progress operations using this service will wait for recovery to complete', peer: 10.9.0.21, target: fs-OST0001}
      - {text: 'LustreError: 166-1: MGC10.9.0.2@o2ib: Connection to MGS (at 10.9.0.3@o2ib) was lost; in progress operations using this service will fail', peer: 10.9.0.3}
    misses: 'Lustre: fs-OST0001-osc-ff00: Connection restored to 10.9.0.21@o2ib (at 10.9.0.21@o2ib)'
