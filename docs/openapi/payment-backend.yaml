components:
  schemas:
    AuditReport:
      additionalProperties: false
      properties:
        checked:
          description: Offers and payments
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
    BankAccount:
      additionalProperties: false
      properties:
        bank:
          description: PortOne's name of the bank, such as KOOKMIN, SHINHAN, WOORI, HANA, IBK, NONGHYUP, KAKAO or TOSS
          examples:
            - SHINHAN
          type: string
        holder:
          description: As the bank has the name
          maxLength: 200
          type: string
        number:
          description: With or without hyphens
          maxLength: 64
          type: string
      required:
        - bank
        - number
        - holder
      type: object
    BankAccountChange:
      additionalProperties: false
      properties:
        bank:
          description: PortOne's name of the bank, such as KOOKMIN, SHINHAN, WOORI, HANA, IBK, NONGHYUP, KAKAO or TOSS
          examples:
            - SHINHAN
          type: string
        effective_at:
          format: date-time
          type: string
        holder:
          description: As the bank has the name
          maxLength: 200
          type: string
        number:
          description: With or without hyphens
          maxLength: 64
          type: string
      required:
        - effective_at
        - bank
        - number
        - holder
      type: object
    Book:
      additionalProperties: false
      properties:
        acknowledged:
          type: boolean
        changed_seconds_ago:
          format: int64
          type: integer
        charged:
          format: int64
          type: integer
        coverable_in_console:
          format: int64
          type: integer
        erased:
          type: boolean
        gateway:
          $ref: "#/components/schemas/GatewayBook"
        kept:
          type: boolean
        payment_id:
          type: string
        refund_status:
          type: string
        refund_total:
          format: int64
          type: integer
        refunded:
          format: int64
          type: integer
        settled_outside:
          format: int64
          type: integer
        store_id:
          type: string
        unconfirmed:
          type: boolean
      required:
        - payment_id
        - store_id
        - charged
        - acknowledged
        - refund_total
        - refunded
        - coverable_in_console
        - settled_outside
        - refund_status
        - changed_seconds_ago
        - unconfirmed
        - erased
        - kept
        - gateway
      type: object
    BookStores:
      additionalProperties: false
      properties:
        store_ids:
          items:
            type: string
          type: array
      required:
        - store_ids
      type: object
    BooksPage:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Book"
          type: array
        next_cursor:
          type: string
        obstacle:
          type: string
      required:
        - items
        - obstacle
        - next_cursor
      type: object
    Buyer:
      additionalProperties: false
      properties:
        email:
          maxLength: 254
          type: string
        name:
          description: Up to 50 characters. It is cut to what the gateway takes
          type: string
        phone:
          type: string
      type: object
    ChangedBooks:
      additionalProperties: false
      properties:
        with_money:
          items:
            type: string
          type: array
        without_money:
          items:
            type: string
          type: array
      required:
        - with_money
        - without_money
      type: object
    ChargeFinding:
      additionalProperties: false
      properties:
        charged:
          description: 0 if the customer was not charged
          format: int64
          minimum: 0
          type: integer
        refunded:
          description: What the console shows as refunded already
          format: int64
          minimum: 0
          type: integer
      required:
        - charged
      type: object
    Checkout:
      additionalProperties: false
      properties:
        expires_at:
          format: date-time
          type: string
        payment_id:
          type: string
        portone:
          $ref: "#/components/schemas/PaymentRequest"
          description: Pass this to PortOne.requestPayment as it is
      required:
        - payment_id
        - expires_at
        - portone
      type: object
    CheckoutRequest:
      additionalProperties: false
      properties:
        app_scheme:
          description: Brings the buyer back to a native app from a card's or bank's app, such as myapp://. Only for a WebView
          maxLength: 200
          type: string
        customer:
          $ref: "#/components/schemas/Buyer"
        easy_pay_provider:
          description: One of the store's payment options, such as KAKAOPAY. It implies easy_pay
          type: string
        order_id:
          format: uuid
          type: string
        pay_method:
          description: card or easy_pay. The default is the first of the store's payment options
          type: string
        redirect_url:
          description: Where PortOne sends the browser afterwards. Phones need it
          maxLength: 2000
          type: string
      required:
        - order_id
      type: object
    Confirmation:
      additionalProperties: false
      properties:
        order_status:
          description: Null while main-backend cannot be reached; the order then follows by itself
          type:
            - string
            - "null"
        payment_id:
          type: string
        status:
          enum:
            - paid
          type: string
      required:
        - payment_id
        - status
        - order_status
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
    EraseNotesRequest:
      additionalProperties: false
      properties:
        payment_ids:
          items:
            type: string
          maxItems: 1000
          minItems: 1
          type: array
      required:
        - payment_ids
      type: object
    ErrorCode:
      description: Branch on this. New codes may be added
      enum:
        - account_changed
        - business_inactive
        - charge_not_unconfirmed
        - charge_refunded
        - csrf_header_missing
        - dead_letter_resolved
        - dependency_unavailable
        - email_missing
        - idempotency_key_reused
        - internal
        - invalid_input
        - invalid_order_state
        - invalid_signature
        - malformed_request
        - marketplace_account_missing
        - method_not_allowed
        - not_found
        - partner_refused
        - partner_service_unusable
        - payment_declined
        - payment_info_missing
        - payment_mismatch
        - payment_not_completed
        - payout_account_changing
        - payout_account_missing
        - portone_rejected_credentials
        - purchase_limit_reached
        - rate_limited
        - refund_amount_changed
        - refund_in_doubt
        - refund_not_failed
        - refund_taken_over
        - registration_missing
        - request_timeout
        - route_not_found
        - sold_out
        - store_closed
        - store_payment_unavailable
        - too_large
        - too_many_holds
        - unauthenticated
        - unsupported_media_type
        - wrong_role
      type: string
    ExportRequest:
      additionalProperties: false
      properties:
        account_id:
          type: string
        store_ids:
          items:
            type: string
          type: array
      required:
        - account_id
        - store_ids
      type: object
    ExportedAccount:
      additionalProperties: false
      properties:
        channel_key:
          type: string
        pg_provider:
          type: string
        portone_store_id:
          type: string
        store_id:
          type: string
      required:
        - store_id
        - portone_store_id
        - channel_key
        - pg_provider
      type: object
    ExportedPayment:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        charged:
          format: int64
          type: integer
        created_at:
          format: date-time
          type: string
        id:
          type: string
        order_id:
          type: string
        pay_method:
          type: string
        receipt_url:
          type: string
        refunded:
          format: int64
          type: integer
        settled_outside:
          format: int64
          type: integer
        store_id:
          type: string
      required:
        - id
        - order_id
        - store_id
        - created_at
        - amount
        - charged
        - refunded
        - settled_outside
        - pay_method
        - receipt_url
      type: object
    ExportedPayoutAccount:
      additionalProperties: false
      properties:
        bank:
          description: PortOne's name of the bank, such as KOOKMIN, SHINHAN, WOORI, HANA, IBK, NONGHYUP, KAKAO or TOSS
          examples:
            - SHINHAN
          type: string
        holder:
          description: As the bank has the name
          maxLength: 200
          type: string
        number:
          description: With or without hyphens
          maxLength: 64
          type: string
        pending_change:
          $ref: "#/components/schemas/BankAccountChange"
          description: Left out while no change waits
        store_id:
          type: string
      required:
        - store_id
        - bank
        - number
        - holder
      type: object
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
    GatewayBook:
      additionalProperties: false
      properties:
        changed_seconds_ago:
          format: int64
          type: integer
        charged:
          format: int64
          type: integer
        paid_at:
          format: date-time
          type: string
        paybacks:
          items:
            $ref: "#/components/schemas/Payback"
          type: array
        refunded:
          format: int64
          type: integer
        refunded_in_console:
          format: int64
          type: integer
      required:
        - charged
        - refunded
        - refunded_in_console
        - changed_seconds_ago
      type: object
    KSNETBypass:
      additionalProperties: false
      properties:
        sndQpayType:
          type: string
      required:
        - sndQpayType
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
    ListRefund:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Refund"
          type: array
        next_cursor:
          type:
            - string
            - "null"
      required:
        - items
        - next_cursor
      type: object
    ListUnconfirmedCharge:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/UnconfirmedCharge"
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
    NaverPayBypass:
      additionalProperties: false
      properties:
        productItems:
          items:
            $ref: "#/components/schemas/NaverPayItem"
          type: array
      required:
        - productItems
      type: object
    NaverPayItem:
      additionalProperties: false
      properties:
        categoryId:
          type: string
        categoryType:
          type: string
        count:
          format: int32
          type: integer
        name:
          type: string
        uid:
          type: string
      required:
        - categoryType
        - categoryId
        - uid
        - name
        - count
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
    OperatorRequest:
      additionalProperties: false
      properties:
        operator:
          type: string
      required:
        - operator
      type: object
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
    Payback:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        at:
          format: date-time
          type: string
      required:
        - at
        - amount
      type: object
    PaymentBypass:
      additionalProperties: false
      properties:
        inicis_v2:
          $ref: "#/components/schemas/SmallAmountBypass"
        ksnet:
          $ref: "#/components/schemas/KSNETBypass"
        naverpay:
          $ref: "#/components/schemas/NaverPayBypass"
        welcome:
          $ref: "#/components/schemas/SmallAmountBypass"
      type: object
    PaymentCustomer:
      additionalProperties: false
      properties:
        customerId:
          type: string
        email:
          type: string
        fullName:
          type: string
        phoneNumber:
          type: string
      required:
        - customerId
      type: object
    PaymentInfo:
      additionalProperties: false
      properties:
        channel_key:
          type: string
        pg_provider:
          description: Null until the seller or a payment through the channel names it
          type:
            - string
            - "null"
        portone_store_id:
          type: string
        secret_rejected:
          description: While true, checkouts are refused and refunds stay owed
          type: boolean
        shared:
          description: Whether it was saved for several stores. New secrets for one of them then go to all
          type: boolean
        store_id:
          format: uuid
          type: string
        webhook_url:
          description: To be entered in PortOne's console, with webhook version 2024-04-25
          type: string
      required:
        - store_id
        - portone_store_id
        - channel_key
        - pg_provider
        - webhook_url
        - shared
        - secret_rejected
      type: object
    PaymentInfoForm:
      additionalProperties: false
      properties:
        api_secret:
          description: The V2 API secret
          type: string
          writeOnly: true
        channel_key:
          type: string
        pg_provider:
          description: "The channel's gateway: GALAXIA, INICIS_V2, KAKAOPAY, KCP_V2, KPN, KSNET, NAVERPAY, NICE_V2, SMARTRO_V2, TOSSPAYMENTS, TOSSPAY_V2, WELCOME. Null forgets it. If left out it stays, unless the channel key changes"
          type:
            - string
            - "null"
        portone_store_id:
          type: string
        webhook_secret:
          type: string
          writeOnly: true
      required:
        - portone_store_id
        - channel_key
        - api_secret
        - webhook_secret
      type: object
    PaymentInfoStatus:
      additionalProperties: false
      properties:
        configured:
          type: boolean
      required:
        - configured
      type: object
    PaymentOptions:
      additionalProperties: false
      properties:
        customer_fields:
          description: What checkout needs in customer
          items:
            enum:
              - name
              - phone
              - email
            type: string
          type: array
        easy_pay_providers:
          description: If there are any, easy_pay needs one of them
          items:
            type: string
          type: array
        pay_methods:
          description: The first is checkout's default
          items:
            enum:
              - card
              - easy_pay
            type: string
          type: array
        pg_provider:
          description: Null while the gateway is unknown. Both methods and all customer fields are then listed, and checkout insists on none
          type:
            - string
            - "null"
        unavailable:
          description: "The store cannot be paid for now: offer no way to"
          type: boolean
      required:
        - pg_provider
        - pay_methods
        - easy_pay_providers
        - customer_fields
        - unavailable
      type: object
    PaymentOutcome:
      additionalProperties: false
      properties:
        outcome:
          description: refund_due is a charge that buys nothing, and has not all gone back yet
          enum:
            - not_paid
            - failed
            - paid
            - refund_due
            - refunded
          type: string
      required:
        - outcome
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
        taken_over:
          type: boolean
        unconfirmed:
          type: boolean
      required:
        - sequence
        - refund_total
        - reason
        - charged
        - refunded
        - console_refunded
        - settled_outside
      type: object
    PaymentRequest:
      additionalProperties: false
      properties:
        appScheme:
          type: string
        bypass:
          $ref: "#/components/schemas/PaymentBypass"
        channelKey:
          type: string
        currency:
          type: string
        customer:
          $ref: "#/components/schemas/PaymentCustomer"
        easyPay:
          $ref: "#/components/schemas/PaymentWallet"
        noticeUrls:
          items:
            type: string
          type: array
        orderName:
          type: string
        payMethod:
          enum:
            - CARD
            - EASY_PAY
          type: string
        paymentId:
          type: string
        redirectUrl:
          type: string
        storeId:
          type: string
        taxFreeAmount:
          format: int64
          type: integer
        totalAmount:
          format: int64
          type: integer
      required:
        - storeId
        - channelKey
        - paymentId
        - orderName
        - totalAmount
        - currency
        - payMethod
        - noticeUrls
        - customer
      type: object
    PaymentWallet:
      additionalProperties: false
      properties:
        availablePayMethods:
          items:
            type: string
          type: array
        easyPayProvider:
          type: string
      required:
        - easyPayProvider
      type: object
    PayoutAccount:
      additionalProperties: false
      properties:
        bank:
          description: PortOne's name of the bank, such as KOOKMIN, SHINHAN, WOORI, HANA, IBK, NONGHYUP, KAKAO or TOSS
          examples:
            - SHINHAN
          type: string
        holder:
          description: As the bank has the name
          maxLength: 200
          type: string
        number:
          description: With or without hyphens
          maxLength: 64
          type: string
        pending_change:
          $ref: "#/components/schemas/BankAccountChange"
          description: Left out while no change waits
      required:
        - bank
        - number
        - holder
      type: object
    PersonalExport:
      additionalProperties: false
      properties:
        payment_accounts:
          items:
            $ref: "#/components/schemas/ExportedAccount"
          type: array
        payments:
          items:
            $ref: "#/components/schemas/ExportedPayment"
          type: array
        payout_accounts:
          items:
            $ref: "#/components/schemas/ExportedPayoutAccount"
          type: array
      required:
        - payments
        - payment_accounts
        - payout_accounts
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
    ProviderForm:
      additionalProperties: false
      properties:
        pg_provider:
          description: "The channel's gateway: GALAXIA, INICIS_V2, KAKAOPAY, KCP_V2, KPN, KSNET, NAVERPAY, NICE_V2, SMARTRO_V2, TOSSPAYMENTS, TOSSPAY_V2, WELCOME. Null forgets it. If left out it stays, unless the channel key changes"
          type:
            - string
            - "null"
      required:
        - pg_provider
      type: object
    Recovery:
      additionalProperties: false
      properties:
        checked:
          format: int32
          type: integer
        repaired:
          items:
            type: string
          type: array
        stores_with_rejected_secret:
          items:
            type: string
          type: array
        unknown_charges:
          items:
            $ref: "#/components/schemas/UnknownCharge"
          type: array
        unresolved:
          items:
            $ref: "#/components/schemas/Unresolved"
          type: array
      required:
        - checked
        - repaired
        - unknown_charges
        - unresolved
        - stores_with_rejected_secret
      type: object
    RecoveryRequest:
      additionalProperties: false
      properties:
        since:
          type: string
      required:
        - since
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
        console_refunded:
          description: The part of refunded that was made in PortOne's console, on top of what was asked for
          format: int64
          type: integer
        error_detail:
          type: string
        error_kind:
          type: string
        id:
          description: The same as payment_id
          type: string
        in_doubt:
          description: Sent to PortOne with no known result; look in its console before settling
          format: int64
          type: integer
        note:
          type: string
        order_id:
          format: uuid
          type: string
        overpaid:
          description: How much more than the charge has gone back
          format: int64
          type: integer
        owed:
          format: int64
          type: integer
        payment_id:
          type: string
        portone_store_id:
          description: The PortOne store that took the payment
          type: string
        reason:
          type: string
        refunded:
          format: int64
          type: integer
        retry_at:
          description: When a failed refund is next sent by itself
          format: date-time
          type: string
        settled_by:
          type: string
        settled_outside:
          format: int64
          type: integer
        status:
          enum:
            - pending
            - completed
            - failed
          type: string
        store_id:
          format: uuid
          type: string
        taken_over:
          description: An operator has stopped its retries, to pay it by hand
          type: boolean
        taken_over_by:
          type: string
      required:
        - id
        - payment_id
        - order_id
        - store_id
        - portone_store_id
        - status
        - reason
        - charged
        - amount
        - owed
        - refunded
        - console_refunded
        - in_doubt
        - settled_outside
        - overpaid
        - error_kind
        - error_detail
        - taken_over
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
    Refusal:
      additionalProperties: false
      properties:
        code:
          type: string
        detail:
          type: string
      required:
        - code
        - detail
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
    SalesAccount:
      additionalProperties: false
      properties:
        banks:
          description: Those that a payout account can be at
          items:
            type: string
          type: array
        holder:
          description: With none, the store cannot be published
          enum:
            - store
            - marketplace
            - none
          type: string
        marketplace_offered:
          description: Whether the marketplace takes payments for its stores
          type: boolean
      required:
        - holder
        - marketplace_offered
        - banks
      type: object
    SalesAccountChoice:
      additionalProperties: false
      properties:
        holder:
          enum:
            - store
            - marketplace
          type: string
      required:
        - holder
      type: object
    SendingResult:
      additionalProperties: false
      properties:
        obstacle:
          type: string
        transfer:
          $ref: "#/components/schemas/Transfer"
      required:
        - obstacle
      type: object
    SettleRequest:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type:
            - integer
            - "null"
        force:
          type: boolean
        key:
          type: string
        note:
          type: string
        operator:
          type: string
        request_id:
          type: string
      required:
        - operator
        - note
        - amount
        - key
        - request_id
        - force
      type: object
    SharedAccounts:
      additionalProperties: false
      properties:
        bank_account:
          type: boolean
        payment_account:
          type: boolean
      required:
        - payment_account
        - bank_account
      type: object
    SharedAccountsRequest:
      additionalProperties: false
      properties:
        store_ids:
          items:
            type: string
          type: array
      required:
        - store_ids
      type: object
    SharedBankAccount:
      additionalProperties: false
      properties:
        bank:
          description: PortOne's name of the bank, such as KOOKMIN, SHINHAN, WOORI, HANA, IBK, NONGHYUP, KAKAO or TOSS
          examples:
            - SHINHAN
          type: string
        holder:
          description: As the bank has the name
          maxLength: 200
          type: string
        number:
          description: With or without hyphens
          maxLength: 64
          type: string
        store_ids:
          items:
            type: string
          maxItems: 100
          type: array
      required:
        - store_ids
        - bank
        - number
        - holder
      type: object
    SharedPaymentInfo:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/PaymentInfo"
          type: array
        webhook_url:
          description: One for all of them
          type: string
      required:
        - webhook_url
        - items
      type: object
    SharedPaymentInfoForm:
      additionalProperties: false
      properties:
        api_secret:
          description: The V2 API secret
          type: string
          writeOnly: true
        channel_key:
          type: string
        pg_provider:
          description: "The channel's gateway: GALAXIA, INICIS_V2, KAKAOPAY, KCP_V2, KPN, KSNET, NAVERPAY, NICE_V2, SMARTRO_V2, TOSSPAYMENTS, TOSSPAY_V2, WELCOME. Null forgets it. If left out it stays, unless the channel key changes"
          type:
            - string
            - "null"
        portone_store_id:
          type: string
        store_ids:
          items:
            type: string
          maxItems: 2000
          type: array
        webhook_secret:
          type: string
          writeOnly: true
      required:
        - store_ids
        - portone_store_id
        - channel_key
        - api_secret
        - webhook_secret
      type: object
    SharedPayoutAccount:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/StorePayoutAccount"
          type: array
      required:
        - items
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
    SmallAmountBypass:
      additionalProperties: false
      properties:
        P_RESERVED:
          items:
            type: string
          type: array
        acceptmethod:
          items:
            type: string
          type: array
      required:
        - acceptmethod
        - P_RESERVED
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
    StorePayoutAccount:
      additionalProperties: false
      properties:
        account:
          $ref: "#/components/schemas/PayoutAccount"
        refusal:
          $ref: "#/components/schemas/Refusal"
        store_id:
          format: uuid
          type: string
      required:
        - store_id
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
    TransferList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Transfer"
          type: array
      required:
        - items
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
    UnconfirmedCharge:
      additionalProperties: false
      properties:
        amount:
          description: What the order asked for. The webhook names no amount
          format: int64
          type: integer
        charged:
          description: What has been recorded, once it is resolved
          format: int64
          type: integer
        closed_by:
          type: string
        order_id:
          format: uuid
          type: string
        payment_id:
          type: string
        portone_store_id:
          type: string
        reported_at:
          format: date-time
          type: string
        status:
          enum:
            - unconfirmed
            - resolved
          type: string
        store_id:
          format: uuid
          type: string
        transaction_id:
          description: PortOne's id of the attempt, from the webhook
          type: string
      required:
        - payment_id
        - order_id
        - store_id
        - portone_store_id
        - status
        - amount
        - transaction_id
        - reported_at
        - charged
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
    Unresolved:
      additionalProperties: false
      properties:
        cause:
          type: string
        subject:
          type: string
      required:
        - subject
        - cause
      type: object
    VerdictRequest:
      additionalProperties: false
      properties:
        amount:
          format: int64
          type: integer
        store_id:
          type: string
        verdict:
          type: string
      required:
        - store_id
        - verdict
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
  title: Lastcall payment-backend
  version: "1"
