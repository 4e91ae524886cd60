# yaml-language-server: $schema=../resources/scenario.schema.json
name: Crowded skies
description: >-
  Nearly a hundred thousand drones leave three launch areas in Europe, watched by a thousand radars. Zoom in until the dots
  become symbols, sort the list by speed, and open the Frame time panel to see what a frame costs.
step: $tick
duration: 2 min

parameters:
  drones: 33000 # In each area. Try 330000, with a tick of 100 ms.
  tick: 20 ms
  radars: 1000

attributes: {contacts: 0}

types:
  drone:
    domain: air
    altitude: {uniform: [300 m, 3000 m]}
    speed: {triangular: [20 m/s, 60 m/s, 240 m/s]}
    heading: {uniform: [0, 360]}

zones:
  - {name: West, circle: {center: [47.0, 2.5], radius: 380 km}}
  - {name: North, circle: {center: [52.0, 11.0], radius: 300 km}}
  - {name: East, circle: {center: [47.5, 19.0], radius: 380 km}}
  - {name: Cover, circle: {center: [48.5, 10.8], radius: 1050 km}}

entities:
  - {name: W, type: drone, side: red, count: $drones, within: West}
  - {name: N, type: drone, side: green, count: $drones, within: North}
  - {name: E, type: drone, side: yellow, count: $drones, within: East}
  - name: Radar
    side: blue
    domain: fixed
    count: $radars
    within: Cover
    sensors: [{name: radar, range: 15 km, every: 2 s}]
    rules:
      - {when: detected, do: [{add: {contacts: 1}, entity: world}]}
      - {when: lost, do: [{add: {contacts: -1}, entity: world}]}

measures:
  contacts: world.contacts
