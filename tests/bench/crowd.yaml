name: Movers and radars, spread evenly
step: 20 ms
duration: 1 h
parameters:
  movers: 100000
zones:
  - {name: area, circle: {center: [48, 10], radius: 1100 km}}
entities:
  - name: E
    side: red
    count: $movers
    within: area
    speed: {uniform: [10, 250]}
    heading: {uniform: [0, 360]}
  - name: S
    side: blue
    count: 1000
    within: area
    sensors: [{name: radar, range: 30 km, every: 1 s}]
