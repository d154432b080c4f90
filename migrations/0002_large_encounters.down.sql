-- This fails while any encounter has patches, which would be lost.
ALTER TABLE bases ADD CONSTRAINT no_large_encounters CHECK (false);

DROP INDEX receipts_by_encounter;
ALTER TABLE receipts DROP COLUMN base;
ALTER TABLE commands DROP COLUMN base, DROP COLUMN undo_patch;
ALTER TABLE encounters DROP COLUMN base, DROP COLUMN state_patch, DROP COLUMN overhead_bytes;
DROP TABLE bases;
