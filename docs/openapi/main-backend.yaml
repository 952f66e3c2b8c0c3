components:
  schemas:
    APIKey:
      additionalProperties: false
      properties:
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        last_used_at:
          description: To the minute
          format: date-time
          type:
            - string
            - "null"
        name:
          type: string
        revoked_at:
          format: date-time
          type:
            - string
            - "null"
        role:
          enum:
            - counter
            - manager
          type: string
        secret:
          description: Only in the first answer. If it is lost, revoke the key and make another
          type: string
        store_ids:
          items:
            type: string
          type: array
      required:
        - id
        - name
        - role
        - store_ids
        - created_at
        - last_used_at
        - revoked_at
      type: object
    AccountBlock:
      additionalProperties: false
      properties:
        at:
          format: date-time
          type: string
        lifted_at:
          description: Set if it was lifted or replaced
          format: date-time
          type:
            - string
            - "null"
        operator:
          type: string
        reason:
          description: Empty if the customer has been erased since
          type: string
        until:
          description: Null if it has no end
          format: date-time
          type:
            - string
            - "null"
      required:
        - reason
        - operator
        - at
        - until
        - lifted_at
      type: object
    ActedBy:
      additionalProperties: false
      properties:
        id:
          description: The account's or the key's
          format: uuid
          type: string
        kind:
          enum:
            - owner
            - member
            - api_key
          type: string
        name:
          description: Empty for the owner, and for a member whose account is erased
          type: string
      required:
        - id
        - kind
        - name
      type: object
    Activity:
      additionalProperties: false
      properties:
        available:
          description: Units, like the next two
          format: int32
          type: integer
        held:
          format: int32
          type: integer
        sold:
          format: int32
          type: integer
        to_accept:
          description: Orders that are paid
          format: int32
          type: integer
        to_hand_over:
          description: Orders that are accepted
          format: int32
          type: integer
      required:
        - to_accept
        - to_hand_over
        - available
        - held
        - sold
      type: object
    Address:
      additionalProperties: false
      properties:
        bname:
          examples:
            - 망원동
          type: string
        detail:
          type: string
        lat:
          examples:
            - 37.556
          format: double
          type: number
        lng:
          examples:
            - 126.905
          format: double
          type: number
        nearest_station:
          type: string
        postal_code:
          type: string
        sido:
          examples:
            - 서울
          type: string
        sigungu:
          examples:
            - 마포구
          type: string
        street:
          type: string
        walking_minutes:
          format: int32
          type:
            - integer
            - "null"
      required:
        - street
        - sido
        - bname
        - lat
        - lng
      type: object
    AdvertConsent:
      additionalProperties: false
      properties:
        adverts:
          type: boolean
        night:
          description: Also from 21:00 to 08:00 in Korea. It needs the other
          type: boolean
      required:
        - adverts
        - night
      type: object
    AmountPaid:
      additionalProperties: false
      properties:
        amount:
          format: int64
          minimum: 1
          type: integer
      required:
        - amount
      type: object
    AppTokens:
      additionalProperties: false
      properties:
        access_token:
          type: string
        error:
          enum:
            - invalid_request
            - invalid_client
            - invalid_grant
            - unsupported_grant_type
          type: string
        error_description:
          type: string
        expires_in:
          description: Seconds for which the access token lasts
          format: int32
          type: integer
        refresh_token:
          type: string
        restored:
          description: This sign-in has undone a withdrawal
          type: boolean
        token_type:
          enum:
            - Bearer
          type: string
      type: object
    AppleNotification:
      additionalProperties: true
      properties:
        payload:
          description: A JWT that Apple has signed
          maxLength: 16384
          type: string
      required:
        - payload
      type: object
    AuditReport:
      additionalProperties: false
      properties:
        checked:
          description: Offers, payments and payouts
          format: int32
          type: integer
        erased:
          description: Finished payments of stores that have left, which PortOne is no longer asked about
          format: int32
          type: integer
        holds:
          description: True only with no violation, no unverified payment and no store that PortOne gave no answer for
          type: boolean
        unchecked_stores:
          items:
            $ref: "#/components/schemas/UncheckedStore"
          type: array
        unknown_charges:
          description: The charges that no order knows. Each is a violation too
          items:
            $ref: "#/components/schemas/UnknownCharge"
          type: array
        unverified:
          description: Payments that PortOne could not be asked about
          format: int32
          type: integer
        unverified_payments:
          description: Their ids
          items:
            type: string
          type: array
        violations:
          items:
            $ref: "#/components/schemas/Violation"
          type: array
      required:
        - holds
        - checked
        - unverified
        - unverified_payments
        - unchecked_stores
        - erased
        - violations
        - unknown_charges
      type: object
    AuthorizationServer:
      additionalProperties: false
      properties:
        authorization_endpoint:
          type: string
        authorization_response_iss_parameter_supported:
          type: boolean
        code_challenge_methods_supported:
          items:
            type: string
          type: array
        grant_types_supported:
          items:
            type: string
          type: array
        issuer:
          type: string
        response_modes_supported:
          items:
            type: string
          type: array
        response_types_supported:
          items:
            type: string
          type: array
        scopes_supported:
          items:
            type: string
          type: array
        token_endpoint:
          type: string
        token_endpoint_auth_methods_supported:
          items:
            type: string
          type: array
      required:
        - issuer
        - authorization_endpoint
        - token_endpoint
        - scopes_supported
        - response_types_supported
        - response_modes_supported
        - grant_types_supported
        - token_endpoint_auth_methods_supported
        - code_challenge_methods_supported
        - authorization_response_iss_parameter_supported
      type: object
    BankNewsRequest:
      additionalProperties: false
      properties:
        account:
          type: string
        event:
          type: string
      required:
        - event
        - account
      type: object
    Baseline:
      additionalProperties: false
      properties:
        from:
          description: start counts what the stream still has; end skips it
          enum:
            - start
            - end
          type: string
        stream:
          enum:
            - sales
            - demand
          type: string
      required:
        - stream
        - from
      type: object
    Bill:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
      required:
        - store_id
        - store_name
        - amount
      type: object
    BlockStatus:
      additionalProperties: false
      properties:
        blocked:
          description: A blocked customer cannot order, and still collects and gets refunds
          type: boolean
        blocked_until:
          description: Null unless the account is blocked for a limited time
          format: date-time
          type:
            - string
            - "null"
      required:
        - blocked
        - blocked_until
      type: object
    Branch:
      additionalProperties: false
      properties:
        available:
          description: Units, like the next two
          format: int32
          type: integer
        business_date:
          format: date
          type:
            - string
            - "null"
        closed_by_suspension:
          type: boolean
        closed_early_at:
          format: date-time
          type:
            - string
            - "null"
        closes_at:
          format: date-time
          type:
            - string
            - "null"
        found_closed:
          description: Customers found the store closed, and an operator has refunded the day. It cannot be reopened
          type: boolean
        held:
          format: int32
          type: integer
        opens_at:
          format: date-time
          type:
            - string
            - "null"
        pickup_ends_at:
          format: date-time
          type:
            - string
            - "null"
        pickup_starts_at:
          format: date-time
          type:
            - string
            - "null"
        sold:
          format: int32
          type: integer
        status:
          enum:
            - draft
            - published
            - suspended
          type: string
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
        taking_orders:
          type: boolean
        to_accept:
          description: Orders that are paid
          format: int32
          type: integer
        to_hand_over:
          description: Orders that are accepted
          format: int32
          type: integer
      required:
        - store_id
        - store_name
        - status
        - taking_orders
        - business_date
        - opens_at
        - pickup_starts_at
        - pickup_ends_at
        - closes_at
        - closed_early_at
        - closed_by_suspension
        - found_closed
        - to_accept
        - to_hand_over
        - available
        - held
        - sold
      type: object
    BranchChange:
      additionalProperties: false
      properties:
        holidays:
          $ref: "#/components/schemas/HolidayChange"
        hours:
          description: The whole week
          items:
            $ref: "#/components/schemas/Hours"
          type: array
        products:
          $ref: "#/components/schemas/ProductCopy"
        store_ids:
          items:
            type: string
          maxItems: 2000
          type: array
      required:
        - store_ids
      type: object
    BranchSettlement:
      additionalProperties: false
      properties:
        covered:
          description: The part of refunded that the marketplace bears. The store gets it on top of net
          format: int64
          type: integer
        gross:
          format: int64
          type: integer
        meals_saved:
          description: Units that were collected, less collected ones that were refunded
          format: int32
          type: integer
        net:
          format: int64
          type: integer
        orders:
          description: Those that were sold
          format: int32
          type: integer
        owed:
          description: Refunds, earlier ones too, that customers did not have yet at the end of the day or period
          format: int64
          type: integer
        refunded:
          description: Counted when it is decided, on that day
          format: int64
          type: integer
        settled_outside:
          description: Paid back by another way than PortOne, on the day on which that was noted
          format: int64
          type: integer
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
      required:
        - store_id
        - store_name
        - gross
        - refunded
        - net
        - covered
        - orders
        - meals_saved
        - owed
        - settled_outside
      type: object
    Branches:
      additionalProperties: false
      properties:
        store_ids:
          items:
            type: string
          maxItems: 500
          minItems: 1
          type: array
      required:
        - store_ids
      type: object
    BusinessDay:
      additionalProperties: false
      properties:
        business_date:
          format: date
          type:
            - string
            - "null"
        closed_by_suspension:
          type: boolean
        closed_early_at:
          format: date-time
          type:
            - string
            - "null"
        closes_at:
          format: date-time
          type:
            - string
            - "null"
        found_closed:
          description: Customers found the store closed, and an operator has refunded the day. It cannot be reopened
          type: boolean
        opens_at:
          format: date-time
          type:
            - string
            - "null"
        pickup_ends_at:
          format: date-time
          type:
            - string
            - "null"
        pickup_starts_at:
          format: date-time
          type:
            - string
            - "null"
      required:
        - business_date
        - opens_at
        - pickup_starts_at
        - pickup_ends_at
        - closes_at
        - closed_early_at
        - closed_by_suspension
        - found_closed
      type: object
    BusinessResponse:
      additionalProperties: false
      properties:
        business_name:
          type: string
        email:
          type: string
        registration_number:
          type: string
        representative:
          type: string
        store_name:
          type: string
      required:
        - store_name
        - registration_number
        - business_name
        - representative
        - email
      type: object
    Candle:
      additionalProperties: false
      properties:
        close:
          format: int64
          type:
            - integer
            - "null"
        high:
          format: int64
          type:
            - integer
            - "null"
        low:
          format: int64
          type:
            - integer
            - "null"
        open:
          description: The four prices are null if the interval has only refunds
          format: int64
          type:
            - integer
            - "null"
        refunded_amount:
          format: int64
          type: integer
        refunded_units:
          format: int64
          type: integer
        revenue:
          format: int64
          type: integer
        start:
          format: date-time
          type: string
        units:
          format: int64
          type: integer
        verified:
          description: The interval is over, and recomputed from the sales ledger
          type: boolean
      required:
        - start
        - open
        - high
        - low
        - close
        - units
        - revenue
        - refunded_units
        - refunded_amount
        - verified
      type: object
    CaptureResponse:
      additionalProperties: false
      properties:
        order_status:
          type: string
      required:
        - order_status
      type: object
    ChainDashboard:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Branch"
          type: array
        next_cursor:
          type:
            - string
            - "null"
        total:
          $ref: "#/components/schemas/Activity"
          description: Of all the stores whose day is under way. Only the first page has it
      required:
        - items
        - next_cursor
      type: object
    ChainSettlement:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/BranchSettlement"
          type: array
        next_cursor:
          type:
            - string
            - "null"
        total:
          $ref: "#/components/schemas/PeriodTotals"
          description: Of all the stores. Only the first page has it
      required:
        - items
        - next_cursor
      type: object
    ChargeToKeep:
      additionalProperties: false
      properties:
        store_id:
          description: As the audit names it
          format: uuid
          type: string
      required:
        - store_id
      type: object
    ChargeToRefund:
      additionalProperties: false
      properties:
        amount:
          description: All that is left of the charge
          format: int64
          minimum: 1
          type: integer
        store_id:
          description: As the audit names it
          format: uuid
          type: string
      required:
        - amount
        - store_id
      type: object
    CheckoutLine:
      additionalProperties: false
      properties:
        name:
          type: string
        product_id:
          type: string
        quantity:
          format: int32
          type: integer
        tax_free:
          type: boolean
        unit_price:
          format: int64
          type: integer
      required:
        - product_id
        - name
        - quantity
        - unit_price
      type: object
    CheckoutRequest:
      additionalProperties: false
      properties:
        customer_id:
          type: string
      required:
        - customer_id
      type: object
    CheckoutResponse:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        checkout_number:
          format: int32
          type: integer
        currency:
          type: string
        expires_at:
          format: date-time
          type: string
        lines:
          items:
            $ref: "#/components/schemas/CheckoutLine"
          type: array
        order_id:
          type: string
        payment_id:
          type: string
        store_id:
          type: string
      required:
        - payment_id
        - order_id
        - store_id
        - checkout_number
        - amount
        - currency
        - expires_at
        - lines
      type: object
    Closing:
      additionalProperties: false
      properties:
        business_date:
          description: Guards against closing a later day by mistake
          type: string
        reason:
          description: Shown to the customers; up to 200 characters
          type: string
      type: object
    Commission:
      additionalProperties: false
      properties:
        basis_points:
          description: "Hundredths of a percent of the total: 0 to 10,000"
          examples:
            - 500
          format: int32
          type: integer
        fixed:
          description: "For each order: 0 to 1,000,000 KRW"
          examples:
            - 100
          format: int64
          type: integer
      required:
        - basis_points
        - fixed
      type: object
    ComparedFigures:
      additionalProperties: false
      properties:
        charges:
          format: int64
          type: integer
        payouts:
          format: int64
          type: integer
        refunds:
          format: int64
          type: integer
        transfers:
          description: Those that are dated in the month
          format: int64
          type: integer
      required:
        - charges
        - refunds
        - transfers
        - payouts
      type: object
    Complaint:
      additionalProperties: false
      properties:
        answer:
          description: The shop's. It is empty if the shop has only refunded
          type: string
        business_date:
          format: date
          type: string
        closed_at:
          format: date-time
          type:
            - string
            - "null"
        due_at:
          description: When an open one goes to the operators, or an answered one closes
          format: date-time
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        kind:
          enum:
            - store_closed
            - quality
            - missing
            - other
          type: string
        objection:
          description: Why the answer did not satisfy the customer
          type: string
        opened_at:
          format: date-time
          type: string
        order_id:
          format: uuid
          type: string
        order_number:
          type: string
        outcome:
          description: Once it is closed. An operator decides the first two
          enum:
            - upheld
            - rejected
            - resolved
          type: string
        photos:
          description: How many there are. Each is at photos/{number} below the complaint, from 1
          format: int32
          type: integer
        refunded:
          description: What the shop and the operators have refunded while it was open
          format: int64
          type: integer
        reply:
          description: The operator's, which the seller does not see
          type: string
        status:
          description: It waits for the shop, for the customer, or for an operator
          enum:
            - open
            - answered
            - escalated
            - closed
          type: string
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
        text:
          type: string
      required:
        - id
        - order_id
        - order_number
        - store_id
        - store_name
        - business_date
        - kind
        - status
        - text
        - photos
        - answer
        - objection
        - reply
        - refunded
        - opened_at
        - due_at
        - closed_at
      type: object
    ComplaintDecision:
      additionalProperties: false
      properties:
        borne_by:
          description: The store, if left out. With marketplace, the store's proceeds and the fee stay as they were
          enum:
            - store
            - marketplace
          type: string
        note:
          description: Only operators see it
          type: string
        outcome:
          description: upheld or rejected
          examples:
            - upheld
          type: string
        refund:
          $ref: "#/components/schemas/RefundScope"
          description: If left out, nothing is refunded. {} is all that remains
        reply:
          description: Up to 2,000 characters
          type: string
      required:
        - outcome
        - reply
      type: object
    ComplaintNote:
      additionalProperties: false
      properties:
        at:
          format: date-time
          type: string
        operator:
          type: string
        text:
          type: string
      required:
        - operator
        - at
        - text
      type: object
    ComplaintReply:
      additionalProperties: false
      properties:
        reply:
          description: Up to 2,000 characters
          type: string
      required:
        - reply
      type: object
    ComplaintText:
      additionalProperties: false
      properties:
        text:
          description: Up to 2,000 characters
          type: string
      type: object
    ConfirmedEmail:
      additionalProperties: false
      properties:
        email:
          type: string
        email_verified:
          type: boolean
      required:
        - email
        - email_verified
      type: object
    Consumer:
      additionalProperties: false
      properties:
        lag:
          description: Messages not yet handled; null while the broker cannot say
          format: int64
          type:
            - integer
            - "null"
        running:
          type: boolean
        topic:
          type: string
      required:
        - topic
        - running
        - lag
      type: object
    CountedStock:
      additionalProperties: false
      properties:
        business_date:
          format: date
          type: string
        items:
          description: In the order of the request
          items:
            $ref: "#/components/schemas/CountedStockItem"
          type: array
        opened:
          description: False if that business day has not begun
          type: boolean
      required:
        - business_date
        - opened
        - items
      type: object
    CountedStockItem:
      additionalProperties: false
      properties:
        available:
          format: int32
          type: integer
        held:
          format: int32
          type: integer
        outcome:
          description: Only applied has changed anything
          enum:
            - applied
            - outdated
            - retired
            - recalled
          type: string
        product_id:
          format: uuid
          type: string
        quantity:
          format: int32
          type: integer
        reserved:
          description: The counted units that go to the waiting list, and so are not available
          format: int32
          type: integer
        sku:
          type:
            - string
            - "null"
        sold:
          format: int32
          type: integer
      required:
        - sku
        - product_id
        - outcome
        - available
        - quantity
        - held
        - sold
        - reserved
      type: object
    CustomerContact:
      additionalProperties: false
      properties:
        email:
          type: string
        phone:
          type: string
      required:
        - email
        - phone
      type: object
    CustomerDetails:
      additionalProperties: false
      properties:
        email:
          type: string
        nickname:
          type: string
        phone:
          type: string
      required:
        - nickname
        - email
        - phone
      type: object
    CustomerRecord:
      additionalProperties: false
      properties:
        blocked:
          description: A blocked customer cannot order, and still collects and gets refunds
          type: boolean
        blocked_until:
          description: Null unless the account is blocked for a limited time
          format: date-time
          type:
            - string
            - "null"
        blocks:
          description: Newest first
          items:
            $ref: "#/components/schemas/AccountBlock"
          type: array
        created_at:
          format: date-time
          type: string
        email:
          type: string
        id:
          format: uuid
          type: string
        nickname:
          type: string
        phone:
          type: string
        provider:
          type: string
        withdrawn:
          type: boolean
      required:
        - blocks
        - id
        - provider
        - created_at
        - withdrawn
        - nickname
        - email
        - phone
        - blocked
        - blocked_until
      type: object
    DailyAudit:
      additionalProperties: false
      properties:
        finished_at:
          description: Null while it is under way
          format: date-time
          type:
            - string
            - "null"
        from:
          description: It covers what has changed since then, and more for a store that the one before did not find sound
          format: date-time
          type: string
        number:
          format: int64
          type: integer
        report:
          $ref: "#/components/schemas/AuditReport"
          description: Absent while it is under way
        started_at:
          format: date-time
          type: string
      required:
        - number
        - from
        - started_at
        - finished_at
      type: object
    Dashboard:
      additionalProperties: false
      properties:
        business_date:
          format: date
          type:
            - string
            - "null"
        closed_by_suspension:
          type: boolean
        closed_early_at:
          format: date-time
          type:
            - string
            - "null"
        closes_at:
          format: date-time
          type:
            - string
            - "null"
        found_closed:
          description: Customers found the store closed, and an operator has refunded the day. It cannot be reopened
          type: boolean
        offers:
          items:
            $ref: "#/components/schemas/SellerOffer"
          type: array
        open_orders:
          $ref: "#/components/schemas/ListStoreOrder"
          description: Its cursor continues in the order list with status=paid,accepted
        opens_at:
          format: date-time
          type:
            - string
            - "null"
        pickup_ends_at:
          format: date-time
          type:
            - string
            - "null"
        pickup_starts_at:
          format: date-time
          type:
            - string
            - "null"
        taking_orders:
          type: boolean
      required:
        - taking_orders
        - offers
        - open_orders
        - business_date
        - opens_at
        - pickup_starts_at
        - pickup_ends_at
        - closes_at
        - closed_early_at
        - closed_by_suspension
        - found_closed
      type: object
    DeadLetter:
      additionalProperties: false
      properties:
        attempts:
          format: int32
          type: integer
        event_id:
          type: string
        id:
          type: string
        key:
          type: string
        payload:
          description: The value as text; bytes that are not text show as U+FFFD
          type: string
        payload_base64:
          contentEncoding: base64
          description: The exact value
          type: string
        reason:
          type: string
        received_at:
          format: date-time
          type: string
        resolved_by:
          type:
            - string
            - "null"
        status:
          enum:
            - open
            - replayed
            - discarded
          type: string
        topic:
          description: Where the message came from, and where a replay goes
          type: string
      required:
        - id
        - topic
        - key
        - event_id
        - reason
        - attempts
        - payload
        - payload_base64
        - status
        - received_at
        - resolved_by
      type: object
    DecidedCharge:
      additionalProperties: false
      properties:
        charged:
          format: int64
          type: integer
        refund_total:
          description: What is to go back in all. payment-backend lists the refund until it has
          format: int64
          type: integer
        refunded:
          format: int64
          type: integer
      required:
        - charged
        - refund_total
        - refunded
      type: object
    Demand:
      additionalProperties: false
      properties:
        approximate:
          description: "Always true: no ledger stands behind these counts"
          type: boolean
        refused_orders:
          format: int64
          type: integer
        sold_out_views:
          description: The part of views at which it was sold out
          format: int64
          type: integer
        start:
          format: date-time
          type: string
        views:
          format: int64
          type: integer
      required:
        - start
        - views
        - sold_out_views
        - refused_orders
        - approximate
      type: object
    Dependency:
      additionalProperties: false
      properties:
        name:
          type: string
        problem:
          description: What is wrong with how it is set up
          type: string
        status:
          enum:
            - ok
            - down
          type: string
      required:
        - name
        - status
      type: object
    Earnings:
      additionalProperties: false
      properties:
        balance:
          description: The sum of the other three
          format: int64
          type: integer
        carried:
          description: Goes into the next statement. If negative, it is the store's bill
          format: int64
          type: integer
        in_payouts:
          description: Is in payouts that have not been paid yet
          format: int64
          type: integer
        upcoming:
          description: Has not entered a statement yet
          format: int64
          type: integer
      required:
        - balance
        - upcoming
        - carried
        - in_payouts
      type: object
    EmailProposal:
      additionalProperties: false
      properties:
        email:
          examples:
            - name@example.com
          maxLength: 320
          type: string
      required:
        - email
      type: object
    ErrorCode:
      description: Branch on this. New codes may be added
      enum:
        - account_blocked
        - account_changed
        - account_withdrawn
        - already_owner
        - already_picked_up
        - amount_changed
        - business_day_over
        - cancel_window_passed
        - charge_has_order
        - charge_refunded
        - checkpoint_exists
        - closing_in_progress
        - complaint_answered
        - complaint_closed
        - complaint_not_answered
        - complaint_open
        - complaint_window_passed
        - consent_required
        - csrf_header_missing
        - cursor_expired
        - day_not_closable
        - dead_letter_resolved
        - dependency_unavailable
        - external_id_taken
        - grace_period_over
        - headings_not_found
        - idempotency_key_reused
        - image_too_large
        - import_failed
        - import_has_errors
        - import_outdated
        - import_too_large
        - import_under_way
        - internal
        - invalid_client
        - invalid_grant
        - invalid_input
        - invalid_order_state
        - invalid_refresh_token
        - invalid_request
        - invalid_scope
        - invalid_signature
        - invalid_state
        - invitation_unusable
        - malformed_request
        - method_not_allowed
        - not_found
        - not_sold_out
        - operator_name_taken
        - orders_open
        - payment_info_missing
        - payment_reversed
        - payout_not_failed
        - precondition_failed
        - price_changed
        - product_recalled
        - product_retired
        - purchase_limit_reached
        - push_not_offered
        - quantity_below_committed
        - rate_limited
        - rating_window_passed
        - refund_amount_changed
        - refund_exceeds_order
        - refund_in_doubt
        - refund_limit_exceeded
        - refund_not_failed
        - refund_taken_over
        - request_timeout
        - route_not_found
        - seller_suspended
        - sign_in_refused
        - sku_taken
        - sold_out
        - store_closed
        - store_erased
        - store_has_orders
        - store_not_in_review
        - store_payment_unavailable
        - store_published
        - store_suspended
        - terms_outdated
        - too_large
        - too_many_api_keys
        - too_many_complaints
        - too_many_holds
        - too_many_images
        - too_many_streams
        - too_many_waiting_lists
        - too_many_webhooks
        - turn_open
        - unauthenticated
        - unreadable_file
        - unsupported_grant_type
        - unsupported_image
        - unsupported_media_type
        - unsupported_response_type
        - webhook_disabled
        - wrong_role
      type: string
    EventAmounts:
      additionalProperties: false
      properties:
        refund_total:
          description: All that is to go back to the customer
          format: int64
          type: integer
        refunded:
          description: What has gone back so far
          format: int64
          type: integer
        total:
          format: int64
          type: integer
      required:
        - total
        - refund_total
        - refunded
      type: object
    EventData:
      additionalProperties: false
      properties:
        order:
          $ref: "#/components/schemas/EventOrder"
        payout:
          $ref: "#/components/schemas/EventPayout"
        store:
          $ref: "#/components/schemas/EventStore"
      type: object
    EventLine:
      additionalProperties: false
      properties:
        name:
          type: string
        product_id:
          format: uuid
          type: string
        quantity:
          format: int32
          type: integer
        quantity_left:
          description: "What is to be handed over: the units that are not refunded, and none of a cancelled order"
          format: int32
          type: integer
        recalled:
          type: boolean
        sku:
          type:
            - string
            - "null"
      required:
        - product_id
        - sku
        - name
        - quantity
        - quantity_left
        - recalled
      type: object
    EventOrder:
      additionalProperties: false
      properties:
        amounts:
          $ref: "#/components/schemas/EventAmounts"
          description: Left out for the counter role
        id:
          format: uuid
          type: string
        lines:
          items:
            $ref: "#/components/schemas/EventLine"
          type: array
        number:
          examples:
            - 482-139-057
          type: string
        pickup_ends_at:
          format: date-time
          type: string
        pickup_starts_at:
          format: date-time
          type: string
        reason:
          description: Why the event happened
          type: string
        status:
          enum:
            - paid
            - accepted
            - completed
            - cancelled
            - no_show
          type: string
        version:
          description: Rises with each change. Webhooks can come in any order, so keep the highest
          format: int64
          type: integer
      required:
        - id
        - number
        - version
        - status
        - pickup_starts_at
        - pickup_ends_at
        - lines
      type: object
    EventPayout:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        date:
          format: date
          type: string
        id:
          description: Also the statement's
          type: string
      required:
        - id
        - date
        - amount
      type: object
    EventStore:
      additionalProperties: false
      properties:
        external_id:
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
      required:
        - id
        - external_id
      type: object
    EventType:
      description: "New types may be added: ignore those that you do not know"
      enum:
        - order.paid
        - order.accepted
        - order.completed
        - order.cancelled
        - order.no_show
        - order.recalled
        - refund.requested
        - refund.completed
        - refund.failed
        - payout.sent
        - payout.paid
        - payout.failed
        - webhook.test
      type: string
    FieldProblem:
      additionalProperties: false
      properties:
        field:
          examples:
            - lines[0].quantity
          type: string
        message:
          type: string
      required:
        - field
        - message
      type: object
    FoundCustomer:
      additionalProperties: false
      properties:
        blocked:
          description: A blocked customer cannot order, and still collects and gets refunds
          type: boolean
        blocked_until:
          description: Null unless the account is blocked for a limited time
          format: date-time
          type:
            - string
            - "null"
        created_at:
          format: date-time
          type: string
        email:
          type: string
        id:
          format: uuid
          type: string
        nickname:
          type: string
        phone:
          type: string
        provider:
          type: string
        withdrawn:
          type: boolean
      required:
        - id
        - provider
        - created_at
        - withdrawn
        - nickname
        - email
        - phone
        - blocked
        - blocked_until
      type: object
    FoundOrder:
      additionalProperties: false
      properties:
        customer_id:
          format: uuid
          type: string
        id:
          format: uuid
          type: string
        number:
          type: string
        payment_id:
          type: string
        placed_at:
          format: date-time
          type: string
        status:
          type: string
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
        total:
          format: int64
          type: integer
      required:
        - id
        - number
        - payment_id
        - status
        - total
        - placed_at
        - store_id
        - store_name
        - customer_id
      type: object
    FoundStore:
      additionalProperties: false
      properties:
        bname:
          type: string
        id:
          format: uuid
          type: string
        name:
          type: string
        registration_number:
          type: string
        status:
          enum:
            - draft
            - published
            - suspended
          type: string
      required:
        - id
        - name
        - status
        - bname
        - registration_number
      type: object
    HolidayChange:
      additionalProperties: false
      properties:
        add:
          items:
            type: string
          maxItems: 366
          type: array
        remove:
          items:
            type: string
          maxItems: 366
          type: array
        replace:
          description: An empty list clears the holidays
          items:
            type: string
          maxItems: 366
          type: array
      type: object
    Hours:
      additionalProperties: false
      properties:
        close:
          description: A time earlier than the one before it is on the next day
          examples:
            - "22:00"
          type: string
        open:
          examples:
            - "10:00"
          type: string
        pickup_end:
          examples:
            - "21:30"
          type: string
        pickup_start:
          examples:
            - "20:00"
          type: string
        weekday:
          description: mon to sun
          examples:
            - mon
          type: string
      required:
        - weekday
        - open
        - pickup_start
        - pickup_end
        - close
      type: object
    Image:
      additionalProperties: false
      properties:
        id:
          format: uuid
          type: string
        main:
          type: boolean
        thumbnail_url:
          description: At most 400 pixels a side
          type: string
        url:
          description: At most 1,600 pixels a side
          type: string
      required:
        - id
        - main
        - url
        - thumbnail_url
      type: object
    Import:
      additionalProperties: false
      properties:
        created_at:
          format: date-time
          type: string
        done:
          description: How many of the total have been written. They all show at once, at the end
          format: int32
          type: integer
        errors:
          format: int32
          type: integer
        expires_at:
          format: date-time
          type: string
        failure:
          description: The error code that made it fail
          examples:
            - import_outdated
          type: string
        id:
          format: uuid
          type: string
        products:
          $ref: "#/components/schemas/ImportTally"
          description: A row counts once for each of its stores
        status:
          description: Nothing has changed unless it is applied
          enum:
            - invalid
            - ready
            - applying
            - applied
            - failed
          type: string
        stores:
          $ref: "#/components/schemas/ImportTally"
        total:
          description: The stores and products to create or change
          format: int32
          type: integer
        warnings:
          description: The first 100 columns, sheets or products that were left out
          items:
            $ref: "#/components/schemas/ImportProblem"
          type: array
      required:
        - id
        - status
        - stores
        - products
        - errors
        - warnings
        - done
        - total
        - created_at
        - expires_at
      type: object
    ImportChange:
      additionalProperties: false
      properties:
        action:
          enum:
            - create
            - change
          type: string
        external_id:
          type: string
        fields:
          items:
            $ref: "#/components/schemas/ImportDifference"
          type: array
        kind:
          enum:
            - store
            - product
          type: string
        needs_review:
          description: The new name or registration is shown once an operator has approved it
          type: boolean
        product_id:
          format: uuid
          type:
            - string
            - "null"
        product_name:
          type: string
        row:
          format: int32
          type: integer
        sheet:
          type: string
        sku:
          type: string
        store_id:
          description: Null for a new store
          format: uuid
          type:
            - string
            - "null"
        store_name:
          type: string
      required:
        - sheet
        - row
        - kind
        - action
        - store_id
        - external_id
        - store_name
        - product_id
        - sku
        - product_name
        - needs_review
        - fields
      type: object
    ImportDifference:
      additionalProperties: false
      properties:
        field:
          examples:
            - list_price
          type: string
        new:
          type: string
        old:
          type: string
      required:
        - field
        - old
        - new
      type: object
    ImportProblem:
      additionalProperties: false
      properties:
        code:
          examples:
            - not_a_number
          type: string
        column:
          description: Empty if the file lacks the column
          examples:
            - F
          type: string
        field:
          examples:
            - list_price
          type: string
        heading:
          description: As the file has it
          type: string
        message:
          type: string
        row:
          description: As a spreadsheet numbers it, or 0
          format: int32
          type: integer
        sheet:
          description: Empty for CSV
          type: string
        value:
          description: The cell's first 100 characters
          type: string
      required:
        - sheet
        - row
        - column
        - field
        - heading
        - value
        - code
        - message
      type: object
    ImportTally:
      additionalProperties: false
      properties:
        changed:
          format: int32
          type: integer
        created:
          format: int32
          type: integer
        unchanged:
          format: int32
          type: integer
      required:
        - created
        - changed
        - unchanged
      type: object
    InsightFailure:
      additionalProperties: false
      properties:
        attempts:
          format: int32
          type: integer
        delivery:
          enum:
            - pending
            - delivered
            - exhausted
          type: string
        id:
          format: uuid
          type: string
        last_error:
          type: string
        payload:
          type: string
        position:
          type: string
        reason:
          type: string
        recorded_at:
          format: date-time
          type: string
        repair:
          enum:
            - open
            - verified
            - dismissed
          type: string
        stream:
          enum:
            - sales
            - demand
          type: string
      required:
        - id
        - stream
        - position
        - payload
        - reason
        - recorded_at
        - delivery
        - attempts
        - last_error
        - repair
      type: object
    InsightStatus:
      additionalProperties: false
      properties:
        corrections:
          description: Candles that the verifier has added, changed or removed
          format: int64
          type: integer
        streams:
          items:
            $ref: "#/components/schemas/InsightStream"
          type: array
        unverified_minutes:
          format: int64
          type: integer
      required:
        - streams
        - corrections
        - unverified_minutes
      type: object
    InsightStream:
      additionalProperties: false
      properties:
        checkpoint:
          description: Empty until the stream has a baseline
          type: string
        consuming:
          type: boolean
        damaged:
          description: Records of its log that failed their checksum
          format: int64
          type: integer
        dropped:
          description: By the collector of the process that answers, since it started
          format: int64
          type: integer
        epoch:
          description: Rises when the lease changes hands
          format: int64
          type: integer
        gaps:
          description: How often Redis had lost the checkpoint's entry
          format: int64
          type: integer
        lag:
          description: Entries after the checkpoint, counted up to 10,000; null while Redis is down
          format: int64
          type:
            - integer
            - "null"
        open_failures:
          format: int64
          type: integer
        pending:
          format: int64
          type:
            - integer
            - "null"
        stream:
          enum:
            - sales
            - demand
          type: string
      required:
        - stream
        - checkpoint
        - consuming
        - epoch
        - lag
        - pending
        - gaps
        - open_failures
        - dropped
        - damaged
      type: object
    Interest:
      additionalProperties: false
      properties:
        approximate:
          description: "Always true: no ledger stands behind these counts"
          type: boolean
        refused_orders:
          format: int64
          type: integer
        sold_out_views:
          description: The part of views at which it was sold out
          format: int64
          type: integer
        views:
          format: int64
          type: integer
      required:
        - views
        - sold_out_views
        - refused_orders
        - approximate
      type: object
    Invitation:
      additionalProperties: false
      properties:
        expires_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        invitation:
          description: Only in the first answer, like the next two. If it is lost, withdraw it and make another
          type: string
        link:
          description: Opens the seller's page, which joins
          type: string
        name:
          type: string
        qr_code:
          contentEncoding: base64
          description: The link, as a PNG
          type: string
        role:
          enum:
            - counter
            - manager
          type: string
        store_ids:
          items:
            type: string
          type: array
      required:
        - id
        - role
        - store_ids
        - name
        - expires_at
      type: object
    Item:
      additionalProperties: false
      properties:
        product_id:
          format: uuid
          type: string
        quantity:
          format: int32
          maximum: 99
          minimum: 1
          type: integer
      required:
        - product_id
        - quantity
      type: object
    Joined:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Member"
          type: array
      required:
        - items
      type: object
    Joining:
      additionalProperties: false
      properties:
        invitation:
          description: The invitation, or its link
          maxLength: 512
          type: string
        name:
          description: Yours, unless the invitation has one. Without either, it is the start of your e-mail address
          type: string
      required:
        - invitation
      type: object
    JournalEntry:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        booked_at:
          format: date-time
          type: string
        corrects:
          description: The number of the entry that this one takes back, in whole or in part
          format: int32
          type:
            - integer
            - "null"
        kind:
          enum:
            - sale
            - refund
            - unsold_charge
            - paid_back
            - settled_outside
            - settled_by_store
            - transfer
            - payout
            - payout_by_hand
            - store_payment
          type: string
        lines:
          items:
            $ref: "#/components/schemas/JournalLine"
          type: array
        number:
          description: Counts the entries of the reference
          format: int32
          type: integer
        operator:
          description: Who has recorded it by hand
          type: string
        reference:
          description: The id of a payment, a payout or a store's payment
          type: string
      required:
        - reference
        - number
        - corrects
        - kind
        - booked_at
        - amount
        - lines
      type: object
    JournalLine:
      additionalProperties: false
      properties:
        account:
          enum:
            - gateway
            - bank
            - customers
            - store
            - transfers
            - fees
            - fee_vat
            - covered_refunds
            - store_gateway
            - store_takings
          type: string
        credit:
          format: int64
          type: integer
        debit:
          format: int64
          type: integer
      required:
        - account
        - debit
        - credit
      type: object
    KindSetting:
      additionalProperties: false
      properties:
        advert:
          description: It also needs the consent to adverts
          type: boolean
        kind:
          $ref: "#/components/schemas/NoticeKind"
        mail:
          description: Null for a kind that is never mailed
          type:
            - boolean
            - "null"
        push:
          type: boolean
        required:
          description: It cannot be switched off
          type: boolean
        topic:
          description: A screen may show the kinds of a topic as one. New topics may be added
          type: string
      required:
        - kind
        - topic
        - push
        - mail
        - required
        - advert
      type: object
    KindSwitch:
      additionalProperties: false
      properties:
        kind:
          $ref: "#/components/schemas/NoticeKind"
        mail:
          type:
            - boolean
            - "null"
        push:
          type:
            - boolean
            - "null"
      required:
        - kind
      type: object
    LanguageChoice:
      additionalProperties: false
      properties:
        language:
          description: ko or en
          examples:
            - ko
          type: string
      required:
        - language
      type: object
    LapseRequest:
      additionalProperties: false
      properties:
        cause:
          type: string
        checkout_number:
          format: int32
          type: integer
        seconds_ago:
          format: int64
          type: integer
      required:
        - checkout_number
        - cause
        - seconds_ago
      type: object
    LegalAnswer:
      additionalProperties: false
      properties:
        aged_14_or_older:
          type: boolean
        privacy:
          format: int32
          minimum: 1
          type: integer
        terms:
          format: int32
          minimum: 1
          type: integer
      type: object
    LegalConsent:
      additionalProperties: false
      properties:
        given_at:
          format: date-time
          type: string
        subject:
          enum:
            - terms
            - privacy
            - age
          type: string
        version:
          description: Left out for age
          format: int32
          type: integer
      required:
        - subject
        - given_at
      type: object
    LegalDocument:
      additionalProperties: false
      properties:
        en:
          description: If it is empty, show the Korean
          type: string
        kind:
          enum:
            - terms
            - privacy
          type: string
        ko:
          type: string
        published_at:
          format: date-time
          type: string
        version:
          description: From 1, for each kind
          format: int32
          type: integer
      required:
        - ko
        - en
        - kind
        - version
        - published_at
      type: object
    LegalEdition:
      additionalProperties: false
      properties:
        kind:
          enum:
            - terms
            - privacy
          type: string
        published_at:
          format: date-time
          type: string
        version:
          description: From 1, for each kind
          format: int32
          type: integer
      required:
        - kind
        - version
        - published_at
      type: object
    LegalEditions:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/LegalEdition"
          type: array
      required:
        - items
      type: object
    LegalStanding:
      additionalProperties: false
      properties:
        age_due:
          description: Whether it has yet to confirm being 14 or older
          type: boolean
        due:
          description: While there are any, the account cannot order, join a waiting list or start to sell
          items:
            $ref: "#/components/schemas/LegalEdition"
          type: array
        given:
          description: Oldest first
          items:
            $ref: "#/components/schemas/LegalConsent"
          type: array
      required:
        - due
        - age_due
        - given
      type: object
    Links:
      additionalProperties: false
      properties:
        facebook:
          type: string
        homepage:
          type: string
        instagram:
          description: An address or an @handle
          type: string
        x:
          type: string
      type: object
    ListAPIKey:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/APIKey"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListBill:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Bill"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListCandle:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Candle"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListComplaint:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Complaint"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListDailyAudit:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/DailyAudit"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListDeadLetter:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/DeadLetter"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListDemand:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Demand"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListImportChange:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/ImportChange"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListImportProblem:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/ImportProblem"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListInsightFailure:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/InsightFailure"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListInvitation:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Invitation"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListJournalEntry:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/JournalEntry"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListLogin:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Login"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListMember:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Member"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListNotice:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Notice"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListOperator:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Operator"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListOperatorAction:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/OperatorAction"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListProduct:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Product"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListPushDevice:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/PushDevice"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListStatement:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Statement"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListStore:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Store"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListStoreOrder:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/StoreOrder"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListStorePayout:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/StorePayout"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListStorefront:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Storefront"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListString:
      additionalProperties: false
      properties:
        items:
          items:
            type: string
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListSupportComplaint:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/SupportComplaint"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListWaitingPlace:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/WaitingPlace"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListWebhook:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Webhook"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListWebhookDelivery:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/WebhookDelivery"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    Liveness:
      additionalProperties: false
      properties:
        status:
          type: string
      required:
        - status
      type: object
    Login:
      additionalProperties: false
      properties:
        browser:
          examples:
            - Safari
          type:
            - string
            - "null"
        client_id:
          description: Null unless it is an app's
          type:
            - string
            - "null"
        current:
          description: Whether this request has come from it
          type: boolean
        id:
          type: string
        last_active_at:
          description: When it last got an access token. Null if it was not recorded
          format: date-time
          type:
            - string
            - "null"
        signed_in_at:
          description: Null if it was not recorded
          format: date-time
          type:
            - string
            - "null"
        system:
          examples:
            - iPhone
          type:
            - string
            - "null"
      required:
        - id
        - current
        - client_id
        - browser
        - system
        - signed_in_at
        - last_active_at
      type: object
    LostChargeReport:
      additionalProperties: false
      properties:
        charged:
          format: int64
          type: integer
        console_refunded:
          format: int64
          type: integer
        console_tax_free:
          format: int64
          type: integer
        error_detail:
          type: string
        error_kind:
          type: string
        kept:
          type: boolean
        on_marketplace:
          type: boolean
        order_id:
          type: string
        payment_id:
          type: string
        reason:
          type: string
        refund_steps:
          items:
            $ref: "#/components/schemas/RefundStep"
          type: array
        refund_total:
          format: int64
          type: integer
        refunded:
          format: int64
          type: integer
        sequence:
          format: int64
          type: integer
        settled_outside:
          format: int64
          type: integer
        store_id:
          type: string
        taken_over:
          type: boolean
        unconfirmed:
          type: boolean
      required:
        - kept
        - charged
        - refund_total
        - reason
        - refunded
        - console_refunded
        - settled_outside
        - sequence
        - payment_id
        - order_id
        - store_id
      type: object
    Markdown:
      additionalProperties: false
      properties:
        discount_percent:
          examples:
            - 50
          format: int32
          type: integer
        minutes_before_pickup_end:
          examples:
            - 30
          format: int32
          type: integer
      required:
        - minutes_before_pickup_end
        - discount_percent
      type: object
    Me:
      additionalProperties: false
      properties:
        block:
          $ref: "#/components/schemas/BlockStatus"
          description: Only in the answer to GET /me, and while the account is blocked
        consent_due:
          description: Only while the account has yet to agree to something; see GET /me/consents
          type: boolean
        email:
          type:
            - string
            - "null"
        email_verified:
          description: Mail is sent only if this is true
          type: boolean
        erase_at:
          description: Null unless the account is withdrawn
          format: date-time
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        language:
          enum:
            - ko
            - en
          type: string
        language_chosen:
          description: False until the language has been set
          type: boolean
        pending_email:
          description: An address that waits for its confirmation link
          type:
            - string
            - "null"
        provider:
          enum:
            - google
            - kakao
            - naver
            - apple
          type: string
        role:
          enum:
            - customer
            - seller
          type: string
      required:
        - id
        - role
        - provider
        - language
        - language_chosen
        - email
        - email_verified
        - pending_email
        - erase_at
      type: object
    Member:
      additionalProperties: false
      properties:
        account_id:
          format: uuid
          type: string
        email:
          description: The account's, if it has one
          type: string
        joined_at:
          format: date-time
          type: string
        name:
          type: string
        role:
          enum:
            - counter
            - manager
          type: string
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
      required:
        - account_id
        - store_id
        - store_name
        - role
        - name
        - email
        - joined_at
      type: object
    MemberRole:
      additionalProperties: false
      properties:
        role:
          description: counter or manager
          examples:
            - manager
          type: string
      required:
        - role
      type: object
    MonthClose:
      additionalProperties: false
      properties:
        agrees:
          description: True if it is complete and has no difference
          type: boolean
        complete:
          description: False if PortOne could not be asked about everything
          type: boolean
        differences:
          description: For each subject, they add up to the journal's figure less PortOne's
          items:
            $ref: "#/components/schemas/MonthDifference"
          type: array
        final:
          description: False while the month is not over, or old orders are still getting their entries
          type: boolean
        journal:
          $ref: "#/components/schemas/ComparedFigures"
        month:
          type: string
        portone:
          $ref: "#/components/schemas/ComparedFigures"
        stores:
          description: Those that have entries in the month, or a balance
          items:
            $ref: "#/components/schemas/MonthStore"
          type: array
        totals:
          $ref: "#/components/schemas/MonthFigures"
      required:
        - stores
        - month
        - final
        - totals
        - journal
        - portone
        - differences
        - complete
        - agrees
      type: object
    MonthDifference:
      additionalProperties: false
      properties:
        amount:
          description: By how much the journal's figure is above PortOne's
          format: int64
          type: integer
        cause:
          enum:
            - across_midnight
            - refund_owed
            - refund_owed_before
            - settled_outside
            - not_booked
            - payout_failed
            - transfer_missing
            - paid_by_hand
            - store_erased
            - unverified
            - unknown
          type: string
        reference:
          description: A payment's or a payout's id. Left out if the difference stands for many
          type: string
        store_id:
          format: uuid
          type: string
        subject:
          enum:
            - charges
            - refunds
            - transfers
            - payouts
          type: string
      required:
        - subject
        - cause
        - amount
      type: object
    MonthFigures:
      additionalProperties: false
      properties:
        balance:
          description: "What the marketplace owes at the end: opening_balance + (sales - own_sales) - (refunds - own_refunds) + covered - fees - settled_outside + received - payouts"
          format: int64
          type: integer
        covered:
          description: The part of refunds that the marketplace bears
          format: int64
          type: integer
        exempt_sales:
          format: int64
          type: integer
        fee_vat:
          format: int64
          type: integer
        fees:
          description: With their VAT
          format: int64
          type: integer
        opening_balance:
          format: int64
          type: integer
        own_refunds:
          format: int64
          type: integer
        own_sales:
          description: The part of sales that went to a store's own account
          format: int64
          type: integer
        payouts:
          description: Counted when they are paid
          format: int64
          type: integer
        received:
          description: What stores have paid the marketplace
          format: int64
          type: integer
        refunds:
          description: Counted when they are decided
          format: int64
          type: integer
        sales:
          description: On either account
          format: int64
          type: integer
        settled_outside:
          description: What the marketplace has paid customers by hand for payments on a store's own account, less what the store has paid them for payments on the marketplace's
          format: int64
          type: integer
        supply_value:
          description: With vat and exempt_sales, it adds up to sales less refunds
          format: int64
          type: integer
        unsold_charges:
          description: Charges that never became a sale, and all go back
          format: int64
          type: integer
        vat:
          format: int64
          type: integer
      required:
        - sales
        - refunds
        - supply_value
        - vat
        - exempt_sales
        - fees
        - fee_vat
        - payouts
        - balance
        - opening_balance
        - own_sales
        - own_refunds
        - settled_outside
        - covered
        - received
        - unsold_charges
      type: object
    MonthStore:
      additionalProperties: false
      properties:
        balance:
          description: "What the marketplace owes at the end: opening_balance + (sales - own_sales) - (refunds - own_refunds) + covered - fees - settled_outside + received - payouts"
          format: int64
          type: integer
        covered:
          description: The part of refunds that the marketplace bears
          format: int64
          type: integer
        exempt_sales:
          format: int64
          type: integer
        fee_vat:
          format: int64
          type: integer
        fees:
          description: With their VAT
          format: int64
          type: integer
        name:
          type: string
        opening_balance:
          format: int64
          type: integer
        own_refunds:
          format: int64
          type: integer
        own_sales:
          description: The part of sales that went to a store's own account
          format: int64
          type: integer
        payouts:
          description: Counted when they are paid
          format: int64
          type: integer
        received:
          description: What stores have paid the marketplace
          format: int64
          type: integer
        refunds:
          description: Counted when they are decided
          format: int64
          type: integer
        registration_number:
          type: string
        sales:
          description: On either account
          format: int64
          type: integer
        settled_outside:
          description: What the marketplace has paid customers by hand for payments on a store's own account, less what the store has paid them for payments on the marketplace's
          format: int64
          type: integer
        store_id:
          format: uuid
          type: string
        supply_value:
          description: With vat and exempt_sales, it adds up to sales less refunds
          format: int64
          type: integer
        unsold_charges:
          description: Charges that never became a sale, and all go back
          format: int64
          type: integer
        vat:
          format: int64
          type: integer
      required:
        - store_id
        - name
        - registration_number
        - sales
        - refunds
        - supply_value
        - vat
        - exempt_sales
        - fees
        - fee_vat
        - payouts
        - balance
        - opening_balance
        - own_sales
        - own_refunds
        - settled_outside
        - covered
        - received
        - unsold_charges
      type: object
    NewAPIKey:
      additionalProperties: false
      properties:
        name:
          description: Up to 60 characters. The orders that it handles show it
          type: string
        role:
          description: counter or manager
          examples:
            - counter
          type: string
        store_ids:
          items:
            type: string
          maxItems: 2000
          type: array
      required:
        - name
        - role
        - store_ids
      type: object
    NewBlock:
      additionalProperties: false
      properties:
        reason:
          description: Up to 500 characters. Only operators see it
          type: string
        until:
          description: An instant, or a date in Korea, which is included. If left out, the block has no end
          examples:
            - "2026-04-01"
          type:
            - string
            - "null"
      required:
        - reason
      type: object
    NewComplaint:
      additionalProperties: false
      properties:
        kind:
          description: store_closed, quality, missing or other
          examples:
            - quality
          type: string
        text:
          description: Up to 2,000 characters. The seller reads it. Required with other
          type: string
      required:
        - kind
      type: object
    NewInvitation:
      additionalProperties: false
      properties:
        name:
          description: Whom it is for, in up to 60 characters. The orders that they handle show it
          type: string
        role:
          description: counter or manager
          examples:
            - counter
          type: string
        store_ids:
          description: More of your stores
          items:
            type: string
          maxItems: 2000
          type: array
      required:
        - role
      type: object
    NewLegalDocument:
      additionalProperties: false
      properties:
        en:
          description: The same in English
          type: string
        kind:
          description: terms or privacy
          examples:
            - terms
          type: string
        ko:
          description: Plain text, up to 50,000 characters
          type: string
      required:
        - kind
        - ko
      type: object
    NewOperator:
      additionalProperties: false
      properties:
        name:
          description: Up to 60 characters. The logs show it
          type: string
        role:
          description: support, finance or admin
          examples:
            - support
          type: string
      required:
        - name
        - role
      type: object
    NewOrder:
      additionalProperties: false
      properties:
        expected_total:
          description: The total that the customer saw. If it has risen, the answer is 409 price_changed
          format: int64
          minimum: 0
          type: integer
        lines:
          items:
            $ref: "#/components/schemas/Item"
          maxItems: 20
          minItems: 1
          type: array
        store_id:
          format: uuid
          type: string
      required:
        - store_id
        - lines
      type: object
    Notice:
      additionalProperties: false
      properties:
        allergens:
          description: Those that were added to the product
          items:
            type: string
          type: array
        amount:
          description: What is left of the order's total, the refund's running total, the product's price, or the commission's fixed part. It is 0 for the counter role
          format: int64
          type: integer
        at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        kind:
          $ref: "#/components/schemas/NoticeKind"
        order_id:
          format: uuid
          type: string
        order_number:
          type: string
        position:
          description: Its event id on the stream
          format: int64
          type: integer
        product_id:
          format: uuid
          type: string
        read_at:
          format: date-time
          type:
            - string
            - "null"
        reason:
          type: string
        store_id:
          description: All zeros for webhook_disabled
          format: uuid
          type: string
        text:
          type: string
        title:
          description: Plain text, in the account's language
          type: string
      required:
        - id
        - position
        - kind
        - at
        - read_at
        - title
        - text
        - store_id
        - amount
      type: object
    NoticeKind:
      description: "New kinds may be added: show their title and text"
      enum:
        - order_paid
        - order_accepted
        - pickup_started
        - order_cancelled
        - order_missed
        - refund_completed
        - refund_delayed
        - refund_settled
        - allergen_added
        - payment_unconfirmed
        - payment_not_charged
        - turn_started
        - order_received
        - store_order_cancelled
        - order_collected
        - store_order_refunded
        - store_payment_unconfirmed
        - store_secret_rejected
        - commission_changed
        - statement_issued
        - payout_failed
        - payout_account_change_requested
        - payout_account_change_failed
        - back_in_stock
        - markdown_started
        - product_recalled
        - complaint_answered
        - complaint_escalated
        - complaint_decided
        - store_complaint_opened
        - store_complaint_escalated
        - store_complaint_upheld
        - store_complaint_closed
        - store_product_recalled
        - store_found_closed
        - store_suspended
        - store_suspension_lifted
        - store_in_review
        - store_linked_to_suspension
        - store_approved
        - store_rejected
        - webhook_disabled
      type: string
    NoticeSettings:
      additionalProperties: false
      properties:
        advert_consent:
          $ref: "#/components/schemas/AdvertConsent"
        advert_consent_decided_at:
          format: date-time
          type:
            - string
            - "null"
        kinds:
          description: All that this account can be told
          items:
            $ref: "#/components/schemas/KindSetting"
          type: array
        web_push_key:
          description: The applicationServerKey that a browser subscribes with, in base64url. Null if Web Push is off
          type:
            - string
            - "null"
      required:
        - web_push_key
        - kinds
        - advert_consent
        - advert_consent_decided_at
      type: object
    NoticeSwitches:
      additionalProperties: false
      properties:
        kinds:
          items:
            $ref: "#/components/schemas/KindSwitch"
          maxItems: 200
          type: array
      required:
        - kinds
      type: object
    Offer:
      additionalProperties: false
      properties:
        allergens:
          description: Null is unknown; [] is none
          items:
            type: string
          type:
            - array
            - "null"
        available:
          format: int32
          type: integer
        category:
          examples:
            - bakery
          type: string
        description:
          description: Up to 2,000 characters
          type: string
        discount_percent:
          description: The discount in force
          format: int32
          type: integer
        image:
          $ref: "#/components/schemas/ProductImage"
          readOnly: true
        list_price:
          description: 100 to 1,000,000 KRW
          examples:
            - 9900
          format: int64
          type: integer
        max_per_customer:
          description: "Units per customer and business day: 10 if left out, and no limit if null"
          type:
            - integer
            - "null"
        name:
          description: Up to 80 characters
          type: string
        nutrition_tags:
          items:
            type: string
          type: array
        price:
          format: int64
          type: integer
        product_id:
          format: uuid
          type: string
        tax_free:
          description: Exempt from VAT. If an edit leaves it out, it stays as it is
          type: boolean
      required:
        - product_id
        - discount_percent
        - price
        - available
        - name
        - category
        - list_price
        - image
      type: object
    Operator:
      additionalProperties: false
      properties:
        added_at:
          format: date-time
          type: string
        added_by:
          type: string
        id:
          format: uuid
          type: string
        name:
          type: string
        revoked_at:
          format: date-time
          type:
            - string
            - "null"
        role:
          enum:
            - support
            - finance
            - admin
          type: string
        token:
          description: Only in the first answer to adding the operator. If it is lost, revoke them and add them again
          type: string
      required:
        - id
        - name
        - role
        - added_by
        - added_at
        - revoked_at
      type: object
    OperatorAction:
      additionalProperties: false
      properties:
        action:
          examples:
            - POST /api/ops/refunds/7KQ2MXV9RBT4NWC8ZPL3DYH6/retry
          type: string
        id:
          format: int64
          type: integer
        input:
          type: string
        operator:
          type: string
        outcome:
          description: done, an error code, or unknown if the process ended meanwhile
          type: string
        started_at:
          format: date-time
          type: string
      required:
        - id
        - started_at
        - operator
        - action
        - input
        - outcome
      type: object
    OperatorQuestion:
      additionalProperties: false
      properties:
        token_digest:
          contentEncoding: base64
          type: string
      required:
        - token_digest
      type: object
    Options:
      additionalProperties: false
      properties:
        allergens:
          items:
            type: string
          type: array
        languages:
          items:
            type: string
          type: array
        menus:
          description: Also a product's categories
          items:
            type: string
          type: array
        now:
          description: Count down to deadlines from this, since a device's clock may be wrong
          format: date-time
          type: string
        nutrition:
          items:
            type: string
          type: array
        providers:
          description: Those that one can sign in with
          items:
            type: string
          type: array
        rating_tags:
          items:
            type: string
          type: array
        store_review:
          description: Whether every new store needs a registration and an operator's approval
          type: boolean
        support_contact:
          description: Empty unless the installation has set one
          type: string
        withdrawal_grace_seconds:
          description: For so long, signing in restores a withdrawn account
          format: int64
          type: integer
      required:
        - menus
        - nutrition
        - allergens
        - rating_tags
        - languages
        - providers
        - now
        - support_contact
        - withdrawal_grace_seconds
        - store_review
      type: object
    Order:
      additionalProperties: false
      properties:
        actions:
          description: What the caller can do with the order at the time of this answer
          items:
            $ref: "#/components/schemas/OrderAction"
          type: array
        business_date:
          format: date
          type: string
        can_complain:
          type: boolean
        can_rate:
          description: Also if it has a rating, which can be changed
          type: boolean
        cancel_until:
          description: Until when the customer may cancel once the order is accepted
          format: date-time
          type:
            - string
            - "null"
        complaint_open:
          description: "While true, a no_show is not decided: do not tell the customer that they failed to come"
          type: boolean
        hold_expires_at:
          description: Null unless the order is held
          format: date-time
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        lines:
          items:
            $ref: "#/components/schemas/OrderLine"
          type: array
        no_show_policy:
          description: keep or refund, as it was when the order was placed; null if it is not known
          type:
            - string
            - "null"
        number:
          description: For people to say and to type
          examples:
            - 482-139-057
          type: string
        pay_method:
          description: card, easy_pay or other. Null before payment, and if it is not known
          examples:
            - card
          type:
            - string
            - "null"
        payment_id:
          type: string
        payment_unconfirmed:
          description: The customer has probably paid, and PortOne cannot be asked. Nothing has been refunded
          type: boolean
        pickup_code:
          description: Null before payment
          type:
            - string
            - "null"
        pickup_ends_at:
          format: date-time
          type: string
        pickup_starts_at:
          format: date-time
          type: string
        placed_at:
          format: date-time
          type: string
        receipt_url:
          description: PortOne's sales slip, if the gateway gives one. A seller gets it for as long as the profile
          type:
            - string
            - "null"
        refund:
          $ref: "#/components/schemas/OrderRefund"
        status:
          $ref: "#/components/schemas/OrderStatus"
        store_address:
          $ref: "#/components/schemas/OrderAddress"
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
        store_phone:
          description: Like the name, as it was when the order was placed; empty if it is not known
          type: string
        supply_value:
          description: What is left of the taxable lines after refunds, without VAT
          format: int64
          type: integer
        tax_free_amount:
          description: What is left of the exempt lines
          format: int64
          type: integer
        timeline:
          items:
            $ref: "#/components/schemas/OrderChange"
          type: array
        total:
          format: int64
          type: integer
        vat:
          description: An eleventh of what is left of the taxable lines, rounded once
          format: int64
          type: integer
      required:
        - pickup_code
        - can_complain
        - can_rate
        - id
        - number
        - store_id
        - store_name
        - store_phone
        - store_address
        - no_show_policy
        - business_date
        - payment_id
        - status
        - actions
        - lines
        - total
        - supply_value
        - vat
        - tax_free_amount
        - pay_method
        - receipt_url
        - placed_at
        - hold_expires_at
        - pickup_starts_at
        - pickup_ends_at
        - cancel_until
        - payment_unconfirmed
        - complaint_open
        - refund
        - timeline
      type: object
    OrderAction:
      enum:
        - pay
        - accept
        - redeem
        - cancel
        - refund
      type: string
    OrderAddress:
      additionalProperties: false
      properties:
        bname:
          examples:
            - 망원동
          type: string
        detail:
          type: string
        lat:
          examples:
            - 37.556
          format: double
          type: number
        lng:
          examples:
            - 126.905
          format: double
          type: number
        nearest_station:
          type: string
        postal_code:
          type: string
        sido:
          examples:
            - 서울
          type: string
        sigungu:
          examples:
            - 마포구
          type: string
        street:
          type: string
        walking_minutes:
          format: int32
          type:
            - integer
            - "null"
      required:
        - street
        - sido
        - bname
        - lat
        - lng
      type:
        - object
        - "null"
    OrderChange:
      additionalProperties: false
      properties:
        actor:
          enum:
            - customer
            - seller
            - operator
            - system
          type: string
        amount:
          description: The refund's total at that time. For overpayment_closed, what was overpaid
          format: int64
          type: integer
        at:
          format: date-time
          type: string
        by:
          $ref: "#/components/schemas/ActedBy"
          description: Who acted for the store, if that is known. The customer does not get it
        event:
          type: string
        note:
          description: In the words of whoever made the change
          type: string
        reason:
          type: string
      required:
        - at
        - event
        - actor
      type: object
    OrderChanges:
      additionalProperties: false
      properties:
        mark:
          type: string
        payment_ids:
          items:
            type: string
          type: array
        since:
          format: date-time
          type: string
      required:
        - since
        - payment_ids
        - mark
      type: object
    OrderLine:
      additionalProperties: false
      properties:
        allergens:
          description: As declared when the order was placed. Null is unknown, and empty is none
          items:
            type: string
          type:
            - array
            - "null"
        name:
          type: string
        product_id:
          format: uuid
          type: string
        quantity:
          format: int32
          type: integer
        quantity_left:
          description: "What is to be handed over: the units that are not refunded, and none of a cancelled order"
          format: int32
          type: integer
        recalled:
          description: The food must not be eaten. The timeline has the reason
          type: boolean
        refunded_amount:
          description: What has been refunded on the line as an amount, without units
          format: int64
          type: integer
        refunded_units:
          format: int32
          type: integer
        tax_free:
          description: As it was when the order was placed
          type: boolean
        unit_price:
          format: int64
          type: integer
      required:
        - product_id
        - name
        - quantity
        - unit_price
        - tax_free
        - refunded_units
        - refunded_amount
        - recalled
        - quantity_left
        - allergens
      type: object
    OrderPageOrder:
      additionalProperties: false
      properties:
        history_unavailable:
          description: If true, orders that ended over a week ago may be missing
          type: boolean
        items:
          items:
            $ref: "#/components/schemas/Order"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - history_unavailable
        - items
        - next_cursor
      type: object
    OrderPageRefund:
      additionalProperties: false
      properties:
        history_unavailable:
          description: If true, orders that ended over a week ago may be missing
          type: boolean
        items:
          items:
            $ref: "#/components/schemas/Refund"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - history_unavailable
        - items
        - next_cursor
      type: object
    OrderPageStoreOrder:
      additionalProperties: false
      properties:
        history_unavailable:
          description: If true, orders that ended over a week ago may be missing
          type: boolean
        items:
          items:
            $ref: "#/components/schemas/StoreOrder"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - history_unavailable
        - items
        - next_cursor
      type: object
    OrderRecord:
      additionalProperties: false
      properties:
        charged:
          format: int64
          type: integer
        console_refunded:
          format: int64
          type: integer
        customer_id:
          type: string
        error_detail:
          type: string
        error_kind:
          type: string
        reason:
          type: string
        refund_steps:
          items:
            $ref: "#/components/schemas/RefundStep"
          type: array
        refund_total:
          format: int64
          type: integer
        refunded:
          format: int64
          type: integer
        sequence:
          format: int64
          type: integer
        settled_outside:
          format: int64
          type: integer
        status:
          type: string
        taken_over:
          type: boolean
      required:
        - customer_id
        - status
        - charged
        - refund_total
        - reason
        - refunded
        - console_refunded
        - settled_outside
        - sequence
        - error_kind
        - error_detail
        - taken_over
      type: object
    OrderRefund:
      additionalProperties: false
      properties:
        amount:
          description: What is to be paid back in all
          format: int64
          type: integer
        refunded:
          description: What has been paid back so far
          format: int64
          type: integer
        settled_outside:
          description: The part of refunded that was sent another way, such as by bank transfer
          format: int64
          type: integer
        status:
          $ref: "#/components/schemas/RefundStatus"
      required:
        - status
        - amount
        - refunded
        - settled_outside
      type:
        - object
        - "null"
    OrderStatus:
      enum:
        - held
        - lapsed
        - paid
        - accepted
        - completed
        - cancelled
        - no_show
      type: string
    Outbox:
      additionalProperties: false
      properties:
        oldest_age_seconds:
          format: double
          type: number
        pending:
          format: int64
          type: integer
      required:
        - pending
        - oldest_age_seconds
      type:
        - object
        - "null"
    Outlook:
      additionalProperties: false
      properties:
        days:
          description: Up to 14, the latest first
          items:
            $ref: "#/components/schemas/OutlookDay"
          type: array
        reasoning:
          description: One sentence, in the account's language
          type: string
        suggested_quantity:
          format: int32
          type: integer
      required:
        - suggested_quantity
        - reasoning
        - days
      type: object
    OutlookDay:
      additionalProperties: false
      properties:
        business_date:
          format: date
          type: string
        demand:
          $ref: "#/components/schemas/Interest"
        minutes_to_sell_out:
          description: From opening; null unless it sold out
          format: int32
          type:
            - integer
            - "null"
        quantity:
          format: int32
          type: integer
        sell_through:
          description: From 0 to 1
          format: double
          type: number
        sold:
          format: int32
          type: integer
        unmet_demand:
          description: An estimate, in units
          format: int32
          type: integer
      required:
        - business_date
        - quantity
        - sold
        - sell_through
        - minutes_to_sell_out
        - unmet_demand
        - demand
      type: object
    Overpayment:
      additionalProperties: false
      properties:
        amount:
          description: The refund's overpaid
          format: int64
          minimum: 1
          type: integer
      required:
        - amount
      type: object
    PaidByStore:
      additionalProperties: false
      properties:
        amount:
          description: In all, so a repeat changes nothing, and a lower amount corrects a mistake
          format: int64
          minimum: 0
          type: integer
      required:
        - amount
      type: object
    PaymentCaptured:
      additionalProperties: false
      properties:
        charged:
          format: int64
          type: integer
        console_refunded:
          format: int64
          type: integer
        console_tax_free:
          format: int64
          type: integer
        currency:
          type: string
        mismatch:
          type: boolean
        on_marketplace:
          type: boolean
        order_id:
          type: string
        pay_method:
          type: string
        payment_id:
          type: string
        receipt_url:
          type: string
        refunded:
          format: int64
          type: integer
        store_id:
          type: string
      required:
        - charged
        - currency
        - refunded
        - console_refunded
        - mismatch
        - payment_id
        - order_id
        - store_id
      type: object
    PaymentReport:
      additionalProperties: false
      properties:
        charged:
          format: int64
          type: integer
        console_refunded:
          format: int64
          type: integer
        console_tax_free:
          format: int64
          type: integer
        error_detail:
          type: string
        error_kind:
          type: string
        on_marketplace:
          type: boolean
        order_id:
          type: string
        payment_id:
          type: string
        reason:
          type: string
        refund_steps:
          items:
            $ref: "#/components/schemas/RefundStep"
          type: array
        refund_total:
          format: int64
          type: integer
        refunded:
          format: int64
          type: integer
        sequence:
          format: int64
          type: integer
        settled_outside:
          format: int64
          type: integer
        store_id:
          type: string
        taken_over:
          type: boolean
        unconfirmed:
          type: boolean
      required:
        - charged
        - refund_total
        - reason
        - refunded
        - console_refunded
        - settled_outside
        - sequence
        - payment_id
        - order_id
        - store_id
      type: object
    Payout:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        date:
          description: The Monday after the statement's week
          format: date
          type: string
        id:
          description: Also the statement's, and the transfer's at PortOne
          type: string
        netted:
          description: Has been taken off the amount, for a bill of the store's
          format: int64
          type: integer
        obstacle:
          description: "Why it cannot be sent: no_payout_account, account_unverified, business_inactive, partner_not_approved or partner_service_unusable"
          type: string
        paid_at:
          format: date-time
          type:
            - string
            - "null"
        status:
          enum:
            - pending
            - held
            - netted
            - sending
            - sent
            - paid
            - withheld
            - missing
            - failed
            - paid_by_hand
          type: string
        store_id:
          description: Also the partner's at PortOne
          format: uuid
          type: string
        store_suspended:
          description: While true nothing is sent, and what has been sent is to be withheld in PortOne's console
          type: boolean
      required:
        - id
        - store_id
        - date
        - amount
        - netted
        - status
        - store_suspended
        - paid_at
      type: object
    PayoutByHand:
      additionalProperties: false
      properties:
        amount:
          format: int64
          minimum: 1
          type: integer
        force:
          description: It has been paid anyway, as before a restore. PortOne is not asked, and the payout need not be stuck
          type: boolean
      required:
        - amount
      type: object
    PeriodTotals:
      additionalProperties: false
      properties:
        covered:
          description: The part of refunded that the marketplace bears. The store gets it on top of net
          format: int64
          type: integer
        gross:
          format: int64
          type: integer
        meals_saved:
          description: Units that were collected, less collected ones that were refunded
          format: int32
          type: integer
        net:
          format: int64
          type: integer
        orders:
          description: Those that were sold
          format: int32
          type: integer
        owed:
          description: Refunds, earlier ones too, that customers did not have yet at the end of the day or period
          format: int64
          type: integer
        refunded:
          description: Counted when it is decided, on that day
          format: int64
          type: integer
        settled_outside:
          description: Paid back by another way than PortOne, on the day on which that was noted
          format: int64
          type: integer
      required:
        - gross
        - refunded
        - net
        - covered
        - orders
        - meals_saved
        - owed
        - settled_outside
      type: object
    PermissionRequest:
      additionalProperties: false
      properties:
        permission:
          type: string
        seller_id:
          type: string
        store_ids:
          items:
            type: string
          type: array
      required:
        - seller_id
        - permission
        - store_ids
      type: object
    PersonalExport:
      additionalProperties: false
      properties:
        data:
          additionalProperties:
            items: {}
            type: array
          description: A list of objects for each kind of data, such as account, orders and payments. It is empty if there is none
          type: object
        exported_at:
          format: date-time
          type: string
      required:
        - exported_at
        - data
      type: object
    Pickup:
      additionalProperties: false
      properties:
        code:
          description: In either letter case, with or without a hyphen
          maxLength: 64
          type: string
      required:
        - code
      type: object
    Problem:
      additionalProperties: false
      properties:
        about:
          description: The id of the order whose pickup code was refused
          type: string
        code:
          $ref: "#/components/schemas/ErrorCode"
        detail:
          type: string
        errors:
          items:
            $ref: "#/components/schemas/FieldProblem"
          type: array
        status:
          format: int32
          type: integer
        title:
          type: string
      required:
        - title
        - status
        - code
        - detail
      type: object
    Product:
      additionalProperties: false
      properties:
        allergens:
          description: Null is unknown; [] is none
          items:
            type: string
          type:
            - array
            - "null"
        category:
          examples:
            - bakery
          type: string
        daily_quantity:
          description: 0 to 100,000. A change applies from the next business day
          examples:
            - 8
          format: int32
          type: integer
        description:
          description: Up to 2,000 characters
          type: string
        discount_percent:
          description: 0 to 90
          examples:
            - 30
          format: int32
          type: integer
        etag:
          description: The same as the header
          readOnly: true
          type: string
        id:
          format: uuid
          readOnly: true
          type: string
        image:
          $ref: "#/components/schemas/ProductImage"
          readOnly: true
        list_price:
          description: 100 to 1,000,000 KRW
          examples:
            - 9900
          format: int64
          type: integer
        markdowns:
          description: Up to 5, each deeper than the one before
          items:
            $ref: "#/components/schemas/Markdown"
          type: array
        max_per_customer:
          description: "Units per customer and business day: 10 if left out, and no limit if null"
          type:
            - integer
            - "null"
        name:
          description: Up to 80 characters
          type: string
        nutrition_tags:
          items:
            type: string
          type: array
        retired_at:
          format: date-time
          readOnly: true
          type:
            - string
            - "null"
        sku:
          description: Your own id for it, of up to 64 characters. If an edit leaves it out, it stays as it is
          type:
            - string
            - "null"
        tax_free:
          description: Exempt from VAT. If an edit leaves it out, it stays as it is
          type: boolean
      required:
        - id
        - discount_percent
        - daily_quantity
        - retired_at
        - etag
        - name
        - category
        - list_price
        - image
      type: object
    ProductCopy:
      additionalProperties: false
      properties:
        from_store_id:
          format: uuid
          type: string
        keep_quantities:
          description: Leave each store's daily quantity of a product that it has
          type: boolean
        skus:
          description: All that are on sale, if left out
          items:
            type: string
          type: array
      required:
        - from_store_id
      type: object
    ProductImage:
      additionalProperties: false
      properties:
        id:
          format: uuid
          type: string
        main:
          type: boolean
        thumbnail_url:
          description: At most 400 pixels a side
          type: string
        url:
          description: At most 1,600 pixels a side
          type: string
      required:
        - id
        - main
        - url
        - thumbnail_url
      type:
        - object
        - "null"
    Profile:
      additionalProperties: false
      properties:
        allergens:
          items:
            type: string
          type: array
        menus:
          items:
            type: string
          type: array
        nickname:
          description: Up to 30 characters
          type: string
        nutrition:
          items:
            type: string
          type: array
        phone:
          examples:
            - 010-1234-5678
          type: string
        toppings:
          description: Up to 10, of up to 30 characters each
          items:
            type: string
          type: array
      type: object
    Publication:
      additionalProperties: false
      properties:
        code:
          description: The error code that publishing it alone would get
          examples:
            - payment_info_missing
          type: string
        detail:
          type: string
        result:
          enum:
            - published
            - in_review
            - refused
          type: string
        store_id:
          format: uuid
          type: string
      required:
        - store_id
        - result
      type: object
    Publications:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Publication"
          type: array
      required:
        - items
      type: object
    PushAddress:
      additionalProperties: false
      properties:
        endpoint:
          description: At one of the browsers' push services
          maxLength: 2048
          type: string
        expirationTime:
          description: "Not used: the push service says when a subscription has ended"
          format: double
          type:
            - number
            - "null"
        fid:
          description: An app's Firebase installation id
          maxLength: 256
          type: string
        keys:
          $ref: "#/components/schemas/PushKeys"
        token:
          description: An app's FCM registration token
          maxLength: 4096
          type: string
      type: object
    PushDevice:
      additionalProperties: false
      properties:
        id:
          format: uuid
          type: string
        kind:
          enum:
            - web_push
            - fcm
          type: string
        registered_at:
          description: The latest time
          format: date-time
          type: string
      required:
        - id
        - kind
        - registered_at
      type: object
    PushKeys:
      additionalProperties: false
      properties:
        auth:
          maxLength: 24
          type: string
        p256dh:
          maxLength: 88
          type: string
      required:
        - p256dh
        - auth
      type: object
    Rating:
      additionalProperties: false
      properties:
        offer_complaint:
          description: True with one or two stars, while the customer can complain
          readOnly: true
          type: boolean
        stars:
          format: int32
          maximum: 5
          minimum: 1
          type: integer
        tags:
          description: Any of rating_tags in /options
          items:
            type: string
          type: array
      required:
        - stars
        - offer_complaint
      type: object
    RatingMonth:
      additionalProperties: false
      properties:
        average:
          description: Rounded to a tenth; 0 without a rating
          format: double
          type: number
        count:
          format: int32
          type: integer
        month:
          examples:
            - 2026-03
          type: string
      required:
        - month
        - average
        - count
      type: object
    RatingTag:
      additionalProperties: false
      properties:
        count:
          format: int32
          type: integer
        tag:
          type: string
      required:
        - tag
        - count
      type: object
    RatingTrend:
      additionalProperties: false
      properties:
        average:
          description: Rounded to a tenth; 0 without a rating
          format: double
          type: number
        count:
          format: int32
          type: integer
        months:
          description: Those in Korea that have ratings, oldest first
          items:
            $ref: "#/components/schemas/RatingMonth"
          type: array
        shown:
          description: Whether customers see the average, which needs 5 ratings
          type: boolean
        tags:
          description: The most used first
          items:
            $ref: "#/components/schemas/RatingTag"
          type: array
      required:
        - shown
        - months
        - tags
        - average
        - count
      type: object
    Reason:
      additionalProperties: false
      properties:
        reason:
          description: Shown on the order's timeline; up to 200 characters
          type: string
      type: object
    Rebuild:
      additionalProperties: false
      properties:
        minutes:
          format: int64
          type: integer
      required:
        - minutes
      type: object
    RebuildRange:
      additionalProperties: false
      properties:
        from:
          format: date-time
          type: string
        store_id:
          description: All stores if left out
          format: uuid
          type: string
        to:
          format: date-time
          type: string
      required:
        - from
        - to
      type: object
    Recall:
      additionalProperties: false
      properties:
        business_date:
          examples:
            - "2026-03-09"
          type: string
        reason:
          description: Shown to the buyers; up to 200 characters
          type: string
      required:
        - business_date
        - reason
      type: object
    RecoverOrderRequest:
      additionalProperties: false
      properties:
        charge:
          $ref: "#/components/schemas/PaymentCaptured"
        report:
          $ref: "#/components/schemas/PaymentReport"
      required:
        - charge
        - report
      type: object
    RecoveredTransfer:
      additionalProperties: false
      properties:
        repaired:
          type: boolean
      required:
        - repaired
      type: object
    RefreshRequest:
      additionalProperties: false
      properties:
        refresh_token:
          maxLength: 200
          type: string
      type: object
    Refund:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        charged:
          format: int64
          type: integer
        error_detail:
          type: string
        error_kind:
          type: string
        id:
          description: The same as payment_id
          type: string
        order_id:
          format: uuid
          type: string
        order_number:
          type: string
        overpaid:
          description: How much more than the charge has gone back
          format: int64
          type: integer
        overpayment_closed:
          description: The part of overpaid that an operator has dealt with
          format: int64
          type: integer
        owed:
          format: int64
          type: integer
        payment_id:
          type: string
        reason:
          type: string
        reason_note:
          description: In the words of whoever asked for the refund
          type: string
        refunded:
          format: int64
          type: integer
        requested_at:
          description: When it was last raised, or retried by an operator
          format: date-time
          type: string
        settled_outside:
          format: int64
          type: integer
        status:
          $ref: "#/components/schemas/RefundStatus"
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
        taken_over:
          description: An operator has stopped its retries, to pay it by hand
          type: boolean
      required:
        - id
        - payment_id
        - order_id
        - order_number
        - store_id
        - store_name
        - status
        - reason
        - reason_note
        - charged
        - amount
        - owed
        - refunded
        - settled_outside
        - overpaid
        - overpayment_closed
        - error_kind
        - error_detail
        - taken_over
      type: object
    RefundPayers:
      additionalProperties: false
      properties:
        paid_by_marketplace:
          format: int64
          type: integer
        paid_by_store:
          format: int64
          type: integer
      required:
        - paid_by_marketplace
        - paid_by_store
      type: object
    RefundRequest:
      additionalProperties: false
      properties:
        amount:
          description: In place of lines. It moves no stock
          format: int64
          minimum: 1
          type: integer
        lines:
          items:
            $ref: "#/components/schemas/Item"
          maxItems: 20
          minItems: 1
          type: array
        product_id:
          description: The line that amount counts against. Without one, it is split between the taxable and the exempt part
          format: uuid
          type: string
        reason:
          description: Shown on the order's timeline; up to 200 characters
          type: string
      type: object
    RefundScope:
      additionalProperties: false
      properties:
        amount:
          description: In place of lines. It moves no stock
          format: int64
          minimum: 1
          type: integer
        lines:
          items:
            $ref: "#/components/schemas/Item"
          maxItems: 20
          minItems: 1
          type: array
        product_id:
          description: The line that amount counts against. Without one, it is split between the taxable and the exempt part
          format: uuid
          type: string
      type: object
    RefundSettlement:
      additionalProperties: false
      properties:
        amount:
          description: What was paid; the rest stays owed. If left out, all that is owed, provided that this has not changed since the refund first failed
          format: int64
          minimum: 1
          type: integer
        force:
          description: Record a transfer that has been made, though it is more than is owed or an amount is in doubt
          type: boolean
        note:
          description: Up to 500 characters
          type: string
      type: object
    RefundStatus:
      enum:
        - pending
        - completed
        - failed
      type: string
    RefundStep:
      additionalProperties: false
      properties:
        requested:
          format: int64
          type: integer
        tax_free:
          format: int64
          type: integer
      required:
        - requested
        - tax_free
      type: object
    Registration:
      additionalProperties: false
      properties:
        business_name:
          type: string
        mail_order_number:
          type: string
        number:
          examples:
            - 123-45-67890
          type: string
        representative:
          type: string
      type: object
    Rejection:
      additionalProperties: false
      properties:
        reason:
          description: Up to 500 characters
          type: string
      required:
        - reason
      type: object
    ReplayedDeliveries:
      additionalProperties: false
      properties:
        replayed:
          format: int32
          type: integer
      required:
        - replayed
      type: object
    Report:
      additionalProperties: false
      properties:
        breakers:
          items:
            $ref: "#/components/schemas/Status"
          type: array
        consumers:
          items:
            $ref: "#/components/schemas/Consumer"
          type: array
        dependencies:
          items:
            $ref: "#/components/schemas/Dependency"
          type: array
        outbox:
          $ref: "#/components/schemas/Outbox"
          description: Null while the database is down
        status:
          enum:
            - ok
            - degraded
            - down
          type: string
      required:
        - status
        - breakers
        - dependencies
        - outbox
        - consumers
      type: object
    RevenueWeek:
      additionalProperties: false
      properties:
        covered:
          description: The part of refunded that the marketplace bears. The store gets it on top of net
          format: int64
          type: integer
        gross:
          format: int64
          type: integer
        meals_saved:
          description: Units that were collected, less collected ones that were refunded
          format: int32
          type: integer
        net:
          format: int64
          type: integer
        orders:
          description: Those that were sold
          format: int32
          type: integer
        refunded:
          description: Counted when it is decided, on that day
          format: int64
          type: integer
        week_start:
          format: date
          type: string
      required:
        - week_start
        - gross
        - refunded
        - net
        - covered
        - orders
        - meals_saved
      type: object
    SealedRecord:
      additionalProperties: false
      properties:
        entries:
          description: Orders and complaints are as in a person's export. A contact has nickname, email and phone
          items: {}
          type: array
        kind:
          enum:
            - contact
            - orders
            - complaints
          type: string
        purge_at:
          format: date-time
          type: string
        sealed_at:
          format: date-time
          type: string
      required:
        - kind
        - sealed_at
        - purge_at
        - entries
      type: object
    SealedRecords:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/SealedRecord"
          type: array
      required:
        - items
      type: object
    SearchResults:
      additionalProperties: false
      properties:
        customers:
          items:
            $ref: "#/components/schemas/FoundCustomer"
          type: array
        history_unavailable:
          description: If true, orders that ended over a week ago may be missing
          type: boolean
        more:
          description: Some kind has more matches, which a longer text would tell apart
          type: boolean
        orders:
          items:
            $ref: "#/components/schemas/FoundOrder"
          type: array
        stores:
          items:
            $ref: "#/components/schemas/FoundStore"
          type: array
      required:
        - orders
        - customers
        - stores
        - more
        - history_unavailable
      type: object
    SecretStatusRequest:
      additionalProperties: false
      properties:
        changed_at:
          format: date-time
          type: string
        rejected:
          type: boolean
      required:
        - rejected
        - changed_at
      type: object
    SellerCancellation:
      additionalProperties: false
      properties:
        reason:
          description: Shown on the order's timeline; up to 200 characters
          type: string
        restock:
          description: Put the units back on sale; otherwise they are taken to be gone
          type: boolean
      type: object
    SellerOffer:
      additionalProperties: false
      properties:
        allergens:
          description: Null is unknown; [] is none
          items:
            type: string
          type:
            - array
            - "null"
        available:
          format: int32
          type: integer
        category:
          examples:
            - bakery
          type: string
        description:
          description: Up to 2,000 characters
          type: string
        discount_percent:
          description: The discount in force
          format: int32
          type: integer
        held:
          format: int32
          type: integer
        image:
          $ref: "#/components/schemas/ProductImage"
          readOnly: true
        list_price:
          description: 100 to 1,000,000 KRW
          examples:
            - 9900
          format: int64
          type: integer
        max_per_customer:
          description: "Units per customer and business day: 10 if left out, and no limit if null"
          type:
            - integer
            - "null"
        name:
          description: Up to 80 characters
          type: string
        nutrition_tags:
          items:
            type: string
          type: array
        price:
          format: int64
          type: integer
        product_id:
          format: uuid
          type: string
        quantity:
          format: int32
          type: integer
        recalled:
          type: boolean
        reserved:
          description: Units that are about to go to the waiting list
          format: int32
          type: integer
        retired:
          type: boolean
        sku:
          type:
            - string
            - "null"
        sold:
          format: int32
          type: integer
        tax_free:
          description: Exempt from VAT. If an edit leaves it out, it stays as it is
          type: boolean
        waiting:
          description: People on the waiting list
          format: int32
          type: integer
        wanted:
          description: Their units. It stays when the list ends
          format: int32
          type: integer
      required:
        - sku
        - quantity
        - held
        - sold
        - reserved
        - waiting
        - wanted
        - retired
        - recalled
        - product_id
        - discount_percent
        - price
        - available
        - name
        - category
        - list_price
        - image
      type: object
    Settlement:
      additionalProperties: false
      properties:
        covered:
          description: The part of refunded that the marketplace bears. The store gets it on top of net
          format: int64
          type: integer
        days:
          items:
            $ref: "#/components/schemas/SettlementDay"
          type: array
        gross:
          format: int64
          type: integer
        meals_saved:
          description: Units that were collected, less collected ones that were refunded
          format: int32
          type: integer
        net:
          format: int64
          type: integer
        orders:
          description: Those that were sold
          format: int32
          type: integer
        owed:
          description: Refunds, earlier ones too, that customers did not have yet at the end of the day or period
          format: int64
          type: integer
        refunded:
          description: Counted when it is decided, on that day
          format: int64
          type: integer
        settled_outside:
          description: Paid back by another way than PortOne, on the day on which that was noted
          format: int64
          type: integer
      required:
        - days
        - gross
        - refunded
        - net
        - covered
        - orders
        - meals_saved
        - owed
        - settled_outside
      type: object
    SettlementDay:
      additionalProperties: false
      properties:
        business_date:
          format: date
          type: string
        covered:
          description: The part of refunded that the marketplace bears. The store gets it on top of net
          format: int64
          type: integer
        gross:
          format: int64
          type: integer
        meals_saved:
          description: Units that were collected, less collected ones that were refunded
          format: int32
          type: integer
        net:
          format: int64
          type: integer
        orders:
          description: Those that were sold
          format: int32
          type: integer
        owed:
          description: Refunds, earlier ones too, that customers did not have yet at the end of the day or period
          format: int64
          type: integer
        refunded:
          description: Counted when it is decided, on that day
          format: int64
          type: integer
        settled_outside:
          description: Paid back by another way than PortOne, on the day on which that was noted
          format: int64
          type: integer
      required:
        - business_date
        - gross
        - refunded
        - net
        - covered
        - orders
        - meals_saved
        - owed
        - settled_outside
      type: object
    SignedInOperator:
      additionalProperties: false
      properties:
        name:
          type: string
        permissions:
          description: Left out for an administrator, who has all
          items:
            type: string
          type: array
        role:
          enum:
            - support
            - finance
            - admin
          type: string
      required:
        - name
        - role
      type: object
    Statement:
      additionalProperties: false
      properties:
        carried_in:
          description: The bill that was still open, as a negative amount
          format: int64
          type: integer
        covered:
          description: The part of refunds that the marketplace bears
          format: int64
          type: integer
        fee:
          description: With its VAT, and less what refunds have given back
          format: int64
          type: integer
        fee_vat:
          format: int64
          type: integer
        from:
          format: date
          type: string
        id:
          type: string
        own_refunds:
          description: The part of refunds that was on the store's own account
          format: int64
          type: integer
        own_sales:
          description: The part of sales that went to the store's own account
          format: int64
          type: integer
        payable:
          description: (sales - own_sales) - (refunds - own_refunds) + covered - fee - settled_outside + carried_in. If negative, it is a bill
          format: int64
          type: integer
        payout:
          $ref: "#/components/schemas/Payout"
          description: Left out if there is nothing to pay
        refunds:
          format: int64
          type: integer
        sales:
          description: Of the orders that had ended three days before some moment in the week, on either account
          format: int64
          type: integer
        settled_outside:
          description: What the marketplace has paid customers by hand for payments on the store's own account, less what the store has paid them for payments on the marketplace's
          format: int64
          type: integer
        status:
          enum:
            - pending
            - held
            - sent
            - paid
            - failed
            - due
            - carried
            - settled
          type: string
        to:
          format: date
          type: string
      required:
        - id
        - from
        - to
        - sales
        - refunds
        - own_sales
        - own_refunds
        - fee
        - fee_vat
        - settled_outside
        - covered
        - carried_in
        - payable
        - status
      type: object
    Status:
      additionalProperties: false
      properties:
        name:
          type: string
        state:
          enum:
            - CLOSED
            - OPEN
            - HALF_OPEN
          type: string
      required:
        - name
        - state
      type: object
    StockAdjustment:
      additionalProperties: false
      properties:
        delta:
          format: int32
          maximum: 100000
          minimum: -100000
          type: integer
      required:
        - delta
      type: object
    StockCount:
      additionalProperties: false
      properties:
        as_of:
          description: When it was counted; now, if left out. What has sold since is taken off, and a newer count is not undone
          format: date-time
          type: string
        business_date:
          description: The day that is meant, such as 2026-03-09. Without it, a count from the 2 hours after closing is of the day that has ended
          type: string
        items:
          items:
            $ref: "#/components/schemas/StockCountItem"
          maxItems: 1000
          type: array
      required:
        - items
      type: object
    StockCountItem:
      additionalProperties: false
      properties:
        as_of:
          description: In place of the message's
          format: date-time
          type: string
        available:
          description: Without the units that are held or sold, which always stay
          format: int32
          type: integer
        product_id:
          format: uuid
          type: string
        sku:
          type: string
      required:
        - available
      type: object
    Store:
      additionalProperties: false
      properties:
        address:
          $ref: "#/components/schemas/Address"
        auto_accept:
          type: boolean
        etag:
          description: The same as the header
          readOnly: true
          type: string
        external_id:
          description: Your own id for it, of up to 64 characters. If an edit leaves it out, it stays as it is
          type:
            - string
            - "null"
        holidays:
          description: Up to 366 dates on which no business day opens
          items:
            type: string
          type: array
        hours:
          description: The open weekdays. A change applies from the next business day
          items:
            $ref: "#/components/schemas/Hours"
          type: array
        id:
          format: uuid
          readOnly: true
          type: string
        images:
          description: The main one first
          items:
            $ref: "#/components/schemas/Image"
          readOnly: true
          type: array
        introduction:
          description: Up to 2,000 characters
          type: string
        links:
          $ref: "#/components/schemas/Links"
        name:
          description: Up to 80 characters
          type: string
        next_opens_at:
          format: date-time
          readOnly: true
          type:
            - string
            - "null"
        no_show_policy:
          description: keep (the default) or refund
          type: string
        permissions:
          description: What that role may do
          items:
            type: string
          readOnly: true
          type: array
        phone:
          examples:
            - 02-555-0100
          type: string
        registration:
          $ref: "#/components/schemas/Registration"
        review:
          $ref: "#/components/schemas/StoreReview"
          description: The latest, if the store has had one
          readOnly: true
        role:
          description: Yours at this store. It is there when stores are read or listed
          enum:
            - owner
            - manager
            - counter
          readOnly: true
          type: string
        secret_rejected:
          description: While PortOne rejects the store's secret, it takes no orders
          readOnly: true
          type: boolean
        status:
          enum:
            - draft
            - published
            - suspended
          readOnly: true
          type: string
        suspension_reason:
          readOnly: true
          type: string
        time_zone:
          examples:
            - Asia/Seoul
          type: string
      required:
        - status
        - next_opens_at
        - secret_rejected
        - etag
        - id
        - name
        - phone
        - address
        - hours
        - images
      type: object
    StoreCommission:
      additionalProperties: false
      properties:
        basis_points:
          description: "Hundredths of a percent of the total: 0 to 10,000"
          examples:
            - 500
          format: int32
          type: integer
        fixed:
          description: "For each order: 0 to 1,000,000 KRW"
          examples:
            - 100
          format: int64
          type: integer
        overridden:
          description: False if it is the usual one
          readOnly: true
          type: boolean
      required:
        - overridden
        - basis_points
        - fixed
      type: object
    StoreEvent:
      additionalProperties: false
      properties:
        data:
          $ref: "#/components/schemas/EventData"
        id:
          description: The webhook-id of its webhooks
          format: uuid
          type: string
        timestamp:
          description: When it happened
          format: date-time
          type: string
        type:
          $ref: "#/components/schemas/EventType"
      required:
        - id
        - type
        - timestamp
        - data
      type: object
    StoreEvents:
      additionalProperties: false
      properties:
        has_more:
          description: Whether to ask again at once
          type: boolean
        items:
          items:
            $ref: "#/components/schemas/StoreEvent"
          type: array
        next_cursor:
          description: Keep it, also from an empty page, and send it as after
          type: string
      required:
        - items
        - next_cursor
        - has_more
      type: object
    StoreIdentity:
      additionalProperties: false
      properties:
        name:
          type: string
        registration:
          $ref: "#/components/schemas/Registration"
      required:
        - name
        - registration
      type: object
    StoreOrder:
      additionalProperties: false
      properties:
        actions:
          description: What the caller can do with the order at the time of this answer
          items:
            $ref: "#/components/schemas/OrderAction"
          type: array
        amounts_hidden:
          description: For the counter role. Every amount and price is then 0, and refund is null
          type: boolean
        business_date:
          format: date
          type: string
        cancel_until:
          description: Until when the customer may cancel once the order is accepted
          format: date-time
          type:
            - string
            - "null"
        complaint_open:
          description: "While true, a no_show is not decided: do not tell the customer that they failed to come"
          type: boolean
        customer:
          $ref: "#/components/schemas/Profile"
          description: Left out if the customer has no profile or has withdrawn. A seller gets it only from payment until a day after the order ends
        customer_id:
          format: uuid
          type: string
        fee:
          description: The marketplace's commission on the total, VAT included. It is fixed when the order is placed
          format: int64
          type: integer
        fee_kept:
          description: "What the marketplace has earned of it: none before payment, and less after each refund"
          format: int64
          type: integer
        fee_vat:
          description: The VAT within fee_kept
          format: int64
          type: integer
        hold_expires_at:
          description: Null unless the order is held
          format: date-time
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        lines:
          items:
            $ref: "#/components/schemas/OrderLine"
          type: array
        no_show_policy:
          description: keep or refund, as it was when the order was placed; null if it is not known
          type:
            - string
            - "null"
        number:
          description: For people to say and to type
          examples:
            - 482-139-057
          type: string
        on_marketplace:
          description: Whether it was paid on the marketplace's PortOne account, and not on the store's own
          type: boolean
        pay_method:
          description: card, easy_pay or other. Null before payment, and if it is not known
          examples:
            - card
          type:
            - string
            - "null"
        payment_id:
          type: string
        payment_unconfirmed:
          description: The customer has probably paid, and PortOne cannot be asked. Nothing has been refunded
          type: boolean
        pickup_ends_at:
          format: date-time
          type: string
        pickup_starts_at:
          format: date-time
          type: string
        placed_at:
          format: date-time
          type: string
        receipt_url:
          description: PortOne's sales slip, if the gateway gives one. A seller gets it for as long as the profile
          type:
            - string
            - "null"
        refund:
          $ref: "#/components/schemas/OrderRefund"
        refund_covered:
          description: The part of the refund that the marketplace bears
          format: int64
          type: integer
        status:
          $ref: "#/components/schemas/OrderStatus"
        store_address:
          $ref: "#/components/schemas/OrderAddress"
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
        store_phone:
          description: Like the name, as it was when the order was placed; empty if it is not known
          type: string
        supply_value:
          description: What is left of the taxable lines after refunds, without VAT
          format: int64
          type: integer
        tax_free_amount:
          description: What is left of the exempt lines
          format: int64
          type: integer
        timeline:
          items:
            $ref: "#/components/schemas/OrderChange"
          type: array
        total:
          format: int64
          type: integer
        vat:
          description: An eleventh of what is left of the taxable lines, rounded once
          format: int64
          type: integer
      required:
        - fee
        - fee_kept
        - fee_vat
        - refund_covered
        - on_marketplace
        - customer_id
        - id
        - number
        - store_id
        - store_name
        - store_phone
        - store_address
        - no_show_policy
        - business_date
        - payment_id
        - status
        - actions
        - lines
        - total
        - supply_value
        - vat
        - tax_free_amount
        - pay_method
        - receipt_url
        - placed_at
        - hold_expires_at
        - pickup_starts_at
        - pickup_ends_at
        - cancel_until
        - payment_unconfirmed
        - complaint_open
        - refund
        - timeline
      type: object
    StoreOwnerResponse:
      additionalProperties: false
      properties:
        seller_id:
          type: string
        store_id:
          type: string
      required:
        - store_id
        - seller_id
      type: object
    StorePayment:
      additionalProperties: false
      properties:
        amount:
          description: Negative if it has been taken back
          format: int64
          type: integer
        bill:
          description: What the store owes after it
          format: int64
          type: integer
        id:
          description: The reference of its entries in the journal
          format: uuid
          type: string
      required:
        - id
        - amount
        - bill
      type: object
    StorePayout:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        date:
          description: The Monday after the statement's week
          format: date
          type: string
        id:
          description: Also the statement's, and the transfer's at PortOne
          type: string
        netted:
          description: Has been taken off the amount, for a bill of the store's
          format: int64
          type: integer
        obstacle:
          description: "Why it cannot be sent: no_payout_account, account_unverified, business_inactive, partner_not_approved or partner_service_unusable"
          type: string
        paid_at:
          format: date-time
          type:
            - string
            - "null"
        status:
          enum:
            - pending
            - held
            - netted
            - sending
            - sent
            - paid
            - withheld
            - missing
            - failed
            - paid_by_hand
          type: string
        store_id:
          description: Also the partner's at PortOne
          format: uuid
          type: string
        store_name:
          type: string
        store_suspended:
          description: While true nothing is sent, and what has been sent is to be withheld in PortOne's console
          type: boolean
      required:
        - store_name
        - id
        - store_id
        - date
        - amount
        - netted
        - status
        - store_suspended
        - paid_at
      type: object
    StoreQuality:
      additionalProperties: false
      properties:
        complaints:
          description: The orders that got one
          format: int32
          type: integer
        name:
          type: string
        orders:
          format: int32
          type: integer
        rating:
          $ref: "#/components/schemas/StoreRating"
        status:
          enum:
            - draft
            - published
            - suspended
          type: string
        store_id:
          format: uuid
          type: string
      required:
        - store_id
        - name
        - status
        - rating
        - orders
        - complaints
      type: object
    StoreRating:
      additionalProperties: false
      properties:
        average:
          description: From 1 to 5, rounded to a tenth
          format: double
          type: number
        count:
          format: int32
          type: integer
      required:
        - average
        - count
      type:
        - object
        - "null"
    StoreReview:
      additionalProperties: false
      properties:
        cause:
          description: The last three name what the store has in common with a suspended one
          enum:
            - new_store
            - changed_identity
            - shared_registration
            - shared_bank_account
            - shared_payment_account
          type: string
        on_show:
          $ref: "#/components/schemas/StoreIdentity"
          description: What customers see while a change is pending
        reason:
          description: Why it was rejected
          type: string
        requested_at:
          format: date-time
          type: string
        status:
          enum:
            - pending
            - approved
            - rejected
            - withdrawn
          type: string
      required:
        - status
        - cause
        - requested_at
      type: object
    Storefront:
      additionalProperties: false
      properties:
        address:
          $ref: "#/components/schemas/Address"
        auto_accept:
          type: boolean
        business_date:
          format: date
          type:
            - string
            - "null"
        closed_by_suspension:
          type: boolean
        closed_early_at:
          format: date-time
          type:
            - string
            - "null"
        closes_at:
          format: date-time
          type:
            - string
            - "null"
        distance_m:
          description: Null unless the search was by distance
          format: int32
          type:
            - integer
            - "null"
        found_closed:
          description: Customers found the store closed, and an operator has refunded the day. It cannot be reopened
          type: boolean
        holidays:
          description: Up to 366 dates on which no business day opens
          items:
            type: string
          type: array
        hours:
          description: The open weekdays. A change applies from the next business day
          items:
            $ref: "#/components/schemas/Hours"
          type: array
        id:
          format: uuid
          readOnly: true
          type: string
        images:
          description: The main one first
          items:
            $ref: "#/components/schemas/Image"
          readOnly: true
          type: array
        introduction:
          description: Up to 2,000 characters
          type: string
        links:
          $ref: "#/components/schemas/Links"
        matching_product_ids:
          description: The offers that meet a search's words and food filters; null if it has none. Any other offer may have an excluded allergen
          items:
            type: string
          type:
            - array
            - "null"
        name:
          description: Up to 80 characters
          type: string
        next_opens_at:
          format: date-time
          type:
            - string
            - "null"
        no_show_policy:
          description: keep (the default) or refund
          type: string
        offers:
          description: Empty outside the store's hours
          items:
            $ref: "#/components/schemas/Offer"
          type: array
        opens_at:
          format: date-time
          type:
            - string
            - "null"
        phone:
          examples:
            - 02-555-0100
          type: string
        pickup_ends_at:
          format: date-time
          type:
            - string
            - "null"
        pickup_starts_at:
          format: date-time
          type:
            - string
            - "null"
        rating:
          $ref: "#/components/schemas/StoreRating"
        registration:
          $ref: "#/components/schemas/Registration"
        taking_orders:
          type: boolean
        time_zone:
          examples:
            - Asia/Seoul
          type: string
      required:
        - taking_orders
        - rating
        - next_opens_at
        - distance_m
        - offers
        - matching_product_ids
        - id
        - name
        - phone
        - address
        - hours
        - images
        - business_date
        - opens_at
        - pickup_starts_at
        - pickup_ends_at
        - closes_at
        - closed_early_at
        - closed_by_suspension
        - found_closed
      type: object
    SupportComplaint:
      additionalProperties: false
      properties:
        answer:
          description: The shop's. It is empty if the shop has only refunded
          type: string
        business_date:
          format: date
          type: string
        can_close_day:
          description: Two customers have found the store closed, and it has handed nothing over on that business day
          type: boolean
        closed_at:
          format: date-time
          type:
            - string
            - "null"
        customer_id:
          format: uuid
          type: string
        decided_by:
          type: string
        due_at:
          description: When an open one goes to the operators, or an answered one closes
          format: date-time
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        kind:
          enum:
            - store_closed
            - quality
            - missing
            - other
          type: string
        notes:
          items:
            $ref: "#/components/schemas/ComplaintNote"
          type: array
        objection:
          description: Why the answer did not satisfy the customer
          type: string
        opened_at:
          format: date-time
          type: string
        order_id:
          format: uuid
          type: string
        order_number:
          type: string
        outcome:
          description: Once it is closed. An operator decides the first two
          enum:
            - upheld
            - rejected
            - resolved
          type: string
        photos:
          description: How many there are. Each is at photos/{number} below the complaint, from 1
          format: int32
          type: integer
        refunded:
          description: What the shop and the operators have refunded while it was open
          format: int64
          type: integer
        reply:
          description: The operator's, which the seller does not see
          type: string
        status:
          description: It waits for the shop, for the customer, or for an operator
          enum:
            - open
            - answered
            - escalated
            - closed
          type: string
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
        text:
          type: string
      required:
        - customer_id
        - notes
        - can_close_day
        - id
        - order_id
        - order_number
        - store_id
        - store_name
        - business_date
        - kind
        - status
        - text
        - photos
        - answer
        - objection
        - reply
        - refunded
        - opened_at
        - due_at
        - closed_at
      type: object
    SupportOrder:
      additionalProperties: false
      properties:
        actions:
          description: What the caller can do with the order at the time of this answer
          items:
            $ref: "#/components/schemas/OrderAction"
          type: array
        amounts_hidden:
          description: For the counter role. Every amount and price is then 0, and refund is null
          type: boolean
        business_date:
          format: date
          type: string
        cancel_until:
          description: Until when the customer may cancel once the order is accepted
          format: date-time
          type:
            - string
            - "null"
        complaint_open:
          description: "While true, a no_show is not decided: do not tell the customer that they failed to come"
          type: boolean
        contact:
          $ref: "#/components/schemas/CustomerContact"
          description: Only while a refund is pending or failed, or the payment is unconfirmed; then also if the customer has withdrawn
        customer:
          $ref: "#/components/schemas/Profile"
          description: Left out if the customer has no profile or has withdrawn. A seller gets it only from payment until a day after the order ends
        customer_id:
          format: uuid
          type: string
        fee:
          description: The marketplace's commission on the total, VAT included. It is fixed when the order is placed
          format: int64
          type: integer
        fee_kept:
          description: "What the marketplace has earned of it: none before payment, and less after each refund"
          format: int64
          type: integer
        fee_vat:
          description: The VAT within fee_kept
          format: int64
          type: integer
        hold_expires_at:
          description: Null unless the order is held
          format: date-time
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        lines:
          items:
            $ref: "#/components/schemas/OrderLine"
          type: array
        no_show_policy:
          description: keep or refund, as it was when the order was placed; null if it is not known
          type:
            - string
            - "null"
        number:
          description: For people to say and to type
          examples:
            - 482-139-057
          type: string
        on_marketplace:
          description: Whether it was paid on the marketplace's PortOne account, and not on the store's own
          type: boolean
        pay_method:
          description: card, easy_pay or other. Null before payment, and if it is not known
          examples:
            - card
          type:
            - string
            - "null"
        payment_id:
          type: string
        payment_unconfirmed:
          description: The customer has probably paid, and PortOne cannot be asked. Nothing has been refunded
          type: boolean
        pickup_ends_at:
          format: date-time
          type: string
        pickup_starts_at:
          format: date-time
          type: string
        placed_at:
          format: date-time
          type: string
        receipt_url:
          description: PortOne's sales slip, if the gateway gives one. A seller gets it for as long as the profile
          type:
            - string
            - "null"
        refund:
          $ref: "#/components/schemas/OrderRefund"
        refund_covered:
          description: The part of the refund that the marketplace bears
          format: int64
          type: integer
        status:
          $ref: "#/components/schemas/OrderStatus"
        store_address:
          $ref: "#/components/schemas/OrderAddress"
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
        store_phone:
          description: Like the name, as it was when the order was placed; empty if it is not known
          type: string
        supply_value:
          description: What is left of the taxable lines after refunds, without VAT
          format: int64
          type: integer
        tax_free_amount:
          description: What is left of the exempt lines
          format: int64
          type: integer
        timeline:
          items:
            $ref: "#/components/schemas/OrderChange"
          type: array
        total:
          format: int64
          type: integer
        vat:
          description: An eleventh of what is left of the taxable lines, rounded once
          format: int64
          type: integer
      required:
        - fee
        - fee_kept
        - fee_vat
        - refund_covered
        - on_marketplace
        - customer_id
        - id
        - number
        - store_id
        - store_name
        - store_phone
        - store_address
        - no_show_policy
        - business_date
        - payment_id
        - status
        - actions
        - lines
        - total
        - supply_value
        - vat
        - tax_free_amount
        - pay_method
        - receipt_url
        - placed_at
        - hold_expires_at
        - pickup_starts_at
        - pickup_ends_at
        - cancel_until
        - payment_unconfirmed
        - complaint_open
        - refund
        - timeline
      type: object
    SupportRefund:
      additionalProperties: false
      properties:
        amount:
          description: In place of lines. It moves no stock
          format: int64
          minimum: 1
          type: integer
        borne_by:
          description: The store, if left out. With marketplace, the store's proceeds and the fee stay as they were
          enum:
            - store
            - marketplace
          type: string
        lines:
          items:
            $ref: "#/components/schemas/Item"
          maxItems: 20
          minItems: 1
          type: array
        product_id:
          description: The line that amount counts against. Without one, it is split between the taxable and the exempt part
          format: uuid
          type: string
        reason:
          description: Shown on the order's timeline; up to 200 characters
          type: string
      type: object
    Suspension:
      additionalProperties: false
      properties:
        all_stores:
          description: Also suspend the seller's other stores that have been published. Each is lifted by itself
          type: boolean
        reason:
          description: Up to 500 characters
          type: string
      type: object
    Tokens:
      additionalProperties: false
      properties:
        access_token:
          type: string
        expires_in:
          description: Seconds for which the access token lasts
          format: int32
          type: integer
        refresh_token:
          description: Works once. For a short time, a repeat gets the same new one
          type: string
        restored:
          description: This sign-in has undone a withdrawal
          type: boolean
        token_type:
          enum:
            - Bearer
          type: string
      required:
        - expires_in
      type: object
    Transfer:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        date:
          type: string
        status:
          type: string
        store_id:
          type: string
      required:
        - store_id
        - date
        - amount
        - status
      type: object
    UncheckedStore:
      additionalProperties: false
      properties:
        reason:
          enum:
            - credentials_rejected
            - gateway_unavailable
            - failed
          type: string
        store_id:
          type: string
      required:
        - store_id
        - reason
      type: object
    UnknownCharge:
      additionalProperties: false
      properties:
        amount:
          description: What has not gone back of it
          format: int64
          type: integer
        payment_id:
          type: string
        store_id:
          type: string
      required:
        - payment_id
        - store_id
        - amount
      type: object
    Violation:
      additionalProperties: false
      properties:
        detail:
          type: string
        rule:
          type: string
        subject:
          type: string
      required:
        - rule
        - subject
        - detail
      type: object
    WaitingPlace:
      additionalProperties: false
      properties:
        ends_at:
          format: date-time
          type: string
        joined_at:
          format: date-time
          type: string
        position:
          description: 1 is the first in line
          format: int32
          type: integer
        product_id:
          format: uuid
          type: string
        product_name:
          type: string
        quantity:
          format: int32
          type: integer
        store_id:
          format: uuid
          type: string
        store_name:
          type: string
      required:
        - product_id
        - product_name
        - store_id
        - store_name
        - quantity
        - position
        - joined_at
        - ends_at
      type: object
    WaitingWish:
      additionalProperties: false
      properties:
        quantity:
          description: Your turn comes only when so many are free
          format: int32
          maximum: 99
          minimum: 1
          type: integer
      required:
        - quantity
      type: object
    Webhook:
      additionalProperties: false
      properties:
        created_at:
          format: date-time
          type: string
        disabled_reason:
          description: It has answered 410, or has failed for three days
          enum:
            - gone
            - kept_failing
          type: string
        enabled:
          type: boolean
        event_types:
          description: Empty for all, like store_ids
          items:
            type: string
          type: array
        failing_since:
          description: The first failure since the last success
          format: date-time
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        secret:
          description: Only in the first answer to creating or rotating. If it is lost, rotate it
          type: string
        store_ids:
          items:
            type: string
          type: array
        url:
          type: string
      required:
        - id
        - url
        - event_types
        - store_ids
        - enabled
        - failing_since
        - created_at
      type: object
    WebhookChoices:
      additionalProperties: false
      properties:
        event_types:
          description: Without any, all types
          items:
            type: string
          maxItems: 100
          type: array
        store_ids:
          description: Without any, all stores that you own, now or later
          items:
            type: string
          maxItems: 2000
          type: array
        url:
          description: A public https address of up to 2,048 characters
          examples:
            - https://till.example.com/lastcall
          type: string
      required:
        - url
      type: object
    WebhookDelivery:
      additionalProperties: false
      properties:
        attempts:
          format: int32
          type: integer
        event:
          $ref: "#/components/schemas/StoreEvent"
        last_attempt_at:
          format: date-time
          type:
            - string
            - "null"
        last_problem:
          description: Why it was not
          enum:
            - timeout
            - address_refused
            - bad_certificate
            - unreachable
          type: string
        last_status:
          description: The HTTP status of the last attempt, if that was answered
          format: int32
          type:
            - integer
            - "null"
        next_attempt_at:
          description: At the earliest
          format: date-time
          type:
            - string
            - "null"
        status:
          enum:
            - pending
            - succeeded
            - failed
          type: string
      required:
        - event
        - status
        - attempts
        - last_attempt_at
        - last_status
        - next_attempt_at
      type: object
    WeeklyRevenue:
      additionalProperties: false
      properties:
        covered:
          description: The part of refunded that the marketplace bears. The store gets it on top of net
          format: int64
          type: integer
        gross:
          format: int64
          type: integer
        meals_saved:
          description: Units that were collected, less collected ones that were refunded
          format: int32
          type: integer
        net:
          format: int64
          type: integer
        orders:
          description: Those that were sold
          format: int32
          type: integer
        refunded:
          description: Counted when it is decided, on that day
          format: int64
          type: integer
        weeks:
          items:
            $ref: "#/components/schemas/RevenueWeek"
          type: array
      required:
        - weeks
        - gross
        - refunded
        - net
        - covered
        - orders
        - meals_saved
      type: object
    WorstStores:
      additionalProperties: false
      properties:
        by_complaints:
          description: By complaints for each order
          items:
            $ref: "#/components/schemas/StoreQuality"
          type: array
        by_rating:
          description: Published stores whose rating is shown
          items:
            $ref: "#/components/schemas/StoreQuality"
          type: array
      required:
        - by_rating
        - by_complaints
      type: object
  securitySchemes:
    account:
      bearerFormat: JWT
      description: An account's access token
      scheme: bearer
      type: http
    operator:
      description: An operator's token
      scheme: bearer
      type: http
