-- A large encounter is not written whole for each command. Its state, replies and
-- undo points are patches: compressed with Zstandard, against a base as dictionary.
-- A base is the options and the state of one version, joined.
CREATE TABLE bases (
    encounter_id uuid NOT NULL REFERENCES encounters ON DELETE CASCADE,
    version      integer NOT NULL,
    body         bytea NOT NULL,
    PRIMARY KEY (encounter_id, version)
);

-- While base is set, state is that version's, and state_patch gives the present one.
-- overhead_bytes is all that has been stored for retries and for undo.
ALTER TABLE encounters
    ADD COLUMN base integer,
    ADD COLUMN state_patch bytea,
    ADD COLUMN overhead_bytes bigint NOT NULL DEFAULT 0;

ALTER TABLE commands
    ADD COLUMN base integer,
    ADD COLUMN undo_patch bytea;

ALTER TABLE receipts ADD COLUMN base integer;

CREATE INDEX receipts_by_encounter ON receipts (encounter_id);
