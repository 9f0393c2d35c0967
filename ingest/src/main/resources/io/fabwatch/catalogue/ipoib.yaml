title: IP over InfiniBand
source: https://github.com/knneth/mlnx-ofa_kernel/tree/main/drivers/infiniband/ulp/ipoib
system: true

terms:
  ipoib-device: '(?<![\w/.-])(?<device>ib(?:\d+|[psoP]\d\w*)(?:\.\p{XDigit}{4})?)'

rules:
  - id: ipoib.transmit-timeout
    class: link
    opens: ipoib-timeout
    pattern: 'NETDEV WATCHDOG: %{ipoib-device}(?: \(\w*\))?: '
    meaning: The interface's send queue stopped draining.
    advice: Check the port's state and counters, and look for firmware errors.
    matches:
      - {text: 'NETDEV WATCHDOG: ib0 (ib_ipoib): transmit queue 0 timed out', device: ib0}
    misses: 'NETDEV WATCHDOG: eth0 (igb): transmit queue 0 timed out'

  - id: ipoib.transmit-latency
    class: link
    joins: ipoib-timeout
    pattern: '(?<![\w.])(?<device>[\w.]++): transmit timeout: latency \d+ msecs'
    meaning: The interface's send queue stopped draining.
    advice: Check the port's state and counters, and look for firmware errors.
    matches:
      - {text: 'Mar  4 05:06:07 cn12 kernel: ib0.8001: transmit timeout: latency 3000 msecs', host: cn12, device: ib0.8001}
    misses: 'eth0: transmit timeout, status 0d'

  - id: ipoib.queue-stopped
    class: none
    joins: ipoib-timeout
    ends: true
    pattern: ': queue stopped \d, tx_head \d'
    meaning: The state of the queue after a transmit timeout.
    matches:
      - text: |
          NETDEV WATCHDOG: ib0: transmit timed out
          ib0: queue stopped 1, tx_head 900, tx_tail 772
        last_line: 2
    misses: 'ib0: queue started'

  - id: ipoib.carrier-lost
    class: link
    pattern: '%{ipoib-device}: [Ll]ost carrier|device \((?<device2>ib\w++)\): (?:carrier: )?link disconnected'
    meaning: The interface lost its link, as systemd-networkd or NetworkManager reports.
    advice: Check the port with ibstat, then its cable and its switch port.
    source: https://github.com/systemd/systemd/blob/main/src/network/networkd-link.c
    matches:
      - {text: 'Mar  4 05:06:07 cn12 systemd-networkd[88]: ib0: Lost carrier', host: cn12, device: ib0}
      - {text: 'NetworkManager[88]: <info>  [1741064767.2500] device (ib1): link disconnected', device: ib1}
    misses: ['systemd-networkd[88]: ib0: Gained carrier', 'systemd-networkd[88]: veth12: Lost carrier']

  - id: ipoib.multicast-join
    class: setup
    effect: harmless
    pattern: '(?:(?<![\w.])(?<device>[\w.]++): )?(?:sendonly )?multicast join failed for(?: \S+, status -(?<code>\d+)|(?: [\p{XDigit}:,]+)?(?: status)?$)'
    codes: errno
    meaning: The subnet manager refused or ignored a request to join a group. Without the broadcast group the interface stays down.
    advice: Check that a subnet manager runs, and that the port meets the group's partition, rate and MTU.
    matches:
      - {text: 'ib1: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -22', device: ib1, code: EINVAL}
    misses: 'ib1: join completion for ff12:401b:ffff:0000:0000:0000:ffff:ffff (status 0)'

  - id: ipoib.completion-error
    class: transport
    source: https://github.com/torvalds/linux/blob/master/drivers/infiniband/ulp/ipoib/ipoib_ib.c
    pattern: '(?:%{ipoib-device}: (?:\w+: )?)?(?:failed (?:cm )?(?:send|recv) event|cm recv error) \(status=(?<code>\d+)'
    codes: verbs-status
    meaning: An IP packet completed with an error.
    advice: In connected mode this often means that the peer rebooted. Otherwise check the port's counters.
    matches:
      - {text: 'ib0: ipoib_cm_handle_tx_wc: failed cm send event (status=12, wrid=9 vend_err 0x81)', device: ib0, code: IBV_WC_RETRY_EXC_ERR}
    misses: 'ib0: send completion: id 9, status: 0'

  - id: ipoib.send-failed
    class: transport
    pattern:
      - '%{ipoib-device}: (?:IPoIB/CM:)?(?:post_send failed|(?:post (?:srq|recv)|receive) failed for buf|(?:cm )?(?:send|recv) completion event with wrid|request notify on send CQ failed|timing out; \d+ sends|RX drain timing out|failed to send (?:cm req|RE[PQ]|RTU)'
      - '|ib_sa_path_rec_get failed|PathRec status -|packet len \d+ \(> \d+\) too long to send)'
    meaning: The interface could not send, or could not find a path.
    advice: Check the port and the subnet manager, and that both ends use the same mode and MTU.
    matches:
      - {text: 'ibp59s0: timing out; 4 sends 0 receives not completed', device: ibp59s0}
    misses: 'ib0: mtu > 2044 will cause multicast packet drops.'

  - id: ipoib.error
    class: setup
    generic: true
    pattern:
      - '%{ipoib-device}: (?=(?:\w+: )?(?:failed to (?:modify|create|allocate|init|attach|open)|Failed to modify QP|couldn''t attach QP|(?:ipoib|ib)_\w+ (?:port \d )?returned -|ib_query_pkey port \d failed|ipoib_\w+ failed|Failed alloc|unable to allocate'
      - '|ib_\w+ failed|P_Key 0x\p{XDigit}+ is not found))%{kernel-errno}'
    codes: errno
    meaning: The interface could not set up its queues or its partition.
    advice: Check the port with ibstat, and its partition keys.
    matches:
      - {text: 'ib0: failed to modify QP to RTR: -22', device: ib0, code: EINVAL}
    misses: 'ib0: enabling connected mode will cause multicast packet drops'
