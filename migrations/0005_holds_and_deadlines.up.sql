-- fields is an object of the game's own fields. A row without it is of format 1,
-- and has them in control and immobilized.
ALTER TABLE grapples ADD COLUMN fields json;

-- deadline is when the first of an encounter's open prompts lapses.
ALTER TABLE encounters ADD COLUMN deadline timestamptz;

CREATE INDEX encounters_by_deadline ON encounters (deadline) WHERE deadline IS NOT NULL;
