apis:
  trifecta:
    root: openapi/openapi.json
extends:
  - recommended-strict
rules:
  # The package names no licence.
  info-license: off
  info-license-strict: off
  # A schema that is only ever nullable is written out in place, and clients still import its name.
  no-unused-components: off
telemetry: off
