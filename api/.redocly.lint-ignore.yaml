openapi.yaml:
  no-illogical-composition-keywords:
    # A bare $ref could have no description, and the validator knows this schema by its name.
    - '#/components/schemas/EffectSheetInput/anyOf'
