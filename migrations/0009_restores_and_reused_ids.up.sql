-- Tells this database from every copy of it. A restored dump has other files, or is in
-- another database or cluster; a recovery to a point in time and a failover begin another
-- timeline. It is null where nothing can be written.
CREATE FUNCTION clinch_database_id() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF current_setting('transaction_read_only')::boolean THEN
        RETURN NULL;
    END IF;
    RETURN concat_ws(' ', (pg_control_system()).system_identifier, left(pg_walfile_name(pg_current_wal_lsn()), 8),
        pg_relation_filepath('clinch_migrations'));
END $$;

-- seeded_in is the database in which the seed was made. In any other, its next dice
-- may have been seen already.
ALTER TABLE encounters ADD COLUMN seeded_in text NOT NULL DEFAULT clinch_database_id();

-- The seats that lost a combatant at a version, for its return.
CREATE TABLE unseatings (
    encounter_id uuid NOT NULL REFERENCES encounters ON DELETE CASCADE,
    version      integer NOT NULL,
    combatant    text NOT NULL,
    seat_ids     uuid[] NOT NULL,
    PRIMARY KEY (encounter_id, version, combatant)
);

-- The highest version of any character that has been deleted. New ones start above
-- it, so that no ETag of an old one matches.
ALTER TABLE campaigns ADD COLUMN deleted_version integer NOT NULL DEFAULT 0;

-- From here on, owner is set on every receipt that no encounter's overhead_bytes counts.
UPDATE receipts SET owner = campaigns.owner FROM campaigns WHERE campaigns.id = resource_id;
