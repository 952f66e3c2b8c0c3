-- A login's row goes when it ends, but a provider's late notice must still be held against it.
ALTER TABLE accounts ADD signed_in_at timestamptz;
UPDATE accounts SET signed_in_at = newest.at
FROM (SELECT account_id, max(created_at) AS at FROM logins GROUP BY account_id) newest WHERE id = newest.account_id AND newest.at > 'epoch';
