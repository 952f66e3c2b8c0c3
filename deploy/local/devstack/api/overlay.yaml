overlay: 1.0.0
info: {title: Adjustments for the local stack's client, version: "1"}
actions:
  - description: Only the named lists of values get a type of their own.
    target: $.components.schemas.*.properties..enum
    remove: true
  - description: Here null means something else than zero.
    target: $.components.schemas.*.properties['lag', 'max_per_customer']
    update: {x-go-type-skip-optional-pointer: false}
