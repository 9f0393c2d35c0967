title: nccl-tests and rccl-tests
source: https://github.com/NVIDIA/nccl-tests/blob/master/src/common.cu

terms:
  nccl-tests-host: '(?:(?<![\w.-])(?<host>%{host}): )?'

rules:
  - id: nccl-tests.call-failed
    class: process
    pattern: '%{nccl-tests-host}Test (?:NCCL|CUDA|HIP) failure \S+:\d+ ''(?!.*remote process exited)'
    set: {fate: exited}
    meaning: A call to NCCL or to the GPU failed, and the test stopped.
    advice: Read the NCCL WARN line before it. If there is none, rerun with NCCL_DEBUG=WARN.
    matches: {text: "gpu07: Test NCCL failure common.cu:307 'unhandled system error (run with NCCL_DEBUG=INFO for details) / '", host: gpu07}
    misses: 'printf("%s: Test NCCL failure %s:%d'

  - id: nccl-tests.timeout
    class: process
    pattern: '%{nccl-tests-host}Test timeout \(\d+s\) \S+:\d+'
    set: {fate: terminated}
    meaning: A collective did not finish within the test's time limit.
    advice: Halve the list of nodes until the one that stalls is found.
    matches: {text: 'gpu07: Test timeout (60s) common.cu:320', host: gpu07}
    misses: 'Test timeout computed to be: 1500'

  - id: nccl-tests.wrong-values
    class: process
    pattern: 'Out of bounds values : (?<values>[1-9]\d*) FAILED'
    # Rank 0 prints the sum for all ranks, so its label says nothing of where the data went wrong.
    ignore: [rank]
    set: {fate: failed, why: wrong results}
    meaning: A collective returned wrong data.
    advice: Halve the list of nodes until the one that corrupts data is found, and keep jobs off it.
    matches: {text: '# Out of bounds values : 16 FAILED', values: 16}
    misses: '# Out of bounds values : 0 OK'

  - id: nccl-tests.low-bandwidth
    class: transport
    effect: slow
    pattern: 'Avg bus bandwidth +: (?<bandwidth>[\d.]+) FAILED'
    meaning: The bus bandwidth was below NCCL_TESTS_MIN_BW.
    advice: Run the test on pairs of nodes to find the slow one, and check its links and PCIe widths.
    matches: {text: '# Avg bus bandwidth    : 11.5 FAILED', bandwidth: '11.5'}
    misses: '# Avg bus bandwidth    : 180.2 OK'