info:
  title: Lastcall main-backend
  version: "1"
openapi: 3.1.0
paths:
  /.well-known/apple-app-site-association:
    get:
      operationId: getIOSAppLinks
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {}
                type: object
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Tell iOS which apps may open /app/signed-in
      tags:
        - Sign-in for apps
  /.well-known/assetlinks.json:
    get:
      operationId: getAndroidAppLinks
      responses:
        "200":
          content:
            application/json:
              schema:
                items:
                  additionalProperties: {}
                  type: object
                type: array
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Tell Android which apps may open this host's links
      tags:
        - Sign-in for apps
  /.well-known/oauth-authorization-server:
    get:
      operationId: getAuthorizationServer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuthorizationServer"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Get what an OAuth 2 library needs to know
      tags:
        - Sign-in for apps
  /api/ops/accounts/{account_id}:
    get:
      operationId: getCustomer
      parameters:
        - in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CustomerRecord"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Get a customer, masked, with their blocks
      tags:
        - "Operator: support"
  /api/ops/accounts/{account_id}/block:
    post:
      operationId: blockAccount
      parameters:
        - in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBlock"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockStatus"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Keep a customer from ordering
      tags:
        - "Operator: support"
  /api/ops/accounts/{account_id}/contact:
    get:
      operationId: getCustomerContact
      parameters:
        - in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CustomerDetails"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Get a customer unmasked; this is logged
      tags:
        - "Operator: support"
  /api/ops/accounts/{account_id}/orders:
    get:
      operationId: listOrdersOfCustomer
      parameters:
        - in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
          explode: true
          in: query
          name: status
          schema:
            description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
            items:
              type: string
            type: array
        - explode: false
          in: query
          name: number
          schema:
            examples:
              - 482-139-057
            maxLength: 64
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrderPageStoreOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List a customer's orders, newest first
      tags:
        - "Operator: support"
  /api/ops/accounts/{account_id}/sealed-records/open:
    post:
      operationId: openSealedRecords
      parameters:
        - in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SealedRecords"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Read what is kept of an erased customer; for administrators, and each read is logged
      tags:
        - "Operator: support"
  /api/ops/accounts/{account_id}/unblock:
    post:
      operationId: unblockAccount
      parameters:
        - in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockStatus"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Let a customer order again
      tags:
        - "Operator: support"
  /api/ops/actions:
    get:
      operationId: listOperatorActions
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListOperatorAction"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List operators' writes and views of contact details, newest first
      tags:
        - "Operator: log"
  /api/ops/audit:
    get:
      operationId: audit
      parameters:
        - description: An instant, or a date in Korea; by default the beginning
          explode: false
          in: query
          name: from
          schema:
            description: An instant, or a date in Korea; by default the beginning
            type: string
        - description: An instant, which is excluded, or a date, which is included
          explode: false
          in: query
          name: to
          schema:
            description: An instant, which is excluded, or a date, which is included
            type: string
        - description: By default every store
          explode: false
          in: query
          name: store_id
          schema:
            description: By default every store
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuditReport"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Recompute the stock and money promises
      tags:
        - "Operator: audit"
  /api/ops/audits:
    get:
      operationId: listDailyAudits
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListDailyAudit"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List the daily audits, newest first
      tags:
        - "Operator: audit"
    post:
      operationId: startDailyAudit
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyAudit"
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Start the next daily audit now
      tags:
        - "Operator: audit"
  /api/ops/bills:
    get:
      operationId: listBills
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListBill"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List the stores that owe the marketplace
      tags:
        - "Operator: finance"
  /api/ops/commission:
    get:
      operationId: getCommission
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Commission"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Get the usual commission
      tags:
        - "Operator: finance"
    put:
      operationId: setCommission
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Commission"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Commission"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Set the usual commission. The gateway's own fee is the account holder's, and no part of it
      tags:
        - "Operator: finance"
  /api/ops/complaints:
    get:
      operationId: listComplaints
      parameters:
        - explode: false
          in: query
          name: order_id
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: store_id
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: customer_id
          schema:
            format: uuid
            type: string
        - description: Any of open, answered, escalated and closed. With one of the first three alone, the oldest comes first
          explode: true
          in: query
          name: status
          schema:
            description: Any of open, answered, escalated and closed. With one of the first three alone, the oldest comes first
            items:
              type: string
            type: array
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSupportComplaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List complaints; without a filter, those that wait for an operator, oldest first
      tags:
        - "Operator: complaints"
  /api/ops/complaints/{complaint_id}:
    get:
      operationId: getComplaint
      parameters:
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SupportComplaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Get a complaint
      tags:
        - "Operator: complaints"
  /api/ops/complaints/{complaint_id}/close-day:
    post:
      operationId: closeComplaintsDay
      parameters:
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ComplaintReply"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SupportComplaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Close the store's business day and refund everyone, its no-shows too
      tags:
        - "Operator: complaints"
  /api/ops/complaints/{complaint_id}/decision:
    post:
      operationId: decideComplaint
      parameters:
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ComplaintDecision"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SupportComplaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Close a complaint, with or without a refund
      tags:
        - "Operator: complaints"
  /api/ops/complaints/{complaint_id}/notes:
    post:
      operationId: noteComplaint
      parameters:
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ComplaintText"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SupportComplaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Add a note that only operators see
      tags:
        - "Operator: complaints"
  /api/ops/complaints/{complaint_id}/photos/{number}:
    get:
      operationId: getComplaintPhoto
      parameters:
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: number
          required: true
          schema:
            format: int32
            type: integer
        - explode: false
          in: query
          name: size
          schema:
            default: large
            enum:
              - large
              - thumbnail
            type: string
      responses:
        "200":
          content:
            image/jpeg: {}
          description: OK
          headers:
            Cache-Control:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - operator: []
      summary: Get a photo
      tags:
        - "Operator: complaints"
  /api/ops/dead-letters:
    get:
      operationId: listDeadLetters
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
        - explode: false
          in: query
          name: status
          schema:
            default: open
            enum:
              - open
              - replayed
              - discarded
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListDeadLetter"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List dead letters, oldest first
      tags:
        - "Operator: dead letters"
  /api/ops/dead-letters/{id}/discard:
    post:
      operationId: discardDeadLetter
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeadLetter"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Give a dead letter up
      tags:
        - "Operator: dead letters"
  /api/ops/dead-letters/{id}/replay:
    post:
      operationId: replayDeadLetter
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeadLetter"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Send a dead letter to its topic again
      tags:
        - "Operator: dead letters"
  /api/ops/finance/months/{month}:
    get:
      operationId: closeMonth
      parameters:
        - description: In Korea
          in: path
          name: month
          required: true
          schema:
            description: In Korea
            examples:
              - 2026-03
            maxLength: 16
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MonthClose"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - operator: []
      summary: Get each store's figures for a month, and what differs from PortOne
      tags:
        - "Operator: finance"
  /api/ops/finance/months/{month}.csv:
    get:
      operationId: exportMonth
      parameters:
        - description: In Korea
          in: path
          name: month
          required: true
          schema:
            description: In Korea
            examples:
              - 2026-03
            maxLength: 16
            type: string
      responses:
        "200":
          content:
            text/csv: {}
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - operator: []
      summary: Download each store's figures for a month
      tags:
        - "Operator: finance"
  /api/ops/insights:
    get:
      operationId: getInsightStatus
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InsightStatus"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Get checkpoints, lag, pending entries and corrections
      tags:
        - "Operator: insights"
  /api/ops/insights/baseline:
    post:
      operationId: setInsightBaseline
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Baseline"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InsightStatus"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Tell a consumer that has no checkpoint where to begin
      tags:
        - "Operator: insights"
  /api/ops/insights/failures:
    get:
      operationId: listInsightFailures
      parameters:
        - explode: false
          in: query
          name: repair
          schema:
            default: open
            enum:
              - open
              - verified
              - dismissed
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListInsightFailure"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List bad ticks
      tags:
        - "Operator: insights"
  /api/ops/insights/failures/{id}/dismiss:
    post:
      operationId: dismissInsightFailure
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InsightFailure"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Accept the figures without this tick
      tags:
        - "Operator: insights"
  /api/ops/insights/failures/{id}/retry:
    post:
      operationId: retryInsightFailure
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InsightFailure"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Try the dead-letter stream again
      tags:
        - "Operator: insights"
  /api/ops/insights/rebuild:
    post:
      operationId: rebuildCandles
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RebuildRange"
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rebuild"
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Have a range of candles recomputed from the ledger
      tags:
        - "Operator: insights"
  /api/ops/legal-documents:
    post:
      operationId: publishLegalDocument
      parameters:
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewLegalDocument"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LegalEdition"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Publish the next version; everyone agrees to it before they order or start to sell
      tags:
        - "Operator: terms"
  /api/ops/me:
    get:
      operationId: getOperator
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedInOperator"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Check a token; one from the settings needs no database
      tags:
        - "Operator: log"
  /api/ops/operators:
    get:
      operationId: listOperators
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListOperator"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List the operators who have been added, oldest first
      tags:
        - "Operator: operators"
    post:
      operationId: addOperator
      parameters:
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewOperator"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Operator"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Add an operator, and get their token
      tags:
        - "Operator: operators"
  /api/ops/operators/{id}/revoke:
    post:
      operationId: revokeOperator
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Operator"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: End an operator's token in both services
      tags:
        - "Operator: operators"
  /api/ops/orders/{id}:
    get:
      operationId: findOrder
      parameters:
        - description: The order's id, its number or its payment's id
          in: path
          name: id
          required: true
          schema:
            description: The order's id, its number or its payment's id
            maxLength: 64
            type: string
        - description: With false, the answer has no phone number or e-mail address. Each view of those is logged
          explode: false
          in: query
          name: contact
          schema:
            default: true
            description: With false, the answer has no phone number or e-mail address. Each view of those is logged
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SupportOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Find an order by its id, its number or its payment's id
      tags:
        - "Operator: support"
  /api/ops/orders/{id}/refund:
    post:
      operationId: refundOrder
      parameters:
        - description: The order's id, its number or its payment's id
          in: path
          name: id
          required: true
          schema:
            description: The order's id, its number or its payment's id
            maxLength: 64
            type: string
        - description: With false, the answer has no phone number or e-mail address. Each view of those is logged
          explode: false
          in: query
          name: contact
          schema:
            default: true
            description: With false, the answer has no phone number or e-mail address. Each view of those is logged
            type: boolean
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SupportRefund"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SupportOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Refund some of an order, or all
      tags:
        - "Operator: support"
  /api/ops/payouts:
    get:
      operationId: listPayouts
      parameters:
        - explode: false
          in: query
          name: store_id
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: status
          schema:
            enum:
              - pending
              - held
              - netted
              - sending
              - sent
              - paid
              - withheld
              - missing
              - failed
              - paid_by_hand
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStorePayout"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List payouts, newest first; by default those that need a person
      tags:
        - "Operator: finance"
  /api/ops/payouts/{id}/refresh:
    post:
      operationId: refreshPayout
      parameters:
        - in: path
          name: id
          required: true
          schema:
            maxLength: 64
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Payout"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Ask PortOne about a payout now, and send it if nothing holds it any more
      tags:
        - "Operator: finance"
  /api/ops/payouts/{id}/settle:
    post:
      operationId: settlePayout
      parameters:
        - in: path
          name: id
          required: true
          schema:
            maxLength: 64
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PayoutByHand"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Payout"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Note that a payout which PortOne will not pay was paid by hand
      tags:
        - "Operator: finance"
  /api/ops/refunds:
    get:
      operationId: listRefunds
      parameters:
        - explode: false
          in: query
          name: status
          schema:
            $ref: "#/components/schemas/RefundStatus"
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrderPageRefund"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List refunds; by default those still owed
      tags:
        - "Operator: refunds"
  /api/ops/refunds/{id}/close-overpayment:
    post:
      operationId: closeOverpayment
      parameters:
        - description: The payment's id
          in: path
          name: id
          required: true
          schema:
            description: The payment's id
            maxLength: 64
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Overpayment"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Refund"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Note that an overpayment has come back, or is given up
      tags:
        - "Operator: refunds"
  /api/ops/refunds/{id}/paid-by-store:
    get:
      operationId: getPaidByStore
      parameters:
        - description: The payment's id
          in: path
          name: id
          required: true
          schema:
            description: The payment's id
            maxLength: 64
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RefundPayers"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: See who has paid what was settled
      tags:
        - "Operator: refunds"
    put:
      operationId: setPaidByStore
      parameters:
        - description: The payment's id
          in: path
          name: id
          required: true
          schema:
            description: The payment's id
            maxLength: 64
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PaidByStore"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RefundPayers"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Say how much of what was settled the store has paid itself
      tags:
        - "Operator: refunds"
  /api/ops/refunds/{id}/retry:
    post:
      operationId: retryRefund
      parameters:
        - description: The payment's id
          in: path
          name: id
          required: true
          schema:
            description: The payment's id
            maxLength: 64
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Refund"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Send a failed refund to PortOne again
      tags:
        - "Operator: refunds"
  /api/ops/refunds/{id}/settle:
    post:
      operationId: settleRefund
      parameters:
        - description: The payment's id
          in: path
          name: id
          required: true
          schema:
            description: The payment's id
            maxLength: 64
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RefundSettlement"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Refund"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Note that a failed refund was paid back outside PortOne
      tags:
        - "Operator: refunds"
  /api/ops/refunds/{id}/take-over:
    post:
      operationId: takeOverRefund
      parameters:
        - description: The payment's id
          in: path
          name: id
          required: true
          schema:
            description: The payment's id
            maxLength: 64
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Refund"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Stop a failed refund's retries, to pay it by hand
      tags:
        - "Operator: refunds"
  /api/ops/search:
    get:
      operationId: searchAll
      parameters:
        - description: An order's id, number, payment id or pickup code; a customer's id, e-mail address, phone number or the beginning of their nickname; a store's id, registration number or words of its name
          explode: false
          in: query
          name: q
          required: true
          schema:
            description: An order's id, number, payment id or pickup code; a customer's id, e-mail address, phone number or the beginning of their nickname; a store's id, registration number or words of its name
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchResults"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Find orders, customers and stores
      tags:
        - "Operator: support"
  /api/ops/stores:
    get:
      operationId: listAllStores
      parameters:
        - explode: false
          in: query
          name: status
          schema:
            enum:
              - draft
              - published
              - suspended
            type: string
        - description: A store's id, its registration number, or words of its name
          explode: false
          in: query
          name: q
          schema:
            description: A store's id, its registration number, or words of its name
            type: string
        - explode: false
          in: query
          name: review
          schema:
            enum:
              - pending
              - approved
              - rejected
              - withdrawn
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStore"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List every seller's stores, oldest first
      tags:
        - "Operator: support"
  /api/ops/stores/{store_id}/approve:
    post:
      operationId: approveStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: The ETag that was read. If there has been an edit since, the answer is 412
          in: header
          name: If-Match
          schema:
            description: The ETag that was read. If there has been an edit since, the answer is 412
            maxLength: 1000
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Publish a store that waits for review, or show its new name and registration
      tags:
        - "Operator: support"
  /api/ops/stores/{store_id}/commission:
    delete:
      operationId: resetStoreCommission
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreCommission"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Give a store the usual commission again
      tags:
        - "Operator: finance"
    get:
      operationId: getStoreCommission
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreCommission"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Get a store's commission
      tags:
        - "Operator: finance"
    put:
      operationId: setStoreCommission
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StoreCommission"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreCommission"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Give a store its own commission. The gateway's own fee is the account holder's, and no part of it
      tags:
        - "Operator: finance"
  /api/ops/stores/{store_id}/earnings:
    get:
      operationId: getStoreEarnings
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Earnings"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Get what the marketplace owes a store now
      tags:
        - "Operator: finance"
  /api/ops/stores/{store_id}/journal:
    get:
      operationId: listJournal
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListJournalEntry"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List a store's entries in the journal, newest first
      tags:
        - "Operator: finance"
  /api/ops/stores/{store_id}/orders:
    get:
      operationId: listOrdersOfAnyStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
          explode: true
          in: query
          name: status
          schema:
            description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
            items:
              type: string
            type: array
        - explode: false
          in: query
          name: number
          schema:
            examples:
              - 482-139-057
            maxLength: 64
            type: string
        - description: Any of pending, completed and failed
          explode: true
          in: query
          name: refund_status
          schema:
            description: Any of pending, completed and failed
            items:
              type: string
            type: array
        - description: The first business day
          explode: false
          in: query
          name: from
          schema:
            description: The first business day
            examples:
              - "2026-03-01"
            maxLength: 64
            type: string
        - description: The last one
          explode: false
          in: query
          name: to
          schema:
            description: The last one
            examples:
              - "2026-03-31"
            maxLength: 64
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
        - description: With false, the answer has no phone number or e-mail address. Each view of those is logged
          explode: false
          in: query
          name: contact
          schema:
            default: true
            description: With false, the answer has no phone number or e-mail address. Each view of those is logged
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrderPageStoreOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List a store's orders, newest first
      tags:
        - "Operator: support"
  /api/ops/stores/{store_id}/payments:
    post:
      operationId: recordStorePayment
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AmountPaid"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StorePayment"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Record that a store has paid some or all of its bill
      tags:
        - "Operator: finance"
  /api/ops/stores/{store_id}/payments/{id}/reverse:
    post:
      operationId: reverseStorePayment
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AmountPaid"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StorePayment"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Take back such a payment that was recorded wrongly
      tags:
        - "Operator: finance"
  /api/ops/stores/{store_id}/products:
    get:
      operationId: listProductsOfAnyStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListProduct"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List a store's products
      tags:
        - "Operator: support"
  /api/ops/stores/{store_id}/products/{product_id}/recall:
    post:
      operationId: recallProduct
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Recall"
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recall"
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Stop a product's sale on a business day; its buyers are warned and refunded in the background
      tags:
        - "Operator: support"
  /api/ops/stores/{store_id}/ratings:
    get:
      operationId: getStoreRatings
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatingTrend"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Get a store's ratings of the last 6 months, by month and by tag
      tags:
        - "Operator: support"
  /api/ops/stores/{store_id}/reject:
    post:
      operationId: rejectStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: The ETag that was read. If there has been an edit since, the answer is 412
          in: header
          name: If-Match
          schema:
            description: The ETag that was read. If there has been an edit since, the answer is 412
            maxLength: 1000
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Rejection"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Reject what waits for review
      tags:
        - "Operator: support"
  /api/ops/stores/{store_id}/statements:
    get:
      operationId: listStoreStatements
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStatement"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List a store's weekly statements, newest first
      tags:
        - "Operator: finance"
  /api/ops/stores/{store_id}/statements/{statement_id}/lines.csv:
    get:
      operationId: exportStoreStatement
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: statement_id
          required: true
          schema:
            maxLength: 64
            type: string
      responses:
        "200":
          content:
            text/csv: {}
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - operator: []
      summary: Download a statement's lines
      tags:
        - "Operator: finance"
  /api/ops/stores/{store_id}/suspend:
    post:
      operationId: suspendStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Suspension"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Hide and close a store; its open orders are refunded
      tags:
        - "Operator: support"
  /api/ops/stores/{store_id}/unsuspend:
    post:
      operationId: unsuspendStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Lift a suspension
      tags:
        - "Operator: support"
  /api/ops/unknown-charges/{id}/keep:
    post:
      operationId: keepUnknownCharge
      parameters:
        - description: The payment's id
          in: path
          name: id
          required: true
          schema:
            description: The payment's id
            maxLength: 64
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChargeToKeep"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DecidedCharge"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Note that a charge which no order knows is rightly the shop's
      tags:
        - "Operator: charges"
  /api/ops/unknown-charges/{id}/refund:
    post:
      operationId: refundUnknownCharge
      parameters:
        - description: The payment's id
          in: path
          name: id
          required: true
          schema:
            description: The payment's id
            maxLength: 64
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChargeToRefund"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DecidedCharge"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Pay back a charge that no order knows
      tags:
        - "Operator: charges"
  /api/ops/worst-stores:
    get:
      operationId: getWorstStores
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WorstStores"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Get the stores with the worst ratings and complaint rates
      tags:
        - "Operator: support"
  /api/v1/advert-consents/{consent_id}/withdraw:
    post:
      operationId: stopAdverts
      parameters:
        - in: path
          name: consent_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Stop adverts without signing in, by the id in an advert mail
      tags:
        - Notices
  /api/v1/auth/apple/callback:
    post:
      operationId: receiveAppleForm
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "303":
          description: See Other
          headers:
            Location:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Take the form that Apple has the browser post, and send the browser on to the callback
      tags:
        - Sign-in
  /api/v1/auth/apple/notifications:
    post:
      operationId: receiveAppleNotification
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AppleNotification"
        required: true
      responses:
        "200":
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Receive Apple's notice of a change to a person's account
      tags:
        - Sign-in
  /api/v1/auth/kakao/unlink:
    get:
      operationId: receiveKakaoUnlinkByGet
      parameters:
        - description: KakaoAK and the app's admin key
          in: header
          name: Authorization
          schema:
            description: KakaoAK and the app's admin key
            type: string
        - explode: false
          in: query
          name: user_id
          schema:
            type: string
      responses:
        "200":
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Receive Kakao's notice that a person has unlinked Lastcall
      tags:
        - Sign-in
    post:
      operationId: receiveKakaoUnlink
      parameters:
        - description: KakaoAK and the app's admin key
          in: header
          name: Authorization
          schema:
            description: KakaoAK and the app's admin key
            type: string
        - explode: false
          in: query
          name: user_id
          schema:
            type: string
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "200":
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Receive Kakao's notice that a person has unlinked Lastcall
      tags:
        - Sign-in
  /api/v1/auth/logout:
    post:
      operationId: logOut
      parameters:
        - in: cookie
          name: lastcall_refresh
          schema:
            type: string
        - description: Any value; needed with the cookie
          in: header
          name: X-CSRF-Protection
          schema:
            description: Any value; needed with the cookie
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RefreshRequest"
      responses:
        "204":
          description: No Content
          headers:
            Set-Cookie:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: End a login
      tags:
        - Sign-in
  /api/v1/auth/naver/disconnect:
    post:
      operationId: receiveNaverDisconnection
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Receive Naver's notice that a person has disconnected Lastcall
      tags:
        - Sign-in
  /api/v1/auth/refresh:
    post:
      operationId: refreshTokens
      parameters:
        - in: cookie
          name: lastcall_refresh
          schema:
            type: string
        - description: Any value; needed with the cookie
          in: header
          name: X-CSRF-Protection
          schema:
            description: Any value; needed with the cookie
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RefreshRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tokens"
          description: OK
          headers:
            Location:
              schema:
                type: string
            Set-Cookie:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Trade a refresh token for new tokens
      tags:
        - Sign-in
  /api/v1/auth/{provider}/callback:
    get:
      operationId: finishSignIn
      parameters:
        - in: path
          name: provider
          required: true
          schema:
            enum:
              - google
              - kakao
              - naver
              - apple
            type: string
        - explode: false
          in: query
          name: code
          schema:
            maxLength: 2000
            type: string
        - explode: false
          in: query
          name: state
          schema:
            maxLength: 200
            type: string
        - explode: false
          in: query
          name: error
          schema:
            maxLength: 200
            type: string
        - in: cookie
          name: lastcall_sign_in
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tokens"
          description: OK
          headers:
            Location:
              schema:
                type: string
            Set-Cookie:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Take the browser back from the provider
      tags:
        - Sign-in
  /api/v1/auth/{provider}/login:
    get:
      operationId: startSignIn
      parameters:
        - in: path
          name: provider
          required: true
          schema:
            enum:
              - google
              - kakao
              - naver
              - apple
            type: string
        - explode: false
          in: query
          name: role
          required: true
          schema:
            enum:
              - customer
              - seller
            type: string
        - description: If given, the callback sets cookies and redirects here
          explode: false
          in: query
          name: return_to
          schema:
            description: If given, the callback sets cookies and redirects here
            maxLength: 2000
            type: string
      responses:
        "302":
          description: Found
          headers:
            Location:
              schema:
                type: string
            Set-Cookie:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Send the browser to a provider
      tags:
        - Sign-in
  /api/v1/email-confirmation:
    get:
      operationId: confirmEmail
      parameters:
        - explode: false
          in: query
          name: token
          required: true
          schema:
            maxLength: 100
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConfirmedEmail"
          description: OK
          headers:
            Location:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Follow a confirmation link
      tags:
        - Account
  /api/v1/images/{image_id}:
    get:
      operationId: getImage
      parameters:
        - in: path
          name: image_id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: size
          schema:
            default: large
            enum:
              - large
              - thumbnail
            type: string
      responses:
        "200":
          content:
            image/jpeg: {}
          description: OK
          headers:
            Cache-Control:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      summary: Get an image
      tags:
        - Stores
  /api/v1/legal-documents:
    get:
      operationId: listLegalDocuments
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LegalEditions"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: List the terms and the privacy notice that are in force, without their text
      tags:
        - Account
  /api/v1/legal-documents/{kind}:
    get:
      operationId: getLegalDocument
      parameters:
        - in: path
          name: kind
          required: true
          schema:
            enum:
              - terms
              - privacy
            type: string
        - description: Without it, the one in force
          explode: false
          in: query
          name: version
          schema:
            description: Without it, the one in force
            format: int32
            minimum: 1
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LegalDocument"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Read one of them
      tags:
        - Account
  /api/v1/me:
    get:
      operationId: getMe
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get the signed-in account
      tags:
        - Account
  /api/v1/me/advert-consent:
    put:
      description: "Role: customer. "
      operationId: decideOnAdverts
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdvertConsent"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NoticeSettings"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Agree to restock and price alerts by push and mail, or take that back
      tags:
        - Notices
  /api/v1/me/consents:
    get:
      operationId: getConsents
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LegalStanding"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: See what the account has agreed to, and what is due
      tags:
        - Account
    post:
      operationId: giveConsents
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LegalAnswer"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LegalStanding"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Agree to all that is due; a repeat adds nothing
      tags:
        - Account
  /api/v1/me/devices:
    get:
      operationId: listDevices
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListPushDevice"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List the devices that get your pushes, latest first
      tags:
        - Notices
    post:
      operationId: registerDevice
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PushAddress"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PushDevice"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Have your notices pushed to a browser or an app, until this login ends. Repeat it at each start
      tags:
        - Notices
  /api/v1/me/devices/{device_id}:
    delete:
      operationId: removeDevice
      parameters:
        - in: path
          name: device_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Stop pushing to a device
      tags:
        - Notices
  /api/v1/me/email:
    put:
      operationId: proposeEmail
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EmailProposal"
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Send a confirmation link to a new address
      tags:
        - Account
  /api/v1/me/events:
    get:
      operationId: streamEvents
      parameters:
        - description: Resume after this event
          in: header
          name: Last-Event-ID
          schema:
            description: Resume after this event
            pattern: ^[0-9]{1,18}$
            type: string
        - description: The same, for a first connection. Without either, only new notices come
          explode: false
          in: query
          name: after
          schema:
            description: The same, for a first connection. Without either, only new notices come
            pattern: ^[0-9]{1,18}$
            type: string
        - description: A store of yours, whose changed minutes also come, as candles events
          explode: false
          in: query
          name: candles_of
          schema:
            description: A store of yours, whose changed minutes also come, as candles events
            format: uuid
            type: string
      responses:
        "200":
          content:
            text/event-stream: {}
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Get your notices live, as server-sent events
      tags:
        - Notices
  /api/v1/me/export:
    get:
      operationId: exportMyData
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PersonalExport"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get what is stored about the account, without secrets, other people's data or operators' notes
      tags:
        - Account
  /api/v1/me/favourites:
    get:
      description: "Role: customer. "
      operationId: listFavourites
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStorefront"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List your favourite stores
      tags:
        - Stores
  /api/v1/me/favourites/{store_id}:
    delete:
      description: "Role: customer. "
      operationId: removeFavourite
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Stop following a store
      tags:
        - Stores
    put:
      description: "Role: customer. "
      operationId: addFavourite
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Follow a store
      tags:
        - Stores
  /api/v1/me/language:
    put:
      operationId: setLanguage
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LanguageChoice"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Choose the language of notices and mail
      tags:
        - Account
  /api/v1/me/logins:
    get:
      operationId: listLogins
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListLogin"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List the devices that are signed in, newest first
      tags:
        - Account
  /api/v1/me/logins/{login_id}:
    delete:
      operationId: endLogin
      parameters:
        - in: path
          name: login_id
          required: true
          schema:
            maxLength: 64
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Sign a device out
      tags:
        - Account
  /api/v1/me/notice-settings:
    get:
      operationId: getNoticeSettings
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NoticeSettings"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Read what is pushed and mailed to you
      tags:
        - Notices
    put:
      operationId: switchNotices
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NoticeSwitches"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NoticeSettings"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Switch kinds of notice for push and for mail
      tags:
        - Notices
  /api/v1/me/notices:
    get:
      operationId: listNotices
      parameters:
        - description: Only those not yet read
          explode: false
          in: query
          name: unread
          schema:
            description: Only those not yet read
            type: boolean
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListNotice"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List your notices, newest first
      tags:
        - Notices
  /api/v1/me/notices/read:
    post:
      operationId: markAllNoticesRead
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Mark every notice as read
      tags:
        - Notices
  /api/v1/me/notices/{notice_id}/read:
    post:
      operationId: markNoticeRead
      parameters:
        - in: path
          name: notice_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Mark a notice as read
      tags:
        - Notices
  /api/v1/me/profile:
    get:
      description: "Role: customer. "
      operationId: getProfile
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get your profile
      tags:
        - Account
    put:
      description: "Role: customer. "
      operationId: setProfile
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Profile"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Replace the profile that sellers see on your paid orders, until a day after each ends
      tags:
        - Account
  /api/v1/me/recent-searches:
    delete:
      description: "Role: customer. "
      operationId: forgetSearches
      parameters:
        - description: The search to delete; all of them if left out
          explode: false
          in: query
          name: q
          schema:
            description: The search to delete; all of them if left out
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Delete one recent search, or all
      tags:
        - Stores
    get:
      description: "Role: customer. "
      operationId: listRecentSearches
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListString"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List your last 10 searches
      tags:
        - Stores
  /api/v1/me/waiting:
    get:
      description: "Role: customer. "
      operationId: listWaitingPlaces
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListWaitingPlace"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List the lines that you are in
      tags:
        - Waiting lists
  /api/v1/me/waiting/{product_id}:
    delete:
      description: "Role: customer. "
      operationId: leaveWaitingList
      parameters:
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Leave the line
      tags:
        - Waiting lists
    put:
      description: "Role: customer. "
      operationId: joinWaitingList
      parameters:
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WaitingWish"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WaitingPlace"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get in line for a sold-out offer, or change your quantity
      tags:
        - Waiting lists
  /api/v1/me/withdrawal:
    delete:
      operationId: undoWithdrawal
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Undo a withdrawal
      tags:
        - Account
    post:
      operationId: withdraw
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Withdraw; the account is erased after the grace period
      tags:
        - Account
  /api/v1/oauth/authorize:
    get:
      operationId: authorizeApp
      parameters:
        - description: ko or en. By default, the browser's language
          explode: false
          in: query
          name: ui_locales
          schema:
            description: ko or en. By default, the browser's language
            type: string
        - description: code
          explode: false
          in: query
          name: response_type
          schema:
            description: code
            type: string
        - explode: false
          in: query
          name: client_id
          schema:
            type: string
        - description: Exactly as it is listed
          explode: false
          in: query
          name: redirect_uri
          schema:
            description: Exactly as it is listed
            type: string
        - description: customer, the default, or seller
          explode: false
          in: query
          name: scope
          schema:
            description: customer, the default, or seller
            type: string
        - description: At most 1,024 bytes
          explode: false
          in: query
          name: state
          schema:
            description: At most 1,024 bytes
            type: string
        - explode: false
          in: query
          name: code_challenge
          schema:
            type: string
        - description: S256
          explode: false
          in: query
          name: code_challenge_method
          schema:
            description: S256
            type: string
        - description: If given, the page offers only this one
          explode: false
          in: query
          name: provider
          schema:
            description: If given, the page offers only this one
            type: string
      responses:
        "200":
          content:
            text/html: {}
          description: OK
          headers:
            Content-Security-Policy:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
            Location:
              schema:
                type: string
            Referrer-Policy:
              schema:
                type: string
            Set-Cookie:
              schema:
                type: string
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      summary: Sign a person in to an app. Open this in the system's browser
      tags:
        - Sign-in for apps
  /api/v1/oauth/token:
    post:
      operationId: grantAppTokens
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AppTokens"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Trade an app's code or refresh token for tokens
      tags:
        - Sign-in for apps
  /api/v1/options:
    get:
      operationId: getOptions
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Options"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Get the lists that clients choose from, and the time
      tags:
        - Account
  /api/v1/orders:
    get:
      description: "Role: customer. "
      operationId: listOrders
      parameters:
        - description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
          explode: true
          in: query
          name: status
          schema:
            description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
            items:
              type: string
            type: array
        - explode: false
          in: query
          name: number
          schema:
            examples:
              - 482-139-057
            maxLength: 64
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrderPageOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List your orders, newest first
      tags:
        - Orders
    post:
      description: "Role: customer. "
      operationId: placeOrder
      parameters:
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewOrder"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Order, and hold the units for payment
      tags:
        - Orders
  /api/v1/orders/{order_id}:
    get:
      description: "Role: customer. "
      operationId: getOrder
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get your order
      tags:
        - Orders
  /api/v1/orders/{order_id}/cancel:
    post:
      description: "Role: customer. "
      operationId: cancelOrder
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Reason"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Cancel your order, with a refund if it was paid
      tags:
        - Orders
  /api/v1/orders/{order_id}/complaints:
    get:
      description: "Role: customer. "
      operationId: listOwnComplaints
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListComplaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List an order's complaints, newest first
      tags:
        - Complaints and ratings
    post:
      description: "Role: customer. "
      operationId: openComplaint
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewComplaint"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Complaint"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Complain about a paid order, until 3 days after it has ended
      tags:
        - Complaints and ratings
  /api/v1/orders/{order_id}/complaints/{complaint_id}/escalate:
    post:
      description: "Role: customer. "
      operationId: escalateComplaint
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ComplaintText"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Complaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Send an answered complaint to the operators
      tags:
        - Complaints and ratings
  /api/v1/orders/{order_id}/complaints/{complaint_id}/photos:
    post:
      description: "Role: customer. "
      operationId: addComplaintPhoto
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          image/*:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Complaint"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: "Add one of up to 5 photos: the body is a JPEG, PNG or WebP file of up to 15 MiB"
      tags:
        - Complaints and ratings
  /api/v1/orders/{order_id}/complaints/{complaint_id}/photos/{number}:
    get:
      description: "Role: customer. "
      operationId: getOwnComplaintPhoto
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: number
          required: true
          schema:
            format: int32
            type: integer
        - explode: false
          in: query
          name: size
          schema:
            default: large
            enum:
              - large
              - thumbnail
            type: string
      responses:
        "200":
          content:
            image/jpeg: {}
          description: OK
          headers:
            Cache-Control:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Get a photo
      tags:
        - Complaints and ratings
  /api/v1/orders/{order_id}/complaints/{complaint_id}/resolve:
    post:
      description: "Role: customer. "
      operationId: resolveComplaint
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Complaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Close your complaint
      tags:
        - Complaints and ratings
  /api/v1/orders/{order_id}/pickup-code.png:
    get:
      description: "Role: customer. "
      operationId: getPickupQR
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            image/png: {}
          description: OK
          headers:
            Cache-Control:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Get the pickup code as a QR image
      tags:
        - Orders
  /api/v1/orders/{order_id}/rating:
    get:
      description: "Role: customer. "
      operationId: getRating
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rating"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get your rating of an order
      tags:
        - Complaints and ratings
    put:
      description: "Role: customer. "
      operationId: rateOrder
      parameters:
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Rating"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rating"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Rate an order, for 7 days after its pickup
      tags:
        - Complaints and ratings
  /api/v1/seller/api-keys:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listAPIKeys
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListAPIKey"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List your API keys, oldest first
      tags:
        - "Seller: API keys"
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: createAPIKey
      parameters:
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewAPIKey"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/APIKey"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Make a bearer token for a till or another system
      tags:
        - "Seller: API keys"
  /api/v1/seller/api-keys/{key_id}:
    delete:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: revokeAPIKey
      parameters:
        - in: path
          name: key_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Revoke an API key, at once
      tags:
        - "Seller: API keys"
  /api/v1/seller/branches/changes:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: previewBranchChange
      parameters:
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BranchChange"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Import"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: See what the same hours, holidays or products would change at many stores; apply it as an import
      tags:
        - "Seller: import and export"
  /api/v1/seller/branches/publish:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: publishBranches
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Branches"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Publications"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Publish many stores, with a result for each
      tags:
        - "Seller: import and export"
  /api/v1/seller/dashboard:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getChainDashboard
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChainDashboard"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get today's figures for each of your stores
      tags:
        - "Seller: chain"
  /api/v1/seller/events:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listStoreEvents
      parameters:
        - description: The next_cursor of the answer before. Without it, the feed starts 30 days ago
          explode: false
          in: query
          name: after
          schema:
            description: The next_cursor of the answer before. Without it, the feed starts 30 days ago
            maxLength: 1024
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 100
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreEvents"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Read what has happened at your stores, oldest first
      tags:
        - "Seller: events and webhooks"
  /api/v1/seller/exports/catalog.xlsx:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: exportWorkbook
      parameters:
        - description: Only these stores, separated by commas
          explode: false
          in: query
          name: store_ids
          schema:
            description: Only these stores, separated by commas
            items:
              type: string
            type: array
        - description: An example row in the place of your own
          explode: false
          in: query
          name: template
          schema:
            description: An example row in the place of your own
            type: boolean
        - description: The account's if left out, and ko for an API key
          explode: false
          in: query
          name: language
          schema:
            description: The account's if left out, and ko for an API key
            enum:
              - ko
              - en
            type: string
      responses:
        "200":
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
          description: OK
          headers:
            Content-Disposition:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Export your stores and their products as one workbook, within the limits of an import
      tags:
        - "Seller: import and export"
  /api/v1/seller/exports/products.csv:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: exportProducts
      parameters:
        - description: Only these stores, separated by commas
          explode: false
          in: query
          name: store_ids
          schema:
            description: Only these stores, separated by commas
            items:
              type: string
            type: array
        - description: An example row in the place of your own
          explode: false
          in: query
          name: template
          schema:
            description: An example row in the place of your own
            type: boolean
        - description: The account's if left out, and ko for an API key
          explode: false
          in: query
          name: language
          schema:
            description: The account's if left out, and ko for an API key
            enum:
              - ko
              - en
            type: string
      responses:
        "200":
          content:
            text/csv: {}
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Export the products on sale at your stores as CSV
      tags:
        - "Seller: import and export"
  /api/v1/seller/exports/stores.csv:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: exportStores
      parameters:
        - description: Only these stores, separated by commas
          explode: false
          in: query
          name: store_ids
          schema:
            description: Only these stores, separated by commas
            items:
              type: string
            type: array
        - description: An example row in the place of your own
          explode: false
          in: query
          name: template
          schema:
            description: An example row in the place of your own
            type: boolean
        - description: The account's if left out, and ko for an API key
          explode: false
          in: query
          name: language
          schema:
            description: The account's if left out, and ko for an API key
            enum:
              - ko
              - en
            type: string
      responses:
        "200":
          content:
            text/csv: {}
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Export your stores as CSV
      tags:
        - "Seller: import and export"
  /api/v1/seller/imports:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: previewImport
      parameters:
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Import"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: "See what a file would change: the body is a CSV or XLSX file of up to 10 MiB"
      tags:
        - "Seller: import and export"
  /api/v1/seller/imports/{import_id}:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getImport
      parameters:
        - in: path
          name: import_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Import"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get an import's counts, progress and outcome
      tags:
        - "Seller: import and export"
  /api/v1/seller/imports/{import_id}/apply:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: applyImport
      parameters:
        - in: path
          name: import_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Import"
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Apply all of an import or nothing, in the background
      tags:
        - "Seller: import and export"
  /api/v1/seller/imports/{import_id}/changes:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listImportChanges
      parameters:
        - in: path
          name: import_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListImportChange"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List what an import creates or changes
      tags:
        - "Seller: import and export"
  /api/v1/seller/imports/{import_id}/errors:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listImportErrors
      parameters:
        - in: path
          name: import_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListImportProblem"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List an import's first 1,000 errors
      tags:
        - "Seller: import and export"
  /api/v1/seller/members/{account_id}:
    delete:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: removeMemberEverywhere
      parameters:
        - in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Remove a member from all of your stores, at once
      tags:
        - "Seller: staff"
  /api/v1/seller/memberships:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: joinStores
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Joining"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Joined"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Join the stores of an invitation; a repeat changes nothing
      tags:
        - "Seller: staff"
  /api/v1/seller/memberships/{store_id}:
    delete:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: leaveStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Stop working at a store
      tags:
        - "Seller: staff"
  /api/v1/seller/orders:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listChainOrders
      parameters:
        - description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
          explode: true
          in: query
          name: status
          schema:
            description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
            items:
              type: string
            type: array
        - explode: false
          in: query
          name: number
          schema:
            examples:
              - 482-139-057
            maxLength: 64
            type: string
        - description: Any of pending, completed and failed
          explode: true
          in: query
          name: refund_status
          schema:
            description: Any of pending, completed and failed
            items:
              type: string
            type: array
        - description: The first business day
          explode: false
          in: query
          name: from
          schema:
            description: The first business day
            examples:
              - "2026-03-01"
            maxLength: 64
            type: string
        - description: The last one
          explode: false
          in: query
          name: to
          schema:
            description: The last one
            examples:
              - "2026-03-31"
            maxLength: 64
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrderPageStoreOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List the orders of all your stores, newest first
      tags:
        - "Seller: chain"
  /api/v1/seller/settlement:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getChainSettlement
      parameters:
        - description: The first business day
          explode: false
          in: query
          name: from
          required: true
          schema:
            description: The first business day
            examples:
              - "2026-03-01"
            type: string
        - description: The last one, within 92 days
          explode: false
          in: query
          name: to
          required: true
          schema:
            description: The last one, within 92 days
            examples:
              - "2026-03-31"
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChainSettlement"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get sales and refunds for each of your stores
      tags:
        - "Seller: chain"
  /api/v1/seller/stores:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listOwnStores
      parameters:
        - explode: false
          in: query
          name: external_id
          schema:
            maxLength: 256
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStore"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List the stores that you own or work at
      tags:
        - "Seller: stores"
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: createStore
      parameters:
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Store"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: Created
          headers:
            ETag:
              schema:
                description: Send it back in If-Match
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Create a draft store
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}:
    delete:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: removeStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Remove an unpublished store that has had no order
      tags:
        - "Seller: stores"
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getOwnStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: OK
          headers:
            ETag:
              schema:
                description: Send it back in If-Match
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get your store
      tags:
        - "Seller: stores"
    put:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: editStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: The ETag that was read. If there has been an edit since, the answer is 412
          in: header
          name: If-Match
          schema:
            description: The ETag that was read. If there has been an edit since, the answer is 412
            maxLength: 1000
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Store"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: OK
          headers:
            ETag:
              schema:
                description: Send it back in If-Match
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Replace a store's profile, hours, holidays and policies
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/close:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: closeStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Closing"
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BusinessDay"
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: End today's sales; open orders are cancelled and refunded in the background
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/commission:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getOwnCommission
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreCommission"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get the commission on a store's new orders
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/complaints:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listStoreComplaints
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: order_id
          schema:
            format: uuid
            type: string
        - description: Any of open, answered, escalated and closed. With one of the first three alone, the oldest comes first
          explode: true
          in: query
          name: status
          schema:
            description: Any of open, answered, escalated and closed. With one of the first three alone, the oldest comes first
            items:
              type: string
            type: array
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListComplaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List a store's complaints, newest first
      tags:
        - "Seller: complaints and ratings"
  /api/v1/seller/stores/{store_id}/complaints/{complaint_id}/answer:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: answerComplaint
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ComplaintText"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Complaint"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Answer a complaint, once. A refund on its order counts as an answer too
      tags:
        - "Seller: complaints and ratings"
  /api/v1/seller/stores/{store_id}/complaints/{complaint_id}/photos/{number}:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getStoreComplaintPhoto
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: complaint_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: number
          required: true
          schema:
            format: int32
            type: integer
        - explode: false
          in: query
          name: size
          schema:
            default: large
            enum:
              - large
              - thumbnail
            type: string
      responses:
        "200":
          content:
            image/jpeg: {}
          description: OK
          headers:
            Cache-Control:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Get a photo
      tags:
        - "Seller: complaints and ratings"
  /api/v1/seller/stores/{store_id}/dashboard:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getDashboard
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Dashboard"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get today's stock and open orders
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/earnings:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getOwnEarnings
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Earnings"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get what the marketplace owes a store now
      tags:
        - "Seller: statements"
  /api/v1/seller/stores/{store_id}/images:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: addImage
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          image/*:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Image"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: "Add an image: the body is a JPEG, PNG or WebP file of up to 15 MiB"
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/images/{image_id}:
    delete:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: removeImage
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: image_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Remove an image
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/images/{image_id}/main:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: featureImage
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: image_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Make an image the main one
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/invitations:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listInvitations
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListInvitation"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List the invitations that can still be used
      tags:
        - "Seller: staff"
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: createInvitation
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewInvitation"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Invitation"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Invite one person to work at this store, or at several
      tags:
        - "Seller: staff"
  /api/v1/seller/stores/{store_id}/invitations/{invitation_id}:
    delete:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: withdrawInvitation
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: invitation_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Withdraw an invitation, for all of its stores
      tags:
        - "Seller: staff"
  /api/v1/seller/stores/{store_id}/members:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listMembers
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMember"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List who works at a store
      tags:
        - "Seller: staff"
  /api/v1/seller/stores/{store_id}/members/{account_id}:
    delete:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: removeMember
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Remove a member from a store, at once
      tags:
        - "Seller: staff"
    put:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: setMemberRole
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MemberRole"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Change a member's role
      tags:
        - "Seller: staff"
  /api/v1/seller/stores/{store_id}/orders:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listStoreOrders
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
          explode: true
          in: query
          name: status
          schema:
            description: Any of held, lapsed, paid, accepted, completed, cancelled and no_show
            items:
              type: string
            type: array
        - explode: false
          in: query
          name: number
          schema:
            examples:
              - 482-139-057
            maxLength: 64
            type: string
        - description: Any of pending, completed and failed
          explode: true
          in: query
          name: refund_status
          schema:
            description: Any of pending, completed and failed
            items:
              type: string
            type: array
        - description: The first business day
          explode: false
          in: query
          name: from
          schema:
            description: The first business day
            examples:
              - "2026-03-01"
            maxLength: 64
            type: string
        - description: The last one
          explode: false
          in: query
          name: to
          schema:
            description: The last one
            examples:
              - "2026-03-31"
            maxLength: 64
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrderPageStoreOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List a store's orders, newest first
      tags:
        - "Seller: orders"
  /api/v1/seller/stores/{store_id}/orders/{order_id}:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getStoreOrder
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get a store's order
      tags:
        - "Seller: orders"
  /api/v1/seller/stores/{store_id}/orders/{order_id}/accept:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: acceptOrder
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Reason"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Accept a paid order
      tags:
        - "Seller: orders"
  /api/v1/seller/stores/{store_id}/orders/{order_id}/cancel:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: cancelStoreOrder
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SellerCancellation"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Cancel and refund an uncollected order
      tags:
        - "Seller: orders"
  /api/v1/seller/stores/{store_id}/orders/{order_id}/refund:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: refundStoreOrder
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: order_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RefundRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Refund some of an order, or all
      tags:
        - "Seller: orders"
  /api/v1/seller/stores/{store_id}/pickups:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: redeemPickupCode
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Pickup"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreOrder"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Hand an order over by its pickup code
      tags:
        - "Seller: orders"
  /api/v1/seller/stores/{store_id}/products:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listProducts
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListProduct"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List a store's products
      tags:
        - "Seller: products"
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: createProduct
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Product"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Product"
          description: Created
          headers:
            ETag:
              schema:
                description: Send it back in If-Match
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Add a product; during a business day it goes on sale at once
      tags:
        - "Seller: products"
  /api/v1/seller/stores/{store_id}/products/{product_id}:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getProduct
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Product"
          description: OK
          headers:
            ETag:
              schema:
                description: Send it back in If-Match
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get a product
      tags:
        - "Seller: products"
    put:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: editProduct
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
        - description: The ETag that was read. If there has been an edit since, the answer is 412
          in: header
          name: If-Match
          schema:
            description: The ETag that was read. If there has been an edit since, the answer is 412
            maxLength: 1000
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Product"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Product"
          description: OK
          headers:
            ETag:
              schema:
                description: Send it back in If-Match
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Replace a product's details
      tags:
        - "Seller: products"
  /api/v1/seller/stores/{store_id}/products/{product_id}/candles:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listCandles
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
        - description: 1m, 5m, 30m, 1h, or 1d for the business day
          explode: false
          in: query
          name: interval
          schema:
            default: 1m
            description: 1m, 5m, 30m, 1h, or 1d for the business day
            type: string
        - description: An instant or a date; by default 100 intervals before to
          explode: false
          in: query
          name: from
          schema:
            description: An instant or a date; by default 100 intervals before to
            type: string
        - description: An instant, which is excluded, or a date, which is included; by default now
          explode: false
          in: query
          name: to
          schema:
            description: An instant, which is excluded, or a date, which is included; by default now
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListCandle"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List sales candles, oldest first
      tags:
        - "Seller: insights"
  /api/v1/seller/stores/{store_id}/products/{product_id}/demand:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listDemand
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
        - description: 1m, 5m, 30m, 1h, or 1d for the business day
          explode: false
          in: query
          name: interval
          schema:
            default: 1m
            description: 1m, 5m, 30m, 1h, or 1d for the business day
            type: string
        - description: An instant or a date; by default 100 intervals before to
          explode: false
          in: query
          name: from
          schema:
            description: An instant or a date; by default 100 intervals before to
            type: string
        - description: An instant, which is excluded, or a date, which is included; by default now
          explode: false
          in: query
          name: to
          schema:
            description: An instant, which is excluded, or a date, which is included; by default now
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListDemand"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List views and refused orders, oldest first
      tags:
        - "Seller: insights"
  /api/v1/seller/stores/{store_id}/products/{product_id}/image:
    delete:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: removeProductImage
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Remove a product's image
      tags:
        - "Seller: stores"
    put:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: setProductImage
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          image/*:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Product"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Give a product its image, which is sent as a store's is
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/products/{product_id}/outlook:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getOutlook
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Outlook"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get sell-through by business day, and a quantity for the next
      tags:
        - "Seller: insights"
  /api/v1/seller/stores/{store_id}/products/{product_id}/recall:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: recallOwnProduct
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Recall"
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recall"
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Stop a product's sale on a business day; its buyers are warned and refunded in the background
      tags:
        - "Seller: products"
  /api/v1/seller/stores/{store_id}/products/{product_id}/retire:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: retireProduct
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Product"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Take a product off sale for good
      tags:
        - "Seller: products"
  /api/v1/seller/stores/{store_id}/products/{product_id}/stock-adjustments:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: adjustStock
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: product_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StockAdjustment"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SellerOffer"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Change today's quantity by a difference
      tags:
        - "Seller: products"
  /api/v1/seller/stores/{store_id}/publish:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: publishStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Show a store to customers, or send a new one to review
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/ratings:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getOwnRatings
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatingTrend"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get a store's ratings of the last 6 months, by month and by tag
      tags:
        - "Seller: complaints and ratings"
  /api/v1/seller/stores/{store_id}/reopen:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: reopenStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BusinessDay"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Resume sales once the closing has cancelled every order
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/settlement:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getSettlement
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: The first business day
          explode: false
          in: query
          name: from
          required: true
          schema:
            description: The first business day
            examples:
              - "2026-03-01"
            type: string
        - description: The last one, within 366 days
          explode: false
          in: query
          name: to
          required: true
          schema:
            description: The last one, within 366 days
            examples:
              - "2026-03-31"
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Settlement"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get sales and refunds by business day
      tags:
        - "Seller: reports"
  /api/v1/seller/stores/{store_id}/settlement.csv:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: exportSettlement
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: The first business day
          explode: false
          in: query
          name: from
          required: true
          schema:
            description: The first business day
            examples:
              - "2026-03-01"
            type: string
        - description: The last one, within 366 days
          explode: false
          in: query
          name: to
          required: true
          schema:
            description: The last one, within 366 days
            examples:
              - "2026-03-31"
            type: string
      responses:
        "200":
          content:
            text/csv: {}
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Download every line sold or refunded
      tags:
        - "Seller: reports"
  /api/v1/seller/stores/{store_id}/statements:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listOwnStatements
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStatement"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List a store's weekly statements, newest first
      tags:
        - "Seller: statements"
  /api/v1/seller/stores/{store_id}/statements/{statement_id}/lines.csv:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: exportOwnStatement
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: statement_id
          required: true
          schema:
            maxLength: 64
            type: string
      responses:
        "200":
          content:
            text/csv: {}
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Download a statement's lines
      tags:
        - "Seller: statements"
  /api/v1/seller/stores/{store_id}/stock:
    put:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: setStock
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StockCount"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CountedStock"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: "Set what is left to sell: today, or before opening on the coming business day"
      tags:
        - "Seller: products"
  /api/v1/seller/stores/{store_id}/unpublish:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: unpublishStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Store"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Pause new orders
      tags:
        - "Seller: stores"
  /api/v1/seller/stores/{store_id}/weekly-revenue:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getWeeklyRevenue
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: The first business day
          explode: false
          in: query
          name: from
          required: true
          schema:
            description: The first business day
            examples:
              - "2026-03-01"
            type: string
        - description: The last one, within 366 days
          explode: false
          in: query
          name: to
          required: true
          schema:
            description: The last one, within 366 days
            examples:
              - "2026-03-31"
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WeeklyRevenue"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get revenue and meals saved by week
      tags:
        - "Seller: reports"
  /api/v1/seller/stores/{store_id}/weekly-revenue.csv:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: exportWeeklyRevenue
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: The first business day
          explode: false
          in: query
          name: from
          required: true
          schema:
            description: The first business day
            examples:
              - "2026-03-01"
            type: string
        - description: The last one, within 366 days
          explode: false
          in: query
          name: to
          required: true
          schema:
            description: The last one, within 366 days
            examples:
              - "2026-03-31"
            type: string
      responses:
        "200":
          content:
            text/csv: {}
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      security:
        - account: []
      summary: Download revenue and meals saved by week
      tags:
        - "Seller: reports"
  /api/v1/seller/webhooks:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listWebhooks
      parameters:
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListWebhook"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List your webhooks, oldest first
      tags:
        - "Seller: events and webhooks"
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: createWebhook
      parameters:
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookChoices"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
          description: Created
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Have your stores' events sent to an address
      tags:
        - "Seller: events and webhooks"
  /api/v1/seller/webhooks/{webhook_id}:
    delete:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: deleteWebhook
      parameters:
        - in: path
          name: webhook_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Delete a webhook with its deliveries
      tags:
        - "Seller: events and webhooks"
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: getWebhook
      parameters:
        - in: path
          name: webhook_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Read a webhook
      tags:
        - "Seller: events and webhooks"
    put:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: changeWebhook
      parameters:
        - in: path
          name: webhook_id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookChoices"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Replace a webhook's address, event types and stores
      tags:
        - "Seller: events and webhooks"
  /api/v1/seller/webhooks/{webhook_id}/deliveries:
    get:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: listWebhookDeliveries
      parameters:
        - in: path
          name: webhook_id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: status
          schema:
            enum:
              - pending
              - succeeded
              - failed
            type: string
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListWebhookDelivery"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: List a webhook's deliveries of the last 30 days, newest first
      tags:
        - "Seller: events and webhooks"
  /api/v1/seller/webhooks/{webhook_id}/deliveries/{event_id}/replay:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: replayWebhookDelivery
      parameters:
        - in: path
          name: webhook_id
          required: true
          schema:
            format: uuid
            type: string
        - in: path
          name: event_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Send an event again, under the same id
      tags:
        - "Seller: events and webhooks"
  /api/v1/seller/webhooks/{webhook_id}/enable:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: enableWebhook
      parameters:
        - in: path
          name: webhook_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Enable a webhook again
      tags:
        - "Seller: events and webhooks"
  /api/v1/seller/webhooks/{webhook_id}/replay-failed:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: replayFailedWebhookDeliveries
      parameters:
        - in: path
          name: webhook_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReplayedDeliveries"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Send again every event whose delivery has failed
      tags:
        - "Seller: events and webhooks"
  /api/v1/seller/webhooks/{webhook_id}/rotate-secret:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: rotateWebhookSecret
      parameters:
        - in: path
          name: webhook_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Get a new secret. For 24 hours the old one signs too
      tags:
        - "Seller: events and webhooks"
  /api/v1/seller/webhooks/{webhook_id}/test:
    post:
      description: "Role: seller. An API key is taken too, within its role. "
      operationId: testWebhook
      parameters:
        - in: path
          name: webhook_id
          required: true
          schema:
            format: uuid
            type: string
        - description: For 24 hours, a repeat with this key gets the first success again
          in: header
          name: Idempotency-Key
          schema:
            description: For 24 hours, a repeat with this key gets the first success again
            maxLength: 255
            type: string
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookDelivery"
          description: Accepted
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Send a test event, which is tried once
      tags:
        - "Seller: events and webhooks"
  /api/v1/stores:
    get:
      operationId: searchStores
      parameters:
        - description: Such as 37.556. With lng, it limits and sorts the stores by distance
          explode: false
          in: query
          name: lat
          schema:
            description: Such as 37.556. With lng, it limits and sorts the stores by distance
            format: double
            type: number
        - description: Such as 126.905
          explode: false
          in: query
          name: lng
          schema:
            description: Such as 126.905
            format: double
            type: number
        - description: 3,000 if left out
          explode: false
          in: query
          name: radius_m
          schema:
            description: 3,000 if left out
            format: int32
            maximum: 50000
            minimum: 1
            type: integer
        - explode: false
          in: query
          name: sido
          schema:
            type: string
        - explode: false
          in: query
          name: sigungu
          schema:
            type: string
        - description: Any part of a place, from the beginning of one of its words
          explode: false
          in: query
          name: bname
          schema:
            description: Any part of a place, from the beginning of one of its words
            type: string
        - description: Words of a store's name or place, or of a product's name; up to 80 characters
          explode: false
          in: query
          name: q
          schema:
            description: Words of a store's name or place, or of a product's name; up to 80 characters
            type: string
        - description: Any of them. Lists may be repeated or have commas
          explode: true
          in: query
          name: category
          schema:
            description: Any of them. Lists may be repeated or have commas
            items:
              type: string
            type: array
        - description: All of them
          explode: true
          in: query
          name: nutrition_tag
          schema:
            description: All of them
            items:
              type: string
            type: array
        - description: Also leaves out products whose allergens are unknown
          explode: true
          in: query
          name: exclude_allergen
          schema:
            description: Also leaves out products whose allergens are unknown
            items:
              type: string
            type: array
        - description: Only what can be ordered now
          explode: false
          in: query
          name: in_stock
          schema:
            description: Only what can be ordered now
            type: boolean
        - description: Only stores that take orders now for pickup at this instant
          explode: false
          in: query
          name: pickup_at
          schema:
            description: Only stores that take orders now for pickup at this instant
            examples:
              - "2026-03-09T20:30:00+09:00"
            type: string
        - description: From 1 to 5. Also leaves out stores whose rating is null
          explode: false
          in: query
          name: min_rating
          schema:
            description: From 1 to 5. Also leaves out stores whose rating is null
            format: double
            type: number
        - description: Items per page
          explode: false
          in: query
          name: limit
          schema:
            default: 20
            description: Items per page
            format: int32
            maximum: 100
            minimum: 1
            type: integer
        - description: The next_cursor of the page before
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before
            maxLength: 1024
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListStorefront"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Search the stores; with a customer's token, q is remembered
      tags:
        - Stores
  /api/v1/stores/{store_id}:
    get:
      operationId: getStore
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Storefront"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Get a store with today's offers
      tags:
        - Stores
  /app/signed-in:
    get:
      operationId: openApp
      parameters:
        - description: ko or en. By default, the browser's language
          explode: false
          in: query
          name: ui_locales
          schema:
            description: ko or en. By default, the browser's language
            type: string
      responses:
        "200":
          content:
            text/html: {}
          description: OK
          headers:
            Content-Security-Policy:
              schema:
                type: string
            Content-Type:
              schema:
                type: string
            Location:
              schema:
                type: string
            Referrer-Policy:
              schema:
                type: string
            Set-Cookie:
              schema:
                type: string
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Not Found
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Unprocessable Entity
        "500":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Internal Server Error
      summary: Offer to open the app, for a browser that does so only at a tap
      tags:
        - Sign-in for apps
  /health:
    get:
      operationId: getHealth
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Report on dependencies, breakers and messaging
      tags:
        - Health
  /livez:
    get:
      operationId: getLiveness
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Liveness"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Check that the process answers
      tags:
        - Health
  /readyz:
    get:
      operationId: getReadiness
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Liveness"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Check that the process is not shutting down
      tags:
        - Health
tags:
  - name: Sign-in
  - name: Sign-in for apps
  - name: Account
  - name: Stores
  - name: "Seller: stores"
  - name: "Seller: products"
  - name: "Seller: staff"
  - name: "Seller: API keys"
  - name: "Seller: import and export"
  - name: "Seller: events and webhooks"
  - name: Orders
  - name: Waiting lists
  - name: "Seller: orders"
  - name: "Seller: chain"
  - name: Complaints and ratings
  - name: "Seller: complaints and ratings"
  - name: Notices
  - name: "Seller: reports"
  - name: "Seller: statements"
  - name: "Seller: insights"
