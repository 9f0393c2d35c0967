title: InfiniBand diagnostic tools
source: https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/init.c

rules:
  - id: verbs.mad-port
    class: setup
    effect: harmless
    generic: true
    pattern: '(?:ibwarn: |ibpanic: )\[\d+\] .*?(?:[Cc]an.t open (?:\w+ )?UMAD port|can.t read ABI version|can.t init UMAD|client_register for mgmt|stat of IB device ''(?<device>[\w-]+)'' failed)'
    meaning: A diagnostic tool could not open the management port of the adapter.
    advice: Load ib_umad, and check the permissions of /dev/infiniband/umad* and the state of the port.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibmad/rpc.c
    matches: 'ibwarn: [4120] mad_rpc_open_port: can''t open UMAD port ((null):0)'
    misses: 'ibwarn: [4120] mad_rpc_open_port: opened'

  - id: verbs.mad-timeout
    class: transport
    generic: true
    pattern: 'ibwarn: \[\d+\] (?=.*?(?:_do_madrpc(?:: (?:recv|send) failed|: timeout| failed)))%{verbs-any-errno}'
    codes: errno
    meaning: A management datagram got no answer.
    advice: Check that the subnet manager runs, and the port at the end of the printed route.
    source: https://github.com/linux-rdma/rdma-core/blob/master/libibmad/rpc.c
    matches:
      - {text: 'ibwarn: [4120] _do_madrpc: recv failed: Connection timed out', code: ETIMEDOUT}
    misses: 'ibwarn: [4120] _do_madrpc: >>> sending: len 256'
