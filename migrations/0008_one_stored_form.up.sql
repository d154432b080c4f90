-- The upgrade package has just rewritten every state, undo point and reply in
-- today's form. The schema's version now says which form that is.
ALTER TABLE encounters DROP COLUMN format, DROP COLUMN base, DROP COLUMN state_patch;
ALTER TABLE campaigns DROP COLUMN format;
ALTER TABLE commands DROP COLUMN base, DROP COLUMN undo_patch;
ALTER TABLE receipts DROP COLUMN base;
DROP TABLE bases;

UPDATE grapples SET fields = json_strip_nulls(json_build_object('control', control, 'immobilized', immobilized)) WHERE fields IS NULL;
ALTER TABLE grapples DROP COLUMN control, DROP COLUMN immobilized, ALTER COLUMN fields SET NOT NULL;

ALTER TABLE rolls ALTER COLUMN combatant_name SET NOT NULL;

UPDATE seats SET token_hash = substr(token_hash, 1, 32) WHERE expires_at IS NOT NULL;
UPDATE campaign_seats SET token_hash = substr(token_hash, 1, 32) WHERE expires_at IS NOT NULL;

-- request sums up the body with its fields in order. It is null where that could
-- not be worked out for a receipt of the first release, which any retry then matches.
ALTER TABLE receipts ALTER COLUMN request DROP NOT NULL;
UPDATE receipts SET request = nullif(substr(request, 33), '');

-- resource_id is an encounter's or a campaign's. The other two names also keep an
-- earlier release from writing to the only tables that it could still use.
ALTER TABLE receipts RENAME COLUMN encounter_id TO resource_id;
ALTER INDEX receipts_by_encounter RENAME TO receipts_by_resource;
ALTER TABLE receipts RENAME COLUMN created_at TO answered_at;
ALTER TABLE api_keys RENAME COLUMN token_hash TO key_hash;

DROP FUNCTION clinch_delete_history, clinch_write_campaign_news CASCADE;

-- An import stores an encounter's history before the encounter, whose state counts
-- that history. So it defers these keys.
DELETE FROM events WHERE NOT EXISTS (SELECT FROM encounters WHERE encounters.id = encounter_id);
DELETE FROM rolls WHERE NOT EXISTS (SELECT FROM encounters WHERE encounters.id = encounter_id);
ALTER TABLE events ADD FOREIGN KEY (encounter_id) REFERENCES encounters ON DELETE CASCADE DEFERRABLE;
ALTER TABLE rolls ADD FOREIGN KEY (encounter_id) REFERENCES encounters ON DELETE CASCADE DEFERRABLE;
ALTER TABLE commands ALTER CONSTRAINT commands_encounter_id_fkey DEFERRABLE;
ALTER TABLE grapples ALTER CONSTRAINT grapples_encounter_id_fkey DEFERRABLE;
