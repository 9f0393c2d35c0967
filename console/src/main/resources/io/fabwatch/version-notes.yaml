# What public reports say of particular versions. `compare` shows them beside a site's own figures.
- attribute: shs
  values: [2.2.0]
  note: >-
    PTLTE_NOT_FOUND was still reported on Slingshot 2.2 with libfabric 1.20, so do not expect this
    upgrade to end it. The error usually follows the death of another rank.
  source: https://github.com/ofiwg/libfabric/issues/10072
- attribute: shs
  values: [2.2.0]
  note: >-
    With this release, Frontier's libfabric went from 1.15.2.0 to 1.20.1. A container may bring its
    own libfabric, which an upgrade of the nodes does not change.
  source: https://github.com/olcf/olcf-user-docs/blob/master/systems/frontier_user_guide.rst
- attribute: shs
  values: [13.1.0, 14.0.0]
  note: >-
    One user reported that a benchmark under Open MPI 5 and libfabric 2.5.1 regressed when libcxi
    went from 13.0.0 to either of these releases.
  source: https://github.com/HewlettPackard/shs-libcxi/issues/18
- attribute: libfabric
  values: ['1.20', 1.20.1]
  note: PTLTE_NOT_FOUND was reported from MPI_Iprobe on libfabric 1.20.
  source: https://github.com/ofiwg/libfabric/issues/10072
