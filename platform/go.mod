module lastcall/platform

go 1.26.0
