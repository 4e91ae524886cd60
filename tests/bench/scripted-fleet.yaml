name: Scripted fleet
description: A benchmark. Each second, every boat's script tries headings against a field of hazards and takes the best.
step: 1 s
duration: 2 min
parameters: {boats: 400, trials: 180}
zones: [{name: area, circle: {center: [54, 8], radius: 20 km}}]
entities:
  - name: Boat
    count: $boats
    within: area
    speed: 12 kn
    heading: {uniform: [0, 360]}
    attributes: {risk: 0}
    rules:
      - when: start
        do:
          - after: 1 s
            every: 1 s
            do:
              - lua: |
                  local lat, lon, least, best = self.lat, self.lon, math.huge, 0
                  for trial = 1, $trials do
                    local angle = 2 * math.pi * trial / $trials
                    local north, east = lat + 0.01 * math.cos(angle), lon + 0.017 * math.sin(angle)
                    local risk = math.sin(90 * north + time / 60) * math.cos(70 * east)
                    if risk < least then least, best = risk, angle end
                  end
                  self.risk = least
                  if time % 30 == 0 then self.heading = best * 180 / math.pi end
measures: {risk: 'entity("Boat-1").risk'}
