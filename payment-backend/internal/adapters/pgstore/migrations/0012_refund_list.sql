-- PostgreSQL cannot tell that = 'pending' implies NOT LIKE 'none'. So the queue of refunds is never planned on this index, which is for lists.
DROP INDEX payments_by_refund_status;
CREATE INDEX payments_by_refund_status ON payments (refund_status, id) WHERE refund_status NOT LIKE 'none';
