-- The queues of mail, unlinks and image removals have the same columns.
ALTER TABLE provider_unlinks ADD attempts integer NOT NULL DEFAULT 0;
ALTER TABLE image_removals RENAME due_at TO next_attempt_at;
ALTER TABLE image_removals ADD attempts integer NOT NULL DEFAULT 0;
