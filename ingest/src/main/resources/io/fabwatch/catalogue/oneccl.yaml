title: oneCCL
source: https://github.com/uxlfoundation/oneCCL/tree/master/src/atl

terms:
  oneccl-error: '\|CCL_ERROR\| +'

rules:
  - id: oneccl.completion-error
    class: transport
    pattern: '%{oneccl-error}.*?fi_cq_readerr: err: (?<code>\d+)'
    codes: errno
    meaning: libfabric completed one of oneCCL's transfers with an error.
    advice: Look for a rank that died just before. If none did, rerun with FI_LOG_LEVEL=warn, and check that FI_PROVIDER names the fast fabric.
    matches: {text: '2025:03:04-05:06:07:(311) |CCL_ERROR| atl_ofi.cpp:90 prov_ep_handle_cq_err: fi_cq_readerr: err: 113, prov_err: No route to host(113)', code: EHOSTUNREACH}
    misses: '2025:03:04-05:06:07:(311) |CCL_INFO| libfabric version: 1.22.0'

  - id: oneccl.no-transport
    class: setup
    pattern: '%{oneccl-error}.*?(?:fi_getinfo error|can.t create providers|(?:can.t|failed to) initialize ATL)'
    meaning: oneCCL found no libfabric provider that fits, or could not start its transport.
    advice: Run fi_info in the job's environment, and check FI_PROVIDER, FI_PROVIDER_PATH and CCL_ATL_TRANSPORT.
    matches: '2025:03:04-05:06:07:(311) |CCL_ERROR| atl_ofi_helper.cpp:90 atl_ofi_get_prov_list: fi_getinfo error: ret -61, providers 0'
    misses: '2025:03:04-05:06:07:(311) |CCL_WARN| value of CCL_ATL_TRANSPORT changed to be ofi (default:mpi)'

  - id: oneccl.store-timeout
    class: process
    pattern: '%{oneccl-error}.*?KVS get error: timeout'
    set: {fate: terminated}
    meaning: A rank waited in vain for another to publish its address.
    advice: Find the ranks that did not start. A very large job may only need a longer CCL_KVS_GET_TIMEOUT.
    matches: '2025:03:04-05:06:07:(311) |CCL_ERROR| pmi_resizable_simple_internal.cpp:90 kvs_get_value: KVS get error: timeout limit: 60 > 60'
    misses: '2025:03:04-05:06:07:(311) |CCL_ERROR| internal_kvs_server.hpp:66 put: read/write error: Bad file descriptor'

  - id: oneccl.store-closed
    class: transport
    effect: harmless
    generic: true
    pattern: '%{oneccl-error}internal_kvs_server\.'
    meaning: oneCCL's start-up store lost a client, as it does when the ranks exit.
    advice: Nothing is needed if the job finished. Otherwise look for the rank that ended first.
    matches: '2025:03:04-05:06:07:(311) |CCL_ERROR| internal_kvs_server.hpp:66 put: read/write error: Bad file descriptor'
    misses: '2025:03:04-05:06:07:(311) |CCL_INFO| internal_kvs_server.hpp:66 listening'

  - id: oneccl.check-failed
    class: process
    generic: true
    pattern: '%{oneccl-error}\S+ [^:]+: condition .* failed'
    set: {fate: aborted}
    meaning: A check inside oneCCL failed, and it threw an exception.
    advice: The next line gives the reason. Rerun with CCL_LOG_LEVEL=info to see the settings in use.
    matches: '2025:03:04-05:06:07:(311) |CCL_ERROR| comm.cpp:90 create: condition size > 0 failed'
    misses: '2025:03:04-05:06:07:(311) |CCL_WARN| comm.cpp:90 create: condition size > 0 failed'
