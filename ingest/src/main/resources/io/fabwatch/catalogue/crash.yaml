title: Crashes, as shells, language runtimes and the kernel report them
source: https://github.com/DeltaGroupNJUPT/Vina-GPU/issues/31

terms:
  crash-fault: 'Segmentation fault|Bus error|Illegal instruction|Floating point exception'
  crash-shell: ': line \d+: +(?<pid>\d+) '

headers:
  - id: header.petsc
    pattern: '\[(?<rank>\d+)\]PETSC ERROR: '
    matches:
      - {text: '[3]PETSC ERROR: x', rank: 3}

rules:
  - id: crash.fault
    class: process
    pattern:
      - '%{crash-shell}%{crash-fault}|^%{crash-fault}(?: \(core dumped\)|: \d+)?$|Fatal Python error: %{crash-fault}'
      - '|Program received signal SIG(?:SEGV|BUS|ILL|FPE)\b|forrtl: (?:severe \((?:174|168|170|154|180)\)|error \((?:65|7[2-5])\))'
      - '|Caught signal number (?:[478]|11) [A-Z]|\*\*\* Break \*\*\* (?:segmentation violation|bus error)'
      - '|^(?:\[\d+\][+-]? +)?(?:\d+ +)?%{crash-fault}(?: {2,}| +\(core dumped\) )|^(?:\d+ |zsh: )(?:segmentation fault|bus error) '
      - '|\*\*\* SIG(?:SEGV|BUS|ILL|FPE) .*?received |ERROR: AddressSanitizer: (?!failed)'
      - '|:\d+ terminated with signal (?:[478]|11) at PC='
    set: {fate: crashed}
    meaning: A process died of a fault in the program.
    advice: Debug it first. Network errors on other ranks usually follow from its death.
    matches:
      - {text: '/var/spool/slurmd/job4100/slurm_script: line 12:  4242 Segmentation fault      (core dumped) ./solver', pid: 4242, fate: crashed}
      - {text: '7: forrtl: severe (174): SIGSEGV, segmentation fault occurred', rank: 7}
      - 'Program received signal SIGFPE: Floating-point exception - erroneous arithmetic operation.'
      - 'Fatal Python error: Bus error'
      - '[1]+  Segmentation fault      (core dumped) ./solver'
      - 'solver:4242 terminated with signal 11 at PC=4005d0 SP=7ffc00.  Backtrace:'
      - {text: '[3]PETSC ERROR: Caught signal number 11 SEGV: Segmentation Violation', rank: 3}
    misses: 'Segmentation fault handler installed'

  - id: crash.julia-fault
    class: process
    ignore: [rank]
    set: {fate: crashed}
    pattern: '^signal \(?[\d.]+\)?(?: \(-?\d+\))?: %{crash-fault}'
    source: https://github.com/JuliaLang/julia/blob/master/src/signal-handling.c
    meaning: A Julia process crashed. The number before the line is its pid.
    advice: Read the backtrace that follows.
    matches:
      - {text: '[4242] signal (11.1): Segmentation fault', rank: ''}
    misses: 'signal (15): Terminated'

  - id: crash.armci-fault
    class: process
    pattern: '(?<![\w.])(?<rank>\d+):(?:Segmentation Violation|Bus|Floating Point Exception|Illegal Instruction) error, status='
    set: {fate: crashed}
    meaning: A process of a Global Arrays program, such as NWChem, died of a fault.
    advice: Debug it first. Network errors on other ranks usually follow from its death.
    source: https://github.com/nwchemgit/nwchem/issues/163
    matches:
      - {text: '14:Segmentation Violation error, status=: 11', rank: 14}
    misses: '14:Terminate signal was sent, status=: 15'

  - id: crash.killed
    class: process
    pattern: '%{crash-shell}Killed\b|^Killed$'
    set: {fate: killed}
    meaning: A process got SIGKILL, most often from the OOM killer.
    advice: Look for an OOM kill in the node's kernel log.
    matches:
      - {text: './run.sh: line 3: 4242 Killed                  ./solver', fate: killed}
    misses: 'Killed 3 idle workers'

  - id: crash.container-killed
    class: process
    source: https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/
    pattern: '(?i:\bexit(?:ed)?(?: with)?(?: exit| non-zero exit)? ?(?:code|status)):? +137\b|\bExited \(137\)'
    generic: true
    set: {fate: killed}
    meaning: A container or a script ended with status 137, which is SIGKILL, most often from the OOM killer.
    advice: Check the container's memory limit, and look for an OOM kill in the node's kernel log.
    matches:
      - {text: 'trainer-1 exited with code 137', fate: killed}
      - 'command terminated with exit code 137'
      - '      Exit Code:    137'
    misses: 'trainer-1 exited with code 1370'

  - id: crash.container-oom
    class: process
    source: https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/
    pattern: '[Rr]eason"?: +"?OOMKilled|"OOMKilled": true|\d/\d+ +OOMKilled '
    set: {fate: oom}
    meaning: A container went over its memory limit.
    advice: Raise the container's memory limit, or run fewer ranks in it.
    matches: '      Reason:       OOMKilled'
    misses: '"OOMKilled": false,'

  - id: crash.aborted
    class: process
    pattern: '%{crash-shell}Aborted\b|^Aborted \(core dumped\)|Fatal Python error: Aborted|Program received signal SIGABRT|forrtl: error \(76\)'
    set: {fate: aborted}
    meaning: A process called abort, as libraries do after a fatal error.
    advice: Read what it printed just before.
    matches:
      - {text: 'Program received signal SIGABRT: Process abort signal.', fate: aborted}
    misses: 'Aborted 2 transfers'

  - id: crash.terminated
    class: launcher
    source: https://github.com/E3SM-Project/E3SM/issues/605
    pattern: 'forrtl: error \((?:78|69)\)|%{crash-shell}Terminated\b|Caught signal number 15 Terminate'
    set: {fate: terminated}
    meaning: A process was told to stop. Its traceback only shows where it was waiting.
    advice: Look for the first rank that failed, or a time limit.
    matches:
      - {text: '7: forrtl: error (78): process killed (SIGTERM)', rank: 7, fate: terminated}
    misses: 'forrtl: warning (406): fort: (1): In call to STEP, an array temporary was created'

  - id: crash.heap-corrupt
    class: process
    source: https://github.com/aws/aws-parallelcluster/issues/6529
    pattern:
      - 'double free or corruption|(?:free|malloc|realloc|munmap_chunk)\(\): (?:invalid|corrupted|double free|memory corruption|unaligned)'
      - '|corrupted (?:size vs\. prev_size|double-linked list)|\*\*\* (?:stack smashing|buffer overflow) detected'
    set: {fate: crashed}
    meaning: The C library found its heap or stack overwritten.
    advice: Run the program under AddressSanitizer or Valgrind.
    matches: 'free(): invalid next size (fast)'
    misses: 'free(): 4096 bytes returned'

  - id: crash.allocation-failed
    class: process
    source: https://github.com/firemodels/fds/issues/1377
    pattern:
      - '(?:instance of .|what\(\): +)std::bad_alloc|^(?:[\w.]+\._Array)?MemoryError(?::|$)|forrtl: severe \(41\)'
      - '|Allocation would exceed memory limit|Error allocating \d+ bytes: Cannot allocate memory'
    set: {fate: oom}
    meaning: The program could not allocate memory.
    advice: Ask for more memory, or run fewer ranks on each node.
    matches:
      - {text: 'terminate called after throwing an instance of ''std::bad_alloc''', fate: oom}
    misses: 'except MemoryError:'

  - id: crash.device-allocation-failed
    class: process
    generic: true
    source: https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html
    pattern:
      - '\b(?:cuda|hip)Malloc\w*+.{0,200}?\bout of memory|\bC(?:uda|UDA) (?:failure|[Ee]rror)\b.{0,200}?\bout of memory|RESOURCE_EXHAUSTED: Out of memory'
      - '|Kokkos.{0,80}? failed to allocate|\bOut of GPU memory|Out of memory allocating [\d,]+ bytes'
    set: {fate: oom, why: a failed allocation}
    meaning: A rank ran out of GPU memory.
    advice: Use a smaller problem on each GPU, and check that ranks do not share one by mistake.
    matches: {text: 'pool.cpp:38: cudaMalloc( bytes = 4096 ) failed with error: out of memory', fate: oom}
    misses: 'cudaMalloc took 3 ms'

  - id: crash.device-copy-failed
    class: process
    source: https://github.com/openucx/ucx/blob/v1.18.0/src/ucp/dt/dt.c
    pattern: 'Fatal: mem type (?:un)?pack failed'
    set: {fate: aborted}
    meaning: UCX could not copy between a GPU and its own host, and aborted. The fabric is not involved.
    advice: Look for a CUDA or HIP error from the same process, which UCX prints on standard output.
    matches:
      - {text: '[cn041:7312 :0:7312] dt.c:90 Fatal: mem type pack failed to uct_ep_get_short() Input/output error', host: cn041}
    misses: 'mem type pack took 3 us'

  - id: crash.fortran-error
    class: process
    generic: true
    source: https://github.com/firemodels/fds/issues/1377
    pattern: 'forrtl: severe \(\d+\)|Fortran runtime error: '
    set: {fate: failed, why: a Fortran runtime error}
    meaning: The Fortran runtime stopped the program.
    advice: The rest of the line names the file, unit or array at fault.
    matches: 'forrtl: severe (29): file not found, unit 10, file /work/input.nml'
    misses: 'Fortran runtime warning: An array temporary was created'

  - id: crash.oom-killer
    class: process
    system: true
    source: https://github.com/Unitech/pm2/issues/5941
    pattern: '[Oo]ut of memory(?: \([\w ]+\))?: Kill(?:ed)? process (?<pid>\d+) \((?<program>[^)]*)\)'
    set: {fate: oom}
    meaning: The kernel killed a process to free memory, for the node or for its cgroup.
    advice: Ask for more memory, or run fewer ranks on each node.
    matches:
      - {text: 'Mar  4 05:06:07 cn12 kernel: Memory cgroup out of memory: Killed process 4242 (solver) total-vm:900kB', host: cn12, pid: 4242}
    misses: 'oom_reaper: reaped process 4242 (solver), now anon-rss:0kB'

  - id: crash.kernel-trap
    class: process
    system: true
    source: https://github.com/torvalds/linux/blob/master/arch/x86/mm/fault.c
    pattern: '\[(?<pid>\d+)\]:? (?:segfault at \p{XDigit}+ ip |general protection(?: fault)? ip:|trap (?:invalid opcode|divide error) ip:)'
    set: {fate: crashed}
    meaning: The kernel saw a process fault.
    advice: If it is a rank, debug it first. The line names the library that it was in.
    matches:
      - {text: 'Mar  4 05:06:07 cn12 kernel: solver[4242]: segfault at 0 ip 0000000000401136 sp 00007ffc00000000 error 6 in solver[401000+1000]', host: cn12, pid: 4242}
    misses: 'solver[4242]: segfault handler installed'
