apis:
  trifecta:
    root: openapi/openapi.json
extends:
  - recommended-strict
rules:
  # The package names no licence.
  info-license: off
  info-license-strict: off
telemetry: off
