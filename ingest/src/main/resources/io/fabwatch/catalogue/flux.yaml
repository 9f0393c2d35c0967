# Flux prints a job's exception before the ranks' own output, and only an exception of type "cancel" is a cancellation.
title: Flux
source: https://github.com/flux-framework/rfc/blob/master/spec_21.rst

terms:
  flux-exception: 'job\.exception (?:\S+ )?type='

rules:
  - id: flux.mpi-abort
    class: process
    pattern: '%{flux-exception}exec severity=0 (?:MPI_Abort|PMI_Abort)'
    set: {fate: mpi-abort}
    meaning: A rank called MPI_Abort, and Flux ended the job.
    advice: The program's own reason is usually further down, since Flux prints this first.
    matches: {text: '0.500s: job.exception type=exec severity=0 MPI_Abort: N/A', fate: mpi-abort}
    misses: '0.500s: job.exception type=cancel severity=0'

  - id: flux.rank-exited
    class: launcher
    pattern:
      - '(?:%{flux-exception}exec severity=0|flux-shell\[\d+\]: FATAL: doom:) (?:\S+: )?(?:task )?rank (?<rank>\d+) (?:on host (?<host>%{host}) )?'
      - '(?:exited|failed) and exit-(?:timeout|on-error)'
    ignore: [host, rank]
    set: {fate: exited}
    meaning: A rank ended while the others ran on, so Flux ended the job.
    advice: Find why this rank ended early.
    matches:
      - {text: '61.500s: job.exception type=exec severity=0 rank 12 exited and exit-timeout=30s has expired', rank: 12, fate: exited}
      - {text: '61.499s: flux-shell[0]: FATAL: doom: solver: rank 12 on host cn3 exited and exit-timeout=30s has expired', host: cn3}
    misses: '61.500s: job.exception type=timeout severity=0 resource allocation expired'

  - id: flux.not-started
    class: launcher
    pattern: '%{flux-exception}(?:alloc severity=0|exec severity=0 .*(?:start failed|No such file or directory|Permission denied))'
    set: {fate: failed, why: a refusal to launch}
    meaning: Flux could not place the job, or could not start its program.
    advice: Check the program's path, and that the request fits the instance.
    matches: '0.020s: job.exception type=alloc severity=0 unsatisfiable request'
    misses: '0.020s: job.exception type=alloc severity=3 waiting'

  - id: flux.exec-failed
    class: launcher
    generic: true
    pattern: '%{flux-exception}exec severity=0'
    set: {fate: terminated}
    meaning: Flux ended the job because of an error in its execution.
    advice: The rest of the line gives the reason.
    matches: {text: '9.100s: job.exception type=exec severity=0 lost contact with job shell', fate: terminated}
    misses: '9.100s: job.exception type=cancel severity=0'
