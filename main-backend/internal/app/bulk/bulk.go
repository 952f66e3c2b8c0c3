// Package bulk works on many stores and products at once, from a file or for a list of branches.
//
// An owner, a manager or a manager's key may, for the stores at which they have that role:
//   - see what a file or one change for many branches would do: [Imports.PreviewFile], [Imports.PreviewChange]
//   - read that preview, and have it applied: [Imports.Get], [Imports.Changes], [Imports.Problems], [Imports.Apply]
//   - take stores and products out: [Exports.CSV], [Exports.Workbook]
//   - publish many stores: [Branches.Publish]
package bulk

// App holds the use cases.
type App struct {
	Imports  *Imports
	Applier  *Applier
	Exports  *Exports
	Branches *Branches
}
