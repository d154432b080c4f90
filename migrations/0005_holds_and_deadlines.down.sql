ALTER TABLE encounters DROP COLUMN deadline;
ALTER TABLE grapples DROP COLUMN fields;
