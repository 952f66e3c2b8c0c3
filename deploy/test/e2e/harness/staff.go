package harness

import "lastcall/deploy/local/devstack/api"

// Hire returns a new seller account that works at the shop.
func (s *Shop) Hire(role string) api.Client {
	s.w.t.Helper()
	member := s.w.Seller()
	Must(member.Join(s.w.ctx, Must(s.Invite(s.w.ctx, role, "The "+role, s.ID))(s.w.t).Invitation))(s.w.t)
	return member
}

// Till returns the client of a new API key for the shop.
func (s *Shop) Till(role string) api.Client {
	s.w.t.Helper()
	return s.w.As(Must(s.CreateAPIKey(s.w.ctx, "Till", role, s.ID))(s.w.t).Secret)
}

// OpenBranch publishes another store of the same seller, with a PortOne account of its own.
func (s *Shop) OpenBranch(changes ...func(*api.Store)) *Shop {
	w := s.w
	w.t.Helper()
	details := w.StoreDetails()
	for _, change := range changes {
		change(&details)
	}
	branch := s.Adopt(Must(s.CreateStore(w.ctx, details))(w.t).ID)
	branch.UseMerchant(Must(w.NewMerchant(w.ctx))(w.t))
	Must(s.Publish(w.ctx, branch.ID))(w.t)
	return branch
}

// Adopt tells the harness of another store that the seller has made.
func (s *Shop) Adopt(storeID string) *Shop {
	return s.w.addShop(api.Shop{Seller: s.Client, ID: storeID}, s.owner)
}
