name: A hundred thousand log lines a second
step: 20 ms
duration: 1 h
zones:
  - {name: bay, circle: {center: [50, -3], radius: 20 km}}
entities:
  - name: Buoy
    count: 2000
    within: bay
    rules:
      - when: start
        do: [{after: 20 ms, every: 20 ms, do: [{note: All is well}]}]
