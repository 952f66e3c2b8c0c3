-- A contact that is still needed is not looked at again on every pass.
ALTER TABLE kept_contacts ADD check_at timestamptz NOT NULL DEFAULT '-infinity';
CREATE INDEX kept_contacts_due ON kept_contacts (check_at);
