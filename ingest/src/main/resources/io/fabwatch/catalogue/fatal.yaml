# These lines hold a program's own words, so each rule sets "why". A rule without a fate is for lines that programs often run on past.
title: Fatal errors of programs, loaders, containers and launchers
source: https://man7.org/linux/man-pages/man3/assert.3.html

rules:
  - id: fatal.cxx-exception
    class: process
    generic: true
    opens: cxx-exception
    source: https://github.com/gcc-mirror/gcc/blob/master/libstdc%2B%2B-v3/libsupc%2B%2B/vterminate.cc
    pattern: 'terminate called after throwing an instance of (?!.gloo::|.c10::Dist)'
    set: {why: a C++ exception}
    meaning: Nothing caught a C++ exception, so the process aborted.
    advice: Read the exception's type, and the backtrace below it.
    matches:
      - 'terminate called after throwing an instance of ''MeshError'''
    misses: 'terminate called without an active exception'

  - id: fatal.cxx-what
    class: process
    generic: true
    joins: cxx-exception
    ends: true
    source: https://github.com/gcc-mirror/gcc/blob/master/libstdc%2B%2B-v3/libsupc%2B%2B/vterminate.cc
    pattern: '\bwhat\(\): |libc\+\+abi(?:\.dylib)?: terminating (?:with|due to) uncaught exception'
    set: {fate: failed, why: a C++ exception}
    meaning: The text of a C++ exception that nothing caught.
    advice: Read the text after what(), and the backtrace below it.
    matches:
      - text: |
          3: terminate called after throwing an instance of 'std::runtime_error'
          3:   what():  no such mesh
        rank: 3
        last_line: 2
    misses: 'std::cerr << e.what() << std::endl;'

  - id: fatal.assertion
    class: process
    generic: true
    pattern:
      - '\bAssertion [`''"].*[''"`] failed|(?i:\bassert(?:ion)? fail(?:ed|ure))(?:[:!]| (?:at|in|on) |\.?$)|^Verification failed: \('
      - '|\bCheck failed: |\bAssertion \S.{0,200} failed\.?$|\bGGML_ASSERT[(:]'
    set: {fate: failed, why: a failed assertion}
    meaning: One of the program's own checks failed.
    advice: The line names the condition. Check the input and the number of ranks against it.
    matches:
      - 'solver: grid.c:41: split: Assertion `n > 0'' failed.'
      - {text: '3: Assertion failed: (rows == cols) is false:', rank: 3}
      - 'F0304 05:06:07.000001 311 shard.cc:90] Check failed: size > 0'
    misses:
      - 'Assertions are enabled'
      - 'assertion failures: 0'

  - id: fatal.runtime
    class: process
    generic: true
    source: https://docs.julialang.org/en/v1/manual/stacktraces/
    pattern:
      - '^ERROR: (?:LoadError|[A-Z]\w+(?:Error|Exception))\b|^Exception in thread "main" |^thread ''[^'']*''(?: \(\d+\))? panicked at '
      - '|^panic: |^Execution halted$|^ERROR STOP\b|^Error termination\. Backtrace|^(?:FORTRAN STOP: |FIO-F-\d+|lib-\d+ : UNRECOVERABLE)|Kokkos::abort: '
    set: {fate: failed, why: an unhandled error}
    meaning: A Julia, Java, Rust, Go, R or Fortran program stopped on an error that it did not handle.
    advice: Read this line and the stack trace beside it.
    matches:
      - 'ERROR: LoadError: BoundsError: attempt to access 3-element Vector{Int64} at index [4]'
      - 'thread ''main'' panicked at src/main.rs:4:5:'
      - 'ERROR STOP 3'
    misses: 'no need to panic: retrying'

  - id: fatal.container
    class: process
    generic: true
    source: https://apptainer.org/docs/user/latest/
    pattern:
      - '^FATAL: {3}\S|pyxis: (?:couldn''t start container|failed to import docker image)|docker: Error response from daemon: '
      - '|OCI runtime (?:create|exec) failed|FAILED to lookup \w+ image|^ch-run\[\d+\]: error: '
    set: {fate: failed, why: a container error}
    meaning: Apptainer, Enroot, Docker or a like runtime could not start the container.
    advice: Check the image's path and the mounts, on every node of the job.
    matches: 'FATAL:   container creation failed: mount source /scratch doesn''t exist'
    misses: 'INFO:    Converting SIF file to temporary sandbox...'

  - id: fatal.loader
    class: process
    generic: true
    source: https://man7.org/linux/man-pages/man8/ld.so.8.html
    pattern: ': error while loading shared libraries: |: symbol lookup error: |^\S+: \S+: version [`''][\w.]+'' not found \(required by '
    set: {fate: failed, why: a missing-library error}
    meaning: The loader could not start the program.
    advice: Load the modules that the program was built with, and run ldd on it on a compute node.
    matches: './solver: error while loading shared libraries: libhdf5.so.200: cannot open shared object file: No such file or directory'
    misses: 'loading shared libraries from /opt/lib'

  - id: fatal.launch-refused
    class: launcher
    generic: true
    source: https://github.com/open-mpi/ompi/blob/v4.1.x/orte/tools/orterun/help-orterun.txt
    pattern:
      - 'There are not enough slots available in the system|was unable to (?:launch the specified application|find the specified executable)'
      - '|has detected an attempt to run as root|A request was made to bind to that would result|All nodes which are allocated for this job are already filled'
      - '|^(?:mpirun|mpiexec|prterun|srun|flux-\w+): (?:Error: unknown|unrecognized|invalid) option|execvp error on file '
    set: {fate: failed, why: a refusal to launch}
    meaning: The launcher did not start the program.
    advice: Check the program's path, the launcher's options, and that the ranks fit the allocation.
    matches: 'There are not enough slots available in the system to satisfy the 96'
    misses: 'There are 96 slots available'

  - id: fatal.application
    class: process
    generic: true
    source: https://docs.lammps.org/Errors_details.html
    pattern:
      - '^(?:\*+ ?|\[|<|--> FOAM )?(?:FATAL|Fatal|fatal)(?: IO)?(?: ERROR| [Ee]rror)?(?:[:\]>!]| in \w| on proc| from PE|(?<=ERROR)$)(?! not a git| No names found| detected dubious)'
      - '|^ERROR(?: on proc (?<rank>\d+))?: .*\(\S+\.(?:cpp|h):\d+\)$|^Error in routine \w+ \(-?\d+\):|I REFUSE TO CONTINUE WITH THIS SICK JOB'
      - '|-- FATAL CALLED --|^MFEM abort: |^amrex::(?:Abort|Error)::|^\* \[ABORT\] |^Error termination via Lnk1e|\]PETSC ERROR: (?!-)\w|^ERROR: \(?[\w ]+\)? ?ERROR'
    set: {fate: failed, why: a fatal error}
    meaning: The program says that it cannot go on.
    advice: Read this line and those after it.
    matches:
      - {text: 'ERROR on proc 3: Bond atoms 5 6 missing (src/ntopo_bond_all.cpp:59)', rank: 3}
      - 'FATAL ERROR: Unable to open the parameter file'
      - '--> FOAM FATAL IO ERROR: (openfoam-2312)'
      - 'Error in routine cdiaghg (161):'
    misses:
      - 'Fatal errors: 0'
      - 'fatal: not a git repository (or any of the parent directories): .git'

  - id: fatal.storage-full
    class: process
    generic: true
    source: https://man7.org/linux/man-pages/man3/errno.3.html
    pattern: 'Disk quota exceeded|: No space left on device'
    set: {why: a disk-space error}
    meaning: A write failed for lack of space.
    advice: Check the quota and the free space of the file system that the line names.
    matches: 'cp: error writing ''out/step9.h5'': Disk quota exceeded'
    misses: 'Disk quotas for user ana'

  - id: fatal.shell
    class: process
    generic: true
    source: https://www.gnu.org/software/bash/manual/html_node/Command-Search-and-Execution.html
    pattern:
      - '\S: (?:command not found|Command not found\.)$|: line \d+: .*(?:: No such file or directory|: Permission denied|: unbound variable|: cannot execute\b.*|syntax error\b.*)$'
      - '|: bad interpreter: |: can''t open file ''|^Lmod has detected the following error|^\S*python[\d.]*: No module named '
    set: {why: a shell error}
    meaning: The job's script could not find or run something. A script carries on after this unless it has set -e.
    advice: Check the path, and the modules that the script loads.
    matches: '/var/spool/slurmd/job4100/slurm_script: line 9: mpirun: command not found'
    misses: 'the command was not found in the history'

  - id: fatal.error-line
    class: process
    generic: true
    source: https://www.gnu.org/prep/standards/html_node/Errors.html
    pattern:
      - '^(?:\*+ ?)?(?:ERROR|Error) ?[:!] +(?![-+]?[\d.]|nan\b)\S|^(?:ERROR|Error) in \w+(?:\(.*\) ?)?(?::| -) +(?![-+]?[\d.])\S'
      - '|^(?:ERROR|Error) (?:occurred|while|opening|reading|writing|loading|parsing|creating) '
      - '|^(?:[Cc]ould not|[Cc]ouldn''t|[Cc]annot|[Cc]an''t|[Uu]nable to|[Ff]ailed to) (?:open|read|write|create) |\bFAILED in \w+, '
    set: {why: an error}
    meaning: The program printed an error. Many programs carry on after one.
    advice: Read this line and those around it.
    matches:
      - 'Error in setup: more ranks than cells'
      - 'ERROR in read_mesh - the header is short'
      - 'Error reading the restart file'
      - 'could not open mesh.h5'
      - 'Process 2(cn12): FAILED in make_tree, Unable to create directory'
    misses:
      - 'Error in energy - 0.002'
      - 'Error: 1.5e-07'
      - 'Error in energy: 0.002'