openapi: 3.1.0
paths:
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
  /api/ops/platform-payment-info:
    get:
      operationId: getPlatformPaymentInfo
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PaymentInfo"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Show the marketplace's own PortOne account
      tags:
        - "Operator: marketplace"
    put:
      operationId: putPlatformPaymentInfo
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PaymentInfoForm"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PaymentInfo"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Set the marketplace's own PortOne account, on which stores can sell without one
      tags:
        - "Operator: marketplace"
  /api/ops/refunds:
    get:
      operationId: listRefunds
      parameters:
        - explode: false
          in: query
          name: status
          schema:
            enum:
              - pending
              - completed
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
                $ref: "#/components/schemas/ListRefund"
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
  /api/ops/refunds/{id}:
    get:
      operationId: getRefund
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
      summary: Get a refund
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
        - description: A repeat with this key records nothing more
          in: header
          name: Idempotency-Key
          schema:
            description: A repeat with this key records nothing more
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
  /api/ops/unconfirmed-charges:
    get:
      operationId: listUnconfirmedCharges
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
                $ref: "#/components/schemas/ListUnconfirmedCharge"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: List the payments that a webhook called paid, and that PortOne cannot be asked about
      tags:
        - "Operator: charges"
  /api/ops/unconfirmed-charges/{payment_id}/close:
    post:
      operationId: closeUnconfirmedCharge
      parameters:
        - in: path
          name: payment_id
          required: true
          schema:
            maxLength: 64
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChargeFinding"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UnconfirmedCharge"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - operator: []
      summary: Record what PortOne's console shows; a charge then becomes a sale or a refund
      tags:
        - "Operator: charges"
  /api/v1/checkouts:
    post:
      description: "Role: customer. "
      operationId: checkOut
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckoutRequest"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Checkout"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Extend an order's hold and prepare its payment
      tags:
        - Payments
  /api/v1/payments/{payment_id}/confirm:
    post:
      description: "Role: customer. "
      operationId: confirmPayment
      parameters:
        - in: path
          name: payment_id
          required: true
          schema:
            maxLength: 64
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Confirmation"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Ask whether the payment went through
      tags:
        - Payments
  /api/v1/payments/{payment_id}/outcome:
    get:
      operationId: getPaymentOutcome
      parameters:
        - in: path
          name: payment_id
          required: true
          schema:
            maxLength: 64
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PaymentOutcome"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Ask what became of a payment, without signing in
      tags:
        - Payments
  /api/v1/seller/payment-info:
    put:
      description: "Role: seller. "
      operationId: sharePaymentInfo
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SharedPaymentInfoForm"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SharedPaymentInfo"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Set one PortOne account for several stores, all or none
      tags:
        - Chain
  /api/v1/seller/payout-account:
    put:
      description: "Role: seller. "
      operationId: sharePayoutAccount
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SharedBankAccount"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SharedPayoutAccount"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Set one bank account for several stores, with a result for each
      tags:
        - Chain
  /api/v1/seller/stores/{store_id}/payment-info:
    get:
      description: "Role: seller. "
      operationId: getPaymentInfo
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
                $ref: "#/components/schemas/PaymentInfo"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Show the store's PortOne account
      tags:
        - Payment info
    put:
      description: "Role: seller. "
      operationId: putPaymentInfo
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
              $ref: "#/components/schemas/PaymentInfoForm"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PaymentInfo"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Set the store's PortOne account
      tags:
        - Payment info
  /api/v1/seller/stores/{store_id}/payment-info/pg-provider:
    put:
      description: "Role: seller. "
      operationId: putPaymentProvider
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
              $ref: "#/components/schemas/ProviderForm"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PaymentInfo"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Name the channel's gateway
      tags:
        - Payment info
  /api/v1/seller/stores/{store_id}/payout-account:
    get:
      description: "Role: seller. "
      operationId: getPayoutAccount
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
                $ref: "#/components/schemas/PayoutAccount"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Show that bank account
      tags:
        - Payout account
    put:
      description: "Role: seller. "
      operationId: putPayoutAccount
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
              $ref: "#/components/schemas/BankAccount"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PayoutAccount"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Set the bank account that the marketplace pays; a change takes effect after 48 hours
      tags:
        - Payout account
  /api/v1/seller/stores/{store_id}/payout-account/pending-change:
    delete:
      description: "Role: seller. "
      operationId: cancelPayoutAccountChange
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
                $ref: "#/components/schemas/PayoutAccount"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Cancel a change of it
      tags:
        - Payout account
  /api/v1/seller/stores/{store_id}/sales-account:
    get:
      description: "Role: seller. "
      operationId: getSalesAccount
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
                $ref: "#/components/schemas/SalesAccount"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Show whose PortOne account the store sells on
      tags:
        - Payout account
    put:
      description: "Role: seller. "
      operationId: putSalesAccount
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
              $ref: "#/components/schemas/SalesAccountChoice"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SalesAccount"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - account: []
      summary: Choose between the store's own account and the marketplace's
      tags:
        - Payout account
  /api/v1/stores/{store_id}/payment-options:
    get:
      operationId: getPaymentOptions
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - description: The order's. After its first checkout it stays with that PortOne account, even if the store changes to another
          explode: false
          in: query
          name: payment_id
          schema:
            description: The order's. After its first checkout it stays with that PortOne account, even if the store changes to another
            maxLength: 64
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PaymentOptions"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Show the ways to pay at a store
      tags:
        - Payments
  /api/v1/webhooks/portone/{store_id}:
    post:
      operationId: receivePortOneWebhook
      parameters:
        - in: path
          name: store_id
          required: true
          schema:
            format: uuid
            type: string
        - in: header
          name: webhook-id
          schema:
            type: string
        - in: header
          name: webhook-timestamp
          schema:
            type: string
        - in: header
          name: webhook-signature
          schema:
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
        "200":
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Receive PortOne's signed notice that a payment has changed
      tags:
        - Webhooks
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
  - name: Payment info
  - name: Payout account
  - name: Chain
  - name: Payments
  - name: Webhooks
