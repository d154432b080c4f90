-- Events and rolls are written only with their command, whose foreign key is
-- checked. Checking each of them again took much of a commit's time, so a trigger
-- takes over the cascade.
ALTER TABLE events DROP CONSTRAINT events_encounter_id_fkey;
ALTER TABLE rolls DROP CONSTRAINT rolls_encounter_id_fkey;

CREATE FUNCTION clinch_delete_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM events WHERE encounter_id = old.id;
    DELETE FROM rolls WHERE encounter_id = old.id;
    RETURN NULL;
END $$;

CREATE TRIGGER history_deleted AFTER DELETE ON encounters FOR EACH ROW EXECUTE FUNCTION clinch_delete_history();
