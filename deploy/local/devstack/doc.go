// Package devstack runs all of Lastcall on one machine, as plain processes on loopback.
package devstack
