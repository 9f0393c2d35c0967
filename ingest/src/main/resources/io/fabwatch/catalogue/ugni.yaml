title: uGNI, the library of Cray's Aries and Gemini NICs
source: https://github.com/ofi-cray/libfabric-cray/issues/871

rules:
  - id: ugni.exhausted
    class: resource
    generic: true
    pattern: '%{verbs-log-line}.*?(?:\b(?<code>GNI_RC_ERROR_(?:RESOURCE|NOMEM))\b|Resource error returned by GNI_)'
    meaning: An Aries or Gemini NIC ran out of descriptors or registrations.
    advice: Put fewer ranks on each node, or use huge pages.
    matches:
      - {text: 'Warning: Unable to initialize DLA, GNI_RC_ERROR_RESOURCE at line 90 in file cdm.c', code: GNI_RC_ERROR_RESOURCE}
    misses: 'case GNI_RC_ERROR_RESOURCE:'

  - id: ugni.transaction-error
    class: transport
    generic: true
    pattern: '%{verbs-log-line}.*?\b(?<code>GNI_RC_TRANSACTION_ERROR)\b'
    meaning: A transfer on an Aries or Gemini network failed.
    advice: Look for a rank or node that died just before, then for link failures.
    matches:
      - {text: 'GNI_GetCompleted returned GNI_RC_TRANSACTION_ERROR', code: GNI_RC_TRANSACTION_ERROR}
    misses: 'GNI_GetCompleted returned GNI_RC_NOT_DONE'

  - id: ugni.setup-error
    class: setup
    generic: true
    pattern:
      - '%{verbs-log-line}.*?(?:\b(?<code>GNI_RC_(?:INVALID_(?:PARAM|STATE)|PERMISSION_ERROR|ILLEGAL_OP))\b'
      - '|Error: Creating communication domain|libibgni: Initialization failed|Fatal Error: GNI_\w+: )'
    meaning: A process could not attach to the Aries or Gemini NIC, or the NIC refused a call.
    advice: Use the system's own launcher, and check how many processes share the NIC.
    matches:
      - {text: '[nid00206:07312] Error: Creating communication domain 2', host: nid00206}
      - {text: 'GNI_CdmAttach failed: GNI_RC_PERMISSION_ERROR', code: GNI_RC_PERMISSION_ERROR}
    misses:
      - 'GNI_CdmAttach returned GNI_RC_SUCCESS'
      - '} else if (rc == GNI_RC_INVALID_PARAM)'
