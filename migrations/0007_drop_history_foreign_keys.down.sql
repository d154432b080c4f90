DROP FUNCTION clinch_delete_history CASCADE;

ALTER TABLE events ADD FOREIGN KEY (encounter_id) REFERENCES encounters ON DELETE CASCADE;
ALTER TABLE rolls ADD FOREIGN KEY (encounter_id) REFERENCES encounters ON DELETE CASCADE;

ALTER TABLE commands ALTER CONSTRAINT commands_encounter_id_fkey NOT DEFERRABLE;
ALTER TABLE grapples ALTER CONSTRAINT grapples_encounter_id_fkey NOT DEFERRABLE;
