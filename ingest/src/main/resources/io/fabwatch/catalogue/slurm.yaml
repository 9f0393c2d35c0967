title: Slurm
source: https://github.com/SchedMD/slurm/blob/master/src/srun/launch.c

terms:
  slurm-tasks: '(?:(?<![\w.-])(?<host>%{host})|(?<=: )(?:(?<nodes>[\w.,\[\]-]++)|[^\s:]++)): tasks? (?:(?<rank>\d++)|(?<ranks>[\d,.-]++)): '
  # An array task is 4100_7(4108), and a part of a heterogeneous job 4200+1(4201), which counts as its leader.
  # The brackets hold the raw id. A part of a heterogeneous step is 4200.0+1.
  slurm-job: '\d++(?:_\d++)?'
  slurm-step: '(?<job>%{slurm-job})(?:\+\d+)?(?:\(\d+\))?(?:\.(?<step>\d+|batch|extern|interactive)(?:\+\d+)?)?'
  slurm-banner: '(?:STEP|(?<wholeJob>JOB)) (?:%{slurm-step}|\S++) (?:\(\S+\) )?ON (?:(?<host>%{host})|\S++)'

headers:
  - id: header.slurmstepd
    pattern: 'slurmstepd-(?<host>%{host}): |slurmd\[(?<host2>[A-Za-z][\w.-]*+)\]: '
    matches:
      - {text: 'slurmstepd-cn12: error: x', host: cn12}

boundaries:
  - id: boundary.slurm
    pattern: '(?<![/-])(?:srun|slurmstepd(?:-%{host})?): error: |\[%{slurm-time}\] error: '
    matches:
      - {text: 'step 41srun: error: cn12: task 3: Killed', rest: 'srun: error: cn12: task 3: Killed'}
      - {text: 'step 41[2025-03-04T05:06:07.250] error: x', time: '2025-03-04T05:06:07.250Z', rest: '[2025-03-04T05:06:07.250] error: x'}

