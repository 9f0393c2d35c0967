# From 25.05 slurmstepd prints "[time] error:" without its name. Other programs print that too, so their rules come first.
title: Slurm, uncatalogued errors
source: https://github.com/SchedMD/slurm/blob/master/src/common/log.c

rules:
  - id: slurm.error
    class: launcher
    generic: true
    pattern:
      - '(?:(?:srun|slurmstepd(?:-[^\s:]++)?):|^\[%{slurm-time}\]) (?:error|fatal): ++'
      - '(?:%{slurm-tasks}|Unable to \w+ \w+ for (?:job |JobId=)%{slurm-step})?'
    ignore: [rank]
    meaning: Slurm could not start or look after a step. It uses the management network, so this says nothing of the fabric.
    advice: Read the slurmd and slurmctld logs for the same moment.
    matches:
      - {text: 'srun: error: Unable to create step for job 4100: Memory required by task is not available', job: 4100}
      - {text: 'slurmstepd-cn12: error: Could not open stdout file out/run.log: No such file or directory', host: cn12}
      - {text: 'srun: error: Unable to confirm allocation for JobId=4100: Invalid job id specified', job: 4100}
      - {text: '[2025-03-04T05:06:07.250] error: IO setup failed: Permission denied', time: '2025-03-04T05:06:07.250Z'}
      - 'slurmstepd: error: Could not open stdout file ibv_rc_pingpong.log: No such file or directory'
    misses:
      - 'srun: job 4100 queued and waiting for resources'
      - 'error: no input files'
      - '[2025-03-04 05:06:07] error: no input files'
