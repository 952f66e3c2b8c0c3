-- The marks find the actions that name an id, however it was typed. They are empty if the action has no free text,
-- and NULL until they have been worked out for an older row.
ALTER TABLE operator_actions ADD marks text[];
CREATE INDEX operator_actions_by_mark ON operator_actions USING gin (marks);
CREATE INDEX operator_actions_without_marks ON operator_actions (id) WHERE marks IS NULL;

-- The ids about which no free text is kept, also of later actions.
CREATE TABLE forgotten_subjects (
    mark    text PRIMARY KEY,
    subject text NOT NULL
);
