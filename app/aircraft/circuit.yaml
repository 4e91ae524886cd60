name: Circuit
description: An aircraft that another process flies round the Isle of Wight, under the eye of a radar.
duration: 20 min

nodes:
  - name: pilot

attributes: {sightings: 0}

types:
  aircraft:
    domain: air
    side: blue
    speed: 120 m/s
    turn_rate: 6
    climb_rate: 10 m/s
    attributes: {corner: 0}

zones:
  - {name: Circuit, circle: {center: [50.67, -1.31], radius: 26 km}}

entities:
  - name: Tower
    domain: fixed
    side: blue
    position: [50.68, -1.11]
    sensors: [{name: radar, range: 15 km, every: 4 s}]
    rules:
      - when: detected
        do: [{add: {sightings: 1}, entity: world}]
      - when: received
        do: [{note: "= other.name .. ' reports ' .. message"}]

measures:
  sightings: world.sightings
