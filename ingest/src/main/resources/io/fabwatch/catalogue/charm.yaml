title: Charm++ (NAMD, ChaNGa)
source: https://github.com/charmplusplus/charm/blob/main/src/arch/verbs/machine-ibverbs.C

rules:
  - id: charm.completion-error
    class: transport
    pattern: '\bwc\[\d+\] status (?<code>[1-9]\d*) wc\[i\]\.opcode'
    codes: verbs-status
    meaning: A work request completed with an error. A production build may hang after it.
    advice: Act on the status. On current adapters prefer the ucx or ofi build to the verbs one.
    matches:
      - {text: '[6] wc[2] status 12 wc[i].opcode 0', rank: 6, code: IBV_WC_RETRY_EXC_ERR}
    misses: 'wc[2] status 0 wc[i].opcode 0'

  - id: charm.setup-failed
    class: setup
    joins: charm-abort
    ends: true
    pattern:
      - '(?<!")(?:OFI::LrtsInit::(?:fi_|fill_av|No provider|Unsupported MR)|No valid IBV device found|Requested IBV device not'
      - '|[Ff]ailed to change qp state to RT|UCX: ucp_(?:init|config_read|\w+_create) failed|cxi mapping failure)'
    meaning: Charm++ could not open the network or connect its processes.
    advice: Check the provider or device that it chose. On Slingshot, a job on one node must ask the launcher for a VNI.
    source: https://github.com/charmplusplus/charm/blob/main/src/arch/ofi/machine.C
    matches:
      - text: |
          ------------- Processor 6 Exiting: Called CmiAbort ------------
          Reason: OFI::LrtsInit::fi_enable error
        rank: 6
        line: 1
    misses:
      - 'Reason: OFI::LrtsInit::snprintf error'
      - 'CmiAbort("Failed to change qp state to RTS");'

  - id: charm.register-failed
    class: resource
    joins: charm-abort
    ends: true
    pattern: '(?<!")(?:Memory Registration Failed in Lrts|getInfiCmiChunk\w* failed|Reason: fi_mr_reg error|No remaining tokens! Pass)'
    meaning: Charm++ could not register memory with the NIC, or ran out of send tokens.
    advice: Make the locked-memory limit unlimited inside the job.
    matches: 'Reason: getInfiCmiChunk failed'
    misses: 'Reason: fork failed'

  - id: charm.transfer-failed
    class: transport
    joins: charm-abort
    ends: true
    pattern: '(?<!")(?:Work completion error in (?:send|recv)Cq|Reason: (?:Polling error|OFI_RETRY: |UCX: .{1,40} failed: ))'
    meaning: A message between two processes failed.
    advice: Read the status on the line before, and look for a process that died.
    matches: 'Reason: Work completion error in recvCq'
    misses: 'Reason: Invalid window size!'

  - id: charm.abort
    class: process
    generic: true
    opens: charm-abort
    pattern: 'Processor (?<rank>\d+) Exiting: Called CmiAbort'
    set: {fate: aborted}
    meaning: The program or the runtime gave up.
    advice: Read the reason on the next line.
    source: https://github.com/charmplusplus/charm/issues/533
    matches:
      - {text: '------------- Processor 6 Exiting: Called CmiAbort ------------', rank: 6}
    misses: '[6:0] CmiAbortHelper+0x4d'
