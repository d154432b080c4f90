-- The name that the combatant had when it rolled.
ALTER TABLE rolls ADD COLUMN combatant_name text;
