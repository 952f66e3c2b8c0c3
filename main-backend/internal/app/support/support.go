// Package support is what follows a sale that went well or badly: complaints, ratings, and the operators' search.
// Every change to a complaint goes through [Updater].
//
// A customer may:
//   - complain: [Complaints.Open], [Complaints.AddPhoto], [Complaints.Object], [Complaints.Resolve]
//   - rate an order: [Ratings.Rate], [Ratings.Of]
//
// A store's owner may answer complaints, and see its ratings: [Complaints.Answer], [Ratings.Trend].
//
// An operator may:
//   - decide complaints: [Desk.Decide], [Desk.AddNote], [Desk.CloseDay]
//   - find orders, customers and stores: [Directory.Search], [Directory.Customer], [Directory.Contact]
//   - see the stores that need attention: [Ratings.Worst]
//
// Each of the three may read their own complaints: [Cases.List], [Cases.Get], [Cases.Photo].
package support

// App holds the use cases.
type App struct {
	Complaints *Complaints
	Cases      *Cases
	Desk       *Desk
	Directory  *Directory
	Ratings    *Ratings
}
