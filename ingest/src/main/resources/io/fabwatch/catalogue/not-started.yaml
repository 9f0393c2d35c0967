# Each rule sets "why", so that its line is shown before the launcher's bare exit code.
title: Programs that could not start, or refused their input
source: https://man7.org/linux/man-pages/man2/execve.2.html

rules:
  - id: not-started.exec
    class: launcher
    pattern:
      - '\berror: execve\(\): \S|Open MPI tried to fork a new process via the "execve" system call|help-\w+-odls-default\.txt / execve error'
      - '|^\d+ total process(?:es)? failed to start$'
    set: {fate: failed, why: a program that could not be run}
    meaning: The launcher could not run the program on a node.
    advice: Check that the path names an executable file, and that every node of the job can read it.
    matches:
      - {text: 'slurmstepd-cn12: error: execve(): solver: No such file or directory', host: cn12}
      - {text: '[2025-03-04T05:06:07.250] error: execve(): solver: Permission denied', time: '2025-03-04T05:06:07.250Z'}
      - 'slurmstepd: error: execve(): ibv_rc_pingpong: No such file or directory'
      - '12 total processes failed to start'
    misses: 'execve("./solver", ["./solver"], 0x7ffc) = 0'

  - id: not-started.daemons
    class: launcher
    source: https://github.com/openpmix/prrte/tree/master/src/mca/plm/slurm
    pattern: '\bsrun returned non-zero exit status \(\d+\) from launching'
    set: {fate: failed, why: a failure to start the launcher's daemons}
    meaning: mpirun starts its daemon on each node with srun, and that srun failed.
    advice: Check that Open MPI has the same path on every node, and rerun with --leave-session-attached to see the daemons' errors.
    matches: 'srun returned non-zero exit status (512) from launching'
    misses: 'srun returned exit status 0'

  - id: not-started.no-room
    class: launcher
    source: https://cpe.ext.hpe.com/docs/latest/mpt/mpich/index.html
    pattern: 'Cannot place all ranks on node list|apsched: claim exceeds reservation''s|Could not find enough resources to (?:run|satisfy)'
    set: {fate: failed, why: a refusal to launch}
    meaning: The ranks do not fit on the nodes that the job holds.
    advice: Compare the number of ranks and the ranks per node with the job's request.
    matches: 'apsched: claim exceeds reservation''s node-count'
    misses: 'placed all ranks on node list'

  - id: not-started.step-refused
    class: launcher
    source: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
    pattern:
      - 'srun: error: (?:Unable to create step for job %{slurm-step}: (?:More processors requested than permitted|Invalid generic resource'
      - '|Requested node configuration is not available|Node count specification invalid)|Step requested \S+ is more than the job''s )'
    ignore: [rank]
    set: {fate: failed, why: a refusal to launch}
    meaning: The step asks for more than the job holds, so srun did not start it.
    advice: Compare the step's tasks, CPUs and GPUs with the job's request.
    matches:
      - {text: 'srun: error: Unable to create step for job 4100: More processors requested than permitted', job: 4100}
    misses: 'srun: error: Unable to create step for job 4100: Job/step already completing or completed'

  - id: not-started.arguments
    class: process
    generic: true
    source: https://docs.python.org/3/library/argparse.html#exiting-methods
    pattern:
      - '^[\w./-]+(?: [\w-]+)?: error: (?:unrecognized arguments:|the following arguments are required: |argument \S+: |ambiguous option: '
      - '|one of the arguments |no such option: )|^Error: (?:No such (?:option|command)|Missing (?:option|argument)|Got unexpected extra argument)'
      - '|^FATAL Flags parsing error: |^ERROR: [Uu]nknown command line flag '
    set: {fate: failed, why: a command-line error}
    meaning: The program rejected its command line.
    advice: Compare the arguments in the job's script with the program's usage.
    matches:
      - {text: '2: fit.py: error: the following arguments are required: --data', rank: 2}
      - 'Error: No such option: --epoch'
      - 'fit.py: error: unrecognized arguments:'
    misses: 'grid.c:41:7: error: argument 2 has the wrong type'

  - id: not-started.input
    class: process
    generic: true
    source: https://gcc.gnu.org/onlinedocs/gfortran/
    pattern: '^(?i:(?:illegal|invalid|bad) input (?:in )?file|error (?:while )?(?:reading|parsing|opening|in) (?:the )?(?:input file|namelist))\b'
    set: {why: an input error}
    meaning: The program could not use its input file.
    advice: Check the file's path and contents.
    matches: 'Error reading namelist &grid'
    misses: 'Reading input file run.in'

  - id: not-started.hpl
    class: process
    opens: hpl-error
    source: https://www.netlib.org/benchmark/hpl/HPL_pwarn.html
    pattern: '\bHPL ERROR(?: from process # \d+)?, on line \d+ of function \w+'
    set: {fate: failed, why: an HPL error}
    meaning: HPL refused its input or could not run a test.
    advice: Read the line between >>> and <<<. Check HPL.dat, where P times Q may not exceed the number of ranks.
    matches: 'HPL ERROR from process # 0, on line 170 of function HPL_pdtest:'
    misses: 'HPL_pdgesv() start time Tue Mar  4 05:06:07 2025'

  - id: not-started.hpl-reason
    class: none
    joins: hpl-error
    ends: true
    source: https://www.netlib.org/benchmark/hpl/HPL_pwarn.html
    generic: true
    pattern: '\S.* <<<$'
    meaning: The text of an HPL error.
    matches:
      - text: |
          HPL ERROR from process # 0, on line 419 of function HPL_pdinfo:
          >>> Need at least 16 processes for these tests <<<
        last_line: 2
    misses: '>>> import numpy'
