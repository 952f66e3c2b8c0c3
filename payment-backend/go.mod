module lastcall/payment-backend

go 1.26.0

require lastcall/platform v0.0.0

replace lastcall/platform => ../platform
