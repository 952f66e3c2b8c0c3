module lastcall/deploy

go 1.26.0
