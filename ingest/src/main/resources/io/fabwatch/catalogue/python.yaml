# These lines hold a program's own words, so each rule sets "why". They are generic, and every rule that knows more comes first.
title: Python exceptions
source: https://docs.python.org/3/library/traceback.html

terms:
  # torchrun's report and Jupyter indent the line, and an exception group draws a margin, which the prefixes remove.
  python-module: '^(?:[a-zA-Z_]\w*+\.)*+'
  python-message: '(?::(?: |$)|$)'

rules:
  - id: python.ignored-exception
    class: process
    effect: harmless
    opens: python-exception
    pattern: '^Exception ignored (?:in|on|while)\b|^Error in atexit\._run_exitfuncs:|^--- Logging error ---$|^Exception in thread (?!")\S.*:$|^Error processing line \d+ of .*\.pth:$'
    set: {why: an ignored exception}
    meaning: Python reported an exception in a destructor, an exit handler, a logger or a thread, and carried on.
    advice: It did not end the process. Look for another error.
    matches:
      - text: |
          Exception ignored in: <function Pool.__del__ at 0x7f00>
          Traceback (most recent call last):
          AttributeError: 'NoneType' object has no attribute 'dumps'
        last_line: 3
        effect: harmless
    misses: 'Exception in thread "main" java.lang.IllegalStateException: closed'

  - id: python.interrupted
    class: launcher
    generic: true
    pattern: '%{python-module}(?<code>KeyboardInterrupt|SignalException|SIGTERMException)%{python-message}'
    set: {fate: terminated, why: a signal}
    meaning: A Python process was told to stop. Its traceback only shows where it was waiting.
    advice: Look for a time limit, a cancellation or a rank that failed first.
    matches:
      - {text: 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 311 got signal: 15', fate: terminated}
    misses: 'except KeyboardInterrupt:'

  - id: python.other-process-failed
    class: launcher
    generic: true
    pattern:
      - '%{python-module}(?:(?<code>ChildFailedError|CalledProcessError|ProcessRaisedException|ProcessExitedException|BrokenProcessPool'
      - '|BrokenPipeError|ConnectionResetError|Dist(?:Backend|Store|Network)Error|Rendezvous\w+Error|(?:ActorDied|RayActor|WorkerCrashed|EngineDead)Error)%{python-message}'
      - '|(?<code2>RuntimeError): (?:NCCL (?:communicator was aborted|[Ee]rror)|.{0,200}?\b(?:gloo/transport/|Connection reset by peer|Broken pipe)))'
    set: {fate: terminated, why: the failure of another process}
    meaning: A Python process reports that a child or a peer failed.
    advice: Look for what the other process printed before this.
    matches:
      - {text: 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError: ', code: ChildFailedError}
      - {text: '[rank2]: RuntimeError: NCCL communicator was aborted on rank 2.', rank: 2, fate: terminated}
    misses: 'raise ChildFailedError('

  - id: python.exception
    class: process
    generic: true
    joins: python-exception
    ends: true
    pattern:
      # Ranks that fail together write their types into one line.
      - '%{python-module}(?:[A-Z]\w{1,30}?Error(?=[A-Z]\w{1,30}Error))*+'
      - '(?<code>[A-Z]\w{0,60}(?:Error|Exception)|Exception(?=: )|StopIteration|[A-Z]\w{0,60}NotFound|TimeoutExpired)%{python-message}'
      - '|^(?:[a-z_]\w*+\.)++(?<code2>Error|(?:gai|h)?error|timeout): '
    set: {fate: failed, why: an exception}
    meaning: A program raised an exception. The code is its type.
    advice: Read the traceback above this line. Errors on the other ranks usually follow from it.
    matches:
      - {text: '[rank3]: OSError: [Errno 5] Input/output error', rank: 3, code: OSError, fate: failed}
      - {text: 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)', code: JSONDecodeError}
      - {text: 'KeyErrorKeyError: : ''lr''', code: KeyError}
      - {text: '7: AssertionError', rank: 7, code: AssertionError}
      - {text: 'socket.gaierror: [Errno -2] Name or service not known', code: gaierror}
    misses:
      - 'except ValueError:'
      - 'raise ValueError('
      - 'UserWarning: ValueError: ignored'
