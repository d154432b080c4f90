ALTER TABLE rolls DROP COLUMN combatant_name;
