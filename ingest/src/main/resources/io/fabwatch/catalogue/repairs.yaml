title: Repairs
source: fabric.md#how-a-fault-ends
system: true

rules:
  - id: fabwatch.repair
    class: link
    effect: harmless
    pattern: '^fabwatch-repair: (?<component>\S.*) was repaired$'
    set: {port_state: repaired}
    meaning: An operator recorded a repair, which ends the open fault of that part.
    advice: If the fault returns, it is a new incident.
    matches:
      - {text: 'fabwatch-repair: leaf7:3 was repaired', component: 'leaf7:3'}
    misses: 'the link leaf7:3 was repaired'
