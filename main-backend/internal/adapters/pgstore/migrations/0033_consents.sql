CREATE TABLE legal_documents (
    kind         text        NOT NULL,
    version      integer     NOT NULL CHECK (version > 0),
    korean       text        NOT NULL,
    english      text        NOT NULL,
    published_at timestamptz NOT NULL,
    PRIMARY KEY (kind, version)
);
CREATE TRIGGER legal_documents_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON legal_documents
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- The subject is a document's kind, or the confirmation of age, which has the version 0.
CREATE TABLE legal_consents (
    account_id uuid        NOT NULL REFERENCES accounts,
    subject    text        NOT NULL,
    version    integer     NOT NULL,
    given_at   timestamptz NOT NULL,
    PRIMARY KEY (account_id, subject, version)
);
CREATE TRIGGER legal_consents_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON legal_consents
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- What the law says to keep of an erased customer, encrypted.
CREATE TABLE sealed_records (
    account_id uuid        NOT NULL REFERENCES accounts,
    kind       text        NOT NULL,
    sealed_at  timestamptz NOT NULL,
    purge_at   timestamptz NOT NULL,
    key_name   text        NOT NULL,
    ciphertext bytea       NOT NULL,
    PRIMARY KEY (account_id, kind)
);
CREATE INDEX sealed_records_by_purge ON sealed_records (purge_at);
