# Served as /api/openapi.json. OpenApiTest holds its paths and parameters to the server's, and
# ApiIT checks real answers against its schemas.
openapi: 3.1.0
info:
  title: fabwatch
  version: "1"
  description: >-
    Incidents of an HPC interconnect, and the records behind them. Later releases add fields, and
    add words to lists such as a verdict's kind, so a client should pass over what it does not know.
security: [{token: []}, {}]

paths:
  /api/overview:
    get:
      operationId: getOverview
      summary: The open incidents and a period's figures, by default of the last 24 hours
      parameters:
        - &last {$ref: "#/components/parameters/last"}
        - &from {$ref: "#/components/parameters/from"}
        - &to {$ref: "#/components/parameters/to"}
        - &cluster {$ref: "#/components/parameters/cluster"}
        - &job {$ref: "#/components/parameters/job"}
        - &host {$ref: "#/components/parameters/host"}
        - &signature {$ref: "#/components/parameters/signature"}
      responses:
        default: &error {$ref: "#/components/responses/Error"}
        "200":
          description: The overview
          content:
            application/json:
              schema:
                type: object
                required: [paging, muted, open, period, activity, lag_seconds]
                properties:
                  paging: &incidents {$ref: "#/components/schemas/IncidentList"}
                  muted: {type: array, items: &text {type: string}, description: The ids of the paging incidents that a maintenance window covers}
                  open: *incidents
                  period:
                    type: object
                    properties:
                      incidents: &integer {type: integer}
                      paging: *integer
                      children: {type: integer, description: How many more an outage explains}
                      nodes: &suspects {type: array, items: {type: object, properties: {name: *text, cluster: *text, incidents: *integer}}}
                      switches: *suspects
                  activity: &activity {$ref: "#/components/schemas/Activity"}
                  lag_seconds: &integerOrNull {type: [integer, "null"]}
                  late: {type: integer, description: "How many open incidents are left out, because their last error is over a day old"}
                  delivery: &delivery
                    type: [object, "null"]
                    description: The latest report of the process that delivers pages, or null if none ever has
                    properties:
                      time: *text
                      receivers:
                        type: array
                        items:
                          type: object
                          properties:
                            name: *text
                            takes_pages: {type: boolean}
                            pending: *integer
                            failure: {type: [object, "null"], properties: {since: *text, cause: *text}}

  /api/incidents:
    get:
      operationId: listIncidents
      summary: Incidents, newest first
      parameters:
        - *last
        - *from
        - *to
        - *cluster
        - *job
        - *host
        - *signature
        - {name: kind, in: query, schema: *text, description: The verdict's kind}
        - {name: state, in: query, schema: {enum: [open, closed]}}
        - {name: page, in: query, schema: &boolean {type: boolean}}
        - {name: user, in: query, schema: *text}
        - {name: suspect, in: query, schema: *text}
        - {name: parent, in: query, schema: *text, description: An incident's id}
        - &cursor {$ref: "#/components/parameters/cursor"}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 10000, default: 100}}
      responses:
        default: *error
        "200":
          description: One page of incidents
          content:
            application/json:
              schema:
                type: object
                required: [incidents, total, next]
                properties:
                  incidents: {type: array, items: &incident {$ref: "#/components/schemas/Incident"}}
                  muted: {type: array, items: *text, description: The ids of those that a maintenance window covers}
                  total: *integer
                  next: &textOrNull {type: [string, "null"]}

  /api/incidents/{id}:
    get:
      operationId: getIncident
      summary: One incident and what it hit. A former id gives its successor
      parameters:
        - &id {name: id, in: path, required: true, schema: *text}
      responses:
        default: *error
        "200":
          description: The incident
          content:
            application/json:
              schema:
                type: object
                required: [incident, impact, parent, children, maintenance, actions, repair, failed_repair]
                properties:
                  incident: *incident
                  impact: {$ref: "#/components/schemas/Impact"}
                  parent: {oneOf: [*incident, {type: "null"}]}
                  children: *incidents
                  maintenance: &windows {type: array, items: &window {$ref: "#/components/schemas/Window"}}
                  actions: {type: array, items: &action {$ref: "#/components/schemas/Action"}, description: Oldest first}
                  repair: {oneOf: [&repair {$ref: "#/components/schemas/Repair"}, {type: "null"}], description: The repair that ended its fault}
                  failed_repair: {oneOf: [*repair, {type: "null"}], description: An earlier repair that it shows not to have held}

  /api/events:
    get:
      operationId: listEvents
      summary: Stored events, newest first, by default of the last 24 hours
      parameters:
        - *last
        - *from
        - *to
        - *cluster
        - *job
        - *host
        - *signature
        - {name: q, in: query, schema: *text, description: "Words that must each be in the message, or be the event's signature, code, class, node, job or cluster"}
        - {name: class, in: query, schema: *text}
        - *cursor
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 50}}
      responses:
        default: *error
        "200":
          description: One page of events. Only the first has the activity
          content:
            application/json:
              schema:
                type: object
                required: [events, total, next]
                properties:
                  events: {type: array, items: &event {$ref: "#/components/schemas/Event"}}
                  total: *integer
                  next: *textOrNull
                  activity: {oneOf: [*activity, {type: "null"}]}

  /api/jobs/{id}:
    get:
      operationId: getJob
      summary: All that is known of one job
      parameters: [*id, *cluster]
      responses:
        default: *error
        "200":
          description: The job
          content:
            application/json:
              schema:
                type: object
                required: [job, cluster, others, ticket, runs, incidents, activity, events]
                properties:
                  job: *text
                  cluster: *text
                  others: {type: array, items: {type: object}, description: "The other jobs of this name, as job and cluster"}
                  ticket: {type: object, description: "The JSON of fabwatch job"}
                  runs: &runs {type: array, items: {$ref: "#/components/schemas/Run"}}
                  incidents: *incidents
                  activity: *activity
                  events: &events {$ref: "#/components/schemas/EventList"}
                  findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}

  /api/nodes/{name}:
    get:
      operationId: getNode
      summary: All that is known of one node, by default from the last 30 days
      parameters:
        - &name {name: name, in: path, required: true, schema: *text}
        - *last
        - *from
        - *to
        - *cluster
      responses:
        default: *error
        "200":
          description: The node
          content:
            application/json:
              schema:
                type: object
                required: [node, nics, maintenance, blamed, incidents, jobs, activity, events]
                properties:
                  node: *text
                  repairs: {type: array, items: *repair, description: Oldest first}
                  links: {type: array, items: {type: array, items: *text}, description: Both ends of each}
                  nics: {type: object, additionalProperties: {type: object, additionalProperties: *text}, description: "Each NIC's attributes, by device"}
                  maintenance: *windows
                  blamed: *incidents
                  blamed_ever: {type: integer, description: "How many incidents blame it in all that is stored, since first_blamed"}
                  first_blamed: *textOrNull
                  cluster: *textOrNull
                  other_clusters: {type: array, items: *text, description: Those that have another node of this name}
                  incidents: *incidents
                  jobs: {type: object, properties: {items: *runs, total: *integer, next: *textOrNull}}
                  activity: *activity
                  events: *events

  /api/signatures/{name}:
    get:
      operationId: getSignature
      summary: All that is known of a rule's id or a code, by default from the last 7 days
      parameters: [*name, *last, *from, *to, *cluster]
      responses:
        default: *error
        "200":
          description: The signature
          content:
            application/json:
              schema:
                type: object
                required: [signature, activity, incidents, events]
                properties:
                  signature: &object {type: object}
                  rules: {type: array, items: *object, description: "The rules that report it, if it is a code"}
                  activity: *activity
                  incidents: *incidents
                  events: *events

  /api/compare:
    get:
      operationId: compare
      summary: The rate of fabric failures on either side of an upgrade or a date
      parameters:
        - {name: by, in: query, schema: *text, description: An attribute of the inventory}
        - {name: before, in: query, schema: *text, description: "Its earlier value. Alone, it gives the baseline"}
        - {name: after, in: query, schema: *text, description: Its later value}
        - {name: at, in: query, schema: *text, description: "A time, in place of the other three"}
        - *cluster
        - &signatures {name: signature, in: query, schema: *text, description: "Count only failures with these rules' ids, with commas between"}
        - &codes {name: code, in: query, schema: *text, description: "Count only failures with these codes, with commas between"}
        - &partitions {name: partition, in: query, schema: *text, description: "Only the jobs of these partitions, with commas between"}
        - &users {name: user, in: query, schema: *text, description: "Only the jobs of these users, with commas between"}
        - *from
        - *to
        - &format {name: format, in: query, schema: {enum: [html, csv]}, description: Gives a file in place of JSON}
      responses:
        default: *error
        "200":
          description: The comparison
          content:
            application/json: {schema: {$ref: "#/components/schemas/Comparison"}}
            text/html: {}
            text/csv: {}

  /api/nodes:
    get:
      operationId: rankNodes
      summary: The nodes, ranked by how often they were the suspect
      parameters: [*cluster, *signatures, *codes, *partitions, *users, *from, *to, *format]
      responses:
        default: *error
        "200":
          description: The ranking
          content:
            application/json: {schema: {$ref: "#/components/schemas/Ranking"}}
            text/html: {}
            text/csv: {}

  /api/bundle:
    get:
      operationId: bundle
      summary: The evidence for a vendor case, on an incident or on codes and signatures
      parameters:
        - {name: incident, in: query, schema: *text, description: "An incident's id"}
        - {<<: *codes, description: "In place of an incident: codes, with commas between"}
        - {<<: *signatures, description: "In place of an incident: rules' ids, with commas between"}
        - *cluster
        - *from
        - *to
        - {name: keep_names, in: query, schema: {type: boolean}, description: "Leaves users' names, job names and paths as they are"}
        - {name: format, in: query, schema: {enum: [zip]}, description: Gives the bundle in place of JSON}
      responses:
        default: *error
        "200":
          description: The evidence
          content:
            application/json:
              schema:
                type: object
                required: [subject, names_replaced, incidents, parts, versions, events]
            application/zip: {}

  /api/report:
    get:
      operationId: report
      summary: The node-hours that failures cost, against the period before
      parameters: [*cluster, *signatures, *codes, *partitions, *users, *from, *to, *format]
      responses:
        default: *error
        "200":
          description: The report
          content:
            application/json:
              schema:
                type: object
                required: [node_hours, node_hours_lost, causes, previous]
                properties:
                  node_hours: {type: number, description: Of all jobs}
                  node_hours_lost: {type: number}
                  causes:
                    type: array
                    items:
                      type: object
                      required: [kind, jobs, node_hours_lost]
                      properties: {kind: *text, jobs: {type: integer}, node_hours_lost: {type: number}}
                  previous: {type: [object, "null"], description: "The same figures for the period before, if from was given"}
            text/html: {}
            text/csv: {}

  /api/fabric:
    get:
      operationId: getFabric
      summary: What is down or erring now, and each cluster's switches
      parameters:
        - *cluster
        - {name: job, in: query, schema: *text, description: "Marks a running job on the page's map, and filters nothing"}
      responses:
        default: *error
        "200":
          description: The fabric
          content:
            application/json:
              schema:
                type: object
                required: [faults, maps]
                properties:
                  faults:
                    type: array
                    description: What is down comes first
                    items:
                      type: object
                      properties:
                        cluster: *text
                        condition: &condition {enum: [ok, candidate, erring, down]}
                        kind: *text
                        parts: &names {type: array, items: *text}
                        since: *text
                        incident: *text
                        summary: *text
                        hurt_jobs: *names
                        running_jobs: {type: [array, "null"], items: *text, description: "Null after a cluster's first 50 faults"}
                        in_maintenance: *boolean
                  maps:
                    type: array
                    items:
                      type: object
                      properties:
                        cluster: *text
                        links: *integer
                        switches:
                          type: array
                          items: {type: object, properties: {name: *text, level: *integer, group: *text, condition: *condition, worst_link: *condition, links: *integer, nodes: *integer, jobs: *names}}
                        ports:
                          type: object
                          description: "By switch. In a large fabric, only of some that are in trouble"
                          additionalProperties: &ports
                            type: array
                            items: {type: object, properties: {port: *textOrNull, peer: *text, peer_port: *textOrNull, to_node: *boolean, condition: *condition, jobs: *names}}

  /api/switches/{name}:
    get:
      operationId: getSwitch
      summary: One switch's ports now, and its incidents, by default from the last 30 days
      parameters: [*name, *last, *from, *to, *cluster]
      responses:
        default: *error
        "200":
          description: The switch
          content:
            application/json:
              schema:
                type: object
                required: [name, cluster, condition, ports, running_jobs, maintenance, repairs, incidents]
                properties:
                  name: *text
                  cluster: *text
                  condition: *condition
                  ports: *ports
                  running_jobs: *names
                  maintenance: *windows
                  repairs: {type: array, items: *repair}
                  incidents: *incidents

  /api/links/{name}:
    get:
      operationId: getLink
      summary: One link, by either end as SWITCH:PORT or HOST:DEVICE, and its incidents, by default from the last 30 days
      parameters: [*name, *last, *from, *to, *cluster]
      responses:
        default: *error
        "200":
          description: The link
          content:
            application/json:
              schema:
                type: object
                required: [port, cluster, ends, to_node, condition, cabling, running_jobs, maintenance, repairs, incidents]
                properties:
                  port: *text
                  cluster: *text
                  ends: *names
                  to_node: *boolean
                  condition: *condition
                  cabling: {type: array, description: "What the port was cabled to, oldest first", items: {type: object, properties: {from: *textOrNull, to: *textOrNull, serial: *textOrNull}}}
                  running_jobs: *names
                  maintenance: *windows
                  repairs: {type: array, items: *repair}
                  incidents: *incidents

  /api/links:
    get:
      operationId: rankLinks
      summary: The links and switches, ranked by how often they failed
      parameters: [*cluster, *signatures, *codes, *partitions, *users, *from, *to, *format]
      responses:
        default: *error
        "200":
          description: The ranking
          content:
            application/json:
              schema:
                type: object
                required: [links, switches]
                properties:
                  links: &failedParts
                    type: array
                    items:
                      type: object
                      properties: {kind: {enum: [link, switch]}, name: *text, suspects: *names, cluster: *text, faults: *integer, jobs: *integer, candidate: *integer, chance: {type: number}, flagged: *boolean, down: *boolean, last_fault: *textOrNull, faults_before_repair: *integer, repair: {oneOf: [*repair, {type: "null"}]}}
                  switches: *failedParts
            text/html: {}
            text/csv: {}

  /api/maintenance:
    get:
      operationId: listWindows
      summary: The maintenance windows, past ones too
      parameters:
        - &formOnly {name: cluster, in: query, schema: *text, description: "Fills in the page's form, and filters nothing"}
        - {<<: *formOnly, name: hosts}
        - {<<: *formOnly, name: switches}
        - {<<: *formOnly, name: links}
        - {<<: *formOnly, name: signatures}
      responses:
        default: *error
        "200":
          description: The windows
          content:
            application/json:
              schema: {type: object, required: [windows], properties: {windows: *windows, delivery: *delivery, lag_seconds: *integerOrNull}}
    post:
      operationId: openWindow
      summary: Opens a window. It needs hosts, switches, links or signatures, and a duration or an end
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                cluster: {type: string, description: Every cluster by default}
                hosts: {type: string, description: A hostlist}
                switches: &texts {type: array, items: *text}
                links: *texts
                signatures: *texts
                author: &author {type: string, description: Required unless a proxy names the user}
                reason: *text
                start: {type: string, description: Now by default}
                end: *text
                duration: {type: string, examples: [4h]}
      responses:
        default: *error
        "201": {description: "The new window, with warnings if it is already over or names what is not known", content: {application/json: {schema: *window}}}

  /api/maintenance/{id}/end:
    post:
      operationId: endWindow
      summary: Ends a window now
      parameters: [*id]
      responses:
        default: *error
        "200": {description: The ended window, content: {application/json: {schema: *window}}}

  /api/incidents/{id}/actions:
    post:
      operationId: actOnIncident
      summary: Adds an action to an incident's trail
      parameters: [*id]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action: {enum: [acknowledge, note, correct, resolve]}
                author: *author
                text: {type: string, maxLength: 4000, description: Required for a note}
                kind: {type: string, description: "The right kind of verdict, for correct"}
                suspects: {type: array, items: *text, description: "The right suspects, for correct"}
      responses:
        default: *error
        "200": {description: The recent action that the request repeats, content: {application/json: {schema: *action}}}
        "201": {description: The new action, content: {application/json: {schema: *action}}}

  /api/repairs:
    get:
      operationId: listRepairs
      summary: The repairs, recorded or seen in the inventory, newest first
      parameters: [*cluster, {name: component, in: query, schema: *text}]
      responses:
        default: *error
        "200":
          description: The repairs
          content:
            application/json:
              schema: {type: object, required: [repairs], properties: {repairs: {type: array, items: *repair}}}
    post:
      operationId: recordRepair
      summary: Records a repair, which ends the part's open fault and its strikes
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [component]
              properties:
                component: {type: string, description: "A node, a switch, or either end of a cable"}
                author: *author
                text: {type: string, maxLength: 4000}
                time: {type: string, description: Now by default}
                cluster: {type: string, description: Required if several clusters have the part}
      responses:
        default: *error
        "200": {description: The repair that the request repeats, content: {application/json: {schema: *repair}}}
        "201": {description: The new repair, content: {application/json: {schema: *repair}}}

  /api/corrections:
    get:
      operationId: countCorrections
      summary: How often operators corrected each kind of verdict
      parameters: [*last, *from, *to, *cluster]
      responses:
        default: *error
        "200":
          description: A row for each kind
          content:
            application/json:
              schema:
                type: object
                required: [kinds]
                properties:
                  kinds:
                    type: array
                    items:
                      type: object
                      properties:
                        kind: *text
                        incidents: *integer
                        reviewed: *integer
                        corrected: *integer
                        rate: {type: number}
                        corrected_to: {type: object, additionalProperties: *integer}

  /api/analyze:
    post:
      operationId: analyze
      summary: Judges logs with the stored inventory and job records, and keeps nothing
      parameters:
        - {name: name, in: query, schema: *text, description: "The file's name, which may hold the job id"}
        - {name: job, in: query, schema: *text, description: "The job that printed the log. Its nodes' stored system logs are then used too"}
        - *cluster
      requestBody:
        required: true
        content:
          application/octet-stream: {}
          multipart/form-data:
            schema:
              type: object
              properties:
                file: {type: array, items: {contentMediaType: application/octet-stream}}
                text: *text
                job: *text
                cluster: *text
      responses:
        default: *error
        "200":
          description: The analysis
          content:
            application/json:
              schema:
                type: object
                required: [incidents, endings, lines, problems]
                properties:
                  incidents: {type: array, items: *incident}
                  endings: {type: array, items: {$ref: "#/components/schemas/Ending"}}
                  findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
                  set_aside: *texts
                  lines: {type: object, additionalProperties: *integer, description: How many lines had each outcome}
                  problems: *texts
                  cluster: *text
                  inputs: {type: array, items: {type: object, properties: {name: *text, lines: *integer}}, description: The logs that were read}

  /api/hooks:
    get:
      operationId: listHookRuns
      summary: What the drain and notify hooks did, by default in the last 24 hours, and all that is pending
      parameters: [*last, *cluster]
      responses:
        default: *error
        "200": {description: "The runs, oldest first", content: {application/json: {schema: &hookRuns {$ref: "#/components/schemas/HookRuns"}}}}

  /api/hooks/resume:
    post:
      operationId: resumeDraining
      summary: Starts draining again after it stopped at its budget
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, properties: {author: *author}}}}
      responses:
        default: *error
        "200": {description: "The drains that were withheld, which are not made up", content: {application/json: {schema: *hookRuns}}}

  /api/openapi.json:
    get:
      operationId: getDescription
      summary: This description
      responses:
        default: *error
        "200": {description: An OpenAPI 3.1 document, content: {application/json: {schema: *object}}}

  /health/live:
    get:
      operationId: getLiveness
      summary: Whether the process answers
      security: []
      responses:
        "200": &health
          description: The status
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: *text, reason: *text}}

  /health/ready:
    get:
      operationId: getReadiness
      summary: Whether the process is doing its work
      security: []
      responses: {"200": *health, "503": *health}

  /metrics:
    get:
      operationId: getMetrics
      summary: The process's metrics
      security: []
      responses:
        "200": {description: Prometheus's text format, content: {text/plain: {}}}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The value of http.token, or of http.read-token for what changes nothing

  parameters:
    last: {name: last, in: query, schema: {type: string, examples: [6h]}, description: "A period up to now, in place of from and to"}
    from: {name: from, in: query, schema: *text, description: An ISO 8601 or epoch time}
    to: {name: to, in: query, schema: *text, description: An ISO 8601 or epoch time}
    cluster: {name: cluster, in: query, schema: *text}
    job: {name: job, in: query, schema: *text}
    host: {name: host, in: query, schema: *text, description: A reporter or a suspect}
    signature: {name: signature, in: query, schema: *text, description: A rule's id or a code}
    cursor: {name: cursor, in: query, schema: *text, description: The next of the page before}

  responses:
    Error:
      description: >-
        400 for bad input, 401 or 403 without the right, 404 for what does not exist, 413 for too
        large a request, 429 while another log is analysed, and 503 if a server does not answer
      content:
        application/json:
          schema: {type: object, required: [error], properties: {error: *text}}

  schemas:
    Incident:
      type: object
      required: [id, cluster, scope, jobs, parent, state, start, end, nodes, page, signatures, verdict]
      properties:
        id: *text
        cluster: *text
        scope: {enum: [job, fabric]}
        jobs: *texts
        parent: {type: [string, "null"], description: The id of the incident that explains this one}
        state: {enum: [open, closed]}
        start: &time {type: string, format: date-time}
        end: *time
        node_count: *integer
        rank_count: *integer
        nodes: {type: string, description: The reporters as a hostlist}
        user: *textOrNull
        job_node_count: *integerOrNull
        page: {type: boolean, description: Whether it deserves on-call}
        repeats: {type: integer, description: "Of a recurrence, how many incidents it counts."}
        page_alone: {type: [boolean, "null"], description: "Of a recurrence's child, what page would be without that parent."}
        burst_rules: *texts
        down: *texts
        signatures: {type: array, items: {type: object, properties: {signature: *text, code: *textOrNull, count: *integer}}}
        verdict: {$ref: "#/components/schemas/Verdict"}
        correction: {type: object, properties: {kind: *text, suspects: *texts}, description: "The latest, if an operator made one"}
        acknowledged: {<<: *time, description: "When it first was, if it was"}
        resolved: {<<: *time, description: "When it was resolved by hand, unless it has had errors since"}
    Action:
      type: object
      required: [id, incident, action, time, author, text]
      properties:
        id: *text
        incident: {type: string, description: The id that the incident then had}
        action: {type: string, examples: [acknowledge, note, correct, resolve]}
        time: *time
        author: *text
        text: *text
        kind: *text
        suspects: *texts
    Repair:
      type: object
      required: [id, cluster, component, time, author, text]
      properties:
        id: *text
        cluster: *textOrNull
        component: *text
        time: *time
        author: *text
        text: *text
        summary: {type: string, description: "Of a failed_repair, the sentence that says so"}
        failed_again: {type: [string, "null"], description: "In the list of repairs, the id of the incident that shows that it did not hold"}
    IncidentList:
      type: object
      required: [items, total, next]
      properties: {items: {type: array, items: *incident}, total: *integer, next: *textOrNull}
    Verdict:
      type: object
      required: [kind, suspects, confidence, summary, evidence, advice]
      properties:
        kind: {type: string, examples: [node, switch, rank-died]}
        suspects: *texts
        confidence: {enum: [low, medium, high]}
        summary: *text
        evidence: &evidence {type: array, items: {$ref: "#/components/schemas/Evidence"}}
        advice: *text
    Evidence:
      type: object
      required: [role, time, message]
      properties:
        role: {type: string, examples: [cause, cascade, teardown]}
        file: *textOrNull
        line: *integerOrNull
        time: *time
        host: *textOrNull
        message: *text
    Ending:
      type: object
      description: Why a job with no incident ended
      properties: {job: *textOrNull, suspects: *texts, summary: *text, advice: *text, evidence: *evidence}
    Finding:
      type: object
      description: The lines of one rule that a job printed and ran on past
      properties:
        effect: *text
        signature: *text
        job: *textOrNull
        nodes: *text
        count: *integer
        summary: *text
        advice: *text
        file: *textOrNull
        line: *integerOrNull
        message: *text
    Impact:
      type: object
      properties:
        runs: *runs
        node_hours: &numberOrNull {type: [number, "null"]}
        switches:
          type: array
          items:
            type: object
            properties:
              name: *textOrNull
              suspect: *boolean
              nodes: {type: array, items: {type: object, properties: {name: *text, part: {enum: [silent, reporter, suspect]}}}}
    Event:
      type: object
      required: [id, time, cluster, class, signature, message]
      properties:
        id: *text
        time: *time
        cluster: *text
        class: *text
        signature: *text
        code: *textOrNull
        host: *textOrNull
        job: *textOrNull
        rank: *integerOrNull
        device: *textOrNull
        peer: *textOrNull
        count: *integer
        file: *textOrNull
        message: *text
    EventList:
      type: object
      required: [items, total, next]
      properties: {items: {type: array, items: *event}, total: *integer, next: *textOrNull}
    Activity:
      type: object
      description: A period's stored events in figures
      required: [from, to, step_seconds, total, buckets]
      properties:
        from: *time
        to: *time
        step_seconds: *integer
        total: *integer
        buckets: {type: array, items: {type: object, properties: {time: *time, class: *text, count: *integer}}}
        signatures: {type: array, items: {type: object, properties: {name: *text, count: *integer, codes: *texts}}}
        hosts: &counts {type: array, items: {type: object, properties: {name: *text, count: *integer}}}
        jobs: *counts
    Run:
      type: object
      description: One start of a job
      required: [cluster, id, start, nodes]
      properties:
        cluster: *text
        id: *text
        raw_id: *textOrNull
        name: *textOrNull
        user: *textOrNull
        account: *textOrNull
        partition: *textOrNull
        state: *textOrNull
        start: *time
        end: &timeOrNull {type: [string, "null"], format: date-time}
        nodes: {type: string, description: A hostlist}
        failed_node: *textOrNull
        scheduler: *textOrNull
    Window:
      type: object
      required: [id, hosts, switches, links, signatures, start, end, author, reason]
      properties:
        id: *text
        cluster: *textOrNull
        hosts: *text
        switches: *texts
        links: *texts
        signatures: *texts
        start: *time
        end: *time
        author: *text
        reason: *text
        warnings: {type: array, items: *text, description: Only in the answer that opens it}
    HookRuns:
      type: object
      required: [stopped, runs]
      properties:
        stopped: {type: boolean, description: Whether draining is stopped at its budget}
        runs:
          type: array
          items:
            type: object
            required: [id, hook, cluster, target, incident, time, outcome, detail]
            properties:
              id: *text
              hook: {type: string, examples: [drain, notify]}
              cluster: *text
              target: {type: string, description: The node or the job}
              user: *textOrNull
              incident: *text
              time: *time
              outcome: {type: string, examples: [done, failed, skipped, withheld]}
              ended: *timeOrNull
              detail: *text
    Rate:
      type: object
      description: Failed jobs per 1,000 node-hours, with a 95% interval
      properties:
        value: *text
        jobs: *integer
        node_hours: &number {type: number}
        failed_jobs: *integer
        rate: *numberOrNull
        low: *numberOrNull
        high: *numberOrNull
    Comparison:
      type: object
      required: [groups, ratio, conclusion, warnings]
      properties:
        by: *textOrNull
        groups: {type: array, items: &rate {$ref: "#/components/schemas/Rate"}, description: "Before, then after"}
        ratio: *numberOrNull
        ratio_low: *numberOrNull
        ratio_high: *numberOrNull
        conclusion: {enum: [lower, higher, no-clear-change, too-little-data, null]}
        node_hours_needed: *numberOrNull
        mixed: *rate
        signatures: &objects {type: array, items: *object}
        sizes: *objects
        trend_step: *text
        trend: *objects
        in_service: *objects
        notes: *objects
        from: *timeOrNull
        to: *timeOrNull
        clusters: *texts
        warnings: *texts
        left_out: *object
    Ranking:
      type: object
      required: [nodes, exclude, warnings]
      properties:
        nodes:
          type: array
          items:
            type: object
            properties:
              node: *text
              cluster: *text
              suspected: *integer
              jobs: *integer
              users: *integer
              flagged: *boolean
              node_hours: *number
              expected: *number
              chance: *number
              idle_faults: *integer
              last_suspected: *timeOrNull
              repaired: *timeOrNull
              strikes_before_repair: *integer
              repair_held: {type: [boolean, "null"]}
        exclude: {type: object, additionalProperties: *text, description: The flagged nodes of each cluster as a hostlist}
        from: *timeOrNull
        to: *timeOrNull
        clusters: *texts
        warnings: *texts
        left_out: *object
