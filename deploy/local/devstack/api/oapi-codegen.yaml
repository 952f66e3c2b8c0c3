# Settings for the generated packages mainapi and paymentapi.
generate:
  models: true
  client: true
output-options:
  overlay: {path: overlay.yaml}
  name-normalizer: ToCamelCaseWithInitialisms
  prefer-skip-optional-pointer: true
  prefer-skip-optional-pointer-with-omitzero: true
  # Ids and dates stay text, so that a test can send a wrong one.
  type-mapping:
    integer:
      default: {type: int}
      formats:
        int32: {type: int}
        int64: {type: int64}
    string:
      formats:
        uuid: {type: string}
        date: {type: string}
  # Client.Send reads every answer, so the generated readers are left out.
  user-templates:
    client-with-responses.tmpl: "\n\n"
compatibility:
  always-prefix-enum-values: true
