-- size_bytes counts an encounter's history, state and options. It is not kept up
-- for format 1, which has history_bytes in its state.
ALTER TABLE encounters ADD COLUMN size_bytes bigint NOT NULL DEFAULT 0;

-- owner is set on a receipt that has outlived its encounter or campaign, so that
-- a purge still finds it.
ALTER TABLE receipts ADD COLUMN owner text;

CREATE INDEX receipts_by_owner ON receipts (owner) WHERE owner IS NOT NULL;
