title: SHARP in-network collectives
source: https://github.com/NVIDIA/nccl/issues/1460

terms:
  sharp-error: ':\d+:\d+ (?:- [\w./]+:\d+|unique id \d+)\](?:\[[^\]]{8,30}\])? ?ERROR |\[ *\d+\]\[error\] - |\bERROR (?=sharp_\w+ failed)'

headers:
  # The number after the host is a place in the SHARP job, not the rank.
  - id: header.sharp
    pattern:
      - '\[(?<host>%{host})(?::\d+:(?<pid>\d+) (?:- [\w./]+:\d+|unique id \d+)\](?:\[(?<time>%{iso-time})\])?'
      - '|\]\[(?<time2>%{syslog-time})[^\]]*\]\[[A-Z_ ]+\]\[)'
    matches:
      - {text: '[cn041:0:7312 - context.c:90] INFO x', host: cn041, rank: ''}
      - {text: '[cn041][Mar 04 05:06:07 250000][SR     ][7312][error] - x', host: cn041}

rules:
  - id: sharp.tree-locked
    class: resource
    effect: harmless
    pattern: 'Failed to lock SAT tree'
    meaning: Another job or communicator holds the streaming aggregation tree.
    advice: The job goes on without SHARP. Limit how many communicators use it at once.
    source: https://github.com/Mellanox/nccl-rdma-sharp-plugins/issues/151
    matches:
      - {text: '[cn041:0:7312 - context.c:90] ERROR Failed to lock SAT tree(ID:0x3f ret:0x4)', host: cn041}
    misses: '[cn041:0:7312 - context.c:90] INFO tree_type:SAT tree_idx:1'

  - id: sharp.no-manager
    class: setup
    effect: harmless
    pattern: '(?:Cannot connect to SHA[Rr]PD|no AM service record found|(?:[Ff]ailed|unable) to connect to (?:AM\b|Aggregation Manager)|No Aggregation Manager)'
    meaning: The job could not reach sharpd or the aggregation manager.
    advice: Check that sharp_am runs beside the master subnet manager.
    matches:
      - {text: '[cn041:0:7312 - context.c:90] ERROR failed to open sharp session: Cannot connect to SHArPD', host: cn041}
    misses: '[cn041:0:7312 - context.c:90] INFO connected to AM'

  - id: sharp.manager-port
    class: setup
    pattern: 'Local Port validation failed'
    meaning: sharp_am is not bound to the port of the master subnet manager, and exits.
    advice: Run it on the node and port of the master subnet manager.
    source: https://github.com/NVIDIA/nccl/issues/1425
    matches: 'Local Port validation failed. error: FabricProvider must bind to port with master SM (SM LID:1 local LID:7. Exiting.'
    misses: 'Local Port validation passed'

  - id: sharp.job-refused
    class: resource
    effect: harmless
    pattern: 'Begin job id: \d+ failed with status: No resource'
    meaning: The aggregation manager has no SHARP resources left for this job.
    advice: Use one SHARP communicator per adapter, or wait for other jobs to free theirs.
    matches:
      - {text: '[cn041][Mar 04 05:06:07 250000][GENERAL][7312][warn ] - Begin job id: 88 failed with status: No resource', host: cn041}
    misses: 'Begin job id: 88 succeeded'

  - id: sharp.exhausted
    class: resource
    effect: harmless
    generic: true
    pattern: '%{sharp-error}(?=.*?(?i:no resource|resources? (?:are )?(?:not |un)avail|quota|no (?:free|available)|cannot allocate))'
    meaning: The switches have no SHARP resources left for this job.
    advice: Lower the quota that jobs ask for, or restart sharp_am to free what dead jobs hold.
    matches:
      - {text: '[cn041:0:7312 - context.c:90] ERROR sharp_create_job failed: No resource(-11)', host: cn041}
    misses: '[cn041:0:7312 - context.c:90] INFO quota: osts:64'

  - id: sharp.transfer-failed
    class: transport
    generic: true
    pattern: '%{sharp-error}(?=.*?(?i:completion|timed? ?out|poll))%{verbs-any-device}'
    meaning: A SHARP operation failed in flight.
    advice: Read the log of sharp_am for traps from the switches.
    matches:
      - {text: '[cn041:0:7312 - context.c:90] ERROR Error completion on mlx5_0, status 12', device: mlx5_0}
    misses: '[cn041:0:7312 - context.c:90] INFO completion queue ready'

  - id: sharp.error
    class: setup
    effect: harmless
    generic: true
    pattern: '%{sharp-error}%{verbs-any-device}'
    meaning: SHARP could not be set up for this job, which usually goes on without it.
    advice: Run sharp_hello on the node, and read the log of sharp_am.
    matches:
      - {text: '[cn041:1:7312 unique id 88] ERROR collect_ports_data: failed to find valid ports', host: cn041}
    misses: '[cn041:0:7312 - context.c:90] INFO job (ID: 12) resource request'
