name: A raft with a beacon
step: 1 s
duration: 40 min
parameters: {life: 30 min}
entities:
  - name: Raft
    side: neutral
    domain: sea
    position: [50.0, -4.9]
    drift: {speed: 2 kn, towards: 80}
    components:
      beacon: {reach: 3 km, life: $life}
  - {name: Lifeboat, side: blue, domain: sea, position: [50.08, -5.0], speed: 12 kn, intercept: Raft}
measures:
  charge: entity("Raft").charge
