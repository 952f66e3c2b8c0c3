-- A store's rows lie far apart, so a chain's totals would read a page for each. These let it read the indexes alone.
DROP INDEX sales_ledger_by_day;
CREATE INDEX sales_ledger_by_day ON sales_ledger (store_id, recorded_on, id) INCLUDE (kind, amount, order_id);
DROP INDEX sales_tallies_by_day;
CREATE INDEX sales_tallies_by_day ON sales_tallies (store_id, recorded_on) INCLUDE (meals_saved, settled_outside, covered);