rules:
  - id: slurm.task-crashed
    class: process
    pattern:
      - '%{slurm-tasks}(?<signal>Segmentation(?: fault|$)|Bus error|Illegal instruction|Floating point exception|Trace/breakpoint trap'
      - '|Exited with exit code 13[2569]\b)'
    ignore: [rank]
    set: {fate: crashed}
    meaning: Tasks on this node died of a fault in the program.
    advice: Debug these ranks first. Network errors on the others usually follow from their death.
    matches:
      - {text: 'srun: error: cn12: task 3: Segmentation fault (core dumped)', host: cn12, rank: 3, fate: crashed}
      - {text: '0: srun: error: cn12: tasks 2,4-5: Bus error', host: cn12, rank: '', ranks: '2,4-5'}
      - {text: 'srun: error: cn[12-13]: tasks 0-7: Illegal instruction', host: '', nodes: 'cn[12-13]'}
      - {text: 'srun: error: <node>: task 3: Segmentation fault', host: '', rank: 3}
    misses: 'srun: error: cn12: task 3: Exited with exit code 13'

  - id: slurm.task-oom
    class: process
    pattern: '%{slurm-tasks}Out Of Memory'
    ignore: [rank]
    set: {fate: oom}
    meaning: The step ran out of memory on this node. The task named is not always the one that was killed.
    advice: Ask for more memory, or run fewer ranks on each node.
    matches:
      - {text: 'srun: error: gpu-a-07: task 21: Out Of Memory', host: gpu-a-07, rank: 21, fate: oom}
    misses: 'worker: task 21 of 40: Out Of Memory checks passed'

  - id: slurm.task-killed
    class: process
    pattern: '%{slurm-tasks}(?:Killed|Exited with exit code 137\b)'
    ignore: [rank]
    set: {fate: killed}
    meaning: Tasks got SIGKILL. Before any cancellation that points at the OOM killer; after one, it is clean-up.
    advice: If it came first, look for an OOM kill in this node's kernel log.
    matches:
      - {text: 'srun: error: cn12: task 5: Killed', host: cn12, rank: 5, fate: killed}
    misses: 'srun: error: cn12: task 5: Terminated'

  - id: slurm.task-aborted
    class: process
    pattern: '%{slurm-tasks}(?:Aborted|Exited with exit code 134\b)'
    ignore: [rank]
    set: {fate: aborted}
    meaning: Tasks called abort, as libraries do after a fatal error.
    advice: Read what these ranks printed last.
    matches:
      - {text: 'srun: error: cn12: tasks 0-3: Aborted (core dumped)', ranks: 0-3, fate: aborted}
    misses: 'srun: Job step aborted'

  - id: slurm.task-terminated
    class: launcher
    pattern:
      - '%{slurm-tasks}(?<signal>Terminated|Interrupt|Hangup|Broken pipe|Alarm clock|User defined signal \d|CPU time limit exceeded'
      - '|Exited with exit code 1(?:30|43)\b)'
    ignore: [rank]
    set: {fate: terminated}
    meaning: Tasks were told to stop, usually because the step was ending.
    advice: Look further up for the reason.
    matches:
      - {text: 'srun: error: cn12: task 9: Terminated', host: cn12, rank: 9, fate: terminated}
      - {text: 'srun: error: cn12: task 9: Exited with exit code 143', fate: terminated}
    misses: 'srun: cn12: task 9: Completed'

  - id: slurm.task-exited
    class: launcher
    pattern: '%{slurm-tasks}Exited with exit code (?<exitCode>[1-9]\d*)'
    ignore: [rank]
    set: {fate: exited}
    meaning: Tasks ended with a failure status.
    advice: Read what these ranks printed last.
    matches:
      - {text: 'srun: error: cn12: task 1: Exited with exit code 255', host: cn12, rank: 1, exit_code: 255}
    misses: 'srun: cn12: task 1: Exited with exit code 0'

  - id: slurm.oom-kill
    class: process
    source: https://github.com/SchedMD/slurm/blob/master/src/plugins/task/cgroup/task_cgroup_memory.c
    pattern: 'Detected \d+ oom[-_]kill event(?:s|\(s\))?(?: in (?:StepId=|step )%{slurm-step})?'
    ignore: [rank]
    set: {fate: oom}
    meaning: The kernel killed a process of the step for passing its memory limit.
    advice: Ask for more memory, or run fewer ranks on each node.
    matches:
      - {text: 'slurmstepd: error: Detected 2 oom-kill event(s) in step 4100.2 cgroup.', job: 4100, step: 2, fate: oom}
      - {text: '8: slurmstepd-cn12: error: Detected 1 oom_kill event in StepId=4100.batch.', host: cn12, step: batch, rank: ''}
    misses: 'slurmstepd: debug: oom-kill event count: 0'

  - id: slurm.memory-limit
    class: process
    source: https://github.com/SchedMD/slurm/tree/master/src
    pattern: '(?:(?:Job |Step |StepId=)%{slurm-step} )?exceeded (?:virtual )?memory limit \(\d+ > \d+\)|Exceeded (?:job|step) memory limit(?! at some)'
    ignore: [rank]
    set: {fate: oom}
    meaning: Slurm's accounting saw the job pass its memory limit, and killed it.
    advice: Ask for more memory.
    matches:
      - {text: 'slurmstepd: error: Job 4100 exceeded memory limit (9000 > 8192), being killed', job: 4100}
      - 'slurmstepd: error: Exceeded job memory limit'
    misses: 'slurmstepd: error: Exceeded step memory limit at some point.'

  - id: slurm.time-limit
    class: launcher
    source: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
    pattern:
      - '(?:%{slurm-banner} |(?:STEP|JOB) (?<job2>%{slurm-job})\S* )?CANCELLED AT (?<time>%{iso-time})?\S* DUE TO TIME(?: LIMIT|$)(?: (?:\*+ )?on (?<host2>%{host}))?'
      - '|Time limit exhausted for JobId=(?<job3>%{slurm-job})'
    ignore: [rank]
    set: {fate: time-limit}
    meaning: The job ran out of time.
    advice: Ask for longer, unless the output shows that it had hung.
    matches:
      - text: 'slurmstepd: error: *** STEP 4100.2 ON cn12 CANCELLED AT 2025-03-04T05:06:07 DUE TO TIME LIMIT ***'
        job: 4100
        host: cn12
        time: '2025-03-04T05:06:07Z'
      - {text: 'slurmstepd: *** JOB 4100 CANCELLED AT 2015-03-04T05:06:07 DUE TO TIME LIMIT *** on cn12', job: 4100, host: cn12}
      - {text: '*** JOB 4100 ON <node> CANCELLED AT 2025-03-04T05:06:07 DUE TO TIME LIMIT ***', job: 4100, host: ''}
      - {text: '[2025-03-04T05:06:07.100] Time limit exhausted for JobId=4100', job: 4100}
    misses: 'slurmstepd: error: *** JOB 4100 ON cn12 CANCELLED AT 2025-03-04T05:06:07 ***'

  # The banner's host is the first node of the job, even when it says NODE FAILURE, so its fate is never node-failed.
  - id: slurm.cancelled
    class: launcher
    source: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
    pattern:
      - '(?:%{slurm-banner}|(?:STEP|(?<wholeJob2>JOB)) (?<job2>%{slurm-job})\S*) (?:(?:CANCELLED|KILLED) AT(?: (?<time>%{iso-time}))?|FAILED \(non-zero exit)'
      - '(?: DUE (?:TO|to) (?<reason>[\w ]*\w))?(?: (?:\*+ )?on (?<host2>%{host}))?'
    ignore: [rank]
    set: {fate: cancelled}
    meaning: Slurm ended the job or step, on request or for the reason given. The host is only the node that announces it.
    advice: Look further up for a task that failed; sacct shows who cancelled it, or which node was lost.
    matches:
      - {text: '0: slurmstepd: error: *** STEP 4100.2 ON cn12 CANCELLED AT 2025-03-04T05:06:07 ***', job: 4100, step: 2, host: cn12, rank: '', whole_job: ''}
      - {text: 'error: *** JOB 4100 ON cn12 CANCELLED AT 2025-03-04T05:06:07 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***', reason: NODE FAILURE, whole_job: JOB}
      - {text: 'slurmd[cn12]: *** STEP 4100.2 KILLED AT 2012-03-04T05:06:07 WITH SIGNAL 9 ***', job: 4100, host: cn12}
    misses: '4100.2 solver CANCELLED 0:15'

  - id: slurm.node-failure
    class: launcher
    source: https://github.com/SchedMD/slurm/blob/master/src/api/step_launch.c
    pattern:
      - '(?:error: Node failure on|(?:Killing|[Rr]equeue) (?:job )?(?:JobId=|job_id )?(?<job>%{slurm-job})\S* (?:on failed node|due to failure of node)) '
      - '(?:(?<host>%{host})(?![\[,])|(?<nodes>\S+))'
      - '|error: Nodes? (?:(?<host2>%{host})|(?<nodes2>\S+)) not responding, setting (?<nodeState>DOWN)'
    ignore: [host, rank]
    set: {fate: node-failed, witness: scheduler}
    meaning: The controller lost a node.
    advice: Check the node's console, power and management network before resuming it.
    matches:
      - {text: 'srun: error: Node failure on cn12', host: cn12, fate: node-failed}
      - {text: '[2025-03-04T05:06:07.100] Killing JobId=4100 on failed node cn12', job: 4100, host: cn12}
      - {text: '[2025-03-04T05:06:07.100] requeue job JobId=4100 due to failure of node cn12', job: 4100, host: cn12}
      - {text: 'error: Nodes cn[12-14] not responding, setting DOWN', host: '', nodes: 'cn[12-14]'}
    misses: 'Node cn12 now responding'

  - id: slurm.unkillable-step
    class: launcher
    source: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/step_terminate_monitor.c
    pattern: '(?:(?:STEP|JOB|STEP FOR) %{slurm-step} )?STEPD TERMINATED ON (?:(?<host>%{host})|\S+)(?: AT (?<time>%{iso-time}))?'
    ignore: [rank]
    set: {fate: terminated}
    meaning: Processes outlived SIGKILL, so Slurm gave up on the step and will drain the node.
    advice: Look for processes stuck in a file system or a driver.
    matches:
      - {text: 'error: *** STEP 4100.2 STEPD TERMINATED ON cn12 AT 2025-03-04T05:06:07 DUE TO JOB NOT ENDING WITH SIGNALS ***', host: cn12, job: 4100}
    misses: 'slurmstepd: done with step'

  - id: slurm.step-terminating
    class: launcher
    pattern:
      - '(?:(?:Terminating|Force Terminated) (?:StepId=|job step )|srun: Force Terminated (?:job |JobId=))%{slurm-step}'
      - '|Job step aborted(?:: Waiting|$)|srun: First task exited|srun: forcing job termination|Timed out waiting for job step to complete'
    ignore: [rank]
    set: {fate: cancelled, by: launcher}
    meaning: srun is ending the step's remaining tasks.
    advice: Look further up for the reason. Deaths after this line are clean-up.
    matches:
      - {text: 'srun: Terminating StepId=4100.2', job: 4100, step: 2, host: ''}
      - 'srun: Job step aborted: Waiting up to 32 seconds for job step to finish.'
    misses: 'srun: Step created for StepId=4100.2'

  - id: slurm.launch-failed
    class: launcher
    source: https://github.com/SchedMD/slurm/blob/master/src/api/step_launch.c
    pattern: 'Task launch for (?:StepId=)?%{slurm-step} failed on node (?<host>%{host})(?:: (?<reason>.+))?'
    ignore: [rank]
    set: {fate: terminated}
    meaning: slurmd on this node did not start its tasks.
    advice: Read the slurmd log there.
    matches:
      - {text: 'srun: error: Task launch for StepId=4100.2 failed on node cn12: Communication connection failure', host: cn12, job: 4100}
    misses: 'srun: Launch success on node cn12'

  - id: slurm.cxi-service-teardown
    class: none
    source: https://github.com/SchedMD/slurm/blob/master/src/plugins/switch/hpe_slingshot/setup_nic.c
    pattern: '(?:Failed to destroy|Cannot find device for) CXI Service ID \d'
    meaning: Clean-up found a NIC's service still in use, which follows any killed step.
    matches: 'slurmstepd: error: Failed to destroy CXI Service ID 7 (cxi2): Device or resource busy'
    misses: 'slurmstepd: error: Slingshot service allocation failed on cxi2: Invalid argument'

  - id: slurm.slingshot-exhausted
    class: resource
    source: https://github.com/SchedMD/slurm/blob/master/src/plugins/switch/hpe_slingshot/setup_nic.c
    pattern:
      - 'No (?:LE|TLE|CNTR) pools available on (?<device>cxi\d+)|Cannot allocate VNI \(|couldn''t allocate vni pool'
      - '|allocation failed: max/available/requested|CXI allocation failed for (?<device2>cxi\d+)'
    ignore: [rank]
    meaning: Slurm could not reserve a VNI or NIC resources for the step.
    advice: Run fewer steps at once on the node, and look for leftovers with cxi_service list.
    matches:
      - {text: 'slurmstepd: error: No TLE pools available on cxi1', device: cxi1}
    misses: 'slurmstepd: 3 TLE pools available on cxi1'

  - id: slurm.slingshot-setup
    class: setup
    source: https://github.com/SchedMD/slurm/blob/master/src/plugins/switch/hpe_slingshot/setup_nic.c
    pattern:
      - '(?:Slingshot service \S+(?: \S+)? failed on |Could not (?:open CXI device|get [\w ]{1,20} for CXI) dev_id=\d+ \()(?<device>cxi\d+)'
      - '(?:[^:]*: (?<code>%{errno}))?|No CXI devices available|Could not get a list of the CXI devices|Couldn''t find CXI library'
      - '|VNI requested by user, but|fabric manager for collectives failed'
    codes: errno
    ignore: [rank]
    meaning: Slurm's Slingshot plugin could not prepare the network for the step.
    advice: Check cxi_stat on the node, and SwitchParameters in slurm.conf.
    matches:
      - {text: 'slurmstepd: error: Slingshot service allocation failed on cxi0: Invalid argument', device: cxi0, code: EINVAL, class: setup}
      - {text: 'slurmd: error: Could not open CXI device dev_id=1 (cxi1): No such device', device: cxi1}
    misses: 'slurmd: debug: 4 CXI devices available'

  - id: slurm.interconnect
    class: setup
    source: https://github.com/SchedMD/slurm/tree/master/src
    pattern: 'Error configuring interconnect|error: (?:Failed )?switch_g_job_(?:pre)?init'
    ignore: [rank]
    meaning: The switch plugin refused the step; on Slingshot, VNIs or NIC services have often run out.
    advice: Read the slurmd log. Many small steps can use --network=no_vni.
    matches:
      - {text: 'srun: error: Unable to create step for job 4100: Error configuring interconnect', class: setup}
    misses: 'srun: error: Unable to create step for job 4100: More processors requested than permitted'

  - id: slurm.harmless
    class: none
    generic: true
    pattern:
      - 'error: (?:Exceeded (?:job|step) memory limit at some point|couldn''t chdir to|Unable to create TMPDIR|Setting TMPDIR to'
      - '|_is_a_lwp|Unable to unlink domain socket|unable to remove cgroup|Detected zombie process)'
    meaning: Slurm calls these errors, but the job carries on.
    matches: 'slurmstepd: error: Unable to create TMPDIR [/scratch/4100]: Permission denied'
    misses: 'slurmstepd: error: execve(): solver: No such file or directory'
